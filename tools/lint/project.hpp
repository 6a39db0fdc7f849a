#pragma once

#include "cache/cached_parser.hpp"
#include "facts/site.hpp"

namespace lint {

// All that was read.
struct Project {
  std::vector<Job> jobs;
  std::vector<Parsed> parsed;  // One for each job.

  // The rest of a named file's program is among the jobs, but not in what follows.
  bool has_rest = false;
  std::set<std::string> tried;  // Each file that was read for its own sake.
  std::set<std::string> files;  // With their headers.
  std::vector<Site> sites;
  std::vector<Unread> unread;
  std::vector<Unread> left_out;  // Named, but no cause for an exit status.
  std::vector<std::string> advice;
};

// Reads the plan's jobs, the rest of their program, and then the loose files with kernels or
// launches that none of those read.
Project read_project(Plan& plan, const ShowProgress& progress);

// The same jobs, with those read again that include one of the `texts`. The sites stay as they
// were.
Project read_again(Project project, const Plan& plan, const Texts& texts);

bool reads(const Job& job, const Parsed& parsed, const std::string& file);

}  // namespace lint
