// The module, running on kernels that a test controls.
#pragma once

#include <functional>
#include <vector>

#include "provider/requests/provider.h"
#include "test/support/library.h"

namespace limbslice::test {

Provider& internals(const Library& library);

// The portable kernel of every operation.
const KernelList* portable_kernels();

// The portable arithmetic, claiming `lanes` lanes. What pauses then does not depend on the CPU.
class RiggedKernels {
 public:
  explicit RiggedKernels(uint8_t lanes, uint32_t cost = 100);
  RiggedKernels(const RiggedKernels&) = delete;
  RiggedKernels& operator=(const RiggedKernels&) = delete;

  // Each kernel leaves its requests as they came.
  void break_kernels();

  [[nodiscard]] const KernelList* get() const { return &list_; }

  // Called at the start of every rigged run, with its number of requests.
  static inline std::function<void(size_t)> on_run;
  // Called at the end of one, with each of its requests.
  static inline std::function<void(OperationId, const void*)> on_served;

 private:
  std::vector<Kernel> kernels_;
  KernelList list_;
};

// Call before the library has done any work. `candidates` must outlive it.
void use_kernels(const Library& library, const std::vector<const KernelList*>& candidates);

// The module with rigged kernels of 1 to kMaxLanes lanes for everything. Unless `settings` say
// otherwise, it pauses wherever a batch can form.
Library with_lanes(uint8_t lanes, const SettingValues& settings = {});

}  // namespace limbslice::test
