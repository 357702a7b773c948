// SM2 signatures (GB/T 32918.2) with SM3, over a message or over its digest.
#include <openssl/obj_mac.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "provider/ec/der.h"
#include "provider/ec/key.h"
#include "provider/ec/nonce.h"
#include "provider/glue/hasher.h"
#include "provider/requests/submit.h"
#include "provider/sm2/common.h"
#include "provider/sm2/identity.h"
#include "provider/sm2/signature_options.h"

namespace limbslice {
namespace {

constinit const StockAlgorithm kStockSignature(OSSL_OP_SIGNATURE, SN_sm2);

constexpr Reason kBadSignature = sm2_reason(101);
constexpr Reason kInvalidPrivateKey = sm2_reason(113);

using Digest = std::array<uint8_t, kSm3Size>;
using Stage = Sm2SignatureOptions::Stage;

struct NonceAndKey : limbslice_sm2_keygen_request {
  Sm2SigningKey key;
};

void get_signing_key(EcPrivate& half, Sm2SigningKey& key) {
  half.signing_key_memo.get(half.signing_key, key.bytes, [&] {
    std::memcpy(key.bytes, half.scalar, sizeof key.bytes);
    sm2_prepare_signing_keys(&key, 1);
    return true;
  });
}

// The standard refuses about one nonce in 2^254. That fails the request.
bool make_signature(Provider& provider, EcPrivate& half, const Digest digest, uint8_t r_and_s[64]) {
  Wiped<NonceAndKey> work;
  get_signing_key(half, work.key);
  return derive_nonce(provider, kSm2Curve, work.key.bytes, digest, work.private_key) &&
         check_status(provider, submit<Sm2Sign>(provider, work)) &&
         check_status(provider, sm2_finish_signature(r_and_s, work.key, digest.data(), work));
}

// Whether r + s = n, for r and s in [1, n - 1]: n is the first number above the valid scalars.
bool sum_is_order_var(const uint8_t r_and_s[64]) {
  uint8_t sum[32], below[32];
  int carry = 0, carry_below = -1;
  for (size_t i = 32; i-- > 0; carry >>= 8, carry_below >>= 8) {
    sum[i] = static_cast<uint8_t>(carry += r_and_s[i] + r_and_s[32 + i]);
    below[i] = static_cast<uint8_t>(carry_below += r_and_s[i] + r_and_s[32 + i]);
  }
  return carry == 0 && !sm2_scalar_is_valid(sum) && sm2_scalar_is_valid(below);
}

struct Signer {
  Provider& provider;
  Sm2SignatureOptions options{provider};
  Shared<EcKey> key{};
  Hasher hasher{};
  StockObject stock{};  // for a key on another curve

  bool set_params(const OSSL_PARAM params[]) { return options.set(params); }
  bool get_params(OSSL_PARAM params[]) const { return options.get(params); }

  // Without a key, the context starts again with the one that it has.
  bool take_key(void* new_key) {
    if (new_key) key = share_key<EcKey>(new_key);
    if (!key) return raise_error(provider, stock_reason(PROV_R_NO_KEY_SET));
    if (!key->is_on_other_curve()) {
      stock = {};
    } else if (!stock) {
      stock = StockObject::make(provider, kStockSignature,
                                LIMBSLICE_STOCK(SIGNATURE_NEWCTX, signature_newctx),
                                query_for_inner_digest(provider, SN_sm3, options.query.get()));
    }
    return stock || !key->is_on_other_curve();
  }

  // ---- Over a digest ----

  template <int kId>
  int init(void* new_key, const OSSL_PARAM params[]) {
    if (!take_key(new_key)) return 0;
    if (!stock) return set_params(params);
    return stock.call(StockFunction<OSSL_FUNC_signature_sign_init_fn>{kId}, key->stock_key()->get(),
                      params);
  }

