#include "provider/module/offers.h"

#include <openssl/core_names.h>

#include <algorithm>

#include "provider/glue/params.h"
#include "provider/module/families.h"

namespace limbslice {

// In pages, like the provider: a leak checker would not find a pointer to the heap in those.
struct Offers {
  // For each kind of algorithm, a terminated table among the rows that follow this, or null.
  std::array<const OSSL_ALGORITHM*, OSSL_OP__HIGHEST + 1> tables{};
};

namespace {

size_t size_of_rows() {
  size_t rows = OSSL_OP__HIGHEST + 1;  // the terminators
  for (const Family* family : kFamilies) rows += family->algorithms.size();
  return rows * sizeof(OSSL_ALGORITHM);
}

// Two families may list the same algorithm, which gets one row.
OSSL_ALGORITHM* add_rows(Provider& provider, int kind, OSSL_ALGORITHM* first) {
  OSSL_ALGORITHM* next = first;
  for (const Family* family : kFamilies) {
    if (!provider.offered.has(family->id)) continue;
    for (const Algorithm* algorithm : family->algorithms) {
      if (algorithm->kind != kind || !algorithm->is_offered(provider)) continue;
      const auto is_same = [&](const OSSL_ALGORITHM& row) {
        return row.algorithm_names == algorithm->names &&
               row.implementation == algorithm->functions;
      };
      if (std::any_of(first, next, is_same)) continue;
      *next++ = {algorithm->names, algorithm->properties, algorithm->functions,
                 algorithm->description};
    }
  }
  return next;
}

bool advertise(TlsGroup group, OSSL_CALLBACK* callback, void* argument) {
  const OSSL_PARAM params[] = {
      text_param(OSSL_CAPABILITY_TLS_GROUP_NAME, group.name),
      text_param(OSSL_CAPABILITY_TLS_GROUP_NAME_INTERNAL, group.internal_name),
      text_param(OSSL_CAPABILITY_TLS_GROUP_ALG, group.key_type),
      OSSL_PARAM_uint(OSSL_CAPABILITY_TLS_GROUP_ID, &group.id),
      OSSL_PARAM_uint(OSSL_CAPABILITY_TLS_GROUP_SECURITY_BITS, &group.security_bits),
      OSSL_PARAM_int(OSSL_CAPABILITY_TLS_GROUP_MIN_TLS, &group.min_tls),
      OSSL_PARAM_int(OSSL_CAPABILITY_TLS_GROUP_MAX_TLS, &group.max_tls),
      OSSL_PARAM_int(OSSL_CAPABILITY_TLS_GROUP_MIN_DTLS, &group.min_dtls),
      OSSL_PARAM_int(OSSL_CAPABILITY_TLS_GROUP_MAX_DTLS, &group.max_dtls),
      OSSL_PARAM_uint(OSSL_CAPABILITY_TLS_GROUP_IS_KEM, &group.is_kem),
      OSSL_PARAM_END};
  return callback(params, argument) != 0;
}

// Having nothing to say is no failure: one would make SSL_CTX_new fail.
bool advertise(Provider& provider, const Family& family, const char* capability,
               OSSL_CALLBACK* callback, void* argument) {
  if (equals_ignoring_case(capability, "TLS-SIGALG")) {
    return !family.advertise_signatures || family.advertise_signatures(callback, argument);
  }
  if (!equals_ignoring_case(capability, "TLS-GROUP")) return true;
  for (const TlsGroup& group : family.groups) {
    if (group.is_offered(provider) && !advertise(group, callback, argument)) return false;
  }
  return !family.advertise_more_groups ||
         family.advertise_more_groups(provider, callback, argument);
}

}  // namespace

bool choose_offers(Provider& provider) {
  Offers* offers = provider.offers = create_in_pages<Offers>(size_of_rows());
  if (!offers) return raise_error(provider, Reason::out_of_memory);
  for (const Family* family : kFamilies) {
    if (provider.settings.disabled.has(family->id) || !family->is_offered(provider)) continue;
    provider.offered.add(family->id);
  }
  auto* next = reinterpret_cast<OSSL_ALGORITHM*>(offers + 1);
  for (size_t kind = 0; kind < offers->tables.size(); kind++) {
    OSSL_ALGORITHM* end = add_rows(provider, static_cast<int>(kind), next);
    if (end != next) offers->tables[kind] = next;
    *end = {};
    next = end + 1;
  }
  return true;
}

void withdraw_offers(Provider& provider) {
  destroy_in_pages(std::exchange(provider.offers, nullptr), size_of_rows());
}

// libcrypto looks at every encoder each time that it saves any key, and ours serve only our keys.
// So they appear with the first of those. Until then `no_store` makes it ask again.
const OSSL_ALGORITHM* query_operation(void* provctx, int kind, int* no_store) {
  const auto& tables = provider_of(provctx).offers->tables;
  *no_store = kind == OSSL_OP_ENCODER && !provider_of(provctx).has_made_key;
  if (*no_store) return nullptr;
  return static_cast<size_t>(kind) < tables.size() ? tables[kind] : nullptr;
}

int get_capabilities(void* provctx, const char* capability, OSSL_CALLBACK* callback,
                     void* argument) {
  const FamilySet offered = provider_of(provctx).offered;
  return std::ranges::all_of(kFamilies, [&](const Family* family) {
    return !offered.has(family->id) ||
           advertise(provider_of(provctx), *family, capability, callback, argument);
  });
}

}  // namespace limbslice
