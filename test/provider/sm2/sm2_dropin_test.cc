// Runs each series of calls with and without the provider, and compares what came out.
#include <gtest/gtest.h>
#include <openssl/encoder.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <algorithm>
#include <set>

#include "provider/core/host_version.h"
#include "test/provider/sm2/sm2_support.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

const Bytes kScalar = fixed_bytes(1), kOtherScalar = fixed_bytes(2), kMessage = fixed_bytes(3, 70);

Bytes off_curve_point() {
  Bytes point = sm2_point(kScalar);
  point.back() ^= 2;
  return point;
}

// Keys of each kind that the default provider accepts or refuses.
std::vector<std::pair<std::string, Params>> key_shapes() {
  const auto pair = [](const Params& more) { return sm2_pair_params(kScalar).with(more); };
  const auto point = [&](const Bytes& octets) { return pair(Params().octets("pub", octets)); };
  const auto scalar = [&](const Bytes& value) { return pair(Params().big_endian("priv", value)); };
  Bytes wrong_parity = sm2_point(kScalar, kHybrid), padded(40);
  wrong_parity[0] ^= 1;
  std::ranges::copy_backward(kScalar, padded.end());
  return {
      {"plain", pair({})},
      {"public", pair({}).without("priv")},
      {"private", pair({}).without("pub")},
      {"parameters", Params().text("group", "sm2")},
      {"no curve", pair({}).without("group")},
      {"P-256", Params().text("group", "P-256")},
      {"compressed point", point(sm2_point(kScalar, kCompressed))},
      {"hybrid point", point(sm2_point(kScalar, kHybrid))},
      {"wrong parity", point(wrong_parity)},
      {"off the curve", point(off_curve_point())},
      {"infinity", point({0})},
      {"mismatch", point(sm2_point(kOtherScalar))},
      {"short scalar", sm2_pair_params({7})},
      {"padded scalar", scalar(padded)},
      {"d = 0", scalar({0})},
      {"d = n - 2", sm2_pair_params(sm2_order(-2))},
      {"d = n - 1", sm2_pair_params(sm2_order(-1))},
      {"d = n", scalar(sm2_order())},
      {"d too wide", scalar(Bytes(33, 1))},
      {"compressed", pair(Params().text("point-format", "compressed"))},
      {"hybrid", pair(Params().text("point-format", "hybrid"))},
      {"bad format", pair(Params().text("point-format", "folded"))},
      {"explicit encoding", pair(Params().text("encoding", "explicit"))},
      {"explicit curve", pair(sm2_explicit_curve()).without("group")},
      {"no public in files", pair(Params().integer("include-public", 0))},
      {"group check", pair(Params().text("group-check", "named"))},
      {"cofactor flag", pair(Params().integer("use-cofactor-flag", 1))},
  };
}

std::optional<Bytes> encode(const Key& key, int selection, const char* output,
                            const char* structure, const char* cipher = nullptr) {
  const std::shared_ptr<OSSL_ENCODER_CTX> encoder(
      OSSL_ENCODER_CTX_new_for_pkey(key.get(), selection, output, structure, nullptr),
      OSSL_ENCODER_CTX_free);
  if (cipher) {
    // A careless caller ignores a cipher that is refused, and must not get the key in the clear.
    OSSL_ENCODER_CTX_set_cipher(encoder.get(), cipher, nullptr);
    OSSL_ENCODER_CTX_set_passphrase(encoder.get(), reinterpret_cast<const uint8_t*>("word"), 4);
  }
  uint8_t* data = nullptr;
  size_t size = 0;
  if (!OSSL_ENCODER_to_data(encoder.get(), &data, &size)) return std::nullopt;
  const Bytes bytes(data, data + size);
  OPENSSL_free(data);
  return bytes;
}

