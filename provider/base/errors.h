// The provider's reasons on OpenSSL's error queue.
#pragma once

#include <openssl/core.h>
#include <openssl/err.h>
#include <openssl/proverr.h>

#include <cstdint>
#include <source_location>

#include "limbslice/batch.h"
#include "provider/base/host.h"
#include "provider/base/memory.h"

namespace limbslice {

// These are for failures to which the default provider gives no reason, and for algorithms that it
// lacks. Programs may compare the numbers, so one that has gone is never used again.
#define LIMBSLICE_REASONS(REASON)                                        \
  REASON(1, out_of_memory, "out of memory")                              \
  REASON(2, wrong_libcrypto, "module is built for another libcrypto")    \
  REASON(3, random_failed, "random generator failed")                    \
  REASON(4, digest_failed, "digest is unavailable or failed")            \
  REASON(5, no_working_kernel, "no kernel could run")                    \
  REASON(6, bad_argument, "bad argument")                                \
  REASON(8, bad_point, "point is not on the curve")                      \
  REASON(9, bad_scalar, "private key is out of range")                   \
  REASON(10, infinity, "shared point is at infinity")                    \
  REASON(12, buffer_too_small, "output buffer too small")                \
  REASON(13, missing_key, "missing key")                                 \
  REASON(14, missing_private_key, "not a private key")                   \
  REASON(15, missing_public_key, "not a public key")                     \
  REASON(16, bad_key_length, "invalid key length")                       \
  REASON(17, key_mismatch, "public key does not match private key")      \
  REASON(18, bad_parameter, "invalid parameter")                         \
  REASON(19, refused_parameter, "a refused parameter must be set again") \
  REASON(20, no_default_provider, "default provider is not active")      \
  REASON(21, changed_key, "key was changed after its first use")         \
  REASON(100, bad_instance, "invalid Ed25519 instance")                  \
  REASON(101, bad_context_string, "invalid context string")              \
  REASON(200, bad_point_encoding, "invalid point encoding")              \
  REASON(201, point_at_infinity, "public key is the point at infinity")  \
  REASON(202, other_curve, "key is not on the SM2 curve")                \
  REASON(203, unreadable_key, "key cannot be exported")                  \
  REASON(204, missing_static_key, "missing static key")                  \
  REASON(205, missing_key_length, "key length is not set")               \
  REASON(206, key_too_long, "key length is above 1 MiB")                 \
  REASON(207, id_too_long, "ID is too long")                             \
  REASON(208, id_too_late, "ID must be set before a message to hash")    \
  REASON(209, wrong_tag, "confirmation tag does not match")              \
  REASON(210, no_tag_yet, "no tag before a successful derive")           \
  REASON(211, wrong_digest, "digest is not allowed")                     \
  REASON(212, wrong_digest_length, "SM2 needs a 32-byte digest")         \
  REASON(214, key_refused, "default provider refused the key")

// One of ours, or one of OpenSSL's together with the number of its library.
enum class Reason : uint32_t {
#define LIMBSLICE_ENUMERATOR(number, name, text) name = (number),
  LIMBSLICE_REASONS(LIMBSLICE_ENUMERATOR)
#undef LIMBSLICE_ENUMERATOR
};

// Where the default provider has a reason for a failure, we raise the same one.
constexpr Reason stock_reason(int reason, int library = ERR_LIB_PROV) {
  return static_cast<Reason>(ERR_PACK(library, 0, reason));
}

inline constexpr Reason kShortBuffer = stock_reason(PROV_R_OUTPUT_BUFFER_TOO_SMALL);

// The text of one of ours, to serve as the detail of a vaguer one.
const char* text_of(Reason reason);

// Returns false, so that a callback can end with `return raise_error(...)`.
bool raise_error(const Host& host, Reason reason, const char* detail = nullptr,
                 std::source_location where = std::source_location::current());

// True for LIMBSLICE_OK; otherwise raises the reason that goes with `status`.
bool check_status(const Host& host, limbslice_status status,
                  std::source_location where = std::source_location::current());

// Adds `advice`, unless it is null, to the last error if `result` is a failure. Returns `result`.
inline int with_advice(const char* advice, int result) {
  if (advice && result <= 0) ERR_add_error_txt("; ", advice);
  return result;
}

// As `create`, but raises an error without memory.
template <typename T, typename... Arguments>
T* create_or_raise(const Host& host, Arguments&&... arguments) {
  T* object = create<T>(std::forward<Arguments>(arguments)...);
  if (!object) raise_error(host, Reason::out_of_memory);
  return object;
}

// For an attempt whose failure is not the request's, and so must leave no error behind.
auto without_errors(const auto& attempt) {
  ERR_set_mark();
  auto result = attempt();
  ERR_pop_to_mark();
  return result;
}

const OSSL_ITEM* reason_strings(void* provider);

}  // namespace limbslice