  bool sign(uint8_t* out, size_t* out_size, size_t capacity, const uint8_t* input,
            size_t input_size) const {
    if (!out) {
      *out_size = kMaxEcSignatureSize;
      return true;
    }
    if (capacity < kMaxEcSignatureSize) return raise_error(provider, Reason::buffer_too_small);
    if (input_size != kSm3Size) return raise_error(provider, Reason::wrong_digest_length);
    if (!key->private_half()) {
      return raise_error(provider, kInvalidPrivateKey, text_of(Reason::missing_private_key));
    }
    if (!is_usable(provider, key->private_half())) return false;
    Digest digest;
    std::memcpy(digest.data(), input, digest.size());
    uint8_t r_and_s[64];
    if (!call_wiping(
            [&] { return make_signature(provider, *key->private_half(), digest, r_and_s); })) {
      return false;
    }
    *out_size = encode_ec_signature(r_and_s, out);
    return true;
  }

  // As in the default provider: -1 for a bad encoding, and no error for a plain mismatch.
  int verify(const uint8_t* signature, size_t signature_size, const uint8_t* digest,
             size_t digest_size) const {
    if (digest_size != kSm3Size) return raise_error(provider, Reason::wrong_digest_length);
    limbslice_sm2_verify_request request{};
    if (!signature || !decode_ec_signature({signature, signature_size}, request.signature)) {
      raise_error(provider, kInvalidEncoding, "signature is not valid DER");
      return -1;
    }
    if (!sm2_scalar_is_valid(request.signature) || !sm2_scalar_is_valid(request.signature + 32)) {
      return raise_error(provider, kBadSignature, "r or s is out of range");
    }
    if (!has_public_half()) return 0;
    std::memcpy(request.public_key, key->public_half().point, sizeof request.public_key);
    std::memcpy(request.digest, digest, sizeof request.digest);
    Provider& owner = provider;  // the context may be gone after a pause
    const limbslice_status status = submit<Sm2Verify>(owner, request);
    if (status != LIMBSLICE_BAD_SIGNATURE) return check_status(owner, status);
    return sum_is_order_var(request.signature) && raise_error(owner, kBadSignature, "r + s is n");
  }

  [[nodiscard]] bool has_public_half() const {
    if (key->public_half().is_present()) return is_usable(provider, key->public_half());
    return raise_error(provider, sm2_reason(ERR_R_PASSED_NULL_PARAMETER),
                       text_of(Reason::missing_public_key));
  }

  // ---- Over a message ----

  template <int kId>
  int init_message(const char* digest, void* new_key, const OSSL_PARAM params[]) {
    options.stage = Stage::before_message;
    if (!take_key(new_key)) return 0;
    if (!stock) return set_params(params) && (!digest || options.is_sm3(digest));
    return stock.call(StockFunction<OSSL_FUNC_signature_digest_sign_init_fn>{kId}, digest,
                      key->stock_key()->get(), params);
  }

  // A key nearly always has one short ID, so it keeps Z: four of a short message's seven blocks.
  bool get_z(Digest& z) {
    const auto id = options.id.view();
    const auto& point = key->public_half().point;
    const auto compute = [&](Digest& out) {
      return hash_sm2_identity(provider, hasher, options.sm3(), id, point, out.data());
    };
    EcIdentity kept{};
    if (id.size() > sizeof kept.id) return compute(z);
    const auto fill = [&] {
      std::ranges::copy(point, kept.point);
      std::ranges::copy(id, kept.id);
      kept.id_size = static_cast<uint8_t>(id.size());
      return compute(kept.hash);
    };
    if (!key->identity_memo.get(key->identity, kept, fill)) return false;
    z = kept.hash;
    return (std::ranges::equal(point, kept.point) &&
            std::ranges::equal(id, std::span(kept.id).first(kept.id_size))) ||
           compute(z);
  }

