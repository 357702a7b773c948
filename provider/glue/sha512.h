// SHA-512 where the algorithm leaves no choice of digest. It cannot fail, and wipes its state.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

namespace limbslice {

void sha512(uint8_t digest[64], std::initializer_list<std::span<const uint8_t>> parts);

}  // namespace limbslice
