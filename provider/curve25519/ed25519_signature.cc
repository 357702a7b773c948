// Ed25519, Ed25519ctx and Ed25519ph (RFC 8032). The variants came to OpenSSL in 3.2, as parameters,
// and in 3.4 as algorithms of their own, with the EVP_PKEY_sign calls.
#include <openssl/core_names.h>
#include <openssl/params.h>

#include <algorithm>
#include <array>
#include <span>

#include "provider/core/algorithms.h"
#include "provider/core/dispatch.h"
#include "provider/core/errors.h"
#include "provider/core/host_version.h"
#include "provider/core/memory.h"
#include "provider/core/params.h"
#include "provider/curve25519/ed25519_steps.h"
#include "provider/curve25519/key.h"
#include "provider/queue/submit.h"

// A module built with older headers still offers these, and an older libcrypto ignores them.
#ifndef OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT
#define OSSL_FUNC_SIGNATURE_QUERY_KEY_TYPES 26
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT 27
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_INIT 30
using OSSL_FUNC_signature_query_key_types_fn = const char**();
using OSSL_FUNC_signature_sign_message_init_fn = OSSL_FUNC_signature_sign_init_fn;
using OSSL_FUNC_signature_verify_message_init_fn = OSSL_FUNC_signature_verify_init_fn;
#endif

