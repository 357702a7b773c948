// What the entry points leave on the stack and in registers, under the worst memcpy imaginable.
#include <gtest/gtest.h>
#include <openssl/rand.h>

#include <algorithm>

#include "provider/glue/sha512.h"
#include "test/provider/kdf/kdf.h"
#include "test/support/faults.h"
#include "test/support/rigged.h"
#include "test/support/spent_stack.h"
#include "test/support/work.h"
#include "tool/workloads/calls.h"

namespace {
thread_local bool spills = false;
}

// Which registers glibc's memcpy uses, and whether anything saves them, depends on the CPU. This
// one leaves the start of what it copies on the stack, always.
#ifndef LIMBSLICE_SANITIZER
extern "C" [[gnu::visibility("default")]] void* memcpy(void* __restrict dest,
                                                       const void* __restrict src,
                                                       size_t n) noexcept {
  [[maybe_unused]] volatile uint8_t spilt[256];
  for (size_t i = 0; spills && i < n && i < sizeof spilt; i++) {
    spilt[i] = static_cast<const uint8_t*>(src)[i];
  }
  return memmove(dest, src, n);
}
#endif

namespace limbslice::test {
namespace {

Bytes bytes_in(const void* request, Range range) {
  const uint8_t* first = static_cast<const uint8_t*>(request) + range.offset;
  return {first, first + range.size};
}

// Collects the secret inputs of every kernel run, and what the provider works out from random
// bytes.
class Residue : public testing::Test {
 protected:
  void SetUp() override {
#ifdef LIMBSLICE_SANITIZER
    GTEST_SKIP() << "sanitizers move stack frames";
#endif
    RiggedKernels::on_served = [this](OperationId operation, const void* request) {
      const OperationInfo& info = info_of(operation);
      const Bytes secret = bytes_in(request, info.secrets);
      // The self-test's inputs are constants, and some are mostly zeros.
      for (size_t i = 0; i < kKnownAnswerCount; i++) {
        if (secret == bytes_in(info.known_answer(i), info.secrets)) return;
      }
      secrets_.push_back(secret);
      // In an ML-KEM private key the public one follows. Its z is among the random bytes.
      if (operation == kIdOf<MlKem768Decaps>) secrets_.back().resize(kMlKem768VectorSize);
    };
  }

  void TearDown() override {
    RiggedKernels::on_served = nullptr;
    reclaim_abandoned_jobs();
  }

  void watch_random(Faults& faults) {
    faults.random = [this](std::span<uint8_t> out) {
      const bool drawn = RAND_bytes(out.data(), static_cast<int>(out.size())) == 1;
      for (size_t i = 0; i + 32 <= out.size(); i += 32) random_.emplace_back(&out[i], &out[i] + 32);
      return drawn;
    };
  }

  // Runs on a stack of its own.
  SpentStack spend(const Task& call) {
    return SpentStack([&] {
      Faults faults;
      watch_random(faults);
      spills = true;
      call();
      spills = false;
    });
  }

  [[nodiscard]] std::vector<Bytes> all_secrets() const {
    std::vector<Bytes> all = secrets_;
    for (const Bytes& random : random_) {
      Bytes expansion(64);
      sha512(expansion.data(), {random});
      Sm2SigningKey key;
      std::ranges::copy(random, key.bytes);
      sm2_prepare_signing_keys(&key, 1);
      all.insert(all.end(), {random, expansion, Bytes(key.bytes, std::end(key.bytes))});
    }
    return all;
  }

  [[nodiscard]] size_t secrets_on(const SpentStack& stack) const {
    return std::ranges::count_if(all_secrets(),
                                 [&](const Bytes& secret) { return stack.holds_part_of(secret); });
  }

