#include "provider/stats/stats_reader.h"

#include <fcntl.h>

#include <algorithm>
#include <string_view>

namespace limbslice::stats {
namespace {

// Adds the name if it is new.
Totals::Counter& counter_named(Totals& totals, const CounterName& name) {
  size_t i = 0;
  while (i < totals.count && !is_same(totals.storage[i].name, name)) i++;
  if (i == totals.count) totals.storage[totals.count++] = {.name = name};
  return totals.storage[i];
}

uint64_t count_in(uint64_t format1_cell) { return format1_cell; }
uint64_t count_in(const Cell& cell) { return cell.count(); }

template <typename Rows>
bool add_rows(const File& file, size_t offset, std::span<const CounterName> names, Totals& totals) {
  typename Rows::value_type row;
  std::array<uint64_t, kColumns> sums{};
  for (size_t i = 0; i < kCounterRows; i++) {
    if (!file.read(row, offset + i * sizeof row)) return false;
    for (size_t column = 0; column < names.size(); column++) sums[column] += count_in(row[column]);
  }
  for (size_t column = 0; column < names.size(); column++) {
    if (names[column][0] != '\0') counter_named(totals, names[column]).value += sums[column];
  }
  return true;
}

// Counts are worth having even if this part is damaged.
template <size_t kSize>
bool read_origin(const File& file, size_t offset, Origin<kSize>& origin) {
  return file.read(origin, offset) && origin.version[0] != '\0' && is_plain(origin.version) &&
         std::ranges::all_of(origin.kernels, [](const KernelNames& kernels) {
           return is_plain(kernels.single) && is_plain(kernels.batch);
         });
}

void add_origin(const File& file, const Names& names, Totals& totals) {
  if (decltype(Layout::origin) origin; read_origin(file, offsetof(Layout, origin), origin)) {
    totals.version = origin.version;
    for (size_t column = 0; column < names.count; column++) {
      counter_named(totals, names.columns[column]).kernels = origin.kernels[column];
    }
    return;
  }
  decltype(Layout::format1_origin) origin;
  if (!read_origin(file, offsetof(Layout, format1_origin), origin)) return;
  totals.version = origin.version;
  size_t operation = 0;
  for (const CounterName& name : names.format1) {
    if (std::string_view(name.data()).ends_with(".requests") && operation < origin.kernels.size()) {
      counter_named(totals, name).kernels = origin.kernels[operation++];
    }
  }
}

}  // namespace

const char* read_totals(const char* path, Totals& totals) {
  const File file(path, O_RDONLY);
  struct stat status{};
  Names names;
  if (const char* problem = file.examine(status)) return problem;
  if (const char* problem = names.read(file, status.st_size)) return problem;
  totals.version = {};
  totals.count = 0;
  totals.is_in_use = file.is_in_use();
  const bool is_whole = add_rows<decltype(Layout::format1_rows)>(
                            file, offsetof(Layout, format1_rows), names.format1, totals) &&
                        (names.count == 0 || add_rows<decltype(Layout::rows)>(
                                                 file, offsetof(Layout, rows),
                                                 {names.columns.data(), names.count}, totals));
  if (!is_whole) return kDamaged;
  add_origin(file, names, totals);
  return nullptr;
}

}  // namespace limbslice::stats
