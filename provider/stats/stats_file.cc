#include "provider/stats/stats_file.h"

#include <fcntl.h>
#include <libgen.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>
#include <functional>
#include <string_view>

namespace limbslice {
namespace {

constexpr size_t kHeaderSize = 4096;
constexpr off_t kFileSize = kHeaderSize + sizeof(CounterTable);
constexpr const char* kForeign = "not a limbslice stats file";
constexpr const char* kDamaged = "damaged stats file";

struct Header {
  std::array<char, 16> magic = {"limbslice stats"};
  uint32_t version = 1;
  uint32_t rows = kCounterRows;
  uint32_t columns = kCounterColumns;
  uint32_t name_size = sizeof(CounterName);
  std::array<CounterName, kCounterColumns> names{};  // a spare column has an empty name
  StatsOrigin origin;
  std::array<char, kHeaderSize - 32 - sizeof(names) - sizeof(origin)> padding{};
};
static_assert(sizeof(Header) == kHeaderSize);

constexpr Header kOurHeader = [] {
  Header header;
  std::ranges::copy(kCounterNames, header.names.begin());
  return header;
}();

// In English whatever the locale, and valid for the life of the process.
const char* system_problem() {
  const char* text = strerrordesc_np(errno);
  return text ? text : "unknown system error";
}

class File {
 public:
  // O_NONBLOCK, so that a FIFO at the path cannot hang us.
  File(const char* path, int flags)
      : fd_(open(path, flags | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0644)) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (fd_ >= 0) close(fd_);
  }

  [[nodiscard]] int fd() const { return fd_; }

  const char* examine(struct stat& status) const {
    if (fd_ < 0) return errno == ELOOP ? "is a symbolic link" : system_problem();
    if (fstat(fd_, &status) != 0) return system_problem();
    return S_ISREG(status.st_mode) ? nullptr : "not a regular file";
  }

  bool read(auto& object, size_t offset) const {
    return pread(fd_, &object, sizeof object, static_cast<off_t>(offset)) == sizeof object;
  }

  bool write(const auto& object, size_t offset) const {
    return pwrite(fd_, &object, sizeof object, static_cast<off_t>(offset)) >= 0;
  }

 private:
  int fd_;
};

// Readers print names as they are, into JSON too.
template <size_t kSize>
bool is_plain(const std::array<char, kSize>& name) {
  const std::string_view text(name.data(), strnlen(name.data(), name.size()));
  return text.size() < name.size() &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-._") == text.npos;
}

bool is_plain(const StatsOrigin& origin) {
  return is_plain(origin.version) && std::ranges::all_of(origin.kernels, [](const auto& kernels) {
           return is_plain(kernels.single) && is_plain(kernels.batch);
         });
}

const char* read_header(const File& file, Header& header) {
  if (!file.read(header.magic, 0) || header.magic != kOurHeader.magic) return kForeign;
  if (!file.read(header, 0)) return kDamaged;
  if (header.version != kOurHeader.version) return "stats file of an unknown version";
  const bool sound = header.rows == kOurHeader.rows && header.columns == kOurHeader.columns &&
                     header.name_size == kOurHeader.name_size &&
                     std::ranges::all_of(header.names, is_plain<sizeof(CounterName)>);
  return sound ? nullptr : kDamaged;
}

// Another user could falsify the counts, or point us at a file that we should not write.
const char* check_trust(const struct stat& status) {
  if (status.st_uid != geteuid() && status.st_uid != 0) return "owned by another user";
  if (status.st_mode & S_IWOTH) return "writable by everyone";
  return status.st_nlink > 1 ? "has several hard links" : nullptr;
}

bool lacks_name(const Header& header, size_t column) {
  return kCounterNames[column][0] != '\0' && header.names[column] != kCounterNames[column];
}

// Whether we may count into the file. An empty one leaves `header` as it was.
const char* check_usable(const File& file, struct stat& status, Header& header) {
  if (const char* problem = file.examine(status)) return problem;
  if (const char* problem = check_trust(status)) return problem;
  if (status.st_size == 0) return nullptr;
  if (const char* problem = read_header(file, header)) return problem;
  if (status.st_size != kHeaderSize && status.st_size != kFileSize) return kDamaged;
  for (size_t i = 0; i < kCounterColumns; i++) {
    if (lacks_name(header, i) && header.names[i][0] != '\0') return kDamaged;
  }
  return nullptr;
}

// Takes a file from empty to header to full size, and names the columns that an older version
// left spare. Processes that race here write the same bytes, so there is no lock to wait for.
const char* prepare(const File& file, off_t size, const Header& header) {
  // Writing past the limit would raise SIGXFSZ.
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < kFileSize) {
    return "larger than the file size limit";
  }
  if (size == 0 && !file.write(kOurHeader, 0)) return system_problem();
  for (size_t i = 0; size != 0 && i < kCounterColumns; i++) {
    const size_t offset = offsetof(Header, names) + i * sizeof(CounterName);
    if (lacks_name(header, i) && !file.write(kCounterNames[i], offset)) return system_problem();
  }
  if (size != kFileSize && ftruncate(file.fd(), kFileSize) != 0) return system_problem();
  return nullptr;
}

