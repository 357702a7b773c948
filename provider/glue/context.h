// The callbacks that every kind of operation has. A context is a struct that starts with
// `Provider& provider`, and whose members copy and release themselves.
#pragma once

#include "provider/base/errors.h"
#include "provider/base/memory.h"

namespace limbslice {

// A Host with the state of the higher layers, which this one only hands on.
struct Provider;

inline Provider& provider_of(void* provctx) { return *static_cast<Provider*>(provctx); }

template <typename Context>
void* new_context(void* provctx) {
  return create_or_raise<Context>(provider_of(provctx), provider_of(provctx));
}

// `kFallible` are the members that libcrypto may fail to copy, which leaves them false.
template <typename Context, auto... kFallible>
void* duplicate_context(void* context) {
  const Context& original = *static_cast<const Context*>(context);
  Owned<Context> copy(create_or_raise<Context>(original.provider, original));
  if (!copy || ((bool((*copy).*kFallible) == bool(original.*kFallible)) && ...))
    return copy.release();
  raise_error(original.provider, Reason::out_of_memory);
  return nullptr;
}

template <typename Context>
void free_context(void* context) {
  destroy(static_cast<Context*>(context));
}

template <typename Context, typename Member>
Context* object_for(Member Context::* /*member*/, const void* object) {
  return static_cast<Context*>(const_cast<void*>(object));
}

// A member function as a callback, whose first argument is the object. The other template
// arguments follow from the callback's type.
template <auto kMember, typename Result, typename Object, typename... Arguments>
static Result method(Object* object, Arguments... arguments) {
  if (!object) return {};
  return (object_for(kMember, object)->*kMember)(arguments...);
}

// The callback that lists a context's parameters.
template <const OSSL_PARAM* (*kList)()>
const OSSL_PARAM* list_params(void* /*context*/, void* /*provctx*/) {
  return kList();
}

}  // namespace limbslice
