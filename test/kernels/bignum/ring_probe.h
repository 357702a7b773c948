// Reaches into RSA's rings from baseline code. The probes need AVX2 and FMA.
#pragma once

#include "kernels/kernel.h"

namespace limbslice::test {

struct RingProbe {
  int numbers, bits, limbs, limb_bits;
  bool is_signed;
  int64_t limb_bound, top_bound;
  // a = a * b, or a * a if b is null. Limbs are interleaved as in a vector. `reduced` gets the
  // numbers as `store` gives them. It and `moduli` hold them one after the other.
  void (*multiply)(const uint8_t* moduli, int64_t* a, const int64_t* b, uint8_t* reduced);
};

// Every ring in doubles, and every IFMA ring over the model.
extern const std::span<const RingProbe> kRingProbes;

// rsa2048-sign, with one bit flipped in one prime's half at the squaring with this number.
extern const Kernel kFaultyRsaKernel;
extern int faulty_squaring;

}  // namespace limbslice::test
