#include "provider/pool/key_pool.h"

#include <openssl/async.h>
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include <algorithm>
#include <cstring>
#include <ctime>

#include "provider/core/errors.h"
#include "provider/core/memory.h"
#include "provider/core/thread_state.h"

namespace limbslice {
namespace {

// libcrypto's own interval. It also serves for a DRBG that never reseeds by the clock.
constexpr time_t kDefaultReseedSeconds = 420;

time_t reseed_seconds(const Provider& provider) {
  time_t seconds = 0;
  OSSL_PARAM params[] = {
      OSSL_PARAM_construct_time_t(OSSL_DRBG_PARAM_RESEED_TIME_INTERVAL, &seconds), OSSL_PARAM_END};
  const bool known = without_errors([&] {
    EVP_RAND_CTX* generator = RAND_get0_private(provider.library);
    return generator && EVP_RAND_CTX_get_params(generator, params);
  });
  return known && seconds > 0 ? seconds : kDefaultReseedSeconds;
}

// Makes up to `wanted` keys, side by side at `keys`. Returns how many: none after an error.
size_t make_keys(Provider& provider, ThreadState& thread, const KeyRecipe& recipe, void* keys,
                 size_t wanted, uint8_t* random) {
  std::array<void*, kMaxRun> requests{};
  size_t count = 0;
  // A sound generator has all its draws rejected four times running once in 2^128.
  for (int attempt = 0; count == 0; attempt++) {
    const size_t size = KeyRecipe::kRandomSize * wanted;
    const bool drawn = attempt < 4 && RAND_priv_bytes_ex(provider.library, random, size, 0) > 0;
    for (size_t i = 0; drawn && i < wanted; i++) {
      requests[count] = static_cast<std::byte*>(keys) + count * recipe.key_size;
      if (recipe.begin(requests[count], random + KeyRecipe::kRandomSize * i)) count++;
    }
    wipe(random, size);
    if (!drawn) return raise_error(provider, Reason::random_failed);
  }
  const auto made = std::span(requests).first(count);
  run_kernels(provider, thread, recipe.operation, made);
  const auto is_sound = [&](const void* request) {
    return check_status(provider, status_of(recipe.operation, request));
  };
  return std::ranges::all_of(made, is_sound) ? count : 0;
}

}  // namespace

// All zeros is an empty pool that has seen no demand, which is what a child process finds.
class Pool {
 public:
  bool take(Provider& provider, ThreadState& thread, const KeyRecipe& recipe, void* key) {
    if (count_ != 0 && is_stale()) wipe(*this);
    for (;;) {
      if (const size_t count = count_; count != 0) {
        count_ = count - 1;
        std::byte* last = &keys_[(count - 1) * recipe.key_size];
        std::memcpy(key, last, recipe.key_size);
        wipe(last, recipe.key_size);
        // A child forked by a signal handler resumes in mid-step, and would take zeros for a key.
        if (last_size_ != 0) return true;
        count_ = 0;
      }
      if (!refill(provider, thread, recipe)) return false;
    }
  }

 private:
  // The DRBG goes by the wall clock too, and likewise distrusts one that has gone back.
  [[nodiscard]] bool is_stale() const {
    const time_t now = std::time(nullptr);
    return now < made_at_ || now - made_at_ >= lifetime_;
  }

  // One key, then one vector, then twice as many each time.
  [[nodiscard]] size_t next_size(size_t lanes) const {
    if (last_size_ == 0) return 1;
    const size_t size = std::min(std::max(2 * last_size_, lanes), kMaxRun);
    return size - size % lanes;
  }

  bool refill(Provider& provider, ThreadState& thread, const KeyRecipe& recipe) {
    const size_t size = last_size_ = next_size(provider.runtime.plan(recipe.operation).lanes);
    made_at_ = std::time(nullptr);
    // A DRBG that paused would let another job into the half-made pool.
    ASYNC_block_pause();
    const size_t count = make_keys(provider, thread, recipe, keys_, size, random_);
    if (count > 1) lifetime_ = reseed_seconds(provider);
    ASYNC_unblock_pause();
    wipe(&keys_[count * recipe.key_size], (size - count) * recipe.key_size);
    count_ = count;
    if (count != 0) provider.counters.add(Event::pool_refills);
    return count != 0;
  }

  size_t count_ = 0;
  size_t last_size_ = 0;
  time_t made_at_ = 0;
  time_t lifetime_ = 0;
  uint8_t random_[kMaxRun * KeyRecipe::kRandomSize]{};
  alignas(std::max_align_t) std::byte keys_[kMaxRun * KeyRecipe::kLargestKey]{};
};

Pool* KeyPools::pool_for(OperationId operation) {
  std::atomic<Pool*>& pool = pools_[index_of(operation)];
  if (!pool && !was_refused_) {
    pool = create_in_uninherited_pages<Pool>();
    was_refused_ = !pool;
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
  if (Pool* pool =
          provider.settings.key_pool ? thread->pools.pool_for(recipe.operation) : nullptr) {
    return pool->take(provider, *thread, recipe, key);
  }
  uint8_t random[KeyRecipe::kRandomSize];
  return make_keys(provider, *thread, recipe, key, 1, random) == 1;
}

bool can_pool_keys() {
  Pool* pool = create_in_uninherited_pages<Pool>();
  destroy_in_pages(pool);
  return pool != nullptr;
}

}  // namespace limbslice
