#include "tool/support/text.h"

#include <algorithm>
#include <cctype>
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

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

bool resembles(const std::string& typed, const std::string& word) {
  return within_edits(lower_case(typed), lower_case(word), 2);
}

Json::Json(const std::string& text) : text_(1, '"') {
  for (char c : text) {
    bool needs_escape = c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ';
    if (!needs_escape) {
      text_ += c;
    } else if (c == '\n') {
      text_ += "\\n";
    } else {
      text_ += format(c < ' ' ? "\\u%04x" : "\\%c", c);
    }
  }
  text_ += '"';
}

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
