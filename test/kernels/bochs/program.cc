// Compares the compiled AVX-512 kernels with `portable` and with the known answers, on an emulated
// CPU with no operating system. See scripts/check-avx512.
#include "kernels/runtime/invoke.h"
#include "kernels/runtime/runtime.h"
#include "kernels/runtime/self_test.h"

// All that the kernels ask of a C library. The parameters keep the names in string.h.
extern "C" {
void* memmove(void* dest, const void* src, size_t n) noexcept {
  void* next = dest;
  __asm__ volatile("rep movsb" : "+D"(next), "+S"(src), "+c"(n) : : "memory");
  return dest;
}
void* memcpy(void* dest, const void* src, size_t n) noexcept __attribute__((alias("memmove")));
void* memset(void* s, int c, size_t n) noexcept {
  void* next = s;
  __asm__ volatile("rep stosb" : "+D"(next), "+c"(n) : "a"(c) : "memory");
  return s;
}
int memcmp(const void* s1, const void* s2, size_t n) noexcept {
  uint8_t differs = 0;
  __asm__ volatile("xor %%eax, %%eax; repe cmpsb; setne %%al"
                   : "=&a"(differs), "+D"(s1), "+S"(s2), "+c"(n)
                   :
                   : "memory", "cc");
  return differs;
}
int bcmp(const void* s1, const void* s2, size_t n) noexcept __attribute__((alias("memcmp")));
// With no thread pointer, the canary is whatever lies at address 0x28.
void __stack_chk_fail() { __builtin_trap(); }
}

namespace limbslice {
namespace {

void print(const char* text) {
  for (; *text != 0; text++) __asm__ volatile("outb %0, $0xe9" : : "a"(*text));
}

uint8_t random_byte() {
  static uint64_t state = 1;
  state = state * 6364136223846793005 + 1442695040888963407;
  return state >> 56;
}

constexpr size_t kRoom = 256 * 1024;
ScratchBlock scratch[blocks_for(kRoom)];
alignas(8) uint8_t ours[kRoom], theirs[kRoom];

// The self-test may leave out the first answer, as RSA's does.
bool gives_known_answers(const Kernel& kernel) {
  const OperationInfo& info = info_of(kernel.operation);
  if (self_test_blocks(kernel) > blocks_for(kRoom)) return false;
  void* request = memcpy(ours, info.known_answer(0), info.request_size);
  info.fail(request);
  invoke(kernel, {&request, 1}, scratch);
  return memcmp(ours, info.known_answer(0), info.request_size) == 0 &&
         passes_self_test(kernel, scratch);
}

// Known answers with a random first field, which is a scalar wherever there is one, and with one
// request left whole and one made all random.
bool matches(const Kernel& kernel, const Kernel& portable, size_t count) {
  const OperationInfo& info = info_of(kernel.operation);
  const size_t size = info.request_size;
  if (count * size > kRoom) return false;
  const size_t whole = random_byte() % count, damaged = random_byte() % count;
  for (size_t i = 0; i < count; i++) {
    memcpy(ours + i * size, info.known_answer(i), size);
    const size_t changed = i == whole ? 0 : i == damaged ? size : 31;
    for (size_t k = 0; k < changed; k++) ours[i * size + k] = random_byte();
    info.fail(ours + i * size);
  }
  memcpy(theirs, ours, count * size);
  void* pointers[kMaxRun];
  for (size_t i = 0; i < count; i++) pointers[i] = ours + i * size;
  invoke(kernel, {pointers, count}, scratch);
  for (size_t i = 0; i < count; i++) pointers[i] = theirs + i * size;
  invoke(portable, {pointers, count}, scratch);
  return memcmp(ours, theirs, count * size) == 0;
}

}  // namespace

extern "C" __attribute__((section(".entry"))) void entry() {
  bool passed = is_supported(kAvx512Ifma);
  size_t compared = 0;
  for (const OperationId operation : kOperationIds) {
    for (const Kernel* kernel : KernelsFor(operation)) {
      if ((kernel->instruction_set->cpu_features & kCpuAvx512) == 0) continue;
      passed = passed && gives_known_answers(*kernel);
      // RSA has no portable kernel. `avx2-fma` cannot stand in: Bochs gets some FMAs wrong.
      const Kernel& first = **KernelsFor(operation).begin();
      for (const size_t count : {1, 7, 8, 9, 32}) {
        if (first.instruction_set->cpu_features == 0)
          passed = passed && matches(*kernel, first, count);
      }
      compared++;
      print("avx512: ");
      print(info_of(operation).name);
      print(passed ? " matches\n" : " FAILED\n");
    }
  }
  print(passed && compared > 0 ? "avx512: passed\n" : "avx512: FAILED\n");
}

}  // namespace limbslice
