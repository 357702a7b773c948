// What the two KDFs share. A context keeps the parameters that libssl sets, in place. At the first
// call that is in any way unusual, it hands them to a context of the default provider. That one
// then gets every call until a reset, so all failures, and what they leave behind, are its own.
#pragma once

#include <openssl/core_names.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <string_view>

#include "provider/base/wiping.h"
#include "provider/forward/stock.h"
#include "provider/glue/params.h"
#include "provider/kdf/hash_choice.h"

namespace limbslice {

// The value of an octet-string parameter. Each setter gives false for one that it cannot hold.
class ShortOctets {
 public:
  static constexpr size_t kCapacity = 127;

  bool append(const OSSL_PARAM& param) {
    if (param.data_type != OSSL_PARAM_OCTET_STRING || param.data_size > kCapacity - size_) {
      return false;
    }
    if (!param.data) return param.data_size == 0;
    std::memcpy(bytes_.data() + size_, param.data, param.data_size);
    size_ += param.data_size;
    return true;
  }

  // The default provider tells an empty value from an absent one, in ways that vary by version.
  bool assign(const OSSL_PARAM& param) {
    if (!empty()) wipe(*this);
    return append(param) && !empty();
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] ByteView view() const { return {bytes_.data(), size_}; }

 private:
  std::array<uint8_t, kCapacity> bytes_{};
  uint8_t size_ = 0;
};

// A list of parameters for the default provider.
class HandOver {
 public:
  void add(const OSSL_PARAM& param) { params_[count_++] = param; }

  void add(const char* name, const ShortOctets& value) {
    if (value.empty()) return;
    add(OSSL_PARAM_construct_octet_string(name, const_cast<uint8_t*>(value.view().data()),
                                          value.view().size()));
  }

  // The query gives the hash that it would have fetched when the parameter was set.
  void add(std::optional<Sha2> hash) {
    if (!hash) return;
    add(text_param(OSSL_KDF_PARAM_DIGEST, name_of(*hash)));
    add(text_param(OSSL_KDF_PARAM_PROPERTIES, "provider=default,-fips"));
  }

  [[nodiscard]] const OSSL_PARAM* get() const { return count_ != 0 ? params_.data() : nullptr; }

 private:
  std::array<OSSL_PARAM, 9> params_{};
  size_t count_ = 0;
};

// One KDF's parameters, and its formula.
template <typename Inputs>
concept KdfInputs = requires(Inputs& inputs, const Inputs& fixed, const OSSL_PARAM* params,
                             HandOver& list, Provider& provider, std::span<uint8_t> out) {
  { Inputs::stock } -> std::same_as<const StockAlgorithm&>;
  { inputs.hash } -> std::same_as<std::optional<Sha2>&>;
  // Takes a list with at least one entry. False if the list is unusual, and then spoils `inputs`.
  { inputs.read(params) } -> std::same_as<bool>;
  fixed.hand_over(list);
  // The answer to the parameter `size`; zero if there is none.
  { fixed.output_size() } -> std::same_as<size_t>;
  // `out` is not empty. False, with nothing written, if the request is unusual.
  { fixed.derive(provider, Sha2::sha256, out) } -> std::same_as<bool>;
};

template <KdfInputs Inputs>
struct KdfContext {
  Provider& provider;
  Inputs inputs{};
  StockContext stock{};
  bool is_new = true;

  int set_params(const OSSL_PARAM params[]) {
    return call_wiping([&] {
      if (serve(params, [] { return true; })) return 1;
      return forward(LIMBSLICE_STOCK(KDF_SET_CTX_PARAMS, kdf_set_ctx_params), params);
    });
  }

  int derive(uint8_t* out, size_t size, const OSSL_PARAM params[]) {
    const auto compute = [&] {
      return out && size != 0 && inputs.hash && inputs.derive(provider, *inputs.hash, {out, size});
    };
    return call_wiping([&] {
      if (serve(params, compute)) return 1;
      return forward(LIMBSLICE_STOCK(KDF_DERIVE, kdf_derive), out, size, params);
    });
  }

