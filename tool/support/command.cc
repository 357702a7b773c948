#include "tool/support/command.h"

#include <getopt.h>
#include <openssl/err.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "tool/support/text.h"

namespace limbslice::tool {
namespace {

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  options.push_back({"json", nullptr, "print JSON"});
  options.push_back({"help", nullptr, "print this help"});
  return options;
}

void check_operand_count(const Command& command, const std::vector<std::string>& operands) {
  if (command.operands == Operands::any) return;
  size_t needed = command.operands == Operands::none ? 0 : 1;
  if (operands.size() < needed) {
    throw Error(format("missing %s", command.operand_names), kExitUsage);
  }
  if (operands.size() > needed && command.operands != Operands::command_line) {
    throw Error("unexpected argument '" + operands[needed] + "'", kExitUsage);
  }
}

}  // namespace

Error system_error(const std::string& what) { return Error(what + ": " + std::strerror(errno)); }

std::string take_openssl_error() {
  const char* data = "";
  unsigned long code = ERR_peek_error_data(&data, nullptr);
  const char* reason =
      ERR_SYSTEM_ERROR(code) ? std::strerror(ERR_GET_REASON(code)) : ERR_reason_error_string(code);
  std::string text = code && reason ? reason : "unknown OpenSSL error";
  if (*data && !ERR_SYSTEM_ERROR(code)) text += format(" (%s)", data);
  ERR_clear_error();
  return text;
}

std::optional<std::string> Arguments::value(const std::string& name) const {
  return has(name) ? std::optional(options.at(name).back()) : std::nullopt;
}

double Arguments::positive_number(const std::string& name, double fallback) const {
  if (!has(name)) return fallback;
  const char* text = options.at(name).back().c_str();
  char* end = nullptr;
  double number = std::strtod(text, &end);
  if (*end == '\0' && number > 0 && number <= 86400) return number;
  throw Error(format("--%s takes a number above 0 and up to 86400, not '%s'", name.c_str(), text),
              kExitUsage);
}

Arguments parse_arguments(const Command& command, std::span<char*> words) {
  std::vector<option> table;
  for (const Option& known : all_options(command)) {
    table.push_back({known.name, known.value_name ? required_argument : no_argument, nullptr, 0});
  }
  table.push_back({});

  // "+" stops at the first operand, so that a program's own options reach it.
  const char* short_options = command.operands == Operands::command_line ? "+:h" : ":h";
  Arguments arguments;
  int index = 0;
  for (int found; (found = getopt_long(static_cast<int>(words.size()), words.data(), short_options,
                                       table.data(), &index)) != -1;) {
    if (found == ':') throw Error(format("%s needs a value", words[optind - 1]), kExitUsage);
    if (found == '?') {
      throw Error("unknown option " + (optopt ? format("-%c", optopt) : words[optind - 1]),
                  kExitUsage);
    }
    arguments.options[found == 'h' ? "help" : table[index].name].emplace_back(optarg ? optarg : "");
  }
  arguments.operands.assign(words.begin() + optind, words.end());
  if (!arguments.has("help")) check_operand_count(command, arguments.operands);
  return arguments;
}

void print_help(const Command& command) {
  std::printf("Usage: limbslice %s [OPTION...]%s%s\n%s.\n\n", command.name,
              *command.operand_names ? " " : "", command.operand_names, command.summary);
  for (const Option& known : all_options(command)) {
    std::string usage = format("--%s %s", known.name, known.value_name ? known.value_name : "");
    std::printf("  %-21s%s\n", usage.c_str(), known.help);
  }
}

}  // namespace limbslice::tool
