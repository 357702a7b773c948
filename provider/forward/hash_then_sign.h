// The context of every signature that is made over a digest. It hashes the message, and a scheme
// does the rest. For a key that the scheme does not serve, stock's context gets every call.
#pragma once

#include <concepts>
#include <span>

#include "provider/forward/changed_keys.h"
#include "provider/forward/key.h"
#include "provider/glue/digest.h"
#include "provider/glue/hasher.h"
#include "provider/glue/octets.h"
#include "provider/glue/params.h"

namespace limbslice {

// The init function that started a context.
enum class SignatureCall : uint8_t {
  none = 0,
  sign = OSSL_FUNC_SIGNATURE_SIGN_INIT,
  verify = OSSL_FUNC_SIGNATURE_VERIFY_INIT,
  verify_recover = OSSL_FUNC_SIGNATURE_VERIFY_RECOVER_INIT,
  digest_sign = OSSL_FUNC_SIGNATURE_DIGEST_SIGN_INIT,
  digest_verify = OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_INIT,
  sign_message = OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT,
  verify_message = OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_INIT,
};

constexpr bool names_digest(SignatureCall call) {
  return call == SignatureCall::digest_sign || call == SignatureCall::digest_verify;
}

constexpr bool takes_message(SignatureCall call) {
  return names_digest(call) || call == SignatureCall::sign_message ||
         call == SignatureCall::verify_message;
}

// Takes a null `key`, and then fails.
inline int init_stock_signature(const StockContext& stock, SignatureCall call, const char* digest,
                                const StockKey* key, const OSSL_PARAM params[]) {
  const int id = static_cast<int>(call);
  if (!stock || !key) return 0;
  return names_digest(call)
             ? stock.call(StockFunction<OSSL_FUNC_signature_digest_sign_init_fn>{id}, digest,
                          key->get(), params)
             : stock.call(StockFunction<OSSL_FUNC_signature_sign_init_fn>{id}, key->get(), params);
}

// The calls that a program makes after an init. A size query is a final call with no buffer.
enum class MessageCall : uint8_t { one_shot, update, size_query, final };

enum class ServedBy : uint8_t { nobody, us, stock };

// Its functions raise an error when they fail. The last two may pause, and the context may be gone
// once they return.
template <typename Scheme>
concept SignatureScheme = requires(Scheme& scheme, const char* name, OSSL_PARAM* params,
                                   Hasher& hasher, std::span<const uint8_t> bytes, size_t* size) {
  { scheme.key->stock_key() } -> std::same_as<StockKey*>;
  { scheme.key->is_current() } -> std::same_as<bool>;
  { scheme.key->advice() } -> std::same_as<const char*>;
  // Whether stock has EVP_PKEY_verify_recover for it. `init` must leave that call to stock.
  { Scheme::kRecovers } -> std::same_as<const bool&>;
  // The query is the one that fetched the algorithm.
  { scheme.set_query(name) } -> std::same_as<bool>;
  // `key` has been set. Where it serves a call with a message, `digest` is not null afterwards.
  { scheme.init(SignatureCall::sign, name, params) } -> std::same_as<ServedBy>;
  { scheme.new_stock_context() } -> std::same_as<StockContext>;
  { scheme.digest() } -> std::same_as<const SharedDigest&>;
  { scheme.set_params(params) } -> std::same_as<bool>;
  { scheme.get_params(params) } -> std::same_as<bool>;
  // Comes first in each call. It may refuse the call, or hash whatever must precede the message.
  { scheme.before(MessageCall::update, hasher) } -> std::same_as<bool>;
  // After EVP_DigestSignFinal or EVP_DigestVerifyFinal has the digest.
  scheme.end_message();
  { scheme.sign(nullptr, size, *size, bytes) } -> std::same_as<int>;
  { scheme.verify(bytes, bytes) } -> std::same_as<int>;
};

template <SignatureScheme Scheme>
struct HashThenSign {
  using Bytes = std::span<const uint8_t>;
  using Key = std::remove_pointer_t<decltype(Scheme::key.get())>;

  static constexpr const char* kSignatureParam = "signature";

  Provider& provider;
  Scheme scheme;
  SignatureCall call = SignatureCall::none;
  Hasher hasher{};
  Octets signature{};  // for EVP_PKEY_verify_message_final
  StockContext stock{};

  static void* make(void* provctx, const char* query, const auto&... variant) {
    Provider& provider = provider_of(provctx);
    Owned<HashThenSign> made(
        create_or_raise<HashThenSign>(provider, provider, Scheme(provider, variant...)));
    return made && made->scheme.set_query(query) ? made.release() : nullptr;
  }

