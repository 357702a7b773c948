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

}  // namespace forwarding_encoder

// Unnamed, or GCC 14.2 would let the linker merge the encoders of two files' private types that
// have the same name.
namespace {

template <const EncodedType& kType, EncoderFormat kFormat>
struct EncoderFor {
  static constinit inline StockAlgorithm stock{OSSL_OP_ENCODER, kType.first_name,
                                               kFormat.properties + kFormat.kComma};

  static void* make(void* provctx) {
    return forwarding_encoder::new_context(provctx, kType, stock);
  }
  static int takes(void* provctx, int parts) {
    return forwarding_encoder::does_selection(provctx, stock, parts);
  }
  static const OSSL_PARAM* settable(void* provctx) {
    return forwarding_encoder::settable_params(provctx, stock);
  }

  // With no way to import, it is offered our own keys only.
  static inline const OSSL_DISPATCH kFunctions[] = {
      LIMBSLICE_DISPATCH(ENCODER_NEWCTX, encoder_newctx, make),
      LIMBSLICE_DISPATCH(ENCODER_FREECTX, encoder_freectx, forwarding_encoder::free_context),
      LIMBSLICE_DISPATCH(ENCODER_SET_CTX_PARAMS, encoder_set_ctx_params,
                         forwarding_encoder::set_params),
      LIMBSLICE_DISPATCH(ENCODER_SETTABLE_CTX_PARAMS, encoder_settable_ctx_params, settable),
      LIMBSLICE_DISPATCH(ENCODER_DOES_SELECTION, encoder_does_selection, takes),
      LIMBSLICE_DISPATCH(ENCODER_ENCODE, encoder_encode, wiping<forwarding_encoder::encode>),
      LIMBSLICE_DISPATCH_END};
};

template <const EncodedType& kType, EncoderFormat kFormat>
inline constexpr Algorithm kEncoder = {OSSL_OP_ENCODER,
                                       kType.names,
                                       EncoderFor<kType, kFormat>::kFunctions,
                                       "limbslice forwarding encoder",
                                       always_offered,
                                       kFormat.properties};

}  // namespace
}  // namespace limbslice
