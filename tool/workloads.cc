#include "tool/workloads.h"

#include <openssl/async.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/obj_mac.h>
#include <openssl/params.h>

#include <memory>

#include "limbslice/sm2.h"
#include "tool/command.h"
#include "tool/services.h"

namespace limbslice::tool {
namespace {

using Key = std::shared_ptr<EVP_PKEY>;
using Context = std::shared_ptr<EVP_PKEY_CTX>;

// The length of what a TLS 1.3 server signs.
constexpr uint8_t kMessage[130] = {};
constexpr size_t kSecretSize = 32;

void require(bool succeeded) {
  if (!succeeded) throw Error("cannot set up the benchmark: " + take_openssl_error());
}

Context generator(OSSL_LIB_CTX* library, const char* type) {
  Context context(EVP_PKEY_CTX_new_from_name(library, type, nullptr), EVP_PKEY_CTX_free);
  require(context && EVP_PKEY_keygen_init(context.get()) > 0);
  return context;
}

Key new_key(OSSL_LIB_CTX* library, const char* type) {
  EVP_PKEY* key = nullptr;
  require(EVP_PKEY_generate(generator(library, type).get(), &key) > 0);
  return {key, EVP_PKEY_free};
}

Workload generating(OSSL_LIB_CTX* library, const char* type) {
  return [context = generator(library, type)] {
    EVP_PKEY* key = nullptr;
    bool made = EVP_PKEY_generate(context.get(), &key) > 0;
    EVP_PKEY_free(key);
    return made;
  };
}

Workload deriving(OSSL_LIB_CTX* library, const char* type, const OSSL_PARAM* params = nullptr) {
  Context context(EVP_PKEY_CTX_new_from_pkey(library, new_key(library, type).get(), nullptr),
                  EVP_PKEY_CTX_free);
  require(context && EVP_PKEY_derive_init_ex(context.get(), params) > 0 &&
          EVP_PKEY_derive_set_peer(context.get(), new_key(library, type).get()) > 0);
  return [context] {
    uint8_t secret[kSecretSize];
    size_t size = sizeof secret;
    return EVP_PKEY_derive(context.get(), secret, &size) > 0;
  };
}

Workload exchanging_sm2(OSSL_LIB_CTX* library) {
  Key self = new_key(library, "SM2"), peer = new_key(library, "SM2");
  void* keys[] = {self.get(), peer.get()};
  size_t size = kSecretSize;
  OSSL_PARAM params[] = {
      OSSL_PARAM_construct_octet_ptr(LIMBSLICE_SM2_PARAM_SELF_ENC_KEY, &keys[0], sizeof(void*)),
      OSSL_PARAM_construct_octet_ptr(LIMBSLICE_SM2_PARAM_PEER_ENC_KEY, &keys[1], sizeof(void*)),
      OSSL_PARAM_construct_size_t(LIMBSLICE_SM2_PARAM_OUTLEN, &size), OSSL_PARAM_construct_end()};
  return deriving(library, "SM2", params);
}

// Sets up a fresh context for each signature, as libssl does.
struct Signer {
  OSSL_LIB_CTX* library;
  Key key;
  uint8_t signature[80] = {};
  size_t size = 0;

  auto start(decltype(EVP_DigestSignInit_ex) init) const {
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(),
                                                                    EVP_MD_CTX_free);
    if (context &&
        init(context.get(), nullptr, nullptr, library, nullptr, key.get(), nullptr) <= 0) {
      context.reset();
    }
    return context;
  }

  bool sign() {
    auto context = start(EVP_DigestSignInit_ex);
    size = sizeof signature;
    return context &&
           EVP_DigestSign(context.get(), signature, &size, kMessage, sizeof kMessage) > 0;
  }

