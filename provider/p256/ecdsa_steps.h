// ECDSA over a digest (FIPS 186-5, 6.4). The results and errors are the default provider's.
// Both may pause, and the host may then free the key.
#pragma once

#include "provider/ec/der.h"
#include "provider/ec/key.h"

namespace limbslice {

// `half` must be usable, and `out` must hold kMaxEcSignatureSize bytes.
bool ecdsa_sign(Provider& provider, const EcPrivate& half, std::span<const uint8_t> digest,
                uint8_t* out, size_t& out_size);

// `half` must be usable. Gives nothing for a signature that is malformed or out of range.
std::optional<int> ecdsa_verify(Provider& provider, const EcPublic& half,
                                std::span<const uint8_t> digest, der::Bytes signature);

}  // namespace limbslice
