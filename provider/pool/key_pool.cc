#include "provider/pool/key_pool.h"

#include <openssl/async.h>
#include <openssl/rand.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstring>

#include "provider/core/errors.h"
#include "provider/core/memory.h"
#include "provider/core/thread_state.h"

namespace limbslice {
namespace {

// A recipe turns 32 random bytes into a kernel request, and the finished request into an entry.

struct X25519Keys {
  using Op = X25519Keygen;
  using Entry = limbslice_x25519_keygen_request;

  static bool begin(Entry& /*entry*/, Entry& request, const uint8_t* random) {
    std::memcpy(request.private_key, random, 32);
    clamp25519(request.private_key);
    return true;
  }
  static void end(Entry& entry, const Entry& request) { entry = request; }
};

struct Ed25519Keys {
  using Op = Ed25519Keygen;
  using Entry = Ed25519KeyPair;

  static bool begin(Entry& entry, Ed25519BaseRequest& request, const uint8_t* random) {
    std::memcpy(entry.seed, random, 32);
    ed25519_expand(entry.signing.secret, request, entry.seed);
    return true;
  }
  static void end(Entry& entry, const Ed25519BaseRequest& request) {
    std::memcpy(entry.signing.public_key, request.point, 32);
  }
};

template <Operation KeysOrNonces>
struct Sm2Scalars {
  using Op = KeysOrNonces;
  using Entry = limbslice_sm2_keygen_request;

  // Rejection keeps the scalar uniform, and tells only of the one draw in 2^32 that is thrown away.
  // d and d + 1 are both in [1, n - 1] exactly when d is in [1, n - 2].
  static bool begin(Entry& /*entry*/, Entry& request, const uint8_t* random) {
    unsigned carry = 1;
    for (size_t i = 32; i-- > 0; carry >>= 8) {
      carry += random[i];
      request.private_key[i] = static_cast<uint8_t>(carry);
    }
    const bool successor_is_valid = sm2_scalar_is_valid(request.private_key);
    std::memcpy(request.private_key, random, 32);
    return sm2_scalar_is_valid(request.private_key) && successor_is_valid;
  }
  static void end(Entry& entry, const Entry& request) { entry = request; }
};

// All zeros is an empty pool that has seen no demand, which is what a child process finds.
template <typename Recipe, size_t kCapacity = kMaxRun>
class Pool {
 public:
  bool take(Provider& provider, ThreadState& thread, typename Recipe::Entry& out) {
    for (;;) {
      if (const size_t count = count_; count != 0) {
        count_ = count - 1;
        out = entries_[count - 1];
        wipe(entries_[count - 1]);
        // A child forked by a signal handler resumes in mid-step, and would take zeros for a key.
        if (last_size_ != 0) return true;
        count_ = 0;
      }
      if (!refill(provider, thread)) return false;
    }
  }

 private:
  // One key, then one vector, then twice as many each time.
  size_t next_size(Provider& provider) {
    if (last_size_ == 0) return 1;
    const size_t lanes = provider.runtime.plan(kIdOf<typename Recipe::Op>).lanes;
    const size_t size = std::min(std::max(2 * last_size_, lanes), kCapacity);
    return size < lanes ? size : size - size % lanes;
  }

  bool refill(Provider& provider, ThreadState& thread) {
    const size_t size = last_size_ = next_size(provider);
    // A DRBG that paused would let another job into the half-made pool.
    ASYNC_block_pause();
    const bool made = make(provider, thread, size);
    ASYNC_unblock_pause();
    wipe(random_, 32 * size);
    wipe(requests_, size * sizeof requests_[0]);
    wipe(entries_ + count_, (size - count_) * sizeof entries_[0]);
    if (made && kCapacity > 1) provider.counters.add(Event::pool_refills);
    return made;
  }

  bool make(Provider& provider, ThreadState& thread, size_t size) {
    size_t count = 0;
    // A sound generator has all its draws rejected four times running once in 2^128.
    for (int attempt = 0; count == 0; attempt++) {
      if (attempt == 4 || RAND_priv_bytes_ex(provider.library, random_, 32 * size, 0) <= 0) {
        return raise_error(provider, Reason::random_failed);
      }
      for (size_t i = 0; i < size; i++) {
        if (Recipe::begin(entries_[count], requests_[count], random_ + 32 * i)) count++;
      }
    }
    run_kernels(provider, thread, kIdOf<typename Recipe::Op>, requests_, count);
    for (size_t i = 0; i < count; i++) {
      if (!check_status(provider, requests_[i].status)) return false;
      Recipe::end(entries_[i], requests_[i]);
    }
    count_ = count;
    return true;
  }

  size_t count_ = 0;
  size_t last_size_ = 0;
  typename Recipe::Entry entries_[kCapacity]{};
  typename Recipe::Op::Request requests_[kCapacity]{};
  uint8_t random_[32 * kCapacity]{};
};

}  // namespace

struct KeyPools : Pool<X25519Keys>,
                  Pool<Ed25519Keys>,
                  Pool<Sm2Scalars<Sm2Keygen>>,
                  Pool<Sm2Scalars<Sm2Sign>> {};

namespace {

KeyPools* pools_of(const Provider& provider, ThreadState& thread) {
  if (provider.settings.key_pool && !std::exchange(thread.asked_for_pools, true)) {
    thread.pools = create_in_uninherited_pages<KeyPools>();
  }
  return thread.pools.load(std::memory_order_relaxed);
}

template <typename Recipe>
bool take(Provider& provider, typename Recipe::Entry& out) {
  provider.counters.add(kIdOf<typename Recipe::Op>, Tally::requests);
  ThreadState* thread = thread_state(provider);
  if (!thread) return false;
  if (Pool<Recipe>* pool = pools_of(provider, *thread)) return pool->take(provider, *thread, out);
  return Pool<Recipe, 1>().take(provider, *thread, out);
}

}  // namespace

bool take_x25519_key(Provider& provider, limbslice_x25519_keygen_request& key) {
  return take<X25519Keys>(provider, key);
}

bool take_ed25519_key(Provider& provider, Ed25519KeyPair& key) {
  return take<Ed25519Keys>(provider, key);
}

bool take_sm2_key(Provider& provider, limbslice_sm2_keygen_request& key) {
  return take<Sm2Scalars<Sm2Keygen>>(provider, key);
}

bool take_sm2_nonce(Provider& provider, limbslice_sm2_keygen_request& nonce) {
  return take<Sm2Scalars<Sm2Sign>>(provider, nonce);
}

bool can_pool_keys() {
  KeyPools* pools = create_in_uninherited_pages<KeyPools>();
  destroy_key_pools(pools);
  return pools != nullptr;
}

void destroy_key_pools(KeyPools* pools) {
  if (pools) wipe(*pools);
  destroy_in_pages(pools);
}

}  // namespace limbslice
