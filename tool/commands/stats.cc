// limbslice stats
#include <unistd.h>

#include <cerrno>
#include <cmath>

#include "tool/commands/commands.h"
#include "tool/stats/counts.h"
#include "tool/stats/prometheus.h"
#include "tool/support/timer.h"

namespace limbslice::tool {
namespace {

double rate(uint64_t count, double seconds) { return static_cast<double>(count) / seconds; }

void print_rates_json(const Counts& change, double seconds) {
  Json::Members members = {{"seconds", seconds}};
  for (const auto& [name, value] : change.all()) {
    members.emplace_back(name + "_per_second", rate(value, seconds));
  }
  for (const std::string& operation : change.operations()) {
    if (!change.has(operation + ".batches")) continue;
    members.emplace_back(operation + ".mean_fill", change.mean_fill(operation));
  }
  print(Json::object(members));
}

void print_whether_loaded(const Counts& counts) {
  std::puts(counts.is_loaded() ? "Loaded: a running process counts into this file."
                               : "Not loaded: no running process counts into this file.");
}

// Rows follow the totals, so that they stay in place while the load comes and goes.
void print_rates_table(const Counts& totals, const Counts& change, double seconds) {
  Table table = {"lrrr", {{"", "per second", "mean fill", "total"}}};
  auto add_row = [&](const std::string& label, const std::string& counter, std::string fill) {
    if (totals.get(counter) == 0) return;
    table.rows.push_back({label, format("%.0f", rate(change.get(counter), seconds)),
                          std::move(fill), std::to_string(totals.get(counter))});
  };
  for (const std::string& operation : totals.operations()) {
    add_row(operation, operation + ".requests", fill_text(change.mean_fill(operation)));
  }
  for (const auto& [name, value] : totals.events()) add_row(name, name, "");
  if (isatty(STDOUT_FILENO)) std::fputs("\033[H\033[J", stdout);
  print(table);
  print_whether_loaded(totals);
  std::puts("");
}

void watch(const Arguments& arguments) {
  double interval = arguments.positive_number("interval", 1);
  double reports = arguments.positive_number("count", INFINITY);
  timespec pause = {static_cast<time_t>(interval), std::lround(std::fmod(interval, 1) * 999999999)};
  Counts before(arguments.operands[0]);
  double start = seconds_on(CLOCK_MONOTONIC);
  for (; reports > 0; reports--) {
    nanosleep(&pause, nullptr);
    Counts after(arguments.operands[0]);
    double end = seconds_on(CLOCK_MONOTONIC);
    if (arguments.has("json")) {
      print_rates_json(after.since(before), end - start);
    } else {
      print_rates_table(after, after.since(before), end - start);
    }
    flush_output();
    before = after;
    start = end;
  }
}

int show_stats(const Arguments& arguments) {
  if (arguments.has("prometheus") && (arguments.has("json") || arguments.has("watch"))) {
    throw Error("--prometheus goes with neither --json nor --watch", kExitUsage);
  }
  if (arguments.has("label") && !arguments.has("prometheus")) {
    throw Error("--label needs --prometheus", kExitUsage);
  }
  const Strings labels =
      parse_labels(arguments.has("label") ? arguments.options.at("label") : Strings());
  if (arguments.has("watch") || arguments.has("interval") || arguments.has("count")) {
    if (!arguments.has("watch")) throw Error("--interval and --count need --watch", kExitUsage);
    watch(arguments);
    return kExitSuccess;
  }
  const std::string& path = arguments.operands[0];
  // After a rollback and a reboot there is no file, and a failure would leave old metrics in place.
  if (arguments.has("prometheus")) {
    const bool is_missing = access(path.c_str(), F_OK) != 0 && errno == ENOENT;
    if (is_missing) std::fprintf(stderr, "limbslice: %s does not exist.\n", path.c_str());
    print_prometheus(is_missing ? Counts() : Counts(path), labels);
    return kExitSuccess;
  }
  const Counts counts(path);
  if (counts.all().empty()) throw Error(path + " is a folder with no stats file in it");
  if (arguments.has("json")) {
    print(Json::object(counts.json_members()));
  } else {
    counts.print_table(stdout);
    print_whether_loaded(counts);
  }
  return kExitSuccess;
}

constexpr Option kOptions[] = {
    {"prometheus", nullptr, "print Prometheus's text format"},
    {"label", "NAME=VALUE", "label every metric, and add the version and the kernels"},
    {"watch", nullptr, "print rates and batch fill until interrupted"},
    {"interval", "SECONDS", "time between the reports of --watch (default: 1)"},
    {"count", "N", "end --watch after N reports"}};

}  // namespace

const Command kStats = {.name = "stats",
                        .summary = "Print the counters in a stats file",
                        .operands = Operands::one,
                        .operand_names = "FILE",
                        .options = kOptions,
                        .run = show_stats};

}  // namespace limbslice::tool
