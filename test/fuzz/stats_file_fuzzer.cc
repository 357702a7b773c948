// Damages a stats file of either format, then reads it and counts into it.
#include <fuzzer/FuzzedDataProvider.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>

#include "provider/stats/stats_reader.h"
#include "provider/stats/stats_writer.h"
#include "test/support/bytes.h"

namespace limbslice::test {
namespace {

using stats::Layout;
using Counts = std::map<std::string, uint64_t>;

constexpr size_t kParts[] = {0,
                             offsetof(Layout, format1_names),
                             offsetof(Layout, format1_origin),
                             offsetof(Layout, format1_rows),
                             offsetof(Layout, origin),
                             offsetof(Layout, rows),
                             sizeof(Layout),
                             sizeof(Layout) + 2 * sizeof(stats::NameRecord)};

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "violated: %s\n", what);
  std::abort();
}

std::string damaged_file(FuzzedDataProvider& input) {
  const stats::Preamble preamble = {.format = input.ConsumeIntegralInRange<uint32_t>(1, 2)};
  std::string file(reinterpret_cast<const char*>(&preamble), sizeof preamble);
  const auto put = [&](size_t offset, const std::string& text) {
    file.resize(std::max(file.size(), offset + text.size()));
    file.replace(offset, text.size(), text);
  };
  put(offsetof(Layout, format1_names), kCounterNames[0].data());
  put(offsetof(Layout, format1_origin), "0.2.0");
  put(sizeof(Layout), kCounterNames[1].data());
  put(sizeof(Layout) + sizeof(stats::NameRecord), "other.requests");
  size_t size = preamble.format == 1 ? stats::kFormat1Size : std::end(kParts)[-1];
  while (input.remaining_bytes() != 0) {
    const size_t part = input.PickValueInArray(kParts);
    const size_t offset = part + input.ConsumeIntegral<uint8_t>();
    if (input.ConsumeIntegralInRange(0, 7) == 7) {
      size = input.ConsumeBool() ? offset : part;
    } else {
      put(offset, input.ConsumeRandomLengthString(64));
    }
  }
  file.resize(size);
  return file;
}

std::optional<Counts> read(const std::string& path) {
  stats::Totals totals;
  if (read_totals(path.c_str(), totals)) return std::nullopt;
  require(stats::is_plain(totals.version), "the version is plain text");
  Counts counts;
  for (const auto& [name, value, kernels] : totals.counters()) {
    require(
        stats::is_plain(name) && stats::is_plain(kernels.single) && stats::is_plain(kernels.batch),
        "names are plain text");
    require(counts.emplace(name.data(), value).second, "each name comes once");
  }
  return counts;
}

void check(const std::string& content) {
  static const TempFolder folder;
  const std::string path = folder / "stats";
  std::remove(path.c_str());  // ext4 waits for the disk when a file is overwritten
  write_file(path, content);
  const std::optional<Counts> before = read(path);
  const bool is_usable = try_stats_file(path.c_str()) == nullptr;
  StatsWriter writer;
  require(is_usable == !writer.open(path.c_str(), {}), "trying a file foretells opening it");
  if (!is_usable) return require(read_file(path) == content, "a refused file is left alone");
  std::optional<Counts> opened = read(path);
  require(opened.has_value(), "an opened file can be read");
  // A name that is new to the second table takes over whatever lay in its column.
  for (const auto& [name, value] : before.value_or(Counts())) {
    require(opened->at(name) == value || content.size() > stats::kFormat1Size, "totals are kept");
  }
  writer.add(0, 1);
  writer.close();
  const std::string name = kCounterNames[0].data();
  require(static_cast<uint32_t>(read(path)->at(name) - opened->at(name)) == 1, "a count arrives");
}

}  // namespace
}  // namespace limbslice::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  FuzzedDataProvider input(data, size);
  limbslice::test::check(limbslice::test::damaged_file(input));
  return 0;
}
