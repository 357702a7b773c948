#include <openssl/prov_ssl.h>

#include "provider/curve25519/algorithms.h"
#include "provider/forward/encoder.h"
#include "provider/mlkem/algorithms.h"

namespace limbslice {
namespace {

constexpr const char* kMlKem768Name = "ML-KEM-768";

constinit const StockAlgorithm kStockMlKemKeys(OSSL_OP_KEYMGMT, kMlKem768Name);
constinit const StockAlgorithm kStockHybridKeys(OSSL_OP_KEYMGMT, kHybridName);

// Where the default provider lacks the family, any speed beats it.
bool beats_stock(Provider& provider) {
  return !host_has_mlkem() || !has_only_portable(provider, kIdOf<MlKem768Encaps>);
}

const StockKey* copy_to_stock(const void* data, StockKey& spare) {
  const KemKey& key = *static_cast<const KemKey*>(data);
  spare = StockKey::copy_of(key.provider, kStockMlKemKeys, key, !key.has(kPublicPart));
  return spare ? &spare : nullptr;
}

constexpr EncodedType kEncoded = {kMlKem768Names, kMlKem768Name, copy_to_stock};

// Only EVP_PKEY_print_params needs an encoder of ours. The other formats work through export.
constexpr Algorithm kTextEncoder =
    kEncoder<kEncoded, "output=text">.only_if([](Provider&) { return host_has_mlkem(); });

constexpr const Algorithm* kAlgorithms[] = {&kMlKem768Keys, &kMlKem768Kem, &kHybridKeys,
                                            &kHybridKem, &kTextEncoder};

constexpr TlsGroup kGroups[] = {
    {kHybridName, "", kHybridName, 0x11ec, 192, TLS1_3_VERSION, 0, -1, -1, 1, offers_hybrid},
    {"MLKEM768", "", kMlKem768Name, 0x0201, 192, TLS1_3_VERSION, 0, -1, -1, 1}};

}  // namespace

constinit const KemType kMlKem768Type = {0, kStockMlKemKeys};
constinit const KemType kHybridType = {kX25519Size, kStockHybridKeys};

// Without our X25519, the default provider's hybrid joins its own to our ML-KEM. An older OpenSSL
// has no hybrid, and must not lose the group.
bool offers_hybrid(Provider& provider) {
  return !host_has_mlkem() ||
         (!provider.settings.disabled.has(FamilyId::x25519) && kX25519Family.is_offered(provider));
}

extern constinit const Family kMlKemFamily = {FamilyId::mlkem, beats_stock, kAlgorithms, kGroups};

}  // namespace limbslice
