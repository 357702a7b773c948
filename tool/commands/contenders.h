// What the subcommands that time stock OpenSSL against the provider share.
#pragma once

#include <unistd.h>

#include "tool/commands/commands.h"
#include "tool/config/provider_lines.h"
#include "tool/config/services.h"

namespace limbslice::tool {

struct Contenders {
  ConfFile stock, ours;
};

// Both ignore the system's configuration, and the provider has its default settings.
inline Contenders load_contenders(const Arguments& arguments) {
  const std::string module = existing_module_path(arguments);
  const ConfFile stock("/dev/null");
  Additions additions;
  add_provider(stock, module, additions);
  const ConfFile ours = stock.with(additions.lines());
  if (ours.load() || !own_provider(ours.library())) {
    throw Error("cannot load " + module + "; `limbslice check` can tell why");
  }
  return {stock, ours};
}

// On a terminal, a line that names the work in hand for as long as this lives.
class Progress {
 public:
  Progress(size_t done, size_t total, const std::string& work) {
    if (is_shown_) std::fprintf(stderr, "[%zu/%zu] %s", done + 1, total, work.c_str());
  }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (is_shown_) std::fputs("\r\033[K", stderr);
  }

 private:
  bool is_shown_ = isatty(STDERR_FILENO) != 0;
};

}  // namespace limbslice::tool
