// The stats file: its format, the processes that share it, and what may befall it.
#include "provider/stats/stats_file.h"

#include <gtest/gtest.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstring>
#include <thread>

#include "provider/stats/stats_reader.h"
#include "test/provider/kdf/kdf.h"
#include "test/support/child.h"
#include "test/support/jobs.h"
#include "test/support/rigged.h"

namespace limbslice::test {
namespace {

namespace fs = std::filesystem;

class StatsFile : public testing::Test {
 protected:
  // Where the parts of format 2 start.
  static constexpr size_t kOrigin = 69632, kRows = 81920, kNames = 344064;

  [[nodiscard]] Library load() const { return Library::ours({{"stats_file", path_}}); }

  // Makes one key, and returns what the provider says of the file.
  [[nodiscard]] std::string use() const {
    const Library library = load();
    EXPECT_TRUE(library.generate("X25519"));
    EXPECT_EQ(library.counter("x25519-keygen.requests"), 1);
    EXPECT_EQ(take_errors(), "");
    return library.text_parameter("stats_file.status");
  }

  [[nodiscard]] std::map<std::string, uint64_t> read() const {
    stats::Totals totals;
    EXPECT_STREQ(read_totals(path_.c_str(), totals), nullptr);
    std::map<std::string, uint64_t> counters;
    for (const auto& counter : totals.counters()) counters[counter.name.data()] = counter.value;
    return counters;
  }

  [[nodiscard]] uint64_t keys_made() const { return read().at("x25519-keygen.requests"); }

  [[nodiscard]] std::string sound_file() const {
    EXPECT_EQ(use(), "ok");
    return read_file(path_);
  }

  // As another version would leave a file that has these names, and no counts.
  [[nodiscard]] std::string file_with(const std::vector<std::string>& names) const {
    std::string file = sound_file().substr(0, 32);
    file.resize(kNames);
    for (const std::string& name : names) file += name + std::string(64 - name.size(), '\0');
    return file;
  }

