// The authenticated key exchange of GB/T 32918.3. A is the initiator and B the responder.
#include <openssl/obj_mac.h>
#include <openssl/params.h>

#include <array>
#include <cstring>
#include <optional>
#include <string_view>

#include "limbslice/sm2.h"
#include "provider/core/dispatch.h"
#include "provider/core/params.h"
#include "provider/core/text_param.h"
#include "provider/ec/exchange.h"
#include "provider/queue/submit.h"
#include "provider/sm2/family.h"
#include "provider/sm2/identity.h"

namespace limbslice {
namespace {

enum Party : uint8_t { kA, kB };
using DigestBytes = std::array<uint8_t, EVP_MAX_MD_SIZE>;

// What the key and the tags follow from. Most callers want no tags, so those are made on demand.
struct Transcript {
  SharedDigest digest;
  Party self;
  bool is_complete = false;
  std::array<DigestBytes, 2> z{};
  uint8_t ephemeral[2][64] = {};
  uint8_t shared_point[64] = {};
  std::atomic<uint32_t> references{1};

  [[nodiscard]] Party peer() const { return self == kA ? kB : kA; }
  [[nodiscard]] std::span<const uint8_t> trim(const DigestBytes& bytes) const {
    return {bytes.data(), static_cast<size_t>(EVP_MD_get_size(digest.get()))};
  }

  // h = H(xU || Z_A || Z_B || R_A || R_B); S_B = H(02 || yU || h); S_A = H(03 || yU || h).
  bool compute_tag(const Provider& provider, Party sender, DigestBytes& tag) const {
    const std::span<const uint8_t, 64> u = shared_point;
    const uint8_t prefix[] = {sender == kB ? uint8_t{2} : uint8_t{3}};
    Wiped<DigestBytes> h;
    Hasher hasher;
    hasher.start(digest.get());
    hasher.add({u.first<32>(), trim(z[kA]), trim(z[kB]), ephemeral[kA], ephemeral[kB]});
    return (hasher.finish(h.data()) &&
            hasher.start(digest.get()).add({prefix, u.last<32>(), trim(h)}).finish(tag.data())) ||
           raise_error(provider, Reason::digest_failed);
  }

  bool check_peer_tag(const Provider& provider, std::span<const uint8_t> received) const {
    Wiped<DigestBytes> tag;
    if (!compute_tag(provider, peer(), tag)) return false;
    return (received.size() == trim(tag).size() &&
            CRYPTO_memcmp(received.data(), tag.data(), received.size()) == 0) ||
           raise_error(provider, Reason::wrong_tag);
  }
};

// A bad key, ID or length replaces the good one, so a caller who ignores the failure gets no key.
struct Exchange : Sm2Agreement {
  bool is_initiator = false;
  Octets self_id{text_bytes(LIMBSLICE_SM2_DEFAULT_ID)};
  Octets peer_id{text_bytes(LIMBSLICE_SM2_DEFAULT_ID)};
  Sm2Pair self_static{{}, {Reason::missing_static_key}};
  Sm2Public peer_static{Reason::missing_static_key};
  Octets digest_properties{};  // with a terminator
  bool checks_tag = false;
  Octets peer_tag{};
  Shared<Transcript> transcript{};  // of the last derive

