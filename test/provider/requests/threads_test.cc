// Threads, library contexts and unloading. ThreadSanitizer runs these too.
#include <gtest/gtest.h>
#include <openssl/core_names.h>

#include <barrier>
#include <latch>
#include <set>
#include <thread>

#include "provider/requests/thread_state.h"
#include "provider/stats/stats_reader.h"
#include "test/support/child.h"
#include "test/support/faults.h"
#include "test/support/rigged.h"
#include "test/support/work.h"

namespace limbslice::test {
namespace {

const std::string kDerive = "x25519-derive";

void on_threads(size_t count, const std::function<void(size_t)>& body) {
  std::vector<std::jthread> threads;
  for (size_t i = 0; i < count; i++) threads.emplace_back(body, i);
}

size_t thread_states(const Library& library) {
  size_t count = 0;
  for (ThreadState* state = internals(library).threads; state; state = state->next_of_provider) {
    count++;
  }
  return count;
}

TEST(Threads, ComeAndGoWithoutRepeatingAKeyOrGrowing) {
  const TempFolder folder;
  const Library library = Library::ours({{"stats_file", folder / "stats"}});
  std::set<Bytes> keys;
  for (int wave = 0; wave < 10; wave++) {
    std::array<std::vector<Bytes>, 4> made;
    on_threads(made.size(), [&](size_t thread) {
      for (int i = 0; i < 10; i++) {
        made.at(thread).push_back(key_octets(library.generate("X25519"), OSSL_PKEY_PARAM_PUB_KEY));
      }
    });
    for (const auto& some : made) keys.insert(some.begin(), some.end());
  }
  EXPECT_EQ(keys.size(), 400);
  EXPECT_LE(thread_states(library), 4);
  EXPECT_EQ(library.counter("x25519-keygen.requests"), 400);
  stats::Totals totals;
  ASSERT_EQ(read_totals((folder / "stats").c_str(), totals), nullptr);
  EXPECT_EQ(totals.counters()[counter_index(kIdOf<X25519Keygen>, Tally::requests)].value, 400);
}

// Imported, so that whatever a key works out on first use is raced for.
TEST(Threads, ShareOneKey) {
  const Library library = Library::ours();
  const Library stock = Library::stock();
  const Bytes secret(32, 9);
  const Bytes message = {1, 2, 3};
  const Key x25519 = library.raw_private_key("X25519", secret);
  const Key ed25519 = library.raw_private_key("ED25519", secret);
  const Key sm2 = library.generate("SM2"), kem = library.generate("X25519MLKEM768");
  const Key p384 = share(EVP_PKEY_Q_keygen(library.get(), nullptr, "EC", "P-384"));
  const Key p256 = share(EVP_PKEY_Q_keygen(library.get(), nullptr, "EC", "P-256"));
  const auto kem_agrees = [&] {
    Bytes sealed(1120), sent(64), received(64);
    size_t sizes[] = {sealed.size(), sent.size(), received.size()};
    const KeyContext context = library.context(kem);
    return EVP_PKEY_encapsulate_init(context.get(), nullptr) == 1 &&
           EVP_PKEY_encapsulate(context.get(), sealed.data(), &sizes[0], sent.data(), &sizes[1]) ==
               1 &&
           EVP_PKEY_decapsulate_init(context.get(), nullptr) == 1 &&
           EVP_PKEY_decapsulate(context.get(), received.data(), &sizes[2], sealed.data(),
                                sizes[0]) == 1 &&
           sent == received;
  };
  const Key stock_x25519 = stock.raw_private_key("X25519", secret);
  const Bytes shared = stock.derive(stock_x25519, stock_x25519).value();
  const Bytes signature = stock.sign(stock.raw_private_key("ED25519", secret), message).value();
  std::barrier together(4);
  on_threads(4, [&](size_t) {
    for (int i = 0; i < 80; i++) {
      if (i == 0) together.arrive_and_wait();
      // Only stock knows the generator, so the threads race to make the key's stock form.
      for (const Key& key : {p256, sm2}) EXPECT_EQ(key_octets(key, "generator").size(), 65);
      EXPECT_TRUE(
          library.verify(p256, message, library.sign(p256, message, "SHA256").value(), "SHA256"));
      EXPECT_TRUE(library.derive(p256, p256));
      EXPECT_TRUE(library.derive(p384, p384));
      EXPECT_TRUE(kem_agrees());
      EXPECT_EQ(library.derive(x25519, x25519), shared);
      EXPECT_EQ(library.sign(ed25519, message), signature);
      EXPECT_TRUE(library.verify(ed25519, message, signature));
      EXPECT_TRUE(library.verify(sm2, message, library.sign(sm2, message, "SM3").value(), "SM3"));
    }
  });
  EXPECT_EQ(library.counter("x25519-derive.requests"), 3 * 320);  // twice in the hybrid
  for (const char* operation :
       {"ed25519-sign", "sm2-sign", "sm2-verify", "p256-sign", "p256-verify", "p256-ecdh",
        "p384-ecdh", "mlkem768-encaps", "mlkem768-decaps"}) {
    EXPECT_EQ(library.counter(std::string(operation) + ".requests"), 320) << operation;
  }
}

TEST(Threads, EachBatchesItsOwnJobs) {
  const Library library = with_lanes(4);
  on_threads(3, [&](size_t) {
    Crowd crowd = make_crowd(library, kDerive, 8);
    EXPECT_EQ(start(crowd), 6);
    EXPECT_TRUE(finish(crowd));
  });
  EXPECT_EQ(library.counter("x25519-derive.batches"), 6);
}

// libcrypto returns a finished job to the thread that started it, so the work is followed by a
// pause, and the job goes home to finish.
struct Traveller {
  explicit Traveller(const Library& library) : work(library, kDerive) {}