// Every parameter that the type lists, and some that it does not, one at a time.
void note_parameters(Transcript& notes, const std::string& name, const Key& key,
                     bool is_random = false) {
  static const std::set<std::string> kHalves = {"pub", "encoded-pub-key", "priv", "qx", "qy"};
  std::vector<OSSL_PARAM> wanted = {
      OSSL_PARAM_int("include-public", nullptr), OSSL_PARAM_int("security-category", nullptr),
      OSSL_PARAM_utf8_string("group-check", nullptr, 0), OSSL_PARAM_BN("qx", nullptr, 0),
      OSSL_PARAM_utf8_string("mandatory-digest", nullptr, 0)};
  for (const OSSL_PARAM* row = EVP_PKEY_gettable_params(key.get()); row && row->key; row++) {
    wanted.push_back(*row);
  }
  for (const OSSL_PARAM& row : wanted) {
    Bytes buffer(row.data_size ? row.data_size : 80);
    OSSL_PARAM ask[] = {OSSL_PARAM_DEFN(row.key, row.data_type, buffer.data(), buffer.size()),
                        OSSL_PARAM_END};
    const std::string call = name + " " + row.key;
    if (!notes.status(call, EVP_PKEY_get_params(key.get(), ask))) continue;
    if (is_random && kHalves.contains(row.key)) {
      if (call.ends_with("pub")) notes.value(call + " form", std::to_string(buffer[0] & 6));
      continue;
    }
    notes.value(call, std::to_string(ask->return_size) + " " + to_hex(buffer));
  }
}

void note_key(Transcript& notes, const std::string& name, const Library& library, const Key& key) {
  notes.key(name, library, key);
  if (!key) return;
  note_parameters(notes, name, key);
  notes.bytes(name + " PKCS 8", encode(key, EVP_PKEY_KEYPAIR, "DER", "PrivateKeyInfo"));
  notes.bytes(name + " SPKI", encode(key, EVP_PKEY_PUBLIC_KEY, "PEM", "SubjectPublicKeyInfo"));
  notes.bytes(name + " text", encode(key, EVP_PKEY_KEYPAIR, "TEXT", nullptr));
}

void lists(Transcript& notes, const Library& library, const char* type) {
  const std::shared_ptr<EVP_KEYMGMT> manager(EVP_KEYMGMT_fetch(library.get(), type, nullptr),
                                             EVP_KEYMGMT_free);
  notes.params("gettable", EVP_KEYMGMT_gettable_params(manager.get()));
  notes.params("settable", EVP_KEYMGMT_settable_params(manager.get()));
  notes.params("generation", EVP_KEYMGMT_gen_settable_params(manager.get()));
  for (int parts = 0; parts < 16; parts++) {
    notes.params(
        "import " + std::to_string(parts),
        EVP_PKEY_fromdata_settable(library.context(type).get(), (parts & 7) | (parts & 8) << 4));
  }
  const KeyContext context = library.context(sm2_key(library, sm2_pair_params(kScalar), type));
  const bool signs = std::string(type) == "SM2";
  notes.status("init", (signs ? EVP_PKEY_sign_init : EVP_PKEY_derive_init)(context.get()));
  notes.params("operation gettable", EVP_PKEY_CTX_gettable_params(context.get()));
  notes.params("operation settable", EVP_PKEY_CTX_settable_params(context.get()));
}

void import_keys(Transcript& notes, const Library& library, const char* type) {
  for (const auto& [name, params] : key_shapes()) {
    note_key(notes, name, library, sm2_key(library, params, type));
  }
  for (const int selection : {1, 2, 3, 4, 5, 6, 7, 0x80, 0x84, 0x86}) {
    notes.key("selection " + std::to_string(selection), library,
              sm2_key(library, sm2_pair_params(kScalar), type, selection));
  }
}

void copy_and_compare(Transcript& notes, const Library& library, const char* type) {
  const std::vector<Key> others = {sm2_key(library, sm2_pair_params(kScalar), type),
                                   sm2_key(library, sm2_pair_params(kOtherScalar), type),
                                   sm2_key(library, Params().text("group", "SM2"), type),
                                   sm2_file_key(library, sm2_pair_params(kScalar))};
  for (const auto& [name, params] : key_shapes()) {
    const Key key = sm2_key(library, params, type);
    if (!notes.status(name, key != nullptr)) continue;
    const Key copy = share(EVP_PKEY_dup(key.get())), domain = share(EVP_PKEY_new());
    notes.status(name + " copy", EVP_PKEY_copy_parameters(domain.get(), key.get()));
    note_parameters(notes, name + " dup", copy);
    note_parameters(notes, name + " domain", domain);
    notes.status(name + " eq dup", EVP_PKEY_eq(key.get(), copy.get()));
    for (const Key& other : others) {
      notes.status(name + " eq", EVP_PKEY_eq(key.get(), other.get()));
      notes.status(name + " eq, reversed", EVP_PKEY_eq(other.get(), key.get()));
      notes.status(name + " same curve", EVP_PKEY_parameters_eq(key.get(), other.get()));
    }
  }
}

