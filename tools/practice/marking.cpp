#include "practice/marking.hpp"

#include "cli/checker.hpp"
#include "cli/commands.hpp"
#include "cli/job.hpp"
#include "cli/terminal.hpp"
#include "explain/printable.hpp"
#include "practice/copies.hpp"
#include "practice/exercise.hpp"
#include "runner/logs.hpp"

namespace lessons::cli {
namespace {

using State = Mark::State;

std::string log_and_hint(const Context& context, const std::string& log,
                         const std::string& topic = "") {
  const std::string hint = explanation_of(context, log, topic).report;
  return quoted(log, Colour::plain, 25) + (hint.empty() ? "" : '\n' + hint);
}

std::string output_difference(const Texts& expected, const Texts& actual) {
  std::string text = "--- expected\n+++ yours\n";
  for (std::size_t i = 0; i < expected.size() || i < actual.size(); ++i) {
    if (i < expected.size() && i < actual.size() && expected[i] == actual[i]) {
      text += ' ' + actual[i] + '\n';
      continue;
    }
    if (i < expected.size()) text += '-' + expected[i] + '\n';
    if (i < actual.size()) text += '+' + actual[i] + '\n';
  }
  return text;
}

Mark mark_failure(const Context& context, const Lesson& lesson, const runner::Result& result,
                  Extent extent) {
  const runner::Attempt& attempt = result.attempt;
  const runner::Verdict& verdict = result.verdict;
  if (attempt.build && attempt.build->status != 0) {
    const std::string said = runner::said_in(attempt.build->output);
    const std::string target = lesson.number + "_broken";
    if (contains(said, "target '" + target + "'")) {
      return {State::not_yet,
              "check builds the target " + target + ", and your copy has none. Keep that name.",
              quoted(said)};
    }
    return {State::not_yet, replaced(verdict.reason, ", but should build", "") + '.',
            extent == Extent::first_error
                ? log_and_hint(context, first_error_in(said), lesson.folder)
                : log_and_hint(context, said)};
  }
  const runner::Finished last =
      attempt.run.value_or(attempt.run_without_gpu.value_or(runner::Finished{}));
  if (!verdict.expected_output) {
    return {State::not_yet, "it builds, but " + verdict.reason + '.',
            log_and_hint(context, last.log())};
  }
  return {State::not_yet, "it builds and runs, but the output differs.",
          quoted(output_difference(*verdict.expected_output, split(last.output)))};
}

// lint sees what only a GPU could show otherwise.
void add_lint(const Context& context, const std::string& copy,
              const std::optional<runner::Finished>& run, Mark& mark) {
  if (!run) {
    if (mark.state != State::cannot_tell) return;
    mark.details +=
        "lint can look for the mistake without a GPU. Install it, and check will use it: " +
        shell_word(context.me) + " lint " + shell_word(shown_path(copy)) + '\n';
    return;
  }
  const runner::Finished& lint = *run;
  const std::string report = quoted(lint.log() + lint.mishap, Colour::plain, 60);
  if (lint.status == 1) {
    mark = {State::not_yet, "it builds, but lint finds a mistake.", report};
  } else if (lint.status != 0) {
    mark.details += "lint could not check all of it:\n" + report;
  } else if (mark.state == State::cannot_tell) {
    mark.reason += " lint found nothing.";
    mark.details += report;  // It says how much was checked.
  }
}

Mark mark_result(const Context& context, const Lesson& lesson, const runner::Result& result,
                 bool shows_only_on_a_gpu, Extent extent) {
  if (result.verdict.has_failed()) return mark_failure(context, lesson, result, extent);

  const std::string& why = result.verdict.reason;
  if (!result.attempt.build) return {State::cannot_tell, "it was not built (" + why + ")."};

  std::string warning;
  const std::string& log = result.attempt.build->output;
  if (!runner::first_warning(runner::diagnostics_in(log)).empty()) {
    warning = log_and_hint(context, runner::said_in(log));
    if (explanation_of(context, runner::said_in(log)).names_a_mistake) {
      return {State::not_yet, "it builds, but the compiler warns of a mistake.", warning};
    }
    warning.insert(0, "It has a warning that is worth a look:\n");
  }

  if (result.verdict.outcome == runner::Outcome::passed) {
    return {State::solved, "it builds, and its output is right.", warning};
  }
  if (shows_only_on_a_gpu) {
    return {State::cannot_tell,
            "it builds, but this mistake shows only when the kernel runs (" + why + ").", warning};
  }
  return {State::solved,
          "it builds, and its host half is right. The kernel was not run (" + why + ").", warning};
}

// A teacher checks folders that only the learner can write to, so the mark stands without this.
void keep_for_list(const Mark& mark, const Exercises& exercises, const Lesson& lesson) try {
  const std::string solved = exercises.solved_file(lesson);
  const std::string text = mark.has_run ? "solved\n" : "solved, kernel not run\n";
  if (mark.state == State::not_yet && runner::exists(solved)) runner::remove_file(solved);
  if (mark.state == State::solved && !runner::holds(solved, text)) runner::write_file(solved, text);

  const std::string so_far = exercises.so_far_file(lesson);
  if (mark.lacks_only_gpu && !runner::exists(so_far)) runner::write_file(so_far, "");
  if (!mark.lacks_only_gpu && runner::exists(so_far)) runner::remove_file(so_far);
} catch (const runner::SetupError& error) {
  complain(error.what() + std::string(" So list will not show this result."));
}

bool is_error(const std::string& line) {
  for (const char* words : {"error:", "error :", "error  ", "error #", "fatal  ", "CMake Error",
                            "undefined reference", "multiple definition"}) {
    if (contains(line, words) && !contains(line, " | ")) return true;
  }
  return false;
}

}  // namespace

Mark mark_copy(const Workshop& workshop, const Exercises& exercises, const Lesson& lesson,
               Extent extent) {
  const Context& context = workshop.context();
  const std::string copy = exercises.copy_of(lesson);
  const runner::OwnFolder folder(workshop.tree_path(lesson));
  std::optional<runner::Finished> lint;
  Job lint_job([&] {
    const std::string checker = lesson.practice.uses_lint ? installed_checker(context) : "";
    if (!checker.empty())
      lint = runner::run({{checker, "--isolated", copy}, runner::Streams::apart});
  });

  workshop.configure_lesson(lesson, folder);
  require_success("Building the probe for a GPU", workshop.build(folder.path(), {"gpu_probe"}));
  const runner::Tree tree = runner::read_tree(folder.path());
  const auto needs_gpu = [&](const char* name) {
    return runner::read_plan(tree, lesson.number + name).expected.needs_gpu;
  };
  const runner::Result result = runner::run_exercise(tree, lesson, copy);
  Mark mark = mark_result(context, lesson, result, needs_gpu(".broken"), extent);
  lint_job.finish();
  if (mark.state != State::not_yet && lesson.practice.uses_lint)
    add_lint(context, copy, lint, mark);

  mark.has_run = result.attempt.run && needs_gpu(".fixed");
  if (mark.state == State::cannot_tell && result.attempt.build) {
    mark.lacks_only_gpu = !is_unedited(context.folder_of(lesson), copy);
    if (!mark.lacks_only_gpu) mark.reason += " You have not edited it yet.";
  }
  keep_for_list(mark, exercises, lesson);
  return mark;
}

std::string headline(const Mark& mark) {
  // In the order of Mark::State.
  static constexpr std::pair<Colour, const char*> labels[] = {{Colour::green, "Solved:"},
                                                              {Colour::red, "Not yet:"},
                                                              {Colour::yellow, "Cannot tell:"},
                                                              {Colour::dim, "Not started:"}};
  const auto [colour, words] = labels[static_cast<int>(mark.state)];
  return painted(colour, words) + ' ' + explain::printable(mark.reason) + '\n';
}

std::string first_error_in(const std::string& log) {
  std::string first;
  for (const std::string& line : split(log)) {
    if (is_error(line) && !first.empty()) break;
    if (is_error(line) || !first.empty()) first += line + '\n';
  }
  return first.empty() ? log : first;
}

}  // namespace lessons::cli
