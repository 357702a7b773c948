/* Names for the SM2 key exchange of GB/T 32918.3, which runs through EVP_PKEY_derive.
 *
 * The context's key and the key given to EVP_PKEY_derive_set_peer are the ephemeral keys. The
 * static keys and everything else are OSSL_PARAMs. There is no library to link.
 */
#ifndef LIMBSLICE_SM2_H
#define LIMBSLICE_SM2_H

#define LIMBSLICE_SM2_EXCHANGE "SM2DH"

/* int: 1 for party A, 0 (the default) for party B. */
#define LIMBSLICE_SM2_PARAM_INITIATOR "sm2-initiator"

/* Octet strings. Unset means LIMBSLICE_SM2_DEFAULT_ID; empty stays empty. */
#define LIMBSLICE_SM2_PARAM_SELF_ID "self-id"
#define LIMBSLICE_SM2_PARAM_PEER_ID "peer-id"
#define LIMBSLICE_SM2_DEFAULT_ID "1234567812345678"
#define LIMBSLICE_SM2_MAX_ID_LENGTH 8191

/* Octet pointers to the static keys, each an EVP_PKEY of any provider. The keys are copied. */
#define LIMBSLICE_SM2_PARAM_SELF_ENC_KEY "self-enc-key"
#define LIMBSLICE_SM2_PARAM_PEER_ENC_KEY "peer-enc-key"

/* The static keys as octet strings: 32 big-endian bytes, and a SEC 1 point of 33 or 65 bytes. */
#define LIMBSLICE_SM2_PARAM_SELF_STATIC_PRIV "self-static-priv"
#define LIMBSLICE_SM2_PARAM_PEER_STATIC_PUB "peer-static-pub"

/* UTF-8 strings. The default digest is SM3. */
#define LIMBSLICE_SM2_PARAM_DIGEST "digest"
#define LIMBSLICE_SM2_PARAM_DIGEST_PROPS "digest-props"

/* size_t: the length of the key in bytes. It has no default. */
#define LIMBSLICE_SM2_PARAM_OUTLEN "outlen"
#define LIMBSLICE_SM2_MAX_KEY_LENGTH 1048576

/* Octet strings, to read after a derive: the confirmation tag to send, and the one to expect.
 * Setting the peer's tag before a derive makes a mismatch fail it. */
#define LIMBSLICE_SM2_PARAM_SELF_TAG "self-tag"
#define LIMBSLICE_SM2_PARAM_PEER_TAG "peer-tag"

/* Tongsuo's macros, so that its programs compile with -include limbslice/sm2.h. */
#ifndef OSSL_EXCHANGE_PARAM_INITIATOR
#define OSSL_EXCHANGE_PARAM_INITIATOR LIMBSLICE_SM2_PARAM_INITIATOR
#define OSSL_EXCHANGE_PARAM_SELF_ID LIMBSLICE_SM2_PARAM_SELF_ID
#define OSSL_EXCHANGE_PARAM_PEER_ID LIMBSLICE_SM2_PARAM_PEER_ID
#define OSSL_EXCHANGE_PARAM_SELF_ENC_KEY LIMBSLICE_SM2_PARAM_SELF_ENC_KEY
#define OSSL_EXCHANGE_PARAM_PEER_ENC_KEY LIMBSLICE_SM2_PARAM_PEER_ENC_KEY
#define OSSL_EXCHANGE_PARAM_DIGEST LIMBSLICE_SM2_PARAM_DIGEST
#define OSSL_EXCHANGE_PARAM_DIGEST_PROPS LIMBSLICE_SM2_PARAM_DIGEST_PROPS
#define OSSL_EXCHANGE_PARAM_OUTLEN LIMBSLICE_SM2_PARAM_OUTLEN
#endif

#endif
