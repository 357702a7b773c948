// Any copy of a secret, even by memcpy or an assignment, may leave parts of it in registers and on
// the stack. So whatever handles one runs inside these, which clear both afterwards.
#pragma once

#include "kernels/runtime/wipe.h"

namespace limbslice {

// Enough for an entry point and the hashing that it calls. Kernels wipe their own, deeper stacks.
inline constexpr size_t kEntryPointStackUse = 4096;

template <typename Work>
auto call_wiping(const Work& work) {
  decltype(work()) result{};
  call_and_wipe(kEntryPointStackUse, [&] { result = work(); });
  return result;
}

// Clears what the functions that have already returned left behind.
inline void wipe_spent_stack() {
  call_and_wipe(kEntryPointStackUse, [] {});
}

template <auto kFunction>
struct Wiping;

template <typename Result, typename... Arguments, Result (*kFunction)(Arguments...)>
struct Wiping<kFunction> {
  static Result call(Arguments... arguments) {
    return call_wiping([&] { return kFunction(arguments...); });
  }
};

// A function of the same type, for a row of an OSSL_DISPATCH table.
template <auto kFunction>
inline constexpr auto wiping = &Wiping<kFunction>::call;

}  // namespace limbslice
