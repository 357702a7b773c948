// The kernels of X25519 and Ed25519, over any field and either layout of a point.
#pragma once

#include "kernels/curve25519/edwards.h"
#include "kernels/curve25519/edwards_decode.h"
#include "kernels/curve25519/edwards_multiply.h"
#include "kernels/curve25519/montgomery.h"
#include "kernels/runtime/make_kernel.h"
#include "kernels/scalar/results.h"

namespace limbslice {

// Each of these divides by z, encodes, and sets the statuses.
void finish_x25519_keygen(Requests<limbslice_x25519_keygen_request> requests,
                          Results<U256>& edwards);
void finish_x25519_derive(Requests<limbslice_x25519_derive_request> requests,
                          Results<U256>& points);
void finish_ed25519_base(Requests<Ed25519BaseRequest> requests, Results<U256>& points);
// Keeps a failure that is already in the status.
void finish_ed25519_verify(Requests<Ed25519VerifyRequest> requests, Results<U256>& points);

namespace {

LIMBSLICE_INLINE U256 load_255_bits(const uint8_t* bytes) {
  U256 value = load_little_endian(bytes);
  value.word[3] &= low_mask(63);
  return value;
}

LIMBSLICE_INLINE U256 load_clamped(const uint8_t* private_key) {
  U256 scalar = load_255_bits(private_key);
  scalar.word[0] &= ~uint64_t{7};
  scalar.word[3] |= uint64_t{1} << 62;
  return scalar;
}

template <class Group>
struct BaseMultiples {
  static constexpr int kRequests = Group::kRequests;
  Results<U256> results;
  typename Group::Point point;

  LIMBSLICE_INLINE void multiply(auto requests, auto scalar_of) {
    for (size_t first = 0; first < requests.count; first += kRequests) {
      Group::multiply_base(
          point, gather_words<typename Group::Isa>([&](int lane) {
            return odd_base_scalar(scalar_of(requests.template in_lane<kRequests>(first, lane)));
          }));
      Group::store_point(results.x + first, results.y + first, results.z + first, point);
    }
  }
};

template <class Group>
struct X25519KeygenKernel : BaseMultiples<Group> {
  using Op = X25519Keygen;

  void run(Requests<limbslice_x25519_keygen_request> requests) {
    this->multiply(requests, [](const auto& request) { return load_clamped(request.private_key); });
    finish_x25519_keygen(requests, this->results);
  }
};

template <class Group>
struct Ed25519KeygenKernel : BaseMultiples<Group> {
  using Op = Ed25519Keygen;

  void run(Requests<Ed25519BaseRequest> requests) {
    this->multiply(requests, [](const auto& request) { return load_255_bits(request.scalar); });
    finish_ed25519_base(requests, this->results);
  }
};

template <class Group>
struct Ed25519SignKernel : Ed25519KeygenKernel<Group> {
  using Op = Ed25519Sign;
};

template <class Ladder>
struct X25519DeriveKernel {
  using Op = X25519Derive;
  static constexpr int kRequests = Ladder::kRequests;
  Results<U256> results;
  Ladder ladder;

  void run(Requests<limbslice_x25519_derive_request> requests) {
    using Isa = typename Ladder::Isa;
    for (size_t first = 0; first < requests.count; first += kRequests) {
      const auto in = [&](int lane) { return &requests.template in_lane<kRequests>(first, lane); };
      ladder.multiply(
          results.x + first, results.z + first,
          gather_words<Isa>([&](int lane) { return load_clamped(in(lane)->private_key); }),
          gather_words<Isa>([&](int lane) { return load_255_bits(in(lane)->peer_public_key); }));
    }
    finish_x25519_derive(requests, results);
  }
};

// As OpenSSL does, this takes any y, reduced, and a sign bit on x = 0.
template <class Group>
struct Ed25519VerifyKernel {
  using Op = Ed25519Verify;
  static constexpr int kRequests = Group::kRequests;
  using Isa = typename Group::Isa;
  Results<U256> results;
  JointMultiplier<Group> multiplier;
  typename Group::Point point;

  void run(Requests<Ed25519VerifyRequest> requests) {
    for (size_t first = 0; first < requests.count; first += kRequests) {
      const auto in = [&](int lane) { return &requests.template in_lane<kRequests>(first, lane); };
      load_negated_keys(in);
      const auto s = [&](int lane) { return load_255_bits(in(lane)->signature + 32); };
      multiplier.multiply_var(
          point, gather_words<Isa>([&](int lane) { return load_255_bits(in(lane)->challenge); }),
          gather_words<Isa>([&](int lane) { return odd_base_scalar(s(lane)); }));
      Group::store_point(results.x + first, results.y + first, results.z + first, point);
    }
    finish_ed25519_verify(requests, results);
  }

 private:
  LIMBSLICE_NOINLINE void load_negated_keys(const auto& in) {
    using F = typename Group::DecodingField;
    const auto y = [&](int lane) { return load_255_bits(in(lane)->public_key); };
    U256 x[kRequests];
    bool on_curve[kRequests];
    recover_x_var<F>(x, on_curve, gather_words<typename F::Isa>(y));
    for (int lane = 0; lane < kRequests; lane++) {
      in(lane)->status = on_curve[lane] ? LIMBSLICE_OK : LIMBSLICE_BAD_POINT;
      if ((x[lane].word[0] & 1) == static_cast<uint64_t>(in(lane)->public_key[31] >> 7)) {
        x[lane] = modular_subtract({}, x[lane], kP25519);
      }
    }
    Group::set_affine(point, gather_words<Isa>([&](int lane) { return x[lane % kRequests]; }),
                      gather_words<Isa>(y));
  }
};

// The kernel over one of the Montgomery ladders.
template <class Ladder>
consteval auto ladder_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<X25519DeriveKernel<Ladder>>(set, cost);
}

struct EdwardsCosts {
  uint32_t base, verify;
};

// The kernels over an Edwards or EdwardsParallel.
template <class Group>
consteval auto edwards_kernels(const InstructionSet& set, EdwardsCosts costs) {
  return join_kernels(
      make_kernels<X25519KeygenKernel<Group>, Ed25519KeygenKernel<Group>, Ed25519SignKernel<Group>>(
          set, costs.base),
      make_kernels<Ed25519VerifyKernel<Group>>(set, costs.verify));
}

}  // namespace
}  // namespace limbslice
