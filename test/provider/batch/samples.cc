#include "test/provider/batch/samples.h"

#include <openssl/ec.h>
#include <openssl/obj_mac.h>
#include <openssl/sha.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <utility>

#include "test/kernels/mlkem/reference.h"
#include "test/support/library.h"

namespace limbslice::test {
namespace {

// Not a multiple of any lane count, so that a long array repeats no pattern.
constexpr size_t kGoodSamples = 11;

std::mt19937_64 generator(1);

// Fills a field with seeded bytes, and returns them.
Bytes draw(std::span<uint8_t> field) {
  const Bytes bytes = seeded_bytes(generator, field.size());
  std::ranges::copy(bytes, field.begin());
  return bytes;
}

void put(std::span<uint8_t> field, const Bytes& bytes) { std::ranges::copy(bytes, field.begin()); }

template <class R>
Bytes secrets_of(const R& r) {
  Bytes secrets;
  const auto add = [&](const void* field, size_t size = 32) {
    std::copy_n(static_cast<const uint8_t*>(field), size, std::back_inserter(secrets));
  };
  if constexpr (requires { r.private_key; })
    add(r.private_key, std::min<size_t>(sizeof r.private_key, 48));
  if constexpr (requires { r.static_private_key; }) add(r.static_private_key);
  if constexpr (requires { r.ephemeral_private_key; }) add(r.ephemeral_private_key);
  if constexpr (requires { r.seed; }) add(r.seed, 64);
  if constexpr (requires { r.randomness; }) add(r.randomness);
  if constexpr (requires { r.decaps_key->opaque; }) add(r.decaps_key, 1152);
  if constexpr (requires { r.nonce; }) add(r.nonce, sizeof r.nonce);
  if constexpr (requires { r.shared_secret; }) add(r.shared_secret);
  if constexpr (requires { r.shared_point; }) add(r.shared_point, sizeof r.shared_point);
  // A signing key begins with the scalar and the prefix.
  if constexpr (requires { r.signing_key.opaque; }) add(&r.signing_key, 64);
  if constexpr (requires { r.signing_key->opaque; }) add(r.signing_key, 64);
  return secrets;
}

template <class R>
struct Spoiler {
  void (*spoil)(R&);
  limbslice_status status;
};

// `solve` fills in a request's inputs and its right outputs, which lie from `outputs` to the
// status.
template <class R>
Samples make(const char* operation, size_t (*call)(R*, size_t), size_t outputs,
             const std::function<void(R&)>& solve, std::initializer_list<Spoiler<R>> spoilers) {
  Samples samples{operation, sizeof(R), [call](void* array, size_t count) {
                    return call(static_cast<R*>(array), count);
                  }};
  for (size_t i = 0; i < kGoodSamples + spoilers.size(); ++i) {
    R request{};
    solve(request);
    auto* bytes = reinterpret_cast<uint8_t*>(&request);
    const bool good = i < kGoodSamples;
    if (!good) {
      const Spoiler<R>& spoiler = spoilers.begin()[i - kGoodSamples];
      spoiler.spoil(request);
      request.status = spoiler.status;
      std::fill(bytes + outputs, bytes + offsetof(R, status), 0);
    }
    const Bytes after(bytes, bytes + offsetof(R, status) + sizeof request.status);
    Bytes before = after;
    std::fill(before.begin() + static_cast<ptrdiff_t>(outputs), before.end(), 0xa5);
    (good ? samples.good : samples.bad)
        .push_back({before, after, good ? secrets_of(request) : Bytes{}});
  }
  return samples;
}

void add_x25519(std::vector<Samples>& all, const Library& stock) {
  using Keygen = limbslice_x25519_keygen_request;
  using Derive = limbslice_x25519_derive_request;
  all.push_back(make<Keygen>(
      "x25519-keygen", limbslice_x25519_keygen, offsetof(Keygen, public_key),
      [&](Keygen& r) {
        put(r.public_key, key_octets(stock.raw_private_key("X25519", draw(r.private_key)), "pub"));
      },
      {}));
  all.push_back(make<Derive>(
      "x25519-derive", limbslice_x25519_derive, offsetof(Derive, shared_secret),
      [&](Derive& r) {
        const Key key = stock.raw_private_key("X25519", draw(r.private_key));
        put(r.shared_secret,
            stock.derive(key, stock.raw_public_key("X25519", draw(r.peer_public_key))).value());
      },
      {{[](Derive& r) { std::ranges::fill(r.peer_public_key, 0); }, LIMBSLICE_LOW_ORDER_POINT}}));
}

// The first message is empty and null. They last as long as the samples do.
template <class R>
Bytes attach_message(R& request, size_t& size) {
  static std::deque<Bytes> messages;
  const Bytes& message =
      messages.emplace_back(seeded_bytes(generator, std::exchange(size, size + 37)));
  request.message = message.data();
  request.message_size = message.size();
  return message;
}

// Its content is private, so only the signatures made with it can be checked against stock.
const limbslice_ed25519_signing_key* signing_key_of(const Bytes& seed) {
  static std::deque<limbslice_ed25519_keygen_request> keys;
  put(keys.emplace_back().private_key, seed);
  limbslice_ed25519_keygen(&keys.back(), 1);
  return &keys.back().signing_key;
}

void add_ed25519(std::vector<Samples>& all, const Library& stock) {
  using Keygen = limbslice_ed25519_keygen_request;
  using Sign = limbslice_ed25519_sign_request;
  using Verify = limbslice_ed25519_verify_request;
  static constexpr limbslice_ed25519_signing_key kUnset{};
  all.push_back(
      make<Keygen>("ed25519-keygen", limbslice_ed25519_keygen, offsetof(Keygen, public_key),
                   [&](Keygen& r) {
                     const Bytes seed = draw(r.private_key);
                     put(r.public_key, key_octets(stock.raw_private_key("ED25519", seed), "pub"));
                     r.signing_key = *signing_key_of(seed);
                   },
                   {}));
  size_t size = 0;
  all.push_back(make<Sign>(
      "ed25519-sign", limbslice_ed25519_sign, offsetof(Sign, signature),
      [&](Sign& r) {
        const Bytes seed = seeded_bytes(generator, 32);
        r.signing_key = signing_key_of(seed);
        put(r.signature,
            stock.sign(stock.raw_private_key("ED25519", seed), attach_message(r, size)).value());
      },
      {{[](Sign& r) { r.message = nullptr; }, LIMBSLICE_BAD_ARGUMENT},
       {[](Sign& r) { r.signing_key = nullptr; }, LIMBSLICE_BAD_ARGUMENT},
       {[](Sign& r) { r.signing_key = &kUnset; }, LIMBSLICE_BAD_ARGUMENT}}));
  size = 0;
  all.push_back(make<Verify>("ed25519-verify", limbslice_ed25519_verify, offsetof(Verify, status),
                             [&](Verify& r) {
                               const Key key =
                                   stock.raw_private_key("ED25519", seeded_bytes(generator, 32));
                               put(r.public_key, key_octets(key, "pub"));
                               put(r.signature, stock.sign(key, attach_message(r, size)).value());
                             },
                             {{[](Verify& r) { r.message = nullptr; }, LIMBSLICE_BAD_ARGUMENT},
                              {[](Verify& r) { --r.message_size; }, LIMBSLICE_BAD_SIGNATURE},
                              {[](Verify& r) { r.signature[63] = 0xff; }, LIMBSLICE_BAD_SIGNATURE},
                              // No point has y = 2.
                              {[](Verify& r) { put(r.public_key, Bytes(32)), r.public_key[0] = 2; },
                               LIMBSLICE_BAD_POINT}}));
}

// The formulas of SM2 and ECDSA on OpenSSL's generic curve arithmetic.
class CurveModel {
 public:
  using Number = std::shared_ptr<BIGNUM>;

