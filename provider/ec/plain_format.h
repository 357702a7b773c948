// The parameters, other than its halves, that describe a plain key: a named curve, and defaults.
#pragma once

#include <openssl/core.h>

#include <cstdint>

#include "provider/ec/curve.h"

namespace limbslice {

inline constexpr size_t kPlainParamCount = 7;

// Some of them, as bits.
using PlainParams = uint8_t;

// Those that an export of `selection` includes.
PlainParams plain_params_in(int selection);

// The one that has the name and the value of `param`, or none.
PlainParams match_plain_param(const EcCurve& curve, const OSSL_PARAM& param);

// Returns the end of what it wrote.
OSSL_PARAM* write_plain_params(const EcCurve& curve, PlainParams which, OSSL_PARAM* out);

// False if `param` is none of them, or cannot take the value.
bool answer_plain_param(const EcCurve& curve, OSSL_PARAM& param);

bool names_curve(const EcCurve& curve, const OSSL_PARAM params[]);

// The type's curve that `params` names, if this provider serves it. Otherwise null.
const EcCurve* find_curve(const Provider& provider, const EcKeyType& type,
                          const OSSL_PARAM params[]);

}  // namespace limbslice
