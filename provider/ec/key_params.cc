// An elliptic-curve key as parameters, in and out.
#include <openssl/bn.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>

#include <algorithm>
#include <string_view>

#include "provider/base/host_version.h"
#include "provider/ec/der.h"
#include "provider/ec/key.h"
#include "provider/ec/plain_format.h"
#include "provider/glue/params.h"

namespace limbslice {
namespace {

bool is_uncompressed(const EcCurve& curve, const OSSL_PARAM& param) {
  return param.data_type == OSSL_PARAM_OCTET_STRING && param.data &&
         param.data_size == 1 + 2 * curve.size() &&
         *static_cast<const uint8_t*>(param.data) == POINT_CONVERSION_UNCOMPRESSED;
}

bool suits_plain_key(const EcCurve& curve, const OSSL_PARAM& param) {
  const std::string_view name = param.key;
  if (name == OSSL_PKEY_PARAM_PUB_KEY) return is_uncompressed(curve, param);
  if (name == OSSL_PKEY_PARAM_PRIV_KEY) return param.data_type == OSSL_PARAM_UNSIGNED_INTEGER;
  return match_plain_param(curve, param) != 0;
}

bool answer_coordinate(const EcPublic& half, int offset, int size, OSSL_PARAM& param) {
  const Owned<BIGNUM, BN_free> number(BN_bin2bn(half.point + offset, size, nullptr));
  return half.is_present() && number && OSSL_PARAM_set_BN(&param, number.get());
}

// Answers what programs commonly ask of a key. False leaves it to the default provider.
bool answer_for_plain_key(const EcKey& key, OSSL_PARAM& param) {
  const std::string_view name = param.key;
  const int size = static_cast<int>(key.curve().size());
  if (name == OSSL_PKEY_PARAM_PUB_KEY || name == OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY) {
    const EncodedPoint point(key.curve(), key.public_half());
    return key.has(kPublicPart) && param.data_type == OSSL_PARAM_OCTET_STRING &&
           (!param.data || param.data_size >= point.size) &&
           OSSL_PARAM_set_octet_string(&param, point.bytes, point.size);
  }
  if (name == OSSL_PKEY_PARAM_BITS) return OSSL_PARAM_set_int(&param, 8 * size);
  if (name == OSSL_PKEY_PARAM_SECURITY_BITS) return OSSL_PARAM_set_int(&param, 4 * size);
  if (name == OSSL_PKEY_PARAM_MAX_SIZE)
    return OSSL_PARAM_set_int(&param, static_cast<int>(largest_ec_signature(size)));
  if (name == kSecurityCategory) return !host_is_at_least(3, 6) || OSSL_PARAM_set_int(&param, 0);
  if (name == OSSL_PKEY_PARAM_DEFAULT_DIGEST) {
    return OSSL_PARAM_set_utf8_string(&param, key.type.default_digest);
  }
  if (name == OSSL_PKEY_PARAM_EC_PUB_X) return answer_coordinate(key.public_half(), 0, size, param);
  if (name == OSSL_PKEY_PARAM_EC_PUB_Y) {
    return answer_coordinate(key.public_half(), size, size, param);
  }
  return name == OSSL_PKEY_PARAM_MANDATORY_DIGEST || answer_plain_param(key.curve(), param);
}

}  // namespace

// Changes nothing if the key would not be plain.
bool EcKey::import_as_plain(int selection, const OSSL_PARAM params[], const OSSL_PARAM* scalar) {
  if (is_plain_ || has_host_method_ || stock_.get() || !(selection & kDomainPart)) return false;
  const EcCurve* named = find_curve(provider, type, params);
  if (!named) return false;
  for (const OSSL_PARAM* param = params; param->key; param++) {
    if (!suits_plain_key(*named, *param)) return false;
  }
  const OSSL_PARAM* point = (selection & kBothHalves)
                                ? OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PUB_KEY)
                                : nullptr;
  const EcPublic half = read_public(*named, point);
  if (point ? half.problem.has_value() : scalar != nullptr) return false;
  const Shared<EcPrivate> secret =
      scalar ? read_private(provider, *named, *scalar) : Shared<EcPrivate>();
  if (scalar && (!secret || secret->problem)) return false;
  public_ = half;
  private_ = secret;
  take_curve(*named);
  return true;
}

bool EcKey::import_from(int selection, const OSSL_PARAM params[]) {
  cache.reset();
  const OSSL_PARAM* scalar = (selection & kPrivatePart)
                                 ? OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY)
                                 : nullptr;
  if (import_as_plain(selection, params, scalar)) return true;
  if (!stock_key()) return false;
  const unsigned long earlier_error = ERR_peek_last_error();
  const EcCurve* earlier_curve = curve_;
  bool is_sound = stock_key()->import_from(selection, params);
  is_sound &= read_public_from_stock();
  if (!is_sound || is_on_other_curve()) {
    private_ = {};
  } else if (scalar || (private_ && curve_ != earlier_curve)) {
    // A scalar from another curve becomes a half with a problem, which leaves its use to stock.
    private_ = read_private(provider, curve(), scalar ? *scalar : OSSL_PARAM{});
    is_sound = bool(private_);
  }
  // Programs go by the last error, so we add one only where the default provider gave none.
  return is_sound ||
         (ERR_peek_last_error() == earlier_error && raise_error(provider, Reason::key_refused));
}

bool EcKey::export_to(int selection, OSSL_CALLBACK* callback, void* argument) const {
  if (!is_plain_) return stock_key() && stock_key()->export_to(selection, callback, argument);
  const int halves = selection & kBothHalves;
  if (!(selection & kDomainPart) || halves == kPrivatePart) return false;

  std::array<OSSL_PARAM, kPlainParamCount + 3> params{};
  OSSL_PARAM* next = write_plain_params(curve(), plain_params_in(kDomainPart), params.data());
  EncodedPoint point(curve(), public_);
  if (halves && public_.is_present()) {
    *next++ = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point.bytes, point.size);
  }
  const auto finish = [&] {
    write_plain_params(curve(), plain_params_in(selection & kOtherPart), next);
    return callback(params.data(), argument) > 0;
  };
  if (!(halves & kPrivatePart) || !private_) return finish();
  return call_wiping([&] {
    Wiped<std::array<uint8_t, kLargestEcScalar>> integer;
    const size_t size = curve_->size();
    std::ranges::reverse_copy(std::span(private_->scalar.data(), size), integer.begin());
    *next++ = OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, integer.data(), size);
    return finish();
  });
}

bool EcKey::get_params(OSSL_PARAM params[]) const {
  const auto answer = [&](OSSL_PARAM& param) { return answer_for_plain_key(*this, param); };
  return !params || (is_plain_ && answer_each(params, answer)) ||
         (stock_key() && stock_key()->get_params(params));
}

bool EcKey::set_params(const OSSL_PARAM params[]) {
  if (is_empty(params)) return true;
  cache.reset();
  if (is_plain_ && is_only(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY) &&
      is_uncompressed(curve(), *params)) {
    if (const EcPublic half = read_public(curve(), params); !half.problem) {
      // A context of the default provider may hold that key.
      if (stock_.get() && !stock_.get()->set_params(params)) return false;
      public_ = half;
      return true;
    }
  }
  if (!stock_key()) return false;
  const bool accepted = stock_key()->set_params(params);
  return read_public_from_stock() && accepted;  // even a failure may have changed the point
}

}  // namespace limbslice
