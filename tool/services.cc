#include "tool/services.h"

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/params.h>
#include <openssl/provider.h>

#include <cstring>

#include "tool/command.h"

namespace limbslice::tool {
namespace {

template <auto kFetch, auto kProviderOf, auto kFree>
std::optional<std::string> fetch_from(OSSL_LIB_CTX* library, const char* name, const char* query) {
  auto* method = kFetch(library, name, query);
  ERR_clear_error();
  if (!method) return {};
  std::string provider = OSSL_PROVIDER_get0_name(kProviderOf(method));
  kFree(method);
  return provider;
}

void get_parameter(OSSL_PROVIDER* provider, OSSL_PARAM parameter) {
  OSSL_PARAM list[] = {parameter, OSSL_PARAM_construct_end()};
  if (!OSSL_PROVIDER_get_params(provider, list) || !OSSL_PARAM_modified(list)) {
    throw Error(std::string("the module does not report ") + parameter.key);
  }
}

}  // namespace

const char* key_type(OperationId operation) {
  std::string_view name = info_of(operation).name;
  return name.starts_with("x25519") ? "X25519" : name.starts_with("ed25519") ? "ED25519" : "SM2";
}

std::optional<std::string> serving_provider(OSSL_LIB_CTX* library, OperationId operation,
                                            const char* query) {
  auto keys = fetch_from<EVP_KEYMGMT_fetch, EVP_KEYMGMT_get0_provider, EVP_KEYMGMT_free>;
  auto exchange = fetch_from<EVP_KEYEXCH_fetch, EVP_KEYEXCH_get0_provider, EVP_KEYEXCH_free>;
  auto signature = fetch_from<EVP_SIGNATURE_fetch, EVP_SIGNATURE_get0_provider, EVP_SIGNATURE_free>;
  switch (operation) {
    case kIdOf<X25519Keygen>:
    case kIdOf<Ed25519Keygen>:
    case kIdOf<Sm2Keygen>:
      return keys(library, key_type(operation), query);
    case kIdOf<X25519Derive>:
      return exchange(library, "X25519", query);
    case kIdOf<Sm2Derive>:
      return exchange(library, "SM2DH", query);
    case kIdOf<Sm2Ecdh>:
      return keys(library, "curveSM2", query);  // the exchange follows the key
    default:
      return signature(library, key_type(operation), query);
  }
}

OSSL_PROVIDER* active_provider(OSSL_LIB_CTX* library, const char* name) {
  struct Search {
    const char* name;
    OSSL_PROVIDER* found;
  } search = {name, nullptr};
  auto visit = [](OSSL_PROVIDER* provider, void* argument) {
    auto& wanted = *static_cast<Search*>(argument);
    if (std::strcmp(OSSL_PROVIDER_get0_name(provider), wanted.name) == 0) wanted.found = provider;
    return 1;
  };
  OSSL_PROVIDER_do_all(library, visit, &search);
  return search.found;
}

std::string text_parameter(OSSL_PROVIDER* provider, const std::string& name) {
  char* text = nullptr;
  get_parameter(provider, OSSL_PARAM_construct_utf8_ptr(name.c_str(), &text, 0));
  return text ? text : "";
}

uint64_t number_parameter(OSSL_PROVIDER* provider, const std::string& name) {
  uint64_t number = 0;
  get_parameter(provider, OSSL_PARAM_construct_uint64(name.c_str(), &number));
  return number;
}

}  // namespace limbslice::tool
