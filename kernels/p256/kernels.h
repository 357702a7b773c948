// P-256's kernels, which each unit makes over its own Group.
#pragma once

#include "kernels/p256/curve.h"
#include "kernels/p256/prepare_finish.h"
#include "kernels/weierstrass/multiply.h"

namespace limbslice {
namespace {

template <class Group>
struct P256VerifyKernel : WeierstrassKernelBase<Group, P256Verify> {
  U256 inverses[kMaxRun];

  void run(Requests<P256Verify::Request> requests) {
    invert_s(requests, inverses);
    this->multiply_all(requests, [&](size_t first) {
      divide_by_s(this->in, inverses + first, smaller(Group::kRequests, requests.count - first));
      this->group.multiply_joint_var(this->in.second_scalar, this->in.scalar, this->in.point);
    });
    finish(requests, this->results);
  }
};

// Those that multiply only G.
template <class Group>
consteval auto p256_fixed_base_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<FixedBaseKernel<Group, P256Keygen>, FixedBaseKernel<Group, P256Sign>>(set,
                                                                                            cost);
}

// Those that multiply a point from the request.
template <class Group>
consteval auto p256_variable_base_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<VariableBaseKernel<Group, P256Ecdh>, P256VerifyKernel<Group>>(set, cost);
}

template <class Group>
consteval auto p256_kernels(const InstructionSet& set, CurveCosts costs) {
  return join_kernels(p256_fixed_base_kernels<Group>(set, costs.fixed_base),
                      p256_variable_base_kernels<Group>(set, costs.variable_base));
}

}  // namespace
}  // namespace limbslice
