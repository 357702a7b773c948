#include "kernels/dispatch/trial.h"

#include <algorithm>
#include <cstring>
#include <ctime>

#include "kernels/dispatch/invoke.h"
#include "kernels/operations/run.h"
#include "kernels/tables/known_answers.h"

namespace limbslice {
namespace {

// Every request is its inputs, then its outputs, then its status.
struct Layout {
  const void* answers;
  size_t size;
  size_t input_size;
};

template <class R>
constexpr Layout layout_of(const R* answers, size_t output_size) {
  static_assert(offsetof(R, status) + sizeof(limbslice_status) == sizeof(R));
  static_assert(sizeof(R) <= kMaxRequestSize);
  return {answers, sizeof(R), offsetof(R, status) - output_size};
}

constexpr Layout kLayouts[kOperationCount] = {
    layout_of(kX25519KeygenAnswers, 32), layout_of(kX25519DeriveAnswers, 32),
    layout_of(kEd25519BaseAnswers, 32),  layout_of(kEd25519BaseAnswers, 32),
    layout_of(kEd25519VerifyAnswers, 0), layout_of(kSm2KeygenAnswers, 64),
    layout_of(kSm2DeriveAnswers, 64),    layout_of(kSm2EcdhAnswers, 64),
    layout_of(kSm2KeygenAnswers, 64),    layout_of(kSm2VerifyAnswers, 0),
};

const Layout& layout_for(Operation operation) { return kLayouts[static_cast<size_t>(operation)]; }

// They go after the kernel's part of the scratch, because an ASYNC job's stack is small.
std::byte* unanswered_requests(Operation operation, size_t count, Scratch& scratch) {
  const Layout& layout = layout_for(operation);
  std::byte* requests = scratch.bytes + kKernelScratchSize;
  for (size_t i = 0; i < count; i++) {
    std::memcpy(requests + i * layout.size, known_answer(operation, i), layout.input_size);
    fail_request(operation, requests + i * layout.size);
  }
  return requests;
}

int64_t now_nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

}  // namespace

size_t request_size(Operation operation) { return layout_for(operation).size; }

const void* known_answer(Operation operation, size_t index) {
  const Layout& layout = layout_for(operation);
  return static_cast<const std::byte*>(layout.answers) + index % kKnownAnswerCount * layout.size;
}

void fail_request(Operation operation, void* request) {
  const Layout& layout = layout_for(operation);
  const limbslice_status status = LIMBSLICE_INTERNAL_ERROR;
  auto* bytes = static_cast<std::byte*>(request);
  std::memset(bytes + layout.input_size, 0, layout.size - layout.input_size);
  std::memcpy(bytes + layout.size - sizeof status, &status, sizeof status);
}

bool passes_self_test(const Kernel& kernel, Scratch& scratch) {
  const Layout& layout = layout_for(kernel.operation);
  const size_t count = std::max<size_t>(kernel.lanes, 2);  // a verifier must also say no
  std::byte* requests = unanswered_requests(kernel.operation, count, scratch);
  invoke(kernel, requests, count, scratch);
  for (size_t i = 0; i < count; i++) {
    const void* wanted = known_answer(kernel.operation, i);
    if (std::memcmp(requests + i * layout.size, wanted, layout.size) != 0) return false;
  }
  return true;
}

bool passes_self_test(const Backend& backend, Scratch& scratch) {
  return std::ranges::all_of(
      backend.kernels, [&](const Kernel& kernel) { return passes_self_test(kernel, scratch); });
}

uint32_t time_one_vector(const Kernel& kernel, Scratch& scratch) {
  std::byte* requests = unanswered_requests(kernel.operation, kernel.lanes, scratch);
  // A batch is usually one of several in a row, so its code is timed warm.
  if (kernel.lanes > 1) invoke(kernel, requests, kernel.lanes, scratch);
  const int64_t start = now_nanoseconds();
  invoke(kernel, requests, kernel.lanes, scratch);
  return static_cast<uint32_t>(std::clamp<int64_t>(now_nanoseconds() - start, 1, INT32_MAX));
}

}  // namespace limbslice
