// TLS 1.3 handshakes between a server and its clients, in memory.
#pragma once

#include <openssl/ssl.h>

#include <functional>
#include <optional>

#include "tool/handshake/identity.h"

namespace limbslice::tool {

enum class Mode { full, resumed, mutual };
inline constexpr const char* kModeNames[] = {"full", "resumed", "mutual"};

struct Scenario {
  Mode mode;
  Identity site;
  std::optional<Identity> client = {};  // for a mutual handshake
  std::string groups = {};              // empty for OpenSSL's own list
};

bool accepts_groups(OSSL_LIB_CTX* library, const std::string& groups);

// Its functions throw if a handshake fails.
class Rehearsal {
 public:
  // It gets each stretch of the server's work, to run and to measure.
  using Meter = std::function<void(const std::function<void()>& work)>;

  Rehearsal(const Scenario& scenario, OSSL_LIB_CTX* server_library, OSSL_LIB_CTX* client_library);

  // The server takes each flight of all the clients in a row, as it does when it is busy.
  void run(size_t clients, const Meter& meter);

  // The one that was negotiated.
  const std::string& group() const { return group_; }

 private:
  Mode mode_;
  std::shared_ptr<SSL_CTX> server_, client_;
  std::shared_ptr<SSL_SESSION> session_;  // to resume
  std::string group_;
};

}  // namespace limbslice::tool
