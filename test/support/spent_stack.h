// What a call leaves on a stack of its own, and in the registers.
#pragma once

#include <pthread.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <functional>
#include <stdexcept>

#include "kernels/runtime/wipe.h"
#include "test/support/bytes.h"

namespace limbslice::test {

// Looks for each 8-byte word of `secret`, in either byte order.
inline bool holds_part_of(std::span<const uint8_t> memory, Bytes secret) {
  for (int order = 0; order < 2; ++order, std::ranges::reverse(secret)) {
    for (size_t i = 0; i + 8 <= secret.size(); i += 8) {
      if (memmem(memory.data(), memory.size(), &secret[i], 8) != nullptr) return true;
    }
  }
  return false;
}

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

  [[nodiscard]] bool holds_part_of(const Bytes& secret) const {
    return test::holds_part_of(bytes_, secret) || test::holds_part_of(registers_, secret);
  }

 private:
  static constexpr uint8_t kPaint = 0xa5;

  static void* run(void* argument) {
    auto& self = *static_cast<SpentStack*>(argument);
    // The thread's own exit then stays above what the call leaves.
    uint8_t gap[32 * 1024];
    self.top_ = gap;
    // Linux saves every register on the stack of a signal handler.
    const stack_t alternate = {self.registers_.data(), 0, self.registers_.size()};
    sigaltstack(&alternate, nullptr);
    struct sigaction action{};
    action.sa_handler = [](int) {};
    action.sa_flags = SA_ONSTACK;
    sigaction(SIGURG, &action, nullptr);
    call_and_wipe(0, [] {});  // a new thread has its maker's registers
    self.call_();
    raise(SIGURG);
    return nullptr;
  }

  std::function<void()> call_;
  Bytes bytes_ = Bytes(size_t{256} * 1024, kPaint);
  Bytes registers_ = Bytes(size_t{64} * 1024);
  const uint8_t* top_ = nullptr;
};

}  // namespace limbslice::test
