#include "examination.hpp"

#include "mend/trials.hpp"
#include "rules/rule.hpp"

namespace lint {

std::vector<Description> all_rules() {
  std::vector<Description> rules;
  for (const auto& rule : make_rules()) rules.push_back(rule->description());
  return rules;
}

RuleNames rule_names() {
  RuleNames names;
  for (const Description& each : all_rules()) names.push_back(each.name);
  return names;
}

Examination::Examination(const Options& options, const ShowProgress& progress,
                         OldAnswers* old_answers)
    : plan(options, rule_names()),
      project(read_project(plan, progress)),
      checked_(check(project, plan.policy, options.unsaved, old_answers)) {}

void Examination::find_edits() { revision_ = work_out_edits(plan, project, checked_); }

Report Examination::report() const {
  const auto counts = [&](std::string_view name) {
    const std::string file(name);
    return (!project.has_rest || project.files.count(file) != 0) && !plan.policy.is_excluded(file);
  };
  Report report;
  report.rules = all_rules();
  report.revision = revision_;
  report.advice = plan.advice;
  llvm::append_range(report.advice, project.advice);
  report.files = project.tried;
  report.unread = project.unread;
  for (const Gap& gap : checked_.walked.gaps) {
    // The walk may have ended before it came to a named file.
    if (gap.is_cut_off)
      report.unread.push_back({std::string(gap.place.file), gap.cause, Unread::Extent::part});
  }
  put_in_order(report.unread);
  report.coverage =
      measure_coverage(project.sites, checked_.units, checked_.walked, project.left_out, counts);
  report.excluded = plan.excluded;
  Sources sources(plan.options.unsaved);
  for (const std::string& file : project.files) {
    if (!counts(file)) continue;
    llvm::append_range(report.faulty_marks, faulty_marks(intern(file), plan.policy.rules, sources));
    report.all_files.insert(file);
  }

  for (const Finding& each : checked_.findings) {
    if (each.hidden == Hidden::by_baseline) ++report.old_findings;
    if (each.hidden != Hidden::no) continue;
    const FailOn level = plan.policy.fail_on(each.place.file);
    report.fails |=
        level == FailOn::warning || (level == FailOn::error && each.severity == Severity::error);
    report.findings.push_back(each);
  }
  return report;
}

}  // namespace lint
