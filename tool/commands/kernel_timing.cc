#include "tool/commands/kernel_timing.h"

#include <algorithm>
#include <cstring>
#include <list>

#include "tool/support/timer.h"

namespace limbslice::tool {

std::vector<KernelTime> time_kernels(OperationId operation, Scratch scratch) {
  std::vector<KernelTime> times = {{nullptr}};
  const KernelsFor kernels(operation);
  for (const InstructionSet* set : kInstructionSets) {
    if (is_supported(*set) && std::ranges::count(kernels, set, &Kernel::instruction_set) != 0) {
      times.push_back({set});
    }
  }
  const OperationInfo& info = info_of(operation);
  const size_t batch = info.is_slow() ? 1 : kTimedBatch;
  std::vector<std::byte> requests(batch * info.request_size);
  for (size_t i = 0; i < batch; i++) {
    std::memcpy(&requests[i * info.request_size], info.known_answer(0), info.request_size);
  }

  std::list<Runtime> runtimes;
  std::vector<TimedTask> tasks;
  for (const KernelTime& time : times) {
    Runtime* runtime = &runtimes.emplace_back(time.setting);
    for (const size_t count : {size_t{1}, batch}) {
      tasks.push_back({[&, runtime, count](size_t repeats) {
        for (size_t done = 0; done < repeats * batch; done += count) {
          runtime->run_array(operation, requests.data(), count, scratch);
        }
        return repeats * batch;
      }});
    }
  }
  // The best round counts: noise only ever adds time.
  const std::vector<Rounds> rounds = time_in_turns(tasks, {.fewest_rounds = 7});
  for (size_t i = 0; i < times.size(); i++) {
    times[i].alone = std::ranges::min(rounds[2 * i]);
    times[i].batched = std::ranges::min(rounds[2 * i + 1]);
  }
  return times;
}

}  // namespace limbslice::tool
