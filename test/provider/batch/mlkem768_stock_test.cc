// The batch library's ML-KEM-768, and the other tests' oracle, against OpenSSL 3.5 or later.
#include <gtest/gtest.h>
#include <openssl/err.h>
#include <openssl/params.h>

#include <algorithm>

#include "limbslice/batch.h"
#include "test/kernels/mlkem/reference.h"
#include "test/support/library.h"

namespace limbslice::test {
namespace {

using Context = std::shared_ptr<EVP_PKEY_CTX>;
using StockKey = std::shared_ptr<EVP_PKEY>;

Bytes bytes_of(std::span<const uint8_t> field) { return {field.begin(), field.end()}; }

std::array<OSSL_PARAM, 2> parameter(const char* name, Bytes& value) {
  return {OSSL_PARAM_construct_octet_string(name, value.data(), value.size()),
          OSSL_PARAM_construct_end()};
}

class MlKem768AgainstStock : public testing::Test {
 protected:
  void SetUp() override {
    if (!new_context()) GTEST_SKIP() << "this libcrypto has no ML-KEM";
  }
  void TearDown() override { ERR_clear_error(); }

  Context new_context() const {
    return {EVP_PKEY_CTX_new_from_name(stock_.get(), "ML-KEM-768", nullptr), EVP_PKEY_CTX_free};
  }
  Context new_context(const StockKey& key) const {
    return {EVP_PKEY_CTX_new_from_pkey(stock_.get(), key.get(), nullptr), EVP_PKEY_CTX_free};
  }

  // Null if stock refuses it.
  StockKey key_from(const char* name, Bytes value) const {
    EVP_PKEY* key = nullptr;
    const Context context = new_context();
    EXPECT_EQ(EVP_PKEY_fromdata_init(context.get()), 1);
    EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameter(name, value).data());
    return {key, EVP_PKEY_free};
  }

  static Bytes part_of(const StockKey& key, const char* name, size_t size) {
    Bytes part(size);
    EXPECT_EQ(EVP_PKEY_get_octet_string_param(key.get(), name, part.data(), size, nullptr), 1);
    return part;
  }

  std::pair<Bytes, Bytes> encapsulate(const StockKey& key, Bytes m) const {
    Bytes ciphertext(1088), secret(32);
    size_t sizes[] = {ciphertext.size(), secret.size()};
    const Context context = new_context(key);
    EXPECT_EQ(EVP_PKEY_encapsulate_init(context.get(), parameter("ikme", m).data()), 1);
    EXPECT_EQ(
        EVP_PKEY_encapsulate(context.get(), ciphertext.data(), &sizes[0], secret.data(), &sizes[1]),
        1);
    return {ciphertext, secret};
  }

  Bytes decapsulate(const StockKey& key, const Bytes& ciphertext) const {
    Bytes secret(32);
    size_t size = secret.size();
    const Context context = new_context(key);
    EXPECT_EQ(EVP_PKEY_decapsulate_init(context.get(), nullptr), 1);
    EXPECT_EQ(EVP_PKEY_decapsulate(context.get(), secret.data(), &size, ciphertext.data(), 1088),
              1);
    return secret;
  }

  Bytes draw(std::span<uint8_t> field) {
    const Bytes bytes = seeded_bytes(random_, field.size());
    std::ranges::copy(bytes, field.begin());
    return bytes;
  }

  const Library stock_ = Library::stock();
  std::mt19937_64 random_{14};
  limbslice_mlkem768_keygen_request keygen_ = {};
  limbslice_mlkem768_encaps_request encaps_ = {};
};

TEST_F(MlKem768AgainstStock, GivesTheSameBytes) {
  for (int round = 0; round < 1000 && !HasFailure(); round++) {
    const Bytes seed = draw(keygen_.seed), m = draw(encaps_.randomness);
    const StockKey key = key_from("seed", seed);
    ASSERT_NE(key, nullptr);
    const Bytes private_key = part_of(key, "priv", 2400), public_key = part_of(key, "pub", 1184);
    EXPECT_EQ(limbslice_mlkem768_keygen(&keygen_, 1), 0);
    EXPECT_EQ(bytes_of(keygen_.private_key), private_key);
    EXPECT_EQ(bytes_of(keygen_.public_key), public_key);

    const auto sent = encapsulate(key, m);
    std::ranges::copy(public_key, encaps_.public_key);
    EXPECT_EQ(limbslice_mlkem768_encaps(&encaps_, 1), 0);
    EXPECT_EQ(std::pair(bytes_of(encaps_.ciphertext), bytes_of(encaps_.shared_secret)), sent);

    Bytes ciphertext = sent.first;
    ciphertext[random_() % 1088] ^= round % 2 << random_() % 8;
    const Bytes received = decapsulate(key, ciphertext);
    limbslice_mlkem768_decaps_request decaps = {};
    decaps.decaps_key = &keygen_.decaps_key;
    std::ranges::copy(ciphertext, decaps.ciphertext);
    EXPECT_EQ(limbslice_mlkem768_decaps(&decaps, 1), 0);
    EXPECT_EQ(bytes_of(decaps.shared_secret), received);

    if (round >= 40) continue;  // the oracle is slow
    EXPECT_EQ(fips203::generate(seed), private_key);
    EXPECT_EQ(fips203::encapsulate(public_key, m), sent);
    EXPECT_EQ(fips203::decapsulate(private_key, ciphertext), received);
  }
}

// Byte 2 of each three is the top of a coefficient, which 0xd0 puts on either side of q.
TEST_F(MlKem768AgainstStock, RefusesTheSamePublicKeys) {
  size_t refused = 0;
  for (size_t place = 2; place < 1184; place += 3) {
    draw(keygen_.seed);
    ASSERT_EQ(limbslice_mlkem768_keygen(&keygen_, 1), 0);
    std::ranges::copy(keygen_.public_key, encaps_.public_key);
    encaps_.public_key[place] = 0xd0;
    const size_t failures = limbslice_mlkem768_encaps(&encaps_, 1);
    EXPECT_EQ(failures, key_from("pub", bytes_of(encaps_.public_key)) ? 0 : 1) << place;
    refused += failures;
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, 384);
}

}  // namespace
}  // namespace limbslice::test
