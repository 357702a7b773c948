// Preloaded, this makes libcrypto act like a distribution's. Each variable chooses one habit.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdlib.h>

#define NEXT(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

// PROPERTIES: every library context starts with these default properties.
OSSL_LIB_CTX* OSSL_LIB_CTX_new(void) {
  OSSL_LIB_CTX* library = NEXT(OSSL_LIB_CTX_new)();
  if (getenv("PROPERTIES")) EVP_set_default_properties(library, getenv("PROPERTIES"));
  return library;
}

// NO_SM2: the curve is missing.
size_t EC_get_builtin_curves(EC_builtin_curve* r, size_t nitems) {
  const size_t count = NEXT(EC_get_builtin_curves)(r, nitems);
  for (size_t i = 0; getenv("NO_SM2") && i < count && i < nitems; i++) {
    if (r[i].nid == NID_sm2) r[i] = r[0];
  }
  return count;
}

EC_GROUP* EC_GROUP_new_by_curve_name_ex(OSSL_LIB_CTX* libctx, const char* propq, int nid) {
  if (getenv("NO_SM2") && nid == NID_sm2) return NULL;
  return NEXT(EC_GROUP_new_by_curve_name_ex)(libctx, propq, nid);
}

struct Listener {
  OSSL_CALLBACK* cb;
  void* arg;
};

static int allow_any_version(const OSSL_PARAM* group, void* data) {
  const struct Listener* listener = data;
  OSSL_PARAM* copy = OSSL_PARAM_dup(group);
  OSSL_PARAM* oldest = OSSL_PARAM_locate(copy, OSSL_CAPABILITY_TLS_GROUP_MIN_TLS);
  if (oldest) OSSL_PARAM_set_int(oldest, 0);
  const int result = listener->cb(copy, listener->arg);
  OSSL_PARAM_free(copy);
  return result;
}

// OLD_LIBSSL: libssl ignores a group's oldest version of TLS.
int OSSL_PROVIDER_get_capabilities(const OSSL_PROVIDER* prov, const char* capability,
                                   OSSL_CALLBACK* cb, void* arg) {
  struct Listener listener = {cb, arg};
  return getenv("OLD_LIBSSL")
             ? NEXT(OSSL_PROVIDER_get_capabilities)(prov, capability, allow_any_version, &listener)
             : NEXT(OSSL_PROVIDER_get_capabilities)(prov, capability, cb, arg);
}
