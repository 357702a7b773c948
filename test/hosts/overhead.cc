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

// Makes, for one thread, the call to repeat.
using Workload = std::function<bool()> (*)(const Library&);

std::function<bool()> keygen(const Library& library) {
  const KeyContext context = library.context("X25519");
  EVP_PKEY_keygen_init(context.get());
  return [=] {
    EVP_PKEY* key = nullptr;
    return EVP_PKEY_generate(context.get(), &key) == 1 && share(key);
  };
}

std::function<bool()> key_exchange(const Library& library) {
  const auto context =
      library.derive_context(library.generate("X25519"), library.generate("X25519"));
  return [=] { return derive(context.get()).has_value(); };
}

double time_threads(const Library& library, Workload workload, int calls, int threads) {
  std::barrier line(threads);
  std::vector<double> times(threads);
  {
    std::vector<std::jthread> workers;
    for (double& time : times) {
      workers.emplace_back([&] {
        const auto call = workload(library);
        line.arrive_and_wait();
        time = milliseconds([&] {
          for (int i = 0; i < calls; i++) {
            if (!call()) std::abort();
          }
          line.arrive_and_wait();
        });
      });
    }
  }
  return std::ranges::max(times);
}

double scaling(const Library& library, Workload workload, int calls) {
  double one = 1e9;
  double two = 1e9;
  for (int round = 0; round < 25; round++) {
    one = std::min(one, time_threads(library, workload, calls, 1));
    two = std::min(two, time_threads(library, workload, calls, 2));
  }
  return 2 * one / two;
}

// Stock's figure shows what the machine itself allows.
bool report_scaling(const TempFolder& folder, const char* operation, Workload workload, int calls) {
  const Library library = Library::ours({{"stats_file", folder / "stats"}});
  const double ours = scaling(library, workload, calls);
  if (library.counter(operation + std::string(".requests")) == 0) std::abort();
  std::printf("two threads, %s  %.2fx one thread (stock %.2fx)\n", operation, ours,
              scaling(Library::stock(), workload, 1000));
  return ours >= kMinScaling;
}

}  // namespace
}  // namespace limbslice::test

int main(int argc, char** argv) {
  using namespace limbslice::test;
  if (argc > 1) return start_up(argv[1]);
  const TempFolder folder;
  const std::array met = {report_start(folder, "nothing"), report_start(folder, "X25519"),
                          report_scaling(folder, "x25519-keygen", keygen, 8000),
                          report_scaling(folder, "x25519-derive", key_exchange, 1500)};
  return std::ranges::count(met, false) != 0;
}
