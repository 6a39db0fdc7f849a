#pragma once

#include <set>
#include <vector>

#include "facts/site.hpp"
#include "flags/files.hpp"

namespace lint {

// The kernels and launches in these files, found with no preprocessor and no parser. A macro that
// holds one counts where it is used. Code under `#if 0` is taken for a comment.
std::vector<Site> find_sites(const std::set<std::string>& files, const Texts& texts);

}  // namespace lint
