// What is measured below EVP: the batch API, the peers' own functions, and single kernels.
#include <algorithm>
#include <cstdio>

#include "kernels/runtime/runtime.h"
#include "test/bench/known_answer_work.h"
#include "test/bench/peer_module.h"
#include "test/bench/race.h"
#include "test/bench/reference.h"
#include "test/bench/requests.h"
#include "test/bench/tables.h"

// callgrind dumps its counts around this name.
extern "C" __attribute__((noinline, used)) void limbslice_counted_run(
    limbslice::bench::Work& work) {
  work.run();
  asm volatile("");  // no tail call
}

namespace limbslice::bench {
namespace {

constexpr size_t kBatchSize = 64;

auto batch_function(X25519Keygen) { return limbslice_x25519_keygen; }
auto batch_function(X25519Derive) { return limbslice_x25519_derive; }
auto batch_function(Ed25519Keygen) { return limbslice_ed25519_keygen; }
auto batch_function(Ed25519Sign) { return limbslice_ed25519_sign; }
auto batch_function(Ed25519Verify) { return limbslice_ed25519_verify; }
auto batch_function(Sm2Keygen) { return limbslice_sm2_keygen; }
auto batch_function(Sm2Derive) { return limbslice_sm2_derive; }
auto batch_function(Sm2Ecdh) { return limbslice_sm2_ecdh; }
auto batch_function(Sm2Sign) { return limbslice_sm2_sign; }
auto batch_function(Sm2Verify) { return limbslice_sm2_verify; }
auto batch_function(P256Keygen) { return limbslice_p256_keygen; }
auto batch_function(P256Ecdh) { return limbslice_p256_ecdh; }
auto batch_function(P256Sign) { return limbslice_p256_sign; }
auto batch_function(P256Verify) { return limbslice_p256_verify; }
auto batch_function(MlKem768Keygen) { return limbslice_mlkem768_keygen; }
auto batch_function(MlKem768Encaps) { return limbslice_mlkem768_encaps; }
auto batch_function(MlKem768Decaps) { return limbslice_mlkem768_decaps; }

// The operations above, which reference.cc makes samples for. Any other has no race with the peers,
// and its kernels are timed on its known answers.
template <class Op>
concept Sampled = requires(Op tag) { batch_function(tag); };

// These kernels take an expanded key, which no sample holds.
template <class Op>
concept TakesExpandedKey = std::same_as<Op, MlKem768Keygen> || std::same_as<Op, MlKem768Decaps>;

template <class R>
std::unique_ptr<Work> batch_work(size_t (*function)(R*, size_t), std::vector<Sample> samples,
                                 size_t per_call) {
  if constexpr (requires(R request) { request.nonce; }) {
    for (Sample& sample : samples) copy(sample.nonce, sample.randomness);
  }
  return std::make_unique<RequestWork<R>>(samples, per_call, function);
}

class PeerWork : public SampleWork {
 public:
  PeerWork(PeerFunction* function, const std::vector<Sample>& samples)
      : SampleWork(samples), function_(function) {}
  void run() override { function_(samples_.data(), samples_.size()); }

 private:
  PeerFunction* function_;
};

// These signing kernels do what a key generation kernel does, to the nonce.
OperationId checked_as(OperationId operation) {
  if (operation == kIdOf<Ed25519Sign>) return kIdOf<Ed25519Keygen>;
  return operation == kIdOf<Sm2Sign> ? kIdOf<Sm2Keygen> : operation;
}

bool serves(const InstructionSet& set, OperationId operation) {
  return std::ranges::count(KernelsFor(operation), &set, &Kernel::instruction_set) > 0;
}

std::unique_ptr<Work> kernel_work(const InstructionSet& set, OperationId operation, size_t size,
                                  size_t per_call) {
  const auto runtime = std::make_shared<Runtime>(&set);
  std::vector<ScratchBlock> scratch(runtime->scratch_blocks(operation));
  auto run = [&set, operation, runtime, scratch](void* requests, size_t count) mutable {
    // Another kernel would take over, and be timed under this one's name.
    if (runtime->run_array(operation, requests, count, scratch).self_test_failures) {
      throw std::runtime_error(std::string(set.name) + " failed its self-test");
    }
  };
  std::unique_ptr<Work> work;
  with_operation(operation, [&]<Operation Op>(Op) {
    if constexpr (Sampled<Op> && !TakesExpandedKey<Op>) {
      work = std::make_unique<RequestWork<typename Op::Request>>(
          make_samples(checked_as(operation), size), per_call, run);
    } else {
      work = std::make_unique<KnownAnswerWork>(operation, size, per_call, run);
    }
  });
  return work;
}

}  // namespace

void compare_direct_calls(const Options& options) {
  std::vector<Sample> samples;
  Field field;
  with_operation(options.operation, [&]<Operation Op>(Op tag) {
    if constexpr (Sampled<Op>) {
      samples = make_samples(options.operation, kBatchSize);
      for (const size_t per_call : {kBatchSize, size_t{1}}) {
        field.push_back({"limbslice, " + std::to_string(per_call) + " a call",
                         batch_work(batch_function(tag), samples, per_call)});
      }
    }
  });
  if (field.empty()) return;
  std::string symbol = std::string("peer_") + name_of(options.operation);
  std::ranges::replace(symbol, '-', '_');
  for (const std::string& path : options.operands) {
    const PeerModule module(path);
    if (auto* function = module.find<PeerFunction>(symbol)) {
      field.push_back({module.name(), std::make_unique<PeerWork>(function, samples)});
    }
  }
  race("direct", options.operation, field, options.seconds);
}

void time_kernels(const Options& options) {
  Field field;
  for (const InstructionSet* set : kInstructionSets) {
    if (!is_supported(*set) || !serves(*set, options.operation)) continue;
    field.push_back({set->name, kernel_work(*set, options.operation, kMaxRun, kMaxRun)});
    field.push_back({set->name + std::string(" lone"), kernel_work(*set, options.operation, 8, 1)});
  }
  race("kernels", options.operation, field, options.seconds);
}

void run_kernels_once(const Options& options) {
  // Valgrind runs ADX instructions but denies having them, so the caller names the kernels.
  for (const InstructionSet* set : kInstructionSets) {
    if (!std::ranges::count(options.operands, set->name) || !serves(*set, options.operation))
      continue;
    Contender kernel{set->name, kernel_work(*set, options.operation, kMaxRun, kMaxRun)};
    kernel.work->run();  // the self-test
    check(options.operation, kernel);
    limbslice_counted_run(*kernel.work);
    std::printf("{\"operation\": \"%s\", \"name\": \"%s\", \"requests\": %zu}\n",
                name_of(options.operation), set->name, kMaxRun);
  }
}

}  // namespace limbslice::bench
