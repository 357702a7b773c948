// Fails each of the module's allocations in turn, on the paths that the host tests do not take.
#include <gtest/gtest.h>
#include <openssl/pem.h>

#include <cstdlib>
#include <cstring>

#include "test/provider/sm2/sm2_support.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

// libcrypto does not survive the failure of all its own allocations, so those are left out, except
// the ones that copy a parameter for us.
long allocations_before_failure = -1;

void* allocate(size_t size, const char* file, int /*line*/) {
  const bool ours = file && (std::strstr(file, "provider/") || std::strstr(file, "crypto/params"));
  if (ours && allocations_before_failure >= 0 && allocations_before_failure-- == 0) return nullptr;
  return std::malloc(size);
}

// This must come before libcrypto's first allocation.
const bool kHooked = CRYPTO_set_mem_functions(
    allocate, [](void* old, size_t size, const char*, int) { return std::realloc(old, size); },
    [](void* memory, const char*, int) { std::free(memory); });

// `attempt` gives nothing on a failure, and otherwise whether its result is right.
void fail_each_allocation(const char* name, const std::function<std::optional<bool>()>& attempt) {
  SCOPED_TRACE(name);
  ASSERT_EQ(attempt(), true) << take_errors();
  long failures = 0;
  for (long count = 0; allocations_before_failure < 0; count++) {
    allocations_before_failure = count;
    const std::optional<bool> outcome = attempt();
    failures += !outcome;
    const std::string errors = take_errors();
    EXPECT_NE(outcome, false) << "a wrong result after allocation " << count;
    EXPECT_TRUE(outcome || !errors.empty()) << "no error after allocation " << count;
  }
  allocations_before_failure = -1;
  EXPECT_GT(failures, 0);
}

// Runs a check with no failure pending.
bool unhindered(const std::function<bool()>& check) {
  const long pending = std::exchange(allocations_before_failure, -1);
  const bool result = check();
  allocations_before_failure = pending;
  return result;
}

TEST(Sm2Memory, AFailedAllocationGivesAnErrorOrTheRightResult) {
  ASSERT_TRUE(kHooked);
  const Library ours = Library::ours();
  const Params pair = kSm2.pair_params(fixed_bytes(1)), other = kSm2.pair_params(fixed_bytes(2));
  const Params id = Params().octets("distid", {1, 2, 3});
  const Key key = kSm2.key(ours, pair), peer = kSm2.key(ours, other);

  fail_each_allocation("import, copy and sign", [&]() -> std::optional<bool> {
    const Key imported = kSm2.key(ours, Params(pair).text("point-format", "compressed"));
    const Key copy = imported ? share(EVP_PKEY_dup(imported.get())) : nullptr;
    const auto signature = ours.sign(copy, {1}, "SM3", id.get());
    if (!signature) return std::nullopt;
    return unhindered([&] { return ours.verify(key, {1}, *signature, "SM3", id.get()); });
  });

  fail_each_allocation("generate with options", [&]() -> std::optional<bool> {
    const Key made = generate_key(ours.context("SM2"), Params().text("encoding", "explicit"));
    if (!made) return std::nullopt;
    return unhindered([&] { return EVP_PKEY_check(ours.context(made).get()) == 1; });
  });

  fail_each_allocation("save under a password", [&]() -> std::optional<bool> {
    const std::shared_ptr<BIO> out(BIO_new(BIO_s_mem()), BIO_free);
    if (!PEM_write_bio_PrivateKey_ex(out.get(), key.get(), EVP_aes_128_cbc(), nullptr, 0, nullptr,
                                     const_cast<char*>("word"), ours.get(), nullptr)) {
      return std::nullopt;
    }
    char line[80] = {};
    BIO_gets(out.get(), line, sizeof line);
    return std::strstr(line, "ENCRYPTED") != nullptr;
  });

  const auto derive_with = [&](const char* name, const Key& own, const Key& theirs,
                               const Params& params) {
    const Bytes expected = ours.derive(own, theirs, params.get()).value();
    fail_each_allocation(name, [&]() -> std::optional<bool> {
      const KeyContext original = ours.derive_context(own, theirs, params.get());
      const KeyContext copy = original ? share(EVP_PKEY_CTX_dup(original.get())) : nullptr;
      const auto secret = copy ? derive(copy.get()) : std::nullopt;
      return secret ? std::optional(secret == expected) : std::nullopt;
    });
  };
  derive_with("exchange", key, peer,
              Params()
                  .octets("self-id", {1})
                  .octets("peer-id", {2})
                  .size("outlen", 70)
                  .text("digest", "SHA256")
                  .text("digest-props", "provider=default")
                  .octets("self-static-priv", fixed_bytes(3))
                  .key("peer-enc-key", peer));
  derive_with("ECDH", kCurveSm2.key(ours, pair), kCurveSm2.key(ours, other),
              Params()
                  .text("kdf-type", "X963KDF")
                  .text("kdf-digest", "SM3")
                  .size("kdf-outlen", 70)
                  .octets("kdf-ukm", {1}));
}

}  // namespace
}  // namespace limbslice::test
