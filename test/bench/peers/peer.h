// What a peer's module exports; see PeerFunction.
#pragma once

#include <algorithm>
#include <array>

#include "test/bench/sample.h"

#define PEER_NAME(text) \
  extern "C" const char* peer_name() { return text; }

// The body that follows serves one `sample`.
#define PEER_FUNCTION(operation)                                    \
  static void operation(Sample& sample);                            \
  extern "C" void peer_##operation(Sample* samples, size_t count) { \
    std::for_each(samples, samples + count, operation);             \
  }                                                                 \
  static void operation(Sample& sample)

inline std::array<uint8_t, 64> seed_and_public_key(const Sample& sample) {
  std::array<uint8_t, 64> pair{};
  std::copy_n(sample.private_key, 32, pair.begin());
  std::copy_n(sample.public_key, 32, pair.begin() + 32);
  return pair;
}
