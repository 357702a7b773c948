// The authenticated key exchange of GB/T 32918.3. The context's key and the peer's are ephemeral.
#include <cstring>
#include <optional>

#include "provider/ec/key.h"
#include "provider/glue/params.h"
#include "provider/requests/submit.h"
#include "provider/sm2/common.h"
#include "provider/sm2/exchange_options.h"
#include "provider/sm2/exchange_transcript.h"
#include "provider/sm2/identity.h"

namespace limbslice {
namespace {

// The context may be freed during a pause, so this takes by value all that it needs afterwards.
bool finish_exchange(Provider& provider, limbslice_sm2_derive_request& request,
                     Shared<Sm2Transcript> transcript, std::optional<Octets> peer_tag,
                     std::span<uint8_t> key) {
  if (!check_status(provider, submit<Sm2Derive>(provider, request))) return false;
  auto& u = transcript->u;
  u.reset(create_or_raise<Sm2Transcript::SharedPoint>(provider));
  if (!u) return false;
  std::memcpy(u.get(), request.shared_point, sizeof request.shared_point);
  const bool succeeded = (!peer_tag || transcript->check_peer_tag(provider, peer_tag->view())) &&
                         transcript->compute_key(provider, key);
  if (!succeeded) u.reset();
  return succeeded;
}

struct Exchange {
  Provider& provider;
  Sm2ExchangeOptions options{provider};
  Shared<EcKey> own{};
  Shared<EcKey> peer{};
  Shared<Sm2Transcript> transcript{};  // of the last derive

  bool init(void* key, const OSSL_PARAM params[]) {
    own = share_key<EcKey>(key);
    return own ? is_current(*own) && set_params(params)
               : raise_error(provider, Reason::missing_key);
  }

  bool set_peer(void* key) {
    peer = share_key<EcKey>(key);
    if (!is_current(*peer)) peer = {};
    // It may get its point later.
    return peer && (!peer->public_half().is_present() ||
                    is_usable(provider, peer->public_half(), "the peer's key"));
  }

  bool set_params(const OSSL_PARAM params[]) { return options.set(params); }

  bool answer_tag(OSSL_PARAM* param, bool own_tag) const {
    if (!param) return true;
    if (!transcript || !transcript->u) return raise_error(provider, Reason::no_tag_yet);
    return call_wiping([&] {
      Wiped<Sm2Transcript::DigestBytes> tag;
      const auto sender = own_tag ? transcript->self : transcript->peer();
      return transcript->compute_tag(provider, sender, tag) &&
             (OSSL_PARAM_set_octet_string(param, tag.data(), transcript->trim(tag).size()) ||
              refuse(provider, *param));
    });
  }

  bool get_params(OSSL_PARAM params[]) const {
    return answer_text(params, LIMBSLICE_SM2_PARAM_DIGEST, options.digest_name()) &&
           answer_size(params, LIMBSLICE_SM2_PARAM_OUTLEN, options.key_length) &&
           answer_tag(OSSL_PARAM_locate(params, LIMBSLICE_SM2_PARAM_SELF_TAG), true) &&
           answer_tag(OSSL_PARAM_locate(params, LIMBSLICE_SM2_PARAM_PEER_TAG), false);
  }

  // Fills in all but the shared point.
  bool start_transcript(const EcPublic& ephemeral, const EcPublic& peer_ephemeral) {
    transcript = Shared<Sm2Transcript>(create_or_raise<Sm2Transcript>(
        provider, options.digest, options.is_initiator ? Sm2Transcript::kA : Sm2Transcript::kB));
    if (!transcript) return false;
    const auto self = transcript->self, other = transcript->peer();
    std::memcpy(transcript->ephemeral[self], ephemeral.point, kSm2PointSize);
    std::memcpy(transcript->ephemeral[other], peer_ephemeral.point, kSm2PointSize);
    Hasher hasher;
    return hash_sm2_identity(provider, hasher, options.digest.get(), options.self_id.view(),
                             options.self_static_public, transcript->z[self].data()) &&
           hash_sm2_identity(provider, hasher, options.digest.get(), options.peer_id.view(),
                             options.peer_static_public, transcript->z[other].data());
  }

