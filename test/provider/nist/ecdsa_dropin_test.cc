// Runs each series of calls on EC keys with and without the provider, and compares what came out.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <gtest/gtest.h>
#include <openssl/x509.h>

#include "provider/base/host_version.h"
#include "test/provider/ec/key_cases.h"
#include "test/support/late.h"

namespace limbslice::test {
namespace {

const Library& oracle() {
  static const Library stock = Library::stock();
  return stock;
}

Key oracle_key(const Curve& curve) { return curve.key(oracle(), curve.pair_params(kScalar)); }

const std::vector<const char*> kDigests = {
    nullptr,    "SHA1",     "sha224",     "SHA2-256",   "2.16.840.1.101.3.4.2.1",
    "SHA-384",  "SHA512",   "SHA512-224", "SHA512-256", "SHA3-256",
    "SHA3-512", "MD5",      "MD5-SHA1",   "SM3",        "BLAKE2b512",
    "SHAKE128", "SHAKE256", "NULL",       "",           "nothing"};

std::vector<Params> signature_options() {
  const Params sha1 = Params().text("digest", "SHA1"), fixed = Params().integer("nonce-type", 1);
  return {Params(),
          Params().text("digest", "SHA256"),
          Params().text("digest", "SHA384"),
          sha1,
          Params().text("digest", "nothing"),
          Params().integer("digest", 1),
          Params(sha1).text("properties", "provider=default"),
          Params(sha1).text("properties", "provider=absent"),
          Params().text("properties", "provider=absent"),
          Params().size("digest-size", 32),
          Params().size("digest-size", 20),
          Params().text("digest-size", "32"),
          Params(sha1).size("digest-size", 0),
          fixed,
          Params(fixed).text("digest", "SHA256"),
          Params(fixed).text("digest", "nothing"),
          Params().integer("nonce-type", 0),
          Params().integer("nonce-type", 2),
          Params().text("nonce-type", "1"),
          Params().integer("kat", 0),
          Params().octets("signature", {1}),
          Params().size("what", 1)};
}

void note_options(Transcript& notes, const std::string& call, EVP_PKEY_CTX* context) {
  Bytes id(32), name(32), size(sizeof(size_t)), type(sizeof(unsigned));
  OSSL_PARAM ask[] = {OSSL_PARAM_octet_string("algorithm-id", id.data(), id.size()),
                      OSSL_PARAM_utf8_string("digest", name.data(), name.size()),
                      OSSL_PARAM_size_t("digest-size", size.data()),
                      OSSL_PARAM_uint("nonce-type", type.data()), OSSL_PARAM_END};
  for (const OSSL_PARAM& row : std::span(ask, 4)) {
    OSSL_PARAM one[] = {row, OSSL_PARAM_END};
    notes.status(call + " " + row.key, EVP_PKEY_CTX_get_params(context, one));
    notes.value(call + " " + row.key, std::to_string(one->return_size));
  }
  notes.params(call, ask);
  notes.params(call + " gettable", EVP_PKEY_CTX_gettable_params(context));
  notes.params(call + " settable", EVP_PKEY_CTX_settable_params(context));
}

// Signatures are random, so the note says what the default provider takes this one to sign, and
// whether a second one is the same.
void note_signature(Transcript& notes, const std::string& call, const Curve& curve,
                    const std::function<int(uint8_t*, size_t*)>& sign, bool repeats = true) {
  size_t room = 0;
  if (!notes.verdict(call + " size", sign(nullptr, &room))) return;
  notes.value(call + " size", std::to_string(room));
  Bytes signature(room), again(room);
  size_t size = room - 1;
  if (repeats) notes.verdict(call + " short", sign(signature.data(), &size));
  if (!notes.verdict(call, sign(signature.data(), &(size = room)))) return;
  if (repeats && notes.verdict(call + " again", sign(again.data(), &room)) && again == signature) {
    notes.bytes(call + " deterministic", signature);
  }
  signature.resize(size);
  const Key key = oracle_key(curve);
  for (const char* digest : {"SHA1", "SHA256", "SHA384"}) {
    notes.verdict(call + " as " + digest, oracle().verify(key, kMessage, signature, digest));
  }
  notes.verdict(call + " as a digest", verify_digest(oracle(), key, kOtherScalar, signature));
}

void sign_with_each_digest(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, curve.pair_params(kScalar));
  for (const char* digest : kDigests) {
    const std::string call = digest ? digest : "no digest";
    const DigestContext signer = new_digest_context();
    EVP_PKEY_CTX* context = nullptr;
    if (!notes.verdict(call, EVP_DigestSignInit_ex(signer.get(), &context, digest, library.get(),
                                                   nullptr, key.get(), nullptr))) {
      continue;
    }
    note_options(notes, call, context);
    notes.params(call + " digest gettable", EVP_MD_CTX_gettable_params(signer.get()));
    notes.params(call + " digest settable", EVP_MD_CTX_settable_params(signer.get()));
    size_t length = 40;
    OSSL_PARAM longer[] = {OSSL_PARAM_size_t("xoflen", &length), OSSL_PARAM_END};
    notes.verdict(call + " set length", EVP_MD_CTX_set_params(signer.get(), longer));
    notes.verdict(call + " get length", EVP_MD_CTX_get_params(signer.get(), longer));

    const auto ours = library.sign(key, kMessage, digest);
    if (!notes.verdict(call + " sign", ours.has_value())) continue;
    notes.verdict(call + " there", oracle().verify(oracle_key(curve), kMessage, *ours, digest));
    const Bytes theirs = oracle().sign(oracle_key(curve), kMessage, digest).value();
    notes.verdict(call + " here", library.verify(key, kMessage, theirs, digest));
    notes.verdict(call + " other message", library.verify(key, kScalar, theirs, digest));
  }
}

void sign_messages(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, curve.pair_params(kScalar));
  int number = 0;
  for (const Params& options : signature_options()) {
    for (const std::string when : {"at init", "after init", "in the message", "before a restart"}) {
      const std::string call = "options " + std::to_string(number) + " " + when;
      const DigestContext signer = new_digest_context(), copy = new_digest_context();
      EVP_PKEY_CTX* context = nullptr;
      if (!notes.verdict(call, EVP_DigestSignInit_ex(
                                   signer.get(), &context, "SHA256", library.get(), nullptr,
                                   key.get(), when == "at init" ? options.get() : nullptr))) {
        continue;
      }
      const auto set = [&] {
        notes.verdict(call, EVP_PKEY_CTX_set_params(context, options.get()));
      };
      if (when == "after init") set();
      if (when == "before a restart") {
        set();
        notes.verdict(call, EVP_DigestSignUpdate(signer.get(), "lost", 4));
        notes.verdict(call, EVP_DigestSignInit(signer.get(), nullptr, nullptr, nullptr, nullptr));
      }
      notes.verdict(call, EVP_DigestSignUpdate(signer.get(), kMessage.data(), 9));
      if (when == "in the message") set();
      note_options(notes, call, context);
      notes.verdict(call + " copy", EVP_MD_CTX_copy_ex(copy.get(), signer.get()));
      notes.verdict(call, EVP_DigestSignUpdate(copy.get(), &kMessage[9], kMessage.size() - 9));
      note_signature(notes, call, curve, [&](uint8_t* out, size_t* size) {
        return EVP_DigestSignFinal(copy.get(), out, size);
      });
      // After the end of a message the digest may change, which ends the next message too.
      notes.verdict(
          call, EVP_PKEY_CTX_set_signature_md(EVP_MD_CTX_get_pkey_ctx(copy.get()), EVP_sha384()));
      notes.verdict(call + " more", EVP_DigestSignUpdate(copy.get(), "more", 4));
    }
    number++;
  }
}

