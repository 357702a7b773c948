// An engine with a method for EC keys, which is libcrypto's own.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/engine.h>

static int key_methods(ENGINE* engine, EVP_PKEY_METHOD** method, const int** types, int type) {
  static const int kTypes[] = {EVP_PKEY_EC};
  (void)engine;
  if (method) {
    *method = type == EVP_PKEY_EC ? (EVP_PKEY_METHOD*)EVP_PKEY_meth_find(type) : NULL;
  } else {
    *types = kTypes;
  }
  return 1;
}

static int bind(ENGINE* engine, const char* id) {
  (void)id;
  return ENGINE_set_id(engine, "card") && ENGINE_set_name(engine, "card") &&
         ENGINE_set_pkey_meths(engine, key_methods);
}

IMPLEMENT_DYNAMIC_CHECK_FN()
IMPLEMENT_DYNAMIC_BIND_FN(bind)
