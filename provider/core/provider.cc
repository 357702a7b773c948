#include "provider/core/provider.h"

#include <openssl/evp.h>

#include "provider/core/errors.h"
#include "provider/core/memory.h"
#include "provider/core/thread_state.h"

namespace limbslice {

void release(Provider& provider) {
  if (provider.references.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  release_thread_states(provider);
  provider.counters.stats_file.close();
  destroy_in_pages(provider.counters.own);
  destroy_in_pages(&provider);
}

// Not at load time: the provider that has the digest may be activated after us.
const EVP_MD* fetch_sm3(Provider& provider) {
  EVP_MD* known = provider.sm3.load(std::memory_order_acquire);
  if (known) return known;
  EVP_MD* fetched = EVP_MD_fetch(provider.library, "SM3", nullptr);
  if (!fetched) raise_error(provider, Reason::digest_failed, "SM3");
  if (provider.sm3.compare_exchange_strong(known, fetched)) return fetched;
  EVP_MD_free(fetched);
  return known;
}

}  // namespace limbslice
