// Asks libcrypto who would serve each operation.
#pragma once

#include <openssl/types.h>

#include <optional>
#include <string>

#include "kernels/operations.h"

namespace limbslice::tool {

// Empty if no provider has the algorithm. `query` adds to the default properties.
std::optional<std::string> serving_provider(OSSL_LIB_CTX* library, OperationId operation,
                                            const char* query = nullptr);
std::optional<std::string> kdf_provider(OSSL_LIB_CTX* library, const char* query = nullptr);

// Null unless it is active.
OSSL_PROVIDER* active_provider(OSSL_LIB_CTX* library, const char* name);
std::string text_parameter(OSSL_PROVIDER* provider, const std::string& name);
uint64_t number_parameter(OSSL_PROVIDER* provider, const std::string& name);

}  // namespace limbslice::tool
