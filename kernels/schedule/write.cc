#include "kernels/schedule/write.h"

#include <fstream>
#include <iostream>

#include "kernels/schedule/assemble.h"
#include "kernels/schedule/order.h"

namespace limbslice::schedule {

int write_assembly(int argc, char** argv, const std::vector<Routine>& routines) {
  if (argc != 2) {
    std::cerr << "usage: " << argv[0] << " FILE\n";
    return 2;
  }
  std::ofstream file(argv[1]);
  file << "#include <cet.h>\n";
  for (const auto& [symbol, trace] : routines) file << assemble(symbol, trace, order(trace));
  file << "\t.section .note.GNU-stack, \"\", @progbits\n" << std::flush;
  return file ? 0 : 1;
}

}  // namespace limbslice::schedule
