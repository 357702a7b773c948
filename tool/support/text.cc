#include "tool/support/text.h"

#include <openssl/asn1.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdarg>
#include <cstdlib>

#include "tool/support/command.h"

namespace limbslice::tool {
namespace {

bool within_edits(std::string_view a, std::string_view b, size_t edits) {
  while (!a.empty() && !b.empty() && a[0] == b[0]) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) return a.size() + b.size() <= edits;
  return edits > 0 &&
         (within_edits(a.substr(1), b, edits - 1) || within_edits(a, b.substr(1), edits - 1) ||
          within_edits(a.substr(1), b.substr(1), edits - 1));
}

// The bytes of the UTF-8 character at the start, or 0 if there is none.
size_t character_size(std::string_view text) {
  unsigned long code = 0;
  const int size = UTF8_getc(reinterpret_cast<const unsigned char*>(text.data()),
                             static_cast<int>(std::min<size_t>(text.size(), 4)), &code);
  return size > 0 && code <= 0x10ffff ? size : 0;
}

}  // namespace

std::string format(const char* pattern, ...) {
  va_list values;
  va_start(values, pattern);
  char* buffer = nullptr;
  int size = vasprintf(&buffer, pattern, values);
  va_end(values);
  if (size < 0) throw std::bad_alloc();
  std::string text(buffer, size);
  std::free(buffer);
  return text;
}

std::string join(const Strings& parts, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < parts.size(); i++) text.append(i ? separator : "").append(parts[i]);
  return text;
}

std::string trimmed(std::string_view text) {
  size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return "";
  return std::string(text.substr(first, text.find_last_not_of(" \t") + 1 - first));
}

Strings split(std::string_view text, std::string_view separators) {
  Strings pieces;
  while (!text.empty()) {
    std::string_view piece = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    if (std::string word = trimmed(piece); !word.empty()) pieces.push_back(word);
  }
  return pieces;
}

Strings split_lines(const std::string& text) {
  Strings lines;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find('\n', start), text.size());
    std::string& line = lines.emplace_back(text, start, end - start);
    line.erase(line.find_last_not_of('\r') + 1);
    start = end + 1;
  }
  return lines;
}

bool is_utf8(std::string_view text) {
  while (const size_t size = character_size(text)) text.remove_prefix(size);
  return text.empty();
}

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

bool resembles(const std::string& typed, const std::string& word) {
  return within_edits(lower_case(typed), lower_case(word), 2);
}

Json::Json(const std::string& text) : text_(1, '"') {
  for (std::string_view rest = text; !rest.empty();) {
    const size_t size = character_size(rest);
    const char c = rest[0];
    if (size == 0) {
      text_ += "\\ufffd";
    } else if (c == '"' || c == '\\' || c == '\n') {
      text_ += {'\\', c == '\n' ? 'n' : c};
    } else if (size == 1 && c < ' ') {
      text_ += format("\\u%04x", c);
    } else {
      text_ += rest.substr(0, size);
    }
    rest.remove_prefix(std::max<size_t>(size, 1));
  }
  text_ += '"';
}

Json::Json(double number) : text_(std::isfinite(number) ? format("%.3f", number) : "null") {}

Json Json::object(const Members& members) {
  Strings items;
  for (const auto& [name, value] : members) items.push_back(Json(name).text_ + ": " + value.text_);
  Json json;
  json.text_ = format("{%s}", join(items, ", ").c_str());
  return json;
}

void print(const Json& value, FILE* stream) { std::fprintf(stream, "%s\n", value.text().c_str()); }

void print(const Table& table, FILE* stream) {
  std::vector<int> widths(table.alignment.size());
  for (const Strings& row : table.rows) {
    for (size_t i = 0; i < row.size(); i++) {
      widths[i] = std::max(widths[i], static_cast<int>(row[i].size()));
    }
  }
  for (const Strings& row : table.rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); i++) {
      line += format(table.alignment[i] == 'r' ? "%*s  " : "%-*s  ", widths[i], row[i].c_str());
    }
    line.erase(line.find_last_not_of(' ') + 1);
    std::fprintf(stream, "%s\n", line.c_str());
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout)) throw system_error("cannot write");
}

}  // namespace limbslice::tool
