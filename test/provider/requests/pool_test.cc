// The key pool across forks and failures, and what the provider leaves in memory.
#include <gtest/gtest.h>
#include <malloc.h>
#include <openssl/core_names.h>
#include <openssl/rand.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <set>
#include <sstream>
#include <thread>

#include "provider/requests/thread_state.h"
#include "test/support/child.h"
#include "test/support/faults.h"
#include "test/support/rigged.h"
#include "test/support/secure_heap.h"
#include "test/support/work.h"

namespace limbslice::test {
namespace {

// One public key to a line.
std::string draw(Work& work, size_t count) {
  std::string lines;
  for (size_t i = 0; i < count; i++) {
    work.run();
    lines += to_hex(work.result().value()) + '\n';
  }
  return lines;
}

size_t distinct_lines(const std::string& text) {
  std::set<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.insert(line);
  return lines.size();
}

bool real_random(std::span<uint8_t> out) {
  return RAND_bytes(out.data(), static_cast<int>(out.size())) == 1;
}

// How many secrets each DRBG call is for, while `count` are drawn.
std::vector<size_t> refills(const Library& library, const std::string& operation, size_t count) {
  Work work(library, operation);
  std::vector<size_t> sizes;
  {
    Faults faults;
    faults.random = [&](std::span<uint8_t> out) {
      sizes.push_back(out.size() / random_size_of(operation));
      return real_random(out);
    };
    EXPECT_EQ(distinct_lines(draw(work, count)), count);
  }
  EXPECT_TRUE(work.is_right());
  EXPECT_EQ(library.counter(operation + ".requests"), count);
  return sizes;
}

using Sizes = std::vector<size_t>;

TEST(Pool, GrowsWithDemandInWholeVectors) {
  for (const std::string& operation : kPooledOperations) {
    SCOPED_TRACE(operation);
    const Library library = with_lanes(4);
    EXPECT_EQ(refills(library, operation, 93), (Sizes{1, 4, 8, 16, 32, 32}));
    EXPECT_EQ(library.counter(operation + ".batched"), 93);
    EXPECT_EQ(library.counter(operation + ".batches"), 24);
  }
  const Library five = with_lanes(5);
  EXPECT_EQ(refills(five, "x25519-keygen", 67), (Sizes{1, 5, 10, 20, 30, 30}));
  EXPECT_EQ(five.counter("pool.refills"), 6);
}

// Or that request would take longer than it does in the default provider.
TEST(Pool, NoRequestMakesOverTwoVectorsOf25519Keys) {
  for (const char* operation : {"x25519-keygen", "ed25519-keygen"}) {
    for (const uint8_t lanes : {1, 4, 8}) {
      const Library library = with_lanes(lanes);
      Work work(library, operation);
      size_t most = 0;
      for (size_t i = 0; i < 100; i++) {
        size_t made = 0;
        RiggedKernels::on_run = [&](size_t count) { made += count; };
        work.run();
        RiggedKernels::on_run = nullptr;
        if (i != 0) most = std::max(most, made);  // the first has the self-test too
      }
      EXPECT_EQ(most, 2 * lanes) << operation;
    }
  }
}

// A virtual machine that is resumed from an old image finds the clock far ahead.
TEST(Pool, HandsOutNoKeyOlderThanTheReseedInterval) {
  for (const time_t interval : {time_t{420}, time_t{30}}) {
    for (const time_t age : {interval - 10, interval, time_t{-10}}) {
      const Library library = with_lanes(4);
      const OSSL_PARAM params[] = {OSSL_PARAM_construct_time_t(OSSL_DRBG_PARAM_RESEED_TIME_INTERVAL,
                                                               const_cast<time_t*>(&interval)),
                                   OSSL_PARAM_END};
      ASSERT_EQ(EVP_RAND_CTX_set_params(RAND_get0_private(library.get()), params), 1);
      Work work(library, "x25519-keygen");
      draw(work, 2);
      Faults faults;
      faults.clock_offset = age;
      draw(work, 1);
      EXPECT_EQ(library.counter("pool.refills"), age > 0 && age < interval ? 2 : 3) << age;
      EXPECT_TRUE(work.is_right());
    }
  }
}

TEST(Pool, MakesNoKeyFromBytesOlderThanTheReseedInterval) {
  const Library library = with_lanes(4);
  Work work(library, "x25519-keygen");
  draw(work, 1 + 4 + 8 + 8);  // no key is left, but the bytes for eight are
  ASSERT_EQ(library.counter("pool.refills"), 4);
  Faults faults;
  faults.clock_offset = 420;
  draw(work, 1);
  EXPECT_EQ(library.counter("pool.refills"), 5);
}

// Two clones of a virtual machine draw the same random bytes.
TEST(Nonces, DependOnTheKeyTheDigestAndFreshRandomBytes) {
  const Library library = Library::ours();
  const Key key = library.generate("SM2"), other_key = library.generate("SM2");
  Faults faults;
  size_t draws = 0;
  // r = e + x([k]G) mod n. With e this small, the first half of r is that of x.
  const auto nonce_point = [&](const Key& signer, uint8_t e, uint8_t random) {
    faults.random = [&](std::span<uint8_t> out) {
      std::ranges::fill(out, random);
      return ++draws;
    };
    const KeyContext context = library.context(signer);
    Bytes digest(32), signature(72);
    digest.back() = e;
    size_t size = signature.size();
    EXPECT_EQ(EVP_PKEY_sign_init(context.get()), 1);
    EXPECT_EQ(EVP_PKEY_sign(context.get(), signature.data(), &size, digest.data(), 32), 1);
    return to_hex(std::span(signature).subspan(4, 16));
  };
  const std::string first = nonce_point(key, 1, 7);
  EXPECT_EQ(nonce_point(key, 1, 7), first);
  EXPECT_NE(nonce_point(key, 2, 7), first);
  EXPECT_NE(nonce_point(other_key, 1, 7), first);
  EXPECT_NE(nonce_point(key, 1, 8), first);
  EXPECT_EQ(draws, 5) << "no nonce is made ahead";

  faults.random = [](std::span<uint8_t>) { return false; };
  EXPECT_FALSE(library.sign(key, {1}, "SM3"));
  EXPECT_NE(take_errors().find("random generator failed"), std::string::npos);
  EXPECT_EQ(library.counter("sm2-sign.requests"), 5);
}

TEST(Pool, CanBeTurnedOff) {
  for (const std::string& operation : kPooledOperations) {
    const Library library = Library::ours({{"key_pool", "off"}});
    EXPECT_EQ(refills(library, operation, 5), Sizes(5, 1)) << operation;
    EXPECT_EQ(library.counter("pool.refills"), 0);
  }
}

TEST(Pool, DoesNotExistWhereAChildCouldInheritIt) {
  const std::function<int(int)> systems[] = {
      [](int advice) { return advice == MADV_DONTDUMP ? 0 : -1; },
      [](int advice) { return advice == MADV_WIPEONFORK ? 0 : -1; },
      [](int) { return 0; },
  };
  for (const auto& system : systems) {
    const Library library = Library::ours();
    EXPECT_EQ(library.text_parameter("key_pool.status"), "ok");
    Work work(library, "x25519-keygen");
    Faults faults;
    faults.advise = system;
    EXPECT_EQ(distinct_lines(draw(work, 5)), 5);
    EXPECT_EQ(library.counter("pool.refills"), 1) << "the first key, which needs no pool";
    EXPECT_EQ(library.text_parameter("key_pool.status"), "the system cannot wipe memory on fork");
  }
}

TEST(Pool, NothingRepeatsAcrossAnyKindOfFork) {
  for (const std::string& operation : kPooledOperations) {
    for (const auto spawn : {+[] { return fork(); }, raw_clone, daemonize}) {
      const Library library = Library::ours();
      Work work(library, operation);
      std::string lines;
      size_t count = 0;
      // Before any use, then with a pool that is empty, nearly full and half used.
      for (const size_t own : {0, 1, 6, 12, 10}) {
        lines += draw(work, own);
        const auto childs = in_child([&] { return draw(work, 6); }, spawn);
        ASSERT_TRUE(childs) << operation;
        lines += *childs;
        count += own + 6;
      }
      EXPECT_EQ(distinct_lines(lines), count) << operation;
    }
  }
}

// As when a signal handler forks, and the child goes on with what was interrupted.
TEST(Pool, AChildForkedDuringARefillGetsSoundKeys) {
  const Library library = with_lanes(4);
  Work work(library, "x25519-keygen");
  const auto lines = in_child([&] {
    draw(work, 1);
    RiggedKernels::on_run = [forked = false](size_t) mutable {
      if (!std::exchange(forked, true) && fork() != 0) _exit(0);
    };
    return draw(work, 4);
  });
  ASSERT_TRUE(lines);
  EXPECT_EQ(distinct_lines(*lines + draw(work, 4)), 8);
}

TEST(Pool, AFailedDrbgGivesAnErrorAndNoKey) {
  for (const char* key_pool : {"on", "off"}) {
    for (const std::string& operation : kPooledOperations) {
      SCOPED_TRACE(operation);
      const Library library = Library::ours({{"key_pool", key_pool}});
      Work work(library, operation);
      std::string lines = draw(work, 1);
      for (int attempt = 0; attempt < 3; attempt++) {
        Faults faults;
        faults.random = [](std::span<uint8_t> out) { return std::ranges::fill(out, 7), false; };
        work.run();
        EXPECT_FALSE(work.result());
        EXPECT_NE(take_errors().find("random generator failed"), std::string::npos);
      }
      EXPECT_EQ(distinct_lines(lines + draw(work, 40)), 41);
      EXPECT_TRUE(work.is_right());
    }
  }
}

TEST(Pool, DrawsOnTheDrbgThatTheHostChose) {
  const Library library = Library::ours();
  ASSERT_EQ(RAND_set_DRBG_type(library.get(), "no-such-drbg", nullptr, nullptr, nullptr), 1);
  EXPECT_FALSE(library.generate("X25519"));
  EXPECT_NE(take_errors().find("random generator failed"), std::string::npos);
}

TEST(Pool, Sm2ScalarsOutOfRangeAreDrawnAgain) {
  const std::string n_but_last = "fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d541";
  const std::pair<std::string, bool> draws[] = {
      {std::string(64, '0'), false}, {n_but_last + "21", true},
      {n_but_last + "22", false},    {n_but_last + "23", false},
      {std::string(64, 'f'), false}, {std::string(63, '0') + "1", true}};
  const Library library = Library::ours({{"key_pool", "off"}});
  for (const auto& [hex, in_range] : draws) {
    for (const bool stuck : {false, true}) {
      size_t calls = 0;
      Faults faults;
      faults.random = [&, scalar = from_hex(hex)](std::span<uint8_t> out) {
        if (calls++ > 0 && !stuck) return real_random(out);
        std::ranges::copy(scalar, out.begin());
        return true;
      };
      EXPECT_EQ(library.generate("SM2") != nullptr, in_range || !stuck) << hex;
      EXPECT_EQ(calls > 1, !in_range) << hex;
      take_errors();
    }
  }
}

// Feeds the provider secrets that the test itself never holds, and looks for them in memory.
class Secrets : public testing::Test {
 protected:
  void SetUp() override {
#ifdef LIMBSLICE_SANITIZER
    GTEST_SKIP() << "a sanitizer's memory cannot be searched";
#endif
    // No mapping may vanish between the reading of the list and the search.
    mallopt(M_TRIM_THRESHOLD, -1);
    mallopt(M_MMAP_MAX, 0);
    static uint8_t next_family = 0;
    family_ = next_family += 16;
  }

