// What the authenticated exchange and plain ECDH on the SM2 curve have in common.
#pragma once

#include <openssl/evp.h>

#include <cstdint>
#include <span>

#include "provider/core/hasher.h"
#include "provider/core/shared.h"
#include "provider/ec/key.h"

namespace limbslice {

using SharedDigest = Shared<EVP_MD, EVP_MD_up_ref, EVP_MD_free>;

// Functions here raise an error when they fail.

struct Sm2Agreement {
  Provider& provider;
  Shared<Sm2Key> own{};
  Sm2Public peer{};
  SharedDigest digest{};
  size_t key_length = 0;

  // Fetches a digest of fixed size. Either parameter may be null; without `name`, nothing changes.
  bool set_digest(const OSSL_PARAM* name, const char* properties);
  bool set_key_length(const OSSL_PARAM* length);
};

// Callbacks for a `Context` that derives from Sm2Agreement.
template <typename Context>
struct Sm2AgreementFunctions {
  static Context& of(void* context) { return *static_cast<Context*>(context); }

  static void* copy_of(const Context& original) {
    Context* copy = create<Context>(original);
    if (!copy) raise_error(original.provider, Reason::out_of_memory);
    return copy;
  }

  static void* make(void* provctx) { return copy_of(Context{{provider_of(provctx)}}); }
  static void* duplicate(void* context) { return copy_of(of(context)); }
  static void free(void* context) { destroy(static_cast<Context*>(context)); }

  static int init(void* context, void* key, const OSSL_PARAM params[]) {
    of(context).own = Shared<Sm2Key>::also(&sm2_key_of(key));
    return set_params(context, params);
  }

  static int set_peer(void* context, void* key) {
    of(context).peer = sm2_key_of(key).public_half();
    return is_usable(of(context).provider, of(context).peer, "the peer's key");
  }

  static int set_params(void* context, const OSSL_PARAM params[]) {
    return !params || of(context).set_params(params);
  }

  static int get_params(void* context, OSSL_PARAM params[]) {
    return of(context).get_params(params);
  }

  static int derive(void* context, uint8_t* out, size_t* out_size, size_t capacity) {
    return of(context).derive(out, *out_size, capacity);
  }

  static const OSSL_PARAM* settable(void* /*context*/, void* /*provctx*/) {
    return Context::kSettable;
  }
  static const OSSL_PARAM* gettable(void* /*context*/, void* /*provctx*/) {
    return Context::kGettable;
  }
};

#define LIMBSLICE_SM2_AGREEMENT_FUNCTIONS(Functions)                                             \
  LIMBSLICE_DISPATCH(KEYEXCH_NEWCTX, keyexch_newctx, Functions::make),                           \
      LIMBSLICE_DISPATCH(KEYEXCH_DUPCTX, keyexch_dupctx, Functions::duplicate),                  \
      LIMBSLICE_DISPATCH(KEYEXCH_FREECTX, keyexch_freectx, Functions::free),                     \
      LIMBSLICE_DISPATCH(KEYEXCH_INIT, keyexch_init, Functions::init),                           \
      LIMBSLICE_DISPATCH(KEYEXCH_SET_PEER, keyexch_set_peer, Functions::set_peer),               \
      LIMBSLICE_DISPATCH(KEYEXCH_DERIVE, keyexch_derive, Functions::derive),                     \
      LIMBSLICE_DISPATCH(KEYEXCH_SET_CTX_PARAMS, keyexch_set_ctx_params, Functions::set_params), \
      LIMBSLICE_DISPATCH(KEYEXCH_GET_CTX_PARAMS, keyexch_get_ctx_params, Functions::get_params), \
      LIMBSLICE_DISPATCH(KEYEXCH_SETTABLE_CTX_PARAMS, keyexch_settable_ctx_params,               \
                         Functions::settable),                                                   \
      LIMBSLICE_DISPATCH(KEYEXCH_GETTABLE_CTX_PARAMS, keyexch_gettable_ctx_params,               \
                         Functions::gettable),                                                   \
      LIMBSLICE_DISPATCH_END

// The KDF of GB/T 32918.3 and ANSI X9.63: blocks H(secret || counter || info), counting from 1.
// On failure `out` holds no part of a key.
bool expand_key(const Provider& provider, const EVP_MD* digest, Hasher::Parts secret,
                std::span<const uint8_t> info, std::span<uint8_t> out);

}  // namespace limbslice
