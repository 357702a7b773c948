// The C API of limbslice/batch.h: splits an array into kernel runs, with the hashing around each.
#include "provider/batch/call.h"

#include <algorithm>

#include "provider/curve25519/ed25519_hashing.h"
#include "provider/ec/nonce.h"

namespace limbslice {
namespace {

// A limbslice_ed25519_signing_key is an Ed25519SigningKey, then a word that tells it from zeroed or
// unset memory.
constexpr size_t kMarkerWord = sizeof(Ed25519SigningKey) / sizeof(uint64_t);
constexpr uint64_t kMarker = 0x6c73'2d65'6432'3501;
static_assert(sizeof(limbslice_ed25519_signing_key) == sizeof(Ed25519SigningKey) + sizeof kMarker);

// It is read only as bytes, which may alias the caller's type.
const Ed25519SigningKey& unwrap(const limbslice_ed25519_signing_key& key) {
  return *reinterpret_cast<const Ed25519SigningKey*>(key.opaque);
}

// For operations with work before or after the kernel. `serve` gets at most kMaxRun requests, and
// room for as many kernel requests.
template <Operation Op, class R, class Serve>
size_t call_in_runs(R* array, size_t count, Range outputs, Serve serve) {
  return call<Op>(array, count, outputs, [serve](std::span<R> requests, Scratch scratch) {
    constexpr size_t kRun =
        sizeof(typename Op::Request) > 200 ? kMaxRun / 2 : kMaxRun;  // for the stack
    typename Op::Request work[kRun];
    for (std::span<R> rest = requests; !rest.empty();) {
      const size_t size = std::min(rest.size(), kRun);
      serve(rest.first(size), std::span(work, size), scratch);
      rest = rest.subspan(size);
    }
    explicit_bzero(work, std::min(requests.size(), kRun) * sizeof work[0]);
  });
}

void ed25519_keygen(std::span<limbslice_ed25519_keygen_request> requests,
                    std::span<Ed25519BaseRequest> work, Scratch scratch) {
  auto key_of = [&](size_t i) -> Ed25519SigningKey& {
    return *reinterpret_cast<Ed25519SigningKey*>(requests[i].signing_key.opaque);
  };
  for (size_t i = 0; i < requests.size(); ++i) {
    ed25519_expand(key_of(i).secret, work[i], requests[i].private_key);
  }
  runtime.run_array<Ed25519Keygen>(work, scratch);
  for (size_t i = 0; i < requests.size(); ++i) {
    std::memcpy(requests[i].public_key, work[i].point, sizeof work[i].point);
    std::memcpy(key_of(i).public_key, work[i].point, sizeof work[i].point);
    requests[i].signing_key.opaque[kMarkerWord] = kMarker;
    requests[i].status = work[i].status;
  }
}

template <class R>
bool has_message(const R& request) {
  return request.message != nullptr || request.message_size == 0;
}

template <class R>
Ed25519Message message_of(const R& request) {
  return {{request.message, request.message_size}};
}

// A request with a bad argument takes no lane, so `work` holds only the others, in order.
void ed25519_sign(std::span<limbslice_ed25519_sign_request> requests,
                  std::span<Ed25519BaseRequest> work, Scratch scratch) {
  size_t used = 0;
  for (auto& request : requests) {
    const bool usable = has_message(request) && request.signing_key != nullptr &&
                        request.signing_key->opaque[kMarkerWord] == kMarker;
    request.status = usable ? LIMBSLICE_OK : LIMBSLICE_BAD_ARGUMENT;
    if (usable) {
      ed25519_begin_signature(work[used++], unwrap(*request.signing_key), message_of(request));
    }
  }
  runtime.run_array<Ed25519Sign>(work.first(used), scratch);
  used = 0;
  for (auto& request : requests) {
    if (request.status != LIMBSLICE_OK) continue;
    const Ed25519BaseRequest& nonce = work[used++];
    request.status = nonce.status;
    ed25519_end_signature(request.signature, nonce, unwrap(*request.signing_key),
                          message_of(request));
  }
}

void ed25519_verify(std::span<limbslice_ed25519_verify_request> requests,
                    std::span<Ed25519VerifyRequest> work, Scratch scratch) {
  size_t used = 0;
  for (const auto& request : requests) {
    if (!has_message(request)) continue;
    ed25519_begin_verification(work[used++], request.signature, request.public_key,
                               message_of(request));
  }
  runtime.run_array<Ed25519Verify>(work.first(used), scratch);
  used = 0;
  for (auto& request : requests) {
    request.status = has_message(request) ? work[used++].status : LIMBSLICE_BAD_ARGUMENT;
  }
}

void sm2_sign(std::span<limbslice_sm2_sign_request> requests,
              std::span<limbslice_sm2_keygen_request> nonces, Scratch scratch) {
  Sm2SigningKey keys[kMaxRun];
  for (size_t i = 0; i < requests.size(); ++i) {
    const auto& request = requests[i];
    std::memcpy(keys[i].bytes, request.private_key, sizeof keys[i].bytes);
    hedge_nonce(kSm2KeyChecks, request.private_key, request.nonce, request.digest,
                nonces[i].private_key);
  }
  sm2_prepare_signing_keys(keys, requests.size());
  runtime.run_array<Sm2Sign>(nonces, scratch);
  for (size_t i = 0; i < requests.size(); ++i) {
    auto& request = requests[i];
    request.status =
        nonces[i].status == LIMBSLICE_BAD_SCALAR ? LIMBSLICE_BAD_NONCE : nonces[i].status;
    if (request.status == LIMBSLICE_OK) {
      request.status = sm2_finish_signature(request.signature, keys[i], request.digest, nonces[i]);
    }
  }
  explicit_bzero(keys, requests.size() * sizeof keys[0]);
}

template <Operation Op, const KeyChecks& kCurve, class R = typename Op::Request>
void ecdsa_sign(std::span<R> requests, std::span<R> work, Scratch scratch) {
  for (size_t i = 0; i < requests.size(); ++i) {
    std::memcpy(&work[i], &requests[i], sizeof work[i]);
    hedge_nonce(kCurve, work[i].private_key, requests[i].nonce, work[i].digest, work[i].nonce);
  }
  runtime.run_array<Op>(work, scratch);
  for (size_t i = 0; i < requests.size(); ++i) {
    std::memcpy(requests[i].signature, work[i].signature, sizeof work[i].signature);
    requests[i].status = work[i].status;
  }
}

}  // namespace
}  // namespace limbslice

