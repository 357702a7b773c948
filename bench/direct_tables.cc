// What is measured below EVP: the batch API, the peers' own functions, and single kernels.
#include <algorithm>
#include <cstdio>

#include "bench/peer_module.h"
#include "bench/race.h"
#include "bench/reference.h"
#include "bench/requests.h"
#include "bench/tables.h"

// callgrind dumps its counts around this name.
extern "C" __attribute__((noinline, used)) void limbslice_counted_run(
    limbslice::bench::Work& work) {
  work.run();
  asm volatile("");  // no tail call
}

namespace limbslice::bench {
namespace {

constexpr size_t kBatchSize = 64;

constexpr auto kBatchFunctions = std::make_tuple(
    limbslice_x25519_keygen, limbslice_x25519_derive, limbslice_ed25519_keygen,
    limbslice_ed25519_sign, limbslice_ed25519_verify, limbslice_sm2_keygen, limbslice_sm2_derive,
    limbslice_sm2_ecdh, limbslice_sm2_sign, limbslice_sm2_verify);

// Calls `function` with the operation as a template argument.
template <size_t kIndex = 0>
std::unique_ptr<Work> with_constant(Operation operation, auto function) {
  if (operation == static_cast<Operation>(kIndex)) return function.template operator()<kIndex>();
  if constexpr (kIndex + 1 < kOperationCount) return with_constant<kIndex + 1>(operation, function);
  return nullptr;
}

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
Operation checked_as(Operation operation) {
  if (operation == Operation::ed25519_sign) return Operation::ed25519_keygen;
  return operation == Operation::sm2_sign ? Operation::sm2_keygen : operation;
}

bool serves(const Backend& backend, Operation operation) {
  return std::ranges::count(backend.kernels, operation, &Kernel::operation) > 0;
}

std::unique_ptr<Work> kernel_work(const Backend& backend, Operation operation,
                                  std::span<Sample> samples, size_t per_call) {
  static Scratch scratch;
  auto run = [&backend, operation, dispatcher = std::make_shared<Dispatcher>(&backend)](
                 void* requests, size_t count) {
    // Another kernel would take over, and be timed under this one's name.
    if (dispatcher->run(operation, requests, count, scratch).self_test_failures) {
      throw std::runtime_error(std::string(backend.name) + " failed its self-test");
    }
  };
  return with_constant(operation, [&]<size_t kIndex> {
    using R = Request<static_cast<Operation>(kIndex)>;
    return std::make_unique<RequestWork<R>>(samples, per_call, run);
  });
}

}  // namespace

void compare_direct_calls(const Options& options) {
  const std::vector<Sample> samples = make_samples(options.operation, kBatchSize);
  Field field;
  for (const size_t per_call : {kBatchSize, size_t{1}}) {
    Contender& ours =
        field.emplace_back("limbslice, " + std::to_string(per_call) + " a call", samples);
    ours.work = with_constant(options.operation, [&]<size_t kIndex> {
      return batch_work(std::get<kIndex>(kBatchFunctions), ours.samples, per_call);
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
  for (const Backend* backend : backends()) {
    if (!is_supported(*backend) || !serves(*backend, options.operation)) continue;
    Contender& full = field.emplace_back(backend->name, samples);
    full.work = kernel_work(*backend, options.operation, full.samples, kMaxRun);
    Contender& lone =
        field.emplace_back(full.name + " lone", std::vector(samples.begin(), samples.begin() + 8));
    lone.work = kernel_work(*backend, options.operation, lone.samples, 1);
  }
  race("kernels", options.operation, field, options.seconds);
}

void run_kernels_once(const Options& options) {
  const std::vector<Sample> samples = make_samples(checked_as(options.operation), kMaxRun);
  // Valgrind runs ADX instructions but denies having them, so the caller names the kernels.
  for (const Backend* backend : backends()) {
    if (!std::ranges::count(options.operands, backend->name) ||
        !serves(*backend, options.operation))
      continue;
    Contender kernel{backend->name, samples};
    kernel.work = kernel_work(*backend, options.operation, kernel.samples, kMaxRun);
    kernel.work->run();  // the self-test
    check(options.operation, kernel);
    limbslice_counted_run(*kernel.work);
    std::printf("{\"operation\": \"%s\", \"name\": \"%s\", \"requests\": %zu}\n",
                name_of(options.operation), backend->name, kMaxRun);
  }
}

}  // namespace limbslice::bench
