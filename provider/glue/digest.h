// Fetching the digests that our algorithms use inside.
#pragma once

#include <openssl/evp.h>

#include "provider/base/host.h"
#include "provider/base/shared.h"

namespace limbslice {

using SharedDigest = Shared<EVP_MD, EVP_MD_up_ref, EVP_MD_free>;

// Each gives null, with an error raised, when it fails.

// For a digest whose `properties` the caller gave for that purpose, or left null.
SharedDigest fetch_digest(const Host& host, const char* name, const char* properties);

// For a digest that is part of an algorithm. `query` is the one that fetched the algorithm, or null
// if libcrypto does not pass it on. It may name us, who have no digests, or may have lifted a
// default of fips=yes. So where it finds none, the default provider's serves.
SharedDigest fetch_inner_digest(const Host& host, const char* name, const char* query);

// The query with which that finds the digest, to pass on to the default provider. It cannot fail.
const char* query_for_inner_digest(const Host& host, const char* name, const char* query);

inline size_t size_of(const SharedDigest& digest) {
  return static_cast<size_t>(EVP_MD_get_size(digest.get()));
}

// Whether its output has one length, of at most EVP_MAX_MD_SIZE bytes.
bool has_fixed_size(const SharedDigest& digest);

}  // namespace limbslice
