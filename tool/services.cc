#include "tool/services.h"

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/params.h>
#include <openssl/provider.h>

#include <cstring>

#include "tool/command.h"
#include "tool/workloads/workloads.h"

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

std::optional<std::string> serving_provider(OSSL_LIB_CTX* library, OperationId operation,
                                            const char* query) {
  using enum workloads::Method;
  const workloads::Workload workload = workloads::workload_of(operation);
  const char* name = workload.algorithm;
  switch (workload.method) {
    case key_management:
      return fetch_from<EVP_KEYMGMT_fetch, EVP_KEYMGMT_get0_provider, EVP_KEYMGMT_free>(
          library, name, query);
    case key_exchange:
      return fetch_from<EVP_KEYEXCH_fetch, EVP_KEYEXCH_get0_provider, EVP_KEYEXCH_free>(
          library, name, query);
    case signature:
      return fetch_from<EVP_SIGNATURE_fetch, EVP_SIGNATURE_get0_provider, EVP_SIGNATURE_free>(
          library, name, query);
    case cipher:
      return fetch_from<EVP_ASYM_CIPHER_fetch, EVP_ASYM_CIPHER_get0_provider, EVP_ASYM_CIPHER_free>(
          library, name, query);
    case kem:
      return fetch_from<EVP_KEM_fetch, EVP_KEM_get0_provider, EVP_KEM_free>(library, name, query);
  }
  return {};
}

std::optional<std::string> kdf_provider(OSSL_LIB_CTX* library, const char* query) {
  return fetch_from<EVP_KDF_fetch, EVP_KDF_get0_provider, EVP_KDF_free>(library, "TLS13-KDF",
                                                                        query);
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
