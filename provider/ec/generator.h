// Key and parameter generation. A plain key comes from the pool, and the default provider makes any
// other.
#pragma once

#include "provider/ec/key.h"
#include "provider/ec/plain_format.h"

namespace limbslice {

class EcGenerator {
 public:
  EcGenerator(Provider& provider, const EcKeyType& type, int selection)
      : provider_(provider),
        type_(type),
        selection_(selection),
        named_curve_(type.implies_curve ? type.curves.front() : nullptr) {}

  bool set_template(void* key);
  bool set_params(const OSSL_PARAM params[]);
  [[nodiscard]] Shared<EcKey> generate(Progress progress);

 private:
  // Any curve will do for the parameters that do not name one.
  [[nodiscard]] const EcCurve& or_any(const EcCurve* curve) const {
    return *(curve ? curve : type_.curves.front());
  }
  bool start_forwarding();
  bool forward_plain_template();

  Provider& provider_;
  const EcKeyType& type_;
  int selection_;
  // What the default provider must be told if it takes over. There a template overrides any name,
  // and the first key becomes the template of the next.
  const EcCurve* named_curve_;
  const EcCurve* template_curve_ = nullptr;
  PlainParams plain_params_ = 0;
  bool is_forwarding_ = false;
  StockGenerator stock_;
};

}  // namespace limbslice
