// The workloads of Curve25519, the NIST curves and RSA on AWS-LC. It has no library contexts, so it
// is its own oracle here.
#include <openssl/bn.h>
#include <openssl/ec.h>
#include <openssl/ec_key.h>
#include <openssl/rsa.h>

#include <map>
#include <string_view>

#include "kernels/operations.h"
#include "tool/workloads/curve25519.h"
#include "tool/workloads/nist.h"
#include "tool/workloads/rsa.h"

namespace limbslice::workloads {
namespace {

int id_of(std::string_view type) {
  if (type.starts_with("P-")) return EVP_PKEY_EC;
  return type == "X25519" ? EVP_PKEY_X25519 : EVP_PKEY_ED25519;
}

bool is_raw(const Key& key) {
  return EVP_PKEY_id(key.get()) != EVP_PKEY_EC && EVP_PKEY_id(key.get()) != EVP_PKEY_RSA;
}

const EVP_MD* digest_named(const char* name) { return name ? EVP_get_digestbyname(name) : nullptr; }

}  // namespace

// Any key of the size will do, and making one is slow.
Key new_rsa_key(ossl_lib_ctx_st*, std::span<const uint8_t> p, std::span<const uint8_t>) {
  static std::map<size_t, Key> keys;
  Key& key = keys[p.size()];
  if (!key) {
    key = own(EVP_PKEY_new());
    RSA* rsa = RSA_new();
    require(RSA_generate_key_fips(rsa, 16 * p.size(), nullptr) &&
            EVP_PKEY_assign_RSA(key.get(), rsa));
  }
  return key;
}

KeyContext new_context(ossl_lib_ctx_st*, const char* type) {
  return own(EVP_PKEY_CTX_new_id(id_of(type), nullptr));
}

KeyContext new_context(ossl_lib_ctx_st*, const Key& key) {
  return own(EVP_PKEY_CTX_new(key.get(), nullptr));
}

KeyContext new_generator(ossl_lib_ctx_st* library, const char* type) {
  KeyContext context = new_context(library, type);
  if (!context || EVP_PKEY_keygen_init(context.get()) <= 0) return nullptr;
  const int curve = EC_curve_nist2nid(type);
  return !curve || EVP_PKEY_CTX_set_ec_paramgen_curve_nid(context.get(), curve) ? context : nullptr;
}

Key import_public_key(ossl_lib_ctx_st*, const char* type, const Bytes& encoded) {
  return own(EVP_PKEY_new_raw_public_key(id_of(type), nullptr, encoded.data(), encoded.size()));
}

// A raw key's copy has its public half computed afresh.
Key copy_key_to(ossl_lib_ctx_st*, const Key& key) {
  if (!is_raw(key)) return key;
  uint8_t secret[32];
  size_t size = sizeof secret;
  if (!EVP_PKEY_get_raw_private_key(key.get(), secret, &size)) return nullptr;
  return own(EVP_PKEY_new_raw_private_key(EVP_PKEY_id(key.get()), nullptr, secret, size));
}

bool halves_match(ossl_lib_ctx_st* library, const Key& key) {
  if (!is_raw(key)) return EC_KEY_check_key(EVP_PKEY_get0_EC_KEY(key.get()));
  const Key copy = copy_key_to(library, key);
  return copy && EVP_PKEY_cmp(key.get(), copy.get()) == 1;
}

size_t read_public_key(const Key& key, std::span<uint8_t> out) {
  if (!is_raw(key)) {
    const EC_KEY* pair = EVP_PKEY_get0_EC_KEY(key.get());
    return EC_POINT_point2oct(EC_KEY_get0_group(pair), EC_KEY_get0_public_key(pair),
                              POINT_CONVERSION_UNCOMPRESSED, out.data(), out.size(), nullptr);
  }
  size_t size = out.size();
  return EVP_PKEY_get_raw_public_key(key.get(), out.data(), &size) ? size : 0;
}

bool start_deriving(EVP_PKEY_CTX* context, const ossl_param_st*) {
  return EVP_PKEY_derive_init(context);
}

bool start_signing(EVP_MD_CTX* context, ossl_lib_ctx_st*, const Key& key, const char* digest) {
  return EVP_DigestSignInit(context, nullptr, digest_named(digest), nullptr, key.get());
}

bool start_verifying(EVP_MD_CTX* context, ossl_lib_ctx_st*, const Key& key, const char* digest) {
  return EVP_DigestVerifyInit(context, nullptr, digest_named(digest), nullptr, key.get());
}

// Null for an operation of another family.
extern "C" CallMaker peer_call_maker(OperationId operation) {
  CallMaker new_call = nullptr;
  with_operation(operation, [&](auto tag) {
    if constexpr (requires { workload(tag); }) new_call = workload(tag).new_call;
  });
  return new_call;
}

}  // namespace limbslice::workloads
