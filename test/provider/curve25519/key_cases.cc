// Making, describing, comparing and encoding keys.
#include <openssl/decoder.h>
#include <openssl/encoder.h>
#include <openssl/x509.h>

#include "test/provider/curve25519/cases.h"

namespace limbslice::test {
namespace {

// 0x05 is how X25519MLKEM768 imports a public key.
constexpr int kSelections[] = {0x01, 0x02, 0x04, 0x05, EVP_PKEY_PUBLIC_KEY, EVP_PKEY_KEYPAIR};

void parameter_lists(Transcript& notes, const Library& library, const char* type) {
  EVP_KEYMGMT* manager = EVP_KEYMGMT_fetch(library.get(), type, nullptr);
  notes.params("gettable", EVP_KEYMGMT_gettable_params(manager));
  notes.params("settable", EVP_KEYMGMT_settable_params(manager));
  notes.params("settable for generation", EVP_KEYMGMT_gen_settable_params(manager));
  EVP_KEYMGMT_free(manager);
  const KeyContext context = library.context(type);
  for (const int selection : kSelections) {
    notes.params("importable", EVP_PKEY_fromdata_settable(context.get(), selection));
  }
  // Listing a parameter is not enough: each must also get the same answer, or none.
  const Key key = fixed_key(library, type, 1);
  for (const char* name : {"bits", "security-bits", "security-category", "max-size", "pub", "priv",
                           "encoded-pub-key", "mandatory-digest", "default-digest", "group"}) {
    for (const unsigned kind :
         {OSSL_PARAM_INTEGER, OSSL_PARAM_UTF8_STRING, OSSL_PARAM_OCTET_STRING}) {
      Bytes answer(kind == OSSL_PARAM_INTEGER ? 4 : 40, 0xa5);
      OSSL_PARAM request[] = {{name, kind, answer.data(), answer.size(), OSSL_PARAM_UNMODIFIED},
                              OSSL_PARAM_END};
      notes.status(name, EVP_PKEY_get_params(key.get(), request));
      notes.bytes(name, answer);
    }
  }
}

void raw_keys(Transcript& notes, const Library& library, const char* type) {
  for (const size_t size : {0, 1, 31, 32, 33, 57, 64}) {
    const Bytes bytes = fixed_bytes(size, size);
    for (const Key& key :
         {library.raw_private_key(type, bytes), library.raw_public_key(type, bytes)}) {
      take_errors();
      notes.key("raw key of " + std::to_string(size), library, key);
      if (!key) continue;
      for (const auto get : {EVP_PKEY_get_raw_private_key, EVP_PKEY_get_raw_public_key}) {
        notes.output("raw half",
                     [&](uint8_t* out, size_t* room) { return get(key.get(), out, room); });
      }
    }
  }
  for (const uint8_t fill : {0x00, 0xff}) {
    notes.key("extreme private key", library, library.raw_private_key(type, Bytes(32, fill)));
    notes.key("extreme public key", library, library.raw_public_key(type, Bytes(32, fill)));
  }
}

void imports(Transcript& notes, const Library& library, const char* type) {
  const Bytes secret = fixed_bytes(1), point = key_octets(fixed_key(library, type, 1), "pub");
  const Bytes other = fixed_bytes(2), short_half = fixed_bytes(3, 31),
              long_half = fixed_bytes(4, 33);
  const OSSL_PARAM priv = octets_param("priv", secret), pub = octets_param("pub", point);
  const OSSL_PARAM lists[][3] = {{},
                                 {priv},
                                 {pub},
                                 {priv, pub},
                                 {priv, octets_param("pub", other)},
                                 {priv, octets_param("pub", short_half)},
                                 {pub, octets_param("priv", long_half)},
                                 {text_param("pub", "0123456789abcdef0123456789abcdef")},
                                 {pub, text_param("priv", "0123456789abcdef0123456789abcdef")},
                                 {pub, text_param("group", "anything")},
                                 {octets_param("encoded-pub-key", point)}};
  for (const auto& list : lists) {
    for (const int selection : kSelections) {
      // OpenSSL 4.0 itself crashes on a lone private key under a public selection.
      if (&list == &lists[1] && (selection & 3) == OSSL_KEYMGMT_SELECT_PUBLIC_KEY) continue;
      const std::string name =
          "list " + std::to_string(&list - lists) + " under " + std::to_string(selection);
      const Key key = key_from_params(library, type, selection, list);
      notes.key(name, library, key);
      if (key) notes.key(name + ", copied", library, share(EVP_PKEY_dup(key.get())));
    }
  }
}

Key generate(Transcript& notes, const Library& library, const char* type,
             int (*init)(EVP_PKEY_CTX*), OSSL_PARAM param = OSSL_PARAM_END) {
  const KeyContext context = library.context(type);
  const OSSL_PARAM params[] = {param, OSSL_PARAM_END};
  notes.status("init", init(context.get()));
  if (!notes.status("set", EVP_PKEY_CTX_set_params(context.get(), params))) return nullptr;
  EVP_PKEY* key = nullptr;
  notes.status("generate", EVP_PKEY_generate(context.get(), &key));
  return key != nullptr ? share(key) : nullptr;
}

// A TLS server makes an empty key, copies it, and gives the copy the client's share.
void empty_keys(Transcript& notes, const Library& library, const char* type) {
  const Key empty = generate(notes, library, type, EVP_PKEY_paramgen_init);
  const Key full = fixed_key(library, type, 1);
  notes.key("empty", library, empty);
  notes.key("copy of empty", library, share(EVP_PKEY_dup(empty.get())));
  for (const Key& source : {empty, full}) {
    const Key copy = share(EVP_PKEY_new());
    notes.status("copy parameters", EVP_PKEY_copy_parameters(copy.get(), source.get()));
    notes.key("parameters", library, copy);
    for (const Key& key : {copy, share(EVP_PKEY_dup(source.get()))}) {
      for (const size_t size : {31, 33, 32}) {
        notes.status("set point", EVP_PKEY_set1_encoded_public_key(
                                      key.get(), fixed_bytes(2, size).data(), size));
        notes.key("after a point of " + std::to_string(size), library, key);
      }
    }
    const KeyContext from_template = library.context(source);
    EVP_PKEY* made = nullptr;
    notes.status("init", EVP_PKEY_keygen_init(from_template.get()));
    notes.status("generate from a template", EVP_PKEY_keygen(from_template.get(), &made));
    notes.status("check", EVP_PKEY_check(library.context(share(made)).get()));
  }
  notes.status("properties", EVP_PKEY_set_utf8_string_param(full.get(), "properties", "?fips=no"));
  notes.status("properties of the wrong type", EVP_PKEY_set_int_param(full.get(), "properties", 1));
  notes.status("unknown parameter", EVP_PKEY_set_int_param(full.get(), "colour", 1));
}

void generation(Transcript& notes, const Library& library, const char* type) {
  const Bytes bytes = fixed_bytes(1), none;
  const Library stock = Library::stock();
  for (const OSSL_PARAM& param :
       {OSSL_PARAM(OSSL_PARAM_END), text_param("group", "x25519"), text_param("group", "X25519"),
        text_param("group", "x448"), text_param("group", "ed25519"), octets_param("group", bytes),
        text_param("properties", "?fips=no"), octets_param("properties", bytes),
        octets_param("dhkem-ikm", none), text_param("colour", "red")}) {
    const Key key = generate(notes, library, type, EVP_PKEY_keygen_init, param);
    if (!key) continue;
    const Bytes secret = key_octets(key, "priv");
    notes.verdict("pair is right",
                  key_octets(stock.raw_private_key(type, secret), "pub") == key_octets(key, "pub"));
    notes.verdict("check", EVP_PKEY_check(library.context(key).get()));
    if (!EVP_PKEY_can_sign(key.get()))
      notes.bytes("clamped bits", Bytes{uint8_t(secret[0] & 7), uint8_t(secret[31] >> 6)});
  }
}

// Before 3.2 the parameter is unknown, and the keys are random.
void generation_from_ikm(Transcript& notes, const Library& library, const char* type) {
  for (const size_t size : {1, 31, 32, 66, 3000}) {
    const Bytes ikm = fixed_bytes(size, size);
    const Key first =
        generate(notes, library, type, EVP_PKEY_keygen_init, octets_param("dhkem-ikm", ikm));
    const Key again =
        generate(notes, library, type, EVP_PKEY_keygen_init, octets_param("dhkem-ikm", ikm));
    if (first && notes.verdict("repeats", EVP_PKEY_eq(first.get(), again.get())))
      notes.key("derived", library, first);
  }
  generate(notes, library, type, EVP_PKEY_keygen_init, text_param("dhkem-ikm", "text"));
}

Key decoded_public_key(const Key& key) {
  uint8_t der[64];
  uint8_t* end = der;
  const uint8_t* start = der;
  const int size = i2d_PUBKEY(key.get(), &end);
  return share(d2i_PUBKEY(nullptr, &start, size));
}

// Calls older than providers name a type by number, and use the default library context.
void numbered_types(Transcript& notes, const Library& library, const char* type) {
  OSSL_LIB_CTX* previous = OSSL_LIB_CTX_set0_default(library.get());
  const int id = OBJ_sn2nid(type);
  const KeyContext context = share(EVP_PKEY_CTX_new_id(id, nullptr));
  EVP_PKEY* made = nullptr;
  notes.status("init", EVP_PKEY_keygen_init(context.get()));
  notes.status("generate", EVP_PKEY_keygen(context.get(), &made));
  notes.verdict("id", EVP_PKEY_get_id(share(made).get()));
  const Key key = share(EVP_PKEY_new_raw_private_key(id, nullptr, fixed_bytes(1).data(), 32));
  notes.key("raw", library, key);
  // A key that no provider holds.
  const Key peer = share(EVP_PKEY_new());
  notes.status("set type", EVP_PKEY_set_type(peer.get(), id));
  if (notes.status("set point",
                   EVP_PKEY_set1_encoded_public_key(peer.get(), fixed_bytes(2).data(), 32))) {
    notes.bytes("derive", library.derive(key, peer));
  }
  OSSL_LIB_CTX_set0_default(previous);
}

void comparisons(Transcript& notes, const Library& library, const char* type) {
  const Key key = fixed_key(library, type, 1);
  const Key keys[] = {key,
                      fixed_key(library, type, 1),
                      fixed_key(library, type, 2),
                      public_half(library, key),
                      share(EVP_PKEY_dup(key.get())),
                      default_provider_key(library, type, 1),
                      default_provider_key(library, type, 2),
                      decoded_public_key(key),
                      generate(notes, library, type, EVP_PKEY_paramgen_init),
                      fixed_key(library, EVP_PKEY_can_sign(key.get()) ? "X25519" : "ED25519", 1),
                      library.raw_private_key("X448", fixed_bytes(1, 56))};
  for (const Key& a : keys) {
    for (const Key& b : keys) {
      notes.verdict("eq " + std::to_string(&a - keys) + " " + std::to_string(&b - keys),
                    EVP_PKEY_eq(a.get(), b.get()));
      notes.verdict("parameters " + std::to_string(&a - keys) + " " + std::to_string(&b - keys),
                    EVP_PKEY_parameters_eq(a.get(), b.get()));
    }
  }
}

std::optional<Bytes> encode(const Key& key, int selection, const char* format,
                            const char* structure) {
  OSSL_ENCODER_CTX* encoder =
      OSSL_ENCODER_CTX_new_for_pkey(key.get(), selection, format, structure, nullptr);
  uint8_t* data = nullptr;
  size_t size = 0;
  std::optional<Bytes> encoded;
  if (OSSL_ENCODER_to_data(encoder, &data, &size)) encoded.emplace(data, data + size);
  OPENSSL_free(data);
  OSSL_ENCODER_CTX_free(encoder);
  return encoded;
}

void encodings(Transcript& notes, const Library& library, const char* type) {
  const Key pair = fixed_key(library, type, 1);
  for (const Key& key : {pair, public_half(library, pair)}) {
    for (const char* format : {"DER", "PEM", "TEXT"}) {
      for (const int selection : {0x01, 0x02, 0x03, EVP_PKEY_PUBLIC_KEY, EVP_PKEY_KEYPAIR}) {
        notes.bytes(std::string(format) + " " + std::to_string(selection),
                    encode(key, selection, format, nullptr));
      }
    }
  }
  for (const auto write : {i2d_PrivateKey, i2d_PublicKey, i2d_PUBKEY, i2d_KeyParams}) {
    Bytes der(64);
    uint8_t* end = der.data();
    notes.status("i2d", write(pair.get(), &end));
    notes.bytes("i2d", der);
  }
  for (const auto print : {EVP_PKEY_print_private, EVP_PKEY_print_public, EVP_PKEY_print_params}) {
    BIO* text = BIO_new(BIO_s_mem());
    notes.status("print", print(text, pair.get(), 0, nullptr));
    char* start = nullptr;
    const size_t size = BIO_get_mem_data(text, &start);
    notes.value("print", {start, size});
    BIO_free(text);
  }
  const Bytes der = encode(pair, EVP_PKEY_KEYPAIR, "DER", "PrivateKeyInfo").value();
  const uint8_t* start = der.data();
  notes.key("decoded", library,
            share(d2i_AutoPrivateKey_ex(nullptr, &start, std::ssize(der), library.get(), nullptr)));
  PKCS8_PRIV_KEY_INFO* info = EVP_PKEY2PKCS8(pair.get());
  notes.key("through PKCS #8", library, share(EVP_PKCS82PKEY_ex(info, library.get(), nullptr)));
  PKCS8_PRIV_KEY_INFO_free(info);
}

constexpr Case kKeyCases[] = {
    {"parameter_lists", "X25519", parameter_lists},
    {"parameter_lists", "ED25519", parameter_lists},
    {"raw_keys", "X25519", raw_keys},
    {"raw_keys", "ED25519", raw_keys},
    {"imports", "X25519", imports},
    {"imports", "ED25519", imports},
    {"empty_keys", "X25519", empty_keys, "x25519-keygen"},
    {"empty_keys", "ED25519", empty_keys, "ed25519-keygen"},
    {"generation", "X25519", generation, "x25519-keygen", true},
    {"generation", "ED25519", generation, "ed25519-keygen", true},
    {"generation_from_ikm", "X25519", generation_from_ikm, "x25519-keygen"},
    {"generation_from_ikm", "ED25519", generation_from_ikm},
    {"numbered_types", "X25519", numbered_types, "x25519-derive"},
    {"numbered_types", "ED25519", numbered_types, "ed25519-keygen"},
    {"comparisons", "X25519", comparisons},
    {"comparisons", "ED25519", comparisons},
    {"encodings", "X25519", encodings},
    {"encodings", "ED25519", encodings},
};

}  // namespace

std::span<const Case> key_cases() { return kKeyCases; }

}  // namespace limbslice::test
