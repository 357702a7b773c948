// What the provider saves a server in one kind of handshake.
#pragma once

#include <array>

#include "tool/handshake/rehearsal.h"

namespace limbslice::tool {

// The steps of a handshake that the provider may serve.
inline constexpr std::array kStepNames = {"key exchange", "signature", "client's signature",
                                          "key schedule"};
enum class ServedBy { nobody, openssl, limbslice };

struct Forecast {
  Mode mode;
  std::string certificate;
  std::string group, stock_group;  // they differ where stock lacks the first
  double stock = 0, ours = 0;      // the server's CPU microseconds for one handshake
  std::array<ServedBy, kStepNames.size()> steps = {};
};

// `stock` has the default provider alone, and `ours` prefers limbslice.
Forecast forecast(const Scenario& scenario, OSSL_LIB_CTX* stock, OSSL_LIB_CTX* ours,
                  double seconds);

}  // namespace limbslice::tool
