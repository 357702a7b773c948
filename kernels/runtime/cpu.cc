#include "kernels/runtime/cpu.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include <atomic>

namespace limbslice {
namespace {

#ifdef __x86_64__
// No flag that a virtual machine shows tells of these, so this is the one use of a model number.
uint32_t model_traits(uint32_t vendor, uint32_t signature) {
  constexpr uint32_t kAmd = 0x6874'7541;    // "Auth"
  constexpr uint32_t kHygon = 0x6f67'7948;  // "Hygo"
  constexpr uint32_t kIntel = 0x756e'6547;  // "Genu"
  const uint32_t family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
  const uint32_t model = (signature >> 4 & 0xf) | (signature >> 12 & 0xf0);
  const bool is_before_zen2 = family < 0x17 || (family == 0x17 && model < 0x30);
  // Hygon's cores derive from Zen 1.
  if ((vendor == kAmd && is_before_zen2) || (vendor == kHygon && family == 0x18)) {
    return kCpuSplitsVectors;
  }
  if (vendor == kAmd && (family == 0x19 || family == 0x1a)) return kCpuIsZen3To5;
  // The Xeons of Skylake, Cascade Lake and Cooper Lake.
  return vendor == kIntel && family == 6 && model == 0x55 ? kCpuLowersClock : 0;
}
#endif

uint32_t detect_features() {
  uint32_t features = 0;
#ifdef __x86_64__
  struct {
    uint32_t eax, ebx, ecx, edx;
  } vendor{}, basic{}, extended{};
  __get_cpuid(0, &vendor.eax, &vendor.ebx, &vendor.ecx, &vendor.edx);
  __get_cpuid(1, &basic.eax, &basic.ebx, &basic.ecx, &basic.edx);
  __get_cpuid_count(7, 0, &extended.eax, &extended.ebx, &extended.ecx, &extended.edx);
  uint32_t saved_state = 0;  // the registers that the operating system preserves
  if ((basic.ecx & bit_OSXSAVE) != 0)
    __asm__ volatile("xgetbv" : "=a"(saved_state) : "c"(0) : "edx");

  const auto has = [](uint32_t word, uint32_t bits) { return (word & bits) == bits; };
  if (has(extended.ebx, bit_BMI2 | bit_ADX)) features |= kCpuMulx;
  if (!has(basic.ecx, bit_AVX | bit_POPCNT) || !has(saved_state, 0x06)) return features;
  features |= kCpuAvx | model_traits(vendor.ebx, basic.eax);
  if (has(extended.ebx, bit_AVX2)) features |= kCpuAvx2;
  if (has(basic.ecx, bit_FMA)) features |= kCpuFma;
  // No unit asks for DQ, but GCC 12 emits some of it along with BW.
  constexpr uint32_t kAvx512Bits = bit_AVX512F | bit_AVX512VL | bit_AVX512BW | bit_AVX512DQ;
  if (!has(extended.ebx, kAvx512Bits) || !has(saved_state, 0xe0)) return features;
  features |= kCpuAvx512;
  if (has(extended.ebx, bit_AVX512IFMA)) features |= kCpuIfma;
#endif
  return features;
}

}  // namespace

// CPUID traps in a virtual machine, so it is asked once.
uint32_t cpu_features() {
  constexpr uint32_t kKnown = 1U << 31;
  static constinit std::atomic<uint32_t> cached{0};
  uint32_t features = cached.load(std::memory_order_relaxed);
  if (features == 0) {
    features = detect_features() | kKnown;
    cached.store(features, std::memory_order_relaxed);
  }
  return features & ~kKnown;
}

}  // namespace limbslice
