// Loads a configuration as a program does, and sees what comes of it.
#pragma once

#include "tool/config/conf_file.h"
#include "tool/config/services.h"

namespace limbslice::tool {

// Each of these loads the file, which a process can do only once. None touches its stats file.

struct Trial {
  ConfFile file;  // loaded
  std::optional<std::string> load_error = {};
  std::optional<std::string> tls_error = {};  // why no program could speak TLS
  bool breaks_tls12 = false;
  std::vector<Service> services = {};
};
Trial try_configuration(const ConfFile& file);

// What adding limbslice must leave as it is, as one text for each topic. A text is empty where the
// file has nothing that works.
inline constexpr const char* kPolicyTopics[] = {"providers", "TLS versions", "TLS cipher suites",
                                                "TLS options"};
Strings policy_under(const ConfFile& file);

// Loading would make a missing stats file, owned by this user and so useless to the server's, and
// requests would count into one that exists.
ConfFile without_stats_file(const ConfFile& file);

}  // namespace limbslice::tool
