// The shared library through its C API.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <set>
#include <thread>

#include "test/provider/batch/samples.h"
#include "test/support/library.h"
#include "test/support/spent_stack.h"

namespace {
std::atomic<bool> out_of_memory = false;
}

// Replaces libc's, for the library too.
extern "C" [[gnu::visibility("default")]] void* aligned_alloc(size_t alignment,
                                                              size_t size) noexcept {
  void* memory = nullptr;
  return out_of_memory || posix_memalign(&memory, alignment, size) != 0 ? nullptr : memory;
}

namespace limbslice::test {
namespace {

using Rows = std::vector<const Sample*>;

Rows good_rows(const Samples& samples, size_t count) {
  Rows rows;
  for (size_t i = 0; i < count; ++i) rows.push_back(&samples.good[i % samples.good.size()]);
  return rows;
}

Bytes array_of(const Samples& samples, const Rows& rows, Bytes Sample::* state) {
  Bytes array(rows.size() * samples.request_size);
  for (size_t i = 0; i < rows.size(); ++i) {
    std::ranges::copy(rows[i]->*state, &array[i * samples.request_size]);
  }
  return array;
}

// Comparing whole arrays also shows that inputs are left alone.
void expect_answers(const Samples& samples, const Rows& rows, size_t failures) {
  Bytes array = array_of(samples, rows, &Sample::before);
  EXPECT_EQ(samples.call(array.data(), rows.size()), failures) << samples.operation;
  EXPECT_TRUE(array == array_of(samples, rows, &Sample::after))
      << samples.operation << ", " << rows.size() << " requests";
}

TEST(Batch, AnswersAnyCount) {
  for (const Samples& samples : all_samples()) {
    for (const size_t count : {0, 1, 2, 3, 4, 5, 7, 8, 9, 31, 32, 33, 70}) {
      expect_answers(samples, good_rows(samples, count), 0);
    }
    EXPECT_EQ(samples.call(nullptr, 0), 0);
    EXPECT_EQ(samples.call(nullptr, 3), 3);
  }
}

TEST(Batch, BadRequestHarmsNoOther) {
  constexpr std::pair<size_t, size_t> kCountsAndPlaces[] = {{1, 0}, {5, 0}, {5, 1},   {5, 2},
                                                            {5, 3}, {5, 4}, {34, 31}, {34, 32}};
  for (const Samples& samples : all_samples()) {
    for (const Sample& bad : samples.bad) {
      for (const auto& [count, place] : kCountsAndPlaces) {
        Rows rows = good_rows(samples, count);
        rows[place] = &bad;
        expect_answers(samples, rows, 1);
      }
      expect_answers(samples, Rows(33, &bad), 33);
    }
  }
}

// r is the x of [k]G, plus for SM2 a digest that is too small here to reach its first half.
template <class R>
void expect_hedged(size_t (*sign)(R*, size_t)) {
  for (const uint8_t filling : {0, 7, 0xff}) {
    R requests[5] = {};
    for (R& request : requests) {
      request.private_key[31] = request.digest[31] = 1;
      std::ranges::fill(request.nonce, filling);
    }
    requests[2].digest[31]++;
    requests[3].private_key[31]++;
    requests[4].nonce[31]++;
    ASSERT_EQ(sign(requests, 5), 0);
    std::set<std::string> points;
    for (const R& request : requests) points.insert(to_hex(request.signature).substr(0, 32));
    EXPECT_EQ(points.size(), 4) << "only the first two requests are the same";
  }
}

TEST(Batch, ARepeatedNonceGivesAnotherKForEachKeyAndDigest) {
  expect_hedged(limbslice_sm2_sign);
  expect_hedged(limbslice_p256_sign);
  expect_hedged(limbslice_p384_sign);
}

TEST(Batch, FailsEveryRequestWithoutMemory) {
  for (const Samples& samples : all_samples()) {
    const Sample& sample = samples.good[0];
    Bytes array = array_of(samples, {&sample, &sample}, &Sample::before);
    out_of_memory = true;
    const size_t failures = samples.call(array.data(), 2);
    out_of_memory = false;
    EXPECT_EQ(failures, 2) << samples.operation;
    const uint8_t* second = &array[samples.request_size];
    const size_t status_place = sample.after.size() - sizeof(limbslice_status);
    EXPECT_EQ(second[status_place], LIMBSLICE_INTERNAL_ERROR);
    for (size_t i = 0; i < status_place; ++i) {
      const bool is_output = sample.before[i] != sample.after[i];
      ASSERT_FALSE(is_output && second[i] != 0) << samples.operation;
    }
  }
}

TEST(Batch, ServesThreadsAtOnce) {
  const std::vector<Samples>& all = all_samples();
  std::vector<std::jthread> threads;
  for (const size_t count : {1, 6, 33}) {
    threads.emplace_back([&all, count] {
      for (const Samples& samples : all) expect_answers(samples, good_rows(samples, count), 0);
    });
  }
}

TEST(Batch, UsesLittleStackAndLeavesNoSecretThere) {
#ifdef LIMBSLICE_SANITIZED
  GTEST_SKIP() << "sanitizers enlarge and move stack frames";
#endif
  for (const Samples& samples : all_samples()) {
    for (const size_t count : {1, 33}) {
      SCOPED_TRACE(testing::Message() << samples.operation << ", " << count << " requests");
      const Rows rows = good_rows(samples, count);
      Bytes array = array_of(samples, rows, &Sample::before);
      const SpentStack stack([&] { samples.call(array.data(), count); });
      EXPECT_LE(stack.depth(), 16 * 1024);
      for (const Sample& sample : samples.good) EXPECT_FALSE(stack.holds_part_of(sample.secrets));
    }
  }
}

TEST(Batch, NamesItsKernelsAndStatuses) {
  const std::vector<std::string> kernels = supported_kernels();
  for (const Samples& samples : all_samples()) {
    for (const size_t count : {1, 64}) {
      const char* name = limbslice_kernel_name(samples.operation, count);
      ASSERT_NE(name, nullptr) << samples.operation;
      EXPECT_EQ(std::ranges::count(kernels, name), 1) << name;
    }
  }
  EXPECT_EQ(limbslice_kernel_name("x448-derive", 1), nullptr);
  EXPECT_EQ(limbslice_kernel_name(nullptr, 1), nullptr);
  std::set<std::string> texts;
  for (int status = 0; status <= LIMBSLICE_BAD_KEY + 1; ++status) {
    EXPECT_TRUE(texts.insert(limbslice_status_text(static_cast<limbslice_status>(status))).second);
  }
}

}  // namespace
}  // namespace limbslice::test
