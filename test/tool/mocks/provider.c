// Another provider, and a talkative one. It offers the default provider's code for the key type
// KEY_TYPE. Under KERNEL_FIPS it turns FIPS mode on as it loads, at the moment when Red Hat's
// libcrypto does.
#include <openssl/core_dispatch.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static OSSL_ALGORITHM keys[2];

static const OSSL_ALGORITHM* query(void* context, int kind, int* no_store) {
  (void)context;
  *no_store = 0;
  return kind == OSSL_OP_KEYMGMT ? keys : NULL;
}

static const OSSL_DISPATCH functions[] = {
    {OSSL_FUNC_PROVIDER_QUERY_OPERATION, (void (*)(void))query}, {0, NULL}};

int OSSL_provider_init(const OSSL_CORE_HANDLE* core, const OSSL_DISPATCH* in,
                       const OSSL_DISPATCH** out, void** context) {
  const OSSL_PROVIDER* stock = OSSL_PROVIDER_load(OSSL_LIB_CTX_new(), "default");
  const char* type = getenv("KEY_TYPE");
  int no_store = 0;
  const OSSL_ALGORITHM* row = OSSL_PROVIDER_query_operation(stock, OSSL_OP_KEYMGMT, &no_store);
  for (; type && row->algorithm_names; row++) {
    if (strncmp(row->algorithm_names, type, strlen(type)) != 0) continue;
    keys[0] =
        (OSSL_ALGORITHM){row->algorithm_names, "provider=token", row->implementation, "token"};
    break;
  }
  puts("The token is ready.");
  *out = functions;
  *context = OSSL_PROVIDER_get0_provider_ctx(stock);
  if (!getenv("KERNEL_FIPS")) return 1;
  while (in->function_id != OSSL_FUNC_CORE_GET_LIBCTX) in++;
  return EVP_default_properties_enable_fips((OSSL_LIB_CTX*)OSSL_FUNC_core_get_libctx(in)(core), 1);
}
