#include "tool/config/trial.h"

#include <openssl/provider.h>
#include <openssl/ssl.h>

#include <algorithm>
#include <cinttypes>

#include "provider/module/settings.h"
#include "tool/config/tls12_trial.h"
#include "tool/config/tls_groups.h"
#include "tool/support/command.h"

namespace limbslice::tool {
namespace {

// libssl applies the file's TLS commands to each new context.
std::shared_ptr<SSL_CTX> new_tls_context(const ConfFile& file) {
  return {SSL_CTX_new_ex(file.library(), nullptr, TLS_method()), SSL_CTX_free};
}

std::string other_providers(const ConfFile& file) {
  Strings names;
  for (OSSL_PROVIDER* provider : active_providers(file.library())) {
    if (provider != own_provider(file.library()))
      names.emplace_back(OSSL_PROVIDER_get0_name(provider));
  }
  std::ranges::sort(names);
  return join(names, ", ");
}

std::string cipher_suites(const SSL_CTX* context) {
  Strings names;
  const STACK_OF(SSL_CIPHER)* suites = SSL_CTX_get_ciphers(context);
  for (int i = 0; i < sk_SSL_CIPHER_num(suites); i++) {
    names.emplace_back(SSL_CIPHER_get_name(sk_SSL_CIPHER_value(suites, i)));
  }
  return format("%s at security level %d", join(names, ":").c_str(),
                SSL_CTX_get_security_level(context));
}

}  // namespace

ConfFile without_stats_file(const ConfFile& file) {
  Strings lines;
  for (const ConfFile::Entry& provider : file.entries(file.module_section("providers"))) {
    for (const ConfFile::Entry& entry : file.entries(provider.value)) {
      if (find_setting(entry.name) != find_setting("stats_file")) continue;
      lines.push_back(format("[%s]\nstats_file = off", provider.value.c_str()));
    }
  }
  return file.with(lines);
}

Trial try_configuration(const ConfFile& file) {
  Trial trial = {without_stats_file(file)};
  trial.load_error = trial.file.load();
  if (!new_tls_context(trial.file)) trial.tls_error = take_openssl_error();
  const auto names_hybrid = [](const ConfFile::Entry& line) {
    return lower_case(line.value).find("x25519mlkem768") != std::string::npos;
  };
  trial.breaks_tls12 = std::ranges::any_of(group_lines(file), names_hybrid) &&
                       hybrid_group_breaks_tls12(trial.file.library());
  trial.services = try_services(trial.file.library());
  return trial;
}

Strings policy_under(const ConfFile& file) {
  const ConfFile loaded = without_stats_file(file);
  loaded.load();
  Strings policy = {other_providers(loaded)};
  if (const std::shared_ptr<SSL_CTX> context = new_tls_context(loaded)) {
    SSL_CTX* tls = context.get();
    policy.push_back(format("0x%04lx to 0x%04lx", SSL_CTX_get_min_proto_version(tls),
                            SSL_CTX_get_max_proto_version(tls)));
    policy.push_back(cipher_suites(tls));
    policy.push_back(format("0x%" PRIx64 " with verify mode %d", SSL_CTX_get_options(tls),
                            SSL_CTX_get_verify_mode(tls)));
  }
  policy.resize(std::size(kPolicyTopics));
  return policy;
}

}  // namespace limbslice::tool
