#include "tool/config/review.h"

#include <algorithm>
#include <set>

#include "provider/module/settings.h"
#include "provider/stats/stats_file.h"
#include "tool/config/provider_lines.h"
#include "tool/config/tls_groups.h"

namespace limbslice::tool {
namespace {

using Entry = ConfFile::Entry;

// What OpenSSL itself reads in a provider's section.
constexpr const char* kOpenSslSettings[] = {"activate", "identity", "module", "soft_load"};

class Review {
 public:
  Review(const ConfFile& file, const Trial& trial) : file_(file), trial_(trial) {}

  std::vector<Finding> make() {
    findings_ = find_unread_spellings(file_);
    for (const ConfFile& view : file_.views()) note_providers(view);
    for (const std::string& section : file_.sections()) {
      if (std::ranges::count(own_sections_, section) != 0) {
        check_settings(section);
      } else if (std::ranges::count(foreign_sections_, section) == 0) {
        check_for_stray_settings(section);
      }
    }
    if (file_.skipped_include()) {
      warn("missing-include",
           "an included file is left out, and its policy with it: " + *file_.skipped_include());
    }
    check_tls_groups();
    return findings_;
  }

 private:
  void warn(const char* cause, const std::string& message, const Strings& fix = {}) {
    findings_.push_back({cause, message, fix, true});
  }

  // Another provider may have a setting with the name of one of ours. The default one has none.
  void note_providers(const ConfFile& view) {
    for (const Entry& provider : view.entries(view.module_section("providers"))) {
      if (provider.value == view.provider_section("default")) continue;
      (provider.value == view.own_section() ? own_sections_ : foreign_sections_)
          .push_back(provider.value);
    }
  }

  void check_settings(const std::string& section) {
    Settings settings;
    for (const Entry& entry : file_.entries(section)) {
      const Setting* setting = find_setting(entry.name);
      if (!setting) {
        check_name(section, entry);
      } else if (is_read_spelling(entry.name) && !setting->parse(entry.value, settings)) {
        report_value(section, *setting, entry);
      }
    }
    const char* path = settings.stats_file.data();
    if (const char* problem = *path ? try_stats_file(path) : nullptr) {
      warn("stats-file", format("as this user, stats_file %s gets no counts: %s", path, problem));
    }
  }

  void check_name(const std::string& section, const Entry& entry) {
    Strings known(std::begin(kOpenSslSettings), std::end(kOpenSslSettings));
    for (const Setting& setting : kSettings) known.emplace_back(setting.name);
    std::string advice = "the settings are " + join(known, ", ");
    for (const std::string& name : known) {
      if (entry.name == name) return;
      if (!resembles(entry.name, name)) continue;
      advice = format("write '%s = %s' in its place", name.c_str(), entry.value.c_str());
    }
    findings_.push_back(
        {"unknown-setting", format("unknown setting '%s' in [%s]; %s", entry.name.c_str(),
                                   section.c_str(), advice.c_str())});
  }

  void report_value(const std::string& section, const Setting& setting, const Entry& entry) {
    std::string allowed = setting.allowed;
    if (&setting == find_setting("kernel")) {
      Strings names;
      for (const InstructionSet* set : kInstructionSets) {
        if (is_supported(*set)) names.emplace_back(set->name);
      }
      allowed += ": " + join(names, ", ");
    }
    Settings parsed;
    setting.parse(entry.value, parsed);
    const char* effect = *setting.show(parsed) ? setting.show(parsed) : "off";
    Additions fix;
    fix.set(section, entry.name, effect);
    findings_.push_back({"bad-value",
                         format("bad value '%s' for %s, which is taken as '%s'; allowed: %s",
                                entry.value.c_str(), entry.name.c_str(), effect, allowed.c_str()),
                         fix.lines()});
  }

  void check_for_stray_settings(const std::string& section) {
    if (own_sections_.empty()) return;
    const std::string& own = own_sections_[0];
    const bool is_meant_for_us = lower_case(section).find("limbslice") != std::string::npos;
    Strings names;
    Additions fix;
    for (const Entry& entry : file_.entries(section)) {
      if (!find_setting(entry.name) && !(is_meant_for_us && entry.name == "module")) continue;
      const std::string name = lower_case(entry.name);
      if (file_.value(own, name) == entry.value || file_.value(own, entry.name) == entry.value)
        continue;
      names.push_back(entry.name);
      fix.set(own, name, entry.value);
    }
    if (names.empty()) return;
    warn("stray-setting",
         format("nothing reads %s in [%s]: the settings of limbslice are in [%s]",
                join(names, " or ").c_str(), section.c_str(), own.c_str()),
         fix.lines());
  }

  void check_tls_groups() {
    // An earlier line that libssl refuses may be there for another version.
    const std::vector<Entry> lines = group_lines(file_);
    if (lines.empty()) return;
    if (auto objection = OfferedGroups(trial_.file.library()).objection_to(lines.back().value)) {
      warn("tls-groups-refused",
           format("libssl refuses the whole line '%s = %s': %s", lines.back().name.c_str(),
                  lines.back().value.c_str(), objection->c_str()));
    }
    if (auto advice = tls_group_advice(file_)) {
      warn("tls-groups",
           "the TLS groups put " + advice->first_group +
               " before X25519, so programs that keep this list will seldom use X25519",
           {format("[%s]", advice->section.c_str()), advice->line});
    }
  }

  const ConfFile& file_;
  const Trial& trial_;
  Strings own_sections_, foreign_sections_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> find_unread_spellings(const ConfFile& file) {
  std::set<ConfFile::Name> sections;
  for (const ConfFile& view : file.views()) sections.insert(view.own_section());
  std::vector<Finding> findings;
  for (const ConfFile::Name& section : sections) {
    for (const Entry& entry : file.entries(section)) {
      const Setting* setting = find_setting(entry.name);
      if (!setting || is_read_spelling(entry.name)) continue;
      findings.push_back({"unknown-setting", format("limbslice does not read '%s' in [%s] in that "
                                                    "letter case; write '%s = %s' in its place",
                                                    entry.name.c_str(), section->c_str(),
                                                    setting->name, entry.value.c_str())});
    }
  }
  return findings;
}

std::vector<Finding> review(const ConfFile& file, const Trial& trial) {
  return Review(file, trial).make();
}

}  // namespace limbslice::tool
