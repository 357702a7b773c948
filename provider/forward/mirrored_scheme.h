// The options of a signature scheme that stock has too.
//
// Which digests and changes are allowed differs between OpenSSL's versions and distributions. So we
// settle only the usual calls, such as one that names a SHA-2 digest. Any other goes to a new
// context of stock's that mirrors our options. We then read its options back.
#pragma once

#include <openssl/core_names.h>
#include <openssl/obj_mac.h>

#include <array>

#include "provider/forward/hash_then_sign.h"

namespace limbslice {

// A digest as the program asked for it.
struct NamedDigest {
  using Name = std::array<char, 50>;  // stock's limit

  SharedDigest method;
  Name name{};
  Text properties;

  // Gives no method, and raises no error, if there is none.
  static NamedDigest fetch(const Host& host, std::string_view name, const Text& properties) {
    NamedDigest digest = {.method = {}, .properties = properties};
    if (name.size() >= digest.name.size()) return digest;
    std::ranges::copy(name, digest.name.begin());
    digest.method = SharedDigest(without_errors(
        [&] { return EVP_MD_fetch(host.library, digest.name.data(), properties.get()); }));
    return digest;
  }

  [[nodiscard]] int nid() const { return method ? EVP_MD_get_type(method.get()) : NID_undef; }

  [[nodiscard]] bool is_sha2() const {
    const int type = nid();
    return type == NID_sha224 || type == NID_sha256 || type == NID_sha384 || type == NID_sha512;
  }

  // Returns the end of what it wrote: up to two parameters.
  OSSL_PARAM* write(OSSL_PARAM* out, const char* name_key, const char* properties_key) const {
    if (method) *out++ = text_param(name_key, name.data());
    if (method && properties.get()) *out++ = text_param(properties_key, properties.get());
    return out;
  }
};

// An algorithm such as ECDSA itself, or a pairing of it with one digest.
struct SignatureVariant {
  const char* digest;  // null for the algorithm itself
  StockAlgorithm stock;
  const StockAlgorithm& unpaired;
  // Stock's constant lists once the digest is fixed: the second for EVP_PKEY_verify_message_init.
  mutable std::array<std::atomic<const OSSL_PARAM*>, 2> settable{};
};

// Most of a SignatureScheme. `Scheme` derives from it, and has these as well:
//
//   bool restart(SignatureCall)                     Begins an init. False leaves it to stock.
//   bool take_digest(const char*, const Text&)      Through `take_sha2`, for the usual case.
//   bool take_option(const OSSL_PARAM&)             Likewise for any other lone parameter.
//   bool replay_options(const StockContext&) const  Gives stock all options but the digest,
//   bool read_options(const StockContext&, params)  and reads them back after `params`.
//   Text default_properties() const                 For a digest that a parameter names.
//
// The two that take something change nothing, and raise no error, when they give false.
template <typename Scheme, typename Key>
class MirroredScheme {
 public:
  MirroredScheme(Provider& provider, const SignatureVariant& variant)
      : provider_(provider), variant_(variant) {}

  bool set_query(const char* query) {
    return !query || query_.assign(query_for_inner_digest(provider_, SN_sha256, query)) ||
           raise_error(provider_, Reason::out_of_memory);
  }

  ServedBy init(SignatureCall call, const char* digest, const OSSL_PARAM params[]) {
    kept_mirror_ = {};
    if (!self().restart(call)) return ServedBy::stock;
    if (variant_.digest) digest = variant_.digest;
    const bool is_usual =
        is_empty(params) &&
        (!digest || (digest_is_fixed_ ? equals_ignoring_case(digest, digest_.name.data())
                                      : self().take_digest(digest, query_)));
    if (!is_usual) {
      const StockContext stock = call_ == SignatureCall::none ? new_stock_context() : mirror();
      if (!stock) return ServedBy::nobody;
      const bool accepted = init_stock_signature(stock, call, digest, key->stock_key(), params) > 0;
      if (!read_back(stock, digest, params) || !accepted) return ServedBy::nobody;
    }
    call_ = call;
    digest_is_fixed_ |= variant_.digest || names_digest(call);
    const bool can_hash = digest_.method && has_fixed_size(digest_.method);
    return !takes_message(call) || can_hash ? ServedBy::us : ServedBy::stock;
  }

  [[nodiscard]] StockContext new_stock_context() const {
    return {provider_, variant_.stock, query_.get()};
  }
  [[nodiscard]] const SharedDigest& digest() const { return digest_.method; }

  bool set_params(const OSSL_PARAM params[]) {
    if (!params) return true;
    kept_mirror_ = {};
    // Even an empty list can fail: some versions then check the options that they have.
    const bool is_lone = !is_empty(params) && is_empty(params + 1);
    if (!variant_.digest && is_lone && take_usual(*params)) return true;
    const StockContext stock = mirror();
    if (!stock) return false;
    const bool accepted = set_in(stock, params);
    return read_back(stock, nullptr, params) && accepted;  // a failure may have changed some
  }

  bool get_params(OSSL_PARAM params[]) const {
    const StockContext stock = mirror();
    return stock && get_from(stock, params);
  }

  // libcrypto asks before each EVP_PKEY_CTX_ctrl.
  [[nodiscard]] const OSSL_PARAM* settable_params() const {
    const int id = OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS;
    if (!digest_is_fixed_)
      return variant_.stock.list_params(provider_, id, static_cast<void*>(nullptr));
    auto& list = variant_.settable[call_ == SignatureCall::verify_message];
    if (list.load(std::memory_order_relaxed)) return list;
    const StockContext stock = mirror();
    return stock ? list = variant_.stock.list_params(provider_, id, stock.get()) : nullptr;
  }

