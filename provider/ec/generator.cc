#include "provider/ec/generator.h"

#include <array>

namespace limbslice {

bool EcGenerator::forward_plain_template() {
  const Shared<EcKey> pattern = make_key<EcKey>(provider_, type_);
  if (pattern) pattern->take_curve(*template_curve_);
  return pattern && stock_.set_template(pattern->stock_key());
}

// After a failure here, a caller who goes on gets no key, rather than one that it did not ask for.
bool EcGenerator::start_forwarding() {
  if (stock_) return true;
  is_forwarding_ = true;
  std::array<OSSL_PARAM, kPlainParamCount + 1> earlier{};
  write_plain_params(or_any(named_curve_), plain_params_, earlier.data());
  stock_ = StockGenerator::start(provider_, type_.stock_keys, selection_, earlier.data());
  if (stock_ && template_curve_ && !forward_plain_template()) stock_ = {};
  return bool(stock_);
}

bool EcGenerator::set_template(void* key) {
  const auto* pattern = static_cast<const EcKey*>(key);
  if (!pattern || !is_current(*pattern)) return false;
  if (is_forwarding_ || !pattern->is_plain()) {
    return start_forwarding() && stock_.set_template(pattern->stock_key());
  }
  template_curve_ = &pattern->curve();
  return true;
}

bool EcGenerator::set_params(const OSSL_PARAM params[]) {
  const EcCurve* named = find_curve(provider_, type_, params);
  PlainParams plain = 0;
  for (const OSSL_PARAM* param = params; param && param->key; param++) {
    const PlainParams match = is_forwarding_ ? 0 : match_plain_param(or_any(named), *param);
    if (match == 0) return start_forwarding() && stock_.set_params(params);
    plain |= match;
  }
  plain_params_ |= plain;
  if (named) named_curve_ = named;
  return true;
}

Shared<EcKey> EcGenerator::generate(Progress progress) {
  Shared<EcKey> key = make_key<EcKey>(provider_, type_);
  if (!key) return {};
  const EcCurve* curve = template_curve_ ? template_curve_ : named_curve_;
  const bool is_for_stock = !curve || key->has_host_method();
  if (is_for_stock && !is_forwarding_ && !start_forwarding()) return {};
  if (!is_forwarding_) template_curve_ = curve;
  bool made = true;
  if (is_forwarding_ && !stock_) {
    made = raise_error(provider_, Reason::refused_parameter);
  } else if (is_forwarding_) {
    made = key->take_generated(stock_.generate(progress));
  } else if (selection_ & kBothHalves) {
    made = key->take_pair_from_pool(*curve);
  } else {
    key->take_curve(*curve);
  }
  return made ? key : Shared<EcKey>();
}

}  // namespace limbslice