  // Secret number `index` is the `index`th that the DRBG gives out.
  [[nodiscard]] uint8_t secret_byte(size_t index, size_t i) const {
    return static_cast<uint8_t>((i * i * 29 + i * 5 + 1) ^ (family_ + index));
  }

  void feed(Faults& faults, size_t size = 32) {
    faults.random = [this, size](std::span<uint8_t> out) {
      for (size_t i = 0; i < out.size(); i++) out[i] = secret_byte(drawn_ + i / size, i % size);
      drawn_ += out.size() / size;
      return true;
    };
  }

  // The VmFlags of the mapping, for each copy. Clamping changes the ends, so they are left out.
  // The main stack is the subject of the kernels' tests.
  [[nodiscard]] std::vector<std::string> copies_of(size_t index) const {
    std::vector<std::string> found;
    std::istringstream maps(read_file("/proc/self/smaps"));
    uintptr_t begin = 0;
    uintptr_t end = 0;
    bool searchable = false;
    for (std::string line; std::getline(maps, line);) {
      if (line.find(':') > line.find(' ')) {
        begin = std::stoul(line, nullptr, 16);
        end = std::stoul(line.substr(line.find('-') + 1), nullptr, 16);
        searchable = line.find(" rw-p ") != std::string::npos && !line.ends_with("[stack]");
      } else if (line.starts_with("VmFlags") && searchable) {
        found.insert(found.end(), count_in(begin, end, index), line);
      }
    }
    return found;
  }