  TempFolder folder_;
  fs::path path_ = folder_ / "stats";
};

TEST_F(StatsFile, AddsUpWorkersAndReloadsAndHoldsNoDescriptor) {
  const ptrdiff_t fds = open_fd_count();
  const Library master = load();
  EXPECT_EQ(open_fd_count(), fds);
  for (int worker = 0; worker < 3; worker++) {
    EXPECT_EQ(in_child([&] { return master.generate("X25519") ? "made" : ""; }), "made");
  }
  EXPECT_EQ(use(), "ok");
  EXPECT_EQ(keys_made(), 4);
  EXPECT_EQ(master.counter("x25519-keygen.requests"), 0);
  EXPECT_EQ(read().size(), kCounterCount);
}

TEST_F(StatsFile, ProcessesMayRaceToMakeIt) {
  for (int round = 0; round < 3; round++) {
    fs::remove(path_);
    const auto race = [&] {
      for (int doubling = 0; doubling < 3; doubling++) {
        if (fork() < 0) return std::string("cannot fork");
      }
      return use();
    };
    EXPECT_EQ(in_child(race), "ok\nok\nok\nok\nok\nok\nok\nok");
    EXPECT_EQ(keys_made(), 8);
  }
}

TEST_F(StatsFile, SurvivesChrootAndDroppedPrivileges) {
  if (geteuid() != 0) GTEST_SKIP() << "needs root";
  const Library master = load();
  fs::create_directory(folder_ / "jail");
  EXPECT_EQ(in_child([&] {
              const bool jailed = chroot((folder_ / "jail").c_str()) == 0 && setuid(65534) == 0;
              return jailed && master.generate("X25519") ? "made" : "";
            }),
            "made");
  EXPECT_EQ(keys_made(), 1);
}

// Released files must stay readable, so this spells the format out.
TEST_F(StatsFile, HasTheDocumentedFormat) {
  const std::string file = sound_file();
  ASSERT_EQ(file.size(), kNames + kCounterCount * 64);
  EXPECT_EQ(file.substr(0, 16), std::string("limbslice stats\0", 16));
  const uint32_t geometry[] = {2, 128, 64, 48};
  EXPECT_EQ(std::memcmp(&file[16], geometry, sizeof geometry), 0);
  EXPECT_EQ(file.find_first_not_of('\0', 32), kOrigin);
  const size_t column = (file.find("x25519-keygen.requests") - kNames) / 64;
  EXPECT_EQ(&file[kOrigin], load().text_parameter("version"));
  EXPECT_EQ(&file[kOrigin + 16 + column * 32], load().text_parameter("x25519-keygen.kernel"));
  int sum = 0;
  for (size_t row = 0; row < 128; row++) sum += file[kRows + (row * 256 + column) * 8];
  EXPECT_EQ(sum, 1);
}

TEST_F(StatsFile, IsSharedWithAVersionThatHasOtherOperations) {
  // A name that two processes have both appended has one column.
  std::string file = file_with({"future.requests", "pool.refills", "future.requests",
                                "x25519-keygen.requests", "pool.refills"});
  file[kRows] = 5;
  file[kRows + 2 * 8] = 7;
  write_file(path_, file);
  EXPECT_EQ(read().size(), 3);
  EXPECT_EQ(use(), "ok");
  EXPECT_EQ(read().size(), kCounterCount + 1);
  EXPECT_EQ(read().at("future.requests"), 5);
  EXPECT_EQ(read().at("pool.refills"), 1);
  EXPECT_EQ(keys_made(), 8);
  EXPECT_EQ(use(), "ok");
  EXPECT_EQ(fs::file_size(path_), file.size() + (kCounterCount - 2) * 64);
}

TEST_F(StatsFile, HasRoomFor256Names) {
  std::vector<std::string> names;
  while (names.size() < 256 - kCounterCount) names.push_back("n" + std::to_string(names.size()));
  const std::string fits = file_with(names);
  names.emplace_back("one-more");
  const std::string too_full = file_with(names);
  write_file(path_, fits);
  EXPECT_EQ(use(), "ok");
  EXPECT_EQ(read().size(), 256);
  EXPECT_EQ(keys_made(), 1);
  write_file(path_, too_full);
  EXPECT_STREQ(try_stats_file(path_.c_str()), "no room for this version's counters");
  EXPECT_EQ(use(), "no room for this version's counters");
  EXPECT_TRUE(read_file(path_) == too_full);
}

TEST_F(StatsFile, IsFinishedWhereverSettingItUpStopped) {
  const std::string sound = file_with({"x25519-derive.requests"});
  for (const size_t size : {size_t{32}, kNames, kNames + 64}) {
    write_file(path_, sound.substr(0, size));
    EXPECT_EQ(use(), "ok");
    EXPECT_EQ(read().size(), kCounterCount);
    EXPECT_EQ(keys_made(), 1);
  }
}

TEST_F(StatsFile, AFloodOfKdfRequestsDelaysNoOtherCountAndLosesNone) {
  std::optional<Library> library = load();
  const KdfParams params = expansion("SHA256", fixed_bytes(1), "key");
  KdfContext context = kdf_context(*library, kTls13);
  const auto derive = [&](int count) {
    uint8_t out[16];
    while (count-- > 0) ASSERT_EQ(EVP_KDF_derive(context.get(), out, sizeof out, params.get()), 1);
  };
  derive(1000);
  EXPECT_EQ(read().at(kKdfRequests), 1000);
  derive(100'000);
  ASSERT_TRUE(library->generate("X25519"));
  EXPECT_EQ(keys_made(), 1);
  context = nullptr;
  library.reset();
  EXPECT_EQ(read().at(kKdfRequests), 101'000);
}

TEST_F(StatsFile, AnEmptyFileIsTakenOver) {
  write_file(path_, "");
  EXPECT_EQ(use(), "ok");
  EXPECT_EQ(keys_made(), 1);
}

TEST_F(StatsFile, AForeignOrDamagedFileIsLeftAlone) {
  const std::string sound = sound_file();
  const auto with = [&](size_t offset, const std::string& text) {
    return std::string(sound).replace(offset, text.size(), text);
  };
  const std::pair<std::string, const char*> cases[] = {
      {"x", "not a limbslice stats file"},
      {std::string(sound.size(), '\0'), "not a limbslice stats file"},
      {with(16, "\3"), "stats file of an unknown version"},
      {with(20, "\1"), "damaged stats file"},
      {with(16, "\1"), "damaged stats file"},
      {with(32, "\""), "damaged stats file"},
      {with(kNames, std::string(1, '\0')), "damaged stats file"},
      {with(kNames, "\""), "damaged stats file"},
      {with(kNames, std::string(48, 'a')), "damaged stats file"},
      {sound.substr(0, 100), "damaged stats file"},
      {sound.substr(0, 8192), "damaged stats file"},
      {sound + "x", "damaged stats file"},
  };
  for (const auto& [content, problem] : cases) {
    write_file(path_, content);
    EXPECT_EQ(use(), problem);
    stats::Totals totals;
    EXPECT_STREQ(read_totals(path_.c_str(), totals), problem);
    EXPECT_TRUE(read_file(path_) == content) << problem;
  }
}

TEST_F(StatsFile, AnUnsafeOrUnusablePathIsLeftAlone) {
  const fs::path other = folder_ / "other";
  std::vector<std::pair<Task, std::string>> cases = {
      {[&] { fs::create_symlink(other, path_); }, "is a symbolic link"},
      {[&] { fs::create_hard_link(other, path_); }, "has several hard links"},
      {[&] { fs::create_directory(path_); }, "Is a directory"},
      {[&] { mkfifo(path_.c_str(), 0600); }, "not a regular file"},
      {[&] { write_file(path_, ""), chmod(path_.c_str(), 0666); }, "writable by everyone"},
  };
  if (geteuid() == 0) {
    cases.emplace_back([&] { write_file(path_, ""), std::ignore = chown(path_.c_str(), 65534, 0); },
                       "owned by another user");
  }
  write_file(other, "");
  for (const auto& [prepare, problem] : cases) {
    prepare();
    EXPECT_STREQ(try_stats_file(path_.c_str()), problem.c_str());
    EXPECT_EQ(use(), problem);
    EXPECT_TRUE(!fs::is_regular_file(path_) || fs::is_empty(path_)) << problem;
    fs::remove(path_);
  }
  path_ = folder_ / "missing/stats";
  EXPECT_EQ(use(), "No such file or directory");
}

TEST_F(StatsFile, AFolderHoldsAFileForEachUser) {
  const fs::path own = folder_ / (std::to_string(geteuid()) + ".stats");
  path_ = folder_ / "";
  EXPECT_STREQ(try_stats_file(path_.c_str()), nullptr);
  EXPECT_FALSE(fs::exists(own));
  EXPECT_EQ(use(), "ok");
  path_ = own;
  EXPECT_EQ(keys_made(), 1);
}

TEST_F(StatsFile, NamesTheKernelsAndSurvivesDamageToTheirNames) {
  const std::string kernel = load().text_parameter("x25519-derive.kernel");
  const std::string sound = sound_file();
  stats::Totals totals;
  ASSERT_STREQ(read_totals(path_.c_str(), totals), nullptr);
  const auto& counter = totals.counters()[counter_index(kIdOf<X25519Derive>, Tally::requests)];
  EXPECT_EQ(counter.kernels.single.data(), kernel);

  for (size_t offset = kOrigin; offset <= kOrigin + 256 * 32; offset += 16 * 32) {
    for (const std::string& damage : {std::string("\""), std::string(16, 'a')}) {
      write_file(path_, std::string(sound).replace(offset, damage.size(), damage));
      ASSERT_STREQ(read_totals(path_.c_str(), totals), nullptr);
      EXPECT_STREQ(totals.version.data(), "") << offset;
    }
  }
}

TEST_F(StatsFile, AFileSizeLimitDoesNotKillTheHost) {
  EXPECT_EQ(in_child([&] {
              const rlimit limit = {8192, 8192};
              return setrlimit(RLIMIT_FSIZE, &limit) == 0 ? use() : "";
            }),
            "larger than the file size limit");
}

TEST_F(StatsFile, WhateverHappensToItCostsNoRequest) {
  const std::vector<Task> mishaps = {
      [&] { fs::resize_file(path_, 0); },
      [&] { fs::resize_file(path_, kRows + 8); },
      [&] { write_file(path_, "a line of some log\n"); },
      [&] { write_file(path_, std::string(fs::file_size(path_), '\xff')); },
      [&] { fs::remove(path_); },
  };
  for (const Task& mishap : mishaps) {
    fs::remove(path_);
    EXPECT_EQ(in_child([&] {
                std::optional<Library> library = load();
                const bool before = library->generate("X25519") != nullptr;
                mishap();
                const bool after = library->generate("X25519") != nullptr;
                library.reset();
                return before && after ? "served" : "failed";
              }),
              "served");
  }
}

// A check followed by a store would lose this race, and so would a reader that maps the file.
TEST_F(StatsFile, MayShrinkAtAnyMoment) {
  const size_t size = sound_file().size();
  EXPECT_EQ(in_child([&] {
              const Library library = load();
              const std::jthread vandal([&](const std::stop_token& stop) {
                for (size_t round = 0; !stop.stop_requested(); round++) {
                  fs::resize_file(path_, round % 2 ? size : kRows);
                }
              });
              stats::Totals totals;
              for (int i = 0; i < 2000 && library.generate("X25519"); i++) {
                read_totals(path_.c_str(), totals);
              }
              return std::to_string(library.counter("x25519-keygen.requests"));
            }),
            "2000");
}

TEST_F(StatsFile, CountsAgainOnceAnotherProcessHasRemadeIt) {
  const Library library = load();
  fs::resize_file(path_, 0);
  EXPECT_EQ(use(), "ok");
  ASSERT_TRUE(library.generate("X25519"));
  EXPECT_EQ(keys_made(), 2);
}

// A seccomp filter may deny the one call that can read a mapping safely.
TEST_F(StatsFile, CountsPast32BitsWithoutReadingTheFile) {
  constexpr uint64_t kCount = (uint64_t{1} << 32) + 5000;
  const auto count = [&] {
    sock_filter rules[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                           BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_process_vm_readv, 0, 1),
                           BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
                           BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    const sock_fprog filter = {std::size(rules), rules};
    cpu_set_t one_row = {};
    CPU_SET(sched_getcpu(), &one_row);
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0 ||
        sched_setaffinity(0, sizeof one_row, &one_row) != 0) {
      return "cannot be set up";
    }
    internals(load()).counters.add(kIdOf<X25519Keygen>, Tally::requests, kCount);
    return "counted";
  };
  ASSERT_EQ(in_child(count), "counted");
  EXPECT_EQ(keys_made(), kCount);
}

TEST(StatsCell, IsExactWhileItsEstimateIsWithin31Bits) {
  constexpr int64_t kMostError = (int64_t{1} << 31) - 2 * stats::Cell::kRoughUnit;
  for (const uint64_t count : {1ULL << 31, (1ULL << 32) - 1, 1ULL << 32, (1ULL << 43) + 12345}) {
    for (const int64_t error : {-kMostError, int64_t{0}, kMostError}) {
      const stats::Cell cell = {static_cast<uint32_t>(count),
                                static_cast<uint32_t>((count + error) / stats::Cell::kRoughUnit)};
      EXPECT_EQ(cell.count(), count) << error;
    }
  }
}

TEST_F(StatsFile, AFloodOfCountsArrivesWholeAndOnlyOnce) {
  constexpr uint64_t kFlood = 400'000;
  std::optional<Library> library = load();
  const auto count = [&] {
    internals(*library).counters.add(kIdOf<X25519Keygen>, Tally::requests);
  };
  for (uint64_t i = 0; i < kFlood; i++) count();
  EXPECT_EQ(in_child([&] { return library.reset(), "unloaded"; }), "unloaded");
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  count();
  EXPECT_EQ(keys_made(), kFlood + 1);
  for (uint64_t i = 0; i < kFlood; i++) count();
  library.reset();
  EXPECT_EQ(keys_made(), 2 * kFlood + 1);
}

}  // namespace
}  // namespace limbslice::test
