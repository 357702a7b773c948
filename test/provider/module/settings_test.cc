// Loading, settings and provider parameters.
#include <dlfcn.h>
#include <gtest/gtest.h>
#include <openssl/core_names.h>

#include <algorithm>
#include <cstdarg>
#include <cstring>
#include <set>

#include "provider/glue/dispatch.h"
#include "provider/module/settings.h"
#include "test/kernels/tested_kernels.h"
#include "test/support/rigged.h"
#include "test/support/work.h"

namespace limbslice::test {
namespace {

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
      {"key_pool", {"of", "offf", "2", "o ff", "\"\"", "disabled", "always"}, false, "off"},
      {"async_batching", {"on", "YES"}, true, "on"},
      {"async_batching", {"always", "Always "}, true, "always"},
      {"async_batching", {"never", "allways"}, false, "off"},
      {"stats_file", {"on", std::string(5000, 'x')}, false, ""},
      {"kernel", {"portable", "Portable", "\" PORTABLE \"", "portable\r"}, true, "portable"},
      {"disable", {"sm2", " SM2 ", "sm2,", "sm2, sm2"}, true, "sm2"},
      {"disable", {"kdf,x25519", "KDF X25519", "kdf : x25519"}, true, "kdf,x25519"},
      {"disable", {"none", "\"\""}, true, "none"},
      {"disable", {"sm3, sm2", "sm2 dsa"}, false, "sm2"},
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

TEST(Settings, NamesAreReadAsPeopleTypeThem) {
  const TempFolder folder;
  struct Case {
    std::string value;
    std::vector<std::string> read;
    std::string unread;
  };
  const Case cases[] = {
      {folder / "stats", {"stats_file", "STATS_FILE", "Stats_file", "Stats_File"}, "stats_File"},
      {"portable", {"kernel", "KERNEL", "Kernel"}, "kERNEL"},
      {"off", {"key_pool", "KEY_POOL", "Key_pool", "Key_Pool"}, "KEY_pool"},
      {"always",
       {"async_batching", "ASYNC_BATCHING", "Async_batching", "Async_Batching"},
       "ASYNC_batching"},
      {"sm2", {"disable", "DISABLE", "Disable"}, "DIsable"}};
  ASSERT_EQ(std::size(cases), kSettingCount);
  for (const auto& [value, read, unread] : cases) {
    for (const std::string& name : read) {
      const Library library = Library::ours({{"unknown", "entry"}, {name, value}});
      EXPECT_EQ(library.text_parameter(read[0]), value) << name;
      EXPECT_TRUE(is_read_spelling(name)) << name;
    }
    EXPECT_NE(Library::ours({{unread, value}}).text_parameter(read[0]), value) << unread;
    EXPECT_FALSE(is_read_spelling(unread)) << unread;
  }
  EXPECT_FALSE(is_read_spelling("unknown"));
}

TEST(Settings, ASwitchIsOffIfAnySpellingTurnsItOff) {
  for (const auto& [lower, upper] :
       {std::pair("key_pool", "KEY_POOL"), {"async_batching", "Async_Batching"}}) {
    EXPECT_EQ(Library::ours({{lower, "on"}, {upper, "off"}}).text_parameter(lower), "off");
    EXPECT_EQ(Library::ours({{lower, "off"}, {upper, "on"}}).text_parameter(lower), "off");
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

// The names of what the provider offers, with its TLS groups.
std::string offers_of(const Library& library) {
  std::string names;
  for (int kind = 1; kind <= OSSL_OP__HIGHEST; kind++) {
    int no_store = 0;
    const auto* row = OSSL_PROVIDER_query_operation(library.provider(), kind, &no_store);
    for (; row && row->algorithm_names; row++) names.append(" ").append(row->algorithm_names);
  }
  OSSL_CALLBACK* note = [](const OSSL_PARAM params[], void* argument) {
    const OSSL_PARAM* type = OSSL_PARAM_locate_const(params, OSSL_CAPABILITY_TLS_GROUP_ALG);
    static_cast<std::string*>(argument)->append(" ").append(static_cast<const char*>(type->data));
    return 1;
  };
  EXPECT_EQ(OSSL_PROVIDER_get_capabilities(library.provider(), "TLS-GROUP", note, &names), 1);
  return names;
}

TEST(Settings, DisableLeavesAFamilyToTheDefaultProvider) {
  const std::map<std::string, std::string> types = {
      {"x25519", "X25519"}, {"ed25519", "ED25519"}, {"sm2", "SM2"}, {"mlkem", "ML-KEM-768"}};
  for (const auto& [disabled, unused] : types) {
    const Library library = Library::ours({{"disable", disabled}, {"kernel", "portable"}});
    for (const auto& [family, type] : types) {
      SCOPED_TRACE(testing::Message() << type << " without " << disabled);
      const Key key = library.generate(type.c_str());
      take_errors();  // OpenSSL 3.0 has no ML-KEM
      EXPECT_EQ(key && EVP_PKEY_get0_provider(key.get()) == library.provider(), family != disabled);
      EXPECT_TRUE(key || family == "mlkem");
      const std::string offers = offers_of(library) + ' ';
      EXPECT_EQ(offers.find(' ' + type + ':') != offers.npos ||
                    offers.find(' ' + type + ' ') != offers.npos,
                family != disabled);
    }
  }
  std::string all;
  for (const char* name : kFamilyNames) all.append(name) += ' ';
  EXPECT_EQ(offers_of(Library::ours({{"disable", all}})), "");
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

}  // namespace
}  // namespace limbslice::test
