// The checks on an imported key. They run once for each key, so the baseline serves every CPU.
#include "kernels/mlkem/kernels.h"
#include "kernels/mlkem/lanes_baseline.h"
#include "kernels/runtime/wipe.h"

namespace limbslice {

using mlkem::BaselineLanes;

bool mlkem768_is_reduced(const uint8_t vector[kMlKem768VectorSize]) {
  bool verdict = false;
  call_and_wipe(kScalarStackUse, [&] { verdict = mlkem::is_reduced<BaselineLanes>(vector); });
  return verdict;
}

bool mlkem768_expand_var(MlKem768ExpandedKey& key) {
  const uint8_t* public_key = key.private_key.public_key;
  mlkem::MatrixSampler<BaselineLanes> sampler(key.matrix, public_key + kMlKem768VectorSize);
  complete<BaselineLanes::Keccak>(sampler);
  mlkem::PublicKeyHash hash(public_key);
  complete<BaselineLanes::Keccak>(hash);
  return std::memcmp(hash.output(), key.private_key.public_key_hash, 32) == 0;
}

}  // namespace limbslice
