// The kernels of signature.h.
#pragma once

#include "kernels/sm2/keys_kernels.h"
#include "kernels/sm2/signature.h"
#include "kernels/weierstrass/kernel_base.h"

namespace limbslice {

void prepare_sm2_verify(Sm2Verify::Request& request, CurveInputs& inputs, int lane);
void finish_sm2_verify(Requests<Sm2Verify::Request> requests, Results& points);

namespace {

template <class Group>
struct Sm2SignKernel : Sm2KeygenKernel<Group> {
  using Op = Sm2Sign;
};

template <class Group>
struct Sm2VerifyKernel : WeierstrassKernelBase<Group> {
  using Op = Sm2Verify;

  void run(Requests<Op::Request> requests) {
    this->multiply_all(requests, prepare_sm2_verify,
                       [](Group& group, const CurveInputs& in, size_t) {
                         group.multiply_joint_var(in.second_scalar, in.scalar, in.point);
                       });
    finish_sm2_verify(requests, this->results);
  }
};

}  // namespace
}  // namespace limbslice
