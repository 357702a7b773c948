#include "tool/workloads/sm2_exchanges.h"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <algorithm>
#include <functional>

#include "limbslice/sm2.h"
#include "tool/workloads/calls.h"
#include "tool/workloads/sm2_reference.h"

namespace limbslice::workloads {
namespace {

using Point = Sm2Reference::Point;

// A new key, and its halves as bytes.
struct KeyPair : Sm2Reference::KeyPair {
  KeyPair(OSSL_LIB_CTX* library, const char* type) : key(new_key(library, type)) {
    uint8_t encoded[65];
    require(read_public_key(key, encoded) == sizeof encoded);
    std::copy_n(encoded + 1, point.size(), point.begin());
    BIGNUM* number = nullptr;
    require(EVP_PKEY_get_bn_param(key.get(), OSSL_PKEY_PARAM_PRIV_KEY, &number));
    BN_bn2binpad(number, scalar.data(), 32);
    BN_free(number);
  }

  Key key;
};

struct Party {
  explicit Party(OSSL_LIB_CTX* library) : long_term(library, "SM2"), ephemeral(library, "SM2") {}

  [[nodiscard]] Point shared_point(const Sm2Reference& curve, const Party& peer) const {
    return curve.shared_point(long_term.scalar, ephemeral, peer.long_term.point,
                              peer.ephemeral.point);
  }

  KeyPair long_term, ephemeral;
};

// Finds a shared point. The other party's result is the check.
class StandIn : public Call {
 public:
  StandIn(std::function<Point()> compute, const Point& expected)
      : compute_(std::move(compute)), expected_(expected) {}

  bool run() override {
    point_ = compute_();
    return point_ != Point{};
  }
  Bytes output() const override { return {point_.begin(), point_.end()}; }
  bool agrees_with_oracle() const override { return point_ == expected_; }

 private:
  std::function<Point()> compute_;
  Point expected_, point_ = {};
};

}  // namespace

std::unique_ptr<Call> sm2_exchange(const Setup& setup) {
  const Sm2Reference curve(setup.oracle);
  const Party self(setup.library), peer(setup.library);
  const auto secret = curve.exchanged_key(self.shared_point(curve, peer), self.long_term.point,
                                          peer.long_term.point);
  int initiator = 1;
  size_t size = secret.size();
  void* keys[] = {self.long_term.key.get(), peer.long_term.key.get()};
  const OSSL_PARAM params[] = {
      OSSL_PARAM_int(LIMBSLICE_SM2_PARAM_INITIATOR, &initiator),
      OSSL_PARAM_size_t(LIMBSLICE_SM2_PARAM_OUTLEN, &size),
      OSSL_PARAM_octet_ptr(LIMBSLICE_SM2_PARAM_SELF_ENC_KEY, &keys[0], sizeof(void*)),
      OSSL_PARAM_octet_ptr(LIMBSLICE_SM2_PARAM_PEER_ENC_KEY, &keys[1], sizeof(void*)),
      OSSL_PARAM_END};
  return deriving(setup, self.ephemeral.key, peer.ephemeral.key, {secret.begin(), secret.end()},
                  params);
}

std::unique_ptr<Call> sm2_exchange_stand_in(const Setup& setup) {
  const Sm2Reference curve(setup.library);
  const Party self(setup.library), peer(setup.library);
  return std::make_unique<StandIn>([=] { return self.shared_point(curve, peer); },
                                   peer.shared_point(curve, self));
}

std::unique_ptr<Call> sm2_ecdh(const Setup& setup) {
  const KeyPair self(setup.library, "curveSM2"), peer(setup.library, "curveSM2");
  const Point shared = Sm2Reference(setup.oracle).multiply(self.scalar, peer.point);
  return deriving(setup, self.key, peer.key, {shared.begin(), shared.begin() + 32});
}

std::unique_ptr<Call> sm2_ecdh_stand_in(const Setup& setup) {
  const Sm2Reference curve(setup.library);
  const KeyPair self(setup.library, "SM2"), peer(setup.library, "SM2");
  return std::make_unique<StandIn>([=] { return curve.multiply(self.scalar, peer.point); },
                                   curve.multiply(peer.scalar, self.point));
}

}  // namespace limbslice::workloads
