// A certificate chain and its private key.
#pragma once

#include <openssl/types.h>

#include <memory>
#include <string>
#include <vector>

#include "tool/workloads/evp.h"

namespace limbslice::tool {

using Certificate = std::shared_ptr<X509>;

struct Identity {
  std::vector<Certificate> chain;  // the key's own certificate comes first
  workloads::Key key;

  // Both files are PEM, and may be the same. Throws an error that names the file and its fault.
  static Identity read(OSSL_LIB_CTX* library, const std::string& chain_path,
                       const std::string& key_path);
  static Identity self_signed(OSSL_LIB_CTX* library, const workloads::Key& key);

  // As a program in that library would have it after reading the files.
  Identity copy_to(OSSL_LIB_CTX* library) const;
  // Such as RSA-2048 or P-256.
  std::string kind() const;
};

}  // namespace limbslice::tool
