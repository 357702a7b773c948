// What a subcommand is made of: its arguments and its errors.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace limbslice::tool {

inline constexpr int kExitSuccess = 0;
inline constexpr int kExitFailure = 1;
inline constexpr int kExitUsage = 2;

// Ends the command with a message on standard error.
struct Error : std::runtime_error {
  explicit Error(const std::string& message, int status = kExitFailure)
      : std::runtime_error(message), exit_status(status) {}
  int exit_status;
};

// "what: " and the text of errno.
Error system_error(const std::string& what);
// The first cause on OpenSSL's error queue, which this empties.
std::string take_openssl_error();

struct Option {
  const char* name;
  const char* value_name;  // null for a flag
  const char* help;
};

struct Arguments {
  std::map<std::string, std::vector<std::string>> options;  // each value given, in order
  std::vector<std::string> operands;

  bool has(const std::string& name) const { return options.contains(name); }
  std::optional<std::string> value(const std::string& name) const;  // the last
  // Throws a usage error unless the option is absent or lies in (0, 86400].
  double positive_number(const std::string& name, double fallback) const;
};

enum class Operands { none, one, any, command_line };

struct Command {
  const char* name;
  const char* summary;
  Operands operands = Operands::none;
  const char* operand_names = "";
  std::span<const Option> options = {};  // besides --json and --help
  int (*run)(const Arguments& arguments);
};

// `words` starts with the subcommand's name.
Arguments parse_arguments(const Command& command, std::span<char*> words);
void print_help(const Command& command);

}  // namespace limbslice::tool
