// What is measured below EVP: the batch API, the peers' own functions, and single kernels.
#include <algorithm>
#include <cstdio>

#include "bench/peer_module.h"
#include "bench/race.h"
#include "bench/reference.h"
#include "bench/requests.h"
#include "bench/tables.h"
#include "kernels/runtime/runtime.h"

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

template <class R>
std::unique_ptr<Work> batch_work(size_t (*function)(R*, size_t), std::span<Sample> samples,
                                 size_t per_call) {
  return std::make_unique<RequestWork<R>>(samples, per_call, function);
}

class PeerWork : public Work {
 public:
  PeerWork(PeerFunction* function, std::span<Sample> samples)
      : function_(function), samples_(samples) {}
  void run() override { function_(samples_.data(), samples_.size()); }

 private:
  PeerFunction* function_;
  std::span<Sample> samples_;
};

// A signing kernel does what a key generation kernel does, to the nonce.
OperationId checked_as(OperationId operation) {
  if (operation == kIdOf<Ed25519Sign>) return kIdOf<Ed25519Keygen>;
  return operation == kIdOf<Sm2Sign> ? kIdOf<Sm2Keygen> : operation;
}

bool serves(const InstructionSet& set, OperationId operation) {
  return std::ranges::count(KernelsFor(operation), &set, &Kernel::instruction_set) > 0;
}

std::unique_ptr<Work> kernel_work(const InstructionSet& set, OperationId operation,
                                  std::span<Sample> samples, size_t per_call) {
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
    work = std::make_unique<RequestWork<typename Op::Request>>(samples, per_call, run);
  });
  return work;
}

}  // namespace

void compare_direct_calls(const Options& options) {
  const std::vector<Sample> samples = make_samples(options.operation, kBatchSize);
  Field field;
  for (const size_t per_call : {kBatchSize, size_t{1}}) {
    Contender& ours =
        field.emplace_back("limbslice, " + std::to_string(per_call) + " a call", samples);
    with_operation(options.operation, [&](auto tag) {
      ours.work = batch_work(batch_function(tag), ours.samples, per_call);
    });
  }
  std::string symbol = std::string("peer_") + name_of(options.operation);
  std::ranges::replace(symbol, '-', '_');
  for (const std::string& path : options.operands) {
    const PeerModule module(path);
    if (auto* function = module.find<PeerFunction>(symbol)) {
      Contender& peer = field.emplace_back(module.name(), samples);
      peer.work = std::make_unique<PeerWork>(function, peer.samples);
    }
  }
  race("direct", options.operation, field, options.seconds);
}

void time_kernels(const Options& options) {
  const std::vector<Sample> samples = make_samples(checked_as(options.operation), kMaxRun);
  Field field;
  for (const InstructionSet* set : kInstructionSets) {
    if (!is_supported(*set) || !serves(*set, options.operation)) continue;
    Contender& full = field.emplace_back(set->name, samples);
    full.work = kernel_work(*set, options.operation, full.samples, kMaxRun);
    Contender& lone =
        field.emplace_back(full.name + " lone", std::vector(samples.begin(), samples.begin() + 8));
    lone.work = kernel_work(*set, options.operation, lone.samples, 1);
  }
  race("kernels", options.operation, field, options.seconds);
}

void run_kernels_once(const Options& options) {
  const std::vector<Sample> samples = make_samples(checked_as(options.operation), kMaxRun);
  // Valgrind runs ADX instructions but denies having them, so the caller names the kernels.
  for (const InstructionSet* set : kInstructionSets) {
    if (!std::ranges::count(options.operands, set->name) || !serves(*set, options.operation))
      continue;
    Contender kernel{set->name, samples};
    kernel.work = kernel_work(*set, options.operation, kernel.samples, kMaxRun);
    kernel.work->run();  // the self-test
    check(options.operation, kernel);
    limbslice_counted_run(*kernel.work);
    std::printf("{\"operation\": \"%s\", \"name\": \"%s\", \"requests\": %zu}\n",
                name_of(options.operation), set->name, kMaxRun);
  }
}

}  // namespace limbslice::bench
