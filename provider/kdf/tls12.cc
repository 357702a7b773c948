// The PRF of TLS 1.2 (RFC 5246, section 5).
#include "provider/kdf/algorithms.h"
#include "provider/kdf/context.h"

namespace limbslice {
namespace {

// What libssl passes in one list. OpenSSL 4 refuses a list with many more.
constexpr unsigned kMostSeeds = 5;

struct Tls12Inputs {
  static constinit inline const StockAlgorithm stock{OSSL_OP_KDF, OSSL_KDF_NAME_TLS1_PRF};

  std::optional<Sha2> hash;
  ShortOctets secret, seed;

  // Seeds add up, within a list and from one to the next. A second digest or secret is unusual.
  bool read(const OSSL_PARAM* param) {
    for (unsigned seeds = 0; param->key; param++) {
      const std::string_view name = param->key;
      bool is_usual = false;
      if (name == OSSL_KDF_PARAM_SEED) {
        is_usual = ++seeds <= kMostSeeds && seed.append(*param);
      } else if (name == OSSL_KDF_PARAM_DIGEST && !hash) {
        hash = sha2_named(*param);
        is_usual = hash.has_value();
      } else if (name == OSSL_KDF_PARAM_SECRET && secret.empty()) {
        is_usual = secret.assign(*param);
      }
      if (!is_usual) return false;
    }
    return true;
  }

  void hand_over(HandOver& list) const {
    list.add(hash);
    list.add(OSSL_KDF_PARAM_SECRET, secret);
    list.add(OSSL_KDF_PARAM_SEED, seed);
  }

  [[nodiscard]] static size_t output_size() { return SIZE_MAX; }

  // Block i is HMAC(secret, A(i) || seed), where A(0) = seed and A(i) = HMAC(secret, A(i - 1)).
  bool derive(Provider& /*provider*/, Sha2 sha2, std::span<uint8_t> out) const {
    if (secret.empty() || seed.empty()) return false;
    const Hmac hmac(sha2, secret.view());
    uint8_t chain[kLargestSha2], block[kLargestSha2];
    for (ByteView a = seed.view(); !out.empty();) {
      a = hmac.compute(chain, {a});
      out = fill_from(hmac.compute(block, {a, seed.view()}), out);
    }
    return true;
  }
};

}  // namespace

constinit const Algorithm kTls12Prf = {OSSL_OP_KDF, OSSL_KDF_NAME_TLS1_PRF,
                                       kKdfFunctions<Tls12Inputs>, "limbslice TLS 1.2 PRF"};

}  // namespace limbslice
