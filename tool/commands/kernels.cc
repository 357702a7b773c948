// limbslice kernels
#include <algorithm>

#include "kernels/runtime/runtime.h"
#include "kernels/runtime/self_test.h"
#include "tool/commands/commands.h"
#include "tool/commands/kernel_timing.h"
#include "tool/support/text.h"

namespace limbslice::tool {
namespace {

// A smaller lead may be noise.
constexpr double kClearLead = 1.15;

using Times = std::array<std::vector<KernelTime>, kOperationCount>;

// How one value of the `kernel` setting compares with the built-in choice: above 1 it is faster.
struct Speedup {
  const char* operation;
  double alone, batched;
};

struct KernelReport {
  const char* name;
  bool supported;
  std::optional<bool> self_test;
  Strings chosen_alone, chosen_batched;
  std::vector<Speedup> speedups;
};

const char* name_of(const Kernel* kernel) { return kernel ? kernel->instruction_set->name : "-"; }

bool passes_self_tests(const InstructionSet& set, Scratch scratch) {
  for (OperationId operation : kOperationIds) {
    for (const Kernel* kernel : KernelsFor(operation)) {
      if (kernel->instruction_set == &set && !passes_self_test(*kernel, scratch)) return false;
    }
  }
  return true;
}

KernelReport examine_kernel(const InstructionSet& set, Runtime& runtime, const Times& times,
                            Scratch scratch) {
  KernelReport report = {set.name, is_supported(set), {}, {}, {}, {}};
  if (report.supported) report.self_test = passes_self_tests(set, scratch);
  const auto is_ours = [&](const Kernel* kernel) {
    return kernel && kernel->instruction_set == &set;
  };
  for (OperationId operation : kOperationIds) {
    Plan plan = runtime.plan(operation);
    if (is_ours(plan.single)) report.chosen_alone.push_back(info_of(operation).name);
    if (is_ours(plan.batch)) report.chosen_batched.push_back(info_of(operation).name);
    const std::vector<KernelTime>& all = times[index_of(operation)];
    if (const auto own = std::ranges::find(all, &set, &KernelTime::setting); own != all.end()) {
      report.speedups.push_back(
          {info_of(operation).name, all[0].alone / own->alone, all[0].batched / own->batched});
    }
  }
  return report;
}

// Such as "sm2-sign alone", for each case in which the setting clearly wins.
Strings wins_of(const KernelReport& report) {
  Strings wins;
  for (const Speedup& speedup : report.speedups) {
    if (speedup.alone >= kClearLead) wins.push_back(format("%s alone", speedup.operation));
    if (speedup.batched >= kClearLead) wins.push_back(format("%s batched", speedup.operation));
  }
  return wins;
}

void print_json(const std::vector<KernelReport>& reports) {
  std::vector<Json> objects;
  for (const KernelReport& report : reports) {
    std::vector<Json> speedups;
    for (const Speedup& speedup : report.speedups) {
      speedups.push_back(Json::object({{"operation", speedup.operation},
                                       {"alone", speedup.alone},
                                       {"batched", speedup.batched}}));
    }
    objects.push_back(Json::object({{"name", report.name},
                                    {"supported", report.supported},
                                    {"self_test", report.self_test},
                                    {"chosen_alone", report.chosen_alone},
                                    {"chosen_batched", report.chosen_batched},
                                    {"speedups", speedups},
                                    {"beats_choice", wins_of(report)}}));
  }
  print(objects);
}

void print_advice(const std::vector<KernelReport>& reports) {
  bool has_advice = false;
  for (const KernelReport& report : reports) {
    const Strings wins = wins_of(report);
    if (wins.empty()) continue;
    std::printf("\n'kernel = %s' would be faster here for: %s.\n", report.name,
                join(wins, ", ").c_str());
    has_advice = true;
  }
  std::puts(has_advice ? "The setting applies to all operations, so compare the others first: see "
                         "--json."
                       : "\nNo 'kernel' setting would beat this choice.");
}

void print_tables(const std::vector<KernelReport>& reports, Runtime& runtime, const Times& times) {
  Table kernels = {"lll", {{"kernel", "supported", "self-test"}}};
  for (const KernelReport& report : reports) {
    const char* verdict = !report.self_test ? "-" : *report.self_test ? "passed" : "FAILED";
    kernels.rows.push_back({report.name, report.supported ? "yes" : "no", verdict});
  }
  print(kernels);

  Table choices = {"llrlrrr",
                   {{"chosen for", "alone", "us", "batched", "us", "lanes", "smallest batch"}}};
  for (OperationId operation : kOperationIds) {
    Plan plan = runtime.plan(operation);
    const KernelTime& time = times[index_of(operation)][0];
    Strings row = {info_of(operation).name,
                   name_of(plan.single),
                   format("%.1f", time.alone),
                   "-",
                   "-",
                   "-",
                   "-"};
    if (plan.batch) {
      row[3] = name_of(plan.batch);
      row[4] = format("%.1f", time.batched);
      row[5] = std::to_string(plan.lanes);
      row[6] = std::to_string(plan.break_even);
    }
    choices.rows.push_back(row);
  }
  std::puts("");
  print(choices);
  print_advice(reports);
}

int list_kernels(const Arguments& arguments) {
  Runtime runtime;
  std::vector<ScratchBlock> scratch(runtime.largest_scratch_blocks());
  Times times;
  for (OperationId id : kOperationIds) times[index_of(id)] = time_kernels(id, scratch);
  std::vector<KernelReport> reports;
  bool all_passed = true;
  for (const InstructionSet* set : kInstructionSets) {
    reports.push_back(examine_kernel(*set, runtime, times, scratch));
    all_passed &= reports.back().self_test.value_or(true);
  }
  if (arguments.has("json")) {
    print_json(reports);
  } else {
    print_tables(reports, runtime, times);
  }
  return all_passed ? kExitSuccess : kExitFailure;
}

}  // namespace

const Command kKernels = {
    .name = "kernels",
    .summary = "Test and time the kernels, and show which this CPU gets for what",
    .run = list_kernels};

}  // namespace limbslice::tool
