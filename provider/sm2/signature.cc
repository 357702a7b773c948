// SM2 signatures (GB/T 32918.2) with SM3, over a message or over its digest.
#include <algorithm>
#include <array>
#include <cstring>

#include "provider/ec/der.h"
#include "provider/ec/nonce.h"
#include "provider/requests/submit.h"
#include "provider/sm2/common.h"
#include "provider/sm2/identity.h"
#include "provider/sm2/signature_options.h"

namespace limbslice {
namespace {

constexpr Reason kBadSignature = sm2_reason(101);
constexpr Reason kInvalidPrivateKey = sm2_reason(113);

using Digest = std::array<uint8_t, kSm3Size>;

struct NonceAndKey : limbslice_sm2_keygen_request {
  Sm2SigningKey key;
};

struct Identity {
  uint8_t id[32];
  uint8_t id_size;
  Digest z;
};

struct SignatureCache : EcKeyCache {
  Sm2SigningKey signing_key{};
  Identity identity{};  // the first that was computed
  Memo signing_key_memo{}, identity_memo{};
};

// Null, with an error raised, without memory.
SignatureCache* cache_of(const EcKey& key) {
  constexpr EcKeyCache kBase = {
      [](EcKeyCache* cache) { destroy(static_cast<SignatureCache*>(cache)); }};
  return static_cast<SignatureCache*>(
      key.cache.get([&] { return create_or_raise<SignatureCache>(key.provider, kBase); }));
}

bool get_signing_key(const EcKey& key, Sm2SigningKey& out) {
  const auto compute = [&] {
    std::memcpy(out.bytes, key.private_half()->scalar.data(), sizeof out.bytes);
    sm2_prepare_signing_keys(&out, 1);
    return true;
  };
  if (key.private_half()->scalar.is_in_secure_heap()) return compute();
  SignatureCache* cache = cache_of(key);
  return cache && cache->signing_key_memo.get(cache->signing_key, out, compute);
}

// The standard refuses about one nonce in 2^254. That fails the request.
bool make_signature(const EcKey& key, const Digest digest, uint8_t r_and_s[64]) {
  Provider& provider = key.provider;
  Wiped<NonceAndKey> work;
  return get_signing_key(key, work.key) &&
         derive_nonce(provider, kSm2KeyChecks, work.key.bytes, digest.data(), work.private_key) &&
         check_status(provider, submit<Sm2Sign>(provider, work)) &&
         check_status(provider, sm2_finish_signature(r_and_s, work.key, digest.data(), work));
}

constexpr size_t kLargestSm2Signature = largest_ec_signature(kSm2ScalarSize);

// Whether r + s = n, for r and s in [1, n - 1]: n is the first number above the valid scalars.
bool sum_is_order_var(const uint8_t r_and_s[64]) {
  uint8_t sum[32], below[32];
  int carry = 0, carry_below = -1;
  for (size_t i = 32; i-- > 0; carry >>= 8, carry_below >>= 8) {
    sum[i] = static_cast<uint8_t>(carry += r_and_s[i] + r_and_s[32 + i]);
    below[i] = static_cast<uint8_t>(carry_below += r_and_s[i] + r_and_s[32 + i]);
  }
  return carry == 0 && !kSm2KeyChecks.scalar_is_valid(sum) && kSm2KeyChecks.scalar_is_valid(below);
}

// A SignatureScheme.
class Sm2Signature : public Sm2SignatureOptions {
 public:
  static constexpr bool kRecovers = false;

  using Sm2SignatureOptions::Sm2SignatureOptions;

  // The digest is SM3(Z || message).
  bool before(MessageCall call, Hasher& hasher) {
    if (stage != Stage::before_message || call == MessageCall::size_query) return true;
    Digest z;
    if (!has_public_half() || !has_usable_id() || !get_z(z)) return false;
    stage = Stage::in_message;
    return hasher.add({z}) || raise_error(provider, Reason::digest_failed);
  }

