// What the provider costs a host: time at process start, and the gain from a second thread with
// the stats file on. Run it on an idle machine with two cores; it exits 1 on a missed target.
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <barrier>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <thread>

#include "test/support/library.h"
#include "tool/workloads/workloads.h"

namespace limbslice::test {
namespace {

constexpr double kMaxStartMilliseconds = 2;
constexpr double kMinScaling = 1.8;

double milliseconds(const std::function<void()>& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// The child: reads its configuration, and with `type` also makes one key.
int start_up(const std::string& type) {
  if (!OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, nullptr)) return 1;
  return type != "nothing" && !share(EVP_PKEY_Q_keygen(nullptr, nullptr, type.c_str()));
}

double time_child(const std::filesystem::path& configuration_file, std::string type) {
  std::string variable = "OPENSSL_CONF=" + configuration_file.string();
  std::string program = "/proc/self/exe";
  char* arguments[] = {program.data(), type.data(), nullptr};
  char* environment[] = {variable.data(), nullptr};
  return milliseconds([&] {
    pid_t child = 0;
    int status = 1;
    if (posix_spawn(&child, arguments[0], nullptr, nullptr, arguments, environment) == 0) {
      waitpid(child, &status, 0);
    }
    if (status != 0) std::abort();
  });
}

bool report_start(const TempFolder& folder, const char* type) {
  write_file(folder / "stock.cnf", "");
  write_file(folder / "ours.cnf", configuration({{"stats_file", folder / "stats"}}));
  std::vector<double> added;
  for (int round = 0; round < 201; round++) {
    added.push_back(time_child(folder / "ours.cnf", type) - time_child(folder / "stock.cnf", type));
  }
  if (!std::filesystem::exists(folder / "stats")) std::abort();
  std::printf("start, making %-8s %+.2f ms\n", type, median(added));
  return median(added) < kMaxStartMilliseconds;
}

double time_threads(const Library& library, OperationId operation, int calls, int threads) {
  const Library oracle = Library::stock();
  std::barrier line(threads);
  std::vector<double> times(threads);
  {
    std::vector<std::jthread> workers;
    for (double& time : times) {
      workers.emplace_back([&] {
        const auto call = workloads::workload_of(operation).new_call({library.get(), oracle.get()});
        line.arrive_and_wait();
        time = milliseconds([&] {
          for (int i = 0; i < calls; i++) {
            if (!call->run()) std::abort();
          }
          line.arrive_and_wait();
        });
      });
    }
  }
  return std::ranges::max(times);
}

double scaling(const Library& library, OperationId operation, int calls) {
  double one = 1e9;
  double two = 1e9;
  for (int round = 0; round < 25; round++) {
    one = std::min(one, time_threads(library, operation, calls, 1));
    two = std::min(two, time_threads(library, operation, calls, 2));
  }
  return 2 * one / two;
}

// Stock's figure shows what the machine itself allows.
bool report_scaling(const TempFolder& folder, OperationId operation, int calls) {
  const Library library = Library::ours({{"stats_file", folder / "stats"}});
  const double ours = scaling(library, operation, calls);
  const std::string name = info_of(operation).name;
  if (library.counter(name + ".requests") == 0) std::abort();
  std::printf("two threads, %s  %.2fx one thread (stock %.2fx)\n", name.c_str(), ours,
              scaling(Library::stock(), operation, 1000));
  return ours >= kMinScaling;
}

}  // namespace
}  // namespace limbslice::test

int main(int argc, char** argv) {
  using namespace limbslice;
  using namespace limbslice::test;
  if (argc > 1) return start_up(argv[1]);
  const TempFolder folder;
  const std::array met = {report_start(folder, "nothing"), report_start(folder, "X25519"),
                          report_scaling(folder, kIdOf<X25519Keygen>, 8000),
                          report_scaling(folder, kIdOf<X25519Derive>, 1500)};
  return std::ranges::count(met, false) != 0;
}
