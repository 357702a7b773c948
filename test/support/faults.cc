#include "test/support/faults.h"

#include <dlfcn.h>
#include <malloc.h>
#include <openssl/async.h>
#include <openssl/crypto.h>
#include <openssl/rand.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>

namespace limbslice::test {
namespace {

thread_local Faults* faults = nullptr;

std::mutex job_memory_lock;
// Never destroyed, as libcrypto still frees memory at exit.
auto& job_memory = *new std::map<void*, size_t>;

bool allowed(size_t size, const char* file) {
  return !faults || !faults->allow_allocation || faults->allow_allocation(size, file ? file : "");
}

bool is_for_jobs(const char* file) { return file && std::strstr(file, "crypto/async/"); }

void* allocate(size_t size, const char* file, int /*line*/) {
  void* memory = allowed(size, file) ? std::malloc(size) : nullptr;
  if (memory && is_for_jobs(file)) {
    const std::scoped_lock lock(job_memory_lock);
    job_memory[memory] = size;
  }
  return memory;
}

void* reallocate(void* memory, size_t size, const char* file, int /*line*/) {
  return allowed(size, file) ? std::realloc(memory, size) : nullptr;
}

void deallocate(void* memory, const char* file, int /*line*/) {
  if (memory && faults && faults->on_free) {
    faults->on_free({static_cast<uint8_t*>(memory), malloc_usable_size(memory)});
  }
  if (is_for_jobs(file)) {
    const std::scoped_lock lock(job_memory_lock);
    job_memory.erase(memory);
  }
  std::free(memory);
}

[[maybe_unused]] const int kInstalled = CRYPTO_set_mem_functions(allocate, reallocate, deallocate);

}  // namespace

Faults::Faults() { faults = this; }
Faults::~Faults() { faults = nullptr; }

std::vector<std::span<const uint8_t>> memory_of_jobs() {
  const std::scoped_lock lock(job_memory_lock);
  std::vector<std::span<const uint8_t>> blocks;
  for (const auto& [memory, size] : job_memory) {
    blocks.emplace_back(static_cast<const uint8_t*>(memory), size);
  }
  return blocks;
}

size_t reclaim_abandoned_jobs() {
  ASYNC_cleanup_thread();
  const std::scoped_lock lock(job_memory_lock);
  size_t total = 0;
  for (const auto& [memory, size] : job_memory) {
    std::free(memory);
    total += size;
  }
  job_memory.clear();
  return total;
}

}  // namespace limbslice::test

// The program's definitions come before those of libc and libcrypto.
#pragma GCC visibility push(default)
using limbslice::test::faults;

extern "C" int RAND_priv_bytes_ex(OSSL_LIB_CTX* ctx, unsigned char* buf, size_t num,
                                  unsigned int strength) {
  if (faults && faults->random && num != 0) return faults->random({buf, num});
  static auto* const real =
      reinterpret_cast<decltype(&RAND_priv_bytes_ex)>(dlsym(RTLD_NEXT, "RAND_priv_bytes_ex"));
  return real(ctx, buf, num, strength);
}

extern "C" time_t time(time_t* timer) noexcept {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  if (faults) now.tv_sec += faults->clock_offset;
  if (timer) *timer = now.tv_sec;
  return now.tv_sec;
}

// ThreadSanitizer must see every mapping itself.
#ifndef LIMBSLICE_THREAD_SANITIZER
extern "C" void* mmap(void* addr, size_t len, int prot, int flags, int fd, off_t offset) noexcept {
  if (!limbslice::test::allowed(len, "mmap")) {
    errno = ENOMEM;
    return MAP_FAILED;
  }
  return reinterpret_cast<void*>(syscall(SYS_mmap, addr, len, prot, flags, fd, offset));
}

extern "C" int madvise(void* addr, size_t len, int advice) noexcept {
  if (faults && faults->advise) return faults->advise(advice);
  return static_cast<int>(syscall(SYS_madvise, addr, len, advice));
}
#endif
#pragma GCC visibility pop
