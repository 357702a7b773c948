// Runs part of a test in a child process.
#pragma once

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <functional>
#include <iterator>
#include <optional>
#include <string>

namespace limbslice::test {

// Skips libc's fork handlers.
inline pid_t raw_clone() { return static_cast<pid_t>(syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0)); }

// Forks twice and leaves the session.
inline pid_t daemonize() {
  const pid_t child = fork();
  if (child == 0 && daemon(1, 1) != 0) _exit(1);
  return child;
}

// What `body` returns in the child; nothing if the child died first.
inline std::optional<std::string> in_child(const std::function<std::string()>& body,
                                           pid_t (*spawn)() = fork) {
  int ends[2];
  if (pipe(ends) != 0) return std::nullopt;
  const pid_t child = spawn();
  if (child == 0) {
    alarm(120);
    const std::string answer = [&]() noexcept { return body() + '\n'; }();
    _exit(write(ends[1], answer.data(), answer.size()) < 0);
  }
  close(ends[1]);
  std::string answer;
  for (char byte = 0; read(ends[0], &byte, 1) == 1;) answer += byte;
  close(ends[0]);
  waitpid(child, nullptr, 0);
  if (!answer.ends_with('\n')) return std::nullopt;
  answer.pop_back();
  return answer;
}

inline ptrdiff_t open_fd_count() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

}  // namespace limbslice::test
