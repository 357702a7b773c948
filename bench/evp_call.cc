#include <openssl/ec.h>
#include <openssl/ecdsa.h>
#include <openssl/evp.h>

#include <algorithm>
#include <cstring>

#include "bench/work.h"

#ifndef OPENSSL_IS_AWSLC
#include <openssl/core_names.h>
#endif

namespace limbslice::bench {
namespace {

using Key = std::shared_ptr<EVP_PKEY>;
using Context = std::shared_ptr<EVP_PKEY_CTX>;

Key own(EVP_PKEY* key) { return {key, EVP_PKEY_free}; }
Context own(EVP_PKEY_CTX* context) { return {context, EVP_PKEY_CTX_free}; }

// The calls in which the two libraries differ, for Curve25519 keys.
class Curve25519 {
 public:
  Curve25519(ossl_lib_ctx_st* library, int type) : library_(library), type_(type) {}

#ifdef OPENSSL_IS_AWSLC
  Context context() const { return own(EVP_PKEY_CTX_new_id(type_, nullptr)); }
  Context context(const Key& key) const { return own(EVP_PKEY_CTX_new(key.get(), nullptr)); }
  Key import(const uint8_t* public_key, const uint8_t* private_key = nullptr) const {
    return own(private_key ? EVP_PKEY_new_raw_private_key(type_, nullptr, private_key, 32)
                           : EVP_PKEY_new_raw_public_key(type_, nullptr, public_key, 32));
  }
  void start(EVP_MD_CTX* digest, const Key& key, bool sign) const {
    (sign ? EVP_DigestSignInit : EVP_DigestVerifyInit)(digest, nullptr, nullptr, nullptr,
                                                       key.get());
  }
  static void read_public(const Key& key, uint8_t* out) {
    size_t size = 32;
    EVP_PKEY_get_raw_public_key(key.get(), out, &size);
  }
#else
  Context context() const {
    return own(EVP_PKEY_CTX_new_from_name(library_, OBJ_nid2sn(type_), nullptr));
  }
  Context context(const Key& key) const {
    return own(EVP_PKEY_CTX_new_from_pkey(library_, key.get(), nullptr));
  }
  Key import(const uint8_t* public_key, const uint8_t* private_key = nullptr) const {
    auto make = private_key ? EVP_PKEY_new_raw_private_key_ex : EVP_PKEY_new_raw_public_key_ex;
    return own(
        make(library_, OBJ_nid2sn(type_), nullptr, private_key ? private_key : public_key, 32));
  }
  void start(EVP_MD_CTX* digest, const Key& key, bool sign) const {
    (sign ? EVP_DigestSignInit_ex : EVP_DigestVerifyInit_ex)(digest, nullptr, nullptr, library_,
                                                             nullptr, key.get(), nullptr);
  }
  static void read_public(const Key& key, uint8_t* out) {
    EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, out, 32, nullptr);
  }
#endif

  static void read_private(const Key& key, uint8_t* out) {
    size_t size = 32;
    EVP_PKEY_get_raw_private_key(key.get(), out, &size);
  }
  static size_t encode_signature(uint8_t* out, const uint8_t* raw) {
    std::memcpy(out, raw, 64);
    return 64;
  }
  static void decode_signature(uint8_t* raw, const uint8_t* encoded, size_t size) {
    std::memcpy(raw, encoded, size == 64 ? size : 0);
  }

 protected:
  ossl_lib_ctx_st* library_;
  int type_;
};

#ifndef OPENSSL_IS_AWSLC
class Sm2 : public Curve25519 {
 public:
  explicit Sm2(OSSL_LIB_CTX* library) : Curve25519(library, NID_sm2) {}

  Key import(const uint8_t* public_key, const uint8_t* private_key = nullptr) const {
    uint8_t point[65] = {POINT_CONVERSION_UNCOMPRESSED};
    std::memcpy(point + 1, public_key, 64);
    uint8_t little_endian[32] = {};
    if (private_key) std::reverse_copy(private_key, private_key + 32, little_endian);
    OSSL_PARAM params[] = {
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, const_cast<char*>("SM2"), 3),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point, sizeof point),
        OSSL_PARAM_BN(private_key ? OSSL_PKEY_PARAM_PRIV_KEY : nullptr, little_endian, 32),
        OSSL_PARAM_END};
    Context importer = context();
    EVP_PKEY* key = nullptr;
    EVP_PKEY_fromdata_init(importer.get());
    EVP_PKEY_fromdata(importer.get(), &key, EVP_PKEY_KEYPAIR, params);
    return own(key);
  }
  void start(EVP_MD_CTX* digest, const Key& key, bool sign) const {
    EVP_PKEY_CTX* inner = nullptr;
    (sign ? EVP_DigestSignInit_ex : EVP_DigestVerifyInit_ex)(digest, &inner, "SM3", library_,
                                                             nullptr, key.get(), nullptr);
    EVP_PKEY_CTX_set1_id(inner, kSm2Id, sizeof kSm2Id - 1);
  }
  static void read_public(const Key& key, uint8_t* out) {
    uint8_t point[65] = {};
    EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, point, 65, nullptr);
    std::memcpy(out, point + 1, 64);
  }
  static void read_private(const Key& key, uint8_t* out) {
    BIGNUM* scalar = nullptr;
    if (EVP_PKEY_get_bn_param(key.get(), OSSL_PKEY_PARAM_PRIV_KEY, &scalar)) {
      BN_bn2binpad(scalar, out, 32);
    }
    BN_free(scalar);
  }
  static size_t encode_signature(uint8_t* out, const uint8_t* raw) {
    ECDSA_SIG* pair = ECDSA_SIG_new();
    ECDSA_SIG_set0(pair, BN_bin2bn(raw, 32, nullptr), BN_bin2bn(raw + 32, 32, nullptr));
    const int size = i2d_ECDSA_SIG(pair, &out);
    ECDSA_SIG_free(pair);
    return size;
  }
  static void decode_signature(uint8_t* raw, const uint8_t* encoded, size_t size) {
    ECDSA_SIG* pair = d2i_ECDSA_SIG(nullptr, &encoded, static_cast<long>(size));
    if (!pair) return;
    BN_bn2binpad(ECDSA_SIG_get0_r(pair), raw, 32);
    BN_bn2binpad(ECDSA_SIG_get0_s(pair), raw + 32, 32);
    ECDSA_SIG_free(pair);
  }
};
#endif

