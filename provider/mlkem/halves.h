// The two halves of an ML-KEM-768 key, and the standard's algorithms on them. The pure key type and
// the hybrid one both hold these.
#pragma once

#include <array>
#include <atomic>
#include <source_location>

#include "kernels/mlkem/mlkem768.h"
#include "provider/base/shared.h"
#include "provider/requests/provider.h"

namespace limbslice {

// Raises the default provider's reason for a bad key, and returns false.
bool refuse_mlkem_key(const Provider& provider, const char* why,
                      std::source_location where = std::source_location::current());

// Whether a kernel run counts as a request. Checking a key does not.
enum class Counted : bool { no, yes };

// Functions here raise an error when they fail, and a failed one leaves the halves empty. Call all
// but the first four inside `wiping`. None pauses.
class MlKemHalves {
 public:
  // `selection` is a set of a key's parts. A private half comes only with a public one.
  [[nodiscard]] bool has(int selection) const;
  [[nodiscard]] const uint8_t* public_key() const { return public_key_.data(); }
  [[nodiscard]] MlKemHalves copy(int selection) const;
  bool set_public_key(const Provider& provider, const uint8_t bytes[kMlKem768PublicKeySize]);

  // A null `seed` is drawn from the DRBG.
  bool generate(Provider& provider, const uint8_t* seed, Counted counted);
  bool set_private_key(Provider& provider, const MlKem768PrivateKey& key);
  void get_private_key(MlKem768PrivateKey& key) const;
  // Null if the key came without one.
  [[nodiscard]] const uint8_t* seed() const;

  // A null `randomness` is drawn from the DRBG.
  bool encapsulate(Provider& provider, const uint8_t* randomness, uint8_t* ciphertext,
                   uint8_t* secret, Counted counted = Counted::yes) const;
  bool decapsulate(Provider& provider, const uint8_t* ciphertext, uint8_t* secret,
                   Counted counted = Counted::yes) const;
  // Whether the private half opens what the public one seals.
  bool check_pair(Provider& provider) const;

 private:
  // All that belongs in a host's secure heap.
  struct Secrets {
    static constexpr bool kIsSecret = true;

    uint8_t vector[kMlKem768VectorSize];
    uint8_t seed[kMlKem768SeedSize];  // d, then z; every key has z
    bool has_seed;
  };

  // It never changes, so the copies of a key share it.
  struct Private {
    Owned<Secrets> secrets{};
    uint8_t public_key_hash[32]{};
    decltype(MlKem768ExpandedKey::matrix) matrix{};
    std::atomic<uint32_t> references{1};
  };

  // `seed` may be null.
  bool keep(const Provider& provider, const MlKem768ExpandedKey& key, const uint8_t* seed);

  Shared<Private> private_;
  bool has_public_ = false;
  std::array<uint8_t, kMlKem768PublicKeySize> public_key_{};
};

}  // namespace limbslice
