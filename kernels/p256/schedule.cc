// Writes the assembly that scheduled.h calls. The build runs it.
#include "kernels/field/solinas_radix29.h"
#include "kernels/p256/constants.h"
#include "kernels/schedule/write.h"

int main(int argc, char** argv) {
  using namespace limbslice;
  using namespace limbslice::schedule;
  using Integers = SolinasRadix29<kP256Prime, Tracer>;
  return write_assembly(argc, argv,
                        {
                            {"limbslice_p256_avx2_multiply", trace(&multiply_into<Integers>)},
                            {"limbslice_p256_avx2_square", trace(&square_into<Integers>)},
                        });
}
