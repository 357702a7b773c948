// limbslice config
#include "tool/config.h"

#include <sys/stat.h>

#include "tool/paths.h"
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

int print_configuration(const Arguments& arguments) {
  // With OPENSSL_CONF naming the file being rewritten, that file would come to include itself.
  bool rewriting = !arguments.has("base") && is_earlier_output(effective_conf_path());
  Arguments chosen = arguments;
  if (rewriting && exists(system_conf_path())) chosen.options["base"] = system_conf_path();

  ConfFile base = read_base(chosen);
  std::string module = existing_module_path(arguments);
  std::string text = configuration_text(base, module, arguments.value("stats-file"));
  if (arguments.has("json")) {
    print(Json::object({{"base", base.path()}, {"module", module}, {"text", text}}));
  } else {
    std::fputs(text.c_str(), stdout);
  }
  return kExitSuccess;
}

constexpr Option kOptions[] = {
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

std::string configuration_text(const ConfFile& base, const std::string& module,
                               const std::optional<std::string>& stats_file) {
  refuse_exclusive_policy(base);
  std::string text =
      format("%s Save it under a name of its own, and name it in OPENSSL_CONF.\n", kHeader);
  auto open = [&](const std::string& section) { text += format("\n[%s]\n", section.c_str()); };
  auto set = [&](const std::string& name, const std::string& value) {
    text += name + " = " + conf_value(value) + '\n';
  };
  // The section that the base links to under `name`, or else a new one and the link to it.
  auto link = [&](const ConfFile::Name& existing, const char* name, const char* fresh) {
    if (!existing) set(name, fresh);
    return existing.value_or(fresh);
  };

  std::string init = link(base.init_section(), "openssl_conf", "limbslice_init");
  text += ".include " + conf_value(base.path()) + '\n';
  open(init);
  std::string providers =
      link(base.module_section("providers"), "providers", "limbslice_providers");
  std::string algorithms =
      link(base.module_section("alg_section"), "alg_section", "limbslice_algorithms");
  open(providers);
  std::string stock = link(base.provider_section("default"), "default", "limbslice_default");
  std::string ours = link(base.provider_section("limbslice"), "limbslice", "limbslice_sect");
  open(stock);
  set("activate", "1");
  open(algorithms);
  set("default_properties", base.properties_with_preference());
  if (auto advice = tls_group_advice(base)) {
    text += format("\n# The included file puts %s before X25519. To change that, uncomment:\n",
                   advice->first_group.c_str());
    text += format("# [%s]\n# %s\n", advice->section.c_str(), advice->line.c_str());
  }
  open(ours);
  set("activate", "1");
  set("module", module);
  if (stats_file) set("stats_file", absolute(*stats_file));
  return text;
}

const Command kConfig = {.name = "config",
                         .summary = "Print an openssl.cnf that adds limbslice to the system's",
                         .options = kOptions,
                         .run = print_configuration};

}  // namespace limbslice::tool
