// Everything that the provider, the batch library and the command see of the kernels.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>

#include "limbslice/batch.h"

namespace limbslice {

// ---- Operations and their requests ----

enum class Operation : uint8_t {
  x25519_keygen,
  x25519_derive,
  ed25519_keygen,
  ed25519_sign,
  ed25519_verify,
  sm2_keygen,
  sm2_derive,
  sm2_ecdh,
  sm2_sign,
  sm2_verify,
};

inline constexpr size_t kOperationCount = 10;
inline constexpr std::array<const char*, kOperationCount> kOperationNames = {
    "x25519-keygen", "x25519-derive", "ed25519-keygen", "ed25519-sign", "ed25519-verify",
    "sm2-keygen",    "sm2-derive",    "sm2-ecdh",       "sm2-sign",     "sm2-verify"};

// point = [scalar]B, encoded. The scalar is little-endian and below 2^255.
struct Ed25519BaseRequest {
  uint8_t scalar[32];
  uint8_t point[32];
  limbslice_status status;
};

// Holds when [s]B - [challenge]A encodes to R. The challenge comes from ed25519_reduce.
struct Ed25519VerifyRequest {
  uint8_t public_key[32];
  uint8_t signature[64];
  uint8_t challenge[32];
  limbslice_status status;
};

// A signing kernel multiplies the base point by the nonce; the functions at the end of this file
// finish the signature.
template <Operation kOperation>
using Request = std::tuple_element_t<
    static_cast<size_t>(kOperation),
    std::tuple<limbslice_x25519_keygen_request, limbslice_x25519_derive_request, Ed25519BaseRequest,
               Ed25519BaseRequest, Ed25519VerifyRequest, limbslice_sm2_keygen_request,
               limbslice_sm2_derive_request, limbslice_sm2_ecdh_request,
               limbslice_sm2_keygen_request, limbslice_sm2_verify_request>>;

inline constexpr size_t kMaxRequestSize = sizeof(limbslice_sm2_derive_request);
size_t request_size(Operation operation);

// ---- Back ends ----

inline constexpr size_t kMaxLanes = 8;
// The requests of one run share an inversion.
inline constexpr size_t kMaxRun = 32;

// Working memory for one run at a time. It needs no initialisation and keeps no secret.
struct alignas(64) Scratch {
  std::byte bytes[32 * 1024];
};

struct Kernel {
  Operation operation;
  uint8_t lanes;
  uint32_t scratch_size;
  // 1 <= count <= kMaxRun. Call it through a Dispatcher, which sets up and wipes around it.
  void (*run)(void* requests, size_t count, Scratch& scratch);
};

struct Backend {
  const char* name;
  uint32_t cpu_features;  // all required; see dispatch/cpu.h
  std::span<const Kernel> kernels;
  // A guess at the time of one vector, where `mulx` takes 100. It decides until there are timings.
  uint32_t assumed_cost = 100;
};

inline constexpr uint32_t kOnlyIfMeasured = 0;

// Every back end of this build, `portable` first.
std::span<const Backend* const> backends();
bool is_supported(const Backend& backend);
// Runs the known-answer test of each of a supported back end's kernels.
bool passes_self_test(const Backend& backend, Scratch& scratch);

// ---- Dispatch ----

struct Plan {
  const Backend* single;  // serves fewer than `break_even` requests; null if nothing works
  const Backend* batch;   // serves the rest; null if batching gains nothing
  uint8_t lanes;          // of `batch`, or 1 without one
  uint8_t break_even;     // at most `lanes`
  bool measured;          // false while the choice rests on CPU features alone
};

struct RunReport {
  uint32_t batches = 0;             // vectors of lanes run on a multi-lane kernel
  uint32_t batched = 0;             // real requests in those vectors
  uint32_t self_test_failures = 0;  // kernels that this call set aside
};

// Chooses kernels, tests them before their first use, and times them once an operation is busy.
// Threads may share one; it takes no lock, and so is safe across fork.
class Dispatcher {
 public:
  constexpr Dispatcher() = default;
  // `forced` serves every operation that it has, at any count. The caller checks is_supported.
  // `candidates` replaces backends(); it must include `forced` and outlive the dispatcher.
  constexpr explicit Dispatcher(const Backend* forced,
                                std::span<const Backend* const> candidates = {})
      : forced_(forced), candidates_(candidates) {}

