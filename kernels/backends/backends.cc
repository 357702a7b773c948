#include "kernels/backends/backends.h"

namespace limbslice {

std::span<const Backend* const> backends() {
  static constexpr const Backend* kAll[] = {
      &kPortableBackend,
#ifdef __x86_64__
      &kMulxBackend,     &kAvxBackend,        &kAvx2Backend,
      &kAvx2FmaBackend,  &kAvx2SingleBackend, &kAvx512IfmaBackend,
#endif
  };
  static_assert(2 * std::size(kAll) <= Dispatcher::kMaxCandidates);
  return kAll;
}

}  // namespace limbslice