void sign_digests(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, curve.pair_params(kScalar));
  const Bytes theirs = sign_digest(oracle(), oracle_key(curve), kOtherScalar).value();
  int number = 0;
  for (const Params& options : signature_options()) {
    for (const bool at_init : {true, false}) {
      const std::string call = "options " + std::to_string(number) + (at_init ? " at init" : "");
      const KeyContext signer = library.context(key), verifier = library.context(key);
      const OSSL_PARAM* early = at_init ? options.get() : nullptr;
      const bool signs = notes.verdict(call, EVP_PKEY_sign_init_ex(signer.get(), early));
      if (!notes.verdict(call, EVP_PKEY_verify_init_ex(verifier.get(), early)) || !signs) continue;
      for (const KeyContext& context : {signer, verifier}) {
        if (!at_init) notes.verdict(call, EVP_PKEY_CTX_set_params(context.get(), options.get()));
        note_options(notes, call, context.get());
      }
      const KeyContext copy = share(EVP_PKEY_CTX_dup(signer.get()));
      note_signature(notes, call, curve, [&](uint8_t* out, size_t* size) {
        return EVP_PKEY_sign(copy.get(), out, size, kOtherScalar.data(), kOtherScalar.size());
      });
      notes.verdict(call + " verify", EVP_PKEY_verify(verifier.get(), theirs.data(), theirs.size(),
                                                      kOtherScalar.data(), kOtherScalar.size()));
    }
    number++;
  }
  for (const size_t size : {0, 1, 20, 31, 32, 33, 48, 64, 200}) {
    const std::string call = "digest of " + std::to_string(size);
    const Bytes digest = fixed_bytes(size, size);
    const auto signature = sign_digest(library, key, digest);
    if (!notes.verdict(call, signature.has_value())) continue;
    notes.verdict(call + " there", verify_digest(oracle(), oracle_key(curve), digest, *signature));
    notes.verdict(call + " here", verify_digest(library, key, digest, *signature));
  }
}

