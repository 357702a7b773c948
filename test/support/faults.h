// Stands between the module and its sources of memory and randomness, to watch them or make them
// fail. Linking it in is enough.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <functional>
#include <span>
#include <vector>

namespace limbslice::test {

// Each is asked, while it is set, on every call from the thread that set it.
struct Faults {
  // `file` is the source file that asks, or "mmap".
  std::function<bool(size_t size, const char* file)> allow_allocation;
  // Sees each block of libcrypto's heap just before it is freed.
  std::function<void(std::span<const uint8_t> block)> on_free;
  // The answer to madvise.
  std::function<int(int advice)> advise;
  // Replaces RAND_priv_bytes_ex.
  std::function<bool(std::span<uint8_t> out)> random;
  // Added to what time() says.
  time_t clock_offset = 0;

  Faults();
  Faults(const Faults&) = delete;
  Faults& operator=(const Faults&) = delete;
  ~Faults();
};

// What libcrypto holds for jobs, their stacks among it.
std::vector<std::span<const uint8_t>> memory_of_jobs();

// Frees the jobs that libcrypto leaked, and returns their size in bytes. No job or wait context may
// be in use, and no other live thread may have run a job.
size_t reclaim_abandoned_jobs();

}  // namespace limbslice::test
