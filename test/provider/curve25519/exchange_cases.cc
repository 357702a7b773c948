// X25519 by itself, and inside the default provider's KEMs.
#if __has_include(<openssl/hpke.h>)
#include <openssl/hpke.h>
#endif

#include "test/provider/curve25519/cases.h"

namespace limbslice::test {
namespace {

void derive(Transcript& notes, const std::string& call, const KeyContext& context) {
  if (!notes.status(call, context != nullptr)) return;
  notes.output(
      call, [&](uint8_t* out, size_t* size) { return EVP_PKEY_derive(context.get(), out, size); });
}

void unusual_points(Transcript& notes, const Library& library, const char* type) {
  std::vector<Bytes> points = {
      // The two u coordinates of order 8.
      from_hex("e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800"),
      from_hex("5f9c95bca3508c24b1d0b1559c83ef5b04445cc4581c8e86d8224eddd09f1157")};
  // 0 to 20 and p - 2 to 2^255 - 1: more of low order, the twist, and all that need reducing.
  for (uint8_t i = 0; i <= 20; ++i) {
    points.emplace_back(32, 0).front() = i;
    points.emplace_back(32, 0xff).front() = 0xff - i;
  }
  const Key key = fixed_key(library, type, 1);
  for (Bytes& point : points) {
    for (const uint8_t top_bit : {0x00, 0x80}) {
      point.back() = (point.back() & 0x7f) | top_bit;
      derive(notes, to_hex(point),
             library.derive_context(key, library.raw_public_key(type, point)));
    }
  }
}

void mixed_keys(Transcript& notes, const Library& library, const char* type) {
  const Key elsewhere =
      share(EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, nullptr, fixed_bytes(3).data(), 32));
  const Key keys[] = {fixed_key(library, type, 1),
                      default_provider_key(library, type, 2),
                      elsewhere,
                      library.raw_public_key(type, fixed_bytes(4)),
                      fixed_key(library, "ED25519", 5),
                      library.raw_private_key("X448", fixed_bytes(6, 56))};
  for (const Key& key : std::span(keys).first(4)) {
    for (const Key& peer : std::span(keys).first(4)) {
      derive(notes, "keys " + std::to_string(&key - keys) + " and " + std::to_string(&peer - keys),
             library.derive_context(key, peer));
    }
  }
  derive(notes, "an X448 peer", library.derive_context(keys[0], keys[5]));
  derive(notes, "an X448 key", library.derive_context(keys[5], keys[0]));
  derive(notes, "an Ed25519 key", library.derive_context(keys[4], keys[0]));
  // The other way round: our keys in the default provider's exchange.
  const KeyContext forced =
      share(EVP_PKEY_CTX_new_from_pkey(library.get(), keys[0].get(), "provider=default"));
  notes.status("init", EVP_PKEY_derive_init(forced.get()));
  notes.status("set peer", EVP_PKEY_derive_set_peer(forced.get(), keys[3].get()));
  derive(notes, "forced to the default provider", forced);
}

void contexts(Transcript& notes, const Library& library, const char* type) {
  KeyContext context = library.context(fixed_key(library, type, 1));
  OSSL_PARAM unknown[] = {text_param("colour", "red"), OSSL_PARAM_END};
  notes.status("init", EVP_PKEY_derive_init_ex(context.get(), unknown));
  notes.params("gettable", EVP_PKEY_CTX_gettable_params(context.get()));
  notes.params("settable", EVP_PKEY_CTX_settable_params(context.get()));
  notes.status("get", EVP_PKEY_CTX_get_params(context.get(), unknown));
  notes.status("set", EVP_PKEY_CTX_set_params(context.get(), unknown));
  derive(notes, "no peer", context);
  for (const uint64_t seed : {2, 3}) {
    // The peer is freed at once, and the context lives on.
    notes.status("set peer", EVP_PKEY_derive_set_peer_ex(
                                 context.get(), fixed_key(library, type, seed).get(), seed == 2));
    derive(notes, "new peer", context);
    const KeyContext copy = share(EVP_PKEY_CTX_dup(context.get()));
    if (!host_is_before_3_0_19()) context = copy;  // there, setting a copy's peer crashes
    derive(notes, "copy", copy);
  }
  notes.status("init again", EVP_PKEY_derive_init(context.get()));
  derive(notes, "after another init", context);
  notes.bytes("sign", library.sign(fixed_key(library, type, 1), {1}));
}

// Encapsulates to `key` and decapsulates again. Only with `params` is the outcome fixed.
void round_trip(Transcript& notes, const Library& library, const Key& sender_copy, const Key& key,
                const OSSL_PARAM* params) {
  Bytes sent(2000), secret(64), received(64);
  size_t sent_size = sent.size(), secret_size = secret.size(), received_size = received.size();
  const KeyContext sender = library.context(sender_copy), receiver = library.context(key);
  notes.status("init", EVP_PKEY_encapsulate_init(sender.get(), params));
  notes.status("encapsulate", EVP_PKEY_encapsulate(sender.get(), sent.data(), &sent_size,
                                                   secret.data(), &secret_size));
  notes.status("init", EVP_PKEY_decapsulate_init(receiver.get(), params));
  notes.status("decapsulate", EVP_PKEY_decapsulate(receiver.get(), received.data(), &received_size,
                                                   sent.data(), sent_size));
  notes.verdict("secrets agree", secret == received && secret != Bytes(64));
  if (params != nullptr) notes.bytes("secret", secret);
}

void dhkem(Transcript& notes, const Library& library, const char* type) {
  const Bytes ikm = fixed_bytes(2);
  const OSSL_PARAM params[] = {text_param("operation", "DHKEM"), octets_param("ikme", ikm),
                               OSSL_PARAM_END};
  const Key key = fixed_key(library, type, 1);
  round_trip(notes, library, public_half(library, key), key, params);
}

void hybrid(Transcript& notes, const Library& library, const char* /*type*/) {
  const char* name = "X25519MLKEM768";
  const Key key = library.generate(name);
  const Bytes share_bytes = key_octets(key, "encoded-pub-key"), secret = key_octets(key, "priv");
  const OSSL_PARAM public_params[] = {octets_param("pub", share_bytes), OSSL_PARAM_END};
  const OSSL_PARAM private_params[] = {octets_param("priv", secret), OSSL_PARAM_END};
  const Key imported = key_from_params(library, name, EVP_PKEY_KEYPAIR, private_params);
  notes.verdict("imported", EVP_PKEY_eq(key.get(), imported.get()));
  // OpenSSL 4.0.1 cannot copy an imported private key.
  round_trip(notes, library, key_from_params(library, name, EVP_PKEY_PUBLIC_KEY, public_params),
             OPENSSL_version_major() < 4 ? share(EVP_PKEY_dup(imported.get())) : imported, nullptr);
}

#if __has_include(<openssl/hpke.h>)
void hpke(Transcript& notes, const Library& library, const char* /*type*/) {
  const OSSL_HPKE_SUITE suite = {OSSL_HPKE_KEM_ID_X25519, OSSL_HPKE_KDF_ID_HKDF_SHA256,
                                 OSSL_HPKE_AEAD_ID_AES_GCM_128};
  const auto make_key = [&](uint64_t seed) {
    uint8_t point[32];
    size_t size = sizeof point;
    EVP_PKEY* key = nullptr;
    notes.status("keygen", OSSL_HPKE_keygen(suite, point, &size, &key, fixed_bytes(seed).data(), 32,
                                            library.get(), nullptr));
    return share(key);
  };
  const Key receiver_key = make_key(1), sender_key = make_key(2);
  const Bytes text = fixed_bytes(3, 50);
  for (const int mode : {OSSL_HPKE_MODE_BASE, OSSL_HPKE_MODE_AUTH}) {
    OSSL_HPKE_CTX* sender =
        OSSL_HPKE_CTX_new(mode, suite, OSSL_HPKE_ROLE_SENDER, library.get(), nullptr);
    OSSL_HPKE_CTX* receiver =
        OSSL_HPKE_CTX_new(mode, suite, OSSL_HPKE_ROLE_RECEIVER, library.get(), nullptr);
    notes.status("ikme", OSSL_HPKE_CTX_set1_ikme(sender, fixed_bytes(4).data(), 32));
    if (mode == OSSL_HPKE_MODE_AUTH) {
      notes.status("sender's key", OSSL_HPKE_CTX_set1_authpriv(sender, sender_key.get()));
      notes.status("sender's point",
                   OSSL_HPKE_CTX_set1_authpub(receiver, key_octets(sender_key, "pub").data(), 32));
    }
    Bytes enc(32), sealed(text.size() + 16), opened(text.size());
    size_t enc_size = enc.size(), sealed_size = sealed.size(), opened_size = opened.size();
    notes.status("encap", OSSL_HPKE_encap(sender, enc.data(), &enc_size,
                                          key_octets(receiver_key, "pub").data(), 32, nullptr, 0));
    notes.status("seal", OSSL_HPKE_seal(sender, sealed.data(), &sealed_size, nullptr, 0,
                                        text.data(), text.size()));
    notes.status("decap",
                 OSSL_HPKE_decap(receiver, enc.data(), enc_size, receiver_key.get(), nullptr, 0));
    notes.status("open", OSSL_HPKE_open(receiver, opened.data(), &opened_size, nullptr, 0,
                                        sealed.data(), sealed_size));
    notes.bytes("sealed", sealed);
    notes.bytes("opened", opened);
    OSSL_HPKE_CTX_free(sender);
    OSSL_HPKE_CTX_free(receiver);
  }
}
#endif

constexpr Case kExchangeCases[] = {
    {"unusual_points", "X25519", unusual_points, "x25519-derive", true},
    {"mixed_keys", "X25519", mixed_keys, "x25519-derive"},
    {"contexts", "X25519", contexts, "x25519-derive"},
    {.name = "dhkem", .type = "X25519", .run = dhkem, .since = 302},
    {"hybrid", "X25519", hybrid, "x25519-derive", false, 305},
#if __has_include(<openssl/hpke.h>)
    {"hpke", "X25519", hpke, "x25519-keygen", false, 302},
#endif
};

}  // namespace

std::span<const Case> exchange_cases() { return kExchangeCases; }

}  // namespace limbslice::test
