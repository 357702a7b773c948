// What the kernels of every Weierstrass curve share: their working memory and their loop.
//
// An operation has three steps. Its `prepare` checks a request, sets the status and fills one lane,
// with harmless values in place of bad ones. Its kernel multiplies. Its `finish` completes the run.
// The first and the last use no vectors, and are compiled once for all instruction sets.
#pragma once

#include "kernels/runtime/make_kernel.h"
#include "kernels/scalar/results.h"
#include "kernels/weierstrass/curve.h"

namespace limbslice {

// The checked inputs of one vector of requests.
struct CurveInputs {
  U256 scalar[kMaxLanes], second_scalar[kMaxLanes];
  CurvePoint point[kMaxLanes], second_point[kMaxLanes];
};

// Kernel::cost for the operations that multiply only G, and for the others.
struct CurveCosts {
  uint32_t fixed_base, variable_base;
};

namespace {

// Group is a Weierstrass or a WeierstrassAcross.
template <class Group>
struct WeierstrassKernelBase {
  static constexpr int kRequests = Group::kRequests;
  Results results;
  CurveInputs inputs;
  Group group;

  // Fills `results`. multiply(group, inputs, first) serves the vector that starts at `first`.
  template <class Request>
  LIMBSLICE_INLINE void multiply_all(Requests<Request> requests,
                                     void (&prepare)(Request&, CurveInputs&, int lane),
                                     auto multiply) {
    for (size_t first = 0; first < requests.count; first += kRequests) {
      for (int lane = 0; lane < kRequests; lane++) {
        prepare(requests.template in_lane<kRequests>(first, lane), inputs, lane);
      }
      multiply(group, inputs, first);
      group.store_result(results.x + first, results.y + first, results.z + first);
    }
  }
};

}  // namespace
}  // namespace limbslice
