// The list of SM2's kernels, which each unit makes over its own Group.
#pragma once

#include "kernels/sm2/curve.h"
#include "kernels/sm2/encryption_kernels.h"
#include "kernels/sm2/exchange_kernels.h"
#include "kernels/sm2/keys_kernels.h"
#include "kernels/sm2/signature_kernels.h"
#include "kernels/weierstrass/multiply.h"

namespace limbslice {
namespace {

// Those that multiply a point from the request. A WeierstrassAcross serves only these.
template <class Group>
consteval auto sm2_variable_base_kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<          //
      Sm2DeriveKernel<Group>,   //
      Sm2EcdhKernel<Group>,     //
      Sm2EncryptKernel<Group>,  //
      Sm2DecryptKernel<Group>,  //
      Sm2VerifyKernel<Group>>(set, cost);
}

template <class Group>
consteval auto sm2_kernels(const InstructionSet& set, CurveCosts costs) {
  return join_kernels(
      make_kernels<Sm2KeygenKernel<Group>, Sm2SignKernel<Group>>(set, costs.fixed_base),
      sm2_variable_base_kernels<Group>(set, costs.variable_base));
}

}  // namespace
}  // namespace limbslice
