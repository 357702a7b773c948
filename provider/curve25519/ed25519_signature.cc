// Ed25519, Ed25519ctx and Ed25519ph (RFC 8032).
#include <openssl/core_names.h>
#include <openssl/evperr.h>

#include <algorithm>
#include <span>

#include "provider/base/host_version.h"
#include "provider/curve25519/algorithms.h"
#include "provider/curve25519/ed25519_mode.h"
#include "provider/curve25519/key.h"
#include "provider/glue/params.h"
#include "provider/glue/sha512.h"
#include "provider/requests/submit.h"

namespace limbslice {
namespace {

using enum Ed25519Variant;

constexpr size_t kPrehashSize = 64;
constexpr size_t kLongestQueuedMessage = 512;

// SEQUENCE { OBJECT IDENTIFIER 1.3.101.112 } (RFC 8410)
constexpr uint8_t kAlgorithmId[] = {0x30, 0x05, 0x06, 0x03, 0x2b, 0x65, 0x70};

// The message as the hash sees it. It owns what it takes from the context, which the host may free
// while the job is paused, and a copy of a short text.
class Message {
 public:
  Message(const Ed25519Mode& mode, std::span<const uint8_t> input) : mode_(mode), text_(input) {
    if (mode.variant == prehash && !mode.takes_digest) {
      sha512(copy_, {input});
      text_ = std::span(copy_).first(kPrehashSize);
    } else if (input.size() <= sizeof copy_) {
      text_ = {copy_, std::ranges::copy(input, copy_).out};
    }
  }
  Message(const Message&) = delete;
  Message& operator=(const Message&) = delete;

  [[nodiscard]] bool is_copied() const { return text_.data() == copy_; }

  [[nodiscard]] bool check_input(const Provider& provider) const {
    if (!mode_.refusals.none_stands(provider)) return false;
    if (!mode_.takes_digest) return true;
    if (mode_.variant != prehash) {
      return raise_error(provider, wrong_ed25519_instance(), "only Ed25519ph signs a digest");
    }
    return text_.size() == kPrehashSize ||
           raise_error(provider, stock_reason(PROV_R_INVALID_DIGEST_LENGTH));
  }

  [[nodiscard]] bool context_suits_variant() const {
    return mode_.variant == prehash || (mode_.variant == context) == (mode_.context_size != 0);
  }

  [[nodiscard]] Ed25519Message view() const {
    return {text_, mode_.variant, std::span(mode_.context).first(mode_.context_size)};
  }

 private:
  Ed25519Mode mode_;
  std::span<const uint8_t> text_;
  uint8_t copy_[kLongestQueuedMessage];
};

struct NonceAndKey : Ed25519BaseRequest {
  Ed25519SigningKey key;
};

bool make_signature(const EcxKey& key, const Message& message, uint8_t* signature) {
  Provider& provider = key.provider;
  Wiped<NonceAndKey> work;
  if (!key.get_expansion(work.key)) return false;
  ed25519_begin_signature(work, work.key, message.view());
  // The message is hashed again afterwards. If another job changed it during a pause, one nonce
  // would sign two messages and reveal the key.
  const Pause pause = message.is_copied() ? Pause::allowed : Pause::never;
  if (!check_status(provider, submit<Ed25519Sign>(provider, work, pause))) return false;
  ed25519_end_signature(signature, work, work.key, message.view());
  return true;
}

struct Signer {
  Provider& provider;
  Ed25519Variant algorithm;  // the one that was fetched
  Shared<EcxKey> key{};
  Ed25519Mode mode{};

  bool set_params(const OSSL_PARAM params[]) {
    return host_is_at_least(3, 2) && mode.set_params(provider, params);
  }

  bool set_initial_params(const OSSL_PARAM params[]) {
    return !params || !host_is_at_least(3, 2) || set_params(params);
  }

  bool start(void* new_key, bool variant_is_fixed, bool takes_digest, const OSSL_PARAM params[]) {
    if (!new_key) return raise_error(provider, stock_reason(PROV_R_NO_KEY_SET));
    key = share_key<EcxKey>(new_key);
    mode = {algorithm, variant_is_fixed, takes_digest};
    return set_initial_params(params);
  }

  // EVP_DigestSignInit and EVP_DigestVerifyInit. Without a key they start again in the same mode.
  bool init_for_digest_call(const char* digest, void* new_key, const OSSL_PARAM params[]) {
    if (digest && digest[0] != '\0') {
      return raise_error(provider, stock_reason(PROV_R_INVALID_DIGEST), "Ed25519 takes no digest");
    }
    return !new_key && key ? set_initial_params(params) : start(new_key, false, false, params);
  }

  // EVP_PKEY_sign_message_init and EVP_PKEY_verify_message_init.
  bool init_for_message(void* new_key, const OSSL_PARAM params[]) {
    return start(new_key, true, false, params);
  }

  // EVP_PKEY_sign_init and EVP_PKEY_verify_init, which announce a digest, except for Ed25519ctx.
  int init_for_prehash(void* new_key, const OSSL_PARAM params[]) {
    constexpr int kNotSupported = -2;
    if (host_is_at_least(3, 4))
      return start(new_key, algorithm != pure, algorithm != context, params);
    raise_error(provider, stock_reason(EVP_R_OPERATION_NOT_SUPPORTED_FOR_THIS_KEYTYPE, ERR_LIB_EVP),
                "this OpenSSL signs whole messages only");
    return kNotSupported;
  }

