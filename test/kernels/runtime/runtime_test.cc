// The choice of kernels, on stand-ins that count their calls and can be wrong.
#include <gtest/gtest.h>

#include "kernels/runtime/self_test.h"
#include "test/kernels/samples.h"
#include "test/kernels/tested_kernels.h"

namespace limbslice::test {
namespace {

using Op = X25519Keygen;
constexpr OperationId kOperation = kIdOf<Op>;

struct Behaviour {
  int wrong_request = -1;
  size_t calls = 0;
};

Behaviour behaviours[4];

template <int kNumber>
void stand_in(std::span<void* const> requests, Scratch /*scratch*/) {
  Behaviour& behaviour = behaviours[kNumber];
  behaviour.calls++;
  for (size_t i = 0; i < requests.size(); i++) {
    auto& request = *static_cast<Op::Request*>(requests[i]);
    for (const Op::Request& answer : Op::kAnswers) {
      if (std::ranges::equal(request.private_key, answer.private_key)) request = answer;
    }
    if (static_cast<int>(i) == behaviour.wrong_request) request.public_key[31] ^= 1;
  }
}

enum { kSlow, kFast, kFour, kEight, kAbsent, kEmpty };
constexpr InstructionSet kSets[] = {{"slow", 0},  {"fast", 0},          {"four", 0},
                                    {"eight", 0}, {"absent", 1U << 30}, {"empty", 0}};
constexpr Kernel kKernels[] = {{kOperation, &kSets[kSlow], 1, 160, 0, stand_in<kSlow>},
                               {kOperation, &kSets[kFast], 1, 100, 0, stand_in<kFast>},
                               {kOperation, &kSets[kFour], 4, 260, 0, stand_in<kFour>},
                               {kOperation, &kSets[kEight], 8, 1250, 0, stand_in<kEight>},
                               {kOperation, &kSets[kAbsent], 8, 1, 0, stand_in<kEight>}};
constexpr KernelList kUnit = kKernels;
constexpr const KernelList* kCatalogue[] = {&kUnit};

class Choice : public testing::Test {
 protected:
  Choice() { std::ranges::fill(behaviours, Behaviour{}); }

  RunReport run(size_t count) { return run(runtime_, count); }
  RunReport run(Runtime& runtime, size_t count) {
    Requests requests = Requests::unanswered(kOperation, count);
    const RunReport report = runtime.run(kOperation, requests.pointers(), scratch_);
    EXPECT_EQ(requests.bytes, Requests::answered(kOperation, count).bytes);
    return report;
  }

  std::string plan() {
    const Plan plan = runtime_.plan(kOperation);
    const std::string single = plan.single->instruction_set->name;
    if (plan.batch == nullptr) return single + " only";
    return single + " " + plan.batch->instruction_set->name + " from " +
           std::to_string(plan.break_even);
  }