  static void free(void* context) {
    if (context) forget_imports(static_cast<HashThenSign*>(context)->provider);
    free_context<HashThenSign>(context);
  }

  // Without a key, the context starts again with the one that it has.
  template <SignatureCall kCall>
  int init_with_digest(const char* digest, void* key, const OSSL_PARAM params[]) {
    if (key && !static_cast<const Key*>(key)->is_current()) return 0;
    if (key) scheme.key = share_key<Key>(key);
    if (!scheme.key) return raise_error(provider, stock_reason(PROV_R_NO_KEY_SET));
    const ServedBy server = stock ? ServedBy::stock : scheme.init(kCall, digest, params);
    if (server == ServedBy::nobody) return 0;
    call = kCall;
    if (server == ServedBy::stock) {
      if (!stock) stock = scheme.new_stock_context();
      return init_stock_signature(stock, call, digest, scheme.key->stock_key(), params);
    }
    return !takes_message(call) ||
           (take_signature(params) &&
            (hasher.start(scheme.digest().get()) || raise_error(provider, Reason::digest_failed)));
  }

  template <SignatureCall kCall>
  int init(void* key, const OSSL_PARAM params[]) {
    return init_with_digest<kCall>(nullptr, key, params);
  }

  int set_params(const OSSL_PARAM params[]) {
    if (stock)
      return stock.call(LIMBSLICE_STOCK(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params),
                        params);
    if (OSSL_PARAM_locate_const(params, kSignatureParam)) signature = {};
    const bool is_plain_signature = is_only(params, kSignatureParam) && params->data_size != 0 &&
                                    params->data_type == OSSL_PARAM_OCTET_STRING;
    const SharedDigest before = scheme.digest();
    const bool accepted =
        (is_plain_signature || scheme.set_params(params)) && take_signature(params);
    if (scheme.digest().get() != before.get()) hasher.stop();
    return accepted;
  }

  int get_params(OSSL_PARAM params[]) const {
    if (!stock) return scheme.get_params(params);
    return stock.call(LIMBSLICE_STOCK(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params), params);
  }

  // ---- The digest's own parameters ----

  int set_digest_params(const OSSL_PARAM params[]) const {
    if (!stock) return hasher && EVP_MD_CTX_set_params(hasher.get(), params);
    return stock.call(LIMBSLICE_STOCK(SIGNATURE_SET_CTX_MD_PARAMS, signature_set_ctx_md_params),
                      params);
  }

  int get_digest_params(OSSL_PARAM params[]) const {
    if (!stock) return hasher && EVP_MD_CTX_get_params(hasher.get(), params);
    return stock.call(LIMBSLICE_STOCK(SIGNATURE_GET_CTX_MD_PARAMS, signature_get_ctx_md_params),
                      params);
  }

  [[nodiscard]] const OSSL_PARAM* settable_digest_params() const {
    if (!stock) return EVP_MD_settable_ctx_params(scheme.digest().get());
    return stock.call(
        LIMBSLICE_STOCK(SIGNATURE_SETTABLE_CTX_MD_PARAMS, signature_settable_ctx_md_params));
  }

  [[nodiscard]] const OSSL_PARAM* gettable_digest_params() const {
    if (!stock) return EVP_MD_gettable_ctx_params(scheme.digest().get());
    return stock.call(
        LIMBSLICE_STOCK(SIGNATURE_GETTABLE_CTX_MD_PARAMS, signature_gettable_ctx_md_params));
  }

  // ---- In one call, over a digest or a message ----

  int sign(uint8_t* out, size_t* out_size, size_t capacity, const uint8_t* input, size_t size) {
    const char* advice = scheme.key->advice();  // the context may be gone afterwards
    if (stock) {
      const auto function = LIMBSLICE_STOCK(SIGNATURE_SIGN, signature_sign);
      return with_advice(advice, stock.call(function, out, out_size, capacity, input, size));
    }
    if (!scheme.before(MessageCall::one_shot, hasher)) return 0;
    if (call != SignatureCall::sign_message) {
      return with_advice(advice, scheme.sign(out, out_size, capacity, {input, size}));
    }
    return with_advice(advice,
                       (!out || add({input, size})) && finish_signing(out, out_size, capacity));
  }

  int verify(const uint8_t* claimed, size_t claimed_size, const uint8_t* input, size_t size) {
    if (stock)
      return stock.call(LIMBSLICE_STOCK(SIGNATURE_VERIFY, signature_verify), claimed, claimed_size,
                        input, size);
    if (!scheme.before(MessageCall::one_shot, hasher)) return 0;
    if (call != SignatureCall::verify_message)
      return scheme.verify({claimed, claimed_size}, {input, size});
    return claimed_size != 0 && add({input, size}) ? finish_verifying({claimed, claimed_size}) : 0;
  }

