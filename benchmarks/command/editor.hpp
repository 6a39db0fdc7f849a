// Talks to `cuda-lint --server` as an editor does. lint's tests use it too.
#pragma once

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

class Editor {
 public:
  explicit Editor(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::transform(command.begin(), command.end(), words.begin(),
                   [](std::string& each) { return each.data(); });
    std::array<int, 2> ends{};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
      posix_spawn_file_actions_adddup2(&streams, ends[1], stream);
    const int error = posix_spawn(&server, words[0], &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    if (error != 0) throw std::runtime_error("cannot start " + command[0]);
    channel_ = fdopen(ends[0], "r");
    request("initialize", R"({"capabilities":{}})");
  }
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor() { leave(); }

  // Returns the server's exit status.
  int leave() {
    int status = -1;
    if (channel_ == nullptr) return status;
    std::fclose(channel_);
    channel_ = nullptr;
    waitpid(server, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  static std::string uri_of(const std::string& file) {
    return "file://" + escaped(std::filesystem::absolute(file), "%", " %#?\"\\");
  }

  // Opens the file, or changes it.
  void type(const std::string& file, const std::string& text) {
    const int version = ++versions_[file];
    const std::string start = document(file) + R"(,"version":)" + std::to_string(version);
    const std::string content = R"("text":")" + escaped(text, "\\u00", "\"\\") + '"';
    if (version == 1) {
      notify("textDocument/didOpen", start + R"(,"languageId":"cuda",)" + content + "}}");
    } else {
      notify("textDocument/didChange", start + R"(},"contentChanges":[{)" + content + "}]}");
    }
  }

  // The first message with diagnostics for the present text.
  std::string first_diagnostics(const std::string& file) {
    const std::string wanted = R"("version":)" + std::to_string(versions_[file]) + '}';
    while (shown_[uri_of(file)].find(wanted) == std::string::npos) receive();
    return shown_[uri_of(file)];
  }

  // The last. The server answers a request for actions only when its check has ended.
  std::string diagnostics(const std::string& file) {
    actions(file, 0);
    return shown_[uri_of(file)];
  }

  std::string actions(const std::string& file, int line) {
    return request("textDocument/codeAction",
                   document(file) + R"(},"context":{"diagnostics":[]},"range":{"start":)" +
                       position(line, 0) + R"(,"end":)" + position(line, 0) + "}}");
  }

  std::string hover(const std::string& file, int line, int character) {
    return request("textDocument/hover",
                   document(file) + R"(},"position":)" + position(line, character) + '}');
  }

  void tell(const char* event, const std::string& file) {
    notify(std::string("textDocument/") + event, document(file) + "}}");
  }

  std::string request(const std::string& method, const std::string& parameters) {
    const std::string id = R"("id":)" + std::to_string(++requests_) + ',';
    notify(method, parameters, id);
    for (;;) {
      if (std::string message = receive(); message.find(id) != std::string::npos) return message;
    }
  }

  // A preamble is far larger than anything else in the cache. Waits two minutes at most.
  static bool wait_for_preamble(const std::filesystem::path& cache) {
    for (int round = 0; round < 1200; ++round, usleep(100'000)) {
      std::error_code error;
      for (const auto& each : std::filesystem::directory_iterator(cache, error)) {
        if (!each.path().has_extension() && each.file_size(error) > 2'000'000) return true;
      }
    }
    return false;
  }

  pid_t server = 0;

 private:
  static std::string escaped(const std::string& text, const char* mark, std::string_view special) {
    std::string result;
    for (const char each : text) {
      const auto byte = static_cast<unsigned char>(each);
      const char* digits = "0123456789ABCDEF";
      result += byte < ' ' || special.find(each) != std::string_view::npos
                    ? std::string(mark) + digits[byte / 16] + digits[byte % 16]
                    : std::string(1, each);
    }
    return result;
  }
  static std::string document(const std::string& file) {
    return R"({"textDocument":{"uri":")" + uri_of(file) + '"';
  }
  static std::string position(int line, int character) {
    return R"({"line":)" + std::to_string(line) + R"(,"character":)" + std::to_string(character) +
           '}';
  }

  void notify(const std::string& method, const std::string& parameters,
              const std::string& id = "") {
    const std::string body = R"({"jsonrpc":"2.0",)" + id + R"("method":")" + method +
                             R"(","params":)" + parameters + '}';
    const std::string all = "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
    send(fileno(channel_), all.data(), all.size(), MSG_NOSIGNAL);
  }

  std::string receive() {
    std::array<char, 21> digits{};
    if (std::fscanf(channel_, "Content-Length: %20s ", digits.data()) != 1)
      throw std::runtime_error("the server has ended");
    std::string message(std::stoul(digits.data()), ' ');
    message.resize(std::fread(message.data(), 1, message.size(), channel_));
    if (message.find("textDocument/publishDiagnostics") != std::string::npos) {
      const std::size_t uri = message.rfind("file://");
      shown_[message.substr(uri, message.find('"', uri) - uri)] = message;
    }
    return message;
  }

  std::FILE* channel_ = nullptr;
  int requests_ = 0;
  std::map<std::string, int> versions_;
  std::map<std::string, std::string> shown_;
};
