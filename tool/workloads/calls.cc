#include "tool/workloads/calls.h"

#include <openssl/err.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace limbslice::workloads {
namespace {

using DigestContext = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

// As long as what a TLS 1.3 server signs.
constexpr uint8_t kMessage[130] = {1};
constexpr uint8_t kOtherMessage[sizeof kMessage] = {2};

Key generate(const KeyContext& generator) {
  EVP_PKEY* key = nullptr;
  return generator && EVP_PKEY_keygen(generator.get(), &key) > 0 ? own(key) : nullptr;
}

KeyContext new_exchange(ossl_lib_ctx_st* library, const Key& key, const Key& peer,
                        const ossl_param_st* params) {
  KeyContext context = new_context(library, key);
  require(context && peer && start_deriving(context.get(), params) &&
          EVP_PKEY_derive_set_peer(context.get(), peer.get()) > 0);
  return context;
}

struct Signer {
  ossl_lib_ctx_st* library;
  Key key;
  const char* digest;

  [[nodiscard]] Signer in(ossl_lib_ctx_st* other) const {
    Key copy = copy_key_to(other, key);
    require(copy != nullptr);
    return {other, copy, digest};
  }

  bool sign(Bytes& signature) const {
    const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    size_t size = EVP_PKEY_size(key.get());
    signature.assign(size, 0);
    const bool made =
        context && start_signing(context.get(), library, key, digest) &&
        EVP_DigestSign(context.get(), signature.data(), &size, kMessage, sizeof kMessage) > 0;
    signature.resize(size);
    return made;
  }

  [[nodiscard]] bool verify(const Bytes& signature, std::span<const uint8_t> message) const {
    const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    return context && start_verifying(context.get(), library, key, digest) &&
           EVP_DigestVerify(context.get(), signature.data(), signature.size(), message.data(),
                            message.size()) == 1;
  }
};

class Generating : public Call {
 public:
  Generating(const Setup& setup, const char* type, size_t public_key_size)
      : setup_(setup), type_(type), public_key_(public_key_size) {
    if (!setup.keeps_generator) return;
    generator_ = new_generator(setup.library, type);
    require(generator_ != nullptr);
  }

  bool run() override {
    key_ = generate(generator_ ? generator_ : new_generator(setup_.library, type_));
    return key_ && read_public_key(key_, public_key_) == public_key_.size();
  }
  Bytes output() const override { return public_key_; }
  bool agrees_with_oracle() const override { return halves_match(setup_.oracle, key_); }

 private:
  Setup setup_;
  const char* type_;
  KeyContext generator_;
  Key key_;
  Bytes public_key_;
};

class Deriving : public Call {
 public:
  Deriving(KeyContext context, Bytes expected)
      : context_(std::move(context)), expected_(std::move(expected)), secret_(expected_.size()) {}

  bool run() override {
    std::ranges::fill(secret_, 0);
    size_t size = secret_.size();
    return EVP_PKEY_derive(context_.get(), secret_.data(), &size) > 0;
  }
  bool output_is_secret() const override { return true; }
  Bytes output() const override { return secret_; }
  bool agrees_with_oracle() const override { return secret_ == expected_; }

 private:
  KeyContext context_;
  Bytes expected_, secret_;
};

class Signing : public Call {
 public:
  Signing(const Setup& setup, const Signer& signer)
      : signer_(signer), oracle_(signer.in(setup.oracle)) {}

  bool run() override { return signer_.sign(signature_); }
  Bytes output() const override { return signature_; }
  bool agrees_with_oracle() const override { return oracle_.verify(signature_, kMessage); }

 private:
  Signer signer_, oracle_;
  Bytes signature_;
};

// The oracle makes the signature. A spoilt call tries it on another message.
class Verifying : public Call {
 public:
  Verifying(const Setup& setup, const Signer& signer)
      : signer_(signer), is_spoilt_(setup.is_spoilt) {
    require(signer.in(setup.oracle).sign(signature_));
  }

  bool run() override { return signer_.verify(signature_, is_spoilt_ ? kOtherMessage : kMessage); }
  Bytes output() const override { return {}; }
  bool agrees_with_oracle() const override { return !is_spoilt_; }

 private:
  Signer signer_;
  bool is_spoilt_;
  Bytes signature_;
};

}  // namespace

void require(bool succeeded) {
  if (succeeded) return;
  const char* reason = ERR_reason_error_string(ERR_peek_error());
  throw std::runtime_error(std::string("cannot prepare an EVP call: ") +
                           (reason ? reason : "unknown OpenSSL error"));
}

Key try_new_key(ossl_lib_ctx_st* library, const char* type) {
  return generate(new_generator(library, type));
}

Key new_key(ossl_lib_ctx_st* library, const char* type) {
  Key key = try_new_key(library, type);
  require(key != nullptr);
  return key;
}

Bytes oracle_secret(const Setup& setup, const Key& key, const Key& peer) {
  const KeyContext context = new_exchange(setup.oracle, copy_key_to(setup.oracle, key),
                                          copy_key_to(setup.oracle, peer), nullptr);
  size_t size = 0;
  require(EVP_PKEY_derive(context.get(), nullptr, &size) > 0);
  Bytes secret(size);
  require(EVP_PKEY_derive(context.get(), secret.data(), &size) > 0);
  return secret;
}

std::unique_ptr<Call> generating(const Setup& setup, const char* type, size_t public_key_size) {
  return std::make_unique<Generating>(setup, type, public_key_size);
}

std::unique_ptr<Call> deriving(const Setup& setup, const Key& key, const Key& peer, Bytes expected,
                               const ossl_param_st* params) {
  return std::make_unique<Deriving>(new_exchange(setup.library, key, peer, params),
                                    std::move(expected));
}

std::unique_ptr<Call> signing(const Setup& setup, Key key, const char* digest) {
  return std::make_unique<Signing>(setup, Signer{setup.library, std::move(key), digest});
}

std::unique_ptr<Call> signing(const Setup& setup, const char* type, const char* digest) {
  return signing(setup, new_key(setup.library, type), digest);
}

std::unique_ptr<Call> verifying(const Setup& setup, Key key, const char* digest) {
  return std::make_unique<Verifying>(setup, Signer{setup.library, std::move(key), digest});
}

std::unique_ptr<Call> verifying(const Setup& setup, const char* type, const char* digest) {
  return verifying(setup, new_key(setup.library, type), digest);
}

}  // namespace limbslice::workloads
