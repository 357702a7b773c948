#include "provider/ec/ecdsa.h"

#include <openssl/ecerr.h>

#include <algorithm>
#include <cstring>

#include "provider/ec/der.h"
#include "provider/ec/nonce.h"
#include "provider/requests/submit.h"

namespace limbslice {
namespace {

// The leftmost bits, as an integer. `integer` starts as zeros.
void truncate(der::Bytes digest, std::span<uint8_t, kEcScalarSize> integer) {
  std::ranges::copy_backward(digest.first(std::min(digest.size(), integer.size())), integer.end());
}

// These two may pause, and the host may then free the key.

// The standard refuses a few of the n nonces. Drawing one fails the request.
bool sign_in_kernel(const EcKey& key, der::Bytes digest, uint8_t* out, size_t& out_size) {
  Provider& provider = key.provider;
  Wiped<EcdsaSignRequest> request;
  std::memcpy(request.private_key, key.private_half()->scalar.data(), sizeof request.private_key);
  truncate(digest, request.digest);
  if (!derive_nonce(provider, key.curve, request.private_key, request.digest, request.nonce) ||
      !check_status(provider, submit(provider, key.curve.ecdsa_sign, as_work(request)))) {
    return false;
  }
  out_size = encode_ec_signature(request.signature, out);
  return true;
}

// Gives nothing for a signature that is malformed or out of range.
std::optional<int> verify_in_kernel(const EcKey& key, der::Bytes digest, der::Bytes signature) {
  Provider& provider = key.provider;
  EcdsaVerifyRequest request{};
  if (!decode_ec_signature(signature, request.signature) ||
      !key.curve.is_valid_private_key(request.signature) ||
      !key.curve.is_valid_private_key(request.signature + kEcScalarSize)) {
    return std::nullopt;
  }
  std::memcpy(request.public_key, key.public_half().point, sizeof request.public_key);
  truncate(digest, request.digest);
  const limbslice_status status = submit(provider, key.curve.ecdsa_verify, as_work(request));
  if (status == LIMBSLICE_BAD_SIGNATURE) return 0;
  if (status != LIMBSLICE_INFINITY) return check_status(provider, status) ? 1 : -1;
  raise_error(provider, stock_reason(EC_R_POINT_AT_INFINITY, ERR_LIB_EC));
  raise_error(provider, stock_reason(ERR_R_EC_LIB, ERR_LIB_EC));
  return -1;
}

}  // namespace

int Ecdsa::sign(uint8_t* out, size_t* out_size, size_t capacity, der::Bytes digest) const {
  if (!out) {
    *out_size = kMaxEcSignatureSize;
    return 1;
  }
  const Shared<EcPrivate>& half = key->private_half();
  if (half && !half->problem && has_random_nonce() && capacity >= kMaxEcSignatureSize &&
      takes_size(digest.size())) {
    return call_wiping([&] { return sign_in_kernel(*key, digest, out, *out_size); });
  }
  const StockContext stock = mirror_for_digest();
  return stock ? stock.call(LIMBSLICE_STOCK(SIGNATURE_SIGN, signature_sign), out, out_size,
                            capacity, digest.data(), digest.size())
               : 0;
}

int Ecdsa::verify(der::Bytes signature, der::Bytes digest) const {
  // At the end of a message, the verdict on an empty signature depends on the version.
  if (signature.empty() && call() == SignatureCall::digest_verify) {
    const StockContext stock = mirror_for_message();
    const auto finish =
        LIMBSLICE_STOCK(SIGNATURE_DIGEST_VERIFY_FINAL, signature_digest_verify_final);
    return stock ? stock.call(finish, signature.data(), signature.size()) : -1;
  }
  if (!key->public_half().problem && takes_size(digest.size())) {
    if (const auto verdict = verify_in_kernel(*key, digest, signature)) return *verdict;
  }
  const StockContext stock = mirror_for_digest();
  return stock ? stock.call(LIMBSLICE_STOCK(SIGNATURE_VERIFY, signature_verify), signature.data(),
                            signature.size(), digest.data(), digest.size())
               : -1;
}

}  // namespace limbslice
