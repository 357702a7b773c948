#include "tool/config/output.h"

#include <algorithm>

#include "tool/config/diagnosis.h"
#include "tool/config/post_quantum.h"
#include "tool/config/provider_lines.h"
#include "tool/config/review.h"
#include "tool/config/tls_groups.h"
#include "tool/config/trial.h"
#include "tool/support/child.h"
#include "tool/support/command.h"

namespace limbslice::tool {
namespace {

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
      "\n%s, even if it includes ours in turn.\n"
      "[default]\n"
      "limbslice_base = %s\n"
      "limbslice_include = ${limbslice_%08x::limbslice_base}\n"
      "limbslice_%08x::limbslice_base = /dev/null\n"
      "%s\n",
      kIncludeComment, conf_value(path).c_str(), mark, mark, kIncludeLine);
}

// What our lines are added to: the base, with the user's own lines around it.
ConfFile with_kept_lines(const OutputPlan& plan) {
  if (plan.lines_before.empty()) return plan.base.with(plan.lines_after);
  return ConfFile(plan.base.path(), spaced(plan.lines_before) + "[default]\n" + plan.base.text())
      .with(plan.lines_after);
}

std::string compose(const OutputPlan& plan, const ConfFile& base, const Strings& applications) {
  Additions additions;
  for (const std::string& name : applications) {
    const std::string section = add_provider(base.seen_by(name), plan.module, additions);
    if (plan.stats_file) additions.set(section, "stats_file", *plan.stats_file);
  }
  const ConfFile with_provider = base.with(additions.lines());
  std::string text =
      format("%s Save it under a name of its own, and name it in OPENSSL_CONF.\n", kHeaderComment) +
      spaced(plan.lines_before) + include_once(base.path());
  if (!plan.lines_after.empty()) text += format("\n%s\n", kKeptComment) + spaced(plan.lines_after);
  text += spaced(additions.lines());

  if (plan.is_post_quantum) {
    for (const std::string& name : applications) {
      // Node chooses its own groups, and its own libssl may read lists in another way.
      if (name == kNode) continue;
      text += spaced(in_child([&] {
        return post_quantum_lines(without_stats_file(with_provider.seen_by(name)),
                                  plan.replaces_earlier);
      }));
    }
  } else if (auto advice = tls_group_advice(base)) {
    text += format("\n# The included file puts %s%s\n# [%s]\n# %s\n", advice->first_group.c_str(),
                   kAdviceEnd, advice->section.c_str(), advice->line.c_str());
  }
  return text +
         format(
             "\n%s[%s]. Keep the next line last: a file that\n%s where this one ends.\n[default]\n",
             kSettingsComment, with_provider.own_section()->c_str(), kLastComment);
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

void require_success(const OutputPlan& plan, const ConfFile& base, const ConfFile& output) {
  if (const std::optional<Finding> fault = judge(output); fault && !fault->is_warning) {
    throw Error("cannot add limbslice to " + base.path() + ": " + fault->message);
  }
  // An earlier output had the default provider beside any that its user added.
  Additions stock;
  if (plan.replaces_earlier) add_default_provider(base, stock);
  const Strings before = in_child([&] { return policy_under(base.with(stock.lines())); });
  const Strings after = in_child([&] { return policy_under(output); });
  for (size_t i = 0; i < before.size(); i++) {
    if (before[i].empty() || before[i] == after[i]) continue;
    throw Error(format("adding limbslice to %s would change its %s from '%s' to '%s'",
                       base.path().c_str(), kPolicyTopics[i], before[i].c_str(), after[i].c_str()));
  }
}

std::string compose_and_try(const OutputPlan& plan, const ConfFile& base,
                            const Strings& applications) {
  const std::string text = compose(plan, base, applications);
  const ConfFile output = parse_output(base, text);
  if (const auto unread = find_unread_spellings(output); !unread.empty())
    throw Error(unread[0].message);
  for (const std::string& name : applications) {
    refuse_competing_policy(plan.base.seen_by(name));
    refuse_competing_policy(base.seen_by(name));
    require_success(plan, base.seen_by(name), output.seen_by(name));
  }
  return text;
}

}  // namespace

std::string tried_output(const OutputPlan& plan) {
  const ConfFile base = with_kept_lines(plan);
  refuse_competing_policy(base);
  Strings served = {kEveryProgram}, others = base.applications();
  // Node never falls back on openssl_conf, so it gets a section even if the base has none.
  if (std::ranges::count(others, kNode) == 0) others.emplace_back(kNode);

  std::string text = compose_and_try(plan, base, served);
  for (const std::string& name : others) {
    served.push_back(name);
    try {
      text = compose_and_try(plan, base, served);
    } catch (const Error& error) {
      served.pop_back();
      std::fprintf(stderr, "limbslice: programs that look for %s are left as they are: %s\n",
                   name.c_str(), error.what());
    }
  }
  return text;
}

}  // namespace limbslice::tool
