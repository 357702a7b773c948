// The entry points of ECDSA. We hash a message as the default provider does. A request that the
// kernels do not take, a faulty one included, then goes to a twin with its digest.
#include <array>
#include <utility>

#include "provider/base/host_version.h"
#include "provider/glue/hasher.h"
#include "provider/glue/params.h"
#include "provider/p256/common.h"
#include "provider/p256/ecdsa_options.h"
#include "provider/p256/ecdsa_steps.h"

namespace limbslice {
namespace {

constexpr const char* kSignatureParam = "signature";

using Bytes = std::span<const uint8_t>;

struct Digest {
  uint8_t bytes[EVP_MAX_MD_SIZE];
  unsigned size = 0;

  bool finish(const Hasher& hasher) {
    return hasher.get() && EVP_DigestFinal_ex(hasher.get(), bytes, &size);
  }
  [[nodiscard]] Bytes view() const { return {bytes, size}; }
};

struct Ecdsa {
  Provider& provider;
  EcdsaOptions options;
  Hasher hasher{};
  Octets signature{};   // for EVP_PKEY_verify_message_final
  StockObject stock{};  // for a key on another curve, or a digest of variable length

  // Without a key, the context starts again with the one that it has.
  template <int kId>
  int init_with_digest(const char* digest, void* key, const OSSL_PARAM params[]) {
    if (key) options.key = share_key<EcKey>(key);
    if (!options.key) return raise_error(provider, stock_reason(PROV_R_NO_KEY_SET));
    if (!stock && !options.key->is_on_other_curve() && options.key->has(kDomainPart)) {
      if (!options.init(kId, digest, params)) return 0;
      if (kId == OSSL_FUNC_SIGNATURE_SIGN_INIT || kId == OSSL_FUNC_SIGNATURE_VERIFY_INIT) return 1;
      if (options.digest() && has_fixed_size(options.digest())) {
        return take_signature(params) && (hasher.start(options.digest().get()).ok() ||
                                          raise_error(provider, Reason::digest_failed));
      }
    }
    if (!stock) stock = options.new_stock_context();
    return stock && options.init_stock(stock, kId, digest, params);
  }

  template <int kId>
  int init(void* key, const OSSL_PARAM params[]) {
    return init_with_digest<kId>(nullptr, key, params);
  }

  // ---- Parameters ----

  [[nodiscard]] bool is_in(int init_id) const { return options.init_id() == init_id; }

  bool take_signature(const OSSL_PARAM params[]) {
    const OSSL_PARAM* given = OSSL_PARAM_locate_const(params, kSignatureParam);
    return !given || !is_in(OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_INIT) || signature.assign(*given) ||
           refuse(provider, *given);
  }

  bool set_params(const OSSL_PARAM params[]) {
    if (OSSL_PARAM_locate_const(params, kSignatureParam)) signature = {};
    const bool is_plain_signature = is_only(params, kSignatureParam) && params->data_size != 0 &&
                                    params->data_type == OSSL_PARAM_OCTET_STRING;
    const SharedDigest before = options.digest();
    const bool accepted = (is_plain_signature || options.set(params)) && take_signature(params);
    if (options.digest().get() != before.get()) hasher.stop();
    return accepted;
  }

  bool get_params(OSSL_PARAM params[]) const { return options.get(params); }

  bool set_digest_params(const OSSL_PARAM params[]) const {
    return hasher.get() && EVP_MD_CTX_set_params(hasher.get(), params);
  }
  bool get_digest_params(OSSL_PARAM params[]) const {
    return hasher.get() && EVP_MD_CTX_get_params(hasher.get(), params);
  }
  [[nodiscard]] const OSSL_PARAM* settable_digest_params() const {
    return EVP_MD_settable_ctx_params(options.digest().get());
  }
  [[nodiscard]] const OSSL_PARAM* gettable_digest_params() const {
    return EVP_MD_gettable_ctx_params(options.digest().get());
  }

  // ---- Over a digest. The context may be gone once these return ----

  int sign_digest(uint8_t* out, size_t* out_size, size_t capacity, Bytes digest) const {
    if (!out) {
      *out_size = kMaxEcSignatureSize;
      return 1;
    }
    const Shared<EcPrivate>& half = options.key->private_half();
    if (half && !half->problem && options.has_random_nonce() && capacity >= kMaxEcSignatureSize &&
        options.takes_size(digest.size())) {
      return ecdsa_sign(provider, *half, digest, out, *out_size);
    }
    const StockObject twin = options.twin_for_digest();
    return twin ? twin.call(LIMBSLICE_STOCK(SIGNATURE_SIGN, signature_sign), out, out_size,
                            capacity, digest.data(), digest.size())
                : 0;
  }

  [[nodiscard]] int verify_digest(Bytes claimed, Bytes digest) const {
    const EcPublic& half = options.key->public_half();
    if (!half.problem && options.takes_size(digest.size())) {
      if (const auto verdict = ecdsa_verify(provider, half, digest, claimed)) return *verdict;
    }
    const StockObject twin = options.twin_for_digest();
    return twin ? twin.call(LIMBSLICE_STOCK(SIGNATURE_VERIFY, signature_verify), claimed.data(),
                            claimed.size(), digest.data(), digest.size())
                : -1;
  }

