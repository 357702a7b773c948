// What a call leaves on a stack of its own.
#pragma once

#include <pthread.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <stdexcept>

#include "test/support/bytes.h"

namespace limbslice::test {

class SpentStack {
 public:
  explicit SpentStack(std::function<void()> call) : call_(std::move(call)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, bytes_.data(), bytes_.size());
    pthread_t thread;
    const int error = pthread_create(&thread, &attributes, run, this);
    pthread_attr_destroy(&attributes);
    if (error != 0) throw std::runtime_error("cannot start a thread");
    pthread_join(thread, nullptr);
  }

  [[nodiscard]] ptrdiff_t depth() const {
    return top_ - &*std::ranges::find_if(bytes_, [](uint8_t byte) { return byte != kPaint; });
  }

  // Looks for each 8-byte word of `secret`, in either byte order.
  [[nodiscard]] bool holds_part_of(Bytes secret) const {
    for (int order = 0; order < 2; ++order, std::ranges::reverse(secret)) {
      for (size_t i = 0; i + 8 <= secret.size(); i += 8) {
        if (memmem(bytes_.data(), bytes_.size(), &secret[i], 8) != nullptr) return true;
      }
    }
    return false;
  }

 private:
  static constexpr uint8_t kPaint = 0xa5;

  static void* run(void* argument) {
    auto& self = *static_cast<SpentStack*>(argument);
    // The thread's own exit then stays above what the call leaves.
    uint8_t gap[32 * 1024];
    self.top_ = gap;
    self.call_();
    return nullptr;
  }

  std::function<void()> call_;
  Bytes bytes_ = Bytes(size_t{256} * 1024, kPaint);
  const uint8_t* top_ = nullptr;
};

}  // namespace limbslice::test
