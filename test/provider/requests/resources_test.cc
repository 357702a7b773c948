// What the provider takes from a host, and what happens when the host has none to give.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <thread>

#include "test/support/child.h"
#include "test/support/faults.h"
#include "test/support/rigged.h"
#include "test/support/work.h"

namespace limbslice::test {
namespace {

// Runs `action` with its `victim`th allocation failing, among those that `counts` picks by file.
// False if there were not that many.
bool fail_allocation(size_t victim, bool (*counts)(std::string_view), const Task& action) {
  size_t seen = 0;
  Faults faults;
  faults.allow_allocation = [&](size_t, const char* file) {
    return !counts(file) || seen++ != victim;
  };
  action();
  return seen > victim;
}

// libcrypto's other allocations are its own to survive, and some versions do not.
bool is_for_us(std::string_view file) {
  return file == "mmap" || file.find("provider/") != file.npos || file.ends_with("async_wait.c") ||
         file.ends_with("evp/digest.c");
}

// On a new thread, so that the first use's allocations are among them.
bool survives(Work& work, size_t victim, std::set<Bytes>& results, bool all_differ) {
  bool reached = false;
  std::thread([&] {
    Job job(work.task());
    reached = fail_allocation(victim, is_for_us, [&] {
      job.step();
      job.finish();
    });
    take_errors();
    EXPECT_TRUE(work.result() ? work.is_right() : reached);
    if (work.result() && all_differ) {
      EXPECT_TRUE(results.insert(*work.result()).second);
    }
    work.run();
    EXPECT_TRUE(work.is_right());
  }).join();
  return reached;
}

TEST(Resources, EachAllocationMayFail) {
  for (const std::string operation : kOperationNames) {
    const bool pooled = std::ranges::count(kPooledOperations, operation) != 0;
    std::set<Bytes> results;
    size_t victim = 0;
    for (;; victim++) {
      SCOPED_TRACE(testing::Message() << operation << ", allocation " << victim);
      const Library library = with_lanes(4);
      Work work(library, operation);
      work.run();
      if (!survives(work, victim, results, pooled)) break;
      EXPECT_EQ(library.counter("async.wait_fds"), 0);
    }
    EXPECT_GE(victim, operation == "mlkem768-decaps" ? 2 : 3) << operation;
  }
}

TEST(Resources, NoMemoryForAThreadIsAnErrorThatSaysSo) {
  const Library library = Library::ours();
  Work work(library, "x25519-derive");
  std::thread([&] {
    EXPECT_TRUE(
        fail_allocation(0, [](std::string_view file) { return file == "mmap"; }, work.task()));
    EXPECT_FALSE(work.result());
    EXPECT_TRUE(take_errors().starts_with("out of memory"));
  }).join();
}

TEST(Resources, EachAllocationMayFailWhileLoading) {
  const TempFolder folder;
  std::vector<std::string> outcomes;
  for (size_t victim = 0; fail_allocation(victim, is_for_us, [&] {
         try {
           const Library library = Library::ours({{"stats_file", folder / "stats"}});
           outcomes.push_back(library.text_parameter("stats_file.status"));
         } catch (const std::runtime_error&) {
           outcomes.emplace_back("not loaded");
         }
       });) {
    victim++;
  }
  EXPECT_EQ(outcomes, (std::vector<std::string>{"not loaded", "not loaded",
                                                "Cannot allocate memory", "Cannot allocate memory",
                                                "ok", "ok", "ok", "not loaded", "ok"}));
}

// All that a thread asks for, libcrypto's DRBG for it too, whether or not it is freed again.
TEST(Resources, AThreadCostsUnder256KiB) {
  const Library library = with_lanes(4);
  std::list<Work> works;
  for (const char* operation : kOperationNames) works.emplace_back(library, operation).run();
  size_t mapped = 0;
  size_t allocated = 0;
  std::thread([&] {
    Faults faults;
    faults.allow_allocation = [&](size_t size, std::string_view file) {
      (file == "mmap" ? mapped : allocated) += size;
      return true;
    };
    for (Work& work : works) work.run();
  }).join();
  std::cout << "a thread maps " << mapped << " bytes and allocates " << allocated << '\n';
  EXPECT_GT(mapped, internals(library).runtime.largest_scratch_blocks() * sizeof(ScratchBlock));
  EXPECT_LT(mapped + allocated, 256 * 1024);
}

// As in a server that forks for each connection.
TEST(Resources, AChildThatUsesOneKeyOfEachKindMapsNothing) {
  const Library library = Library::ours();
  const auto serve = [&] {
    size_t mappings = 0;
    Faults faults;
    faults.allow_allocation = [&](size_t, std::string_view file) {
      if (file == "mmap") mappings++;
      return true;
    };
    const Key key = library.generate("X25519");
    const bool served =
        library.derive(key, key) && library.sign(library.generate("ED25519"), {1}) &&
        library.sign(library.generate("SM2"), {1}, "SM3") && library.generate("ML-KEM-768");
    return served ? std::to_string(mappings) : "failed";
  };
  EXPECT_EQ(in_child(serve), "0");
  EXPECT_EQ(serve(), "0");
  EXPECT_EQ(in_child(serve), "0") << "the parent's first keys are not the child's";
#ifndef LIMBSLICE_THREAD_SANITIZER
  EXPECT_EQ(serve(), "3") << "a second key makes a pool";
#endif
}

TEST(Resources, OnlyTheFirstChildTestsAKernel) {
  for (const char* operation : kOperationNames) {
    const Library library = with_lanes(1, {{"key_pool", "off"}});
    const auto count_runs = [&] {
      size_t runs = 0;
      RiggedKernels::on_run = [&](size_t) { runs++; };
      Work(library, operation).run();
      RiggedKernels::on_run = nullptr;
      return std::to_string(runs);
    };
    const auto first = in_child(count_runs), second = in_child(count_runs);
    ASSERT_TRUE(first && second);
    EXPECT_GT(std::stoi(*first), std::stoi(*second)) << operation;
    count_runs();
    EXPECT_EQ(second, count_runs()) << operation;
  }
}

// Paints the job's stack below this frame, and sees how much of the paint `work` disturbs.
[[gnu::noinline]] size_t stack_used_by(Work& work) {
  constexpr size_t kPainted = 28 * 1024;
  constexpr size_t kOwnFrame = 256;
  constexpr uint8_t kPaint = 0xa7;
  volatile uint8_t* const bottom = static_cast<uint8_t*>(__builtin_frame_address(0)) - kPainted;
  for (size_t i = 0; i < kPainted - kOwnFrame; i++) bottom[i] = kPaint;
  work.run();
  size_t untouched = 0;
  while (bottom[untouched] == kPaint) untouched++;
  return kPainted - untouched;
}

// The deepest of enough jobs to fill a vector and leave one over.
size_t stack_use(const Library& library, OperationId which) {
  const std::string operation = kOperationNames.at(static_cast<size_t>(which));
  Crowd crowd = make_crowd(library, operation, library.counter(operation + ".lanes") + 1);
  size_t deepest = 0;
  std::vector<Task> tasks;
  for (Work& work : crowd) {
    tasks.emplace_back([&] {
      const size_t used = stack_used_by(work);
      deepest = std::max(deepest, used);
    });
  }
  run_jobs(tasks);
  EXPECT_TRUE(finish(crowd));
  return deepest;
}

TEST(Resources, AJobNeedsAtMost12KiBOfStack) {
#ifdef LIMBSLICE_SANITIZER
  GTEST_SKIP() << "a sanitizer enlarges every frame";
#endif
  std::vector<SettingValues> configurations = {{}, {{"key_pool", "off"}}};
  for (const std::string& kernel : supported_kernels())
    configurations.push_back({{"kernel", kernel}});
  size_t deepest = 0;
  for (const SettingValues& settings : configurations) {
    for (size_t i = 0; i < kOperationCount; i++) {
      const char* operation = kOperationNames.at(i);
      const Library library = Library::ours(always_pausing(settings));
      const size_t used = stack_use(library, static_cast<OperationId>(i));
      // Where RSA is not offered, that was stock's use.
      const std::string name = operation;
      if (name.starts_with("rsa") && library.counter(name + ".requests") == 0) continue;
      EXPECT_LE(used, 12 * 1024) << operation << " " << testing::PrintToString(settings);
      EXPECT_GT(used, 1024) << operation;
      deepest = std::max(deepest, used);
    }
  }
  std::cout << "the deepest EVP call uses " << deepest << " bytes of stack\n";
}

TEST(Resources, AKernelThatFailsItsSelfTestIsCountedAndReplaced) {
  RiggedKernels broken(1, 10);
  broken.break_kernels();
  const std::vector candidates = {portable_kernels(), broken.get()};
  const Library library = Library::ours({{"kernel", "portable"}});  // offers every family
  use_kernels(library, candidates);
  ASSERT_EQ(library.text_parameter("x25519-keygen.kernel"), "rigged");
  for (const std::string operation : kOperationNames) {
    Work work(library, operation);
    work.run();
    EXPECT_TRUE(work.is_right()) << operation;
    const Kernel& sound = (*portable_kernels())[std::ranges::find(kOperationNames, operation) -
                                                kOperationNames.begin()];
    EXPECT_EQ(library.text_parameter(operation + ".kernel"), sound.instruction_set->name);
  }
  EXPECT_EQ(library.counter("kernel.self_test_failures"), kOperationCount);
}

TEST(Resources, WithNoWorkingKernelThereIsAnErrorAndNoKey) {
  RiggedKernels broken(1);
  broken.break_kernels();
  const std::vector candidates = {broken.get()};
  const Library library = Library::ours();
  use_kernels(library, candidates);
  for (const char* type : {"X25519", "ED25519", "SM2"}) {
    EXPECT_FALSE(library.generate(type));
    EXPECT_TRUE(take_errors().starts_with("no kernel could run")) << type;
  }
  EXPECT_EQ(library.text_parameter("x25519-keygen.kernel"), "none");
}

}  // namespace
}  // namespace limbslice::test
