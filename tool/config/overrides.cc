#include "tool/config/overrides.h"

#include <openssl/evp.h>

#include <algorithm>

#include "tool/config/provider_lines.h"
#include "tool/config/trial.h"
#include "tool/support/child.h"

namespace limbslice::tool {
namespace {

struct Choices {
  bool is_fips, is_fips_without_any_file;
  std::vector<Fetched> algorithms;
};

// A distribution may set FIPS mode as late as the first fetch.
bool is_in_fips_mode(OSSL_LIB_CTX* library) {
  EVP_MD_free(EVP_MD_fetch(library, "SHA256", nullptr));
  return EVP_default_properties_is_fips_enabled(library) != 0;
}

Choices choices_under(const ConfFile& file) {
  const Strings answer = in_child([&] {
    const ConfFile loaded = without_stats_file(file), empty("/dev/null");
    loaded.load();
    Strings fields;
    for (const ConfFile* tried : {&loaded, &empty}) {
      fields.emplace_back(is_in_fips_mode(tried->library()) ? "yes" : "no");
    }
    for (const Fetched& fetched : fetch_every_algorithm(loaded.library())) {
      fields.insert(fields.end(), {fetched.algorithm, fetched.provider});
    }
    return fields;
  });
  Choices choices = {answer.at(0) == "yes", answer.at(1) == "yes", {}};
  for (size_t i = 2; i + 1 < answer.size(); i += 2) {
    choices.algorithms.push_back({answer[i], answer[i + 1]});
  }
  return choices;
}

std::optional<Finding> find_fips_override(const ConfFile& file, const Choices& before,
                                          const Choices& after) {
  if (after.is_fips) {
    return Finding{"not-preferred",
                   format("FIPS mode is on (%s), and limbslice is not a FIPS provider",
                          fips_request(file).value_or("the system sets it").c_str())};
  }
  const bool opts_out =
      lower_case(file.default_properties().value_or("")).find("fips") != std::string::npos;
  if (!before.is_fips && (!before.is_fips_without_any_file || opts_out)) return {};
  return Finding{"overrides-policy",
                 "this system is in FIPS mode, and the lines that load and prefer limbslice end "
                 "that mode. limbslice is not a FIPS provider, so leave it out here"};
}

bool is_stock(const std::string& provider) { return provider == "default" || provider == "base"; }

std::optional<Finding> find_provider_override(const Choices& before, const Choices& after) {
  for (const auto& [algorithm, was] : before.algorithms) {
    const auto now = std::ranges::find(after.algorithms, algorithm, &Fetched::algorithm);
    // Where nothing serves any more, the diagnosis knows the cause.
    if (now == after.algorithms.end() || now->provider.empty() || now->provider == was) continue;
    if (is_stock(was) && (is_stock(now->provider) || now->provider == "limbslice")) continue;
    const std::string change =
        was.empty() ? format("this system rules out %s, and with it the provider '%s' serves that",
                             algorithm.c_str(), now->provider.c_str())
                    : format("the provider '%s' serves %s, and with it '%s' does", was.c_str(),
                             algorithm.c_str(), now->provider.c_str());
    return Finding{"overrides-policy", "without limbslice " + change};
  }
  return {};
}

}  // namespace

std::optional<Finding> find_override(const ConfFile& file) {
  const Choices before = choices_under(without_limbslice(file)), after = choices_under(file);
  if (std::optional<Finding> finding = find_fips_override(file, before, after)) return finding;
  return find_provider_override(before, after);
}

}  // namespace limbslice::tool
