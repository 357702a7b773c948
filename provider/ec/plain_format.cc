#include "provider/ec/plain_format.h"

#include <openssl/core_names.h>

#include <cstring>

#include "provider/glue/keys.h"
#include "provider/glue/params.h"

namespace limbslice {
namespace {

struct PlainParam {
  int part;
  const char* name;
  const char* text;  // null for the integer 0
};

constexpr char kCurveName[] = "the curve's own name";
constexpr int kZero = 0;

// In the order of the default provider's export.
constexpr PlainParam kParams[kPlainParamCount] = {
    {kDomainPart, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "uncompressed"},
    {kDomainPart, OSSL_PKEY_PARAM_EC_ENCODING, OSSL_PKEY_EC_ENCODING_GROUP},
    {kDomainPart, OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, nullptr},
    {kDomainPart, OSSL_PKEY_PARAM_GROUP_NAME, kCurveName},
    {kOtherPart, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "uncompressed"},
    {kOtherPart, OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE, OSSL_PKEY_EC_GROUP_CHECK_DEFAULT},
    {kOtherPart, OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, nullptr},
};

const char* text_of(const EcCurve& curve, const PlainParam& plain) {
  return plain.text == kCurveName ? curve.name : plain.text;
}

// The default provider knows a NIST name in capitals only.
bool is_curve_name(const EcCurve& curve, const OSSL_PARAM* param) {
  return is_text(param, curve.name) ||
         (curve.nist_name && is_text(param, curve.nist_name) &&
          std::strcmp(static_cast<const char*>(param->data), curve.nist_name) == 0);
}

bool is_zero(const OSSL_PARAM& param) {
  return param.data_type == OSSL_PARAM_INTEGER && param.data && param.data_size == sizeof kZero &&
         std::memcmp(param.data, &kZero, sizeof kZero) == 0;
}

}  // namespace

PlainParams plain_params_in(int selection) {
  PlainParams which = 0;
  for (size_t i = 0; i < kPlainParamCount; i++) {
    if (kParams[i].part & selection) which |= 1 << i;
  }
  return which;
}

PlainParams match_plain_param(const EcCurve& curve, const OSSL_PARAM& param) {
  for (size_t i = 0; i < kPlainParamCount; i++) {
    if (std::strcmp(param.key, kParams[i].name) != 0) continue;
    const char* text = kParams[i].text;
    if (text == kCurveName) return is_curve_name(curve, &param) ? 1 << i : 0;
    return (text ? is_text(&param, text) : is_zero(param)) ? 1 << i : 0;
  }
  return 0;
}

OSSL_PARAM* write_plain_params(const EcCurve& curve, PlainParams which, OSSL_PARAM* out) {
  for (size_t i = 0; i < kPlainParamCount; i++) {
    if (!(which >> i & 1)) continue;
    const char* text = text_of(curve, kParams[i]);
    *out++ = text ? text_param(kParams[i].name, text)
                  : OSSL_PARAM_construct_int(kParams[i].name, const_cast<int*>(&kZero));
  }
  return out;
}

bool answer_plain_param(const EcCurve& curve, OSSL_PARAM& param) {
  for (const PlainParam& plain : kParams) {
    if (std::strcmp(param.key, plain.name) != 0) continue;
    const char* text = text_of(curve, plain);
    return text ? OSSL_PARAM_set_utf8_string(&param, text) : OSSL_PARAM_set_int(&param, 0);
  }
  return false;
}

bool names_curve(const EcCurve& curve, const OSSL_PARAM params[]) {
  return is_curve_name(curve, OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_GROUP_NAME));
}

const EcCurve* find_curve(const Provider& provider, const EcKeyType& type,
                          const OSSL_PARAM params[]) {
  for (const EcCurve* curve : type.curves) {
    if (provider.offered.has(curve->family) && names_curve(*curve, params)) return curve;
  }
  return nullptr;
}

}  // namespace limbslice
