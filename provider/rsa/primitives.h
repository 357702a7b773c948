// RSA's two primitives (RFC 8017, section 5.2), on a plain key. Neither pauses. After a failure the
// default provider should get the request: it either serves it, or says what is wrong.
#pragma once

#include "provider/rsa/key.h"

namespace limbslice {

// For a modulus of this many bytes.
bool has_rsa_kernels(size_t size);

// Both buffers have the key's size. Nothing is written after a failure, and no error is raised.
bool rsa_sign_block(const RsaKey& key, const uint8_t* block, uint8_t* signature);
bool rsa_recover_block(const RsaKey& key, const uint8_t* signature, uint8_t* block);

}  // namespace limbslice
