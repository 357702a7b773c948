// RSASSA-PKCS1-v1_5 and RSASSA-PSS (RFC 8017, section 8).
#include "provider/forward/signature_variants.h"
#include "provider/rsa/algorithms.h"
#include "provider/rsa/encoding.h"
#include "provider/rsa/primitives.h"
#include "provider/rsa/signature_options.h"

namespace limbslice {
namespace {

class RsaSignature : public RsaOptions {
 public:
  static constexpr const char* kKeyType = "RSA";
  static constexpr bool kRecovers = true;

  using RsaOptions::RsaOptions;

  int sign(uint8_t* out, size_t* out_size, size_t capacity, Bytes input) {
    uint8_t block[kLargestRsaSize];
    const bool is_served =
        !out || (capacity >= key->size() && key->has(kPrivatePart) &&
                 encode(input, {block, key->size()}) && rsa_sign_block(*key, block, out));
    if (!is_served) return sign_in_stock(out, out_size, capacity, input);
    *out_size = key->size();
    return 1;
  }

  int verify(Bytes signature, Bytes input) {
    const auto pkcs1 = as_pkcs1(input);
    const auto pss = as_pss(input);
    uint8_t block[kLargestRsaSize];
    if ((!pkcs1 && !pss) || signature.size() != key->size() ||
        !rsa_recover_block(*key, signature.data(), block)) {
      return verify_in_stock(signature, input);
    }
    return pkcs1 ? pkcs1->check(provider_, {block, key->size()})
                 : pss->check(provider_, {block, key->size()});
  }

 private:
  [[nodiscard]] std::optional<Pkcs1Encoding> as_pkcs1(Bytes input) const {
    return padding_ == RSA_PKCS1_PADDING ? Pkcs1Encoding::of(digest().get(), input) : std::nullopt;
  }

  // In a verification, every version's default allows a salt of any length.
  [[nodiscard]] std::optional<PssEncoding> as_pss(Bytes input) const {
    const SharedDigest& mask = mask_digest_.method ? mask_digest_.method : digest();
    if (padding_ != RSA_PKCS1_PSS_PADDING || !digest() || !has_fixed_size(digest()) ||
        !has_fixed_size(mask) || input.size() != size_of(digest()) || digest_.nid() == NID_mdc2) {
      return std::nullopt;
    }
    return PssEncoding{digest().get(), mask.get(), salt_length_.value_or(RSA_PSS_SALTLEN_AUTO),
                       input};
  }

  bool encode(Bytes input, std::span<uint8_t> block) {
    if (const auto pkcs1 = as_pkcs1(input)) return pkcs1->encode(block);
    if (padding_ == RSA_PKCS1_PSS_PADDING && !salt_length_) {
      const StockContext stock = mirror();
      if (!stock || !read_options(stock, nullptr)) return false;
    }
    const auto pss = as_pss(input);
    return pss && pss->encode(provider_, block);
  }
};

constexpr VariantNames kRsaSignatureNames[] = {
    {"RSA", kRsaNames, nullptr},
    LIMBSLICE_PAIRED("RSA", "SHA1", "RSA-SHA-1:sha1WithRSAEncryption:1.2.840.113549.1.1.5"),
    LIMBSLICE_PAIRED("RSA", "SHA2-224", "RSA-SHA224:sha224WithRSAEncryption:1.2.840.113549.1.1.14"),
    LIMBSLICE_PAIRED("RSA", "SHA2-256", "RSA-SHA256:sha256WithRSAEncryption:1.2.840.113549.1.1.11"),
    LIMBSLICE_PAIRED("RSA", "SHA2-384", "RSA-SHA384:sha384WithRSAEncryption:1.2.840.113549.1.1.12"),
    LIMBSLICE_PAIRED("RSA", "SHA2-512", "RSA-SHA512:sha512WithRSAEncryption:1.2.840.113549.1.1.13"),
    LIMBSLICE_PAIRED("RSA", "SHA2-512/224",
                     "RSA-SHA512-224:sha512-224WithRSAEncryption:1.2.840.113549.1.1.15"),
    LIMBSLICE_PAIRED("RSA", "SHA2-512/256",
                     "RSA-SHA512-256:sha512-256WithRSAEncryption:1.2.840.113549.1.1.16"),
    LIMBSLICE_PAIRED("RSA", "SHA3-224",
                     "id-rsassa-pkcs1-v1_5-with-sha3-224:2.16.840.1.101.3.4.3.13"),
    LIMBSLICE_PAIRED("RSA", "SHA3-256",
                     "id-rsassa-pkcs1-v1_5-with-sha3-256:2.16.840.1.101.3.4.3.14"),
    LIMBSLICE_PAIRED("RSA", "SHA3-384",
                     "id-rsassa-pkcs1-v1_5-with-sha3-384:2.16.840.1.101.3.4.3.15"),
    LIMBSLICE_PAIRED("RSA", "SHA3-512",
                     "id-rsassa-pkcs1-v1_5-with-sha3-512:2.16.840.1.101.3.4.3.16"),
};

}  // namespace

constinit const std::array<Algorithm, std::size(kRsaSignatureNames)> kRsaSignatures =
    signature_algorithms<RsaSignature, kRsaSignatureNames>("limbslice RSA");

}  // namespace limbslice
