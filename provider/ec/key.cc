#include "provider/ec/key.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/obj_mac.h>
#include <openssl/params.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <string_view>

namespace limbslice {
namespace {

// The format of a plain key, by the part of a selection that exports it.
struct Default {
  int selection;
  const char* name;
  const char* text;  // null for the integer 0
};

constexpr int kDomain = OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS;
constexpr int kOther = OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS;
constexpr Default kDefaults[] = {
    {kDomain, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "uncompressed"},
    {kDomain, OSSL_PKEY_PARAM_EC_ENCODING, OSSL_PKEY_EC_ENCODING_GROUP},
    {kDomain, OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, nullptr},
    {kDomain, OSSL_PKEY_PARAM_GROUP_NAME, SN_sm2},
    {kOther, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "uncompressed"},
    {kOther, OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE, OSSL_PKEY_EC_GROUP_CHECK_DEFAULT},
    {kOther, OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, nullptr},
};

bool is_uncompressed(const OSSL_PARAM& param) {
  return param.data_type == OSSL_PARAM_OCTET_STRING && param.data &&
         param.data_size == kSm2PointSize &&
         *static_cast<const uint8_t*>(param.data) == POINT_CONVERSION_UNCOMPRESSED;
}

bool suits_plain_key(const OSSL_PARAM& param) {
  const std::string_view name = param.key;
  if (name == OSSL_PKEY_PARAM_PUB_KEY) return is_uncompressed(param);
  if (name == OSSL_PKEY_PARAM_PRIV_KEY) return param.data_type == OSSL_PARAM_UNSIGNED_INTEGER;
  for (const Default& known : kDefaults) {
    if (name != known.name) continue;
    if (known.text) return is_text(&param, known.text);
    constexpr int kZero = 0;
    return param.data_type == OSSL_PARAM_INTEGER && param.data && param.data_size == sizeof kZero &&
           std::memcmp(param.data, &kZero, sizeof kZero) == 0;
  }
  return false;
}

bool suit_plain_key(const OSSL_PARAM params[]) {
  if (!names_sm2_curve(params)) return false;
  while (params->key && suits_plain_key(*params)) params++;
  return !params->key;
}

OwnedKey import_to_stock(const Provider& provider, int selection, const OSSL_PARAM params[]) {
  const OwnedKeyContext context = stock_sm2_context(provider);
  EVP_PKEY* key = nullptr;
  if (!context || EVP_PKEY_fromdata_init(context.get()) <= 0 ||
      EVP_PKEY_fromdata(context.get(), &key, selection, const_cast<OSSL_PARAM*>(params)) <= 0) {
    raise_error(provider, Reason::key_refused);
    return nullptr;
  }
  return OwnedKey(key);
}

}  // namespace

struct Sm2Key::Secret {
  enum class Cache : uint8_t { empty, filling, full };

  Sm2Private half;
  Sm2SigningKey signing_key{};
  std::atomic<Cache> cache{Cache::empty};
};

OwnedKeyContext stock_sm2_context(const Provider& provider) {
  return OwnedKeyContext(EVP_PKEY_CTX_new_from_name(provider.library, SN_sm2, kOtherProviders));
}

Shared<Sm2Key> new_sm2_key(Provider& provider) {
  Shared<Sm2Key> key(create<Sm2Key>(provider));
  if (!key) raise_error(provider, Reason::out_of_memory);
  return key;
}

Sm2Key::~Sm2Key() {
  EVP_PKEY_free(twin_.load(std::memory_order_relaxed));
  OPENSSL_secure_clear_free(secret_, sizeof *secret_);
}

bool Sm2Key::has_public() const {
  return is_on_other_curve() ? other_curve_has_public_ : public_half_.is_present();
}

const Sm2Private& Sm2Key::private_half() const {
  static constexpr Sm2Private kAbsent;
  return secret_ ? secret_->half : kAbsent;
}

bool Sm2Key::set_private(const Sm2Private& half) {
  OPENSSL_secure_clear_free(std::exchange(secret_, nullptr), sizeof *secret_);
  if (half.problem == Reason::missing_private_key) return true;
  void* memory = OPENSSL_secure_malloc(sizeof *secret_);
  if (!memory) return raise_error(provider, Reason::out_of_memory);
  secret_ = new (memory) Secret{half};
  return true;
}

bool Sm2Key::assign(const limbslice_sm2_keygen_request& pair) {
  if (!set_private({std::nullopt})) return false;
  std::memcpy(secret_->half.scalar, pair.private_key, sizeof pair.private_key);
  std::memcpy(public_half_.point, pair.public_key, sizeof pair.public_key);
  public_half_.problem.reset();
  return true;
}

bool Sm2Key::read_public_from_twin() {
  Sm2Pair pair{{is_on_other_curve() ? Reason::other_curve : Reason::unreadable_key}, {}};
  const bool exported = read_sm2_pair(twin(), EVP_PKEY_PUBLIC_KEY, pair);
  public_half_ = pair.public_half;
  return exported || raise_error(provider, Reason::unreadable_key);
}

bool Sm2Key::adopt(OwnedKey twin, bool is_pair) {
  OwnedKey(twin_.exchange(twin.release())).reset();
  is_plain_ = false;
  other_curve_has_public_ = is_pair;
  return read_public_from_twin() && (!is_pair || set_private({Reason::other_curve}));
}

bool Sm2Key::import_from(int selection, const OSSL_PARAM params[]) {
  const auto selected = [&](int part, const char* name) {
    return (selection & part) ? OSSL_PARAM_locate_const(params, name) : nullptr;
  };
  const OSSL_PARAM* point = selected(OSSL_KEYMGMT_SELECT_KEYPAIR, OSSL_PKEY_PARAM_PUB_KEY);
  const OSSL_PARAM* scalar = selected(OSSL_KEYMGMT_SELECT_PRIVATE_KEY, OSSL_PKEY_PARAM_PRIV_KEY);
  Wiped<Sm2Private> private_half;
  read_sm2_private(scalar, private_half);

  // Whether a private key alone gets a public half depends on the version, so that is not plain.
  bool plain = is_plain_ && !twin_ && (selection & kDomain) && suit_plain_key(params) &&
               (!scalar || (point && !private_half.problem));
  if (plain) {
    public_half_ = read_sm2_public(point);
    plain = !point || !public_half_.problem;
  }
  if (!plain) {
    OwnedKey twin = import_to_stock(provider, selection, params);
    if (!twin || !adopt(std::move(twin), false)) return false;
  }
  return set_private(private_half);
}

bool Sm2Key::copy_from(const Sm2Key& other, int selection) {
  const bool with_halves = selection & OSSL_KEYMGMT_SELECT_KEYPAIR;
  if (!other.is_plain_) {
    OwnedKey twin(with_halves ? EVP_PKEY_dup(other.twin()) : EVP_PKEY_new());
    if (!twin || (!with_halves && EVP_PKEY_copy_parameters(twin.get(), other.twin()) <= 0) ||
        !adopt(std::move(twin), false)) {
      return false;
    }
  }
  if (!with_halves) return true;
  public_half_ = other.public_half_;
  other_curve_has_public_ = other.other_curve_has_public_;
  return set_private(other.private_half());
}

bool Sm2Key::set_params(const OSSL_PARAM params[]) {
  if (!params || !params->key) return true;
  if (is_plain_ && !params[1].key &&
      std::string_view(params->key) == OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY &&
      is_uncompressed(*params)) {
    if (const Sm2Public half = read_sm2_public(params); !half.problem) {
      public_half_ = half;
      EVP_PKEY_free(twin_.exchange(nullptr));
      return true;
    }
  }
  if (!twin()) return false;
  is_plain_ = false;
  const bool accepted = EVP_PKEY_set_params(twin(), const_cast<OSSL_PARAM*>(params)) > 0;
  const OSSL_PARAM* point = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY);
  if (!point) return accepted;
  if (!accepted) {
    read_public_from_twin();  // the failure may have changed it
  } else if (is_on_other_curve()) {
    other_curve_has_public_ = true;
  } else {
    public_half_ = read_sm2_public(point);
  }
  return accepted;
}

