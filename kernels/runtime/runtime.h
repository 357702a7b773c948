// The way to the kernels: chooses them, tests each before its first use, and runs them.
#pragma once

#include <array>
#include <atomic>

#include "kernels/kernel.h"
#include "kernels/operations.h"
#include "kernels/runtime/catalogue.h"
#include "kernels/runtime/instruction_sets.h"

namespace limbslice {

// The kernels chosen for one operation.
struct Plan {
  const Kernel* single;  // serves fewer than `break_even` requests; null if nothing works
  const Kernel* batch;   // serves the rest; null if batching gains nothing
  uint8_t lanes;         // of `batch`, or 1 without one
  uint8_t break_even;    // at most `lanes`

  [[nodiscard]] const Kernel* kernel_for(size_t count) const {
    return batch != nullptr && count >= break_even ? batch : single;
  }

  // Whether `portable` serves every count. Other code may then be faster than ours.
  [[nodiscard]] bool is_only_portable() const {
    return batch == nullptr && single != nullptr && single->instruction_set == &kPortable;
  }
};

struct RunReport {
  uint32_t batches = 0;             // vectors of lanes run on a multi-lane kernel
  uint32_t batched = 0;             // real requests in those vectors
  uint32_t self_test_failures = 0;  // kernels that this call set aside
};

// For each operation, one bit for each kernel that has passed its self-test.
using PassedKernels = std::array<std::atomic<uint32_t>, kOperationCount>;

// Threads may share one. It takes no lock, and so is safe across fork.
class Runtime {
 public:
  constexpr Runtime() = default;
  // `forced` serves every operation that it has, at any count. The caller checks is_supported.
  // `catalogue` replaces built_in_kernels(), and must outlive the runtime.
  constexpr explicit Runtime(const InstructionSet* forced, Catalogue catalogue = {})
      : forced_(forced), catalogue_(catalogue) {}

  // Keeps the results of self-tests in `passed`, which copies of this runtime in other processes
  // may share. Call it before the first run.
  void keep_self_tests_in(PassedKernels& passed) { shared_passed_ = &passed; }

  // The scratch that `run` needs for an operation, self-tests included. It never changes.
  size_t scratch_blocks(OperationId operation);
  // Enough for any one operation.
  size_t largest_scratch_blocks();

  // Takes any number of distinct requests, and sets every status; with too little scratch, to
  // LIMBSLICE_INTERNAL_ERROR. Leaves no secret in scratch, stack or registers.
  RunReport run(OperationId operation, std::span<void* const> requests, Scratch scratch);

  // The same for requests that lie side by side.
  RunReport run_array(OperationId operation, void* requests, size_t count, Scratch scratch);

  template <Operation Op>
  RunReport run_array(std::span<typename Op::Request> requests, Scratch scratch) {
    return run_array(kIdOf<Op>, requests.data(), requests.size(), scratch);
  }

  // Runs no kernel, and is cheap enough to ask for each request. The answer changes only when a
  // kernel fails its self-test.
  Plan plan(OperationId operation);

 private:
  class Chooser;

  // A candidate is a kernel that this CPU can run, and its number is its place in `candidates`.
  struct alignas(64) Choice {
    std::atomic<uint32_t> packed_plan{0};  // zero until the other members are filled in
    std::atomic<uint32_t> failed{0};       // one bit for each candidate
    std::atomic<uint32_t> scratch_blocks{0};
    std::array<std::atomic<const Kernel*>, KernelsFor::kCapacity> candidates{};
  };

  const InstructionSet* forced_ = nullptr;
  Catalogue catalogue_;
  PassedKernels* shared_passed_ = nullptr;
  PassedKernels own_passed_{};
  std::array<Choice, kOperationCount> choices_{};
};

}  // namespace limbslice