  bool sign(uint8_t* signature, size_t* size, size_t capacity, const uint8_t* input,
            size_t input_size) const {
    if (signature) {
      if (capacity < kEd25519SignatureSize) return raise_error(provider, kShortBuffer);
      if (!key || !key->has(kPrivatePart)) {
        return raise_error(provider, stock_reason(PROV_R_NOT_A_PRIVATE_KEY));
      }
      const Message message(mode, {input, input_size});
      if (!message.check_input(provider)) return false;
      if (!message.context_suits_variant()) {
        return raise_error(provider, stock_reason(PROV_R_FAILED_TO_SIGN),
                           "Ed25519ctx needs a context string, and Ed25519 takes none");
      }
      if (!call_wiping([&] { return make_signature(*key, message, signature); })) return false;
    }
    *size = kEd25519SignatureSize;
    return true;
  }

  // A wrong signature is an answer, and raises no error: callers that try several keys would
  // otherwise leave errors on the queue that the default provider does not.
  bool verify(const uint8_t* signature, size_t size, const uint8_t* input,
              size_t input_size) const {
    if (!key) return raise_error(provider, stock_reason(PROV_R_NO_KEY_SET));
    if (size != kEd25519SignatureSize) return false;
    const Message message(mode, {input, input_size});
    if (!message.check_input(provider) || !message.context_suits_variant()) return false;
    uint8_t public_key[kEcxKeySize];
    if (!key->get_public_key(public_key)) return false;
    Ed25519VerifyRequest request{};
    ed25519_begin_verification(request, signature, public_key, message.view());
    Provider& owner = provider;  // the context may be gone after a pause
    const limbslice_status status = submit<Ed25519Verify>(owner, request);
    return status == LIMBSLICE_INTERNAL_ERROR ? check_status(owner, status)
                                              : status == LIMBSLICE_OK;
  }
};

template <Ed25519Variant kAlgorithm>
void* new_signer(void* provctx, const char* /*query*/) {
  return create_or_raise<Signer>(provider_of(provctx), provider_of(provctx), kAlgorithm);
}

int get_signer_params(void* context, OSSL_PARAM params[]) {
  return context && answer_octets(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID, kAlgorithmId);
}

const char** key_types() {
  static const char* names[] = {"ED25519", nullptr};
  return names;
}

// EVP_DigestSign fetches by key type, so the variants never get the four digest calls.
template <Ed25519Variant kAlgorithm>
const OSSL_DISPATCH kSignerFunctions[] = {
    LIMBSLICE_DISPATCH(SIGNATURE_NEWCTX, signature_newctx, new_signer<kAlgorithm>),
    LIMBSLICE_DISPATCH(SIGNATURE_DUPCTX, signature_dupctx, duplicate_context<Signer>),
    LIMBSLICE_DISPATCH(SIGNATURE_FREECTX, signature_freectx, free_context<Signer>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_INIT, signature_digest_sign_init,
                       method<&Signer::init_for_digest_call>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN, signature_digest_sign, method<&Signer::sign>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY_INIT, signature_digest_verify_init,
                       method<&Signer::init_for_digest_call>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY, signature_digest_verify, method<&Signer::verify>),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN_INIT, signature_sign_init, method<&Signer::init_for_prehash>),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN_MESSAGE_INIT, signature_sign_message_init,
                       method<&Signer::init_for_message>),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN, signature_sign, method<&Signer::sign>),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_INIT, signature_verify_init,
                       method<&Signer::init_for_prehash>),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_MESSAGE_INIT, signature_verify_message_init,
                       method<&Signer::init_for_message>),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY, signature_verify, method<&Signer::verify>),
    LIMBSLICE_DISPATCH(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params, get_signer_params),
    LIMBSLICE_DISPATCH(SIGNATURE_GETTABLE_CTX_PARAMS, signature_gettable_ctx_params,
                       list_params<Ed25519Mode::gettable_params>),
    LIMBSLICE_DISPATCH(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params,
                       method<&Signer::set_params>),
    LIMBSLICE_DISPATCH(SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params,
                       kAlgorithm == pure ? list_params<Ed25519Mode::settable_params>
                                          : list_params<Ed25519Mode::settable_params_of_variant>),
    LIMBSLICE_DISPATCH(SIGNATURE_QUERY_KEY_TYPES, signature_query_key_types, key_types),
    LIMBSLICE_DISPATCH_END};

bool host_names_variants(Provider& /*provider*/) { return host_is_at_least(3, 4); }

}  // namespace

constinit const Algorithm kEd25519Signature = {OSSL_OP_SIGNATURE, kEd25519Names,
                                               kSignerFunctions<pure>, "limbslice Ed25519"};
constinit const Algorithm kEd25519ctxSignature = {OSSL_OP_SIGNATURE, "ED25519ctx",
                                                  kSignerFunctions<context>, "limbslice Ed25519ctx",
                                                  host_names_variants};
constinit const Algorithm kEd25519phSignature = {OSSL_OP_SIGNATURE, "ED25519ph",
                                                 kSignerFunctions<prehash>, "limbslice Ed25519ph",
                                                 host_names_variants};

}  // namespace limbslice
