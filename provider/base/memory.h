// Heap objects and wiping, without the C++ run-time library.
#pragma once

#include <openssl/crypto.h>
#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "kernels/runtime/wipe.h"

namespace limbslice {

template <typename T>
  requires(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>)
void wipe(T& object) {
  wipe(&object, sizeof object);
}

// A struct on the stack that starts as zeros and is wiped on every way out of its scope.
template <typename T>
struct Wiped : T {
  Wiped() : T{} {}
  Wiped(const Wiped&) = delete;
  Wiped& operator=(const Wiped&) = delete;
  ~Wiped() { wipe(static_cast<T*>(this), sizeof(T)); }
};

// A type with `static constexpr bool kIsSecret = true` lives in the secure heap, if the host has
// set one up.
template <typename T>
concept Secret = T::kIsSecret;

// Null without memory.
template <typename T, typename... Arguments>
T* create(Arguments&&... arguments) {
  static_assert(alignof(T) <= alignof(std::max_align_t));
  void* memory = Secret<T> ? OPENSSL_secure_malloc(sizeof(T)) : OPENSSL_malloc(sizeof(T));
  return memory ? new (memory) T{std::forward<Arguments>(arguments)...} : nullptr;
}

// Destroys, wipes and frees what create made. Takes null.
template <typename T>
void destroy(T* object) {
  if (!object) return;
  object->~T();
  wipe(object, sizeof(T));
  Secret<T> ? OPENSSL_secure_free(object) : OPENSSL_free(object);
}

// For what is large or aligned to cache lines: pages cost nothing until they are touched.
// `T` is default-initialised over zeros, and `extra` bytes follow it. Null without memory.
template <typename T>
T* create_in_pages(size_t extra = 0, int sharing = MAP_PRIVATE) {
  void* pages =
      mmap(nullptr, sizeof(T) + extra, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS, -1, 0);
  return pages == MAP_FAILED ? nullptr : new (pages) T;
}

// Does not wipe. Takes null.
template <typename T>
void destroy_in_pages(T* object, size_t extra = 0) {
  static_assert(std::is_trivially_destructible_v<T>);
  if (object) munmap(object, sizeof(T) + extra);
}

// Pages that every child process finds as zeros, and that stay out of core dumps. Linux does this
// for a raw clone too, which pthread_atfork would miss. Null where it cannot.
template <typename T>
T* create_in_uninherited_pages() {
  T* object = create_in_pages<T>();
  if (!object) return nullptr;
  const auto advise = [&](int advice) { return madvise(object, sizeof(T), advice) == 0; };
  // Some emulators accept any advice and follow none.
  constexpr int kNonsense = -1;
  if (!advise(kNonsense) && advise(MADV_WIPEONFORK) && advise(MADV_DONTDUMP)) return object;
  destroy_in_pages(object);
  return nullptr;
}

template <auto kFree>
struct FreeWith {
  void operator()(auto* object) const { kFree(object); }
};

// As in Owned<EVP_MD_CTX, EVP_MD_CTX_free>, or Owned<T> for what create made.
template <typename T, auto kFree = destroy<T>>
using Owned = std::unique_ptr<T, FreeWith<kFree>>;

// The secure one is the ordinary one in a host that has set up none.
enum class Heap : bool { ordinary, secure };

// Bytes on the heap, in a number known only at run time. They are wiped when they go.
class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { OPENSSL_secure_clear_free(bytes_.data(), bytes_.size()); }

  // Drops the old contents. Without memory it returns false, and is empty.
  bool allocate(size_t size, Heap heap = Heap::ordinary) {
    OPENSSL_secure_clear_free(bytes_.data(), bytes_.size());
    void* data = nullptr;
    if (size != 0) data = heap == Heap::secure ? OPENSSL_secure_malloc(size) : OPENSSL_malloc(size);
    bytes_ = {static_cast<uint8_t*>(data), data ? size : 0};
    return bytes_.size() == size;
  }

  [[nodiscard]] std::span<uint8_t> bytes() const { return bytes_; }

 private:
  std::span<uint8_t> bytes_;
};

}  // namespace limbslice
