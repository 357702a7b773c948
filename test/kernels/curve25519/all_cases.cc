#include <openssl/err.h>
#include <openssl/sha.h>

#include "kernels/curve25519/constants.h"
#include "test/kernels/cases.h"
#include "test/kernels/number.h"
#include "test/support/library.h"

namespace limbslice::test {
namespace {

const Number kP = kP25519.value;
const Number kL = kEd25519Order.value;
const Number kTopBit = Number(1) << 255;

Bytes joined(std::initializer_list<Bytes> parts) {
  Bytes all;
  for (const Bytes& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Bytes sha512(const Bytes& message) {
  Bytes digest(64);
  SHA512(message.data(), message.size(), digest.data());
  return digest;
}

Number secret_scalar(const Bytes& seed) {
  return (Number::little_endian(sha512(seed)) % (kTopBit >> 1) >> 3 << 3) + (kTopBit >> 1);
}

// The y coordinates of the points of order 1, 2, 4 and 8.
std::vector<Number> small_order_y() {
  const Number y8 = Number::little_endian(
      from_hex("26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05"));
  return {1, kP - 1, 0, y8, kP - y8};
}

}  // namespace

template <>
Cases cases_of(X25519Keygen /*tag*/) {
  const Library stock = Library::stock();
  std::mt19937_64 random(1);
  Cases cases;
  for (int i = 0; i < 64; i++) {
    const Bytes key =
        i % 2 == 0 ? seeded_bytes(random, 32) : Number::random(random).little_endian();
    cases.add({key, key_octets(stock.raw_private_key("X25519", key), "pub")});
  }
  return cases;
}

template <>
Cases cases_of(X25519Derive /*tag*/) {
  const Library stock = Library::stock();
  std::mt19937_64 random(2);
  std::vector<Number> points;
  for (int i = 0; i < 24; i++) {
    points.push_back(Number::little_endian(seeded_bytes(random, 32)));
    points.push_back(Number::random(random));
  }
  for (int i = -3; i < 19; i++) points.push_back(kP + i);
  for (const Number& y : small_order_y()) {
    const Number u = y == 1 ? 0 : (y + 1) * (kP + 1 - y).inverse(kP) % kP;
    points.insert(points.end(), {u, u + kTopBit});
  }
  Cases cases;
  for (const Number& point : points) {
    const Bytes key =
        random() % 2 == 0 ? seeded_bytes(random, 32) : Number::random(random).little_endian();
    const Bytes u = point.little_endian();
    const auto secret =
        stock.derive(stock.raw_private_key("X25519", key), stock.raw_public_key("X25519", u));
    cases.add({key, u, secret.value_or(Bytes(32))},
              secret ? LIMBSLICE_OK : LIMBSLICE_LOW_ORDER_POINT);
  }
  ERR_clear_error();
  return cases;
}

template <>
Cases cases_of(Ed25519Keygen /*tag*/) {
  const Library stock = Library::stock();
  std::mt19937_64 random(3);
  Cases cases;
  for (int i = 0; i < 32; i++) {
    const Bytes seed = seeded_bytes(random, 32);
    const Bytes point = key_octets(stock.raw_private_key("ED25519", seed), "pub");
    cases.add({secret_scalar(seed).little_endian(), point});
    cases.add({(secret_scalar(seed) % kL).little_endian(), point});
  }
  const Number base_y = Number(4) * Number(5).inverse(kP) % kP;
  for (const Number& multiple : {Number(0), kL, kL * 7}) {
    cases.add({multiple.little_endian(), Number(1).little_endian()});
    cases.add({(multiple + 1).little_endian(), base_y.little_endian()});
  }
  return cases;
}

template <>
Cases cases_of(Ed25519Sign /*tag*/) {
  return cases_of(Ed25519Keygen{});
}

template <>
Cases cases_of(Ed25519Verify /*tag*/) {
  const Library stock = Library::stock();
  std::mt19937_64 random(4);
  Cases cases;
  const auto add = [&](const Bytes& a, const Bytes& r, const Number& s, const Bytes& message) {
    const Bytes signature = joined({r, s.little_endian()});
    const Number y = Number::little_endian(a) % kTopBit;
    const Number d = Number(-121665) * Number(121666).inverse(kP);
    const Number xx = (y * y - 1) * ((d * y * y + 1) % kP).inverse(kP) % kP;
    const std::shared_ptr<BN_CTX> context(BN_CTX_new(), BN_CTX_free);
    const bool on_curve = BN_kronecker(xx.get(), kP.get(), context.get()) >= 0;
    const bool valid = stock.verify(stock.raw_public_key("ED25519", a), message, signature);
    cases.add({a, signature,
               (Number::little_endian(sha512(joined({r, a, message}))) % kL).little_endian()},
              valid      ? LIMBSLICE_OK
              : on_curve ? LIMBSLICE_BAD_SIGNATURE
                         : LIMBSLICE_BAD_POINT);
  };

  for (int i = 0; i < 16; i++) {
    const Key key = stock.raw_private_key("ED25519", seeded_bytes(random, 32));
    const Bytes a = key_octets(key, "pub"), message = seeded_bytes(random, i);
    const Bytes signature = *stock.sign(key, message), r(signature.begin(), signature.begin() + 32);
    const Number s = Number::little_endian(std::span(signature).subspan(32));
    add(a, r, s, message);
    const Number wrong[] = {s + 1, s + kL, s + kTopBit};
    add(a, r, wrong[i % 3], message);
    add(seeded_bytes(random, 32), r, s, message);
  }

  // With a key of small order, [s]B = R holds for one message in up to eight.
  std::vector<Number> ys = small_order_y();
  ys.insert(ys.end(), {kP, kP + 1});
  const Bytes seed = seeded_bytes(random, 32);
  const Bytes r = key_octets(stock.raw_private_key("ED25519", seed), "pub");
  for (const Number& y : ys) {
    for (const Number& a : {y, y + kTopBit}) {
      for (int i = 0; i < 6; i++) {
        add(a.little_endian(), r, secret_scalar(seed) % kL, seeded_bytes(random, 4));
      }
      add(Number(1).little_endian(), a.little_endian(), 0, {});  // R small, or not canonical
    }
  }

  // No hash gives these challenges, whose windows are empty or carry all the way.
  const Bytes signer = seeded_bytes(random, 32);
  const Bytes a = key_octets(stock.raw_private_key("ED25519", signer), "pub");
  std::vector<Number> challenges = {0, 1, 2, 15, 16, 17, 31, kL - 1, kTopBit >> 1};
  for (int i = 0; i < 6; i++) challenges.push_back((kTopBit >> i) - (Number(1) << i));
  for (int i = 0; i < 8; i++) challenges.push_back(Number::random(random) % kTopBit);
  for (const Number& challenge : challenges) {
    const Number s = (secret_scalar(seed) + challenge * secret_scalar(signer)) % kL;
    cases.add({a, r, s.little_endian(), challenge.little_endian()});
  }
  ERR_clear_error();
  return cases;
}

}  // namespace limbslice::test