#define LATE(name, ...) late<int(__VA_ARGS__)>(#name)

void sign_with_paired_digests(Transcript& notes, const Library& library, const Curve& curve) {
#define LATE_INIT(name) LATE(name, EVP_PKEY_CTX*, EVP_SIGNATURE*, const OSSL_PARAM*)
  const Key key = curve.key(library, curve.pair_params(kScalar));
  for (const std::string digest : {"SHA1", "SHA224", "SHA256", "SHA384", "SHA512", "SHA3-224",
                                   "SHA3-256", "SHA3-384", "SHA3-512"}) {
    const std::shared_ptr<EVP_SIGNATURE> algorithm(
        EVP_SIGNATURE_fetch(library.get(), ("ECDSA-" + digest).c_str(), nullptr),
        EVP_SIGNATURE_free);
    notes.verdict("preferred", EVP_SIGNATURE_get0_provider(algorithm.get()) == library.provider());
    notes.params("settable", EVP_SIGNATURE_settable_ctx_params(algorithm.get()));
    const Bytes theirs = oracle().sign(oracle_key(curve), kMessage, digest.c_str()).value();
    int number = 0;
    for (const Params& options :
         {Params(), Params().integer("nonce-type", 1), Params().text("digest", "SHA384"),
          Params().octets("signature", theirs), Params().octets("signature", {}),
          Params().integer("signature", 1)}) {
      const std::string call = digest + " options " + std::to_string(number++);
      const KeyContext held = library.context(key);
      EVP_PKEY_CTX* context = held.get();
      const auto start = [&](auto init) {
        const bool started = notes.verdict(call, init(context, algorithm.get(), options.get()));
        if (started) note_options(notes, call, context);
        return started;
      };
      const auto sign = [&](const Bytes& input) {
        return [&](uint8_t* out, size_t* size) {
          return EVP_PKEY_sign(context, out, size, input.data(), input.size());
        };
      };
      const auto verify = [&](const Bytes& signature, const Bytes& input) {
        notes.verdict(call + " verify", EVP_PKEY_verify(context, signature.data(), signature.size(),
                                                        input.data(), input.size()));
      };
      if (start(LATE_INIT(EVP_PKEY_sign_init_ex2))) {
        note_signature(notes, call + " digest", curve, sign(kOtherScalar));
      }
      if (start(LATE_INIT(EVP_PKEY_verify_init_ex2))) verify(theirs, kOtherScalar);
      if (start(LATE_INIT(EVP_PKEY_sign_message_init))) {
        note_signature(notes, call + " message", curve, sign(kMessage), false);
      }
      if (start(LATE_INIT(EVP_PKEY_sign_message_init))) {
        notes.verdict(call, LATE(EVP_PKEY_sign_message_update, EVP_PKEY_CTX*, const uint8_t*,
                                 size_t)(context, kMessage.data(), kMessage.size()));
        note_signature(
            notes, call + " in steps", curve,
            [&](uint8_t* out, size_t* size) {
              return LATE(EVP_PKEY_sign_message_final, EVP_PKEY_CTX*, uint8_t*, size_t*)(context,
                                                                                         out, size);
            },
            false);
      }
      for (const Bytes& signature : {theirs, Bytes{0x30, 0}, Bytes{}}) {
        if (start(LATE_INIT(EVP_PKEY_verify_message_init))) verify(signature, kMessage);
      }
      for (const bool sets_again : {false, true}) {
        if (!start(LATE_INIT(EVP_PKEY_verify_message_init))) continue;
        notes.verdict(call, LATE(EVP_PKEY_verify_message_update, EVP_PKEY_CTX*, const uint8_t*,
                                 size_t)(context, kMessage.data(), kMessage.size()));
        if (sets_again) notes.verdict(call, EVP_PKEY_CTX_set_params(context, options.get()));
        notes.verdict(call + " final", LATE(EVP_PKEY_verify_message_final, EVP_PKEY_CTX*)(context));
      }
    }
  }
}

