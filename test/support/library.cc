#include "test/support/library.h"

#include <openssl/err.h>
#include <openssl/params.h>

#include <stdexcept>

#include "kernels/runtime/instruction_sets.h"

namespace limbslice::test {
namespace {

using DigestContext = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("cannot " + what + "\n" + take_errors());
}

// Asks for the size, then for the bytes.
std::optional<Bytes> sized_output(auto produce) {
  size_t size = 0;
  if (produce(nullptr, &size) <= 0) return std::nullopt;
  Bytes bytes(size);
  if (produce(bytes.data(), &size) <= 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace

const char* module_path() { return LIMBSLICE_MODULE; }

std::string configuration(const SettingValues& settings) {
  std::string text =
      "openssl_conf = init\n"
      "[init]\nproviders = providers\nalg_section = algorithms\n"
      "[algorithms]\ndefault_properties = ?provider=limbslice\n"
      "[providers]\ndefault = stock\nlimbslice = ours\n"
      "[stock]\nactivate = 1\n"
      "[ours]\nactivate = 1\nmodule = " LIMBSLICE_MODULE "\n";
  for (const auto& [name, value] : settings) text.append(name).append(" = ").append(value) += '\n';
  return text;
}

std::string take_errors(std::vector<unsigned long>* codes) {
  std::string text;
  const char* detail = nullptr;
  while (const auto code = ERR_get_error_all(nullptr, nullptr, nullptr, &detail, nullptr)) {
    if (codes) codes->push_back(code);
    const char* reason = ERR_reason_error_string(code);
    text.append(reason ? reason : "unknown reason").append(": ").append(detail) += '\n';
  }
  return text;
}

std::vector<std::string> supported_kernels() {
  std::vector<std::string> names;
  for (const InstructionSet* set : kInstructionSets) {
    if (is_supported(*set)) names.emplace_back(set->name);
  }
  return names;
}

Library::Library() : context_(OSSL_LIB_CTX_new(), OSSL_LIB_CTX_free) {
  require(context_ != nullptr, "make a library context");
}

void Library::hold(const char* provider_name) {
  OSSL_PROVIDER* provider = OSSL_PROVIDER_load(get(), provider_name);
  require(provider != nullptr, std::string("load ") + provider_name);
  // The deleter keeps the context, so assigning to a Library frees the two in the right order.
  provider_.reset(provider,
                  [context = context_](OSSL_PROVIDER* held) { OSSL_PROVIDER_unload(held); });
}

Library Library::stock() {
  Library library;
  library.hold("default");
  return library;
}

Library Library::ours(const SettingValues& settings) {
  return from_configuration(configuration(settings));
}

Library Library::from_configuration(const std::string& text) {
  const TempFolder folder;
  const auto file = folder / "openssl.cnf";
  write_file(file, text);
  Library library;
  require(OSSL_LIB_CTX_load_config(library.get(), file.c_str()) == 1, "load the configuration");
  require(OSSL_PROVIDER_available(library.get(), "limbslice") == 1, "activate " LIMBSLICE_MODULE);
  library.hold("limbslice");
  return library;
}

void Library::get_parameter(OSSL_PARAM param) const {
  OSSL_PARAM params[] = {param, OSSL_PARAM_END};
  require(OSSL_PROVIDER_get_params(provider(), params) && OSSL_PARAM_modified(params),
          std::string("get ") + param.key);
}

uint64_t Library::counter(const std::string& name) const {
  uint64_t value = 0;
  get_parameter(OSSL_PARAM_construct_uint64(name.c_str(), &value));
  return value;
}

std::string Library::text_parameter(const std::string& name) const {
  char* value = nullptr;
  get_parameter(OSSL_PARAM_construct_utf8_ptr(name.c_str(), &value, 0));
  return value;
}

KeyContext Library::context(const char* type) const {
  EVP_PKEY_CTX* made = EVP_PKEY_CTX_new_from_name(get(), type, nullptr);
  return share(made);
}

KeyContext Library::context(const Key& key) const {
  return key ? share(EVP_PKEY_CTX_new_from_pkey(get(), key.get(), nullptr)) : nullptr;
}

Key Library::generate(const char* type) const {
  const KeyContext generator = context(type);
  EVP_PKEY* key = nullptr;
  if (!generator || EVP_PKEY_keygen_init(generator.get()) <= 0) return nullptr;
  return EVP_PKEY_generate(generator.get(), &key) > 0 ? share(key) : nullptr;
}

Key Library::raw_private_key(const char* type, const Bytes& bytes) const {
  return share(EVP_PKEY_new_raw_private_key_ex(get(), type, nullptr, bytes.data(), bytes.size()));
}

Key Library::raw_public_key(const char* type, const Bytes& bytes) const {
  return share(EVP_PKEY_new_raw_public_key_ex(get(), type, nullptr, bytes.data(), bytes.size()));
}

KeyContext Library::derive_context(const Key& key, const Key& peer,
                                   const OSSL_PARAM* params) const {
  KeyContext exchange = context(key);
  if (!exchange || !peer || EVP_PKEY_derive_init_ex(exchange.get(), params) <= 0) return nullptr;
  return EVP_PKEY_derive_set_peer(exchange.get(), peer.get()) > 0 ? exchange : nullptr;
}

std::optional<Bytes> Library::derive(const Key& key, const Key& peer,
                                     const OSSL_PARAM* params) const {
  const KeyContext exchange = derive_context(key, peer, params);
  return exchange ? test::derive(exchange.get()) : std::nullopt;
}

std::optional<Bytes> Library::sign(const Key& key, const Bytes& message, const char* digest,
                                   const OSSL_PARAM* params) const {
  const DigestContext signer(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  if (!signer || !key ||
      EVP_DigestSignInit_ex(signer.get(), nullptr, digest, get(), nullptr, key.get(), params) <=
          0) {
    return std::nullopt;
  }
  return sized_output([&](uint8_t* out, size_t* size) {
    return EVP_DigestSign(signer.get(), out, size, message.data(), message.size());
  });
}

bool Library::verify(const Key& key, const Bytes& message, const Bytes& signature,
                     const char* digest, const OSSL_PARAM* params) const {
  const DigestContext verifier(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  return verifier && key &&
         EVP_DigestVerifyInit_ex(verifier.get(), nullptr, digest, get(), nullptr, key.get(),
                                 params) > 0 &&
         EVP_DigestVerify(verifier.get(), signature.data(), signature.size(), message.data(),
                          message.size()) == 1;
}

std::optional<Bytes> derive(EVP_PKEY_CTX* context) {
  return sized_output(
      [&](uint8_t* out, size_t* size) { return EVP_PKEY_derive(context, out, size); });
}

Bytes key_octets(const Key& key, const char* name) {
  return sized_output([&](uint8_t* out, size_t* size) {
           return EVP_PKEY_get_octet_string_param(key.get(), name, out, *size, size);
         })
      .value_or(Bytes{});
}

}  // namespace limbslice::test
