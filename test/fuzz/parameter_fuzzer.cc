// Sets and gets any parameters on X25519 and Ed25519 keys and contexts, and on the KDFs, then uses
// them.
#include "provider/base/host_version.h"
#include "test/fuzz/differential.h"
#include "test/fuzz/ec_scenarios.h"
#include "test/provider/kdf/kdf.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

constexpr const char* kWords[] = {"",           "x25519",    "X25519", "X448",  "Ed25519",
                                  "ed25519CTX", "Ed25519ph", "Ed448",  "SHA512"};

// The buffers start as fuzzed bytes, so a write beyond the answer shows too.
void note_answers(Transcript& notes, const OSSL_PARAM* params) {
  notes.params("answers", params);
  for (; params->key != nullptr; ++params)
    notes.value(params->key, std::to_string(params->return_size));
}

void on_key(Transcript& notes, const Library& library, const Key& key, FuzzedDataProvider& input) {
  static constexpr const char* kNames[] = {"encoded-pub-key",
                                           "properties",
                                           "pub",
                                           "priv",
                                           "bits",
                                           "security-bits",
                                           "security-category",
                                           "max-size",
                                           "mandatory-digest"};
  for (int step = 0; step < 3; ++step) {
    FuzzedParams params(input, kNames);
    if (input.ConsumeBool()) {
      notes.status("set", EVP_PKEY_set_params(key.get(), params.get()));
    } else if (notes.status("get", EVP_PKEY_get_params(key.get(), params.get()))) {
      note_answers(notes, params.get());
    }
  }
  notes.key("afterwards", library, key);
}

void on_generator(Transcript& notes, const Library& library, const Key& key,
                  FuzzedDataProvider& input) {
  // `properties` is left out: it steers the default provider's SHA-512 fetch, and we make none.
  static constexpr const char* kNames[] = {"group", "dhkem-ikm", "bits"};
  const KeyContext context = library.context(key);
  notes.status(
      "init", (input.ConsumeBool() ? EVP_PKEY_paramgen_init : EVP_PKEY_keygen_init)(context.get()));
  for (int step = 0; step < 2; ++step) {
    // What a failed call leaves behind is not specified.
    if (!notes.status("set", EVP_PKEY_CTX_set_params(context.get(),
                                                     FuzzedParams(input, kNames, kWords).get())))
      return;
  }
  Key made[2];
  for (Key& result : made) {
    EVP_PKEY* raw = nullptr;
    if (!notes.status("generate", EVP_PKEY_generate(context.get(), &raw))) return;
    result = share(raw);
    notes.status("check", EVP_PKEY_check(library.context(result).get()));
  }
  if (notes.verdict("repeats", EVP_PKEY_eq(made[0].get(), made[1].get())))
    notes.key("derived", library, made[0]);
}

void on_operation(Transcript& notes, const Library& library, const Key& key,
                  FuzzedDataProvider& input) {
  static constexpr const char* kNames[] = {"instance", "context-string", "algorithm-id", "digest"};
  FuzzedParams first(input, kNames, kWords), second(input, kNames, kWords), asked(input, kNames);
  const Bytes message = input.ConsumeRemainingBytes<uint8_t>();
  notes.bytes("derive", library.derive(key, key, first.get()));

  const std::shared_ptr<EVP_MD_CTX> signer(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  EVP_PKEY_CTX* context = nullptr;
  if (!notes.status("init", EVP_DigestSignInit_ex(signer.get(), &context, nullptr, library.get(),
                                                  nullptr, key.get(), first.get())))
    return;
  // After a refusal we do not sign under the instance that was set before, and stock does.
  const bool was_set = notes.status("set", EVP_PKEY_CTX_set_params(context, second.get()));
  if (!was_set && host_is_at_least(3, 2)) return;
  if (notes.status("get", EVP_PKEY_CTX_get_params(context, asked.get())))
    note_answers(notes, asked.get());
  Bytes signature(64);
  size_t size = signature.size();
  notes.status("sign", EVP_DigestSign(signer.get(), signature.data(), &size, message.data(),
                                      message.size()));
  notes.bytes("signature", signature);
  for (FuzzedParams* params : {&first, &second}) {
    notes.status("verify", library.verify(key, message, signature, nullptr, params->get()));
  }
}

void on_kdf(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  static constexpr const char* kNames[] = {"mode",   "digest", "properties", "key",
                                           "salt",   "prefix", "label",      "data",
                                           "secret", "seed",   "size"};
  static constexpr const char* kKdfWords[] = {"SHA256",       "sha2-384",    "SHA1",    "",
                                              "EXTRACT_ONLY", "expand_only", "fips=yes"};
  const Bytes secret = fixed_bytes(1);
  const KdfParams starts[] = {expansion("SHA256", secret, "key"),
                              extraction("SHA256", secret, secret),
                              prf("SHA384", secret, "label", secret)};
  const auto which = input.ConsumeIntegralInRange<size_t>(0, 2);
  KdfContext context = kdf_context(library, which == 2 ? kTls12 : kTls13);
  note_derive(notes, "start", context, 32, input.ConsumeBool() ? starts[which].get() : nullptr);
  for (int step = 0; step < 4; ++step) {
    // A few names at a time, or nearly every list would be forwarded.
    const auto first = input.ConsumeIntegralInRange<size_t>(0, std::size(kNames) - 2);
    FuzzedParams params(input, std::span(kNames).subspan(first, 2), kKdfWords);
    // The default provider reads past a short salt in 3.0, and past a digest that is not text.
    const OSSL_PARAM* salt = OSSL_PARAM_locate(params.get(), "salt");
    const OSSL_PARAM* digest = OSSL_PARAM_locate(params.get(), "digest");
    if (salt && salt->data_size < 48 && !host_is_at_least(3, 5)) continue;
    if (digest && digest->data_type != OSSL_PARAM_UTF8_STRING) continue;
    if (input.ConsumeIntegralInRange(0, 7) == 0) {
      notes.verdict("get", EVP_KDF_CTX_get_params(context.get(), params.get()));
      note_answers(notes, params.get());
    } else if (!notes.verdict("set", EVP_KDF_CTX_set_params(context.get(), params.get()))) {
      EVP_KDF_CTX_reset(context.get());  // it may now hold a null pointer with a length
    }
    const KdfContext copy(EVP_KDF_CTX_dup(context.get()), EVP_KDF_CTX_free);
    if (notes.verdict("copy", copy != nullptr)) context = copy;
    const size_t size = input.PickValueInArray<size_t>({32, 48, input.ConsumeIntegral<uint8_t>()});
    note_derive(notes, "derive", context, size);
  }
}

void play(Transcript& notes, const Library& library, FuzzedDataProvider input) {
  const auto subject = input.ConsumeIntegral<uint8_t>();
  if (subject % 4 == 0) return on_kdf(notes, library, input);
  if (subject >= 100) return play_ec_parameters(notes, library, input);
  const Key key = fixed_key(library, input.ConsumeBool() ? "X25519" : "ED25519", 1);
  note_provider(notes, library, key);
  input.PickValueInArray({on_key, on_generator, on_operation})(notes, library, key, input);
}

}  // namespace
}  // namespace limbslice::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return limbslice::test::compare_providers(limbslice::test::play, data, size);
}
