#include "server/child.hpp"

#include <llvm/ADT/StringRef.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "flags/job.hpp"

namespace lint {

Child::Child(llvm::ArrayRef<char*> words) {
  std::string task = "--check-for-server";
  std::vector<char*> all = words;
  all.insert(llvm::find(all, std::string_view("--")), task.data());
  all.push_back(nullptr);

  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw Failure(missing_tool, std::strerror(errno));
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
  // That is still this build, after a new one has taken its place on the disk.
  const int error = posix_spawn(&id_, "/proc/self/exe", &streams, nullptr, all.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  close(ends[1]);
  if (error != 0) {
    close(ends[0]);
    throw Failure(missing_tool, std::strerror(error));
  }
  channel_ = fdopen(ends[0], "r");
}

Child::~Child() {
  stop();
  if (id_ != 0) waitpid(id_, nullptr, 0);
  std::fclose(channel_);
}

void Child::tell(llvm::StringRef request) {
  ::send(fileno(channel_), request.data(), request.size(), MSG_NOSIGNAL);
  shutdown(fileno(channel_), SHUT_WR);
}

std::optional<std::string> Child::read_line() {
  std::string line;
  for (int byte = 0; (byte = std::getc(channel_)) != '\n'; line += static_cast<char>(byte)) {
    if (byte == EOF) return std::nullopt;
  }
  return line;
}

void Child::stop() const {
  if (id_ != 0) kill(id_, SIGKILL);
}

bool Child::has_ended() {
  if (id_ != 0 && waitpid(id_, nullptr, WNOHANG) != 0) id_ = 0;
  return id_ == 0;
}

}  // namespace lint
