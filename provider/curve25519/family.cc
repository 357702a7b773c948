#include <openssl/prov_ssl.h>

#include "provider/curve25519/algorithms.h"
#include "provider/curve25519/key.h"
#include "provider/forward/encoder.h"

namespace limbslice {

constinit const StockAlgorithm kStockX25519Keys(OSSL_OP_KEYMGMT, "X25519");
constinit const StockAlgorithm kStockEd25519Keys(OSSL_OP_KEYMGMT, "ED25519");

namespace {

const StockKey* copy_to_stock(const void* data, StockKey& spare) {
  const EcxKey& key = *static_cast<const EcxKey*>(data);
  const auto& manager = key.type == EcxType::x25519 ? kStockX25519Keys : kStockEd25519Keys;
  spare = StockKey::copy_of(key.provider, manager, key, !key.has(kPublicPart));
  return spare ? &spare : nullptr;
}

constexpr EncodedType kX25519 = {kX25519Names, "X25519", copy_to_stock};
constexpr EncodedType kEd25519 = {kEd25519Names, "ED25519", copy_to_stock};

// Only EVP_PKEY_print_params needs an encoder of ours. The other formats work through export.
constexpr const Algorithm* kX25519Algorithms[] = {&kX25519Keys, &kX25519Exchange,
                                                  &kEncoder<kX25519, "output=text">};
constexpr const Algorithm* kEd25519Algorithms[] = {&kEd25519Keys, &kEd25519Signature,
                                                   &kEd25519ctxSignature, &kEd25519phSignature,
                                                   &kEncoder<kEd25519, "output=text">};

constexpr TlsGroup kX25519Groups[] = {
    {"x25519", "X25519", "X25519", 29, 128, TLS1_VERSION, 0, DTLS1_VERSION, 0}};

// On POWER the default provider has assembly for X25519.
bool x25519_beats_stock([[maybe_unused]] Provider& provider) {
#ifdef __powerpc64__
  return !has_only_portable(provider, kIdOf<X25519Derive>);
#else
  return true;
#endif
}

}  // namespace

constinit const Family kX25519Family = {FamilyId::x25519, x25519_beats_stock, kX25519Algorithms,
                                        kX25519Groups};
extern constinit const Family kEd25519Family = {FamilyId::ed25519, always_offered,
                                                kEd25519Algorithms};

}  // namespace limbslice
