// The standards' examples, and what the KDFs ask of the host.
#include "test/provider/kdf/kdf.h"

#include <gtest/gtest.h>

#include "test/support/faults.h"
#include "test/support/spent_stack.h"

namespace limbslice::test {
namespace {

Bytes derive(const Library& library, const KdfParams& params, size_t size = 32) {
  Bytes out(size);
  EXPECT_EQ(EVP_KDF_derive(kdf_context(library, kTls13).get(), out.data(), size, params.get()), 1);
  return out;
}

// RFC 8448, section 3: the simple 1-RTT handshake.
TEST(Kdf, Rfc8448) {
  const Library library = Library::ours();
  const Bytes shared = from_hex("8bd4054fb55b9d63fdfbacf9f04b9f0d35e6d63f537563efd46272900f89492d");
  const Bytes hellos = from_hex("860c06edc07858ee8e78f0e7428c58edd6b43f2ca3e6e95f02ed063cf0e1cad8");
  const Bytes early = derive(library, extraction("SHA256", {}, {}));
  EXPECT_EQ(to_hex(early), "33ad0a1c607ec03b09e6cd9893680ce210adf300aa1f2660e1b22e10f170f92a");
  const Bytes handshake = derive(library, extraction("SHA256", early, shared));
  EXPECT_EQ(to_hex(handshake), "1dc826e93606aa6fdc0aadc12f741b01046aa6b99f691ed221a9f0ca043fbeac");
  EXPECT_EQ(to_hex(derive(library, expansion("SHA256", handshake, "c hs traffic", hellos))),
            "b3eddb126e067f35a780b3abf45e2d8f3b1a950738f52e9600746a0e27a55a21");
  const Bytes server = derive(library, expansion("SHA256", handshake, "s hs traffic", hellos));
  EXPECT_EQ(to_hex(server), "b67b7d690cc16c4e75e54213cb2d37b4e9c912bcded9105d42befd59d391ad38");
  EXPECT_EQ(to_hex(derive(library, expansion("SHA256", server, "key"), 16)),
            "3fce516009c21727d0f2e4e86ee403bc");
  EXPECT_EQ(to_hex(derive(library, expansion("SHA256", server, "iv"), 12)),
            "5d313eb2671276ee13000b30");
  EXPECT_EQ(to_hex(derive(library, extraction("SHA256", handshake, {}))),
            "18df06843d13a08bf2a449844c5f8a478001bc4d4c627984d5a41da8d0402919");
  EXPECT_EQ(library.counter(kKdfRequests), 7);
}

// RFC 9001, appendix A.1: the keys of a client's Initial packets.
TEST(Kdf, Rfc9001) {
  const Library library = Library::ours();
  const Bytes first = from_hex("7db5df06e7a69e432496adedb00851923595221596ae2ae9fb8115c1e9ed0a44");
  const Bytes client = derive(library, expansion("SHA256", first, "client in"));
  EXPECT_EQ(to_hex(client), "c00cf151ca5be075ed0ebfb5c80323c42d6b7db67881289af4008f1f6c357aea");
  EXPECT_EQ(to_hex(derive(library, expansion("SHA256", client, "quic key"), 16)),
            "1f369613dd76d5467730efcbe3b1a22d");
  EXPECT_EQ(to_hex(derive(library, expansion("SHA256", client, "quic iv"), 12)),
            "fa044b2f42a3fd3b46fb255c");
  EXPECT_EQ(to_hex(derive(library, expansion("SHA256", client, "quic hp"), 16)),
            "9f50449e04a0e810283a1e9933adedd2");
  EXPECT_EQ(library.counter(kKdfRequests), 4);
}

std::vector<std::pair<const char*, KdfParams>> requests_of_libssl(const char* digest) {
  const Bytes secret = fixed_bytes(1, 48);
  return {{kTls13, expansion(digest, secret, "res master", secret)},
          {kTls13, extraction(digest, secret, fixed_bytes(2, 64))},
          {kTls12, prf(digest, secret, "key expansion", fixed_bytes(3, 64))}};
}

// How many blocks one use of a KDF that has been fetched takes.
size_t allocations_of(const Library& library, const char* name, const KdfParams& params) {
  const std::shared_ptr<EVP_KDF> kdf(EVP_KDF_fetch(library.get(), name, nullptr), EVP_KDF_free);
  size_t count = 0;
  Faults faults;
  faults.allow_allocation = [&](size_t, const char*) { return ++count != 0; };
  const KdfContext context(EVP_KDF_CTX_new(kdf.get()), EVP_KDF_CTX_free);
  uint8_t out[48];
  EXPECT_EQ(EVP_KDF_derive(context.get(), out, sizeof out, params.get()), 1);
  return count;
}

TEST(Kdf, AllocatesOnlyItsContext) {
  const Library ours = Library::ours(), disabled = Library::ours({{"disable", "kdf"}});
  for (const auto& [name, params] : requests_of_libssl("SHA2-384")) {
    allocations_of(ours, name, params);  // the first use asks who has the hash
    EXPECT_EQ(allocations_of(ours, name, params), 2) << "libcrypto's context and ours";
    EXPECT_GT(allocations_of(disabled, name, params), 10);
  }
  EXPECT_EQ(ours.counter(kKdfRequests), 4);
  EXPECT_EQ(disabled.counter(kKdfRequests), 0);
}

TEST(Kdf, FreesNoSecret) {
  const Library library = Library::ours();
  const Bytes secret = fixed_bytes(1, 48);
  size_t blocks = 0, with_secret = 0;
  Faults faults;
  faults.on_free = [&](std::span<const uint8_t> block) {
    blocks++;
    with_secret += holds_part_of(block, secret);
  };
  for (const auto& [name, params] : requests_of_libssl("SHA2-384")) {
    ASSERT_EQ(EVP_KDF_CTX_set_params(kdf_context(library, name).get(), params.get()), 1);
  }
  EXPECT_GE(blocks, 6);
  EXPECT_EQ(with_secret, 0);
  OPENSSL_free(OPENSSL_memdup(secret.data(), secret.size()));
  EXPECT_EQ(with_secret, 1) << "the planted copy";
}

TEST(Kdf, WithoutMemoryThereIsAnError) {
  const Library library = Library::ours();
  ASSERT_TRUE(kdf_context(library, kTls13));
  Faults faults;
  faults.allow_allocation = [](size_t, std::string_view file) {
    return file.find("provider/base/") == file.npos;
  };
  EXPECT_FALSE(kdf_context(library, kTls13));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "out of memory", take_errors());
}

}  // namespace
}  // namespace limbslice::test
