// Compiled once for each instruction set; see Probes.cmake.
#include "test/kernels/mlkem/probe.h"

#include "kernels/mlkem/pke.h"
#include LANES_HEADER

namespace limbslice::mlkem {
namespace {

using Isa = LANES;
using Transform = Ntt<Isa>;
using Any = Polynomial<Isa, kLaneLimit>;

template <class P>
constexpr int kBoundOf = std::remove_cvref_t<decltype(P{}[0])>::kBound;

template <class P>
P load(const int16_t* coefficients) {
  P f;
  __builtin_memcpy(&f, coefficients, sizeof f);
  return f;
}

void store(int16_t* out, auto vector) {
  for (int v = 0; v < kVectors<Isa>; v++) {
    const Isa::Vector lanes = vector(v);
    __builtin_memcpy(out + v * Isa::kLanes, &lanes, sizeof lanes);
  }
}

void with_bits(int bits, auto step) {
  if (bits == 1) step(std::integral_constant<int, 1>());
  if (bits == 4) step(std::integral_constant<int, 4>());
  if (bits == 10) step(std::integral_constant<int, 10>());
}

template <class Out, class In>
void apply(void (*step)(Out&, const In&), int16_t* out, const int16_t* f) {
  Out result;
  step(result, load<In>(f));
  __builtin_memcpy(out, &result, sizeof result);
}

// A state is known by the position in its first block, and from then on by a word past the rate.
void sample(Matrix& matrix, const uint8_t* const* streams, size_t* blocks) {
  const uint8_t rho[32] = {};
  MatrixSampler<Isa> sampler(matrix, rho);
  KeccakState* lanes[Isa::Keccak::kStreams];
  while (const int used = sampler.offer(lanes, Isa::Keccak::kStreams)) {
    for (int i = 0; i < used; i++) {
      uint8_t* bytes = lanes[i]->bytes();
      if (bytes[199] == 0) bytes[199] = 1 + kRank * bytes[33] + bytes[32];
      const int entry = bytes[199] - 1;
      __builtin_memcpy(bytes, streams[entry] + kShake128.rate * blocks[entry]++, kShake128.rate);
    }
    sampler.collect();
  }
}

// The planted fault: a sum that could overflow is refused.
template <int kBound>
concept CanBeDoubled = requires(Residues<Isa, kBound> a) { a + a; };
static_assert(CanBeDoubled<16383> && !CanBeDoubled<16384>);
static_assert(!std::is_convertible_v<Residues<Isa, kQ + 1>, Residues<Isa, kQ>>);

constexpr test::MlKemProbe kProbe = {
    .reduced_bound = decltype(reduce(Any{}[0]))::kBound,
    .reduce =
        [](int16_t* out, const int16_t* f) {
          store(out, [a = load<Any>(f)](int v) { return reduce(a[v]).lanes; });
        },
    .canonical =
        [](int16_t* out, const int16_t* f) {
          store(out, [a = load<Any>(f)](int v) { return canonical(a[v]); });
        },
    .compress =
        [](uint8_t* out, const int16_t* f, int bits) {
          const auto a = load<Any>(f);
          with_bits(bits, [&](auto d) {
            for (int v = 0; v < kVectors<Isa>; v++) encode<Isa, d>(out, v, compress<d>(a[v]));
          });
        },
    .decompress =
        [](int16_t* out, const uint8_t* bytes, int bits) {
          with_bits(bits, [&]<int kBits>(std::integral_constant<int, kBits>) {
            store(out, [&](int v) { return decompress<Isa, kBits>(bytes, v).lanes; });
          });
        },
    .input_bound = kBoundOf<Transform::Input>,
    .transformed_bound = kBoundOf<Transform::Transformed>,
    .product_bound = kBoundOf<Transform::Product>,
    .output_bound = kBoundOf<Transform::Output>,
    .forward = [](int16_t* out, const int16_t* f) { apply(Transform::forward, out, f); },
    .backward = [](int16_t* out, const int16_t* f) { apply(Transform::backward, out, f); },
    .decrypt = Pke<Isa>::decrypt,
    .sample = sample};

}  // namespace
}  // namespace limbslice::mlkem

constinit const limbslice::test::MlKemProbe limbslice::test::PROBE = mlkem::kProbe;
