#include "provider/stats/stats_file.h"

#include <fcntl.h>
#include <libgen.h>
#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/vfs.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <string_view>

#include "provider/base/memory.h"

namespace limbslice {
namespace {

using stats::File;
using stats::Layout;
using stats::system_problem;

static_assert(kCounterCount <= stats::kColumns);

// Too large for the stack of a job, in which a host may load the provider.
struct Opening {
  off_t size = 0;
  stats::Names names;
  decltype(MappedStats::columns) columns{};
  std::array<stats::NameRecord, kCounterCount> missing{};
  size_t missing_count = 0;
  stats::Origin<stats::kColumns> origin;
};

// Another user could falsify the counts, or point us at a file that we should not write.
const char* check_trust(const struct stat& status) {
  if (status.st_uid != geteuid() && status.st_uid != 0) return "owned by another user";
  if (status.st_mode & S_IWOTH) return "writable by everyone";
  return status.st_nlink > 1 ? "has several hard links" : nullptr;
}

// Whether we may count into the file, and which of our names it lacks.
const char* survey(const File& file, Opening& opening) {
  struct stat status{};
  if (const char* problem = file.examine(status)) return problem;
  if (const char* problem = check_trust(status)) return problem;
  opening.size = status.st_size;
  stats::Names& names = opening.names;
  if (const char* problem = opening.size != 0 ? names.read(file, opening.size) : nullptr) {
    return problem;
  }
  opening.missing_count = 0;
  for (size_t counter = 0; counter < kCounterCount; counter++) {
    const CounterName& name = kCounterNames[counter];
    opening.columns[counter] = names.column_of(name);
    if (opening.columns[counter] == names.count)
      opening.missing[opening.missing_count++].name = name;
  }
  const bool has_room = opening.size + off_t{sizeof opening.missing} <= stats::kLargestSize &&
                        names.count + opening.missing_count <= stats::kColumns;
  return has_room || opening.missing_count == 0 ? nullptr : "no room for this version's counters";
}

// Each step leaves a sound file, and does no harm when another process has just taken it.
bool add_missing_names(const File& file, const Opening& opening) {
  if (opening.size < stats::kNamesOffset) {
    // Unlike ftruncate, a write never cuts off names. No count reaches the last byte of a cell.
    const char zero = 0;
    if (!file.write(stats::Preamble(), 0) || !file.write(zero, stats::kNamesOffset - 1)) {
      return false;
    }
  }
  const auto size = static_cast<ssize_t>(opening.missing_count * sizeof(stats::NameRecord));
  return fcntl(file.fd(), F_SETFL, O_APPEND) == 0 &&
         write(file.fd(), opening.missing.data(), size) == size &&
         fcntl(file.fd(), F_SETFL, 0) == 0;
}

const char* prepare(const File& file, Opening& opening) {
  if (const char* problem = survey(file, opening)) return problem;
  // Writing past the limit would raise SIGXFSZ.
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < stats::kLargestSize) {
    return "larger than the file size limit";
  }
  if (opening.missing_count == 0) return nullptr;
  errno = ENOSPC;  // for a write that is cut short
  if (!add_missing_names(file, opening)) return system_problem();
  if (const char* problem = survey(file, opening)) return problem;
  return opening.missing_count == 0 ? nullptr : stats::kDamaged;
}

// Longer than any path, so that one which was cut short cannot be opened.
std::array<char, PATH_MAX + 1> path_for_this_user(const char* path) {
  std::array<char, PATH_MAX + 1> full{};
  const bool is_folder = std::string_view(path).ends_with('/');
  std::snprintf(full.data(), full.size(), is_folder ? "%s%u.stats" : "%s", path, geteuid());
  return full;
}

// In a container's own file system a mapping holds only the file underneath, and so not the mark.
void keep_open_on_overlay(const File& file, MappedStats& mapped) {
  struct statfs system{};
  if (fstatfs(file.fd(), &system) == 0 && system.f_type == OVERLAYFS_SUPER_MAGIC &&
      fstat(file.fd(), &mapped.kept_file) == 0) {
    mapped.kept_fd = fcntl(file.fd(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  }
}

// A daemon may have closed it, and used its number again.
void close_kept_fd(MappedStats& mapped) {
  const int fd = std::exchange(mapped.kept_fd, -1);
  struct stat now{};
  if (fd >= 0 && fstat(fd, &now) == 0 && now.st_dev == mapped.kept_file.st_dev &&
      now.st_ino == mapped.kept_file.st_ino) {
    close(fd);
  }
}

void destroy_opening(Opening* opening) { destroy_in_pages(opening); }

}  // namespace

const char* try_stats_file(const char* path) {
  auto full = path_for_this_user(path);
  const File file(full.data(), O_RDWR | O_NOFOLLOW);
  if (file.fd() < 0 && errno == ENOENT) {
    return access(dirname(full.data()), W_OK) == 0 ? nullptr : system_problem();
  }
  Opening opening;
  return survey(file, opening);
}

const char* map_stats_file(const char* path, const StatsOrigin& origin, MappedStats& mapped) {
  const Owned<Opening, destroy_opening> opening(create_in_pages<Opening>());
  if (!opening) return system_problem();
  const File file(path_for_this_user(path).data(), O_RDWR | O_CREAT | O_NOFOLLOW);
  if (const char* problem = prepare(file, *opening)) return problem;

  mapped.columns = opening->columns;
  opening->origin.version = origin.version;
  for (const OperationId operation : kOperationIds) {
    const size_t column = mapped.columns[counter_index(operation, Tally::requests)];
    opening->origin.kernels[column] = origin.kernels[index_of(operation)];
  }
  if (!file.write(opening->origin, offsetof(Layout, origin))) return system_problem();

  void* mapping = mmap(nullptr, sizeof(Layout), PROT_READ | PROT_WRITE, MAP_SHARED, file.fd(), 0);
  if (mapping == MAP_FAILED) return system_problem();
  file.mark_in_use();
  keep_open_on_overlay(file, mapped);
  mapped.layout = static_cast<Layout*>(mapping);
  return nullptr;
}

void unmap_stats_file(MappedStats& mapped) {
  if (mapped.layout) munmap(std::exchange(mapped.layout, nullptr), sizeof(Layout));
  close_kept_fd(mapped);
}

}  // namespace limbslice
