// A module built from peers/. It stays loaded, since a Go runtime cannot be unloaded.
#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace limbslice::bench {

class PeerModule {
 public:
  explicit PeerModule(const std::string& path) : handle_(dlopen(path.c_str(), RTLD_NOW)) {
    if (!handle_) throw std::runtime_error(dlerror());
  }

  // Null if the peer lacks it.
  template <class Function>
  Function* find(const std::string& symbol) const {
    return reinterpret_cast<Function*>(dlsym(handle_, symbol.c_str()));
  }

  std::string name() const { return find<const char*()>("peer_name")(); }

 private:
  void* handle_;
};

}  // namespace limbslice::bench