  int recover(uint8_t* out, size_t* out_size, size_t capacity, const uint8_t* claimed,
              size_t size) const {
    const auto function = LIMBSLICE_STOCK(SIGNATURE_VERIFY_RECOVER, signature_verify_recover);
    return stock ? stock.call(function, out, out_size, capacity, claimed, size) : 0;
  }

  // ---- Over a message in parts. `kId` is the callback's own ----

  template <int kId>
  int update(const uint8_t* data, size_t size) {
    if (!stock) return add({data, size});
    return stock.call(StockFunction<OSSL_FUNC_signature_digest_sign_update_fn>{kId}, data, size);
  }

  template <int kId>
  int finish_sign(uint8_t* out, size_t* out_size, size_t capacity) {
    const StockFunction<OSSL_FUNC_signature_digest_sign_final_fn> function{kId};
    const char* advice = scheme.key ? scheme.key->advice() : nullptr;
    return with_advice(advice, stock ? stock.call(function, out, out_size, capacity)
                                     : finish_signing(out, out_size, capacity));
  }

  int finish_digest_verify(const uint8_t* claimed, size_t size) {
    if (!stock) return finish_verifying({claimed, size});
    return stock.call(LIMBSLICE_STOCK(SIGNATURE_DIGEST_VERIFY_FINAL, signature_digest_verify_final),
                      claimed, size);
  }

  int finish_verify_message() {
    if (!stock) return finish_verifying(signature.view());
    return stock.call(
        LIMBSLICE_STOCK(SIGNATURE_VERIFY_MESSAGE_FINAL, signature_verify_message_final));
  }

 private:
  struct Digest {
    uint8_t bytes[EVP_MAX_MD_SIZE];
    unsigned size = 0;

    [[nodiscard]] Bytes view() const { return {bytes, size}; }
  };

  bool add(Bytes part) {
    return hasher && scheme.before(MessageCall::update, hasher) &&
           EVP_DigestUpdate(hasher.get(), part.data(), part.size());
  }

  bool take_signature(const OSSL_PARAM params[]) {
    const OSSL_PARAM* given = OSSL_PARAM_locate_const(params, kSignatureParam);
    return !given || call != SignatureCall::verify_message || signature.assign(*given) ||
           refuse(provider, *given);
  }

  bool finish(Digest& digest) {
    return hasher && scheme.before(MessageCall::final, hasher) &&
           EVP_DigestFinal_ex(hasher.get(), digest.bytes, &digest.size);
  }

  int finish_signing(uint8_t* out, size_t* out_size, size_t capacity) {
    Digest digest;
    const bool is_ready =
        out ? finish(digest) : hasher && scheme.before(MessageCall::size_query, hasher);
    if (names_digest(call)) scheme.end_message();
    return is_ready && scheme.sign(out, out_size, capacity, digest.view());
  }

  int finish_verifying(Bytes claimed) {
    Digest digest;
    const bool is_ready = finish(digest);
    if (names_digest(call)) scheme.end_message();
    return is_ready ? scheme.verify(claimed, digest.view()) : 0;
  }
};

// The dispatch tables. `Entry` has the callbacks that need no context: `new_context`,
// `gettable_params`, `settable_params` and, for the second table, `key_types`.

#define LIMBSLICE_SIGNATURE_CALLBACKS(Context, Entry)                                    \
  LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_RECOVER_INIT, signature_verify_recover_init,       \
                     method<&Context::template init<SignatureCall::verify_recover>>),    \
      LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_RECOVER, signature_verify_recover,             \
                         method<&Context::recover>),                                     \
      LIMBSLICE_DISPATCH(SIGNATURE_NEWCTX, signature_newctx, Entry::new_context),        \
      LIMBSLICE_DISPATCH(SIGNATURE_FREECTX, signature_freectx, Context::free),           \
      LIMBSLICE_DISPATCH(SIGNATURE_DUPCTX, signature_dupctx,                             \
                         duplicate_context<Context, &Context::stock, &Context::hasher>), \
      LIMBSLICE_DISPATCH(SIGNATURE_SIGN_INIT, signature_sign_init,                       \
                         method<&Context::template init<SignatureCall::sign>>),          \
      LIMBSLICE_DISPATCH(SIGNATURE_SIGN, signature_sign, method<&Context::sign>),        \
      LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_INIT, signature_verify_init,                   \
                         method<&Context::template init<SignatureCall::verify>>),        \
      LIMBSLICE_DISPATCH(SIGNATURE_VERIFY, signature_verify, method<&Context::verify>),  \
      LIMBSLICE_DISPATCH(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params,             \
                         method<&Context::get_params>),                                  \
      LIMBSLICE_DISPATCH(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params,             \
                         method<&Context::set_params>),                                  \
      LIMBSLICE_DISPATCH(SIGNATURE_GETTABLE_CTX_PARAMS, signature_gettable_ctx_params,   \
                         Entry::gettable_params),                                        \
      LIMBSLICE_DISPATCH(SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params,   \
                         Entry::settable_params)

