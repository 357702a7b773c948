// The kernels of keys.h.
#pragma once

#include "kernels/sm2/keys.h"
#include "kernels/weierstrass/kernel_base.h"

namespace limbslice {

void prepare_sm2_keygen(Sm2Keygen::Request& request, CurveInputs& inputs, int lane);
void finish_sm2_keygen(Requests<Sm2Keygen::Request> requests, Results& points);
void prepare_sm2_ecdh(Sm2Ecdh::Request& request, CurveInputs& inputs, int lane);
void finish_sm2_ecdh(Requests<Sm2Ecdh::Request> requests, Results& points);

namespace {

template <class Group>
struct Sm2KeygenKernel : WeierstrassKernelBase<Group> {
  using Op = Sm2Keygen;

  void run(Requests<Op::Request> requests) {
    this->multiply_all(
        requests, prepare_sm2_keygen,
        [](Group& group, const CurveInputs& in, size_t) { group.multiply_base(in.scalar); });
    finish_sm2_keygen(requests, this->results);
  }
};

template <class Group>
struct Sm2EcdhKernel : WeierstrassKernelBase<Group> {
  using Op = Sm2Ecdh;

  void run(Requests<Op::Request> requests) {
    this->multiply_all(requests, prepare_sm2_ecdh, [](Group& group, const CurveInputs& in, size_t) {
      group.multiply(in.scalar, in.point);
    });
    finish_sm2_ecdh(requests, this->results);
  }
};

}  // namespace
}  // namespace limbslice