void verify_bad_encodings(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, curve.pair_params(kScalar));
  const auto length = [&](size_t more) {
    return to_hex(Bytes{uint8_t(curve.order().size() + more)});
  };
  const std::string head = "30" + length(6), big = "02" + length(1) + "00" + to_hex(curve.order());
  for (const std::string& hex : std::vector<std::string>{
           "", "30", "3003020101", "3006020101020101", "300602010102010100", "300702010102010100",
           "308106020101020101", "30800201010201010000", "300702020001020101", "3006020181020101",
           "30050200020101", "3006020100020101", "3006020101020100", head + big + "020101",
           head + "020101" + big, "308186020101028180" + std::string(256, '1')}) {
    Bytes signature = from_hex(hex);
    signature.reserve(1);
    notes.verdict(hex, verify_digest(library, key, kScalar, signature));
    const DigestContext verifier = new_digest_context();
    EVP_DigestVerifyInit_ex(verifier.get(), nullptr, "SHA256", library.get(), nullptr, key.get(),
                            nullptr);
    notes.verdict(hex + " for a message",
                  EVP_DigestVerify(verifier.get(), signature.data(), signature.size(), nullptr, 0));
  }
}

void sign_with_any_key(Transcript& notes, const Library& library, const Curve& curve) {
  std::vector<std::pair<std::string, Key>> keys = {
      {"from a file", curve.file_key(library, curve.pair_params(kScalar))},
      {"legacy", curve.legacy_key(kScalar)},
      {"on the SM2 curve", generate_key(library.context("EC"), kSm2.named())},
      {"on the SM2 curve, of the default provider",
       generate_key(share(EVP_PKEY_CTX_new_from_name(library.get(), "EC", "provider=default")),
                    kSm2.named())}};
  for (const auto& [name, params] : key_shapes(curve)) {
    keys.emplace_back(name, curve.key(library, params));
    keys.emplace_back(name + " from a file", curve.file_key(library, params));
    take_errors();
  }
  const Bytes theirs = oracle().sign(oracle_key(curve), kMessage, "SHA256").value();
  for (const auto& [name, key] : keys) {
    if (!key) continue;
    notes.verdict(name + " verify", library.verify(key, kMessage, theirs, "SHA256"));
    const auto signature = library.sign(key, kMessage, "SHA256");
    if (!notes.verdict(name + " sign", signature.has_value())) continue;
    notes.verdict(name + " here", library.verify(key, kMessage, *signature, "SHA256"));
    notes.verdict(name + " there",
                  oracle().verify(oracle_key(curve), kMessage, *signature, "SHA256"));
  }
}

