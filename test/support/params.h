// Parameter lists for tests and fuzzers.
#pragma once

#include <openssl/params.h>

#include <string>
#include <vector>

#include "test/support/library.h"

namespace limbslice::test {

// A list of parameters that owns its values.
class Params {
 public:
  Params& octets(const char* name, const Bytes& value);
  Params& text(const char* name, const std::string& value);
  Params& big_endian(const char* name, const Bytes& value);
  Params& integer(const char* name, int value);
  Params& size(const char* name, size_t value);
  // The caller keeps the key alive.
  Params& key(const char* name, const Key& value);
  // Replaces parameters of the same name.
  Params& with(const Params& more);
  Params& without(const char* name);

  // Valid until the next call.
  [[nodiscard]] OSSL_PARAM* get() const;

 private:
  struct Row {
    const char* name;
    unsigned type;
    Bytes data;  // with a terminator
  };
  Params& add(const char* name, unsigned type, const void* data, size_t size);

  std::vector<Row> rows_;
  mutable std::vector<OSSL_PARAM> list_;
};

}  // namespace limbslice::test
