#include "test/support/work.h"

#include <algorithm>
#include <stdexcept>

#include "tool/workloads/workloads.h"

namespace limbslice::test {
namespace {

const Library& oracle() {
  static const Library stock = Library::stock();
  return stock;
}

workloads::Workload workload_named(const std::string& name) {
  for (const OperationId operation : kOperationIds) {
    if (name == info_of(operation).name) return workloads::workload_of(operation);
  }
  throw std::invalid_argument("no such operation: " + name);
}

}  // namespace

std::vector<std::string> operations_on(workloads::Route route) {
  std::vector<std::string> names;
  for (const OperationId operation : kOperationIds) {
    if (workloads::workload_of(operation).route == route)
      names.emplace_back(info_of(operation).name);
  }
  return names;
}

// A generator for each key, so that its allocations are among those that a test can fail.
Work::Work(const Library& library, const std::string& operation, bool spoilt)
    : spoilt_(spoilt),
      call_(workload_named(operation).new_call({.library = library.get(),
                                                .oracle = oracle().get(),
                                                .is_spoilt = spoilt,
                                                .keeps_generator = false})) {}

bool Work::can_be_spoilt(const std::string& operation) {
  return workload_named(operation).can_be_spoilt;
}

Crowd make_crowd(const Library& library, const std::string& operation, size_t size) {
  Crowd crowd;
  while (crowd.size() < size) crowd.emplace_back(library, operation);
  return crowd;
}

size_t start(Crowd& crowd) {
  size_t paused = 0;
  for (WorkInJob& member : crowd) paused += member.job.step();
  return paused;
}

bool finish(Crowd& crowd) {
  for (WorkInJob& member : crowd) member.job.finish();
  return std::ranges::all_of(crowd, &Work::is_right);
}

}  // namespace limbslice::test
