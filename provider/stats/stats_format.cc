#include "provider/stats/stats_format.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <span>

namespace limbslice::stats {
namespace {

const char* check_preamble(const File& file, off_t size) {
  constexpr Preamble kOurs;
  Preamble found;
  if (!file.read(found.magic, 0) || found.magic != kOurs.magic) return "not a limbslice stats file";
  if (!file.read(found, 0)) return kDamaged;
  if (found.format != 1 && found.format != 2) return "stats file of an unknown version";
  // The first three are where setting up or migrating a file may have stopped.
  const bool has_sound_size =
      size == sizeof(Preamble) || size == offsetof(Layout, format1_rows) || size == kFormat1Size ||
      (found.format == 2 && size >= kNamesOffset && size % sizeof(NameRecord) == 0);
  return has_sound_size && found.geometry == kOurs.geometry ? nullptr : kDamaged;
}

}  // namespace

const char* system_problem() {
  const char* text = strerrordesc_np(errno);
  return text ? text : "unknown system error";
}

// O_NONBLOCK, so that a FIFO at the path cannot hang us.
File::File(const char* path, int flags)
    : fd_(open(path, flags | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0644)) {}

File::~File() {
  if (fd_ >= 0) close(fd_);
}

void File::mark_in_use() const {
  struct flock lock{};
  lock.l_type = F_RDLCK;
  fcntl(fd_, F_OFD_SETLK, &lock);
}

bool File::is_in_use() const {
  struct flock lock{};
  lock.l_type = F_WRLCK;
  return fcntl(fd_, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

const char* File::examine(struct stat& status) const {
  if (fd_ < 0) return errno == ELOOP ? "is a symbolic link" : system_problem();
  if (fstat(fd_, &status) != 0) return system_problem();
  return S_ISREG(status.st_mode) ? nullptr : "not a regular file";
}

size_t Names::column_of(const CounterName& name) const {
  size_t column = 0;
  while (column < count && !is_same(columns[column], name)) column++;
  return column;
}

const char* Names::read(const File& file, off_t size) {
  if (const char* problem = check_preamble(file, size)) return problem;
  if (size != sizeof(Preamble) && !file.read(format1, sizeof(Preamble))) return kDamaged;
  if (!std::ranges::all_of(format1, is_plain<sizeof(CounterName)>)) return kDamaged;

  count = 0;
  std::array<NameRecord, 32> records;
  const off_t end = std::min(size, kLargestSize);
  for (off_t offset = kNamesOffset; offset < end; offset += sizeof records) {
    const ssize_t wanted = std::min<off_t>(end - offset, sizeof records);
    if (pread(file.fd(), records.data(), wanted, offset) != wanted) return kDamaged;
    for (const auto& [name, padding] : std::span(records).first(wanted / sizeof(NameRecord))) {
      if (name[0] == '\0' || !is_plain(name)) return kDamaged;
      if (count < kColumns && column_of(name) == count) columns[count++] = name;
    }
  }
  return nullptr;
}

}  // namespace limbslice::stats
