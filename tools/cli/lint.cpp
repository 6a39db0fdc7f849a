#include <unistd.h>

#include "cli/checker.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "cli/workshop.hpp"

namespace lessons::cli {
namespace {

// The editor talks to this process, and ends it.
[[noreturn]] void become(Texts call) {
  std::vector<char*> words;
  for (std::string& each : call) words.push_back(each.data());
  words.push_back(nullptr);
  execv(words[0], words.data());
  throw runner::SetupError("Cannot start " + call[0]);
}

}  // namespace

int lint_command(const Context& context, const Texts& words) {
  if (words.size() == 2 && is_among(words[1], {"--help", "-h"})) {  // That needs no installation.
    print(runner::read_text(context.root + "/tools/lint/usage.txt"));
    return 0;
  }
  Texts call = words;
  call[0] = prepare_checker(context);
  if (is_among("--server", words)) become(call);
  const runner::Finished checker = runner::run({call, runner::Streams::shown});
  if (!checker.mishap.empty()) require_success("The checker", checker);
  return checker.status;
}

}  // namespace lessons::cli
