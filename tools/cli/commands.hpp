// The commands of the first program, one to a file. Each is a Perform: see start.hpp.
#pragma once

#include "cli/context.hpp"

namespace lessons::cli {

class Workshop;

int tour_command(const Context& context, const Texts& words);
int list_command(const Context& context, const Texts& words);
int explain_command(const Context& context, const Texts& words);
int doctor_command(const Context& context, const Texts& words);
int lint_command(const Context& context, const Texts& words);
int test_command(const Context& context, const Texts& words);
int gpu_check_command(const Context& context, const Texts& words);

// What other commands use of them.

int run_tour(const Workshop& workshop, const std::vector<Lesson>& lessons, bool may_wait);

// explain's answer for a log.
struct Explanation {
  std::string report = {};       // Empty if it has none.
  bool names_a_mistake = false;  // And not only a symptom, which may be harmless.
  std::string topic = {};        // These two are of the first finding.
  std::string fix = {};
};

// With a `topic`, the report has one cause: that topic's, if the first finding has it.
Explanation explanation_of(const Context& context, const std::string& log,
                           const std::string& topic = "");

// Builds the collection in `tree`, and runs CTest. -DLESSONS_NAME=VALUE goes to CMake, and all
// other arguments to CTest, whose report is left in the tree as results.xml.
int test_tree(const Workshop& workshop, const std::string& tree, const Texts& arguments);

}  // namespace lessons::cli
