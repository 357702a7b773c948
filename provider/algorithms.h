// What the provider offers: algorithms and TLS groups.
#pragma once

#include <openssl/core.h>

namespace limbslice {

const OSSL_ALGORITHM* query_operation(void* provider, int operation, int* no_store);
int get_capabilities(void* provider, const char* capability, OSSL_CALLBACK* callback,
                     void* argument);

}  // namespace limbslice
