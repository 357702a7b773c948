// limbslice kernels
#include <memory>

#include "kernels/backend.h"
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

KernelReport examine(const Backend& backend, Dispatcher& dispatcher, Scratch& scratch) {
  KernelReport report = {backend.name, is_supported(backend), {}, {}, {}};
  if (report.supported) report.self_test = passes_self_test(backend, scratch);
  for (size_t i = 0; i < kOperationCount; i++) {
    Plan plan = dispatcher.plan(static_cast<Operation>(i));
    if (plan.single == &backend) report.chosen_alone.push_back(kOperationNames[i]);
    if (plan.batch == &backend) report.chosen_batched.push_back(kOperationNames[i]);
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

void print_tables(const std::vector<KernelReport>& reports, Dispatcher& dispatcher) {
  Table kernels = {"lll", {{"kernel", "supported", "self-test"}}};
  for (const KernelReport& report : reports) {
    const char* verdict = !report.self_test ? "-" : *report.self_test ? "passed" : "FAILED";
    kernels.rows.push_back({report.name, report.supported ? "yes" : "no", verdict});
  }
  print(kernels);

  Table choices = {"lllrr", {{"chosen for", "alone", "batched", "lanes", "smallest batch"}}};
  for (size_t i = 0; i < kOperationCount; i++) {
    Plan plan = dispatcher.plan(static_cast<Operation>(i));
    Strings row = {kOperationNames[i], plan.single ? plan.single->name : "-", "-", "-", "-"};
    if (plan.batch) {
      row[2] = plan.batch->name;
      row[3] = std::to_string(plan.lanes);
      row[4] = std::to_string(plan.break_even);
    }
    choices.rows.push_back(row);
  }
  std::puts("");
  print(choices);
}

int list_kernels(const Arguments& arguments) {
  auto scratch = std::make_unique<Scratch>();
  Dispatcher dispatcher;
  for (size_t i = 0; i < kOperationCount; i++) {
    dispatcher.measure(static_cast<Operation>(i), *scratch);
  }
  std::vector<KernelReport> reports;
  bool all_passed = true;
  for (const Backend* backend : backends()) {
    reports.push_back(examine(*backend, dispatcher, *scratch));
    all_passed &= reports.back().self_test.value_or(true);
  }
  if (arguments.has("json")) {
    print_json(reports);
  } else {
    print_tables(reports, dispatcher);
  }
  return all_passed ? kExitSuccess : kExitFailure;
}

}  // namespace

const Command kKernels = {.name = "kernels",
                          .summary = "Test the kernels, and show which this CPU gets for what",
                          .run = list_kernels};

}  // namespace limbslice::tool
