// What the provider offers: algorithms and TLS groups.
#pragma once

#include <openssl/core.h>

namespace limbslice {

const OSSL_ALGORITHM* query_operation(void* provider, int operation, int* no_store);
int get_capabilities(void* provider, const char* capability, OSSL_CALLBACK* callback,
                     void* argument);

extern const OSSL_DISPATCH* const kX25519KeyManager;
extern const OSSL_DISPATCH kX25519Exchange[];
extern const OSSL_DISPATCH* const kEd25519KeyManager;
extern const OSSL_DISPATCH* const kEd25519Signature;
extern const OSSL_DISPATCH* const kEd25519ctxSignature;
extern const OSSL_DISPATCH* const kEd25519phSignature;

}  // namespace limbslice
