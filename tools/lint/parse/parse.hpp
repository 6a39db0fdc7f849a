#pragma once

#include <memory>
#include <string>

#include "facts/facts.hpp"
#include "flags/job.hpp"
#include "flags/nvcc_macros.hpp"
#include "parse/disk.hpp"

namespace lint {

// For each pass: the user's #include lines for libraries, with the macros that come before them.
using Directives = std::map<Pass, std::string>;

// Those libraries, compiled ahead. The user's own headers are never among them.
struct Preamble {
  std::string directives;
  llvm::StringRef compiled;
};
using Preambles = std::map<Pass, Preamble>;

struct Parsed {
  std::shared_ptr<Unit> unit;  // Null if nothing could be read.
  std::string problem;         // Empty if everything was read.
  std::size_t refusals = 0;    // The places that no repair could make Clang accept.
  Directives directives = {};
  bool has_crashed = false;
};

// Several threads may call these at once, each with limits::stack_bytes of stack.
Parsed parse(const Job& job, const Toolkit& toolkit, const FileSystem& disk,
             const Preambles& preambles = {});
// Returns nothing if it fails.
std::string precompile(const Job& job, const Toolkit& toolkit, const FileSystem& disk, Pass pass,
                       const std::string& directives);

}  // namespace lint
