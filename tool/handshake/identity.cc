#include "tool/handshake/identity.h"

#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <filesystem>

#include "tool/support/command.h"
#include "tool/support/text.h"
#include "tool/workloads/calls.h"

namespace limbslice::tool {
namespace {

std::shared_ptr<BIO> open_pem(const std::string& path) {
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    throw Error(path + " is a folder");
  }
  BIO* file = BIO_new_file(path.c_str(), "r");
  if (!file) throw Error("cannot read " + path + ": " + take_openssl_error());
  return {file, BIO_free};
}

// Null if `parse` fails to fill a certificate that belongs to the library.
Certificate parse_certificate(OSSL_LIB_CTX* library, const auto& parse) {
  X509* certificate = X509_new_ex(library, nullptr);
  const bool is_parsed = parse(&certificate) != nullptr;
  const Certificate owner(certificate, X509_free);
  return is_parsed ? owner : nullptr;
}

std::vector<Certificate> read_chain(OSSL_LIB_CTX* library, const std::string& path) {
  const std::shared_ptr<BIO> file = open_pem(path);
  const auto read = [&](X509** out) {
    return PEM_read_bio_X509_AUX(file.get(), out, nullptr, nullptr);
  };
  std::vector<Certificate> chain;
  while (const Certificate next = parse_certificate(library, read)) chain.push_back(next);
  if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) {
    throw Error(path + " has a damaged certificate: " + take_openssl_error());
  }
  ERR_clear_error();
  if (chain.empty()) throw Error(path + " has no certificate in PEM form");
  return chain;
}

workloads::Key read_key(OSSL_LIB_CTX* library, const std::string& path) {
  bool is_encrypted = false;
  pem_password_cb* refuse = [](char* /*out*/, int /*size*/, int /*writing*/, void* asked) {
    *static_cast<bool*>(asked) = true;
    return -1;
  };
  const workloads::Key key = workloads::own(PEM_read_bio_PrivateKey_ex(
      open_pem(path).get(), nullptr, refuse, &is_encrypted, library, nullptr));
  ERR_clear_error();
  if (key) return key;
  if (!is_encrypted) throw Error(path + " has no private key in PEM form");
  throw Error(
      "the key in " + path +
      " is encrypted. To decrypt it without writing a file, name it as <(openssl pkey -in " + path +
      ")");
}

}  // namespace

Identity Identity::read(OSSL_LIB_CTX* library, const std::string& chain_path,
                        const std::string& key_path) {
  Identity identity = {read_chain(library, chain_path), read_key(library, key_path)};
  if (X509_check_private_key(identity.chain[0].get(), identity.key.get()) != 1) {
    throw Error("the key in " + key_path + " does not match the first certificate in " +
                chain_path);
  }
  return identity;
}

Identity Identity::self_signed(OSSL_LIB_CTX* library, const workloads::Key& key) {
  const Certificate owner(X509_new_ex(library, nullptr), X509_free);
  X509* certificate = owner.get();
  const EVP_MD* digest = EVP_PKEY_is_a(key.get(), "ED25519") ? nullptr : EVP_sha256();
  workloads::require(certificate && X509_set_pubkey(certificate, key.get()) &&
                     X509_gmtime_adj(X509_getm_notBefore(certificate), 0) &&
                     X509_gmtime_adj(X509_getm_notAfter(certificate), 24L * 60 * 60) &&
                     X509_sign(certificate, key.get(), digest));
  return {{owner}, key};
}

Identity Identity::copy_to(OSSL_LIB_CTX* library) const {
  Identity copy;
  for (const Certificate& certificate : chain) {
    uint8_t* der = nullptr;
    const int size = i2d_X509(certificate.get(), &der);
    const uint8_t* next = der;
    copy.chain.push_back(
        parse_certificate(library, [&](X509** out) { return d2i_X509(out, &next, size); }));
    OPENSSL_free(der);
    workloads::require(copy.chain.back() != nullptr);
  }
  uint8_t* der = nullptr;
  const int size = i2d_PrivateKey(key.get(), &der);
  workloads::require(size > 0);
  const uint8_t* next = der;
  copy.key = workloads::own(d2i_AutoPrivateKey_ex(nullptr, &next, size, library, nullptr));
  OPENSSL_clear_free(der, size);
  workloads::require(copy.key != nullptr);
  return copy;
}

std::string Identity::kind() const {
  const std::string type = EVP_PKEY_get0_type_name(key.get());
  if (type.starts_with("RSA")) return format("%s-%d", type.c_str(), EVP_PKEY_get_bits(key.get()));
  if (type.starts_with("ED")) return "Ed" + type.substr(2);
  char curve[64] = {};
  if (type != "EC" || !EVP_PKEY_get_group_name(key.get(), curve, sizeof curve, nullptr))
    return type;
  const char* nist_name = EC_curve_nid2nist(OBJ_sn2nid(curve));
  return nist_name ? nist_name : curve;
}

}  // namespace limbslice::tool
