#include "tool/support/child.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <memory>

#include "tool/support/command.h"

namespace limbslice::tool {
namespace {

constexpr unsigned kMostSeconds = 60;

// Each string ends in a zero byte. After a failure, the only one is the message.
[[noreturn]] void work_and_exit(const std::function<Strings()>& work, int output) {
  alarm(kMostSeconds);
  dup2(STDERR_FILENO, STDOUT_FILENO);  // ours may be the configuration that is being printed
  int status = kExitSuccess;
  Strings result;
  try {
    result = work();
  } catch (const std::runtime_error& error) {
    result = {error.what()};
    status = kExitFailure;
  }
  for (const std::string& text : result) {
    if (write(output, text.c_str(), text.size() + 1) < 0) status = kExitFailure;
  }
  _exit(status);
}

}  // namespace

Strings in_child(const std::function<Strings()>& work) {
  std::signal(SIGCHLD, SIG_DFL);
  const std::unique_ptr<FILE, int (*)(FILE*)> answer(
      fdopen(memfd_create("answer", MFD_CLOEXEC), "r"), std::fclose);
  const pid_t child = answer ? fork() : -1;
  if (child == 0) work_and_exit(work, fileno(answer.get()));
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) throw system_error("cannot start a trial");
  if (WIFSIGNALED(status)) {
    throw Error(WTERMSIG(status) == SIGALRM ? "a program hangs under this configuration"
                                            : format("a program dies under this configuration: %s",
                                                     strsignal(WTERMSIG(status))));
  }

  std::rewind(answer.get());
  Strings result(1);
  for (int c; (c = std::fgetc(answer.get())) != EOF;) {
    if (c == 0) {
      result.emplace_back();
    } else {
      result.back() += static_cast<char>(c);
    }
  }
  if (WEXITSTATUS(status) != kExitSuccess) throw Error(result[0]);
  result.pop_back();
  return result;
}

}  // namespace limbslice::tool
