// The list of instruction sets. Their names are the values of the `kernel` setting.
#pragma once

#include "kernels/kernel.h"
#include "kernels/runtime/cpu.h"

namespace limbslice {

inline constexpr InstructionSet kPortable = {"portable", 0};
inline constexpr InstructionSet kMulx = {"mulx", kCpuMulx};
inline constexpr InstructionSet kAvx = {"avx", kCpuAvx};
inline constexpr InstructionSet kAvx2 = {"avx2", kCpuAvx2, 200, 125};
inline constexpr InstructionSet kAvx2Fma = {"avx2-fma", kCpuAvx2 | kCpuFma, 150, 125};
inline constexpr InstructionSet kAvx2Single = {"avx2-single", kCpuAvx2 | kCpuFma, 150, 175};
inline constexpr InstructionSet kAvx512 = {"avx512", kCpuAvx2 | kCpuAvx512};
// Every CPU with IFMA has MULX, which the lone Weierstrass kernels use beside it.
inline constexpr InstructionSet kAvx512Ifma = {
    "avx512-ifma", kCpuMulx | kCpuAvx2 | kCpuFma | kCpuAvx512 | kCpuIfma};

// Those of this build.
inline constexpr const InstructionSet* kInstructionSets[] = {
    &kPortable,
#ifdef __x86_64__
    &kMulx,     &kAvx, &kAvx2, &kAvx2Fma, &kAvx2Single, &kAvx512, &kAvx512Ifma,
#endif
};

inline bool is_supported(const InstructionSet& set) {
  return (set.cpu_features & ~cpu_features()) == 0;
}

// What a kernel costs on a CPU with these features.
constexpr uint32_t cost_on(const Kernel& kernel, uint32_t features) {
  const InstructionSet& set = *kernel.instruction_set;
  if ((features & kCpuSplitsVectors) != 0) return kernel.cost * set.split_percent / 100;
  if ((features & kCpuLowersClock) != 0) return kernel.cost * set.lowered_clock_percent / 100;
  return kernel.cost;
}

}  // namespace limbslice
