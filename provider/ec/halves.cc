#include "provider/ec/halves.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/obj_mac.h>
#include <openssl/params.h>
#include <strings.h>

#include <bit>
#include <cstring>

#include "kernels/operations.h"
#include "provider/core/memory.h"
#include "provider/queue/submit.h"

namespace limbslice {

Sm2Public decode_sm2_point(std::span<const uint8_t> octets) {
  Sm2Public half{Reason::bad_point_encoding};
  if (octets.empty()) return half;
  const int form = octets[0] & ~1;
  const bool y_is_odd = octets[0] & 1;
  bool on_curve = false;
  if (octets.size() == 1 && octets[0] == 0) return {Reason::point_at_infinity};
  if (octets.size() == 33 && form == POINT_CONVERSION_COMPRESSED) {
    on_curve = sm2_decompress_var(half.point, &octets[1], y_is_odd);
  } else if (octets.size() == kSm2PointSize &&
             (octets[0] == POINT_CONVERSION_UNCOMPRESSED ||
              (form == POINT_CONVERSION_HYBRID && y_is_odd == (octets.back() & 1)))) {
    std::memcpy(half.point, &octets[1], sizeof half.point);
    on_curve = sm2_point_is_valid_var(half.point);
  } else {
    return half;
  }
  half.problem = on_curve ? std::nullopt : std::optional(Reason::bad_point);
  return half;
}

void encode_sm2_point(const Sm2Public& half, uint8_t octets[kSm2PointSize]) {
  octets[0] = POINT_CONVERSION_UNCOMPRESSED;
  std::memcpy(octets + 1, half.point, sizeof half.point);
}

Sm2Public read_sm2_public(const OSSL_PARAM* octets) {
  if (!octets) return {};
  if (octets->data_type != OSSL_PARAM_OCTET_STRING || !octets->data) {
    return {Reason::bad_point_encoding};
  }
  return decode_sm2_point({static_cast<const uint8_t*>(octets->data), octets->data_size});
}

// An OSSL_PARAM integer has any width, and the machine's byte order.
void read_sm2_private(const OSSL_PARAM* integer, Sm2Private& half) {
  static_assert(std::endian::native == std::endian::little);
  half = {};
  if (!integer) return;
  half.problem = Reason::bad_scalar;
  const bool is_signed = integer->data_type == OSSL_PARAM_INTEGER;
  if (!is_signed && integer->data_type != OSSL_PARAM_UNSIGNED_INTEGER) return;
  if (!integer->data || integer->data_size == 0) return;

  const auto* bytes = static_cast<const uint8_t*>(integer->data);
  uint8_t excess = is_signed ? bytes[integer->data_size - 1] & 0x80 : 0;
  for (size_t i = 0; i < integer->data_size; i++) {
    if (i < sizeof half.scalar) {
      half.scalar[sizeof half.scalar - 1 - i] = bytes[i];
    } else {
      excess |= bytes[i];
    }
  }
  if (excess == 0 && sm2_scalar_is_valid(half.scalar)) half.problem.reset();
}

// Like the default provider, this goes by the terminator: programs often leave data_size zero.
bool is_text(const OSSL_PARAM* param, const char* text) {
  return param && param->data_type == OSSL_PARAM_UTF8_STRING && param->data &&
         strcasecmp(static_cast<const char*>(param->data), text) == 0;
}

bool names_sm2_curve(const OSSL_PARAM params[]) {
  return is_text(OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_GROUP_NAME), SN_sm2);
}

bool read_sm2_pair(const EVP_PKEY* key, int selection, Sm2Pair& pair) {
  OSSL_CALLBACK* read = [](const OSSL_PARAM params[], void* argument) {
    auto& [public_half, private_half] = *static_cast<Sm2Pair*>(argument);
    if (names_sm2_curve(params)) {
      public_half = read_sm2_public(OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PUB_KEY));
      read_sm2_private(OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY), private_half);
    } else {
      public_half.problem = private_half.problem = Reason::other_curve;
    }
    return 1;
  };
  return EVP_PKEY_export(key, selection, read, &pair) > 0;
}

bool compute_sm2_public(Provider& provider, const Sm2Private& private_half,
                        Sm2Public& public_half) {
  Wiped<limbslice_sm2_keygen_request> request;
  std::memcpy(request.private_key, private_half.scalar, sizeof request.private_key);
  if (!check_status(provider, run_now<Sm2Keygen>(provider, request))) return false;
  std::memcpy(public_half.point, request.public_key, sizeof public_half.point);
  public_half.problem.reset();
  return true;
}

}  // namespace limbslice
