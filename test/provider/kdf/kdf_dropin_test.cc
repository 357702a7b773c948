// Runs each series of calls on the KDFs with and without the provider.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <gtest/gtest.h>
#include <openssl/core_dispatch.h>
#include <openssl/sha.h>
#if OPENSSL_VERSION_MAJOR < 4
#include <openssl/engine.h>
#endif

#include <set>

#include "provider/base/host_version.h"
#include "test/provider/kdf/kdf.h"

namespace limbslice::test {
namespace {

using Series = std::function<void(Transcript&, const Library&)>;

// Returns how many requests of TLS13-KDF the provider served itself.
uint64_t compare(const Series& series) {
  const Library ours = Library::ours();
  Transcript expected, actual;
  series(expected, Library::stock());
  series(actual, ours);
  EXPECT_GT(expected.size(), 0);
  EXPECT_EQ(expected.differences(actual), "");
  return ours.counter(kKdfRequests);
}

const OSSL_ALGORITHM* row_of(const OSSL_PROVIDER* provider, int kind, std::string_view name) {
  int no_store = 0;
  const OSSL_ALGORITHM* row = OSSL_PROVIDER_query_operation(provider, kind, &no_store);
  while (!std::string_view(row->algorithm_names).starts_with(name)) row++;
  return row;
}

TEST(KdfSameAsStock, NamesFunctionsAndLists) {
  compare([](Transcript& notes, const Library& library) {
    for (const char* name : {kTls13, kTls12}) {
      const OSSL_ALGORITHM* row = row_of(library.provider(), OSSL_OP_KDF, name);
      notes.value("names", row->algorithm_names);
      std::set<int> functions = {OSSL_FUNC_KDF_DUPCTX};  // ours fails where stock has none
      for (const OSSL_DISPATCH* f = row->implementation; f->function_id != 0; f++) {
        functions.insert(f->function_id);
      }
      notes.value("functions", testing::PrintToString(functions));
      const KdfContext context = kdf_context(library, name);
      const EVP_KDF* kdf = EVP_KDF_CTX_kdf(context.get());
      notes.verdict("preferred", EVP_KDF_get0_provider(kdf) == library.provider());
      notes.params("gettable", EVP_KDF_gettable_params(kdf));
      notes.params("gettable", EVP_KDF_gettable_ctx_params(kdf));
      notes.params("settable", EVP_KDF_settable_ctx_params(kdf));
      notes.params("gettable", EVP_KDF_CTX_gettable_params(context.get()));
      notes.params("settable", EVP_KDF_CTX_settable_params(context.get()));
    }
  });
}

TEST(KdfSameAsStock, EverySizeOfInputAndOutput) {
  const uint64_t served = compare([](Transcript& notes, const Library& library) {
    for (const auto& [digest, size] : {std::pair{"SHA2-256", 32U}, {"sha384", 48U}}) {
      const Bytes secret = fixed_bytes(1, size);
      const auto derive = [&](const char* kdf, size_t length, const KdfParams& params) {
        note_derive(notes, std::to_string(notes.size()), kdf_context(library, kdf), length,
                    params.get());
      };
      for (size_t n = 0; n <= 260; n++) {
        const Bytes bytes = fixed_bytes(n, n);
        derive(kTls13, n, expansion(digest, secret, "key"));
        derive(kTls13, size, expansion(digest, bytes, "key"));
        derive(kTls13, size, expansion(digest, secret, std::string(n, 'x'), secret));
        derive(kTls13, size, expansion(digest, secret, "exporter", bytes));
        derive(kTls13, size, extraction(digest, secret, bytes));
        derive(kTls13, n, extraction(digest, {}, secret));
        derive(kTls12, n, prf(digest, secret, "key expansion", fixed_bytes(2, 64)));
        derive(kTls12, 48, prf(digest, bytes, "master secret", fixed_bytes(2, 64)));
        derive(kTls12, 12, prf(digest, secret, "", bytes));
      }
      for (const size_t n : {255 * size - 1, 255 * size, 255 * size + 1, 70'000U}) {
        derive(kTls13, n, expansion(digest, secret, "exporter"));
        derive(kTls12, n, prf(digest, secret, "exporter", secret));
      }
    }
  });
  // Values of 1 to 127 bytes, any expansion of up to 255 blocks, and one size of extraction.
  EXPECT_EQ(served, 2 * (260 + 127 + 127 + 128 + 128 + 1 + 2));
}

// RFC 9001, section 5. The first secret comes from HKDF, which we do not offer.
TEST(KdfSameAsStock, QuicKeys) {
  const uint64_t served = compare([](Transcript& notes, const Library& library) {
    for (const auto& [label, size] : {std::pair{"client in", 32},
                                      {"quic key", 16},
                                      {"quic iv", 12},
                                      {"quic hp", 16},
                                      {"quic ku", 32}}) {
      note_derive(notes, label, kdf_context(library, kTls13), size,
                  expansion("SHA2-256", fixed_bytes(1), label).get());
    }
  });
  EXPECT_EQ(served, 5);
}

struct Step {
  KdfParams params;
  // After it the default provider holds a null pointer with a length, which only a reset mends.
  bool spoils = false;
};

void add_steps_for_octets(std::vector<Step>& steps, const char* name) {
  for (const size_t size : {0, 5, 32, 48, 100, 200}) {
    // OpenSSL 3.0 reads past the end of a salt that is shorter than the digest.
    if (std::string_view(name) == "salt" && size == 5 && !host_is_at_least(3, 5)) continue;
    steps.push_back({KdfParams().octets(name, fixed_bytes(size + name[0], size))});
  }
  steps.push_back({KdfParams().octets(name, fixed_bytes(1)).octets(name, fixed_bytes(2))});
  steps.push_back({KdfParams().text(name, "text"), true});
  steps.push_back({KdfParams().add(OSSL_PARAM_construct_octet_string(name, nullptr, 0)), true});
}

std::vector<Step> common_steps() {
  std::vector<Step> steps = {{KdfParams()}, {KdfParams().text("unknown", "value")}};
  for (const char* digest : {"SHA256", "SHA-384", "SHA1", "MD5-SHA1", "2.16.840.1.101.3.4.2.1"}) {
    // There a change of digest frees a context twice, or reads past the end of a shorter salt.
    const std::string_view name = digest;
    if (host_is_before_3_0_19() && (name == "MD5-SHA1" || name == "SHA-384")) continue;
    steps.push_back({KdfParams().text("digest", digest)});
  }
  for (const char* digest : {"SHAKE128", "absent"}) {
    steps.push_back({KdfParams().text("digest", digest), true});
  }
  steps.push_back({KdfParams().text("digest", "SHA256").text("digest", "SHA384")});
  steps.push_back({KdfParams().text("digest", "SHA256").text("engine", "absent"), true});
  for (const char* query : {"", "provider=default", "fips=yes", "provider=limbslice"}) {
    steps.push_back({KdfParams().text("digest", "SHA256").text("properties", query), true});
    steps.push_back({KdfParams().text("properties", query)});
  }
  return steps;
}

void note_answers(Transcript& notes, const KdfContext& context) {
  OSSL_PARAM nothing[] = {OSSL_PARAM_END};
  notes.verdict("nothing", EVP_KDF_CTX_get_params(context.get(), nothing));
  for (const OSSL_PARAM* row = EVP_KDF_CTX_gettable_params(context.get()); row->key; row++) {
    Bytes buffer(row->data_size != 0 ? row->data_size : 256);
    OSSL_PARAM ask[] = {OSSL_PARAM_DEFN(row->key, row->data_type, buffer.data(), buffer.size()),
                        OSSL_PARAM_END};
    notes.verdict(row->key, EVP_KDF_CTX_get_params(context.get(), ask));
    notes.value(row->key, std::to_string(ask->return_size) + " " + to_hex(buffer));
  }
}

// Plays each step after each start, and then seeded mixtures of steps, copies and resets.
void play(Transcript& notes, const Library& library, const char* kdf,
          const std::vector<KdfParams>& starts, const std::vector<Step>& steps) {
  std::mt19937_64 random(1);
  for (size_t round = 0; round < 1200; round++) {
    const std::string name = "round " + std::to_string(round);
    KdfContext context = kdf_context(library, kdf);
    const size_t first = round % starts.size();
    if (first != 0) notes.verdict(name, EVP_KDF_CTX_set_params(context.get(), starts[first].get()));
    for (int turn = 0; turn < 3; turn++) {
      const size_t index = (turn == 0 ? round / starts.size() : random()) % steps.size();
      const std::string call = name + ", step " + std::to_string(index);
      if (random() % 2 == 0) {
        notes.verdict(call, EVP_KDF_CTX_set_params(context.get(), steps[index].params.get()));
      } else {
        note_derive(notes, call, context, 32, steps[index].params.get());
      }
      if (steps[index].spoils || random() % 8 == 0) {
        EVP_KDF_CTX_reset(context.get());
        note_derive(notes, call + ", reset", context, 32, starts[first].get());
      }
      if (random() % 3 == 0) {
        const KdfContext copy(EVP_KDF_CTX_dup(context.get()), EVP_KDF_CTX_free);
        if (notes.verdict(call + ", copy", copy != nullptr)) context = copy;
      }
      notes.value(call + ", size", std::to_string(EVP_KDF_CTX_get_kdf_size(context.get())));
      note_derive(notes, call + ", again", context, random() % 4 == 0 ? 48 : 32);
    }
    note_answers(notes, context);
    note_derive(notes, name + ", last", context, 32);
  }
}

TEST(KdfSameAsStock, AnySeriesOfCallsInTls13) {
  // Those releases would read past the end of a salt of 32 bytes.
  const char* longest = host_is_before_3_0_19() ? "SHA256" : "SHA384";
  const std::vector<KdfParams> starts = {
      KdfParams(), expansion("SHA256", fixed_bytes(1), "c hs traffic", fixed_bytes(2)),
      extraction("SHA256", fixed_bytes(3, 32), fixed_bytes(4)), extraction(longest, {}, {})};
  std::vector<Step> steps = common_steps();
  for (const char* name : {"key", "salt", "prefix", "label", "data", "info"}) {
    add_steps_for_octets(steps, name);
  }
  for (const int mode : {-1, 0, 1, 2, 3}) steps.push_back({KdfParams().mode(mode)});
  for (const char* mode : {"extract_only", "EXPAND_ONLY", "EXTRACT_AND_EXPAND", "other"}) {
    steps.push_back({KdfParams().text("mode", mode)});
  }
  steps.push_back({KdfParams().mode(1).mode(2)});
  steps.push_back({KdfParams().octets("mode", {2, 0, 0, 0})});
  for (const KdfParams& start : starts) steps.push_back({start});
  EXPECT_GT(compare([&](Transcript& notes, const Library& library) {
              play(notes, library, kTls13, starts, steps);
            }),
            500);
}

TEST(KdfSameAsStock, AnySeriesOfCallsInTls12) {
  const std::vector<KdfParams> starts = {
      KdfParams(), prf("SHA256", fixed_bytes(1), "client finished", fixed_bytes(2)),
      KdfParams().text("digest", "SHA384").octets("seed", {1}),
      KdfParams().octets("secret", fixed_bytes(1)).octets("seed", {1})};
  std::vector<Step> steps = common_steps();
  for (const char* name : {"secret", "seed"}) add_steps_for_octets(steps, name);
  KdfParams seeds;
  for (uint8_t i = 0; i < 10; i++) steps.push_back({seeds.octets("seed", {i})});
  for (const KdfParams& start : starts) steps.push_back({start});
  EXPECT_EQ(compare([&](Transcript& notes, const Library& library) {
              play(notes, library, kTls12, starts, steps);
            }),
            0);
}

// Three requests, of which two are for TLS13-KDF.
void derive_with_sha256(Transcript& notes, const Library& library, const char* query = nullptr) {
  const Bytes secret = fixed_bytes(1);
  for (const auto& [kdf, params] : {std::pair{kTls13, expansion("SHA2-256", secret, "key")},
                                    {kTls13, extraction("SHA2-256", secret, secret)},
                                    {kTls12, prf("SHA2-256", secret, "label", secret)}}) {
    const KdfContext context = kdf_context(library, kdf, query);
    if (notes.verdict("fetch", context != nullptr)) {
      note_derive(notes, kdf, context, 32, params.get());
    }
  }
}

// Its SHA-256 is really SHA-512/256, so the bytes tell who did the hashing.
int start_other_provider(const OSSL_CORE_HANDLE* /*core*/, const OSSL_DISPATCH* /*in*/,
                         const OSSL_DISPATCH** out, void** /*provctx*/) {
  static const OSSL_ALGORITHM kDigests[] = {
      {"SHA2-256", "provider=other,other.hash=yes",
       row_of(Library::stock().provider(), OSSL_OP_DIGEST, "SHA2-512/256")->implementation, ""},
      {}};
  OSSL_FUNC_provider_query_operation_fn* query = [](void*, int kind, int* no_store) {
    *no_store = 0;
    return kind == OSSL_OP_DIGEST ? kDigests : nullptr;
  };
  static const OSSL_DISPATCH kFunctions[] = {
      {OSSL_FUNC_PROVIDER_QUERY_OPERATION, reinterpret_cast<void (*)()>(query)}, {}};
  *out = kFunctions;
  return 1;
}

TEST(KdfSameAsStock, TheHashFollowsTheHostsProvidersAndProperties) {
  const uint64_t served = compare([](Transcript& notes, const Library& library) {
    const auto prefer = [&](const std::string& clause) {
      const std::string query = "?provider=limbslice," + clause;
      ASSERT_EQ(EVP_set_default_properties(library.get(), query.c_str()), 1);
    };
    prefer("?other.hash=yes");
    derive_with_sha256(notes, library);  // ours
    ASSERT_EQ(OSSL_PROVIDER_add_builtin(library.get(), "other", start_other_provider), 1);
    OSSL_PROVIDER* other = OSSL_PROVIDER_load(library.get(), "other");
    ASSERT_TRUE(other);
    derive_with_sha256(notes, library);
    prefer("other.hash!=yes");
    derive_with_sha256(notes, library);  // ours
    const KdfContext early = kdf_context(library, kTls13);
    notes.verdict("set",
                  EVP_KDF_CTX_set_params(early.get(), expansion("SHA256", {1}, "key").get()));
    prefer("fips=yes");
    note_derive(notes, "with the hash that was fetched before", early, 32);
    derive_with_sha256(notes, library);
    derive_with_sha256(notes, library, "-fips");
    prefer("?other.hash=yes");
    derive_with_sha256(notes, library);
    OSSL_PROVIDER_unload(other);
    derive_with_sha256(notes, library);  // ours
  });
  EXPECT_EQ(served, 3 * 2);
}

#if OPENSSL_VERSION_MAJOR < 4 && !defined(OPENSSL_NO_ENGINE)
TEST(KdfSameAsStock, AnEngineKeepsTheHash) {
  static EVP_MD* other_hash = nullptr;
  other_hash = EVP_MD_meth_dup(EVP_sha512_256());
  EVP_MD_meth_set_app_datasize(other_hash, sizeof(SHA512_CTX));
  const std::shared_ptr<ENGINE> engine(ENGINE_new(), ENGINE_free);
  ENGINE_set_digests(engine.get(), [](ENGINE*, const EVP_MD** digest, const int** nids, int) {
    static constexpr int kNid = NID_sha256;
    if (digest) *digest = other_hash;
    if (nids) *nids = &kNid;
    return 1;
  });
  const uint64_t served = compare([&](Transcript& notes, const Library& library) {
    derive_with_sha256(notes, library);  // ours
    ASSERT_EQ(ENGINE_register_digests(engine.get()), 1);
    derive_with_sha256(notes, library);
    ENGINE_unregister_digests(engine.get());
    derive_with_sha256(notes, library);  // ours
  });
  EXPECT_EQ(served, 2 * 2);
  EVP_MD_meth_free(other_hash);
}
#endif

}  // namespace
}  // namespace limbslice::test
