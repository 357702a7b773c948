// What the algorithms of the family sm2 have in common.
#pragma once

#include "provider/base/errors.h"
#include "provider/ec/curve.h"
#include "provider/glue/family.h"

namespace limbslice {

inline constexpr const char* kSm2Names = "SM2:1.2.156.10197.1.301";

inline constexpr size_t kSm2ScalarSize = 32;
inline constexpr size_t kSm2PointSize = 64;

extern const EcCurve kSm2Curve;
extern const Algorithm kSm2Signature, kSm2Exchange, kSm2Encryption;

// Whether our arithmetic is faster than the default provider's, where it has the algorithm too.
bool sm2_beats_stock(Provider& provider);

// A reason of libcrypto's library SM2, whose numbers are in no public header. OpenSSL 3.0 has no
// text for them either, so raise each with a detail.
constexpr Reason sm2_reason(int number) { return stock_reason(number, ERR_LIB_SM2); }

inline constexpr Reason kInvalidEncoding = sm2_reason(104);

// For the capability TLS-SIGALG.
bool advertise_sm2_tls_signature(OSSL_CALLBACK* callback, void* argument);

}  // namespace limbslice