void use_legacy_accessors(Transcript& notes, const Library& library, const Curve& curve) {
  for (const auto& [name, params] : key_shapes(curve)) {
    const Key key = curve.key(library, params);
    if (!notes.status(name, key != nullptr)) continue;
    notes.verdict(name + " field", EVP_PKEY_get_field_type(key.get()));
    notes.verdict(name + " form", EVP_PKEY_get_ec_point_conv_form(key.get()));
    const std::shared_ptr<EC_KEY> old(EVP_PKEY_get1_EC_KEY(key.get()), EC_KEY_free);
    if (!notes.status(name + " as EC_KEY", old != nullptr)) continue;
    uint8_t* der = nullptr;
    const int size = i2d_ECPrivateKey(old.get(), &der);
    if (notes.status(name + " saved", size)) notes.bytes(name, Bytes(der, der + size));
    OPENSSL_free(der);
    const Key back = share(EVP_PKEY_new());
    notes.status(name + " back", EVP_PKEY_set1_EC_KEY(back.get(), old.get()));
    notes.status(name + " equal", EVP_PKEY_eq(key.get(), back.get()));
    notes.bytes(name + " derive", library.derive(back, curve.legacy_key(kOtherScalar)));
  }
}

void use_every_curve(Transcript& notes, const Library& library, const Curve& /*curve*/) {
  std::vector<EC_builtin_curve> all(EC_get_builtin_curves(nullptr, 0));
  EC_get_builtin_curves(all.data(), all.size());
  for (const EC_builtin_curve& builtin : all) {
    const Curve curve = {OBJ_nid2sn(builtin.nid), builtin.nid, "EC"};
    const Key fresh = generate_key(library.context("EC"), curve.named());
    if (!notes.status(curve.name, fresh != nullptr)) continue;
    notes.verdict("bits", EVP_PKEY_get_security_bits(fresh.get()) + EVP_PKEY_get_size(fresh.get()));
    const auto signature = library.sign(fresh, kMessage, "SHA256");
    if (notes.verdict("sign", signature.has_value())) {
      notes.verdict("verify", library.verify(fresh, kMessage, *signature, "SHA256"));
    }
    notes.bytes("derive", library.derive(curve.key(library, curve.pair_params({5})),
                                         curve.file_key(library, curve.pair_params({7})),
                                         Params().integer("ecdh-cofactor-mode", 1).get()));
  }
}

// One key type has curves of two sizes, and one that is forwarded.
void mix_curves(Transcript& notes, const Library& library, const Curve& /*curve*/) {
  for (const Curve& first : {kP256, kP384, kP521}) {
    for (const Curve& second : {kP256, kP384, kP521}) {
      const std::string call = std::string(first.name) + " and " + second.name;
      const Key key = first.key(library, first.pair_params(kScalar));
      const Key other = second.key(library, second.pair_params(kScalar));
      notes.status(call + " equal", EVP_PKEY_eq(key.get(), other.get()));
      notes.status(call + " same curve", EVP_PKEY_parameters_eq(key.get(), other.get()));
      notes.bytes(call + " derive", library.derive(key, other));
      notes.status(call + " wrong point",
                   first.key(library, first.public_params(second.point(kScalar))) != nullptr);

      // A later name wins, but a template or an earlier key wins over both.
      const auto note_next = [&](const KeyContext& generator, const Params& name) {
        EVP_PKEY* made = nullptr;
        notes.status(call, EVP_PKEY_CTX_set_params(generator.get(), name.get()));
        notes.status(call, EVP_PKEY_generate(generator.get(), &made));
        notes.verdict(call + " bits", EVP_PKEY_get_bits(share(made).get()));
      };
      for (const KeyContext& generator : {library.context("EC"), library.context(key)}) {
        EVP_PKEY_keygen_init(generator.get());
        notes.status(call, EVP_PKEY_CTX_set_params(generator.get(), first.named().get()));
        note_next(generator, second.named());
        note_next(generator, first.named());
        note_next(generator, Params().text("encoding", "explicit"));
      }
    }
  }
}

