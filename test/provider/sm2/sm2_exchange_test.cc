// The authenticated exchange against outside vectors, and plain ECDH against EC_POINT_mul.
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "limbslice/sm2.h"
#include "test/provider/sm2/sm2_support.h"
#include "test/support/cases.h"
#include "test/support/jobs.h"

namespace limbslice::test {
namespace {

// The fields of one line of sm2_exchange.jsonl. A case without "key" must fail.
using Vector = std::map<std::string, Bytes>;

// The worked example of GM/T 0003.5.
Vector standard_example() {
  Vector example = {
      {"id_a", from_hex("31323334353637383132333435363738")},
      {"id_b", from_hex("31323334353637383132333435363738")},
      {"d_a", from_hex("81eb26e941bb5af16df116495f90695272ae2cd63d6c4ae1678418be48230029")},
      {"r_a", from_hex("d4de15474db74d06491c440d305e012400990f3e390c7e87153c12db2ea60bb3")},
      {"d_b", from_hex("785129917d45a9ea5437a59356b82338eaadda6ceb199088f14ae10defa229b5")},
      {"r_b", from_hex("7e07124814b309489125eaed101113164ebf0f3458c5bd88335c1f9d596243d6")},
      {"key", from_hex("6c89347354de2484c60b4ab1fde4c6e5")},
      {"s_a", from_hex("18c7894b3816df16cf07b05c5ec0bef5d655d58f779cc1b400a4f3884644db88")},
      {"s_b", from_hex("d3a0fe15dee185ceae907a6b595cc32a266ed7b3367e9983a896dc32fa20f8eb")}};
  for (const std::string party : {"_a", "_b"}) {
    example["pub" + party] = kSm2.point(example["d" + party]);
    example["eph" + party] = kSm2.point(example["r" + party]);
  }
  return example;
}

// Both t_A and P_A + [x]R_A vanish if d_A = -x r_A; with r_A = 1 that is n - x.
Vector vanishing_example() {
  Vector example = standard_example();
  example["r_a"] = from_hex(std::string(63, '0') + "1");
  example["eph_a"] = kSm2.point({1});
  example["d_a"] = from_hex("fffffffefffffffffffffffffffffffee220d3ab2f5ff949e261ae800688cc5c");
  example["pub_a"] = kSm2.point(example["d_a"]);
  example.erase("key");
  return example;
}

std::vector<Vector> parse_vectors(const std::string& text) {
  std::vector<Vector> vectors;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    Vector& vector = vectors.emplace_back();
    for (const std::string name : {"id_a", "id_b", "d_a", "d_b", "r_a", "r_b", "pub_a", "pub_b",
                                   "eph_a", "eph_b", "key", "s_a", "s_b"}) {
      const std::string opening = '"' + name + "\": \"";
      const size_t found = line.find(opening), start = found + opening.size();
      if (found == std::string::npos) continue;
      vector[name] = from_hex(line.substr(start, line.find('"', start) - start));
    }
  }
  return vectors;
}

std::optional<Bytes> tag(const KeyContext& context, const char* name) {
  Bytes bytes(64);
  OSSL_PARAM ask[] = {OSSL_PARAM_octet_string(name, bytes.data(), bytes.size()), OSSL_PARAM_END};
  if (EVP_PKEY_CTX_get_params(context.get(), ask) <= 0) return std::nullopt;
  bytes.resize(ask->return_size);
  return bytes;
}

// One party of a vector, set up as a program written for Tongsuo does it.
struct Party {
  Party(const Library& library, const Vector& values, bool initiator)
      : vector(values), self(initiator ? "_a" : "_b"), peer(initiator ? "_b" : "_a") {
    const auto own = [&](const char* point, const char* scalar) {
      return kSm2.key(library, kSm2.public_params(mine(point)).big_endian("priv", mine(scalar)));
    };
    static_key = own("pub", "d");
    ephemeral = own("eph", "r");
    peer_static = kSm2.key(library, kSm2.public_params(theirs("pub")));
    peer_ephemeral = kSm2.key(library, kSm2.public_params(theirs("eph")));
    params.integer(OSSL_EXCHANGE_PARAM_INITIATOR, initiator)
        .octets(OSSL_EXCHANGE_PARAM_SELF_ID, mine("id"))
        .octets(OSSL_EXCHANGE_PARAM_PEER_ID, theirs("id"))
        .key(OSSL_EXCHANGE_PARAM_SELF_ENC_KEY, static_key)
        .key(OSSL_EXCHANGE_PARAM_PEER_ENC_KEY, peer_static)
        .text(OSSL_EXCHANGE_PARAM_DIGEST, "SM3")
        .size(OSSL_EXCHANGE_PARAM_OUTLEN, vector.contains("key") ? vector.at("key").size() : 16);
  }

