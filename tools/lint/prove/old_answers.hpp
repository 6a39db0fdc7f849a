#pragma once

#include <map>

#include "facts/facts.hpp"

namespace lint {

// What the solver has answered in earlier checks, and in how many steps, by a checksum of the
// formula. Its steps depend a little on what it was asked before, so with these a kernel near the
// limit may count as checked or not. Only the server uses them, and only for unsaved text.
using OldAnswers = std::map<std::uint64_t, std::pair<Answer, std::uint64_t>>;

}  // namespace lint
