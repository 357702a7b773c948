#include "tool/stats/prometheus.h"

#include <openssl/asn1.h>

#include <algorithm>
#include <cctype>
#include <cinttypes>
#include <set>

#include "tool/support/command.h"

namespace limbslice::tool {
namespace {

std::string label(const std::string& name, const std::string& value) {
  std::string text = name + "=\"";
  for (const char c : value) {
    if (c == '"' || c == '\\' || c == '\n') text += '\\';
    text += c == '\n' ? 'n' : c;
  }
  return text + '"';
}

bool is_label_name(const std::string& name) {
  const auto is_allowed = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
  return !name.empty() && !std::isdigit(static_cast<unsigned char>(name[0])) &&
         !name.starts_with("__") && std::ranges::all_of(name, is_allowed);
}

bool is_utf8(const std::string& text) {
  return ASN1_mbstring_copy(nullptr, reinterpret_cast<const unsigned char*>(text.c_str()), -1,
                            MBSTRING_UTF8, B_ASN1_UTF8STRING) > 0;
}

void introduce(const std::string& metric, const char* type, const std::string& help) {
  std::printf("# HELP %s %s\n# TYPE %s %s\n", metric.c_str(), help.c_str(), metric.c_str(), type);
}

}  // namespace

Strings parse_labels(const Strings& assignments) {
  std::set<std::string> taken = {"operation", "version", "kernel", "batch_kernel"};
  Strings labels;
  for (const std::string& assignment : assignments) {
    const size_t sign = assignment.find('=');
    const std::string name = assignment.substr(0, sign), value = assignment.substr(sign + 1);
    if (sign == std::string::npos || value.empty() || !is_label_name(name) || !is_utf8(value)) {
      throw Error(
          "--label takes NAME=VALUE, with a name such as service and a value in UTF-8, not '" +
              assignment + "'",
          kExitUsage);
    }
    if (!taken.insert(name).second)
      throw Error("the label " + name + " is already in use", kExitUsage);
    labels.push_back(label(name, value));
  }
  return labels;
}

void print_prometheus(const Counts& counts, const Strings& labels) {
  const auto sample = [&](const std::string& metric, Strings own, uint64_t value) {
    own.insert(own.begin(), labels.begin(), labels.end());
    const std::string braces = own.empty() ? "" : format("{%s}", join(own, ",").c_str());
    std::printf("%s%s %" PRIu64 "\n", metric.c_str(), braces.c_str(), value);
  };
  introduce("limbslice_loaded", "gauge", "1 while a process has the provider and this stats file.");
  sample("limbslice_loaded", {}, counts.is_loaded());
  constexpr std::pair<const char*, const char*> kTallies[] = {
      {"requests", "Requests that the provider took."},
      {"batches", "Runs of a multi-lane kernel, one for each vector of lanes."},
      {"batched", "Real requests in those runs."}};
  for (const auto& [tally, help] : kTallies) {
    const std::string metric = format("limbslice_%s_total", tally);
    introduce(metric, "counter", help);
    for (const std::string& operation : counts.operations()) {
      const std::string counter = operation + '.' + tally;
      if (counts.has(counter)) sample(metric, {label("operation", operation)}, counts.get(counter));
    }
  }
  for (const auto& [name, value] : counts.events()) {
    std::string metric = format("limbslice_%s_total", name.c_str());
    std::replace_if(metric.begin(), metric.end(), [](char c) { return c == '.' || c == '-'; }, '_');
    introduce(metric, "counter", format("The counter %s.", name.c_str()));
    sample(metric, {}, value);
  }

  if (labels.empty() || counts.version().empty()) return;
  introduce("limbslice_info", "gauge", "The version that was last loaded.");
  sample("limbslice_info", {label("version", counts.version())}, 1);
  introduce("limbslice_kernel_info", "gauge",
            "The kernels of each operation that has had requests.");
  for (const auto& [operation, single, batch] : counts.kernels_in_use()) {
    sample("limbslice_kernel_info",
           {label("operation", operation), label("kernel", single), label("batch_kernel", batch)},
           1);
  }
}

}  // namespace limbslice::tool