  [[nodiscard]] const Bytes& mine(const char* field) const { return vector.at(field + self); }
  [[nodiscard]] const Bytes& theirs(const char* field) const { return vector.at(field + peer); }

  void run(const Library& library) {
    context = library.derive_context(ephemeral, peer_ephemeral, params.get());
    key = context ? derive(context.get()) : std::nullopt;
    errors = take_errors();
  }

  void expect_vector() const {
    if (!vector.contains("key")) {
      EXPECT_FALSE(key);
      EXPECT_PRED_FORMAT2(testing::IsSubstring, "shared point is at infinity", errors);
      return;
    }
    ASSERT_EQ(key, vector.at("key")) << errors;
    EXPECT_EQ(tag(context, "self-tag"), mine("s"));
    EXPECT_EQ(tag(context, "peer-tag"), theirs("s"));
  }

  Vector vector;
  std::string self, peer;
  Key static_key, ephemeral, peer_static, peer_ephemeral;
  Params params;
  KeyContext context;
  std::optional<Bytes> key;
  std::string errors;
};

bool has_lanes(const Library& library, const std::string& operation) {
  return library.counter(operation + ".lanes") > 1;
}

void expect_on_every_kernel(const std::vector<Vector>& vectors) {
  for (const std::string& kernel : supported_kernels()) {
    SCOPED_TRACE(kernel);
    const Library ours = Library::ours(always_pausing({{"kernel", kernel}}));
    std::vector<Party> parties;
    for (const Vector& vector : vectors) {
      for (const bool initiator : {true, false}) parties.emplace_back(ours, vector, initiator);
    }
    std::vector<Task> tasks;
    for (Party& party : parties) {
      party.run(ours);
      party.expect_vector();
      party.key.reset();
      tasks.emplace_back([&] { party.run(ours); });
    }
    const uint64_t batches = ours.counter("sm2-derive.batches");
    const uint64_t batched = ours.counter("sm2-derive.batched");
    const size_t pauses = run_jobs(tasks);
    for (const Party& party : parties) party.expect_vector();
    EXPECT_EQ(ours.counter("sm2-derive.requests"), 2 * parties.size());
    if (!has_lanes(ours, "sm2-derive")) continue;
    EXPECT_GT(pauses, 0);
    EXPECT_GT(ours.counter("sm2-derive.batched") - batched,
              2 * (ours.counter("sm2-derive.batches") - batches));
  }
}

// The failing exchanges share their batches with good ones.
TEST(Sm2Exchange, GivesTheStandardsExampleBesideFailingLanes) {
  expect_on_every_kernel({standard_example(), vanishing_example(), vanishing_example(),
                          standard_example(), standard_example(), standard_example()});
}

TEST(Sm2Exchange, GivesTheOutsideVectors) {
  const auto text = read_vectors("sm2_exchange.jsonl");
  if (!text) GTEST_SKIP() << "configure with -DLIMBSLICE_VECTORS=FOLDER";
  const std::vector<Vector> vectors = parse_vectors(*text);
  ASSERT_GT(std::ranges::count_if(vectors, [](const Vector& v) { return v.contains("key"); }), 20);
  expect_on_every_kernel(vectors);
}

TEST(Sm2Exchange, TakesItsInputsInEveryForm) {
  const Library ours = Library::ours(), stock = Library::stock();
  const auto pair = [](const Party& party, const char* scalar) {
    return kSm2.pair_params(party.mine(scalar));
  };
  const auto with_static = [](Party& party, const Key& own, const Key& peer) {
    party.params.key("self-enc-key", party.static_key = own);
    party.params.key("peer-enc-key", party.peer_static = peer);
  };
  const std::function<void(Party&)> forms[] = {
      [](Party& party) { party.params.without("self-id").without("peer-id").without("digest"); },
      [](Party& party) { party.params.octets("peer-tag", party.theirs("s")); },
      [](Party& party) { party.params.text("digest-props", "provider=default").without("digest"); },
      [](Party& party) {
        party.params.without("self-enc-key").octets("self-static-priv", party.mine("d"));
        party.params.without("peer-enc-key")
            .octets("peer-static-pub", kSm2.point(party.theirs("d"), kCompressed));
      },
      [&](Party& party) {  // all from files
        party.ephemeral = kSm2.file_key(ours, pair(party, "r"));
        party.peer_ephemeral = kSm2.file_key(ours, kSm2.public_params(party.theirs("eph")));
        with_static(party, kSm2.file_key(ours, pair(party, "d")),
                    kSm2.file_key(ours, kSm2.public_params(party.theirs("pub"))));
      },
      [&](Party& party) {  // from another library context, and in other formats
        with_static(
            party, kSm2.key(stock, pair(party, "d").with(kSm2.explicit_params()).without("group")),
            kSm2.key(stock, kSm2.pair_params(party.theirs("d")).text("point-format", "hybrid")));
      },
      [&](Party& party) {  // made with the functions of OpenSSL 1.1
        party.ephemeral = kSm2.legacy_key(party.mine("r"));
        party.peer_ephemeral = kSm2.legacy_key(party.theirs("r"));
        with_static(party, kSm2.legacy_key(party.mine("d")), kSm2.legacy_key(party.theirs("d")));
      },
      [&](Party& party) {  // without public halves
        party.ephemeral = kSm2.key(ours, pair(party, "r").without("pub"));
        with_static(party, kSm2.key(ours, pair(party, "d").without("pub")), party.peer_static);
      },
  };
  for (size_t form = 0; form < std::size(forms); form++) {
    for (const bool initiator : {true, false}) {
      SCOPED_TRACE(form);
      Party party(ours, standard_example(), initiator);
      forms[form](party);
      party.run(ours);
      party.expect_vector();
    }
  }
  EXPECT_EQ(ours.counter("sm2-derive.requests"), 2 * std::size(forms));
}

TEST(Sm2Exchange, TakesStaticKeysOfTypeEc) {
  const Library ours = Library::ours();
  const Key ec = generate_key(ours.context("EC"), Params().text("group", "SM2"));
  Party a(ours, standard_example(), true), b(ours, standard_example(), false);
  a.params.key("self-enc-key", ec);
  b.params.key("peer-enc-key", ec);
  a.run(ours);
  b.run(ours);
  ASSERT_TRUE(a.key) << a.errors;
  EXPECT_EQ(a.key, b.key);
}

// Z, K and S_B for another digest and the longest key, from the example's published point U.
TEST(Sm2Exchange, UsesTheChosenDigestThroughout) {
  const Library ours = Library::ours();
  const Vector example = standard_example();
  const Bytes x = from_hex("c558b44bee5301d9f52b44d939bb59584d75b9034dd6a9fc826872109a65739f");
  const Bytes y = from_hex("3252b35b191d8ae01cd122c025204334c5eacf68a0cb4854c6a7d367ecad4de7");
  const auto hash = [](std::initializer_list<Bytes> parts) {
    Bytes input, output(48);
    for (const Bytes& part : parts) input.insert(input.end(), part.begin(), part.end());
    EVP_Digest(input.data(), input.size(), output.data(), nullptr, EVP_sha384(), nullptr);
    return output;
  };
  const auto xy = [](const Bytes& point) { return Bytes(point.begin() + 1, point.end()); };
  const auto z = [&](const std::string& party) {
    return hash({{0, 128},
                 example.at("id" + party),
                 from_hex("fffffffeffffffffffffffffffffffffffffffff00000000fffffffffffffffc"
                          "28e9fa9e9d9f5e344d5a9e4bcf6509a7f39789f515ab8f92ddbcbd414d940e93"),
                 xy(kSm2.point({1})),
                 xy(example.at("pub" + party))});
  };
  Party b(ours, example, false);
  b.params.text("digest", "SHA384").size("outlen", LIMBSLICE_SM2_MAX_KEY_LENGTH);
  b.run(ours);
  ASSERT_EQ(b.key.value().size(), LIMBSLICE_SM2_MAX_KEY_LENGTH);
  for (const uint8_t high : {0, 1, 0x55}) {
    const auto block = b.key->begin() + 48L * (high << 8);
    EXPECT_EQ(Bytes(block, block + 48), hash({x, y, z("_a"), z("_b"), {0, 0, high, 1}}));
  }
  const Bytes h = hash({x, z("_a"), z("_b"), xy(example.at("eph_a")), xy(example.at("eph_b"))});
  EXPECT_EQ(tag(b.context, "self-tag"), hash({{2}, y, h}));
}

// Each bad value goes in after good ones, and its failure is ignored, as by a careless caller.
TEST(Sm2Exchange, NamesBadInputAndWritesNoKey) {
  const Library ours = Library::ours();
  Party a(ours, standard_example(), true);
  Bytes off_curve = a.theirs("pub"), wrong_tag = a.theirs("s");
  off_curve.back() ^= 1;
  wrong_tag.back() ^= 1;
  const Key p256 = generate_key(ours.context("EC"), Params().text("group", "P-256"));
  const Key infinity = kSm2.key(ours, kSm2.public_params({0}));
  const Key too_large = kSm2.key(ours, kSm2.pair_params({1}).big_endian("priv", kSm2.order(1)));
  const auto octets = [](const char* name, const Bytes& value) {
    return Params().octets(name, value);
  };
  const std::pair<Params, const char*> rows[] = {
      {octets("peer-static-pub", off_curve), "point is not on the curve"},
      {octets("peer-static-pub", {0}), "point at infinity"},
      {octets("peer-static-pub", Bytes(64, 4)), "invalid point encoding"},
      {octets("self-static-priv", Bytes(32)), "private key is out of range"},
      {octets("self-static-priv", kSm2.order()), "private key is out of range"},
      {octets("self-static-priv", Bytes(31, 1)), "invalid key length"},
      {Params().key("peer-enc-key", infinity), "point at infinity"},
      {Params().key("peer-enc-key", p256), "not on the SM2 curve"},
      {Params().key("self-enc-key", p256), "not on the SM2 curve"},
      {Params().key("self-enc-key", too_large), "private key is out of range"},
      {Params().key("self-enc-key", a.peer_static), "not a private key"},
      {Params().key("self-enc-key", nullptr), "missing static key"},
      {octets("peer-tag", wrong_tag), "confirmation tag does not match"},
      {octets("peer-tag", a.mine("s")), "confirmation tag does not match"},
      {octets("peer-tag", Bytes(wrong_tag.begin(), wrong_tag.end() - 1)), "tag does not match"},
      {octets("peer-tag", {}), "confirmation tag does not match"},
      {Params().integer("peer-tag", 1), "invalid parameter"},
      {Params().integer("peer-id", 1), "invalid parameter"},
      {Params().text("self-id", "me"), "invalid parameter"},
      {Params().text("sm2-initiator", "1"), "invalid parameter"},
      {Params().text("outlen", "16"), "invalid parameter"},
      {Params().integer("self-enc-key", 1), "invalid parameter"},
      {Params().integer("digest", 1), "invalid parameter"},
      {Params().integer("digest-props", 1), "invalid parameter"},
      {Params().text("digest", "nothing"), "digest is unavailable"},
      {Params().text("digest", "SHAKE128"), "xof digests not allowed"},
      {Params().text("digest", "NULL"), "xof digests not allowed"},
      {Params().text("digest-props", "provider=absent"), "digest is unavailable"},
      {octets("self-id", Bytes(8192)), "ID is too long"},
      {octets("peer-id", Bytes(8192)), "ID is too long"},
      {Params().size("outlen", LIMBSLICE_SM2_MAX_KEY_LENGTH + 1), "key length is above 1 MiB"},
      {Params().size("outlen", 0), "key length is not set"},
      {Params().size("outlen", 33), "output buffer too small"},
  };
  const auto expect_refusal = [](const KeyContext& context, const char* reason) {
    SCOPED_TRACE(reason);
    take_errors();
    Bytes key(32, 0xa5);
    size_t size = key.size();
    EXPECT_LE(EVP_PKEY_derive(context.get(), key.data(), &size), 0);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, take_errors());
    EXPECT_EQ(key, Bytes(32, 0xa5));
    EXPECT_FALSE(tag(context, "peer-tag"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "no tag before", take_errors());
  };
  for (const auto& [params, reason] : rows) {
    a.run(ours);
    a.expect_vector();
    if (EVP_PKEY_CTX_set_params(a.context.get(), params.get()) > 0) {
      expect_refusal(a.context, reason);
      continue;
    }
    EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, take_errors());
    expect_refusal(a.context, params.get()->key == std::string("outlen") &&
                                      params.get()->data_type != OSSL_PARAM_UTF8_STRING
                                  ? reason
                                  : "must be set again");
  }
  for (const char* name : {"self-enc-key", "peer-enc-key"}) {
    const Params params = Params(a.params).without(name);
    expect_refusal(ours.derive_context(a.ephemeral, a.peer_ephemeral, params.get()),
                   "missing static key");
  }
  expect_refusal(ours.derive_context(a.peer_static, a.peer_ephemeral, a.params.get()),
                 "not a private key");
  expect_refusal(ours.derive_context(too_large, a.peer_ephemeral, a.params.get()), "out of range");
  a.run(ours);
  EXPECT_LE(EVP_PKEY_derive_set_peer_ex(a.context.get(), infinity.get(), 0), 0);
  expect_refusal(a.context, "point at infinity");
}

