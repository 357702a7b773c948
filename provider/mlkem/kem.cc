// The entry points of encapsulation and decapsulation, for both key types.
#include <openssl/rand.h>

#include "provider/mlkem/algorithms.h"
#include "provider/mlkem/one_shot.h"

namespace limbslice {
namespace {

constexpr const char* kIkme = "ikme";

// The default provider's reasons from OpenSSL 3.5. Older ones have no text for them.
constexpr Reason kNullLength = stock_reason(247);
constexpr Reason kNullBuffer = stock_reason(248);
constexpr Reason kWrongCiphertextSize = stock_reason(251);

struct Kem {
  Provider& provider;
  Shared<KemKey> key{};
  bool takes_randomness = false;
  OneShot<kMlKem768SecretSize> randomness{};

  // `kNeeded` is the half of the key that the operation uses.
  template <int kNeeded>
  bool init(void* new_key, const OSSL_PARAM params[]) {
    key = share_key<KemKey>(new_key);
    if (!key || !key->has(kNeeded)) return raise_error(provider, stock_reason(PROV_R_MISSING_KEY));
    takes_randomness = kNeeded == kPublicPart && !key->type.is_hybrid();
    return set_params(params);
  }

  bool set_params(const OSSL_PARAM params[]) {
    return !takes_randomness || randomness.set(provider, OSSL_PARAM_locate_const(params, kIkme));
  }

  // `*size` is the room in a buffer, and becomes the size of what it will hold.
  bool claim(size_t* size, size_t needed, const char* what) const {
    if (!size) return raise_error(provider, kNullLength, what);
    if (*size < needed) return raise_error(provider, kShortBuffer, what);
    *size = needed;
    return true;
  }

  bool encapsulate(uint8_t* ciphertext, size_t* ciphertext_size, uint8_t* secret,
                   size_t* secret_size) {
    const KemType& type = key->type;
    if (!ciphertext) {
      if (ciphertext_size) *ciphertext_size = type.ciphertext_size();
      if (secret_size) *secret_size = type.secret_size();
      return ciphertext_size || secret_size;
    }
    const bool is_hybrid = type.is_hybrid();
    const bool done =
        (secret || raise_error(provider, kNullBuffer, "no buffer for the secret")) &&
        claim(ciphertext_size, type.ciphertext_size(), "the ciphertext's size") &&
        claim(secret_size, type.secret_size(), "the secret's size") &&
        call_wiping([&] { return key->encapsulate(randomness.get(), ciphertext, secret); });
    // A hybrid has none, and its context may be gone after a pause.
    if (!is_hybrid) randomness.drop();
    return done;
  }

  bool decapsulate(uint8_t* secret, size_t* secret_size, const uint8_t* ciphertext,
                   size_t ciphertext_size) const {
    const KemType& type = key->type;
    if (!secret) {
      if (secret_size) *secret_size = type.secret_size();
      return secret_size != nullptr;
    }
    if (secret_size && !claim(secret_size, type.secret_size(), "the secret's size")) return false;
    if (!ciphertext || ciphertext_size != type.ciphertext_size()) {
      // A caller who overlooks the failure must not go on with a secret that others can guess.
      RAND_bytes_ex(provider.library, secret, type.secret_size(), 0);
      return raise_error(provider, kWrongCiphertextSize, "the ciphertext has the wrong size");
    }
    return call_wiping([&] { return key->decapsulate(ciphertext, secret); });
  }
};

template <const KemType& kType>
const OSSL_PARAM* kem_params() {
  static constexpr OSSL_PARAM kList[] = {OSSL_PARAM_octet_string(kIkme, nullptr, 0),
                                         OSSL_PARAM_END};
  return kType.is_hybrid() ? kList + 1 : kList;
}

template <const KemType& kType>
const OSSL_DISPATCH kKemFunctions[] = {
    LIMBSLICE_DISPATCH(KEM_NEWCTX, kem_newctx, new_context<Kem>),
    LIMBSLICE_DISPATCH(KEM_DUPCTX, kem_dupctx, wiping<duplicate_context<Kem>>),
    LIMBSLICE_DISPATCH(KEM_FREECTX, kem_freectx, free_context<Kem>),
    LIMBSLICE_DISPATCH(KEM_ENCAPSULATE_INIT, kem_encapsulate_init, method<&Kem::init<kPublicPart>>),
    LIMBSLICE_DISPATCH(KEM_ENCAPSULATE, kem_encapsulate, method<&Kem::encapsulate>),
    LIMBSLICE_DISPATCH(KEM_DECAPSULATE_INIT, kem_decapsulate_init,
                       method<&Kem::init<kPrivatePart>>),
    LIMBSLICE_DISPATCH(KEM_DECAPSULATE, kem_decapsulate, method<&Kem::decapsulate>),
    LIMBSLICE_DISPATCH(KEM_SET_CTX_PARAMS, kem_set_ctx_params, method<&Kem::set_params>),
    LIMBSLICE_DISPATCH(KEM_SETTABLE_CTX_PARAMS, kem_settable_ctx_params,
                       list_params<kem_params<kType>>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

constinit const Algorithm kMlKem768Kem = {OSSL_OP_KEM, kMlKem768Names, kKemFunctions<kMlKem768Type>,
                                          "limbslice ML-KEM-768"};
constinit const Algorithm kHybridKem = {OSSL_OP_KEM, kHybridName, kKemFunctions<kHybridType>,
                                        "limbslice X25519MLKEM768", offers_hybrid};

}  // namespace limbslice
