// What a run leaves behind: in scratch, on the stack, in registers and in the floating-point mode.
#include <gtest/gtest-spi.h>
#include <ucontext.h>

#include <functional>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "kernels/runtime/cpu.h"
#include "kernels/runtime/invoke.h"
#include "kernels/runtime/wipe.h"
#include "test/kernels/every_instruction_set.h"
#include "test/kernels/samples.h"
#include "test/support/bytes.h"

namespace limbslice::test {
namespace {

constexpr uint8_t kPaint = 0xa5;

// Runs work on a freshly painted stack, and saves the vector registers as it returns.
class Observed {
 public:
  static Bytes stack_and_registers_after(const std::function<void()>& work) {
    std::ranges::fill(stack_, kPaint);
    std::ranges::fill(registers_, 0);
    work_ = &work;
    // Saved once, so that every run starts from the same registers.
    [[maybe_unused]] static const int saved = getcontext(&start_);
    ucontext_t inner = start_;
    ucontext_t outer;
    inner.uc_stack = {.ss_sp = stack_, .ss_flags = 0, .ss_size = sizeof stack_};
    inner.uc_link = &outer;
    makecontext(&inner, enter, 0);
    swapcontext(&outer, &inner);
    Bytes all(std::begin(stack_), std::end(stack_) - kOwnFrames);
    all.insert(all.end(), std::begin(registers_) + kFirstVector, std::end(registers_));
    return all;
  }

  static size_t depth_of(const std::function<void()>& work) {
    stack_and_registers_after(work);
    return std::end(stack_) - std::ranges::find_if(stack_, [](uint8_t b) { return b != kPaint; });
  }

 private:
  static constexpr size_t kOwnFrames = 32;
  static constexpr size_t kFirstVector = 160;

  static void enter() {
    (*work_)();
#ifdef __x86_64__
    if (has_xsave_) {
      __asm__ volatile("xsave %0" : "+m"(registers_) : "a"(0xe6), "d"(0));  // SSE, AVX and AVX-512
      std::fill_n(registers_ + 512, 64, 0);  // the header says only which parts were in use
    } else {
      __asm__ volatile("fxsave %0" : "+m"(registers_));
    }
#endif
  }

