// The module's one entry point, and the teardown.
#include <openssl/core_names.h>
#include <openssl/params.h>

#include <cstdio>
#include <cstdlib>

#include "provider/base/errors.h"
#include "provider/base/memory.h"
#include "provider/glue/dispatch.h"
#include "provider/module/configuration.h"
#include "provider/module/offers.h"
#include "provider/module/report.h"
#include "provider/requests/provider.h"
#include "provider/requests/thread_state.h"

namespace limbslice {
namespace {

const OSSL_DISPATCH* upcall(const OSSL_DISPATCH* upcalls, int id) {
  while (upcalls->function_id != 0 && upcalls->function_id != id) upcalls++;
  return upcalls;
}

OSSL_FUNC_core_get_params_fn* core_get_params(const OSSL_DISPATCH* upcalls) {
  return OSSL_FUNC_core_get_params(upcall(upcalls, OSSL_FUNC_CORE_GET_PARAMS));
}

// Under another major version we would bring a second libcrypto, and never see the host's jobs.
bool check_version(const Provider& provider, const OSSL_DISPATCH* upcalls) {
  const char* host = nullptr;
  OSSL_PARAM params[] = {
      OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_CORE_VERSION, static_cast<void*>(&host), 0),
      OSSL_PARAM_END};
  core_get_params(upcalls)(provider.handle, params);
  if (host && std::strtol(host, nullptr, 10) == OPENSSL_VERSION_MAJOR) return true;
  char detail[128];
  std::snprintf(detail, sizeof detail,
                "limbslice is built for OpenSSL %d, but loaded by OpenSSL %s",
                OPENSSL_VERSION_MAJOR, host ? host : "of unknown version");
  return raise_error(provider, Reason::wrong_libcrypto, detail);
}

// A host that links libcrypto statically has jobs, keys and contexts that our copy cannot use.
bool check_same_copy(const Provider& provider, const OSSL_DISPATCH* upcalls) {
  const auto* landmark = upcall(upcalls, OSSL_FUNC_CRYPTO_SECURE_ALLOCATED);
  return OSSL_FUNC_CRYPTO_secure_allocated(landmark) == CRYPTO_secure_allocated ||
         raise_error(provider, Reason::wrong_libcrypto,
                     "limbslice needs a host that uses the shared libcrypto");
}

// With one libcrypto between us, the core's context is an OSSL_LIB_CTX. A child context would not
// have the DRBG that the host configured, and libcrypto would touch it after our teardown, when a
// thread that drew from it exits.
OSSL_LIB_CTX* host_library(const Host& host, const OSSL_DISPATCH* upcalls) {
  auto* get_library = OSSL_FUNC_core_get_libctx(upcall(upcalls, OSSL_FUNC_CORE_GET_LIBCTX));
  return reinterpret_cast<OSSL_LIB_CTX*>(get_library(host.handle));
}

void apply_settings(Provider& provider, const OSSL_DISPATCH* upcalls) {
  Settings& settings = provider.settings;
  read_settings(provider.handle, core_get_params(upcalls), settings);
  std::construct_at(&provider.runtime, settings.kernel);
  if (settings.stats_file[0] != '\0') {
    provider.stats_file_problem =
        provider.counters.stats_file.open(settings.stats_file.data(), stats_origin(provider));
  }
}

// A server that forks for each connection would otherwise choose its kernels, test them and map
// their scratch again in every child. Without memory, that is what happens.
void prepare_for_children(Provider& provider) {
  provider.passed_kernels = create_in_pages<PassedKernels>(0, MAP_SHARED);
  if (provider.passed_kernels) provider.runtime.keep_self_tests_in(*provider.passed_kernels);
  prepare_thread_state(provider);
}

bool start(Provider& provider, const OSSL_DISPATCH* upcalls) {
  if (!check_version(provider, upcalls) || !check_same_copy(provider, upcalls)) return false;
  provider.counters.own = create_in_pages<CounterTable>();
  if (!provider.counters.own || !enable_thread_states()) {
    return raise_error(provider, Reason::out_of_memory);
  }
  apply_settings(provider, upcalls);
  prepare_for_children(provider);
  provider.library = host_library(provider, upcalls);
  return choose_offers(provider);
}

void teardown(void* provctx) {
  Provider& provider = provider_of(provctx);
  discard_pooled_keys(provider);
  withdraw_offers(provider);
  release(provider);
}

const OSSL_DISPATCH kProviderFunctions[] = {
    LIMBSLICE_DISPATCH(PROVIDER_TEARDOWN, provider_teardown, teardown),
    LIMBSLICE_DISPATCH(PROVIDER_GETTABLE_PARAMS, provider_gettable_params,
                       gettable_provider_params),
    LIMBSLICE_DISPATCH(PROVIDER_GET_PARAMS, provider_get_params, get_provider_params),
    LIMBSLICE_DISPATCH(PROVIDER_QUERY_OPERATION, provider_query_operation, query_operation),
    LIMBSLICE_DISPATCH(PROVIDER_GET_REASON_STRINGS, provider_get_reason_strings, reason_strings),
    LIMBSLICE_DISPATCH(PROVIDER_GET_CAPABILITIES, provider_get_capabilities, get_capabilities),
    LIMBSLICE_DISPATCH_END};

}  // namespace
}  // namespace limbslice

extern "C" [[gnu::visibility("default")]] int OSSL_provider_init(const OSSL_CORE_HANDLE* handle,
                                                                 const OSSL_DISPATCH* in,
                                                                 const OSSL_DISPATCH** out,
                                                                 void** provctx) {
  using namespace limbslice;
  auto* provider = create_in_pages<Provider>();
  if (!provider) return 0;
  static_cast<Host&>(*provider) = {
      handle, OSSL_FUNC_core_new_error(upcall(in, OSSL_FUNC_CORE_NEW_ERROR)),
      OSSL_FUNC_core_set_error_debug(upcall(in, OSSL_FUNC_CORE_SET_ERROR_DEBUG)),
      OSSL_FUNC_core_vset_error(upcall(in, OSSL_FUNC_CORE_VSET_ERROR)),
      OSSL_FUNC_provider_register_child_cb(upcall(in, OSSL_FUNC_PROVIDER_REGISTER_CHILD_CB))};
  if (!start(*provider, in)) {
    release(*provider);
    return 0;
  }
  *out = kProviderFunctions;
  *provctx = provider;
  return 1;
}
