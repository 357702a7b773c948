#include "test/kernels/isa/ifma_model.h"

#include "kernels/curve25519/units/avx512_ifma.h"
#include "kernels/field/montgomery_words.h"
#include "kernels/mlkem/kernels.h"
#include "kernels/p256/units/avx512_ifma.h"
#include "kernels/p384/units/avx512_ifma.h"
#include "kernels/sm2/units/avx512_ifma.h"
#include "test/kernels/mlkem/avx512_model.h"
#include "test/kernels/tested_kernels.h"

// Unrolled over the model, these would compile slowly and need a huge stack.
#undef LIMBSLICE_UNROLL
#define LIMBSLICE_UNROLL
#include "kernels/rsa/units/avx512_ifma.h"

namespace limbslice::test {

Catalogue ifma_model_kernels() {
  static constexpr auto kKernels =
      join_kernels(mlkem::kernels<mlkem::Avx512Model>(kIfmaModel, 100),
                   curve25519_ifma_kernels<IfmaModel>(kIfmaModel),
                   sm2_ifma_kernels<IfmaModel, MontgomeryWords<kSm2Prime>>(kIfmaModel),
                   p256_ifma_kernels<IfmaModel, MontgomeryWords<kP256Prime>>(kIfmaModel),
                   p384_ifma_kernels<IfmaModel, MontgomeryWords<kP384Prime>>(kIfmaModel),
                   bignum::RsaInIfma<IfmaModel>::kernels(kIfmaModel, 60));
  static constexpr KernelList kUnit = kKernels;
  static constexpr const KernelList* kUnits[] = {&kUnit};
  return kUnits;
}

}  // namespace limbslice::test
