// The core cannot list a section, and answers only to a name as it was typed. To match a name in
// any letter case, this asks for every spelling of it.
#include "provider/module/configuration.h"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

namespace limbslice {
namespace {

constexpr size_t kSpellingsPerCall = 64;

// The core looks for each entry of the section, and for three names of its own, from the start of
// our list. With the usual names at the front, it seldom has to read the spellings.
constexpr auto kUsualNames =
    std::to_array({OSSL_PROV_PARAM_CORE_VERSION, OSSL_PROV_PARAM_CORE_PROV_NAME,
                   OSSL_PROV_PARAM_CORE_MODULE_FILENAME, "activate", "module"});
constexpr size_t kFirstSpelling = kUsualNames.size() + kSettingCount;

class Reader {
 public:
  Reader(const OSSL_CORE_HANDLE* core, OSSL_FUNC_core_get_params_fn* get_params, Settings& settings)
      : core_(core), get_params_(get_params), settings_(settings) {
    for (size_t i = 0; i < values_.size(); i++) {
      params_[i] = OSSL_PARAM_utf8_ptr(name_at(i), static_cast<void*>(&values_[i]), 0);
    }
  }

  // The name in lower case comes last, and so prevails.
  void read(size_t index) {
    const Setting& setting = kSettings[index];
    SettingName name{};
    std::array<size_t, sizeof name> letter_places{};
    size_t letters = 0;
    for (size_t i = 0; (name[i] = setting.name[i]) != '\0'; i++) {
      if (name[i] != '_') letter_places[letters++] = i;
    }
    spellings_.fill(name);
    // In a Gray code, each spelling differs from the one before in a single letter.
    const size_t count = size_t{1} << letters;
    for (size_t step = 1; step < count; step++) {
      name[letter_places[std::countr_zero(step)]] ^= 'a' ^ 'A';
      spellings_[step % kSpellingsPerCall] = name;
      if ((step + 1) % kSpellingsPerCall == 0 || step + 1 == count) ask_for_spellings(setting);
    }
    if (const char* value = values_[kUsualNames.size() + index]) setting.parse(value, settings_);
  }

 private:
  [[nodiscard]] const char* name_at(size_t i) const {
    if (i < kUsualNames.size()) return kUsualNames[i];
    if (i < kFirstSpelling) return kSettings[i - kUsualNames.size()].name;
    return spellings_[i - kFirstSpelling].data();
  }

  void ask_for_spellings(const Setting& setting) {
    get_params_(core_, params_.data());
    for (const char*& value : std::span(values_).subspan(kFirstSpelling)) {
      if (value) setting.parse(std::exchange(value, nullptr), settings_);
    }
  }

  const OSSL_CORE_HANDLE* core_;
  OSSL_FUNC_core_get_params_fn* get_params_;
  Settings& settings_;
  std::array<SettingName, kSpellingsPerCall> spellings_{};
  std::array<const char*, kFirstSpelling + kSpellingsPerCall> values_{};
  std::array<OSSL_PARAM, kFirstSpelling + kSpellingsPerCall + 1> params_{};
};

}  // namespace

void read_settings(const OSSL_CORE_HANDLE* core, OSSL_FUNC_core_get_params_fn* get_params,
                   Settings& settings) {
  Reader reader(core, get_params, settings);
  for (size_t i = 0; i < kSettingCount; i++) reader.read(i);
}

}  // namespace limbslice
