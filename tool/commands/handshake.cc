// limbslice handshake
#include <openssl/crypto.h>

#include "tool/commands/commands.h"
#include "tool/commands/contenders.h"
#include "tool/handshake/forecast.h"
#include "tool/support/text.h"
#include "tool/workloads/rsa.h"

namespace limbslice::tool {
namespace {

constexpr double kHandshakeSeconds = 10;

std::optional<Identity> given_identity(const Arguments& arguments, OSSL_LIB_CTX* library,
                                       const std::string& prefix) {
  const auto chain = arguments.value(prefix + "cert"), key = arguments.value(prefix + "key");
  if (key && !chain) throw Error("--" + prefix + "key needs --" + prefix + "cert", kExitUsage);
  if (!chain) return {};
  return Identity::read(library, *chain, key.value_or(*chain));
}

std::vector<Scenario> chosen_scenarios(const Arguments& arguments, OSSL_LIB_CTX* library) {
  std::optional<Identity> site = given_identity(arguments, library, "");
  std::optional<Identity> client = given_identity(arguments, library, "client-");
  std::vector<Scenario> scenarios;
  if (!site) {
    const workloads::Setup setup = {library, library};
    for (const workloads::Key& key :
         {workloads::known_rsa_key<2048>(setup), workloads::known_rsa_key<4096>(setup),
          workloads::new_key(library, "ED25519"), workloads::new_key(library, workloads::kP384)}) {
      scenarios.push_back({Mode::full, Identity::self_signed(library, key)});
    }
    site = Identity::self_signed(library, workloads::new_key(library, workloads::kP256));
    if (!client) client = site;
  }
  scenarios.push_back({Mode::full, *site});
  scenarios.push_back({Mode::resumed, *site});
  if (client) scenarios.push_back({Mode::mutual, *site, client});
  return scenarios;
}

// nginx and HAProxy separate groups with colons, and people also with commas or spaces.
std::string chosen_groups(const Arguments& arguments, OSSL_LIB_CTX* ours) {
  const std::string groups = join(split(arguments.value("groups").value_or(""), ":, "), ":");
  if (lower_case(groups) == "auto") return "";  // nginx's word for OpenSSL's own list
  if (accepts_groups(ours, groups)) return groups;
  throw Error("OpenSSL refuses the groups '" + groups +
                  "'. Write them as X25519MLKEM768:X25519:P-256, in that letter case",
              kExitUsage);
}

const char* name_of(Mode mode) { return kModeNames[static_cast<int>(mode)]; }

Strings steps_served_by(const Forecast& row, ServedBy server) {
  Strings names;
  for (size_t i = 0; i < kStepNames.size(); i++) {
    if (row.steps[i] == server) names.emplace_back(kStepNames[i]);
  }
  return names;
}

void print_forecasts_json(const std::vector<Forecast>& rows) {
  std::vector<Json> objects;
  for (const Forecast& row : rows) {
    objects.push_back(Json::object({{"mode", name_of(row.mode)},
                                    {"certificate", row.certificate},
                                    {"group", row.group},
                                    {"stock_group", row.stock_group},
                                    {"stock_us", row.stock},
                                    {"limbslice_us", row.ours},
                                    {"served", steps_served_by(row, ServedBy::limbslice)},
                                    {"left", steps_served_by(row, ServedBy::openssl)}}));
  }
  print(objects);
}

void print_forecasts(const std::vector<Forecast>& rows) {
  Table times = {"llrrr", {{"certificate", "handshake", "stock", "limbslice", "saved"}}};
  Table steps = {"llllll", {{"certificate", "handshake"}}};
  steps.rows[0].insert(steps.rows[0].end(), kStepNames.begin(), kStepNames.end());
  for (const Forecast& row : rows) {
    times.rows.push_back({row.certificate, name_of(row.mode), format("%.0f", row.stock),
                          format("%.0f", row.ours), format("%.0f", row.stock - row.ours)});
    steps.rows.push_back({row.certificate, name_of(row.mode)});
    for (const ServedBy server : row.steps) {
      steps.rows.back().emplace_back(server == ServedBy::nobody    ? "-"
                                     : server == ServedBy::openssl ? "OpenSSL"
                                                                   : "limbslice");
    }
  }
  std::printf("The server's CPU microseconds for one TLS 1.3 handshake with %s, on OpenSSL %s:\n\n",
              rows[0].group.c_str(), OpenSSL_version(OPENSSL_VERSION_STRING));
  print(times);
  if (rows[0].stock_group != rows[0].group) {
    std::printf("\nStock OpenSSL lacks that group, and uses %s.\n", rows[0].stock_group.c_str());
  }
  std::puts("\nWho serves each step:\n");
  print(steps);
  std::puts(
      "\nOpenSSL also keeps the parsing of certificates, the tickets and the ciphers.\n"
      "Linux's work and the server's own come on top, in both columns. So go by the time saved:\n"
      "a real server's ratio is lower than that of these two.");
}

int handshake(const Arguments& arguments) {
  const double seconds = arguments.positive_number("seconds", kHandshakeSeconds);
  const auto [stock, ours] = load_contenders(arguments);
  const std::string groups = chosen_groups(arguments, ours.library());
  std::vector<Scenario> scenarios = chosen_scenarios(arguments, stock.library());
  std::vector<Forecast> rows;
  for (Scenario& scenario : scenarios) {
    const Progress progress(rows.size(), scenarios.size(),
                            scenario.site.kind() + ", " + name_of(scenario.mode));
    scenario.groups = groups;
    rows.push_back(forecast(scenario, stock.library(), ours.library(),
                            seconds / static_cast<double>(scenarios.size())));
  }
  if (arguments.has("json")) {
    print_forecasts_json(rows);
  } else {
    print_forecasts(rows);
  }
  return kExitSuccess;
}

constexpr Option kHandshakeOptions[] = {
    {"cert", "FILE", "the site's certificate chain (default: some common kinds)"},
    {"key", "FILE", "its private key (default: in the same file)"},
    {"groups", "LIST", "the TLS groups, such as X25519MLKEM768:X25519 (default: OpenSSL's)"},
    {"client-cert", "FILE", "a client's chain, up to the certificate that the server trusts"},
    {"client-key", "FILE", "its private key (default: in the same file)"},
    {"seconds", "N", "time to spend in all (default: 10)"},
    kModuleOption};

}  // namespace

const Command kHandshake = {.name = "handshake",
                            .summary = "Forecast the CPU time that a TLS server saves",
                            .options = kHandshakeOptions,
                            .run = handshake};

}  // namespace limbslice::tool
