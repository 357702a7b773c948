// limbslice config
#include "tool/config.h"

#include <sys/stat.h>

#include "tool/paths.h"
#include "tool/post_quantum.h"
#include "tool/text.h"
#include "tool/tls_groups.h"

namespace limbslice::tool {
namespace {

constexpr char kHeader[] = "# Written by `limbslice config`.";

void refuse_exclusive_policy(const ConfFile& base) {
  std::string conflict = base.competing_property().value_or("");
  auto is_active = [&](const char* provider) {
    return base.value(base.provider_section(provider), "activate").has_value();
  };
  if (conflict.empty() && is_active("fips") && !is_active("default")) conflict = "FIPS alone";
  if (conflict.empty()) return;
  throw Error(base.path() + " asks for " + conflict +
              ", which preferring limbslice would override; use --base to build on another file");
}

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

int print_configuration(const Arguments& arguments) {
  // With OPENSSL_CONF naming the file being rewritten, that file would come to include itself.
  bool rewriting = !arguments.has("base") && is_earlier_output(effective_conf_path());
  Arguments chosen = arguments;
  if (rewriting && exists(system_conf_path())) chosen.options["base"] = system_conf_path();

  ConfFile base = read_base(chosen);
  std::string module = existing_module_path(arguments);
  GroupChoice groups =
      arguments.has("post-quantum") ? GroupChoice::post_quantum_first : GroupChoice::as_in_base;
  std::string text = configuration_text(base, module, arguments.value("stats-file"), groups);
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

Strings provider_lines(const ConfFile& file, const std::string& module) {
  Strings lines;
  std::string current;
  auto open = [&](const std::string& section) {
    if (section != current) lines.push_back(format("[%s]", section.c_str()));
    current = section;
  };
  auto set = [&](const std::string& name, const std::string& value) {
    lines.push_back(name + " = " + conf_value(value));
  };
  // The section that the file links to under `name`, or else a new one and the link to it.
  auto link = [&](const std::string& parent, const char* name, const ConfFile::Name& existing,
                  const char* fresh) {
    if (existing) return *existing;
    open(parent);
    set(name, fresh);
    return std::string(fresh);
  };

  std::string init = link("default", "openssl_conf", file.init_section(), "limbslice_init");
  std::string providers =
      link(init, "providers", file.module_section("providers"), "limbslice_providers");
  std::string algorithms =
      link(init, "alg_section", file.module_section("alg_section"), "limbslice_algorithms");
  std::string stock =
      link(providers, "default", file.provider_section("default"), "limbslice_default");
  std::string ours =
      link(providers, "limbslice", file.provider_section("limbslice"), "limbslice_sect");
  open(stock);
  set("activate", "1");
  open(algorithms);
  set("default_properties", file.properties_with_preference());
  open(ours);
  set("activate", "1");
  set("module", module);
  return lines;
}

std::string configuration_text(const ConfFile& base, const std::string& module,
                               const std::optional<std::string>& stats_file, GroupChoice groups) {
  refuse_exclusive_policy(base);
  std::string text =
      format("%s Save it under a name of its own, and name it in OPENSSL_CONF.\n", kHeader);
  text += ".include " + conf_value(base.path()) + '\n';
  const std::string provider = spaced(provider_lines(base, module));
  if (groups == GroupChoice::post_quantum_first) {
    // This loads the provider, which must not make a stats file as this user.
    text += spaced(post_quantum_lines(ConfFile(base.path(), provider + "stats_file = off\n")));
  } else if (auto advice = tls_group_advice(base)) {
    text += format("\n# That file puts %s before X25519 in TLS. To change that, uncomment:\n",
                   advice->first_group.c_str());
    text += format("# [%s]\n# %s\n", advice->section.c_str(), advice->line.c_str());
  }
  text += provider;
  if (stats_file) text += "stats_file = " + conf_value(absolute(*stats_file)) + '\n';
  return text;
}

const Command kConfig = {.name = "config",
                         .summary = "Print an openssl.cnf that adds limbslice to the system's",
                         .options = kOptions,
                         .run = print_configuration};

}  // namespace limbslice::tool
