// The lines that add limbslice to a configuration.
#pragma once

#include "tool/config/conf_file.h"

namespace limbslice::tool {

// The sections of limbslice and of the default provider, where the file has none.
inline constexpr char kOwnSection[] = "limbslice_sect";
inline constexpr char kStockSection[] = "limbslice_default";
// The comment on a line that only repeats one of the file's own.
inline constexpr char kRepeated[] = "  # repeated, to come last";

// Lines for the end of a file, gathered under one heading for each section.
class Additions {
 public:
  void set(const std::string& section, const std::string& name, const std::string& value);
  // OpenSSL acts on a section's lines in order, and a repeated line moves to the end.
  void repeat(const std::string& section, const ConfFile::Entry& entry);
  // The section that the file already links to under `name`, or else `fresh` and the link to it.
  std::string link(const std::string& parent, const std::string& name,
                   const ConfFile::Name& existing, const std::string& fresh);

  Strings lines() const;

 private:
  void add(const std::string& section, const std::string& line);

  std::vector<std::pair<std::string, Strings>> sections_;
};

// Such as limbslice_init, or limbslice_nginx_init as the file is seen by nginx.
std::string fresh_section(const ConfFile& file, const char* kind);
// The module's section, which is a fresh one of that kind if the file has none.
std::string link_module(const ConfFile& file, const char* module, const char* kind,
                        Additions& additions);

// These reopen the file's own sections, so that all of its policy stays in force.
void add_default_provider(const ConfFile& file, Additions& additions);
void add_preference(const ConfFile& file, Additions& additions);
// Both of those, and the module. Returns the provider's section.
std::string add_provider(const ConfFile& file, const std::string& module, Additions& additions);

// Whether a clause of the default properties is about limbslice.
bool names_limbslice(const std::string& clause);
// The file, with limbslice neither listed nor preferred.
ConfFile without_limbslice(const ConfFile& file);

// The words with which the file asks for FIPS.
std::optional<std::string> fips_request(const ConfFile& file);
// What the file asks for that a preference for limbslice would override: FIPS, or another provider.
std::optional<std::string> competing_policy(const ConfFile& file);

}  // namespace limbslice::tool
