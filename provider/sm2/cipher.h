// The algorithms of GB/T 32918.4, for a usable key and a text that is not empty.
//
// Call them inside `wiping`. They raise an error when they fail. Each may pause, after which the
// caller's context may be gone, so they take the digest by value.
#pragma once

#include "provider/ec/halves.h"
#include "provider/glue/digest.h"
#include "provider/sm2/ciphertext.h"

namespace limbslice {

// Returns the size of the ciphertext, or 0.
size_t sm2_encrypt(Provider& provider, SharedDigest digest, const EcPublic& key,
                   std::span<const uint8_t> message, std::span<uint8_t> out);

// The tag has the digest's size. Nothing is written unless it matches.
bool sm2_decrypt(Provider& provider, SharedDigest digest, const EcPrivate& key,
                 const Sm2Ciphertext& ciphertext, std::span<uint8_t> out);

}  // namespace limbslice
