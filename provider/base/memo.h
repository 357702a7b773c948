// Values that are computed on first use.
#pragma once

#include <atomic>
#include <cstdint>
#include <cstring>

#include "provider/base/memory.h"

namespace limbslice {

// Threads that race each compute their own copy, and the first to finish keeps it. Nobody waits,
// so a fork at any moment is safe too.
class Memo {
 public:
  // `compute` fills `out`, and says whether it could.
  bool get(auto& kept, auto& out, const auto& compute) {
    static_assert(sizeof kept == sizeof out);
    if (is_kept()) {
      std::memcpy(&out, &kept, sizeof out);
      return true;
    }
    if (!compute()) return false;
    State expected = State::missing;
    if (state_.compare_exchange_strong(expected, State::being_kept)) {
      std::memcpy(&kept, &out, sizeof out);
      state_.store(State::kept, std::memory_order_release);
    }
    return true;
  }

  [[nodiscard]] bool is_kept() const {
    return state_.load(std::memory_order_acquire) == State::kept;
  }

  // For an owner that no other thread can see.
  void reset(bool kept) {
    state_.store(kept ? State::kept : State::missing, std::memory_order_relaxed);
  }

 private:
  enum class State : uint8_t { missing, being_kept, kept };

  std::atomic<State> state_{State::missing};
};

// The same for an object on the heap, which this owns.
template <typename T, auto kFree = destroy<T>>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { reset(); }

  // Null if it has not been made.
  [[nodiscard]] T* get() const { return object_.load(std::memory_order_acquire); }

  // `make` gives a new object, or null.
  T* get(const auto& make) const {
    T* existing = get();
    if (existing) return existing;
    Owned<T, kFree> made(make());
    return made && object_.compare_exchange_strong(existing, made.get()) ? made.release()
                                                                         : existing;
  }

  // For an owner that no other thread can see.
  void reset(T* object = nullptr) {
    const Owned<T, kFree> old(get());
    object_.store(object, std::memory_order_relaxed);
  }

 private:
  mutable std::atomic<T*> object_{nullptr};
};

}  // namespace limbslice
