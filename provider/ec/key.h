// An elliptic-curve key.
//
// Nearly every key is plain: on a named curve that we serve, with valid halves and the default
// format. It is then just those halves. Explicit parameters, other point formats, other curves and
// halves out of range change meaning between OpenSSL's versions, so calls about such a key are
// forwarded to a key of the default provider. Its halves still go to our kernels if they can.
#pragma once

#include <atomic>
#include <cstdint>

#include "provider/base/memo.h"
#include "provider/ec/halves.h"
#include "provider/forward/changed_keys.h"
#include "provider/forward/key.h"

namespace limbslice {

// What a curve's own algorithms have worked out from a key. They derive from this.
struct EcKeyCache {
  void (*destroy)(EcKeyCache* cache);

  static void free(EcKeyCache* cache) { cache->destroy(cache); }
};

class EcKey {
 public:
  EcKey(Provider& owner, const EcKeyType& own_type);
  EcKey(const EcKey&) = delete;
  EcKey& operator=(const EcKey&) = delete;

  [[nodiscard]] Shared<EcKey> copy(int selection) const;
  [[nodiscard]] bool has(int selection) const;
  [[nodiscard]] bool matches(const EcKey& other, int selection) const;
  [[nodiscard]] bool validate(int selection, int depth) const;
  bool export_to(int selection, OSSL_CALLBACK* callback, void* argument) const;
  bool get_params(OSSL_PARAM params[]) const;
  bool import_from(int selection, const OSSL_PARAM params[]);
  bool set_params(const OSSL_PARAM params[]);

  // These fill an empty key. Call the last two inside `wiping`.
  void take_curve(const EcCurve& curve);
  bool take_pair_from_pool(const EcCurve& curve);
  bool take_generated(StockKey generated);

  [[nodiscard]] bool is_current() const { return limbslice::is_current(*this); }
  [[nodiscard]] bool is_plain() const { return is_plain_; }
  // Whether the host had a default ENGINE or EC_KEY_METHOD when the key was made. Stock would then
  // make and use the key through it, so such a key is never plain.
  [[nodiscard]] bool has_host_method() const { return has_host_method_; }
  // What to add to stock's error if the key fails to sign or derive, or null.
  [[nodiscard]] const char* advice() const;
  [[nodiscard]] bool is_on_other_curve() const { return public_.problem == Reason::other_curve; }
  [[nodiscard]] bool shares_served_curve_with(const EcKey& other) const;
  // It means nothing for a key on another curve, or on none yet.
  [[nodiscard]] const EcCurve& curve() const { return *curve_; }
  [[nodiscard]] const EcPublic& public_half() const { return public_; }
  // Null if there is none, and on another curve.
  [[nodiscard]] const Shared<EcPrivate>& private_half() const { return private_; }

  [[nodiscard]] const char* stock_type() const { return type.stock_keys.name(); }
  // A plain key makes it on first need. Null, with an error raised, if that fails.
  [[nodiscard]] StockKey* stock_key() const;

  Provider& provider;
  const EcKeyType& type;
  std::atomic<uint32_t> references{1};
  KeyHistory history;
  Lazy<EcKeyCache, EcKeyCache::free> cache;  // dropped when the key changes

 private:
  bool forward_to(StockKey key);
  bool read_public_from_stock();
  bool import_as_plain(int selection, const OSSL_PARAM params[], const OSSL_PARAM* scalar);

  const EcCurve* curve_;
  EcPublic public_;
  Shared<EcPrivate> private_;
  Lazy<StockKey> stock_;
  bool has_host_method_;
  bool is_plain_ = false;  // an empty key has no curve yet
};

}  // namespace limbslice
