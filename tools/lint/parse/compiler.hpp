#pragma once

#include <clang/Frontend/FrontendAction.h>

#include "flags/job.hpp"
#include "flags/nvcc_macros.hpp"
#include "parse/disk.hpp"

namespace lint {

// One run of Clang, with the job's flags.
struct Compilation {
  enum class Ending { succeeded, failed, crashed };

  Compilation(const Job& job, const Toolkit& toolkit, Pass pass);

  // Adds a file that is not on the disk, and returns its path.
  std::string add_file(const std::string& name, llvm::StringRef text);
  std::string add_file(const std::string& name, std::unique_ptr<llvm::MemoryBuffer> bytes);
  void add(std::initializer_list<std::string> more) { arguments_.insert(arguments_.end(), more); }

  Ending run(std::unique_ptr<clang::FrontendAction> action, FileSystem disk,
             clang::DiagnosticConsumer& errors) const;

 private:
  std::vector<std::string> arguments_;
  llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> memory_;
};

}  // namespace lint
