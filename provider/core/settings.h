// The settings of the provider's section in openssl.cnf. The command checks files with this table.
#pragma once

#include <array>
#include <climits>
#include <span>
#include <string_view>

#include "kernels/runtime/instruction_sets.h"

namespace limbslice {

struct Settings {
  std::array<char, PATH_MAX> stats_file{};  // empty for none
  const InstructionSet* kernel = nullptr;   // null to choose for each operation
  bool key_pool = true;
  bool async_batching = true;
};

struct Setting {
  const char* name;
  const char* allowed;  // in words, for a message
  // Ignores surrounding white space. Returns false, and changes nothing, on a bad value.
  bool (*parse)(std::string_view value, Settings& settings);
  // The value in effect, as one would write it.
  const char* (*show)(const Settings& settings);
};

inline constexpr size_t kSettingCount = 4;
extern const std::array<Setting, kSettingCount> kSettings;

}  // namespace limbslice
