// The algorithms of a MirroredScheme: the scheme itself, and from OpenSSL 3.4 on its pairings with
// one digest each.
#pragma once

#include <utility>

#include "provider/base/host_version.h"
#include "provider/forward/mirrored_scheme.h"
#include "provider/glue/family.h"

namespace limbslice {

struct VariantNames {
  const char *first, *all;
  const char* digest;  // null for the scheme itself, which comes first
};

// As in LIMBSLICE_PAIRED("ECDSA", "SHA1", "ecdsa-with-SHA1").
#define LIMBSLICE_PAIRED(scheme, digest, others) \
  {scheme "-" digest, scheme "-" digest ":" others, digest}

template <typename Scheme, const auto& kNames, size_t kIndex>
struct VariantEntry {
  using Context = HashThenSign<Scheme>;

  static constinit inline const SignatureVariant variant = {
      kNames[kIndex].digest,
      {OSSL_OP_SIGNATURE, kNames[kIndex].first},
      VariantEntry<Scheme, kNames, 0>::variant.stock};

  static void* new_context(void* provctx, const char* query) {
    return Context::make(provctx, query, variant);
  }

  static const OSSL_PARAM* gettable_params(void* data, void* provctx) {
    return variant.stock.list_params(provider_of(provctx), OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS,
                                     stock_of(data));
  }

  static const OSSL_PARAM* settable_params(void* data, void* provctx) {
    if (data && !stock_of(data)) return static_cast<Context*>(data)->scheme.settable_params();
    return variant.stock.list_params(provider_of(provctx), OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS,
                                     stock_of(data));
  }

  static const char** key_types() {
    static const char* names[] = {Scheme::kKeyType, nullptr};
    return names;
  }

 private:
  static void* stock_of(void* data) {
    return data ? static_cast<Context*>(data)->stock.get() : nullptr;
  }
};

inline bool host_pairs_digests(Provider& /*provider*/) { return host_is_at_least(3, 4); }

template <typename Scheme, const auto& kNames>
constexpr auto signature_algorithms(const char* description) {
  return [&]<size_t... kIndices>(std::index_sequence<0, kIndices...>) {
    return std::to_array<Algorithm>(
        {{OSSL_OP_SIGNATURE, kNames[0].all,
          kDigestSignFunctions<Scheme, VariantEntry<Scheme, kNames, 0>>, description},
         {OSSL_OP_SIGNATURE, kNames[kIndices].all,
          kSignMessageFunctions<Scheme, VariantEntry<Scheme, kNames, kIndices>>, description,
          host_pairs_digests}...});
  }(std::make_index_sequence<std::size(kNames)>());
}

}  // namespace limbslice
