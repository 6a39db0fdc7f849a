#pragma once

#include <string>
#include <utility>
#include <vector>

#include "flags/nvcc_macros.hpp"

namespace lint {

// The folder of lint's own headers, which is not on the disk.
inline const std::string built_in = "/cuda-lint-built-in";

// All but the file to read.
std::vector<std::string> clang_arguments(const Job& job, const Toolkit& toolkit, Pass pass);

// The path and text of each header that those arguments need, and that is not on disk.
std::vector<std::pair<std::string, std::string>> built_in_headers(const Job& job);

}  // namespace lint
