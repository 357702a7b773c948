// SM2's kernels, which each unit makes over its own Group.
#pragma once

#include "kernels/sm2/curve.h"
#include "kernels/sm2/prepare_finish.h"
#include "kernels/weierstrass/multiply.h"

namespace limbslice {
namespace {

template <class Group>
struct Sm2DeriveKernel : WeierstrassKernelBase<Group, Sm2Derive> {
  void run(Requests<Sm2Derive::Request> requests) {
    this->multiply_all(requests, [this](size_t) {
      const CurveInputs<U256>& in = this->in;
      this->group.multiply_mqv(in.scalar, in.point, in.second_scalar, in.second_point);
    });
    finish(requests, this->results);
  }
};

template <class Group>
struct Sm2EncryptKernel : WeierstrassKernelBase<Group, Sm2Encrypt> {
  Results<U256> c1;

  void run(Requests<Sm2Encrypt::Request> requests) {
    this->multiply_all(requests, [this](size_t first) {
      this->group.multiply_point_and_base(this->in.scalar, this->in.point);
      this->group.store_second_result(c1.x + first, c1.y + first, c1.z + first);
    });
    finish(requests, this->results, c1);
  }
};

template <class Group>
struct Sm2VerifyKernel : WeierstrassKernelBase<Group, Sm2Verify> {
  void run(Requests<Sm2Verify::Request> requests) {
    this->multiply_all(requests, [this](size_t) {
      this->group.multiply_joint_var(this->in.second_scalar, this->in.scalar, this->in.point);
    });
    finish(requests, this->results);
  }
};

// Those that multiply only G.
template <class Group>
consteval auto sm2_fixed_base_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<FixedBaseKernel<Group, Sm2Keygen>, FixedBaseKernel<Group, Sm2Sign>>(set,
                                                                                          cost);
}

// Those that multiply a point from the request.
template <class Group>
consteval auto sm2_variable_base_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<                        //
      Sm2DeriveKernel<Group>,                 //
      VariableBaseKernel<Group, Sm2Ecdh>,     //
      Sm2EncryptKernel<Group>,                //
      VariableBaseKernel<Group, Sm2Decrypt>,  //
      Sm2VerifyKernel<Group>>(set, cost);
}

template <class Group>
consteval auto sm2_kernels(const InstructionSet& set, CurveCosts costs) {
  return join_kernels(sm2_fixed_base_kernels<Group>(set, costs.fixed_base),
                      sm2_variable_base_kernels<Group>(set, costs.variable_base));
}

}  // namespace
}  // namespace limbslice
