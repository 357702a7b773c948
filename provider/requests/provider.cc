#include "provider/requests/provider.h"

#include "provider/base/memory.h"
#include "provider/requests/thread_state.h"

namespace limbslice {

void release(Provider& provider) {
  if (provider.references.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  release_thread_states(provider);
  provider.counters.stats_file.close();
  destroy_in_pages(provider.counters.own);
  destroy_in_pages(provider.passed_kernels);
  destroy_in_pages(&provider);
}

}  // namespace limbslice
