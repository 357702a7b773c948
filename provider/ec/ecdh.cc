#include "provider/ec/ecdh.h"

#include <openssl/ecerr.h>

#include <algorithm>

#include "provider/ec/ecdh_options.h"
#include "provider/ec/kdf.h"
#include "provider/ec/key.h"
#include "provider/ec/request.h"
#include "provider/requests/submit.h"

namespace limbslice {
namespace {

constinit const StockAlgorithm kStockEcdh(OSSL_OP_KEYEXCH, kEcdhName);
constexpr Reason kOtherCurves = stock_reason(PROV_R_MISMATCHING_DOMAIN_PARAMETERS);

// The default provider reduces a private key that is out of range. We refuse one only where the key
// type is our own.
bool is_for_stock(const EcKey& key) {
  if (key.is_on_other_curve() || key.has_host_method()) return true;
  const Shared<EcPrivate>& half = key.private_half();
  return !key.type.implies_curve && (!key.has(kDomainPart) || (half && half->problem));
}

// The context may be freed during a pause, so `options` is a copy.
bool compute_secret(const EcKey& own, const EcPublic& peer, const EcdhOptions options,
                    std::span<uint8_t> out) {
  Provider& provider = own.provider;
  const EcCurve& curve = own.curve();
  EcRequest request(curve);
  request.add_scalar(own.private_half()->scalar.data());
  request.add_pair(peer.point);
  const std::span<const uint8_t> x = request.add_pair().first(curve.size());
  if (!check_status(provider, submit(provider, curve.ecdh, request.work()))) return false;
  if (options.uses_kdf) return expand_key(provider, options.digest, {x}, options.info.view(), out);
  std::ranges::copy(x.first(out.size()), out.begin());
  return true;
}

struct Ecdh {
  Provider& provider;
  Shared<EcKey> own{};
  Shared<EcKey> peer{};  // read at the derive, since it may change until then
  EcdhOptions options{};
  StockContext stock{};  // for a key that the kernels do not take

  bool init(void* key, const OSSL_PARAM params[]) {
    own = share_key<EcKey>(key);
    if (!own) return raise_error(provider, stock_reason(PROV_R_MISSING_KEY));
    if (!is_current(*own)) return false;
    if (!is_for_stock(*own)) return set_params(params);
    if (!own->stock_key()) return false;
    stock = StockContext(provider, kStockEcdh);
    return stock && stock.call(LIMBSLICE_STOCK(KEYEXCH_INIT, keyexch_init), own->stock_key()->get(),
                               params) > 0;
  }

  bool set_peer(void* data) {
    peer = {};
    const Shared<EcKey> key = share_key<EcKey>(data);
    if (!options.refusals.note(EcdhOptions::Slot::peer, is_current(*key))) return false;
    if (stock) {
      const auto set = LIMBSLICE_STOCK(KEYEXCH_SET_PEER, keyexch_set_peer);
      return key->stock_key() && stock.call(set, key->stock_key()->get()) > 0;
    }
    if (!own->shares_served_curve_with(*key)) return raise_error(provider, kOtherCurves);
    peer = key;
    return true;
  }

  int set_params(const OSSL_PARAM params[]) {
    if (!stock) return options.set(provider, params);
    return stock.call(LIMBSLICE_STOCK(KEYEXCH_SET_CTX_PARAMS, keyexch_set_ctx_params), params);
  }

  int get_params(OSSL_PARAM params[]) const {
    if (!stock) return options.get(params);
    return stock.call(LIMBSLICE_STOCK(KEYEXCH_GET_CTX_PARAMS, keyexch_get_ctx_params), params);
  }

  int derive(uint8_t* out, size_t* out_size, size_t capacity) const {
    if (!options.refusals.none_stands(provider)) return 0;
    const auto function = LIMBSLICE_STOCK(KEYEXCH_DERIVE, keyexch_derive);
    const char* advice = own->advice();  // the context may be gone afterwards
    return with_advice(advice, stock ? stock.call(function, out, out_size, capacity)
                                     : derive_in_kernel(out, out_size, capacity));
  }

  // Without a KDF a short buffer gets the start of the secret, as in the default provider.
  bool derive_in_kernel(uint8_t* out, size_t* out_size, size_t capacity) const {
    const size_t size = options.uses_kdf ? options.key_length : own->curve().size();
    if (out && options.uses_kdf && capacity < size) return raise_error(provider, kShortBuffer);
    if ((out || !options.uses_kdf) && !peer) {
      return raise_error(provider, stock_reason(PROV_R_MISSING_KEY), "the peer's");
    }
    if (!out) {
      *out_size = size;
      return true;
    }
    if (size == 0) return raise_error(provider, Reason::missing_key_length);
    if (options.uses_kdf && !options.digest) {
      return raise_error(provider, Reason::digest_failed, "kdf-digest is not set");
    }
    if (!own->private_half()) {
      return raise_error(provider, stock_reason(EC_R_MISSING_PRIVATE_KEY, ERR_LIB_EC));
    }
    if (capacity == 0) return raise_error(provider, kShortBuffer);
    if (&own->curve() != &peer->curve()) return raise_error(provider, kOtherCurves);
    const std::span secret(out, std::min(size, capacity));
    if (!is_usable(provider, own->private_half()) ||
        !is_usable(provider, peer->public_half(), "the peer's key") ||
        !call_wiping([&] { return compute_secret(*own, peer->public_half(), options, secret); })) {
      return false;
    }
    *out_size = secret.size();
    return true;
  }
};

}  // namespace

const OSSL_DISPATCH kEcdhFunctions[] = {
    LIMBSLICE_DISPATCH(KEYEXCH_NEWCTX, keyexch_newctx, new_context<Ecdh>),
    LIMBSLICE_DISPATCH(KEYEXCH_DUPCTX, keyexch_dupctx, duplicate_context<Ecdh, &Ecdh::stock>),
    LIMBSLICE_DISPATCH(KEYEXCH_FREECTX, keyexch_freectx, free_context<Ecdh>),
    LIMBSLICE_DISPATCH(KEYEXCH_INIT, keyexch_init, method<&Ecdh::init>),
    LIMBSLICE_DISPATCH(KEYEXCH_SET_PEER, keyexch_set_peer, method<&Ecdh::set_peer>),
    LIMBSLICE_DISPATCH(KEYEXCH_DERIVE, keyexch_derive, method<&Ecdh::derive>),
    LIMBSLICE_DISPATCH(KEYEXCH_SET_CTX_PARAMS, keyexch_set_ctx_params, method<&Ecdh::set_params>),
    LIMBSLICE_DISPATCH(KEYEXCH_GET_CTX_PARAMS, keyexch_get_ctx_params, method<&Ecdh::get_params>),
    LIMBSLICE_DISPATCH(KEYEXCH_SETTABLE_CTX_PARAMS, keyexch_settable_ctx_params,
                       list_params<EcdhOptions::settable>),
    LIMBSLICE_DISPATCH(KEYEXCH_GETTABLE_CTX_PARAMS, keyexch_gettable_ctx_params,
                       list_params<EcdhOptions::gettable>),
    LIMBSLICE_DISPATCH_END};

}  // namespace limbslice
