// RSA's kernels, over any Ring.
#pragma once

#include "kernels/bignum/ring.h"
#include "kernels/rsa/rsa.h"
#include "kernels/runtime/make_kernel.h"

namespace limbslice::bignum {
namespace {

// Copies a request's input as a little-endian number, if the public key and the input are in range.
template <class Request>
bool read_input_var(uint8_t (&input)[Request::kSize], const Request& request) {
  reverse(input, request.input);
  return request.modulus[0] % 2 == 1 && request.modulus[Request::kSize - 1] >= 0x80 &&
         request.exponent % 2 == 1 && request.exponent >= 3 &&
         mask_if_less(input, request.modulus) != 0;
}

// RSAVP1. Its time does not depend on x, which is secret while it may be a faulty signature.
template <Ring R>
struct PublicOperation {
  R ring;
  typename R::Residue residue;

  LIMBSLICE_NOINLINE void apply(Number out, ConstNumber x, ConstNumber n, uint32_t exponent) {
    const Modulus modulus(n);
    ring.set_moduli(&modulus);
    load<R>(residue, {x});
    raise_var(ring, residue, exponent);
    ring.get(residue);
    store<R>(out, residue, 0, modulus);
  }
};

// RSASP1 by the Chinese remainder theorem, with p and q side by side.
template <Ring R>
struct PrivateOperation {
  static constexpr size_t kHalf = R::kBits / 8;

  R ring;
  SecretPower<R> power;
  typename R::Residue blinder, unblinder;
  uint8_t primes[2][kHalf], exponents[2][kHalf], halves[2][kHalf];
  uint8_t difference[kHalf + 8];
  uint8_t wide[2 * kHalf + 8 + Modulus::kWorkspace];

  LIMBSLICE_NOINLINE void apply(Number out, ConstNumber x,
                                const RsaSignRequest<2 * R::kBits>& key) {
    // 1. A right key's primes have their top bits set. Setting them keeps a wrong one in bounds.
    // Its exponents are odd, so clearing a bit gives d - 1.
    for (int i = 0; i < 2; i++) {
      assign(primes[i], i == 0 ? key.p : key.q);
      primes[i][kHalf - 1] |= 0x80;
      assign(exponents[i], i == 0 ? key.dp : key.dq);
      exponents[i][0] &= 0xfe;
    }
    const Modulus moduli[2] = {Modulus(primes[0]), Modulus(primes[1])};
    ring.set_moduli(moduli);

    // 2. x modulo each prime.
    for (int i = 0; i < 2; i++) {
      assign(wide, x);
      moduli[i].reduce({wide, x.size()});
      assign(halves[i], {wide, kHalf});
    }

    // 3. x^d = (u r)^(d-1) u, for a random r and u = x r^(e-1). That needs no inverse of r.
    load<R>(blinder, {{key.blinding, kHalf}, {key.blinding + kHalf, kHalf}});
    raise_var(ring, blinder, key.exponent - 1);
    load<R>(unblinder, {halves[0], halves[1]});
    ring.multiply(unblinder);
    ring.get(unblinder);
    ring.multiply(blinder);
    const size_t used = kHalf - key.skipped_bytes;
    power.raise(ring, {{exponents[0], used}, {exponents[1], used}});
    ring.multiply(unblinder);
    ring.get(unblinder);
    for (int i = 0; i < 2; i++) store<R>(halves[i], unblinder, i, moduli[i]);

    // 4. h = (s_p - s_q) / q mod p. Adding 2 p keeps the difference positive, even if p < q.
    static constexpr uint8_t kTwo[8] = {2};
    assign(difference, halves[0]);
    add_product(difference, primes[0], kTwo);
    subtract(difference, halves[1]);
    const Number product(wide, 2 * kHalf + 8);
    __builtin_memset(wide, 0, sizeof wide);
    add_product(product, difference, key.q_inverse);
    moduli[0].reduce(product);

    // 5. s = s_q + h q
    assign(out, halves[1]);
    add_product(out, product.first(kHalf), primes[1]);
  }
};

// One size's arithmetic: modulo n, and modulo p and q.
template <Ring W, Ring H>
  requires(W::kNumbers == 1 && H::kNumbers == 2 && W::kBits == 2 * H::kBits)
struct RsaRings {
  using Whole = W;
  using Halves = H;
};

template <class Rings>
struct RsaVerifyKernel {
  using Op = RsaVerify<Rings::Whole::kBits>;
  static constexpr int kRequests = 1;

  PublicOperation<typename Rings::Whole> operation;
  uint8_t number[Op::Request::kSize];

  void run(Requests<typename Op::Request> requests) {
    for (size_t i = 0; i < requests.count; i++) {
      auto& request = requests[i];
      if (read_input_var(number, request)) {
        operation.apply(number, number, request.modulus, request.exponent);
        reverse(request.output, number);
        request.status = LIMBSLICE_OK;
      } else {
        __builtin_memset(request.output, 0, sizeof request.output);
        request.status = LIMBSLICE_BAD_ARGUMENT;
      }
    }
  }
};

template <class Rings>
struct RsaSignKernel {
  using Op = RsaSign<Rings::Whole::kBits>;
  using Request = typename Op::Request;
  static constexpr int kRequests = 1;
  static constexpr size_t kSize = Request::kSize;

  union {  // one after the other, so that there is less to wipe
    PrivateOperation<typename Rings::Halves> signer;
    PublicOperation<typename Rings::Whole> checker;
  };
  uint8_t input[kSize], signature[kSize], recovered[kSize];

  void run(Requests<Request> requests) {
    for (size_t i = 0; i < requests.count; i++) sign(requests[i]);
  }

  void sign(Request& request) {
    if (!read_input_var(input, request) || request.skipped_bytes >= kSize / 2) {
      __builtin_memset(request.output, 0, kSize);
      request.status = LIMBSLICE_BAD_ARGUMENT;
      return;
    }
    (new (&signer) decltype(signer))->apply(signature, input, request);
    // A signature that is right modulo only one prime would give that prime away.
    (new (&checker) decltype(checker))
        ->apply(recovered, signature, request.modulus, request.exponent);
    const uint64_t is_right =
        mask_if_equal(recovered, input) & mask_if_less(signature, request.modulus);
    keep_if(is_right, signature);
    reverse(request.output, signature);
    static_assert(LIMBSLICE_OK == 0);
    request.status = static_cast<limbslice_status>(~is_right & LIMBSLICE_BAD_SIGNATURE);
  }
};

template <class... Rings>
struct RsaSizes {
  static consteval auto kernels(const InstructionSet& set, uint32_t cost) {
    return join_kernels(make_kernels<RsaSignKernel<Rings>, RsaVerifyKernel<Rings>>(set, cost)...);
  }
};

}  // namespace
}  // namespace limbslice::bignum
