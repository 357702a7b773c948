#include "tool/support/paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <memory>

namespace limbslice::tool {

namespace fs = std::filesystem;

bool exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_regular_file(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_empty_file(const std::string& path) {
  std::error_code ignored;
  return fs::file_size(path, ignored) == 0;
}

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code ignored;
  return is_regular_file(a) && fs::equivalent(a, b, ignored);
}

std::string absolute(const std::string& path) {
  std::error_code error;
  fs::path result = fs::absolute(path, error);
  if (error) throw Error("bad path '" + path + "': " + error.message());
  return result;
}

std::string read_file(const std::string& path) {
  constexpr size_t kMaxSize = 1 << 20;
  std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  std::string text(kMaxSize, '\0');
  if (file) text.resize(std::fread(text.data(), 1, text.size(), file.get()));
  if (!file || std::ferror(file.get())) throw system_error("cannot read " + path);
  if (text.size() == kMaxSize) throw Error(path + " is too large for a configuration file");
  return text;
}

void replace_file(const std::string& path, const std::string& text) {
  std::error_code ignored;
  const std::string target = exists(path) ? fs::canonical(path, ignored).string() : path;
  std::string temporary = target + ".XXXXXX";
  const int fd = mkstemp(temporary.data());
  if (fd < 0) throw system_error("cannot write " + path);
  struct stat old;
  const bool is_new = stat(target.c_str(), &old) != 0;
  errno = ENOSPC;  // for a short write
  const bool done = write(fd, text.data(), text.size()) == static_cast<ssize_t>(text.size()) &&
                    (is_new || fchown(fd, old.st_uid, old.st_gid) == 0) &&
                    fchmod(fd, is_new ? 0644 : old.st_mode) == 0 && fsync(fd) == 0 &&
                    rename(temporary.c_str(), target.c_str()) == 0;
  const int cause = errno;
  close(fd);
  if (done) return;
  unlink(temporary.c_str());
  errno = cause;
  throw system_error("cannot write " + path);
}

std::string own_module_path() {
  std::error_code ignored;
  fs::path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  // LIMBSLICE_MODULE_DIR is absolute, or relative to the folder of the installed command.
  for (const fs::path& place : {folder, folder / LIMBSLICE_MODULE_DIR}) {
    if (tool::exists(place / "limbslice.so")) return (place / "limbslice.so").lexically_normal();
  }
  return OPENSSL_MODULE_DIR "/limbslice.so";
}

}  // namespace limbslice::tool
