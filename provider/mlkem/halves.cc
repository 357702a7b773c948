#include "provider/mlkem/halves.h"

#include <openssl/rand.h>

#include <cstring>

#include "provider/base/host_version.h"
#include "provider/glue/keys.h"
#include "provider/mlkem/policy.h"
#include "provider/requests/submit.h"
#include "provider/requests/thread_state.h"

namespace limbslice {
namespace {

constexpr size_t kHalfSeed = kMlKem768SeedSize / 2;
constexpr unsigned kSecurityBits = 192;

template <Operation Op>
bool run(Provider& provider, typename Op::Request& request, Counted counted) {
  return check_status(provider, counted == Counted::yes
                                    ? submit<Op>(provider, request, Pause::never)
                                    : run_now<Op>(provider, request));
}

bool copy_or_draw(const Provider& provider, const uint8_t* given, std::span<uint8_t> out) {
  if (given) std::memcpy(out.data(), given, out.size());
  return given || RAND_priv_bytes_ex(provider.library, out.data(), out.size(), kSecurityBits) > 0 ||
         raise_error(provider, Reason::random_failed);
}

}  // namespace

bool refuse_mlkem_key(const Provider& provider, const char* why, std::source_location where) {
  return raise_error(provider, stock_reason(PROV_R_INVALID_KEY), why, where);
}

bool MlKemHalves::has(int selection) const {
  return (selection & kPrivatePart) ? bool(private_) : has_public_ || !(selection & kPublicPart);
}

MlKemHalves MlKemHalves::copy(int selection) const {
  MlKemHalves halves = *this;
  if (!(selection & kPrivatePart)) halves.private_ = {};
  halves.has_public_ &= (selection & kBothHalves) != 0;
  return halves;
}

bool MlKemHalves::set_public_key(const Provider& provider,
                                 const uint8_t bytes[kMlKem768PublicKeySize]) {
  std::memcpy(public_key_.data(), bytes, public_key_.size());
  has_public_ = mlkem768_is_reduced(public_key_.data());
  return has_public_ || refuse_mlkem_key(provider, "a public coefficient is not below q");
}

bool MlKemHalves::keep(const Provider& provider, const MlKem768ExpandedKey& key,
                       const uint8_t* seed) {
  Shared<Private> half(create_or_raise<Private>(provider));
  if (!half) return false;
  // OpenSSL 3.5 keeps these keys out of the secure heap, so its programs have left no room there.
  const bool is_3_5 = host_is_at_least(3, 5) && !host_is_at_least(3, 6);
  void* memory = is_3_5 ? OPENSSL_malloc(sizeof(Secrets)) : OPENSSL_secure_malloc(sizeof(Secrets));
  if (!memory) return raise_error(provider, Reason::out_of_memory);
  half->secrets.reset(new (memory) Secrets{});
  Secrets& secrets = *half->secrets;
  const MlKem768PrivateKey& parts = key.private_key;
  std::memcpy(secrets.vector, parts.secret_vector, sizeof secrets.vector);
  if (seed) std::memcpy(secrets.seed, seed, kHalfSeed);
  std::memcpy(secrets.seed + kHalfSeed, parts.rejection_seed, kHalfSeed);
  secrets.has_seed = seed != nullptr;
  std::memcpy(half->public_key_hash, parts.public_key_hash, sizeof parts.public_key_hash);
  std::memcpy(half->matrix, key.matrix, sizeof key.matrix);
  std::memcpy(public_key_.data(), parts.public_key, public_key_.size());
  private_ = std::move(half);
  has_public_ = true;
  return true;
}

bool MlKemHalves::generate(Provider& provider, const uint8_t* seed, Counted counted) {
  Wiped<std::array<uint8_t, kMlKem768SeedSize>> drawn;
  if (!copy_or_draw(provider, seed, drawn)) return false;
  const auto request = borrow_large_request<MlKem768Keygen::Request>(provider);
  if (!request) return false;
  std::memcpy(request->seed, drawn.data(), drawn.size());
  return run<MlKem768Keygen>(provider, *request, counted) &&
         keep(provider, request->key, mlkem_policy(provider).retains_seed ? drawn.data() : nullptr);
}

// Whether a key is well formed is no secret.
bool MlKemHalves::set_private_key(Provider& provider, const MlKem768PrivateKey& key) {
  auto expanded = borrow_large_request<MlKem768ExpandedKey>(provider);
  if (!expanded) return false;
  MlKem768PrivateKey& parts = expanded->private_key;
  std::memcpy(&parts, &key, sizeof key);
  if (!mlkem768_is_reduced(parts.secret_vector) || !mlkem768_is_reduced(parts.public_key)) {
    return refuse_mlkem_key(provider, "a coefficient is not below q");
  }
  if (!mlkem768_expand_var(*expanded))
    return refuse_mlkem_key(provider, "public key hash mismatch");
  if (!keep(provider, *expanded, nullptr)) return false;
  expanded = nullptr;
  if (!mlkem_policy(provider).checks_imported_pair || check_pair(provider)) return true;
  *this = {};
  return false;
}

void MlKemHalves::get_private_key(MlKem768PrivateKey& key) const {
  const Secrets& secrets = *private_->secrets;
  std::memcpy(key.secret_vector, secrets.vector, sizeof key.secret_vector);
  std::memcpy(key.public_key, public_key_.data(), sizeof key.public_key);
  std::memcpy(key.public_key_hash, private_->public_key_hash, sizeof key.public_key_hash);
  std::memcpy(key.rejection_seed, secrets.seed + kHalfSeed, sizeof key.rejection_seed);
}

const uint8_t* MlKemHalves::seed() const {
  return private_ && private_->secrets->has_seed ? private_->secrets->seed : nullptr;
}

bool MlKemHalves::encapsulate(Provider& provider, const uint8_t* randomness, uint8_t* ciphertext,
                              uint8_t* secret, Counted counted) const {
  Wiped<std::array<uint8_t, kMlKem768SecretSize>> drawn;
  if (!copy_or_draw(provider, randomness, drawn)) return false;
  const auto request = borrow_large_request<MlKem768Encaps::Request>(provider);
  if (!request) return false;
  std::memcpy(request->public_key, public_key_.data(), public_key_.size());
  std::memcpy(request->randomness, drawn.data(), drawn.size());
  if (!run<MlKem768Encaps>(provider, *request, counted)) return false;
  std::memcpy(ciphertext, request->ciphertext, sizeof request->ciphertext);
  std::memcpy(secret, request->shared_secret, sizeof request->shared_secret);
  return true;
}

bool MlKemHalves::decapsulate(Provider& provider, const uint8_t* ciphertext, uint8_t* secret,
                              Counted counted) const {
  const auto request = borrow_large_request<MlKem768Decaps::Request>(provider);
  if (!request) return false;
  get_private_key(request->key.private_key);
  std::memcpy(request->key.matrix, private_->matrix, sizeof private_->matrix);
  std::memcpy(request->ciphertext, ciphertext, sizeof request->ciphertext);
  if (!run<MlKem768Decaps>(provider, *request, counted)) return false;
  std::memcpy(secret, request->shared_secret, sizeof request->shared_secret);
  return true;
}

bool MlKemHalves::check_pair(Provider& provider) const {
  struct Trial {
    uint8_t ciphertext[kMlKem768CiphertextSize];
    uint8_t sent[kMlKem768SecretSize], received[kMlKem768SecretSize];
  };
  const Owned<Trial> trial(create_or_raise<Trial>(provider));
  return trial && encapsulate(provider, nullptr, trial->ciphertext, trial->sent, Counted::no) &&
         decapsulate(provider, trial->ciphertext, trial->received, Counted::no) &&
         (CRYPTO_memcmp(trial->sent, trial->received, sizeof trial->sent) == 0 ||
          refuse_mlkem_key(provider, text_of(Reason::key_mismatch)));
}

}  // namespace limbslice
