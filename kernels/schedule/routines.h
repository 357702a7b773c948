// The formulas that are traced and scheduled into assembly when the project is built.
// A back end that includes this calls that assembly in place of the compiler's version.
#pragma once

#include "kernels/curve/edwards.h"
#include "kernels/curve/edwards_across.h"
#include "kernels/curve/montgomery.h"
#include "kernels/curve/montgomery_across.h"
#include "kernels/curve/weierstrass.h"
#include "kernels/curve/weierstrass_across.h"
#include "kernels/field/p25519_doubles.h"
#include "kernels/field/p25519_radix29.h"
#include "kernels/field/sm2_doubles.h"
#include "kernels/field/sm2_radix29.h"

#define LIMBSLICE_PRODUCT_ROUTINES(X, name, F) \
  X(name##_multiply, multiply_into<F>)         \
  X(name##_square, square_into<F>)

// X(symbol, formula) for each routine. A whole formula is listed only where it fits a core's
// decoded-instruction cache, or where it waits on latency anyway.
#define LIMBSLICE_ROUTINES(X, Integers, Reals)                                            \
  LIMBSLICE_PRODUCT_ROUTINES(X, limbslice_avx2_25519, P25519Radix29<Integers>)            \
  LIMBSLICE_PRODUCT_ROUTINES(X, limbslice_avx2_sm2, Sm2Radix29<Integers>)                 \
  LIMBSLICE_PRODUCT_ROUTINES(X, limbslice_fma_25519, P25519Doubles<Reals>)                \
  LIMBSLICE_PRODUCT_ROUTINES(X, limbslice_fma_sm2, Sm2Doubles<Reals>)                     \
  X(limbslice_fma_ladder_step, MontgomeryLadder<P25519Doubles<Reals>>::step)              \
  X(limbslice_fma_edwards_double, Edwards<P25519Doubles<Reals>>::double_formula)          \
  X(limbslice_fma_edwards_add_affine, Edwards<P25519Doubles<Reals>>::add_affine_formula)  \
  X(limbslice_across_ladder_step, MontgomeryLadderAcross<P25519Doubles<Reals>>::step)     \
  X(limbslice_across_edwards_double, EdwardsAcross<P25519Doubles<Reals>>::double_formula) \
  X(limbslice_across_edwards_add, EdwardsAcross<P25519Doubles<Reals>>::add_formula)       \
  X(limbslice_across_sm2_step, CoZLadder<Sm2Doubles<Reals>>::step)
