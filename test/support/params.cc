#include "test/support/params.h"

#include <cstring>

namespace limbslice::test {

Params& Params::add(const char* name, unsigned type, const void* data, size_t size) {
  const auto* bytes = static_cast<const uint8_t*>(data);
  without(name).rows_.push_back({name, type, Bytes(bytes, bytes + size)});
  rows_.back().data.push_back(0);
  return *this;
}

Params& Params::octets(const char* name, const Bytes& value) {
  return add(name, OSSL_PARAM_OCTET_STRING, value.data(), value.size());
}

Params& Params::text(const char* name, const std::string& value) {
  return add(name, OSSL_PARAM_UTF8_STRING, value.data(), value.size());
}

Params& Params::big_endian(const char* name, const Bytes& value) {
  const Bytes reversed(value.rbegin(), value.rend());
  return add(name, OSSL_PARAM_UNSIGNED_INTEGER, reversed.data(), reversed.size());
}

Params& Params::integer(const char* name, int value) {
  return add(name, OSSL_PARAM_INTEGER, &value, sizeof value);
}

Params& Params::size(const char* name, size_t value) {
  return add(name, OSSL_PARAM_UNSIGNED_INTEGER, &value, sizeof value);
}

Params& Params::key(const char* name, const Key& value) {
  const void* pointer = value.get();
  return add(name, OSSL_PARAM_OCTET_PTR, &pointer, sizeof pointer);
}

Params& Params::with(const Params& more) {
  for (const Row& row : more.rows_) without(row.name).rows_.push_back(row);
  return *this;
}

Params& Params::without(const char* name) {
  std::erase_if(rows_, [&](const Row& row) { return std::strcmp(row.name, name) == 0; });
  return *this;
}

OSSL_PARAM* Params::get() const {
  list_.clear();
  for (const auto& [name, type, data] : rows_) {
    list_.push_back(
        OSSL_PARAM_DEFN(name, type, const_cast<uint8_t*>(data.data()), data.size() - 1));
  }
  list_.push_back(OSSL_PARAM_construct_end());
  return list_.data();
}

}  // namespace limbslice::test
