// The algorithms of the families x25519 and ed25519.
#pragma once

#include "provider/forward/stock.h"
#include "provider/glue/family.h"

namespace limbslice {

inline constexpr const char* kX25519Names = "X25519:1.3.101.110";
inline constexpr const char* kEd25519Names = "ED25519:1.3.101.112";

extern const StockAlgorithm kStockX25519Keys, kStockEd25519Keys;

extern const Family kX25519Family;
extern const Algorithm kX25519Keys, kX25519Exchange;
extern const Algorithm kEd25519Keys, kEd25519Signature, kEd25519ctxSignature, kEd25519phSignature;

}  // namespace limbslice
