// The settings of the provider's section in openssl.cnf. The command checks files with this table.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "provider/base/settings.h"

namespace limbslice {

using SettingName = std::array<char, 16>;

struct Setting {
  const char* name;     // lower-case letters and underscores; fits a SettingName
  const char* allowed;  // in words, for a message
  // Ignores surrounding white space. False on a bad value, which turns a switch off, is left out
  // of a list, and leaves any other setting as it was. A switch that is off stays off.
  bool (*parse)(std::string_view value, Settings& settings);
  // The value in effect, as one would write it.
  const char* (*show)(const Settings& settings);
};

inline constexpr size_t kSettingCount = 5;
extern const std::array<Setting, kSettingCount> kSettings;

// In any letter case. Null for an unknown name.
const Setting* find_setting(std::string_view name);

// KEY_POOL, Key_Pool, Key_pool and key_pool. The provider reads only these, and in this order.
inline constexpr size_t kSpellingCount = 4;
using Spellings = std::array<SettingName, kSpellingCount>;
Spellings spellings_of(const Setting& setting);

// Whether `name` is a setting in one of those spellings.
bool is_read_spelling(std::string_view name);

}  // namespace limbslice
