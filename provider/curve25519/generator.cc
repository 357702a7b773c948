#include "provider/curve25519/generator.h"

#include <openssl/core_names.h>
#include <openssl/kdf.h>
#include <openssl/params.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <string_view>

#include "provider/core/errors.h"
#include "provider/core/host_version.h"
#include "provider/core/memory.h"
#include "provider/pool/key_pool.h"
#include "provider/queue/submit.h"

namespace limbslice {
namespace {

using std::string_view_literals::operator""sv;

constexpr const char* kDhkemIkm = "dhkem-ikm";

// DeriveKeyPair (RFC 9180, section 7.1.3) is one HKDF-SHA256 with these labels. 0x0020 is the ID
// of DHKEM(X25519), and also the length of the key.
constexpr auto kIkmLabel =
    "HPKE-v1"
    "KEM\x00\x20"
    "dkp_prk"sv;
constexpr auto kKeyLabel =
    "\x00\x20"
    "HPKE-v1"
    "KEM\x00\x20"
    "sk"sv;

struct Generator {
  Provider& provider;
  EcxType type;
  bool wants_key_pair;  // a TLS server first generates "parameters": an empty key
  char* properties = nullptr;
  std::span<char> labeled_ikm = {};

  ~Generator() {
    OPENSSL_free(properties);
    OPENSSL_clear_free(labeled_ikm.data(), labeled_ikm.size());
  }
};

bool is_text(const OSSL_PARAM& param) {
  return param.data_type == OSSL_PARAM_UTF8_STRING && param.data != nullptr;
}

bool check_group(const Generator& generator, const OSSL_PARAM& group) {
  if (generator.type == EcxType::x25519 && is_text(group) &&
      OPENSSL_strcasecmp(static_cast<const char*>(group.data), "x25519") == 0) {
    return true;
  }
  return raise_error(generator.provider, Reason::bad_parameter, "the key type has no such group");
}

bool set_properties(Generator& generator, const OSSL_PARAM& properties) {
  if (!is_text(properties))
    return raise_error(generator.provider, Reason::bad_parameter, properties.key);
  OPENSSL_free(generator.properties);
  generator.properties = OPENSSL_strdup(static_cast<const char*>(properties.data));
  return generator.properties != nullptr || raise_error(generator.provider, Reason::out_of_memory);
}

bool set_ikm(Generator& generator, const OSSL_PARAM& ikm) {
  if (!host_is_at_least(3, 2) || ikm.data == nullptr || ikm.data_size == 0) return true;
  if (ikm.data_type != OSSL_PARAM_OCTET_STRING) {
    return raise_error(generator.provider, Reason::bad_parameter, ikm.key);
  }
  const size_t size = kIkmLabel.size() + ikm.data_size;
  auto* labeled = static_cast<char*>(OPENSSL_malloc(size));
  if (labeled == nullptr) return raise_error(generator.provider, Reason::out_of_memory);
  std::memcpy(std::ranges::copy(kIkmLabel, labeled).out, ikm.data, ikm.data_size);
  OPENSSL_clear_free(generator.labeled_ikm.data(), generator.labeled_ikm.size());
  generator.labeled_ikm = {labeled, size};
  return true;
}

bool derive_private_key(const Generator& generator, uint8_t out[kEcxKeySize]) {
  Provider& provider = generator.provider;
  if (generator.type != EcxType::x25519 ||
      generator.labeled_ikm.size() < kIkmLabel.size() + kEcxKeySize) {
    return raise_error(provider, Reason::bad_parameter,
                       "dhkem-ikm needs X25519 and 32 bytes or more");
  }
  const Owned<EVP_KDF, EVP_KDF_free> hkdf(
      EVP_KDF_fetch(provider.library, "HKDF", generator.properties));
  const Owned<EVP_KDF_CTX, EVP_KDF_CTX_free> context(hkdf ? EVP_KDF_CTX_new(hkdf.get()) : nullptr);
  const OSSL_PARAM params[] = {
      OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, const_cast<char*>("SHA256"), 0),
      OSSL_PARAM_octet_string(OSSL_KDF_PARAM_KEY, generator.labeled_ikm.data(),
                              generator.labeled_ikm.size()),
      OSSL_PARAM_octet_string(OSSL_KDF_PARAM_INFO, const_cast<char*>(kKeyLabel.data()),
                              kKeyLabel.size()),
      OSSL_PARAM_END};
  if (!context || EVP_KDF_derive(context.get(), out, kEcxKeySize, params) <= 0) {
    return raise_error(provider, Reason::digest_failed, "HKDF with SHA-256");
  }
  clamp25519(out);
  return true;
}

EcxKey* make_key_pair(Provider& provider, EcxType type, const uint8_t* private_key,
                      const Ed25519SigningKey& expansion) {
  Owned<EcxKey> key(EcxKey::make(provider, type));
  if (!key || !key->set_private_key(private_key, &expansion)) return nullptr;
  key->set_public_key(expansion.public_key);
  return key.release();
}

EcxKey* make_x25519_key(Provider& provider, const limbslice_x25519_keygen_request& pair) {
  Ed25519SigningKey expansion{};
  std::memcpy(expansion.public_key, pair.public_key, kEcxKeySize);
  return make_key_pair(provider, EcxType::x25519, pair.private_key, expansion);
}

EcxKey* generate_from_ikm(const Generator& generator) {
  Provider& provider = generator.provider;
  Wiped<limbslice_x25519_keygen_request> pair;
  if (!derive_private_key(generator, pair.private_key)) return nullptr;
  if (!check_status(provider, submit<X25519Keygen>(provider, pair))) return nullptr;
  return make_x25519_key(provider, pair);
}

EcxKey* generate_x25519(Provider& provider) {
  Wiped<limbslice_x25519_keygen_request> pair;
  return take_x25519_key(provider, pair) ? make_x25519_key(provider, pair) : nullptr;
}

EcxKey* generate_ed25519(Provider& provider) {
  Wiped<Ed25519KeyPair> pair;
  if (!take_ed25519_key(provider, pair)) return nullptr;
  return make_key_pair(provider, EcxType::ed25519, pair.seed, pair.signing);
}

}  // namespace

