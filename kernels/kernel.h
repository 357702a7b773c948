// The contract of a kernel: one function for one operation on one instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kernels/operation.h"

namespace limbslice {

inline constexpr size_t kMaxLanes = 8;
// A kernel takes up to this many requests in one run. They share an inversion.
inline constexpr size_t kMaxRun = 32;

// Working memory for one run at a time. It needs no initialisation and keeps no secret.
struct alignas(64) ScratchBlock {
  std::byte bytes[64];
};
using Scratch = std::span<ScratchBlock>;

constexpr size_t blocks_for(size_t bytes) {
  return (bytes + sizeof(ScratchBlock) - 1) / sizeof(ScratchBlock);
}

// The instructions that a kernel uses. Its name is what users see as the kernel's.
struct InstructionSet {
  const char* name;
  uint32_t cpu_features;  // all required; see runtime/cpu.h
  // Its kernels' costs, in percent, on a core that runs a 256-bit instruction as two halves.
  uint32_t split_percent = 100;
  // The same on a core that lowers its clock for them. A lone request bears all of that cost.
  uint32_t lowered_clock_percent = 100;
};

struct Kernel {
  OperationId operation;
  const InstructionSet* instruction_set;
  uint8_t lanes;  // the requests that it serves in the time of one: a vector
  // The time of a run of one vector. Only the ratios among an operation's kernels matter. `mulx`
  // takes 100 on a curve.
  uint32_t cost;
  uint32_t scratch_blocks;
  // Takes 1 to kMaxRun distinct requests, and sets their outputs and statuses. Call it through a
  // Runtime, which sets up and wipes around it.
  void (*run)(std::span<void* const> requests, Scratch scratch);
};

// What one unit exports.
using KernelList = std::span<const Kernel>;

}  // namespace limbslice
