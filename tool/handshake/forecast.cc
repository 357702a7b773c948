#include "tool/handshake/forecast.h"

#include <algorithm>

#include "provider/stats/counter_table.h"
#include "tool/config/services.h"
#include "tool/support/command.h"
#include "tool/support/text.h"
#include "tool/support/timer.h"

namespace limbslice::tool {
namespace {

// As many as the key pool holds, so that each round pays for one refill.
constexpr size_t kClients = 32;

// Stock serves those of the groups that it has, or else X25519.
Scenario as_stock_can(Scenario scenario, OSSL_LIB_CTX* stock) {
  if (accepts_groups(stock, scenario.groups)) return scenario;
  Strings groups = split(scenario.groups, ":");
  std::erase_if(groups, [&](const std::string& group) { return !accepts_groups(stock, group); });
  scenario.groups = groups.empty() ? "X25519" : join(groups, ":");
  return scenario;
}

double time_round(Rehearsal& rehearsal) {
  double microseconds = 0;
  rehearsal.run(kClients, [&](const auto& work) {
    const double start = thread_microseconds();
    work();
    microseconds += thread_microseconds() - start;
  });
  return microseconds / kClients;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// The provider's requests so far, for each of kStepNames.
std::array<uint64_t, kStepNames.size()> requests_by_step(OSSL_PROVIDER* provider) {
  std::array<uint64_t, kStepNames.size()> sums = {};
  for (const std::string name : kOperationNames) {
    const size_t step = name.ends_with("-sign") ? 1 : name.ends_with("-verify") ? 2 : 0;
    sums[step] += number_parameter(provider, name + ".requests");
  }
  sums[3] = number_parameter(provider, format("%s.requests", kKdfName));
  return sums;
}

void find_who_serves(Forecast& found, Rehearsal& rehearsal, OSSL_PROVIDER* provider) {
  const auto openssl_if = [](bool happens) {
    return happens ? ServedBy::openssl : ServedBy::nobody;
  };
  found.steps = {ServedBy::openssl, openssl_if(found.mode != Mode::resumed),
                 openssl_if(found.mode == Mode::mutual), ServedBy::openssl};
  rehearsal.run(1, [&](const auto& work) {
    const auto before = requests_by_step(provider);
    work();
    const auto after = requests_by_step(provider);
    for (size_t step = 0; step < after.size(); step++) {
      if (after[step] != before[step]) found.steps[step] = ServedBy::limbslice;
    }
  });
}

}  // namespace

Forecast forecast(const Scenario& scenario, OSSL_LIB_CTX* stock, OSSL_LIB_CTX* ours,
                  double seconds) {
  const double end = seconds_on(CLOCK_MONOTONIC) + seconds;
  Rehearsal without(as_stock_can(scenario, stock), stock, stock);
  Rehearsal with(scenario, ours, accepts_groups(stock, scenario.groups) ? stock : ours);
  Forecast found = {scenario.mode, scenario.site.kind(), with.group(), without.group()};
  find_who_serves(found, with, own_provider(ours));

  // The two take turns, so that a change of load or clock meets both alike.
  std::vector<double> stock_rounds, our_rounds;
  do {
    stock_rounds.push_back(time_round(without));
    our_rounds.push_back(time_round(with));
  } while (seconds_on(CLOCK_MONOTONIC) < end);
  found.stock = median(stock_rounds);
  found.ours = median(our_rounds);
  return found;
}

}  // namespace limbslice::tool
