// RSA from any numbers, under any options, and over any block.
#include "test/fuzz/differential.h"
#include "test/provider/rsa/rsa_support.h"

namespace limbslice::test {
namespace {

const Bytes kMessage = {1, 2, 3};

void damage(std::span<uint8_t> bytes, FuzzedDataProvider& input) {
  const size_t place = input.PickValueInArray<size_t>(
      {0, bytes.size() - 1, input.ConsumeIntegralInRange<size_t>(0, bytes.size() - 1)});
  bytes[place] ^= input.ConsumeIntegral<uint8_t>();
}

void import_and_use(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  Params numbers = input.ConsumeBool() ? rsa_numbers() : rsa_public_numbers(rsa_numbers());
  OSSL_PARAM* list = numbers.get();
  for (OSSL_PARAM* number = list; number->key; number++) {
    const auto choice = input.ConsumeIntegral<uint8_t>() % 32;
    if (choice < 4) damage({static_cast<uint8_t*>(number->data), number->data_size}, input);
    if (choice == 4) number->data_size = input.ConsumeIntegralInRange<size_t>(1, number->data_size);
    if (choice == 5) number->data_type = OSSL_PARAM_OCTET_STRING;
    // Only n, e or d goes missing: with odd CRT values, OpenSSL 3.0 leaks or frees twice.
    if (choice == 6 && number->key[1] == '\0') number->key = "unknown";
  }
  const Key key = key_from_params(
      library, "RSA", input.ConsumeBool() ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY, list);
  if (!notes.status("import", key != nullptr)) return;
  note_provider(notes, library, key);
  notes.verdict("security", EVP_PKEY_get_security_bits(key.get()));
  notes.verdict("equals its copy", EVP_PKEY_eq(key.get(), share(EVP_PKEY_dup(key.get())).get()));
  notes.verdict("verify",
                library.verify(key, kMessage, Bytes(EVP_PKEY_get_size(key.get()), 1), "SHA256"));
  // Where n, e or d is wrong, stock's own result depends on its blinding.
  const Key sound = rsa_key(library, rsa_numbers());
  const auto signature = library.sign(key, kMessage, "SHA256");
  const bool is_right = signature && library.verify(sound, kMessage, *signature, "SHA256");
  take_errors();
  notes.verdict("signs rightly", is_right);
}

void set_options_and_sign(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  static const char* const kNames[] = {"digest", "pad-mode", "saltlen", "mgf1-digest"};
  static const char* const kWords[] = {"SHA256", "SHA1",   "SHA384", "pss",  "pss", "pkcs1", "none",
                                       "x931",   "digest", "max",    "auto", "0",   "5",     "-3"};
  const KeyContext context = library.context(rsa_key(library, rsa_numbers()));
  notes.verdict("init", EVP_PKEY_sign_init(context.get()));
  for (int calls = input.ConsumeIntegralInRange(0, 8); calls > 0; calls--) {
    const size_t first = input.ConsumeIntegralInRange<size_t>(0, std::size(kNames) - 1);
    FuzzedParams params(
        input, std::span(kNames).subspan(first, input.ConsumeBool() ? 1 : std::dynamic_extent),
        kWords);
    notes.verdict("set", EVP_PKEY_CTX_set_params(context.get(), params.get()));
  }
  const Bytes digest(input.PickValueInArray({20, 32, 32, 48, 256}), 7);
  Bytes signature(256);
  size_t size = signature.size();
  if (notes.verdict("sign", EVP_PKEY_sign(context.get(), signature.data(), &size, digest.data(),
                                          digest.size()))) {
    note_rsa_signature(notes, "sign", rsa_numbers(), signature, digest);
  }
  note_rsa_options(notes, "options", context.get());
}

void verify_any_block(Transcript& notes, const Library& library, FuzzedDataProvider& input) {
  const Key key = rsa_key(library, rsa_numbers());
  Params options =
      input.ConsumeBool() ? Params().text("pad-mode", "pss").integer("saltlen", 0) : Params();
  Bytes block =
      rsa_recover_raw(rsa_numbers(), library.sign(key, kMessage, "SHA256", options.get()).value())
          .value();
  for (int times = input.ConsumeIntegralInRange(0, 3); times > 0; times--) damage(block, input);
  Bytes signature = rsa_sign_raw(rsa_numbers(), block).value_or(block);
  if (input.ConsumeIntegral<uint8_t>() >= 240)
    signature.resize(input.ConsumeIntegralInRange(0, 300));
  if (input.ConsumeBool())
    options =
        Params().text("pad-mode", "pss").integer("saltlen", input.ConsumeIntegralInRange(-5, 230));
  notes.verdict("verify", library.verify(key, kMessage, signature, "SHA256", options.get()));
}

void any_scenario(Transcript& notes, const Library& library, FuzzedDataProvider input) {
  input.PickValueInArray({import_and_use, set_options_and_sign, verify_any_block})(notes, library,
                                                                                   input);
}

}  // namespace
}  // namespace limbslice::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace limbslice::test;
  static const std::optional<Library> ours = ours_with_rsa();
  return ours ? compare_providers(any_scenario, data, size, default_provider_alone(), *ours) : 0;
}