  // Takes any count, and sets every status. Leaves no secret in scratch, stack or registers.
  RunReport run(Operation operation, void* requests, size_t count, Scratch& scratch);

  template <Operation kOperation>
  RunReport run(std::span<Request<kOperation>> requests, Scratch& scratch) {
    return run(kOperation, requests.data(), requests.size(), scratch);
  }

  // Cheap enough to ask for each request. The answer may change between calls.
  Plan plan(Operation operation);

  // Makes at once the measurement that a busy process makes by itself.
  RunReport measure(Operation operation, Scratch& scratch);

  static constexpr size_t kMaxCandidates = 16;  // two kernels for each back end

 private:
  friend class Chooser;

  struct alignas(64) Choice {
    std::atomic<uint32_t> packed_plan{0};
    std::atomic<uint32_t> passed{0};  // one bit for each candidate kernel
    std::atomic<uint32_t> failed{0};
    std::atomic<uint32_t> requests_seen{0};
    std::array<std::atomic<uint32_t>, kMaxCandidates> best_nanoseconds{};
  };

  const Backend* forced_ = nullptr;
  std::span<const Backend* const> candidates_;
  std::array<Choice, kOperationCount> choices_{};
};

// Zeroes memory, and is never optimised away.
void wipe(void* memory, size_t size);

// ---- Scalar steps around the kernels: constant-time unless named _var, and wiping their stack
// ----

// scalar = wide mod L.
void ed25519_reduce(uint8_t scalar[32], const uint8_t wide[64]);
// s = (nonce + challenge * secret) mod L, for any 256-bit inputs.
void ed25519_finish_signature(uint8_t s[32], const uint8_t nonce[32], const uint8_t challenge[32],
                              const uint8_t secret[32]);

// Whether 1 <= scalar <= n - 1.
bool sm2_scalar_is_valid(const uint8_t scalar[32]);
// Whether 1 <= scalar <= n - 2. The standard leaves out n - 1, for which 1 + d has no inverse.
bool sm2_is_signing_key(const uint8_t scalar[32]);
// Reads a little-endian integer of any size, and says whether it lies in [1, n - 1].
bool sm2_scalar_from_integer(uint8_t scalar[32], std::span<const uint8_t> integer, bool is_signed);
// scalar = wide mod n, which is within 2^-256 of uniform if `wide` is uniform.
void sm2_reduce(uint8_t scalar[32], const uint8_t wide[64]);
// Whether both coordinates are below p and satisfy the curve equation.
bool sm2_point_is_valid_var(const uint8_t point[64]);
// False if x is not the x coordinate of a point.
bool sm2_decompress_var(uint8_t point[64], const uint8_t x[32], bool y_is_odd);

// 1 / (1 + d) mod n, in an internal form. As secret as d; worth keeping with a key.
struct Sm2SigningKey {
  uint8_t bytes[32];
};
// Replaces each private key d by its signing key, with one inversion for all; count <= kMaxRun.
// A d outside [1, n - 2] gives a key that sm2_finish_signature refuses.
void sm2_prepare_signing_keys(Sm2SigningKey* keys, size_t count);
// `nonce` has been through the sm2_sign kernel. On LIMBSLICE_BAD_SCALAR (the key) or
// LIMBSLICE_BAD_NONCE (take another) the signature is zeroed.
limbslice_status sm2_finish_signature(uint8_t signature[64], const Sm2SigningKey& key,
                                      const uint8_t digest[32],
                                      const limbslice_sm2_keygen_request& nonce);

}  // namespace limbslice
