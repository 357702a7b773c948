#include "provider/ec/key_manager.h"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <array>

namespace limbslice {
namespace {

struct Transferred {
  int part;
  const char* name;
  unsigned type;
};

constexpr Transferred kTransferred[] = {
    {kPrivatePart, OSSL_PKEY_PARAM_PRIV_KEY, OSSL_PARAM_UNSIGNED_INTEGER},
    {kPublicPart, OSSL_PKEY_PARAM_PUB_KEY, OSSL_PARAM_OCTET_STRING},
    {kDomainPart, OSSL_PKEY_PARAM_GROUP_NAME, OSSL_PARAM_UTF8_STRING},
    {kDomainPart, OSSL_PKEY_PARAM_EC_ENCODING, OSSL_PARAM_UTF8_STRING},
    {kDomainPart, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, OSSL_PARAM_UTF8_STRING},
    {kDomainPart, OSSL_PKEY_PARAM_EC_FIELD_TYPE, OSSL_PARAM_UTF8_STRING},
    {kDomainPart, OSSL_PKEY_PARAM_EC_P, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomainPart, OSSL_PKEY_PARAM_EC_A, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomainPart, OSSL_PKEY_PARAM_EC_B, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomainPart, OSSL_PKEY_PARAM_EC_GENERATOR, OSSL_PARAM_OCTET_STRING},
    {kDomainPart, OSSL_PKEY_PARAM_EC_ORDER, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomainPart, OSSL_PKEY_PARAM_EC_COFACTOR, OSSL_PARAM_UNSIGNED_INTEGER},
    {kDomainPart, OSSL_PKEY_PARAM_EC_SEED, OSSL_PARAM_OCTET_STRING},
    {kDomainPart, OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, OSSL_PARAM_INTEGER},
    {kOtherPart, OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, OSSL_PARAM_INTEGER},
    {kOtherPart, OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, OSSL_PARAM_INTEGER},
};

// The parts of a key are bits 0, 1, 2 and 7 of a selection.
constexpr size_t list_index(int selection) {
  return (selection & 7) | (selection & kOtherPart) >> 4;
}

}  // namespace

// This callback gets no provider with which to ask the default one.
const OSSL_PARAM* ec_transfer_types(int selection) {
  static constexpr auto kLists = [] {
    std::array<std::array<OSSL_PARAM, std::size(kTransferred) + 1>, 16> lists{};
    for (size_t index = 0; index < lists.size(); index++) {
      size_t count = 0;
      for (const auto& [part, name, type] : kTransferred) {
        const size_t size = type == OSSL_PARAM_INTEGER ? sizeof(int) : 0;
        if (!(index & list_index(part))) continue;
        lists[index][count++] = OSSL_PARAM_DEFN(name, type, nullptr, size);
      }
    }
    return lists;
  }();
  return list_index(selection) ? kLists[list_index(selection)].data() : nullptr;
}

// Saving a key must not double its share of a secure heap for good.
const StockKey* ec_key_in_stock(const void* data, StockKey& spare) {
  const EcKey& key = *static_cast<const EcKey*>(data);
  const Shared<EcPrivate>& half = key.private_half();
  if (!key.is_plain() || !half || !half->scalar.is_in_secure_heap()) return key.stock_key();
  spare = StockKey::copy_of(key.provider, key.type.stock_keys, key);
  return spare ? &spare : nullptr;
}

int ec_generator_answers(void* generator, OSSL_PARAM /*params*/[]) { return generator != nullptr; }

const OSSL_PARAM* ec_generator_gettable(void* /*generator*/, void* /*provctx*/) {
  static constexpr OSSL_PARAM kNone[] = {OSSL_PARAM_END};
  return kNone;
}

}  // namespace limbslice