bool Sm2Key::export_to(int selection, OSSL_CALLBACK* callback, void* argument) const {
  if (!is_plain_) return EVP_PKEY_export(twin(), selection, callback, argument) > 0;
  const int halves = selection & OSSL_KEYMGMT_SELECT_KEYPAIR;
  if (!(selection & kDomain) || halves == OSSL_KEYMGMT_SELECT_PRIVATE_KEY) return false;

  std::array<OSSL_PARAM, std::size(kDefaults) + 3> params{};
  OSSL_PARAM* next = params.data();
  int zero = 0;
  const auto add_defaults = [&](int part) {
    for (const Default& known : kDefaults) {
      if (!(known.selection & part & selection)) continue;
      char* text = const_cast<char*>(known.text);
      *next++ = text ? OSSL_PARAM_construct_utf8_string(known.name, text, 0)
                     : OSSL_PARAM_construct_int(known.name, &zero);
    }
  };

  add_defaults(kDomain);
  uint8_t point[kSm2PointSize];
  if (halves && has_public()) {
    encode_sm2_point(public_half_, point);
    *next++ = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point, sizeof point);
  }
  Wiped<std::array<uint8_t, 32>> little_endian;
  if ((halves & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) && secret_) {
    std::ranges::reverse_copy(secret_->half.scalar, little_endian.begin());
    *next++ = OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, little_endian.data(),
                                      little_endian.size());
  }
  add_defaults(kOther);
  return callback(params.data(), argument) > 0;
}

EVP_PKEY* Sm2Key::twin() const {
  EVP_PKEY* existing = twin_.load(std::memory_order_acquire);
  if (existing) return existing;

  OwnedKey made;
  auto import = [&](const OSSL_PARAM params[]) {
    made = import_to_stock(provider, EVP_PKEY_KEYPAIR, params);
    return made ? 1 : 0;
  };
  OSSL_CALLBACK* call = [](const OSSL_PARAM params[], void* function) {
    return (*static_cast<decltype(import)*>(function))(params);
  };
  if (!export_to(EVP_PKEY_KEYPAIR, call, &import)) return nullptr;
  return twin_.compare_exchange_strong(existing, made.get()) ? made.release() : existing;
}

OwnedKeyContext Sm2Key::twin_context() const {
  EVP_PKEY* key = twin();
  return OwnedKeyContext(key ? EVP_PKEY_CTX_new_from_pkey(provider.library, key, kOtherProviders)
                             : nullptr);
}

// A thread that finds the cache being filled computes its own copy, and never waits.
void Sm2Key::get_signing_key(Sm2SigningKey& signing_key) const {
  using Cache = Secret::Cache;
  if (secret_->cache.load(std::memory_order_acquire) == Cache::full) {
    signing_key = secret_->signing_key;
    return;
  }
  std::memcpy(signing_key.bytes, secret_->half.scalar, sizeof signing_key.bytes);
  sm2_prepare_signing_keys(&signing_key, 1);
  Cache expected = Cache::empty;
  if (secret_->cache.compare_exchange_strong(expected, Cache::filling)) {
    secret_->signing_key = signing_key;
    secret_->cache.store(Cache::full, std::memory_order_release);
  }
}

}  // namespace limbslice
