// Finds out which provider serves each operation, by making a request.
#pragma once

#include <openssl/types.h>

#include <optional>
#include <string>
#include <vector>

#include "kernels/operations.h"

namespace limbslice::tool {

struct Service {
  const char* operation;
  std::optional<std::string> provider = {};  // empty if the request fails
  // False for a family that is disabled, missing from libcrypto, or slower than stock's.
  bool is_offered = false;
  bool is_preferred = false;  // a fetch finds limbslice, whatever becomes of the request
  std::optional<std::string> kernel = {}, batch_kernel = {};

  bool is_ours() const { return provider == "limbslice"; }
};

// Every operation, and then the key schedule. Throws if limbslice gives a wrong result. Afterwards
// the library has no default properties.
std::vector<Service> try_services(OSSL_LIB_CTX* library);
// The provider that a fetch finds, without a request. `query` adds to the default properties.
std::optional<std::string> fetched_provider(OSSL_LIB_CTX* library, OperationId operation,
                                            const char* query = nullptr);

struct Fetched {
  std::string algorithm;  // such as "EC keys"
  std::string provider;   // empty if the fetch fails
};
// Every algorithm of the other active providers, keys first. It makes no request, so no token
// makes a key or asks for a PIN.
std::vector<Fetched> fetch_every_algorithm(OSSL_LIB_CTX* library);

std::vector<OSSL_PROVIDER*> active_providers(OSSL_LIB_CTX* library);
// limbslice, under whatever name it was loaded. Null unless it is active.
OSSL_PROVIDER* own_provider(OSSL_LIB_CTX* library);
std::string text_parameter(OSSL_PROVIDER* provider, const std::string& name);
uint64_t number_parameter(OSSL_PROVIDER* provider, const std::string& name);

}  // namespace limbslice::tool
