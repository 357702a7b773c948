// Counted references, so that copying an operation's context cannot fail half way.
#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

#include "provider/base/memory.h"

namespace limbslice {

// For a T from create() whose atomic member `references` starts at 1.
template <typename T>
void add_reference(T* object) {
  object->references.fetch_add(1, std::memory_order_relaxed);
}

template <typename T>
void drop_reference(T* object) {
  if (object->references.fetch_sub(1, std::memory_order_acq_rel) == 1) destroy(object);
}

template <typename T, auto kAdd = add_reference<T>, auto kDrop = drop_reference<T>>
class Shared {
 public:
  Shared() = default;
  // Takes over the caller's reference.
  explicit Shared(T* object) : object_(object) {}
  Shared(const Shared& other) : object_(other.object_) {
    if (object_) kAdd(object_);
  }
  Shared(Shared&& other) noexcept : object_(other.release()) {}
  Shared& operator=(Shared other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Shared() {
    if (object_) kDrop(object_);
  }

  // Adds a reference. Takes null.
  static Shared also(T* object) {
    if (object) kAdd(object);
    return Shared(object);
  }

  [[nodiscard]] T* get() const { return object_; }
  T* release() { return std::exchange(object_, nullptr); }
  T* operator->() const { return object_; }
  T& operator*() const { return *object_; }
  explicit operator bool() const { return object_ != nullptr; }

 private:
  T* object_ = nullptr;
};

}  // namespace limbslice
