// The kernels of encryption.h.
#pragma once

#include "kernels/sm2/encryption.h"
#include "kernels/sm2/keys_kernels.h"
#include "kernels/weierstrass/kernel_base.h"

namespace limbslice {

void prepare_sm2_encrypt(Sm2Encrypt::Request& request, CurveInputs& inputs, int lane);
void finish_sm2_encrypt(Requests<Sm2Encrypt::Request> requests, Results& shared, Results& c1);

namespace {

template <class Group>
struct Sm2EncryptKernel : WeierstrassKernelBase<Group> {
  using Op = Sm2Encrypt;
  Results c1;

  void run(Requests<Op::Request> requests) {
    this->multiply_all(requests, prepare_sm2_encrypt,
                       [this](Group& group, const CurveInputs& in, size_t first) {
                         group.multiply_point_and_base(in.scalar, in.point);
                         group.store_second_result(c1.x + first, c1.y + first, c1.z + first);
                       });
    finish_sm2_encrypt(requests, this->results, c1);
  }
};

template <class Group>
struct Sm2DecryptKernel : Sm2EcdhKernel<Group> {
  using Op = Sm2Decrypt;
};

}  // namespace
}  // namespace limbslice
