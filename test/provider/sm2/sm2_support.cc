#define OPENSSL_SUPPRESS_DEPRECATED
#include "test/provider/sm2/sm2_support.h"

#include <openssl/bn.h>
#include <openssl/ec.h>
#include <openssl/obj_mac.h>

#include <cstring>
#include <stdexcept>

namespace limbslice::test {
namespace {

using Number = std::unique_ptr<BIGNUM, decltype(&BN_free)>;
using Point = std::unique_ptr<EC_POINT, decltype(&EC_POINT_free)>;

const EC_GROUP* curve() {
  static const EC_GROUP* const kCurve = EC_GROUP_new_by_curve_name(NID_sm2);
  return kCurve;
}

Number number_of(const Bytes& bytes) {
  return {BN_bin2bn(bytes.data(), static_cast<int>(bytes.size()), nullptr), BN_free};
}

Bytes bytes_of(const BIGNUM* number) {
  Bytes bytes(32);
  BN_bn2binpad(number, bytes.data(), 32);
  return bytes;
}

// An empty `base` is G.
Bytes multiply(const Bytes& scalar, const Bytes& base, uint8_t form) {
  const Number k = number_of(scalar);
  const Point point(EC_POINT_dup(EC_GROUP_get0_generator(curve()), curve()), EC_POINT_free);
  if ((!base.empty() &&
       !EC_POINT_oct2point(curve(), point.get(), base.data(), base.size(), nullptr)) ||
      !EC_POINT_mul(curve(), point.get(), nullptr, point.get(), k.get(), nullptr)) {
    throw std::runtime_error("EC_POINT_mul failed");
  }
  Bytes octets(65);
  octets.resize(EC_POINT_point2oct(curve(), point.get(), static_cast<point_conversion_form_t>(form),
                                   octets.data(), octets.size(), nullptr));
  return octets;
}

}  // namespace

Params& Params::add(const char* name, unsigned type, const void* data, size_t size) {
  const auto* bytes = static_cast<const uint8_t*>(data);
  without(name).rows_.push_back({name, type, Bytes(bytes, bytes + size)});
  rows_.back().data.push_back(0);
  return *this;
}

Params& Params::octets(const char* name, const Bytes& value) {
  return add(name, OSSL_PARAM_OCTET_STRING, value.data(), value.size());
}

Params& Params::text(const char* name, const std::string& value) {
  return add(name, OSSL_PARAM_UTF8_STRING, value.data(), value.size());
}

Params& Params::big_endian(const char* name, const Bytes& value) {
  const Bytes reversed(value.rbegin(), value.rend());
  return add(name, OSSL_PARAM_UNSIGNED_INTEGER, reversed.data(), reversed.size());
}

Params& Params::integer(const char* name, int value) {
  return add(name, OSSL_PARAM_INTEGER, &value, sizeof value);
}

Params& Params::size(const char* name, size_t value) {
  return add(name, OSSL_PARAM_UNSIGNED_INTEGER, &value, sizeof value);
}

Params& Params::key(const char* name, const Key& value) {
  const void* pointer = value.get();
  return add(name, OSSL_PARAM_OCTET_PTR, &pointer, sizeof pointer);
}

Params& Params::with(const Params& more) {
  for (const Row& row : more.rows_) without(row.name).rows_.push_back(row);
  return *this;
}

Params& Params::without(const char* name) {
  std::erase_if(rows_, [&](const Row& row) { return std::strcmp(row.name, name) == 0; });
  return *this;
}

OSSL_PARAM* Params::get() const {
  list_.clear();
  for (const auto& [name, type, data] : rows_) {
    list_.push_back(
        OSSL_PARAM_DEFN(name, type, const_cast<uint8_t*>(data.data()), data.size() - 1));
  }
  list_.push_back(OSSL_PARAM_construct_end());
  return list_.data();
}

Bytes sm2_order(int offset) {
  Bytes order = bytes_of(EC_GROUP_get0_order(curve()));
  order.back() = static_cast<uint8_t>(order.back() + offset);  // n ends in 0x23
  return order;
}

Bytes sm2_point(const Bytes& scalar, uint8_t form) { return multiply(scalar, {}, form); }

Bytes sm2_shared_x(const Bytes& scalar, const Bytes& point) {
  const Bytes product = multiply(scalar, point, kCompressed);
  return {product.begin() + 1, product.end()};
}

Params sm2_explicit_curve() {
  const Number p(BN_new(), BN_free), a(BN_new(), BN_free), b(BN_new(), BN_free);
  EC_GROUP_get_curve(curve(), p.get(), a.get(), b.get(), nullptr);
  return Params()
      .text("field-type", "prime-field")
      .big_endian("p", bytes_of(p.get()))
      .big_endian("a", bytes_of(a.get()))
      .big_endian("b", bytes_of(b.get()))
      .octets("generator", sm2_point({1}))
      .big_endian("order", sm2_order())
      .big_endian("cofactor", {1});
}

Bytes sm2_signature(const Bytes& r, const Bytes& s) {
  const std::shared_ptr<ECDSA_SIG> pair(ECDSA_SIG_new(), ECDSA_SIG_free);
  ECDSA_SIG_set0(pair.get(), number_of(r).release(), number_of(s).release());
  Bytes der(static_cast<size_t>(i2d_ECDSA_SIG(pair.get(), nullptr)));
  uint8_t* out = der.data();
  i2d_ECDSA_SIG(pair.get(), &out);
  return der;
}

Bytes sm2_digest_that_verifies(const Bytes& d, const Bytes& r, const Bytes& s) {
  const std::shared_ptr<BN_CTX> scratch(BN_CTX_new(), BN_CTX_free);
  const BIGNUM* n = EC_GROUP_get0_order(curve());
  const Number k = number_of(r);
  BN_add(k.get(), k.get(), number_of(s).get());
  BN_mul(k.get(), k.get(), number_of(d).get(), scratch.get());
  BN_mod_add(k.get(), k.get(), number_of(s).get(), n, scratch.get());
  const Number x = number_of(sm2_shared_x(bytes_of(k.get()), {}));
  BN_mod_sub(k.get(), number_of(r).get(), x.get(), n, scratch.get());
  return bytes_of(k.get());
}

Params sm2_public_params(const Bytes& point) {
  return Params().text("group", "SM2").octets("pub", point);
}

Params sm2_pair_params(const Bytes& scalar) {
  return sm2_public_params(sm2_point(scalar)).big_endian("priv", scalar);
}

Key sm2_key(const Library& library, const Params& params, const char* type, int selection) {
  return key_from_params(library, type, selection, params.get());
}

Key sm2_file_key(const Library& library, const Params& params) {
  const KeyContext context =
      share(EVP_PKEY_CTX_new_from_name(library.get(), "SM2", "provider=default"));
  EVP_PKEY* key = nullptr;
  EVP_PKEY_fromdata_init(context.get());
  EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, params.get());
  return share(key);
}

Key sm2_legacy_key(const Bytes& scalar) {
  const std::shared_ptr<EC_KEY> old(EC_KEY_new_by_curve_name(NID_sm2), EC_KEY_free);
  const Bytes point = sm2_point(scalar);
  EC_KEY_oct2priv(old.get(), scalar.data(), scalar.size());
  EC_KEY_oct2key(old.get(), point.data(), point.size(), nullptr);
  Key key = share(EVP_PKEY_new());
  EVP_PKEY_set1_EC_KEY(key.get(), old.get());
  return key;
}

Key generate_key(const KeyContext& context, const Params& options, bool pair) {
  EVP_PKEY* key = nullptr;
  if (!context || (pair ? EVP_PKEY_keygen_init : EVP_PKEY_paramgen_init)(context.get()) <= 0 ||
      EVP_PKEY_CTX_set_params(context.get(), options.get()) <= 0 ||
      EVP_PKEY_generate(context.get(), &key) <= 0) {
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
