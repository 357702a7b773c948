// Loading, settings, provider parameters and the stats file.
#include <dlfcn.h>
#include <gtest/gtest.h>
#include <openssl/core_names.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdarg>
#include <cstring>
#include <set>

#include "provider/core/dispatch.h"
#include "provider/core/stats_file.h"
#include "test/hosts/child.h"
#include "test/hosts/rigged.h"
#include "test/hosts/work.h"
#include "test/kernels/tested_kernels.h"

namespace limbslice::test {
namespace {

namespace fs = std::filesystem;

TEST(Settings, AcceptWhatPeopleTypeAndFallBackOtherwise) {
  struct Case {
    const char* name;
    std::vector<std::string> values;
    bool valid;
    const char* effect;
  };
  const std::vector<std::string> offs = {"off", "OFF", "No", "0", "False", "\" off\t\"", "off \r"};
  const Case cases[] = {
      {"key_pool", offs, true, "off"},
      {"async_batching", offs, true, "off"},
      {"stats_file", offs, true, ""},
      {"key_pool", {"on", "YES", "1", "True"}, true, "on"},
      {"key_pool", {"of", "offf", "2", "o ff", "\"\""}, false, "on"},
      {"async_batching", {"never"}, false, "on"},
      {"stats_file", {"on", std::string(5000, 'x')}, false, ""},
      {"kernel", {"portable", "Portable", "\" PORTABLE \"", "portable\r"}, true, "portable"},
      {"kernel", {"auto", "AUTO"}, true, "auto"},
      {"kernel", {"fastest", "portable2", "\"\""}, false, "auto"},
  };
  for (const Case& row : cases) {
    const auto setting = std::ranges::find(kSettings, std::string_view(row.name), &Setting::name);
    for (std::string value : row.values) {
      SCOPED_TRACE(testing::Message() << row.name << " = " << value);
      EXPECT_EQ(Library::ours({{row.name, value}}).text_parameter(row.name), row.effect);
      std::erase(value, '"');
      Settings settings;
      EXPECT_EQ(setting->parse(value, settings), row.valid);
    }
  }
}

TEST(Settings, AKernelServesWhatItHasAndOnlyIfTheCpuCanRunIt) {
  for (const InstructionSet* set : kInstructionSets) {
    const Library library = Library::ours({{"kernel", set->name}});
    EXPECT_EQ(library.text_parameter("kernel"), is_supported(*set) ? set->name : "auto");
    if (!is_supported(*set)) continue;
    for (const Kernel& kernel : kernels_of(*set)) {
      const std::string operation = info_of(kernel.operation).name;
      const char* role = kernel.lanes > 1 ? ".batch_kernel" : ".kernel";
      EXPECT_EQ(library.text_parameter(operation + role), set->name);
    }
  }
}

TEST(Settings, AsyncBatchingOffNeverPauses) {
  const Library library = with_lanes(4, {{"async_batching", "off"}});
  Crowd crowd = make_crowd(library, "x25519-derive", 4);
  EXPECT_EQ(start(crowd), 0);
  EXPECT_TRUE(finish(crowd));
  EXPECT_EQ(library.counter("x25519-derive.requests"), 4);
}

TEST(Parameters, EachIsAnsweredAndDocumented) {
  const Library library = Library::ours();
  const std::string manual = read_file(LIMBSLICE_SETTINGS_PAGE);
  std::set<std::string> names;
  for (const auto* param = OSSL_PROVIDER_gettable_params(library.provider()); param->key; param++) {
    std::string name = param->key;
    EXPECT_TRUE(names.insert(name).second) << name;
    if (param->data_type == OSSL_PARAM_UTF8_PTR) {
      EXPECT_NO_THROW(std::ignore = library.text_parameter(name));
    } else {
      EXPECT_NO_THROW(std::ignore = library.counter(name));
    }
    for (const std::string_view operation : kOperationNames) {
      if (name.starts_with(operation)) name.replace(0, operation.size(), "OPERATION");
    }
    EXPECT_NE(manual.find('`' + name + '`'), std::string::npos) << name;
  }
  EXPECT_GT(names.size(), kCounterCount);
}

TEST(Loading, AMandatoryFipsQueryNeverReachesUs) {
  const Library library = Library::ours();
  ASSERT_TRUE(library.generate("X25519"));
  ASSERT_EQ(EVP_set_default_properties(library.get(), "fips=yes,?provider=limbslice"), 1);
  size_t offered = 0;
  for (const int operation : {OSSL_OP_KEYMGMT, OSSL_OP_KEYEXCH, OSSL_OP_SIGNATURE}) {
    int no_store = 0;
    const auto* row = OSSL_PROVIDER_query_operation(library.provider(), operation, &no_store);
    for (; row->algorithm_names; row++, offered++) {
      const std::string names = row->algorithm_names;
      const std::string name = names.substr(0, names.find(':'));
      EXPECT_FALSE(EVP_KEYMGMT_fetch(library.get(), name.c_str(), nullptr)) << name;
      EXPECT_FALSE(EVP_KEYEXCH_fetch(library.get(), name.c_str(), nullptr)) << name;
      EXPECT_FALSE(EVP_SIGNATURE_fetch(library.get(), name.c_str(), nullptr)) << name;
    }
  }
  EXPECT_GE(offered, 7);
  take_errors();
}

// Plays a libcrypto of the next major version.
TEST(Loading, AnotherMajorVersionIsRefusedWithItsReason) {
  static const std::string version = std::to_string(OPENSSL_VERSION_MAJOR + 1) + ".1.0";
  static char message[200];
  const OSSL_DISPATCH core[] = {
      LIMBSLICE_DISPATCH(CORE_GET_PARAMS, core_get_params,
                         [](const OSSL_CORE_HANDLE*, OSSL_PARAM* params) {
                           return OSSL_PARAM_set_utf8_ptr(
                               OSSL_PARAM_locate(params, OSSL_PROV_PARAM_CORE_VERSION),
                               version.c_str());
                         }),
      LIMBSLICE_DISPATCH(CORE_NEW_ERROR, core_new_error, [](auto...) {}),
      LIMBSLICE_DISPATCH(CORE_SET_ERROR_DEBUG, core_set_error_debug, [](auto...) {}),
      LIMBSLICE_DISPATCH(CORE_VSET_ERROR, core_vset_error,
                         [](const OSSL_CORE_HANDLE*, uint32_t, const char* format, va_list list) {
                           std::vsnprintf(message, sizeof message, format, list);
                         }),
      LIMBSLICE_DISPATCH_END};
  void* module = dlopen(module_path(), RTLD_NOW);
  ASSERT_TRUE(module);
  auto* init = reinterpret_cast<OSSL_provider_init_fn*>(dlsym(module, "OSSL_provider_init"));
  const OSSL_DISPATCH* functions = nullptr;
  void* provider = nullptr;
  EXPECT_EQ(init(nullptr, core, &functions, &provider), 0);
  EXPECT_EQ(message, "limbslice is built for OpenSSL " + std::to_string(OPENSSL_VERSION_MAJOR) +
                         ", but loaded by OpenSSL " + version);
  dlclose(module);
}

class StatsFile : public testing::Test {
 protected:
  static constexpr size_t kNames = 32;  // where the names start
  static constexpr size_t kRows = 4096;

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
    Stats stats;
    EXPECT_STREQ(read_stats_file(path_.c_str(), stats), nullptr);
    std::map<std::string, uint64_t> counters;
    for (size_t i = 0; i < stats.count; i++)
      counters[stats.names.at(i).data()] = stats.values.at(i);
    return counters;
  }

