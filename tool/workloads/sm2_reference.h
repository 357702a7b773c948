// SM2 in stock OpenSSL's EC_POINT calls, for the steps that its EVP does not offer. It is meant for
// throwaway keys: nothing is wiped.
#pragma once

#include <openssl/ec.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>

namespace limbslice::workloads {

// A failure gives zeros.
class Sm2Reference {
 public:
  using Scalar = std::array<uint8_t, 32>;  // big-endian
  using Point = std::array<uint8_t, 64>;   // x, then y
  using Digest = std::array<uint8_t, 32>;
  using ScalarView = std::span<const uint8_t, 32>;
  using PointView = std::span<const uint8_t, 64>;

  struct KeyPair {
    Scalar scalar = {};
    Point point = {};
  };

  explicit Sm2Reference(OSSL_LIB_CTX* library);

  [[nodiscard]] const BIGNUM* order() const { return EC_GROUP_get0_order(group_.get()); }
  [[nodiscard]] Point multiply_base(ScalarView scalar) const;
  [[nodiscard]] Point multiply(ScalarView scalar, PointView base) const;

  [[nodiscard]] Digest sm3(std::initializer_list<std::span<const uint8_t>> parts) const;
  // Z = SM3(bits in the ID || ID || a || b || G || public key), with the default ID.
  [[nodiscard]] Digest identity(PointView public_key) const;

  // The point U of GB/T 32918.3, and the 32-byte key that both parties make from it.
  [[nodiscard]] Point shared_point(ScalarView private_key, const KeyPair& ephemeral, PointView peer,
                                   PointView peer_ephemeral) const;
  [[nodiscard]] Digest exchanged_key(PointView shared, PointView initiator,
                                     PointView responder) const;

 private:
  using CurvePoint = std::shared_ptr<EC_POINT>;

  [[nodiscard]] CurvePoint new_point() const;
  [[nodiscard]] CurvePoint decode(PointView point) const;
  [[nodiscard]] Point encode(const EC_POINT* point) const;
  [[nodiscard]] CurvePoint times(const BIGNUM* scalar, const EC_POINT* base) const;

  OSSL_LIB_CTX* library_;
  std::shared_ptr<EC_GROUP> group_;
  std::shared_ptr<BN_CTX> temporaries_;
};

}  // namespace limbslice::workloads
