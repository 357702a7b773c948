/* Many X25519, Ed25519, SM2, P-256, P-384 or ML-KEM-768 operations in one call.
 *
 * Each function takes an array of any length, sets every request's status, and returns how many
 * requests failed. A failed request has its outputs zeroed and does not affect the others.
 * Functions may be called from several threads at once. The caller supplies all randomness, and
 * wipes the secrets in its own arrays.
 */
#ifndef LIMBSLICE_BATCH_H
#define LIMBSLICE_BATCH_H

#include <stddef.h>
#include <stdint.h>

/* 0xMMmmpp for version MM.mm.pp of this header. Before 0.3.0 it is not defined. */
#define LIMBSLICE_BATCH_VERSION 0x000300

#ifdef __cplusplus
extern "C" {
#endif

typedef enum limbslice_status {
  LIMBSLICE_OK = 0,
  LIMBSLICE_LOW_ORDER_POINT = 1, /* the X25519 secret is all zeros */
  LIMBSLICE_BAD_POINT = 2,       /* a public key is not on the curve */
  LIMBSLICE_BAD_SCALAR = 3,      /* an SM2, P-256 or P-384 private key is out of range */
  LIMBSLICE_INFINITY = 4,        /* a shared point, or that of an ECDSA signature, is infinity */
  LIMBSLICE_BAD_SIGNATURE = 5,
  LIMBSLICE_BAD_NONCE = 6,      /* sign again with a fresh nonce */
  LIMBSLICE_BAD_ARGUMENT = 7,   /* a null message of non-zero length, say */
  LIMBSLICE_INTERNAL_ERROR = 8, /* no memory, or no kernel passed its self-test */
  LIMBSLICE_BAD_KEY = 9         /* an ML-KEM key fails an input check */
} limbslice_status;

/* A short description, in static storage. */
const char* limbslice_status_text(limbslice_status status);

/* The name of the kernel that would now serve `count` requests of an operation such as
 * "x25519-derive", in static storage; null if there is no such operation or no working kernel. */
const char* limbslice_kernel_name(const char* operation, size_t count);

/* X25519 (RFC 7748). A private key is any 32 bytes, and is clamped on use. */

typedef struct limbslice_x25519_keygen_request {
  uint8_t private_key[32];
  uint8_t public_key[32]; /* out */
  limbslice_status status;
} limbslice_x25519_keygen_request;

typedef struct limbslice_x25519_derive_request {
  uint8_t private_key[32];
  uint8_t peer_public_key[32];
  uint8_t shared_secret[32]; /* out */
  limbslice_status status;
} limbslice_x25519_derive_request;

size_t limbslice_x25519_keygen(limbslice_x25519_keygen_request* requests, size_t count);
size_t limbslice_x25519_derive(limbslice_x25519_derive_request* requests, size_t count);

/* Ed25519 (RFC 8032), the pure variant. A private key is any 32 bytes. A message may be null if
 * its size is 0, and must not change during the call. */

/* A secret: the expanded private key with its public key. Only limbslice_ed25519_keygen makes one.
 * It may be copied and shared between threads, but is not a storage format. */
typedef struct limbslice_ed25519_signing_key {
  uint64_t opaque[13];
} limbslice_ed25519_signing_key;

typedef struct limbslice_ed25519_keygen_request {
  uint8_t private_key[32];
  uint8_t public_key[32];                    /* out */
  limbslice_ed25519_signing_key signing_key; /* out */
  limbslice_status status;
} limbslice_ed25519_keygen_request;

typedef struct limbslice_ed25519_sign_request {
  const limbslice_ed25519_signing_key* signing_key;
  const uint8_t* message;
  size_t message_size;
  uint8_t signature[64]; /* out */
  limbslice_status status;
} limbslice_ed25519_sign_request;

typedef struct limbslice_ed25519_verify_request {
  uint8_t public_key[32];
  const uint8_t* message;
  size_t message_size;
  uint8_t signature[64];
  limbslice_status status;
} limbslice_ed25519_verify_request;

size_t limbslice_ed25519_keygen(limbslice_ed25519_keygen_request* requests, size_t count);
size_t limbslice_ed25519_sign(limbslice_ed25519_sign_request* requests, size_t count);
size_t limbslice_ed25519_verify(limbslice_ed25519_verify_request* requests, size_t count);

/* SM2 (GB/T 32918). Integers are 32 big-endian bytes, a point is x then y, and a signature is r
 * then s. Private keys lie in [1, n - 1]; a signing key lies in [1, n - 2].
 *
 * A signature's `nonce` is any 32 random bytes. The standard's k is
 * SHA-512(private_key || nonce || digest) mod n, so bytes that repeat do not give the key away. */

typedef struct limbslice_sm2_keygen_request {
  uint8_t private_key[32];
  uint8_t public_key[64]; /* out */
  limbslice_status status;
} limbslice_sm2_keygen_request;

typedef struct limbslice_sm2_ecdh_request {
  uint8_t private_key[32];
  uint8_t peer_public_key[64];
  uint8_t shared_point[64]; /* out; TLS uses its x coordinate */
  limbslice_status status;
} limbslice_sm2_ecdh_request;

/* The curve work of the authenticated key exchange, which is the same in both roles. */
typedef struct limbslice_sm2_derive_request {
  uint8_t static_private_key[32];
  uint8_t ephemeral_private_key[32];
  uint8_t ephemeral_public_key[64];
  uint8_t peer_static_public_key[64];
  uint8_t peer_ephemeral_public_key[64];
  uint8_t shared_point[64]; /* out: U, the input of the KDF and of the confirmation tags */
  limbslice_status status;
} limbslice_sm2_derive_request;

typedef struct limbslice_sm2_sign_request {
  uint8_t private_key[32];
  uint8_t digest[32];    /* SM3(Z || message) */
  uint8_t nonce[32];     /* random */
  uint8_t signature[64]; /* out */
  limbslice_status status;
} limbslice_sm2_sign_request;

typedef struct limbslice_sm2_verify_request {
  uint8_t public_key[64];
  uint8_t digest[32];
  uint8_t signature[64];
  limbslice_status status;
} limbslice_sm2_verify_request;

size_t limbslice_sm2_keygen(limbslice_sm2_keygen_request* requests, size_t count);
size_t limbslice_sm2_ecdh(limbslice_sm2_ecdh_request* requests, size_t count);
size_t limbslice_sm2_derive(limbslice_sm2_derive_request* requests, size_t count);
size_t limbslice_sm2_sign(limbslice_sm2_sign_request* requests, size_t count);
size_t limbslice_sm2_verify(limbslice_sm2_verify_request* requests, size_t count);

/* P-256: ECDSA (FIPS 186-5) and ECDH (SP 800-56A). Integers are 32 big-endian bytes, a point is x
 * then y, and a signature is r then s. Private keys lie in [1, n - 1]. A digest may have any
 * value: cut a longer hash to its first 32 bytes, and put zeros before a shorter one. */

typedef struct limbslice_p256_keygen_request {
  uint8_t private_key[32];
  uint8_t public_key[64]; /* out */
  limbslice_status status;
} limbslice_p256_keygen_request;

typedef struct limbslice_p256_ecdh_request {
  uint8_t private_key[32];
  uint8_t peer_public_key[64];
  uint8_t shared_point[64]; /* out; the shared secret is its x coordinate */
  limbslice_status status;
} limbslice_p256_ecdh_request;

typedef struct limbslice_p256_sign_request {
  uint8_t private_key[32];
  uint8_t nonce[32]; /* random, as for SM2 */
  uint8_t digest[32];
  uint8_t signature[64]; /* out */
  limbslice_status status;
} limbslice_p256_sign_request;

typedef struct limbslice_p256_verify_request {
  uint8_t public_key[64];
  uint8_t digest[32];
  uint8_t signature[64];
  limbslice_status status;
} limbslice_p256_verify_request;

size_t limbslice_p256_keygen(limbslice_p256_keygen_request* requests, size_t count);
size_t limbslice_p256_ecdh(limbslice_p256_ecdh_request* requests, size_t count);
size_t limbslice_p256_sign(limbslice_p256_sign_request* requests, size_t count);
size_t limbslice_p256_verify(limbslice_p256_verify_request* requests, size_t count);

/* P-384: the same, with integers and digests of 48 bytes. From version 0.3.0 on. */

typedef struct limbslice_p384_keygen_request {
  uint8_t private_key[48];
  uint8_t public_key[96]; /* out */
  limbslice_status status;
} limbslice_p384_keygen_request;

typedef struct limbslice_p384_ecdh_request {
  uint8_t private_key[48];
  uint8_t peer_public_key[96];
  uint8_t shared_point[96]; /* out; the shared secret is its x coordinate */
  limbslice_status status;
} limbslice_p384_ecdh_request;

typedef struct limbslice_p384_sign_request {
  uint8_t private_key[48];
  uint8_t nonce[48]; /* random, as for SM2 */
  uint8_t digest[48];
  uint8_t signature[96]; /* out */
  limbslice_status status;
} limbslice_p384_sign_request;

typedef struct limbslice_p384_verify_request {
  uint8_t public_key[96];
  uint8_t digest[48];
  uint8_t signature[96];
  limbslice_status status;
} limbslice_p384_verify_request;

size_t limbslice_p384_keygen(limbslice_p384_keygen_request* requests, size_t count);
size_t limbslice_p384_ecdh(limbslice_p384_ecdh_request* requests, size_t count);
size_t limbslice_p384_sign(limbslice_p384_sign_request* requests, size_t count);
size_t limbslice_p384_verify(limbslice_p384_verify_request* requests, size_t count);

/* ML-KEM-768 (FIPS 203). A public key is the standard's ek, and a private key its dk. */

/* A secret: a checked private key with its matrix. Only limbslice_mlkem768_keygen and
 * limbslice_mlkem768_import make one. It may be copied and shared between threads, but is not a
 * storage format. */
typedef struct limbslice_mlkem768_decaps_key {
  uint64_t opaque[877];
} limbslice_mlkem768_decaps_key;

typedef struct limbslice_mlkem768_keygen_request {
  uint8_t seed[64];                         /* d, then z: secret and uniformly random */
  uint8_t public_key[1184];                 /* out */
  uint8_t private_key[2400];                /* out */
  limbslice_mlkem768_decaps_key decaps_key; /* out */
  limbslice_status status;
} limbslice_mlkem768_keygen_request;

typedef struct limbslice_mlkem768_import_request {
  uint8_t private_key[2400];
  limbslice_mlkem768_decaps_key decaps_key; /* out */
  limbslice_status status;
} limbslice_mlkem768_import_request;

typedef struct limbslice_mlkem768_encaps_request {
  uint8_t public_key[1184];
  uint8_t randomness[32];    /* m: secret, uniformly random and never used twice */
  uint8_t ciphertext[1088];  /* out */
  uint8_t shared_secret[32]; /* out */
  limbslice_status status;
} limbslice_mlkem768_encaps_request;

/* A wrong ciphertext is no failure: it gives a secret that its sender cannot know. */
typedef struct limbslice_mlkem768_decaps_request {
  const limbslice_mlkem768_decaps_key* decaps_key;
  uint8_t ciphertext[1088];
  uint8_t shared_secret[32]; /* out */
  limbslice_status status;
} limbslice_mlkem768_decaps_request;

size_t limbslice_mlkem768_keygen(limbslice_mlkem768_keygen_request* requests, size_t count);
size_t limbslice_mlkem768_import(limbslice_mlkem768_import_request* requests, size_t count);
size_t limbslice_mlkem768_encaps(limbslice_mlkem768_encaps_request* requests, size_t count);
size_t limbslice_mlkem768_decaps(limbslice_mlkem768_decaps_request* requests, size_t count);

#ifdef __cplusplus
}
#endif

#endif