  alignas(64) static inline uint8_t stack_[64 * 1024];
  alignas(64) static inline uint8_t registers_[4096];
  static inline ucontext_t start_;
  static inline const std::function<void()>* work_;
  static inline const bool has_xsave_ = (cpu_features() & kCpuAvx) != 0;
};

// Limbs and digits do not look like the secret, so beside a search for it, whatever two different
// secrets leave must be the same.
void expect_no_residue(std::span<uint8_t> secret, Scratch scratch,
                       const std::function<void()>& work) {
  work();  // the first run also tests the kernel, and binds library functions
  std::mt19937_64 random(5);
  Bytes left[2];
  for (Bytes& memory : left) {
    std::ranges::copy(seeded_bytes(random, secret.size()), secret.begin());
    std::ranges::fill(scratch, ScratchBlock{});
    memory = Observed::stack_and_registers_after(work);
    for (const std::byte byte : std::as_bytes(scratch))
      memory.push_back(static_cast<uint8_t>(byte));
    EXPECT_TRUE(std::ranges::search(memory, secret.subspan(8, 8)).empty()) << "found the secret";
  }
  const auto differs = std::ranges::mismatch(left[0], left[1]).in1;
  EXPECT_TRUE(differs == left[0].end()) << "residue at byte " << differs - left[0].begin();
}

LIMBSLICE_FOR_EVERY_INSTRUCTION_SET(Residue);

// The model keeps 512-bit values in memory, so its frames say nothing about the real kernel's.
// test_objects.py bounds those from the disassembly.
bool is_model(const InstructionSet* set) { return set == &kIfmaModel; }

TEST_P(Residue, NoSecretStaysInScratchStackOrRegisters) {
  for (const Kernel& kernel : kernels()) {
    if (!has_secrets(kernel)) continue;
    SCOPED_TRACE(describe(kernel));
    OnlyKernel only(kernel);
    Requests requests = Requests::unanswered(kernel.operation, kernel.lanes + 1);
    // A kernel that takes its requests in turn writes over what the first one left.
    for (const size_t varied : {size_t{0}, requests.count - 1}) {
      expect_no_residue(requests.secrets(varied), only.scratch(), [&] {
        const auto run = [&] { only.run(requests.at(0), requests.count); };
        is_model(GetParam()) ? call_and_wipe(48 * 1024, run) : run();
      });
    }
  }
}

TEST_P(Residue, TheStackThatIsWipedCoversTheKernel) {
  if (is_model(GetParam())) GTEST_SKIP() << "test_objects.py bounds the real kernel's stack";
  for (const Kernel& kernel : kernels()) {
    Requests requests = Requests::unanswered(kernel.operation, kMaxRun);
    const std::vector<void*> pointers = requests.pointers();
    std::vector<ScratchBlock> scratch(kernel.scratch_blocks);
    const auto run = [&] { kernel.run(pointers, scratch); };
    run();
    const size_t depth = Observed::depth_of(run);
    EXPECT_LE(depth, kKernelStackUse) << describe(kernel);
    if (std::string_view(info_of(kernel.operation).name).starts_with("mlkem")) {
      EXPECT_LE(depth + std::span(scratch).size_bytes(), 12 * 1024) << describe(kernel);
    }
  }
}

TEST(ScalarFunctions, LeaveNoSecret) {
  static uint8_t secret[64], out[68];
  for (const ScalarFunction& function : kScalarFunctions) {
    SCOPED_TRACE(function.name);
    expect_no_residue(secret, {}, [&] { function.run(out, secret); });
  }
}

TEST(PlantedFault, AKernelCalledWithoutWipingLeavesResidue) {
  const Kernel kernel = kernels_of(kPortable)[0];
  std::vector<ScratchBlock> scratch(kernel.scratch_blocks);
  Requests requests = Requests::unanswered(kernel.operation, 1);
  const std::vector<void*> pointers = requests.pointers();
  testing::TestPartResultArray failures;
  {
    const testing::ScopedFakeTestPartResultReporter catcher(&failures);
    expect_no_residue(requests.secrets(0), scratch, [&] { kernel.run(pointers, scratch); });
  }
  EXPECT_GT(failures.size(), 0);
}

#ifdef __x86_64__
// With AVX-512 BW, GCC does some of its scalar logic in these.
TEST(MaskRegisters, AreWiped) {
  if (!is_supported(kAvx512)) GTEST_SKIP() << "this CPU lacks avx512";
  static uint8_t secret[16];
  expect_no_residue(secret, {}, [] {
    call_and_wipe(kScalarStackUse, [] {
      __asm__ volatile(".irp n,0,1,2,3,4,5,6,7\n\tkmovq %0, %%k\\n\n\t.endr" : : "m"(secret[8]));
    });
  });
}

TEST_P(Residue, AnyFloatingPointModeGivesTheSameAnswersAndIsRestored) {
  const unsigned original = _mm_getcsr();
  // Down, up, toward zero; every exception unmasked; flush to zero, with flags already raised.
  for (const unsigned mode : {0x3f80, 0x5f80, 0x7f80, 0x0000, 0x9fc5}) {
    for (const Kernel& kernel : kernels()) {
      Requests requests = Requests::unanswered(kernel.operation, 2);
      OnlyKernel only(kernel);
      _mm_setcsr(mode);
      only.run(requests.at(0), requests.count);
      const unsigned afterwards = _mm_getcsr();
      _mm_setcsr(original);
      EXPECT_EQ(afterwards, mode) << describe(kernel);
      EXPECT_EQ(requests.bytes, Requests::answered(kernel.operation, 2).bytes) << describe(kernel);
    }
  }
}

// Other rounding modes only eat into the limbs' slack, so right answers alone would not show this.
TEST(FloatingPoint, AKernelRoundsToNearestWithEveryFlagSet) {
  ScratchBlock scratch[1];
  static unsigned seen = 0;
  const Kernel spy = {
      {}, &kPortable, 1, 100, 0, [](std::span<void* const>, Scratch) { seen = _mm_getcsr(); }};
  const unsigned original = _mm_getcsr();
  _mm_setcsr(0xe000);
  invoke(spy, {}, scratch);
  _mm_setcsr(original);
  EXPECT_EQ(seen, 0x1fbfU);
}

// The sticky flags record a subnormal, an infinity or a NaN anywhere in the shipped code.
TEST_P(Residue, OnlyTheInexactFlagIsEverRaised) {
  constexpr unsigned kOtherFlags = 0x1f;
  std::mt19937_64 random(7);
  for (const Kernel& kernel : kernels()) {
    Requests requests = Requests::unanswered(kernel.operation, 4);
    std::fill_n(requests.at(1), requests.size, 0);
    std::fill_n(requests.at(2), requests.size, 0xff);
    std::ranges::copy(seeded_bytes(random, requests.size), requests.at(3));
    std::vector<ScratchBlock> scratch(kernel.scratch_blocks);
    _mm_setcsr(_mm_getcsr() & ~kOtherFlags);
    kernel.run(requests.pointers(), scratch);
    EXPECT_EQ(_mm_getcsr() & kOtherFlags, 0U) << describe(kernel);
  }
}
#endif

}  // namespace
}  // namespace limbslice::test
