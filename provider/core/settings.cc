#include "provider/core/settings.h"

#include <algorithm>
#include <initializer_list>

namespace limbslice {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  while (!text.empty() && kSpace.find(text.front()) != kSpace.npos) text.remove_prefix(1);
  while (!text.empty() && kSpace.find(text.back()) != kSpace.npos) text.remove_suffix(1);
  return text;
}

// Folds ASCII only: the host's locale must not matter.
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::any_of(words, [&](std::string_view word) {
    return std::ranges::equal(trimmed(text), word, {}, lower);
  });
}

bool means_on(std::string_view text) { return is_one_of(text, {"on", "yes", "true", "1"}); }
bool means_off(std::string_view text) { return is_one_of(text, {"off", "no", "false", "0"}); }

bool parse_stats_file(std::string_view value, Settings& settings) {
  // Nobody who writes "off" or "on" wants a file of that name.
  if (means_on(value)) return false;
  const auto path = means_off(value) ? "" : trimmed(value);
  if (path.size() >= settings.stats_file.size()) return false;
  *std::ranges::copy(path, settings.stats_file.begin()).out = '\0';
  return true;
}

bool parse_kernel(std::string_view value, Settings& settings) {
  if (is_one_of(value, {"auto"})) {
    settings.kernel = nullptr;
    return true;
  }
  for (const InstructionSet* set : kInstructionSets) {
    if (is_one_of(value, {set->name}) && is_supported(*set)) {
      settings.kernel = set;
      return true;
    }
  }
  return false;
}

template <bool Settings::* kField>
constexpr Setting on_or_off(const char* name) {
  return {name, "on or off (also yes/no, true/false, 1/0)",
          [](std::string_view value, Settings& settings) {
            const bool on = means_on(value);
            if (!on && !means_off(value)) return false;
            settings.*kField = on;
            return true;
          },
          [](const Settings& settings) { return settings.*kField ? "on" : "off"; }};
}

}  // namespace

constinit const std::array<Setting, kSettingCount> kSettings = {{
    {"stats_file", "the path of a file, or off", parse_stats_file,
     [](const Settings& settings) { return settings.stats_file.data(); }},
    {"kernel", "auto, or a kernel that this CPU supports", parse_kernel,
     [](const Settings& settings) { return settings.kernel ? settings.kernel->name : "auto"; }},
    on_or_off<&Settings::key_pool>("key_pool"),
    on_or_off<&Settings::async_batching>("async_batching"),
}};

}  // namespace limbslice