  explicit CurveModel(int nid) : group_(EC_GROUP_new_by_curve_name(nid), EC_GROUP_free) {}

  static Number number(std::span<const uint8_t> bytes) {
    return {BN_bin2bn(bytes.data(), static_cast<int>(bytes.size()), nullptr), BN_free};
  }
  [[nodiscard]] size_t size() const { return BN_num_bytes(order()); }
  void store(uint8_t* out, const Number& value) const {
    BN_bn2binpad(value.get(), out, BN_num_bytes(order()));
  }

  // 2^127 + (x mod 2^127)
  static Number shortened_x(const uint8_t point[64]) {
    const Number x = number({point + 16, 16});
    BN_set_bit(x.get(), 127);
    return x;
  }

  [[nodiscard]] Number apply(decltype(BN_mod_mul) operation, const Number& a,
                             const Number& b) const {
    const Number result = number({});
    operation(result.get(), a.get(), b.get(), order(), context_.get());
    return result;
  }

  void multiply_base(uint8_t* out, const Number& scalar) const {
    EC_POINT* point = EC_POINT_new(group_.get());
    EC_POINT_mul(group_.get(), point, scalar.get(), nullptr, nullptr, context_.get());
    uint8_t encoded[97];
    EC_POINT_point2oct(group_.get(), point, POINT_CONVERSION_UNCOMPRESSED, encoded, sizeof encoded,
                       context_.get());
    std::memcpy(out, encoded + 1, 2 * size());
    EC_POINT_free(point);
  }