  void resume_until_served() {
    while (!work.result()) job.step();
  }

  Work work;
  Job job{[this] {
    work.run();
    ASYNC_pause_job();
  }};
};

TEST(Threads, AJobMayResumeOnAnotherThread) {
  const Library library = with_lanes(4);
  Traveller traveller(library);
  Crowd others = make_crowd(library, kDerive, 2);
  ASSERT_TRUE(traveller.job.step());
  ASSERT_EQ(start(others), 2);
  std::thread(&Traveller::resume_until_served, &traveller).join();
  EXPECT_TRUE(traveller.work.is_right());
  EXPECT_EQ(library.counter("x25519-derive.batched"), 1) << "it must not flush a foreign queue";
  traveller.job.finish();
  EXPECT_TRUE(finish(others));
  EXPECT_EQ(library.counter("x25519-derive.batched"), 3);
}

TEST(Threads, AnotherThreadMayActInTheMiddleOfAFlush) {
  const Library library = with_lanes(4);
  Work(library, kDerive).run();
  Traveller traveller(library);
  Crowd doomed = make_crowd(library, kDerive, 1);
  Crowd flusher = make_crowd(library, kDerive, 1);
  ASSERT_TRUE(traveller.job.step());
  ASSERT_EQ(start(doomed) + start(flusher), 2);

  std::latch in_kernel(1);
  std::latch meddled(1);
  std::thread meddler([&] {
    in_kernel.wait();
    doomed.clear();
    EXPECT_TRUE(traveller.job.step());
    EXPECT_FALSE(traveller.work.result()) << "its request is still running";
    meddled.count_down();
    traveller.resume_until_served();
  });
  RiggedKernels::on_run = [&](size_t) {
    in_kernel.count_down();
    meddled.wait();
  };
  EXPECT_TRUE(finish(flusher));
  meddler.join();
  RiggedKernels::on_run = nullptr;
  traveller.job.finish();
  EXPECT_TRUE(traveller.work.is_right());
  EXPECT_EQ(library.counter("async.abandoned"), 1);
}

TEST(Threads, AThreadMayExitWithJobsPaused) {
  const Library library = with_lanes(4);
  const ptrdiff_t fds = open_fd_count();
  Crowd never_resumed = make_crowd(library, kDerive, 3);
  std::thread([&] { EXPECT_EQ(start(never_resumed), 3); }).join();

  // This thread takes over the state that the first one left, with an empty queue.
  std::thread([&] {
    Crowd crowd = make_crowd(library, kDerive, 3);
    EXPECT_EQ(start(crowd), 3);
    EXPECT_TRUE(finish(crowd));
  }).join();
  never_resumed.clear();
  EXPECT_EQ(library.counter("async.abandoned"), 3);
  EXPECT_EQ(open_fd_count(), fds);
}

TEST(Threads, AJobMayResumeAfterItsThreadHasGone) {
#if defined(LIMBSLICE_SANITIZER) && !defined(LIMBSLICE_THREAD_SANITIZER)
  GTEST_SKIP() << "AddressSanitizer keeps a job's variables with the thread";
#endif
  const Library library = with_lanes(4);
  Traveller orphan(library);
  std::thread([&] { EXPECT_TRUE(orphan.job.step()); }).join();
  std::thread([&] {
    Crowd crowd = make_crowd(library, kDerive, 2);
    EXPECT_EQ(start(crowd), 2);
    orphan.resume_until_served();
    EXPECT_TRUE(finish(crowd));
  }).join();
  EXPECT_TRUE(orphan.work.is_right());
}

TEST(Threads, LibraryContextsShareNothing) {
  const Library first = with_lanes(4);
  std::optional<Library> second = with_lanes(2, {{"key_pool", "off"}});
  Crowd waiting = make_crowd(first, kDerive, 3);
  ASSERT_EQ(start(waiting), 3);
  {
    Crowd crowd = make_crowd(*second, kDerive, 2);
    EXPECT_EQ(start(crowd), 1);
    EXPECT_TRUE(finish(crowd));
  }
  EXPECT_EQ(second->counter("x25519-derive.requests"), 2);
  EXPECT_EQ(second->counter("pool.refills"), 0);
  EXPECT_EQ(first.counter("x25519-derive.batched"), 0);
  second.reset();
  EXPECT_TRUE(finish(waiting));
  EXPECT_EQ(first.counter("x25519-derive.batched"), 3);
}

size_t mapped_pages() { return std::stoul(read_file("/proc/self/statm")); }

// One worker lives through every reload; another exits just as the provider goes.
TEST(Threads, OutliveUnloadsAndReloads) {
  constexpr int kReloads = 30;
  std::optional<Library> library;
  std::barrier step(2);
  const auto use = [&] {
    EXPECT_TRUE(library->generate("X25519") && library->generate("X25519"));
    OPENSSL_thread_stop_ex(library->get());
  };
  std::jthread survivor([&] {
    for (int i = 0; i < kReloads; i++) {
      step.arrive_and_wait();
      use();
      step.arrive_and_wait();
    }
  });
  std::vector<size_t> pages;
  for (int i = 0; i < kReloads; i++) {
    library = Library::ours();
    step.arrive_and_wait();
    step.arrive_and_wait();
    std::latch used(1);
    std::thread leaver([&] {
      use();
      used.count_down();
    });
    used.wait();
    EXPECT_EQ(library->counter("x25519-keygen.requests"), 4);
    library.reset();
    leaver.join();
    pages.push_back(mapped_pages());
  }
#ifndef LIMBSLICE_SANITIZER
  // Not the very last, by which time the survivor may have exited and tidied up.
  EXPECT_LT(pages[kReloads - 2], pages[5] + 100);
#endif
}

#ifndef LIMBSLICE_THREAD_SANITIZER
TEST(Threads, AChildWorksWhileAnotherThreadWasInAKernel) {
  const Library library = with_lanes(4);
  Work theirs(library, kDerive);
  Work ours(library, "x25519-keygen");
  theirs.run();
  std::latch in_kernel(1);
  std::latch forked(1);
  RiggedKernels::on_run = [&](size_t) {
    in_kernel.count_down();
    forked.wait();
  };
  std::thread busy(theirs.task());
  in_kernel.wait();
  EXPECT_EQ(in_child([&] {
              RiggedKernels::on_run = [](size_t) {};
              ours.run();
              theirs.run();
              return ours.is_right() && theirs.is_right() ? "right" : "wrong";
            }),
            "right");
  forked.count_down();
  busy.join();
  RiggedKernels::on_run = nullptr;
}
#endif

}  // namespace
}  // namespace limbslice::test
