// Inputs for the batch API and the peers, with the answers that stock OpenSSL gives, or
// FIPS 203.
#pragma once

#include <utility>
#include <vector>

#include "test/bench/sample.h"
#include "test/bench/work.h"

namespace limbslice::bench {

// Random requests, each with its own keys. Of signatures to verify, every eighth is wrong.
std::vector<Sample> make_samples(OperationId operation, size_t count);

// Work whose results go into its samples.
class SampleWork : public Work {
 public:
  explicit SampleWork(std::vector<Sample> samples) : samples_(std::move(samples)) {}

  size_t size() const override { return samples_.size(); }
  bool check() override;

 protected:
  // Finishes writing the results into the samples.
  virtual void collect() {}

  std::vector<Sample> samples_;
};

}  // namespace limbslice::bench
