// Where lint's own files are. In an installed lint, they are found from the program's place.
#pragma once

#include <string>

namespace lint {

const std::string& own_prefix();   // The folder above the program's.
const std::string& own_headers();  // Clang's, and those of a C and a C++ library.
std::string own_pages();           // The lessons and docs/. LESSONS_ROOT may name another place.

}  // namespace lint
