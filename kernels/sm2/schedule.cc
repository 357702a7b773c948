// Writes the assembly that scheduled.h calls. The build runs it.
#include "kernels/field/solinas_radix29.h"
#include "kernels/isa/splitting.h"
#include "kernels/schedule/write.h"
#include "kernels/sm2/field/doubles.h"

int main(int argc, char** argv) {
  using namespace limbslice;
  using namespace limbslice::schedule;
  using Integers = SolinasRadix29<kSm2Prime, Tracer>;
  using Reals = Sm2Doubles<Splitting<Tracer>>;
  return write_assembly(argc, argv,
                        {
                            {"limbslice_sm2_avx2_multiply", trace(&multiply_into<Integers>)},
                            {"limbslice_sm2_avx2_square", trace(&square_into<Integers>)},
                            {"limbslice_sm2_fma_multiply", trace(&multiply_into<Reals>)},
                            {"limbslice_sm2_fma_square", trace(&square_into<Reals>)},
                        });
}