  // Writes the point of a new key, and returns its scalar.
  Number new_key(uint8_t* point) const {
    const Number scalar = number(seeded_bytes(generator, size()));
    multiply_base(point, scalar);
    return scalar;
  }

  // Draws a signature's inputs, and returns k = SHA-512(d || nonce || e) mod n.
  Number draw_for_signing(auto& request) const {
    Bytes hashed, hash(64);
    for (auto* field : {&request.private_key, &request.nonce, &request.digest}) {
      std::ranges::copy(draw(*field), std::back_inserter(hashed));
    }
    SHA512(hashed.data(), hashed.size(), hash.data());
    std::ranges::reverse(hash);
    return apply(BN_mod_add, number(hash), number({}));
  }

  // r = e + x([k]G), s = (k - r d) / (1 + d)
  void sign_sm2(uint8_t signature[64], const Number& d, const Number& e, const Number& k) const {
    multiply_base(signature, k);
    const Number r = apply(BN_mod_add, e, number({signature, size()}));
    const Number inverse = apply(BN_mod_add, d, number(Bytes{1}));
    BN_mod_inverse(inverse.get(), inverse.get(), order(), context_.get());
    store(signature, r);
    store(signature + size(),
          apply(BN_mod_mul, inverse, apply(BN_mod_sub, k, apply(BN_mod_mul, r, d))));
  }

  // r = x([k]G), s = (e + r d) / k
  void sign_ecdsa(uint8_t* signature, const Number& d, const Number& e, const Number& k) const {
    multiply_base(signature, k);
    const Number r = apply(BN_mod_add, number({}), number({signature, size()}));
    const Number inverse = number({});
    BN_mod_inverse(inverse.get(), k.get(), order(), context_.get());
    store(signature, r);
    store(signature + size(),
          apply(BN_mod_mul, inverse, apply(BN_mod_add, e, apply(BN_mod_mul, r, d))));
  }

 private:
  [[nodiscard]] const BIGNUM* order() const { return EC_GROUP_get0_order(group_.get()); }

