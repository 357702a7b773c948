// The module, running on kernels that a test controls.
#pragma once

#include <functional>
#include <vector>

#include "provider/provider.h"
#include "test/support/library.h"

namespace limbslice::test {

Provider& internals(const Library& library);

// The portable arithmetic, claiming `lanes` lanes. What pauses then depends neither on the CPU
// nor on a timing.
class RiggedBackend {
 public:
  explicit RiggedBackend(uint8_t lanes, uint32_t assumed_cost = 100);
  RiggedBackend(const RiggedBackend&) = delete;
  RiggedBackend& operator=(const RiggedBackend&) = delete;

  // Each kernel leaves its requests as they came.
  void break_kernels();

  [[nodiscard]] const Backend* get() const { return &backend_; }

  // Called at the start of every rigged run, with its number of requests.
  static inline std::function<void(size_t)> on_run;

 private:
  std::vector<Kernel> kernels_;
  Backend backend_;
};

// Call before the library has done any work. `candidates` must outlive it.
void use_backends(const Library& library, const std::vector<const Backend*>& candidates);

// The module with one rigged back end, of 1 to kMaxLanes lanes, for everything.
Library with_lanes(uint8_t lanes, const SettingValues& settings = {});

}  // namespace limbslice::test
