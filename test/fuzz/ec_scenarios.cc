#include "test/fuzz/ec_scenarios.h"

#include "test/provider/ec/ec_support.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

constexpr const char* kEcWords[] = {
    "",           "SM2",   "sm2",    "P-256",    "uncompressed",    "compressed", "hybrid",
    "explicit",   "SM3",   "SHA256", "default",  "named_curve",     "named",      "X963KDF",
    "prime256v1", "P-384", "SHA1",   "SHAKE128", "provider=default"};

const Curve& pick_curve(FuzzedDataProvider& input) {
  return *input.PickValueInArray({&kSm2, &kP256, &kP384});
}

Params fixed_pair(const Curve& curve) { return curve.pair_params(fixed_bytes(1)); }

// No fuzzer finds a point on the curve, so it changes a few parameters of a list that is valid.
// The result lives as long as both lists.
std::shared_ptr<OSSL_PARAM> overlay(const Params& valid, FuzzedParams& changes) {
  return {OSSL_PARAM_merge(valid.get(), changes.get()), OSSL_PARAM_free};
}

std::vector<const char*> a_few_of(std::vector<const char*> names, FuzzedDataProvider& input) {
  std::erase_if(names, [&](const char*) { return input.ConsumeIntegral<uint8_t>() < 160; });
  return names;
}

// With a key that fails its check we refuse where the default provider may sign, loop or crash.
void use(Transcript& notes, const Library& library, const Key& key) {
  if (!notes.status("valid", EVP_PKEY_check(library.context(key).get()))) return;
  notes.verdict("verify", library.verify(key, {1}, library.sign(key, {1}, "SM3").value(), "SM3"));
}

void on_key(Transcript& notes, const Library& library, const Curve& /*curve*/, const Key& key,
            FuzzedDataProvider& input) {
  for (int step = 0; step < 3; step++) {
    FuzzedParams params(input,
                        a_few_of({"encoded-pub-key", "pub", "priv", "bits", "max-size", "group",
                                  "security-bits", "security-category", "default-digest", "qx",
                                  "mandatory-digest", "encoding", "point-format", "include-public"},
                                 input),
                        kEcWords);
    if (input.ConsumeBool()) {
      // What a failed call leaves behind is not specified.
      if (!notes.status("set", EVP_PKEY_set_params(key.get(), params.get()))) return;
    } else if (notes.status("get", EVP_PKEY_get_params(key.get(), params.get()))) {
      notes.params("answers", params.get());
    }
  }
  notes.key("afterwards", library, key);
}

void on_generator(Transcript& notes, const Library& library, const Curve& curve, const Key& key,
                  FuzzedDataProvider& input) {
  const KeyContext context =
      input.ConsumeBool() ? library.context(key) : library.context(curve.type);
  EVP_PKEY_keygen_init(context.get());
  for (int step = 0; step < 2; step++) {
    FuzzedParams params(
        input, a_few_of({"group", "encoding", "point-format", "use-cofactor-flag", "p"}, input),
        kEcWords);
    if (!notes.status("set", EVP_PKEY_CTX_set_params(context.get(), params.get()))) return;
  }
  EVP_PKEY* raw = nullptr;
  if (!notes.status("generate", EVP_PKEY_generate(context.get(), &raw))) return;
  const Key made = share(raw);
  OSSL_PARAM* domain = nullptr;
  EVP_PKEY_todata(raw, EVP_PKEY_KEY_PARAMETERS, &domain);
  notes.params("domain", domain);
  OSSL_PARAM_free(domain);
  use(notes, library, made);
}

