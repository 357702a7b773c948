#include "tool/workloads/mlkem.h"

#include <openssl/rand.h>

#include <algorithm>

#include "kernels/runtime/runtime.h"
#include "tool/workloads/calls.h"

namespace limbslice::workloads {
namespace {

constexpr const char* kType = "ML-KEM-768";

Bytes bytes_of(std::span<const uint8_t> bytes) { return {bytes.begin(), bytes.end()}; }

template <Operation Op>
void run_portable(typename Op::Request& request) {
  static Runtime runtime(&kPortable);
  std::vector<ScratchBlock> scratch(runtime.scratch_blocks(kIdOf<Op>));
  runtime.run_array<Op>({&request, 1}, scratch);
}

// The key that follows from the seed of `key`.
std::unique_ptr<MlKem768KeygenRequest> portable_copy(const Key& key) {
  auto request = std::make_unique<MlKem768KeygenRequest>();
  require(EVP_PKEY_get_octet_string_param(key.get(), "seed", request->seed, sizeof request->seed,
                                          nullptr) == 1);
  run_portable<MlKem768Keygen>(*request);
  return request;
}

Bytes portable_public_key(const Key& key) {
  return bytes_of(portable_copy(key)->key.private_key.public_key);
}

class KemGenerating : public Call {
 public:
  explicit KemGenerating(const Setup& setup) : library_(setup.library) {}

  bool run() override {
    key_ = try_new_key(library_, kType);
    return key_ && read_public_key(key_, public_key_) == public_key_.size();
  }
  Bytes output() const override { return public_key_; }
  bool agrees_with_oracle() const override { return public_key_ == portable_public_key(key_); }

 private:
  ossl_lib_ctx_st* library_;
  Key key_;
  Bytes public_key_ = Bytes(kMlKem768PublicKeySize);
};

class Encapsulating : public Call {
 public:
  explicit Encapsulating(const Setup& setup)
      : library_(setup.library),
        key_(new_key(library_, kType)),
        public_key_(portable_public_key(key_)) {}

  bool run() override {
    const KeyContext context =
        new_context(library_, import_public_key(library_, kType, public_key_));
    size_t ciphertext_size = ciphertext_.size(), secret_size = secret_.size();
    return context && EVP_PKEY_encapsulate_init(context.get(), nullptr) > 0 &&
           EVP_PKEY_encapsulate(context.get(), ciphertext_.data(), &ciphertext_size, secret_.data(),
                                &secret_size) > 0;
  }
  bool output_is_secret() const override { return true; }
  Bytes output() const override { return secret_; }
  bool agrees_with_oracle() const override {
    const auto request = std::make_unique<MlKem768DecapsRequest>();
    request->key = portable_copy(key_)->key;
    std::ranges::copy(ciphertext_, request->ciphertext);
    run_portable<MlKem768Decaps>(*request);
    return bytes_of(request->shared_secret) == secret_;
  }

 private:
  ossl_lib_ctx_st* library_;
  Key key_;
  Bytes public_key_;
  Bytes ciphertext_ = Bytes(kMlKem768CiphertextSize), secret_ = Bytes(kMlKem768SecretSize);
};

class Decapsulating : public Call {
 public:
  explicit Decapsulating(const Setup& setup)
      : library_(setup.library), key_(new_key(library_, kType)) {
    std::ranges::copy(portable_public_key(key_), sent_.public_key);
    require(RAND_bytes_ex(setup.oracle, sent_.randomness, sizeof sent_.randomness, 0) > 0);
    run_portable<MlKem768Encaps>(sent_);
  }

  bool run() override {
    const KeyContext context = new_context(library_, key_);
    std::ranges::fill(secret_, 0);
    size_t size = secret_.size();
    return context && EVP_PKEY_decapsulate_init(context.get(), nullptr) > 0 &&
           EVP_PKEY_decapsulate(context.get(), secret_.data(), &size, sent_.ciphertext,
                                sizeof sent_.ciphertext) > 0;
  }
  bool output_is_secret() const override { return true; }
  Bytes output() const override { return secret_; }
  bool agrees_with_oracle() const override { return secret_ == bytes_of(sent_.shared_secret); }

 private:
  ossl_lib_ctx_st* library_;
  Key key_;
  MlKem768Encaps::Request sent_{};
  Bytes secret_ = Bytes(kMlKem768SecretSize);
};

template <typename Kind>
Workload workload_of_kind(Method method) {
  return {.method = method,
          .algorithm = kType,
          .route = Route::direct,
          .new_call = [](const Setup& setup) -> std::unique_ptr<Call> {
            return std::make_unique<Kind>(setup);
          }};
}

}  // namespace

Workload workload(MlKem768Keygen) {
  return workload_of_kind<KemGenerating>(Method::key_management);
}
Workload workload(MlKem768Encaps) { return workload_of_kind<Encapsulating>(Method::kem); }
Workload workload(MlKem768Decaps) { return workload_of_kind<Decapsulating>(Method::kem); }

}  // namespace limbslice::workloads