// Longer than any path, so that one which was cut short cannot be opened.
std::array<char, PATH_MAX + 1> path_for_this_user(const char* path) {
  std::array<char, PATH_MAX + 1> full{};
  const bool is_folder = std::string_view(path).ends_with('/');
  std::snprintf(full.data(), full.size(), is_folder ? "%s%u.stats" : "%s", path, geteuid());
  return full;
}

}  // namespace

const char* read_stats_file(const char* path, Stats& stats) {
  const File file(path, O_RDONLY);
  struct stat status{};
  Header header;
  if (const char* problem = file.examine(status)) return problem;
  if (const char* problem = read_header(file, header)) return problem;
  if (status.st_size != kFileSize) return kDamaged;

  std::array<uint64_t, kCounterColumns> totals{};
  for (size_t offset = kHeaderSize; offset < kFileSize; offset += sizeof totals) {
    CounterTable::value_type row;
    if (!file.read(row, offset)) return kDamaged;
    std::ranges::transform(totals, row, totals.begin(), std::plus());
  }
  stats.origin = is_plain(header.origin) ? header.origin : StatsOrigin();
  stats.count = 0;
  for (size_t column = 0; column < kCounterColumns; column++) {
    if (header.names[column][0] == '\0') continue;
    stats.names[stats.count] = header.names[column];
    stats.values[stats.count++] = totals[column];
  }
  return nullptr;
}

const char* try_stats_file(const char* path) {
  auto full = path_for_this_user(path);
  const File file(full.data(), O_RDWR | O_NOFOLLOW);
  if (file.fd() < 0 && errno == ENOENT) {
    return access(dirname(full.data()), W_OK) == 0 ? nullptr : system_problem();
  }
  struct stat status{};
  Header header;
  return check_usable(file, status, header);
}

const char* map_stats_file(const char* path, const StatsOrigin& origin, CounterTable*& table) {
  const File file(path_for_this_user(path).data(), O_RDWR | O_CREAT | O_NOFOLLOW);
  struct stat status{};
  Header header;
  if (const char* problem = check_usable(file, status, header)) return problem;
  if (const char* problem = prepare(file, status.st_size, header)) return problem;
  if (!file.write(origin, offsetof(Header, origin))) return system_problem();
  void* mapping = mmap(nullptr, kFileSize, PROT_READ | PROT_WRITE, MAP_SHARED, file.fd(), 0);
  if (mapping == MAP_FAILED) return system_problem();
  table = reinterpret_cast<CounterTable*>(static_cast<Header*>(mapping) + 1);
  return nullptr;
}

void unmap_stats_file(CounterTable* table) {
  if (table) munmap(reinterpret_cast<Header*>(table) - 1, kFileSize);
}

}  // namespace limbslice
