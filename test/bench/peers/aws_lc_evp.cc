// The workloads of X25519 and Ed25519 on AWS-LC. It has no library contexts, so it is its own
// oracle here; the race of direct calls checks it against stock OpenSSL.
#include <string_view>

#include "kernels/operations.h"
#include "tool/workloads/curve25519.h"

namespace limbslice::workloads {
namespace {

int id_of(std::string_view type) { return type == "X25519" ? EVP_PKEY_X25519 : EVP_PKEY_ED25519; }

}  // namespace

KeyContext new_context(ossl_lib_ctx_st*, const char* type) {
  return own(EVP_PKEY_CTX_new_id(id_of(type), nullptr));
}

KeyContext new_context(ossl_lib_ctx_st*, const Key& key) {
  return own(EVP_PKEY_CTX_new(key.get(), nullptr));
}

KeyContext new_generator(ossl_lib_ctx_st* library, const char* type) {
  KeyContext context = new_context(library, type);
  return context && EVP_PKEY_keygen_init(context.get()) > 0 ? context : nullptr;
}

Key import_public_key(ossl_lib_ctx_st*, const char* type, const Bytes& encoded) {
  return own(EVP_PKEY_new_raw_public_key(id_of(type), nullptr, encoded.data(), encoded.size()));
}

// The copy's public half is computed afresh.
Key copy_key_to(ossl_lib_ctx_st*, const Key& key) {
  uint8_t secret[32];
  size_t size = sizeof secret;
  if (!EVP_PKEY_get_raw_private_key(key.get(), secret, &size)) return nullptr;
  return own(EVP_PKEY_new_raw_private_key(EVP_PKEY_id(key.get()), nullptr, secret, size));
}

bool halves_match(ossl_lib_ctx_st* library, const Key& key) {
  const Key copy = copy_key_to(library, key);
  return copy && EVP_PKEY_cmp(key.get(), copy.get()) == 1;
}

size_t read_public_key(const Key& key, std::span<uint8_t> out) {
  size_t size = out.size();
  return EVP_PKEY_get_raw_public_key(key.get(), out.data(), &size) ? size : 0;
}

bool start_deriving(EVP_PKEY_CTX* context, const ossl_param_st*) {
  return EVP_PKEY_derive_init(context);
}

bool start_signing(EVP_MD_CTX* context, ossl_lib_ctx_st*, const Key& key, const char*) {
  return EVP_DigestSignInit(context, nullptr, nullptr, nullptr, key.get());
}

bool start_verifying(EVP_MD_CTX* context, ossl_lib_ctx_st*, const Key& key, const char*) {
  return EVP_DigestVerifyInit(context, nullptr, nullptr, nullptr, key.get());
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