  Runtime runtime_{nullptr, kCatalogue};
  std::vector<ScratchBlock> scratch_{runtime_.scratch_blocks(kOperation)};
};

TEST_F(Choice, AProcessTestsAndRunsOnlyWhatItUses) {
  EXPECT_EQ(run(0).batches, 0U);
  EXPECT_EQ(plan(), "fast four from 3");
  run(1);
  run(2);
  EXPECT_EQ(behaviours[kFast].calls, 3U);  // one self-test
  EXPECT_EQ(behaviours[kSlow].calls + behaviours[kFour].calls + behaviours[kEight].calls, 0U);
}

TEST_F(Choice, ALeftoverBelowBreakEvenRunsAlone) {
  for (const auto [count, batches, batched] :
       {std::array{3U, 1U, 3U}, {4, 1, 4}, {6, 1, 4}, {7, 2, 7}, {69, 17, 68}}) {
    const RunReport report = run(count);
    EXPECT_EQ(report.batches, batches) << count;
    EXPECT_EQ(report.batched, batched) << count;
  }
}

TEST_F(Choice, AKernelThatFailsItsSelfTestIsCountedOnceAndReplaced) {
  behaviours[kFast].wrong_request = 0;
  behaviours[kFour].wrong_request = 3;  // only its last lane
  EXPECT_EQ(run(1).self_test_failures, 1U);
  EXPECT_EQ(run(4).self_test_failures, 1U);
  EXPECT_EQ(run(5).self_test_failures, 0U);
  EXPECT_EQ(plan(), "slow only");
  EXPECT_EQ(behaviours[kFast].calls + behaviours[kFour].calls, 2U);
  EXPECT_FALSE(passes_self_test(kKernels[kFour], scratch_));
}

TEST_F(Choice, WithNoSoundKernelRequestsFailAndGetNoOutput) {
  for (Behaviour& behaviour : behaviours) behaviour.wrong_request = 0;
  Requests requests = Requests::answered(kOperation, 2);
  EXPECT_EQ(runtime_.run(kOperation, requests.pointers(), scratch_).self_test_failures, 4U);
  EXPECT_EQ(requests.bytes, Requests::unanswered(kOperation, 2).bytes);
  EXPECT_EQ(runtime_.plan(kOperation).single, nullptr);
}

TEST_F(Choice, AForcedInstructionSetServesEveryCountThatItCan) {
  Runtime eight(&kSets[kEight], kCatalogue);
  EXPECT_EQ(run(eight, 1).batched, 1U);
  Runtime slow(&kSets[kSlow], kCatalogue);
  EXPECT_EQ(run(slow, 8).batched, 0U);
  EXPECT_EQ(behaviours[kFast].calls + behaviours[kFour].calls, 0U);

  Runtime lacking(&kSets[kEmpty], kCatalogue);
  EXPECT_EQ(run(lacking, 4).batched, 4U);
  behaviours[kSlow].wrong_request = 0;
  Runtime broken(&kSets[kSlow], kCatalogue);
  EXPECT_EQ(run(broken, 1).self_test_failures, 1U);
}

TEST_F(Choice, APlanRunsNoKernelAndABusyProcessKeepsIt) {
  EXPECT_EQ(plan(), "fast four from 3");
  for (const Behaviour& behaviour : behaviours) EXPECT_EQ(behaviour.calls, 0U);
  for (int i = 0; i < 200; i++) run(kMaxRun);
  EXPECT_EQ(behaviours[kFour].calls, 1U + 200);
  EXPECT_EQ(behaviours[kSlow].calls + behaviours[kFast].calls + behaviours[kEight].calls, 0U);
}

TEST_F(Choice, WithTooLittleScratchRequestsFail) {
  Requests requests = Requests::answered(kOperation, 2);
  runtime_.run(kOperation, requests.pointers(), std::span(scratch_).subspan(1));
  EXPECT_EQ(requests.bytes, Requests::unanswered(kOperation, 2).bytes);
}

TEST(BuiltInKernels, EveryOperationButRsaHasAPortableOneAndNoneIsLeftOut) {
  size_t listed = 0, found = 0;
  for (const InstructionSet* set : kInstructionSets) listed += kernels_of(*set).size();
  for (const OperationId operation : kOperationIds) {
    const std::string_view name = info_of(operation).name;
    EXPECT_NE(Runtime(&kPortable).plan(operation).is_only_portable(), name.starts_with("rsa"))
        << name;
    found += std::ranges::distance(KernelsFor(operation));
  }
  EXPECT_EQ(found, listed);
}

// qemu has no AVX-512, so test_objects.py cannot cover this CPU.
TEST(BuiltInKernels, IfmaServesBatchesFromTheCountAtWhichItWins) {
  if (!is_supported(kAvx512Ifma)) GTEST_SKIP() << "this CPU lacks avx512-ifma";
  const auto expect = [](OperationId operation, const InstructionSet& alone, int break_even) {
    SCOPED_TRACE(info_of(operation).name);
    const Plan plan = Runtime().plan(operation);
    EXPECT_EQ(plan.single->instruction_set, &alone);
    EXPECT_EQ(plan.kernel_for(kMaxRun)->instruction_set, &kAvx512Ifma);
    EXPECT_EQ(plan.break_even, break_even);
  };
  expect(kIdOf<X25519Derive>, kAvx512Ifma, 3);
  expect(kIdOf<Ed25519Sign>, kAvx512Ifma, 5);
  expect(kIdOf<Ed25519Verify>, kAvx512Ifma, 3);
  expect(kIdOf<Sm2Keygen>, kAvx512Ifma, 4);
  expect(kIdOf<Sm2Ecdh>, kAvx512Ifma, 3);
  expect(kIdOf<P256Sign>, kAvx512Ifma, 4);
  expect(kIdOf<P256Verify>, kAvx512Ifma, 3);
}

TEST(BuiltInKernels, MulxIsAlwaysBetterThanPortable) {
  if (!is_supported(kMulx)) GTEST_SKIP() << "this CPU lacks mulx";
  for (const OperationId operation : kOperationIds) {
    EXPECT_FALSE(Runtime().plan(operation).is_only_portable()) << info_of(operation).name;
  }
}

}  // namespace
}  // namespace limbslice::test