  static void end_message() {}

  int sign(uint8_t* out, size_t* out_size, size_t capacity, der::Bytes input) const {
    if (!out) {
      *out_size = kLargestSm2Signature;
      return true;
    }
    if (capacity < kLargestSm2Signature) return raise_error(provider, Reason::buffer_too_small);
    if (input.size() != kSm3Size) return raise_error(provider, Reason::wrong_digest_length);
    if (!key->private_half()) {
      return raise_error(provider, kInvalidPrivateKey, text_of(Reason::missing_private_key));
    }
    if (!is_usable(provider, key->private_half())) return false;
    Digest digest;
    std::memcpy(digest.data(), input.data(), digest.size());
    uint8_t r_and_s[64];
    if (!call_wiping([&] { return make_signature(*key, digest, r_and_s); })) {
      return false;
    }
    *out_size = encode_ec_signature(r_and_s, out);
    return true;
  }

  // As in the default provider: -1 for a bad encoding, and no error for a plain mismatch.
  [[nodiscard]] int verify(der::Bytes signature, der::Bytes digest) const {
    if (digest.size() != kSm3Size) return raise_error(provider, Reason::wrong_digest_length);
    limbslice_sm2_verify_request request{};
    if (!decode_ec_signature(signature, request.signature)) {
      raise_error(provider, kInvalidEncoding, "signature is not valid DER");
      return -1;
    }
    if (!kSm2KeyChecks.scalar_is_valid(request.signature) ||
        !kSm2KeyChecks.scalar_is_valid(request.signature + 32)) {
      return raise_error(provider, kBadSignature, "r or s is out of range");
    }
    if (!has_public_half()) return 0;
    std::memcpy(request.public_key, key->public_half().point, sizeof request.public_key);
    std::memcpy(request.digest, digest.data(), sizeof request.digest);
    Provider& owner = provider;  // the context may be gone after a pause
    const limbslice_status status = submit<Sm2Verify>(owner, request);
    if (status != LIMBSLICE_BAD_SIGNATURE) return check_status(owner, status);
    return sum_is_order_var(request.signature) && raise_error(owner, kBadSignature, "r + s is n");
  }

 private:
  [[nodiscard]] bool has_public_half() const {
    if (key->public_half().is_present()) return is_usable(provider, key->public_half());
    return raise_error(provider, sm2_reason(ERR_R_PASSED_NULL_PARAMETER),
                       text_of(Reason::missing_public_key));
  }

  // A key nearly always has one short ID, so it keeps Z: four of a short message's seven blocks.
  bool get_z(Digest& z) const {
    const auto compute = [&](Digest& out) {
      Hasher hasher;
      return hash_sm2_identity(provider, hasher, digest().get(), id.view(), key->public_half(),
                               out.data());
    };
    Identity kept{};
    if (id.view().size() > sizeof kept.id) return compute(z);
    const auto fill = [&] {
      kept.id_size = static_cast<uint8_t>(std::ranges::copy(id.view(), kept.id).out - kept.id);
      return compute(kept.z);
    };
    SignatureCache* cache = cache_of(*key);
    if (!cache || !cache->identity_memo.get(cache->identity, kept, fill)) return false;
    z = kept.z;
    return std::ranges::equal(id.view(), std::span(kept.id).first(kept.id_size)) || compute(z);
  }
};

struct SignatureEntry {
  static void* new_context(void* provctx, const char* query) {
    return HashThenSign<Sm2Signature>::make(provctx, query);
  }
  static constexpr auto gettable_params = list_params<Sm2SignatureOptions::gettable>;
  static constexpr auto settable_params = list_params<Sm2SignatureOptions::settable>;
};

}  // namespace

constinit const Algorithm kSm2Signature = {OSSL_OP_SIGNATURE, kSm2Names,
                                           kDigestSignFunctions<Sm2Signature, SignatureEntry>,
                                           "limbslice SM2", sm2_beats_stock};

}  // namespace limbslice
