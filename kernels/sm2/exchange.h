// The curve work of SM2's authenticated key exchange (GB/T 32918.3).
#pragma once

#include "kernels/operation.h"

namespace limbslice {

struct Sm2Derive {
  using Request = limbslice_sm2_derive_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {
      "sm2-derive", LIMBSLICE_MEMBERS(Request, static_private_key, ephemeral_private_key),
      LIMBSLICE_MEMBER(Request, shared_point), kAnswers};
};

}  // namespace limbslice
