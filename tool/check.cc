// limbslice check
#include <openssl/crypto.h>

#include <algorithm>

#include "provider/core/counter_table.h"
#include "provider/core/settings.h"
#include "tool/command.h"
#include "tool/diagnosis.h"
#include "tool/paths.h"
#include "tool/services.h"
#include "tool/tls_groups.h"

namespace limbslice::tool {
namespace {

struct Service {
  const char* operation;
  std::optional<std::string> provider, kernel, batch_kernel;
};

struct Report {
  std::string config;
  std::optional<std::string> module, tls_groups;
  std::vector<Service> services;
  std::vector<Finding> findings;

  bool is_ok() const {
    for (const Finding& finding : findings) {
      if (!finding.is_warning) return false;
    }
    return true;
  }
};

// Loading would make a missing stats file, owned by this user and so useless to the server's.
ConfFile read_without_making_files(const std::string& path) {
  ConfFile file(path);
  ConfFile::Name section = file.provider_section("limbslice");
  Settings parsed;
  const auto would_be_made = [&](const ConfFile::Entry& entry) {
    const Setting* setting = find_setting(entry.name);
    if (setting != find_setting("stats_file") || !setting->parse(entry.value, parsed)) return false;
    const std::string stats_file = parsed.stats_file.data();
    return !stats_file.empty() && !exists(stats_file) && exists(folder_of(stats_file));
  };
  if (std::ranges::none_of(file.entries(section), would_be_made)) return file;
  return ConfFile(path, format("[%s]\nstats_file = off\n", section->c_str()));
}

std::vector<Service> list_services(OSSL_LIB_CTX* library) {
  std::vector<Service> services;
  for (size_t i = 0; i < kOperationCount; i++) {
    Service service = {
        kOperationNames[i], serving_provider(library, static_cast<OperationId>(i)), {}, {}};
    auto kernel = [&](const char* parameter) {
      std::string name = text_parameter(active_provider(library, "limbslice"),
                                        format("%s.%s", service.operation, parameter));
      return name == "none" ? std::nullopt : std::optional(name);
    };
    if (service.provider == "limbslice") {
      service.kernel = kernel("kernel");
      service.batch_kernel = kernel("batch_kernel");
    }
    services.push_back(service);
  }
  services.push_back({kKdfName, kdf_provider(library), {}, {}});
  return services;
}

Report examine(const std::string& path) {
  Report report = {path, {}, {}, {}, {}};
  try {
    ConfFile file = read_without_making_files(path);
    report.findings = load_and_diagnose(file);
    report.services = list_services(file.library());
    if (active_provider(file.library(), "limbslice")) report.module = configured_module_path(file);
    if (auto line = group_line_in_force(file, OfferedGroups(file.library()))) {
      report.tls_groups = line->value;
    }
  } catch (const Error& error) {
    report.findings.push_back({"unreadable", error.what()});
  }
  return report;
}

void print_json(const Report& report) {
  std::vector<Json> services, errors, warnings;
  for (const Service& service : report.services) {
    services.push_back(Json::object({{"operation", service.operation},
                                     {"provider", service.provider},
                                     {"kernel", service.kernel},
                                     {"batch_kernel", service.batch_kernel}}));
  }
  for (const Finding& finding : report.findings) {
    (finding.is_warning ? warnings : errors)
        .push_back(Json::object(
            {{"cause", finding.cause}, {"message", finding.message}, {"fix", finding.fix}}));
  }
  print(Json::object({{"ok", report.is_ok()},
                      {"config", report.config},
                      {"libcrypto", OpenSSL_version(OPENSSL_VERSION_STRING)},
                      {"module", report.module},
                      {"tls_groups", report.tls_groups},
                      {"operations", services},
                      {"errors", errors},
                      {"warnings", warnings}}));
}

void print_text(const Report& report) {
  print(Table{"ll",
              {{"config", report.config},
               {"libcrypto", OpenSSL_version(OPENSSL_VERSION_STRING)},
               {"module", report.module.value_or("not loaded")},
               {"TLS groups", report.tls_groups.value_or("OpenSSL's own")}}});
  Table table = {"llll", {{}, {"operation", "provider", "kernel", "batch kernel"}}};
  for (const Service& service : report.services) {
    table.rows.push_back({service.operation, service.provider.value_or("none"),
                          service.kernel.value_or("-"), service.batch_kernel.value_or("-")});
  }
  if (!report.services.empty()) print(table);
  for (const Finding& finding : report.findings) {
    std::printf("\n%s: %s.\n", finding.is_warning ? "warning" : "error", finding.message.c_str());
    if (finding.fix.empty()) continue;
    std::printf("Add at the end of the file:\n    %s\n", join(finding.fix, "\n    ").c_str());
  }
  if (report.is_ok()) std::puts("\nOK: programs that read this file use limbslice.");
}

int check(const Arguments& arguments) {
  Report report = examine(arguments.value("config").value_or(effective_conf_path()));
  (arguments.has("json") ? print_json : print_text)(report);
  return report.is_ok() ? kExitSuccess : kExitFailure;
}

constexpr Option kOptions[] = {
    {"config", "FILE", "the file to check (default: $OPENSSL_CONF, or the system's)"}};

}  // namespace

const Command kCheck = {.name = "check",
                        .summary = "Show who serves each algorithm, and why if it is not limbslice",
                        .options = kOptions,
                        .run = check};

}  // namespace limbslice::tool
