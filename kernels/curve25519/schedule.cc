// Writes the assembly that scheduled.h calls. The build runs it.
#include "kernels/curve25519/edwards_parallel.h"
#include "kernels/curve25519/field/doubles.h"
#include "kernels/curve25519/montgomery_parallel4.h"
#include "kernels/isa/splitting.h"
#include "kernels/schedule/write.h"

int main(int argc, char** argv) {
  using namespace limbslice;
  using namespace limbslice::schedule;
  using F = P25519Doubles<Splitting<Tracer>>;
  // A longer formula is faster as one routine on an idle core, but slower once a second hardware
  // thread shares the decoded-instruction cache.
  return write_assembly(
      argc, argv,
      {
          {"limbslice_25519_multiply", trace(&multiply_into<F>)},
          {"limbslice_25519_square", trace(&square_into<F>)},
          {"limbslice_25519_ladder_step", trace(&MontgomeryParallel4<F>::step)},
          {"limbslice_25519_double_point", trace(&EdwardsParallel<F>::double_point)},
          {"limbslice_25519_add_point", trace(&EdwardsParallel<F>::add)},
      });
}
