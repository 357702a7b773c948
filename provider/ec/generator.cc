#include "provider/ec/generator.h"

#include <array>

namespace limbslice {

bool EcGenerator::forward_plain_template() {
  const Shared<EcKey> pattern = make_key<EcKey>(provider_, curve_);
  if (pattern) pattern->take_curve();
  return pattern && stock_.set_template(pattern->stock_key());
}

// After a failure here, a caller who goes on gets no key, rather than one that it did not ask for.
bool EcGenerator::start_forwarding() {
  if (stock_) return true;
  is_forwarding_ = true;
  std::array<OSSL_PARAM, kPlainParamCount + 1> earlier{};
  write_plain_params(curve_, plain_params_, earlier.data());
  stock_ = StockGenerator::start(provider_, curve_.stock_keys, selection_, earlier.data());
  if (stock_ && has_plain_template_ && !forward_plain_template()) stock_ = {};
  return bool(stock_);
}

bool EcGenerator::set_template(void* key) {
  const auto* pattern = static_cast<const EcKey*>(key);
  if (!pattern || !is_current(*pattern)) return false;
  if (is_forwarding_ || !pattern->is_plain()) {
    return start_forwarding() && stock_.set_template(pattern->stock_key());
  }
  has_plain_template_ = knows_curve_ = true;
  return true;
}

bool EcGenerator::set_params(const OSSL_PARAM params[]) {
  PlainParams plain = 0;
  for (const OSSL_PARAM* param = params; param && param->key; param++) {
    const PlainParams match = is_forwarding_ ? 0 : match_plain_param(curve_, *param);
    if (match == 0) return start_forwarding() && stock_.set_params(params);
    plain |= match;
  }
  plain_params_ |= plain;
  knows_curve_ |= names_curve(curve_, params);
  return true;
}

Shared<EcKey> EcGenerator::generate(Progress progress) {
  Shared<EcKey> key = make_key<EcKey>(provider_, curve_);
  if (!key) return {};
  const bool is_for_stock = !knows_curve_ || key->has_host_method();
  if (is_for_stock && !is_forwarding_ && !start_forwarding()) return {};
  has_plain_template_ |= !is_forwarding_;
  bool made = true;
  if (is_forwarding_ && !stock_) {
    made = raise_error(provider_, Reason::refused_parameter);
  } else if (is_forwarding_) {
    made = key->take_generated(stock_.generate(progress));
  } else if (selection_ & kBothHalves) {
    made = key->take_pair_from_pool();
  } else {
    key->take_curve();
  }
  return made ? key : Shared<EcKey>();
}

}  // namespace limbslice
