// The X25519 key exchange.
#include <openssl/params.h>

#include <cstring>

#include "provider/core/algorithms.h"
#include "provider/core/dispatch.h"
#include "provider/core/errors.h"
#include "provider/core/host_version.h"
#include "provider/core/memory.h"
#include "provider/curve25519/key.h"
#include "provider/queue/submit.h"

namespace limbslice {
namespace {

struct Exchange {
  Provider& provider;
  EcxKeyReference key = {};
  EcxKeyReference peer = {};
};

Exchange& exchange_of(void* context) { return *static_cast<Exchange*>(context); }

void* duplicate(void* context) {
  auto* copy = create<Exchange>(exchange_of(context));
  if (copy == nullptr) raise_error(exchange_of(context).provider, Reason::out_of_memory);
  return copy;
}

void* new_context(void* provider) {
  Exchange empty{provider_of(provider)};
  return duplicate(&empty);
}

void free_context(void* context) { destroy(static_cast<Exchange*>(context)); }

bool hold(const Provider& provider, EcxKeyReference& reference, void* key) {
  if (key == nullptr) return raise_error(provider, Reason::missing_key);
  reference = EcxKeyReference(key);
  return true;
}

int init(void* context, void* key, const OSSL_PARAM /*params*/[]) {
  return hold(exchange_of(context).provider, exchange_of(context).key, key);
}

int set_peer(void* context, void* peer) {
  return hold(exchange_of(context).provider, exchange_of(context).peer, peer);
}

int derive(void* context, unsigned char* secret, size_t* size, size_t capacity) {
  const Exchange& exchange = exchange_of(context);
  Provider& provider = exchange.provider;
  if (!exchange.key || !exchange.peer) return raise_error(provider, Reason::missing_key);
  if (exchange.key->private_key() == nullptr)
    return raise_error(provider, Reason::missing_private_key);
  if (secret != nullptr) {
    if (capacity < kEcxKeySize) return raise_error(provider, Reason::buffer_too_small);
    Wiped<limbslice_x25519_derive_request> request;
    if (!exchange.peer->get_public_key(request.peer_public_key)) return 0;
    std::memcpy(request.private_key, exchange.key->private_key(), kEcxKeySize);
    const limbslice_status status = submit<X25519Derive>(provider, request);
    // Zeros on failure, as from the default provider.
    std::memcpy(secret, request.shared_secret, kEcxKeySize);
    if (!check_status(provider, status)) return 0;
  }
  *size = kEcxKeySize;
  return 1;
}

// There are no parameters, but from 3.4 on it is no failure to ask.
int get_params(void* /*context*/, OSSL_PARAM /*params*/[]) { return host_is_at_least(3, 4); }

const OSSL_PARAM* gettable_params(void* /*context*/, void* /*provider*/) {
  static constexpr OSSL_PARAM kNone[] = {OSSL_PARAM_END};
  return host_is_at_least(3, 4) ? kNone : nullptr;
}

}  // namespace

const OSSL_DISPATCH kX25519Exchange[] = {
    LIMBSLICE_DISPATCH(KEYEXCH_NEWCTX, keyexch_newctx, new_context),
    LIMBSLICE_DISPATCH(KEYEXCH_FREECTX, keyexch_freectx, free_context),
    LIMBSLICE_DISPATCH(KEYEXCH_DUPCTX, keyexch_dupctx, duplicate),
    LIMBSLICE_DISPATCH(KEYEXCH_INIT, keyexch_init, init),
    LIMBSLICE_DISPATCH(KEYEXCH_SET_PEER, keyexch_set_peer, set_peer),
    LIMBSLICE_DISPATCH(KEYEXCH_DERIVE, keyexch_derive, derive),
    LIMBSLICE_DISPATCH(KEYEXCH_GET_CTX_PARAMS, keyexch_get_ctx_params, get_params),
    LIMBSLICE_DISPATCH(KEYEXCH_GETTABLE_CTX_PARAMS, keyexch_gettable_ctx_params, gettable_params),
    LIMBSLICE_DISPATCH_END};

}  // namespace limbslice
