#include "tool/support/paths.h"

#include <filesystem>
#include <memory>

namespace limbslice::tool {

namespace fs = std::filesystem;

bool exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

std::string folder_of(const std::string& path) { return fs::path(absolute(path)).parent_path(); }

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

std::string own_module_path() {
  std::error_code ignored;
  fs::path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  // LIMBSLICE_MODULE_DIR is absolute, or relative to the folder of the installed command.
  for (const fs::path& place : {folder, folder / LIMBSLICE_MODULE_DIR}) {
    if (tool::exists(place / "limbslice.so")) return (place / "limbslice.so").lexically_normal();
  }
  return OPENSSL_MODULE_DIR "/limbslice.so";
}

std::string existing_module_path(const Arguments& arguments) {
  std::string path = absolute(arguments.value("module").value_or(own_module_path()));
  if (!exists(path)) throw Error("the module " + path + " is missing; name one with --module");
  return path;
}

}  // namespace limbslice::tool
