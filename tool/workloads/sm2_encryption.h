// The workloads of SM2 encryption and decryption. Each uses one context throughout.
#pragma once

#include <algorithm>
#include <functional>

#include "kernels/sm2/encryption.h"
#include "tool/workloads/calls.h"

namespace limbslice::workloads {

class Sm2Cipher {
 public:
  Sm2Cipher(ossl_lib_ctx_st* library, const Key& key, bool encrypts)
      : context_(new_context(library, key)),
        apply_(encrypts ? EVP_PKEY_encrypt : EVP_PKEY_decrypt) {
    require(context_ &&
            (encrypts ? EVP_PKEY_encrypt_init : EVP_PKEY_decrypt_init)(context_.get()) > 0);
  }

  bool apply(const Bytes& input, Bytes& output) const {
    size_t size = 256;
    output.resize(size);
    const bool done = apply_(context_.get(), output.data(), &size, input.data(), input.size()) > 0;
    output.resize(size);
    return done;
  }

 private:
  KeyContext context_;
  decltype(&EVP_PKEY_encrypt) apply_;
};

// The oracle does the opposite, with a copy of the key. A spoilt decryption has a damaged text.
class Sm2Ciphering : public Call {
 public:
  Sm2Ciphering(const Setup& setup, const Key& key, bool encrypts)
      : encrypts_(encrypts),
        ours_(setup.library, key, encrypts),
        oracle_(setup.oracle, copy_key_to(setup.oracle, key), !encrypts),
        message_(65) {
    require(read_public_key(key, message_) != 0);  // so that no two calls have the same one
    message_.resize(48);                           // as long as a TLCP pre-master secret
    std::ranges::transform(message_, message_.begin(), std::bit_not());
    input_ = message_;
    if (!encrypts) require(oracle_.apply(message_, input_));
    if (setup.is_spoilt) input_.back() ^= 1;
  }

  bool run() override { return ours_.apply(input_, output_); }
  bool output_is_secret() const override { return !encrypts_; }
  Bytes output() const override { return output_; }
  bool agrees_with_oracle() const override {
    Bytes opened = output_;
    return (!encrypts_ || oracle_.apply(output_, opened)) && opened == message_;
  }

 private:
  bool encrypts_;
  Sm2Cipher ours_, oracle_;
  Bytes message_, input_, output_;
};

template <bool kEncrypts>
std::unique_ptr<Call> sm2_ciphering(const Setup& setup) {
  return std::make_unique<Sm2Ciphering>(setup, new_key(setup.library, "SM2"), kEncrypts);
}

inline Workload workload(Sm2Encrypt) {
  return {.method = Method::cipher,
          .algorithm = "SM2",
          .route = Route::queue,
          .new_call = sm2_ciphering<true>};
}

inline Workload workload(Sm2Decrypt) {
  return {.method = Method::cipher,
          .algorithm = "SM2",
          .route = Route::queue,
          .new_call = sm2_ciphering<false>,
          .can_be_spoilt = true};
}

}  // namespace limbslice::workloads
