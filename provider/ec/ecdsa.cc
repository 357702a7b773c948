#include "provider/ec/ecdsa.h"

#include <openssl/ecerr.h>

#include <algorithm>

#include "provider/ec/der.h"
#include "provider/ec/key.h"
#include "provider/ec/nonce.h"
#include "provider/ec/request.h"
#include "provider/forward/signature_variants.h"
#include "provider/requests/submit.h"

namespace limbslice {
namespace {

// The leftmost bits, as an integer. `integer` starts as zeros.
void truncate(der::Bytes digest, std::span<uint8_t> integer) {
  std::ranges::copy_backward(digest.first(std::min(digest.size(), integer.size())), integer.end());
}

// These two may pause, and the host may then free the key.

// The standard refuses a few of the n nonces. Drawing one fails the request.
bool sign_in_kernel(const EcKey& key, der::Bytes digest, uint8_t* out, size_t& out_size) {
  Provider& provider = key.provider;
  const EcCurve& curve = key.curve();
  EcRequest request(curve);
  const auto private_key = request.add_scalar(key.private_half()->scalar.data());
  const auto nonce = request.add_scalar();
  const auto integer = request.add_scalar();
  const auto r_and_s = request.add_pair();
  truncate(digest, integer);
  if (!derive_nonce(provider, curve.checks, private_key.data(), integer.data(), nonce.data()) ||
      !check_status(provider, submit(provider, curve.ecdsa_sign, request.work()))) {
    return false;
  }
  out_size = encode_ec_signature(r_and_s, out);
  return true;
}

// Gives nothing for a signature that is malformed or out of range.
std::optional<int> verify_in_kernel(const EcKey& key, der::Bytes digest, der::Bytes signature) {
  Provider& provider = key.provider;
  const EcCurve& curve = key.curve();
  EcRequest request(curve);
  request.add_pair(key.public_half().point);
  truncate(digest, request.add_scalar());
  const auto r_and_s = request.add_pair();
  if (!decode_ec_signature(signature, r_and_s) || !curve.checks.scalar_is_valid(r_and_s.data()) ||
      !curve.checks.scalar_is_valid(&r_and_s[curve.size()])) {
    return std::nullopt;
  }
  const limbslice_status status = submit(provider, curve.ecdsa_verify, request.work());
  if (status == LIMBSLICE_BAD_SIGNATURE) return 0;
  if (status != LIMBSLICE_INFINITY) return check_status(provider, status) ? 1 : -1;
  raise_error(provider, stock_reason(EC_R_POINT_AT_INFINITY, ERR_LIB_EC));
  raise_error(provider, stock_reason(ERR_R_EC_LIB, ERR_LIB_EC));
  return -1;
}

class Ecdsa : public MirroredScheme<Ecdsa, EcKey> {
 public:
  static constexpr const char* kKeyType = "EC";
  static constexpr bool kRecovers = false;

  using MirroredScheme::MirroredScheme;

  [[nodiscard]] bool restart(SignatureCall /*call*/) const {
    return !key->is_on_other_curve() && !key->has_host_method() && key->has(kDomainPart);
  }

  bool take_digest(const char* name, const Text& properties) {
    if (!take_sha2(digest_, name, properties)) return false;
    options_.digest_size = size_of(digest());
    return true;
  }

  static bool take_option(const OSSL_PARAM& /*param*/) { return false; }
  static Text default_properties() { return {}; }

  [[nodiscard]] bool replay_options(const StockContext& stock) const {
    return set_in(stock, Options(options_).params().data());
  }

  bool read_options(const StockContext& stock, const OSSL_PARAM /*params*/[]) {
    return get_from(stock, options_.params().data());
  }

