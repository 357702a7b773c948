// Sequences of queue events: jobs start, resume, move to another thread and are abandoned, in any
// order. Every request that finishes must be right, and the counters and descriptors must add up.
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "provider/requests/thread_state.h"
#include "test/support/child.h"
#include "test/support/faults.h"
#include "test/support/rigged.h"
#include "test/support/work.h"

namespace limbslice::test {
namespace {

constexpr size_t kSeats = 20;

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "violated: %s\n", what);
  std::abort();
}

// One library with its work, which is too slow to set up for each input.
struct Venue {
  explicit Venue(uint8_t lanes) : library(with_lanes(lanes)) {
    for (size_t seat = 0; seat < kSeats; seat++) {
      const char* operation = seat < 17 ? "x25519-derive" : "ed25519-sign";
      works.emplace_back(library, operation, seat == 2 || seat == 9);
    }
  }

  [[nodiscard]] uint64_t total(const std::string& tally) const {
    return library.counter("x25519-derive." + tally) + library.counter("ed25519-sign." + tally);
  }

  Library library;
  std::vector<Work> works;
};

// A connection: one wait context, and one request at a time.
class Seat {
 public:
  explicit Seat(Work& work) : work_(work) {}

  [[nodiscard]] bool waiting() const { return waiting_; }

  void step(bool may_pause = true) {
    may_pause_ = may_pause;
    if (!job_.paused()) requests++;
    job_.step();
    if (waiting_) {
      require(job_.wait_fds().size() == 1, "a paused request offers one fd");
    } else {
      job_.finish();
    }
  }

  void step_on_another_thread() {
    if (!waiting_) return;
    std::thread([&] { job_.step(); }).join();
    require(!waiting_, "a job that wakes away from its queue serves itself");
    job_.finish();
  }

  static inline uint64_t requests = 0;

 private:
  void run() {
    const bool blocked = !may_pause_;
    waiting_ = true;
    if (blocked) ASYNC_block_pause();
    work_.run();
    if (blocked) ASYNC_unblock_pause();
    waiting_ = false;
    // libcrypto can finish a job only on the thread that started it.
    ASYNC_pause_job();
    require(work_.is_right(), "the result is right");
  }

  Work& work_;
  bool waiting_ = false;
  bool may_pause_ = true;
  Job job_{[this] { run(); }};
};

// Returns how many jobs it abandoned.
uint64_t play(Venue& venue, std::span<const uint8_t> events) {
  std::array<std::optional<Seat>, kSeats> seats;
  uint64_t abandoned = 0;
  for (const uint8_t event : events) {
    const size_t number = event % 32 % kSeats;
    Work& work = venue.works[number];
    std::optional<Seat>& seat = seats.at(number);
    if (!seat) seat.emplace(work);
    switch (event / 32) {
      case 0:
        seat->step_on_another_thread();
        break;
      case 1:
        // An abandoned signature would leak libcrypto's contexts, which cannot be reclaimed.
        if (seat->waiting() && number >= 17) break;
        abandoned += seat->waiting();
        seat.reset();
        break;
      case 2:
        seat->step(/*may_pause=*/false);
        break;
      case 3:
        for (std::optional<Seat>& other : seats) {
          if (other) other->step();
        }
        break;
      default:
        seat->step();
    }
  }
  for (std::optional<Seat>& seat : seats) {
    if (seat && seat->waiting()) seat->step();
    require(!seat || !seat->waiting(), "one resume is enough");
  }
  return abandoned;
}

void check(Venue& venue, std::span<const uint8_t> events) {
  const Library& library = venue.library;
  Provider& provider = internals(library);
  provider.wait_contexts.abandoned_jobs = 0;
  for (ThreadState* state = provider.threads; state; state = state->next_of_provider) {
    state->queues.paused_jobs = 0;
  }
  const ptrdiff_t fds = open_fd_count();
  const uint64_t requests = venue.total("requests");
  const uint64_t served = venue.total("batched");
  Seat::requests = 0;

  // A new thread starts with empty queues.
  uint64_t abandoned = 0;
  std::thread([&] { abandoned = play(venue, events); }).join();

  require(venue.total("requests") - requests == Seat::requests, "each request is counted once");
  require(venue.total("batched") - served <= Seat::requests, "no request runs twice");
  require(provider.wait_contexts.abandoned_jobs == abandoned, "each abandoned job is counted");
  require(library.counter("async.wait_fds") == 0 && open_fd_count() == fds, "no fd is left");
  reclaim_abandoned_jobs();
}

std::list<Venue>& venues() {
  static auto& all = *new std::list<Venue>;
  return all;
}

}  // namespace
}  // namespace limbslice::test

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  for (const uint8_t lanes : {2, 4, 5, 8}) limbslice::test::venues().emplace_back(lanes);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace limbslice::test;
  if (size != 0) check(*std::next(venues().begin(), data[0] % 4), {data + 1, size - 1});
  return 0;
}
