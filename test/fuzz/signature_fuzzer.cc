// Starts from a signature that is right, damages it or its key or message, and compares verdicts.
#include "test/fuzz/differential.h"
#include "test/provider/sm2/sm2_support.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

Bytes take_bytes(FuzzedDataProvider& input, size_t size) {
  Bytes bytes = input.ConsumeBytes<uint8_t>(size);
  bytes.resize(size);
  return bytes;
}

// Often changes nothing, so that valid signatures stay common.
void damage(Bytes& bytes, FuzzedDataProvider& input, bool keep_size) {
  for (int edits = 0; edits < 6 && input.ConsumeIntegral<uint8_t>() >= 160; edits++) {
    const auto at = input.ConsumeIntegralInRange<size_t>(0, bytes.size());
    const auto place = bytes.begin() + static_cast<ptrdiff_t>(at);
    const auto value = input.ConsumeIntegral<uint8_t>();
    const int edit = input.ConsumeIntegralInRange(0, keep_size ? 0 : 2);
    if (edit == 1) bytes.insert(place, value);
    if (edit == 0 && at < bytes.size()) *place ^= value;
    if (edit == 2 && at < bytes.size()) bytes.erase(place);
  }
}

// ---- Ed25519 ----

const Bytes kGroupOrder =
    from_hex("edd3f55c1a631258d69cf7a2def9de1400000000000000000000000000000010");

// Points of order 1, 2, 4 and 8, and y = p and p + 1, each with either sign.
Bytes special_point(FuzzedDataProvider& input) {
  Bytes point = from_hex(input.PickValueInArray<const char*>({
      "0100000000000000000000000000000000000000000000000000000000000000",
      "ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
      "0000000000000000000000000000000000000000000000000000000000000000",
      "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
      "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
      "edffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
      "eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
  }));
  if (input.ConsumeBool()) point.back() ^= 0x80;
  return point;
}

void ed25519(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  const Key key = library.raw_private_key("ED25519", take_bytes(input, 32));
  note_provider(notes, library, key);
  Bytes message = take_bytes(input, input.ConsumeIntegral<uint8_t>());
  Bytes signature = library.sign(key, message).value(), public_key = key_octets(key, "pub");
  notes.bytes("signature", signature);
  if (input.ConsumeBool()) {  // with s = 0 the equation often holds among these
    public_key = special_point(input);
    signature = special_point(input);
    signature.resize(64);
  }
  if (input.ConsumeIntegral<uint8_t>() >= 200) {  // s + L still solves the equation
    unsigned carry = 0;
    for (size_t i = 0; i < 32; i++, carry >>= 8) {
      carry += signature[32 + i] + kGroupOrder[i];
      signature[32 + i] = static_cast<uint8_t>(carry);
    }
  }
  damage(signature, input, false);
  damage(public_key, input, true);
  damage(message, input, false);
  notes.status("verify",
               library.verify(library.raw_public_key("ED25519", public_key), message, signature));
}

// ---- SM2 and ECDSA ----

Bytes scalar(const Curve& curve, FuzzedDataProvider& input) {
  if (input.ConsumeBool()) return take_bytes(input, curve.order().size());
  const int small = input.ConsumeIntegralInRange(-3, 3);
  if (input.ConsumeBool()) return curve.order(small);
  Bytes value(curve.order().size());
  value.back() = static_cast<uint8_t>(small + 3);
  return value;
}

// Other encodings of the same numbers take several edits at once, which damage() hardly finds.
void respell(Bytes& der, FuzzedDataProvider& input) {
  const int spelling = input.ConsumeIntegralInRange(0, 7);
  if (spelling == 1) der.insert(der.begin() + 1, 0x81);  // a long form of the length
  if (spelling == 2 || spelling == 3) {                  // a zero before r, or before s
    const int length_at = spelling == 2 ? 3 : 5 + der[3];
    der[1]++;
    der[length_at]++;
    der.insert(der.begin() + length_at + 1, 0);
  }
}

// Any r and s are valid for the digest r - x([s]G + [r + s]P). That reaches the edge cases of the
// joint multiplication, which real signatures never do.
void sm2_chosen_values(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  const Bytes d = scalar(kSm2, input), r = scalar(kSm2, input), s = scalar(kSm2, input);
  Bytes point = kSm2.point(d), signature = der_signature(r, s);
  Bytes digest = sm2_digest_that_verifies(d, r, s);
  if (point.size() == 1) return;  // we refuse a key at infinity, on purpose
  respell(signature, input);
  damage(signature, input, false);
  damage(digest, input, false);
  const Key key = kSm2.key(library, kSm2.public_params(point));
  note_provider(notes, library, key);
  const int verdict = verify_digest(library, key, digest, signature);
  // For a sum at infinity stock adds an error. To us it is a plain mismatch.
  if (verdict == 0) take_errors();
  notes.status("verify", verdict);
}

// Any digest, s and r = x([k]G) are valid for some key.
void ecdsa_chosen_values(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  const Curve& curve = input.ConsumeBool() ? kP256 : kP384;
  const Bytes k = scalar(curve, input), s = scalar(curve, input), r = curve.shared_x(k, {});
  Bytes digest = input.ConsumeBool()
                     ? scalar(curve, input)
                     : take_bytes(input, input.ConsumeIntegralInRange<size_t>(1, 70));
  if (r.empty()) return;
  const Key key =
      curve.key(library, curve.public_params(ecdsa_key_that_verifies(curve, k, digest, r, s)));
  note_provider(notes, library, key);
  Bytes signature = der_signature(r, s);
  respell(signature, input);
  damage(signature, input, false);
  damage(digest, input, false);
  notes.verdict("verify", verify_digest(library, key, digest, signature));
}

// Signatures are random, so the provider under test signs and the default provider checks, and
// back.
void both_ways(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  static const Library stock = Library::stock();
  const Curve& curve = *input.PickValueInArray({&kSm2, &kP256, &kP384});
  const Bytes d = scalar(curve, input);
  if (d == Bytes(d.size()) || d >= curve.order(-1)) return;
  const Params pair = curve.pair_params(d);
  const Bytes message = take_bytes(input, input.ConsumeIntegral<uint8_t>());
  Bytes received = message;
  damage(received, input, false);
  for (const auto& [signer, verifier] : {std::pair(&library, &stock), {&stock, &library}}) {
    const Bytes signature = signer->sign(curve.key(*signer, pair), message, "SM3").value();
    notes.status("verify",
                 verifier->verify(curve.key(*verifier, pair), received, signature, "SM3"));
  }
}

void play(Transcript& notes, const Library& library, FuzzedDataProvider input) {
  input.PickValueInArray({ed25519, ed25519, sm2_chosen_values, ecdsa_chosen_values, both_ways})(
      notes, library, input);
}

}  // namespace
}  // namespace limbslice::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return limbslice::test::compare_providers(limbslice::test::play, data, size);
}
