// What the kernels of every Weierstrass curve share: their working memory and their loop.
//
// An operation has three phases. Its `prepare` checks a request, sets the status and fills one
// lane, with harmless values in place of bad ones. Its kernel multiplies. Its `finish` completes
// the run. The first and the last use no vectors, and are compiled once for all instruction sets.
// They are overloads for the type of the request, which the curve declares.
#pragma once

#include "kernels/runtime/make_kernel.h"
#include "kernels/scalar/results.h"
#include "kernels/weierstrass/curve.h"

namespace limbslice {

// The checked inputs of one vector of requests.
template <class U>
struct CurveInputs {
  U scalar[kMaxLanes], second_scalar[kMaxLanes];
  CurvePoint<U> point[kMaxLanes], second_point[kMaxLanes];
};

// Kernel::cost for the operations that multiply only G, and for the others.
struct CurveCosts {
  uint32_t fixed_base, variable_base;
};

namespace {

// Group is a Weierstrass, or a layout of one request with the same functions.
template <class Group, Operation OpType>
struct WeierstrassKernelBase {
  using Op = OpType;
  static constexpr int kRequests = Group::kRequests;
  Results<typename Group::U> results;
  CurveInputs<typename Group::U> in;
  Group group;

  // Fills `results`. multiply(first) serves the vector that starts at request `first`.
  LIMBSLICE_INLINE void multiply_all(Requests<typename Op::Request> requests, auto multiply) {
    for (size_t first = 0; first < requests.count; first += kRequests) {
      for (int lane = 0; lane < kRequests; lane++) {
        prepare(requests.template in_lane<kRequests>(first, lane), in, lane);
      }
      multiply(first);
      group.store_result(results.x + first, results.y + first, results.z + first);
    }
  }
};

// [scalar]G
template <class Group, Operation Op>
struct FixedBaseKernel : WeierstrassKernelBase<Group, Op> {
  void run(Requests<typename Op::Request> requests) {
    this->multiply_all(requests, [this](size_t) { this->group.multiply_base(this->in.scalar); });
    finish(requests, this->results);
  }
};

// [scalar]point
template <class Group, Operation Op>
struct VariableBaseKernel : WeierstrassKernelBase<Group, Op> {
  void run(Requests<typename Op::Request> requests) {
    this->multiply_all(requests,
                       [this](size_t) { this->group.multiply(this->in.scalar, this->in.point); });
    finish(requests, this->results);
  }
};

}  // namespace
}  // namespace limbslice
