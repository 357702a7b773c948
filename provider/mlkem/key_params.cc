// A key of either type as parameters, in and out.
#include <openssl/core_names.h>

#include <cstring>
#include <string_view>

#include "provider/base/host_version.h"
#include "provider/glue/params.h"
#include "provider/mlkem/key.h"
#include "provider/mlkem/policy.h"

namespace limbslice {
namespace {

constexpr Reason kMissingKey = stock_reason(PROV_R_MISSING_KEY);
constexpr Reason kWrongLength = stock_reason(PROV_R_INVALID_KEY_LENGTH);

// libcrypto keeps its copy of a parameter in the secure heap only if it finds the original there.
struct ExportedPrivateKey {
  static constexpr bool kIsSecret = true;

  uint8_t bytes[kMlKem768PrivateKeySize + kX25519Size];
};

// An absent value and an empty one both give no bytes. Any other must have `size` of them.
bool read_octets(const Provider& provider, const OSSL_PARAM* param, size_t size, Reason otherwise,
                 std::span<const uint8_t>& bytes) {
  const void* data = nullptr;
  size_t given = 0;
  if (param && !OSSL_PARAM_get_octet_string_ptr(param, &data, &given))
    return refuse(provider, *param);
  if (given != 0 && (given != size || !data)) return raise_error(provider, otherwise, param->key);
  bytes = {static_cast<const uint8_t*>(data), given};
  return true;
}

// `write` fills the caller's buffer, if there is one and it has room.
bool answer_in_place(const Provider& provider, OSSL_PARAM& param, size_t size, const auto& write) {
  if (param.data_type != OSSL_PARAM_OCTET_STRING) return refuse(provider, param);
  param.return_size = size;
  if (!param.data) return true;
  if (param.data_size < size) return raise_error(provider, kShortBuffer, param.key);
  write(static_cast<uint8_t*>(param.data));
  return true;
}

}  // namespace

bool KemKey::import_from(int selection, const OSSL_PARAM params[]) {
  if (!(selection & kBothHalves)) return false;
  if (has(kPublicPart)) return refuse_mlkem_key(provider, "keys cannot be changed");
  const auto find = [&](bool is_wanted, const char* name) {
    return is_wanted ? OSSL_PARAM_locate_const(params, name) : nullptr;
  };
  // The public key counts under any selection: the other hybrids import one under kPrivatePart.
  const bool with_private = selection & kPrivatePart;
  Bytes seed, private_key, public_key;
  if (!read_octets(provider, find(with_private && !type.is_hybrid(), kSeedParam), kMlKem768SeedSize,
                   stock_reason(PROV_R_INVALID_SEED_LENGTH), seed) ||
      !read_octets(provider, find(with_private, OSSL_PKEY_PARAM_PRIV_KEY), type.private_key_size(),
                   kWrongLength, private_key) ||
      !read_octets(provider, find(true, OSSL_PKEY_PARAM_PUB_KEY), type.public_key_size(),
                   kWrongLength, public_key)) {
    return false;
  }
  if (seed.empty() && private_key.empty()) {
    return public_key.empty() ? raise_error(provider, kMissingKey)
                              : set_public_key(public_key.data());
  }
  // The default provider ignores a hybrid's public key beside its private one.
  if (!type.is_hybrid() && !private_key.empty() && !public_key.empty() &&
      std::memcmp(public_key.data(), &private_key[kMlKem768VectorSize], public_key.size()) != 0) {
    return refuse_mlkem_key(provider, text_of(Reason::key_mismatch));
  }
  const bool uses_seed =
      !seed.empty() && (private_key.empty() || mlkem_policy(provider).prefers_seed);
  return call_wiping([&] {
    return uses_seed ? set_seed(seed.data(), private_key) : set_private_key(private_key.data());
  });
}

bool KemKey::export_to(int selection, OSSL_CALLBACK* callback, void* argument) const {
  std::array<OSSL_PARAM, 4> params{};
  // These keys have no domain parameters. To compare them with another provider's key,
  // EVP_PKEY_parameters_eq must still be able to export them.
  if (!(selection & kBothHalves))
    return selection == kDomainPart && callback(params.data(), argument);
  if (!has(kPublicPart)) return raise_error(provider, kMissingKey);
  Buffer public_key;
  if (!public_key.allocate(type.public_key_size())) {
    return raise_error(provider, Reason::out_of_memory);
  }
  return call_wiping([&] {
    OSSL_PARAM* next = params.data();
    const auto add = [&](const char* name, const uint8_t* bytes, size_t size) {
      *next++ = OSSL_PARAM_construct_octet_string(name, const_cast<uint8_t*>(bytes), size);
    };
    if (selection & kPublicPart) {
      write_public_key(public_key.bytes().data());
      add(OSSL_PKEY_PARAM_PUB_KEY, public_key.bytes().data(), type.public_key_size());
    }
    Owned<ExportedPrivateKey> private_key;
    if ((selection & kPrivatePart) && has(kPrivatePart)) {
      private_key.reset(create_or_raise<ExportedPrivateKey>(provider));
      if (!private_key) return false;
      write_private_key(private_key->bytes);
      add(OSSL_PKEY_PARAM_PRIV_KEY, private_key->bytes, type.private_key_size());
      if (mlkem_.seed() && !type.is_hybrid()) add(kSeedParam, mlkem_.seed(), kMlKem768SeedSize);
    }
    return callback(params.data(), argument) > 0;
  });
}

bool KemKey::answer(OSSL_PARAM& param) const {
  const std::string_view name = param.key;
  if (name == OSSL_PKEY_PARAM_BITS) return OSSL_PARAM_set_int(&param, 768);
  if (name == OSSL_PKEY_PARAM_SECURITY_BITS) return OSSL_PARAM_set_int(&param, 192);
  if (name == kSecurityCategory) return !host_is_at_least(3, 6) || OSSL_PARAM_set_int(&param, 3);
  if (name == OSSL_PKEY_PARAM_MAX_SIZE) {
    return OSSL_PARAM_set_int(&param, static_cast<int>(type.ciphertext_size()));
  }
  if (name == OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY || name == OSSL_PKEY_PARAM_PUB_KEY) {
    return !has(kPublicPart) || answer_in_place(provider, param, type.public_key_size(),
                                                [&](uint8_t* out) { write_public_key(out); });
  }
  if (name == OSSL_PKEY_PARAM_PRIV_KEY) {
    return !has(kPrivatePart) || call_wiping([&] {
      return answer_in_place(provider, param, type.private_key_size(),
                             [&](uint8_t* out) { write_private_key(out); });
    });
  }
  if (name == kSeedParam) {
    return type.is_hybrid() || !mlkem_.seed() || call_wiping([&] {
             return answer_in_place(provider, param, kMlKem768SeedSize, [&](uint8_t* out) {
               std::memcpy(out, mlkem_.seed(), kMlKem768SeedSize);
             });
           });
  }
  // From 3.6 on, CMS asks how to use the type. That is the same for every key.
  if (!host_is_at_least(3, 6) || (name != "ri-type" && name != "kemri-kdf-alg")) return true;
  const StockKey empty = StockKey::make_empty(provider, type.stock_keys);
  OSSL_PARAM one[] = {param, OSSL_PARAM_END};
  const bool answered = empty && empty.get_params(one);
  param = one[0];
  return answered;
}

bool KemKey::get_params(OSSL_PARAM params[]) const {
  return answer_each(params, [&](OSSL_PARAM& param) { return answer(param); });
}

bool KemKey::set_params(const OSSL_PARAM params[]) {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY);
  if (!param) return true;
  const auto refuse_change = [&] {
    return raise_error(provider, stock_reason(PROV_R_OPERATION_NOT_SUPPORTED_FOR_THIS_KEYTYPE),
                       "keys cannot be changed");
  };
  if (type.is_hybrid() && has(kPublicPart)) return refuse_change();
  const void* data = nullptr;
  size_t size = 0;
  if (!OSSL_PARAM_get_octet_string_ptr(param, &data, &size) || !data ||
      size != type.public_key_size()) {
    return refuse_mlkem_key(provider, text_of(Reason::bad_key_length));
  }
  return has(kPublicPart) ? refuse_change() : set_public_key(static_cast<const uint8_t*>(data));
}

}  // namespace limbslice
