#include "test/support/transcript.h"

#include <openssl/err.h>
#include <openssl/params.h>

#include <algorithm>
#include <set>

namespace limbslice::test {

void Transcript::add(const std::string& call, const std::string& result, bool may_add_error) {
  std::vector<unsigned long> codes;
  const std::string errors = take_errors(&codes);
  // From 3.5 on, libcrypto adds such a line where a provider has given no reason.
  const bool is_silent = codes.size() == 1 && ERR_GET_LIB(codes[0]) == ERR_LIB_EVP &&
                         errors.starts_with("provider ") &&
                         errors.find(" failure: ") != errors.npos;
  notes_.push_back({call, result, is_silent ? "" : errors, may_add_error || is_silent, codes});
}

bool Transcript::status(const std::string& call, int code) {
  add(call, std::to_string(code), code <= 0);
  return code > 0;
}

bool Transcript::verdict(const std::string& call, int code) {
  add(call, std::to_string(code), false);
  return code > 0;
}

void Transcript::value(const std::string& call, const std::string& text) { add(call, text, false); }

void Transcript::bytes(const std::string& call, const std::optional<Bytes>& result) {
  add(call, result ? to_hex(*result) : "failure", !result);
}

void Transcript::output(const std::string& call,
                        const std::function<int(uint8_t*, size_t*)>& produce) {
  size_t needed = 0;
  if (!status(call + ", size", produce(nullptr, &needed))) return;
  value(call + ", size", std::to_string(needed));
  // Some calls work only once, so the exact size comes before the larger one.
  for (size_t size : {std::max<size_t>(needed, 1) - 1, needed, needed + 8}) {
    const std::string name = call + ", room for " + std::to_string(size);
    Bytes buffer(needed + 8, 0xa5);
    status(name, produce(buffer.data(), &size));
    value(name, std::to_string(size) + " " + to_hex(buffer));
  }
}

void Transcript::params(const std::string& call, const OSSL_PARAM* list) {
  std::multiset<std::string> rows;
  for (const OSSL_PARAM* row = list; row != nullptr && row->key != nullptr; ++row) {
    const auto* data = static_cast<const uint8_t*>(row->data);
    rows.insert(std::string(row->key) + ":" + std::to_string(row->data_type) + "=" +
                to_hex({data, data != nullptr ? row->data_size : 0}));
  }
  std::string text = list != nullptr ? "list" : "no list";
  for (const std::string& row : rows) text += " " + row;
  value(call, text);
}

void Transcript::key(const std::string& name, const Library& library, const Key& key) {
  if (!status(name, key != nullptr)) return;
  EVP_PKEY* raw = key.get();
  value(name + " type", EVP_PKEY_get0_type_name(raw));
  for (const auto get :
       {EVP_PKEY_get_id, EVP_PKEY_get_base_id, EVP_PKEY_get_bits, EVP_PKEY_get_security_bits,
        EVP_PKEY_get_size, EVP_PKEY_can_sign, EVP_PKEY_missing_parameters}) {
    verdict(name + " figure", get(raw));
  }
  char digest[80] = "";
  verdict(name + " digest", EVP_PKEY_get_default_digest_name(raw, digest, sizeof digest));
  value(name + " digest", digest);
  for (const char* half : {"pub", "priv", "encoded-pub-key"}) {
    output(name + " " + half, [&](uint8_t* out, size_t* size) {
      return EVP_PKEY_get_octet_string_param(raw, half, out, *size, size);
    });
  }
  for (const int selection : {EVP_PKEY_KEY_PARAMETERS, EVP_PKEY_PUBLIC_KEY, EVP_PKEY_KEYPAIR,
                              OSSL_KEYMGMT_SELECT_PRIVATE_KEY}) {
    const std::string call = name + " export " + std::to_string(selection);
    OSSL_PARAM* exported = nullptr;
    if (status(call, EVP_PKEY_todata(raw, selection, &exported))) params(call, exported);
    OSSL_PARAM_free(exported);
  }
  const KeyContext context = library.context(key);
  for (const auto check : {EVP_PKEY_param_check, EVP_PKEY_public_check, EVP_PKEY_public_check_quick,
                           EVP_PKEY_private_check, EVP_PKEY_pairwise_check}) {
    status(name + " check", check(context.get()));
  }
}

std::string Transcript::differences(const Transcript& ours) const {
  std::string report;
  size_t shown = 0;
  for (size_t i = 0; i < std::min(size(), ours.size()) && shown < 8; ++i) {
    const Note &a = notes_[i], &b = ours.notes_[i];
    const bool errors_agree = a.errors.empty() ? b.errors.empty() || a.may_add_error
                                               : std::ranges::count(b.codes, a.codes.back()) != 0;
    if (a.call == b.call && a.result == b.result && errors_agree) continue;
    report += "stock: " + a.call + " -> " + a.result + "\n" + a.errors;
    report += "ours:  " + b.call + " -> " + b.result + "\n" + b.errors;
    ++shown;
    if (a.call != b.call) break;
  }
  return size() == ours.size() ? report : report + "the numbers of calls differ\n";
}

Key key_from_params(const Library& library, const char* type, int selection,
                    const OSSL_PARAM* params) {
  const KeyContext context = library.context(type);
  EVP_PKEY* key = nullptr;
  if (!context || EVP_PKEY_fromdata_init(context.get()) <= 0) return nullptr;
  const int made =
      EVP_PKEY_fromdata(context.get(), &key, selection, const_cast<OSSL_PARAM*>(params));
  return made > 0 ? share(key) : nullptr;
}

}  // namespace limbslice::test
