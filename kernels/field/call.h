// Calls a formula out of line, through its scheduled assembly where there is one.
#pragma once

#include "kernels/compiler.h"

namespace limbslice {
namespace {

using Routine = void (*)(void*, ...);

// kernels/schedule/scheduled.h gives the exceptions.
template <auto kFormula>
constexpr auto kScheduled = nullptr;

template <auto kFormula, class... Arguments>
LIMBSLICE_NOINLINE void call_compiled(Arguments&... arguments) {
  kFormula(arguments...);
}

// An argument that the formula writes must not overlap another.
template <auto kFormula, class... Arguments>
LIMBSLICE_INLINE void call(Arguments&... arguments) {
  if constexpr (__is_same(decltype(kScheduled<kFormula>), const Routine)) {
    kScheduled<kFormula>(&arguments...);
  } else {
    call_compiled<kFormula>(arguments...);
  }
}

}  // namespace
}  // namespace limbslice
