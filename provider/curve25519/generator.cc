#include "provider/curve25519/generator.h"

#include <openssl/core_names.h>
#include <openssl/kdf.h>

#include <algorithm>
#include <cstring>

#include "provider/base/host_version.h"
#include "provider/curve25519/x25519_requests.h"
#include "provider/glue/params.h"

namespace limbslice {
namespace {

constexpr const char* kDhkemIkm = "dhkem-ikm";

// DeriveKeyPair (RFC 9180, section 7.1.3) is one HKDF-SHA256 with these labels. 0x0020 is the ID
// of DHKEM(X25519), and also the length of the key.
constexpr char kIkmLabel[] =
    "HPKE-v1"
    "KEM\x00\x20"
    "dkp_prk";
constexpr char kKeyLabel[] =
    "\x00\x20"
    "HPKE-v1"
    "KEM\x00\x20"
    "sk";
constexpr size_t kIkmLabelSize = sizeof kIkmLabel - 1;

struct Ed25519Pair : Ed25519BaseRequest {
  uint8_t seed[kEcxKeySize];
  Ed25519SigningKey expansion;
};

bool begin_ed25519(Ed25519Pair& pair, const uint8_t* random) {
  std::memcpy(pair.seed, random, kEcxKeySize);
  ed25519_expand(pair.expansion.secret, pair, pair.seed);
  return true;
}

Shared<EcxKey> make_pair(Provider& provider, EcxType type, const uint8_t* private_key,
                         const uint8_t* public_key, const Ed25519SigningKey* expansion = nullptr) {
  Shared<EcxKey> key = make_key<EcxKey>(provider, type);
  if (!key || !key->set_private_key(private_key, expansion)) return {};
  key->set_public_key(public_key);
  return key;
}

Shared<EcxKey> generate_ed25519(Provider& provider) {
  Wiped<Ed25519Pair> pair;
  const auto& recipe = kRecipeFor<Ed25519Keygen, Ed25519Pair, begin_ed25519, k25519VectorsAtOnce>;
  if (!take_key(provider, recipe, &pair)) return {};
  std::memcpy(pair.expansion.public_key, pair.point, kEcxKeySize);
  return make_pair(provider, EcxType::ed25519, pair.seed, pair.point, &pair.expansion);
}

}  // namespace

const OSSL_PARAM* EcxGenerator::settable_params() {
  static constexpr OSSL_PARAM kSettable[] = {
      OSSL_PARAM_octet_string(kDhkemIkm, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_PROPERTIES, nullptr, 0), OSSL_PARAM_END};
  return rows_since(3, 2, kSettable, 1);
}

bool EcxGenerator::set_params(const OSSL_PARAM params[]) {
  const OSSL_PARAM* group = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_GROUP_NAME);
  if (group && (type_ != EcxType::x25519 || !is_text(group, "x25519"))) {
    return raise_error(provider_, stock_reason(ERR_R_PASSED_INVALID_ARGUMENT),
                       "the key type has no such group");
  }
  if (const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PROPERTIES)) {
    if (!refusals_.note_keeping_default(Slot::properties, set_properties(*param))) return false;
  }
  const OSSL_PARAM* ikm = OSSL_PARAM_locate_const(params, kDhkemIkm);
  if (!ikm || !ikm->data || ikm->data_size == 0 || !host_is_at_least(3, 2)) return true;
  return refusals_.note_keeping_default(Slot::ikm, call_wiping([&] { return set_ikm(*ikm); }));
}

bool EcxGenerator::set_properties(const OSSL_PARAM& text) {
  if (text.data_type != OSSL_PARAM_UTF8_STRING || !text.data) return refuse(provider_, text);
  return properties_.assign(static_cast<const char*>(text.data)) ||
         raise_error(provider_, Reason::out_of_memory);
}

bool EcxGenerator::set_ikm(const OSSL_PARAM& ikm) {
  if (!holds_octets(ikm)) return refuse(provider_, ikm);
  if (!labeled_ikm_.allocate(kIkmLabelSize + ikm.data_size)) {
    return raise_error(provider_, Reason::out_of_memory);
  }
  std::memcpy(std::copy_n(kIkmLabel, kIkmLabelSize, labeled_ikm_.bytes().data()), ikm.data,
              ikm.data_size);
  return true;
}

bool EcxGenerator::derive_pair(X25519Pair& pair) const {
  const std::span<uint8_t> ikm = labeled_ikm_.bytes();
  if (type_ != EcxType::x25519) {
    return raise_error(provider_, Reason::bad_parameter, "dhkem-ikm needs X25519");
  }
  if (ikm.size() < kIkmLabelSize + kEcxKeySize) {
    return raise_error(provider_, stock_reason(PROV_R_INVALID_INPUT_LENGTH),
                       "dhkem-ikm needs 32 bytes or more");
  }
  const char* properties = properties_.get();
  const Owned<EVP_KDF, EVP_KDF_free> hkdf(EVP_KDF_fetch(provider_.library, "HKDF", properties));
  const Owned<EVP_KDF_CTX, EVP_KDF_CTX_free> context(hkdf ? EVP_KDF_CTX_new(hkdf.get()) : nullptr);
  const OSSL_PARAM params[] = {
      text_param(OSSL_KDF_PARAM_DIGEST, "SHA256"),
      text_param(OSSL_KDF_PARAM_PROPERTIES, properties ? properties : ""),
      OSSL_PARAM_octet_string(OSSL_KDF_PARAM_KEY, ikm.data(), ikm.size()),
      OSSL_PARAM_octet_string(OSSL_KDF_PARAM_INFO, const_cast<char*>(kKeyLabel),
                              sizeof kKeyLabel - 1),
      OSSL_PARAM_END};
  if (!context || EVP_KDF_derive(context.get(), pair.private_key, kEcxKeySize, params) <= 0) {
    return raise_error(provider_, Reason::digest_failed, "HKDF with SHA-256");
  }
  clamp25519(pair.private_key);
  return true;
}

Shared<EcxKey> EcxGenerator::generate(Progress /*unused*/) const {
  Provider& provider = provider_;  // the generator may be gone after a pause
  if (!wants_pair_) return make_key<EcxKey>(provider, type_);
  if (!refusals_.none_stands(provider)) return {};
  const bool is_random = labeled_ikm_.bytes().empty();
  if (is_random && type_ == EcxType::ed25519) return generate_ed25519(provider);

  Wiped<X25519Pair> pair;
  const bool made =
      is_random ? take_x25519_pair(provider, pair)
                : derive_pair(pair) && check_status(provider, submit<X25519Keygen>(provider, pair));
  if (!made) return {};
  return make_pair(provider, EcxType::x25519, pair.private_key, pair.public_key);
}

}  // namespace limbslice
