// The commands for users, but for those in practice/ and maintain/.
#include "cli/commands.hpp"
#include "cli/start.hpp"

namespace lessons::cli {
namespace {

Perform command_named(const std::string& name) {
  if (name.empty() || name == "--all" || is_digit(name[0])) return tour_command;
  if (name == "list") return list_command;
  if (name == "explain") return explain_command;
  if (name == "doctor") return doctor_command;
  if (name == "lint") return lint_command;
  if (name == "test") return test_command;
  if (name == "gpu-check") return gpu_check_command;
  return nullptr;
}

}  // namespace
}  // namespace lessons::cli

int main(int argc, char** argv) {
  return lessons::cli::start(argc, argv, lessons::cli::command_named);
}