void change_keys(Transcript& notes, const Library& library, const char* type) {
  const auto point = [](const Bytes& octets) { return Params().octets("encoded-pub-key", octets); };
  int number = 0;
  for (const Params& change :
       {point(sm2_point(kOtherScalar)), point(sm2_point(kOtherScalar, kCompressed)),
        point(sm2_point(kOtherScalar, kHybrid)), point({0}), point({}), point({4, 1}),
        Params().text("point-format", "compressed"), Params().text("encoding", "explicit"),
        Params().text("encoding", "odd"), Params().integer("include-public", 0),
        Params().text("encoding", "explicit").octets("seed", kMessage), Params().size("what", 1)}) {
    const std::string name = "change " + std::to_string(number++);
    const Key key = sm2_key(library, sm2_pair_params(kScalar), type);
    note_parameters(notes, name + " before", key);
    notes.status(name, EVP_PKEY_set_params(key.get(), change.get()));
    note_key(notes, name, library, key);
  }
  const Key empty = sm2_key(library, Params().text("group", "SM2"), type);
  notes.status("off the curve", EVP_PKEY_set_params(empty.get(), point(off_curve_point()).get()));
  notes.status("check", EVP_PKEY_public_check(library.context(empty).get()));
}

void generate_keys(Transcript& notes, const Library& library, const char* type) {
  const auto note = [&](const std::string& name, const Key& key) {
    if (!notes.status(name, key != nullptr)) return;
    note_parameters(notes, name, key, true);
    notes.status(name + " check", EVP_PKEY_check(library.context(key).get()));
    const auto saved = encode(key, EVP_PKEY_KEYPAIR, "DER", "PrivateKeyInfo");
    notes.status(name + " saved size", saved ? static_cast<int>(saved->size()) : 0);
    notes.bytes(name + " curve", encode(key, EVP_PKEY_KEY_PARAMETERS, "DER", "type-specific"));
  };
  int number = 0;
  for (const Params& options :
       {Params(), Params().text("group", "sm2"), Params().text("group", "P-256"),
        Params().text("group", "nothing"), Params().integer("group", 1),
        Params().text("group", "SM2").text("encoding", "named_curve"),
        Params().text("encoding", "explicit"), Params().text("point-format", "compressed"),
        Params().text("point-format", "hybrid").text("encoding", "explicit"),
        Params().text("point-format", "folded"), sm2_explicit_curve()}) {
    const std::string name = "options " + std::to_string(number++);
    note(name, generate_key(library.context(type), options));
    const Key domain = generate_key(library.context(type), options, false);
    note(name + " domain", domain);
    if (!domain) continue;
    note(name + " from domain", generate_key(library.context(domain), {}));
    note(name + " overridden",
         generate_key(library.context(domain),
                      Params().text("encoding", "named_curve").text("group", "P-384")));
  }
}

void save_keys(Transcript& notes, const Library& library, const char* type) {
  const Key key = sm2_key(library, sm2_pair_params(kScalar), type);
  for (const int selection : {0, 1, 2, 3, 4, 0x84, 0x85, 0x86, 0x87}) {
    for (const char* output : {"DER", "PEM", "TEXT", "blob"}) {
      for (const char* structure : {"type-specific", "PrivateKeyInfo", "SubjectPublicKeyInfo",
                                    static_cast<const char*>(nullptr)}) {
        notes.bytes(std::to_string(selection) + " " + output + " " + (structure ? structure : ""),
                    encode(key, selection, output, structure));
      }
    }
  }
  for (const char* structure : {"type-specific", "PrivateKeyInfo", "EncryptedPrivateKeyInfo"}) {
    // For the first of these, the default provider does fall back to the clear.
    if (std::string(structure) != "type-specific") {
      notes.bytes("unknown cipher", encode(key, EVP_PKEY_KEYPAIR, "PEM", structure, "ROT13"));
    }
    const Bytes pem = encode(key, EVP_PKEY_KEYPAIR, "PEM", structure, "AES-128-CBC").value();
    notes.status("encrypted", std::string(pem.begin(), pem.end()).find("ENCRYPTED") != ~size_t{0});
    const std::shared_ptr<BIO> in(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())),
                                  BIO_free);
    notes.key(structure, library,
              share(PEM_read_bio_PrivateKey_ex(in.get(), nullptr, nullptr,
                                               const_cast<char*>("word"), library.get(), nullptr)));
  }
  for (const auto convert : {i2d_PrivateKey, i2d_PublicKey, i2d_PUBKEY, i2d_KeyParams}) {
    uint8_t* der = nullptr;
    const int size = convert(key.get(), &der);
    if (notes.status("i2d", size)) notes.bytes("i2d", Bytes(der, der + size));
    OPENSSL_free(der);
  }
}

