// Compares the compiled avx512-ifma kernels with `portable`, on an emulated CPU with no operating
// system. See scripts/check-avx512.
#include <ctime>

#include "kernels/backends/backends.h"
#include "kernels/dispatch/invoke.h"
#include "kernels/dispatch/trial.h"

// All that the kernels ask of a C library.
extern "C" {
void* memmove(void* to, const void* from, size_t size) noexcept {
  void* next = to;
  __asm__ volatile("rep movsb" : "+D"(next), "+S"(from), "+c"(size) : : "memory");
  return to;
}
void* memcpy(void* to, const void* from, size_t size) noexcept __attribute__((alias("memmove")));
void* memset(void* to, int byte, size_t size) noexcept {
  void* next = to;
  __asm__ volatile("rep stosb" : "+D"(next), "+c"(size) : "a"(byte) : "memory");
  return to;
}
int memcmp(const void* a, const void* b, size_t size) noexcept {
  uint8_t differs = 0;
  __asm__ volatile("xor %%eax, %%eax; repe cmpsb; setne %%al"
                   : "=&a"(differs), "+D"(a), "+S"(b), "+c"(size)
                   :
                   : "memory", "cc");
  return differs;
}
int bcmp(const void* a, const void* b, size_t size) noexcept __attribute__((alias("memcmp")));
int clock_gettime(clockid_t /*clock*/, timespec* /*now*/) noexcept { return -1; }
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

// Known answers with a random first field, which is a scalar wherever there is one, and with one
// request left whole and one made all random.
bool matches_portable(const Kernel& kernel, size_t count) {
  static Scratch scratch;
  alignas(8) static uint8_t ours[kMaxRun * kMaxRequestSize], theirs[sizeof ours];
  const size_t size = request_size(kernel.operation);
  const size_t whole = random_byte() % count, damaged = random_byte() % count;
  for (size_t i = 0; i < count; i++) {
    memcpy(ours + i * size, known_answer(kernel.operation, i), size);
    const size_t changed = i == whole ? 0 : i == damaged ? size : 31;
    for (size_t k = 0; k < changed; k++) ours[i * size + k] = random_byte();
    fail_request(kernel.operation, ours + i * size);
  }
  memcpy(theirs, ours, count * size);
  invoke(kernel, ours, count, scratch);
  for (const Kernel& portable : kPortableBackend.kernels) {
    if (portable.operation == kernel.operation) invoke(portable, theirs, count, scratch);
  }
  return memcmp(ours, theirs, count * size) == 0 && passes_self_test(kernel, scratch);
}

}  // namespace

extern "C" __attribute__((section(".entry"))) void entry() {
  bool passed = is_supported(kAvx512IfmaBackend);
  for (const Kernel& kernel : kAvx512IfmaBackend.kernels) {
    for (const size_t count : {1, 7, 8, 9, 32}) passed = passed && matches_portable(kernel, count);
    print("avx512-ifma: ");
    print(kOperationNames[static_cast<size_t>(kernel.operation)]);
    print(passed ? " matches\n" : " FAILED\n");
  }
  print(passed ? "avx512-ifma: passed\n" : "avx512-ifma: FAILED\n");
}

}  // namespace limbslice