using namespace limbslice;  // NOLINT(google-build-using-namespace)

size_t limbslice_x25519_keygen(limbslice_x25519_keygen_request* requests, size_t count) {
  return call_kernel<X25519Keygen>(requests, count);
}

size_t limbslice_x25519_derive(limbslice_x25519_derive_request* requests, size_t count) {
  return call_kernel<X25519Derive>(requests, count);
}

size_t limbslice_ed25519_keygen(limbslice_ed25519_keygen_request* requests, size_t count) {
  constexpr Range kOutputs =
      LIMBSLICE_MEMBERS(limbslice_ed25519_keygen_request, public_key, signing_key);
  return call_in_runs<Ed25519Keygen>(requests, count, kOutputs, ed25519_keygen);
}

size_t limbslice_ed25519_sign(limbslice_ed25519_sign_request* requests, size_t count) {
  constexpr Range kOutputs = LIMBSLICE_MEMBER(limbslice_ed25519_sign_request, signature);
  return call_in_runs<Ed25519Sign>(requests, count, kOutputs, ed25519_sign);
}

size_t limbslice_ed25519_verify(limbslice_ed25519_verify_request* requests, size_t count) {
  return call_in_runs<Ed25519Verify>(requests, count, kNoOutputs, ed25519_verify);
}

