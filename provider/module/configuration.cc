// The core cannot list a section, and answers only to a name as it was typed. So this asks for each
// of a setting's spellings.
#include "provider/module/configuration.h"

#include <openssl/params.h>

#include <array>

namespace limbslice {

void read_settings(const OSSL_CORE_HANDLE* core, OSSL_FUNC_core_get_params_fn* get_params,
                   Settings& settings) {
  for (const Setting& setting : kSettings) {
    const Spellings names = spellings_of(setting);
    std::array<const char*, kSpellingCount> values{};
    std::array<OSSL_PARAM, kSpellingCount + 1> params{};
    for (size_t i = 0; i < names.size(); i++) {
      params[i] = OSSL_PARAM_utf8_ptr(names[i].data(), static_cast<void*>(&values[i]), 0);
    }
    get_params(core, params.data());
    for (const char* value : values) {
      if (value) setting.parse(value, settings);
    }
  }
}

}  // namespace limbslice