  // ---- Over a message ----

  bool update(const uint8_t* data, size_t size) const {
    return hasher.get() && EVP_DigestUpdate(hasher.get(), data, size);
  }

  int finish_signing(uint8_t* out, size_t* out_size, size_t capacity) const {
    Digest digest;
    return (out ? digest.finish(hasher) : hasher.ok()) &&
           sign_digest(out, out_size, capacity, digest.view());
  }

  [[nodiscard]] int finish_verifying_against(Bytes claimed) const {
    Digest digest;
    return digest.finish(hasher) ? verify_digest(claimed, digest.view()) : 0;
  }

  [[nodiscard]] int finish_verifying() const { return finish_verifying_against(signature.view()); }

  int finish_digest_sign(uint8_t* out, size_t* out_size, size_t capacity) {
    options.release_digest();
    return finish_signing(out, out_size, capacity);
  }

  // The verdict on an empty signature depends on the version, and not on the message.
  int finish_digest_verify(const uint8_t* claimed, size_t size) {
    const StockObject twin = size == 0 ? options.twin() : StockObject();
    options.release_digest();
    if (!twin) return finish_verifying_against({claimed, size});
    return twin.call(LIMBSLICE_STOCK(SIGNATURE_DIGEST_VERIFY_FINAL, signature_digest_verify_final),
                     claimed, size);
  }

  // ---- Over whichever the init asked for ----

  int sign(uint8_t* out, size_t* out_size, size_t capacity, const uint8_t* input,
           size_t input_size) const {
    if (!is_in(OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT)) {
      return sign_digest(out, out_size, capacity, {input, input_size});
    }
    return (!out || update(input, input_size)) && finish_signing(out, out_size, capacity);
  }