  std::vector<Bytes> secrets_, random_;
};

TEST_F(Residue, APlantedCopyIsFound) {
  secrets_ = {from_hex("8c1f5e7a9b3d2c4e6f0a1b2c3d4e5f60")};
  Bytes copy(16);
  void* (*volatile copy_bytes)(void*, const void*, size_t) = memcpy;
  EXPECT_EQ(secrets_on(spend([] {})), 0);
  EXPECT_EQ(secrets_on(spend([&] { copy_bytes(copy.data(), secrets_[0].data(), 16); })), 1);
}

TEST_F(Residue, NoOperationLeavesASecret) {
  for (const char* key_pool : {"on", "off"}) {
    for (const OperationId id : kOperationIds) {
      SCOPED_TRACE(testing::Message() << info_of(id).name << ", key_pool " << key_pool);
      const Library library = with_lanes(4, {{"key_pool", key_pool}});
      secrets_ = random_ = {};
      std::optional<Work> work;
      spend([&] { work.emplace(library, info_of(id).name); });
      // The first use of a key works more out, and the second key refills the pool.
      for (int use = 0; use < 3; use++) {
        const SpentStack stack = spend([&] { work->run_in_place(); });
        EXPECT_EQ(secrets_on(stack), 0);
        ASSERT_TRUE(work->collect().is_right());
        if (!work->gives_secret()) continue;
        EXPECT_FALSE(stack.holds_part_of(*work->result()));
      }
      EXPECT_TRUE(!random_.empty() || info_of(id).secrets.size == 0);
    }
  }
}

TEST_F(Residue, NoHandlingOfAKeyLeavesIt) {
  const Library library = with_lanes(4, {{"key_pool", "off"}});
  for (const char* kind :
       {"X25519", "ED25519", "SM2", "P-256", "P-384", "ML-KEM-768", "X25519MLKEM768"}) {
    SCOPED_TRACE(kind);
    const char* type = kind[0] == 'P' ? "EC" : kind;
    secrets_ = random_ = {};
    Key key;
    spend([&] { key = workloads::new_key(library.get(), kind); });
    OSSL_PARAM* params = nullptr;
    EVP_PKEY *copy = nullptr, *imported = nullptr;
    const KeyContext importer = library.context(type), checker = library.context(key);
    ASSERT_EQ(EVP_PKEY_fromdata_init(importer.get()), 1);
    const std::function<bool()> calls[] = {
        [&] { return EVP_PKEY_todata(key.get(), EVP_PKEY_KEYPAIR, &params) == 1; },
        [&] { return EVP_PKEY_fromdata(importer.get(), &imported, EVP_PKEY_KEYPAIR, params) == 1; },
        [&] { return (copy = EVP_PKEY_dup(key.get())) != nullptr; },
        [&] { return EVP_PKEY_eq(copy, imported) == 1; },
        [&] { return EVP_PKEY_check(checker.get()) == 1; },
    };
    for (const auto& call : calls) {
      bool succeeded = false;
      EXPECT_EQ(secrets_on(spend([&] { succeeded = call(); })), 0) << "call " << &call - calls;
      EXPECT_TRUE(succeeded);
    }
    EXPECT_FALSE(random_.empty());
    OSSL_PARAM_free(params);
    EVP_PKEY_free(copy);
    EVP_PKEY_free(imported);
  }
}

TEST_F(Residue, TheHybridLeavesNeitherSecret) {
  const Library library = with_lanes(4);
  Key key;
  EXPECT_EQ(secrets_on(spend([&] { key = library.generate("X25519MLKEM768"); })), 0);
  const KeyContext sender = library.context(key), receiver = library.context(key);
  ASSERT_EQ(EVP_PKEY_encapsulate_init(sender.get(), nullptr), 1);
  ASSERT_EQ(EVP_PKEY_decapsulate_init(receiver.get(), nullptr), 1);
  Bytes ciphertext(1120), sent(64), received(64);
  size_t sizes[] = {ciphertext.size(), sent.size()};
  const SpentStack stacks[] = {spend([&] {
                                 EVP_PKEY_encapsulate(sender.get(), ciphertext.data(), &sizes[0],
                                                      sent.data(), &sizes[1]);
                               }),
                               spend([&] {
                                 EVP_PKEY_decapsulate(receiver.get(), received.data(), &sizes[1],
                                                      ciphertext.data(), sizes[0]);
                               })};
  EXPECT_EQ(sent, received);
  secrets_.push_back(sent);
  for (const SpentStack& stack : stacks) EXPECT_EQ(secrets_on(stack), 0);
  EXPECT_EQ(library.counter("x25519-derive.requests"), 2);
}

TEST_F(Residue, TheKdfsLeaveNoSecret) {
  const Library library = Library::ours();
  for (const auto& [digest, size] : {std::pair{"SHA256", 32U}, {"SHA384", 48U}}) {
    const Bytes secret = fixed_bytes(1, size), input = fixed_bytes(2, 100);
    // The salt of the extraction, and the keys as HMAC pads them.
    Bytes derived(size), empty_hash(size);
    EVP_Q_digest(library.get(), digest, nullptr, "", 0, empty_hash.data(), nullptr);
    EVP_KDF_derive(kdf_context(library, kTls13).get(), derived.data(), size,
                   expansion(digest, secret, "derived", empty_hash).get());
    secrets_ = {input};
    for (const uint8_t pad : {0x00, 0x36, 0x5c}) {
      for (const Bytes& key : {secret, derived}) {
        for (uint8_t& byte : secrets_.emplace_back(key)) byte ^= pad;
      }
    }
    for (const auto& [kdf, list] : {std::pair{kTls13, expansion(digest, secret, "key")},
                                    {kTls13, extraction(digest, secret, input)},
                                    {kTls12, prf(digest, secret, "label", {1})}}) {
      const KdfContext context = kdf_context(library, kdf);
      const OSSL_PARAM* params = list.get();
      Bytes out(size);
      const Task calls[] = {
          [&] { EXPECT_EQ(EVP_KDF_CTX_set_params(context.get(), params), 1); },
          [&] { EVP_KDF_CTX_free(EVP_KDF_CTX_dup(context.get())); },
          [&] { EXPECT_EQ(EVP_KDF_derive(context.get(), out.data(), out.size(), nullptr), 1); }};
      for (const Task& call : calls) {
        const SpentStack stack = spend(call);
        EXPECT_EQ(secrets_on(stack), 0) << digest << ", call " << &call - calls;
        EXPECT_FALSE(&call == &calls[2] && stack.holds_part_of(out));
      }
    }
  }
  EXPECT_EQ(library.counter(kKdfRequests), 6);
}

// The host may never resume the job, and then nobody can wipe its stack.
TEST_F(Residue, APausedJobHasNoSecretOnItsStack) {
  for (const std::string& operation : kQueuedOperations) {
    SCOPED_TRACE(operation);
    const Library library = with_lanes(4, {{"key_pool", "off"}});
    secrets_ = random_ = {};
    Faults faults;
    watch_random(faults);
    Crowd crowd = make_crowd(library, operation, 2);
    spills = true;
    const size_t paused = start(crowd);
    spills = false;
    ASSERT_EQ(paused, 2);
    std::vector<Bytes> stacks;
    for (const auto block : memory_of_jobs()) stacks.emplace_back(block.begin(), block.end());
    ASSERT_TRUE(finish(crowd));
    for (const Bytes& secret : all_secrets()) {
      for (const Bytes& stack : stacks) EXPECT_FALSE(holds_part_of(stack, secret));
    }
    crowd.clear();
    reclaim_abandoned_jobs();
  }
}

}  // namespace
}  // namespace limbslice::test
