// flags -> parse or cache (each file, in parallel) -> facts -> walk (the whole program) -> rules ->
// mend -> report
#include <llvm/Support/thread.h>

#include "examination.hpp"
#include "facts/limits.hpp"
#include "mend/write.hpp"
#include "report/baseline.hpp"
#include "report/progress.hpp"
#include "server/server.hpp"

namespace lint {
namespace {

Status list_rules(const Options& options, llvm::raw_ostream& out) {
  if (options.format != Options::Format::text && options.format != Options::Format::json)
    throw Failure(wrong_call, "--rules prints text or JSON, and not SARIF or annotations");
  (options.format == Options::Format::json ? print_rules_as_json : print_rules_as_text)(all_rules(),
                                                                                        out);
  return clean;
}

Status show_facts(const Options& options, llvm::raw_ostream& out) {
  Plan plan(options, rule_names());
  const Project project = read_project(plan, Progress());
  const Sources sources;
  for (const Parsed& each : project.parsed) {
    if (each.unit) print_facts(*each.unit, sources, out);
  }
  print_unread(project.unread, sources, out);
  return project.unread.empty() ? clean : incomplete;
}

Report examine(const Options& options) {
  Examination examination(options, Progress());
  if (options.task != Options::Task::write_baseline) examination.find_edits();
  return examination.report();
}

Status save_baseline(const Options& options, llvm::raw_ostream& out) {
  Report report = examine(options);
  // Such a file may have findings that this run did not see.
  for (const Unread& each : report.unread) report.all_files.erase(each.file);
  Sources sources;
  write_baseline(options.new_baseline, report.findings, report.all_files, sources);
  print_unread(report.unread, sources, out);
  print_summary(report, out);
  out << "Wrote " << printable(sources.name(options.new_baseline)) << ".\n";
  return report.unread.empty() ? clean : incomplete;
}

Status run(llvm::ArrayRef<char*> words, llvm::raw_ostream& out) {
  std::vector<char*> in_any_order = words;
  const Options options =
      read_options(static_cast<int>(words.size()), in_any_order.data(), rule_names());
  if (options.task == Options::Task::serve) return serve(options, words, out);
  if (options.task == Options::Task::check_for_server) return check_for_server(options, out);
  if (options.task == Options::Task::help || options.task == Options::Task::version) {
    out << (options.task == Options::Task::help ? usage : "cuda-lint " LINT_VERSION "\n");
    return clean;
  }
  if (options.task == Options::Task::list_rules) return list_rules(options, out);
  if (options.task == Options::Task::show_facts) return show_facts(options, out);
  if (options.task == Options::Task::write_baseline) return save_baseline(options, out);

  Report report = examine(options);
  if (options.task == Options::Task::fix && !report.revision.files.empty()) {
    write_revision(report.revision);
    forget_first_reads();
    std::vector<Finding> mended = std::move(report.findings);
    llvm::erase_if(mended, [](const Finding& each) { return each.edits.empty(); });
    report = examine(options);
    report.mended = std::move(mended);
  }

  Sources sources;
  if (options.task == Options::Task::diff) {
    print_patch(report.revision, out, llvm::errs());
    print_what_is_left(report, sources, llvm::errs());
  } else {
    const std::array printers{print_text, print_json, print_sarif, print_annotations};
    printers[static_cast<std::size_t>(options.format)](report, sources, out);
  }
  if (report.fails) return found;
  return report.unread.empty() ? clean : incomplete;
}

Status run_and_report(int count, char** words) try {
  llvm::raw_fd_ostream& out = llvm::outs();
  const Status status = run({words, words + count}, out);
  out.flush();
  if (const std::error_code error = out.error()) {
    out.clear_error();
    throw Failure(wrong_call, "cannot write the report: " + error.message());
  }
  return status;
} catch (const Failure& failure) {
  llvm::errs() << "lint: " << printable(failure.what()) << '\n';
  return failure.status;
}

}  // namespace
}  // namespace lint

int main(int count, char** words) {
  int status = 0;
  llvm::thread(std::optional(lint::limits::stack_bytes), [&] {
    status = lint::run_and_report(count, words);
  }).join();
  return status;
}
