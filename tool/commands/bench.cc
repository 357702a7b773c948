// limbslice bench
#include <openssl/crypto.h>

#include <algorithm>
#include <deque>

#include "tool/commands/commands.h"
#include "tool/commands/contenders.h"
#include "tool/config/services.h"
#include "tool/support/paths.h"
#include "tool/support/text.h"
#include "tool/support/timer.h"
#include "tool/workloads/jobs.h"
#include "tool/workloads/workloads.h"

namespace limbslice::tool {
namespace {

using workloads::Call;
using workloads::workload_of;

constexpr int kJobs = 16;
constexpr double kSecondsPerOperation = 2;
// A shorter round could be served from the key pool alone, without paying for a refill.
constexpr double kRoundMicroseconds = 10000;

// With no jobs, it repeats one plain call. Otherwise each job repeats a call of its own.
class Caller {
 public:
  Caller(workloads::CallMaker new_call, const workloads::Setup& setup, int jobs) {
    for (int i = 0; i < std::max(jobs, 1); i++) {
      Call* call = calls_.emplace_back(new_call(setup)).get();
      if (jobs > 0) jobs_.emplace_back([this, call] { repeat(*call); });
    }
  }

  // Returns the number of calls made.
  size_t run(size_t repeats) {
    repeats_ = repeats;
    if (jobs_.empty()) {
      repeat(*calls_[0]);
    } else {
      run_jobs(jobs_);
    }
    if (has_failed_) throw Error("an operation failed: " + take_openssl_error());
    return calls_.size() * repeats;
  }

  bool agrees_with_oracle() const { return std::ranges::all_of(calls_, &Call::agrees_with_oracle); }

 private:
  void repeat(Call& call) {
    for (size_t i = 0; i < repeats_ && !has_failed_; i++) {
      if (!call.run()) has_failed_ = true;
    }
  }

  std::vector<std::unique_ptr<Call>> calls_;
  std::list<workloads::Job> jobs_;
  bool has_failed_ = false;
  size_t repeats_ = 1;
};

struct BenchResult {
  OperationId operation;
  // Microseconds of CPU time for each call.
  std::optional<double> stock;
  double alone, batched;

  const char* name() const { return info_of(operation).name; }
  std::optional<double> speedup(double ours) const {
    return stock ? std::optional(*stock / ours) : std::nullopt;
  }
};

BenchResult measure(OSSL_LIB_CTX* stock_library, OSSL_LIB_CTX* library, OperationId operation,
                    double seconds) {
  workloads::Workload workload = workload_of(operation);
  std::deque<Caller> callers;
  callers.emplace_back(workload.new_call, workloads::Setup{library, stock_library}, 0);
  callers.emplace_back(workload.new_call, workloads::Setup{library, stock_library}, kJobs);
  const bool has_stock = has_baseline(workload, stock_library);
  if (has_stock) {
    callers.emplace_back(workload.stock_call_maker(),
                         workloads::Setup{stock_library, stock_library}, 0);
  }
  OSSL_PROVIDER* provider = own_provider(library);
  std::string counter = format("%s.requests", info_of(operation).name);
  uint64_t requests_before = number_parameter(provider, counter);

  std::vector<TimedTask> tasks;
  for (Caller& caller : callers)
    tasks.push_back({[&caller](size_t repeats) { return caller.run(repeats); }});
  const std::vector<Rounds> rounds =
      time_in_turns(tasks, {.seconds = seconds, .shortest_round_microseconds = kRoundMicroseconds});

  if (number_parameter(provider, counter) == requests_before) {
    throw Error("the provider did not do the work: " + counter + " stood still");
  }
  if (!std::ranges::all_of(callers, &Caller::agrees_with_oracle)) {
    throw Error(format("%s disagrees with stock OpenSSL", info_of(operation).name));
  }
  // Other processes can only add to a round's time.
  const auto best = [&](size_t caller) { return std::ranges::min(rounds[caller]); };
  return {operation, has_stock ? std::optional(best(2)) : std::nullopt, best(0), best(1)};
}

std::vector<OperationId> chosen_operations(const Strings& patterns) {
  std::vector<OperationId> chosen;
  for (const std::string& pattern : patterns.empty() ? Strings{""} : patterns) {
    size_t size_before = chosen.size();
    for (size_t i = 0; i < kOperationCount; i++) {
      if (std::string_view(kOperationNames[i]).starts_with(lower_case(pattern))) {
        chosen.push_back(static_cast<OperationId>(i));
      }
    }
    if (chosen.size() > size_before) continue;
    throw Error("unknown operation '" + pattern + "'; the operations are " +
                    join({kOperationNames.begin(), kOperationNames.end()}, ", "),
                kExitUsage);
  }
  return chosen;
}

void print_json(const std::vector<BenchResult>& results) {
  std::vector<Json> objects;
  for (const BenchResult& result : results) {
    objects.push_back(Json::object({{"operation", result.name()},
                                    {"stock_us", result.stock},
                                    {"alone_us", result.alone},
                                    {"alone_speedup", result.speedup(result.alone)},
                                    {"batched_us", result.batched},
                                    {"batched_speedup", result.speedup(result.batched)}}));
  }
  print(objects);
}

void print_table(const std::vector<BenchResult>& results) {
  Table table = {"lrrrrr", {{"operation", "stock", "alone", "speed-up", "batched", "speed-up"}}};
  bool has_stand_in = false;
  for (const BenchResult& result : results) {
    bool stand_in = workload_of(result.operation).new_stand_in != nullptr;
    has_stand_in |= stand_in;
    const auto speedup = [&](double ours) {
      return result.stock ? format("%.2fx", *result.speedup(ours)) : "-";
    };
    table.rows.push_back({result.name(),
                          result.stock ? format("%s%.1f", stand_in ? "*" : "", *result.stock) : "-",
                          format("%.1f", result.alone), speedup(result.alone),
                          format("%.1f", result.batched), speedup(result.batched)});
  }
  print(table);
  std::printf(
      "\nMicroseconds of CPU time for each EVP call on OpenSSL %s; batched is %d ASYNC jobs.\n",
      OpenSSL_version(OPENSSL_VERSION_STRING), kJobs);
  if (has_stand_in) std::puts("* The curve arithmetic alone, through EC_POINT_mul.");
}

int bench(const Arguments& arguments) {
  std::vector<OperationId> operations = chosen_operations(arguments.operands);
  double seconds = arguments.positive_number("seconds", kSecondsPerOperation);
  const auto [stock, ours] = load_contenders(arguments);

  std::vector<BenchResult> results;
  for (size_t i = 0; i < operations.size(); i++) {
    const char* name = info_of(operations[i]).name;
    if (const auto provider = fetched_provider(ours.library(), operations[i]);
        provider != "limbslice") {
      std::fprintf(stderr, "%s is %s.\n", name,
                   provider ? "left to stock OpenSSL on this CPU" : "missing from this OpenSSL");
      continue;
    }
    const Progress progress(i, operations.size(), name);
    results.push_back(measure(stock.library(), ours.library(), operations[i], seconds));
  }
  if (arguments.has("json")) {
    print_json(results);
  } else {
    print_table(results);
  }
  return kExitSuccess;
}

constexpr Option kBenchOptions[] = {
    {"seconds", "N", "time to spend on each operation (default: 2)"}, kModuleOption};

}  // namespace

const Command kBench = {.name = "bench",
                        .summary = "Compare stock OpenSSL with the provider, alone and batched",
                        .operands = Operands::any,
                        .operand_names = "[OPERATION...]",
                        .options = kBenchOptions,
                        .run = bench};

}  // namespace limbslice::tool
