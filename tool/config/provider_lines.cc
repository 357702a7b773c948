#include "tool/config/provider_lines.h"

#include <algorithm>

namespace limbslice::tool {
namespace {

using Name = ConfFile::Name;

// Such as "provider" for "?provider!=fips".
std::string property_of(const std::string& clause) {
  const Strings words = split(lower_case(clause), "?-!=");
  return words.empty() ? "" : words[0];
}

// The line as it would be without limbslice, if it would be there at all.
Name value_without_limbslice(const ConfFile& file, const ConfFile::Entry& line) {
  if (line.value == file.own_section()) return {};
  if (line.name != "default_properties" || !names_limbslice(line.value)) return line.value;
  Strings clauses = split(line.value, ",");
  std::erase_if(clauses, names_limbslice);
  return clauses.empty() ? std::nullopt : Name(join(clauses, ","));
}

// In FIPS mode, Red Hat's libcrypto adds fips=yes to the default properties as it loads the
// providers. Our line replaces those properties, so it has to come first.
void load_providers_last(const ConfFile& file, Additions& additions) {
  const std::optional<ConfFile::Entry> line = file.module_line("providers");
  if (!line || line->value == fresh_section(file, "providers")) {
    link_module(file, "providers", "providers", additions);
    return;
  }
  additions.repeat(*file.init_section(), *line);
  // Should a later version of the file drop that section, the default provider must stay in it.
  std::vector<ConfFile::Entry> listed = file.entries(line->value);
  std::erase_if(listed, [&](const auto& entry) { return entry.value == file.own_section(); });
  if (!listed.empty() && listed.back().value == file.provider_section("default")) {
    additions.repeat(line->value, listed.back());
  }
}

}  // namespace

bool names_limbslice(const std::string& clause) {
  return lower_case(clause).find("limbslice") != std::string::npos;
}

void Additions::add(const std::string& section, const std::string& line) {
  auto found = std::ranges::find(sections_, section, &decltype(sections_)::value_type::first);
  Strings& lines =
      (found != sections_.end() ? *found : sections_.emplace_back(section, Strings())).second;
  if (std::ranges::count(lines, line) == 0) lines.push_back(line);
}

void Additions::set(const std::string& section, const std::string& name, const std::string& value) {
  add(section, name + " = " + conf_value(value));
}

void Additions::repeat(const std::string& section, const ConfFile::Entry& entry) {
  add(section, entry.name + " = " + conf_value(entry.value) + kRepeated);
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
      additions.link(providers, "default", file.provider_section("default"), kStockSection),
      "activate", "1");
}

void add_preference(const ConfFile& file, Additions& additions) {
  Strings clauses = {"?provider=limbslice"};
  for (const std::string& clause : split(file.default_properties().value_or(""), ",")) {
    if (property_of(clause) != "provider" && !names_limbslice(clause)) clauses.push_back(clause);
  }
  additions.set(link_module(file, "alg_section", "algorithms", additions), "default_properties",
                join(clauses, ","));
  load_providers_last(file, additions);
}

std::string add_provider(const ConfFile& file, const std::string& module, Additions& additions) {
  add_preference(file, additions);
  add_default_provider(file, additions);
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

// The syntax cannot remove a line, so the file is pointed at copies of its sections.
ConfFile without_limbslice(const ConfFile& file) {
  Strings init = {"[limbslice_copy]"}, copies;
  for (const ConfFile::Entry& module : file.entries(file.init_section())) {
    std::string section = module.value;
    if (file.has_section(section) &&
        (module_of(module) == "providers" || module_of(module) == "alg_section")) {
      section = format("limbslice_copy_%zu", init.size());
      copies.push_back(format("[%s]", section.c_str()));
      for (const ConfFile::Entry& line : file.entries(module.value)) {
        const Name value = value_without_limbslice(file, line);
        if (value) copies.push_back(line.name + " = " + conf_value(*value));
      }
    }
    init.push_back(module.name + " = " + conf_value(section));
  }
  return file.with({"[default]", file.application() + " = limbslice_copy", join(init, "\n"),
                    join(copies, "\n")});
}

std::optional<std::string> fips_request(const ConfFile& file) {
  const std::string fips_mode =
      file.value(file.module_section("alg_section"), "fips_mode").value_or("no");
  if (lower_case(fips_mode).find_first_of("yt") == 0) return "fips_mode = " + fips_mode;
  for (const std::string& clause : split(file.default_properties().value_or(""), ",")) {
    const Strings words = split(lower_case(clause), "?='\"");
    if (words == Strings{"fips"} || words == Strings{"fips", "yes"}) return clause;
  }
  const auto is_active = [&](const char* provider) {
    return file.value(file.provider_section(provider), "activate").has_value();
  };
  if (is_active("fips") && !is_active("default")) return "FIPS alone";
  return {};
}

std::optional<std::string> competing_policy(const ConfFile& file) {
  if (std::optional<std::string> request = fips_request(file)) return request;
  for (const std::string& clause : split(file.default_properties().value_or(""), ",")) {
    const Strings words = split(lower_case(clause), "?='\"");
    if (words.empty() || !words[0].starts_with("provider")) continue;
    if (words != Strings{"provider", "limbslice"}) return clause;
  }
  return {};
}

}  // namespace limbslice::tool