  std::shared_ptr<EC_GROUP> group_;
  std::shared_ptr<BN_CTX> context_{BN_CTX_new(), BN_CTX_free};
};

CurveModel::Number drawn(std::span<uint8_t> field) { return CurveModel::number(draw(field)); }

template <class Keygen, class Ecdh>
void add_keys(std::vector<Samples>& all, const CurveModel& model, const char* keygen_name,
              size_t (*keygen)(Keygen*, size_t), const char* ecdh_name,
              size_t (*ecdh)(Ecdh*, size_t)) {
  all.push_back(make<Keygen>(
      keygen_name, keygen, offsetof(Keygen, public_key),
      [&](Keygen& r) { model.multiply_base(r.public_key, drawn(r.private_key)); },
      {{[](Keygen& r) { std::ranges::fill(r.private_key, 0xff); }, LIMBSLICE_BAD_SCALAR}}));
  all.push_back(make<Ecdh>(
      ecdh_name, ecdh, offsetof(Ecdh, shared_point),
      [&](Ecdh& r) {
        const auto peer = model.new_key(r.peer_public_key);
        model.multiply_base(r.shared_point, model.apply(BN_mod_mul, drawn(r.private_key), peer));
      },
      {{[](Ecdh& r) { r.peer_public_key[63] ^= 1; }, LIMBSLICE_BAD_POINT}}));
}

void add_sm2(std::vector<Samples>& all, const CurveModel& model) {
  using Derive = limbslice_sm2_derive_request;
  using Sign = limbslice_sm2_sign_request;
  using Verify = limbslice_sm2_verify_request;
  add_keys(all, model, "sm2-keygen", limbslice_sm2_keygen, "sm2-ecdh", limbslice_sm2_ecdh);
  all.push_back(make<Derive>(
      "sm2-derive", limbslice_sm2_derive, offsetof(Derive, shared_point),
      [&](Derive& r) {
        // U = [t t']G, where each side's t = d + shortened_x(R) r
        const auto t = [&](const CurveModel::Number& d, const CurveModel::Number& secret,
                           const uint8_t* point) {
          return model.apply(BN_mod_add, d,
                             model.apply(BN_mod_mul, CurveModel::shortened_x(point), secret));
        };
        const auto own = model.new_key(r.ephemeral_public_key);
        const auto peer = model.new_key(r.peer_ephemeral_public_key);
        const auto peer_t =
            t(model.new_key(r.peer_static_public_key), peer, r.peer_ephemeral_public_key);
        model.store(r.ephemeral_private_key, own);
        model.multiply_base(r.shared_point, model.apply(BN_mod_mul, peer_t,
                                                        t(drawn(r.static_private_key), own,
                                                          r.ephemeral_public_key)));
      },
      {{[](Derive& r) { r.peer_static_public_key[63] ^= 1; }, LIMBSLICE_BAD_POINT}}));
  all.push_back(make<Sign>(
      "sm2-sign", limbslice_sm2_sign, offsetof(Sign, signature),
      [&](Sign& r) {
        const auto k = model.draw_for_signing(r);
        model.sign_sm2(r.signature, CurveModel::number(r.private_key), CurveModel::number(r.digest),
                       k);
      },
      {{[](Sign& r) { std::ranges::fill(r.private_key, 0); }, LIMBSLICE_BAD_SCALAR},
       // n - 1, for which 1 + d has no inverse
       {[](Sign& r) {
          put(r.private_key,
              from_hex("fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54122"));
        },
        LIMBSLICE_BAD_SCALAR}}));
  all.push_back(make<Verify>("sm2-verify", limbslice_sm2_verify, offsetof(Verify, status),
                             [&](Verify& r) {
                               model.sign_sm2(r.signature, model.new_key(r.public_key),
                                              drawn(r.digest),
                                              CurveModel::number(seeded_bytes(generator, 32)));
                             },
                             {{[](Verify& r) { r.digest[0] ^= 1; }, LIMBSLICE_BAD_SIGNATURE},
                              {[](Verify& r) { r.public_key[63] ^= 1; }, LIMBSLICE_BAD_POINT}}));
}

template <class Sign, class Verify>
void add_ecdsa(std::vector<Samples>& all, const CurveModel& model, const char* sign_name,
               size_t (*sign)(Sign*, size_t), const char* verify_name,
               size_t (*verify)(Verify*, size_t)) {
  all.push_back(make<Sign>(
      sign_name, sign, offsetof(Sign, signature),
      [&](Sign& r) {
        const auto k = model.draw_for_signing(r);
        model.sign_ecdsa(r.signature, CurveModel::number(r.private_key),
                         CurveModel::number(r.digest), k);
      },
      {{[](Sign& r) { std::ranges::fill(r.private_key, 0xff); }, LIMBSLICE_BAD_SCALAR}}));
  all.push_back(make<Verify>(verify_name, verify, offsetof(Verify, status),
                             [&](Verify& r) {
                               model.sign_ecdsa(r.signature, model.new_key(r.public_key),
                                                drawn(r.digest),
                                                CurveModel::number(seeded_bytes(generator, 32)));
                             },
                             {{[](Verify& r) { r.digest[0] ^= 1; }, LIMBSLICE_BAD_SIGNATURE},
                              {[](Verify& r) { r.public_key[63] ^= 1; }, LIMBSLICE_BAD_POINT}}));
}

// The expanded key, then the library's marker.
void put(limbslice_mlkem768_decaps_key& key, const Bytes& private_key) {
  const Bytes expanded = fips203::expand(private_key);
  std::memcpy(key.opaque, expanded.data(), expanded.size());
  std::end(key.opaque)[-1] = 0x6c73'2d6d'6b37'3601;
}

void add_mlkem768(std::vector<Samples>& all) {
  using Keygen = limbslice_mlkem768_keygen_request;
  using Import = limbslice_mlkem768_import_request;
  using Encaps = limbslice_mlkem768_encaps_request;
  using Decaps = limbslice_mlkem768_decaps_request;
  const auto new_key = [] { return fips203::generate(seeded_bytes(generator, 64)); };
  all.push_back(make<Keygen>("mlkem768-keygen", limbslice_mlkem768_keygen,
                             offsetof(Keygen, public_key),
                             [](Keygen& r) {
                               const Bytes key = fips203::generate(draw(r.seed));
                               put(r.public_key, fips203::public_key_of(key));
                               put(r.private_key, key);
                               put(r.decaps_key, key);
                             },
                             {}));
  // Import runs no kernel, and so goes under the name of the operation that it prepares.
  all.push_back(make<Import>(
      "mlkem768-decaps", limbslice_mlkem768_import, offsetof(Import, decaps_key),
      [&](Import& r) {
        const Bytes key = new_key();
        put(r.private_key, key);
        put(r.decaps_key, key);
      },
      {{[](Import& r) { r.private_key[1151] = 0xff; }, LIMBSLICE_BAD_KEY},
       {[](Import& r) { r.private_key[2367] ^= 1; }, LIMBSLICE_BAD_KEY},
       // an unreduced public key, with its right hash
       {[](Import& r) {
          r.private_key[2303] = 0xff;
          const Bytes key(r.private_key, std::end(r.private_key));
          put({r.private_key + 2336, 32}, fips203::hash_h(fips203::public_key_of(key)));
        },
        LIMBSLICE_BAD_KEY}}));
  all.push_back(make<Encaps>(
      "mlkem768-encaps", limbslice_mlkem768_encaps, offsetof(Encaps, ciphertext),
      [&](Encaps& r) {
        const Bytes public_key = fips203::public_key_of(new_key());
        const auto [ciphertext, secret] = fips203::encapsulate(public_key, draw(r.randomness));
        put(r.public_key, public_key);
        put(r.ciphertext, ciphertext);
        put(r.shared_secret, secret);
      },
      {{[](Encaps& r) { r.public_key[2] = 0xff; }, LIMBSLICE_BAD_KEY}}));
  static std::deque<limbslice_mlkem768_decaps_key> keys(1);  // the first was never made
  all.push_back(make<Decaps>(
      "mlkem768-decaps", limbslice_mlkem768_decaps, offsetof(Decaps, shared_secret),
      [&](Decaps& r) {
        const Bytes key = new_key();
        put(keys.emplace_back(), key);
        r.decaps_key = &keys.back();
        Bytes ciphertext =
            fips203::encapsulate(fips203::public_key_of(key), seeded_bytes(generator, 32)).first;
        ciphertext[0] ^= keys.size() % 2;  // every other one is rejected
        put(r.ciphertext, ciphertext);
        put(r.shared_secret, fips203::decapsulate(key, ciphertext));
      },
      {{[](Decaps& r) { r.decaps_key = nullptr; }, LIMBSLICE_BAD_ARGUMENT},
       {[](Decaps& r) { r.decaps_key = &keys.front(); }, LIMBSLICE_BAD_ARGUMENT}}));
}

}  // namespace

const std::vector<Samples>& all_samples() {
  static const std::vector<Samples> all = [] {
    const Library stock = Library::stock();
    std::vector<Samples> made;
    add_x25519(made, stock);
    add_ed25519(made, stock);
    add_sm2(made, CurveModel(NID_sm2));
    const CurveModel p256(NID_X9_62_prime256v1);
    add_keys(made, p256, "p256-keygen", limbslice_p256_keygen, "p256-ecdh", limbslice_p256_ecdh);
    add_ecdsa(made, p256, "p256-sign", limbslice_p256_sign, "p256-verify", limbslice_p256_verify);
    const CurveModel p384(NID_secp384r1);
    add_keys(made, p384, "p384-keygen", limbslice_p384_keygen, "p384-ecdh", limbslice_p384_ecdh);
    add_ecdsa(made, p384, "p384-sign", limbslice_p384_sign, "p384-verify", limbslice_p384_verify);
    add_mlkem768(made);
    return made;
  }();
  return all;
}

}  // namespace limbslice::test
