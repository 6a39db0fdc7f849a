// The commands for maintainers, and new, one to a file. Each is a Perform: see cli/start.hpp.
#pragma once

#include "cli/commands.hpp"

namespace lessons::cli {

int bench_command(const Context& context, const Texts& words);
int toolchains_command(const Context& context, const Texts& words);
int docs_command(const Context& context, const Texts& words);
int new_command(const Context& context, const Texts& words);
int site_command(const Context& context, const Texts& words);

}  // namespace lessons::cli
