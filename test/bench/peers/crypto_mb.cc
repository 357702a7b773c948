// Intel's crypto_mb, which takes eight requests at once and needs AVX-512 IFMA. Its SM2 signatures
// also hash the signer's identity and the message, where the batch API takes a digest.
#include <crypto_mb/ec_nistp256.h>
#include <crypto_mb/ec_sm2.h>
#include <crypto_mb/ed25519.h>
#include <crypto_mb/x25519.h>

#include "limbslice/sm2.h"
#include "test/bench/peers/peer.h"

namespace {

constexpr int kLanes = 8;

// An argument with one value for each lane. It converts to the array that crypto_mb takes.
template <class T>
struct Each {
  T lane[kLanes];
  operator T*() { return lane; }
};

template <class T>
Each<T> all(T value) {
  Each<T> each;
  std::ranges::fill(each.lane, value);
  return each;
}

// Pointers to a field of each sample, from `offset` bytes on.
template <class T = uint8_t>
Each<T*> bytes(Sample* samples, auto field, size_t offset = 0) {
  Each<T*> each;
  for (int i = 0; i < kLanes; i++) each.lane[i] = reinterpret_cast<T*>(samples[i].*field + offset);
  return each;
}

using Key = uint8_t[32];

// A 256-bit integer for each lane, in the little-endian words that crypto_mb takes.
class Integers {
 public:
  Integers() = default;
  Integers(const Sample* samples, auto field, size_t offset = 0) {
    for (int i = 0; i < kLanes; i++) {
      const uint8_t* from = samples[i].*field + offset;
      std::reverse_copy(from, from + 32, reinterpret_cast<uint8_t*>(words_[i]));
    }
  }

  operator int64u**() {
    for (int i = 0; i < kLanes; i++) pointers_[i] = words_[i];
    return pointers_;
  }

  void write_output(Sample* samples, size_t offset) const {
    for (int i = 0; i < kLanes; i++) {
      const auto* from = reinterpret_cast<const uint8_t*>(words_[i]);
      std::reverse_copy(from, from + 32, samples[i].output + offset);
    }
  }

 private:
  int64u words_[kLanes][4] = {};
  int64u* pointers_[kLanes] = {};
};

void write_verdicts(Sample* samples, mbx_status status) {
  for (int i = 0; i < kLanes; i++) {
    samples[i].output[0] = MBX_GET_STS(status, i) == MBX_STATUS_OK ? kAccepted : kRefused;
  }
}

void make_public_keys(auto function, Sample* s) {
  Integers x, y;
  function(x, y, nullptr, Integers(s, &Sample::private_key), nullptr);
  x.write_output(s, 0);
  y.write_output(s, 32);
}

void make_shared_secrets(auto function, Sample* s) {
  function(bytes(s, &Sample::output), Integers(s, &Sample::private_key),
           Integers(s, &Sample::peer_public_key), Integers(s, &Sample::peer_public_key, 32),
           nullptr, nullptr);
}

Each<const uint8_t*> sm2_ids() {
  return all(reinterpret_cast<const uint8_t*>(LIMBSLICE_SM2_DEFAULT_ID));
}

constexpr int kSm2IdSize = sizeof LIMBSLICE_SM2_DEFAULT_ID - 1;

}  // namespace

// The body that follows serves the eight samples at `s`. Any that are left over get no output.
#define EIGHT_AT_ONCE(operation)                                                         \
  static void eight_##operation(Sample* s);                                              \
  extern "C" void peer_##operation(Sample* samples, size_t count) {                      \
    for (size_t i = 0; i + kLanes <= count; i += kLanes) eight_##operation(samples + i); \
  }                                                                                      \
  static void eight_##operation(Sample* s)

PEER_NAME("crypto_mb " CRYPTO_MB_RELEASE)

EIGHT_AT_ONCE(x25519_keygen) {
  mbx_x25519_public_key_mb8(bytes(s, &Sample::output), bytes(s, &Sample::private_key));
}

EIGHT_AT_ONCE(x25519_derive) {
  mbx_x25519_mb8(bytes(s, &Sample::output), bytes(s, &Sample::private_key),
                 bytes(s, &Sample::peer_public_key));
}

EIGHT_AT_ONCE(ed25519_keygen) {
  mbx_ed25519_public_key_mb8(bytes<Key>(s, &Sample::output), bytes<Key>(s, &Sample::private_key));
}

EIGHT_AT_ONCE(ed25519_sign) {
  mbx_ed25519_sign_mb8(bytes<Key>(s, &Sample::output), bytes<Key>(s, &Sample::output, 32),
                       bytes(s, &Sample::message), all<int32u>(kMessageSize),
                       bytes<Key>(s, &Sample::private_key), bytes<Key>(s, &Sample::public_key));
}

EIGHT_AT_ONCE(ed25519_verify) {
  write_verdicts(
      s, mbx_ed25519_verify_mb8(bytes<Key>(s, &Sample::signature),
                                bytes<Key>(s, &Sample::signature, 32), bytes(s, &Sample::message),
                                all<int32u>(kMessageSize), bytes<Key>(s, &Sample::public_key)));
}

EIGHT_AT_ONCE(sm2_keygen) { make_public_keys(mbx_sm2_ecpublic_key_mb8, s); }

EIGHT_AT_ONCE(sm2_ecdh) { make_shared_secrets(mbx_sm2_ecdh_mb8, s); }

EIGHT_AT_ONCE(sm2_sign) {
  mbx_sm2_ecdsa_sign_mb8(bytes(s, &Sample::output), bytes(s, &Sample::output, 32), sm2_ids(),
                         all(kSm2IdSize), bytes(s, &Sample::message), all<int>(kMessageSize),
                         Integers(s, &Sample::nonce), Integers(s, &Sample::private_key),
                         Integers(s, &Sample::public_key), Integers(s, &Sample::public_key, 32),
                         nullptr, nullptr);
}

EIGHT_AT_ONCE(sm2_verify) {
  write_verdicts(
      s, mbx_sm2_ecdsa_verify_mb8(bytes(s, &Sample::signature), bytes(s, &Sample::signature, 32),
                                  sm2_ids(), all(kSm2IdSize), bytes(s, &Sample::message),
                                  all<int>(kMessageSize), Integers(s, &Sample::public_key),
                                  Integers(s, &Sample::public_key, 32), nullptr, nullptr));
}

EIGHT_AT_ONCE(p256_keygen) { make_public_keys(mbx_nistp256_ecpublic_key_mb8, s); }

EIGHT_AT_ONCE(p256_ecdh) { make_shared_secrets(mbx_nistp256_ecdh_mb8, s); }

EIGHT_AT_ONCE(p256_sign) {
  mbx_nistp256_ecdsa_sign_mb8(bytes(s, &Sample::output), bytes(s, &Sample::output, 32),
                              bytes(s, &Sample::digest), Integers(s, &Sample::nonce),
                              Integers(s, &Sample::private_key), nullptr);
}

EIGHT_AT_ONCE(p256_verify) {
  write_verdicts(s, mbx_nistp256_ecdsa_verify_mb8(
                        bytes(s, &Sample::signature), bytes(s, &Sample::signature, 32),
                        bytes(s, &Sample::digest), Integers(s, &Sample::public_key),
                        Integers(s, &Sample::public_key, 32), nullptr, nullptr));
}