  // The digest is SM3(Z || message).
  bool start_message() {
    if (options.stage != Stage::before_message) return true;
    Digest z;
    if (!has_public_half() || !options.has_usable_id() || !options.sm3() || !get_z(z)) return false;
    hasher.start(options.sm3()).add({z});
    options.stage = Stage::in_message;
    return true;
  }

  bool update(const uint8_t* data, size_t size) {
    return start_message() &&
           (hasher.add({{data, size}}).ok() || raise_error(provider, Reason::digest_failed));
  }

  bool finish_digest(Digest& digest) {
    return start_message() &&
           (hasher.finish(digest.data()) || raise_error(provider, Reason::digest_failed));
  }

  bool finish_signing(uint8_t* out, size_t* out_size, size_t capacity) {
    Digest digest{};
    return (!out || finish_digest(digest)) &&
           sign(out, out_size, capacity, digest.data(), digest.size());
  }

  int finish_verifying(const uint8_t* signature, size_t size) {
    Digest digest;
    return finish_digest(digest) ? verify(signature, size, digest.data(), digest.size()) : 0;
  }
};

void* new_signer(void* provctx, const char* query) {
  Owned<Signer> signer(static_cast<Signer*>(new_context<Signer>(provctx)));
  if (!signer || signer->options.query.assign(query)) return signer.release();
  raise_error(signer->provider, Reason::out_of_memory);
  return nullptr;
}

#define LIMBSLICE_INIT(ID, type, member) \
  LIMBSLICE_DISPATCH(ID, type, method<&Signer::member<OSSL_FUNC_##ID>>)
#define LIMBSLICE_STEP(ID, type, member) LIMBSLICE_METHOD_OR_STOCK(Signer, ID, type, member)

const OSSL_DISPATCH kSignerFunctions[] = {
    LIMBSLICE_DISPATCH(SIGNATURE_NEWCTX, signature_newctx, new_signer),
    LIMBSLICE_DISPATCH(SIGNATURE_FREECTX, signature_freectx, free_context<Signer>),
    LIMBSLICE_DISPATCH(SIGNATURE_DUPCTX, signature_dupctx, duplicate_context<Signer>),
    LIMBSLICE_INIT(SIGNATURE_SIGN_INIT, signature_sign_init, init),
    LIMBSLICE_STEP(SIGNATURE_SIGN, signature_sign, sign),
    LIMBSLICE_INIT(SIGNATURE_VERIFY_INIT, signature_verify_init, init),
    LIMBSLICE_STEP(SIGNATURE_VERIFY, signature_verify, verify),
    LIMBSLICE_INIT(SIGNATURE_DIGEST_SIGN_INIT, signature_digest_sign_init, init_message),
    LIMBSLICE_STEP(SIGNATURE_DIGEST_SIGN_UPDATE, signature_digest_sign_update, update),
    LIMBSLICE_STEP(SIGNATURE_DIGEST_SIGN_FINAL, signature_digest_sign_final, finish_signing),
    LIMBSLICE_INIT(SIGNATURE_DIGEST_VERIFY_INIT, signature_digest_verify_init, init_message),
    LIMBSLICE_STEP(SIGNATURE_DIGEST_VERIFY_UPDATE, signature_digest_verify_update, update),
    LIMBSLICE_STEP(SIGNATURE_DIGEST_VERIFY_FINAL, signature_digest_verify_final, finish_verifying),
    LIMBSLICE_STEP(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params, get_params),
    LIMBSLICE_STEP(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params, set_params),
    LIMBSLICE_DISPATCH(SIGNATURE_GETTABLE_CTX_PARAMS, signature_gettable_ctx_params,
                       list_params<Sm2SignatureOptions::gettable>),
    LIMBSLICE_DISPATCH(SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params,
                       list_params<Sm2SignatureOptions::settable>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

extern constinit const Algorithm kSm2Signature = {OSSL_OP_SIGNATURE, kSm2Names, kSignerFunctions,
                                                  "limbslice SM2", sm2_beats_stock};

}  // namespace limbslice
