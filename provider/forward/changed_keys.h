// Keeps the old value of a key from being used.
//
// libcrypto caches the copy that it makes of a key for another provider, and goes on using it after
// the program has changed the key. It does export the new value before each use, and frees it
// unused. That shows in both directions:
//
// - Another provider's key: we see an import, its free, and then a use of the old copy. Threads
// that
//   race to copy a key give the same calls, but with an equal value. So does a failed allocation,
//   after which the next use can be of any key. So the freed value can refuse a use, but never
//   serve one.
// - Our key: we see an export for the cache, a change, and another such export. We refuse that one.
#pragma once

#include <openssl/core_names.h>
#include <openssl/params.h>

#include "provider/glue/key_history.h"
#include "provider/glue/keys.h"
#include "provider/requests/thread_state.h"

namespace limbslice {

template <typename Key>
concept ChangeableKey = ManagedKey<Key> && requires(Key& key) {
  { key.history } -> std::same_as<KeyHistory&>;
  { key.stock_type() } -> std::same_as<const char*>;
};

// Raises the error, which names the remedy. Returns false.
bool refuse_changed_key(const Host& host);

// Call it when an operation's context is freed, which libcrypto does at once if we lack the call
// that the program wanted. The key that was imported for it is then never used.
void forget_imports(const Provider& provider);

// The callback with which libcrypto fills its cache, which it does not name. Null until `find` has
// succeeded, given any public key of a type that both we and stock have.
OSSL_CALLBACK* known_cache_callback();
void find_cache_callback(Provider& provider, const char* type, const OSSL_PARAM key[]);

template <ChangeableKey Key>
KeyValue value_of(const Key& key, int parts) {
  KeyValue value = {.has_private_key = (parts & kPrivatePart) && key.has(kPrivatePart)};
  OSSL_PARAM point[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY,
                                                value.public_key.data(), value.public_key.size()),
                        OSSL_PARAM_END};
  OSSL_PARAM flag[] = {OSSL_PARAM_int(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, &value.uses_cofactor),
                       OSSL_PARAM_END};
  value.is_known = without_errors([&] {
    return (!(parts & kPublicPart) || !key.has(kPublicPart) || key.get_params(point)) &&
           (!(parts & kOtherPart) || key.get_params(flag));
  });
  value.public_key_size = point->return_size;
  return value;
}

// Call it whenever libcrypto hands over a key for use. Raises an error if the key is stale.
template <ChangeableKey Key>
bool is_current(const Key& key) {
  ThreadState* thread = existing_thread_state(key.provider);
  if (!thread) return true;
  KeyWatch& watch = thread->key_watch;
  watch.unused_import = nullptr;
  const int parts = std::exchange(watch.discarded_parts, 0);
  if (parts == 0 || !key.history.is_foreign_copy()) return true;
  return (watch.discarded.is_known && value_of(key, parts) == watch.discarded) ||
         refuse_changed_key(key.provider);
}

// In place of KeyCallbacks, for a type whose keys a program can change.
template <ChangeableKey Key>
struct ChangeableKeyCallbacks : KeyCallbacks<Key> {
  using Plain = KeyCallbacks<Key>;

  static int import_from(void* data, int selection, const OSSL_PARAM params[]) {
    if (!Plain::import_from(data, selection, params)) return 0;
    ThreadState* thread = thread_state(Plain::of(data).provider);
    if (!thread) return 0;
    static_cast<Key*>(data)->history.copied_parts = selection;
    thread->key_watch.unused_import = data;
    thread->key_watch.discarded_parts = 0;
    return 1;
  }

  // libcrypto asks a key for its size as soon as a program owns it, and never asks that of a copy.
  static int get_params(void* data, OSSL_PARAM params[]) {
    KeyHistory* history = data ? &static_cast<Key*>(data)->history : nullptr;
    if (history && history->is_foreign_copy() && OSSL_PARAM_locate(params, OSSL_PKEY_PARAM_BITS)) {
      history->copied_parts = 0;
    }
    return Plain::get_params(data, params);
  }

  static void free(void* data) {
    const int parts = data ? Plain::of(data).history.copied_parts : 0;
    ThreadState* thread = parts ? existing_thread_state(Plain::of(data).provider) : nullptr;
    if (thread && thread->key_watch.unused_import == data) {
      thread->key_watch = {nullptr, parts, value_of(Plain::of(data), parts),
                           thread->key_watch.probe};
    }
    Plain::free(data);
  }

  // At most one of the two is a copy.
  static int match(const void* first, const void* second, int selection) {
    return is_current(Plain::of(Plain::of(first).history.is_foreign_copy() ? first : second)) &&
           Plain::match(first, second, selection);
  }

  static int validate(const void* data, int selection, int depth) {
    return is_current(Plain::of(data)) && Plain::validate(data, selection, depth);
  }

  static int set_params(void* data, const OSSL_PARAM params[]) {
    Key* key = static_cast<Key*>(data);
    if (!key || !key->history.was_copied) return Plain::set_params(data, params);
    const KeyValue before = value_of(*key, OSSL_KEYMGMT_SELECT_ALL);
    const int accepted = Plain::set_params(data, params);
    key->history.copy_is_stale |=
        !before.is_known || value_of(*key, OSSL_KEYMGMT_SELECT_ALL) != before;
    return accepted;
  }

  // EVP_PKEY_eq selects less than all. Refused, it copies the other key to us, and is right.
  static int export_to(void* data, int selection, OSSL_CALLBACK* callback, void* argument) {
    Key* key = static_cast<Key*>(data);
    if (key && (selection & kPublicPart) && fills_cache(*key, callback)) {
      if (key->history.copy_is_stale) {
        return selection == OSSL_KEYMGMT_SELECT_ALL && refuse_changed_key(key->provider);
      }
      key->history.was_copied = true;
    }
    return Plain::export_to(data, selection, callback, argument);
  }

 private:
  static bool fills_cache(Key& key, OSSL_CALLBACK* callback) {
    if (known_cache_callback()) return callback == known_cache_callback();
    const ThreadState* thread = existing_thread_state(key.provider);
    if (thread && thread->key_watch.probe) {
      *thread->key_watch.probe = callback;
      return false;
    }
    OSSL_CALLBACK* probe_with = [](const OSSL_PARAM params[], void* data) -> int {
      find_cache_callback(Plain::of(data).provider, Plain::of(data).stock_type(), params);
      return 1;
    };
    without_errors([&] { return key.export_to(kPublicPart | kDomainPart, probe_with, &key); });
    return callback == known_cache_callback();
  }
};

}  // namespace limbslice
