// The operations of ML-KEM-768 (FIPS 203), and the checks on its keys.
//
// Requests take 2 to 8 KB, which an ASYNC job's stack cannot spare. Keep them on the heap.
#pragma once

#include "kernels/operation.h"

namespace limbslice {

inline constexpr size_t kMlKem768SeedSize = 64;          // d, then z
inline constexpr size_t kMlKem768VectorSize = 1152;      // 768 coefficients of 12 bits
inline constexpr size_t kMlKem768PublicKeySize = 1184;   // ek: the vector t, then rho
inline constexpr size_t kMlKem768PrivateKeySize = 2400;  // dk
inline constexpr size_t kMlKem768CiphertextSize = 1088;
inline constexpr size_t kMlKem768SecretSize = 32;  // the shared secret, and the randomness m

// The standard's encoding of dk, byte for byte.
struct MlKem768PrivateKey {
  uint8_t secret_vector[kMlKem768VectorSize];
  uint8_t public_key[kMlKem768PublicKeySize];
  uint8_t public_key_hash[32];
  uint8_t rejection_seed[32];  // z
};
static_assert(sizeof(MlKem768PrivateKey) == kMlKem768PrivateKeySize);

// What decapsulation needs. The matrix is public, and is the same whichever kernel made it.
struct MlKem768ExpandedKey {
  MlKem768PrivateKey private_key;
  int16_t matrix[3][3][256];  // the standard's A-hat, with coefficients in [0, q)
};

// Algorithm 16.
struct MlKem768KeygenRequest {
  uint8_t seed[kMlKem768SeedSize];
  MlKem768ExpandedKey key;
  limbslice_status status;
};

// Algorithm 18. The key comes from key generation, or has passed the checks below. A wrong
// ciphertext is no failure: it gives a secret that its sender cannot know.
struct MlKem768DecapsRequest {
  MlKem768ExpandedKey key;
  uint8_t ciphertext[kMlKem768CiphertextSize];
  uint8_t shared_secret[kMlKem768SecretSize];
  limbslice_status status;
};

struct MlKem768Keygen {
  using Request = MlKem768KeygenRequest;
  static const Request kAnswers[1];
  static constexpr OperationInfo kInfo = {"mlkem768-keygen", LIMBSLICE_MEMBER(Request, seed),
                                          LIMBSLICE_MEMBER(Request, key), kAnswers};
};

// Algorithm 17, after the modulus check. A key that fails it gives LIMBSLICE_BAD_KEY.
struct MlKem768Encaps {
  using Request = limbslice_mlkem768_encaps_request;
  static const Request kAnswers[2];  // the second key is not reduced
  static constexpr OperationInfo kInfo = {"mlkem768-encaps", LIMBSLICE_MEMBER(Request, randomness),
                                          LIMBSLICE_MEMBERS(Request, ciphertext, shared_secret),
                                          kAnswers};
};

struct MlKem768Decaps {
  using Request = MlKem768DecapsRequest;
  static const Request kAnswers[2];  // the second ciphertext is rejected
  static constexpr OperationInfo kInfo = {"mlkem768-decaps", LIMBSLICE_MEMBER(Request, key),
                                          LIMBSLICE_MEMBER(Request, shared_secret), kAnswers};
};

// Whether every coefficient is below q: the modulus check of section 7.2, for a public key or a
// secret vector. It is constant-time, and wipes its stack.
bool mlkem768_is_reduced(const uint8_t vector[kMlKem768VectorSize]);

// Fills in the matrix of an imported private key, and returns the verdict of the hash check of
// section 7.3. It reads only the public key and its hash.
bool mlkem768_expand_var(MlKem768ExpandedKey& key);

}  // namespace limbslice
