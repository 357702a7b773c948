#include "test/kernels/field/field_probe.h"

#include "kernels/curve25519/field/ifma.h"
#include "kernels/field/solinas_ifma.h"
#include "kernels/p256/constants.h"
#include "kernels/p384/constants.h"
#include "kernels/runtime/cpu.h"
#include "kernels/sm2/constants.h"

#if defined(__AVX512IFMA__)
#include "kernels/isa/avx512.h"
#elif defined(__AVX2__)
#include "kernels/curve25519/field/radix29.h"
#include "kernels/curve25519/scheduled.h"
#include "kernels/p256/scheduled.h"
#include "kernels/p384/scheduled.h"
#include "kernels/sm2/scheduled.h"
#include "test/kernels/field/curve1174.h"
#elif defined(__AVX__)
#include "kernels/curve25519/field/radix29.h"
#include "kernels/isa/avx.h"
#elif defined(__ADX__)
#include "kernels/curve25519/field/mulx.h"
#include "kernels/p256/field/mulx.h"
#include "kernels/p384/field/mulx.h"
#include "kernels/sm2/field/mulx.h"
#include "test/kernels/field/curve1174.h"
#else
#include "kernels/field/montgomery_words.h"
#include "test/kernels/isa/ifma_model.h"
#endif

namespace limbslice::test {
namespace {

template <class F>
struct Probe {
  using Isa = typename F::Isa;
  static constexpr bool kIsReal = requires { F::kScale; };
  static constexpr int kWide =
      F::kMaxMagnitude <= 2 ? F::kMaxMagnitude : (F::kMaxMagnitude - 1) / 2;
  using U = UintOf<F>;

  template <class To>
  static constexpr To resized(const auto& from) {
    To to = {};
    for (int i = 0; i < U::kWords; i++) to.word[i] = from.word[i];
    return to;
  }

  static double weight(int i) { return __builtin_ldexp(1, F::kOffsets[i] + F::kScale); }

  template <int kMagnitude = 1>
  static Element<F, kMagnitude> in(const ProbeValue& a) {
    Element<F, kMagnitude> element;
    for (int i = 0; i < kLimbCount<F>; i++) {
      if constexpr (kIsReal) {
        element.limbs.limb[i] = Isa::real(static_cast<double>(a.limb[i]) * weight(i));
      } else {
        element.limbs.limb[i] = Isa::splat(a.limb[i]);
      }
    }
    return element;
  }

  template <int kMagnitude>
  static LIMBSLICE_NOINLINE ProbeValue out(const Element<F, kMagnitude>& a) {
    U words[Isa::kLanes];
    store(words, a);
    ProbeValue value = {{}, kMagnitude, resized<U384>(words[Isa::kLanes - 1])};
    for (int i = 0; i < kLimbCount<F>; i++) {
      if constexpr (kIsReal) {
        value.limb[i] = static_cast<int64_t>(a.limbs.limb[i][0] / weight(i));
      } else {
        __builtin_memcpy(&value.limb[i], &a.limbs.limb[i], sizeof(int64_t));
      }
    }
    return value;
  }

  static ProbeValue with_magnitudes(const ProbeValue& a, const ProbeValue& b, auto operation) {
    const auto with_b = [&](const auto& x) {
      return b.magnitude == 1 ? out(operation(x, in(b))) : out(operation(x, in<kWide>(b)));
    };
    return a.magnitude == 1 ? with_b(in(a)) : with_b(in<kWide>(a));
  }

