// SM2 encryption both ways with the default provider, and the same failures.
#include <gtest/gtest.h>

#include <set>

#include "test/provider/sm2/sm2_cipher.h"
#include "test/support/cases.h"
#include "test/support/jobs.h"

namespace limbslice::test {
namespace {

const Bytes kScalar = fixed_bytes(1), kMessage = fixed_bytes(2, 70);

Bytes der(uint8_t tag, const std::vector<Bytes>& parts) {
  Bytes contents;
  for (const Bytes& part : parts) contents.insert(contents.end(), part.begin(), part.end());
  Bytes element = {tag, static_cast<uint8_t>(contents.size())};
  if (contents.size() >= 0x80) element.insert(element.begin() + 1, 0x81);
  element.insert(element.end(), contents.begin(), contents.end());
  return element;
}

// The example of GM/T 0003.5, annex C.
struct Example {
  Bytes d = from_hex("3945208f7b2144b13f36e38ac6d39f95889393692860b51a42fb81ef4df7c5b8");
  Bytes x = from_hex("04ebfc718e8d1798620432268e77feb6415e2ede0e073c0f4f640ecd2e149a73");
  Bytes y = from_hex("00e858f9d81e5430a57b36daab8f950a3c64e6ee6a63094d99283aff767e124df0");
  Bytes tag = from_hex("59983c18f809e262923c53aec295d30383b54e39d609d160afcb1908d0bd8766");
  Bytes text = from_hex("21886ca989ca9c7d58087307ca93092d651efa");