namespace limbslice {
namespace {

using enum Ed25519Variant;

constexpr const char* kInstance = "instance";
constexpr const char* kContextString = "context-string";
constexpr OSSL_PARAM kInstanceRow = OSSL_PARAM_utf8_string(kInstance, nullptr, 0);
constexpr OSSL_PARAM kContextStringRow = OSSL_PARAM_octet_string(kContextString, nullptr, 0);
constexpr size_t kPrehashSize = 64;
constexpr size_t kLongestQueuedMessage = 512;

// SEQUENCE { OBJECT IDENTIFIER 1.3.101.112 } (RFC 8410)
constexpr uint8_t kAlgorithmId[] = {0x30, 0x05, 0x06, 0x03, 0x2b, 0x65, 0x70};

// What the caller's bytes are: the message, or its SHA-512 digest for Ed25519ph.
enum class Input : uint8_t { message, digest };

struct Mode {
  Ed25519Variant variant = pure;
  bool variant_is_fixed = false;
  Input input = Input::message;
  uint8_t context_size = 0;
  std::array<uint8_t, 255> context = {};
};

struct Signer {
  Provider& provider;
  Ed25519Variant algorithm;  // the one that was fetched
  EcxKeyReference key = {};
  Mode mode = {};
};

Signer& signer_of(void* context) { return *static_cast<Signer*>(context); }

// ---- Parameters ----

bool set_instance(Signer& signer, const OSSL_PARAM& instance) {
  if (signer.mode.variant_is_fixed) {
    return raise_error(signer.provider, Reason::bad_instance,
                       "the algorithm has already chosen it");
  }
  std::array<char, 50> text{};
  char* name = text.data();
  if (!OSSL_PARAM_get_utf8_string(&instance, &name, text.size())) {
    return raise_error(signer.provider, Reason::bad_parameter, kInstance);
  }
  const auto is = [name](const char* other) { return OPENSSL_strcasecmp(name, other) == 0; };
  if (is("Ed25519")) {
    signer.mode.variant = pure;
  } else if (is("Ed25519ctx")) {
    signer.mode.variant = context;
  } else if (is("Ed25519ph")) {
    signer.mode.variant = prehash;
  } else if (!is("Ed448") && !is("Ed448ph")) {  // the default provider passes over these two
    return raise_error(signer.provider, Reason::bad_instance, name);
  }
  return true;
}

bool set_context_string(Signer& signer, const OSSL_PARAM& string) {
  void* buffer = signer.mode.context.data();
  size_t size = 0;
  const bool fits =
      OSSL_PARAM_get_octet_string(&string, &buffer, signer.mode.context.size(), &size);
  signer.mode.context_size = fits ? size : 0;
  return fits || raise_error(signer.provider, Reason::bad_context_string, "at most 255 octets");
}

int set_params(void* data, const OSSL_PARAM params[]) {
  if (data == nullptr || !host_is_at_least(3, 2)) return 0;
  const OSSL_PARAM* instance = OSSL_PARAM_locate_const(params, kInstance);
  const OSSL_PARAM* string = OSSL_PARAM_locate_const(params, kContextString);
  return (instance == nullptr || set_instance(signer_of(data), *instance)) &&
         (string == nullptr || set_context_string(signer_of(data), *string));
}

template <Ed25519Variant kAlgorithm>
const OSSL_PARAM* settable_params(void* /*context*/, void* /*provider*/) {
  static constexpr OSSL_PARAM kSettable[] = {kInstanceRow, kContextStringRow, OSSL_PARAM_END};
  if (!host_is_at_least(3, 2)) return nullptr;
  return kAlgorithm == pure ? kSettable : kSettable + 1;
}

int get_params(void* data, OSSL_PARAM params[]) {
  return data != nullptr && answer_octets(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID, kAlgorithmId);
}

const OSSL_PARAM* gettable_params(void* /*context*/, void* /*provider*/) {
  static constexpr OSSL_PARAM kGettable[] = {
      kInstanceRow, kContextStringRow,
      OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0), OSSL_PARAM_END};
  // From 3.2 to 3.5 the default provider lists the first two, although it never answers them.
  return host_is_at_least(3, 2) && !host_is_at_least(3, 6) ? kGettable : kGettable + 2;
}

const char** key_types() {
  static const char* names[] = {"ED25519", nullptr};
  return names;
}

// ---- Contexts ----

template <Ed25519Variant kAlgorithm>
void* new_context(void* provider, const char* /*properties*/) {
  auto* signer = create<Signer>(provider_of(provider), kAlgorithm);
  if (signer == nullptr) raise_error(provider_of(provider), Reason::out_of_memory);
  return signer;
}

void* duplicate(void* data) {
  auto* copy = create<Signer>(signer_of(data));
  if (copy == nullptr) raise_error(signer_of(data).provider, Reason::out_of_memory);
  return copy;
}

void free_context(void* data) { destroy(static_cast<Signer*>(data)); }

bool set_initial_params(Signer& signer, const OSSL_PARAM params[]) {
  return params == nullptr || !host_is_at_least(3, 2) || set_params(&signer, params);
}

bool start(Signer& signer, void* key, bool variant_is_fixed, Input input,
           const OSSL_PARAM params[]) {
  if (key == nullptr) return raise_error(signer.provider, Reason::missing_key);
  signer.key = EcxKeyReference(key);
  signer.mode = {signer.algorithm, variant_is_fixed, input};
  return set_initial_params(signer, params);
}

// EVP_DigestSignInit and EVP_DigestVerifyInit. Without a key they start again in the same mode.
int init_for_digest_call(void* data, const char* digest, void* key, const OSSL_PARAM params[]) {
  Signer& signer = signer_of(data);
  if (digest != nullptr && digest[0] != '\0')
    return raise_error(signer.provider, Reason::digest_not_allowed, digest);
  if (key == nullptr && signer.key) return set_initial_params(signer, params);
  return start(signer, key, false, Input::message, params);
}

// EVP_PKEY_sign_message_init and EVP_PKEY_verify_message_init.
int init_for_message(void* data, void* key, const OSSL_PARAM params[]) {
  return start(signer_of(data), key, true, Input::message, params);
}

// EVP_PKEY_sign_init and EVP_PKEY_verify_init, which announce a digest, except for Ed25519ctx.
int init_for_prehash(void* data, void* key, const OSSL_PARAM params[]) {
  constexpr int kNotSupported = -2;
  Signer& signer = signer_of(data);
  if (!host_is_at_least(3, 4)) {
    raise_error(signer.provider, Reason::bad_instance, "this OpenSSL signs whole messages only");
    return kNotSupported;
  }
  const Input input = signer.algorithm == context ? Input::message : Input::digest;
  return start(signer, key, signer.algorithm != pure, input, params);
}

// ---- Signing and verifying ----

// The message as the hash sees it. It owns what it takes from the context, which the host may free
// while the job is paused, and a copy of a short text.
class Message {
 public:
  Message(const Mode& mode, std::span<const uint8_t> input) : mode_(mode), text_(input) {
    if (mode.variant == prehash && mode.input == Input::message) {
      ed25519_prehash(copy_, input);
      text_ = std::span(copy_).first(kPrehashSize);
    } else if (input.size() <= sizeof copy_) {
      text_ = {copy_, std::ranges::copy(input, copy_).out};
    }
  }
  Message(const Message&) = delete;
  Message& operator=(const Message&) = delete;

  [[nodiscard]] bool is_copied() const { return text_.data() == copy_; }

  [[nodiscard]] bool check_input(const Provider& provider) const {
    if (mode_.input == Input::message) return true;
    if (mode_.variant != prehash)
      return raise_error(provider, Reason::bad_instance, "only Ed25519ph signs a digest");
    return text_.size() == kPrehashSize || raise_error(provider, Reason::bad_digest_length);
  }

  [[nodiscard]] bool context_suits_variant() const {
    return mode_.variant == prehash || (mode_.variant == context) == (mode_.context_size != 0);
  }

  [[nodiscard]] Ed25519Message view() const {
    return {text_, mode_.variant, std::span(mode_.context).first(mode_.context_size)};
  }

