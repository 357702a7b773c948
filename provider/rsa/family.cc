// RSA signatures. libcrypto chooses a signature by the key type, so this family takes over all of
// RSA.
//
// It has no cipher and no KEM. libcrypto then takes the default provider's, and a key from a file
// never comes here for them.
#include "kernels/rsa/rsa.h"
#include "provider/forward/encoder.h"
#include "provider/rsa/algorithms.h"
#include "provider/rsa/key.h"

namespace limbslice {
namespace {

const StockKey* key_in_stock(const void* key, StockKey& /*spare*/) {
  return static_cast<const RsaKey*>(key)->stock_key();
}

constexpr EncodedType kEncoded = {kRsaNames, "RSA", key_in_stock};

// Only EVP_PKEY_print_params needs an encoder of ours. The other formats work through export.
constexpr auto kAlgorithms = [] {
  std::array<const Algorithm*, 2 + kRsaSignatures.size()> all = {
      &kRsaKeys, &kEncoder<kEncoded, "output=text">};
  for (size_t i = 0; i < kRsaSignatures.size(); i++) all[2 + i] = &kRsaSignatures[i];
  return all;
}();

bool rsa_beats_stock(Provider& provider) {
  return provider.runtime.plan(kIdOf<RsaSign<2048>>).single &&
         (provider.settings.kernel || rsa_kernels_beat_stock());
}

}  // namespace

extern constinit const Family kRsaFamily = {FamilyId::rsa, rsa_beats_stock, kAlgorithms};

}  // namespace limbslice
