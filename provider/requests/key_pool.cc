#include "provider/requests/key_pool.h"

#include <openssl/async.h>
#include <openssl/rand.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <ctime>
#include <optional>

#include "provider/base/errors.h"
#include "provider/base/memory.h"
#include "provider/requests/thread_state.h"

namespace limbslice {
namespace {

// `attempt` counts the draws for one request. A sound generator has all its bytes rejected four
// times running once in 2^128.
bool draw(const Provider& provider, std::span<uint8_t> random, int attempt) {
  if (attempt < 4 && RAND_priv_bytes_ex(provider.library, random.data(), random.size(), 0) > 0) {
    return true;
  }
  wipe(random.data(), random.size());
  return raise_error(provider, Reason::random_failed);
}

// Turns `random` into keys, side by side at `keys`, and wipes it. Returns how many the recipe
// accepted, or nothing after an error.
std::optional<size_t> make_keys(Provider& provider, ThreadState& thread, const KeyRecipe& recipe,
                                void* keys, std::span<uint8_t> random) {
  std::array<void*, kMaxRun> requests{};
  size_t count = 0;
  for (size_t i = 0; i < random.size(); i += recipe.random_size) {
    requests[count] = static_cast<std::byte*>(keys) + count * recipe.key_size;
    if (recipe.begin(requests[count], &random[i])) count++;
  }
  wipe(random.data(), random.size());
  const auto made = std::span(requests).first(count);
  run_kernels(provider, thread, recipe.operation, made);
  const auto is_sound = [&](const void* request) {
    return check_status(provider, status_of(recipe.operation, request));
  };
  return std::ranges::all_of(made, is_sound) ? std::optional(count) : std::nullopt;
}

bool make_one_key(Provider& provider, ThreadState& thread, const KeyRecipe& recipe, void* key) {
  uint8_t bytes[KeyRecipe::kLargestRandom];
  const std::span random(bytes, recipe.random_size);
  for (int attempt = 0; draw(provider, random, attempt); attempt++) {
    const auto count = make_keys(provider, thread, recipe, key, random);
    if (count != 0) return count.has_value();
  }
  return false;
}

// Null, or why the next key must be made on demand. Pools are too large for a secure heap.
const char* check_host(Provider& provider, DrbgState& drbg) {
  if (CRYPTO_secure_malloc_initialized()) return "the host keeps its keys in a secure heap";
  return read_drbg_state(provider, drbg);
}

}  // namespace

// A refill draws the random bytes for many keys. They become keys a few at a time, so that no one
// request pays for them all.
//
// All zeros is an empty pool that has seen no demand, which is what a child process finds.
class Pool {
 public:
  void note_first_key() { last_size_ = 1; }

  bool take(Provider& provider, ThreadState& thread, const KeyRecipe& recipe, void* key) {
    DrbgState drbg = drbg_;
    if (check_host(provider, drbg)) {
      if (drbg_.own) wipe(*this);
      return make_one_key(provider, thread, recipe, key);
    }
    // Starting again from one key, a host that reseeds for each connection wastes no work.
    if (drbg_.own && (drbg != drbg_ || has_expired())) wipe(*this);
    for (int attempt = 0;;) {
      if (const size_t count = ready_; count != 0) {
        ready_ = count - 1;
        std::byte* last = &keys_[(count - 1) * recipe.key_size];
        std::memcpy(key, last, recipe.key_size);
        wipe(last, recipe.key_size);
        // A child forked by a signal handler resumes in mid-step, and would take zeros for a key.
        if (last_size_ != 0) return true;
        wipe(*this);
      }
      const size_t lanes = provider.runtime.plan(recipe.operation).lanes;
      if (drawn_ == 0 && !refill(provider, recipe, drbg, lanes, attempt++)) return false;
      if (!make_next_keys(provider, thread, recipe, lanes)) return false;
    }
  }

 private:
  // The DRBG goes by the wall clock too, and likewise distrusts one that has gone back.
  [[nodiscard]] bool has_expired() const {
    const time_t now = std::time(nullptr);
    return now < made_at_ || now >= expires_at_;
  }

