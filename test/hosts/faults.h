// Stands between the module and its sources of memory and randomness, to watch them or make them
// fail. Linking it in is enough.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace limbslice::test {

// Each is asked, while it is set, on every call from the thread that set it.
struct Faults {
  // `file` is the source file that asks, or "mmap".
  std::function<bool(size_t size, const char* file)> allow_allocation;
  // The answer to madvise.
  std::function<int(int advice)> advise;
  // Replaces RAND_priv_bytes_ex.
  std::function<bool(std::span<uint8_t> out)> random;

  Faults();
  Faults(const Faults&) = delete;
  Faults& operator=(const Faults&) = delete;
  ~Faults();
};

// Frees the jobs that libcrypto leaked, and returns their size in bytes. No job or wait context may
// be in use, and no other live thread may have run a job.
size_t reclaim_abandoned_jobs();

}  // namespace limbslice::test
