// What an RSA key does. key_params.cc has its form as parameters.
#include "provider/rsa/key.h"

#include <algorithm>

#include "provider/base/host_version.h"

namespace limbslice {

constinit const StockAlgorithm kStockRsaKeys(OSSL_OP_KEYMGMT, "RSA");

// d has the modulus's width, and the five that follow it have half of that.
std::span<uint8_t> RsaKey::secret(size_t number) const {
  const size_t half = size() / 2;
  return number == d ? secrets_.bytes().first(size())
                     : secrets_.bytes().subspan((number + 1) * half, half);
}

StockKey* RsaKey::stock_key() const {
  return stock_.get([&] {
    StockKey key = StockKey::copy_of(provider, kStockRsaKeys, *this, !is_plain());
    return key ? create_or_raise<StockKey>(provider, std::move(key)) : nullptr;
  });
}

// From 4.0 on, libcrypto keeps a key's own method only for the provider named "default".
const char* RsaKey::advice() const {
  if (!host_is_at_least(4, 0) || has(kPrivatePart)) return nullptr;
  return "a key with an RSA_METHOD of its own works only in the default provider: set disable = "
         "rsa in limbslice's section of openssl.cnf";
}

bool RsaKey::forward_to(StockKey key) {
  stock_.reset(key ? create_or_raise<StockKey>(provider, std::move(key)) : nullptr);
  return stock_.get() != nullptr;
}

bool RsaKey::take_generated(StockKey generated) {
  OSSL_CALLBACK* import = [](const OSSL_PARAM params[], void* key) -> int {
    return static_cast<RsaKey*>(key)->import_as_plain(OSSL_KEYMGMT_SELECT_ALL, params);
  };
  return generated && (without_errors([&] {
                         return generated.export_to(OSSL_KEYMGMT_SELECT_ALL, import, this);
                       }) ||
                       forward_to(std::move(generated)));
}

Shared<RsaKey> RsaKey::copy(int selection) const {
  Shared<RsaKey> key = make_key<RsaKey>(provider);
  if (!key) return {};
  if (!is_plain() || !(selection & kBothHalves)) {
    return stock_key() && key->forward_to(stock_key()->copy(selection)) ? key : Shared<RsaKey>();
  }
  const auto secrets =
      secrets_.bytes().first((selection & kPrivatePart) ? secrets_.bytes().size() : 0);
  if (!key->modulus_.allocate(size()) || !key->secrets_.allocate(secrets.size(), Heap::secure)) {
    raise_error(provider, Reason::out_of_memory);
    return {};
  }
  std::ranges::copy(modulus(), key->modulus_.bytes().begin());
  call_wiping([&] { return std::ranges::copy(secrets, key->secrets_.bytes().data()).out; });
  key->exponent_ = exponent_;
  key->given_sizes_ = given_sizes_;
  return key;
}

bool RsaKey::has(int selection) const {
  if (!is_plain()) return stock_key() && stock_key()->has(selection);
  return !(selection & kPrivatePart) || !secrets_.bytes().empty();
}

bool RsaKey::matches(const RsaKey& other, int selection) const {
  if (is_plain() && other.is_plain() && (selection & kPublicPart)) {
    return exponent_ == other.exponent_ && std::ranges::equal(modulus(), other.modulus());
  }
  return stock_key() && other.stock_key() && stock_key()->matches(*other.stock_key(), selection);
}

bool RsaKey::validate(int selection, int depth) const {
  return stock_key() && stock_key()->validate(selection, depth);
}

}  // namespace limbslice
