// An RSA key as parameters, in and out. An OSSL_PARAM integer has any width, and the machine's byte
// order.
#include <openssl/core_names.h>
#include <openssl/rsa.h>

#include <algorithm>
#include <bit>

#include "provider/base/engines.h"
#include "provider/base/host_version.h"
#include "provider/glue/params.h"
#include "provider/rsa/key.h"
#include "provider/rsa/primitives.h"

namespace limbslice {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr const char* kSecretNames[RsaKey::kSecretCount] = {
    OSSL_PKEY_PARAM_RSA_D,         OSSL_PKEY_PARAM_RSA_FACTOR1,   OSSL_PKEY_PARAM_RSA_FACTOR2,
    OSSL_PKEY_PARAM_RSA_EXPONENT1, OSSL_PKEY_PARAM_RSA_EXPONENT2, OSSL_PKEY_PARAM_RSA_COEFFICIENT1};

// Empty unless it is an unsigned integer. Takes null.
std::span<const uint8_t> digits_of(const OSSL_PARAM* param) {
  if (!param || param->data_type != OSSL_PARAM_UNSIGNED_INTEGER || !param->data) return {};
  return {static_cast<const uint8_t*>(param->data), param->data_size};
}

std::span<const uint8_t> trimmed_var(std::span<const uint8_t> digits) {
  while (!digits.empty() && digits.back() == 0) digits = digits.first(digits.size() - 1);
  return digits;
}

// Copies a number to the width of `out`. Only whether it fits depends on its value.
bool widen(std::span<const uint8_t> digits, std::span<uint8_t> out) {
  const size_t kept = std::min(digits.size(), out.size());
  std::fill(std::copy_n(digits.begin(), kept, out.begin()), out.end(), 0);
  uint8_t excess = 0;
  for (const uint8_t digit : digits.subspan(kept)) excess |= digit;
  return !digits.empty() && excess == 0;
}

// Stock would make and use the key through it.
bool host_has_rsa_method() {
  return RSA_get_default_method() != RSA_PKCS1_OpenSSL() || has_engine(ENGINE_get_default_RSA);
}

// Answers what libcrypto asks of every key. False leaves it to the default provider.
bool answer_for_plain_key(const RsaKey& key, OSSL_PARAM& param) {
  const std::string_view name = param.key;
  const int size = static_cast<int>(key.size());
  if (name == OSSL_PKEY_PARAM_BITS) return OSSL_PARAM_set_int(&param, 8 * size);
  if (name == OSSL_PKEY_PARAM_MAX_SIZE) return OSSL_PARAM_set_int(&param, size);
  if (name == OSSL_PKEY_PARAM_SECURITY_BITS) {  // SP 800-56B, appendix D
    return OSSL_PARAM_set_int(&param, size == 2048 / 8 ? 112 : size == 3072 / 8 ? 128 : 152);
  }
  if (name == kSecurityCategory) return !host_is_at_least(3, 6) || OSSL_PARAM_set_int(&param, 0);
  if (name == OSSL_PKEY_PARAM_DEFAULT_DIGEST) return OSSL_PARAM_set_utf8_string(&param, "SHA256");
  return name == OSSL_PKEY_PARAM_MANDATORY_DIGEST;
}

}  // namespace

bool RsaKey::read_public(const OSSL_PARAM* modulus, const OSSL_PARAM* exponent) {
  const auto n = trimmed_var(digits_of(modulus));
  return has_rsa_kernels(n.size()) && n.back() >= 0x80 && n.front() % 2 == 1 &&
         widen(digits_of(exponent), {reinterpret_cast<uint8_t*>(&exponent_), sizeof exponent_}) &&
         exponent_ % 2 == 1 && exponent_ >= 3 && modulus_.allocate(n.size()) &&
         widen(n, modulus_.bytes());
}

// The factors of such a modulus fit in half of it only if both fill their half.
bool RsaKey::read_secrets(const OSSL_PARAM params[]) {
  if (!secrets_.allocate(size() / 2 * (kSecretCount + 1), Heap::secure)) return false;
  bool all_fit = true;
  for (size_t i = 0; i < kSecretCount; i++) {
    const auto digits = digits_of(OSSL_PARAM_locate_const(params, kSecretNames[i]));
    all_fit &= widen(digits, secret(i));
    given_sizes_[i] = static_cast<uint16_t>(std::min(digits.size(), secret(i).size()));
  }
  return all_fit;
}

void RsaKey::forget_numbers() {
  modulus_.allocate(0);
  secrets_.allocate(0);
}

// Changes nothing if the key would not be plain.
bool RsaKey::import_as_plain(int selection, const OSSL_PARAM params[]) {
  if (is_plain() || stock_.get() || !(selection & kBothHalves) || !params || host_has_rsa_method())
    return false;
  size_t count = 0;
  while (params[count].key) count++;
  const bool has_secrets = count == 2 + kSecretCount && (selection & kPrivatePart);
  const bool is_read = (count == 2 || has_secrets) &&
                       read_public(OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_RSA_N),
                                   OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_RSA_E)) &&
                       (!has_secrets || call_wiping([&] { return read_secrets(params); }));
  if (!is_read) forget_numbers();
  return is_read;
}

bool RsaKey::import_from(int selection, const OSSL_PARAM params[]) {
  if (without_errors([&] { return import_as_plain(selection, params); })) return true;
  if (!stock_key()) return false;
  forget_numbers();
  return stock_key()->import_from(selection, params);
}

bool RsaKey::export_to(int selection, OSSL_CALLBACK* callback, void* argument) const {
  if (!is_plain() || !(selection & kBothHalves)) {
    return stock_key() && stock_key()->export_to(selection, callback, argument);
  }
  uint32_t exponent = exponent_;
  std::array<OSSL_PARAM, 2 + kSecretCount + 1> params = {
      OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_RSA_N, modulus_.bytes().data(), size()),
      OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_RSA_E, reinterpret_cast<uint8_t*>(&exponent),
                              (std::bit_width(exponent) + 7) / 8)};
  if (!(selection & kPrivatePart) || !has(kPrivatePart))
    return callback(params.data(), argument) > 0;
  for (size_t i = 0; i < kSecretCount; i++) {
    params[2 + i] = OSSL_PARAM_construct_BN(kSecretNames[i], secret(i).data(), given_sizes_[i]);
  }
  return call_wiping([&] { return callback(params.data(), argument) > 0; });
}

bool RsaKey::get_params(OSSL_PARAM params[]) const {
  const auto answer = [&](OSSL_PARAM& param) { return answer_for_plain_key(*this, param); };
  return (is_plain() && answer_each(params, answer)) ||
         (stock_key() && stock_key()->get_params(params));
}

}  // namespace limbslice
