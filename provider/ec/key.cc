// The halves of an elliptic-curve key. key_params.cc has their form as parameters.
#include "provider/ec/key.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/params.h>

#include <cstring>

#include "provider/base/engines.h"
#include "provider/base/host_version.h"
#include "provider/ec/plain_format.h"
#include "provider/ec/request.h"

namespace limbslice {

EcKey::EcKey(Provider& owner, const EcKeyType& own_type)
    : provider(owner),
      type(own_type),
      curve_(type.curves.front()),
      has_host_method_(EC_KEY_get_default_method() != EC_KEY_OpenSSL() ||
                       has_engine(ENGINE_get_default_EC)) {}

// From 4.0 on, libcrypto keeps a key's own method only for the provider named "default". We get
// the public half alone.
const char* EcKey::advice() const {
  const bool may_have_own_method =
      history.is_foreign_copy() && host_is_at_least(4, 0) && !has(kPrivatePart);
  return may_have_own_method ? type.own_method_advice : nullptr;
}

StockKey* EcKey::stock_key() const {
  return stock_.get([&] {
    StockKey key = StockKey::copy_of(provider, type.stock_keys, *this, !is_plain_);
    return key ? create_or_raise<StockKey>(provider, std::move(key)) : nullptr;
  });
}

bool EcKey::forward_to(StockKey key) {
  StockKey* kept = key ? create_or_raise<StockKey>(provider, std::move(key)) : nullptr;
  if (!kept) return false;
  stock_.reset(kept);
  return is_on_other_curve() || read_public_from_stock();
}

bool EcKey::read_public_from_stock() {
  const StockKey& stock = *stock_.get();
  is_plain_ = false;
  public_ = {Reason::other_curve};
  char name[64] = {};
  OSSL_PARAM group[] = {OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, name, sizeof name - 1),
                        OSSL_PARAM_END};
  if (stock.has(kDomainPart) && !stock.get_params(group)) return false;
  group->data_size = std::strlen(name);
  const EcCurve* named = find_curve(provider, type, group);
  if (!named) return true;
  curve_ = named;

  EncodedPoint octets(curve(), {});
  OSSL_PARAM point[] = {
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, octets.bytes, octets.size),
      OSSL_PARAM_END};
  const bool is_present = stock.has(kPublicPart);
  if (is_present && !stock.get_params(point)) return false;
  point->data_size = point->return_size;
  public_ = read_public(curve(), is_present ? point : nullptr);
  return true;
}

void EcKey::take_curve(const EcCurve& curve) {
  curve_ = &curve;
  is_plain_ = true;
}

bool EcKey::take_pair_from_pool(const EcCurve& curve) {
  EcRequest pair(curve);
  if (!take_key(provider, curve.keygen, pair.data())) return false;
  private_ = make_private(provider, curve);
  if (!private_) return false;
  std::ranges::copy(pair.add_scalar(), private_->scalar.data());
  std::ranges::copy(pair.add_pair(), public_.point);
  public_.problem.reset();
  take_curve(curve);
  return true;
}

bool EcKey::take_generated(StockKey generated) {
  if (!forward_to(std::move(generated))) return false;
  if (is_on_other_curve() || !has(kPrivatePart)) return true;
  Wiped<std::array<uint8_t, kLargestEcScalar>> integer;
  OSSL_PARAM scalar[] = {OSSL_PARAM_BN(OSSL_PKEY_PARAM_PRIV_KEY, integer.data(), integer.size()),
                         OSSL_PARAM_END};
  if (get_params(scalar)) private_ = read_private(provider, curve(), *scalar);
  return bool(private_);
}

// Whether a private key alone gets a public half depends on the version, so that is not plain.
Shared<EcKey> EcKey::copy(int selection) const {
  Shared<EcKey> key = make_key<EcKey>(provider, type);
  if (!key) return {};
  key->curve_ = curve_;
  key->has_host_method_ = has_host_method_;
  if (is_on_other_curve()) key->public_ = public_;
  if (is_plain_ && (selection & kDomainPart) && (selection & kBothHalves) != kPrivatePart) {
    key->is_plain_ = true;
    if (selection & kPublicPart) key->public_ = public_;
  } else if (!stock_key() || !key->forward_to(stock_key()->copy(selection))) {
    return {};
  }
  if (selection & kPrivatePart) key->private_ = private_;
  return key;
}

bool EcKey::has(int selection) const {
  if (!is_plain_) return stock_key() && stock_key()->has(selection);
  return (!(selection & kPublicPart) || public_.is_present()) &&
         (!(selection & kPrivatePart) || private_);
}

bool EcKey::shares_served_curve_with(const EcKey& other) const {
  return curve_ == other.curve_ && !is_on_other_curve() && !other.is_on_other_curve() &&
         (type.implies_curve || has(kDomainPart)) && other.has(kDomainPart);
}

bool EcKey::matches(const EcKey& other, int selection) const {
  if (shares_served_curve_with(other) && has(kDomainPart)) {
    if (!(selection & kBothHalves)) return true;
    if ((selection & kPublicPart) && !public_.problem && !other.public_.problem) {
      return std::memcmp(public_.point, other.public_.point, sizeof public_.point) == 0;
    }
  }
  return stock_key() && other.stock_key() && stock_key()->matches(*other.stock_key(), selection);
}

// We only confirm that a key is sound. The default provider says what is wrong with any other.
// The cofactor is 1, so a point on the curve has the right order and a quick check is a full one.
bool EcKey::validate(int selection, int depth) const {
  bool is_sound = !is_on_other_curve() && has(kDomainPart);
  if (selection & kPublicPart) is_sound = is_sound && !public_.problem;
  if (selection & kPrivatePart) {
    is_sound = is_sound && private_ && !private_->problem &&
               curve_->is_valid_private_key(private_->scalar.data());
  }
  if (is_sound && (selection & kBothHalves) == kBothHalves) {
    EcPublic expected;
    if (!compute_public(provider, curve(), *private_, expected)) return false;
    is_sound = std::memcmp(expected.point, public_.point, sizeof expected.point) == 0;
  }
  return is_sound || (stock_key() && stock_key()->validate(selection, depth));
}

}  // namespace limbslice
