#include "provider/module/report.h"

#include <openssl/core_names.h>
#include <openssl/opensslv.h>
#include <openssl/params.h>
#include <pthread.h>

#include <array>
#include <cstring>

#include "provider/module/settings.h"
#include "provider/requests/key_pool.h"
#include "provider/requests/provider.h"

namespace limbslice {
namespace {

// `index` picks the counter, operation or setting. A parameter has one of the two getters.
struct Parameter {
  CounterName name{};
  size_t index = 0;
  uint64_t (*number)(Provider& provider, size_t index) = nullptr;
  const char* (*text)(Provider& provider, size_t index) = nullptr;
};

constexpr size_t kParameterCount = 7 + kCounterCount + 4 * kOperationCount + kSettingCount;

Plan plan_of(Provider& provider, size_t operation) {
  return provider.runtime.plan(static_cast<OperationId>(operation));
}

const char* name_of(const Kernel* kernel) {
  return kernel ? kernel->instruction_set->name : "none";
}

const char* stats_file_status(Provider& provider, size_t /*index*/) {
  if (provider.stats_file_problem) return provider.stats_file_problem;
  return provider.counters.stats_file.is_open() ? "ok" : "off";
}

const char* key_pool_status(Provider& provider, size_t /*index*/) {
  if (!provider.settings.key_pool) return "off";
  const char* problem = key_pool_problem(provider);
  return problem ? problem : "ok";
}

class Parameters {
 public:
  void fill() {
    text(OSSL_PROV_PARAM_NAME, [](Provider&, size_t) { return "limbslice"; });
    text(OSSL_PROV_PARAM_VERSION, [](Provider&, size_t) { return LIMBSLICE_VERSION; });
    text(OSSL_PROV_PARAM_BUILDINFO,
         [](Provider&, size_t) { return LIMBSLICE_VERSION " for OpenSSL " OPENSSL_VERSION_STR; });
    number(OSSL_PROV_PARAM_STATUS, [](Provider&, size_t) -> uint64_t { return 1; });
    text("stats_file.status", stats_file_status);
    text("key_pool.status", key_pool_status);
    number("async.wait_fds", [](Provider& p, size_t) -> uint64_t { return p.references - 1; });
    for (size_t i = 0; i < kSettingCount; i++) {
      text(
          kSettings[i].name, [](Provider& p, size_t k) { return kSettings[k].show(p.settings); },
          i);
    }
    for (size_t i = 0; i < kCounterCount; i++) {
      number(kCounterNames[i].data(), [](Provider& p, size_t k) { return p.counters.total(k); }, i);
    }
    for (size_t i = 0; i < kOperationCount; i++) describe_plan(i);
  }

  [[nodiscard]] const OSSL_PARAM* gettable() const { return gettable_.data(); }

  [[nodiscard]] const Parameter* find(const char* name) const {
    for (const Parameter& parameter : parameters_) {
      if (std::strcmp(parameter.name.data(), name) == 0) return &parameter;
    }
    return nullptr;
  }

 private:
  void describe_plan(size_t i) {
    const char* operation = kOperationNames[i];
    text(
        dotted_name(operation, "kernel").data(),
        [](Provider& p, size_t k) { return name_of(plan_of(p, k).single); }, i);
    text(
        dotted_name(operation, "batch_kernel").data(),
        [](Provider& p, size_t k) { return name_of(plan_of(p, k).batch); }, i);
    number(
        dotted_name(operation, "lanes").data(),
        [](Provider& p, size_t k) -> uint64_t { return plan_of(p, k).lanes; }, i);
    number(
        dotted_name(operation, "break_even").data(),
        [](Provider& p, size_t k) -> uint64_t { return plan_of(p, k).break_even; }, i);
  }

  void text(const char* name, decltype(Parameter::text) get, size_t index = 0) {
    parameters_[count_] = {dotted_name(name), index, nullptr, get};
    gettable_[count_] = OSSL_PARAM_utf8_ptr(parameters_[count_].name.data(), nullptr, 0);
    count_++;
  }

  void number(const char* name, decltype(Parameter::number) get, size_t index = 0) {
    parameters_[count_] = {dotted_name(name), index, get, nullptr};
    gettable_[count_] = OSSL_PARAM_uint64(parameters_[count_].name.data(), nullptr);
    count_++;
  }

  size_t count_ = 0;
  std::array<Parameter, kParameterCount> parameters_{};
  std::array<OSSL_PARAM, kParameterCount + 1> gettable_{};
};

// Filled on first use: most hosts never ask.
const Parameters& catalogue() {
  static constinit Parameters instance;
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] { instance.fill(); });
  return instance;
}

bool answer(Provider& provider, const Parameter& parameter, OSSL_PARAM& param) {
  if (parameter.number) {
    return OSSL_PARAM_set_uint64(&param, parameter.number(provider, parameter.index));
  }
  const char* text = parameter.text(provider, parameter.index);
  return param.data_type == OSSL_PARAM_UTF8_STRING ? OSSL_PARAM_set_utf8_string(&param, text)
                                                   : OSSL_PARAM_set_utf8_ptr(&param, text);
}

}  // namespace

StatsOrigin stats_origin(Provider& provider) {
  const auto name = [](const char* text) {
    stats::ShortName padded{};
    std::strncpy(padded.data(), text, padded.size() - 1);
    return padded;
  };
  StatsOrigin origin = {.version = name(LIMBSLICE_VERSION)};
  for (size_t i = 0; i < kOperationCount; i++) {
    const Plan plan = plan_of(provider, i);
    origin.kernels[i] = {name(name_of(plan.single)), name(name_of(plan.batch))};
  }
  return origin;
}

const OSSL_PARAM* gettable_provider_params(void* /*provctx*/) { return catalogue().gettable(); }

int get_provider_params(void* provctx, OSSL_PARAM* params) {
  for (OSSL_PARAM* param = params; param && param->key; param++) {
    const Parameter* parameter = catalogue().find(param->key);
    if (parameter && !answer(provider_of(provctx), *parameter, *param)) return 0;
  }
  return 1;
}

}  // namespace limbslice
