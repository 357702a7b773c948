// SM2 keys and parameter lists for tests and fuzzers. Points come from EC_POINT_mul.
#pragma once

#include <openssl/params.h>

#include <string>
#include <vector>

#include "test/support/transcript.h"

namespace limbslice::test {

// A list of parameters that owns its values.
class Params {
 public:
  Params& octets(const char* name, const Bytes& value);
  Params& text(const char* name, const std::string& value);
  Params& big_endian(const char* name, const Bytes& value);
  Params& integer(const char* name, int value);
  Params& size(const char* name, size_t value);
  // The caller keeps the key alive.
  Params& key(const char* name, const Key& value);
  // Replaces parameters of the same name.
  Params& with(const Params& more);
  Params& without(const char* name);

  // Valid until the next call.
  [[nodiscard]] OSSL_PARAM* get() const;

 private:
  struct Row {
    const char* name;
    unsigned type;
    Bytes data;  // with a terminator
  };
  Params& add(const char* name, unsigned type, const void* data, size_t size);

  std::vector<Row> rows_;
  mutable std::vector<OSSL_PARAM> list_;
};

inline constexpr uint8_t kCompressed = 2, kUncompressed = 4, kHybrid = 6;

// n + offset, in 32 bytes.
Bytes sm2_order(int offset = 0);
Bytes sm2_point(const Bytes& scalar, uint8_t form = kUncompressed);
// The x coordinate of [scalar]point.
Bytes sm2_shared_x(const Bytes& scalar, const Bytes& point);
Params sm2_explicit_curve();

// In DER.
Bytes sm2_signature(const Bytes& r, const Bytes& s);
// r - x([s + (r + s) d]G) mod n, for which (r, s) passes the verification equation of the key d.
Bytes sm2_digest_that_verifies(const Bytes& d, const Bytes& r, const Bytes& s);

Params sm2_public_params(const Bytes& point);
Params sm2_pair_params(const Bytes& scalar);

Key sm2_key(const Library& library, const Params& params, const char* type = "SM2",
            int selection = EVP_PKEY_KEYPAIR);
// The same, held by the default provider as a key from a file is.
Key sm2_file_key(const Library& library, const Params& params);
// Around an EC_KEY, as programs written for OpenSSL 1.1 make it.
Key sm2_legacy_key(const Bytes& scalar);
Key generate_key(const KeyContext& context, const Params& options, bool pair = true);

// EVP_PKEY_sign and EVP_PKEY_verify; the second returns OpenSSL's code.
std::optional<Bytes> sign_digest(const Library& library, const Key& key, const Bytes& digest);
int verify_digest(const Library& library, const Key& key, const Bytes& digest,
                  const Bytes& signature);

using DigestContext = std::shared_ptr<EVP_MD_CTX>;
inline DigestContext new_digest_context() { return {EVP_MD_CTX_new(), EVP_MD_CTX_free}; }

}  // namespace limbslice::test