  // Products are the same code at every magnitude.
  static consteval FieldProbe make(const char* name, uint32_t cpu_features) {
    using In = const ProbeValue&;
    FieldProbe probe = {
        name,
        cpu_features,
        resized<U384>(F::kModulus.value),
        U::kBits,
        F::kMontgomeryBits,
        kLimbCount<F>,
        kEvenOffsets<64, U::kWords>.limb,
        nullptr,
        F::kSigned,
        F::kMaxMagnitude,
        F::kMaxProduct,
        kWide,
        [](In a, In b) { return out(in(a)*in(b)); },
        [](In a) { return out(square(in(a))); },
        [](In a) { return out(Element<F>{F::carry(in(a).limbs)}); },
        nullptr,
        nullptr,
        [](In a, In b) { return with_magnitudes(a, b, [](auto& x, auto&& y) { return x + y; }); },
        [](In a, In b) { return with_magnitudes(a, b, [](auto& x, auto&& y) { return x - y; }); },
        [](const U384& words) { return out(load<F>(splat_words<Isa>(resized<U>(words)))); }};
    if constexpr (requires { &F::template multiply_small<1>; }) {
      probe.times_a24 = [](In a) { return out(times<121666>(in(a))); };
    }
    if constexpr (Halvable<F>) probe.half = [](In a) { return out(half(in(a))); };
    if constexpr (kLimbCount<F> > U::kWords) {
      probe.offsets = F::kOffsets;
      probe.limb_bound = [](int i) {
        if constexpr (kIsReal) {
          return static_cast<int64_t>(F::limb_bound(i) / weight(i));
        } else {
          return static_cast<int64_t>(F::limb_bound(i));
        }
      };
    }
    return probe;
  }
};

}  // namespace

#if defined(__AVX512IFMA__)
using Eight = Ifma<Avx512Instructions, 8>;
constexpr FieldProbe kProbes[] = {
    Probe<P25519Ifma<Eight>>::make("ifma_25519", kCpuIfma),
    Probe<SolinasIfma<kSm2Prime, Eight>>::make("ifma_sm2", kCpuIfma),
    Probe<SolinasIfma<kP256Prime, Eight>>::make("ifma_p256", kCpuIfma),
    Probe<SolinasIfma<kP384Prime, Eight>>::make("ifma_p384", kCpuIfma)};
constinit const std::span<const FieldProbe> kIfmaProbes = kProbes;
#elif defined(__AVX2__)
constexpr uint32_t kNeeds = kCpuAvx2 | kCpuFma;
constexpr FieldProbe kProbes[] = {Probe<P25519Radix29<Avx2>>::make("avx2_25519", kNeeds),
                                  Probe<Sm2Avx2Scheduled>::make("avx2_sm2", kNeeds),
                                  Probe<P256Avx2Scheduled>::make("avx2_p256", kNeeds),
                                  Probe<P384Avx2Scheduled>::make("avx2_p384", kNeeds),
                                  Probe<P1174Radix29<Avx2>>::make("avx2_1174", kNeeds),
                                  Probe<P25519FmaScheduled>::make("fma_25519", kNeeds),
                                  Probe<Sm2FmaScheduled>::make("fma_sm2", kNeeds)};
constinit const std::span<const FieldProbe> kAvx2Probes = kProbes;
#elif defined(__AVX__)
constexpr FieldProbe kProbes[] = {Probe<P25519Radix29<Avx>>::make("avx_25519", kCpuAvx)};
constinit const std::span<const FieldProbe> kAvxProbes = kProbes;
#elif defined(__ADX__)
constexpr FieldProbe kProbes[] = {
    Probe<P25519Mulx>::make("mulx_25519", kCpuMulx), Probe<Sm2Mulx>::make("mulx_sm2", kCpuMulx),
    Probe<P256Mulx>::make("mulx_p256", kCpuMulx), Probe<P384Mulx>::make("mulx_p384", kCpuMulx),
    Probe<P1174Mulx>::make("mulx_1174", kCpuMulx)};
constinit const std::span<const FieldProbe> kMulxProbes = kProbes;
#else
using Eight = Ifma<IfmaModel, 8>;
constexpr FieldProbe kProbes[] = {
    Probe<P25519Radix51<Word>>::make("portable_25519", 0),
    Probe<MontgomeryWords<kSm2Prime>>::make("portable_sm2", 0),
    Probe<MontgomeryWords<kP256Prime>>::make("portable_p256", 0),
    Probe<MontgomeryWords<kP384Prime>>::make("portable_p384", 0),
    Probe<P25519Ifma<Eight>>::make("ifma_model_25519", 0),
    Probe<SolinasIfma<kSm2Prime, Eight>>::make("ifma_model_sm2", 0),
    Probe<SolinasIfma<kP256Prime, Eight>>::make("ifma_model_p256", 0),
    Probe<SolinasIfma<kP384Prime, Eight>>::make("ifma_model_p384", 0)};
constinit const std::span<const FieldProbe> kPortableProbes = kProbes;
#endif

}  // namespace limbslice::test
