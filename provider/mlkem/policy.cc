#include "provider/mlkem/policy.h"

#include <openssl/params.h>
#include <openssl/provider.h>

#include <algorithm>

#include "provider/base/text.h"
#include "provider/forward/stock.h"

// Null before OpenSSL 3.5, whichever headers the module was built with.
// NOLINTNEXTLINE(readability-redundant-declaration)
extern "C" [[gnu::weak, gnu::visibility("default")]] int OSSL_PROVIDER_get_conf_parameters(
    const OSSL_PROVIDER* prov, OSSL_PARAM params[]);

namespace limbslice {

MlKemPolicy mlkem_policy(Provider& provider) {
  const OSSL_PROVIDER* stock =
      OSSL_PROVIDER_get_conf_parameters ? default_provider(provider) : nullptr;
  const char *retain = "on", *prefer = "on", *check = "random";
  OSSL_PARAM params[] = {OSSL_PARAM_utf8_ptr("ml-kem.retain_seed", &retain, 0),
                         OSSL_PARAM_utf8_ptr("ml-kem.prefer_seed", &prefer, 0),
                         OSSL_PARAM_utf8_ptr("ml-kem.import_pct_type", &check, 0), OSSL_PARAM_END};
  if (!stock || !OSSL_PROVIDER_get_conf_parameters(stock, params)) return {};
  const auto is_one_of = [](const char* value, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words,
                               [&](const char* word) { return equals_ignoring_case(value, word); });
  };
  const auto is_on = [&](const char* value) {
    return !is_one_of(value, {"0", "no", "false", "off"});
  };
  return {is_on(retain), is_on(prefer), is_one_of(check, {"random", "fixed"})};
}

}  // namespace limbslice
