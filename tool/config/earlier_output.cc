#include "tool/config/earlier_output.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "tool/config/post_quantum.h"
#include "tool/config/provider_lines.h"
#include "tool/config/tls_groups.h"
#include "tool/support/paths.h"

namespace limbslice::tool {
namespace {

struct Line {
  std::string text;
  std::string section;  // empty where only the included file knows
  std::string name, value;
  bool is_kept = false;

  bool is_comment() const { return text.starts_with('#'); }
};

// Without blank lines and headings. A line that ends in a backslash takes in the next.
std::vector<Line> lines_of(std::string text) {
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  std::vector<Line> lines;
  std::string section = "default", whole;
  for (const std::string& piece : split_lines(text)) {
    whole += piece;
    if ((piece.size() - piece.find_last_not_of('\\') - 1) % 2 == 1) {
      whole += '\n';
      continue;
    }
    const std::string line = trimmed(std::exchange(whole, ""));
    if (line.starts_with('[')) {
      section = trimmed(line.substr(1, line.find(']') - 1));
    } else if (!line.empty()) {
      const size_t equals = line.find('=');
      lines.push_back(
          {line, section, trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1))});
      if (line.starts_with(".include")) section.clear();
    }
  }
  return lines;
}

// Version 0.1.0 named the base in a plain include, right after the header.
size_t place_of_include(const std::vector<Line>& lines) {
  const auto found = std::ranges::find(lines, kIncludeLine, &Line::text);
  const bool is_plain = found == lines.end() && lines.size() > 1 &&
                        lines[0].text.starts_with(kHeaderComment) &&
                        lines[1].text.starts_with(".include ");
  return is_plain ? 1 : found - lines.begin();
}

ConfFile base_of(const ConfFile& earlier, const std::vector<Line>& lines) {
  const auto variable = std::ranges::find(lines, kBaseVariable, &Line::name);
  const std::string written = variable != lines.end()
                                  ? variable->value
                                  : lines[place_of_include(lines)].text.substr(sizeof ".include");
  try {
    return ConfFile(ConfFile(earlier.path(), "path = " + written).value("default", "path").value());
  } catch (const Error& error) {
    throw Error(format("the base of %s: %s; name another with --base", earlier.path().c_str(),
                       error.what()));
  }
}

// Tells the lines that the command writes from those of a user.
class Sorter {
 public:
  Sorter(const ConfFile& earlier, const ConfFile& base) {
    for (const ConfFile& view : earlier.views()) {
      if (const auto section = view.own_section()) own_sections_.insert(*section);
      if (const auto section = view.provider_section("default")) stock_sections_.insert(*section);
    }
    for (const ConfFile& view : base.views())
      has_new_clause(view.default_properties().value_or(""));
  }

  bool is_own_section(const std::string& name) const { return own_sections_.contains(name); }

  void mark_user_lines(std::vector<Line>& lines) {
    int advice_lines = 0;
    for (Line& line : lines) {
      if (line.is_comment()) {
        line.is_kept = advice_lines == 0 && !is_our_comment(line.text);
      } else {
        line.is_kept = !is_link(line) && !is_ours(line);
      }
      advice_lines = line.text.ends_with(kAdviceEnd) ? 2
                     : line.is_comment()             ? std::max(advice_lines - 1, 0)
                                                     : 0;
    }
    while (keep_a_needed_link(lines)) {
    }
  }

 private:
  static bool is_our_comment(const std::string& text) {
    return text.ends_with(kAdviceEnd) ||
           std::ranges::any_of(std::array{kHeaderComment, kIncludeComment, kKeptComment,
                                          kSettingsComment, kLastComment},
                               [&](const char* start) { return text.starts_with(start); });
  }

  static bool is_link(const Line& line) {
    constexpr const char* kNames[] = {"providers",      "alg_section", "ssl_conf",
                                      "system_default", "default",     "limbslice"};
    return line.value.starts_with("limbslice_") &&
           (line.section == "default" || std::ranges::count(kNames, line.name) != 0);
  }

  bool is_ours(const Line& line) {
    if (line.text.ends_with(kRepeated) || line.name == kPostQuantumLine) return true;
    if (line.name == "limbslice_include" || line.name.ends_with(kBaseVariable)) return true;
    if (line.text == kIncludeLine) return true;
    if (line.name == "default_properties") return !has_new_clause(line.value);
    if (line.name == "module") return own_sections_.contains(line.section);
    return line.name == "activate" &&
           (own_sections_.contains(line.section) || stock_sections_.contains(line.section));
  }

  // Our line of default properties repeats the clauses that were there before it.
  bool has_new_clause(std::string properties) {
    std::erase_if(properties, [](char c) { return c == '"' || c == '\\'; });
    bool has_new = false;
    for (const std::string& clause : split(properties, ",")) {
      has_new |= !names_limbslice(clause) && clauses_.insert(clause).second;
    }
    return has_new;
  }

  // A user's line in a section of ours counts only while some line leads there. The section of
  // limbslice itself is always reached.
  bool keep_a_needed_link(std::vector<Line>& lines) const {
    for (Line& link : lines) {
      if (link.is_kept || link.is_comment() || !is_link(link) || own_sections_.contains(link.value))
        continue;
      bool is_needed = false, is_there = false;
      for (const Line& line : lines) {
        if (!line.is_kept || line.is_comment()) continue;
        is_needed |= line.section == link.value;
        is_there |= line.section == link.section && line.name == link.name;
      }
      if (!is_needed || is_there) continue;
      link.is_kept = true;
      return true;
    }
    return false;
  }

  std::set<std::string> own_sections_ = {kOwnSection}, stock_sections_ = {kStockSection}, clauses_;
};

Strings kept_lines(std::span<const Line> lines, std::string section) {
  Strings kept;
  for (const Line& line : lines) {
    if (!line.is_kept) continue;
    if (line.section != section && !line.section.empty()) kept.push_back('[' + line.section + ']');
    section = line.text.starts_with(".include") ? "" : line.section;
    kept.push_back(line.text);
  }
  return kept;
}

}  // namespace

bool is_earlier_output(const std::string& path) {
  if (!is_regular_file(path)) return false;
  const std::vector<Line> lines = lines_of(read_file(path));
  return place_of_include(lines) < lines.size();
}

OutputPlan plan_of(const ConfFile& earlier, const std::optional<ConfFile>& new_base) {
  std::vector<Line> lines = lines_of(earlier.text());
  OutputPlan plan = {new_base ? *new_base : base_of(earlier, lines)};
  plan.replaces_earlier = true;
  Sorter sorter(earlier, plan.base);
  sorter.mark_user_lines(lines);

  // The earlier base may be gone, and with it the way to these lines through the parsed file.
  std::set<std::string> post_quantum_sections;
  for (Line& line : lines) {
    if (line.name == kPostQuantumLine) {
      post_quantum_sections.insert(line.section);
    } else if (is_group_line(line.name) && !line.is_comment()) {
      post_quantum_sections.erase(line.section);  // a later list overrides ours
    }
    if (line.name != "stats_file" || !sorter.is_own_section(line.section)) continue;
    // A value with a variable in it stays as it was typed.
    const ConfFile::Name value = earlier.value(line.section, line.name);
    if (!value || line.value != conf_value(*value)) continue;
    plan.stats_file = value;
    line.is_kept = false;
  }
  plan.is_post_quantum = !post_quantum_sections.empty();

  const size_t include = place_of_include(lines);
  plan.lines_before = kept_lines(std::span(lines).first(include), "default");
  plan.lines_after = kept_lines(std::span(lines).subspan(include + 1), "");
  return plan;
}

}  // namespace limbslice::tool
