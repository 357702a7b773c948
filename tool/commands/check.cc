// limbslice check
#include <openssl/crypto.h>
#include <unistd.h>

#include <algorithm>

#include "tool/commands/commands.h"
#include "tool/config/diagnosis.h"
#include "tool/config/review.h"
#include "tool/config/tls_groups.h"

namespace limbslice::tool {
namespace {

struct CheckReport {
  std::string config;
  std::optional<std::string> module = {}, version = {}, tls_groups = {};
  std::vector<Service> services = {};
  std::vector<Finding> findings = {};
  Strings unserved_applications = {};

  bool is_ok() const { return std::ranges::all_of(findings, &Finding::is_warning); }
};

void try_applications(const ConfFile& file, CheckReport& report) {
  for (const std::string& name : file.applications()) {
    const std::optional<Finding> fault = judge(file.seen_by(name));
    if (!fault || fault->is_warning) continue;
    if (fault->cause == "overrides-policy") {
      report.findings.push_back(
          {fault->cause, "for programs that look for " + name + ": " + fault->message});
      continue;
    }
    report.unserved_applications.push_back(name);
    report.findings.push_back(
        {"application-section",
         format("programs that follow the line '%s = %s' do not use limbslice: %s", name.c_str(),
                file.value("default", name)->c_str(), fault->message.c_str()),
         fault->fix, true});
  }
}

void try_and_review(const ConfFile& file, CheckReport& report) {
  // Children come first, while this process has loaded nothing. They also meet any crash for us.
  if (auto finding = judge(file)) report.findings.push_back(*finding);
  try_applications(file, report);

  const Trial trial = try_configuration(file);
  report.services = trial.services;
  for (const Finding& finding : review(file, trial)) report.findings.push_back(finding);
  if (OSSL_PROVIDER* provider = own_provider(trial.file.library())) {
    report.module = configured_module_path(file);
    report.version = text_parameter(provider, "version");
  }
  if (auto line = line_in_force(group_lines(file), OfferedGroups(trial.file.library()))) {
    report.tls_groups = line->value;
  }
}

CheckReport check_file(const std::string& path) {
  CheckReport report = {path};
  const char* cause = "unreadable";
  try {
    const ConfFile file(path);
    cause = "trial-failed";
    try_and_review(file, report);
  } catch (const Error& error) {
    // After a known fault, a trial that fails is only its consequence.
    if (report.is_ok()) report.findings.push_back({cause, error.what()});
  }
  // Text copied from a web page has them, and in a message they look like spaces.
  for (Finding& finding : report.findings) {
    if (finding.message.find("\u00a0") == std::string::npos) continue;
    finding.message += ". It has a no-break space (U+00A0): type a plain one in its place";
  }
  return report;
}

void print_json(const CheckReport& report) {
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
                      {"version", report.version},
                      {"tls_groups", report.tls_groups},
                      {"operations", services},
                      {"errors", errors},
                      {"warnings", warnings}}));
}

void print_text(const CheckReport& report) {
  print(Table{"ll",
              {{"config", report.config},
               {"libcrypto", OpenSSL_version(OPENSSL_VERSION_STRING)},
               {"module", report.module.value_or("not loaded")},
               {"version", report.version.value_or("-")},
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
  if (!report.is_ok()) return;
  const std::string exceptions = join(report.unserved_applications, " or ");
  std::printf("\nOK: programs that read this file use limbslice%s%s.\n",
              exceptions.empty() ? "" : ", except those that look for ", exceptions.c_str());
}

int check(const Arguments& arguments) {
  // What another provider prints must stay out of the report.
  const int output = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  const CheckReport report = check_file(arguments.value("config").value_or(effective_conf_path()));
  std::fflush(stdout);
  dup2(output, STDOUT_FILENO);
  if (arguments.has("json")) {
    print_json(report);
  } else {
    print_text(report);
  }
  return report.is_ok() ? kExitSuccess : kExitFailure;
}

constexpr Option kCheckOptions[] = {
    {"config", "FILE", "the file to check (default: $OPENSSL_CONF, or the system's)"}};

}  // namespace

const Command kCheck = {.name = "check",
                        .summary = "Show who serves each algorithm, and why if it is not limbslice",
                        .options = kCheckOptions,
                        .run = check};

}  // namespace limbslice::tool