  // The unpaired algorithm then takes another digest.
  void end_message() { digest_is_fixed_ = false; }

  Shared<Key> key;

 protected:
  using Bytes = std::span<const uint8_t>;

  static bool set_in(const StockContext& stock, const OSSL_PARAM params[]) {
    return stock.call(LIMBSLICE_STOCK(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params), params) >
           0;
  }

  static bool get_from(const StockContext& stock, OSSL_PARAM params[]) {
    return stock.call(LIMBSLICE_STOCK(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params), params) >
           0;
  }

  // False changes nothing and raises no error.
  bool take_sha2(NamedDigest& slot, const char* name, const Text& properties) const {
    NamedDigest digest = NamedDigest::fetch(provider_, name, properties);
    return digest.is_sha2() && (slot = std::move(digest), true);
  }

  // Brings `slot` up to date with stock's digest of the name `name`. Stock does not tell a digest's
  // properties, so they come from the parameter `properties`, which may be null.
  bool refetch(NamedDigest& slot, const char* name, const OSSL_PARAM* properties,
               Text otherwise) const {
    if (properties && !without_errors([&] { return otherwise.assign(*properties); })) return false;
    NamedDigest digest = NamedDigest::fetch(provider_, name, otherwise);
    // If that fails, so did stock, which has said why.
    return digest.method && (slot = std::move(digest), true);
  }

  // These two are for a request that the kernels do not take, a faulty one included.

  int sign_in_stock(uint8_t* out, size_t* out_size, size_t capacity, Bytes digest) {
    const auto sign = LIMBSLICE_STOCK(SIGNATURE_SIGN, signature_sign);
    return keep_mirror()
               ? kept_mirror_.call(sign, out, out_size, capacity, digest.data(), digest.size())
               : 0;
  }

  int verify_in_stock(Bytes signature, Bytes digest) {
    // At the end of a message, the verdict on an empty signature depends on the version alone.
    if (signature.empty() && call_ == SignatureCall::digest_verify) {
      const StockContext stock = make_mirror(variant_.stock, call_);
      const auto finish =
          LIMBSLICE_STOCK(SIGNATURE_DIGEST_VERIFY_FINAL, signature_digest_verify_final);
      return stock ? stock.call(finish, signature.data(), signature.size()) : -1;
    }
    const auto verify = LIMBSLICE_STOCK(SIGNATURE_VERIFY, signature_verify);
    return keep_mirror() ? kept_mirror_.call(verify, signature.data(), signature.size(),
                                             digest.data(), digest.size())
                         : -1;
  }

  [[nodiscard]] StockContext mirror() const {
    return digest_is_fixed_ ? make_mirror(variant_.stock, call_) : mirror_for_digest();
  }

  Provider& provider_;
  Text query_;
  NamedDigest digest_;

 private:
  Scheme& self() { return static_cast<Scheme&>(*this); }
  [[nodiscard]] const Scheme& self() const { return static_cast<const Scheme&>(*this); }

  bool take_usual(const OSSL_PARAM& param) {
    if (std::string_view(param.key) != OSSL_SIGNATURE_PARAM_DIGEST)
      return self().take_option(param);
    Text name;
    return !digest_is_fixed_ && without_errors([&] { return name.assign(param); }) &&
           self().take_digest(name.get(), self().default_properties());
  }

  // `digest` and `params` are what `stock` was last given.
  bool read_back(const StockContext& stock, const char* digest, const OSSL_PARAM params[]) {
    NamedDigest::Name name{};
    OSSL_PARAM asked[] = {
        OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, name.data(), name.size()),
        OSSL_PARAM_END};
    if (!get_from(stock, asked) || !self().read_options(stock, params)) return false;
    const bool was_named = digest || OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_DIGEST);
    if (digest_is_fixed_ || name[0] == '\0' || (!was_named && digest_.method)) return true;
    if (digest) return refetch(digest_, name.data(), nullptr, query_);
    const OSSL_PARAM* properties =
        was_named ? OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_PROPERTIES) : nullptr;
    return refetch(digest_, name.data(), properties, self().default_properties());
  }

  [[nodiscard]] StockContext make_mirror(const StockAlgorithm& algorithm,
                                         SignatureCall call) const {
    std::array<OSSL_PARAM, 3> params{};
    digest_.write(params.data(), OSSL_SIGNATURE_PARAM_DIGEST, OSSL_SIGNATURE_PARAM_PROPERTIES);
    StockContext stock(provider_, algorithm, query_.get());
    const bool is_ready =
        init_stock_signature(stock, call, nullptr, key->stock_key(), params.data()) > 0 &&
        self().replay_options(stock);
    return is_ready ? std::move(stock) : StockContext();
  }

  // One that takes a digest rather than a message.
  [[nodiscard]] StockContext mirror_for_digest() const {
    using enum SignatureCall;
    const bool signs = call_ == sign || call_ == digest_sign || call_ == sign_message;
    return make_mirror(variant_.unpaired, signs ? sign : verify);
  }

  bool keep_mirror() {
    if (!kept_mirror_) kept_mirror_ = mirror_for_digest();
    return bool(kept_mirror_);
  }

  const SignatureVariant& variant_;
  SignatureCall call_ = SignatureCall::none;
  bool digest_is_fixed_ = false;
  StockContext kept_mirror_;  // until the options change; a copy may lack it
};

}  // namespace limbslice
