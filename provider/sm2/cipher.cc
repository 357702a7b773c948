#include "provider/sm2/cipher.h"

#include <openssl/rand.h>

#include <cstring>

#include "provider/ec/kdf.h"
#include "provider/requests/submit.h"
#include "provider/sm2/common.h"

namespace limbslice {
namespace {

constexpr Reason kInvalidDigest = sm2_reason(102);

// A text of one byte gets a mask of zeros once in 256 times, and this often once in 2^128.
constexpr int kNonceAttempts = 16;

using SharedPoint = std::span<const uint8_t, kSm2PointSize>;  // (x2, y2)
using Tag = std::array<uint8_t, EVP_MAX_MD_SIZE>;

bool refuse_short_buffer(const Provider& provider) {
  return raise_error(provider, sm2_reason(107), text_of(Reason::buffer_too_small));
}

// t = KDF(x2 || y2), then t ^= text. The standard refuses a t of zeros, which `is_masked` reports.
bool apply_mask(const Provider& provider, const SharedDigest& digest, SharedPoint point,
                std::span<const uint8_t> text, Buffer& out, bool& is_masked) {
  if (!out.allocate(text.size())) return raise_error(provider, Reason::out_of_memory);
  const std::span<uint8_t> mask = out.bytes();
  if (!expand_key(provider, digest, {point}, {}, mask)) return false;
  uint8_t any_bit = 0;
  for (size_t i = 0; i < mask.size(); i++) {
    any_bit |= mask[i];
    mask[i] ^= text[i];
  }
  is_masked = any_bit != 0;
  return true;
}

// C3 = H(x2 || message || y2)
bool compute_tag(const Provider& provider, const SharedDigest& digest, SharedPoint point,
                 std::span<const uint8_t> message, Tag& tag) {
  Hasher hasher;
  hasher.start(digest.get()).add({point.first<32>(), message, point.last<32>()});
  return hasher.finish(tag.data()) || raise_error(provider, Reason::digest_failed);
}

bool draw_nonce(const Provider& provider, uint8_t nonce[kSm2ScalarSize]) {
  Wiped<std::array<uint8_t, 64>> wide;
  if (RAND_priv_bytes_ex(provider.library, wide.data(), wide.size(), 0) <= 0) {
    return raise_error(provider, Reason::random_failed);
  }
  kSm2KeyChecks.reduce(nonce, wide.data());
  return true;
}

}  // namespace

size_t sm2_encrypt(Provider& provider, const SharedDigest digest, const EcPublic& key,
                   std::span<const uint8_t> message, std::span<uint8_t> out) {
  Wiped<Sm2Encrypt::Request> request;
  std::memcpy(request.public_key, key.point, sizeof request.public_key);
  Buffer masked;
  bool is_masked = false;
  for (int attempt = 0; !is_masked; attempt++) {
    if (attempt == kNonceAttempts) return raise_error(provider, Reason::random_failed);
    if (!draw_nonce(provider, request.nonce) ||
        !check_status(provider, submit<Sm2Encrypt>(provider, request)) ||
        !apply_mask(provider, digest, request.shared_point, message, masked, is_masked)) {
      return 0;
    }
    // No secret may wait on the heap through another pause.
    if (!is_masked) masked.allocate(0);
  }
  Tag tag;
  if (!compute_tag(provider, digest, request.shared_point, message, tag)) return 0;
  const Sm2Ciphertext ciphertext = {
      std::to_array(request.c1), {tag.data(), size_of(digest)}, masked.bytes()};
  const size_t size = ciphertext.encode(out);
  return size != 0 ? size : refuse_short_buffer(provider);
}

bool sm2_decrypt(Provider& provider, const SharedDigest digest, const EcPrivate& key,
                 const Sm2Ciphertext& ciphertext, std::span<uint8_t> out) {
  if (out.size() < ciphertext.text.size()) return refuse_short_buffer(provider);
  Wiped<Sm2Decrypt::Request> request;
  std::memcpy(request.private_key, key.scalar.data(), kSm2ScalarSize);
  std::ranges::copy(ciphertext.point, request.peer_public_key);
  Buffer message;
  bool was_masked = false;
  Wiped<Tag> tag;
  if (!check_status(provider, submit<Sm2Decrypt>(provider, request)) ||
      !apply_mask(provider, digest, request.shared_point, ciphertext.text, message, was_masked) ||
      !compute_tag(provider, digest, request.shared_point, message.bytes(), tag)) {
    return false;
  }
  if (!was_masked) return raise_error(provider, kInvalidEncoding, "the mask is all zeros");
  if (CRYPTO_memcmp(tag.data(), ciphertext.tag.data(), ciphertext.tag.size()) != 0) {
    return raise_error(provider, kInvalidDigest, "the ciphertext is damaged, or for another key");
  }
  std::ranges::copy(message.bytes(), out.begin());
  return true;
}

}  // namespace limbslice