  [[nodiscard]] uint64_t keys_made() const { return read().at("x25519-keygen.requests"); }

  [[nodiscard]] std::string sound_file() const {
    EXPECT_EQ(use(), "ok");
    return read_file(path_);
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
  ASSERT_EQ(file.size(), kRows + 128 * 64 * 8);
  EXPECT_EQ(file.substr(0, 16), std::string("limbslice stats\0", 16));
  const uint32_t geometry[] = {1, 128, 64, 48};
  EXPECT_EQ(std::memcmp(&file[16], geometry, sizeof geometry), 0);
  EXPECT_STREQ(&file[kNames], "x25519-keygen.requests");
  EXPECT_STREQ(&file[kNames + 29 * 48], "sm2-verify.batched");
  EXPECT_STREQ(&file[kNames + 34 * 48], "async.refused");
  EXPECT_EQ(std::count(file.begin() + kRows, file.end(), 1), 2) << "one request and one refill";
}

TEST_F(StatsFile, IsSharedWithOlderAndNewerVersions) {
  std::string file = sound_file();
  file.replace(kNames + (kCounterCount - 1) * 48, 48, 48, '\0');
  file.replace(kNames + 63 * 48, 6, "future");
  file[kRows + 63 * 8] = 5;
  write_file(path_, file);
  EXPECT_FALSE(read().contains(kCounterNames.back().data()));
  EXPECT_EQ(use(), "ok");
  EXPECT_TRUE(read().contains(kCounterNames.back().data()));
  EXPECT_EQ(read().at("future"), 5);
  EXPECT_EQ(keys_made(), 2);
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
      {with(16, "\2"), "stats file of an unknown version"},
      {with(20, "\1"), "damaged stats file"},
      {with(kNames, "\""), "damaged stats file"},
      {with(kNames, std::string(48, 'a')), "damaged stats file"},
      {sound.substr(0, 100), "damaged stats file"},
      {sound.substr(0, 8192), "damaged stats file"},
      {sound + "x", "damaged stats file"},
  };
  for (const auto& [content, problem] : cases) {
    write_file(path_, content);
    EXPECT_EQ(use(), problem);
    Stats stats;
    EXPECT_STREQ(read_stats_file(path_.c_str(), stats), problem);
    EXPECT_TRUE(read_file(path_) == content) << problem;
  }
  write_file(path_, with(kNames, "y"));
  EXPECT_EQ(use(), "damaged stats file");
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
    EXPECT_EQ(use(), problem);
    EXPECT_TRUE(!fs::is_regular_file(path_) || fs::is_empty(path_)) << problem;
    fs::remove(path_);
  }
  path_ = folder_ / "missing/stats";
  EXPECT_EQ(use(), "No such file or directory");
}

TEST_F(StatsFile, AFileSizeLimitDoesNotKillTheHost) {
  EXPECT_EQ(in_child([&] {
              const rlimit limit = {8192, 8192};
              return setrlimit(RLIMIT_FSIZE, &limit) == 0 ? use() : "";
            }),
            "larger than the file size limit");
}

}  // namespace
}  // namespace limbslice::test
