#include "check.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

#include "flags/builds.hpp"
#include "report/baseline.hpp"
#include "report/report.hpp"
#include "rules/rule.hpp"
#include "walk/analyse.hpp"

namespace lint {
namespace {

void check_build(const std::vector<const Unit*>& units, const Rules& rules, const Policy& policy,
                 Checked& checked) {
  std::vector<Observer*> observers;
  for (const auto& rule : rules) observers.push_back(rule.get());
  Walked walked = analyse(units, observers);
  checked.walked.launches.merge(walked.launches);
  llvm::append_range(checked.walked.gaps, walked.gaps);
  for (const auto& rule : rules) {
    llvm::append_range(checked.findings, rule->findings());
    for (Gap& gap : rule->gaps()) {
      if (policy.is_disabled(rule->description().name, gap.place.file)) continue;
      walked.kernels.erase(gap.place);
      checked.walked.gaps.push_back(std::move(gap));
    }
  }
  checked.walked.kernels.merge(walked.kernels);
}

// It stands in another file of the program, and its trace does not pass through a named one.
bool is_in_the_rest(const Finding& finding, const Project& project) {
  return project.has_rest && project.files.count(std::string(finding.place.file)) == 0 &&
         llvm::none_of(finding.notes, [&](const Note& note) {
           return project.tried.count(std::string(note.place.file)) != 0;
         });
}

void hide(std::vector<Finding>& findings, const Project& project, const Policy& policy,
          Sources& sources) {
  std::map<std::string, std::vector<Finding*>> by_baseline;
  for (Finding& each : findings) {
    const std::string file(each.place.file);
    if (policy.is_excluded(file) || policy.is_disabled(each.rule.name, file)) {
      each.hidden = Hidden::by_settings;
    } else if (is_in_the_rest(each, project)) {
      each.hidden = Hidden::in_the_rest;
    } else {
      by_baseline[policy.baseline(file)].push_back(&each);
    }
  }
  for (const auto& [baseline, its] : by_baseline) {
    if (!baseline.empty()) hide_old(baseline, its, sources);
  }
  for (Finding& each : findings) {
    if (each.hidden != Hidden::no) each.remedy = {};
  }
}

}  // namespace

Checked check(const Project& project, const Policy& policy, const Texts& texts,
              OldAnswers* old_answers) {
  Checked checked;
  llvm::SetVector<const Unit*, std::vector<const Unit*>> all_units;
  for (const std::vector<std::size_t>& build : separate_builds(project.jobs)) {
    std::vector<const Unit*> units;
    for (const std::size_t job : build) {
      if (const Unit* unit = project.parsed[job].unit.get()) units.push_back(unit);
    }
    check_build(units, make_rules(old_answers), policy, checked);
    all_units.insert_range(units);
  }
  checked.units = all_units.takeVector();

  Sources sources(texts);
  drop_echoes(checked.findings);
  drop_excused(checked.findings, sources);
  put_in_order(checked.findings);
  hide(checked.findings, project, policy, sources);
  return checked;
}

}  // namespace lint
