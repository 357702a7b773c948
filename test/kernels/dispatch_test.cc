// The choice of kernels, on stand-ins that count their calls and can be slow or wrong.
#include <gtest/gtest.h>

#include <chrono>
#include <thread>

#include "test/kernels/secrets.h"

namespace limbslice::test {
namespace {

constexpr Operation kOperation = Operation::x25519_keygen;

struct Behaviour {
  int milliseconds = 0;
  int wrong_request = -1;
  size_t calls = 0;
};

Behaviour behaviours[4];

template <int kNumber>
void stand_in(void* requests, size_t count, Scratch& /*scratch*/) {
  Behaviour& behaviour = behaviours[kNumber];
  behaviour.calls++;
  auto* typed = static_cast<Request<kOperation>*>(requests);
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < 3; k++) {
      if (std::memcmp(&typed[i], known_answer(kOperation, k), 32) != 0) continue;
      std::memcpy(&typed[i], known_answer(kOperation, k), sizeof typed[i]);
    }
    if (static_cast<int>(i) == behaviour.wrong_request) typed[i].public_key[31] ^= 1;
  }
  std::this_thread::sleep_for(std::chrono::milliseconds(behaviour.milliseconds));
}

enum { kSlow, kFast, kFour, kEight };
constexpr Kernel kKernels[] = {{kOperation, 1, 0, stand_in<kSlow>},
                               {kOperation, 1, 0, stand_in<kFast>},
                               {kOperation, 4, 0, stand_in<kFour>},
                               {kOperation, 8, 0, stand_in<kEight>}};
constexpr Backend kBackends[] = {{"slow", 0, {&kKernels[kSlow], 1}, 160},
                                 {"fast", 0, {&kKernels[kFast], 1}, 100},
                                 {"four", 0, {&kKernels[kFour], 1}, 260},
                                 {"eight", 0, {&kKernels[kEight], 1}, kOnlyIfMeasured},
                                 {"absent", 1U << 30, {&kKernels[kEight], 1}, 1},
                                 {"empty", 0, {}, 1}};
constexpr const Backend* kCandidates[] = {&kBackends[0], &kBackends[1], &kBackends[2],
                                          &kBackends[3], &kBackends[4], &kBackends[5]};

class Dispatch : public testing::Test {
 protected:
  Dispatch() { std::ranges::fill(behaviours, Behaviour{}); }

  RunReport run(size_t count) { return run(dispatcher_, count); }
  RunReport run(Dispatcher& dispatcher, size_t count) {
    Requests requests = Requests::unanswered(kOperation, count);
    const RunReport report = dispatcher.run(kOperation, requests.bytes.data(), count, scratch_);
    EXPECT_EQ(requests.bytes, Requests::answered(kOperation, count).bytes);
    return report;
  }

  std::string plan() {
    const Plan plan = dispatcher_.plan(kOperation);
    return std::string(plan.single->name) + " " +
           (plan.batch != nullptr ? plan.batch->name + (" from " + std::to_string(plan.break_even))
                                  : "only");
  }

  Dispatcher dispatcher_{nullptr, kCandidates};
  Scratch scratch_;
};

TEST_F(Dispatch, AQuietProcessTestsAndRunsOnlyWhatItUses) {
  EXPECT_EQ(run(0).batches, 0U);
  EXPECT_EQ(plan(), "fast four from 3");
  run(1);
  run(2);
  EXPECT_EQ(behaviours[kFast].calls, 3U);  // one self-test
  EXPECT_EQ(behaviours[kSlow].calls + behaviours[kFour].calls + behaviours[kEight].calls, 0U);
}

TEST_F(Dispatch, ALeftoverBelowBreakEvenRunsAlone) {
  for (const auto [count, batches, batched] :
       {std::array{3U, 1U, 3U}, {4, 1, 4}, {6, 1, 4}, {7, 2, 7}, {69, 17, 68}}) {
    const RunReport report = run(count);
    EXPECT_EQ(report.batches, batches) << count;
    EXPECT_EQ(report.batched, batched) << count;
  }
}

TEST_F(Dispatch, AKernelThatFailsItsSelfTestIsCountedOnceAndReplaced) {
  behaviours[kFast].wrong_request = 0;
  behaviours[kFour].wrong_request = 3;  // only its last lane
  EXPECT_EQ(run(1).self_test_failures, 1U);
  EXPECT_EQ(run(4).self_test_failures, 1U);
  EXPECT_EQ(run(5).self_test_failures, 0U);
  EXPECT_EQ(plan(), "slow only");
  EXPECT_EQ(behaviours[kFast].calls + behaviours[kFour].calls, 2U);
  EXPECT_FALSE(passes_self_test(kBackends[kFour], scratch_));
}

TEST_F(Dispatch, WithNoSoundKernelRequestsFailAndGetNoOutput) {
  for (Behaviour& behaviour : behaviours) behaviour.wrong_request = 0;
  Requests requests = Requests::answered(kOperation, 2);
  EXPECT_EQ(dispatcher_.run(kOperation, requests.at(0), 2, scratch_).self_test_failures, 4U);
  EXPECT_EQ(requests.bytes, Requests::unanswered(kOperation, 2).bytes);
  EXPECT_EQ(dispatcher_.plan(kOperation).single, nullptr);
}

TEST_F(Dispatch, AForcedBackEndServesEveryCountThatItCan) {
  Dispatcher eight(&kBackends[kEight], kCandidates);
  EXPECT_EQ(run(eight, 1).batched, 1U);
  Dispatcher slow(&kBackends[kSlow], kCandidates);
  EXPECT_EQ(run(slow, 8).batched, 0U);
  EXPECT_EQ(behaviours[kFast].calls + behaviours[kFour].calls, 0U);

  Dispatcher lacking(&kBackends[5], kCandidates);
  EXPECT_EQ(run(lacking, 4).batched, 4U);
  behaviours[kSlow].wrong_request = 0;
  Dispatcher broken(&kBackends[kSlow], kCandidates);
  EXPECT_EQ(run(broken, 1).self_test_failures, 1U);
}

// The gaps are wide, and the best of several timings counts, so a loaded machine cannot upset them.
TEST_F(Dispatch, ABusyProcessFollowsItsTimingsAndRepeatsThemLessAndLess) {
  run(255);
  EXPECT_EQ(behaviours[kEight].calls, 0U);
  EXPECT_FALSE(dispatcher_.plan(kOperation).measured);
  behaviours[kSlow].milliseconds = behaviours[kFour].milliseconds = 20;
  behaviours[kFast].milliseconds = 4;
  for (int i = 0; i < 31; i++) run(256);
  EXPECT_EQ(behaviours[kSlow].calls, 1U + 8 + 1);  // the self-test, early rounds, and at 4,096
  EXPECT_TRUE(dispatcher_.plan(kOperation).measured);
  EXPECT_EQ(plan(), "fast eight from 1");
}

TEST_F(Dispatch, TimingsOverruleTheGuess) {
  behaviours[kFast].milliseconds = 10;
  dispatcher_.measure(kOperation, scratch_);
  EXPECT_STREQ(dispatcher_.plan(kOperation).single->name, "slow");
}

TEST_F(Dispatch, BatchingIsDroppedWhereItMeasuresSlower) {
  behaviours[kSlow].milliseconds = behaviours[kFour].milliseconds = 20;
  behaviours[kEight].milliseconds = 20;
  dispatcher_.measure(kOperation, scratch_);
  EXPECT_EQ(plan(), "fast only");
  EXPECT_EQ(run(8).batches, 0U);
}

}  // namespace
}  // namespace limbslice::test
