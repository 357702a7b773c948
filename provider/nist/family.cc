// P-256 and P-384. libcrypto chooses ECDSA and ECDH by the key type, so the family p256 takes over
// all of EC, and forwards the curves that it does not serve. The family p384 adds one to those that
// it does.
#include <openssl/core_names.h>
#include <openssl/obj_mac.h>
#include <openssl/provider.h>

#include <algorithm>

#include "provider/base/host_version.h"
#include "provider/ec/ecdh.h"
#include "provider/ec/ecdsa.h"
#include "provider/ec/key_manager.h"
#include "provider/glue/params.h"

namespace limbslice {

namespace {

constexpr const char* kEcNames = "EC:id-ecPublicKey:1.2.840.10045.2.1";

constinit const StockAlgorithm kStockKeys(OSSL_OP_KEYMGMT, "EC");

template <const KeyChecks& kChecks>
bool is_valid_scalar(const uint8_t* scalar) {
  return kChecks.scalar_is_valid(scalar);
}

constexpr EcCurve kP256 = {
    .name = SN_X9_62_prime256v1,
    .nist_name = "P-256",
    .family = FamilyId::p256,
    .checks = kP256KeyChecks,
    .is_valid_private_key = is_valid_scalar<kP256KeyChecks>,
    // Stock makes one key in about the time of a vector.
    .keygen = ec_key_recipe<P256Keygen, is_valid_scalar<kP256KeyChecks>>(1),
    .ecdh = kIdOf<P256Ecdh>,
    .ecdsa_sign = kIdOf<P256Sign>,
    .ecdsa_verify = kIdOf<P256Verify>,
};

constexpr EcCurve kP384 = {
    .name = SN_secp384r1,
    .nist_name = "P-384",
    .family = FamilyId::p384,
    .checks = kP384KeyChecks,
    .is_valid_private_key = is_valid_scalar<kP384KeyChecks>,
    .keygen = ec_key_recipe<P384Keygen, is_valid_scalar<kP384KeyChecks>>(1),
    .ecdh = kIdOf<P384Ecdh>,
    .ecdsa_sign = kIdOf<P384Sign>,
    .ecdsa_verify = kIdOf<P384Verify>,
};

constexpr const EcCurve* kCurves[] = {&kP256, &kP384};

constexpr EcKeyType kEcType = {
    .curves = kCurves,
    .implies_curve = false,
    .default_digest = SN_sha256,
    .stock_keys = kStockKeys,
    .own_method_advice =
        "a key with an EC_KEY_METHOD of its own works only in the default provider: set disable = "
        "p256 in limbslice's section of openssl.cnf",
};

const char* name_operation(int kind) {
  if (kind == OSSL_OP_KEYEXCH) return kEcdhName;
  return kind == OSSL_OP_SIGNATURE ? kEcdsaName : nullptr;
}

constexpr Algorithm kKeys = {OSSL_OP_KEYMGMT, kEcNames,
                             EcKeyManager<kEcType, kStockKeys, name_operation>::kFunctions,
                             "limbslice EC"};

constexpr EncodedType kEncoded = {kEcNames, "EC", ec_key_in_stock};

constexpr const Algorithm* kOtherAlgorithms[] = {
    &kKeys,
    &kEcdh,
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
    &kEncoder<kEncoded, "output=der,structure=ec">,
    &kEncoder<kEncoded, "output=pem,structure=ec">,
    &kEncoder<kEncoded, "output=der,structure=X9.62">,
    &kEncoder<kEncoded, "output=pem,structure=X9.62">,
};

constexpr auto kAlgorithms = [] {
  std::array<const Algorithm*, std::size(kOtherAlgorithms) + kEcdsaAlgorithms.size()> all{};
  auto next = std::ranges::copy(kOtherAlgorithms, all.begin()).out;
  for (const Algorithm& algorithm : kEcdsaAlgorithms) *next++ = &algorithm;
  return all;
}();

// Before OpenSSL 3.5, libssl drops a group unless the provider of its key type advertises it. So we
// repeat whichever EC groups the default provider was built with.
bool advertise_stock_groups(Provider& provider, OSSL_CALLBACK* callback, void* argument) {
  struct Listener {
    OSSL_CALLBACK* callback;
    void* argument;
  } listener = {callback, argument};
  OSSL_CALLBACK* pass_on_ec = [](const OSSL_PARAM group[], void* data) -> int {
    const auto& to = *static_cast<const Listener*>(data);
    return !is_text(OSSL_PARAM_locate_const(group, OSSL_CAPABILITY_TLS_GROUP_ALG), "EC") ||
           to.callback(group, to.argument);
  };
  const OSSL_PROVIDER* stock = host_is_at_least(3, 5) ? nullptr : default_provider(provider);
  return !stock || OSSL_PROVIDER_get_capabilities(stock, "TLS-GROUP", pass_on_ec, &listener);
}

// The default provider has assembly for this curve on most CPUs, which plain C++ does not beat.
bool p256_beats_stock(Provider& provider) {
  const auto has_tuned_lone_kernel = [&](OperationId operation) {
    const Kernel* kernel = provider.runtime.plan(operation).single;
    return kernel && kernel->instruction_set != &kPortable;
  };
  return provider.settings.kernel ||
         std::ranges::all_of(std::array{kIdOf<P256Ecdh>, kIdOf<P256Sign>, kIdOf<P256Verify>},
                             has_tuned_lone_kernel);
}

bool serves_ec(Provider& provider) { return provider.offered.has(FamilyId::p256); }

}  // namespace

extern constinit const Family kP256Family = {.id = FamilyId::p256,
                                             .is_offered = p256_beats_stock,
                                             .algorithms = kAlgorithms,
                                             .advertise_more_groups = advertise_stock_groups};

extern constinit const Family kP384Family = {
    .id = FamilyId::p384, .is_offered = serves_ec, .algorithms = {}};

}  // namespace limbslice
