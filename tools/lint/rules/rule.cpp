#include "rules/rule.hpp"

#include <llvm/ADT/STLExtras.h>

#include <utility>

#include "prove/prove.hpp"
#include "rules/notes.hpp"

namespace lint {

void Rule::report(Claim claim) {
  if (!claim.place) return;
  const auto [known, is_new] =
      reported_.try_emplace({claim.place, claim.message}, findings_.size());
  const char* joint = ", if ";
  for (const std::string& assumption : {claim.assumption, assumption_}) {
    if (assumption.empty()) continue;
    claim.message += std::exchange(joint, ", and if ") + assumption;
    claim.severity = Severity::warning;
  }
  if (claim.inner == claim.place) claim.inner = {};
  if (claim.inner) claim.notes.push_back({claim.inner, "the call leads here"});
  llvm::erase_if(claim.notes, [](const Note& note) { return !note.place; });
  Finding finding{description_,
                  claim.severity,
                  claim.place,
                  std::move(claim.message),
                  std::move(claim.fix),
                  std::move(claim.notes),
                  claim.inner,
                  claim.echoes,
                  std::move(claim.remedy),
                  std::move(claim.build),
                  claim.is_about_build};
  if (is_new) {
    findings_.push_back(std::move(finding));
  } else if (finding.severity < findings_[known->second].severity) {
    findings_[known->second] = std::move(finding);
  }
}

void Rule::report(const Pointer& about, Claim claim) {
  if (about.chosen_by) {
    if (claim.place) undecided_.emplace(claim.place, about.chosen_by);
    return;
  }
  if (about.region->is_assumed) {
    claim.assumption =
        quote(about.region->found_in->name) + " holds what it is given elsewhere in these files";
  } else if (about.guarded_by && claim.assumption.empty()) {
    claim.assumption = passing_of(about.guarded_by);
  }
  // An edit must not rest on a guess about the memory.
  if (!claim.assumption.empty() || is_assuming()) claim.remedy = {};
  report(std::move(claim));
}

std::vector<Gap> Rule::gaps() const {
  std::set<Place> found;
  for (const Finding& finding : findings_) found.insert(finding.place);
  std::vector<Gap> gaps;
  for (const auto& [place, test] : undecided_) {
    if (found.count(place) != 0) continue;
    gaps.push_back({place, "lint cannot tell whether " + passing_of(test) + ", which " +
                               std::string(description_.name) + " depends on"});
  }
  for (const auto& [place, cause] : given_up_) gaps.push_back({place, cause});
  return gaps;
}

Rules make_rules(OldAnswers* old_answers) {
  Rules rules;
  for (const auto make : {member_kernel,
                          missing_instantiation,
                          needs_separate_compilation,
                          compiled_as_cpp,
                          device_call_on_host,
                          definition_in_header,
                          host_variable_on_device,
                          host_lambda_on_device,
                          host_pointer_on_device,
                          device_pointer_on_host,
                          copy_direction,
                          size_in_elements,
                          lost_allocation,
                          wrong_free,
                          owner_copied,
                          free_after_shutdown,
                          wrong_side_object,
                          host_call_on_device,
                          device_variable,
                          launch_limits,
                          unchecked_launch,
                          architecture_in_host_code,
                          two_copies,
                          wrong_accumulator,
                          leak,
                          unordered_work}) {
    rules.push_back(make());
  }
  const auto prover = std::make_shared<Prover>(old_answers);
  for (const auto make : {null_pointer, use_after_free, out_of_bounds, uncovered_elements,
                          index_overflow, race, divergent_barrier, uninitialised_memory}) {
    rules.push_back(make(prover));
  }
  return rules;
}

void drop_echoes(std::vector<Finding>& findings) {
  const auto line_of = [](const Place& place) { return Place{place.file, place.line}; };
  std::set<Place> causes;
  for (const Finding& each : findings) {
    if (each.echoes || each.rule.name == "unchecked-launch") continue;
    causes.insert({line_of(each.place), line_of(each.inner)});
  }
  llvm::erase_if(findings, [&](const Finding& each) {
    return each.echoes &&
           causes.count(line_of(each.echoes)) + causes.count(line_of(each.place)) != 0;
  });
}

}  // namespace lint
