// SM2 requests, over any layout of the curve.
#pragma once

#include "kernels/runtime/make_kernel.h"
#include "kernels/scalar/results.h"
#include "kernels/weierstrass/multiply.h"

namespace limbslice {

// The checked inputs of one vector of requests.
struct Sm2Inputs {
  U256 scalar[kMaxLanes], second_scalar[kMaxLanes];
  Sm2Point point[kMaxLanes], second_point[kMaxLanes];
};

// Each of these sets the request's status and fills one lane. Bad input is replaced by harmless
// values, so a secret never meets a point that is off the curve.
void prepare_sm2(limbslice_sm2_keygen_request& request, Sm2Inputs& inputs, int lane);
void prepare_sm2(limbslice_sm2_ecdh_request& request, Sm2Inputs& inputs, int lane);
void prepare_sm2(limbslice_sm2_derive_request& request, Sm2Inputs& inputs, int lane);
void prepare_sm2(limbslice_sm2_verify_request& request, Sm2Inputs& inputs, int lane);

// Each of these completes a request. Its z has been inverted, unless it is a verification.
void finish_sm2(limbslice_sm2_keygen_request& request, const Results& points, size_t i);
void finish_sm2(limbslice_sm2_ecdh_request& request, const Results& points, size_t i);
void finish_sm2(limbslice_sm2_derive_request& request, const Results& points, size_t i);
void finish_sm2(limbslice_sm2_verify_request& request, const Results& points, size_t i);

namespace {

template <Operation Which, class Curve>
struct Sm2Kernel {
  using Op = Which;
  static constexpr int kRequests = Curve::kRequests;
  Results results;
  Sm2Inputs in;
  Curve curve;

  void run(Requests<typename Op::Request> requests) {
    const size_t count = requests.count;
    for (size_t first = 0; first < count; first += kRequests) {
      for (int lane = 0; lane < kRequests; lane++) {
        prepare_sm2(requests.template in_lane<kRequests>(first, lane), in, lane);
      }
      if constexpr (std::is_same_v<Op, Sm2Ecdh>) {
        curve.multiply(in.scalar, in.point);
      } else if constexpr (std::is_same_v<Op, Sm2Derive>) {
        curve.multiply_exchange(in.scalar, in.point, in.second_scalar, in.second_point);
      } else if constexpr (std::is_same_v<Op, Sm2Verify>) {
        curve.multiply_joint_var(in.second_scalar, in.scalar, in.point);
      } else {
        curve.multiply_base(in.scalar);
      }
      curve.store_result(results.x + first, results.y + first, results.z + first);
    }
    if (!std::is_same_v<Op, Sm2Verify>) divide_all(kSm2Prime.r, results.z, count, kSm2Prime);
    for (size_t i = 0; i < count; i++) finish_sm2(requests[i], results, i);
  }
};

template <class Group>
consteval auto sm2_variable_base_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<Sm2Kernel<Sm2Derive, Group>, Sm2Kernel<Sm2Ecdh, Group>,
                      Sm2Kernel<Sm2Verify, Group>>(set, cost);
}

template <class Group>
consteval auto sm2_kernels(const InstructionSet& set, uint32_t cost) {
  return join_kernels(
      make_kernels<Sm2Kernel<Sm2Keygen, Group>, Sm2Kernel<Sm2Sign, Group>>(set, cost),
      sm2_variable_base_kernels<Group>(set, cost));
}

}  // namespace
}  // namespace limbslice
