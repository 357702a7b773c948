// The iterated example of RFC 7748, and Ed25519's arithmetic modulo its order against BIGNUM.
#include "kernels/curve25519/constants.h"
#include "test/kernels/every_instruction_set.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

constexpr int kEd25519Rounds = 1500;

LIMBSLICE_FOR_EVERY_INSTRUCTION_SET(X25519);

TEST_P(X25519, Rfc7748Section5) {
  for (const Kernel& kernel : kernels()) {
    if (kernel.operation != kIdOf<X25519Derive>) continue;
    OnlyKernel only(kernel);
    limbslice_x25519_derive_request request = {{9}, {9}, {}, {}};
    for (int i = 1; i <= 1000; i++) {
      only.run(&request, 1);
      std::ranges::copy(request.private_key, request.peer_public_key);
      std::ranges::copy(request.shared_secret, request.private_key);
      if (i > 1) continue;
      EXPECT_EQ(to_hex(request.shared_secret),
                "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079");
    }
    EXPECT_EQ(to_hex(request.shared_secret),
              "684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51");
  }
}

TEST(Scalars, Ed25519Signing) {
  std::mt19937_64 random(25519);
  const Number l = kEd25519Order.value;
  for (int round = 0; round < kEd25519Rounds; round++) {
    const Number a = Number::random(random), b = Number::random(random), c = Number::random(random);
    Bytes wide = a.little_endian(), out(32);
    std::ranges::copy(b.little_endian(), std::back_inserter(wide));
    ed25519_reduce(out.data(), wide.data());
    ASSERT_EQ(Number::little_endian(out), (a + (b << 256)) % l);
    ed25519_finish_signature(out.data(), wide.data(), &wide[32], c.little_endian().data());
    ASSERT_EQ(Number::little_endian(out), (a + b * c) % l);
  }
}

}  // namespace
}  // namespace limbslice::test
