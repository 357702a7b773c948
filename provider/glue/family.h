// The contract of a family: all that the module knows about a group of algorithms.
#pragma once

#include <openssl/core_dispatch.h>

#include <span>

#include "provider/base/settings.h"
#include "provider/glue/context.h"

namespace limbslice {

// Its answer must not change, nor depend on other providers, which may not be active yet.
using OfferRule = bool (*)(Provider& provider);

inline bool always_offered(Provider& /*provider*/) { return true; }

// A second property for files to prefer would tie with a caller's "?provider=tpm2", and make a
// token's key in software. Without fips=yes here, a query that demands it never matches.
inline constexpr char kProperties[] = "provider=limbslice";

struct Algorithm {
  int kind;           // OSSL_OP_KEYMGMT, OSSL_OP_SIGNATURE and so on
  const char* names;  // the default provider's, where it has the algorithm
  const OSSL_DISPATCH* functions;
  const char* description;
  OfferRule is_offered = always_offered;
  const char* properties = kProperties;

  [[nodiscard]] constexpr Algorithm only_if(OfferRule rule) const {
    return {kind, names, functions, description, rule, properties};
  }
};

// libssl keeps a group only if the provider that serves its key type also advertises it.
struct TlsGroup {
  const char* name;
  const char* internal_name;
  const char* key_type;
  unsigned id;
  unsigned security_bits;
  int min_tls, max_tls, min_dtls, max_dtls;  // 0 means no limit, and -1 never
  unsigned is_kem = 0;
  OfferRule is_offered = always_offered;
};

struct Family {
  FamilyId id;
  OfferRule is_offered;
  std::span<const Algorithm* const> algorithms;
  std::span<const TlsGroup> groups = {};
  // For the capability TLS-SIGALG.
  bool (*advertise_signatures)(OSSL_CALLBACK* callback, void* argument) = nullptr;
  // For groups that are known only at run time.
  bool (*advertise_more_groups)(Provider& provider, OSSL_CALLBACK* callback,
                                void* argument) = nullptr;
};

}  // namespace limbslice
