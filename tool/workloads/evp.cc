#include "tool/workloads/evp.h"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <string_view>

namespace limbslice::workloads {

KeyContext new_context(OSSL_LIB_CTX* library, const char* type) {
  return own(EVP_PKEY_CTX_new_from_name(library, type, nullptr));
}

KeyContext new_context(OSSL_LIB_CTX* library, const Key& key) {
  return key ? own(EVP_PKEY_CTX_new_from_pkey(library, key.get(), nullptr)) : nullptr;
}

KeyContext new_generator(OSSL_LIB_CTX* library, const char* type) {
  const bool is_curve = std::string_view(type).starts_with("P-");
  KeyContext context = new_context(library, is_curve ? "EC" : type);
  if (!context || EVP_PKEY_keygen_init(context.get()) <= 0) return nullptr;
  return !is_curve || EVP_PKEY_CTX_set_group_name(context.get(), type) > 0 ? context : nullptr;
}

Key import_public_key(OSSL_LIB_CTX* library, const char* type, const Bytes& encoded) {
  return own(
      EVP_PKEY_new_raw_public_key_ex(library, type, nullptr, encoded.data(), encoded.size()));
}

Key copy_key_to(OSSL_LIB_CTX* library, const Key& key) {
  OSSL_PARAM* params = nullptr;
  EVP_PKEY* copy = nullptr;
  const KeyContext importer = new_context(library, EVP_PKEY_get0_type_name(key.get()));
  if (importer && EVP_PKEY_fromdata_init(importer.get()) == 1 &&
      EVP_PKEY_todata(key.get(), EVP_PKEY_KEYPAIR, &params) == 1) {
    EVP_PKEY_fromdata(importer.get(), &copy, EVP_PKEY_KEYPAIR, params);
  }
  OSSL_PARAM_free(params);
  return own(copy);
}

bool halves_match(OSSL_LIB_CTX* library, const Key& key) {
  const KeyContext checker = new_context(library, copy_key_to(library, key));
  return checker && EVP_PKEY_pairwise_check(checker.get()) == 1;
}

size_t read_public_key(const Key& key, std::span<uint8_t> out) {
  size_t size = 0;
  const bool found = EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, out.data(),
                                                     out.size(), &size) == 1;
  return found ? size : 0;
}

bool start_deriving(EVP_PKEY_CTX* context, const OSSL_PARAM* params) {
  return EVP_PKEY_derive_init_ex(context, params) > 0;
}

bool start_signing(EVP_MD_CTX* context, OSSL_LIB_CTX* library, const Key& key, const char* digest) {
  return EVP_DigestSignInit_ex(context, nullptr, digest, library, nullptr, key.get(), nullptr) > 0;
}

bool start_verifying(EVP_MD_CTX* context, OSSL_LIB_CTX* library, const Key& key,
                     const char* digest) {
  return EVP_DigestVerifyInit_ex(context, nullptr, digest, library, nullptr, key.get(), nullptr) >
         0;
}

}  // namespace limbslice::workloads