TEST(Sm2Exchange, WorksAgainOnceARefusedParameterIsSet) {
  const Library ours = Library::ours();
  Party a(ours, standard_example(), true);
  a.run(ours);
  const auto set = [&](const Params& params) {
    return EVP_PKEY_CTX_set_params(a.context.get(), params.get()) > 0;
  };
  EXPECT_FALSE(set(Params().integer("self-id", 1).integer("peer-id", 1)));
  EXPECT_TRUE(set(Params().octets("self-id", a.mine("id"))));
  EXPECT_FALSE(derive(a.context.get()));
  EXPECT_TRUE(set(Params().octets("peer-id", a.theirs("id"))));
  a.key = derive(a.context.get());
  a.expect_vector();
  take_errors();
}

TEST(Sm2Exchange, KeepsItsSecretsInTheSecureHeap) {
  const Vector example = standard_example();  // uses a DRBG that lives until exit
  ASSERT_GT(CRYPTO_secure_malloc_init(1 << 15, 16), 0);
  {
    const Library ours = Library::ours();
    Party a(ours, example, true);
    const size_t at_start = CRYPTO_secure_used();
    a.context = ours.derive_context(a.ephemeral, a.peer_ephemeral, a.params.get());
    const size_t with_static_key = CRYPTO_secure_used();
    EXPECT_GT(with_static_key, at_start);
    EXPECT_TRUE(derive(a.context.get()));
    EXPECT_GT(CRYPTO_secure_used(), with_static_key);
    a.context = nullptr;
    EXPECT_EQ(CRYPTO_secure_used(), at_start);
  }
  EXPECT_EQ(CRYPTO_secure_malloc_done(), 1);
}

