// limbslice run
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>

#include "tool/config.h"
#include "tool/counts.h"
#include "tool/paths.h"
#include "tool/tls_groups.h"

namespace limbslice::tool {
namespace {

// The statuses that a shell gives.
constexpr int kExitCannotRun = 126;
constexpr int kExitNotFound = 127;
constexpr int kExitSignalBase = 128;

// A temporary folder for the configuration and the counters.
class Workspace {
 public:
  Workspace() {
    const char* parent = std::getenv("TMPDIR");
    folder_ = absolute(format("%s/limbslice-XXXXXX", parent && *parent ? parent : "/tmp"));
    if (!mkdtemp(folder_.data())) throw system_error("cannot make " + folder_);
  }
  Workspace(const Workspace&) = delete;
  ~Workspace() {
    unlink(conf_path().c_str());
    unlink(stats_path().c_str());
    rmdir(folder_.c_str());
  }

  std::string conf_path() const { return folder_ + "/openssl.cnf"; }
  std::string stats_path() const { return folder_ + "/stats"; }

  // Readable by all: a program that drops its privileges would otherwise lose the system's policy.
  void write_conf(const std::string& text) const {
    FILE* file = std::fopen(conf_path().c_str(), "w");
    if (!file || std::fputs(text.c_str(), file) < 0 || std::fclose(file) != 0 ||
        chmod(conf_path().c_str(), 0644) != 0 || chmod(folder_.c_str(), 0755) != 0) {
      throw system_error("cannot write " + conf_path());
    }
  }

 private:
  std::string folder_;
};

// Outlives the program, so as to report after a Ctrl-C. Returns its status as a shell would.
int run_program(Strings words) {
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  sigset_t awaited, original;
  sigemptyset(&awaited);
  for (int number : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2}) {
    sigaddset(&awaited, number);
  }
  std::signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_BLOCK, &awaited, &original);

  pid_t child = 0;
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &original);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  errno = posix_spawnp(&child, argv[0], nullptr, &attributes, argv.data(), environ);
  if (errno != 0) {
    throw Error(format("cannot run %s: %s", argv[0], std::strerror(errno)),
                errno == ENOENT ? kExitNotFound : kExitCannotRun);
  }
  posix_spawnattr_destroy(&attributes);

  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    siginfo_t info;
    // What a terminal sends has reached the program already.
    if (sigwaitinfo(&awaited, &info) > 0 && info.si_signo != SIGCHLD && info.si_code != SI_KERNEL) {
      kill(child, info.si_signo);
    }
  }
  return WIFSIGNALED(status) ? kExitSignalBase + WTERMSIG(status) : WEXITSTATUS(status);
}

void explain_idleness(const char* program, bool loaded, const ConfFile& base) {
  if (!loaded) {
    std::fprintf(stderr,
                 "limbslice: nothing was accelerated: %s never loaded the provider.\n"
                 "It may not use libcrypto.so.%d, or may ignore OPENSSL_CONF.\n",
                 program, OPENSSL_SHLIB_VERSION);
    return;
  }
  std::fputs("limbslice: nothing was accelerated: no X25519, Ed25519 or SM2 request came.\n",
             stderr);
  if (auto advice = tls_group_advice(base)) {
    std::fprintf(stderr, "For TLS, %s puts %s before X25519.\n", base.path().c_str(),
                 advice->first_group.c_str());
  }
}

int run_and_report(const Arguments& arguments) {
  ConfFile base = read_base(arguments);
  Workspace workspace;
  workspace.write_conf(
      configuration_text(base, existing_module_path(arguments), workspace.stats_path()));
  setenv("OPENSSL_CONF", workspace.conf_path().c_str(), 1);
  int status = run_program(arguments.operands);

  // The report goes to standard error, since standard output is the program's.
  bool loaded = exists(workspace.stats_path());
  Counts counts = loaded ? Counts(workspace.stats_path()) : Counts();
  if (arguments.has("json")) {
    print(Json::object({{"exit_status", status},
                        {"loaded", loaded},
                        {"counters", Json::object(counts.json_members())}}),
          stderr);
  } else if (counts.has_requests()) {
    std::fputs("\nAccelerated by limbslice:\n", stderr);
    counts.print_table(stderr);
  } else {
    explain_idleness(arguments.operands[0].c_str(), loaded, base);
  }
  return status;
}

constexpr Option kOptions[] = {kBaseOption, kModuleOption};

}  // namespace

const Command kRun = {.name = "run",
                      .summary = "Run a program with the provider, then show what was accelerated",
                      .operands = Operands::command_line,
                      .operand_names = "-- COMMAND...",
                      .options = kOptions,
                      .run = run_and_report};

}  // namespace limbslice::tool
