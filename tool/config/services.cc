#include "tool/config/services.h"

#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/params.h>
#include <openssl/provider.h>

#include <algorithm>
#include <cstdlib>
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

struct AlgorithmKind {
  int id;
  const char* noun;
  std::optional<std::string> (*fetch)(OSSL_LIB_CTX* library, const char* name, const char* query);
};

constexpr AlgorithmKind kAlgorithmKinds[] = {
    {OSSL_OP_KEYMGMT, "keys",
     fetch_from<EVP_KEYMGMT_fetch, EVP_KEYMGMT_get0_provider, EVP_KEYMGMT_free>},
    {OSSL_OP_KEYEXCH, "key exchange",
     fetch_from<EVP_KEYEXCH_fetch, EVP_KEYEXCH_get0_provider, EVP_KEYEXCH_free>},
    {OSSL_OP_SIGNATURE, "signatures",
     fetch_from<EVP_SIGNATURE_fetch, EVP_SIGNATURE_get0_provider, EVP_SIGNATURE_free>},
    {OSSL_OP_ASYM_CIPHER, "encryption",
     fetch_from<EVP_ASYM_CIPHER_fetch, EVP_ASYM_CIPHER_get0_provider, EVP_ASYM_CIPHER_free>},
    {OSSL_OP_KEM, "encapsulation", fetch_from<EVP_KEM_fetch, EVP_KEM_get0_provider, EVP_KEM_free>},
    {OSSL_OP_KDF, "key derivation", fetch_from<EVP_KDF_fetch, EVP_KDF_get0_provider, EVP_KDF_free>},
    {OSSL_OP_DIGEST, "digests", fetch_from<EVP_MD_fetch, EVP_MD_get0_provider, EVP_MD_free>},
    {OSSL_OP_MAC, "MACs", fetch_from<EVP_MAC_fetch, EVP_MAC_get0_provider, EVP_MAC_free>},
    {OSSL_OP_CIPHER, "ciphers",
     fetch_from<EVP_CIPHER_fetch, EVP_CIPHER_get0_provider, EVP_CIPHER_free>},
    {OSSL_OP_RAND, "random numbers",
     fetch_from<EVP_RAND_fetch, EVP_RAND_get0_provider, EVP_RAND_free>}};

std::optional<std::string> fetch(int kind, OSSL_LIB_CTX* library, const char* name,
                                 const char* query) {
  return std::ranges::find(kAlgorithmKinds, kind, &AlgorithmKind::id)->fetch(library, name, query);
}

int kind_of(workloads::Method method) {
  using enum workloads::Method;
  switch (method) {
    case key_management:
      return OSSL_OP_KEYMGMT;
    case key_exchange:
      return OSSL_OP_KEYEXCH;
    case signature:
      return OSSL_OP_SIGNATURE;
    case cipher:
      return OSSL_OP_ASYM_CIPHER;
    case kem:
      return OSSL_OP_KEM;
  }
  std::abort();
}

void get_parameter(OSSL_PROVIDER* provider, OSSL_PARAM parameter) {
  OSSL_PARAM list[] = {parameter, OSSL_PARAM_construct_end()};
  if (!OSSL_PROVIDER_get_params(provider, list) || !OSSL_PARAM_modified(list)) {
    throw Error(std::string("the module does not report ") + parameter.key);
  }
}

enum class Outcome { failed, right, wrong };

Outcome request(OSSL_LIB_CTX* library, OSSL_LIB_CTX* oracle, OperationId operation) {
  std::unique_ptr<workloads::Call> call;
  try {
    call = workloads::workload_of(operation).new_call({library, oracle});
  } catch (const std::runtime_error&) {
    return Outcome::failed;
  }
  if (!call->run()) return Outcome::failed;
  return call->agrees_with_oracle() ? Outcome::right : Outcome::wrong;
}

Outcome request_key_schedule(OSSL_LIB_CTX* library) {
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
  return succeeded ? Outcome::right : Outcome::failed;
}

// A fetch cannot tell that of a curve which shares its key type with another.
bool is_disabled(OSSL_PROVIDER* ours, const std::string& operation) {
  const std::string family = operation.substr(0, operation.find('-'));
  return ours && std::ranges::count(split(text_parameter(ours, "disable"), ", "), family) != 0;
}

// Only the provider's counter proves that it did the work: it may also pass a request on.
Service try_service(OSSL_PROVIDER* ours, const char* name,
                    const std::optional<std::string>& fetched,
                    const std::function<Outcome()>& make_request) {
  const auto count = [&] { return ours ? number_parameter(ours, format("%s.requests", name)) : 0; };
  const uint64_t before = count();
  const Outcome outcome = make_request();
  ERR_clear_error();
  Service service = {.operation = name, .is_preferred = fetched == "limbslice"};
  if (outcome == Outcome::failed) return service;
  service.provider = service.is_preferred ? "default" : fetched.value_or("default");
  if (count() == before) return service;
  if (outcome == Outcome::wrong) throw Error(format("%s disagrees with stock OpenSSL", name));
  service.provider = "limbslice";
  return service;
}

}  // namespace

std::vector<Service> try_services(OSSL_LIB_CTX* library) {
  const std::unique_ptr<OSSL_LIB_CTX, decltype(&OSSL_LIB_CTX_free)> oracle(OSSL_LIB_CTX_new(),
                                                                           OSSL_LIB_CTX_free);
  OSSL_PROVIDER* ours = own_provider(library);
  std::vector<Service> services;
  for (const OperationId operation : kOperationIds) {
    services.push_back(try_service(ours, info_of(operation).name,
                                   fetched_provider(library, operation),
                                   [&] { return request(library, oracle.get(), operation); }));
  }
  services.push_back(try_service(ours, kKdfName, fetch(OSSL_OP_KDF, library, "TLS13-KDF", nullptr),
                                 [&] { return request_key_schedule(library); }));

  EVP_set_default_properties(library, nullptr);  // they could hide what is offered
  services.back().is_offered = fetch(OSSL_OP_KDF, library, "TLS13-KDF", kOnlyOurs).has_value();
  for (const OperationId operation : kOperationIds) {
    Service& service = services[index_of(operation)];
    service.is_offered =
        fetched_provider(library, operation, kOnlyOurs) && !is_disabled(ours, service.operation);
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
  const workloads::Workload workload = workloads::workload_of(operation);
  return fetch(kind_of(workload.method), library, workload.algorithm, query);
}

std::vector<Fetched> fetch_every_algorithm(OSSL_LIB_CTX* library) {
  std::vector<OSSL_PROVIDER*> others = active_providers(library);
  std::erase_if(others, is_limbslice);
  std::vector<Fetched> all;
  for (const AlgorithmKind& kind : kAlgorithmKinds) {
    for (const OSSL_PROVIDER* provider : others) {
      int no_store = 0;
      const OSSL_ALGORITHM* rows = OSSL_PROVIDER_query_operation(provider, kind.id, &no_store);
      for (const OSSL_ALGORITHM* row = rows; row && row->algorithm_names; row++) {
        const std::string name(row->algorithm_names, std::strcspn(row->algorithm_names, ":"));
        all.push_back(
            {name + ' ' + kind.noun, kind.fetch(library, name.c_str(), nullptr).value_or("")});
      }
      if (rows) OSSL_PROVIDER_unquery_operation(provider, kind.id, rows);
    }
  }
  return all;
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
