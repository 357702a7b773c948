// The counters of a stats file, and tables of them.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "tool/support/text.h"

namespace limbslice::tool {

// Holds whichever counters the file names, so it reads the files of other versions too.
class Counts {
 public:
  using Counter = std::pair<std::string, uint64_t>;
  struct Kernels {
    std::string operation, single, batch;  // "none" where there is none
  };

  Counts() = default;
  // Of a folder, the sums over its files *.stats.
  explicit Counts(const std::string& path);

  Counts since(const Counts& earlier) const;
  bool has(const std::string& name) const;
  uint64_t get(const std::string& name) const;

  const std::vector<Counter>& all() const { return counters_; }
  // The names that have a counter ".requests". Those with kernels have ".batches" and ".batched".
  Strings operations() const;
  // The counters that belong to no operation.
  std::vector<Counter> events() const;
  bool has_requests() const;
  // Whether a process has the provider loaded with this file, or with one in the folder.
  bool is_loaded() const { return is_loaded_; }

  // These describe the last process to load the provider, and are empty if that ran version 0.1.0.
  const std::string& version() const { return version_; }
  // Only for the operations that have had requests.
  std::vector<Kernels> kernels_in_use() const;

  // Real requests in each run of a multi-lane kernel.
  std::optional<double> mean_fill(const std::string& operation) const;
  Json::Members json_members() const;
  // Leaves out whatever is zero.
  void print_table(FILE* stream) const;

 private:
  void add_file(const std::string& path);
  void print_origin(FILE* stream) const;

  std::vector<Counter> counters_;
  bool is_loaded_ = false;
  std::string version_;
  std::vector<Kernels> kernels_;
};

std::string fill_text(std::optional<double> fill);

}  // namespace limbslice::tool
