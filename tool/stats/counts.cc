#include "tool/stats/counts.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "provider/stats/stats_reader.h"
#include "tool/support/command.h"

namespace limbslice::tool {

Counts::Counts(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_directory(path, ignored)) {
    add_file(path);
    return;
  }
  for (const auto& entry : std::filesystem::directory_iterator(path)) {
    if (entry.path().extension() == ".stats") add_file(entry.path());
  }
}

void Counts::add_file(const std::string& path) {
  stats::Totals totals;
  if (const char* problem = read_totals(path.c_str(), totals)) throw Error(path + ": " + problem);
  is_loaded_ |= totals.is_in_use;
  version_ = totals.version.data();
  kernels_.clear();
  for (const auto& [padded_name, value, kernels] : totals.counters()) {
    const std::string name = padded_name.data();
    if (!has(name)) counters_.emplace_back(name, 0);
    std::ranges::find(counters_, name, &Counter::first)->second += value;
    if (kernels.single[0] == '\0') continue;
    kernels_.push_back(
        {name.substr(0, name.rfind('.')), kernels.single.data(), kernels.batch.data()});
  }
}

std::vector<Counts::Kernels> Counts::kernels_in_use() const {
  std::vector<Kernels> used = kernels_;
  std::erase_if(used, [&](const Kernels& row) { return get(row.operation + ".requests") == 0; });
  return used;
}

Counts Counts::since(const Counts& earlier) const {
  Counts difference = *this;
  for (auto& [name, value] : difference.counters_) {
    // A smaller value means that the file was replaced, and counts from zero again.
    if (value >= earlier.get(name)) value -= earlier.get(name);
  }
  return difference;
}

bool Counts::has(const std::string& name) const {
  return std::ranges::count(counters_, name, &Counter::first) != 0;
}

uint64_t Counts::get(const std::string& name) const {
  for (const Counter& counter : counters_) {
    if (counter.first == name) return counter.second;
  }
  return 0;
}

Strings Counts::operations() const {
  Strings names;
  for (const auto& [name, value] : counters_) {
    if (name.ends_with(".requests")) names.push_back(name.substr(0, name.rfind('.')));
  }
  return names;
}

std::vector<Counts::Counter> Counts::events() const {
  Strings known = operations();
  std::vector<Counter> others;
  for (const Counter& counter : counters_) {
    std::string group = counter.first.substr(0, counter.first.rfind('.'));
    if (std::count(known.begin(), known.end(), group) == 0) others.push_back(counter);
  }
  return others;
}

bool Counts::has_requests() const {
  for (const std::string& operation : operations()) {
    if (get(operation + ".requests") > 0) return true;
  }
  return false;
}

std::optional<double> Counts::mean_fill(const std::string& operation) const {
  uint64_t batches = get(operation + ".batches");
  if (batches == 0) return {};
  return static_cast<double>(get(operation + ".batched")) / static_cast<double>(batches);
}

Json::Members Counts::json_members() const { return {counters_.begin(), counters_.end()}; }

void Counts::print_table(FILE* stream) const {
  Table table = {"lrrrr", {{"operation", "requests", "batches", "batched", "mean fill"}}};
  for (const std::string& operation : operations()) {
    if (get(operation + ".requests") == 0) continue;
    Strings row = {operation};
    for (const char* tally : kTallyNames) {
      const std::string name = operation + '.' + tally;
      row.push_back(has(name) ? std::to_string(get(name)) : "-");
    }
    row.push_back(fill_text(mean_fill(operation)));
    table.rows.push_back(row);
  }
  if (table.rows.size() == 1) table = {"l", {{"No requests yet."}}};
  print(table, stream);

  Table others = {"lr", {}};
  for (const auto& [name, value] : events()) {
    if (value > 0) others.rows.push_back({name, std::to_string(value)});
  }
  if (!others.rows.empty()) std::fputs("\n", stream);
  print(others, stream);
  print_origin(stream);
}

void Counts::print_origin(FILE* stream) const {
  if (version_.empty()) return;
  std::set<std::string> names;
  for (const Kernels& row : kernels_in_use()) names.insert({row.single, row.batch});
  names.erase("none");
  std::fprintf(stream, "\nlimbslice %s%s%s\n", version_.c_str(),
               names.empty() ? "" : ", with the kernels ",
               join({names.begin(), names.end()}, ", ").c_str());
}

std::string fill_text(std::optional<double> fill) { return fill ? format("%.2f", *fill) : "-"; }

}  // namespace limbslice::tool
