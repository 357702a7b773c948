// Strings, tables and JSON.
#pragma once

#include <concepts>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace limbslice::tool {

using Strings = std::vector<std::string>;

[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);
std::string join(const Strings& parts, std::string_view separator);
// Without spaces and tabs at either end.
std::string trimmed(std::string_view text);
// The trimmed, non-empty pieces between any of the `separators`.
Strings split(std::string_view text, std::string_view separators);
// Every line as it is, without its LF or CRLF.
Strings split_lines(const std::string& text);
bool is_utf8(std::string_view text);
std::string lower_case(std::string text);
// Whether `typed` could be a slip of the hand for `word`: at most two edits, case aside.
bool resembles(const std::string& typed, const std::string& word);

// A JSON value, held as its text. A byte that is not UTF-8 becomes U+FFFD, and a number that is not
// finite becomes null.
class Json {
 public:
  using Members = std::vector<std::pair<std::string, Json>>;

  Json() = default;
  Json(const std::string& text);
  Json(const char* text) : Json(std::string(text)) {}
  Json(bool truth) : text_(truth ? "true" : "false") {}
  Json(double number);
  Json(std::integral auto number) : text_(std::to_string(number)) {}
  template <typename Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  template <typename Value>
  Json(const std::vector<Value>& values) {
    Strings items;
    for (const Value& value : values) items.push_back(Json(value).text_);
    text_ = format("[%s]", join(items, ", ").c_str());
  }
  static Json object(const Members& members);

  const std::string& text() const { return text_; }

 private:
  std::string text_ = "null";
};

struct Table {
  std::string_view alignment;  // 'l' or 'r' for each column
  std::vector<Strings> rows;
};

void print(const Json& value, FILE* stream = stdout);
void print(const Table& table, FILE* stream = stdout);
// Throws if anything printed so far was lost, as on a full disk.
void flush_output();

}  // namespace limbslice::tool