TEST(CurveSm2, ARefusedParameterLeavesNoOldValueInUse) {
  const Library ours = Library::ours();
  const Key key = ours.generate("curveSM2");
  const Params good = Params()
                          .text("kdf-type", "X963KDF")
                          .text("kdf-digest", "SM3")
                          .size("kdf-outlen", 16)
                          .octets("kdf-ukm", {1});
  for (const Params& bad :
       {Params().text("kdf-type", "odd"), Params().text("kdf-digest", "nothing"),
        Params().text("kdf-outlen", "16"), Params().integer("kdf-ukm", 1)}) {
    const KeyContext context = ours.derive_context(key, key, good.get());
    EXPECT_LE(EVP_PKEY_CTX_set_params(context.get(), bad.get()), 0);
    EXPECT_FALSE(derive(context.get()));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "must be set again", take_errors());
    EXPECT_EQ(EVP_PKEY_CTX_set_params(context.get(), good.get()), 1);
    EXPECT_EQ(derive(context.get()).value().size(), 16);
  }
}

TEST(Sm2Exchange, ACopyOutlivesItsOriginalAndTheKeys) {
  const Library ours = Library::ours();
  Party a(ours, standard_example(), true);
  a.params.octets("peer-tag", a.theirs("s"));
  a.run(ours);
  a.context = share(EVP_PKEY_CTX_dup(a.context.get()));
  a.static_key = a.peer_static = a.ephemeral = a.peer_ephemeral = nullptr;
  a.expect_vector();
  a.key = derive(a.context.get());
  a.expect_vector();
}

