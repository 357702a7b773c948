// What the fuzzers that compare us with the default provider share.
#pragma once

#include <fuzzer/FuzzedDataProvider.h>
#include <openssl/params.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <span>
#include <vector>

#include "test/support/transcript.h"

namespace limbslice::test {

// A list of parameters whose names are known, and whose types, sizes and values may be anything
// that keeps to OSSL_PARAM's own rules.
class FuzzedParams {
 public:
  // Each name occurs once at most: OpenSSL 4.0 refuses a repeat, and we use the first.
  // `words` are values worth trying that a fuzzer would take long to spell.
  FuzzedParams(FuzzedDataProvider& input, std::span<const char* const> names,
               std::span<const char* const> words = {}) {
    for (const char* name : names) {
      if (!input.ConsumeBool()) continue;
      Bytes& value = values_.emplace_back();
      unsigned type = OSSL_PARAM_OCTET_STRING;
      if (!words.empty() && input.ConsumeBool()) {
        const std::string_view word =
            words[input.ConsumeIntegralInRange<size_t>(0, words.size() - 1)];
        value.assign(word.begin(), word.end());
        type = OSSL_PARAM_UTF8_STRING;
      } else {
        const size_t any_size = input.ConsumeIntegralInRange<size_t>(0, 300);
        const size_t size = input.PickValueInArray<size_t>({32, 32, 32, 4, 31, 33, 65, any_size});
        value = input.ConsumeBytes<uint8_t>(size);
        value.resize(size);
      }
      type = input.PickValueInArray<unsigned>({type, type, type, type, OSSL_PARAM_OCTET_STRING,
                                               OSSL_PARAM_UTF8_STRING, OSSL_PARAM_INTEGER,
                                               OSSL_PARAM_UNSIGNED_INTEGER});
      const size_t size = value.size();
      // Text is terminated, and nothing is a null pointer.
      if (type == OSSL_PARAM_UTF8_STRING || size == 0) value.push_back(0);
      value.shrink_to_fit();
      params_.push_back({name, type, value.data(), size, OSSL_PARAM_UNMODIFIED});
    }
    if (input.ConsumeBool()) std::ranges::reverse(params_);
    params_.push_back(OSSL_PARAM_END);
  }

  OSSL_PARAM* get() { return params_.data(); }

 private:
  std::deque<Bytes> values_;
  std::vector<OSSL_PARAM> params_;
};

using Scenario = void(Transcript& notes, const Library& library, FuzzedDataProvider input);

inline const Library& default_provider_alone() {
  static const Library stock = Library::stock();
  return stock;
}

inline const Library& module_preferred() {
  static const Library ours = Library::ours();
  return ours;
}

// Plays one input to both providers, and aborts if they differ.
inline int compare_providers(Scenario scenario, const uint8_t* data, size_t size,
                             const Library& stock = default_provider_alone(),
                             const Library& ours = module_preferred()) {
  Transcript expected, actual;
  scenario(expected, stock, {data, size});
  scenario(actual, ours, {data, size});
  const std::string differences = expected.differences(actual);
  if (differences.empty()) return 0;
  std::fputs(differences.c_str(), stderr);
  std::abort();
}

// Without this, a key type left to the default provider would agree with it in everything.
inline void note_provider(Transcript& notes, const Library& library, const Key& key) {
  notes.verdict("in the preferred provider",
                EVP_PKEY_get0_provider(key.get()) == library.provider());
}

}  // namespace limbslice::test
