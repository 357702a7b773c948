#include "test/kernels/bignum/ring_probe.h"

#include "kernels/compiler.h"

// This unit compiles much sooner with its loops rolled.
#undef LIMBSLICE_UNROLL
#define LIMBSLICE_UNROLL
#include "kernels/rsa/units/avx2_fma.h"
#include "kernels/rsa/units/avx512_ifma.h"
#include "test/kernels/isa/ifma_model.h"

namespace limbslice::test {
namespace {

using bignum::Modulus;

template <class R>
constexpr bool kIsReal = std::is_same_v<typename R::Isa, Avx2Fma>;

template <class R>
typename R::Residue with_limbs(const int64_t* limbs) {
  typename R::Residue x = {};
  for (int i = 0; i < R::kNumbers * R::kLimbs; i++) {
    bignum::words(x.vectors)[i] =
        kIsReal<R> ? __builtin_bit_cast(uint64_t, static_cast<double>(limbs[i])) : limbs[i];
  }
  return x;
}

template <class R>
void multiply(const uint8_t* bytes, int64_t* a, const int64_t* b, uint8_t* reduced) {
  constexpr size_t kSize = R::kBits / 8;
  const Modulus moduli[2] = {Modulus({bytes, kSize}),
                             Modulus({bytes + (R::kNumbers - 1) * kSize, kSize})};
  R ring;
  ring.set_moduli(moduli);
  typename R::Residue x = with_limbs<R>(a);
  ring.set(x);
  b == nullptr ? ring.square() : ring.multiply(with_limbs<R>(b));
  ring.get(x);
  for (int place = 0; place < R::kNumbers; place++) {
    int64_t limbs[R::kLimbs];
    R::get_limbs(limbs, x, place);
    for (int i = 0; i < R::kLimbs; i++) a[i * R::kNumbers + place] = limbs[i];
    bignum::store<R>({reduced + place * kSize, kSize}, x, place, moduli[place]);
  }
}

template <class R>
constexpr RingProbe kProbe = {R::kNumbers,
                              R::kBits,
                              R::kLimbs,
                              R::kLimbBits,
                              kIsReal<R>,
                              static_cast<int64_t>(R::kLimbBound),
                              static_cast<int64_t>(R::kTopBound),
                              multiply<R>};

template <class... A, class... B>
constexpr auto probes(bignum::RsaSizes<A...> /*a*/, bignum::RsaSizes<B...> /*b*/) {
  return std::array{kProbe<typename A::Whole>..., kProbe<typename A::Halves>...,
                    kProbe<typename B::Whole>..., kProbe<typename B::Halves>...};
}

constexpr auto kProbes = probes(bignum::RsaInDoubles{}, bignum::RsaInIfma<IfmaModel>{});

template <class R>
struct Faulty : R {
  int squarings;

  void set_moduli(const Modulus* moduli) {
    R::set_moduli(moduli);
    squarings = 0;
  }

  void square() {
    R::square();
    if (squarings++ != faulty_squaring) return;
    typename R::Residue x;
    R::get(x);
    bignum::words(x.vectors)[squarings % 40] ^= 1 << 20;
    R::set(x);
  }
};

using FaultyRings = bignum::RsaRings<bignum::IfmaRing<IfmaModel, 1, 2048, 24>,
                                     Faulty<bignum::IfmaRing<IfmaModel, 2, 1024, 22>>>;

}  // namespace

constinit const std::span<const RingProbe> kRingProbes = kProbes;
constinit const Kernel kFaultyRsaKernel =
    make_kernels<bignum::RsaSignKernel<FaultyRings>>(kAvx2Fma, 1)[0];
int faulty_squaring = -1;

}  // namespace limbslice::test
