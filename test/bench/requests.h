// Samples as the request structs of the batch API and of the kernels.
#pragma once

#include <openssl/sha.h>

#include <cstring>
#include <functional>
#include <vector>

#include "test/bench/reference.h"

namespace limbslice::bench {

// Copies as many bytes as the shorter field has.
template <size_t kTo, size_t kFrom>
void copy(uint8_t (&to)[kTo], const uint8_t (&from)[kFrom]) {
  std::memcpy(to, from, std::min(kTo, kFrom));
}

template <class R>
concept Verification = requires(R request) {
  request.public_key;
  request.signature;
};

// Fills each input that the request has.
template <class R>
void fill(R& request, const Sample& sample) {
  if constexpr (requires { request.private_key; }) copy(request.private_key, sample.private_key);
  if constexpr (requires { request.peer_public_key; }) {
    copy(request.peer_public_key, sample.peer_public_key);
  }
  if constexpr (requires { request.digest; }) copy(request.digest, sample.digest);
  if constexpr (requires { request.nonce; }) copy(request.nonce, sample.nonce);
  if constexpr (requires { request.message; }) {
    request.message = sample.message;
    request.message_size = kMessageSize;
  }
  if constexpr (Verification<R>) {
    copy(request.public_key, sample.public_key);
    copy(request.signature, sample.signature);
  }
}

inline void fill(limbslice_sm2_derive_request& request, const Sample& sample) {
  copy(request.static_private_key, sample.private_key);
  copy(request.ephemeral_private_key, sample.ephemeral_private_key);
  copy(request.ephemeral_public_key, sample.ephemeral_public_key);
  copy(request.peer_static_public_key, sample.peer_public_key);
  copy(request.peer_ephemeral_public_key, sample.peer_ephemeral_public_key);
}

inline void fill(Ed25519BaseRequest& request, const Sample& sample) {
  uint8_t hash[64];
  SHA512(sample.private_key, 32, hash);
  copy(request.scalar, hash);
  request.scalar[0] &= 0xf8;
  request.scalar[31] = (request.scalar[31] & 0x7f) | 0x40;
}

inline void fill(Ed25519VerifyRequest& request, const Sample& sample) {
  copy(request.public_key, sample.public_key);
  copy(request.signature, sample.signature);
  uint8_t hashed[64 + kMessageSize], hash[64];
  std::memcpy(hashed, sample.signature, 32);
  std::memcpy(hashed + 32, sample.public_key, 32);
  std::memcpy(hashed + 64, sample.message, kMessageSize);
  ed25519_reduce(request.challenge, SHA512(hashed, sizeof hashed, hash));
}

inline void fill(limbslice_mlkem768_keygen_request& request, const Sample& sample) {
  copy(request.seed, sample.kem_seed);
}

inline void fill(limbslice_mlkem768_encaps_request& request, const Sample& sample) {
  std::memcpy(request.public_key, sample.kem_private_key + kKemPublicKeyOffset,
              sizeof request.public_key);
  copy(request.randomness, sample.nonce);
}

inline void fill(limbslice_mlkem768_decaps_request& request, const Sample& sample) {
  copy(request.ciphertext, sample.ciphertext);
}

inline void read_output(Sample& sample, const limbslice_mlkem768_keygen_request& request) {
  summarise_kem_key(sample.output, request.private_key);
}

inline void read_output(Sample& sample, const limbslice_mlkem768_encaps_request& request) {
  summarise_encapsulation(sample.output, request.ciphertext, request.shared_secret);
}

template <class R>
void read_output(Sample& sample, const R& request) {
  if constexpr (Verification<R>) {
    if (request.status == LIMBSLICE_OK) sample.output[0] = kAccepted;
    if (request.status == LIMBSLICE_BAD_SIGNATURE) sample.output[0] = kRefused;
  } else if constexpr (requires { request.public_key; }) {
    copy(sample.output, request.public_key);
  } else if constexpr (requires { request.signature; }) {
    copy(sample.output, request.signature);
  } else if constexpr (requires { request.shared_secret; }) {
    copy(sample.output, request.shared_secret);
  } else if constexpr (requires { request.shared_point; }) {
    std::memcpy(sample.output, request.shared_point, requires { request.private_key; } ? 32 : 64);
  } else {
    copy(sample.output, request.point);
  }
}

// Passes the samples to `function`, `per_call` at a time.
template <class R>
class RequestWork : public SampleWork {
 public:
  RequestWork(const std::vector<Sample>& samples, size_t per_call,
              std::function<void(R*, size_t)> function)
      : SampleWork(samples), per_call_(per_call), function_(std::move(function)) {
    for (const Sample& sample : samples_) {
      R& request = inputs_.emplace_back();
      request.status = LIMBSLICE_INTERNAL_ERROR;
      fill(request, sample);
    }
    if constexpr (std::is_same_v<R, limbslice_ed25519_sign_request>) make_signing_keys();
    if constexpr (std::is_same_v<R, limbslice_mlkem768_decaps_request>) make_decaps_keys();
    requests_ = inputs_;
  }

  void run() override {
    for (size_t i = 0; i < requests_.size(); i += per_call_) function_(&requests_[i], per_call_);
  }

  void collect() override {
    for (size_t i = 0; i < samples_.size(); i++) read_output(samples_[i], requests_[i]);
    requests_ = inputs_;
  }

 private:
  void make_signing_keys() {
    keys_.resize(samples_.size());
    for (size_t i = 0; i < keys_.size(); i++) {
      fill(keys_[i], samples_[i]);
      inputs_[i].signing_key = &keys_[i].signing_key;
    }
    limbslice_ed25519_keygen(keys_.data(), keys_.size());
  }

  void make_decaps_keys() {
    kem_keys_.resize(samples_.size());
    for (size_t i = 0; i < kem_keys_.size(); i++) {
      fill(kem_keys_[i], samples_[i]);
      inputs_[i].decaps_key = &kem_keys_[i].decaps_key;
    }
    limbslice_mlkem768_keygen(kem_keys_.data(), kem_keys_.size());
  }

  size_t per_call_;
  std::function<void(R*, size_t)> function_;
  std::vector<R> inputs_, requests_;
  std::vector<limbslice_ed25519_keygen_request> keys_;
  std::vector<limbslice_mlkem768_keygen_request> kem_keys_;
};

}  // namespace limbslice::bench
