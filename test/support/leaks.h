// For calls in which OpenSSL itself leaks.
#pragma once

// Null without the leak checker.
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();

namespace limbslice::test {

auto hiding_leaks_if(bool leaks, const auto& call) {
  const bool hides = leaks && __lsan_disable;
  if (hides) __lsan_disable();
  auto result = call();
  if (hides) __lsan_enable();
  return result;
}

}  // namespace limbslice::test
