// The X25519 key exchange.
#include <openssl/params.h>

#include <cstring>

#include "provider/base/host_version.h"
#include "provider/curve25519/algorithms.h"
#include "provider/curve25519/key.h"
#include "provider/curve25519/x25519_requests.h"

namespace limbslice {
namespace {

bool compute_secret(const EcxKey& own, const EcxKey& peer, uint8_t secret[kEcxKeySize]) {
  Wiped<limbslice_x25519_derive_request> request;
  if (!peer.get_public_key(request.peer_public_key)) return false;
  std::memcpy(request.private_key, own.private_key(), kEcxKeySize);
  const bool derived = derive_x25519(own.provider, request);
  std::memcpy(secret, request.shared_secret, kEcxKeySize);  // zeros on failure, as from stock
  return derived;
}

struct X25519Exchange {
  Provider& provider;
  Shared<EcxKey> own{};
  Shared<EcxKey> peer{};

  bool hold(Shared<EcxKey>& holder, void* key) const {
    holder = share_key<EcxKey>(key);
    if (!key) return raise_error(provider, stock_reason(ERR_R_INTERNAL_ERROR), "missing key");
    if (!is_current(*holder)) holder = {};
    return bool(holder);
  }

  bool init(void* key, const OSSL_PARAM /*params*/[]) { return hold(own, key); }
  bool set_peer(void* key) { return hold(peer, key); }

  bool derive(uint8_t* secret, size_t* size, size_t capacity) const {
    if (!own || !own->has(kPrivatePart) || !peer) {
      return raise_error(provider, stock_reason(PROV_R_MISSING_KEY),
                         peer ? text_of(Reason::missing_private_key) : "the peer's");
    }
    if (secret && capacity < kEcxKeySize) return raise_error(provider, kShortBuffer);
    if (secret && !call_wiping([&] { return compute_secret(*own, *peer, secret); })) return false;
    *size = kEcxKeySize;
    return true;
  }
};

// There are no parameters, but from 3.4 on it is no failure to ask.
int get_exchange_params(void* /*context*/, OSSL_PARAM /*params*/[]) {
  return host_is_at_least(3, 4);
}

const OSSL_PARAM* exchange_params() {
  static constexpr OSSL_PARAM kNone[] = {OSSL_PARAM_END};
  return host_is_at_least(3, 4) ? kNone : nullptr;
}

const OSSL_DISPATCH kExchangeFunctions[] = {
    LIMBSLICE_DISPATCH(KEYEXCH_NEWCTX, keyexch_newctx, new_context<X25519Exchange>),
    LIMBSLICE_DISPATCH(KEYEXCH_FREECTX, keyexch_freectx, free_context<X25519Exchange>),
    LIMBSLICE_DISPATCH(KEYEXCH_DUPCTX, keyexch_dupctx, duplicate_context<X25519Exchange>),
    LIMBSLICE_DISPATCH(KEYEXCH_INIT, keyexch_init, method<&X25519Exchange::init>),
    LIMBSLICE_DISPATCH(KEYEXCH_SET_PEER, keyexch_set_peer, method<&X25519Exchange::set_peer>),
    LIMBSLICE_DISPATCH(KEYEXCH_DERIVE, keyexch_derive, method<&X25519Exchange::derive>),
    LIMBSLICE_DISPATCH(KEYEXCH_GET_CTX_PARAMS, keyexch_get_ctx_params, get_exchange_params),
    LIMBSLICE_DISPATCH(KEYEXCH_GETTABLE_CTX_PARAMS, keyexch_gettable_ctx_params,
                       list_params<exchange_params>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

constinit const Algorithm kX25519Exchange = {OSSL_OP_KEYEXCH, kX25519Names, kExchangeFunctions,
                                             "limbslice X25519"};

}  // namespace limbslice
