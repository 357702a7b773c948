#include "provider/glue/digest.h"

#include "provider/base/errors.h"

namespace limbslice {
namespace {

constexpr const char* kDefaultProvider = "provider=default,-fips";

SharedDigest fetch_quietly(const Host& host, const char* name, const char* query) {
  return SharedDigest(without_errors([&] { return EVP_MD_fetch(host.library, name, query); }));
}

}  // namespace

SharedDigest fetch_digest(const Host& host, const char* name, const char* properties) {
  SharedDigest digest(EVP_MD_fetch(host.library, name, properties));
  if (!digest) raise_error(host, Reason::digest_failed, name);
  return digest;
}

SharedDigest fetch_inner_digest(const Host& host, const char* name, const char* query) {
  SharedDigest digest = fetch_quietly(host, name, query);
  return digest ? digest : fetch_digest(host, name, kDefaultProvider);
}

const char* query_for_inner_digest(const Host& host, const char* name, const char* query) {
  return fetch_quietly(host, name, query) ? query : kDefaultProvider;
}

bool has_fixed_size(const SharedDigest& digest) {
  const int size = EVP_MD_get_size(digest.get());
  return !(EVP_MD_get_flags(digest.get()) & EVP_MD_FLAG_XOF) && size > 0 && size <= EVP_MAX_MD_SIZE;
}

}  // namespace limbslice
