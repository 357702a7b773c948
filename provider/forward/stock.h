// Hands work to the default provider, "stock", through its own function tables. That costs a short
// search and a call, where a second trip through EVP would fetch, export and import.
#pragma once

#include <openssl/core_dispatch.h>

#include <atomic>
#include <type_traits>
#include <utility>

#include "provider/glue/context.h"
#include "provider/glue/dispatch.h"
#include "provider/requests/provider.h"

namespace limbslice {

template <typename Signature>
struct StockFunction {
  int id;
};

// As in LIMBSLICE_STOCK(KEYMGMT_HAS, keymgmt_has).
#define LIMBSLICE_STOCK(ID, type) \
  (::limbslice::StockFunction<OSSL_FUNC_##type##_fn>{OSSL_FUNC_##ID})

// Null if it is not active.
OSSL_PROVIDER* default_provider(Provider& provider);

// One algorithm of the default provider. Its table is a constant of libcrypto, so one static
// instance serves every library context.
class StockAlgorithm {
 public:
  // `name` is its first one. Where several share it, `format` is the end of the wanted one's
  // properties.
  constexpr StockAlgorithm(int kind, const char* name, const char* format = "")
      : kind_(kind), name_(name), format_(format) {}

  // Finds the algorithm, and returns the default provider's own provctx. Null, with an error
  // raised, if there is none. The other functions work once this has.
  void* find(Provider& provider) const;

  [[nodiscard]] int kind() const { return kind_; }
  [[nodiscard]] bool has(int function_id) const { return address_of(function_id) != nullptr; }

  // Gives zero or null if this version of OpenSSL lacks the function.
  template <typename Result, typename... Arguments>
  Result call(StockFunction<Result(Arguments...)> function,
              std::type_identity_t<Arguments>... arguments) const {
    auto* address = reinterpret_cast<Result (*)(Arguments...)>(address_of(function.id));
    return address ? address(arguments...) : Result();
  }

 private:
  using Address = void (*)();

  [[nodiscard]] Address address_of(int function_id) const;
  [[nodiscard]] bool is(const OSSL_ALGORITHM& row) const;

  int kind_;
  const char* name_;
  const char* format_;
  mutable std::atomic<const OSSL_DISPATCH*> functions_{nullptr};
};

// Owns a key or a context of the default provider, or nothing.
class StockObject {
 public:
  StockObject() = default;
  // `data` came from the function `made_by`, or is a copy of something that did. Takes null.
  StockObject(const StockAlgorithm& algorithm, int made_by, void* data)
      : algorithm_(&algorithm), data_(data), made_by_(made_by) {}
  // For an operation's context. The copy is empty if it failed.
  StockObject(const StockObject& other);
  StockObject(StockObject&& other) noexcept { swap(other); }
  StockObject& operator=(StockObject other) noexcept {
    swap(other);
    return *this;
  }
  ~StockObject();

  // Calls a function that takes the provctx and makes an object. Empty if that fails.
  template <typename Signature>
  static StockObject make(Provider& provider, const StockAlgorithm& algorithm,
                          StockFunction<Signature> maker, auto... arguments) {
    void* provctx = algorithm.find(provider);
    return {algorithm, maker.id, provctx ? algorithm.call(maker, provctx, arguments...) : nullptr};
  }

  explicit operator bool() const { return data_ != nullptr; }
  [[nodiscard]] void* get() const { return data_; }
  [[nodiscard]] const StockAlgorithm& algorithm() const { return *algorithm_; }

  // Calls a function whose first argument is the object.
  template <typename Signature>
  auto call(StockFunction<Signature> function, auto... arguments) const {
    return algorithm_->call(function, data_, arguments...);
  }

 private:
  void swap(StockObject& other) noexcept {
    std::swap(algorithm_, other.algorithm_);
    std::swap(data_, other.data_);
    std::swap(made_by_, other.made_by_);
  }

  const StockAlgorithm* algorithm_ = nullptr;
  void* data_ = nullptr;
  int made_by_ = 0;
};

template <int kId, auto kMember, typename Result, typename... Arguments>
static Result method_or_stock(void* context, Arguments... arguments) {
  const auto* self = object_for(kMember, context);
  if (!self || !self->stock) return method<kMember, Result>(context, arguments...);
  return self->stock.call(StockFunction<Result(void*, Arguments...)>{kId}, arguments...);
}

// A row of an OSSL_DISPATCH table, for a context with a member `StockObject stock`. Once that holds
// something, the call goes there and not to the context's member function.
#define LIMBSLICE_METHOD_OR_STOCK(Context, ID, type, member) \
  LIMBSLICE_DISPATCH(ID, type, method_or_stock<OSSL_FUNC_##ID, &Context::member>)

}  // namespace limbslice