void* ecx_gen_init(Provider& provider, EcxType type, int selection, const OSSL_PARAM params[]) {
  Owned<Generator> generator(
      create<Generator>(provider, type, (selection & OSSL_KEYMGMT_SELECT_KEYPAIR) != 0));
  if (!generator) raise_error(provider, Reason::out_of_memory);
  return generator && ecx_gen_set_params(generator.get(), params) ? generator.release() : nullptr;
}

int ecx_gen_set_params(void* context, const OSSL_PARAM params[]) {
  if (context == nullptr) return 0;
  auto& generator = *static_cast<Generator*>(context);
  const OSSL_PARAM* group = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_GROUP_NAME);
  const OSSL_PARAM* properties = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PROPERTIES);
  const OSSL_PARAM* ikm = OSSL_PARAM_locate_const(params, kDhkemIkm);
  return (group == nullptr || check_group(generator, *group)) &&
         (properties == nullptr || set_properties(generator, *properties)) &&
         (ikm == nullptr || set_ikm(generator, *ikm));
}

const OSSL_PARAM* ecx_gen_settable_params(void* /*context*/, void* /*provider*/) {
  static constexpr OSSL_PARAM kSettable[] = {
      OSSL_PARAM_octet_string(kDhkemIkm, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_PROPERTIES, nullptr, 0), OSSL_PARAM_END};
  return rows_since(3, 2, kSettable, 1);
}

void* ecx_gen(void* context, OSSL_CALLBACK* /*progress*/, void* /*argument*/) {
  const auto& generator = *static_cast<const Generator*>(context);
  if (!generator.wants_key_pair) return EcxKey::make(generator.provider, generator.type);
  if (!generator.labeled_ikm.empty()) return generate_from_ikm(generator);
  return generator.type == EcxType::x25519 ? generate_x25519(generator.provider)
                                           : generate_ed25519(generator.provider);
}

void ecx_gen_cleanup(void* context) { destroy(static_cast<Generator*>(context)); }

}  // namespace limbslice
