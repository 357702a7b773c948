// Poses finished requests to one kernel, and expects it to finish them in the same way.
#pragma once

#include <gtest/gtest.h>

#include "test/kernels/tested_kernels.h"
#include "test/support/bytes.h"

namespace limbslice::test {

class Runner {
 public:
  explicit Runner(const Kernel& kernel) : kernel_(kernel), only_(kernel) {}

  void expect_answers(const std::vector<Bytes>& answers) {
    const size_t size = info_of(kernel_.operation).request_size, count = answers.size();
    Bytes requests;
    for (const Bytes& answer : answers) {
      ASSERT_EQ(answer.size(), size);
      requests.insert(requests.end(), answer.begin(), answer.end());
      info_of(kernel_.operation).fail(&requests[requests.size() - size]);
    }
    const RunReport report = only_.run(requests.data(), count);
    EXPECT_EQ(report.batches, kernel_.lanes > 1 ? (count + kernel_.lanes - 1) / kernel_.lanes : 0);
    EXPECT_EQ(report.batched, kernel_.lanes > 1 ? count : 0);
    for (size_t i = 0; i < count; i++) {
      ASSERT_EQ(to_hex(std::span(requests).subspan(i * size, size)), to_hex(answers[i]))
          << "request " << i << " of " << count;
    }
  }

 private:
  const Kernel& kernel_;
  OnlyKernel only_;
};

}  // namespace limbslice::test