  static inline const OSSL_PARAM kSettable[] = {
      OSSL_PARAM_int(LIMBSLICE_SM2_PARAM_INITIATOR, nullptr),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_SELF_ID, nullptr, 0),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_PEER_ID, nullptr, 0),
      OSSL_PARAM_octet_ptr(LIMBSLICE_SM2_PARAM_SELF_ENC_KEY, nullptr, 0),
      OSSL_PARAM_octet_ptr(LIMBSLICE_SM2_PARAM_PEER_ENC_KEY, nullptr, 0),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_SELF_STATIC_PRIV, nullptr, 0),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_PEER_STATIC_PUB, nullptr, 0),
      OSSL_PARAM_utf8_string(LIMBSLICE_SM2_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_utf8_string(LIMBSLICE_SM2_PARAM_DIGEST_PROPS, nullptr, 0),
      OSSL_PARAM_size_t(LIMBSLICE_SM2_PARAM_OUTLEN, nullptr),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_PEER_TAG, nullptr, 0),
      OSSL_PARAM_END};
  static inline const OSSL_PARAM kGettable[] = {
      OSSL_PARAM_utf8_string(LIMBSLICE_SM2_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_size_t(LIMBSLICE_SM2_PARAM_OUTLEN, nullptr),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_SELF_TAG, nullptr, 0),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_PEER_TAG, nullptr, 0), OSSL_PARAM_END};

  bool set_params(const OSSL_PARAM params[]);
  bool get_params(OSSL_PARAM params[]) const;
  bool derive(uint8_t* out, size_t& out_size, size_t capacity);

  bool refuse(const OSSL_PARAM& param) const {
    return raise_error(provider, Reason::bad_parameter, param.key);
  }
  [[nodiscard]] const char* digest_name() const {
    return digest ? EVP_MD_get0_name(digest.get()) : SN_sm3;
  }
  bool set_param(const OSSL_PARAM& param);
  bool choose_digest(const OSSL_PARAM* name, const OSSL_PARAM* properties);
  bool set_id(const OSSL_PARAM& param, Octets& id) const;
  bool read_key(const OSSL_PARAM& param, int selection, Sm2Pair& pair) const;
  bool read_scalar(const OSSL_PARAM& param, Sm2Pair& pair) const;
  bool complete(Sm2Pair& pair, const char* role) const;
  bool has_key_length() const;
  bool answer_tag(OSSL_PARAM* param, bool own_tag) const;
  bool prepare(limbslice_sm2_derive_request& request);
};

bool Exchange::set_id(const OSSL_PARAM& param, Octets& id) const {
  if (!id.assign(param)) return refuse(param);
  return id.view().size() <= LIMBSLICE_SM2_MAX_ID_LENGTH ||
         raise_error(provider, Reason::id_too_long, param.key);
}

bool Exchange::read_key(const OSSL_PARAM& param, int selection, Sm2Pair& pair) const {
  pair = {{Reason::missing_static_key}, {Reason::missing_static_key}};
  const void* key = nullptr;
  size_t size = 0;
  if (!OSSL_PARAM_get_octet_ptr(&param, &key, &size)) return refuse(param);
  if (!key) return raise_error(provider, Reason::missing_static_key, param.key);
  if (read_sm2_pair(static_cast<const EVP_PKEY*>(key), selection, pair)) return true;
  return raise_error(provider, Reason::unreadable_key, param.key);
}

bool Exchange::read_scalar(const OSSL_PARAM& param, Sm2Pair& pair) const {
  pair = {{}, {Reason::bad_key_length}};
  auto& [problem, scalar] = pair.private_half;
  if (param.data_type != OSSL_PARAM_OCTET_STRING) return refuse(param);
  if (!param.data || param.data_size != sizeof scalar) {
    return raise_error(provider, *problem, "self-static-priv takes 32 bytes");
  }
  std::memcpy(scalar, param.data, sizeof scalar);
  problem = sm2_scalar_is_valid(scalar) ? std::nullopt : std::optional(Reason::bad_scalar);
  return true;
}

// Checks a pair of our own, and computes its public half if it came without.
bool Exchange::complete(Sm2Pair& pair, const char* role) const {
  if (!is_usable(provider, pair.private_half, role)) return false;
  return pair.public_half.is_present()
             ? is_usable(provider, pair.public_half, role)
             : compute_sm2_public(provider, pair.private_half, pair.public_half);
}

