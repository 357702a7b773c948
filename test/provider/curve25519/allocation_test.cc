// Fails each of the module's allocations in turn, in every call on an X25519 or Ed25519 key.
#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <utility>

#include "test/support/cases.h"

namespace limbslice::test {
namespace {

// Counts down to the allocation that fails; negative when none will.
thread_local long allocations_left = -1;

// libcrypto's own allocations never fail here: 3.0 does not survive all of them.
void* allocate(size_t size, const char* file, int /*line*/) {
  const bool is_ours = file != nullptr && std::strstr(file, "provider/") != nullptr;
  return is_ours && allocations_left >= 0 && allocations_left-- == 0 ? nullptr : std::malloc(size);
}

// libcrypto takes the hooks only before its first allocation.
const bool kHooked =
    CRYPTO_set_mem_functions(
        allocate, [](void* old, size_t size, const char*, int) { return std::realloc(old, size); },
        [](void* memory, const char*, int) { std::free(memory); }) == 1;

using Outcome = std::optional<Bytes>;

Outcome point_of(const Key& key) {
  const Bytes point = key ? key_octets(key, "pub") : Bytes{};
  return point.empty() ? Outcome{} : point;
}

Outcome generate(const Library& library, const char* type, const OSSL_PARAM* params = nullptr) {
  const KeyContext context = library.context(type);
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_keygen_init(context.get()) <= 0 ||
      (params != nullptr && EVP_PKEY_CTX_set_params(context.get(), params) <= 0) ||
      EVP_PKEY_generate(context.get(), &key) <= 0 ||
      EVP_PKEY_pairwise_check(library.context(share(key)).get()) <= 0) {
    return {};
  }
  return Bytes{};
}

Outcome (*const kUses[])(const Library&) = {
    [](const Library& library) { return generate(library, "ED25519"); },
    [](const Library& library) {
      const Bytes ikm = fixed_bytes(1);
      const OSSL_PARAM params[] = {text_param("properties", "?fips=no"),
                                   octets_param("dhkem-ikm", ikm), OSSL_PARAM_END};
      return generate(library, "X25519", params);
    },
    [](const Library& library) {
      const Key key = fixed_key(library, "X25519", 1);
      return point_of(key ? share(EVP_PKEY_dup(key.get())) : nullptr);
    },
    [](const Library& library) {
      const KeyContext context =
          library.derive_context(fixed_key(library, "X25519", 1), fixed_key(library, "X25519", 2));
      const KeyContext copy = context ? share(EVP_PKEY_CTX_dup(context.get())) : nullptr;
      return copy ? derive(copy.get()) : Outcome{};
    },
    [](const Library& library) {
      const Key key = fixed_key(library, "ED25519", 1);
      const Outcome signature = library.sign(key, {1});
      return signature && library.verify(key, {1}, *signature) ? signature : Outcome{};
    },
};

TEST(Allocation, EachFailureIsAnErrorOrIsMadeGood) {
  ASSERT_TRUE(kHooked);
  for (const auto& use : kUses) {
    const Outcome expected = use(Library::stock());
    ASSERT_TRUE(expected);
    size_t failures = 0;
    for (long place = 0;; ++place) {
      SCOPED_TRACE(testing::Message() << "use " << &use - kUses << ", allocation " << place);
      const Library ours = Library::ours();
      allocations_left = place;
      const Outcome outcome = use(ours);
      const bool struck = std::exchange(allocations_left, -1) < 0;
      const std::string errors = take_errors();
      if (outcome || !struck) {
        EXPECT_EQ(outcome, expected);
      } else {
        ++failures;
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "out of memory", errors);
      }
      EXPECT_EQ(use(ours), expected) << "after the failure";
      if (!struck) break;
    }
    EXPECT_GE(failures, 2);  // a key, and its generator or context
  }
}

}  // namespace
}  // namespace limbslice::test
