// The key schedule of TLS 1.3 (RFC 8446, section 7.1), which QUIC uses too.
#include <openssl/kdf.h>

#include "provider/kdf/algorithms.h"
#include "provider/kdf/context.h"

namespace limbslice {
namespace {

constexpr int kNoMode = EVP_KDF_HKDF_MODE_EXTRACT_AND_EXPAND;
constexpr int kExtract = EVP_KDF_HKDF_MODE_EXTRACT_ONLY;
constexpr int kExpand = EVP_KDF_HKDF_MODE_EXPAND_ONLY;

constexpr size_t kMostBlocks = 255;

int mode_named(const OSSL_PARAM& param) {
  if (is_text(&param, "EXTRACT_ONLY")) return kExtract;
  if (is_text(&param, "EXPAND_ONLY")) return kExpand;
  int mode = kNoMode;
  if (param.data_type == OSSL_PARAM_INTEGER && param.data && param.data_size == sizeof mode) {
    std::memcpy(&mode, param.data, sizeof mode);
  }
  return mode == kExtract || mode == kExpand ? mode : kNoMode;
}

struct Tls13Inputs {
  static constinit inline const StockAlgorithm stock{OSSL_OP_KDF, OSSL_KDF_NAME_TLS1_3_KDF};

  int mode = kNoMode;
  std::optional<Sha2> hash;
  ShortOctets key, salt, prefix, label, data;

  bool read(const OSSL_PARAM* param) {
    // OpenSSL 3 drops `data` at the next list, and OpenSSL 4 keeps it.
    if (!data.empty() && !OSSL_PARAM_locate_const(param, OSSL_KDF_PARAM_DATA)) return false;
    for (unsigned seen = 0; param->key; param++) {
      if (!read_one(*param, seen)) return false;
    }
    return mode != kNoMode;
  }

  void hand_over(HandOver& list) const {
    if (mode == kNoMode) return;
    list.add(text_param(OSSL_KDF_PARAM_MODE, mode == kExtract ? "EXTRACT_ONLY" : "EXPAND_ONLY"));
    list.add(hash);
    list.add(OSSL_KDF_PARAM_KEY, key);
    list.add(OSSL_KDF_PARAM_SALT, salt);
    list.add(OSSL_KDF_PARAM_PREFIX, prefix);
    list.add(OSSL_KDF_PARAM_LABEL, label);
    list.add(OSSL_KDF_PARAM_DATA, data);
  }

  [[nodiscard]] size_t output_size() const {
    if (mode != kExtract) return SIZE_MAX;
    return hash ? size_of(*hash) : 0;
  }

  bool derive(Provider& provider, Sha2 sha2, std::span<uint8_t> out) const {
    const size_t size = size_of(sha2);
    if (mode == kExpand) {
      if (key.empty() || out.size() > kMostBlocks * size) return false;
      expand_label(sha2, key.view(), data.view(), out);
    } else {
      if (out.size() != size || (!salt.empty() && salt.view().size() != size)) return false;
      extract(sha2, out.data());
    }
    provider.counters.add(Event::kdf_requests);
    return true;
  }

 private:
  // OpenSSL's versions differ over a repeated name.
  bool read_one(const OSSL_PARAM& param, unsigned& seen) {
    const std::string_view name = param.key;
    const auto is_new = [&](unsigned bit, std::string_view wanted) {
      return name == wanted && (std::exchange(seen, seen | 1U << bit) >> bit & 1) == 0;
    };
    if (is_new(0, OSSL_KDF_PARAM_MODE)) return (mode = mode_named(param)) != kNoMode;
    if (is_new(1, OSSL_KDF_PARAM_DIGEST)) return (hash = sha2_named(param)).has_value();
    if (is_new(2, OSSL_KDF_PARAM_KEY)) return key.assign(param);
    if (is_new(3, OSSL_KDF_PARAM_SALT)) return salt.assign(param);
    if (is_new(4, OSSL_KDF_PARAM_PREFIX)) return prefix.assign(param);
    if (is_new(5, OSSL_KDF_PARAM_LABEL)) return label.assign(param);
    return is_new(6, OSSL_KDF_PARAM_DATA) && data.assign(param);
  }

  // HKDF-Expand-Label: T(i) = HMAC(secret, T(i - 1) || HkdfLabel || i).
  void expand_label(Sha2 sha2, ByteView secret, ByteView context, std::span<uint8_t> out) const {
    static_assert(2 * ShortOctets::kCapacity <= UINT8_MAX);
    const uint8_t sizes[] = {static_cast<uint8_t>(out.size() >> 8),
                             static_cast<uint8_t>(out.size()),
                             static_cast<uint8_t>(prefix.view().size() + label.view().size())};
    const auto context_size = static_cast<uint8_t>(context.size());
    const Hmac hmac(sha2, secret);
    uint8_t buffer[kLargestSha2];
    ByteView block;
    for (uint8_t i = 1; !out.empty(); i++) {
      block = hmac.compute(
          buffer,
          {block, sizes, prefix.view(), label.view(), {&context_size, 1}, context, {&i, 1}});
      out = fill_from(block, out);
    }
  }

  // HKDF-Extract(Derive-Secret(salt, label, ""), key), with zeros for whichever is absent.
  void extract(Sha2 sha2, uint8_t* out) const {
    static constexpr uint8_t kZeros[kLargestSha2] = {};
    const size_t size = size_of(sha2);
    uint8_t derived[kLargestSha2] = {};
    if (!salt.empty()) {
      uint8_t hash_of_nothing[kLargestSha2];
      expand_label(sha2, salt.view(), Sha2State(sha2).finish(hash_of_nothing), {derived, size});
    }
    Hmac(sha2, {derived, size}).compute(out, {key.empty() ? ByteView(kZeros, size) : key.view()});
  }
};

}  // namespace

constinit const Algorithm kTls13Kdf = {OSSL_OP_KDF, OSSL_KDF_NAME_TLS1_3_KDF,
                                       kKdfFunctions<Tls13Inputs>, "limbslice TLS 1.3 KDF"};

}  // namespace limbslice
