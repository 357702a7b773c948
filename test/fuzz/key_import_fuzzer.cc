// Imports a key from any parameters, then describes, copies and uses it.
#include "test/fuzz/differential.h"
#include "test/fuzz/ec_scenarios.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

void use_x25519(Transcript& notes, const Library& library, const Key& key) {
  const Key other = fixed_key(library, "X25519", 1);
  notes.bytes("derive with it", library.derive(key, other));
  notes.bytes("derive against it", library.derive(other, key));
}

void use_ed25519(Transcript& notes, const Library& library, const Key& key) {
  // R is the neutral element and s is 0, which some keys of small order accept.
  Bytes signature(64);
  signature[0] = 1;
  notes.verdict("verify", library.verify(key, {1}, signature));
  // With halves that do not match we sign differently, on purpose.
  if (!notes.status("halves match", EVP_PKEY_pairwise_check(library.context(key).get()))) return;
  signature = library.sign(key, {1}).value();
  notes.bytes("sign", signature);
  notes.verdict("verify its own", library.verify(key, {1}, signature));
}

struct KeyType {
  const char* name;
  std::vector<const char*> params;
  std::vector<const char*> words;
  void (*use)(Transcript& notes, const Library& library, const Key& key);
};

const KeyType kKeyTypes[] = {
    {"X25519", {"pub", "priv", "encoded-pub-key", "group"}, {}, use_x25519},
    {"ED25519", {"pub", "priv", "encoded-pub-key", "group"}, {}, use_ed25519},
};

void import_and_use(Transcript& notes, const Library& library, FuzzedDataProvider input) {
  if (input.ConsumeIntegral<uint8_t>() >= 100) return import_ec_key(notes, library, input);
  const KeyType& type =
      kKeyTypes[input.ConsumeIntegralInRange<size_t>(0, std::size(kKeyTypes) - 1)];
  int selection = input.ConsumeIntegral<uint8_t>() & OSSL_KEYMGMT_SELECT_ALL;
  FuzzedParams params(input, type.params, type.words);
  // OpenSSL 4.0 itself crashes on a lone private key under a public selection.
  if (OPENSSL_version_major() >= 4 && OSSL_PARAM_locate(params.get(), "pub") == nullptr) {
    selection |= OSSL_KEYMGMT_SELECT_PRIVATE_KEY;
  }
  const Key key = key_from_params(library, type.name, selection, params.get());
  // A private key's public half is computed on first use, which either of these may be.
  const bool use_first = input.ConsumeBool();
  if (key && use_first) type.use(notes, library, key);
  notes.key("imported", library, key);
  if (!key) return;
  note_provider(notes, library, key);
  const Key copy = share(EVP_PKEY_dup(key.get()));
  notes.verdict("equals its copy", EVP_PKEY_eq(key.get(), copy.get()));
  type.use(notes, library, copy);
}

}  // namespace
}  // namespace limbslice::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return limbslice::test::compare_providers(limbslice::test::import_and_use, data, size);
}
