// The program behind lint. It needs Clang's libraries, so it is built apart from the command.
#pragma once

#include "cli/context.hpp"

namespace lessons::cli {

// Its path, or "" if it has never been built, and did not come in the package.
std::string installed_checker(const Context& context);

// Installs and builds what is missing or out of date, and returns its path. It makes a Workshop.
std::string prepare_checker(const Context& context);

}  // namespace lessons::cli