TEST(CurveSm2, AgreesWithEcPointMulOnEveryKernel) {
  std::vector<Bytes> scalars = {{1}, {2}, kSm2.order(-1), kSm2.order(-2)}, points, expected;
  for (uint64_t seed = 0; seed < 8; seed++) scalars.push_back(fixed_bytes(seed));
  for (const Bytes& scalar : scalars) points.push_back(kSm2.point(scalar));
  const auto peer = [&](size_t i) { return points[(i + 1) % points.size()]; };
  for (size_t i = 0; i < scalars.size(); i++)
    expected.push_back(kSm2.shared_x(scalars[i], peer(i)));

  for (const std::string& kernel : supported_kernels()) {
    SCOPED_TRACE(kernel);
    const Library ours = Library::ours(always_pausing({{"kernel", kernel}}));
    std::vector<Bytes> plain(scalars.size()), in_jobs = plain;
    std::vector<Task> tasks;
    for (size_t i = 0; i < scalars.size(); i++) {
      const Params pair = kSm2.public_params(points[i]).big_endian("priv", scalars[i]);
      const KeyContext context = ours.derive_context(
          kCurveSm2.key(ours, pair), kCurveSm2.key(ours, kSm2.public_params(peer(i))));
      plain[i] = derive(context.get()).value();
      tasks.emplace_back([&in_jobs, i, context] { in_jobs[i] = derive(context.get()).value(); });
    }
    EXPECT_EQ(run_jobs(tasks) > 0, has_lanes(ours, "sm2-ecdh"));
    EXPECT_EQ(plain, expected);
    EXPECT_EQ(in_jobs, expected);
    EXPECT_EQ(ours.counter("sm2-ecdh.requests"), 2 * scalars.size());
  }
}

}  // namespace
}  // namespace limbslice::test
