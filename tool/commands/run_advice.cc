#include "tool/commands/run_advice.h"

#include <openssl/opensslv.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "tool/config/tls_groups.h"

namespace limbslice::tool {
namespace {

namespace fs = std::filesystem;

// Programs that start another without passing on their environment.
constexpr const char* kLaunchers[] = {"sudo",        "doas",    "pkexec", "systemctl",
                                      "systemd-run", "service", "docker", "podman"};

std::string find_program(const std::string& name) {
  const char* search_path = std::getenv("PATH");
  if (name.find('/') != std::string::npos || !search_path) return name;
  for (const std::string& folder : split(search_path, ":")) {
    if (access((fs::path(folder) / name).c_str(), X_OK) == 0) return fs::path(folder) / name;
  }
  return name;
}

// OpenSSL does not trust the environment of such a program.
bool gains_privileges(const std::string& path) {
  struct stat status;
  if (stat(path.c_str(), &status) != 0) return false;
  return ((status.st_mode & S_ISUID) && status.st_uid != getuid()) ||
         ((status.st_mode & S_ISGID) && status.st_gid != getgid()) ||
         getxattr(path.c_str(), "security.capability", nullptr, 0) > 0;
}

// The outermost folder, or the file itself, that keeps other users from reading the file.
std::optional<std::string> barrier_before(const fs::path& file) {
  fs::path reached;
  for (const fs::path& part : file) {
    reached /= part;
    struct stat status;
    if (stat(reached.c_str(), &status) != 0) break;
    if (!(status.st_mode & (S_ISDIR(status.st_mode) ? S_IXOTH : S_IROTH))) return reached;
  }
  return {};
}

}  // namespace

std::string why_never_loaded(const Strings& command_line, const Strings& files) {
  const std::string& program = command_line[0];
  std::string text = program + " never loaded the provider.\n";
  const std::string name = fs::path(program).filename();
  if (std::ranges::count(kLaunchers, name) != 0) {
    return text +
           format(
               "%s does not pass OPENSSL_CONF on. Put `limbslice run` inside it, or give the "
               "service a file from `limbslice config`.\n",
               name.c_str());
  }
  for (const std::string& word : command_line) {
    if (!gains_privileges(find_program(word))) continue;
    return text +
           format(
               "%s has file capabilities or a set-ID bit, so OpenSSL ignores OPENSSL_CONF in it. "
               "Have the system's openssl.cnf include a file from `limbslice config`.\n",
               find_program(word).c_str());
  }
  text += format("It may not use libcrypto.so.%d, or may ignore or clear OPENSSL_CONF.\n",
                 OPENSSL_SHLIB_VERSION);
  for (const std::string& file : files) {
    if (const std::optional<std::string> barrier = barrier_before(file)) {
      text += format("If it changed its user: %s is closed to other users, and so is %s.\n",
                     barrier->c_str(), file.c_str());
    }
  }
  return text;
}

std::string why_never_asked(const ConfFile& base) {
  std::string text =
      "the provider was loaded, but no request came for an algorithm that it serves.\n"
      "The program may use other algorithms, such as P-521, or OpenSSL's deprecated functions.\n"
      "If it sets its own default properties, as HAProxy's ssl-propquery does, add\n"
      "?provider=limbslice to them.\n";
  if (auto advice = tls_group_advice(base)) {
    text += format("For TLS, %s puts %s before X25519.\n", base.path().c_str(),
                   advice->first_group.c_str());
  }
  return text;
}

}  // namespace limbslice::tool
