#include "provider/ec/generator.h"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <cstring>

#include "provider/ec/key.h"
#include "provider/pool/key_pool.h"

namespace limbslice::sm2_generate {
namespace {

using OwnedParams = Owned<OSSL_PARAM, OSSL_PARAM_free>;

constexpr int kDomainAndPair = OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS | OSSL_KEYMGMT_SELECT_KEYPAIR;

struct Generation {
  Provider& provider;
  bool wants_pair;
  OwnedParams options{};  // null while nothing but the SM2 curve was asked for
  Shared<Sm2Key> pattern{};
};

Generation& generation_of(void* context) { return *static_cast<Generation*>(context); }

bool remember(Generation& generation, const OSSL_PARAM& param) {
  OSSL_PARAM added[] = {param, OSSL_PARAM_END};
  if (param.data_type == OSSL_PARAM_UTF8_STRING && param.data && param.data_size == 0) {
    added->data_size = std::strlen(static_cast<const char*>(param.data));
  }
  const OwnedParams merged(OSSL_PARAM_merge(generation.options.get(), added));
  OwnedParams copy(OSSL_PARAM_dup(merged.get()));
  if (!copy) return raise_error(generation.provider, Reason::out_of_memory);
  generation.options = std::move(copy);
  return true;
}

// Null if the default provider refuses `options`.
OwnedKeyContext stock_generation(const Generation& generation, bool pair,
                                 const OSSL_PARAM options[]) {
  OwnedKeyContext context = generation.pattern ? generation.pattern->twin_context()
                                               : stock_sm2_context(generation.provider);
  if (!context || (pair ? EVP_PKEY_keygen_init : EVP_PKEY_paramgen_init)(context.get()) <= 0 ||
      (options && EVP_PKEY_CTX_set_params(context.get(), options) <= 0)) {
    return nullptr;
  }
  return context;
}

bool generate_in_stock(const Generation& generation, bool pair, Sm2Key& key) {
  const OwnedKeyContext context = stock_generation(generation, pair, generation.options.get());
  EVP_PKEY* made = nullptr;
  return context && EVP_PKEY_generate(context.get(), &made) > 0 && key.adopt(OwnedKey(made), pair);
}

bool take_pair(Sm2Key& key) {
  Wiped<limbslice_sm2_keygen_request> pair;
  return take_sm2_key(key.provider, pair) && key.assign(pair);
}

// The default provider interprets the options; the pair still comes from the pool.
bool generate_with_options(const Generation& generation, Sm2Key& key) {
  if (!generation.wants_pair) return generate_in_stock(generation, false, key);
  Sm2Key domain(generation.provider);
  if (!generate_in_stock(generation, false, domain)) return false;
  if (domain.is_on_other_curve()) return generate_in_stock(generation, true, key);

  struct Parts {
    Sm2Key& key;
    OwnedParams domain;
  } parts{key, nullptr};
  OSSL_CALLBACK* keep_domain = [](const OSSL_PARAM params[], void* argument) -> int {
    auto& kept = static_cast<Parts*>(argument)->domain;
    kept.reset(OSSL_PARAM_dup(params));
    return kept != nullptr;
  };
  OSSL_CALLBACK* import_both = [](const OSSL_PARAM pair[], void* argument) -> int {
    auto& [made, kept] = *static_cast<Parts*>(argument);
    const OwnedParams merged(OSSL_PARAM_merge(pair, kept.get()));
    return merged && made.import_from(kDomainAndPair, merged.get());
  };
  Sm2Key pair(generation.provider);
  return domain.export_to(OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS, keep_domain, &parts) &&
         take_pair(pair) && pair.export_to(kDomainAndPair, import_both, &parts);
}

}  // namespace

void* init(void* provctx, int selection, const OSSL_PARAM params[]) {
  Provider& provider = provider_of(provctx);
  Owned<Generation> generation(
      create<Generation>(provider, (selection & OSSL_KEYMGMT_SELECT_KEYPAIR) != 0));
  if (!generation) raise_error(provider, Reason::out_of_memory);
  return generation && set_params(generation.get(), params) ? generation.release() : nullptr;
}

int set_template(void* context, void* pattern) {
  if (!pattern) return 0;
  generation_of(context).pattern = Shared<Sm2Key>::also(&sm2_key_of(pattern));
  return 1;
}

int set_params(void* context, const OSSL_PARAM params[]) {
  Generation& generation = generation_of(context);
  if (!params || !params->key) return 1;
  if (!generation.options && !params[1].key && names_sm2_curve(params)) return 1;
  if (!stock_generation(generation, false, params)) return 0;
  while (params->key && remember(generation, *params)) params++;
  return !params->key;
}

void* generate(void* context, OSSL_CALLBACK* /*progress*/, void* /*argument*/) {
  const Generation& generation = generation_of(context);
  Shared<Sm2Key> key = new_sm2_key(generation.provider);
  if (!key) return nullptr;
  const bool plain = !generation.options && (!generation.pattern || generation.pattern->is_plain());
  const bool made =
      plain ? !generation.wants_pair || take_pair(*key) : generate_with_options(generation, *key);
  return made ? key.release() : nullptr;
}

void cleanup(void* context) { destroy(static_cast<Generation*>(context)); }

}  // namespace limbslice::sm2_generate
