#include "tool/workloads/sm2_reference.h"

#include <openssl/obj_mac.h>

#include <algorithm>

#include "limbslice/sm2.h"
#include "tool/workloads/calls.h"

namespace limbslice::workloads {
namespace {

using Number = std::shared_ptr<BIGNUM>;
using Point = Sm2Reference::Point;
using Digest = Sm2Reference::Digest;

Number number(std::span<const uint8_t> bytes) {
  return {BN_bin2bn(bytes.data(), static_cast<int>(bytes.size()), nullptr), BN_free};
}

// 2^127 + (x mod 2^127)
Number truncated_x(Sm2Reference::PointView point) {
  Number x = number(point.subspan(16, 16));
  BN_set_bit(x.get(), 127);
  return x;
}

}  // namespace

Sm2Reference::Sm2Reference(OSSL_LIB_CTX* library)
    : library_(library),
      group_(EC_GROUP_new_by_curve_name_ex(library, nullptr, NID_sm2), EC_GROUP_free),
      temporaries_(BN_CTX_new_ex(library), BN_CTX_free) {
  require(group_ && temporaries_);
}

Point Sm2Reference::multiply_base(ScalarView scalar) const {
  return encode(times(number(scalar).get(), EC_GROUP_get0_generator(group_.get())).get());
}

Point Sm2Reference::multiply(ScalarView scalar, PointView base) const {
  return encode(times(number(scalar).get(), decode(base).get()).get());
}

Digest Sm2Reference::sm3(std::initializer_list<std::span<const uint8_t>> parts) const {
  Bytes whole;
  for (const auto part : parts) whole.insert(whole.end(), part.begin(), part.end());
  Digest digest = {};
  EVP_Q_digest(library_, "SM3", nullptr, whole.data(), whole.size(), digest.data(), nullptr);
  return digest;
}

Digest Sm2Reference::identity(PointView public_key) const {
  constexpr uint8_t kId[] = LIMBSLICE_SM2_DEFAULT_ID;
  constexpr size_t kIdSize = sizeof kId - 1;
  constexpr uint8_t kIdBits[] = {0, 8 * kIdSize};
  const Number a(BN_new(), BN_free), b(BN_new(), BN_free);
  EC_GROUP_get_curve(group_.get(), nullptr, a.get(), b.get(), temporaries_.get());
  uint8_t coefficients[64] = {};
  BN_bn2binpad(a.get(), coefficients, 32);
  BN_bn2binpad(b.get(), coefficients + 32, 32);
  const Point generator = encode(EC_GROUP_get0_generator(group_.get()));
  return sm3({kIdBits, {kId, kIdSize}, coefficients, generator, public_key});
}

// U = [d + x r](P + [x']R), where x and x' are the truncated x of the two ephemeral points.
Point Sm2Reference::shared_point(ScalarView private_key, const KeyPair& ephemeral, PointView peer,
                                 PointView peer_ephemeral) const {
  const Number t = truncated_x(ephemeral.point);
  BN_mod_mul(t.get(), t.get(), number(ephemeral.scalar).get(), order(), temporaries_.get());
  BN_mod_add(t.get(), t.get(), number(private_key).get(), order(), temporaries_.get());
  const CurvePoint sum = times(truncated_x(peer_ephemeral).get(), decode(peer_ephemeral).get());
  EC_POINT_add(group_.get(), sum.get(), sum.get(), decode(peer).get(), temporaries_.get());
  return encode(times(t.get(), sum.get()).get());
}

Digest Sm2Reference::exchanged_key(PointView shared, PointView initiator,
                                   PointView responder) const {
  constexpr uint8_t kCounter[] = {0, 0, 0, 1};
  return sm3({shared, identity(initiator), identity(responder), kCounter});
}

Sm2Reference::CurvePoint Sm2Reference::new_point() const {
  return {EC_POINT_new(group_.get()), EC_POINT_free};
}

Sm2Reference::CurvePoint Sm2Reference::decode(PointView point) const {
  CurvePoint result = new_point();
  EC_POINT_set_affine_coordinates(group_.get(), result.get(), number(point.first(32)).get(),
                                  number(point.last(32)).get(), temporaries_.get());
  return result;
}

Point Sm2Reference::encode(const EC_POINT* point) const {
  uint8_t encoded[65] = {};
  EC_POINT_point2oct(group_.get(), point, POINT_CONVERSION_UNCOMPRESSED, encoded, sizeof encoded,
                     temporaries_.get());
  Point result;
  std::copy_n(encoded + 1, result.size(), result.begin());
  return result;
}

Sm2Reference::CurvePoint Sm2Reference::times(const BIGNUM* scalar, const EC_POINT* base) const {
  CurvePoint product = new_point();
  EC_POINT_mul(group_.get(), product.get(), nullptr, base, scalar, temporaries_.get());
  return product;
}

}  // namespace limbslice::workloads