  bool compute_key(std::span<uint8_t> key) {
    EcPublic ephemeral = own->public_half();
    const EcPublic peer_ephemeral = peer ? peer->public_half() : EcPublic();
    if (!options.complete() ||
        !complete_pair(provider, kSm2Curve, own->private_half(), ephemeral,
                       "the context's ephemeral key") ||
        !is_usable(provider, peer_ephemeral, "the peer's ephemeral key") ||
        !start_transcript(ephemeral, peer_ephemeral)) {
      return false;
    }
    Wiped<limbslice_sm2_derive_request> request;
    std::memcpy(request.static_private_key, options.self_static_private->scalar.data(),
                kSm2ScalarSize);
    std::memcpy(request.ephemeral_private_key, own->private_half()->scalar.data(), kSm2ScalarSize);
    std::memcpy(request.ephemeral_public_key, ephemeral.point, kSm2PointSize);
    std::memcpy(request.peer_static_public_key, options.peer_static_public.point, kSm2PointSize);
    std::memcpy(request.peer_ephemeral_public_key, peer_ephemeral.point, kSm2PointSize);
    return finish_exchange(provider, request, transcript, options.peer_tag, key);
  }

  bool derive(uint8_t* out, size_t* out_size, size_t capacity) {
    if (out) transcript = {};
    if (!options.has_key_length()) return false;
    const size_t size = options.key_length;
    if (out && capacity < size) return raise_error(provider, Reason::buffer_too_small);
    if (out && !call_wiping([&] { return compute_key({out, size}); })) return false;
    *out_size = size;
    return true;
  }
};

const OSSL_PARAM* gettable_params() {
  static constexpr OSSL_PARAM kList[] = {
      OSSL_PARAM_utf8_string(LIMBSLICE_SM2_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_size_t(LIMBSLICE_SM2_PARAM_OUTLEN, nullptr),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_SELF_TAG, nullptr, 0),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_PEER_TAG, nullptr, 0), OSSL_PARAM_END};
  return kList;
}

const OSSL_DISPATCH kExchangeFunctions[] = {
    LIMBSLICE_DISPATCH(KEYEXCH_NEWCTX, keyexch_newctx, new_context<Exchange>),
    LIMBSLICE_DISPATCH(KEYEXCH_DUPCTX, keyexch_dupctx, duplicate_context<Exchange>),
    LIMBSLICE_DISPATCH(KEYEXCH_FREECTX, keyexch_freectx, free_context<Exchange>),
    LIMBSLICE_DISPATCH(KEYEXCH_INIT, keyexch_init, method<&Exchange::init>),
    LIMBSLICE_DISPATCH(KEYEXCH_SET_PEER, keyexch_set_peer, method<&Exchange::set_peer>),
    LIMBSLICE_DISPATCH(KEYEXCH_DERIVE, keyexch_derive, method<&Exchange::derive>),
    LIMBSLICE_DISPATCH(KEYEXCH_SET_CTX_PARAMS, keyexch_set_ctx_params,
                       method<&Exchange::set_params>),
    LIMBSLICE_DISPATCH(KEYEXCH_GET_CTX_PARAMS, keyexch_get_ctx_params,
                       method<&Exchange::get_params>),
    LIMBSLICE_DISPATCH(KEYEXCH_SETTABLE_CTX_PARAMS, keyexch_settable_ctx_params,
                       list_params<Sm2ExchangeOptions::settable>),
    LIMBSLICE_DISPATCH(KEYEXCH_GETTABLE_CTX_PARAMS, keyexch_gettable_ctx_params,
                       list_params<gettable_params>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

// The default provider's SM2 keys lead to an exchange with the name of their type.
constinit const Algorithm kSm2Exchange = {OSSL_OP_KEYEXCH, LIMBSLICE_SM2_EXCHANGE ":SM2",
                                          kExchangeFunctions, "limbslice SM2 key exchange"};

}  // namespace limbslice
