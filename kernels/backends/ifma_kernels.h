// The kernels of avx512-ifma, over the real instructions or their model.
#pragma once

#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/curve/montgomery_across.h"
#include "kernels/field/p25519_ifma.h"
#include "kernels/field/sm2_ifma.h"
#include "kernels/isa/ifma.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"

namespace limbslice {
namespace {

template <class Instructions, const InstructionSet& kSet>
struct IfmaKernels {
  using Eight = Ifma<Instructions, 8>;
  using Four = Ifma<Instructions, 4>;

  static constexpr Kernel kAll[] = {
      kernel_of<X25519DeriveKernel<MontgomeryLadder<P25519Ifma<Eight>>>>(kSet, 200),
      kernel_of<X25519DeriveKernel<MontgomeryLadderAcross<P25519Ifma<Four>>>>(kSet, 55),
      LIMBSLICE_EDWARDS_KERNELS(Edwards<P25519Ifma<Eight>>, kSet, 175),
      LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Ifma<Eight>>, kSet, 245),
  };
};

}  // namespace
}  // namespace limbslice