  int verify(const uint8_t* claimed, size_t size, const uint8_t* input, size_t input_size) const {
    if (!is_in(OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_INIT)) {
      return verify_digest({claimed, size}, {input, input_size});
    }
    return size != 0 && update(input, input_size) ? finish_verifying_against({claimed, size}) : 0;
  }
};

struct Names {
  const char *first, *all, *digest;
};

#define LIMBSLICE_PAIRED(digest, others) {"ECDSA-" digest, "ECDSA-" digest ":" others, digest}
#define LIMBSLICE_SHA2(bits, arc)                                        \
  LIMBSLICE_PAIRED("SHA2-" bits, "ECDSA-SHA" bits ":ecdsa-with-SHA" bits \
                                 ":1.2.840.10045.4."                     \
                                 "3." arc)
#define LIMBSLICE_SHA3(bits, arc)                                                    \
  LIMBSLICE_PAIRED("SHA3-" bits, "ecdsa_with_SHA3-" bits ":id-ecdsa-with-sha3-" bits \
                                 ":2.16.840.1.101.3.4.3." arc)

constexpr Names kNames[kEcdsaAlgorithmCount] = {
    {"ECDSA", "ECDSA", nullptr},
    LIMBSLICE_PAIRED("SHA1", "ECDSA-SHA-1:ecdsa-with-SHA1:1.2.840.10045.4.1"),
    LIMBSLICE_SHA2("224", "1"),
    LIMBSLICE_SHA2("256", "2"),
    LIMBSLICE_SHA2("384", "3"),
    LIMBSLICE_SHA2("512", "4"),
    LIMBSLICE_SHA3("224", "9"),
    LIMBSLICE_SHA3("256", "10"),
    LIMBSLICE_SHA3("384", "11"),
    LIMBSLICE_SHA3("512", "12"),
};

void* new_ecdsa(Provider& provider, const EcdsaVariant& variant, const char* query) {
  Owned<Ecdsa> made(create_or_raise<Ecdsa>(provider, provider, EcdsaOptions(provider, variant)));
  return made && made->options.set_query(query) ? made.release() : nullptr;
}

// The default provider's list, which may depend on the state of the context.
const OSSL_PARAM* stock_list(const Ecdsa* context, Provider& provider, const EcdsaVariant& variant,
                             int list_id) {
  void* stock_provctx = variant.stock.find(provider);
  if (!stock_provctx) return nullptr;
  const bool needs_twin = context && !context->stock && context->options.init_id() != 0 &&
                          list_id == OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS;
  const StockObject twin = needs_twin ? context->options.twin() : StockObject();
  return variant.stock.call(StockFunction<const OSSL_PARAM*(void*, void*)>{list_id},
                            context && context->stock ? context->stock.get() : twin.get(),
                            stock_provctx);
}

const char** key_types() {
  static const char* names[] = {"EC", nullptr};
  return names;
}

#define LIMBSLICE_INIT(ID, type, member)               \
  LIMBSLICE_DISPATCH(SIGNATURE_##ID, signature_##type, \
                     method<&Ecdsa::member<OSSL_FUNC_SIGNATURE_##ID>>)
#define LIMBSLICE_STEP(ID, type, member) \
  LIMBSLICE_METHOD_OR_STOCK(Ecdsa, SIGNATURE_##ID, signature_##type, member)

template <size_t kIndex>
struct Callbacks {
  static constinit inline EcdsaVariant variant = {kNames[kIndex].digest,
                                                  {OSSL_OP_SIGNATURE, kNames[kIndex].first}};

  static void* make(void* provctx, const char* query) {
    return new_ecdsa(provider_of(provctx), variant, query);
  }

  template <int kId>
  static const OSSL_PARAM* list(void* context, void* provctx) {
    return stock_list(static_cast<Ecdsa*>(context), provider_of(provctx), variant, kId);
  }
};

#define LIMBSLICE_COMMON_ROWS(kIndex)                                                         \
  LIMBSLICE_DISPATCH(SIGNATURE_NEWCTX, signature_newctx, Callbacks<kIndex>::make),            \
      LIMBSLICE_DISPATCH(SIGNATURE_FREECTX, signature_freectx, free_context<Ecdsa>),          \
      LIMBSLICE_DISPATCH(SIGNATURE_DUPCTX, signature_dupctx, duplicate_context<Ecdsa>),       \
      LIMBSLICE_INIT(SIGN_INIT, sign_init, init), LIMBSLICE_STEP(SIGN, sign, sign),           \
      LIMBSLICE_INIT(VERIFY_INIT, verify_init, init), LIMBSLICE_STEP(VERIFY, verify, verify), \
      LIMBSLICE_STEP(GET_CTX_PARAMS, get_ctx_params, get_params),                             \
      LIMBSLICE_STEP(SET_CTX_PARAMS, set_ctx_params, set_params),                             \
      LIMBSLICE_DISPATCH(                                                                     \
          SIGNATURE_GETTABLE_CTX_PARAMS, signature_gettable_ctx_params,                       \
          Callbacks<kIndex>::template list<OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS>),         \
      LIMBSLICE_DISPATCH(                                                                     \
          SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params,                       \
          Callbacks<kIndex>::template list<OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS>)

const OSSL_DISPATCH kFunctions[] = {
    LIMBSLICE_COMMON_ROWS(0),
    LIMBSLICE_INIT(DIGEST_SIGN_INIT, digest_sign_init, init_with_digest),
    LIMBSLICE_STEP(DIGEST_SIGN_UPDATE, digest_sign_update, update),
    LIMBSLICE_STEP(DIGEST_SIGN_FINAL, digest_sign_final, finish_digest_sign),
    LIMBSLICE_INIT(DIGEST_VERIFY_INIT, digest_verify_init, init_with_digest),
    LIMBSLICE_STEP(DIGEST_VERIFY_UPDATE, digest_verify_update, update),
    LIMBSLICE_STEP(DIGEST_VERIFY_FINAL, digest_verify_final, finish_digest_verify),
    LIMBSLICE_STEP(GET_CTX_MD_PARAMS, get_ctx_md_params, get_digest_params),
    LIMBSLICE_STEP(SET_CTX_MD_PARAMS, set_ctx_md_params, set_digest_params),
    LIMBSLICE_STEP(GETTABLE_CTX_MD_PARAMS, gettable_ctx_md_params, gettable_digest_params),
    LIMBSLICE_STEP(SETTABLE_CTX_MD_PARAMS, settable_ctx_md_params, settable_digest_params),
    LIMBSLICE_DISPATCH_END};

template <size_t kIndex>
const OSSL_DISPATCH kPairedFunctions[] = {
    LIMBSLICE_COMMON_ROWS(kIndex),
    LIMBSLICE_INIT(SIGN_MESSAGE_INIT, sign_message_init, init),
    LIMBSLICE_STEP(SIGN_MESSAGE_UPDATE, sign_message_update, update),
    LIMBSLICE_STEP(SIGN_MESSAGE_FINAL, sign_message_final, finish_signing),
    LIMBSLICE_INIT(VERIFY_MESSAGE_INIT, verify_message_init, init),
    LIMBSLICE_STEP(VERIFY_MESSAGE_UPDATE, verify_message_update, update),
    LIMBSLICE_STEP(VERIFY_MESSAGE_FINAL, verify_message_final, finish_verifying),
    LIMBSLICE_DISPATCH(SIGNATURE_QUERY_KEY_TYPES, signature_query_key_types, key_types),
    LIMBSLICE_DISPATCH_END};

bool host_pairs_digests(Provider& /*provider*/) { return host_is_at_least(3, 4); }

template <size_t... kIndices>
constexpr std::array<Algorithm, kEcdsaAlgorithmCount> algorithms(
    std::index_sequence<0, kIndices...>) {
  return {{{OSSL_OP_SIGNATURE, kNames[0].all, kFunctions, "limbslice ECDSA"},
           {OSSL_OP_SIGNATURE, kNames[kIndices].all, kPairedFunctions<kIndices>, "limbslice ECDSA",
            host_pairs_digests}...}};
}

}  // namespace

constinit const std::array<Algorithm, kEcdsaAlgorithmCount> kEcdsaAlgorithms =
    algorithms(std::make_index_sequence<kEcdsaAlgorithmCount>());

}  // namespace limbslice
