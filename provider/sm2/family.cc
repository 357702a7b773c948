#include <openssl/ec.h>
#include <openssl/obj_mac.h>
#include <openssl/prov_ssl.h>

#include <algorithm>
#include <array>

#include "limbslice/sm2.h"
#include "provider/base/host_version.h"
#include "provider/ec/ecdh.h"
#include "provider/ec/key_manager.h"
#include "provider/sm2/common.h"

namespace limbslice {

namespace {

// The TLS group of RFC 8998, its key type, and its plain ECDH.
constexpr const char* kCurveSm2 = "curveSM2";

constinit const StockAlgorithm kStockKeys(OSSL_OP_KEYMGMT, SN_sm2);

constexpr const EcCurve* kCurves[] = {&kSm2Curve};
constexpr EcKeyType kSm2Type = {
    .curves = kCurves, .implies_curve = true, .default_digest = SN_sm3, .stock_keys = kStockKeys};

const char* name_sm2_operation(int kind) {
  // Older releases take a null for "cannot sign".
  if (kind == OSSL_OP_SIGNATURE) return SN_sm2;
  return kind == OSSL_OP_KEYEXCH ? LIMBSLICE_SM2_EXCHANGE : nullptr;
}

// OpenSSL 4.0 has curveSM2 keys too, and calls their exchange ECDH. Only under that name can one of
// ours cross to the default provider.
bool host_has_curve_sm2(Provider& /*provider*/) { return host_is_at_least(4, 0); }

const char* name_curve_sm2_operation(int kind) {
  if (kind != OSSL_OP_KEYEXCH) return nullptr;
  return host_is_at_least(4, 0) ? kEcdhName : kCurveSm2;
}

constexpr Algorithm kSm2Keys = {OSSL_OP_KEYMGMT, kSm2Names,
                                EcKeyManager<kSm2Type, kStockKeys, name_sm2_operation>::kFunctions,
                                "limbslice SM2"};
constexpr Algorithm kCurveSm2Keys = {
    OSSL_OP_KEYMGMT, kCurveSm2,
    EcKeyManager<kSm2Type, kStockKeys, name_curve_sm2_operation>::kFunctions, "limbslice curveSM2"};
constexpr Algorithm kCurveSm2Ecdh = {OSSL_OP_KEYEXCH, kCurveSm2, kEcdhFunctions,
                                     "limbslice ECDH on the SM2 curve"};
constexpr Algorithm kEcdhFrom4 = kEcdh.only_if(host_has_curve_sm2);

constexpr EncodedType kEncoded = {kSm2Names, SN_sm2, ec_key_in_stock};

constexpr const Algorithm* kAlgorithms[] = {
    &kSm2Keys,
    &kCurveSm2Keys,
    &kSm2Signature,
    &kSm2Exchange,
    &kSm2Encryption,
    &kCurveSm2Ecdh,
    &kEcdhFrom4,
    // In the default provider's order, which settles a request that names no structure.
    &kEncoder<kEncoded, "output=text">,
    &kEncoder<kEncoded, "output=der,structure=type-specific">,
    &kEncoder<kEncoded, "output=pem,structure=type-specific">,
    &kEncoder<kEncoded, "output=blob">,
    &kEncoder<kEncoded, "output=der,structure=EncryptedPrivateKeyInfo">,
    &kEncoder<kEncoded, "output=pem,structure=EncryptedPrivateKeyInfo">,
    &kEncoder<kEncoded, "output=der,structure=PrivateKeyInfo">,
    &kEncoder<kEncoded, "output=pem,structure=PrivateKeyInfo">,
    &kEncoder<kEncoded, "output=der,structure=SubjectPublicKeyInfo">,
    &kEncoder<kEncoded, "output=pem,structure=SubjectPublicKeyInfo">,
};

// Some distributions build libcrypto without SM2, and the family needs stock's keys and encoders.
// Such a build also lacks the curve, which shows without asking any provider.
bool host_has_sm2(Provider& /*provider*/) {
  std::array<EC_builtin_curve, 128> curves{};  // a full build has 82
  EC_get_builtin_curves(curves.data(), curves.size());
  return std::ranges::count(curves, NID_sm2, &EC_builtin_curve::nid) != 0;
}

constexpr TlsGroup kGroups[] = {{kCurveSm2, SN_sm2, kCurveSm2, 41, 128, TLS1_3_VERSION, 0, -1, -1}};

}  // namespace

constinit const EcCurve kSm2Curve = {
    .name = SN_sm2,
    .nist_name = nullptr,
    .family = FamilyId::sm2,
    .checks = kSm2KeyChecks,
    .is_valid_private_key = sm2_is_signing_key,
    .keygen = ec_key_recipe<Sm2Keygen, sm2_is_signing_key>(kMaxRun),
    .ecdh = kIdOf<Sm2Ecdh>,
};

// From 3.2 on, the default provider has assembly for this curve on AArch64.
bool sm2_beats_stock([[maybe_unused]] Provider& provider) {
#ifdef __aarch64__
  return !host_is_at_least(3, 2) || !has_only_portable(provider, kIdOf<Sm2Verify>);
#else
  return true;
#endif
}

// It is offered even where signing is not, since the default provider lacks the key exchange.
extern constinit const Family kSm2Family = {FamilyId::sm2, host_has_sm2, kAlgorithms, kGroups,
                                            advertise_sm2_tls_signature};

}  // namespace limbslice
