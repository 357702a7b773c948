// An operation as a program reaches it through EVP. The command, the benchmark and the tests all
// take their calls from here.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

struct ossl_lib_ctx_st;

namespace limbslice::workloads {

using Bytes = std::vector<uint8_t>;

// One request, ready to be repeated. It has keys of its own, so a result that reaches the wrong
// request is noticed. It must go before its library contexts do.
class Call {
 public:
  virtual ~Call() = default;

  // Returns whether the request succeeded. It never throws, since it may run on a job's stack.
  virtual bool run() = 0;

  [[nodiscard]] virtual bool output_is_secret() const { return false; }

  // These two describe the last run, which must have succeeded.

  // A public key, a shared secret or a signature; empty for a verdict.
  [[nodiscard]] virtual Bytes output() const = 0;
  [[nodiscard]] virtual bool agrees_with_oracle() const = 0;
};

struct Setup {
  ossl_lib_ctx_st* library;     // serves the call
  ossl_lib_ctx_st* oracle;      // the default provider alone
  bool is_spoilt = false;       // asks for an input that the operation's kernel must refuse
  bool keeps_generator = true;  // false makes a new EVP_PKEY_CTX for each key
};

// Throws if the call cannot be prepared.
using CallMaker = std::unique_ptr<Call> (*)(const Setup& setup);

// The kinds of method that libcrypto fetches.
enum class Method { key_management, key_exchange, signature, cipher, kem };

// Whether the provider takes a request from the key pool, may pause it in the queue, or runs it at
// once.
enum class Route { pool, queue, direct };

struct Workload {
  // The provider that libcrypto finds under these two is the one that serves the operation.
  Method method;
  const char* algorithm;

  Route route;
  CallMaker new_call;
  bool can_be_spoilt = false;
  // Where stock OpenSSL lacks the operation: its curve arithmetic alone.
  CallMaker new_stand_in = nullptr;

  [[nodiscard]] CallMaker stock_call_maker() const {
    return new_stand_in ? new_stand_in : new_call;
  }
};

}  // namespace limbslice::workloads
