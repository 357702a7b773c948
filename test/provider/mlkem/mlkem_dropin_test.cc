// Runs each series of calls with and without the provider, on an OpenSSL that has ML-KEM.
#include <gtest/gtest.h>
#include <openssl/decoder.h>
#include <openssl/encoder.h>

#include "provider/base/host_version.h"
#include "test/provider/mlkem/kem.h"

namespace limbslice::test {
namespace {

const Library& oracle() {
  static const Library stock = Library::stock();
  return stock;
}

Key pair(const Library& library, const char* type, uint64_t number = 1) {
  const KemBytes bytes(oracle(), type, number);
  return kem_key(library, type,
                 Params().octets("priv", bytes.private_key).octets("seed", bytes.seed));
}

Key public_key(const Library& library, const char* type, uint64_t number = 1) {
  return kem_key(library, type,
                 Params().octets("pub", KemBytes(oracle(), type, number).public_key));
}

Key empty_key(const Library& library, const char* type) {
  return generate_key(library.context(type), {}, false);
}

void note_key(Transcript& notes, const std::string& name, const Library& library, const Key& key) {
  if (!notes.status(name, key != nullptr)) return;
  notes.value(name + " type", EVP_PKEY_get0_type_name(key.get()));
  for (const auto get : {EVP_PKEY_get_id, EVP_PKEY_get_bits, EVP_PKEY_get_security_bits,
                         EVP_PKEY_get_size, EVP_PKEY_can_sign, EVP_PKEY_missing_parameters}) {
    notes.verdict(name + " figure", get(key.get()));
  }
  for (const OSSL_PARAM* row = EVP_PKEY_gettable_params(key.get()); row->key; row++) {
    const bool is_number = row->data_type != OSSL_PARAM_OCTET_STRING;
    for (const size_t room : {0, 4, 2500}) {
      if (is_number && room != 4) continue;
      Bytes buffer(room);
      OSSL_PARAM ask[] = {
          OSSL_PARAM_DEFN(row->key, row->data_type, room ? buffer.data() : nullptr, room),
          OSSL_PARAM_END};
      const std::string call = name + " " + row->key + " in " + std::to_string(room);
      if (!notes.status(call, EVP_PKEY_get_params(key.get(), ask))) continue;
      notes.value(call, std::to_string(ask->return_size) + " " + to_hex(buffer));
    }
  }
  for (const int selection : {1, 2, 3, 0x84, 0x86, 0x87}) {
    const std::string call = name + " export " + std::to_string(selection);
    OSSL_PARAM* exported = nullptr;
    if (notes.status(call, EVP_PKEY_todata(key.get(), selection, &exported))) {
      notes.params(call, exported);
    }
    OSSL_PARAM_free(exported);
  }
  for (const auto check : {EVP_PKEY_param_check, EVP_PKEY_public_check, EVP_PKEY_private_check,
                           EVP_PKEY_pairwise_check}) {
    notes.status(name + " check", check(library.context(key).get()));
  }
}

void lists(Transcript& notes, const Library& library, const char* type) {
  const std::shared_ptr<EVP_KEYMGMT> manager(EVP_KEYMGMT_fetch(library.get(), type, nullptr),
                                             EVP_KEYMGMT_free);
  notes.params("gettable", EVP_KEYMGMT_gettable_params(manager.get()));
  notes.params("settable", EVP_KEYMGMT_settable_params(manager.get()));
  notes.params("generation", EVP_KEYMGMT_gen_settable_params(manager.get()));
  for (const int selection : {0, 1, 2, 4}) {
    notes.params("import", EVP_PKEY_fromdata_settable(library.context(type).get(), selection));
  }
  const KeyContext context = library.context(pair(library, type));
  notes.status("init", EVP_PKEY_encapsulate_init(context.get(), nullptr));
  notes.params("KEM settable", EVP_PKEY_CTX_settable_params(context.get()));
  notes.params("KEM gettable", EVP_PKEY_CTX_gettable_params(context.get()));
}

void imports(Transcript& notes, const Library& library, const char* type) {
  const KemBytes a(oracle(), type, 1), b(oracle(), type, 2);
  const auto pub = [](const Bytes& bytes) { return Params().octets("pub", bytes); };
  const auto priv = [](const Bytes& bytes) { return Params().octets("priv", bytes); };
  const auto seed = [](const Bytes& bytes) { return Params().octets("seed", bytes); };
  int number = 0;
  for (const Params& params : {Params(),
                               pub(a.public_key),
                               priv(a.private_key),
                               seed(a.seed),
                               priv(a.private_key).with(pub(a.public_key)).with(seed(a.seed)),
                               priv(a.private_key).with(pub(b.public_key)),
                               priv(a.private_key).with(seed(b.seed)),
                               priv(a.private_key).with(seed(flipped(a.seed, 0))),
                               seed(a.seed).with(pub(b.public_key)),
                               pub(a.public_key).with(priv({})).with(seed({})),
                               pub(unreduced(a.public_key, 1149)),
                               pub(join(a.public_key, {0})),
                               priv(join(a.private_key, {0})),
                               seed(Bytes(63)),
                               priv(unreduced(a.private_key)),
                               priv(unreduced(a.private_key, 1152)),
                               priv(flipped(a.private_key, 2340)),  // in the hash
                               priv(flipped(a.private_key, 2399)),  // in z, which nothing can check
                               priv(join(Bytes(b.private_key.begin(), b.private_key.begin() + 1152),
                                         Bytes(a.private_key.begin() + 1152, a.private_key.end()))),
                               Params().integer("pub", 1),
                               Params().integer("priv", 1),
                               Params().integer("seed", 1)}) {
    for (const int selection : {2, 4, 5, 0x87}) {
      note_key(notes, "list " + std::to_string(number) + " under " + std::to_string(selection),
               library, kem_key(library, type, params, selection));
    }
    number++;
  }
}

void changes(Transcript& notes, const Library& library, const char* type) {
  const Bytes good = KemBytes(oracle(), type, 2).public_key;
  const auto share = [](const Bytes& bytes) { return Params().octets("encoded-pub-key", bytes); };
  int number = 0;
  for (const Params& change :
       {share(good), share(unreduced(good)), share(join(good, {0})), share({}),
        Params().integer("encoded-pub-key", 1), Params().size("other", 1)}) {
    for (const Key& key :
         {empty_key(library, type), public_key(library, type), pair(library, type)}) {
      const std::string name = "change " + std::to_string(number++);
      notes.status(name, EVP_PKEY_set_params(key.get(), change.get()));
      note_key(notes, name, library, key);
    }
  }
}

void comparisons(Transcript& notes, const Library& library, const char* type) {
  const KeyContext in_stock =
      share(EVP_PKEY_CTX_new_from_name(library.get(), type, "provider=default"));
  EVP_PKEY* foreign = nullptr;
  EVP_PKEY_fromdata_init(in_stock.get());
  EVP_PKEY_fromdata(in_stock.get(), &foreign, EVP_PKEY_KEYPAIR,
                    Params().octets("priv", KemBytes(oracle(), type, 1).private_key).get());
  const Key keys[] = {pair(library, type), pair(library, type, 2), public_key(library, type),
                      share(foreign), fixed_key(library, "X25519", 1)};
  for (const Key& a : keys) {
    for (const Key& b : keys) {
      const std::string names = std::to_string(&a - keys) + " and " + std::to_string(&b - keys);
      notes.verdict("eq " + names, EVP_PKEY_eq(a.get(), b.get()));
      notes.verdict("parameters " + names, EVP_PKEY_parameters_eq(a.get(), b.get()));
    }
  }
  const Key empty = empty_key(library, type), copy = share(EVP_PKEY_new());
  notes.verdict("empty", EVP_PKEY_eq(empty.get(), keys[0].get()));
  notes.status("copy parameters", EVP_PKEY_copy_parameters(copy.get(), keys[0].get()));
  note_key(notes, "parameters", library, copy);
  // Stock 4.0.1 cannot copy an imported pair, and its copy of a public key loses the matrix's seed.
  // There our copies must look like stock's originals.
  const bool is_stock = OSSL_PROVIDER_get0_name(library.provider()) == std::string("default");
  const bool copies = !is_stock || OPENSSL_version_major() < 4;
  for (const Key& key : {keys[0], keys[2]}) {
    note_key(notes, "dup", library, copies ? share(EVP_PKEY_dup(key.get())) : key);
  }
}

void generation(Transcript& notes, const Library& library, const char* type) {
  const Params seed = Params().octets("seed", fixed_bytes(1, 64));
  int number = 0;
  for (const Params& options :
       {Params(), seed, Params().octets("seed", Bytes(63)), Params().octets("seed", Bytes(65)),
        Params().integer("seed", 1), Params().text("group", "any"),
        Params().text("properties", "?fips=no"), Params().integer("properties", 1)}) {
    const std::string name = "options " + std::to_string(number++);
    const KeyContext context = library.context(type);
    notes.status(name, EVP_PKEY_keygen_init(context.get()));
    notes.status(name, EVP_PKEY_CTX_set_params(context.get(), seed.get()));
    notes.status(name, EVP_PKEY_CTX_set_params(context.get(), options.get()));
    for (int use = 0; use < 2; use++) {
      EVP_PKEY* made = nullptr;
      if (!notes.status(name, EVP_PKEY_generate(context.get(), &made))) continue;
      const Key key = share(made);
      notes.verdict(name + " is the seed's", EVP_PKEY_eq(made, pair(library, type).get()));
      notes.value(name + " seed", std::to_string(key_octets(key, "seed").size()));
      notes.status(name + " check", EVP_PKEY_check(library.context(key).get()));
    }
  }
}

void files(Transcript& notes, const Library& library, const char* type) {
  const Key without_seed =
      kem_key(library, type, Params().octets("priv", KemBytes(oracle(), type, 1).private_key));
  for (const Key& key : {pair(library, type), without_seed, public_key(library, type)}) {
    for (const char* format : {"DER", "PEM", "TEXT"}) {
      for (const int selection : {1, 2, 0x84, 0x86, 0x87}) {
        const std::string call = std::string(format) + " " + std::to_string(selection);
        const std::shared_ptr<OSSL_ENCODER_CTX> encoder(
            OSSL_ENCODER_CTX_new_for_pkey(key.get(), selection, format, nullptr, nullptr),
            OSSL_ENCODER_CTX_free);
        uint8_t* data = nullptr;
        size_t size = 0;
        if (!notes.status(call, OSSL_ENCODER_to_data(encoder.get(), &data, &size))) continue;
        const Bytes saved(data, data + size);
        OPENSSL_free(data);
        notes.bytes(call, saved);
        if (*format == 'T') continue;

        EVP_PKEY* loaded = nullptr;
        const std::shared_ptr<OSSL_DECODER_CTX> decoder(
            OSSL_DECODER_CTX_new_for_pkey(&loaded, format, nullptr, nullptr, 0, library.get(),
                                          nullptr),
            OSSL_DECODER_CTX_free);
        const uint8_t* start = saved.data();
        notes.status(call + " load", OSSL_DECODER_from_data(decoder.get(), &start, &size));
        const Key from_file = share(loaded);
        const auto sealed =
            encapsulate(library, from_file, Params().octets("ikme", fixed_bytes(3)));
        notes.bytes(call + " seals", sealed.value().ciphertext);
        notes.bytes(call + " opens", decapsulate(library, from_file, sealed->ciphertext));
      }
    }
  }
}

void encapsulation(Transcript& notes, const Library& library, const char* type) {
  const Key theirs = pair(oracle(), type);
  const Params fixed = Params().octets("ikme", fixed_bytes(3));
  const Bytes fixed_secret = encapsulate(oracle(), theirs, fixed).value().secret;
  notes.status("empty key", encapsulate(library, empty_key(library, type)).has_value());
  int number = 0;
  for (const Params& options : {Params(), fixed, Params().octets("ikme", Bytes(31)),
                                Params().octets("ikme", Bytes(33)), Params().integer("ikme", 1)}) {
    const std::string name = "options " + std::to_string(number++);
    const KeyContext context = library.context(public_key(library, type));
    notes.status(name, EVP_PKEY_encapsulate_init(context.get(), fixed.get()));
    notes.status(name, EVP_PKEY_CTX_set_params(context.get(), options.get()));
    for (int use = 0; use < 2; use++) {
      const Sealed sealed = encapsulate(context.get()).value();
      notes.verdict(name + " opens",
                    decapsulate(oracle(), theirs, sealed.ciphertext) == sealed.secret);
      notes.verdict(name + " is fixed", sealed.secret == fixed_secret);
    }
  }
  const KeyContext context = library.context(public_key(library, type));
  EVP_PKEY_encapsulate_init(context.get(), nullptr);
  // Each bit takes away a pointer, or some room.
  for (unsigned faults = 0; faults < 64; faults++) {
    Bytes ciphertext(1200), secret(70);
    size_t sizes[] = {faults & 16 ? 1087U : 1200U, faults & 32 ? 31U : 70U};
    const std::string name = "arguments " + std::to_string(faults);
    notes.status(name, EVP_PKEY_encapsulate(context.get(), faults & 1 ? nullptr : ciphertext.data(),
                                            faults & 2 ? nullptr : &sizes[0],
                                            faults & 4 ? nullptr : secret.data(),
                                            faults & 8 ? nullptr : &sizes[1]));
    notes.value(name, std::to_string(sizes[0]) + " " + std::to_string(sizes[1]));
  }
}

void decapsulation(Transcript& notes, const Library& library, const char* type) {
  static const std::map<std::string, Bytes> kSent = {
      {kMlKem, encapsulate(oracle(), pair(oracle(), kMlKem))->ciphertext},
      {kHybridKem, encapsulate(oracle(), pair(oracle(), kHybridKem))->ciphertext}};
  const Bytes& sent = kSent.at(type);
  Bytes zero_tail = sent;
  std::fill(zero_tail.end() - 32, zero_tail.end(), 0);
  const Key key = pair(library, type);
  for (const Bytes& ciphertext : {sent, flipped(sent, 0), flipped(sent, sent.size() - 1), zero_tail,
                                  join(sent, {0}), Bytes(sent.begin(), sent.end() - 1)}) {
    notes.bytes("decapsulate", decapsulate(library, key, ciphertext));
  }
  notes.bytes("public key", decapsulate(library, public_key(library, type), sent));
  const KeyContext context = library.context(key);
  notes.status("init", EVP_PKEY_decapsulate_init(context.get(), Params().integer("ikme", 1).get()));
  notes.output("room", [&](uint8_t* out, size_t* size) {
    return EVP_PKEY_decapsulate(context.get(), out, size, sent.data(), sent.size());
  });
}

const Case kCases[] = {
    {"Lists", kMlKem, lists},
    {"Imports", kMlKem, imports},
    {"Changes", kMlKem, changes},
    {"Comparisons", kMlKem, comparisons},
    {"Generation", kMlKem, generation, "mlkem768-keygen"},
    {"Files", kMlKem, files, "mlkem768-decaps"},
    {"Encapsulation", kMlKem, encapsulation, "mlkem768-encaps", true},
    {"Decapsulation", kMlKem, decapsulation, "mlkem768-decaps", true},
    {"HybridLists", kHybridKem, lists},
    {"HybridImports", kHybridKem, imports},
    {"HybridChanges", kHybridKem, changes},
    {"HybridComparisons", kHybridKem, comparisons},
    {"HybridGeneration", kHybridKem, generation, "x25519-keygen"},
    {"HybridEncapsulation", kHybridKem, encapsulation, "x25519-derive"},
    {"HybridDecapsulation", kHybridKem, decapsulation, "mlkem768-decaps"},
};

void expect_same(const Case& row, const Library& stock, const Library& ours) {
  ASSERT_EQ(EVP_PKEY_get0_provider(empty_key(ours, row.type).get()), ours.provider());
  Transcript expected, actual;
  row.run(expected, stock, row.type);
  row.run(actual, ours, row.type);
  EXPECT_GT(expected.size(), 0);
  const std::string differences = expected.differences(actual);
  EXPECT_TRUE(differences.empty()) << differences;
  if (!row.operation) return;
  EXPECT_GT(ours.counter(std::string(row.operation) + ".requests"), 0);
}

class MlKemSameAsStock : public testing::TestWithParam<size_t> {
 protected:
  void SetUp() override {
    if (!host_is_at_least(3, 5)) GTEST_SKIP() << "needs OpenSSL 3.5 to compare with";
  }
};

// The best kernel is named, since the family is not offered on a CPU that has only the slowest.
SettingValues best_kernel() { return {{"kernel", supported_kernels().back()}}; }

TEST_P(MlKemSameAsStock, InEveryCall) {
  const Case& row = kCases[GetParam()];
  expect_same(row, Library::stock(), Library::ours(best_kernel()));
  if (!row.on_every_kernel) return;
  for (const std::string& kernel : supported_kernels()) {
    SCOPED_TRACE(kernel);
    expect_same(row, Library::stock(), Library::ours({{"kernel", kernel}}));
  }
}

INSTANTIATE_TEST_SUITE_P(, MlKemSameAsStock, testing::Range<size_t>(0, std::size(kCases)),
                         [](const auto& row) { return kCases[row.param].name; });

TEST_F(MlKemSameAsStock, UnderTheDefaultProvidersOwnSettings) {
  for (const char* line :
       {"ml-kem.retain_seed = No", "ml-kem.prefer_seed = off", "ml-kem.import_pct_type = none"}) {
    SCOPED_TRACE(line);
    // OpenSSL 4.0.1 keeps the seed whatever it is told.
    if (host_is_at_least(4, 0) && std::string_view(line).starts_with("ml-kem.retain")) continue;
    const std::string added = std::string("[stock]\n") + line + '\n';
    SettingValues without_us = {{"disable", "mlkem"}};
    const Library stock = Library::from_configuration(configuration(without_us) + added);
    const Library ours = Library::from_configuration(configuration(best_kernel()) + added);
    expect_same({"", kMlKem, imports}, stock, ours);
    expect_same({"", kMlKem, generation}, stock, ours);
  }
}

TEST_F(MlKemSameAsStock, TheOtherHybridsGainAndTheOtherSizesStay) {
  const Library ours = Library::ours(best_kernel());
  for (const char* type : {"ML-KEM-512", "ML-KEM-1024", "SecP256r1MLKEM768"}) {
    EXPECT_EQ(ours.counter("mlkem768-keygen.requests"), 0);
    const Key key = ours.generate(type);
    const Sealed sealed =
        encapsulate(ours, received_key(ours, type, key_octets(key, "encoded-pub-key"))).value();
    EXPECT_EQ(decapsulate(ours, key, sealed.ciphertext), sealed.secret) << type;
  }
  for (const std::string operation : {"keygen", "encaps", "decaps"}) {
    EXPECT_EQ(ours.counter("mlkem768-" + operation + ".requests"), 1);
  }
}

}  // namespace
}  // namespace limbslice::test
