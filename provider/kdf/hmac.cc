// SHA256_Init and its kin are deprecated, but they are libcrypto's only hash calls that need no
// fetch and no allocation.
#include "provider/kdf/hmac.h"

#include <algorithm>

namespace limbslice {

Sha2State::Sha2State(Sha2 hash) : hash_(hash) {
  if (hash == Sha2::sha256) {
    SHA256_Init(&narrow_);
  } else {
    SHA384_Init(&wide_);
  }
}

Sha2State& Sha2State::add(ByteView bytes) {
  if (bytes.empty()) return *this;
  if (hash_ == Sha2::sha256) {
    SHA256_Update(&narrow_, bytes.data(), bytes.size());
  } else {
    SHA384_Update(&wide_, bytes.data(), bytes.size());
  }
  return *this;
}

ByteView Sha2State::finish(uint8_t* out) {
  if (hash_ == Sha2::sha256) {
    SHA256_Final(out, &narrow_);
  } else {
    SHA384_Final(out, &wide_);
  }
  return {out, size_of(hash_)};
}

Hmac::Hmac(Sha2 hash, ByteView key) : inner_(hash), outer_(inner_) {
  constexpr uint8_t kInnerPad = 0x36, kOuterPad = 0x5c;
  const size_t block_size = hash == Sha2::sha256 ? SHA256_CBLOCK : SHA512_CBLOCK;
  uint8_t block[SHA512_CBLOCK] = {};
  if (key.size() > block_size) {
    Sha2State(hash).add(key).finish(block);
  } else {
    std::ranges::copy(key, block);
  }
  for (uint8_t& byte : block) byte ^= kInnerPad;
  inner_.add({block, block_size});
  for (uint8_t& byte : block) byte ^= kInnerPad ^ kOuterPad;
  outer_.add({block, block_size});
}

ByteView Hmac::compute(uint8_t* out, std::initializer_list<ByteView> message) const {
  Sha2State state = inner_;
  for (const ByteView part : message) state.add(part);
  const ByteView inner_digest = state.finish(out);
  state = outer_;
  return state.add(inner_digest).finish(out);
}

}  // namespace limbslice
