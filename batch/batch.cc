// The C API of limbslice/batch.h: splits an array into kernel runs, with the steps around each.
#pragma GCC visibility push(default)
#include "limbslice/batch.h"
#pragma GCC visibility pop

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <span>

#include "hashing/ed25519.h"
#include "kernels/backend.h"

namespace limbslice {
namespace {

constinit Dispatcher dispatcher;

// A limbslice_ed25519_signing_key is an Ed25519SigningKey, then a word that tells it from zeroed or
// unset memory.
constexpr size_t kMarkerWord = sizeof(Ed25519SigningKey) / sizeof(uint64_t);
constexpr uint64_t kMarker = 0x6c73'2d65'6432'3501;
static_assert(sizeof(limbslice_ed25519_signing_key) == sizeof(Ed25519SigningKey) + sizeof kMarker);

// The steps read it as bytes, which may alias the caller's type.
const Ed25519SigningKey& unwrap(const limbslice_ed25519_signing_key& key) {
  return *reinterpret_cast<const Ed25519SigningKey*>(key.opaque);
}

template <class R>
void zero_outputs(R& request) {
  const auto zero = [](auto& field) { explicit_bzero(&field, sizeof field); };
  if constexpr (requires { request.shared_secret; }) zero(request.shared_secret);
  if constexpr (requires { request.shared_point; }) zero(request.shared_point);
  if constexpr (requires { request.private_key, request.public_key; }) zero(request.public_key);
  if constexpr (requires { request.signing_key.opaque; }) zero(request.signing_key);
  // Only a verification takes a public key and a signature, and there both are inputs.
  if constexpr (requires { request.signature; } && !requires { request.public_key; }) {
    zero(request.signature);
  }
}

// Gives `serve` the requests and a Scratch, which is too large for a caller's stack.
template <class R, class Serve>
size_t call(R* array, size_t count, Serve serve) {
  if (array == nullptr || count == 0) return count;
  const std::span requests(array, count);
  auto* scratch = static_cast<Scratch*>(std::aligned_alloc(alignof(Scratch), sizeof(Scratch)));
  if (scratch != nullptr) {
    serve(requests, *scratch);
    std::free(scratch);
  } else {
    for (R& request : requests) request.status = LIMBSLICE_INTERNAL_ERROR;
  }
  size_t failures = 0;
  for (R& request : requests) {
    if (request.status == LIMBSLICE_OK) continue;
    zero_outputs(request);
    ++failures;
  }
  return failures;
}

// For operations whose public request is the kernel's own.
template <Operation kOperation>
size_t call_kernel(Request<kOperation>* array, size_t count) {
  return call(array, count, [](auto requests, Scratch& scratch) {
    dispatcher.run<kOperation>(requests, scratch);
  });
}

// For the others. `serve` gets at most kMaxRun requests, and room for as many kernel requests.
template <Operation kOperation, class R, class Serve>
size_t call_in_runs(R* array, size_t count, Serve serve) {
  return call(array, count, [serve](std::span<R> requests, Scratch& scratch) {
    Request<kOperation> work[kMaxRun];
    for (std::span<R> rest = requests; !rest.empty();) {
      const size_t size = std::min(rest.size(), kMaxRun);
      serve(rest.first(size), std::span(work, size), scratch);
      rest = rest.subspan(size);
    }
    explicit_bzero(work, std::min(requests.size(), kMaxRun) * sizeof work[0]);
  });
}

void ed25519_keygen(std::span<limbslice_ed25519_keygen_request> requests,
                    std::span<Ed25519BaseRequest> work, Scratch& scratch) {
  auto key_of = [&](size_t i) -> Ed25519SigningKey& {
    return *reinterpret_cast<Ed25519SigningKey*>(requests[i].signing_key.opaque);
  };
  for (size_t i = 0; i < requests.size(); ++i) {
    ed25519_expand(key_of(i).secret, work[i], requests[i].private_key);
  }
  dispatcher.run<Operation::ed25519_keygen>(work, scratch);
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
                  std::span<Ed25519BaseRequest> work, Scratch& scratch) {
  size_t used = 0;
  for (auto& request : requests) {
    const bool usable = has_message(request) && request.signing_key != nullptr &&
                        request.signing_key->opaque[kMarkerWord] == kMarker;
    request.status = usable ? LIMBSLICE_OK : LIMBSLICE_BAD_ARGUMENT;
    if (usable) {
      ed25519_begin_signature(work[used++], unwrap(*request.signing_key), message_of(request));
    }
  }
  dispatcher.run<Operation::ed25519_sign>(work.first(used), scratch);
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
                    std::span<Ed25519VerifyRequest> work, Scratch& scratch) {
  size_t used = 0;
  for (const auto& request : requests) {
    if (!has_message(request)) continue;
    ed25519_begin_verification(work[used++], request.signature, request.public_key,
                               message_of(request));
  }
  dispatcher.run<Operation::ed25519_verify>(work.first(used), scratch);
  used = 0;
  for (auto& request : requests) {
    request.status = has_message(request) ? work[used++].status : LIMBSLICE_BAD_ARGUMENT;
  }
}

void sm2_sign(std::span<limbslice_sm2_sign_request> requests,
              std::span<limbslice_sm2_keygen_request> nonces, Scratch& scratch) {
  Sm2SigningKey keys[kMaxRun];
  for (size_t i = 0; i < requests.size(); ++i) {
    std::memcpy(keys[i].bytes, requests[i].private_key, sizeof keys[i].bytes);
    std::memcpy(nonces[i].private_key, requests[i].nonce, sizeof nonces[i].private_key);
  }
  sm2_prepare_signing_keys(keys, requests.size());
  dispatcher.run<Operation::sm2_sign>(nonces, scratch);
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

}  // namespace
}  // namespace limbslice

using namespace limbslice;  // NOLINT(google-build-using-namespace)

size_t limbslice_x25519_keygen(limbslice_x25519_keygen_request* requests, size_t count) {
  return call_kernel<Operation::x25519_keygen>(requests, count);
}

size_t limbslice_x25519_derive(limbslice_x25519_derive_request* requests, size_t count) {
  return call_kernel<Operation::x25519_derive>(requests, count);
}

size_t limbslice_ed25519_keygen(limbslice_ed25519_keygen_request* requests, size_t count) {
  return call_in_runs<Operation::ed25519_keygen>(requests, count, ed25519_keygen);
}

size_t limbslice_ed25519_sign(limbslice_ed25519_sign_request* requests, size_t count) {
  return call_in_runs<Operation::ed25519_sign>(requests, count, ed25519_sign);
}

size_t limbslice_ed25519_verify(limbslice_ed25519_verify_request* requests, size_t count) {
  return call_in_runs<Operation::ed25519_verify>(requests, count, ed25519_verify);
}

size_t limbslice_sm2_keygen(limbslice_sm2_keygen_request* requests, size_t count) {
  return call_kernel<Operation::sm2_keygen>(requests, count);
}

size_t limbslice_sm2_ecdh(limbslice_sm2_ecdh_request* requests, size_t count) {
  return call_kernel<Operation::sm2_ecdh>(requests, count);
}

size_t limbslice_sm2_derive(limbslice_sm2_derive_request* requests, size_t count) {
  return call_kernel<Operation::sm2_derive>(requests, count);
}

size_t limbslice_sm2_sign(limbslice_sm2_sign_request* requests, size_t count) {
  return call_in_runs<Operation::sm2_sign>(requests, count, sm2_sign);
}

size_t limbslice_sm2_verify(limbslice_sm2_verify_request* requests, size_t count) {
  return call_kernel<Operation::sm2_verify>(requests, count);
}

const char* limbslice_kernel_name(const char* operation, size_t count) {
  for (size_t i = 0; operation != nullptr && i < kOperationCount; ++i) {
    if (std::strcmp(operation, kOperationNames[i]) != 0) continue;
    const Plan plan = dispatcher.plan(static_cast<Operation>(i));
    const bool batched = plan.batch != nullptr && count >= plan.break_even;
    const Backend* backend = batched ? plan.batch : plan.single;
    return backend != nullptr ? backend->name : nullptr;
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
      return "the shared point is the point at infinity";
    case LIMBSLICE_BAD_SIGNATURE:
      return "the signature is wrong";
    case LIMBSLICE_BAD_NONCE:
      return "the nonce is unusable; sign again with a fresh one";
    case LIMBSLICE_BAD_ARGUMENT:
      return "a message or signing key is missing";
    case LIMBSLICE_INTERNAL_ERROR:
      return "no memory, or no kernel passed its self-test";
  }
  return "unknown status";
}
