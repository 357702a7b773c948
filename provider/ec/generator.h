// Key and parameter generation. A plain key comes from the pool, and the default provider makes any
// other.
#pragma once

#include "provider/ec/key.h"
#include "provider/ec/plain_format.h"

namespace limbslice {

class EcGenerator {
 public:
  EcGenerator(Provider& provider, const EcCurve& curve, int selection)
      : provider_(provider),
        curve_(curve),
        selection_(selection),
        knows_curve_(curve.is_implied_by_type) {}

  bool set_template(void* key);
  bool set_params(const OSSL_PARAM params[]);
  [[nodiscard]] Shared<EcKey> generate(Progress progress);

 private:
  bool start_forwarding();
  bool forward_plain_template();

  Provider& provider_;
  const EcCurve& curve_;
  int selection_;
  bool knows_curve_;
  // What the default provider must be told if it takes over. There a template overrides any name,
  // and the first key becomes the template of the next.
  bool has_plain_template_ = false;
  PlainParams plain_params_ = 0;
  bool is_forwarding_ = false;
  StockGenerator stock_;
};

}  // namespace limbslice
