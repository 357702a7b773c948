// limbslice run
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "tool/commands/commands.h"
#include "tool/commands/run_advice.h"
#include "tool/config/output.h"
#include "tool/stats/counts.h"
#include "tool/support/paths.h"

namespace limbslice::tool {
namespace {

// The statuses that a shell gives.
constexpr int kExitCannotRun = 126;
constexpr int kExitNotFound = 127;
constexpr int kExitSignalBase = 128;

std::string make_folder(std::string pattern, mode_t mode) {
  if (!mkdtemp(pattern.data()) || chmod(pattern.c_str(), mode) != 0) {
    throw system_error("cannot make " + pattern);
  }
  return pattern;
}

// A temporary folder for the configuration and the counters. The program may change its user, so
// any user may read the one and add a file to the other. But only those who have the path can:
// it leads through a random name in a folder that others cannot list.
class Workspace {
 public:
  Workspace() {
    const char* parent = std::getenv("TMPDIR");
    root_ = make_folder(
        absolute(format("%s/limbslice-XXXXXX", parent && *parent ? parent : "/tmp")), 0711);
    folder_ = make_folder(root_ + "/XXXXXX", 0755);
    stats_folder_ = make_folder(folder_ + "/stats-XXXXXX", S_ISVTX | 0777) + '/';
  }
  Workspace(const Workspace&) = delete;
  // Never descends into what another user has put there.
  ~Workspace() {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(stats_folder_, ignored)) {
      unlink(entry.path().c_str());
    }
    for (const std::string& path : {stats_folder_, conf_path(), folder_, root_})
      std::remove(path.c_str());
  }

  std::string conf_path() const { return folder_ + "/openssl.cnf"; }
  const std::string& stats_folder() const { return stats_folder_; }

 private:
  std::string root_, folder_, stats_folder_;
};

// Collects the children that have ended. True if the program is one of them.
bool reap(pid_t program, int& program_status) {
  bool has_ended = false;
  int status = 0;
  for (pid_t pid; (pid = waitpid(-1, &status, WNOHANG)) > 0;) {
    if (pid != program) continue;
    program_status = status;
    has_ended = true;
  }
  return has_ended;
}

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

  // Orphans become our children, which shows whether the program has left any running.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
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
  while (!reap(child, status)) {
    siginfo_t info;
    // What a terminal sends has reached the program already.
    if (sigwaitinfo(&awaited, &info) > 0 && info.si_signo != SIGCHLD && info.si_code != SI_KERNEL) {
      kill(child, info.si_signo);
    }
  }
  return WIFSIGNALED(status) ? kExitSignalBase + WTERMSIG(status) : WEXITSTATUS(status);
}

int run_and_report(const Arguments& arguments) {
  const ConfFile base = read_base(arguments);
  const std::string module = existing_module_path(arguments);
  const Workspace workspace;
  replace_file(workspace.conf_path(), tried_output({base, module, workspace.stats_folder()}));
  setenv("OPENSSL_CONF", workspace.conf_path().c_str(), 1);
  const int status = run_program(arguments.operands);
  const bool left_running = waitpid(-1, nullptr, WNOHANG) == 0;

  // The report goes to standard error, since standard output is the program's.
  Counts counts;
  bool is_known = true;
  try {
    counts = Counts(workspace.stats_folder());
  } catch (const Error& error) {
    std::fprintf(stderr, "limbslice: cannot tell what was accelerated: %s\n", error.what());
    is_known = false;
  }
  const bool loaded = !counts.all().empty();
  if (arguments.has("json")) {
    print(Json::object({{"exit_status", status},
                        {"loaded", is_known ? Json(loaded) : Json()},
                        {"left_running", left_running},
                        {"counters", Json::object(counts.json_members())}}),
          stderr);
    return status;
  }
  if (!is_known) return status;
  if (counts.has_requests()) {
    std::fputs("\nAccelerated by limbslice:\n", stderr);
    counts.print_table(stderr);
  } else {
    const std::string reason =
        loaded ? why_never_asked(base)
               : why_never_loaded(arguments.operands, {workspace.conf_path(), module});
    std::fprintf(stderr, "limbslice: nothing was accelerated: %s", reason.c_str());
  }
  if (left_running) {
    std::fputs(
        "limbslice: the program left processes running, whose later work this does not show.\n"
        "Keep a server in the foreground, as with nginx -g 'daemon off;'.\n",
        stderr);
  }
  return status;
}

constexpr Option kRunOptions[] = {kBaseOption, kModuleOption};

}  // namespace

const Command kRun = {.name = "run",
                      .summary = "Run a program with the provider, then show what was accelerated",
                      .operands = Operands::command_line,
                      .operand_names = "-- COMMAND...",
                      .options = kRunOptions,
                      .run = run_and_report};

}  // namespace limbslice::tool
