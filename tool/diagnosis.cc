#include "tool/diagnosis.h"

#include <dlfcn.h>
#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/evp.h>

#include <cstdlib>

#include "provider/core/settings.h"
#include "tool/config.h"
#include "tool/paths.h"
#include "tool/services.h"
#include "tool/tls_groups.h"

namespace limbslice::tool {
namespace {

using Name = ConfFile::Name;

// What OpenSSL itself reads in a provider's section.
constexpr const char* kOpenSslSettings[] = {"activate", "identity", "module", "soft_load"};

class Diagnosis {
 public:
  explicit Diagnosis(const ConfFile& file)
      : file_(file), section_(file.provider_section("limbslice")) {}

  std::vector<Finding> make() {
    if (CONF_modules_load(file_.get(), nullptr, 0) <= 0) load_error_ = take_openssl_error();
    OSSL_PROVIDER* provider = active_provider(file_.library(), "limbslice");
    if (!provider) explain_absence();
    // One wrong line stops the loading, and makes what follows it look wrong too.
    if (load_error_ && findings_.empty()) {
      findings_.push_back({"rejected", "OpenSSL rejects the configuration: " + *load_error_});
    }
    check_settings();
    if (provider && !load_error_) {
      check_default_provider();
      check_preference();
      check_stats_file(provider);
      check_last_group_line();
    }
    point_out_no_break_spaces();
    check_includes();
    check_tls_groups();
    return findings_;
  }

 private:
  // OpenSSL passes over a name in another case or spelling without a word.
  std::string near_miss(const Name& section, const std::string& name) const {
    for (const ConfFile::Entry& entry : file_.entries(section)) {
      if (entry.name != name && resembles(entry.name, name)) {
        return format(" ('%s' must be spelt '%s')", entry.name.c_str(), name.c_str());
      }
    }
    return "";
  }

  static Strings lines(const std::string& section, const Strings& settings) {
    Strings all = {format("[%s]", section.c_str())};
    all.insert(all.end(), settings.begin(), settings.end());
    return all;
  }

  static Strings concatenate(Strings first, const Strings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
  }

  Strings module_fix() const {
    if (!exists(own_module_path()) || own_module_path() == configured_module_path(file_)) return {};
    return lines(*section_, {"module = " + conf_value(own_module_path())});
  }

  // Follows the chain from openssl_conf to the module, and reports its first broken link.
  void explain_absence() {
    Name init = file_.init_section();
    Name providers = file_.module_section("providers");
    for (const Name& section : {init, providers, section_}) {
      if (!section || file_.has_section(*section)) continue;
      findings_.push_back({"missing-section",
                           format("the file refers to a section [%s], and has none of exactly that "
                                  "name",
                                  section->c_str())});
      return;
    }
    if (!section_) {
      explain_missing_entry(init, providers);
    } else if (!file_.value(section_, "activate")) {
      report_inactive(near_miss(section_, "activate"));
    } else if (!explain_module() && !load_error_) {
      report_inactive("");
    }
  }

  void explain_missing_entry(const Name& init, const Name& providers) {
    std::string reason = !init ? "there is no openssl_conf line before the first section" +
                                     near_miss("default", "openssl_conf")
                         : !providers ? format("[%s] has no providers line", init->c_str()) +
                                            near_miss(init, "providers")
                                      : format("[%s] has no limbslice line", providers->c_str()) +
                                            near_miss(providers, "limbslice");
    findings_.push_back({"not-listed", "limbslice is not loaded: " + reason,
                         provider_lines(file_, own_module_path())});
  }

  void report_inactive(const std::string& hint) {
    findings_.push_back({"not-activated", "limbslice is listed but not activated" + hint,
                         lines(*section_, {"activate = 1"})});
  }