// Frees the last key, makes the next, and reads its public half.
template <class Curve>
class Keygen : public Work {
 public:
  Keygen(const Curve& curve, Sample& sample) : context_(curve.context()), sample_(sample) {
    EVP_PKEY_keygen_init(context_.get());
  }
  void run() override {
    EVP_PKEY* made = nullptr;
    EVP_PKEY_keygen(context_.get(), &made);
    key_ = own(made);
    Curve::read_public(key_, sample_.output);
  }
  void collect() override { Curve::read_private(key_, sample_.private_key); }

 private:
  Context context_;
  Key key_;
  Sample& sample_;
};

class Derive : public Work {
 public:
  Derive(const Curve25519& curve, const Key& key, const Key& peer, Sample& sample)
      : context_(curve.context(key)), sample_(sample) {
    EVP_PKEY_derive_init(context_.get());
    EVP_PKEY_derive_set_peer(context_.get(), peer.get());
  }
  EVP_PKEY_CTX* context() const { return context_.get(); }
  void run() override {
    size_t size = 32;
    EVP_PKEY_derive(context_.get(), sample_.output, &size);
  }

 private:
  Context context_;
  Sample& sample_;
};

// Signs or verifies with a long-lived key and a new context.
template <class Curve>
class Signature : public Work {
 public:
  Signature(const Curve& curve, Sample& sample, bool sign)
      : curve_(curve),
        key_(curve.import(sample.public_key, sign ? sample.private_key : nullptr)),
        sample_(sample),
        sign_(sign),
        size_(sign ? 0 : Curve::encode_signature(encoded_, sample.signature)) {}

  void run() override {
    EVP_MD_CTX* digest = EVP_MD_CTX_new();
    curve_.start(digest, key_, sign_);
    if (sign_) {
      size_ = sizeof encoded_;
      if (EVP_DigestSign(digest, encoded_, &size_, sample_.message, kMessageSize) != 1) size_ = 0;
    } else {
      const int verdict = EVP_DigestVerify(digest, encoded_, size_, sample_.message, kMessageSize);
      sample_.output[0] = verdict == 1 ? kAccepted : kRefused;
    }
    EVP_MD_CTX_free(digest);
  }
  void collect() override {
    if (sign_) Curve::decode_signature(sample_.output, encoded_, size_);
  }

 private:
  Curve curve_;
  Key key_;
  Sample& sample_;
  bool sign_;
  uint8_t encoded_[80];
  size_t size_;
};

#ifndef OPENSSL_IS_AWSLC
// As the initiator, with the default IDs.
class Sm2Exchange : public Derive {
 public:
  Sm2Exchange(const Sm2& curve, Sample& sample)
      : Derive(curve, curve.import(sample.ephemeral_public_key, sample.ephemeral_private_key),
               curve.import(sample.peer_ephemeral_public_key), sample),
        self_(curve.import(sample.public_key, sample.private_key)),
        peer_(curve.import(sample.peer_public_key)) {
    int initiator = 1;
    size_t size = 32;
    void* keys[] = {self_.get(), peer_.get()};
    const OSSL_PARAM params[] = {OSSL_PARAM_int("sm2-initiator", &initiator),
                                 OSSL_PARAM_octet_ptr("self-enc-key", &keys[0], sizeof(void*)),
                                 OSSL_PARAM_octet_ptr("peer-enc-key", &keys[1], sizeof(void*)),
                                 OSSL_PARAM_size_t("outlen", &size), OSSL_PARAM_END};
    EVP_PKEY_CTX_set_params(context(), params);
  }

 private:
  Key self_, peer_;
};
#endif

}  // namespace

// No call's status is tested here: whatever fails leaves a wrong output, which stops the run.
__attribute__((visibility("default"))) Work* new_evp_call(ossl_lib_ctx_st* library,
                                                          OperationId operation, Sample& sample) {
  const Curve25519 x25519(library, EVP_PKEY_X25519), ed25519(library, EVP_PKEY_ED25519);
  switch (operation) {
    case kIdOf<X25519Keygen>:
      return new Keygen(x25519, sample);
    case kIdOf<X25519Derive>:
      return new Derive(x25519, x25519.import(sample.public_key, sample.private_key),
                        x25519.import(sample.peer_public_key), sample);
    case kIdOf<Ed25519Keygen>:
      return new Keygen(ed25519, sample);
    case kIdOf<Ed25519Sign>:
    case kIdOf<Ed25519Verify>:
      return new Signature(ed25519, sample, operation == kIdOf<Ed25519Sign>);
#ifndef OPENSSL_IS_AWSLC
    case kIdOf<Sm2Keygen>:
      return new Keygen(Sm2(library), sample);
    case kIdOf<Sm2Derive>:
      return new Sm2Exchange(Sm2(library), sample);
    case kIdOf<Sm2Sign>:
    case kIdOf<Sm2Verify>:
      return new Signature(Sm2(library), sample, operation == kIdOf<Sm2Sign>);
#endif
    default:
      return nullptr;
  }
}

}  // namespace limbslice::bench
