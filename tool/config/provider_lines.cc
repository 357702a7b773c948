#include "tool/config/provider_lines.h"

#include <algorithm>

namespace limbslice::tool {
namespace {

using Name = ConfFile::Name;

constexpr char kOwnSection[] = "limbslice_sect";

// Such as one for a hardware token.
bool lists_foreign_provider(const ConfFile& file) {
  std::vector<Name> known = {file.own_section()};
  for (const char* name : {"default", "base", "legacy", "fips", "null"}) {
    known.push_back(file.provider_section(name));
  }
  for (const ConfFile::Entry& entry : file.entries(file.module_section("providers"))) {
    if (std::ranges::count(known, Name(entry.value)) == 0) return true;
  }
  return false;
}

}  // namespace

void Additions::set(const std::string& section, const std::string& name, const std::string& value) {
  auto found = std::ranges::find(sections_, section, &decltype(sections_)::value_type::first);
  Strings& lines =
      (found != sections_.end() ? *found : sections_.emplace_back(section, Strings())).second;
  const std::string line = name + " = " + conf_value(value);
  if (std::ranges::count(lines, line) == 0) lines.push_back(line);
}

std::string Additions::link(const std::string& parent, const std::string& name,
                            const Name& existing, const std::string& fresh) {
  // A link to `fresh` may come from an included file that these lines are about to replace.
  if (existing.value_or(fresh) == fresh) set(parent, name, fresh);
  return existing.value_or(fresh);
}

Strings Additions::lines() const {
  Strings all;
  for (const auto& [section, lines] : sections_) {
    all.push_back(format("[%s]", section.c_str()));
    all.insert(all.end(), lines.begin(), lines.end());
  }
  return all;
}

std::string fresh_section(const ConfFile& file, const char* kind) {
  if (file.application() == kEveryProgram) return format("limbslice_%s", kind);
  return format("limbslice_%s_%s", file.application().c_str(), kind);
}

std::string link_module(const ConfFile& file, const char* module, const char* kind,
                        Additions& additions) {
  const std::string init = additions.link("default", file.application(), file.init_section(),
                                          fresh_section(file, "init"));
  return additions.link(init, module, file.module_section(module), fresh_section(file, kind));
}

void add_default_provider(const ConfFile& file, Additions& additions) {
  const std::string providers = link_module(file, "providers", "providers", additions);
  additions.set(
      additions.link(providers, "default", file.provider_section("default"), "limbslice_default"),
      "activate", "1");
}

// A caller's own clause on `provider` replaces the first preference, and leaves the second. That
// one would tie with a caller's "?provider=tpm2", and could make a key in software that was meant
// for a token. So it is left out where such a provider is listed.
void add_preference(const ConfFile& file, Additions& additions) {
  Strings clauses = {"?provider=limbslice"};
  if (!lists_foreign_provider(file)) clauses.emplace_back("?limbslice.accelerated=yes");
  for (const std::string& clause : split(file.default_properties().value_or(""), ",")) {
    const Strings words = split(lower_case(clause), "?-!=");
    if (words.empty() || (words[0] != "provider" && words[0] != "limbslice.accelerated")) {
      clauses.push_back(clause);
    }
  }
  additions.set(link_module(file, "alg_section", "algorithms", additions), "default_properties",
                join(clauses, ","));
}

std::string add_provider(const ConfFile& file, const std::string& module, Additions& additions) {
  add_default_provider(file, additions);
  add_preference(file, additions);
  // One section serves every application, so that a setting is written once.
  const std::string section =
      file.own_section().value_or(file.seen_by(kEveryProgram).own_section().value_or(kOwnSection));
  if (!file.own_section() || file.provider_section("limbslice") == kOwnSection) {
    additions.set(link_module(file, "providers", "providers", additions), "limbslice", section);
  }
  additions.set(section, "activate", "1");
  additions.set(section, "module", module);
  return section;
}

std::optional<std::string> competing_policy(const ConfFile& file) {
  std::string fips_mode =
      file.value(file.module_section("alg_section"), "fips_mode").value_or("no");
  if (lower_case(fips_mode).find_first_of("yt") == 0) return "fips_mode = " + fips_mode;
  for (const std::string& clause : split(file.default_properties().value_or(""), ",")) {
    Strings words = split(lower_case(clause), "?='\"");
    bool names_provider = !words.empty() && words[0].starts_with("provider");
    if (names_provider ? words != Strings{"provider", "limbslice"}
                       : words == Strings{"fips"} || words == Strings{"fips", "yes"}) {
      return clause;
    }
  }
  const auto is_active = [&](const char* provider) {
    return file.value(file.provider_section(provider), "activate").has_value();
  };
  if (is_active("fips") && !is_active("default")) return "FIPS alone";
  return {};
}

}  // namespace limbslice::tool
