#include "tool/config/services.h"

#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/params.h>
#include <openssl/provider.h>

#include <cstring>
#include <functional>
#include <memory>

#include "provider/stats/counter_table.h"
#include "tool/support/command.h"
#include "tool/support/text.h"
#include "tool/workloads/workloads.h"

namespace limbslice::tool {
namespace {

constexpr char kOnlyOurs[] = "provider=limbslice";

bool is_limbslice(const OSSL_PROVIDER* provider) {
  char* name = nullptr;
  OSSL_PARAM list[] = {OSSL_PARAM_construct_utf8_ptr(OSSL_PROV_PARAM_NAME, &name, 0),
                       OSSL_PARAM_construct_end()};
  return OSSL_PROVIDER_get_params(provider, list) && name && std::strcmp(name, "limbslice") == 0;
}

template <auto kFetch, auto kProviderOf, auto kFree>
std::optional<std::string> fetch_from(OSSL_LIB_CTX* library, const char* name, const char* query) {
  auto* method = kFetch(library, name, query);
  ERR_clear_error();
  if (!method) return {};
  const OSSL_PROVIDER* provider = kProviderOf(method);
  kFree(method);
  return is_limbslice(provider) ? "limbslice" : OSSL_PROVIDER_get0_name(provider);
}

void get_parameter(OSSL_PROVIDER* provider, OSSL_PARAM parameter) {
  OSSL_PARAM list[] = {parameter, OSSL_PARAM_construct_end()};
  if (!OSSL_PROVIDER_get_params(provider, list) || !OSSL_PARAM_modified(list)) {
    throw Error(std::string("the module does not report ") + parameter.key);
  }
}

bool request(OSSL_LIB_CTX* library, OSSL_LIB_CTX* oracle, OperationId operation) {
  std::unique_ptr<workloads::Call> call;
  try {
    call = workloads::workload_of(operation).new_call({library, oracle});
  } catch (const std::runtime_error&) {
    return false;
  }
  if (!call->run()) return false;
  if (call->agrees_with_oracle()) return true;
  throw Error(format("%s disagrees with stock OpenSSL", info_of(operation).name));
}

bool request_key_schedule(OSSL_LIB_CTX* library) {
  char mode[] = "EXTRACT_ONLY", digest[] = "SHA256";
  const OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_MODE, mode, 0),
                               OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, digest, 0),
                               OSSL_PARAM_construct_end()};
  EVP_KDF* kdf = EVP_KDF_fetch(library, "TLS13-KDF", nullptr);
  EVP_KDF_CTX* context = EVP_KDF_CTX_new(kdf);
  unsigned char secret[32];
  const bool succeeded = context && EVP_KDF_derive(context, secret, sizeof secret, params) > 0;
  EVP_KDF_CTX_free(context);
  EVP_KDF_free(kdf);
  return succeeded;
}

// Only the provider's counter proves that it did the work: it may also pass a request on.
Service try_service(OSSL_PROVIDER* ours, const char* name, const std::function<bool()>& request,
                    const std::function<std::optional<std::string>()>& fetch) {
  const auto count = [&] { return ours ? number_parameter(ours, format("%s.requests", name)) : 0; };
  const uint64_t before = count();
  Service service = {name};
  if (request()) {
    service.provider = fetch().value_or("default");
    if (service.is_ours()) service.provider = "default";
    if (count() > before) service.provider = "limbslice";
  }
  ERR_clear_error();
  return service;
}

}  // namespace

std::vector<Service> try_services(OSSL_LIB_CTX* library) {
  const std::unique_ptr<OSSL_LIB_CTX, decltype(&OSSL_LIB_CTX_free)> oracle(OSSL_LIB_CTX_new(),
                                                                           OSSL_LIB_CTX_free);
  OSSL_PROVIDER* ours = own_provider(library);
  const auto fetch_kdf = [&](const char* query) {
    return fetch_from<EVP_KDF_fetch, EVP_KDF_get0_provider, EVP_KDF_free>(library, "TLS13-KDF",
                                                                          query);
  };
  std::vector<Service> services;
  for (const OperationId operation : kOperationIds) {
    services.push_back(try_service(
        ours, info_of(operation).name, [&] { return request(library, oracle.get(), operation); },
        [&] { return fetched_provider(library, operation); }));
  }
  services.push_back(try_service(
      ours, kKdfName, [&] { return request_key_schedule(library); },
      [&] { return fetch_kdf(nullptr); }));

  EVP_set_default_properties(library, nullptr);  // they could hide what is offered
  services.back().is_offered = fetch_kdf(kOnlyOurs).has_value();
  for (const OperationId operation : kOperationIds) {
    Service& service = services[index_of(operation)];
    service.is_offered = fetched_provider(library, operation, kOnlyOurs).has_value();
    if (!service.is_ours()) continue;
    const auto kernel = [&](const char* parameter) {
      std::string name = text_parameter(ours, format("%s.%s", service.operation, parameter));
      return name == "none" ? std::nullopt : std::optional(name);
    };
    service.kernel = kernel("kernel");
    service.batch_kernel = kernel("batch_kernel");
  }
  return services;
}

std::optional<std::string> fetched_provider(OSSL_LIB_CTX* library, OperationId operation,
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

std::vector<OSSL_PROVIDER*> active_providers(OSSL_LIB_CTX* library) {
  std::vector<OSSL_PROVIDER*> providers;
  const auto add = [](OSSL_PROVIDER* provider, void* list) {
    static_cast<std::vector<OSSL_PROVIDER*>*>(list)->push_back(provider);
    return 1;
  };
  OSSL_PROVIDER_do_all(library, add, &providers);
  return providers;
}

OSSL_PROVIDER* own_provider(OSSL_LIB_CTX* library) {
  for (OSSL_PROVIDER* provider : active_providers(library)) {
    if (is_limbslice(provider)) return provider;
  }
  return nullptr;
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
