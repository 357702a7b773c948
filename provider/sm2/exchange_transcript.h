// What the key and the confirmation tags of one SM2 key exchange follow from. A is the initiator
// and B the responder.
#pragma once

#include <array>

#include "provider/ec/curve.h"
#include "provider/ec/kdf.h"
#include "provider/glue/digest.h"
#include "provider/glue/hasher.h"
#include "provider/sm2/common.h"

namespace limbslice {

// Call its functions inside `wiping`. They raise an error when they fail.
struct Sm2Transcript {
  enum Party : uint8_t { kA, kB };
  using DigestBytes = std::array<uint8_t, EVP_MAX_MD_SIZE>;

  struct SharedPoint {
    static constexpr bool kIsSecret = true;

    uint8_t x[kSm2ScalarSize], y[kSm2ScalarSize];
  };

  SharedDigest digest;
  Party self;
  std::array<DigestBytes, 2> z{};
  uint8_t ephemeral[2][kSm2PointSize] = {};
  // Null until the exchange succeeds. Most callers want no tags, so those are made on demand.
  Owned<SharedPoint> u{};
  std::atomic<uint32_t> references{1};

  [[nodiscard]] Party peer() const { return self == kA ? kB : kA; }
  [[nodiscard]] std::span<const uint8_t> trim(const DigestBytes& bytes) const {
    return {bytes.data(), size_of(digest)};
  }

  // K = KDF(xU || yU || Z_A || Z_B)
  [[nodiscard]] bool compute_key(const Provider& provider, std::span<uint8_t> key) const {
    return expand_key(provider, digest, {u->x, u->y, trim(z[kA]), trim(z[kB])}, {}, key);
  }

  // h = H(xU || Z_A || Z_B || R_A || R_B); S_B = H(02 || yU || h); S_A = H(03 || yU || h).
  bool compute_tag(const Provider& provider, Party sender, DigestBytes& tag) const {
    const uint8_t prefix[] = {sender == kB ? uint8_t{2} : uint8_t{3}};
    Wiped<DigestBytes> h;
    Hasher hasher;
    hasher.start(digest.get()).add({u->x, trim(z[kA]), trim(z[kB]), ephemeral[kA], ephemeral[kB]});
    return (hasher.finish(h.data()) &&
            hasher.start(digest.get()).add({prefix, u->y, trim(h)}).finish(tag.data())) ||
           raise_error(provider, Reason::digest_failed);
  }

  [[nodiscard]] bool check_peer_tag(const Provider& provider,
                                    std::span<const uint8_t> received) const {
    Wiped<DigestBytes> tag;
    if (!compute_tag(provider, peer(), tag)) return false;
    return (received.size() == trim(tag).size() &&
            CRYPTO_memcmp(received.data(), tag.data(), received.size()) == 0) ||
           raise_error(provider, Reason::wrong_tag);
  }
};

}  // namespace limbslice
