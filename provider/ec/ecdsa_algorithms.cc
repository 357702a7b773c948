// The names and the entry points of ECDSA.
#include <utility>

#include "provider/base/host_version.h"
#include "provider/ec/ecdsa.h"

namespace limbslice {
namespace {

using EcdsaContext = HashThenSign<Ecdsa>;

struct EcdsaNames {
  const char *first, *all, *digest;
};

#define LIMBSLICE_PAIRED(digest, others) {"ECDSA-" digest, "ECDSA-" digest ":" others, digest}

constexpr EcdsaNames kEcdsaNames[] = {
    {kEcdsaName, kEcdsaName, nullptr},
    LIMBSLICE_PAIRED("SHA1", "ECDSA-SHA-1:ecdsa-with-SHA1:1.2.840.10045.4.1"),
    LIMBSLICE_PAIRED("SHA2-224", "ECDSA-SHA224:ecdsa-with-SHA224:1.2.840.10045.4.3.1"),
    LIMBSLICE_PAIRED("SHA2-256", "ECDSA-SHA256:ecdsa-with-SHA256:1.2.840.10045.4.3.2"),
    LIMBSLICE_PAIRED("SHA2-384", "ECDSA-SHA384:ecdsa-with-SHA384:1.2.840.10045.4.3.3"),
    LIMBSLICE_PAIRED("SHA2-512", "ECDSA-SHA512:ecdsa-with-SHA512:1.2.840.10045.4.3.4"),
    LIMBSLICE_PAIRED("SHA3-224",
                     "ecdsa_with_SHA3-224:id-ecdsa-with-sha3-224:2.16.840.1.101.3.4.3.9"),
    LIMBSLICE_PAIRED("SHA3-256",
                     "ecdsa_with_SHA3-256:id-ecdsa-with-sha3-256:2.16.840.1.101.3.4.3.10"),
    LIMBSLICE_PAIRED("SHA3-384",
                     "ecdsa_with_SHA3-384:id-ecdsa-with-sha3-384:2.16.840.1.101.3.4.3.11"),
    LIMBSLICE_PAIRED("SHA3-512",
                     "ecdsa_with_SHA3-512:id-ecdsa-with-sha3-512:2.16.840.1.101.3.4.3.12"),
};

template <size_t kIndex>
struct EcdsaEntry {
  static constinit inline EcdsaVariant variant = {kEcdsaNames[kIndex].digest,
                                                  {OSSL_OP_SIGNATURE, kEcdsaNames[kIndex].first}};

  static void* new_context(void* provctx, const char* query) {
    return EcdsaContext::make(provctx, query, variant);
  }

  static const OSSL_PARAM* gettable_params(void* context, void* provctx) {
    return variant.stock.list_params(
        provider_of(provctx), OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS,
        context ? static_cast<EcdsaContext*>(context)->stock.get() : nullptr);
  }

  // The default provider's list depends on the state of the context.
  static const OSSL_PARAM* settable_params(void* data, void* provctx) {
    const auto* context = static_cast<const EcdsaContext*>(data);
    const bool needs_mirror = context && !context->stock && context->call != SignatureCall::none;
    const StockContext mirror = needs_mirror ? context->scheme.mirror() : StockContext();
    return variant.stock.list_params(
        provider_of(provctx), OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS,
        context && context->stock ? context->stock.get() : mirror.get());
  }

  static const char** key_types() {
    static const char* names[] = {"EC", nullptr};
    return names;
  }
};

bool host_pairs_digests(Provider& /*provider*/) { return host_is_at_least(3, 4); }

template <size_t... kIndices>
constexpr auto ecdsa_algorithms(std::index_sequence<0, kIndices...>) {
  return std::to_array<Algorithm>(
      {{OSSL_OP_SIGNATURE, kEcdsaName, kDigestSignFunctions<EcdsaContext, EcdsaEntry<0>>,
        "limbslice ECDSA"},
       {OSSL_OP_SIGNATURE, kEcdsaNames[kIndices].all,
        kSignMessageFunctions<EcdsaContext, EcdsaEntry<kIndices>>, "limbslice ECDSA",
        host_pairs_digests}...});
}

}  // namespace

constinit const std::array<Algorithm, std::size(kEcdsaNames)> kEcdsaAlgorithms =
    ecdsa_algorithms(std::make_index_sequence<std::size(kEcdsaNames)>());

}  // namespace limbslice
