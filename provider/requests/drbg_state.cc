// The pool asks for every key, so each DRBG gets one call with as few parameters as will do.
#include "provider/requests/drbg_state.h"

#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <openssl/rand.h>

#include "provider/base/host_version.h"
#include "provider/requests/provider.h"

namespace limbslice {
namespace {

// libcrypto gives these to the DRBG that it makes for a thread. One that a host makes has others,
// and a parent that we cannot find.
constexpr unsigned kOwnReseedRequests = 1 << 16;
constexpr time_t kOwnReseedSeconds = 420;

constexpr int kRandomBytesFunction = 1032;  // OSSL_FUNC_PROVIDER_RANDOM_BYTES

int note_random_provider(const OSSL_CORE_HANDLE* loaded, void* watch) {
  const auto* row = OSSL_PROVIDER_get0_dispatch(reinterpret_cast<const OSSL_PROVIDER*>(loaded));
  for (; row && row->function_id != 0; row++) {
    if (row->function_id == kRandomBytesFunction) {
      static_cast<RandomProviderWatch*>(watch)->has_seen_one = true;
    }
  }
  return 1;
}

// libcrypto reports each provider that is active, now or later. Only its removal can come after
// our teardown. Threads that race here each register, which does no harm.
bool may_have_random_provider(Provider& provider) {
  RandomProviderWatch& watch = provider.random_providers;
  if (!watch.has_started) {
    const auto ignore = [](const auto*, void*) { return 1; };
    if (provider.register_child(provider.handle, note_random_provider, ignore, ignore, &watch) <=
        0) {
      return true;
    }
    watch.has_started = true;
  }
  // A provider that has no random bytes can be chosen too. Then even a request for none fails.
  unsigned char none = 0;
  return watch.has_seen_one || RAND_priv_bytes_ex(provider.library, &none, 0, 0) <= 0;
}

bool read_own(DrbgState& state) {
  int readiness = EVP_RAND_STATE_ERROR;
  unsigned reseed_requests = 0;
  OSSL_PARAM params[] = {OSSL_PARAM_int(OSSL_RAND_PARAM_STATE, &readiness),
                         OSSL_PARAM_uint(OSSL_DRBG_PARAM_RESEED_COUNTER, &state.own_reseeds),
                         OSSL_PARAM_uint(OSSL_DRBG_PARAM_RESEED_REQUESTS, &reseed_requests),
                         OSSL_PARAM_END};
  return state.own && EVP_RAND_CTX_get_params(state.own, params) &&
         readiness == EVP_RAND_STATE_READY && reseed_requests == kOwnReseedRequests;
}

bool read_primary(DrbgState& state) {
  OSSL_PARAM params[] = {OSSL_PARAM_uint(OSSL_DRBG_PARAM_RESEED_COUNTER, &state.primary_reseeds),
                         OSSL_PARAM_END};
  return state.primary && EVP_RAND_CTX_get_params(state.primary, params);
}

}  // namespace

const char* read_drbg_state(Provider& provider, DrbgState& state) {
  if (RAND_get_rand_method() != RAND_OpenSSL()) return "the host has its own RAND method or engine";
  if (host_is_at_least(3, 5) && may_have_random_provider(provider)) {
    return "a provider may give the host's random bytes";
  }
  state = {RAND_get0_private(provider.library),
           state.primary ? state.primary : RAND_get0_primary(provider.library)};
  // A DRBG that counts its reseeds starts from 1.
  const bool is_known =
      read_own(state) && read_primary(state) && state.own_reseeds && state.primary_reseeds;
  return is_known ? nullptr : "the host's DRBG has failed, or is not libcrypto's usual one";
}

time_t note_draw(DrbgState& state) {
  time_t reseeded_at = 0;
  time_t seconds = 0;
  OSSL_PARAM params[] = {OSSL_PARAM_uint(OSSL_DRBG_PARAM_RESEED_COUNTER, &state.own_reseeds),
                         OSSL_PARAM_time_t(OSSL_DRBG_PARAM_RESEED_TIME, &reseeded_at),
                         OSSL_PARAM_time_t(OSSL_DRBG_PARAM_RESEED_TIME_INTERVAL, &seconds),
                         OSSL_PARAM_END};
  EVP_RAND_CTX_get_params(state.own, params);
  // Keys must not wait for ever, even if the DRBG never reseeds by the clock.
  return seconds > 0 ? reseeded_at + seconds : std::time(nullptr) + kOwnReseedSeconds;
}

}  // namespace limbslice