  [[nodiscard]] Bytes sealed() const {
    return der(0x30, {der(2, {x}), der(2, {y}), der(4, {tag}), der(4, {text})});
  }
};

void expect_same(const std::function<void(Transcript&, const Library&)>& play,
                 const char* counter) {
  const Library stock = Library::stock(), ours = Library::ours();
  Transcript expected, actual;
  play(expected, stock);
  play(actual, ours);
  EXPECT_GT(expected.size(), 0);
  const std::string differences = expected.differences(actual);
  EXPECT_TRUE(differences.empty()) << differences;
  EXPECT_GT(ours.counter(counter), 0);
}

TEST(Sm2Encryption, OpensTheStandardsExample) {
  const Library ours = Library::ours();
  const Example example;
  const Bytes message =
      sm2_open(ours, kSm2.key(ours, kSm2.pair_params(example.d)), example.sealed()).value();
  EXPECT_EQ(std::string(message.begin(), message.end()), "encryption standard");
  EXPECT_EQ(ours.counter("sm2-decrypt.requests"), 1);
}

// The sizes straddle the digests' blocks and DER's forms of a length.
TEST(Sm2Encryption, PassesBothWaysOnEveryKernel) {
  const Library stock = Library::stock();
  const Params pair = kSm2.pair_params(kScalar);
  const Key theirs = kSm2.key(stock, pair);
  const size_t sizes[] = {2, 21, 31, 32, 33, 127, 128, 255, 256, 70'000};
  const char* const digests[] = {"SM3", "SHA1", "SHA512"};
  for (const std::string& kernel : supported_kernels()) {
    const Library ours = Library::ours(always_pausing({{"kernel", kernel}}));
    std::vector<std::optional<Bytes>> sealed(std::size(sizes)), opened(sealed);
    const auto options = [&](size_t i) { return Params().text("digest", digests[i % 3]); };
    std::vector<Task> tasks;
    for (size_t i = 0; i < std::size(sizes); i++) {
      const Key key = i % 2 ? kSm2.file_key(ours, pair) : kSm2.key(ours, pair);
      const Bytes message = fixed_bytes(i, sizes[i]);
      tasks.emplace_back(
          [&, i, key, message, from_stock = *sm2_seal(stock, theirs, message, options(i))] {
            sealed[i] = sm2_seal(ours, key, message, options(i));
            opened[i] = sm2_open(ours, key, from_stock, options(i));
          });
    }
    for (const bool in_jobs : {false, true}) {
      if (in_jobs) run_jobs(tasks);
      for (size_t i = 0; i < std::size(sizes); i++) {
        SCOPED_TRACE(kernel + ", " + std::to_string(sizes[i]) + " bytes");
        if (!in_jobs) tasks[i]();
        EXPECT_EQ(std::exchange(opened[i], {}), fixed_bytes(i, sizes[i]));
        EXPECT_EQ(sm2_open(stock, theirs, std::exchange(sealed[i], {}).value(), options(i)),
                  fixed_bytes(i, sizes[i]));
      }
    }
    EXPECT_GE(ours.counter("sm2-encrypt.requests"), 2 * std::size(sizes));
    EXPECT_EQ(ours.counter("sm2-decrypt.requests"), 2 * std::size(sizes));
  }
}

// One nonce in 256 gives a mask of zeros, and one point in 128 has a short coordinate.
TEST(Sm2Encryption, NeverSendsAByteInTheClearNorRepeatsANonce) {
  const Library stock = Library::stock(), ours = Library::ours();
  const Key key = kSm2.key(ours, kSm2.pair_params(kScalar));
  const Key theirs = kSm2.key(stock, kSm2.pair_params(kScalar));
  std::set<Bytes> seen;
  size_t short_ones = 0;
  while (short_ones < 3 || ours.counter("sm2-encrypt.requests") < seen.size() + 3) {
    const Bytes sealed = sm2_seal(ours, key, {7}).value();
    ASSERT_NE(sealed.back(), 7);
    ASSERT_TRUE(seen.insert(sealed).second);
    ASSERT_LT(seen.size(), 100'000);
    if (sealed.size() >= 107) continue;
    short_ones++;
    EXPECT_EQ(sm2_open(stock, theirs, sealed), Bytes{7});
    EXPECT_EQ(sm2_open(ours, key, sealed), Bytes{7});
  }
}

// Valid in all but that its mask is zero. It is for the key d = 1, whose shared point is C1 itself.
Bytes sealed_under_no_mask(uint8_t message) {
  const auto sm3 = [](Bytes input) {
    Bytes hash(32);
    EVP_Digest(input.data(), input.size(), hash.data(), nullptr, EVP_sm3(), nullptr);
    return hash;
  };
  for (unsigned k = 1;; k++) {
    const Bytes point = kSm2.point({static_cast<uint8_t>(k >> 8), static_cast<uint8_t>(k)});
    Bytes counted(point.begin() + 1, point.end()), tagged = counted;
    counted.insert(counted.end(), {0, 0, 0, 1});
    if (sm3(counted)[0] != 0) continue;
    tagged.insert(tagged.begin() + 32, message);
    Bytes integers = der_signature({&point[1], &point[33]}, {point.begin() + 33, point.end()});
    integers.erase(integers.begin(), integers.begin() + 2);
    return der(0x30, {integers, der(4, {sm3(tagged)}), der(4, {{message}})});
  }
}

TEST(Sm2Encryption, FailsOnTheSameCiphertextsAsStock) {
  const Example good;
  const auto changed = [&](const std::function<void(Example&)>& change) {
    Example example = good;
    change(example);
    return example.sealed();
  };
  std::vector<Bytes> ciphertexts = {
      good.sealed(),
      changed([](Example& e) { e.text[3] ^= 1; }),
      changed([](Example& e) { e.tag[31] ^= 1; }),
      changed([](Example& e) { e.tag.pop_back(); }),
      changed([](Example& e) { e.text.clear(); }),
      changed([](Example& e) { e.y[9] ^= 1; }),
      changed([](Example& e) { e.x = e.y = {0}; }),
      changed([](Example& e) { e.y.erase(e.y.begin()); }),  // negative, but read as it is
      changed([](Example& e) { e.x.insert(e.x.begin(), 0); }),
      changed([](Example& e) { e.x.insert(e.x.begin(), 1); }),
      changed([](Example& e) {  // x + p
        e.x = from_hex("0104ebfc708e8d1798620432268e77feb6415e2edd0e073c104f640ecd2e149a72");
      }),
      {0x30, 0},
      good.sealed(),
      good.sealed()};
  ciphertexts.back().push_back(0);
  ciphertexts[ciphertexts.size() - 2].pop_back();
  const Bytes unmasked = sealed_under_no_mask(7);
  expect_same(
      [&](Transcript& notes, const Library& library) {
        const Key key = kSm2.key(library, kSm2.pair_params(good.d));
        for (size_t i = 0; i < ciphertexts.size(); i++) {
          note_decryption(notes, "ciphertext " + std::to_string(i), library, key, ciphertexts[i]);
        }
        const Key one = kSm2.key(library, kSm2.pair_params({1}));
        note_decryption(notes, "another key", library, one, good.sealed());
        // An older one opens this, against the standard.
        if (!host_is_before_3_0_19()) note_decryption(notes, "no mask", library, one, unmasked);
      },
      "sm2-decrypt.requests");
  const Library ours = Library::ours();
  EXPECT_FALSE(sm2_open(ours, kSm2.key(ours, kSm2.pair_params({1})), unmasked));
  take_errors();
}

TEST(Sm2Encryption, TakesTheSameKeysAsStock) {
  const auto play = [](Transcript& notes, const Library& library) {
    const Params pair = kSm2.pair_params(kScalar);
    const Bytes sealed = sm2_seal(library, kSm2.key(library, pair), kMessage).value();
    int number = 0;
    for (const Key& key : {kSm2.key(library, Params(pair).without("priv")),
                           kSm2.key(library, Params(pair).text("point-format", "compressed")),
                           kSm2.key(library, Params().text("group", "SM2")),
                           kSm2.key(library, kSm2.public_params({0})),
                           kSm2.key(library, Params(pair).big_endian("priv", kSm2.order(1))),
                           kSm2.legacy_key(kScalar),
                           generate_key(library.context("SM2"), Params().text("group", "P-384"))}) {
      const std::string name = "key " + std::to_string(number++);
      notes.bytes(name + " opens", sm2_open(library, key, sealed));
      const auto own = sm2_seal(library, key, kMessage);
      if (notes.status(name + " seals", own.has_value())) {
        notes.bytes(name + " opens its own", sm2_open(library, key, *own));
      }
    }
    notes.bytes("empty", sm2_seal(library, kSm2.key(library, pair), {}));
  };
  expect_same(play, "sm2-encrypt.requests");
}

TEST(Sm2Encryption, TakesTheSameParametersAsStock) {
  const Library stock = Library::stock();
  const Params pair = kSm2.pair_params(kScalar);
  const auto play = [&](Transcript& notes, const Library& library) {
    const auto digest = [](const char* name) { return Params().text("digest", name); };
    int number = 0;
    for (const Params& options :
         {Params(), digest("sha256"), digest("SHA3-384"), digest("SHAKE256"), digest("nothing"),
          digest("SM3").text("properties", "provider=default"), Params().integer("digest", 1),
          digest("SM3").text("properties", "provider=absent"), Params().integer("properties", 1),
          digest("SHA1").text("engine", "absent"), Params().text("other", "name")}) {
      const std::string call = "options " + std::to_string(number++);
      const KeyContext original = library.context(kSm2.key(library, pair));
      notes.status(call, EVP_PKEY_encrypt_init(original.get()));
      notes.params(call + " settable", EVP_PKEY_CTX_settable_params(original.get()));
      notes.params(call + " gettable", EVP_PKEY_CTX_gettable_params(original.get()));
      const bool accepted =
          notes.status(call, EVP_PKEY_CTX_set_params(original.get(), options.get()));
      const KeyContext context = share(EVP_PKEY_CTX_dup(original.get()));
      for (const size_t length : {1, 21, 22, 200, 65'500}) {
        Bytes name(20);
        OSSL_PARAM ask[] = {OSSL_PARAM_utf8_string("digest", name.data(), 20), OSSL_PARAM_END};
        notes.status(call, EVP_PKEY_CTX_get_params(context.get(), ask));
        notes.params(call, ask);
        size_t size = 0;
        notes.status(call, EVP_PKEY_encrypt(context.get(), nullptr, &size, nullptr, length));
        notes.value(call + " size", std::to_string(size));
      }
      Bytes sealed(300, 0xa5);
      size_t size = sealed.size();
      if (!notes.status(call, EVP_PKEY_encrypt(context.get(), sealed.data(), &size, kMessage.data(),
                                               kMessage.size()))) {
        continue;
      }
      notes.bytes(call + " rest", Bytes(sealed.begin() + 280, sealed.end()));
      sealed.resize(size);
      notes.bytes(call,
                  sm2_open(stock, kSm2.key(stock, pair), sealed, accepted ? options : Params()));
    }
  };
  expect_same(play, "sm2-encrypt.requests");
}

// OpenSSL 3.0 writes past the end of such a buffer.
TEST(Sm2Encryption, RefusesAShortBufferAndARefusedDigest) {
  const Library ours = Library::ours();
  const KeyContext context = ours.context(kSm2.key(ours, kSm2.pair_params(kScalar)));
  ASSERT_EQ(EVP_PKEY_encrypt_init_ex(context.get(), Params().text("digest", "SHA256").get()), 1);
  Bytes room(300, 0xa5);
  const auto encrypt = [&](size_t size) {
    return EVP_PKEY_encrypt(context.get(), room.data(), &size, kMessage.data(), kMessage.size());
  };
  EXPECT_LE(encrypt(100), 0);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "buffer too small", take_errors());
  EXPECT_EQ(Bytes(room.begin() + 100, room.end()), Bytes(200, 0xa5));

  EXPECT_LE(EVP_PKEY_CTX_set_params(context.get(), Params().integer("digest", 1).get()), 0);
  EXPECT_LE(encrypt(300), 0);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "must be set again", take_errors());
}

// If the default provider decrypted, libcrypto would cache its key type for every later fetch.
TEST(Sm2Encryption, WithAKeyFromAFileLeavesLaterKeysToUs) {
  const Library ours = Library::ours();
  const Example example;
  EXPECT_TRUE(sm2_open(ours, kSm2.file_key(ours, kSm2.pair_params(example.d)), example.sealed()));
  EXPECT_TRUE(ours.generate("SM2"));
  EXPECT_EQ(ours.counter("sm2-keygen.requests"), 1);
  EXPECT_EQ(ours.counter("sm2-decrypt.requests"), 1);
}

}  // namespace
}  // namespace limbslice::test