  // One key, then one vector, then twice as many each time.
  [[nodiscard]] size_t next_size(size_t lanes) const {
    if (last_size_ == 0) return 1;
    const size_t size = std::min(std::max(2 * last_size_, lanes), kMaxRun);
    return size - size % lanes;
  }

  // `drbg` is from before the draw, since another thread may reseed the primary DRBG just after it.
  bool refill(Provider& provider, const KeyRecipe& recipe, DrbgState drbg, size_t lanes,
              int attempt) {
    const size_t size = last_size_ = next_size(lanes);
    made_at_ = std::time(nullptr);
    // A DRBG that paused would let another job into the half-made pool.
    ASYNC_block_pause();
    const bool has_drawn =
        draw(provider, std::span(random_).first(size * recipe.random_size), attempt);
    ASYNC_unblock_pause();
    if (!has_drawn) return false;
    expires_at_ = note_draw(drbg);
    drbg_ = drbg;
    drawn_ = size;
    provider.counters.add(Event::pool_refills);
    return true;
  }

  bool make_next_keys(Provider& provider, ThreadState& thread, const KeyRecipe& recipe,
                      size_t lanes) {
    const size_t drawn = drawn_;
    const size_t size = std::min(drawn, recipe.vectors_at_once * lanes);
    drawn_ = drawn - size;
    const auto random =
        std::span(random_).subspan((drawn - size) * recipe.random_size, size * recipe.random_size);
    const auto made = make_keys(provider, thread, recipe, keys_, random);
    const size_t count = made.value_or(0);
    wipe(&keys_[count * recipe.key_size], (size - count) * recipe.key_size);
    ready_ = count;
    return made.has_value();
  }

  size_t ready_ = 0;  // keys
  size_t drawn_ = 0;  // keys to be, in `random_`
  size_t last_size_ = 0;
  time_t made_at_ = 0;
  time_t expires_at_ = 0;
  DrbgState drbg_;
  uint8_t random_[kMaxRun * KeyRecipe::kLargestRandom]{};
  alignas(std::max_align_t) std::byte keys_[kMaxRun * KeyRecipe::kLargestKey]{};
};

// A process that wants only one key, as a child that serves one connection does, would spend more
// on a pool's pages than on the key.
bool KeyPools::is_first_key(OperationId operation) {
  if (pools_[index_of(operation)] || was_refused_) return false;
  const pid_t process = getpid();
  return std::exchange(first_key_made_in_[index_of(operation)], process) != process;
}

Pool* KeyPools::pool_for(OperationId operation) {
  std::atomic<Pool*>& pool = pools_[index_of(operation)];
  if (!pool && !was_refused_) {
    Pool* made = create_in_uninherited_pages<Pool>();
    if (made) made->note_first_key();
    was_refused_ = !made;
    pool = made;
  }
  return pool;
}

// A thread's end and the provider's teardown may both get here at once.
void KeyPools::discard() {
  for (std::atomic<Pool*>& entry : pools_) {
    Pool* pool = entry.exchange(nullptr);
    if (pool) wipe(*pool);
    destroy_in_pages(pool);
  }
  was_refused_ = false;
}

bool take_key(Provider& provider, const KeyRecipe& recipe, void* key) {
  provider.counters.add(recipe.operation, Tally::requests);
  ThreadState* thread = thread_state(provider);
  if (!thread) return false;
  if (!provider.settings.key_pool) return make_one_key(provider, *thread, recipe, key);
  if (thread->pools.is_first_key(recipe.operation)) {
    provider.counters.add(Event::pool_refills);
    return make_one_key(provider, *thread, recipe, key);
  }
  Pool* pool = thread->pools.pool_for(recipe.operation);
  return pool ? pool->take(provider, *thread, recipe, key)
              : make_one_key(provider, *thread, recipe, key);
}

const char* key_pool_problem(Provider& provider) {
  Pool* pool = create_in_uninherited_pages<Pool>();
  destroy_in_pages(pool);
  if (!pool) return "the system cannot wipe memory on fork";
  DrbgState drbg;
  return without_errors([&] { return check_host(provider, drbg); });
}

}  // namespace limbslice