// For an algorithm whose caller names the digest, as EVP_DigestSignInit does.
template <typename Context, typename Entry>
const OSSL_DISPATCH kDigestSignRows[] = {
    LIMBSLICE_SIGNATURE_CALLBACKS(Context, Entry),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_INIT, signature_digest_sign_init,
                       method<&Context::template init_with_digest<SignatureCall::digest_sign>>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_UPDATE, signature_digest_sign_update,
                       method<&Context::template update<OSSL_FUNC_SIGNATURE_DIGEST_SIGN_UPDATE>>),
    LIMBSLICE_DISPATCH(
        SIGNATURE_DIGEST_SIGN_FINAL, signature_digest_sign_final,
        method<&Context::template finish_sign<OSSL_FUNC_SIGNATURE_DIGEST_SIGN_FINAL>>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY_INIT, signature_digest_verify_init,
                       method<&Context::template init_with_digest<SignatureCall::digest_verify>>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY_UPDATE, signature_digest_verify_update,
                       method<&Context::template update<OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_UPDATE>>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY_FINAL, signature_digest_verify_final,
                       method<&Context::finish_digest_verify>),
    LIMBSLICE_DISPATCH(SIGNATURE_GET_CTX_MD_PARAMS, signature_get_ctx_md_params,
                       method<&Context::get_digest_params>),
    LIMBSLICE_DISPATCH(SIGNATURE_SET_CTX_MD_PARAMS, signature_set_ctx_md_params,
                       method<&Context::set_digest_params>),
    LIMBSLICE_DISPATCH(SIGNATURE_GETTABLE_CTX_MD_PARAMS, signature_gettable_ctx_md_params,
                       method<&Context::gettable_digest_params>),
    LIMBSLICE_DISPATCH(SIGNATURE_SETTABLE_CTX_MD_PARAMS, signature_settable_ctx_md_params,
                       method<&Context::settable_digest_params>),
    LIMBSLICE_DISPATCH_END};

// For one that comes with its digest, as ECDSA-SHA256 does from OpenSSL 3.4 on.
template <typename Context, typename Entry>
const OSSL_DISPATCH kSignMessageRows[] = {
    LIMBSLICE_SIGNATURE_CALLBACKS(Context, Entry),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN_MESSAGE_INIT, signature_sign_message_init,
                       method<&Context::template init<SignatureCall::sign_message>>),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN_MESSAGE_UPDATE, signature_sign_message_update,
                       method<&Context::template update<OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_UPDATE>>),
    LIMBSLICE_DISPATCH(
        SIGNATURE_SIGN_MESSAGE_FINAL, signature_sign_message_final,
        method<&Context::template finish_sign<OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_FINAL>>),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_MESSAGE_INIT, signature_verify_message_init,
                       method<&Context::template init<SignatureCall::verify_message>>),
    LIMBSLICE_DISPATCH(
        SIGNATURE_VERIFY_MESSAGE_UPDATE, signature_verify_message_update,
        method<&Context::template update<OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_UPDATE>>),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_MESSAGE_FINAL, signature_verify_message_final,
                       method<&Context::finish_verify_message>),
    LIMBSLICE_DISPATCH(SIGNATURE_QUERY_KEY_TYPES, signature_query_key_types, Entry::key_types),
    LIMBSLICE_DISPATCH_END};

// The first two rows are for a scheme that recovers.
template <SignatureScheme Scheme, typename Entry>
inline constexpr const OSSL_DISPATCH* kDigestSignFunctions =
    std::begin(kDigestSignRows<HashThenSign<Scheme>, Entry>) + (Scheme::kRecovers ? 0 : 2);
template <SignatureScheme Scheme, typename Entry>
inline constexpr const OSSL_DISPATCH* kSignMessageFunctions =
    std::begin(kSignMessageRows<HashThenSign<Scheme>, Entry>) + (Scheme::kRecovers ? 0 : 2);

}  // namespace limbslice
