#include "provider/module/settings.h"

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

// Whoever writes "disabled" or "of" must not be left with the feature on.
bool parse_key_pool(std::string_view value, Settings& settings) {
  if (!means_on(value)) settings.key_pool = false;
  return means_on(value) || means_off(value);
}

bool parse_async_batching(std::string_view value, Settings& settings) {
  const Batching read = is_one_of(value, {"always"}) ? Batching::always
                        : means_on(value)            ? Batching::on
                                                     : Batching::off;
  if (settings.async_batching != Batching::off) settings.async_batching = read;
  return read != Batching::off || means_off(value);
}

const char* show_async_batching(const Settings& settings) {
  constexpr std::array kWords = {"off", "on", "always"};
  return kWords[static_cast<size_t>(settings.async_batching)];
}

bool disable_family(std::string_view word, Settings& settings) {
  for (size_t i = 0; i < kFamilyNames.size(); i++) {
    const std::string_view name = kFamilyNames[i];
    if (!is_one_of(word, {name})) continue;
    if (!settings.disabled.has(FamilyId(i))) {
      settings.disabled.add(FamilyId(i));
      char* end = std::ranges::find(settings.disabled_names, '\0');
      if (end != settings.disabled_names.begin()) *end++ = ',';
      std::ranges::copy(name, end);
    }
    return true;
  }
  return word.empty() || is_one_of(word, {"none"});
}

bool parse_disable(std::string_view value, Settings& settings) {
  bool all_are_known = true;
  while (!value.empty()) {
    const size_t length = std::min(value.find_first_of(",: \t\r\n"), value.size());
    all_are_known &= disable_family({value.data(), length}, settings);
    value.remove_prefix(std::min(length + 1, value.size()));
  }
  return all_are_known;
}

const char* show_disable(const Settings& settings) {
  return settings.disabled_names[0] != '\0' ? settings.disabled_names.data() : "none";
}

}  // namespace

constinit const std::array<Setting, kSettingCount> kSettings = {{
    {"stats_file", "the path of a file, that of a folder with a final /, or off", parse_stats_file,
     [](const Settings& settings) { return settings.stats_file.data(); }},
    {"kernel", "auto, or a kernel that this CPU supports", parse_kernel,
     [](const Settings& settings) { return settings.kernel ? settings.kernel->name : "auto"; }},
    {"key_pool", "on or off (also yes/no, true/false, 1/0)", parse_key_pool,
     [](const Settings& settings) { return settings.key_pool ? "on" : "off"; }},
    {"async_batching", "on, always or off (also yes/no, true/false, 1/0)", parse_async_batching,
     show_async_batching},
    {"disable", "a list of x25519, ed25519, sm2, p256, p384, mlkem, kdf and rsa, or none",
     parse_disable, show_disable},
}};

const Setting* find_setting(std::string_view name) {
  const auto* found = std::ranges::find_if(
      kSettings, [&](const Setting& setting) { return is_one_of(name, {setting.name}); });
  return found != kSettings.end() ? found : nullptr;
}

Spellings spellings_of(const Setting& setting) {
  Spellings spellings{};
  auto& [capitals, each_word, first_word, plain] = spellings;
  for (size_t i = 0; setting.name[i] != '\0'; i++) {
    plain[i] = setting.name[i];
    capitals[i] = plain[i] == '_' ? '_' : static_cast<char>(plain[i] - 'a' + 'A');
    first_word[i] = i == 0 ? capitals[i] : plain[i];
    each_word[i] = i == 0 || plain[i - 1] == '_' ? capitals[i] : plain[i];
  }
  return spellings;
}

bool is_read_spelling(std::string_view name) {
  const Setting* setting = find_setting(name);
  return setting && std::ranges::any_of(spellings_of(*setting), [&](const SettingName& spelling) {
           return name == spelling.data();
         });
}

}  // namespace limbslice
