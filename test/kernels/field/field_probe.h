// Each field's operations behind plain functions, so that one test can drive them all.
#pragma once

#include <span>

#include "kernels/scalar/uint.h"

namespace limbslice::test {

// Limbs as integers; the test gives every lane the same ones.
struct ProbeValue {
  int64_t limb[14];
  int magnitude;
  U384 words;  // from to_words, in the last lane
};

struct FieldProbe {
  const char* name;
  uint32_t cpu_features;
  U384 modulus;  // like all words here, with zeros above a narrower field's
  int bits;
  int montgomery_bits;
  int limb_count;
  const int* offsets;
  int64_t (*limb_bound)(int index);  // null for full words
  bool is_signed;
  int max_magnitude, max_product;
  int wide;  // the larger of the two magnitudes that sum and difference take
  ProbeValue (*multiply)(const ProbeValue&, const ProbeValue&);
  ProbeValue (*square)(const ProbeValue&);
  ProbeValue (*carry)(const ProbeValue&);
  ProbeValue (*times_a24)(const ProbeValue&);  // null without multiply_small
  ProbeValue (*half)(const ProbeValue&);       // null unless Halvable
  ProbeValue (*sum)(const ProbeValue&, const ProbeValue&);
  ProbeValue (*difference)(const ProbeValue&, const ProbeValue&);
  ProbeValue (*load)(const U384&);
};

// One for each instruction set that field_probe.cc is compiled for.
extern const std::span<const FieldProbe> kPortableProbes, kMulxProbes, kAvxProbes, kAvx2Probes,
    kIfmaProbes;

}  // namespace limbslice::test