 private:
  Mode mode_;
  std::span<const uint8_t> text_;
  uint8_t copy_[kLongestQueuedMessage];
};

bool make_signature(const Signer& signer, uint8_t* signature, std::span<const uint8_t> input) {
  Provider& provider = signer.provider;
  if (!signer.key || signer.key->private_key() == nullptr)
    return raise_error(provider, Reason::missing_private_key);
  const Message message(signer.mode, input);
  if (!message.check_input(provider)) return false;
  if (!message.context_suits_variant()) {
    return raise_error(provider, Reason::bad_context_string,
                       "Ed25519ctx needs one, and Ed25519 takes none");
  }
  Wiped<Ed25519SigningKey> key;
  if (!signer.key->get_expansion(key)) return false;
  Wiped<Ed25519BaseRequest> nonce;
  ed25519_begin_signature(nonce, key, message.view());
  // The message is hashed again afterwards. If another job changed it during a pause, one nonce
  // would sign two messages and reveal the key.
  const Pause pause = message.is_copied() ? Pause::allowed : Pause::never;
  if (!check_status(provider, submit<Ed25519Sign>(provider, nonce, pause))) return false;
  ed25519_end_signature(signature, nonce, key, message.view());
  return true;
}

int sign(void* data, unsigned char* signature, size_t* size, size_t capacity,
         const unsigned char* input, size_t input_size) {
  const Signer& signer = signer_of(data);
  if (signature != nullptr) {
    if (capacity < kEd25519SignatureSize)
      return raise_error(signer.provider, Reason::buffer_too_small);
    if (!make_signature(signer, signature, {input, input_size})) return 0;
  }
  *size = kEd25519SignatureSize;
  return 1;
}

// A wrong signature is an answer, and raises no error: callers that try several keys would
// otherwise leave errors on the queue that the default provider does not.
int verify(void* data, const unsigned char* signature, size_t size, const unsigned char* input,
           size_t input_size) {
  const Signer& signer = signer_of(data);
  Provider& provider = signer.provider;
  if (!signer.key) return raise_error(provider, Reason::missing_key);
  if (size != kEd25519SignatureSize) return 0;
  const Message message(signer.mode, {input, input_size});
  if (!message.check_input(provider) || !message.context_suits_variant()) return 0;
  uint8_t public_key[kEcxKeySize];
  if (!signer.key->get_public_key(public_key)) return 0;
  Ed25519VerifyRequest request{};
  ed25519_begin_verification(request, signature, public_key, message.view());
  const limbslice_status status = submit<Ed25519Verify>(provider, request);
  return status == LIMBSLICE_INTERNAL_ERROR ? check_status(provider, status)
                                            : status == LIMBSLICE_OK;
}

// EVP_DigestSign fetches by key type, so the variants never get the four digest calls.
template <Ed25519Variant kAlgorithm>
const OSSL_DISPATCH kFunctions[] = {
    LIMBSLICE_DISPATCH(SIGNATURE_NEWCTX, signature_newctx, new_context<kAlgorithm>),
    LIMBSLICE_DISPATCH(SIGNATURE_DUPCTX, signature_dupctx, duplicate),
    LIMBSLICE_DISPATCH(SIGNATURE_FREECTX, signature_freectx, free_context),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_INIT, signature_digest_sign_init,
                       init_for_digest_call),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN, signature_digest_sign, sign),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY_INIT, signature_digest_verify_init,
                       init_for_digest_call),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY, signature_digest_verify, verify),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN_INIT, signature_sign_init, init_for_prehash),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN_MESSAGE_INIT, signature_sign_message_init, init_for_message),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN, signature_sign, sign),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_INIT, signature_verify_init, init_for_prehash),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_MESSAGE_INIT, signature_verify_message_init,
                       init_for_message),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY, signature_verify, verify),
    LIMBSLICE_DISPATCH(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params, get_params),
    LIMBSLICE_DISPATCH(SIGNATURE_GETTABLE_CTX_PARAMS, signature_gettable_ctx_params,
                       gettable_params),
    LIMBSLICE_DISPATCH(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params, set_params),
    LIMBSLICE_DISPATCH(SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params,
                       settable_params<kAlgorithm>),
    LIMBSLICE_DISPATCH(SIGNATURE_QUERY_KEY_TYPES, signature_query_key_types, key_types),
    LIMBSLICE_DISPATCH_END};

}  // namespace

const OSSL_DISPATCH* const kEd25519Signature = kFunctions<pure>;
const OSSL_DISPATCH* const kEd25519ctxSignature = kFunctions<context>;
const OSSL_DISPATCH* const kEd25519phSignature = kFunctions<prehash>;

}  // namespace limbslice
