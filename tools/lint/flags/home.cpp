#include "flags/home.hpp"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

#include "flags/files.hpp"

namespace lint {

const std::string& own_prefix() {
  static const std::string prefix = resolve_path(
      "..", llvm::sys::path::parent_path(llvm::sys::fs::getMainExecutable("cuda-lint", nullptr)));
  return prefix;
}

const std::string& own_headers() {
  static const std::string folder = resolve_path(LINT_HEADERS, own_prefix());
  return folder;
}

std::string own_pages() {
  const std::string named = llvm::sys::Process::GetEnv("LESSONS_ROOT").value_or("");
  if (named.empty()) return resolve_path(LINT_PAGES, own_prefix());
  return llvm::StringRef(named).contains("://") ? named : resolve_path(named);
}

}  // namespace lint
