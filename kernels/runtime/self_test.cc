#include "kernels/runtime/self_test.h"

#include <algorithm>
#include <cstring>

#include "kernels/operations.h"
#include "kernels/runtime/invoke.h"

namespace limbslice {
namespace {

// One for every lane, and two at least, because a verifier must also say no.
size_t request_count(const Kernel& kernel) { return std::max<size_t>(kernel.lanes, 2); }

void pose_known_answers(const Kernel& kernel, std::span<void*> requests, Scratch scratch) {
  const OperationInfo& info = info_of(kernel.operation);
  std::byte* room = std::as_writable_bytes(scratch.subspan(kernel.scratch_blocks)).data();
  for (size_t i = 0; i < requests.size(); i++) {
    requests[i] =
        std::memcpy(room + i * info.request_size, info.self_test_answer(i), info.request_size);
    info.fail(requests[i]);
  }
}

}  // namespace

size_t self_test_blocks(const Kernel& kernel) {
  return kernel.scratch_blocks +
         blocks_for(request_count(kernel) * info_of(kernel.operation).request_size);
}

bool passes_self_test(const Kernel& kernel, Scratch scratch) {
  const OperationInfo& info = info_of(kernel.operation);
  void* pointers[kMaxLanes];
  const std::span requests(pointers, request_count(kernel));
  pose_known_answers(kernel, requests, scratch);
  invoke(kernel, requests, scratch);
  for (size_t i = 0; i < requests.size(); i++) {
    if (std::memcmp(requests[i], info.self_test_answer(i), info.request_size) != 0) return false;
  }
  return true;
}

}  // namespace limbslice