void encrypt(Transcript& notes, const Library& library, const char* type) {
  const Key key = sm2_key(library, sm2_pair_params(kScalar), type);
  const Key from_file = sm2_file_key(library, sm2_pair_params(kScalar));
  const Key fresh = library.generate(type);
  for (const auto& [to, by] : {std::pair(key, from_file), {from_file, key}, {fresh, fresh}}) {
    const KeyContext sender = library.context(to), receiver = library.context(by);
    Bytes sealed(300), opened(300);
    size_t sealed_size = sealed.size(), opened_size = opened.size();
    ASSERT_EQ(EVP_PKEY_encrypt_init(sender.get()), 1);
    ASSERT_EQ(EVP_PKEY_decrypt_init(receiver.get()), 1);
    notes.status("encrypt", EVP_PKEY_encrypt(sender.get(), sealed.data(), &sealed_size,
                                             kMessage.data(), kMessage.size()));
    notes.status("decrypt", EVP_PKEY_decrypt(receiver.get(), opened.data(), &opened_size,
                                             sealed.data(), sealed_size));
    opened.resize(opened_size);
    EXPECT_EQ(opened, kMessage);
  }
}

// Signatures are random, so the note says under which IDs the default provider accepts one.
void note_signature(Transcript& notes, const std::string& call, EVP_MD_CTX* signer) {
  static const Library stock = Library::stock();
  Bytes signature(72);
  size_t size = 0;
  notes.status(call + " size", EVP_DigestSignFinal(signer, nullptr, &size));
  notes.value(call + " size", std::to_string(size));
  size = 71;
  notes.status(call + " short", EVP_DigestSignFinal(signer, signature.data(), &size));
  size = signature.size();
  if (!notes.status(call, EVP_DigestSignFinal(signer, signature.data(), &size))) return;
  signature.resize(size);
  for (const std::string& id : {std::string(), std::string("1234567812345678"), std::string("me"),
                                std::string("TLSv1.3+GM+Cipher+Suite"), std::string(8190, 'x')}) {
    const DigestContext verifier = new_digest_context();
    EVP_PKEY_CTX* options = nullptr;
    EVP_DigestVerifyInit_ex(verifier.get(), &options, "SM3", stock.get(), nullptr,
                            sm2_key(stock, sm2_public_params(sm2_point(kScalar))).get(), nullptr);
    EVP_PKEY_CTX_set1_id(options, id.data(), static_cast<int>(id.size()));
    notes.status(call + " as " + id.substr(0, 30),
                 EVP_DigestVerify(verifier.get(), signature.data(), signature.size(),
                                  kMessage.data(), kMessage.size()));
  }
}

void note_signer(Transcript& notes, const std::string& call, EVP_PKEY_CTX* context) {
  Bytes id(32), name(32), size(sizeof(size_t));
  OSSL_PARAM ask[] = {OSSL_PARAM_octet_string("algorithm-id", id.data(), id.size()),
                      OSSL_PARAM_utf8_string("digest", name.data(), name.size()),
                      OSSL_PARAM_size_t("digest-size", size.data()), OSSL_PARAM_END};
  for (const OSSL_PARAM& row : std::span(ask, 3)) {
    OSSL_PARAM one[] = {row, OSSL_PARAM_END};
    notes.status(call + " " + row.key, EVP_PKEY_CTX_get_params(context, one));
  }
  notes.params(call, ask);
}

