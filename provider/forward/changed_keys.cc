#include "provider/forward/changed_keys.h"

#include <openssl/evp.h>

namespace limbslice {
namespace {

// A constant of libcrypto, so one serves every library context.
constinit std::atomic<OSSL_CALLBACK*> cache_callback{nullptr};

using OwnedKey = Owned<EVP_PKEY, EVP_PKEY_free>;

OwnedKey import_key(const Host& host, const char* type, const char* query,
                    const OSSL_PARAM params[]) {
  const Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context(
      EVP_PKEY_CTX_new_from_name(host.library, type, query));
  EVP_PKEY* key = nullptr;
  const bool imported = context && EVP_PKEY_fromdata_init(context.get()) > 0 &&
                        EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_PUBLIC_KEY,
                                          const_cast<OSSL_PARAM*>(params)) > 0;
  return OwnedKey(imported ? key : nullptr);
}

}  // namespace

bool refuse_changed_key(const Host& host) {
  return raise_error(host, Reason::changed_key,
                     "libcrypto would use its old value: make a new EVP_PKEY for each public key, "
                     "or pass an EVP_PKEY_dup of this one");
}

void forget_imports(const Provider& provider) {
  if (ThreadState* thread = existing_thread_state(provider)) {
    thread->key_watch.unused_import = nullptr;
    thread->key_watch.discarded_parts = 0;
  }
}

OSSL_CALLBACK* known_cache_callback() { return cache_callback.load(std::memory_order_relaxed); }

// To compare a key of ours with one of stock's, libcrypto exports ours for its cache.
void find_cache_callback(Provider& provider, const char* type, const OSSL_PARAM key[]) {
  const OwnedKey ours = import_key(provider, type, "provider=limbslice,-fips", key);
  const OwnedKey stock = import_key(provider, type, "provider=default,-fips", key);
  ThreadState* thread = existing_thread_state(provider);
  if (!ours || !stock || !thread) return;
  OSSL_CALLBACK* seen = nullptr;
  thread->key_watch.probe = &seen;
  EVP_PKEY_eq(ours.get(), stock.get());
  thread->key_watch.probe = nullptr;
  if (seen) cache_callback.store(seen, std::memory_order_relaxed);
}

}  // namespace limbslice
