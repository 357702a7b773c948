// Runs each series of calls with and without the provider, and compares what came out.
#include <gtest/gtest.h>

#include "provider/base/host_version.h"
#include "test/provider/ec/key_cases.h"

namespace limbslice::test {
namespace {

void encrypt(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, kSm2.pair_params(kScalar));
  const Key from_file = kSm2.file_key(library, kSm2.pair_params(kScalar));
  const Key fresh = library.generate(curve.type);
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
                            kSm2.key(stock, kSm2.public_params(kSm2.point(kScalar))).get(),
                            nullptr);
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

void sign_messages(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, kSm2.pair_params(kScalar));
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

void sign_digests(Transcript& notes, const Library& library, const Curve& curve) {
  const Key key = curve.key(library, kSm2.pair_params(kScalar));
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

void sign_with_any_key(Transcript& notes, const Library& library, const Curve& curve) {
  std::vector<std::pair<std::string, Key>> keys = {
      {"P-384", generate_key(library.context(curve.type), Params().text("group", "P-384"))},
      {"P-256 of the default provider",
       generate_key(
           share(EVP_PKEY_CTX_new_from_name(library.get(), curve.type, "provider=default")),
           Params().text("group", "P-256"))},
      {"legacy", kSm2.legacy_key(kScalar)}};
  for (const auto& [name, params] : key_shapes(curve)) {
    // The provider refuses these by design; the default provider may loop or crash on them.
    if (name.starts_with("d ") || name == "infinity" || name == "private") continue;
    if (name == "public" || name == "parameters" || name == "SM2") continue;
    keys.emplace_back(name, curve.key(library, params));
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

const CurveCase kCases[] = {
    {"Lists", kSm2, lists},
    {"Import", kSm2, import_keys},
    {"CopyAndCompare", kSm2, copy_and_compare},
    {"Change", kSm2, change_keys},
    {"Generate", kSm2, generate_keys, "sm2-keygen"},
    {"Save", kSm2, save_keys},
    {"Encrypt", kSm2, encrypt, "sm2-keygen"},
    {"SignMessages", kSm2, sign_messages, "sm2-sign"},
    {"SignDigests", kSm2, sign_digests, "sm2-sign"},
    {"SignWithAnyKey", kSm2, sign_with_any_key, "sm2-verify"},
    {"GroupLists", kCurveSm2, lists, nullptr, 400},
    {"GroupImport", kCurveSm2, import_keys, nullptr, 400},
    {"GroupGenerate", kCurveSm2, generate_keys, "sm2-keygen", 400},
    {"GroupAgree", kCurveSm2, agree, "sm2-ecdh", 400},
};

class Sm2SameAsStock : public testing::TestWithParam<size_t> {};

TEST_P(Sm2SameAsStock, InEveryCall) { expect_same_as_stock(kCases[GetParam()]); }

INSTANTIATE_TEST_SUITE_P(, Sm2SameAsStock, testing::Range<size_t>(0, std::size(kCases)),
                         [](const auto& row) { return kCases[row.param].name; });

}  // namespace
}  // namespace limbslice::test