void sign_messages(Transcript& notes, const Library& library, const char* type) {
  const Key key = sm2_key(library, sm2_pair_params(kScalar), type);
  const auto id = [](size_t size) { return Params().octets("distid", Bytes(size, 'x')); };
  const Params me = Params().octets("distid", {'m', 'e'});
  int number = 0;
  for (const Params& options :
       {Params(), me, id(0), id(8190), id(8191), Params().text("distid", "me"),
        Params().integer("tls-version", 0x304), Params().integer("tls-version", 0x303),
        Params(me).integer("tls-version", 0x304), Params().text("digest", "sm3"),
        Params().text("digest", "SHA256"), Params().size("digest-size", 32),
        Params().size("digest-size", 20)}) {
    for (const std::string when : {"at init", "after init", "in the message"}) {
      // OpenSSL 3.0 refuses an ID this early, and we take it.
      if (when == "at init" && !host_is_at_least(3, 5) &&
          OSSL_PARAM_locate(options.get(), "distid"))
        continue;
      const std::string call = "options " + std::to_string(number) + " " + when;
      const DigestContext signer = new_digest_context(), copy = new_digest_context();
      EVP_PKEY_CTX* context = nullptr;
      if (!notes.status(call, EVP_DigestSignInit_ex(signer.get(), &context, "SM3", library.get(),
                                                    nullptr, key.get(),
                                                    when == "at init" ? options.get() : nullptr))) {
        continue;
      }
      if (when == "after init") notes.status(call, EVP_PKEY_CTX_set_params(context, options.get()));
      if (!notes.status(call, EVP_DigestSignUpdate(signer.get(), kMessage.data(), 9))) continue;
      if (when == "in the message") {
        notes.status(call, EVP_PKEY_CTX_set_params(context, options.get()));
      }
      notes.status(call + " copy", EVP_MD_CTX_copy_ex(copy.get(), signer.get()));
      notes.status(call, EVP_DigestSignUpdate(copy.get(), &kMessage[9], kMessage.size() - 9));
      note_signature(notes, call, copy.get());
    }
    number++;
  }
  for (const char* digest : {static_cast<const char*>(nullptr), "sm3", "1.2.156.10197.1.401",
                             "SHA256", "SHAKE128", "nothing"}) {
    const DigestContext signer = new_digest_context();
    EVP_PKEY_CTX* context = nullptr;
    const std::string call = digest ? digest : "no digest";
    if (!notes.status(call, EVP_DigestSignInit_ex(signer.get(), &context, digest, library.get(),
                                                  nullptr, key.get(), nullptr))) {
      continue;
    }
    note_signer(notes, call, context);
    // A restart keeps the ID and forgets the message.
    notes.status(call, EVP_PKEY_CTX_set_params(context, me.get()));
    notes.status(call, EVP_DigestSignUpdate(signer.get(), "lost", 4));
    notes.status(call, EVP_DigestSignInit(signer.get(), nullptr, nullptr, nullptr, nullptr));
    notes.status(call, EVP_DigestSignUpdate(signer.get(), kMessage.data(), kMessage.size()));
    note_signature(notes, call, signer.get());
  }
}

void sign_digests(Transcript& notes, const Library& library, const char* type) {
  const Key key = sm2_key(library, sm2_pair_params(kScalar), type);
  const KeyContext context = library.context(key);
  notes.status("init", EVP_PKEY_sign_init(context.get()));
  note_signer(notes, "signer", context.get());
  notes.status("ID", EVP_PKEY_CTX_set_params(context.get(), Params().octets("distid", {1}).get()));
  const Bytes signature = sign_digest(library, key, Bytes(32, 0xff)).value();
  for (const size_t size : {0, 31, 32, 33}) {
    notes.status("sign", sign_digest(library, key, Bytes(size, 0xff)).has_value());
    notes.status("verify", verify_digest(library, key, Bytes(size, 0xff), signature));
  }
  notes.verdict("mismatch", verify_digest(library, key, Bytes(32, 1), signature));
}

void sign_with_any_key(Transcript& notes, const Library& library, const char* type) {
  std::vector<std::pair<std::string, Key>> keys = {
      {"P-384", generate_key(library.context(type), Params().text("group", "P-384"))},
      {"P-256 of the default provider",
       generate_key(share(EVP_PKEY_CTX_new_from_name(library.get(), type, "provider=default")),
                    Params().text("group", "P-256"))},
      {"legacy", sm2_legacy_key(kScalar)}};
  for (const auto& [name, params] : key_shapes()) {
    // The provider refuses these by design; the default provider may loop or crash on them.
    if (name.starts_with("d ") || name == "infinity" || name == "private") continue;
    if (name == "public" || name == "parameters") continue;
    keys.emplace_back(name, sm2_key(library, params, type));
    take_errors();
  }
  for (const auto& [name, key] : keys) {
    if (!key) continue;
    const Bytes signature = library.sign(key, kMessage, "SM3").value();
    notes.status(name, library.verify(key, kMessage, signature, "SM3"));
    notes.status(name + " other message", library.verify(key, kScalar, signature, "SM3"));
    notes.status(name + " other ID", library.verify(key, kMessage, signature, "SM3",
                                                    Params().octets("distid", {1}).get()));
    notes.status(name + " digest",
                 verify_digest(library, key, kScalar, sign_digest(library, key, kScalar).value()));
  }
}

