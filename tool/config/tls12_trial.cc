#include "tool/config/tls12_trial.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509.h>

#include <memory>
#include <string>

#include "tool/workloads/calls.h"

namespace limbslice::tool {
namespace {

using Connection = std::unique_ptr<SSL, decltype(&SSL_free)>;

// Of the file's TLS policy only the groups stay, since a program may override the rest.
Connection new_connection(OSSL_LIB_CTX* library, int newest_version) {
  SSL_CTX* context = SSL_CTX_new_ex(library, nullptr, TLS_method());
  Connection connection(context ? SSL_new(context) : nullptr, SSL_free);
  SSL_CTX_free(context);
  if (SSL* ssl = connection.get()) {
    SSL_clear_options(ssl, SSL_OP_NO_SSL_MASK);
    SSL_set_min_proto_version(ssl, TLS1_2_VERSION);
    SSL_set_max_proto_version(ssl, newest_version);
    SSL_set_cipher_list(ssl, "ECDHE:@SECLEVEL=0");
    SSL_set1_sigalgs_list(ssl, "ECDSA+SHA256");
    SSL_set_verify(ssl, SSL_VERIFY_NONE, nullptr);
  }
  return connection;
}

bool use_new_certificate(OSSL_LIB_CTX* library, SSL* server) {
  const workloads::Key key = workloads::try_new_key(library, workloads::kP256);
  const std::unique_ptr<X509, decltype(&X509_free)> owner(X509_new_ex(library, nullptr), X509_free);
  X509* certificate = owner.get();
  return key && certificate && X509_set_pubkey(certificate, key.get()) &&
         X509_gmtime_adj(X509_getm_notBefore(certificate), 0) &&
         X509_gmtime_adj(X509_getm_notAfter(certificate), 0) &&
         X509_sign(certificate, key.get(), EVP_sha256()) &&
         SSL_use_cert_and_key(server, certificate, key.get(), nullptr, 1);
}

enum class Handshake { impossible, failed, done };

Handshake shake_hands(OSSL_LIB_CTX* library, const std::string& client_groups) {
  const Connection client = new_connection(library, TLS1_3_VERSION);
  const Connection server = new_connection(library, TLS1_2_VERSION);
  BIO *client_end = nullptr, *server_end = nullptr;
  if (!client || !server || !SSL_set1_groups_list(client.get(), client_groups.c_str()) ||
      !use_new_certificate(library, server.get()) ||
      !BIO_new_bio_pair(&client_end, 0, &server_end, 0)) {
    return Handshake::impossible;
  }
  SSL_set_bio(client.get(), client_end, client_end);
  SSL_set_bio(server.get(), server_end, server_end);
  // A full handshake of TLS 1.2 takes two round trips.
  for (int trip = 0; trip < 2; trip++) {
    SSL_connect(client.get());
    SSL_accept(server.get());
  }
  return SSL_connect(client.get()) == 1 ? Handshake::done : Handshake::failed;
}

}  // namespace

bool hybrid_group_breaks_tls12(OSSL_LIB_CTX* library) {
  const std::string others = "X25519:P-256:P-384:P-521:X448";
  const bool breaks = shake_hands(library, "X25519MLKEM768:" + others) == Handshake::failed &&
                      shake_hands(library, others) == Handshake::done;
  ERR_clear_error();
  return breaks;
}

}  // namespace limbslice::tool
