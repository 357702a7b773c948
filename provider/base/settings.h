// What the provider's section in openssl.cnf has chosen.
#pragma once

#include <array>
#include <climits>
#include <cstdint>

#include "kernels/runtime/instruction_sets.h"

namespace limbslice {

// When a request inside an ASYNC job pauses to join a batch.
enum class Batching : uint8_t { off, on, always };

// The words of the `disable` setting.
enum class FamilyId : uint8_t { x25519, ed25519, sm2, p256, p384, mlkem, kdf, rsa };
inline constexpr std::array kFamilyNames = {"x25519", "ed25519", "sm2", "p256",
                                            "p384",   "mlkem",   "kdf", "rsa"};

class FamilySet {
 public:
  void add(FamilyId family) { bits_ |= 1U << static_cast<unsigned>(family); }
  [[nodiscard]] bool has(FamilyId family) const {
    return bits_ >> static_cast<unsigned>(family) & 1;
  }

 private:
  unsigned bits_ = 0;
};

struct Settings {
  std::array<char, PATH_MAX> stats_file{};  // empty for none
  const InstructionSet* kernel = nullptr;   // null to choose for each operation
  bool key_pool = true;
  Batching async_batching = Batching::on;
  FamilySet disabled;
  std::array<char, 48> disabled_names{};  // the same, with commas between
};

}  // namespace limbslice
