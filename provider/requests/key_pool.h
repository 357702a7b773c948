// Fresh private keys with their public halves, made in batches and handed out once.
#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <concepts>
#include <cstdint>

#include "kernels/operations.h"
#include "provider/requests/provider.h"

namespace limbslice {

// How a family makes keys. A key is plain bytes that start with a request for `operation`.
struct KeyRecipe {
  static constexpr size_t kLargestRandom = 48;
  static constexpr size_t kLargestKey = 208;

  OperationId operation;  // no other recipe has it
  size_t key_size;
  // Fills in all but the request's outputs. False rejects the random bytes, and must be rare.
  bool (*begin)(void* key, const uint8_t* random);
  // The most vectors of keys that one request makes. They should take no longer than one key from
  // the default provider, or else be just one.
  size_t vectors_at_once = kMaxRun;
  size_t random_size = 32;  // for one key
};

template <Operation Op, std::derived_from<typename Op::Request> Key,
          bool (*kBegin)(Key& key, const uint8_t* random), size_t kVectorsAtOnce>
  requires(sizeof(Key) <= KeyRecipe::kLargestKey)
inline constexpr KeyRecipe kRecipeFor = {
    kIdOf<Op>, sizeof(Key),
    [](void* key, const uint8_t* random) { return kBegin(*static_cast<Key*>(key), random); },
    kVectorsAtOnce};

// Counts one request, never pauses, and raises an error when it fails. It works with key_pool off
// too. Call it inside `wiping`, and wipe the key.
bool take_key(Provider& provider, const KeyRecipe& recipe, void* key);

// Null, or why the calling thread's keys are now made on demand although `key_pool` is on.
const char* key_pool_problem(Provider& provider);

class Pool;

// One thread's pools.
class KeyPools {
 public:
  // Whether this is the thread's first request in this process, which needs no pool.
  bool is_first_key(OperationId operation);
  // Made on first use. Null where there can be none.
  Pool* pool_for(OperationId operation);
  // Wipes and frees them all.
  void discard();

 private:
  std::array<std::atomic<Pool*>, kOperationCount> pools_{};
  std::array<pid_t, kOperationCount> first_key_made_in_{};
  std::atomic<bool> was_refused_{false};
};

}  // namespace limbslice
