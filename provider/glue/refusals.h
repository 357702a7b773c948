// A caller may overlook that a parameter was refused. The operation must not then run on the value
// that the caller meant to replace, so it fails until that parameter has been set again.
#pragma once

#include <cstdint>

#include "provider/base/errors.h"

namespace limbslice {

// `Slot` is an enumeration of a context's parameters.
template <typename Slot>
class Refusals {
 public:
  // Records how setting a parameter went, and returns `accepted`.
  bool note(Slot slot, bool accepted) {
    if (accepted) given_ |= bit(slot);
    refused_ = accepted ? refused_ & ~bit(slot) : refused_ | bit(slot);
    return accepted;
  }

  // The same for an algorithm that programs already use in the default provider. There a parameter
  // that was never set keeps its default after a refusal, so it does here.
  bool note_keeping_default(Slot slot, bool accepted) {
    return (accepted || (given_ & bit(slot)) != 0) && note(slot, accepted);
  }

  [[nodiscard]] bool none_stands(const Host& host) const {
    return refused_ == 0 || raise_error(host, Reason::refused_parameter);
  }

 private:
  static constexpr uint16_t bit(Slot slot) { return 1U << static_cast<unsigned>(slot); }

  uint16_t given_ = 0;
  uint16_t refused_ = 0;
};

}  // namespace limbslice
