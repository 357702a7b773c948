// Runs each series of calls on RSA keys with and without the provider, and compares what came out.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <gtest/gtest.h>
#include <openssl/encoder.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

#include "provider/base/host_version.h"
#include "test/provider/rsa/rsa_support.h"
#include "test/support/cases.h"
#include "test/support/late.h"

namespace limbslice::test {
namespace {

const Bytes kText = fixed_bytes(3, 70), kDigest = fixed_bytes(4);

std::vector<std::pair<std::string, Params>> rsa_shapes() {
  const Params& whole = rsa_numbers();
  const auto changed = [&](const char* name, const Bytes& value) {
    return Params(whole).with(Params().big_endian(name, value));
  };
  Params bare = rsa_public_numbers(whole);
  const OSSL_PARAM* d = OSSL_PARAM_locate(whole.get(), "d");
  const auto* digits = static_cast<const uint8_t*>(d->data);
  bare.big_endian(
      "d", Bytes(std::reverse_iterator(digits + d->data_size), std::reverse_iterator(digits)));
  return {{"plain", whole},
          {"public", rsa_public_numbers(whole)},
          {"e = 3", rsa_numbers(1024, 1024, 3)},
          {"e above 2^32", rsa_numbers(1024, 1024, 4294967311)},
          {"1024 bits", rsa_numbers(512, 512)},
          {"2047 bits", rsa_numbers(1024, 1023)},
          {"2049 bits", rsa_numbers(1025, 1024)},
          {"unequal primes", rsa_numbers(1088, 960)},
          {"n, e and d", bare},
          {"no d", Params(whole).without("d")},
          {"no e", Params(whole).without("e")},
          {"no coefficient", Params(whole).without("rsa-coefficient1")},
          {"wrong dp", changed("rsa-exponent1", fixed_bytes(5, 127))},
          {"wrong coefficient", changed("rsa-coefficient1", {7})},
          {"wrong d", changed("d", {9})},
          {"wide dq", changed("rsa-exponent2", Bytes(129, 1))},
          {"even e", changed("e", {4})},
          {"e = 1", changed("e", {1})},
          {"even n", changed("n", Bytes(256, 0x82))},
          {"PSS parameters", Params(whole).text("digest", "SHA256")}};
}

void note_encodings(Transcript& notes, const std::string& name, const Key& key) {
  for (const int selection : {0, 1, 2, 3, 4, 0x80, 0x84, 0x85, 0x86, 0x87}) {
    for (const auto& [output, structure] :
         {std::pair<const char*, const char*>{"DER", "type-specific"},
          {"PEM", nullptr},
          {"DER", "PrivateKeyInfo"},
          {"PEM", "SubjectPublicKeyInfo"},
          {"TEXT", nullptr},
          {"MSBLOB", nullptr}}) {
      // Stock crashes when it writes a public key as a private blob.
      if (name == "public" && (selection & 1) && *output == 'M') continue;
      const std::shared_ptr<OSSL_ENCODER_CTX> encoder(
          OSSL_ENCODER_CTX_new_for_pkey(key.get(), selection, output, structure, nullptr),
          OSSL_ENCODER_CTX_free);
      uint8_t* data = nullptr;
      size_t size = 0;
      const std::string call = name + " " + std::to_string(selection) + " " + output;
      if (notes.status(call, OSSL_ENCODER_to_data(encoder.get(), &data, &size)))
        notes.bytes(call, Bytes(data, data + size));
      OPENSSL_free(data);
    }
  }
}

void import_and_save(Transcript& notes, const Library& library) {
  const Key plain = rsa_key(library, rsa_numbers()), file = rsa_file_key(library, rsa_numbers());
  for (const auto& [name, numbers] : rsa_shapes()) {
    const Key key = rsa_key(library, numbers);
    if (!notes.status(name, key != nullptr)) continue;
    // Checking a private key takes long.
    const bool in_depth =
        name == "plain" || name == "public" || name == "1024 bits" || name == "wrong dp";
    if (in_depth) notes.key(name, library, key);
    if (in_depth) note_encodings(notes, name, key);
    const Key copy = share(EVP_PKEY_dup(key.get()));
    for (const Key& other : {copy, plain, file}) {
      notes.verdict(name + " eq", EVP_PKEY_eq(key.get(), other.get()));
      notes.verdict(name + " eq, reversed", EVP_PKEY_eq(other.get(), key.get()));
      notes.verdict(name + " parameters", EVP_PKEY_parameters_eq(key.get(), other.get()));
    }
    uint8_t* der = nullptr;
    const int size = i2d_RSAPublicKey(EVP_PKEY_get0_RSA(copy.get()), &der);
    if (notes.status(name + " as an RSA", size)) notes.bytes(name, Bytes(der, der + size));
    OPENSSL_free(der);
    notes.status(name + " set", EVP_PKEY_set_params(key.get(), numbers.get()));
  }
  for (const int selection : {1, 2, 3, 4, 0x80, 0x84, 0x86}) {
    const Key key = rsa_key(library, rsa_numbers(), selection);
    // Stock crashes when it signs with an empty key.
    if (notes.status("selection", key != nullptr) && (selection & 3))
      notes.bytes("selection", library.sign(key, kText, "SHA256"));
    notes.params("importable", EVP_PKEY_fromdata_settable(library.context("RSA").get(), selection));
  }
  notes.params("gettable", EVP_PKEY_gettable_params(plain.get()));
  notes.params("settable", EVP_PKEY_settable_params(plain.get()));
  for (const int bits : {1536, 2048})
    notes.key("public", library, rsa_key(library, rsa_public_numbers(rsa_numbers(bits, bits))));
}

void use_each_shape(Transcript& notes, const Library& library) {
  auto shapes = rsa_shapes();
  shapes.emplace_back("3072 bits", rsa_numbers(1536, 1536));
  shapes.emplace_back("4096 bits", rsa_numbers(2048, 2048));
  const Params pss = Params().text("pad-mode", "pss").integer("saltlen", 0);
  for (const auto& [name, numbers] : shapes) {
    for (const Key& key : {rsa_key(library, numbers), rsa_file_key(library, numbers)}) {
      if (!notes.status(name, key != nullptr)) continue;
      for (const OSSL_PARAM* options : {static_cast<OSSL_PARAM*>(nullptr), pss.get()}) {
        const auto signature = library.sign(key, kText, "SHA256", options);
        // Under a wrong e, stock's result depends on its blinding.
        const bool is_random = name == "even e" || name == "e = 1";
        notes.bytes(name, signature && is_random ? Bytes() : signature);
        notes.verdict(
            name + " verify",
            library.verify(key, kText, signature.value_or(Bytes(256, 1)), "SHA256", options));
      }
    }
  }
}

void use_each_digest(Transcript& notes, const Library& library) {
  const Key key = rsa_file_key(library, rsa_numbers());
  const Params pss = Params().text("pad-mode", "pss").integer("saltlen", 0);
  for (const char* digest : {static_cast<const char*>(nullptr),
                             "SHA1",
                             "sha224",
                             "SHA2-256",
                             "SHA-384",
                             "SHA512",
                             "SHA512-224",
                             "SHA512-256",
                             "SHA3-224",
                             "SHA3-256",
                             "SHA3-384",
                             "SHA3-512",
                             "MD5",
                             "MD5-SHA1",
                             "RIPEMD160",
                             "SM3",
                             "BLAKE2b512",
                             "SHAKE256",
                             "NULL",
                             "",
                             "nothing"}) {
    for (const OSSL_PARAM* options : {static_cast<OSSL_PARAM*>(nullptr), pss.get()}) {
      const std::string call = digest ? digest : "no digest";
      const auto signature = library.sign(key, kText, digest, options);
      notes.bytes(call, signature);
      for (const Bytes& text : {kText, kDigest}) {
        notes.verdict(call + " verify", library.verify(key, text, signature.value_or(Bytes(256, 1)),
                                                       digest, options));
      }
    }
  }
}

// Each is a series of lists.
std::vector<std::vector<Params>> rsa_option_series() {
  const auto text = [](const char* name, const char* value) { return Params().text(name, value); };
  const Params pss = text("pad-mode", "pss"), sha256 = text("digest", "SHA256");
  std::vector<std::vector<Params>> all = {
      {},
      {pss},
      {sha256},
      {sha256, pss},
      {pss, sha256},
      {Params(pss).with(sha256).text("saltlen", "5")},
      {Params().integer("pad-mode", RSA_PKCS1_PSS_PADDING)},
      {Params().integer("pad-mode", RSA_PKCS1_OAEP_PADDING)},
      {Params().size("pad-mode", 1)},
      {text("pad-mode", "odd")},
      {text("pad-mode", "none")},
      {text("pad-mode", "x931")},
      {text("pad-mode", "x931"), Params()},
      {Params(pss).text("digest", "nothing")},
      {Params(pss).text("saltlen", "5").text("digest", "nothing"), sha256},
      {sha256, text("pad-mode", "x931")},
      {sha256, text("pad-mode", "none"), text("pad-mode", "pkcs1")},
      {text("pad-mode", "none"), sha256},
      {text("saltlen", "5")},
      {text("mgf1-digest", "SHA1")},
      {sha256, pss, text("saltlen", "5"), text("pad-mode", "pkcs1")},
      {sha256, pss, text("saltlen", "5"), text("pad-mode", "x931"), pss},
      {sha256, pss, text("mgf1-digest", "SHA384"), text("digest", "SHA3-256")},
      {sha256, pss, text("mgf1-digest", "SHA1"), text("pad-mode", "pkcs1"), pss},
      {sha256, pss, text("mgf1-digest", "nothing")},
      {sha256, pss, text("mgf1-digest", "SHA1").text("mgf1-properties", "provider=absent")},
      {text("digest", "SHA384")},
      {text("digest", "nothing")},
      {Params(sha256).text("properties", "provider=absent")},
      {Params().size("what", 1)}};
  for (const char* length : {"digest", "max", "auto", "auto-digestmax", "0", "5", "222", "223",
                             "-1", "-4", "-5", "5x", " 5", "x", ""}) {
    all.push_back({sha256, pss, text("saltlen", length)});
  }
  all.push_back({sha256, pss, Params().integer("saltlen", 5)});
  return all;
}

using Signing = std::function<int(uint8_t*, size_t*)>;

Bytes note_signing(Transcript& notes, const std::string& call, const Bytes& input,
                   const Signing& sign) {
  Bytes signature(256);
  size_t size = 0;
  if (notes.verdict(call + " size", sign(nullptr, &size))) notes.value(call, std::to_string(size));
  if (notes.verdict(call, sign(signature.data(), &(size = signature.size()))))
    note_rsa_signature(notes, call, rsa_numbers(), signature, input);
  return signature;
}

void set_options_over_a_digest(Transcript& notes, const Library& library) {
  const Key key = rsa_key(library, rsa_numbers());
  int number = 0;
  for (const auto& series : rsa_option_series()) {
    const std::string call = "series " + std::to_string(number++);
    const auto start = [&](int (*init)(EVP_PKEY_CTX*)) {
      const KeyContext context = library.context(key);
      notes.verdict(call + " init", init(context.get()));
      for (const Params& list : series)
        notes.verdict(call + " set", EVP_PKEY_CTX_set_params(context.get(), list.get()));
      return share(EVP_PKEY_CTX_dup(context.get()));
    };
    const KeyContext signer = start(EVP_PKEY_sign_init), verifier = start(EVP_PKEY_verify_init),
                     opener = start(EVP_PKEY_verify_recover_init);
    for (const size_t size : {0, 20, 32, 245, 246, 256}) {
      const Bytes input(size, 3);
      const auto sign = [&](uint8_t* out, size_t* room) {
        return EVP_PKEY_sign(signer.get(), out, room, input.data(), size);
      };
      const Bytes signature =
          note_signing(notes, call + " over " + std::to_string(size), input, sign);
      notes.verdict(call + " verify", EVP_PKEY_verify(verifier.get(), signature.data(),
                                                      signature.size(), input.data(), size));
      if (size != 32) continue;
      Bytes out(256);
      size_t room = 255;
      notes.verdict(call + " short", sign(out.data(), &room));
      notes.verdict(call + " wrong", EVP_PKEY_verify(verifier.get(), signature.data(),
                                                     signature.size(), kDigest.data(), size));
      const int opened = EVP_PKEY_verify_recover(opener.get(), out.data(), &(room = 256),
                                                 signature.data(), signature.size());
      take_errors();  // those of a random block vary
      if (opened > 0 && room < 256) notes.bytes(call + " recovered", out);
    }
    note_rsa_options(notes, call, signer.get());
  }
}

void set_options_over_a_message(Transcript& notes, const Library& library) {
  const Key key = rsa_file_key(library, rsa_numbers());
  int number = 0;
  for (const auto& series : rsa_option_series()) {
    for (const std::string when : {"at the init", "before the message", "after the message"}) {
      const std::string call = "series " + std::to_string(number++ / 3) + " " + when;
      const auto start = [&](auto init, auto update) {
        const DigestContext hash = new_digest_context();
        EVP_PKEY_CTX* context = nullptr;
        const bool at_init = when == "at the init" && !series.empty();
        if (!notes.verdict(call, init(hash.get(), &context, "SHA256", library.get(), nullptr,
                                      key.get(), at_init ? series[0].get() : nullptr)))
          return DigestContext();
        if (when == "after the message") update(hash.get(), kText.data(), kText.size());
        for (const Params& list : std::span(series).subspan(at_init))
          notes.verdict(call + " set", EVP_PKEY_CTX_set_params(context, list.get()));
        if (when != "after the message") update(hash.get(), kText.data(), kText.size());
        return hash;
      };
      const DigestContext signer = start(EVP_DigestSignInit_ex, EVP_DigestSignUpdate),
                          verifier = start(EVP_DigestVerifyInit_ex, EVP_DigestVerifyUpdate);
      if (!signer) continue;
      note_rsa_options(notes, call, EVP_MD_CTX_get_pkey_ctx(verifier.get()));
      const auto finish = [&](uint8_t* out, size_t* size) {
        return EVP_DigestSignFinal(signer.get(), out, size);
      };
      const Bytes signature = note_signing(notes, call, kText, finish);
      notes.verdict(call + " verify",
                    EVP_DigestVerifyFinal(verifier.get(), signature.data(), signature.size()));
      // An init without a key forgets the padding.
      if (!notes.verdict(call + " again",
                         EVP_DigestSignInit(signer.get(), nullptr, nullptr, nullptr, nullptr)))
        continue;
      note_rsa_options(notes, call + " again", EVP_MD_CTX_get_pkey_ctx(signer.get()));
      if (when == "at the init") note_signing(notes, call + " again", {}, finish);
    }
  }
}

// Changes one byte of a sound block at a time.
void verify_damaged_blocks(Transcript& notes, const Library& library) {
  const Key key = rsa_key(library, rsa_numbers());
  const Params pss = Params().text("pad-mode", "pss");
  const Bytes pkcs1_block =
      rsa_recover_raw(rsa_numbers(), library.sign(key, kText, "SHA256").value()).value();
  const Bytes pss_block =
      rsa_recover_raw(
          rsa_numbers(),
          library.sign(key, kText, "SHA256", Params(pss).integer("saltlen", 0).get()).value())
          .value();
  std::vector<Bytes> signatures = {
      {}, Bytes(255, 1), Bytes(257, 0), Bytes(256, 0), Bytes(256, 0xff)};
  for (const Bytes& sound : {pkcs1_block, pss_block}) {
    for (const size_t place :
         {0, 1, 2, 9, 10, 100, 203, 204, 205, 210, 221, 222, 223, 224, 254, 255}) {
      for (const uint8_t bits : {0x01, 0x80, 0xff}) {
        Bytes block = sound;
        block[place] ^= bits;
        if (const auto signature = rsa_sign_raw(rsa_numbers(), block))
          signatures.push_back(*signature);
      }
    }
    signatures.push_back(rsa_sign_raw(rsa_numbers(), sound).value());
  }
  for (const Params& options :
       {Params(), pss, Params(pss).integer("saltlen", 0), Params(pss).integer("saltlen", 1),
        Params(pss).text("saltlen", "max"), Params(pss).integer("saltlen", 223)}) {
    for (const Bytes& signature : signatures) {
      notes.verdict("signature " + std::to_string(&signature - signatures.data()),
                    library.verify(key, kText, signature, "SHA256", options.get()));
    }
  }
}

void use_paired_algorithms(Transcript& notes, const Library& library) {
  using Init = int(EVP_PKEY_CTX*, EVP_SIGNATURE*, const OSSL_PARAM*);
  using Update = int(EVP_PKEY_CTX*, const uint8_t*, size_t);
  const Key key = rsa_file_key(library, rsa_numbers());
  for (const std::string name : {"RSA", "RSA-SHA1", "sha256WithRSAEncryption", "RSA-SHA512-256",
                                 "RSA-SHA3-384", "RSA-SM3"}) {
    const std::shared_ptr<EVP_SIGNATURE> algorithm(
        EVP_SIGNATURE_fetch(library.get(), name.c_str(), nullptr), EVP_SIGNATURE_free);
    const KeyContext context = library.context(key);
    EVP_PKEY_CTX* raw = context.get();
    const auto start = [&](const char* init) {
      const bool started =
          notes.verdict(name + " " + init, late<Init>(init)(raw, algorithm.get(), nullptr));
      if (started)
        notes.verdict(name + " padding",
                      EVP_PKEY_CTX_set_params(raw, Params().text("pad-mode", "pkcs1").get()));
      if (started) note_rsa_options(notes, name + " " + init, raw);
      return started;
    };
    const auto one_shot = [&](const Bytes& input) -> Signing {
      return [&](uint8_t* out, size_t* size) {
        return EVP_PKEY_sign(raw, out, size, input.data(), input.size());
      };
    };
    const auto finish = [&](uint8_t* out, size_t* size) {
      return late<int(EVP_PKEY_CTX*, uint8_t*, size_t*)>("EVP_PKEY_sign_message_final")(raw, out,
                                                                                        size);
    };
    const auto update = [&](const char* function) {
      notes.verdict(name + " update", late<Update>(function)(raw, kText.data(), kText.size()));
    };
    Bytes signature(256);
    if (start("EVP_PKEY_sign_init_ex2"))
      signature = note_signing(notes, name, kDigest, one_shot(kDigest));
    if (start("EVP_PKEY_verify_recover_init_ex2")) {
      notes.output(name + " recover", [&](uint8_t* out, size_t* size) {
        return EVP_PKEY_verify_recover(raw, out, size, signature.data(), signature.size());
      });
    }
    if (!start("EVP_PKEY_sign_message_init")) continue;
    for (int again = 0; again < 2; again++)
      note_signing(notes, name + " at once", kText, one_shot(kText));
    start("EVP_PKEY_sign_message_init");
    update("EVP_PKEY_sign_message_update");
    note_signing(notes, name + " at once, too late", kText, one_shot(kText));
    signature = note_signing(notes, name + " in parts", kText, finish);
    update("EVP_PKEY_sign_message_update");
    note_signing(notes, name + " twice", kText, finish);
    start("EVP_PKEY_verify_message_init");
    for (int again = 0; again < 2; again++)
      notes.verdict(name + " verify", EVP_PKEY_verify(raw, signature.data(), signature.size(),
                                                      kText.data(), kText.size()));
    for (const bool has_signature : {true, false}) {
      start("EVP_PKEY_verify_message_init");
      if (has_signature)
        notes.verdict(name,
                      EVP_PKEY_CTX_set_params(raw, Params().octets("signature", signature).get()));
      update("EVP_PKEY_verify_message_update");
      notes.verdict(name + " verify in parts",
                    late<int(EVP_PKEY_CTX*)>("EVP_PKEY_verify_message_final")(raw));
    }
  }
}

// Whatever the family does not offer, with keys from either side.
void encrypt_and_use_pss_keys(Transcript& notes, const Library& library) {
  for (const Key& key : {rsa_key(library, rsa_numbers()), rsa_file_key(library, rsa_numbers())}) {
    for (const char* padding : {"pkcs1", "oaep"}) {
      const KeyContext context = library.context(key);
      const Params options = Params().text("pad-mode", padding);
      Bytes sealed(256);
      size_t size = sealed.size();
      notes.verdict(padding, EVP_PKEY_encrypt_init_ex(context.get(), options.get()));
      notes.verdict(padding, EVP_PKEY_encrypt(context.get(), sealed.data(), &size, kText.data(),
                                              kText.size()));
      notes.verdict(padding, EVP_PKEY_decrypt_init_ex(context.get(), options.get()));
      Bytes opened(256);
      notes.verdict(padding,
                    EVP_PKEY_decrypt(context.get(), opened.data(), &size, sealed.data(), size));
      notes.bytes(padding, Bytes(opened.data(), opened.data() + size));
    }
    notes.verdict("KEM", EVP_PKEY_encapsulate_init(library.context(key).get(),
                                                   Params().text("operation", "RSASVE").get()));
    notes.bytes("sign", library.sign(key, kText, "SHA256"));
  }
  const Key restricted = rsa_file_key(
      library, Params(rsa_numbers()).text("digest", "SHA384").integer("saltlen", 0), "RSA-PSS");
  for (const char* digest : {"SHA256", "SHA384"})
    notes.bytes("RSA-PSS", library.sign(restricted, kText, digest));
}

constexpr int kManyReports = 1'000'000;

void generate(Transcript& notes, const Library& library) {
  for (const Params& options :
       {Params().size("bits", 2048).size("e", 3), Params().size("bits", 1024).size("primes", 3),
        Params().size("bits", 100), Params().size("bits", 512).size("e", 4)}) {
    const KeyContext context = library.context("RSA");
    int reports = 0;
    EVP_PKEY* made = nullptr;
    notes.verdict("init", EVP_PKEY_keygen_init(context.get()));
    notes.params("settable", EVP_PKEY_CTX_settable_params(context.get()));
    EVP_PKEY_CTX_set_app_data(context.get(), &reports);
    EVP_PKEY_CTX_set_cb(context.get(), [](EVP_PKEY_CTX* raw) {
      return int{++*static_cast<int*>(EVP_PKEY_CTX_get_app_data(raw)) < kManyReports};
    });
    if (!notes.verdict("options", EVP_PKEY_CTX_set_params(context.get(), options.get()))) continue;
    if (!notes.verdict("generate", EVP_PKEY_generate(context.get(), &made))) continue;
    const Key key = share(made);
    notes.verdict("progress", reports > 0);
    notes.verdict("bits", EVP_PKEY_get_bits(made));
    notes.verdict("verify",
                  library.verify(key, kText, library.sign(key, kText, "SHA256").value(), "SHA256"));
    // A callback that says no ends the work.
    reports = kManyReports;
    EVP_PKEY* second = nullptr;
    notes.status("stopped", EVP_PKEY_generate(context.get(), &second));
    EVP_PKEY_free(second);
  }
  notes.verdict("parameters", EVP_PKEY_paramgen_init(library.context("RSA").get()));
}

struct RsaCase {
  const char* name;
  void (*run)(Transcript& notes, const Library& library);
  std::vector<std::string> operations = {"rsa2048-sign", "rsa2048-verify"};
  unsigned since = 300;
};

struct RsaSameAsStock : testing::TestWithParam<RsaCase> {};

TEST_P(RsaSameAsStock, Calls) {
  const RsaCase& row = GetParam();
  if (!host_is_at_least(row.since / 100, row.since % 100)) GTEST_SKIP() << "needs a later OpenSSL";
  const std::optional<Library> ours = ours_with_rsa();
  if (!ours) GTEST_SKIP() << "this CPU lacks an RSA kernel";
  Transcript expected, actual;
  row.run(expected, Library::stock());
  row.run(actual, *ours);
  const std::string differences = expected.differences(actual);
  EXPECT_TRUE(differences.empty()) << differences;
  for (const std::string& operation : row.operations)
    EXPECT_GT(ours->counter(operation + ".requests"), 0) << operation;
}

const RsaCase kRsaCases[] = {
    {"Keys", import_and_save, {"rsa2048-sign"}},
    {"Shapes",
     use_each_shape,
     {"rsa2048-sign", "rsa2048-verify", "rsa3072-sign", "rsa3072-verify", "rsa4096-sign",
      "rsa4096-verify"}},
    {"Digests", use_each_digest},
    {"OptionsOverADigest", set_options_over_a_digest},
    {"OptionsOverAMessage", set_options_over_a_message},
    {"DamagedBlocks", verify_damaged_blocks},
    {.name = "PairedAlgorithms", .run = use_paired_algorithms, .since = 304},
    {"WhatIsLeftToStock", encrypt_and_use_pss_keys, {"rsa2048-sign"}},
    {"Generation", generate},
};

INSTANTIATE_TEST_SUITE_P(, RsaSameAsStock, testing::ValuesIn(kRsaCases),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace limbslice::test
