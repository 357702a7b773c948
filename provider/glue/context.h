// The callbacks that every kind of operation has. A context is a struct that starts with
// `Provider& provider`, and whose members copy and release themselves.
#pragma once

#include <type_traits>

#include "provider/base/errors.h"
#include "provider/base/memory.h"
#include "provider/requests/provider.h"

namespace limbslice {

template <typename Context>
void* new_context(void* provctx) {
  return create_or_raise<Context>(provider_of(provctx), provider_of(provctx));
}

// Members called `stock` and `hasher` are the two kinds that libcrypto may fail to copy.
template <typename Context>
bool is_whole_copy(const Context& copy, const Context& original) {
  bool is_whole = true;
  if constexpr (requires { copy.stock; }) is_whole &= bool(copy.stock) == bool(original.stock);
  if constexpr (requires { copy.hasher; }) is_whole &= copy.hasher.ok() == original.hasher.ok();
  return is_whole || raise_error(original.provider, Reason::out_of_memory);
}

template <typename Context>
void* duplicate_context(void* context) {
  const Context& original = *static_cast<const Context*>(context);
  Owned<Context> copy(create_or_raise<Context>(original.provider, original));
  return copy && is_whole_copy(*copy, original) ? copy.release() : nullptr;
}

template <typename Context>
void free_context(void* context) {
  destroy(static_cast<Context*>(context));
}

// The type is an argument of its own because GCC 12 otherwise merges the instances for two files'
// private contexts of the same name.
template <typename Member, Member kMember>
struct Method;

template <typename Result>
using CallbackResult = std::conditional_t<std::is_same_v<Result, bool>, int, Result>;

template <typename Context, typename Result, typename... Arguments,
          Result (Context::*kMember)(Arguments...)>
struct Method<Result (Context::*)(Arguments...), kMember> {
  static CallbackResult<Result> call(void* context, Arguments... arguments) {
    if (!context) return {};
    return (static_cast<Context*>(context)->*kMember)(arguments...);
  }
};

template <typename Context, typename Result, typename... Arguments,
          Result (Context::*kMember)(Arguments...) const>
struct Method<Result (Context::*)(Arguments...) const, kMember> {
  static CallbackResult<Result> call(void* context, Arguments... arguments) {
    if (!context) return {};
    return (static_cast<const Context*>(context)->*kMember)(arguments...);
  }
};

// A member function as a callback, whose first argument is the object.
template <auto kMember>
static constexpr auto method = &Method<decltype(kMember), kMember>::call;

// The callback that lists a context's parameters.
template <const OSSL_PARAM* (*kList)()>
const OSSL_PARAM* list_params(void* /*context*/, void* /*provctx*/) {
  return kList();
}

}  // namespace limbslice
