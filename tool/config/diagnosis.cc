#include "tool/config/diagnosis.h"

#include <dlfcn.h>
#include <openssl/crypto.h>
#include <openssl/provider.h>

#include <algorithm>
#include <cstdlib>

#include "tool/config/overrides.h"
#include "tool/config/provider_lines.h"
#include "tool/config/trial.h"
#include "tool/support/child.h"
#include "tool/support/paths.h"

namespace limbslice::tool {
namespace {

using Name = ConfFile::Name;

// OpenSSL passes over a name in another case or spelling without a word.
std::string near_miss(const ConfFile& file, const Name& section, const std::string& name) {
  for (const ConfFile::Entry& entry : file.entries(section)) {
    if (entry.name != name && resembles(entry.name, name)) {
      return format(" ('%s' must be spelt '%s')", entry.name.c_str(), name.c_str());
    }
  }
  return "";
}

Strings lines_from(void (*add)(const ConfFile&, Additions&), const ConfFile& file) {
  Additions additions;
  add(file, additions);
  return additions.lines();
}

Finding explain_missing_entry(const ConfFile& file) {
  const Name init = file.init_section(), providers = file.module_section("providers");
  const std::string reason =
      !init ? "there is no openssl_conf line before the first section" +
                  near_miss(file, "default", kEveryProgram)
      : !providers
          ? format("[%s] has no providers line", init->c_str()) + near_miss(file, init, "providers")
          : format("[%s] has no limbslice line", providers->c_str()) +
                near_miss(file, providers, "limbslice");
  Additions fix;
  if (!competing_policy(file)) add_provider(file, own_module_path(), fix);
  return {"not-listed", "limbslice is not loaded: " + reason, fix.lines()};
}

std::optional<Finding> explain_module(const ConfFile& file) {
  const std::string path = configured_module_path(file);
  Additions fix;
  if (exists(own_module_path()) && own_module_path() != path) {
    fix.set(*file.own_section(), "module", own_module_path());
  }
  if (!exists(path)) {
    return Finding{
        "module-missing",
        "the module " + path + " is missing" + near_miss(file, file.own_section(), "module"),
        fix.lines()};
  }
  void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  std::string problem = module ? "" : dlerror();
  // A lookup through the handle reaches the libcrypto that the module brought along.
  auto* major = reinterpret_cast<decltype(&OPENSSL_version_major)>(
      module ? dlsym(module, "OPENSSL_version_major") : nullptr);
  if (major && major() != OPENSSL_version_major()) problem = format("libcrypto %u", major());
  if (problem.find("libcrypto") != std::string::npos) {
    return Finding{"wrong-libcrypto",
                   format("the module %s is built for another libcrypto (%s); this one is %s. "
                          "Rebuild it against this one",
                          path.c_str(), problem.c_str(), OpenSSL_version(OPENSSL_VERSION_STRING)),
                   fix.lines()};
  }
  if (module && !dlsym(module, "OSSL_provider_init")) problem = path + " is not a provider";
  if (problem.empty()) return {};
  return Finding{"module-unusable", "the module cannot be loaded: " + problem, fix.lines()};
}

Finding rejection(const Trial& trial) {
  return {"rejected", "OpenSSL stops reading the configuration at an error: " + *trial.load_error};
}

// Follows the chain from openssl_conf to the module, and reports its first broken link.
Finding explain_absence(const Trial& trial) {
  const ConfFile& file = trial.file;
  const Name section = file.own_section();
  for (const Name& linked : {file.init_section(), file.module_section("providers"), section}) {
    if (!linked || file.has_section(*linked)) continue;
    return {"missing-section",
            format("the file refers to a section [%s], and has none of exactly that name",
                   linked->c_str())};
  }
  if (!section) return explain_missing_entry(file);
  if (file.value(section, "activate")) {
    if (std::optional<Finding> finding = explain_module(file)) return *finding;
    if (trial.load_error) return rejection(trial);
  }
  Additions fix;
  fix.set(*section, "activate", "1");
  return {"not-activated",
          "limbslice is listed but not activated" + near_miss(file, section, "activate"),
          fix.lines()};
}

Finding explain_missing_default(const ConfFile& file) {
  const Name section = file.provider_section("default");
  return {"default-inactive",
          "the default provider is inactive, so there are no digests, ciphers or random numbers" +
              (section ? near_miss(file, section, "activate")
                       : near_miss(file, file.module_section("providers"), "default")),
          lines_from(add_default_provider, file)};
}

bool is_passed_over(const Service& service) { return service.is_offered && !service.is_ours(); }

// An engine that a file makes the default gets requests before any provider does.
std::optional<std::string> default_engine(const ConfFile& file) {
  for (const ConfFile::Entry& engine : file.entries(file.module_section("engines"))) {
    for (const ConfFile::Entry& line : file.entries(engine.value)) {
      if (without_prefix(line.name) != "default_algorithms") continue;
      return format("[%s] makes the engine '%s' the default with '%s = %s'", engine.value.c_str(),
                    engine.name.c_str(), line.name.c_str(), line.value.c_str());
    }
  }
  return {};
}

// Empty if the preference is at fault.
std::optional<Finding> explain_bypass(const Trial& trial) {
  Strings operations;
  for (const Service& service : trial.services) {
    if (!is_passed_over(service)) continue;
    if (!service.is_preferred) return {};
    operations.emplace_back(service.operation);
  }
  const std::string fact = "limbslice is preferred, but cannot serve " + join(operations, ", ");
  if (const std::optional<std::string> engine = default_engine(trial.file)) {
    return Finding{
        "default-engine",
        fact + ": " + *engine + ". Name those families in 'disable' to leave them to the engine"};
  }
  return Finding{"trial-failed", fact};
}

Finding explain_preference(const Trial& trial) {
  const ConfFile& file = trial.file;
  const Strings fix = lines_from(add_preference, file);
  if (const std::optional<std::string> competitor = competing_policy(file)) {
    return {"not-preferred",
            "limbslice is loaded but not preferred: the file asks for " + *competitor, fix};
  }
  for (const std::string& clause : split(file.default_properties().value_or(""), ",")) {
    if (clause.starts_with('?') || !names_limbslice(clause)) continue;
    return {
        "preference-mandatory",
        "default_properties allows limbslice alone, so servers will not start: it lacks the '?'",
        fix};
  }
  if (std::ranges::none_of(trial.services,
                           [](const Service& s) { return s.provider.has_value(); })) {
    return {"not-preferred", "every request fails under the default properties " +
                                 file.default_properties().value_or("")};
  }
  if (std::optional<Finding> finding = explain_bypass(trial)) return *finding;
  return {"not-preferred",
          "limbslice is loaded but not preferred, so it is never used" +
              near_miss(file, file.init_section(), "alg_section"),
          fix};
}

std::optional<Finding> diagnose(const Trial& trial) {
  const ConfFile& file = trial.file;
  if (!own_provider(file.library())) return explain_absence(trial);

  const bool serves = std::ranges::any_of(trial.services, &Service::is_ours) &&
                      std::ranges::none_of(trial.services, is_passed_over);
  if (trial.load_error && (file.errors_are_fatal() || !serves)) return rejection(trial);
  if (!OSSL_PROVIDER_available(file.library(), "default")) return explain_missing_default(file);
  if (std::ranges::none_of(trial.services, &Service::is_offered)) {
    return Finding{"all-disabled",
                   "limbslice is loaded, but its 'disable' setting leaves it nothing to do"};
  }
  if (!serves) return explain_preference(trial);
  if (trial.tls_error)
    return Finding{"tls-unusable", "programs cannot speak TLS: " + *trial.tls_error};
  if (trial.breaks_tls12) {
    return Finding{"tls12-broken",
                   "with X25519MLKEM768 among its groups, a TLS 1.2 server on this libssl fails "
                   "every client that prefers that group. Update OpenSSL, or go without the group"};
  }
  if (!trial.load_error) return {};
  Finding warning = rejection(trial);
  warning.message += ". Programs go on without what follows it";
  warning.is_warning = true;
  return warning;
}

std::optional<Finding> diagnose_in_child(const ConfFile& file) {
  const Strings answer = in_child([&]() -> Strings {
    const std::optional<Finding> found = diagnose(try_configuration(file));
    if (!found) return {};
    return {found->cause, found->message, join(found->fix, "\n"), found->is_warning ? "yes" : "no"};
  });
  if (answer.empty()) return {};
  return Finding{answer[0], answer[1], split(answer[2], "\n"), answer[3] == "yes"};
}

}  // namespace

std::string configured_module_path(const ConfFile& file) {
  std::string name = file.value(file.own_section(), "module").value_or("limbslice.so");
  if (name.starts_with('/')) return name;
  const char* folder = std::getenv("OPENSSL_MODULES");
  return format("%s/%s", folder ? folder : OPENSSL_info(OPENSSL_INFO_MODULES_DIR), name.c_str());
}

std::optional<Finding> judge(const ConfFile& file) {
  if (std::optional<Finding> finding = find_override(file)) return finding;
  std::optional<Finding> finding = diagnose_in_child(file);
  if (!finding || finding->fix.empty()) return finding;
  const std::optional<Finding> harm = find_override(file.with(finding->fix));
  if (harm) finding->message += ". It cannot be used here: " + harm->message;
  if (harm || fips_request(file)) finding->fix.clear();
  return finding;
}

}  // namespace limbslice::tool
