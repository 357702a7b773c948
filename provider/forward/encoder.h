// Encoders that give our keys to the default provider's encoder of the same format.
//
// Without one, libcrypto exports a key and imports it there. That loses some keys and selections:
// the import of an EC key refuses other curves and confuses the point formats of key and curve, and
// nothing can be imported from the parameters of a key that has none.
#pragma once

#include <algorithm>

#include "provider/base/wiping.h"
#include "provider/forward/key.h"
#include "provider/glue/family.h"

namespace limbslice {

// What a key type must say to have forwarding encoders.
struct EncodedType {
  const char* names;
  const char* first_name;
  // The default provider's form of a key: its own, or one made in `spare`. Null after an error.
  const StockKey* (*stock_key)(const void* key, StockKey& spare);
};

// Such as "output=der,structure=PrivateKeyInfo", after our own properties and a comma.
template <size_t kSize>
struct EncoderFormat {
  static constexpr size_t kComma = sizeof kProperties - 1;
  char properties[kComma + 1 + kSize]{};

  constexpr EncoderFormat(const char (&format)[kSize]) {
    *std::copy_n(kProperties, kComma, properties) = ',';
    std::copy_n(format, kSize, properties + kComma + 1);
  }
};

namespace forwarding_encoder {

void* new_context(void* provctx, const EncodedType& type, const StockAlgorithm& stock);
int does_selection(void* provctx, const StockAlgorithm& stock, int selection);
const OSSL_PARAM* settable_params(void* provctx, const StockAlgorithm& stock);
OSSL_FUNC_encoder_freectx_fn free_context;
OSSL_FUNC_encoder_set_ctx_params_fn set_params;
OSSL_FUNC_encoder_encode_fn encode;

template <const EncodedType& kType, EncoderFormat kFormat>
struct For {
  static constinit inline StockAlgorithm stock{OSSL_OP_ENCODER, kType.first_name,
                                               kFormat.properties + kFormat.kComma};

  static void* make(void* provctx) { return new_context(provctx, kType, stock); }
  static int takes(void* provctx, int parts) { return does_selection(provctx, stock, parts); }
  static const OSSL_PARAM* settable(void* provctx) { return settable_params(provctx, stock); }

  // With no way to import, it is offered our own keys only.
  static inline const OSSL_DISPATCH kFunctions[] = {
      LIMBSLICE_DISPATCH(ENCODER_NEWCTX, encoder_newctx, make),
      LIMBSLICE_DISPATCH(ENCODER_FREECTX, encoder_freectx, free_context),
      LIMBSLICE_DISPATCH(ENCODER_SET_CTX_PARAMS, encoder_set_ctx_params, set_params),
      LIMBSLICE_DISPATCH(ENCODER_SETTABLE_CTX_PARAMS, encoder_settable_ctx_params, settable),
      LIMBSLICE_DISPATCH(ENCODER_DOES_SELECTION, encoder_does_selection, takes),
      LIMBSLICE_DISPATCH(ENCODER_ENCODE, encoder_encode, wiping<encode>),
      LIMBSLICE_DISPATCH_END};
};

}  // namespace forwarding_encoder

template <const EncodedType& kType, EncoderFormat kFormat>
inline constexpr Algorithm kEncoder = {OSSL_OP_ENCODER,
                                       kType.names,
                                       forwarding_encoder::For<kType, kFormat>::kFunctions,
                                       "limbslice forwarding encoder",
                                       always_offered,
                                       kFormat.properties};

}  // namespace limbslice
