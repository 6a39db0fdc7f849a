// Copies starter/ as a project of the user's own.
#include "cli/arguments.hpp"
#include "cli/terminal.hpp"
#include "explain/printable.hpp"
#include "maintain/commands.hpp"
#include "maintain/repository.hpp"
#include "runner/files.hpp"
#include "runner/project.hpp"

namespace lessons::cli {
namespace {

// What CMake, a shell and an #include all take: letters and digits, joined by _ or -.
std::string project_name(const std::string& folder_name) {
  std::string name;
  char joint = 0;
  for (const char c : folder_name) {
    if (is_digit(c) || is_letter(c)) {
      if (joint != 0 && !name.empty()) name += joint;
      name += c;
      joint = 0;
    } else {
      joint = c == '-' ? '-' : '_';
    }
  }
  // Ninja has a target for each program's name, so none may be named like one of CMake's own.
  const bool is_taken = is_among(name, {"all", "clean", "help", "install", "package", "test",
                                        "edit_cache", "rebuild_cache", "list_install_components"});
  return is_taken ? name + "_project" : name;
}

// The last part of the path. "." and ".." stand for a folder that has a name too.
std::string name_of_folder(std::string folder) {
  while (folder.size() > 1 && folder.back() == '/') folder.pop_back();
  if (!is_among(runner::file_name_of(folder), {".", ".."})) return runner::file_name_of(folder);
  return runner::is_folder(folder) ? runner::file_name_of(runner::real_path(folder)) : "";
}

// Looks inside only once the folder is there, since "new/../old" does not exist before.
void make_empty_folder(const std::string& folder) {
  if (runner::exists(folder) && !runner::is_folder(folder))
    throw WrongCall(shown_path(folder) + " is not a folder.");
  runner::make_folders(folder);
  if (!runner::names_in(folder).empty()) {
    throw WrongCall(shown_path(folder) + " is not empty. Name a new folder, or an empty one.");
  }
}

}  // namespace

int new_command(const Context& context, const Texts& words) {
  constexpr std::size_t longest_name = 100;
  const Texts operands = parse_arguments(words, {}).operands;
  if (operands.size() != 1 || operands[0].empty()) throw WrongCall("new takes one folder.");
  const std::string& folder = operands[0];
  const std::string name = project_name(name_of_folder(folder));
  if (name.empty() || name.size() > longest_name) {
    throw WrongCall(
        "The project is named after the folder. Give the folder a name with an ASCII "
        "letter or digit, and at most " +
        std::to_string(longest_name) + " of them.");
  }

  make_empty_folder(folder);

  const std::string starter = context.root + "/starter";
  Texts files = runner::project_files(starter);
  const std::string workflow = ".github/workflows/ci.yml";
  append(files, {".clangd", ".cuda-lint.yml", ".gitignore", workflow});
  runner::copy_files(files, starter, folder);
  for (const char* file : {"/CMakeLists.txt", "/README.md"}) {
    runner::write_file(folder + file, replaced(runner::read_file(starter + file), "starter", name));
  }
  const std::string origin = address_of_origin(context.root);
  runner::write_file(folder + '/' + workflow,
                     replaced(runner::read_file(starter + '/' + workflow), "LINT_URL: \"\"",
                              "LINT_URL: \"" + origin + '"'));

  const std::string place = shell_word(shown_path(folder[0] == '-' ? "./" + folder : folder));
  print("Made the project " + name + ". Build it and test it with:\n\n  cd " +
        explain::printable(place) +
        "\n  cmake -B build && cmake --build build && ctest --test-dir build\n");
  if (origin.empty()) print("\nFor lint to run on GitHub, set LINT_URL in " + workflow + ".\n");
  return 0;
}

}  // namespace lessons::cli
