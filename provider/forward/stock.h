// Hands work to the default provider, "stock", through its own function tables. That costs a short
// search and a call, where a second trip through EVP would fetch, export and import.
#pragma once

#include <openssl/core_dispatch.h>

#include <atomic>
#include <concepts>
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

  // One of its lists of parameters. Those of an operation or a generator take a context, which
  // may be null. Null, with an error raised, if there is no such algorithm.
  const OSSL_PARAM* list_params(Provider& provider, int function_id,
                                std::same_as<void*> auto... context) const {
    const StockFunction<const OSSL_PARAM*(decltype(context)..., void*)> function{function_id};
    void* provctx = find(provider);
    return provctx ? call(function, context..., provctx) : nullptr;
  }

  [[nodiscard]] const char* name() const { return name_; }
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

// That as a callback, where the default provider answers whatever we do not.
template <const StockAlgorithm& kStock, int kId>
const OSSL_PARAM* stock_params(void* provctx) {
  return kStock.list_params(provider_of(provctx), kId);
}

template <const StockAlgorithm& kStock, int kId>
const OSSL_PARAM* stock_params(void* /*context*/, void* provctx) {
  return kStock.list_params(provider_of(provctx), kId, static_cast<void*>(nullptr));
}

// Owns a key, a generator or a context of the default provider, or nothing. Making one gives an
// empty one when it fails. A call that fails has raised whatever error it would there.
class StockObject {
 public:
  StockObject() = default;
  StockObject(StockObject&& other) noexcept { *this = std::move(other); }
  StockObject& operator=(StockObject&& other) noexcept {
    std::swap(algorithm_, other.algorithm_);
    std::swap(data_, other.data_);
    std::swap(free_id_, other.free_id_);
    return *this;
  }
  ~StockObject() {
    if (data_) call(StockFunction<void(void*)>{free_id_});
  }

  explicit operator bool() const { return data_ != nullptr; }
  [[nodiscard]] void* get() const { return data_; }
  [[nodiscard]] const StockAlgorithm& algorithm() const { return *algorithm_; }

  // Calls a function whose first argument is the object.
  template <typename Result, typename... Arguments>
  Result call(StockFunction<Result(Arguments...)> function, auto... arguments) const {
    return algorithm_->call(function, data_, arguments...);
  }

 protected:
  // Takes over `data`, which may be null.
  StockObject(const StockAlgorithm& algorithm, int free_id, void* data)
      : algorithm_(&algorithm), data_(data), free_id_(free_id) {}

 private:
  const StockAlgorithm* algorithm_ = nullptr;
  void* data_ = nullptr;
  int free_id_ = 0;
};

// The context of an operation, a KDF or an encoder.
class StockContext : public StockObject {
 public:
  StockContext() = default;
  // Only a signature takes a `query`.
  StockContext(Provider& provider, const StockAlgorithm& algorithm, const char* query = nullptr);
  StockContext(const StockContext& other) : StockObject() { copy_from(other); }
  StockContext(StockContext&&) = default;
  StockContext& operator=(StockContext&&) = default;

 private:
  StockContext(const StockAlgorithm& algorithm, int free_id, void* data)
      : StockObject(algorithm, free_id, data) {}
  void copy_from(const StockContext& other);
};

}  // namespace limbslice