size_t limbslice_sm2_keygen(limbslice_sm2_keygen_request* requests, size_t count) {
  return call_kernel<Sm2Keygen>(requests, count);
}

size_t limbslice_sm2_ecdh(limbslice_sm2_ecdh_request* requests, size_t count) {
  return call_kernel<Sm2Ecdh>(requests, count);
}

size_t limbslice_sm2_derive(limbslice_sm2_derive_request* requests, size_t count) {
  return call_kernel<Sm2Derive>(requests, count);
}

size_t limbslice_sm2_sign(limbslice_sm2_sign_request* requests, size_t count) {
  constexpr Range kOutputs = LIMBSLICE_MEMBER(limbslice_sm2_sign_request, signature);
  return call_in_runs<Sm2Sign>(requests, count, kOutputs, sm2_sign);
}

size_t limbslice_sm2_verify(limbslice_sm2_verify_request* requests, size_t count) {
  return call_kernel<Sm2Verify>(requests, count);
}

size_t limbslice_p256_keygen(limbslice_p256_keygen_request* requests, size_t count) {
  return call_kernel<P256Keygen>(requests, count);
}

size_t limbslice_p256_ecdh(limbslice_p256_ecdh_request* requests, size_t count) {
  return call_kernel<P256Ecdh>(requests, count);
}

size_t limbslice_p256_sign(limbslice_p256_sign_request* requests, size_t count) {
  return call_in_runs<P256Sign>(requests, count, P256Sign::kInfo.outputs,
                                ecdsa_sign<P256Sign, kP256KeyChecks>);
}

size_t limbslice_p256_verify(limbslice_p256_verify_request* requests, size_t count) {
  return call_kernel<P256Verify>(requests, count);
}

size_t limbslice_p384_keygen(limbslice_p384_keygen_request* requests, size_t count) {
  return call_kernel<P384Keygen>(requests, count);
}

size_t limbslice_p384_ecdh(limbslice_p384_ecdh_request* requests, size_t count) {
  return call_kernel<P384Ecdh>(requests, count);
}

size_t limbslice_p384_sign(limbslice_p384_sign_request* requests, size_t count) {
  return call_in_runs<P384Sign>(requests, count, P384Sign::kInfo.outputs,
                                ecdsa_sign<P384Sign, kP384KeyChecks>);
}

size_t limbslice_p384_verify(limbslice_p384_verify_request* requests, size_t count) {
  return call_kernel<P384Verify>(requests, count);
}

const char* limbslice_kernel_name(const char* operation, size_t count) {
  if (operation == nullptr) return nullptr;
  for (const OperationId id : kOperationIds) {
    if (std::strcmp(operation, info_of(id).name) != 0) continue;
    const Kernel* kernel = runtime.plan(id).kernel_for(count);
    return kernel != nullptr ? kernel->instruction_set->name : nullptr;
  }
  return nullptr;
}

const char* limbslice_status_text(limbslice_status status) {
  switch (status) {
    case LIMBSLICE_OK:
      return "success";
    case LIMBSLICE_LOW_ORDER_POINT:
      return "the peer's public key has low order";
    case LIMBSLICE_BAD_POINT:
      return "a public key is not on the curve";
    case LIMBSLICE_BAD_SCALAR:
      return "a private key is out of range";
    case LIMBSLICE_INFINITY:
      return "the result is the point at infinity";
    case LIMBSLICE_BAD_SIGNATURE:
      return "the signature is wrong";
    case LIMBSLICE_BAD_NONCE:
      return "the nonce is unusable; sign again with a fresh one";
    case LIMBSLICE_BAD_ARGUMENT:
      return "a message or key is missing";
    case LIMBSLICE_INTERNAL_ERROR:
      return "no memory, or no kernel passed its self-test";
    case LIMBSLICE_BAD_KEY:
      return "an ML-KEM key fails an input check";
  }
  return "unknown status";
}
