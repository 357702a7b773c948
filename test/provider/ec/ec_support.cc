#define OPENSSL_SUPPRESS_DEPRECATED
#include "test/provider/ec/ec_support.h"

#include <openssl/bn.h>

#include <map>
#include <mutex>
#include <stdexcept>

#include "test/support/leaks.h"

namespace limbslice::test {
namespace {

using Point = std::unique_ptr<EC_POINT, decltype(&EC_POINT_free)>;

// An empty `base` is G.
Bytes multiply(const EC_GROUP* group, const Bytes& scalar, const Bytes& base, uint8_t form) {
  const Number k = number_of(scalar);
  const Point point(EC_POINT_dup(EC_GROUP_get0_generator(group), group), EC_POINT_free);
  if ((!base.empty() &&
       !EC_POINT_oct2point(group, point.get(), base.data(), base.size(), nullptr)) ||
      !EC_POINT_mul(group, point.get(), nullptr, point.get(), k.get(), nullptr)) {
    throw std::runtime_error("EC_POINT_mul failed");
  }
  Bytes octets(150);
  octets.resize(EC_POINT_point2oct(group, point.get(), static_cast<point_conversion_form_t>(form),
                                   octets.data(), octets.size(), nullptr));
  return octets;
}

}  // namespace

Number number_of(const Bytes& bytes) {
  return {BN_bin2bn(bytes.data(), static_cast<int>(bytes.size()), nullptr), BN_free};
}

const EC_GROUP* Curve::group() const {
  static std::mutex mutex;
  static auto& groups = *new std::map<int, const EC_GROUP*>;
  const std::scoped_lock lock(mutex);
  if (!groups.contains(nid)) groups[nid] = EC_GROUP_new_by_curve_name(nid);
  return groups[nid];
}

Bytes Curve::bytes_of(const BIGNUM* number) const {
  Bytes bytes(static_cast<size_t>(BN_num_bytes(EC_GROUP_get0_order(group()))));
  BN_bn2binpad(number, bytes.data(), static_cast<int>(bytes.size()));
  return bytes;
}

Bytes Curve::order(int offset) const {
  const Number n(BN_dup(EC_GROUP_get0_order(group())), BN_free);
  (offset < 0 ? BN_sub_word : BN_add_word)(n.get(), std::abs(offset));
  return bytes_of(n.get());
}

Bytes Curve::point(const Bytes& scalar, uint8_t form) const {
  return multiply(group(), scalar, {}, form);
}

Bytes Curve::shared_x(const Bytes& scalar, const Bytes& point) const {
  const Bytes product = multiply(group(), scalar, point, kCompressed);
  return {product.begin() + 1, product.end()};
}

Params Curve::explicit_params() const {
  const Number p(BN_new(), BN_free), a(BN_new(), BN_free), b(BN_new(), BN_free);
  EC_GROUP_get_curve(group(), p.get(), a.get(), b.get(), nullptr);
  return Params()
      .text("field-type", OBJ_nid2sn(EC_GROUP_get_field_type(group())))
      .big_endian("p", bytes_of(p.get()))
      .big_endian("a", bytes_of(a.get()))
      .big_endian("b", bytes_of(b.get()))
      .octets("generator", point({1}))
      .big_endian("order", order())
      .big_endian("cofactor", {bytes_of(EC_GROUP_get0_cofactor(group())).back()});
}

Params Curve::public_params(const Bytes& point) const { return named().octets("pub", point); }

Params Curve::pair_params(const Bytes& scalar) const {
  return public_params(point(scalar)).big_endian("priv", scalar);
}

Key Curve::key(const Library& library, const Params& params, int selection) const {
  return key_from_params(library, type, selection, params.get());
}

Key Curve::file_key(const Library& library, const Params& params) const {
  const KeyContext context = share(
      EVP_PKEY_CTX_new_from_name(library.get(), nid == NID_sm2 ? "SM2" : "EC", "provider=default"));
  EVP_PKEY* key = nullptr;
  EVP_PKEY_fromdata_init(context.get());
  EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, params.get());
  return share(key);
}

Key Curve::legacy_key(const Bytes& scalar) const {
  const std::shared_ptr<EC_KEY> old(EC_KEY_new_by_curve_name(nid), EC_KEY_free);
  const Bytes octets = point(scalar);
  EC_KEY_oct2priv(old.get(), scalar.data(), scalar.size());
  EC_KEY_oct2key(old.get(), octets.data(), octets.size(), nullptr);
  Key key = share(EVP_PKEY_new());
  EVP_PKEY_set1_EC_KEY(key.get(), old.get());
  return key;
}

Bytes der_signature(const Bytes& r, const Bytes& s) {
  const std::shared_ptr<ECDSA_SIG> pair(ECDSA_SIG_new(), ECDSA_SIG_free);
  ECDSA_SIG_set0(pair.get(), number_of(r).release(), number_of(s).release());
  Bytes der(static_cast<size_t>(i2d_ECDSA_SIG(pair.get(), nullptr)));
  uint8_t* out = der.data();
  i2d_ECDSA_SIG(pair.get(), &out);
  return der;
}

Bytes ecdsa_key_that_verifies(const Curve& curve, const Bytes& k, Bytes digest, const Bytes& r,
                              const Bytes& s) {
  const std::shared_ptr<BN_CTX> scratch(BN_CTX_new(), BN_CTX_free);
  const BIGNUM* n = EC_GROUP_get0_order(curve.group());
  digest.resize(std::min(digest.size(), curve.order().size()));
  const Number d = number_of(k), inverse = number_of(r);
  BN_mod_mul(d.get(), d.get(), number_of(s).get(), n, scratch.get());
  BN_mod_sub(d.get(), d.get(), number_of(digest).get(), n, scratch.get());
  BN_mod_inverse(inverse.get(), inverse.get(), n, scratch.get());
  BN_mod_mul(d.get(), d.get(), inverse.get(), n, scratch.get());
  return curve.point(curve.bytes_of(d.get()));
}

// OpenSSL 3.0 never frees a generator's copy of "group-check".
static bool set_generator_params(const KeyContext& context, const Params& options) {
  return hiding_leaks_if(OSSL_PARAM_locate(options.get(), "group-check") != nullptr,
                         [&] { return EVP_PKEY_CTX_set_params(context.get(), options.get()) > 0; });
}

Key generate_key(const KeyContext& context, const Params& options, bool pair) {
  EVP_PKEY* key = nullptr;
  if (!context || (pair ? EVP_PKEY_keygen_init : EVP_PKEY_paramgen_init)(context.get()) <= 0 ||
      !set_generator_params(context, options) || EVP_PKEY_generate(context.get(), &key) <= 0) {
    return nullptr;
  }
  return share(key);
}

std::optional<Bytes> sign_digest(const Library& library, const Key& key, const Bytes& digest) {
  const KeyContext context = library.context(key);
  Bytes signature(160);
  size_t size = signature.size();
  if (!context || EVP_PKEY_sign_init(context.get()) <= 0 ||
      EVP_PKEY_sign(context.get(), signature.data(), &size, digest.data(), digest.size()) <= 0) {
    return std::nullopt;
  }
  signature.resize(size);
  return signature;
}

int verify_digest(const Library& library, const Key& key, const Bytes& digest,
                  const Bytes& signature) {
  const KeyContext context = library.context(key);
  if (!context || EVP_PKEY_verify_init(context.get()) <= 0) return -3;
  return EVP_PKEY_verify(context.get(), signature.data(), signature.size(), digest.data(),
                         digest.size());
}

}  // namespace limbslice::test
