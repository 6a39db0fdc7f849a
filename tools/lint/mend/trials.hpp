#pragma once

#include "check.hpp"
#include "mend/revision.hpp"

namespace lint {

// Makes the edits in memory, reads the result, and withdraws those that bring a new finding or
// break the parse. Sets each finding's `edits` or `left`, and returns the files with all the edits.
Revision work_out_edits(const Plan& plan, const Project& project, Checked& checked);

}  // namespace lint
