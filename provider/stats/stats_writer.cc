#include "provider/stats/stats_writer.h"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>

#include "provider/base/memory.h"

namespace limbslice {
namespace {

constexpr int64_t kSecond = 1'000'000'000;
// One system call in this time takes about 1% of a core. A TLS server stays well within that.
constexpr int64_t kTimePerCall = 20'000;
// The key schedule gets fewer: a handshake makes some twenty of its requests, each about as short
// as a system call.
constexpr int64_t kTimePerKdfCall = 1'000'000;

constexpr uint32_t kLargestOperand = 2047;

// The coarse clock is cheaper, and a budget spans a second.
int64_t nanoseconds_now() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  return now.tv_sec * kSecond + now.tv_nsec;
}

// FUTEX_WAKE_OP changes a 32-bit word atomically. Nobody waits on the word, so it wakes nobody.
void add_to_mapped(uint32_t* word, uint32_t amount) {
  syscall(SYS_futex, word, FUTEX_WAKE_OP_PRIVATE, 0, 0, word, FUTEX_OP(FUTEX_OP_ADD, amount, 0, 0));
}

}  // namespace

bool StatsWriter::CallBudget::is_spent(int64_t now) const {
  return paid_until.load(std::memory_order_relaxed) > now + kSecond;
}

// Threads that race here only get a little more than their budget.
void StatsWriter::CallBudget::spend(int64_t now, int64_t time) {
  paid_until.store(std::max(paid_until.load(std::memory_order_relaxed), now) + time,
                   std::memory_order_relaxed);
}

const char* StatsWriter::open(const char* path, const StatsOrigin& origin) {
  const char* problem = map_stats_file(path, origin, file_);
  if (!problem) backlog_ = create_in_uninherited_pages<Backlog>();
  return problem;
}

void StatsWriter::close() {
  has_backlog_ = backlog_ != nullptr;  // the key schedule's does not set this
  write_backlog(nanoseconds_now());
  destroy_in_pages(std::exchange(backlog_, nullptr));
  unmap_stats_file(file_);
}

void StatsWriter::add(size_t counter, uint64_t amount) {
  const int64_t now = nanoseconds_now();
  if (backlog_ && counter == counter_index(Event::kdf_requests)) {
    (*backlog_)[counter] += amount;
    if (kdf_budget_.is_spent(now)) return;
    kdf_budget_.spend(now, kTimePerKdfCall);
    amount = (*backlog_)[counter].exchange(0);
  }
  if (backlog_ && budget_.is_spent(now)) {
    (*backlog_)[counter] += amount;
    if (!has_backlog_) has_backlog_ = true;
    return;
  }
  write(counter, amount, now);
  write_backlog(now);
}

void StatsWriter::write_backlog(int64_t now) {
  if (!has_backlog_.exchange(false)) return;
  for (size_t counter = 0; counter < kCounterCount; counter++) {
    if (auto& count = (*backlog_)[counter]; count != 0) write(counter, count.exchange(0), now);
  }
}

void StatsWriter::write(size_t counter, uint64_t amount, int64_t now) {
  stats::Cell& cell = file_.layout->rows[current_row()][file_.columns[counter]];
  for (uint32_t part = 0; amount != 0; amount -= part) {
    part = static_cast<uint32_t>(std::min<uint64_t>(amount, kLargestOperand));
    add_to_mapped(&cell.low, part);
    if (next_random(now) % stats::Cell::kRoughUnit < part) add_to_mapped(&cell.rough, 1);
  }
  budget_.spend(now, kTimePerCall);
}

// The clock keeps apart the children of one parent, which may each count only once.
uint32_t StatsWriter::next_random(int64_t now) {
  constexpr uint64_t kGoldenRatio = 0x9e37'79b9'7f4a'7c15;  // times 2^64
  uint64_t bits = additions_.fetch_add(kGoldenRatio, std::memory_order_relaxed) + now;
  for (int round = 0; round < 2; round++) bits = (bits ^ bits >> 32) * kGoldenRatio;
  return static_cast<uint32_t>(bits >> 32);
}

}  // namespace limbslice
