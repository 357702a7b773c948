// The widths of avx512, in plain C++. Off x86 `portable` runs the same plain code.
#pragma once

#include "kernels/keccak/permutation.h"
#include "kernels/mlkem/lanes.h"

namespace limbslice::mlkem {
namespace {

struct Avx512Model : Lanes<32> {
  using Keccak = limbslice::Keccak<KeccakLanes<2>, KeccakLanes<8>>;
};

}  // namespace
}  // namespace limbslice::mlkem
