// The key types SM2 and curveSM2, which differ only in the operations that they lead to.
#include <openssl/core_names.h>
#include <openssl/obj_mac.h>
#include <openssl/params.h>

#include <array>
#include <cstring>
#include <string_view>

#include "limbslice/sm2.h"
#include "provider/core/dispatch.h"
#include "provider/core/host_version.h"
#include "provider/ec/der.h"
#include "provider/ec/generator.h"
#include "provider/ec/key.h"
#include "provider/sm2/family.h"

namespace limbslice {
namespace {

void* new_key(void* provctx) { return new_sm2_key(provider_of(provctx)).release(); }

void free_key(void* key) {
  if (key) drop_reference(&sm2_key_of(key));
}

void* duplicate(const void* keydata, int selection) {
  const Sm2Key& original = sm2_key_of(keydata);
  Shared<Sm2Key> copy = new_sm2_key(original.provider);
  return copy && copy->copy_from(original, selection) ? copy.release() : nullptr;
}

int has(const void* keydata, int selection) {
  if (!keydata) return 0;
  const Sm2Key& key = sm2_key_of(keydata);
  return (!(selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) || key.has_public()) &&
         (!(selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) || key.has_private());
}

int match(const void* first, const void* second, int selection) {
  const Sm2Key& a = sm2_key_of(first);
  const Sm2Key& b = sm2_key_of(second);
  const bool compare_halves = selection & OSSL_KEYMGMT_SELECT_KEYPAIR;
  if (!compare_halves && !a.is_on_other_curve() && !b.is_on_other_curve()) return 1;
  const bool by_public =
      (selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) && a.has_public() && b.has_public();
  if (by_public && !a.public_half().problem && !b.public_half().problem) {
    return std::memcmp(a.public_half().point, b.public_half().point, sizeof(Sm2Public::point)) == 0;
  }
  if (compare_halves && !by_public && !a.private_half().problem && !b.private_half().problem) {
    return CRYPTO_memcmp(a.private_half().scalar, b.private_half().scalar,
                         sizeof(Sm2Private::scalar)) == 0;
  }
  return a.twin() && b.twin() &&
         (compare_halves ? EVP_PKEY_eq : EVP_PKEY_parameters_eq)(a.twin(), b.twin()) > 0;
}

bool validate_in_stock(const Sm2Key& key, int selection) {
  const OwnedKeyContext context = key.twin_context();
  const auto passes = [&](int parts, int (*check)(EVP_PKEY_CTX*)) {
    return (selection & parts) != parts || check(context.get()) > 0;
  };
  return context && passes(OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS, EVP_PKEY_param_check) &&
         passes(OSSL_KEYMGMT_SELECT_PUBLIC_KEY, EVP_PKEY_public_check) &&
         passes(OSSL_KEYMGMT_SELECT_PRIVATE_KEY, EVP_PKEY_private_check) &&
         passes(OSSL_KEYMGMT_SELECT_KEYPAIR, EVP_PKEY_pairwise_check);
}

// GB/T 32918.1 leaves out d = n - 1, for which 1 + d has no inverse.
bool is_last_scalar(const Sm2Private& half) {
  Wiped<Sm2Private> next;
  unsigned carry = 1;
  for (size_t i = sizeof next.scalar; i-- > 0; carry >>= 8) {
    carry += half.scalar[i];
    next.scalar[i] = static_cast<uint8_t>(carry);
  }
  return !sm2_scalar_is_valid(next.scalar);
}

// The cofactor is 1, so a point on the curve has the right order and the quick check is the full
// one.
int validate(const void* keydata, int selection, int /*check_type*/) {
  const Sm2Key& key = sm2_key_of(keydata);
  if (key.is_on_other_curve()) return validate_in_stock(key, selection);
  const bool check_public = selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
  if (check_public && !is_usable(key.provider, key.public_half())) return 0;
  if (!(selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY)) return 1;
  if (!is_usable(key.provider, key.private_half())) return 0;
  if (is_last_scalar(key.private_half())) return raise_error(key.provider, Reason::bad_scalar);
  if (!check_public) return 1;
  Sm2Public expected;
  return compute_sm2_public(key.provider, key.private_half(), expected) &&
         (std::memcmp(expected.point, key.public_half().point, sizeof expected.point) == 0 ||
          raise_error(key.provider, Reason::key_mismatch));
}

// Answers what libcrypto and libssl ask of every key. False leaves the question to the twin.
bool answer_for_plain_key(const Sm2Key& key, OSSL_PARAM& param) {
  const std::string_view name = param.key;
  if (name == OSSL_PKEY_PARAM_PUB_KEY || name == OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY) {
    if (!key.has_public() || param.data_type != OSSL_PARAM_OCTET_STRING ||
        (param.data && param.data_size < kSm2PointSize)) {
      return false;
    }
    uint8_t point[kSm2PointSize];
    encode_sm2_point(key.public_half(), point);
    return OSSL_PARAM_set_octet_string(&param, point, sizeof point);
  }
  if (name == OSSL_PKEY_PARAM_BITS) return OSSL_PARAM_set_int(&param, 256);
  if (name == OSSL_PKEY_PARAM_SECURITY_BITS) return OSSL_PARAM_set_int(&param, 128);
  if (name == OSSL_PKEY_PARAM_MAX_SIZE) return OSSL_PARAM_set_int(&param, kSm2MaxSignatureSize);
  if (name == "security-category") {
    return !host_is_at_least(3, 6) || OSSL_PARAM_set_int(&param, 0);
  }
  if (name == OSSL_PKEY_PARAM_DEFAULT_DIGEST) return OSSL_PARAM_set_utf8_string(&param, SN_sm3);
  if (name == OSSL_PKEY_PARAM_GROUP_NAME) return OSSL_PARAM_set_utf8_string(&param, SN_sm2);
  return name == OSSL_PKEY_PARAM_MANDATORY_DIGEST;
}

int get_params(void* keydata, OSSL_PARAM params[]) {
  const Sm2Key& key = sm2_key_of(keydata);
  if (!params) return 1;
  if (key.is_plain()) {
    OSSL_PARAM* param = params;
    while (param->key && answer_for_plain_key(key, *param)) param++;
    if (!param->key) return 1;
  }
  return key.twin() && EVP_PKEY_get_params(key.twin(), params) > 0;
}

int set_params(void* key, const OSSL_PARAM params[]) {
  return key && sm2_key_of(key).set_params(params);
}

int import_key(void* key, int selection, const OSSL_PARAM params[]) {
  return key && sm2_key_of(key).import_from(selection, params);
}

int export_key(void* key, int selection, OSSL_CALLBACK* callback, void* argument) {
  return key && sm2_key_of(key).export_to(selection, callback, argument);
}

// Twins take whatever the host's version does, so the lists of parameters are the host's too.
// They are constants of the default provider.
template <const OSSL_PARAM* (*kList)(const EVP_KEYMGMT*)>
const OSSL_PARAM* stock_list(void* provctx) {
  const Owned<EVP_KEYMGMT, EVP_KEYMGMT_free> stock(
      EVP_KEYMGMT_fetch(provider_of(provctx).library, SN_sm2, kOtherProviders));
  return stock ? kList(stock.get()) : nullptr;
}

const OSSL_PARAM* generation_options(void* /*context*/, void* provctx) {
  return stock_list<EVP_KEYMGMT_gen_settable_params>(provctx);
}

struct Transferred {
  int part;
  const char* name;
  unsigned type;
};

constexpr int kDomain = OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS;
constexpr int kOther = OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS;
constexpr Transferred kTransferred[] = {
    {OSSL_KEYMGMT_SELECT_PRIVATE_KEY, OSSL_PKEY_PARAM_PRIV_KEY, OSSL_PARAM_UNSIGNED_INTEGER},
    {OSSL_KEYMGMT_SELECT_PUBLIC_KEY, OSSL_PKEY_PARAM_PUB_KEY, OSSL_PARAM_OCTET_STRING},
    {kDomain, OSSL_PKEY_PARAM_GROUP_NAME, OSSL_PARAM_UTF8_STRING},
    {kDomain, OSSL_PKEY_PARAM_EC_ENCODING, OSSL_PARAM_UTF8_STRING},
    {kDomain, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, OSSL_PARAM_UTF8_STRING},
    {kDomain, OSSL_PKEY_PARAM_EC_FIELD_TYPE, OSSL_PARAM_UTF8_STRING},
    {kDomain, OSSL_PKEY_PARAM_EC_P, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomain, OSSL_PKEY_PARAM_EC_A, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomain, OSSL_PKEY_PARAM_EC_B, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomain, OSSL_PKEY_PARAM_EC_GENERATOR, OSSL_PARAM_OCTET_STRING},
    {kDomain, OSSL_PKEY_PARAM_EC_ORDER, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomain, OSSL_PKEY_PARAM_EC_COFACTOR, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomain, OSSL_PKEY_PARAM_EC_SEED, OSSL_PARAM_OCTET_STRING},
    {kDomain, OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, OSSL_PARAM_INTEGER},
    {kOther, OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, OSSL_PARAM_INTEGER},
    {kOther, OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, OSSL_PARAM_INTEGER},
};

// The parts of a key are bits 0, 1, 2 and 7 of a selection.
constexpr size_t list_index(int selection) { return (selection & 7) | (selection & kOther) >> 4; }

// This callback gets no provider with which to ask the default one.
const OSSL_PARAM* transfer_types(int selection) {
  static constexpr auto kLists = [] {
    std::array<std::array<OSSL_PARAM, std::size(kTransferred) + 1>, 16> lists{};
    for (size_t index = 0; index < lists.size(); index++) {
      size_t count = 0;
      for (const auto& [part, name, type] : kTransferred) {
        const size_t size = type == OSSL_PARAM_INTEGER ? sizeof(int) : 0;
        if (index & list_index(part))
          lists[index][count++] = OSSL_PARAM_DEFN(name, type, nullptr, size);
      }
    }
    return lists;
  }();
  return list_index(selection) ? kLists[list_index(selection)].data() : nullptr;
}

const char* sm2_operation(int operation) {
  return operation == OSSL_OP_KEYEXCH ? LIMBSLICE_SM2_EXCHANGE : nullptr;
}

// Not "ECDH", as in OpenSSL 4.0: an exchange of that name would be tried for every EC key.
const char* curve_sm2_operation(int operation) {
  return operation == OSSL_OP_KEYEXCH ? kCurveSm2 : nullptr;
}

}  // namespace

#define LIMBSLICE_SM2_KEY_FUNCTIONS(operation_name)                                        \
  LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key),                                   \
      LIMBSLICE_DISPATCH(KEYMGMT_FREE, keymgmt_free, free_key),                            \
      LIMBSLICE_DISPATCH(KEYMGMT_DUP, keymgmt_dup, duplicate),                             \
      LIMBSLICE_DISPATCH(KEYMGMT_HAS, keymgmt_has, has),                                   \
      LIMBSLICE_DISPATCH(KEYMGMT_MATCH, keymgmt_match, match),                             \
      LIMBSLICE_DISPATCH(KEYMGMT_VALIDATE, keymgmt_validate, validate),                    \
      LIMBSLICE_DISPATCH(KEYMGMT_GET_PARAMS, keymgmt_get_params, get_params),              \
      LIMBSLICE_DISPATCH(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params,                 \
                         stock_list<EVP_KEYMGMT_gettable_params>),                         \
      LIMBSLICE_DISPATCH(KEYMGMT_SET_PARAMS, keymgmt_set_params, set_params),              \
      LIMBSLICE_DISPATCH(KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params,                 \
                         stock_list<EVP_KEYMGMT_settable_params>),                         \
      LIMBSLICE_DISPATCH(KEYMGMT_IMPORT, keymgmt_import, import_key),                      \
      LIMBSLICE_DISPATCH(KEYMGMT_IMPORT_TYPES, keymgmt_import_types, transfer_types),      \
      LIMBSLICE_DISPATCH(KEYMGMT_EXPORT, keymgmt_export, export_key),                      \
      LIMBSLICE_DISPATCH(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, transfer_types),      \
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_INIT, keymgmt_gen_init, sm2_generate::init),          \
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_SET_TEMPLATE, keymgmt_gen_set_template,               \
                         sm2_generate::set_template),                                      \
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_SET_PARAMS, keymgmt_gen_set_params,                   \
                         sm2_generate::set_params),                                        \
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params,         \
                         generation_options),                                              \
      LIMBSLICE_DISPATCH(KEYMGMT_GEN, keymgmt_gen, sm2_generate::generate),                \
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_CLEANUP, keymgmt_gen_cleanup, sm2_generate::cleanup), \
      LIMBSLICE_DISPATCH(KEYMGMT_QUERY_OPERATION_NAME, keymgmt_query_operation_name,       \
                         operation_name),                                                  \
      LIMBSLICE_DISPATCH_END

const OSSL_DISPATCH kSm2KeyManager[] = {LIMBSLICE_SM2_KEY_FUNCTIONS(sm2_operation)};
const OSSL_DISPATCH kCurveSm2KeyManager[] = {LIMBSLICE_SM2_KEY_FUNCTIONS(curve_sm2_operation)};

}  // namespace limbslice
