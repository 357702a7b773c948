// ML-KEM-768 and its hybrid on any OpenSSL, including those that lack them.
#include <gtest/gtest.h>

#include <algorithm>

#include "kernels/mlkem/mlkem768.h"
#include "provider/base/host_version.h"
#include "test/provider/mlkem/kem.h"
#include "test/support/faults.h"
#include "test/support/jobs.h"
#include "test/support/rigged.h"
#include "test/support/secure_heap.h"

namespace limbslice::test {
namespace {

Bytes bytes_of(std::span<const uint8_t> bytes) { return {bytes.begin(), bytes.end()}; }

// Naming a kernel has the family offered on any CPU.
Library ours(SettingValues settings = {}) {
  settings.emplace("kernel", supported_kernels().back());
  return Library::ours(settings);
}

void expect_refusal(bool succeeded, const char* reason) {
  EXPECT_FALSE(succeeded) << reason;
  EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, take_errors());
}

// These answers come from the model in scripts/models.
TEST(MlKem, GivesTheKnownAnswersOnEveryKernel) {
  for (const std::string& kernel : supported_kernels()) {
    SCOPED_TRACE(kernel);
    const Library library = ours({{"kernel", kernel}});
    const auto& keygen = MlKem768Keygen::kAnswers[0];
    const Key key =
        generate_key(library.context(kMlKem), Params().octets("seed", bytes_of(keygen.seed)));
    EXPECT_EQ(key_octets(key, "pub"), bytes_of(keygen.key.private_key.public_key));

    const auto& encaps = MlKem768Encaps::kAnswers[0];
    const Sealed sealed =
        encapsulate(library, received_key(library, kMlKem, bytes_of(encaps.public_key)),
                    Params().octets("ikme", bytes_of(encaps.randomness)))
            .value();
    EXPECT_EQ(sealed.ciphertext, bytes_of(encaps.ciphertext));
    EXPECT_EQ(sealed.secret, bytes_of(encaps.shared_secret));

    for (const auto& decaps : MlKem768Decaps::kAnswers) {
      const auto* start = reinterpret_cast<const uint8_t*>(&decaps.key.private_key);
      const Key imported =
          library.raw_private_key(kMlKem, {start, start + kMlKem768PrivateKeySize});
      EXPECT_EQ(decapsulate(library, imported, bytes_of(decaps.ciphertext)),
                bytes_of(decaps.shared_secret));
    }
    EXPECT_EQ(library.counter("mlkem768-keygen.requests"), 1);
    EXPECT_EQ(library.counter("mlkem768-encaps.requests"), 1);
    EXPECT_EQ(library.counter("mlkem768-decaps.requests"), std::size(MlKem768Decaps::kAnswers));
  }
}

TEST(Hybrid, IsMlKemThenX25519AndCountsInBoth) {
  const Library library = ours(), stock = Library::stock();
  const Key client = library.generate(kHybridKem);
  const Bytes share = key_octets(client, "encoded-pub-key"), secrets = key_octets(client, "priv");
  const Sealed sealed = encapsulate(library, received_key(library, kHybridKem, share)).value();
  EXPECT_EQ(decapsulate(library, client, sealed.ciphertext), sealed.secret);
  for (const auto& [operation, count] : {std::pair("mlkem768-keygen", 1),
                                         {"mlkem768-encaps", 1},
                                         {"mlkem768-decaps", 1},
                                         {"x25519-keygen", 2},
                                         {"x25519-derive", 2}}) {
    EXPECT_EQ(library.counter(std::string(operation) + ".requests"), count) << operation;
  }

  ASSERT_EQ(share.size(), 1216);
  ASSERT_EQ(sealed.ciphertext.size(), 1120);
  const auto head = [](const Bytes& bytes) { return Bytes(bytes.begin(), bytes.end() - 32); };
  const auto tail = [](const Bytes& bytes) { return Bytes(bytes.end() - 32, bytes.end()); };
  const Key mlkem = library.raw_private_key(kMlKem, head(secrets));
  const Key x25519 = stock.raw_private_key("X25519", tail(secrets));
  EXPECT_EQ(share, join(key_octets(mlkem, "pub"), key_octets(x25519, "pub")));
  EXPECT_EQ(
      sealed.secret,
      join(decapsulate(library, mlkem, head(sealed.ciphertext)).value(),
           stock.derive(x25519, stock.raw_public_key("X25519", tail(sealed.ciphertext))).value()));
}

TEST(Hybrid, NamesABadShareAndGivesNoSecret) {
  const Library library = ours();
  const Key client = library.generate(kHybridKem);
  Bytes share = key_octets(client, "encoded-pub-key");
  expect_refusal(bool(received_key(library, kHybridKem, join(share, {0}))), "invalid key length");
  expect_refusal(bool(received_key(library, kHybridKem, unreduced(share, 1149))), "not below q");

  Bytes answer = encapsulate(library, client).value().ciphertext;
  expect_refusal(decapsulate(library, client, join(answer, {0})).has_value(), "wrong size");
  for (Bytes* bytes : {&share, &answer}) std::fill(bytes->end() - 32, bytes->end(), 0);
  expect_refusal(encapsulate(library, received_key(library, kHybridKem, share)).has_value(),
                 "low order");

  const KeyContext context = library.context(client);
  Bytes secret(64, 0xa5);
  size_t size = secret.size();
  ASSERT_EQ(EVP_PKEY_decapsulate_init(context.get(), nullptr), 1);
  expect_refusal(EVP_PKEY_decapsulate(context.get(), secret.data(), &size, answer.data(), 1120) > 0,
                 "low order");
  EXPECT_EQ(secret, Bytes(64, 0xa5));
}

TEST(Hybrid, BatchesItsX25519HalfAndOutlivesItsContext) {
  const Library library = with_lanes(4);
  const Key client = library.generate(kHybridKem);
  const Bytes share = key_octets(client, "encoded-pub-key");
  std::vector<KeyContext> contexts(4);
  std::vector<Sealed> sealed(contexts.size(), {Bytes(1120), Bytes(64)});
  std::list<Job> jobs;
  for (size_t i = 0; i < contexts.size(); i++) {
    contexts[i] = library.context(received_key(library, kHybridKem, share));
    ASSERT_EQ(EVP_PKEY_encapsulate_init(contexts[i].get(), nullptr), 1);
    Job& job = jobs.emplace_back([&, i] {
      size_t sizes[] = {1120, 64};
      EVP_PKEY_encapsulate(contexts[i].get(), sealed[i].ciphertext.data(), &sizes[0],
                           sealed[i].secret.data(), &sizes[1]);
    });
    EXPECT_EQ(job.step(), i < 3);
  }
  contexts.clear();
  for (Job& job : jobs) job.finish();
  EXPECT_EQ(library.counter("x25519-derive.batched"), 4);
  for (const Sealed& one : sealed)
    EXPECT_EQ(decapsulate(library, client, one.ciphertext), one.secret);
}

TEST(Hybrid, StaysWhenX25519IsDisabled) {
  const Library library = ours({{"disable", "x25519"}});
  const Key key = library.generate(kHybridKem);
  const Sealed sealed = encapsulate(library, key).value();
  EXPECT_EQ(decapsulate(library, key, sealed.ciphertext), sealed.secret);
  EXPECT_EQ(library.counter("mlkem768-encaps.requests"), 1);
  // An older OpenSSL has no hybrid of its own to take over.
  EXPECT_EQ(library.counter("x25519-derive.requests"), host_is_at_least(3, 5) ? 0 : 2);
}

TEST(MlKem, AFailedDrbgGivesAnErrorAndNoKey) {
  const Library library = ours();
  for (const char* type : {kMlKem, kHybridKem}) {
    const Key key = library.generate(type);
    Faults faults;
    faults.random = [](std::span<uint8_t>) { return false; };
    expect_refusal(bool(library.generate(type)), "random generator failed");
    expect_refusal(encapsulate(library, key).has_value(), "random generator failed");
  }
}

TEST(MlKem, EachAllocationMayFail) {
  const Library library = ours();
  for (const char* type : {kMlKem, kHybridKem}) {
    const KemBytes bytes(library, type, 1);
    const Params params = Params().octets("priv", bytes.private_key).octets("seed", bytes.seed);
    size_t failures = 0;
    for (size_t victim = 0;; victim++) {
      size_t seen = 0;
      Faults faults;
      faults.allow_allocation = [&](size_t, std::string_view file) {
        return file.find("provider/") == file.npos || seen++ != victim;
      };
      const Key made = library.generate(type),
                key = made ? kem_key(library, type, params) : nullptr;
      const Key copy = key ? share(EVP_PKEY_dup(key.get())) : nullptr;
      const auto sealed = encapsulate(library, copy);
      const auto secret = sealed ? decapsulate(library, key, sealed->ciphertext) : std::nullopt;
      const std::string errors = take_errors();
      failures += !secret;
      EXPECT_TRUE(secret ? secret == sealed->secret : errors.find("out of memory") != errors.npos)
          << type << ", allocation " << victim << '\n'
          << errors;
      if (seen <= victim) break;
    }
    EXPECT_GT(failures, 8);
  }
}

// Where the default provider has no such keys, they take what they take in OpenSSL 4.
TEST(MlKem, AKeyTakesAsMuchOfTheSecureHeapAsInTheDefaultProvider) {
  const SecureHeap heap;
  const auto taken = [](const Library& library, const char* type) -> std::optional<size_t> {
    if (!library.generate(type)) return take_errors(), std::nullopt;  // the DRBG lives there too
    const size_t before = CRYPTO_secure_used();
    Key key = library.generate(type);
    const size_t size = CRYPTO_secure_used() - before;
    key = nullptr;
    EXPECT_EQ(CRYPTO_secure_used(), before);
    return size;
  };
  EXPECT_EQ(taken(ours(), kMlKem), taken(Library::stock(), kMlKem).value_or(2048));
  EXPECT_EQ(taken(ours(), kHybridKem), taken(Library::stock(), kHybridKem).value_or(2048 + 32));
}

TEST(MlKem, NoCopyOfAKeyLiesInTheOrdinaryHeap) {
  const SecureHeap heap;
  const Library library = ours();
  for (const char* type : {kMlKem, kHybridKem}) {
    const KemBytes bytes(library, type, 1);
    const Key key = kem_key(library, type, Params().octets("priv", bytes.private_key));
    const Sealed sealed = encapsulate(library, key).value();
    Faults faults;
    size_t largest = 0;
    faults.allow_allocation = [&](size_t size, std::string_view file) {
      if (file.find("provider/") != file.npos) largest = std::max(largest, size);
      return true;
    };
    ASSERT_EQ(decapsulate(library, key, sealed.ciphertext), sealed.secret);
    EXPECT_LT(largest, 1152) << "room for the secret vector";
    OSSL_CALLBACK* is_secure = [](const OSSL_PARAM params[], void*) {
      return CRYPTO_secure_allocated(OSSL_PARAM_locate_const(params, "priv")->data);
    };
    EXPECT_EQ(EVP_PKEY_export(key.get(), EVP_PKEY_KEYPAIR, is_secure, nullptr), 1);
  }
}

}  // namespace
}  // namespace limbslice::test
