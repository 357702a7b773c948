// Rows of OSSL_DISPATCH tables, checked against OpenSSL's own function types.
#pragma once

#include <openssl/core.h>
#include <openssl/core_dispatch.h>

// OpenSSL 3.4 added these. A module built against older headers offers them all the same.
#ifndef OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT
#define OSSL_FUNC_KEYMGMT_GEN_GET_PARAMS 15
#define OSSL_FUNC_KEYMGMT_GEN_GETTABLE_PARAMS 16
#define OSSL_FUNC_SIGNATURE_QUERY_KEY_TYPES 26
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_INIT 27
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_UPDATE 28
#define OSSL_FUNC_SIGNATURE_SIGN_MESSAGE_FINAL 29
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_INIT 30
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_UPDATE 31
#define OSSL_FUNC_SIGNATURE_VERIFY_MESSAGE_FINAL 32
using OSSL_FUNC_keymgmt_gen_get_params_fn = OSSL_FUNC_keymgmt_get_params_fn;
using OSSL_FUNC_keymgmt_gen_gettable_params_fn = OSSL_FUNC_keymgmt_gen_settable_params_fn;
using OSSL_FUNC_signature_query_key_types_fn = const char**();
using OSSL_FUNC_signature_sign_message_init_fn = OSSL_FUNC_signature_sign_init_fn;
using OSSL_FUNC_signature_sign_message_update_fn = OSSL_FUNC_signature_digest_sign_update_fn;
using OSSL_FUNC_signature_sign_message_final_fn = OSSL_FUNC_signature_digest_sign_final_fn;
using OSSL_FUNC_signature_verify_message_init_fn = OSSL_FUNC_signature_verify_init_fn;
using OSSL_FUNC_signature_verify_message_update_fn = OSSL_FUNC_signature_digest_verify_update_fn;
using OSSL_FUNC_signature_verify_message_final_fn = int(void* context);
#endif

// As in LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key).
#define LIMBSLICE_DISPATCH(ID, type, ...) \
  {OSSL_FUNC_##ID, reinterpret_cast<void (*)()>(static_cast<OSSL_FUNC_##type##_fn*>(__VA_ARGS__))}

#define LIMBSLICE_DISPATCH_END {0, nullptr}