  bool get_params(OSSL_PARAM params[]) const {
    if (!is_only(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID) || !digest_.is_sha2()) {
      return MirroredScheme::get_params(params);
    }
    // SEQUENCE { OID 1.2.840.10045.4.3.arc }, where the arcs 1 to 4 are SHA-224 to SHA-512.
    const auto arc = static_cast<uint8_t>(size_of(digest()) / 16);
    const uint8_t id[] = {0x30, 0x0a, 0x06, 0x08, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x04, 0x03, arc};
    return OSSL_PARAM_set_octet_string(params, id, sizeof id);
  }

  static bool before(MessageCall /*call*/, Hasher& /*hasher*/) { return true; }

  int sign(uint8_t* out, size_t* out_size, size_t capacity, Bytes digest) {
    const size_t largest = largest_ec_signature(key->curve().size());
    if (!out) {
      *out_size = largest;
      return 1;
    }
    const Shared<EcPrivate>& half = key->private_half();
    if (!half || half->problem || options_.nonce_type != 0 || capacity < largest ||
        !takes_size(digest.size())) {
      return sign_in_stock(out, out_size, capacity, digest);
    }
    return call_wiping([&] { return sign_in_kernel(*key, digest, out, *out_size); });
  }

  int verify(Bytes signature, Bytes digest) {
    if (!key->public_half().problem && takes_size(digest.size())) {
      if (const auto verdict = verify_in_kernel(*key, digest, signature)) return *verdict;
    }
    return verify_in_stock(signature, digest);
  }

 private:
  [[nodiscard]] bool takes_size(size_t size) const {
    return options_.digest_size == 0 || size == options_.digest_size;
  }

  struct Options {
    size_t digest_size = 0;   // 0 allows any
    unsigned nonce_type = 0;  // from OpenSSL 3.2 on; 0 is a random nonce

    std::array<OSSL_PARAM, 3> params() {
      return {{OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, &digest_size),
               OSSL_PARAM_uint("nonce-type", &nonce_type), OSSL_PARAM_END}};
    }
  };

  Options options_;
};

constexpr VariantNames kEcdsaNames[] = {
    {kEcdsaName, kEcdsaName, nullptr},
    LIMBSLICE_PAIRED("ECDSA", "SHA1", "ECDSA-SHA-1:ecdsa-with-SHA1:1.2.840.10045.4.1"),
    LIMBSLICE_PAIRED("ECDSA", "SHA2-224", "ECDSA-SHA224:ecdsa-with-SHA224:1.2.840.10045.4.3.1"),
    LIMBSLICE_PAIRED("ECDSA", "SHA2-256", "ECDSA-SHA256:ecdsa-with-SHA256:1.2.840.10045.4.3.2"),
    LIMBSLICE_PAIRED("ECDSA", "SHA2-384", "ECDSA-SHA384:ecdsa-with-SHA384:1.2.840.10045.4.3.3"),
    LIMBSLICE_PAIRED("ECDSA", "SHA2-512", "ECDSA-SHA512:ecdsa-with-SHA512:1.2.840.10045.4.3.4"),
    LIMBSLICE_PAIRED("ECDSA", "SHA3-224",
                     "ecdsa_with_SHA3-224:id-ecdsa-with-sha3-224:2.16.840.1.101.3.4.3.9"),
    LIMBSLICE_PAIRED("ECDSA", "SHA3-256",
                     "ecdsa_with_SHA3-256:id-ecdsa-with-sha3-256:2.16.840.1.101.3.4.3.10"),
    LIMBSLICE_PAIRED("ECDSA", "SHA3-384",
                     "ecdsa_with_SHA3-384:id-ecdsa-with-sha3-384:2.16.840.1.101.3.4.3.11"),
    LIMBSLICE_PAIRED("ECDSA", "SHA3-512",
                     "ecdsa_with_SHA3-512:id-ecdsa-with-sha3-512:2.16.840.1.101.3.4.3.12"),
};

}  // namespace

constinit const std::array<Algorithm, std::size(kEcdsaNames)> kEcdsaAlgorithms =
    signature_algorithms<Ecdsa, kEcdsaNames>("limbslice ECDSA");

}  // namespace limbslice
