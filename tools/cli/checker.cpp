#include "cli/checker.hpp"

#include "cli/job.hpp"
#include "cli/workshop.hpp"
#include "runner/project.hpp"

namespace lessons::cli {
namespace {

std::string checker_tree(const Context& context) { return context.work + "/checker"; }

}  // namespace

std::string installed_checker(const Context& context) {
  std::string packaged = context.root + "/../../bin/cuda-lint";
  if (runner::is_folder(context.root + "/../cuda-lint") && runner::is_file(packaged))
    return packaged;
  const std::string program = checker_tree(context) + "/cuda-lint";
  return runner::is_file(program) ? program : "";
}

std::string prepare_checker(const Context& context) {
  const Workshop workshop(context, "lint");
  const std::string source = context.root + "/tools/lint";
  const std::string libraries = runner::environment("LESSONS_CLANG_PREFIX");
  const runner::OwnFolder tree(checker_tree(context));
  const std::string stamp_file = tree.path() + "/.built";
  const std::string stamp = libraries + ' ' + runner::fingerprint_of_files(source);
  const std::string program = tree.path() + "/cuda-lint";
  if (!runner::holds(stamp_file, stamp) || !runner::is_file(program)) {
    Job([&] {
      workshop.configure(source, tree,
                         {"-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_PREFIX_PATH=" + libraries});
      require_success("Building the checker", workshop.build(tree.path(), {"cuda-lint"}));
    }).wait("Building the checker, which takes about a minute on two cores");
    runner::write_file(stamp_file, stamp);
  }
  return program;
}

}  // namespace lessons::cli
