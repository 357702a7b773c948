// The callbacks that every key type has.
#pragma once

#include <concepts>

#include "provider/base/shared.h"
#include "provider/base/wiping.h"
#include "provider/glue/context.h"
#include "provider/glue/dispatch.h"

namespace limbslice {

// The parts of a key, as bits of a selection.
inline constexpr int kPublicPart = OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
inline constexpr int kPrivatePart = OSSL_KEYMGMT_SELECT_PRIVATE_KEY;
inline constexpr int kBothHalves = OSSL_KEYMGMT_SELECT_KEYPAIR;
inline constexpr int kDomainPart = OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS;
inline constexpr int kOtherPart = OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS;

inline constexpr const char* kSecurityCategory = "security-category";  // from OpenSSL 3.6 on

// Threads may share a key through its const functions. Contexts hold it in a Shared, since they may
// outlive the EVP_PKEY.
template <typename Key>
concept ManagedKey = requires(Key& key, const Key& shared, int selection, OSSL_PARAM* params,
                              OSSL_CALLBACK* callback) {
  { shared.copy(selection) } -> std::same_as<Shared<Key>>;
  { shared.has(selection) } -> std::same_as<bool>;
  { shared.matches(shared, selection) } -> std::same_as<bool>;
  { shared.validate(selection, OSSL_KEYMGMT_VALIDATE_FULL_CHECK) } -> std::same_as<bool>;
  { shared.export_to(selection, callback, nullptr) } -> std::same_as<bool>;
  { shared.get_params(params) } -> std::same_as<bool>;
  { key.import_from(selection, params) } -> std::same_as<bool>;
  { key.set_params(params) } -> std::same_as<bool>;
};

// An empty key. Null, with an error raised, without memory.
template <typename Key>
Shared<Key> make_key(auto& provider, const auto&... kind) {
  if (!provider.has_made_key.load(std::memory_order_relaxed)) provider.has_made_key = true;
  return Shared<Key>(create_or_raise<Key>(provider, provider, kind...));
}

// Takes null.
template <typename Key>
Shared<Key> share_key(void* key) {
  return Shared<Key>::also(static_cast<Key*>(key));
}

template <ManagedKey Key>
struct KeyCallbacks {
  static const Key& of(const void* key) { return *static_cast<const Key*>(key); }

  static void free(void* key) { Shared<Key>(static_cast<Key*>(key)); }
  static void* copy(const void* key, int selection) { return of(key).copy(selection).release(); }
  static int has(const void* key, int selection) { return key && of(key).has(selection); }
  static int match(const void* first, const void* second, int selection) {
    return of(first).matches(of(second), selection);
  }
  static int validate(const void* key, int selection, int depth) {
    return of(key).validate(selection, depth);
  }
  static int import_from(void* key, int selection, const OSSL_PARAM params[]) {
    return key && static_cast<Key*>(key)->import_from(selection, params);
  }
  static int export_to(void* key, int selection, OSSL_CALLBACK* callback, void* argument) {
    return key && of(key).export_to(selection, callback, argument);
  }
  static int get_params(void* key, OSSL_PARAM params[]) {
    return key && of(key).get_params(params);
  }
  static int set_params(void* key, const OSSL_PARAM params[]) {
    return key && static_cast<Key*>(key)->set_params(params);
  }
};

// Rows of an OSSL_DISPATCH table.
#define LIMBSLICE_KEY_CALLBACKS(Callbacks)                                               \
  LIMBSLICE_DISPATCH(KEYMGMT_FREE, keymgmt_free, Callbacks::free),                       \
      LIMBSLICE_DISPATCH(KEYMGMT_DUP, keymgmt_dup, Callbacks::copy),                     \
      LIMBSLICE_DISPATCH(KEYMGMT_HAS, keymgmt_has, Callbacks::has),                      \
      LIMBSLICE_DISPATCH(KEYMGMT_MATCH, keymgmt_match, Callbacks::match),                \
      LIMBSLICE_DISPATCH(KEYMGMT_VALIDATE, keymgmt_validate, Callbacks::validate),       \
      LIMBSLICE_DISPATCH(KEYMGMT_IMPORT, keymgmt_import, Callbacks::import_from),        \
      LIMBSLICE_DISPATCH(KEYMGMT_EXPORT, keymgmt_export, Callbacks::export_to),          \
      LIMBSLICE_DISPATCH(KEYMGMT_GET_PARAMS, keymgmt_get_params, Callbacks::get_params), \
      LIMBSLICE_DISPATCH(KEYMGMT_SET_PARAMS, keymgmt_set_params, Callbacks::set_params)

// How a slow generator tells the program that it is still at work.
struct Progress {
  OSSL_CALLBACK* callback;
  void* argument;
};

// A generator is a context with `set_params`, and with `generate`, which returns a Shared key.
template <typename Generator>
void* start_generation(void* provctx, int selection, const OSSL_PARAM params[],
                       const auto&... kind) {
  Provider& provider = provider_of(provctx);
  Owned<Generator> generator(create_or_raise<Generator>(provider, provider, kind..., selection));
  return generator && generator->set_params(params) ? generator.release() : nullptr;
}

template <typename Generator>
void* generate_key(void* generator, OSSL_CALLBACK* callback, void* argument) {
  return static_cast<Generator*>(generator)->generate(Progress{callback, argument}).release();
}

#define LIMBSLICE_GENERATOR_CALLBACKS(Generator)                                     \
  LIMBSLICE_DISPATCH(KEYMGMT_GEN_SET_PARAMS, keymgmt_gen_set_params,                 \
                     method<&Generator::set_params>),                                \
      LIMBSLICE_DISPATCH(KEYMGMT_GEN, keymgmt_gen, wiping<generate_key<Generator>>), \
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_CLEANUP, keymgmt_gen_cleanup, free_context<Generator>)

}  // namespace limbslice