bool Exchange::has_key_length() const {
  if (key_length == 0) return raise_error(provider, Reason::missing_key_length);
  return key_length <= LIMBSLICE_SM2_MAX_KEY_LENGTH || raise_error(provider, Reason::key_too_long);
}

bool Exchange::set_param(const OSSL_PARAM& param) {
  const std::string_view name = param.key;
  if (name == LIMBSLICE_SM2_PARAM_INITIATOR) {
    int value = 0;
    if (!OSSL_PARAM_get_int(&param, &value)) return refuse(param);
    is_initiator = value != 0;
    return true;
  }
  if (name == LIMBSLICE_SM2_PARAM_SELF_ID) return set_id(param, self_id);
  if (name == LIMBSLICE_SM2_PARAM_PEER_ID) return set_id(param, peer_id);
  if (name == LIMBSLICE_SM2_PARAM_SELF_ENC_KEY) {
    return read_key(param, EVP_PKEY_KEYPAIR, self_static) && complete(self_static, param.key);
  }
  if (name == LIMBSLICE_SM2_PARAM_SELF_STATIC_PRIV) {
    return read_scalar(param, self_static) && complete(self_static, param.key);
  }
  if (name == LIMBSLICE_SM2_PARAM_PEER_ENC_KEY) {
    Sm2Pair pair;
    const bool was_read = read_key(param, EVP_PKEY_PUBLIC_KEY, pair);
    peer_static = pair.public_half;
    return was_read && is_usable(provider, peer_static, param.key);
  }
  if (name == LIMBSLICE_SM2_PARAM_PEER_STATIC_PUB) {
    peer_static = read_sm2_public(&param);
    return is_usable(provider, peer_static, param.key);
  }
  if (name == LIMBSLICE_SM2_PARAM_OUTLEN) {
    return set_key_length(&param) && (key_length == 0 || has_key_length());
  }
  if (name == LIMBSLICE_SM2_PARAM_PEER_TAG) {
    checks_tag = true;
    return peer_tag.assign(param) || refuse(param);
  }
  return true;
}

// The command line sets one parameter at a time, in either order.
bool Exchange::choose_digest(const OSSL_PARAM* name, const OSSL_PARAM* properties) {
  if (properties) {
    const OwnedText text = read_text(provider, *properties);
    if (!text || !digest_properties.assign(OSSL_PARAM_construct_octet_string(
                     properties->key, text.get(), std::strlen(text.get()) + 1))) {
      return refuse(*properties);
    }
  } else if (!name) {
    return true;
  }
  const OSSL_PARAM current = OSSL_PARAM_construct_utf8_string(LIMBSLICE_SM2_PARAM_DIGEST,
                                                              const_cast<char*>(digest_name()), 0);
  return set_digest(name ? name : &current,
                    reinterpret_cast<const char*>(digest_properties.view().data()));
}

bool Exchange::set_params(const OSSL_PARAM params[]) {
  for (const OSSL_PARAM* param = params; param->key; param++) {
    if (!set_param(*param)) return false;
  }
  return choose_digest(OSSL_PARAM_locate_const(params, LIMBSLICE_SM2_PARAM_DIGEST),
                       OSSL_PARAM_locate_const(params, LIMBSLICE_SM2_PARAM_DIGEST_PROPS));
}

bool Exchange::answer_tag(OSSL_PARAM* param, bool own_tag) const {
  if (!param) return true;
  if (!transcript || !transcript->is_complete) return raise_error(provider, Reason::no_tag_yet);
  Wiped<DigestBytes> tag;
  return transcript->compute_tag(provider, own_tag ? transcript->self : transcript->peer(), tag) &&
         (OSSL_PARAM_set_octet_string(param, tag.data(), transcript->trim(tag).size()) ||
          refuse(*param));
}

