#include "provider/rsa/signature_options.h"

#include <charconv>
#include <cstring>

#include "provider/base/host_version.h"

namespace limbslice {
namespace {

// The default provider's reasons from OpenSSL 3.4.
constexpr Reason kFinalOutOfOrder = stock_reason(237);
constexpr Reason kOneShotOutOfOrder = stock_reason(239);
constexpr Reason kUpdateOutOfOrder = stock_reason(240);

// Empty unless it is a string. Like the default provider, this goes by the terminator.
std::string_view word_of(const OSSL_PARAM& param) {
  return param.data_type == OSSL_PARAM_UTF8_STRING && param.data
             ? static_cast<const char*>(param.data)
             : "";
}

std::optional<int> int_of(const OSSL_PARAM& param) {
  int value = 0;
  if (param.data_type != OSSL_PARAM_INTEGER || !param.data || param.data_size != sizeof value)
    return std::nullopt;
  std::memcpy(&value, param.data, sizeof value);
  return value;
}

}  // namespace

// The two digests outlast an init.
bool RsaOptions::restart(SignatureCall call) {
  padding_ = RSA_PKCS1_PADDING;
  salt_length_.reset();
  phase_ = Phase::started;
  return key->is_plain() && call != SignatureCall::verify_recover;
}

bool RsaOptions::take_digest(const char* name, const Text& properties) {
  return (padding_ == RSA_PKCS1_PADDING || padding_ == RSA_PKCS1_PSS_PADDING) &&
         take_sha2(digest_, name, properties);
}

// PSS with no digest takes a default one, which a distribution may have changed.
bool RsaOptions::take_padding(const OSSL_PARAM& param) {
  const bool is_pkcs1 =
      int_of(param) == RSA_PKCS1_PADDING || word_of(param) == OSSL_PKEY_RSA_PAD_MODE_PKCSV15;
  const bool is_pss =
      int_of(param) == RSA_PKCS1_PSS_PADDING || word_of(param) == OSSL_PKEY_RSA_PAD_MODE_PSS;
  if (!is_pkcs1 && !(is_pss && digest())) return false;
  padding_ = is_pkcs1 ? RSA_PKCS1_PADDING : RSA_PKCS1_PSS_PADDING;
  return true;
}

bool RsaOptions::take_salt_length(const OSSL_PARAM& param) {
  const std::string_view word = word_of(param);
  std::optional<int> length = int_of(param);
  if (word == OSSL_PKEY_RSA_PSS_SALT_LEN_DIGEST) length = RSA_PSS_SALTLEN_DIGEST;
  if (word == OSSL_PKEY_RSA_PSS_SALT_LEN_AUTO) length = RSA_PSS_SALTLEN_AUTO;
  if (word == OSSL_PKEY_RSA_PSS_SALT_LEN_MAX) length = RSA_PSS_SALTLEN_MAX;
  int number = 0;
  if (std::from_chars(word.begin(), word.end(), number).ec == std::errc()) length = number;
  if (!length || *length < RSA_PSS_SALTLEN_MAX) return false;
  salt_length_ = length;
  return true;
}

bool RsaOptions::take_option(const OSSL_PARAM& param) {
  const std::string_view name = param.key;
  if (name == OSSL_SIGNATURE_PARAM_PAD_MODE) return take_padding(param);
  if (padding_ != RSA_PKCS1_PSS_PADDING || !digest()) return false;
  if (name == OSSL_SIGNATURE_PARAM_PSS_SALTLEN) return take_salt_length(param);
  Text text;
  return name == OSSL_SIGNATURE_PARAM_MGF1_DIGEST &&
         without_errors([&] { return text.assign(param); }) &&
         take_sha2(mask_digest_, text.get(), query_);
}

// Stock takes the options of PSS only under that padding, and keeps them under another.
bool RsaOptions::replay_options(const StockContext& stock) const {
  int padding = RSA_PKCS1_PSS_PADDING, salt_length = salt_length_.value_or(0);
  const bool has_pss_options = digest() ? salt_length_ || mask_digest_.method : had_pss_;
  if (has_pss_options) {
    std::array<OSSL_PARAM, 6> params = {
        OSSL_PARAM_construct_int(OSSL_SIGNATURE_PARAM_PAD_MODE, &padding)};
    OSSL_PARAM* next = mask_digest_.write(&params[1], OSSL_SIGNATURE_PARAM_MGF1_DIGEST,
                                          OSSL_SIGNATURE_PARAM_MGF1_PROPERTIES);
    if (salt_length_)
      *next++ = OSSL_PARAM_construct_int(OSSL_SIGNATURE_PARAM_PSS_SALTLEN, &salt_length);
    if (!digest()) {
      // PSS is left with no digest only by a call that names a bad one.
      *next = text_param(OSSL_SIGNATURE_PARAM_DIGEST, "no such digest");
      without_errors([&] { return set_in(stock, params.data()); });
    } else if (!set_in(stock, params.data())) {
      return false;
    }
  }
  if (padding_ == (has_pss_options ? RSA_PKCS1_PSS_PADDING : RSA_PKCS1_PADDING)) return true;
  // A padding that does not suit the digest is refused, but takes effect.
  padding = padding_;
  const OSSL_PARAM params[] = {OSSL_PARAM_int(OSSL_SIGNATURE_PARAM_PAD_MODE, &padding),
                               OSSL_PARAM_END};
  without_errors([&] { return set_in(stock, params); });
  return true;
}

bool RsaOptions::read_options(const StockContext& stock, const OSSL_PARAM params[]) {
  NamedDigest::Name name{};
  int salt_length = 0;
  OSSL_PARAM asked[] = {
      OSSL_PARAM_int(OSSL_SIGNATURE_PARAM_PAD_MODE, &padding_),
      OSSL_PARAM_int(OSSL_SIGNATURE_PARAM_PSS_SALTLEN, &salt_length),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_MGF1_DIGEST, name.data(), name.size()),
      OSSL_PARAM_END};
  if (!get_from(stock, asked)) return false;
  salt_length_ = salt_length;
  had_pss_ |= padding_ == RSA_PKCS1_PSS_PADDING;
  const OSSL_PARAM* given = OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_MGF1_DIGEST);
  Text text;
  const bool was_taken = given && padding_ == RSA_PKCS1_PSS_PADDING &&
                         without_errors([&] { return text.assign(*given); }) &&
                         std::strcmp(text.get(), name.data()) == 0;
  return !was_taken ||
         refetch(mask_digest_, name.data(),
                 OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_MGF1_PROPERTIES), query_);
}

bool RsaOptions::before(MessageCall call, Hasher& /*hasher*/) {
  if (!host_is_at_least(3, 4)) return true;
  if (call == MessageCall::one_shot)
    return phase_ == Phase::started || raise_error(provider_, kOneShotOutOfOrder);
  if (phase_ == Phase::finished) {
    return raise_error(provider_,
                       call == MessageCall::update ? kUpdateOutOfOrder : kFinalOutOfOrder);
  }
  if (call == MessageCall::update) phase_ = Phase::updated;
  if (call == MessageCall::final) phase_ = Phase::finished;
  return true;
}

}  // namespace limbslice
