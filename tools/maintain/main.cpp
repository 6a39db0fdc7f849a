// The commands for maintainers, and new. They are a program of their own, so that the tour does not
// wait for them to compile. The script `lessons` knows their names too.
#include "cli/start.hpp"
#include "maintain/commands.hpp"

namespace lessons::cli {
namespace {

Perform command_named(const std::string& name) {
  if (name == "bench") return bench_command;
  if (name == "docs") return docs_command;
  if (name == "new") return new_command;
  if (name == "site") return site_command;
  if (name == "toolchains") return toolchains_command;
  return nullptr;
}

}  // namespace
}  // namespace lessons::cli

int main(int argc, char** argv) {
  return lessons::cli::start(argc, argv, lessons::cli::command_named);
}
