// limbslice_schedule write|check KERNELS_FOLDER
// Writes each family's generated/scheduled.S, or fails if one differs from what it would write.
//
// A trace follows the order of evaluation. So that every compiler writes the same assembly, no call
// in a traced formula may have two arguments that compute something.
#include <fstream>
#include <iostream>

#include "kernels/curve25519/edwards_parallel.h"
#include "kernels/curve25519/field/doubles.h"
#include "kernels/curve25519/montgomery_parallel4.h"
#include "kernels/field/solinas_radix29.h"
#include "kernels/isa/splitting.h"
#include "kernels/p256/constants.h"
#include "kernels/p384/constants.h"
#include "kernels/schedule/assemble.h"
#include "kernels/sm2/field/doubles.h"

namespace limbslice::schedule {
namespace {

#define TRACE(formula) #formula, trace(&(formula))

std::map<std::string, std::vector<Routine>> routines_by_family() {
  using P25519Fma = P25519Doubles<Splitting<Tracer>>;
  using P256Avx2 = SolinasRadix29<kP256Prime, Tracer>;
  using P384Avx2 = SolinasRadix29<kP384Prime, Tracer>;
  using Sm2Avx2 = SolinasRadix29<kSm2Prime, Tracer>;
  using Sm2Fma = Sm2Doubles<Splitting<Tracer>>;
  // A longer formula is faster as one routine on an idle core, but slower once a second hardware
  // thread shares the decoded-instruction cache.
  return {
      {"curve25519",
       {{"25519_multiply", {"out", "a", "b"}, TRACE(multiply_into<P25519Fma>)},
        {"25519_square", {"out", "a"}, TRACE(square_into<P25519Fma>)},
        {"25519_ladder_step",
         {"abcd", "constants", "swap"},
         TRACE(MontgomeryParallel4<P25519Fma>::step)},
        {"25519_double_point", {"p"}, TRACE(EdwardsParallel<P25519Fma>::double_point)},
        {"25519_add_point", {"p", "q"}, TRACE(EdwardsParallel<P25519Fma>::add)}}},
      {"p256",
       {{"p256_avx2_multiply", {"out", "a", "b"}, TRACE(multiply_into<P256Avx2>)},
        {"p256_avx2_square", {"out", "a"}, TRACE(square_into<P256Avx2>)}}},
      {"p384",
       {{"p384_avx2_multiply", {"out", "a", "b"}, TRACE(multiply_into<P384Avx2>)},
        {"p384_avx2_square", {"out", "a"}, TRACE(square_into<P384Avx2>)}}},
      {"sm2",
       {{"sm2_avx2_multiply", {"out", "a", "b"}, TRACE(multiply_into<Sm2Avx2>)},
        {"sm2_avx2_square", {"out", "a"}, TRACE(square_into<Sm2Avx2>)},
        {"sm2_fma_multiply", {"out", "a", "b"}, TRACE(multiply_into<Sm2Fma>)},
        {"sm2_fma_square", {"out", "a"}, TRACE(square_into<Sm2Fma>)}}},
  };
}

}  // namespace
}  // namespace limbslice::schedule

int main(int argc, char** argv) {
  using namespace limbslice::schedule;
  const std::string mode = argc == 3 ? argv[1] : "";
  if (mode != "write" && mode != "check") {
    std::cerr << "usage: limbslice_schedule write|check KERNELS_FOLDER\n";
    return 2;
  }
  int status = 0;
  for (const auto& [family, routines] : routines_by_family()) {
    const std::string path = argv[2] + ("/" + family) + "/generated/scheduled.S";
    const std::string wanted = assemble(routines);
    if (mode == "write") std::ofstream(path) << wanted;
    std::string found;
    std::getline(std::ifstream(path), found, '\0');
    if (found == wanted) continue;
    std::cerr << path << " is not what the target `assembly` writes\n";
    status = 1;
  }
  return status;
}
