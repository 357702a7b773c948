#include "test/provider/ec/key_cases.h"

#include <gtest/gtest.h>
#include <openssl/encoder.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <algorithm>
#include <set>

#include "provider/base/host_version.h"

namespace limbslice::test {
namespace {

Bytes off_curve_point(const Curve& curve) {
  Bytes point = curve.point(kScalar);
  point.back() ^= 2;
  return point;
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
    Bytes buffer(row.data_size ? row.data_size : 160);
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

}  // namespace

std::vector<std::pair<std::string, Params>> key_shapes(const Curve& curve) {
  const auto pair = [&](const Params& more) { return curve.pair_params(kScalar).with(more); };
  const auto point = [&](const Bytes& octets) { return pair(Params().octets("pub", octets)); };
  const auto scalar = [&](const Bytes& value) { return pair(Params().big_endian("priv", value)); };
  Bytes wrong_parity = curve.point(kScalar, kHybrid), padded(70);
  wrong_parity[0] ^= 1;
  std::ranges::copy_backward(kScalar, padded.end());
  return {
      {"plain", pair({})},
      {"public", pair({}).without("priv")},
      {"private", pair({}).without("pub")},
      {"parameters", Params().text("group", OBJ_nid2sn(curve.nid))},
      {"no curve", pair({}).without("group")},
      {"P-256", Params().text("group", "P-256")},
      {"p-256", Params().text("group", "p-256")},
      {"SM2", Params().text("group", "SM2")},
      {"compressed point", point(curve.point(kScalar, kCompressed))},
      {"hybrid point", point(curve.point(kScalar, kHybrid))},
      {"wrong parity", point(wrong_parity)},
      {"off the curve", point(off_curve_point(curve))},
      {"infinity", point({0})},
      {"mismatch", point(curve.point(kOtherScalar))},
      {"short scalar", curve.pair_params({7})},
      {"padded scalar", scalar(padded)},
      {"d = 0", scalar({0})},
      {"d = n - 2", curve.pair_params(curve.order(-2))},
      {"d = n - 1", curve.pair_params(curve.order(-1))},
      {"d = n", scalar(curve.order())},
      {"d too wide", scalar(Bytes(curve.order().size() + 1, 1))},
      {"compressed", pair(Params().text("point-format", "compressed"))},
      {"hybrid", pair(Params().text("point-format", "hybrid"))},
      {"bad format", pair(Params().text("point-format", "folded"))},
      {"explicit encoding", pair(Params().text("encoding", "explicit"))},
      {"explicit curve", pair(curve.explicit_params()).without("group")},
      {"no public in files", pair(Params().integer("include-public", 0))},
      {"group check", pair(Params().text("group-check", "named"))},
      {"cofactor flag", pair(Params().integer("use-cofactor-flag", 1))},
  };
}

void lists(Transcript& notes, const Library& library, const Curve& curve) {
  const std::shared_ptr<EVP_KEYMGMT> manager(EVP_KEYMGMT_fetch(library.get(), curve.type, nullptr),
                                             EVP_KEYMGMT_free);
  notes.params("gettable", EVP_KEYMGMT_gettable_params(manager.get()));
  notes.params("settable", EVP_KEYMGMT_settable_params(manager.get()));
  notes.params("generation", EVP_KEYMGMT_gen_settable_params(manager.get()));
  for (int parts = 0; parts < 16; parts++) {
    notes.params("import " + std::to_string(parts),
                 EVP_PKEY_fromdata_settable(library.context(curve.type).get(),
                                            (parts & 7) | (parts & 8) << 4));
  }
  const KeyContext context = library.context(curve.key(library, curve.pair_params(kScalar)));
  const auto note_operation = [&](int (*init)(EVP_PKEY_CTX*)) {
    notes.status("init", init(context.get()));
    notes.params("operation gettable", EVP_PKEY_CTX_gettable_params(context.get()));
    notes.params("operation settable", EVP_PKEY_CTX_settable_params(context.get()));
  };
  if (std::string(curve.type) != "curveSM2") note_operation(EVP_PKEY_sign_init);
  if (std::string(curve.type) != "SM2") note_operation(EVP_PKEY_derive_init);
  if (std::string(curve.type) == "EC") note_operation(EVP_PKEY_keygen_init);
}

void import_keys(Transcript& notes, const Library& library, const Curve& curve) {
  for (const auto& [name, params] : key_shapes(curve)) {
    note_key(notes, name, library, curve.key(library, params));
  }
  for (const int selection : {1, 2, 3, 4, 5, 6, 7, 0x80, 0x84, 0x86}) {
    notes.key("selection " + std::to_string(selection), library,
              curve.key(library, curve.pair_params(kScalar), selection));
  }
}

void copy_and_compare(Transcript& notes, const Library& library, const Curve& curve) {
  const std::vector<Key> others = {curve.key(library, curve.pair_params(kScalar)),
                                   curve.key(library, curve.pair_params(kOtherScalar)),
                                   curve.key(library, curve.named()),
                                   curve.file_key(library, curve.pair_params(kScalar))};
  for (const auto& [name, params] : key_shapes(curve)) {
    const Key key = curve.key(library, params);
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

void change_keys(Transcript& notes, const Library& library, const Curve& curve) {
  const auto point = [](const Bytes& octets) { return Params().octets("encoded-pub-key", octets); };
  int number = 0;
  for (const Params& change :
       {point(curve.point(kOtherScalar)), point(curve.point(kOtherScalar, kCompressed)),
        point(curve.point(kOtherScalar, kHybrid)), point({0}), point({}), point({4, 1}),
        Params().text("point-format", "compressed"), Params().text("encoding", "explicit"),
        Params().text("encoding", "odd"), Params().integer("include-public", 0),
        Params().text("encoding", "explicit").octets("seed", kMessage), Params().size("what", 1)}) {
    const std::string name = "change " + std::to_string(number++);
    const Key key = curve.key(library, curve.pair_params(kScalar));
    note_parameters(notes, name + " before", key);
    notes.status(name, EVP_PKEY_set_params(key.get(), change.get()));
    note_key(notes, name, library, key);
  }
  const Key empty = curve.key(library, curve.named());
  notes.status("off the curve",
               EVP_PKEY_set_params(empty.get(), point(off_curve_point(curve)).get()));
  notes.status("check", EVP_PKEY_public_check(library.context(empty).get()));
}

void generate_keys(Transcript& notes, const Library& library, const Curve& curve) {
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
       {Params(), Params().text("group", OBJ_nid2sn(curve.nid)), Params().text("group", "P-256"),
        Params().text("group", "nothing"), Params().integer("group", 1),
        curve.named().text("encoding", "named_curve"), curve.named().text("encoding", "explicit"),
        curve.named().text("point-format", "compressed"),
        curve.named().text("point-format", "hybrid").text("encoding", "explicit"),
        curve.named().text("point-format", "folded"), Params().text("encoding", "named_curve"),
        Params().text("group", "p-256"), Params().text("group", "secp256r1"),
        Params().text("group", "SM2"), curve.named().integer("use-cofactor-flag", 1),
        curve.named().text("group-check", "named-nist"), curve.explicit_params()}) {
    const std::string name = "options " + std::to_string(number++);
    note(name, generate_key(library.context(curve.type), options));
    const Key domain = generate_key(library.context(curve.type), options, false);
    note(name + " domain", domain);
    if (!domain) continue;
    note(name + " from domain", generate_key(library.context(domain), {}));
    note(name + " overridden",
         generate_key(library.context(domain),
                      Params().text("encoding", "named_curve").text("group", "P-384")));
    const KeyContext used_twice = library.context(curve.type);
    EVP_PKEY* second = nullptr;
    generate_key(used_twice, options);
    notes.status(name, EVP_PKEY_CTX_set_group_name(used_twice.get(), "P-224"));
    notes.status(name, EVP_PKEY_generate(used_twice.get(), &second));
    note(name + " second", share(second));
  }
}

void save_keys(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, curve.pair_params(kScalar));
  for (const int selection : {0, 1, 2, 3, 4, 0x84, 0x85, 0x86, 0x87}) {
    for (const char* output : {"DER", "PEM", "TEXT", "blob"}) {
      for (const char* structure : {"type-specific", "PrivateKeyInfo", "SubjectPublicKeyInfo", "ec",
                                    "X9.62", static_cast<const char*>(nullptr)}) {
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

void agree(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, curve.pair_params(kScalar));
  const Key peer = curve.key(library, curve.public_params(curve.point(kOtherScalar, kCompressed)));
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
  for (const auto& [name, params] : key_shapes(curve)) {
    const Key other = curve.key(library, params);
    // The key types of SM2 refuse a scalar that is out of range.
    if (!notes.status(name, other != nullptr) || (curve.nid == NID_sm2 && name.starts_with("d ")))
      continue;
    notes.bytes(name + " as our key", library.derive(other, peer));
    notes.bytes(name + " as the peer", library.derive(key, other));
  }
  const KeyContext context = library.derive_context(key, peer);
  uint8_t byte = 0;
  size_t no_room = 0;
  notes.status("no room", EVP_PKEY_derive(context.get(), &byte, &no_room));
  const Key late = curve.key(library, curve.named());
  const Bytes point = curve.point(kOtherScalar);
  notes.status("no point yet", EVP_PKEY_derive_set_peer_ex(context.get(), late.get(), 0));
  notes.status("point", EVP_PKEY_set1_encoded_public_key(late.get(), point.data(), point.size()));
  notes.bytes("a peer that got its point late", derive(context.get()));
  notes.bytes("no private key", library.derive(peer, key));
  notes.bytes("infinity", library.derive(key, curve.key(library, curve.public_params({0}))));
}

void expect_same_as_stock(const CurveCase& row) {
  if (!host_is_at_least(row.since / 100, row.since % 100)) GTEST_SKIP() << "needs a later OpenSSL";
  const Library stock = Library::stock(), ours = Library::ours();
  ASSERT_EQ(EVP_PKEY_get0_provider(row.curve.key(ours, row.curve.named()).get()), ours.provider());
  take_errors();
  Transcript expected, actual;
  row.run(expected, stock, row.curve);
  row.run(actual, ours, row.curve);
  EXPECT_GT(expected.size(), 0);
  const std::string differences = expected.differences(actual);
  EXPECT_TRUE(differences.empty()) << differences;
  if (row.operation) {
    EXPECT_GT(ours.counter(std::string(row.operation) + ".requests"), 0);
  }
}

}  // namespace limbslice::test
