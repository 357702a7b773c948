#include <openssl/crypto.h>

#include <cstdio>

#include "tool/commands/commands.h"
#include "tool/support/text.h"

namespace limbslice::tool {
namespace {

constexpr const Command* kCommands[] = {&kCheck, &kConfig,  &kRun,  &kHandshake,
                                        &kBench, &kKernels, &kStats};

void print_overview(FILE* stream) {
  std::fputs(
      "Usage: limbslice COMMAND [OPTION...]\n"
      "Set up, check and watch the limbslice provider for OpenSSL.\n\n",
      stream);
  for (const Command* command : kCommands) {
    std::fprintf(stream, "  %-11s%s\n", command->name, command->summary);
  }
  std::fputs(
      "\nEvery command takes --json and --help. `limbslice --version` prints the version.\n"
      "Exit status: 0 success, 1 failure or a problem found, 2 wrong usage.\n",
      stream);
}

int print_version(const Arguments& arguments) {
  const char* libcrypto = OpenSSL_version(OPENSSL_VERSION_STRING);
  if (arguments.has("json")) {
    print(Json::object({{"version", LIMBSLICE_VERSION}, {"libcrypto", libcrypto}}));
  } else {
    std::printf("limbslice %s (libcrypto %s)\n", LIMBSLICE_VERSION, libcrypto);
  }
  return kExitSuccess;
}

constexpr Command kVersion = {
    .name = "--version", .summary = "Print the version", .run = print_version};

const Command* find_command(std::string_view name) {
  for (const Command* command : kCommands) {
    if (name == command->name) return command;
  }
  return name == kVersion.name ? &kVersion : nullptr;
}

int dispatch(std::span<char*> words) {
  if (words.empty()) {
    print_overview(stderr);
    return kExitUsage;
  }
  std::string name = words[0];
  if (name == "--help" || name == "-h" || name == "help") {
    print_overview(stdout);
    return kExitSuccess;
  }
  const Command* command = find_command(name);
  if (!command) throw Error("unknown command '" + name + "'", kExitUsage);
  Arguments arguments = parse_arguments(*command, words);
  if (!arguments.has("help")) return command->run(arguments);
  print_help(*command);
  return kExitSuccess;
}

}  // namespace
}  // namespace limbslice::tool

int main(int argc, char** argv) {
  using namespace limbslice::tool;
  // The command must work, and count nothing, whatever OPENSSL_CONF names.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG | OPENSSL_INIT_LOAD_CRYPTO_STRINGS, nullptr);
  try {
    int status = dispatch({argv + 1, argv + argc});
    flush_output();
    return status;
  } catch (const Error& error) {
    std::fprintf(stderr, "limbslice: %s\n", error.what());
    if (error.exit_status == kExitUsage) std::fputs("Try `limbslice --help`.\n", stderr);
    return error.exit_status;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "limbslice: %s\n", error.what());
    return kExitFailure;
  }
}
