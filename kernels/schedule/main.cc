// limbslice_schedule FILE: writes the assembly for routines.h.
#include <fstream>
#include <iostream>

#include "kernels/isa/halves.h"
#include "kernels/isa/splitting.h"
#include "kernels/schedule/assemble.h"
#include "kernels/schedule/order.h"
#include "kernels/schedule/routines.h"

int main(int argc, char** argv) {
  using namespace limbslice;
  using namespace limbslice::schedule;
  if (argc != 2) {
    std::cerr << "usage: limbslice_schedule FILE\n";
    return 2;
  }
  std::ofstream file(argv[1]);
  file << "#include <cet.h>\n";
  const auto write = [&](const char* symbol, const Trace& traced) {
    file << assemble(symbol, traced, order(traced));
  };
#define LIMBSLICE_WRITE(symbol, formula) write(#symbol, trace(&formula));
  LIMBSLICE_ROUTINES(LIMBSLICE_WRITE, Halves<Tracer>, Splitting<Tracer>)
  file << "\t.section .note.GNU-stack, \"\", @progbits\n" << std::flush;
  return file ? 0 : 1;
}
