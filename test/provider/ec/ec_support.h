// Elliptic-curve keys for tests and fuzzers. Points come from EC_POINT_mul.
#pragma once

#include <openssl/ec.h>

#include <string_view>

#include "test/support/params.h"
#include "test/support/transcript.h"

namespace limbslice::test {

inline constexpr uint8_t kCompressed = 2, kUncompressed = 4, kHybrid = 6;

using Number = std::unique_ptr<BIGNUM, decltype(&BN_free)>;
Number number_of(const Bytes& bytes);

// A curve together with a key type that takes it.
struct Curve {
  const char* name;
  int nid;
  const char* type;

  [[nodiscard]] const EC_GROUP* group() const;
  // As many bytes as n has.
  [[nodiscard]] Bytes bytes_of(const BIGNUM* number) const;
  // n + offset.
  [[nodiscard]] Bytes order(int offset = 0) const;
  [[nodiscard]] Bytes point(const Bytes& scalar, uint8_t form = kUncompressed) const;
  // The x coordinate of [scalar]point. An empty point is G.
  [[nodiscard]] Bytes shared_x(const Bytes& scalar, const Bytes& point) const;

  [[nodiscard]] Params named() const { return Params().text("group", name); }
  [[nodiscard]] Params explicit_params() const;
  [[nodiscard]] Params public_params(const Bytes& point) const;
  [[nodiscard]] Params pair_params(const Bytes& scalar) const;

  [[nodiscard]] Key key(const Library& library, const Params& params,
                        int selection = EVP_PKEY_KEYPAIR) const;
  // The same, held by the default provider as a key from a file is.
  [[nodiscard]] Key file_key(const Library& library, const Params& params) const;
  // Around an EC_KEY, as programs written for OpenSSL 1.1 make it.
  [[nodiscard]] Key legacy_key(const Bytes& scalar) const;
};

inline constexpr Curve kSm2 = {"SM2", NID_sm2, "SM2"};
inline constexpr Curve kCurveSm2 = {"SM2", NID_sm2, "curveSM2"};
inline constexpr Curve kP256 = {"P-256", NID_X9_62_prime256v1, "EC"};
inline constexpr Curve kP384 = {"P-384", NID_secp384r1, "EC"};
inline constexpr Curve kP521 = {"P-521", NID_secp521r1, "EC"};  // forwarded

// In DER.
Bytes der_signature(const Bytes& r, const Bytes& s);
// The point [(s k - e) / r]G, under which ECDSA's verification of (r, s) arrives at [k]G.
Bytes ecdsa_key_that_verifies(const Curve& curve, const Bytes& k, Bytes digest, const Bytes& r,
                              const Bytes& s);

Key generate_key(const KeyContext& context, const Params& options, bool pair = true);

// EVP_PKEY_sign and EVP_PKEY_verify; the second returns OpenSSL's code.
std::optional<Bytes> sign_digest(const Library& library, const Key& key, const Bytes& digest);
int verify_digest(const Library& library, const Key& key, const Bytes& digest,
                  const Bytes& signature);

using DigestContext = std::shared_ptr<EVP_MD_CTX>;
inline DigestContext new_digest_context() { return {EVP_MD_CTX_new(), EVP_MD_CTX_free}; }

}  // namespace limbslice::test
