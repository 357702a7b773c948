// The instruction sets that this CPU and its operating system support.
#pragma once

#include <cstdint>

namespace limbslice {

inline constexpr uint32_t kCpuMulx = 1 << 0;  // BMI2 and ADX
inline constexpr uint32_t kCpuAvx = 1 << 1;   // and POPCNT
inline constexpr uint32_t kCpuAvx2 = 1 << 2;
inline constexpr uint32_t kCpuFma = 1 << 3;
inline constexpr uint32_t kCpuAvx512 = 1 << 4;  // F, VL, BW and DQ
inline constexpr uint32_t kCpuIfma = 1 << 5;

// These two change costs, and never what may run.
// Runs a 256-bit instruction as two of 128 bits.
inline constexpr uint32_t kCpuSplitsVectors = 1 << 6;
// Lowers its clock for about 0.6 ms after 256-bit multiplications, which slows the host too.
inline constexpr uint32_t kCpuLowersClock = 1 << 7;
// Decides only whether the provider offers RSA.
inline constexpr uint32_t kCpuIsZen3To5 = 1 << 8;

uint32_t cpu_features();

}  // namespace limbslice
