// Counted references, so that copying an operation's context cannot fail half way.
#pragma once

#include <openssl/params.h>

#include <atomic>
#include <cstdint>
#include <span>
#include <utility>

#include "provider/core/memory.h"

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

  static Shared also(T* object) {
    kAdd(object);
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

// A constant, or the value of an octet-string parameter of any length.
class Octets {
 public:
  Octets() = default;
  explicit Octets(std::span<const uint8_t> constant) : view_(constant) {}

  // Changes nothing on a wrong type or without memory.
  bool assign(const OSSL_PARAM& param) {
    Shared<Copy> copy;
    size_t size = 0;
    if (param.data_size != 0) {
      copy = Shared<Copy>(create<Copy>());
      if (!copy || !OSSL_PARAM_get_octet_string(&param, &copy->bytes, 0, &size)) return false;
    }
    view_ = {copy ? static_cast<const uint8_t*>(copy->bytes) : nullptr, size};
    copy_ = std::move(copy);
    return true;
  }

  [[nodiscard]] std::span<const uint8_t> view() const { return view_; }

 private:
  struct Copy {
    void* bytes = nullptr;
    std::atomic<uint32_t> references{1};
    ~Copy() { OPENSSL_free(bytes); }
  };

  std::span<const uint8_t> view_;
  Shared<Copy> copy_;
};

}  // namespace limbslice