void derive_opaque_keys([[maybe_unused]] Transcript& notes, [[maybe_unused]] const Library& library,
                        [[maybe_unused]] const Curve& curve) {
#if OPENSSL_VERSION_MAJOR >= 4
  const KeyContext context =
      library.derive_context(curve.key(library, curve.pair_params(kScalar)),
                             curve.file_key(library, curve.pair_params({7})));
  for (const size_t length : {16, 32}) {
    const std::shared_ptr<EVP_SKEY> key(
        EVP_PKEY_derive_SKEY(context.get(), nullptr, "AES", nullptr, length, nullptr),
        EVP_SKEY_free);
    take_errors();  // libcrypto leaves one from looking for AES keys in the exchange's provider
    const uint8_t* bytes = nullptr;
    size_t size = 0;
    if (!notes.verdict("derive", key && EVP_SKEY_get0_raw_key(key.get(), &bytes, &size))) continue;
    notes.bytes("key", Bytes(bytes, bytes + size));
  }
#endif
}

constexpr Curve kWithCofactor = {"K-283", NID_sect283k1, "EC"};

const CurveCase kCases[] = {
    {"Lists", kP256, lists},
    {"Import", kP256, import_keys},
    {"CopyAndCompare", kP256, copy_and_compare},
    {"Change", kP256, change_keys},
    {"Generate", kP256, generate_keys, "p256-keygen"},
    {"Save", kP256, save_keys},
    {"Agree", kP256, agree, "p256-ecdh"},
    {"OpaqueKeys", kP256, derive_opaque_keys, "p256-ecdh", 400},
    {"EachDigest", kP256, sign_with_each_digest, "p256-sign"},
    {"Messages", kP256, sign_messages, "p256-sign"},
    {"Digests", kP256, sign_digests, "p256-verify"},
    {"PairedDigests", kP256, sign_with_paired_digests, "p256-sign", 304},
    {"BadEncodings", kP256, verify_bad_encodings, "p256-verify"},
    {"AnyKey", kP256, sign_with_any_key, "p256-verify"},
    {"LegacyAccessors", kP256, use_legacy_accessors, "p256-ecdh"},
    {"EveryCurve", kP256, use_every_curve, "p256-sign"},
    {"MixedCurves", kP384, mix_curves, "p384-keygen"},
    {"P384Lists", kP384, lists},
    {"P384Import", kP384, import_keys},
    {"P384CopyAndCompare", kP384, copy_and_compare},
    {"P384Change", kP384, change_keys},
    {"P384Generate", kP384, generate_keys, "p384-keygen"},
    {"P384Save", kP384, save_keys},
    {"P384Agree", kP384, agree, "p384-ecdh"},
    {"P384OpaqueKeys", kP384, derive_opaque_keys, "p384-ecdh", 400},
    {"P384EachDigest", kP384, sign_with_each_digest, "p384-sign"},
    {"P384Messages", kP384, sign_messages, "p384-sign"},
    {"P384Digests", kP384, sign_digests, "p384-verify"},
    {"P384PairedDigests", kP384, sign_with_paired_digests, "p384-sign", 304},
    {"P384BadEncodings", kP384, verify_bad_encodings, "p384-verify"},
    {"P384AnyKey", kP384, sign_with_any_key, "p384-verify"},
    {"P384LegacyAccessors", kP384, use_legacy_accessors, "p384-ecdh"},
    {"P521Lists", kP521, lists},
    {"P521Import", kP521, import_keys},
    {"P521CopyAndCompare", kP521, copy_and_compare},
    {"P521Change", kP521, change_keys},
    {"P521Generate", kP521, generate_keys},
    {"P521Save", kP521, save_keys},
    {"P521Agree", kP521, agree},
    {"P521EachDigest", kP521, sign_with_each_digest},
    {"P521Digests", kP521, sign_digests},
    {"P521PairedDigests", kP521, sign_with_paired_digests, nullptr, 304},
    {"P521AnyKey", kP521, sign_with_any_key},
    {"P521LegacyAccessors", kP521, use_legacy_accessors},
    {"CofactorAgree", kWithCofactor, agree},
};

class EcSameAsStock : public testing::TestWithParam<size_t> {};

TEST_P(EcSameAsStock, InEveryCall) { expect_same_as_stock(kCases[GetParam()]); }

INSTANTIATE_TEST_SUITE_P(, EcSameAsStock, testing::Range<size_t>(0, std::size(kCases)),
                         [](const auto& row) { return kCases[row.param].name; });

}  // namespace
}  // namespace limbslice::test