void on_signer(Transcript& notes, const Library& library, const Curve& curve, const Key& key,
               FuzzedDataProvider& input) {
  static const Library stock = Library::stock();
  const std::vector names = {"distid",       "digest",     "digest-size", "tls-version",
                             "algorithm-id", "properties", "nonce-type"};
  FuzzedParams given(input, a_few_of(names, input), kEcWords), asked(input, a_few_of(names, input));
  const DigestContext signer = new_digest_context(), verifier = new_digest_context();
  EVP_PKEY_CTX* context = nullptr;
  EVP_DigestSignInit_ex(signer.get(), &context, "SM3", library.get(), nullptr, key.get(), nullptr);
  if (!notes.status("set", EVP_PKEY_CTX_set_params(context, given.get()))) return;
  if (notes.status("get", EVP_PKEY_CTX_get_params(context, asked.get()))) {
    notes.params("answers", asked.get());
  }
  uint8_t signature[72];
  size_t size = sizeof signature;
  if (!notes.status("sign", EVP_DigestSign(signer.get(), signature, &size, nullptr, 0))) return;
  EVP_DigestVerifyInit_ex(verifier.get(), &context, "SM3", stock.get(), nullptr,
                          curve.key(stock, fixed_pair(curve)).get(), nullptr);
  EVP_PKEY_CTX_set_params(context, given.get());
  notes.status("stock verifies", EVP_DigestVerify(verifier.get(), signature, size, nullptr, 0));
}

void on_ecdh(Transcript& notes, const Library& library, const Key& key, FuzzedDataProvider& input) {
  // The length is ours to choose: a fuzzed one would take hours.
  const Params valid = Params().text("kdf-digest", "SHA256").size("kdf-outlen", 40);
  FuzzedParams changes(
      input,
      a_few_of({"ecdh-cofactor-mode", "kdf-type", "kdf-digest", "kdf-digest-props", "kdf-ukm"},
               input),
      kEcWords);
  notes.bytes("derive", library.derive(key, key, overlay(valid, changes).get()));
}

// The default provider has no SM2 exchange to compare with. A failure must say why and write
// nothing.
void on_exchange(Transcript& notes, const Library& library, const Curve& curve, const Key& key,
                 FuzzedDataProvider& input) {
  if (curve.nid != NID_sm2) return on_ecdh(notes, library, key, input);
  const Params valid =
      Params().key("self-enc-key", key).key("peer-enc-key", key).size("outlen", 40);
  const KeyContext context = library.derive_context(key, key, valid.get());
  take_errors();
  if (!context) return;
  const std::vector names = {"sm2-initiator", "self-id",      "peer-id",     "self-static-priv",
                             "outlen",        "peer-tag",     "self-tag",    "peer-static-pub",
                             "digest",        "digest-props", "self-enc-key"};
  for (int step = 0; step < 2; step++) {
    EVP_PKEY_CTX_set_params(context.get(),
                            FuzzedParams(input, a_few_of(names, input), kEcWords).get());
    take_errors();
    Bytes out(100, 0xa5);
    size_t size = out.size();
    if (EVP_PKEY_derive(context.get(), out.data(), &size) <= 0 &&
        (take_errors().empty() || out != Bytes(100, 0xa5))) {
      std::abort();
    }
    EVP_PKEY_CTX_get_params(context.get(), FuzzedParams(input, a_few_of(names, input)).get());
  }
  take_errors();
}

}  // namespace

void import_ec_key(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  const Curve& curve = pick_curve(input);
  const int selection = input.ConsumeIntegral<uint8_t>() & OSSL_KEYMGMT_SELECT_ALL;
  Params valid = fixed_pair(curve);
  if (input.ConsumeBool()) valid.without("group").with(curve.explicit_params());
  for (const char* name : a_few_of({"pub", "priv"}, input)) valid.without(name);
  FuzzedParams changes(
      input,
      a_few_of({"group", "pub", "priv", "encoding", "point-format", "cofactor", "seed",
                "include-public", "use-cofactor-flag", "group-check", "decoded-from-explicit"},
               input),
      kEcWords);
  const Key key = key_from_params(library, curve.type, selection, overlay(valid, changes).get());
  notes.key("imported", library, key);
  if (!key) return;
  note_provider(notes, library, key);
  const Key copy = share(EVP_PKEY_dup(key.get()));
  notes.status("equals its copy", EVP_PKEY_eq(key.get(), copy.get()));
  notes.status("equals the original",
               EVP_PKEY_eq(key.get(), curve.key(library, fixed_pair(curve)).get()));
  use(notes, library, copy);
}

void play_ec_parameters(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  const Curve& curve = pick_curve(input);
  const Key key = curve.key(library, fixed_pair(curve));
  note_provider(notes, library, key);
  input.PickValueInArray({on_key, on_generator, on_signer, on_exchange})(notes, library, curve, key,
                                                                         input);
}

}  // namespace limbslice::test