  // False if there is nothing wrong with the module.
  bool explain_module() {
    std::string path = configured_module_path(file_);
    if (!exists(path)) {
      findings_.push_back({"module-missing",
                           "the module " + path + " is missing" + near_miss(section_, "module"),
                           module_fix()});
      return true;
    }
    void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    std::string problem = module ? "" : dlerror();
    // A lookup through the handle reaches the libcrypto that the module brought along.
    auto* major = reinterpret_cast<decltype(&OPENSSL_version_major)>(
        module ? dlsym(module, "OPENSSL_version_major") : nullptr);
    if (major && major() != OPENSSL_version_major()) problem = format("libcrypto %u", major());
    if (problem.find("libcrypto") != std::string::npos) {
      findings_.push_back(
          {"wrong-libcrypto",
           format("the module %s is built for another libcrypto (%s); this one is "
                  "%s. Rebuild it against this one",
                  path.c_str(), problem.c_str(), OpenSSL_version(OPENSSL_VERSION_STRING)),
           module_fix()});
      return true;
    }
    if (module && !dlsym(module, "OSSL_provider_init")) problem = path + " is not a provider";
    if (problem.empty()) return false;
    findings_.push_back(
        {"module-unusable", "the module cannot be loaded: " + problem, module_fix()});
    return true;
  }

  void check_default_provider() {
    if (active_provider(file_.library(), "default")) return;
    Name section = file_.provider_section("default");
    Name providers = file_.module_section("providers");
    Strings fix = lines(section.value_or("default_sect"), {"activate = 1"});
    if (!section) fix = concatenate(lines(*providers, {"default = default_sect"}), fix);
    findings_.push_back(
        {"default-inactive",
         "the default provider is inactive, so there are no digests, ciphers or random numbers" +
             (section ? near_miss(section, "activate") : near_miss(providers, "default")),
         fix});
  }

  void check_preference() {
    Name section = file_.module_section("alg_section");
    std::string line = "default_properties = " + conf_value(file_.properties_with_preference());
    Strings fix = lines(section.value_or("algorithm_sect"), {line});
    if (!section) {
      fix = concatenate(lines(*file_.init_section(), {"alg_section = algorithm_sect"}), fix);
    }
    if (Name competitor = file_.competing_property(); competitor && !is_preferred()) {
      findings_.push_back(
          {"not-preferred",
           "limbslice is loaded but not preferred: the file asks for " + *competitor,
           lower_case(*competitor).find("fips") == std::string::npos ? fix : Strings{}});
    } else if (!is_preferred()) {
      findings_.push_back({"not-preferred",
                           "limbslice is loaded but not preferred, so it is never used" +
                               near_miss(file_.init_section(), "alg_section"),
                           fix});
    } else if (active_provider(file_.library(), "default") && !can_fetch_digest()) {
      findings_.push_back({"preference-mandatory",
                           "default_properties allows limbslice alone, so servers will not start: "
                           "it lacks the '?'",
                           fix});
    }
  }

  bool is_preferred() const {
    // Without the property, winning a fetch is an accident of the order of loading.
    std::string properties = lower_case(file_.default_properties().value_or(""));
    if (properties.find("limbslice") == std::string::npos) return false;
    for (size_t i = 0; i < kOperationCount; i++) {
      auto operation = static_cast<OperationId>(i);
      // The provider does not offer an algorithm where it would be slower than stock.
      bool offered =
          serving_provider(file_.library(), operation, "provider=limbslice,-fips") == "limbslice";
      if (offered && serving_provider(file_.library(), operation) != "limbslice") return false;
    }
    return kdf_provider(file_.library(), "provider=limbslice,-fips") != "limbslice" ||
           kdf_provider(file_.library()) == "limbslice";
  }

  bool can_fetch_digest() const {
    EVP_MD* digest = EVP_MD_fetch(file_.library(), "SHA512", nullptr);
    EVP_MD_free(digest);
    ERR_clear_error();
    return digest != nullptr;
  }

  void check_settings() {
    Strings known(std::begin(kOpenSslSettings), std::end(kOpenSslSettings));
    for (const Setting& setting : kSettings) known.push_back(setting.name);
    for (const ConfFile::Entry& entry : file_.entries(section_)) {
      if (const Setting* setting = find_setting(entry.name)) {
        check_value(*setting, entry);
      } else {
        check_name(entry, known);
      }
    }
  }