void agree(Transcript& notes, const Library& library, const char* type) {
  const Key key = sm2_key(library, sm2_pair_params(kScalar), type);
  const Key peer = sm2_key(library, sm2_public_params(sm2_point(kOtherScalar, kCompressed)), type);
  const auto kdf = [](const char* digest, size_t length) {
    return Params()
        .text("kdf-type", "X963KDF")
        .text("kdf-digest", digest)
        .size("kdf-outlen", length);
  };
  int number = 0;
  for (const Params& options :
       {Params(), kdf("SM3", 70), kdf("SHA512", 64).octets("kdf-ukm", kMessage), kdf("nothing", 1),
        kdf("SHAKE128", 9), kdf("SM3", 5).without("kdf-digest"), Params().text("kdf-type", "odd"),
        kdf("SM3", 5).text("kdf-digest-props", "provider=absent"),
        Params().integer("ecdh-cofactor-mode", 1), Params().integer("ecdh-cofactor-mode", 2)}) {
    const std::string call = "options " + std::to_string(number++);
    const KeyContext original = library.derive_context(key, peer, options.get());
    if (!notes.status(call, original != nullptr)) continue;
    const KeyContext context = share(EVP_PKEY_CTX_dup(original.get()));
    notes.output(call, [&](uint8_t* out, size_t* size) {
      return EVP_PKEY_derive(context.get(), out, size);
    });
    Bytes mode(sizeof(int)), name(20), digest(20), length(sizeof(size_t));
    OSSL_PARAM ask[] = {OSSL_PARAM_int("ecdh-cofactor-mode", mode.data()),
                        OSSL_PARAM_utf8_string("kdf-type", name.data(), name.size()),
                        OSSL_PARAM_utf8_string("kdf-digest", digest.data(), digest.size()),
                        OSSL_PARAM_size_t("kdf-outlen", length.data()), OSSL_PARAM_END};
    notes.status(call, EVP_PKEY_CTX_get_params(context.get(), ask));
    notes.params(call, ask);
  }
  notes.bytes("no private key", library.derive(peer, key));
  notes.bytes("infinity", library.derive(key, sm2_key(library, sm2_public_params({0}), type)));
}

const Case kCases[] = {
    {"Lists", "SM2", lists},
    {"Import", "SM2", import_keys},
    {"CopyAndCompare", "SM2", copy_and_compare},
    {"Change", "SM2", change_keys},
    {"Generate", "SM2", generate_keys, "sm2-keygen"},
    {"Save", "SM2", save_keys},
    {"Encrypt", "SM2", encrypt, "sm2-keygen"},
    {"SignMessages", "SM2", sign_messages, "sm2-sign"},
    {"SignDigests", "SM2", sign_digests, "sm2-sign"},
    {"SignWithAnyKey", "SM2", sign_with_any_key, "sm2-verify"},
    {"GroupLists", "curveSM2", lists, nullptr, false, 400},
    {"GroupImport", "curveSM2", import_keys, nullptr, false, 400},
    {"GroupGenerate", "curveSM2", generate_keys, "sm2-keygen", false, 400},
    {"GroupAgree", "curveSM2", agree, "sm2-ecdh", false, 400},
};

class Sm2SameAsStock : public testing::TestWithParam<size_t> {};

TEST_P(Sm2SameAsStock, InEveryCall) {
  const Case& row = kCases[GetParam()];
  if (!host_is_at_least(row.since / 100, 0)) GTEST_SKIP() << "needs OpenSSL 4.0 to compare with";
  const Library stock = Library::stock(), ours = Library::ours();
  ASSERT_EQ(EVP_PKEY_get0_provider(sm2_key(ours, sm2_pair_params({1}), row.type).get()),
            ours.provider());
  Transcript expected, actual;
  row.run(expected, stock, row.type);
  row.run(actual, ours, row.type);
  EXPECT_GT(expected.size(), 0);
  const std::string differences = expected.differences(actual);
  EXPECT_TRUE(differences.empty()) << differences;
  if (row.operation) {
    EXPECT_GT(ours.counter(std::string(row.operation) + ".requests"), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(, Sm2SameAsStock, testing::Range<size_t>(0, std::size(kCases)),
                         [](const auto& row) { return kCases[row.param].name; });

}  // namespace
}  // namespace limbslice::test
