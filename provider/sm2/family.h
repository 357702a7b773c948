// The function tables of the SM2 algorithms.
#pragma once

#include <openssl/core.h>

namespace limbslice {

inline constexpr const char* kSm2Names = "SM2:1.2.156.10197.1.301";
// The default provider's SM2 keys lead to an exchange with the name of their type.
inline constexpr const char* kSm2ExchangeNames = "SM2DH:SM2";
// The TLS group of RFC 8998, its key type, and its plain ECDH.
inline constexpr const char* kCurveSm2 = "curveSM2";

extern const OSSL_DISPATCH kSm2KeyManager[];
extern const OSSL_DISPATCH kSm2Exchange[];
extern const OSSL_DISPATCH kSm2Signature[];
extern const OSSL_DISPATCH kCurveSm2KeyManager[];
extern const OSSL_DISPATCH kCurveSm2Exchange[];
extern const OSSL_ALGORITHM kSm2Encoders[];

// The capability TLS-SIGALG.
bool advertise_sm2_tls_signature(OSSL_CALLBACK* callback, void* argument);

}  // namespace limbslice
