// The RFCs' examples through the provider, on every kernel, in plain calls and inside ASYNC jobs.
#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "kernels/runtime/runtime.h"
#include "provider/base/host_version.h"
#include "test/kernels/tested_kernels.h"
#include "test/provider/curve25519/rfc_examples.h"
#include "test/support/cases.h"
#include "test/support/jobs.h"

namespace limbslice::test {
namespace {

struct Check {
  std::function<Bytes()> compute;
  std::string expected;
};

class Vectors : public testing::TestWithParam<std::tuple<std::string, bool>> {
 protected:
  const std::string kernel_ = std::get<0>(GetParam());
  const bool in_jobs_ = std::get<1>(GetParam());
  const Library ours_ = Library::ours(always_pausing({{"kernel", kernel_}}));

  void run(const std::vector<Check>& checks) {
    std::vector<Bytes> results(checks.size());
    std::vector<Task> tasks;
    for (size_t i = 0; i < checks.size(); ++i) {
      tasks.emplace_back([&, i] { results[i] = checks[i].compute(); });
    }
    if (in_jobs_) {
      run_jobs(tasks);
    } else {
      for (const Task& task : tasks) task();
    }
    for (size_t i = 0; i < checks.size(); ++i) EXPECT_EQ(to_hex(results[i]), checks[i].expected);
  }

  // An instruction set need not have every operation; where it does, it must be the one that ran.
  void expect_served(OperationId operation, uint64_t requests) {
    const std::string name = info_of(operation).name;
    EXPECT_EQ(ours_.counter(name + ".requests"), requests) << name;
    bool has_one_lane = false, has_many_lanes = false;
    for (const InstructionSet* set : kInstructionSets) {
      for (const Kernel& kernel : kernels_of(*set)) {
        if (set->name != kernel_ || kernel.operation != operation) continue;
        (kernel.lanes == 1 ? has_one_lane : has_many_lanes) = true;
      }
    }
    if (!has_one_lane && !has_many_lanes) return;
    EXPECT_EQ(ours_.text_parameter(name + ".kernel"), kernel_);
    const uint64_t batched = ours_.counter(name + ".batched");
    if (has_many_lanes && in_jobs_) {
      EXPECT_GT(batched, ours_.counter(name + ".batches")) << name;
    } else {
      EXPECT_EQ(batched, has_one_lane ? 0 : requests) << name;
      EXPECT_EQ(ours_.counter(name + ".batches"), batched) << name;
    }
  }
};

TEST_P(Vectors, Rfc7748) {
  const auto x25519 = [this](const Bytes& scalar, const Bytes& u) {
    return ours_.derive(ours_.raw_private_key("X25519", scalar), ours_.raw_public_key("X25519", u))
        .value_or(Bytes{});
  };
  std::vector<Check> checks;
  const auto add = [&](const std::string& scalar, const std::string& u, const std::string& out) {
    checks.push_back({[=] { return x25519(from_hex(scalar), from_hex(u)); }, out});
  };
  for (const auto& [scalar, u, result] : kX25519Examples) add(scalar, u, result);
  add(kAlicePrivate, kBobPublic, kSharedSecret);
  add(kBobPrivate, kAlicePublic, kSharedSecret);
  add(kIterationStart, kIterationStart, kAfterOneIteration);
  checks.push_back({[&] {
                      Bytes k = from_hex(kIterationStart), u = k;
                      for (int i = 0; i < 1000; ++i) u = std::exchange(k, x25519(k, u));
                      return k;
                    },
                    kAfter1000Iterations});
  for (const auto& [secret, point] :
       {std::pair{kAlicePrivate, kAlicePublic}, {kBobPrivate, kBobPublic}}) {
    const Key key = ours_.raw_private_key("X25519", from_hex(secret));
    checks.push_back({[key] { return key_octets(key, "pub"); }, point});
  }
  run(checks);
  expect_served(kIdOf<X25519Derive>, 1005);
}

TEST_P(Vectors, Rfc8032) {
  std::vector<Check> signing, verifying;
  for (const Ed25519Example& example : kEd25519Examples) {
    const std::string instance = example.instance;
    if (instance != "Ed25519" && !host_is_at_least(3, 2)) continue;
    const Key key = ours_.raw_private_key("ED25519", from_hex(example.private_key));
    const Key point = ours_.raw_public_key("ED25519", from_hex(example.public_key));
    const auto with_params = [instance, context = from_hex(example.context)](auto call) {
      const OSSL_PARAM params[] = {text_param("instance", instance.c_str()),
                                   octets_param("context-string", context), OSSL_PARAM_END};
      return call(params);
    };
    const Bytes message = from_hex(example.message), signature = from_hex(example.signature);
    const auto sign = [=, this](const OSSL_PARAM* params) {
      return ours_.sign(key, message, nullptr, params).value_or(Bytes{});
    };
    // Twice, so that enough jobs pause to make a batch pay.
    signing.insert(signing.end(), 2, {[=] { return with_params(sign); }, to_hex(signature)});
    signing.push_back({[=] { return key_octets(key, "pub"); }, example.public_key});
    // A wrong signature beside each right one, so that the lanes of a batch differ.
    for (const uint8_t damage : {0, 1}) {
      Bytes tried = signature;
      tried[40] ^= damage;
      const auto verify = [=, this](const OSSL_PARAM* params) {
        return Bytes{ours_.verify(point, message, tried, nullptr, params)};
      };
      verifying.push_back({[=] { return with_params(verify); }, damage != 0 ? "00" : "01"});
    }
  }
  const size_t vectors = host_is_at_least(3, 2) ? 10 : 5;
  run(signing);
  expect_served(kIdOf<Ed25519Sign>, 2 * vectors);
  run(verifying);
  expect_served(kIdOf<Ed25519Verify>, 2 * vectors);
}

INSTANTIATE_TEST_SUITE_P(EveryKernel, Vectors,
                         testing::Combine(testing::ValuesIn(supported_kernels()), testing::Bool()),
                         [](const auto& test) {
                           std::string name = std::get<0>(test.param);
                           std::ranges::replace(name, '-', '_');
                           return name + (std::get<1>(test.param) ? "_in_jobs" : "_plain");
                         });

}  // namespace
}  // namespace limbslice::test
