#include "provider/provider.h"

#include <openssl/evp.h>
#include <openssl/rand.h>

#include "provider/errors.h"
#include "provider/memory.h"
#include "provider/queue/thread_state.h"
#include "provider/stats_file.h"

namespace limbslice {

void release(Provider& provider) {
  if (provider.references.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  release_thread_states(provider);
  unmap_stats_file(provider.counters.shared);
  destroy_in_pages(provider.counters.own);
  destroy_in_pages(&provider);
}

// Not at load time: the provider that has the digest may be activated after us.
const EVP_MD* fetch_digest(Provider& provider, Digest digest) {
  std::atomic<EVP_MD*>& cached = provider.digests[static_cast<size_t>(digest)];
  EVP_MD* known = cached.load(std::memory_order_acquire);
  if (known) return known;
  const char* name = digest == Digest::sha512 ? "SHA512" : "SM3";
  EVP_MD* fetched = EVP_MD_fetch(provider.library, name, nullptr);
  if (!fetched) raise_error(provider, Reason::digest_failed, name);
  if (cached.compare_exchange_strong(known, fetched, std::memory_order_acq_rel)) return fetched;
  EVP_MD_free(fetched);
  return known;
}

bool hash(Provider& provider, Digest digest, uint8_t* out,
          std::initializer_list<std::span<const uint8_t>> parts) {
  const EVP_MD* method = fetch_digest(provider, digest);
  if (!method) return false;
  const Owned<EVP_MD_CTX, EVP_MD_CTX_free> context(EVP_MD_CTX_new());
  bool ok = context && EVP_DigestInit_ex2(context.get(), method, nullptr);
  for (const auto part : parts)
    ok = ok && EVP_DigestUpdate(context.get(), part.data(), part.size());
  return (ok && EVP_DigestFinal_ex(context.get(), out, nullptr)) ||
         raise_error(provider, Reason::digest_failed);
}

bool random_bytes(Provider& provider, std::span<uint8_t> out) {
  return RAND_priv_bytes_ex(provider.library, out.data(), out.size(), 0) > 0 ||
         raise_error(provider, Reason::random_failed);
}

}  // namespace limbslice