bool Exchange::get_params(OSSL_PARAM params[]) const {
  return answer_text(params, LIMBSLICE_SM2_PARAM_DIGEST, digest_name()) &&
         answer_size(params, LIMBSLICE_SM2_PARAM_OUTLEN, key_length) &&
         answer_tag(OSSL_PARAM_locate(params, LIMBSLICE_SM2_PARAM_SELF_TAG), true) &&
         answer_tag(OSSL_PARAM_locate(params, LIMBSLICE_SM2_PARAM_PEER_TAG), false);
}

// Fills the request, and starts a transcript with all but the shared point.
bool Exchange::prepare(limbslice_sm2_derive_request& request) {
  Wiped<Sm2Pair> ephemeral;
  ephemeral.public_half = own->public_half();
  ephemeral.private_half = own->private_half();
  if (!complete(self_static, "self-enc-key or self-static-priv") ||
      !is_usable(provider, peer_static, "peer-enc-key or peer-static-pub") ||
      !complete(ephemeral, "the context's ephemeral key") ||
      !is_usable(provider, peer, "the peer's ephemeral key")) {
    return false;
  }
  std::memcpy(request.static_private_key, self_static.private_half.scalar, 32);
  std::memcpy(request.ephemeral_private_key, ephemeral.private_half.scalar, 32);
  std::memcpy(request.ephemeral_public_key, ephemeral.public_half.point, 64);
  std::memcpy(request.peer_static_public_key, peer_static.point, 64);
  std::memcpy(request.peer_ephemeral_public_key, peer.point, 64);

  if (!digest) {
    const EVP_MD* sm3 = fetch_sm3(provider);
    if (!sm3) return false;
    digest = SharedDigest::also(const_cast<EVP_MD*>(sm3));
  }
  transcript = Shared<Transcript>(create<Transcript>(digest, is_initiator ? kA : kB));
  if (!transcript) return raise_error(provider, Reason::out_of_memory);
  const Party self = transcript->self;
  const Party other = transcript->peer();
  std::memcpy(transcript->ephemeral[self], ephemeral.public_half.point, 64);
  std::memcpy(transcript->ephemeral[other], peer.point, 64);
  Hasher hasher;
  return hash_sm2_identity(provider, hasher, digest.get(), self_id.view(),
                           self_static.public_half.point, transcript->z[self].data()) &&
         hash_sm2_identity(provider, hasher, digest.get(), peer_id.view(), peer_static.point,
                           transcript->z[other].data());
}

// The context may be freed during a pause, so this takes all that it needs by value.
bool finish_exchange(Provider& provider, limbslice_sm2_derive_request& request,
                     Shared<Transcript> transcript, std::optional<Octets> peer_tag,
                     std::span<uint8_t> key) {
  if (!check_status(provider, submit<Sm2Derive>(provider, request))) return false;
  Transcript& done = *transcript;
  std::memcpy(done.shared_point, request.shared_point, sizeof done.shared_point);
  done.is_complete =
      (!peer_tag || done.check_peer_tag(provider, peer_tag->view())) &&
      expand_key(provider, done.digest.get(),
                 {done.shared_point, done.trim(done.z[kA]), done.trim(done.z[kB])}, {}, key);
  return done.is_complete;
}

bool Exchange::derive(uint8_t* out, size_t& out_size, size_t capacity) {
  if (out) transcript = {};
  if (!has_key_length()) return false;
  const size_t size = key_length;
  if (out) {
    if (capacity < size) return raise_error(provider, Reason::buffer_too_small);
    Wiped<limbslice_sm2_derive_request> request;
    if (!prepare(request) ||
        !finish_exchange(provider, request, transcript,
                         checks_tag ? std::optional(peer_tag) : std::nullopt, {out, size})) {
      return false;
    }
  }
  out_size = size;
  return true;
}

}  // namespace

const OSSL_DISPATCH kSm2Exchange[] = {
    LIMBSLICE_SM2_AGREEMENT_FUNCTIONS(Sm2AgreementFunctions<Exchange>)};

}  // namespace limbslice