  bool verify() const {
    auto context = start(EVP_DigestVerifyInit_ex);
    return context &&
           EVP_DigestVerify(context.get(), signature, size, kMessage, sizeof kMessage) == 1;
  }
};

// [t]P for ECDH, and [t](P + [x]P) with a half-length x for the authenticated exchange.
Workload multiplying_on_sm2(OSSL_LIB_CTX* library, bool authenticated) {
  std::shared_ptr<EC_GROUP> curve(EC_GROUP_new_by_curve_name_ex(library, nullptr, NID_sm2),
                                  EC_GROUP_free);
  require(curve != nullptr);
  std::shared_ptr<EC_POINT> point(EC_POINT_new(curve.get()), EC_POINT_free);
  std::shared_ptr<EC_POINT> result(EC_POINT_new(curve.get()), EC_POINT_free);
  std::shared_ptr<BIGNUM> t(BN_new(), BN_free), x(BN_new(), BN_free);
  std::shared_ptr<BN_CTX> numbers(BN_CTX_new_ex(library), BN_CTX_free);
  require(point && result && t && x && numbers &&
          BN_rand_range_ex(t.get(), EC_GROUP_get0_order(curve.get()), 0, numbers.get()) &&
          BN_rshift(x.get(), t.get(), 128) &&
          EC_POINT_mul(curve.get(), point.get(), t.get(), nullptr, nullptr, numbers.get()));
  return [=] {
    auto multiply = [&](const EC_POINT* base, const BIGNUM* scalar) {
      return EC_POINT_mul(curve.get(), result.get(), nullptr, base, scalar, numbers.get()) == 1;
    };
    if (!authenticated) return multiply(point.get(), t.get());
    return multiply(point.get(), x.get()) &&
           EC_POINT_add(curve.get(), result.get(), result.get(), point.get(), numbers.get()) &&
           multiply(result.get(), t.get());
  };
}

}  // namespace

bool lacks_stock_equivalent(OperationId operation) {
  return operation == kIdOf<Sm2Derive> || operation == kIdOf<Sm2Ecdh>;
}

Workload make_workload(OSSL_LIB_CTX* library, OperationId operation) {
  const char* type = key_type(operation);
  std::string_view name = info_of(operation).name;
  if (name.ends_with("keygen")) return generating(library, type);
  if (operation == kIdOf<X25519Derive>) return deriving(library, type);
  if (operation == kIdOf<Sm2Ecdh>) return deriving(library, "curveSM2");
  if (operation == kIdOf<Sm2Derive>) return exchanging_sm2(library);
  Signer signer = {library, new_key(library, type)};
  require(signer.sign());
  if (name.ends_with("verify")) return [signer] { return signer.verify(); };
  return [signer]() mutable { return signer.sign(); };
}

Workload make_stock_workload(OSSL_LIB_CTX* library, OperationId operation) {
  if (!lacks_stock_equivalent(operation)) return make_workload(library, operation);
  return multiplying_on_sm2(library, operation == kIdOf<Sm2Derive>);
}

bool repeat(const Workload& workload, int repeats) {
  while (repeats > 0 && workload()) repeats--;
  return repeats == 0;
}

bool repeat_in_jobs(const std::vector<Workload>& workloads, int repeats) {
  struct Task {
    const Workload* workload;
    int repeats;
  };
  struct Job {
    Task task;
    ASYNC_JOB* paused = nullptr;
    std::shared_ptr<ASYNC_WAIT_CTX> wait{ASYNC_WAIT_CTX_new(), ASYNC_WAIT_CTX_free};
  };
  auto body = [](void* argument) {
    const auto& task = *static_cast<Task*>(argument);
    return static_cast<int>(repeat(*task.workload, task.repeats));
  };
  std::vector<Job> jobs;
  for (const Workload& workload : workloads) jobs.push_back({{&workload, repeats}});
  bool succeeded = true;
  // The provider's wait descriptors are always readable, so there is nothing to poll for.
  while (!jobs.empty()) {
    std::erase_if(jobs, [&](Job& job) {
      int result = 0;
      int state =
          ASYNC_start_job(&job.paused, job.wait.get(), &result, body, &job.task, sizeof job.task);
      if (state == ASYNC_PAUSE) return false;
      succeeded &= state == ASYNC_FINISH && result == 1;
      return true;
    });
  }
  return succeeded;
}

}  // namespace limbslice::tool