  [[nodiscard]] size_t count_in(uintptr_t begin, uintptr_t end, size_t index) const {
    size_t count = 0;
    const auto* last = reinterpret_cast<const uint8_t*>(end) - 16;
    for (const auto* at = reinterpret_cast<const uint8_t*>(begin); at < last; at++) {
      at = static_cast<const uint8_t*>(std::memchr(at, secret_byte(index, 8), last - at));
      if (!at) break;
      size_t i = 1;
      while (i < 16 && at[i] == secret_byte(index, 8 + i)) i++;
      count += i == 16;
    }
    return count;
  }

  [[nodiscard]] size_t secrets_in_memory() const {
    size_t count = 0;
    for (size_t index = 0; index < drawn_; index++) count += !copies_of(index).empty();
    return count;
  }

  uint8_t family_ = 0;
  size_t drawn_ = 0;
};

TEST_F(Secrets, APoolHoldsOnlyWhatItHasNotHandedOut) {
  for (const std::string& operation : kPooledOperations) {
    SCOPED_TRACE(operation);
    drawn_ = 0;
    std::optional<Library> library = with_lanes(4);
    {
      Work work(*library, operation);
      Faults faults;
      feed(faults, random_size_of(operation));
      draw(work, 3);
    }
    ASSERT_EQ(drawn_, 5);
    EXPECT_EQ(secrets_in_memory(), 2);
    const auto places = copies_of(1);
    ASSERT_EQ(places.size(), 1);
    EXPECT_NE(places[0].find(" dd"), std::string::npos) << "would be in a core dump";
    EXPECT_EQ(in_child([&] { return std::to_string(secrets_in_memory()); }), "0");
    library.reset();
    EXPECT_EQ(secrets_in_memory(), 0);
  }
}

TEST_F(Secrets, WithASecureHeapNoKeyWaitsOutsideIt) {
  for (const std::string& operation : kPooledOperations) {
    SCOPED_TRACE(operation);
    drawn_ = 0;
    std::optional<SecureHeap> heap;
    const Library library = with_lanes(4);
    Work work(library, operation);
    Faults faults;
    feed(faults, random_size_of(operation));
    draw(work, 2);
    ASSERT_EQ(drawn_, 5);
    heap.emplace();
    draw(work, 2);
    EXPECT_EQ(drawn_, 7);
    EXPECT_EQ(secrets_in_memory(), 1) << "only the key that was handed out last";
    EXPECT_EQ(library.text_parameter("key_pool.status"),
              "the host keeps its keys in a secure heap");
  }
}

// The VmFlags of the mapping that holds `address`.
std::string flags_at(const void* address) {
  std::istringstream maps(read_file("/proc/self/smaps"));
  bool holds_it = false;
  for (std::string line; std::getline(maps, line);) {
    if (line.find(':') > line.find(' ')) {
      holds_it = reinterpret_cast<uintptr_t>(address) <
                 std::stoul(line.substr(line.find('-') + 1), nullptr, 16);
    } else if (holds_it && line.starts_with("VmFlags")) {
      return line;
    }
  }
  return "";
}

TEST_F(Secrets, WithASecureHeapKernelsWorkInLockedPages) {
  std::optional<SecureHeap> heap;
  const Library library = with_lanes(4);
  const void* request = nullptr;
  RiggedKernels::on_served = [&](OperationId, const void* served) { request = served; };
  Work work(library, "mlkem768-decaps");
  for (const bool has_heap : {false, true}) {
    if (has_heap) heap.emplace();
    work.run();
    for (const void* place :
         {request, static_cast<const void*>(&internals(library).threads.load()->scratch.back())}) {
      EXPECT_EQ(flags_at(place).find(" lo") != std::string::npos, has_heap);
      EXPECT_EQ(flags_at(place).find(" dd") != std::string::npos, has_heap);
    }
  }
  RiggedKernels::on_served = nullptr;
}

TEST(Slots, WithASecureHeapOnlyRequestsWithoutSecretsPause) {
  // The oracle outlives the heap, and from 3.5 on its DRBGs would keep some of it.
  for (const std::string& operation : kQueuedOperations) {
    const Library earlier = with_lanes(4);
    Crowd crowd = make_crowd(earlier, operation, 1);
    start(crowd);
    EXPECT_TRUE(finish(crowd)) << operation;
  }
  const SecureHeap heap;
  const Library library = with_lanes(4);
  for (const std::string& operation : kQueuedOperations) {
    Crowd crowd = make_crowd(library, operation, 2);
    EXPECT_EQ(start(crowd), operation.ends_with("-verify") ? 2 : 0) << operation;
    EXPECT_TRUE(finish(crowd)) << operation;
  }
}

TEST_F(Secrets, AThreadTakesItsPoolWithIt) {
  const Library library = with_lanes(4);
  std::thread([&] {
    Faults faults;
    feed(faults);
    EXPECT_TRUE(library.generate("X25519") && library.generate("X25519"));
    EXPECT_EQ(copies_of(1).size(), 1);
  }).join();
  EXPECT_EQ(copies_of(1).size(), 0);
}

TEST_F(Secrets, UnloadingWipesThePoolsOfLiveThreads) {
  std::optional<Library> library = with_lanes(4);
  std::thread([&] {
    Faults faults;
    feed(faults);
    EXPECT_TRUE(library->generate("X25519") && library->generate("X25519"));
    EXPECT_EQ(copies_of(1).size(), 1);
    OPENSSL_thread_stop_ex(library->get());  // libcrypto demands this of whoever has used its DRBG
    std::thread([&] { library.reset(); }).join();
    EXPECT_EQ(copies_of(1).size(), 0);
  }).join();
}

TEST_F(Secrets, ASlotIsWipedHoweverItsJobEnds) {
  enum Ending { resumed, abandoned_waiting, abandoned_served };
  const Library library = with_lanes(4, {{"key_pool", "off"}});
  const Key peer = library.generate("X25519");
  for (const Ending ending : {resumed, abandoned_waiting, abandoned_served}) {
    SCOPED_TRACE(ending);
    Crowd others = make_crowd(library, "x25519-derive", 1);
    Faults faults;
    feed(faults);
    KeyContext context = library.derive_context(library.generate("X25519"), peer);
    std::optional<Job> job(std::in_place, [&] {
      uint8_t secret[32];
      size_t size = sizeof secret;
      EVP_PKEY_derive(context.get(), secret, &size);
    });
    ASSERT_TRUE(job->step());
    context = nullptr;
    EXPECT_EQ(copies_of(drawn_ - 1).size(), 1);
    start(others);
    if (ending != abandoned_waiting) finish(others);
    if (ending == resumed) {
      job->finish();
    } else {
      job.reset();
    }
    EXPECT_EQ(copies_of(drawn_ - 1).size(), 0);
    EXPECT_TRUE(finish(others));
  }
  reclaim_abandoned_jobs();
}

}  // namespace
}  // namespace limbslice::test
