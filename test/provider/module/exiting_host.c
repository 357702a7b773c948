/* exiting_host CONFIGURATION EXPECTED_REQUESTS
 * Loads the provider as most programs do, and exits while threads that used it are alive. */
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { kThreads = 3, kKeys = 10 };

static pthread_barrier_t done;
static atomic_int made;

static void* work_then_linger(void* unused) {
  for (int i = 0; i < kKeys; i++) {
    EVP_PKEY* key = EVP_PKEY_Q_keygen(NULL, NULL, "X25519");
    made += key != NULL;
    EVP_PKEY_free(key);
  }
  pthread_barrier_wait(&done);
  pause();
  return unused;
}

static int read_counters(OSSL_PROVIDER* provider, void* params) {
  return OSSL_PROVIDER_get_params(provider, params);
}

int main(int argc, char** argv) {
  if (argc != 3 || !OSSL_LIB_CTX_load_config(NULL, argv[1])) return 2;
  pthread_barrier_init(&done, NULL, kThreads + 1);
  for (int i = 0; i < kThreads; i++) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, work_then_linger, NULL) != 0) return 2;
  }
  pthread_barrier_wait(&done);

  uint64_t requests = 0;
  OSSL_PARAM params[] = {OSSL_PARAM_uint64("x25519-keygen.requests", &requests), OSSL_PARAM_END};
  OSSL_PROVIDER_do_all(NULL, read_counters, params);
  printf("limbslice made %d of %d keys\n", (int)requests, atomic_load(&made));
  return requests != strtoul(argv[2], NULL, 10) || made != kThreads * kKeys;
}
