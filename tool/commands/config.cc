// limbslice config
#include "tool/commands/commands.h"
#include "tool/config/earlier_output.h"
#include "tool/config/tls_groups.h"
#include "tool/support/paths.h"

namespace limbslice::tool {
namespace {

std::string last_group_list(const ConfFile& file) {
  const std::vector<ConfFile::Entry> lines = group_lines(file);
  return lines.empty() ? "OpenSSL's own" : lines.back().value;
}

// The output that the new one takes over from.
std::optional<ConfFile> find_earlier_output(const Arguments& arguments) {
  const std::optional<std::string> output = arguments.value("output");
  if (output && is_earlier_output(*output)) return ConfFile(absolute(*output));
  if (output && exists(*output) && !is_empty_file(*output)) {
    throw Error(*output + " is not a file from `limbslice config`, so it is not replaced");
  }
  if (arguments.has("base") || !is_earlier_output(effective_conf_path())) return {};
  return ConfFile(absolute(effective_conf_path()));
}

// OPENSSL_CONF may already name the file that is about to be written.
ConfFile choose_base(const Arguments& arguments) {
  const std::string named = absolute(effective_conf_path());
  const bool is_unwritten = is_empty_file(named) || (arguments.has("output") &&
                                                     named == absolute(*arguments.value("output")));
  if (arguments.has("base") || !is_unwritten || named == system_conf_path())
    return read_base(arguments);
  if (!arguments.has("output")) {
    std::fprintf(stderr,
                 "limbslice: %s is empty, so the base is the system's file. If the shell has just "
                 "emptied it, its base and settings are lost: --output FILE keeps them.\n",
                 named.c_str());
  }
  return ConfFile(exists(system_conf_path()) ? system_conf_path() : "/dev/null");
}

OutputPlan make_plan(const Arguments& arguments, const std::optional<ConfFile>& earlier) {
  std::optional<ConfFile> base;
  if (!earlier || arguments.has("base")) base = choose_base(arguments);
  OutputPlan plan = earlier ? plan_of(*earlier, base) : OutputPlan{*base};
  if (is_same_file(plan.base.path(), arguments.value("output").value_or("/dev/stdout"))) {
    throw Error("the output would overwrite its base " + plan.base.path() +
                "; give it a name of its own");
  }
  plan.module = existing_module_path(arguments);
  plan.is_post_quantum |= arguments.has("post-quantum");
  if (const auto path = arguments.value("stats-file")) plan.stats_file = absolute(*path);
  return plan;
}

int write_configuration(const Arguments& arguments) {
  const std::optional<ConfFile> earlier = find_earlier_output(arguments);
  const OutputPlan plan = make_plan(arguments, earlier);
  const std::string text = tried_output(plan);
  if (arguments.has("json") && !is_utf8(text)) {
    throw Error("JSON cannot hold this configuration: a path or a line in it is not UTF-8");
  }
  if (earlier) {
    const std::string before = last_group_list(*earlier);
    const std::string after = last_group_list(ConfFile(earlier->path(), text));
    if (before != after) {
      std::fprintf(stderr, "limbslice: the TLS groups change from %s to %s\n", before.c_str(),
                   after.c_str());
    }
  }
  if (const auto output = arguments.value("output")) replace_file(*output, text);
  if (arguments.has("json")) {
    print(Json::object({{"base", plan.base.path()}, {"module", plan.module}, {"text", text}}));
  } else if (!arguments.has("output")) {
    std::fputs(text.c_str(), stdout);
  }
  return kExitSuccess;
}

constexpr Option kConfigOptions[] = {
    {"output", "FILE", "write FILE, and keep the base and settings that it has"},
    {"post-quantum", nullptr, "put X25519MLKEM768 first among the TLS groups"},
    {"stats-file", "FILE", "keep counters in FILE, for `limbslice stats`"},
    kBaseOption,
    kModuleOption};

}  // namespace

const Command kConfig = {.name = "config",
                         .summary = "Write an openssl.cnf that adds limbslice to the system's",
                         .options = kConfigOptions,
                         .run = write_configuration};

}  // namespace limbslice::tool
