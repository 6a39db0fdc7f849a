#pragma once

#include "check.hpp"
#include "report/report.hpp"

namespace lint {

std::vector<Description> all_rules();
RuleNames rule_names();

// One check of the files that the options name. It changes none of them.
class Examination {
 public:
  Examination(const Options& options, const ShowProgress& progress,
              OldAnswers* old_answers = nullptr);

  void find_edits();
  Report report() const;

  Plan plan;
  const Project project;

 private:
  Checked checked_;
  Revision revision_;
};

}  // namespace lint
