// The curve work of the example in GB/T 32918.5-2017, annex C.
#include "test/kernels/cases.h"
#include "test/kernels/every_instruction_set.h"
#include "test/kernels/runner.h"

namespace limbslice::test {
namespace {

LIMBSLICE_FOR_INSTRUCTION_SETS(Sm2Encryption, instruction_sets_with(kIdOf<Sm2Encrypt>));

TEST_P(Sm2Encryption, TheStandardsExample) {
  const Bytes d = from_hex("3945208f7b2144b13f36e38ac6d39f95889393692860b51a42fb81ef4df7c5b8");
  const Bytes k = from_hex("59276e27d506861a16680f3ad9c02dccef3cc1fa3cdbe4ce6d54b80deac1bc21");
  const Bytes public_key = from_hex(
      "09f9df311e5421a150dd7d161e4bc5c672179fad1833fc076bb08ff356f35020"
      "ccea490ce26775a52dc6ea718cc1aa600aed05fbf35e084a6632f6072da9ad13");
  const Bytes c1 = from_hex(
      "04ebfc718e8d1798620432268e77feb6415e2ede0e073c0f4f640ecd2e149a73"
      "e858f9d81e5430a57b36daab8f950a3c64e6ee6a63094d99283aff767e124df0");
  const Bytes shared_point = from_hex(
      "335e18d751e51f040e27d468138b7ab1dc86ad7f981d7d416222fd6ab3ed230d"
      "ab743ebcfb22d64f7b6ab791f70658f25b48fa93e54064fdbfbed3f0bd847ac9");
  Cases encryption, decryption;
  encryption.add({k, public_key, c1, shared_point});
  decryption.add({d, c1, shared_point});

  int tested = 0;
  for (const Kernel& kernel : kernels()) {
    const bool encrypts = kernel.operation == kIdOf<Sm2Encrypt>;
    if (!encrypts && kernel.operation != kIdOf<Sm2Decrypt>) continue;
    Runner(kernel).expect_answers(encrypts ? encryption.good : decryption.good);
    tested++;
  }
  EXPECT_GE(tested, 2);
}

}  // namespace
}  // namespace limbslice::test
