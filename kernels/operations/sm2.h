// SM2 requests, over any layout of the curve.
#pragma once

#include "kernels/curve/weierstrass_multiply.h"
#include "kernels/operations/run.h"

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

template <Operation kWhich, class Curve>
struct Sm2Job {
  static constexpr Operation kOperation = kWhich;
  static constexpr int kRequests = Curve::kRequests;
  Results results;
  Sm2Inputs in;
  Curve curve;

  void run(Request<kOperation>* requests, size_t count) {
    for (size_t first = 0; first < count; first += kRequests) {
      for (int lane = 0; lane < kRequests; lane++) {
        prepare_sm2(requests[request_in<kRequests>(lane, first, count)], in, lane);
      }
      if constexpr (kOperation == Operation::sm2_ecdh) {
        curve.multiply(in.scalar, in.point);
      } else if constexpr (kOperation == Operation::sm2_derive) {
        curve.multiply_exchange(in.scalar, in.point, in.second_scalar, in.second_point);
      } else if constexpr (kOperation == Operation::sm2_verify) {
        curve.multiply_joint_var(in.second_scalar, in.scalar, in.point);
      } else {
        curve.multiply_base(in.scalar);
      }
      curve.store_result(results.x + first, results.y + first, results.z + first);
    }
    if (kOperation != Operation::sm2_verify) divide_all(kSm2Prime.r, results.z, count, kSm2Prime);
    for (size_t i = 0; i < count; i++) finish_sm2(requests[i], results, i);
  }
};

#define LIMBSLICE_SM2_VARIABLE_BASE_KERNELS(Curve)     \
  kernel_of<Sm2Job<Operation::sm2_derive, Curve>>(),   \
      kernel_of<Sm2Job<Operation::sm2_ecdh, Curve>>(), \
      kernel_of<Sm2Job<Operation::sm2_verify, Curve>>()

#define LIMBSLICE_SM2_KERNELS(Curve)                 \
  kernel_of<Sm2Job<Operation::sm2_keygen, Curve>>(), \
      kernel_of<Sm2Job<Operation::sm2_sign, Curve>>(), LIMBSLICE_SM2_VARIABLE_BASE_KERNELS(Curve)

}  // namespace
}  // namespace limbslice
