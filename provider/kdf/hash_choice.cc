#include "provider/kdf/hash_choice.h"

#include <openssl/evp.h>
#include <openssl/obj_mac.h>

#include <algorithm>

#include "provider/base/engines.h"
#include "provider/forward/stock.h"
#include "provider/glue/params.h"

namespace limbslice {
namespace {

constexpr const char* kNames[][3] = {{"SHA2-256", "SHA256", "SHA-256"},
                                     {"SHA2-384", "SHA384", "SHA-384"}};

// Grows whenever a provider comes or goes, or default properties change, in any library context
// that we watch. The module is never unmapped, so the callbacks need no withdrawing.
constinit std::atomic<uint64_t> changes{1};

template <typename Subject>
int note_change(const Subject* /*subject*/, void* /*argument*/) {
  changes++;
  return 1;
}

// libcrypto reports these changes for the sake of child library contexts. Threads that race here
// each register, which does no harm.
bool watch_for_changes(const Host& host) {
  return host.register_child &&
         host.register_child(host.handle, note_change<OSSL_CORE_HANDLE>,
                             note_change<OSSL_CORE_HANDLE>, note_change<char>, nullptr) > 0;
}

bool fetches_reach_stock(Provider& provider) {
  const OSSL_PROVIDER* stock = default_provider(provider);
  const Owned<EVP_MAC, EVP_MAC_free> hmac(EVP_MAC_fetch(provider.library, "HMAC", nullptr));
  return hmac && EVP_MAC_get0_provider(hmac.get()) == stock &&
         std::ranges::all_of(kNames, [&](const auto& names) {
           const Owned<EVP_MD, EVP_MD_free> hash(EVP_MD_fetch(provider.library, names[0], nullptr));
           return hash && EVP_MD_get0_provider(hash.get()) == stock;
         });
}

}  // namespace

std::optional<Sha2> sha2_named(const OSSL_PARAM& digest) {
  for (size_t spelling = 0; spelling < std::size(kNames[0]); spelling++) {
    if (is_text(&digest, kNames[0][spelling])) return Sha2::sha256;
    if (is_text(&digest, kNames[1][spelling])) return Sha2::sha384;
  }
  return {};
}

const char* name_of(Sha2 hash) { return kNames[static_cast<size_t>(hash)][0]; }

bool host_uses_stock_hash(Provider& provider, Sha2 hash) {
  // Twice the value of `changes` when we last looked, plus one if the fetches reached stock.
  uint64_t finding = provider.hash_finding.load(std::memory_order_relaxed);
  if (finding / 2 != changes) {
    finding = without_errors([&]() -> uint64_t {
      if (finding == 0 && !watch_for_changes(provider)) return 0;
      const uint64_t before = changes;
      return 2 * before + (fetches_reach_stock(provider) ? 1 : 0);
    });
    provider.hash_finding.store(finding, std::memory_order_relaxed);
  }
  return finding % 2 == 1 &&
         !has_engine(ENGINE_get_digest_engine, hash == Sha2::sha256 ? NID_sha256 : NID_sha384);
}

}  // namespace limbslice
