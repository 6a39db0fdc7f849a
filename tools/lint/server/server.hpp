// The language server only keeps the open texts. Each check runs in a process of its own, so a new
// edit can end it at once, and neither a crash nor its memory outlasts it.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include "flags/job.hpp"
#include "flags/options.hpp"

namespace lint {

// `words` are this program's own, which each check gets too.
Status serve(const Options& options, llvm::ArrayRef<char*> words, llvm::raw_ostream& out);

// Reads a Request from standard input, and prints one line of JSON for each result, as it improves:
//   marks  each with a `diagnostic`, and perhaps a `hover` and an `action`, as LSP has them
//   basis  the checksum of each file, by URI, that is not open and that an action changes
//   last   whether no other result follows
Status check_for_server(Options options, llvm::raw_ostream& out);

}  // namespace lint
