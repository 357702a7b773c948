// The kernel of exchange.h.
#pragma once

#include "kernels/sm2/exchange.h"
#include "kernels/weierstrass/kernel_base.h"

namespace limbslice {

void prepare_sm2_derive(Sm2Derive::Request& request, CurveInputs& inputs, int lane);
void finish_sm2_derive(Requests<Sm2Derive::Request> requests, Results& points);

namespace {

template <class Group>
struct Sm2DeriveKernel : WeierstrassKernelBase<Group> {
  using Op = Sm2Derive;

  void run(Requests<Op::Request> requests) {
    this->multiply_all(requests, prepare_sm2_derive,
                       [](Group& group, const CurveInputs& in, size_t) {
                         group.multiply_mqv(in.scalar, in.point, in.second_scalar, in.second_point);
                       });
    finish_sm2_derive(requests, this->results);
  }
};

}  // namespace
}  // namespace limbslice