  void check_name(const ConfFile::Entry& entry, const Strings& known) {
    Finding finding = {"unknown-setting", format("unknown setting '%s' in [%s]", entry.name.c_str(),
                                                 section_->c_str())};
    std::string advice = "; the settings are " + join(known, ", ");
    for (const std::string& name : known) {
      if (entry.name == name) return;
      if (!resembles(entry.name, name)) continue;
      advice = format("; write '%s = %s' in its place", name.c_str(), entry.value.c_str());
    }
    finding.message += advice;
    findings_.push_back(finding);
  }

  void check_value(const Setting& setting, const ConfFile::Entry& entry) {
    Settings parsed;
    if (setting.parse(entry.value, parsed)) return;
    std::string allowed = setting.allowed;
    if (std::string_view(setting.name) == "kernel") {
      Strings names;
      for (const InstructionSet* set : kInstructionSets) {
        if (is_supported(*set)) names.push_back(set->name);
      }
      allowed += ": " + join(names, ", ");
    }
    const char* name = entry.name.c_str();
    const char* effect = *setting.show(parsed) ? setting.show(parsed) : "off";
    findings_.push_back({"bad-value",
                         format("bad value '%s' for %s, which is taken as '%s'; allowed: %s",
                                entry.value.c_str(), name, effect, allowed.c_str()),
                         lines(*section_, {format("%s = %s", name, effect)})});
  }

  void check_stats_file(OSSL_PROVIDER* provider) {
    std::string status = text_parameter(provider, "stats_file.status");
    if (status == "ok" || status == "off") return;
    findings_.push_back(
        {.cause = "stats-file",
         .message = format("as this user, stats_file %s gets no counts: %s",
                           text_parameter(provider, "stats_file").c_str(), status.c_str()),
         .is_warning = true});
  }

  // Text copied from a web page has them, and in a message they look like spaces.
  void point_out_no_break_spaces() {
    for (Finding& finding : findings_) {
      if (finding.message.find("\u00a0") == std::string::npos) continue;
      finding.message += ". It has a no-break space (U+00A0): type a plain one in its place";
    }
  }

  void check_includes() {
    if (!file_.skipped_include()) return;
    findings_.push_back({.cause = "missing-include",
                         .message = "an included file is left out, and its policy with it: " +
                                    *file_.skipped_include(),
                         .is_warning = true});
  }

  // An earlier line that libssl refuses may be there for another version.
  void check_last_group_line() {
    const std::vector<ConfFile::Entry> group_lists = group_lines(file_);
    if (group_lists.empty()) return;
    const ConfFile::Entry& last = group_lists.back();
    auto objection = OfferedGroups(file_.library()).objection_to(last.value);
    if (!objection) return;
    findings_.push_back(
        {.cause = "tls-groups-refused",
         .message = format("libssl refuses the whole line '%s = %s': %s", last.name.c_str(),
                           last.value.c_str(), objection->c_str()),
         .is_warning = true});
  }

  void check_tls_groups() {
    auto advice = tls_group_advice(file_);
    if (!advice) return;
    findings_.push_back(
        {"tls-groups",
         "the TLS groups put " + advice->first_group +
             " before X25519, so programs that keep this list will seldom use X25519",
         lines(advice->section, {advice->line}), true});
  }

  const ConfFile& file_;
  Name section_;  // the provider's own
  std::optional<std::string> load_error_;
  std::vector<Finding> findings_;
};

}  // namespace

std::string configured_module_path(const ConfFile& file) {
  std::string name =
      file.value(file.provider_section("limbslice"), "module").value_or("limbslice.so");
  if (name.starts_with('/')) return name;
  const char* folder = std::getenv("OPENSSL_MODULES");
  return format("%s/%s", folder ? folder : OPENSSL_info(OPENSSL_INFO_MODULES_DIR), name.c_str());
}

std::vector<Finding> load_and_diagnose(const ConfFile& file) { return Diagnosis(file).make(); }

}  // namespace limbslice::tool
