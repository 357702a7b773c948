// The formulas that are traced and scheduled into assembly when the project is built.
// A back end that includes this calls that assembly in place of the compiler's version.
#pragma once

#include "kernels/curve/edwards_across.h"
#include "kernels/curve/montgomery_across.h"
#include "kernels/field/p25519_doubles.h"
#include "kernels/field/p25519_radix29.h"
#include "kernels/field/sm2_doubles.h"
#include "kernels/field/sm2_radix29.h"

#define LIMBSLICE_PRODUCT_ROUTINES(X, name, F) \
  X(name##_multiply, multiply_into<F>)         \
  X(name##_square, square_into<F>)

// X(symbol, formula) for each routine. A longer formula is faster as one routine on an idle core,
// but slower once a second hardware thread shares the decoded-instruction cache.
#define LIMBSLICE_ROUTINES(X, Integers, Reals)                                            \
  LIMBSLICE_PRODUCT_ROUTINES(X, limbslice_avx2_25519, P25519Radix29<Integers>)            \
  LIMBSLICE_PRODUCT_ROUTINES(X, limbslice_avx2_sm2, Sm2Radix29<Integers>)                 \
  LIMBSLICE_PRODUCT_ROUTINES(X, limbslice_fma_25519, P25519Doubles<Reals>)                \
  LIMBSLICE_PRODUCT_ROUTINES(X, limbslice_fma_sm2, Sm2Doubles<Reals>)                     \
  X(limbslice_across_ladder_step, MontgomeryLadderAcross<P25519Doubles<Reals>>::step)     \
  X(limbslice_across_edwards_double, EdwardsAcross<P25519Doubles<Reals>>::double_formula) \
  X(limbslice_across_edwards_add, EdwardsAcross<P25519Doubles<Reals>>::add_formula)
