// Whether bytes that the host's DRBG gave earlier are as good as the ones that it would give now.
#pragma once

#include <openssl/types.h>

#include <atomic>
#include <ctime>

namespace limbslice {

struct Provider;

// The calling thread's private DRBG, and the primary one whose reseeds it follows at its next draw.
struct DrbgState {
  EVP_RAND_CTX* own = nullptr;
  EVP_RAND_CTX* primary = nullptr;  // lasts as long as the library context, so it is found once
  unsigned own_reseeds = 0;
  unsigned primary_reseeds = 0;

  bool operator==(const DrbgState&) const = default;
};

// From OpenSSL 3.5 on, a host can have a provider give all random bytes, and nothing tells whether
// it has. So we note any provider that could.
struct RandomProviderWatch {
  std::atomic<bool> has_started{false};
  std::atomic<bool> has_seen_one{false};
};

// Brings `state` up to date. Null, or why it says nothing about the host's next random bytes.
const char* read_drbg_state(Provider& provider, DrbgState& state);

// For after a draw, which may have reseeded the thread's DRBG: updates `own_reseeds`, and returns
// the time at which that DRBG will reseed by the clock.
time_t note_draw(DrbgState& state);

}  // namespace limbslice
