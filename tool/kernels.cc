// limbslice kernels
#include "kernels/runtime/runtime.h"
#include "kernels/runtime/self_test.h"
#include "tool/command.h"
#include "tool/text.h"

namespace limbslice::tool {
namespace {

struct KernelReport {
  const char* name;
  bool supported;
  std::optional<bool> self_test;
  Strings chosen_alone, chosen_batched;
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

KernelReport examine(const InstructionSet& set, Runtime& runtime, Scratch scratch) {
  KernelReport report = {set.name, is_supported(set), {}, {}, {}};
  if (report.supported) report.self_test = passes_self_tests(set, scratch);
  const auto is_ours = [&](const Kernel* kernel) {
    return kernel && kernel->instruction_set == &set;
  };
  for (OperationId operation : kOperationIds) {
    Plan plan = runtime.plan(operation);
    if (is_ours(plan.single)) report.chosen_alone.push_back(info_of(operation).name);
    if (is_ours(plan.batch)) report.chosen_batched.push_back(info_of(operation).name);
  }
  return report;
}

void print_json(const std::vector<KernelReport>& reports) {
  std::vector<Json> objects;
  for (const KernelReport& report : reports) {
    objects.push_back(Json::object({{"name", report.name},
                                    {"supported", report.supported},
                                    {"self_test", report.self_test},
                                    {"chosen_alone", report.chosen_alone},
                                    {"chosen_batched", report.chosen_batched}}));
  }
  print(objects);
}

void print_tables(const std::vector<KernelReport>& reports, Runtime& runtime) {
  Table kernels = {"lll", {{"kernel", "supported", "self-test"}}};
  for (const KernelReport& report : reports) {
    const char* verdict = !report.self_test ? "-" : *report.self_test ? "passed" : "FAILED";
    kernels.rows.push_back({report.name, report.supported ? "yes" : "no", verdict});
  }
  print(kernels);

  Table choices = {"lllrr", {{"chosen for", "alone", "batched", "lanes", "smallest batch"}}};
  for (OperationId operation : kOperationIds) {
    Plan plan = runtime.plan(operation);
    Strings row = {info_of(operation).name, name_of(plan.single), "-", "-", "-"};
    if (plan.batch) {
      row[2] = name_of(plan.batch);
      row[3] = std::to_string(plan.lanes);
      row[4] = std::to_string(plan.break_even);
    }
    choices.rows.push_back(row);
  }
  std::puts("");
  print(choices);
}

int list_kernels(const Arguments& arguments) {
  Runtime runtime;
  std::vector<ScratchBlock> scratch(runtime.largest_scratch_blocks());
  std::vector<KernelReport> reports;
  bool all_passed = true;
  for (const InstructionSet* set : kInstructionSets) {
    reports.push_back(examine(*set, runtime, scratch));
    all_passed &= reports.back().self_test.value_or(true);
  }
  if (arguments.has("json")) {
    print_json(reports);
  } else {
    print_tables(reports, runtime);
  }
  return all_passed ? kExitSuccess : kExitFailure;
}

}  // namespace

const Command kKernels = {.name = "kernels",
                          .summary = "Test the kernels, and show which this CPU gets for what",
                          .run = list_kernels};

}  // namespace limbslice::tool
