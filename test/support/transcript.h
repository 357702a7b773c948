// What a series of OpenSSL calls did, in a form that two providers can be compared by.
#pragma once

#include <openssl/core.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "test/support/library.h"

namespace limbslice::test {

// Each note empties the error queue, and records what was on it. Where stock gives a reason, we
// must give the same one.
class Transcript {
 public:
  // A return code. On a failure we may raise an error where stock is silent, but not the reverse.
  bool status(const std::string& call, int code);
  // A return code whose error queue must agree exactly.
  bool verdict(const std::string& call, int code);
  void value(const std::string& call, const std::string& text);
  void bytes(const std::string& call, const std::optional<Bytes>& result);
  // A call with an output buffer: asks for the size, then offers too little, enough and more.
  void output(const std::string& call, const std::function<int(uint8_t*, size_t*)>& produce);
  // Names, types and values, in any order.
  void params(const std::string& call, const OSSL_PARAM* list);
  // What a key says of itself: sizes, halves, checks and exports.
  void key(const std::string& name, const Library& library, const Key& key);

  [[nodiscard]] size_t size() const { return notes_.size(); }
  // A line for each of the first few notes in which `ours` departs from this one.
  [[nodiscard]] std::string differences(const Transcript& ours) const;

 private:
  struct Note {
    std::string call, result, errors;
    bool may_add_error;
    std::vector<unsigned long> codes;
  };
  void add(const std::string& call, const std::string& result, bool may_add_error);

  std::vector<Note> notes_;
};

Key key_from_params(const Library& library, const char* type, int selection,
                    const OSSL_PARAM* params);

}  // namespace limbslice::test
