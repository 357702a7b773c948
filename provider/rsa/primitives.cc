#include "provider/rsa/primitives.h"

#include <openssl/rand.h>

#include <algorithm>

#include "provider/requests/submit.h"
#include "provider/requests/thread_state.h"

namespace limbslice {
namespace {

// Gives what `use.operator()<kBits>()` does, or false for a size that has no kernels.
bool with_bits(size_t size, const auto& use) {
  if (size == 2048 / 8) return use.template operator()<2048>();
  if (size == 3072 / 8) return use.template operator()<3072>();
  return size == 4096 / 8 && use.template operator()<4096>();
}

// Fills in the public part, and runs the request.
template <Operation Op>
limbslice_status run_rsa(const RsaKey& key, typename Op::Request& request, const uint8_t* input,
                         uint8_t* output) {
  std::ranges::copy(key.modulus(), request.modulus);
  request.exponent = key.exponent();
  std::copy_n(input, key.size(), request.input);
  const limbslice_status status = submit<Op>(key.provider, request, Pause::never);
  if (status == LIMBSLICE_OK) std::ranges::copy(request.output, output);
  return status;
}

template <Operation Op>
bool sign_block(const RsaKey& key, const uint8_t* block, uint8_t* signature) {
  using Request = typename Op::Request;
  Wiped<std::array<uint8_t, sizeof Request::blinding>> blinding;
  if (RAND_priv_bytes_ex(key.provider.library, blinding.data(), blinding.size(), 0) <= 0)
    return false;
  const auto request = borrow_large_request<Request>(key.provider);
  if (!request) return false;
  std::ranges::copy(blinding, request->blinding);
  request->skipped_bytes = 0;
  std::ranges::copy(key.secret(RsaKey::p), request->p);
  std::ranges::copy(key.secret(RsaKey::q), request->q);
  std::ranges::copy(key.secret(RsaKey::dp), request->dp);
  std::ranges::copy(key.secret(RsaKey::dq), request->dq);
  std::ranges::copy(key.secret(RsaKey::q_inverse), request->q_inverse);
  const limbslice_status status = run_rsa<Op>(key, *request, block, signature);
  if (status == LIMBSLICE_BAD_SIGNATURE) key.provider.counters.add(Event::signature_check_failures);
  return status == LIMBSLICE_OK;
}

}  // namespace

bool has_rsa_kernels(size_t size) {
  return with_bits(size, []<size_t> { return true; });
}

bool rsa_sign_block(const RsaKey& key, const uint8_t* block, uint8_t* signature) {
  const auto sign = [&]<size_t kBits> { return sign_block<RsaSign<kBits>>(key, block, signature); };
  return without_errors([&] { return call_wiping([&] { return with_bits(key.size(), sign); }); });
}

bool rsa_recover_block(const RsaKey& key, const uint8_t* signature, uint8_t* block) {
  const auto recover = [&]<size_t kBits> {
    const auto request = borrow_large_request<RsaVerifyRequest<kBits>>(key.provider);
    return request && run_rsa<RsaVerify<kBits>>(key, *request, signature, block) == LIMBSLICE_OK;
  };
  return without_errors([&] { return with_bits(key.size(), recover); });
}

}  // namespace limbslice
