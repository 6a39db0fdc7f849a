#pragma once

#include "facts/coverage.hpp"
#include "project.hpp"
#include "prove/old_answers.hpp"
#include "rules/finding.hpp"

namespace lint {

// It points into the project's facts.
struct Checked {
  std::vector<const Unit*> units;
  std::vector<Finding> findings;  // In order, and without those that a NOLINT comment excuses.
  Walked walked;
};

// Walks each build of the project with all the rules. `texts` are those that it was read from.
Checked check(const Project& project, const Policy& policy, const Texts& texts,
              OldAnswers* old_answers = nullptr);

}  // namespace lint
