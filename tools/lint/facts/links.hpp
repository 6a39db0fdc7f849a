// Which files make up a program, by what each one uses and does not define.
#pragma once

#include <set>

#include "facts/facts.hpp"

namespace lint {

// It has a `main`, and needs nothing from another file of the user's.
bool is_whole_program(const Unit& unit);

// The `seeds`, those of `all` that lead to one, and all that any of these lead to.
std::set<const Unit*> programs_with(std::set<const Unit*> seeds,
                                    const std::vector<const Unit*>& all);

}  // namespace lint
