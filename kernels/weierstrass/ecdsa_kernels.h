// The kernels of a curve for ECDH and ECDSA, which each unit makes over its own Group. The curve
// names its operations Keygen, Ecdh, Sign and Verify.
#pragma once

#include "kernels/weierstrass/kernel_base.h"
#include "kernels/weierstrass/multiply.h"

namespace limbslice {
namespace {

template <class Group, class Curve = typename Group::Curve>
struct EcdsaVerifyKernel : WeierstrassKernelBase<Group, typename Curve::Verify> {
  using U = typename Curve::U;
  U inverses[kMaxRun];  // R / s modulo n

  void run(Requests<typename Curve::Verify::Request> requests) {
    const auto& n = Curve::kOrder;
    for (size_t i = 0; i < requests.count; i++) {
      inverses[i] = reduce_once(load_big_endian<U>(requests[i].signature + U::kBytes), n);
    }
    divide_all(n.r, inverses, requests.count, n);
    this->multiply_all(requests, [&](size_t first) {
      CurveInputs<U>& in = this->in;
      for (size_t i = 0; i < Group::kRequests && first + i < requests.count; i++) {
        in.scalar[i] = montgomery_multiply(in.scalar[i], inverses[first + i], n);
        in.second_scalar[i] = montgomery_multiply(in.second_scalar[i], inverses[first + i], n);
      }
      this->group.multiply_joint_var(in.second_scalar, in.scalar, in.point);
    });
    finish(requests, this->results);
  }
};

// Those that multiply only G.
template <class Group, class Curve = typename Group::Curve>
consteval auto ecdsa_fixed_base_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<FixedBaseKernel<Group, typename Curve::Keygen>,
                      FixedBaseKernel<Group, typename Curve::Sign>>(set, cost);
}

// Those that multiply a point from the request.
template <class Group, class Curve = typename Group::Curve>
consteval auto ecdsa_variable_base_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<VariableBaseKernel<Group, typename Curve::Ecdh>, EcdsaVerifyKernel<Group>>(
      set, cost);
}

template <class Group>
consteval auto ecdsa_kernels(const InstructionSet& set, CurveCosts costs) {
  return join_kernels(ecdsa_fixed_base_kernels<Group>(set, costs.fixed_base),
                      ecdsa_variable_base_kernels<Group>(set, costs.variable_base));
}

}  // namespace
}  // namespace limbslice
