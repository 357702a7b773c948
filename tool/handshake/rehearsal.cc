#include "tool/handshake/rehearsal.h"

#include <openssl/err.h>

#include "tool/support/command.h"

namespace limbslice::tool {
namespace {

using TlsContext = std::shared_ptr<SSL_CTX>;

// A chain that overflows the buffer between the two sides takes more than the usual two.
constexpr int kMostFlights = 16;

void require_tls(bool succeeded, const char* what) {
  if (!succeeded) throw Error(std::string(what) + ": " + take_openssl_error());
}

TlsContext new_tls13_context(OSSL_LIB_CTX* library, const std::string& groups) {
  const TlsContext context(SSL_CTX_new_ex(library, nullptr, TLS_method()), SSL_CTX_free);
  SSL_CTX* tls = context.get();
  // Browsers prefer this suite.
  require_tls(tls && SSL_CTX_set_min_proto_version(tls, TLS1_3_VERSION) &&
                  SSL_CTX_set_ciphersuites(tls, "TLS_AES_128_GCM_SHA256") &&
                  (groups.empty() || SSL_CTX_set1_groups_list(tls, groups.c_str())),
              "cannot set up TLS");
  SSL_CTX_set_mode(tls, SSL_MODE_NO_AUTO_CHAIN);
  SSL_CTX_set_session_cache_mode(tls, SSL_SESS_CACHE_OFF);  // tickets need none
  return context;
}

// It sends the first `count` certificates.
void present(SSL_CTX* tls, const Identity& identity, size_t count) {
  bool is_taken =
      SSL_CTX_use_cert_and_key(tls, identity.chain[0].get(), identity.key.get(), nullptr, 1);
  for (size_t i = 1; i < count; i++) {
    is_taken = is_taken && SSL_CTX_add1_chain_cert(tls, identity.chain[i].get());
  }
  require_tls(is_taken, "TLS cannot use this certificate");
}

// A fault such as an expired certificate changes no cost, so the checks go on after it.
void demand_certificate(SSL_CTX* server, const Certificate& trusted) {
  X509_STORE* store = SSL_CTX_get_cert_store(server);
  X509_STORE_add_cert(store, trusted.get());
  X509_STORE_set_flags(store, X509_V_FLAG_PARTIAL_CHAIN);
  SSL_CTX_set_verify(server, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT,
                     [](int /*is_sound*/, X509_STORE_CTX* /*check*/) { return 1; });
}

struct Link {
  std::unique_ptr<SSL, decltype(&SSL_free)> client{nullptr, SSL_free}, server{nullptr, SSL_free};
  std::unique_ptr<BIO, decltype(&BIO_free)> server_end{nullptr, BIO_free};
};

// Whether this side has finished.
bool advance(SSL* side) {
  const int problem = SSL_get_error(side, SSL_do_handshake(side));
  require_tls(problem == SSL_ERROR_NONE || problem == SSL_ERROR_WANT_READ ||
                  problem == SSL_ERROR_WANT_WRITE,
              "the TLS 1.3 handshake fails");
  return problem == SSL_ERROR_NONE;
}

void dial(Link& link, SSL_CTX* client, const SSL_SESSION* session) {
  link.client.reset(SSL_new(client));
  BIO *client_end = nullptr, *server_end = nullptr;
  require_tls(link.client && BIO_new_bio_pair(&client_end, 0, &server_end, 0), "cannot connect");
  link.server_end.reset(server_end);
  SSL_set_bio(link.client.get(), client_end, client_end);
  SSL_set_connect_state(link.client.get());
  if (!session) return;
  const std::shared_ptr<SSL_SESSION> copy(SSL_SESSION_dup(session), SSL_SESSION_free);
  SSL_set_session(link.client.get(), copy.get());
}

void answer(Link& link, SSL_CTX* server) {
  link.server.reset(SSL_new(server));
  require_tls(link.server != nullptr, "cannot accept");
  BIO* end = link.server_end.release();
  SSL_set_bio(link.server.get(), end, end);
  SSL_set_accept_state(link.server.get());
}

}  // namespace

bool accepts_groups(OSSL_LIB_CTX* library, const std::string& groups) {
  const TlsContext context = new_tls13_context(library, "");
  const bool is_accepted =
      groups.empty() || SSL_CTX_set1_groups_list(context.get(), groups.c_str());
  ERR_clear_error();
  return is_accepted;
}

Rehearsal::Rehearsal(const Scenario& scenario, OSSL_LIB_CTX* server_library,
                     OSSL_LIB_CTX* client_library)
    : mode_(scenario.mode),
      server_(new_tls13_context(server_library, scenario.groups)),
      client_(new_tls13_context(client_library, scenario.groups)) {
  present(server_.get(), scenario.site.copy_to(server_library), scenario.site.chain.size());
  constexpr uint8_t kSessionContext[] = {1};
  SSL_CTX_set_session_id_context(server_.get(), kSessionContext, sizeof kSessionContext);
  if (scenario.client) {
    present(client_.get(), scenario.client->copy_to(client_library),
            scenario.client->chain.size() - 1);
    demand_certificate(server_.get(), scenario.client->copy_to(server_library).chain.back());
  }
  // This one gets the ticket, and pays for all that a process does only once.
  run(1, [](const auto& work) { work(); });
}

void Rehearsal::run(size_t clients, const Meter& meter) {
  std::vector<Link> links(clients);
  for (Link& link : links) dial(link, client_.get(), session_.get());
  bool all_done = false;
  for (int flight = 0; !all_done; flight++) {
    require_tls(flight < kMostFlights, "the handshake does not end");
    for (const Link& link : links) advance(link.client.get());
    all_done = true;
    meter([&] {
      for (Link& link : links) {
        if (!link.server) answer(link, server_.get());
        all_done &= advance(link.server.get());
      }
    });
  }

  SSL* first = links[0].client.get();
  if (session_ && !SSL_session_reused(first)) throw Error("the session was not resumed");
  if (mode_ == Mode::resumed && !session_) {
    char none = 0;
    SSL_peek(first, &none, 1);  // reads the tickets
    session_.reset(SSL_SESSION_dup(SSL_get_session(first)), SSL_SESSION_free);
  }
  const char* name = SSL_group_to_name(first, static_cast<int>(SSL_get_negotiated_group(first)));
  group_ = name ? name : "unknown";
  meter([&] {
    for (Link& link : links) link.server.reset();
  });
}

}  // namespace limbslice::tool
