// The KDF of ANSI X9.63: blocks H(secret || counter || info), counting from 1.
#pragma once

#include "provider/glue/digest.h"
#include "provider/glue/hasher.h"

namespace limbslice {

// Call it inside `wiping`. On failure it raises an error, and `out` holds no part of a key.
bool expand_key(const Provider& provider, const SharedDigest& digest, Hasher::Parts secret,
                std::span<const uint8_t> info, std::span<uint8_t> out);

// Fetches a digest that suits the KDF. Null, with an error raised, when it fails.
SharedDigest fetch_kdf_digest(const Provider& provider, const char* name, const char* properties);

}  // namespace limbslice