  int get_params(OSSL_PARAM params[]) {
    const bool asks_size_alone = params && params[0].key && !params[1].key &&
                                 std::string_view(params[0].key) == OSSL_KDF_PARAM_SIZE;
    if (!stock && asks_size_alone && inputs.output_size() != 0) {
      return OSSL_PARAM_set_size_t(params, inputs.output_size());
    }
    return call_wiping(
        [&] { return forward(LIMBSLICE_STOCK(KDF_GET_CTX_PARAMS, kdf_get_ctx_params), params); });
  }

  static void reset(void* context) {
    KdfContext& self = *static_cast<KdfContext*>(context);
    self.inputs = {};
    self.stock = {};
  }

  // The default provider cannot duplicate these contexts in OpenSSL 3.0, nor all of them later.
  static void* duplicate(void* context) {
    const KdfContext& self = *static_cast<KdfContext*>(context);
    if (!Inputs::stock.find(self.provider) || !Inputs::stock.has(OSSL_FUNC_KDF_DUPCTX))
      return nullptr;
    return duplicate_context<KdfContext, &KdfContext::stock>(context);
  }

 private:
  // Changes nothing unless the whole call is ours to serve.
  bool serve(const OSSL_PARAM params[], const auto& use) {
    if (stock) return false;
    // libssl makes one call on each context, and that needs no copy to fall back on.
    const auto before = std::exchange(is_new, false) ? std::nullopt : std::optional(inputs);
    const bool is_served = (!params || (params->key && inputs.read(params))) &&
                           (!inputs.hash || host_uses_stock_hash(provider, *inputs.hash)) && use();
    if (!is_served) inputs = before.value_or(Inputs{});
    return is_served;
  }

  // OpenSSL 3.0 may return -2.
  int forward(auto function, auto... arguments) {
    return stock || hand_over() ? stock.call(function, arguments...) : 0;
  }

  bool hand_over() {
    StockContext made(provider, Inputs::stock);
    HandOver list;
    inputs.hand_over(list);
    const auto set = LIMBSLICE_STOCK(KDF_SET_CTX_PARAMS, kdf_set_ctx_params);
    if (!made || (list.get() && made.call(set, list.get()) <= 0)) return false;
    stock = std::move(made);
    inputs = {};
    return true;
  }
};

template <KdfInputs Inputs, typename Context = KdfContext<Inputs>>
const OSSL_DISPATCH kKdfFunctions[] = {
    LIMBSLICE_DISPATCH(KDF_NEWCTX, kdf_newctx, new_context<Context>),
    LIMBSLICE_DISPATCH(KDF_DUPCTX, kdf_dupctx, wiping<Context::duplicate>),
    LIMBSLICE_DISPATCH(KDF_FREECTX, kdf_freectx, free_context<Context>),
    LIMBSLICE_DISPATCH(KDF_RESET, kdf_reset, Context::reset),
    LIMBSLICE_DISPATCH(KDF_DERIVE, kdf_derive, method<&Context::derive>),
    LIMBSLICE_DISPATCH(KDF_SET_CTX_PARAMS, kdf_set_ctx_params, method<&Context::set_params>),
    LIMBSLICE_DISPATCH(KDF_GET_CTX_PARAMS, kdf_get_ctx_params, method<&Context::get_params>),
    LIMBSLICE_DISPATCH(KDF_SETTABLE_CTX_PARAMS, kdf_settable_ctx_params,
                       stock_params<Inputs::stock, OSSL_FUNC_KDF_SETTABLE_CTX_PARAMS>),
    LIMBSLICE_DISPATCH(KDF_GETTABLE_CTX_PARAMS, kdf_gettable_ctx_params,
                       stock_params<Inputs::stock, OSSL_FUNC_KDF_GETTABLE_CTX_PARAMS>),
    LIMBSLICE_DISPATCH_END};

// Copies what fits of `block` to the start of `out`, and returns the rest of `out`.
inline std::span<uint8_t> fill_from(ByteView block, std::span<uint8_t> out) {
  const size_t size = std::min(block.size(), out.size());
  std::memcpy(out.data(), block.data(), size);
  return out.subspan(size);
}

}  // namespace limbslice
