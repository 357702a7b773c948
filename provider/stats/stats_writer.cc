#include "provider/stats/stats_writer.h"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <ctime>

#include "provider/base/memory.h"

namespace limbslice {
namespace {

constexpr int64_t kSecond = 1'000'000'000;
// The ration is one system call in this time, about 1% of a core. A TLS server stays well within
// it.
constexpr int64_t kTimePerCall = 20'000;
// The key schedule has a smaller one: a handshake makes some twenty of its requests, each about as
// short as a system call.
constexpr int64_t kTimePerKdfCall = 1'000'000;

constexpr uint32_t kLargestOperand = 2047;
// No row grows by 2^26 in a second.
constexpr uint32_t kNearOverflow = UINT32_MAX - (1 << 26);

// The coarse clock is cheaper, and a ration spans a second.
int64_t nanoseconds_now() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  return now.tv_sec * kSecond + now.tv_nsec;
}

// FUTEX_WAKE_OP changes a 32-bit word atomically. Nobody waits on the word, so it wakes nobody.
void change(uint32_t* word, int operation, uint32_t operand) {
  syscall(SYS_futex, word, FUTEX_WAKE_OP_PRIVATE, 0, 0, word, FUTEX_OP(operation, operand, 0, 0));
}

// Zeros if the mapping has lost its pages.
template <typename T>
T read_mapped(T& mapped) {
  T copy{};
  const iovec to = {&copy, sizeof copy};
  const iovec from = {&mapped, sizeof mapped};
  process_vm_readv(getpid(), &to, 1, &from, 1, 0);
  return copy;
}

static_assert(std::endian::native == std::endian::little);
uint32_t* low_half(uint64_t& cell) { return reinterpret_cast<uint32_t*>(&cell); }

// Two processes may see the same overflow. Each stores the new high half, so it counts once.
void add_with_carry(uint64_t& cell, uint32_t amount) {
  const uint64_t before = read_mapped(cell);
  change(low_half(cell), FUTEX_OP_ADD, amount);
  const uint64_t after = read_mapped(cell);
  const auto high = static_cast<uint32_t>(before >> 32);
  if (after >= before || after >> 32 != high) return;
  const bool fits = high < kLargestOperand;
  change(low_half(cell) + 1, fits ? FUTEX_OP_SET : FUTEX_OP_ADD, fits ? high + 1 : 1);
}

}  // namespace

bool StatsWriter::Ration::is_spent(int64_t now) const {
  return paid_until.load(std::memory_order_relaxed) > now + kSecond;
}

// Threads that race here only get a little more than their ration.
void StatsWriter::Ration::spend(int64_t now, int64_t time) {
  paid_until.store(std::max(paid_until.load(std::memory_order_relaxed), now) + time,
                   std::memory_order_relaxed);
}

const char* StatsWriter::open(const char* path, const StatsOrigin& origin) {
  const char* problem = map_stats_file(path, origin, table_);
  if (!problem) backlog_ = create_in_uninherited_pages<Backlog>();
  return problem;
}

void StatsWriter::close() {
  has_backlog_ = backlog_ != nullptr;  // the key schedule's does not set this
  write_backlog(nanoseconds_now());
  destroy_in_pages(std::exchange(backlog_, nullptr));
  unmap_stats_file(std::exchange(table_, nullptr));
}

void StatsWriter::add(size_t counter, uint64_t amount) {
  const int64_t now = nanoseconds_now();
  if (backlog_ && counter == kKdfCounter) {
    (*backlog_)[counter] += amount;
    if (kdf_ration_.is_spent(now)) return;
    kdf_ration_.spend(now, kTimePerKdfCall);
    amount = (*backlog_)[counter].exchange(0);
  }
  if (backlog_ && ration_.is_spent(now)) {
    (*backlog_)[counter] += amount;
    if (!has_backlog_) has_backlog_ = true;
    return;
  }
  write(counter, amount, now);
  write_backlog(now);
}

void StatsWriter::write_backlog(int64_t now) {
  if (!has_backlog_.exchange(false)) return;
  for (size_t counter = 0; counter < kCounterColumns; counter++) {
    if (auto& count = (*backlog_)[counter]; count != 0) write(counter, count.exchange(0), now);
  }
}

void StatsWriter::write(size_t counter, uint64_t amount, int64_t now) {
  const size_t row = current_row();
  uint64_t& cell = (*table_)[row][counter];
  const bool needs_carry = may_overflow(row, now);
  for (uint32_t part = 0; amount != 0; amount -= part) {
    part = static_cast<uint32_t>(std::min<uint64_t>(amount, kLargestOperand));
    if (needs_carry) {
      add_with_carry(cell, part);
    } else {
      change(low_half(cell), FUTEX_OP_ADD, part);
    }
  }
  ration_.spend(now, kTimePerCall);
}

// Whether a low half in the row may overflow within a second. The answer "no" lasts that long.
bool StatsWriter::may_overflow(size_t row, int64_t now) {
  if (now < safe_until_[row].load(std::memory_order_relaxed)) return false;
  const auto is_near = [](uint64_t cell) { return static_cast<uint32_t>(cell) > kNearOverflow; };
  if (std::ranges::any_of(read_mapped((*table_)[row]), is_near)) return true;
  safe_until_[row].store(now + kSecond, std::memory_order_relaxed);
  return false;
}

}  // namespace limbslice
