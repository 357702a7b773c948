// limbslice config
#include "tool/commands/config.h"

#include <sys/stat.h>

#include <algorithm>

#include "tool/config/diagnosis.h"
#include "tool/config/post_quantum.h"
#include "tool/config/provider_lines.h"
#include "tool/config/tls_groups.h"
#include "tool/config/trial.h"
#include "tool/support/child.h"
#include "tool/support/paths.h"

namespace limbslice::tool {
namespace {

constexpr char kHeader[] = "# Written by `limbslice config`.";

// An empty file is one that the shell has just truncated to receive the new output.
bool is_earlier_output(const std::string& path) {
  struct stat status;
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return false;
  return status.st_size == 0 || read_file(path).starts_with(kHeader);
}

std::string spaced(const Strings& lines) {
  std::string text;
  for (const std::string& line : lines) {
    text += format(line.starts_with('[') ? "\n%s\n" : "%s\n", line.c_str());
  }
  return text;
}

// OpenSSL follows a loop of includes until it runs out of descriptors. A variable that is missing
// from a section is taken from [default], so the second pass through these lines finds /dev/null.
// The section's name differs for each base, since the base may be an output of ours too.
std::string include_once(const std::string& path) {
  const auto mark = static_cast<unsigned>(std::hash<std::string>()(path));
  return format(
      "\n# Includes this file, and only once, even if it includes ours in turn.\n"
      "[default]\n"
      "limbslice_base = %s\n"
      "limbslice_include = ${limbslice_%08x::limbslice_base}\n"
      "limbslice_%08x::limbslice_base = /dev/null\n"
      ".include ${limbslice_include}\n",
      conf_value(path).c_str(), mark, mark);
}

std::string compose(const ConfFile& base, const Strings& applications, const Wishes& wishes) {
  Additions additions;
  for (const std::string& name : applications) {
    const std::string section = add_provider(base.seen_by(name), wishes.module, additions);
    if (wishes.stats_file) additions.set(section, "stats_file", absolute(*wishes.stats_file));
  }
  std::string text =
      format("%s Save it under a name of its own, and name it in OPENSSL_CONF.\n", kHeader) +
      include_once(base.path()) + spaced(additions.lines());

  if (wishes.is_post_quantum) {
    const ConfFile with_provider = base.with(additions.lines());
    for (const std::string& name : applications) {
      // Node chooses its own groups, and its own libssl may read lists in another way.
      if (name == kNode) continue;
      text += spaced(in_child(
          [&] { return post_quantum_lines(without_stats_file(with_provider.seen_by(name))); }));
    }
  } else if (auto advice = tls_group_advice(base)) {
    text +=
        format("\n# The included file puts %s before X25519 in TLS. To change that, uncomment:\n",
               advice->first_group.c_str());
    text += format("# [%s]\n# %s\n", advice->section.c_str(), advice->line.c_str());
  }
  return text + format(
                    "\n# Settings of limbslice go in [%s]. Keep the next line last: a file that\n"
                    "# includes this one goes on in the section where this one ends.\n[default]\n",
                    base.with(additions.lines()).own_section()->c_str());
}

void refuse_competing_policy(const ConfFile& base) {
  if (const std::optional<std::string> policy = competing_policy(base)) {
    throw Error(base.path() + " asks for " + *policy +
                ", which preferring limbslice would override; use --base to build on another file");
  }
}

// Throws if the text cannot be parsed, or has lost a line of the base.
ConfFile parse_output(const ConfFile& base, const std::string& text) {
  try {
    const ConfFile output(base.path(), text);
    for (const std::string& section : base.sections()) {
      for (const ConfFile::Entry& entry : base.entries(section)) {
        if (output.value(section, entry.name)) continue;
        throw Error(format("%s loses '%s' from [%s]", base.path().c_str(), entry.name.c_str(),
                           section.c_str()));
      }
    }
    return output;
  } catch (const Error& error) {
    if (!base.text().starts_with("\ufeff"))
      throw Error(format("when it is included, %s", error.what()));
    throw Error(base.path() +
                " starts with a byte-order mark (BOM), which OpenSSL cannot read in an included "
                "file; save it without one");
  }
}

void require_success(const ConfFile& base, const ConfFile& output) {
  if (const std::optional<Finding> fault = judge(output); fault && !fault->is_warning) {
    throw Error("cannot add limbslice to " + base.path() + ": " + fault->message);
  }
  const Strings before = in_child([&] { return policy_under(base); });
  const Strings after = in_child([&] { return policy_under(output); });
  for (size_t i = 0; i < before.size(); i++) {
    if (before[i].empty() || before[i] == after[i]) continue;
    throw Error(format("adding limbslice to %s would change its %s from '%s' to '%s'",
                       base.path().c_str(), kPolicyTopics[i], before[i].c_str(), after[i].c_str()));
  }
}

std::string compose_and_try(const ConfFile& base, const Strings& applications,
                            const Wishes& wishes) {
  const std::string text = compose(base, applications, wishes);
  const ConfFile output = parse_output(base, text);
  for (const std::string& name : applications) {
    refuse_competing_policy(base.seen_by(name));
    require_success(base.seen_by(name), output.seen_by(name));
  }
  return text;
}

int print_configuration(const Arguments& arguments) {
  // With OPENSSL_CONF naming the file being rewritten, that file would come to include itself.
  bool rewriting = !arguments.has("base") && is_earlier_output(effective_conf_path());
  Arguments chosen = arguments;
  if (rewriting && exists(system_conf_path())) chosen.options["base"] = {system_conf_path()};

  const ConfFile base = read_base(chosen);
  const std::string module = existing_module_path(arguments);
  const std::string text = tried_configuration(
      base, {module, arguments.value("stats-file"), arguments.has("post-quantum")});
  if (arguments.has("json")) {
    print(Json::object({{"base", base.path()}, {"module", module}, {"text", text}}));
  } else {
    std::fputs(text.c_str(), stdout);
  }
  return kExitSuccess;
}

constexpr Option kOptions[] = {
    {"post-quantum", nullptr, "put X25519MLKEM768 first among the TLS groups"},
    {"stats-file", "FILE", "keep counters in FILE, for `limbslice stats`"},
    kBaseOption,
    kModuleOption};

}  // namespace

ConfFile read_base(const Arguments& arguments) {
  if (auto base = arguments.value("base")) return ConfFile(absolute(*base));
  // Like OpenSSL, take a missing file for an empty one.
  std::string path = effective_conf_path();
  return ConfFile(exists(path) ? absolute(path) : "/dev/null");
}

std::string tried_configuration(const ConfFile& base, const Wishes& wishes) {
  refuse_competing_policy(base);
  Strings served = {kEveryProgram}, others = base.applications();
  // Node never falls back on openssl_conf, so it gets a section even if the base has none.
  if (std::ranges::count(others, kNode) == 0) others.emplace_back(kNode);

  std::string text = compose_and_try(base, served, wishes);
  for (const std::string& name : others) {
    served.push_back(name);
    try {
      text = compose_and_try(base, served, wishes);
    } catch (const Error& error) {
      served.pop_back();
      std::fprintf(stderr, "limbslice: programs that look for %s are left as they are: %s\n",
                   name.c_str(), error.what());
    }
  }
  return text;
}

const Command kConfig = {.name = "config",
                         .summary = "Print an openssl.cnf that adds limbslice to the system's",
                         .options = kOptions,
                         .run = print_configuration};

}  // namespace limbslice::tool
