#include "flags/toolkit.hpp"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

#include "flags/files.hpp"
#include "flags/home.hpp"

namespace lint {
namespace {

std::optional<Toolkit> toolkit_in(const std::string& root) {
  for (const char* inside :
       {"/targets/x86_64-linux/include", "/targets/sbsa-linux/include", "/include"}) {
    const std::string include = root + inside;
    const std::string header = read_file(include + "/cuda_runtime_api.h").value_or("");
    int version = 0;
    if (llvm::StringRef(header)
            .split("#define CUDART_VERSION")
            .second.ltrim()
            .consumeInteger(10, version))
      continue;
    if (version < 12000)
      throw Failure(missing_tool, "the CUDA Toolkit in " + quote(root) + " is older than 12.0");
    return Toolkit{include, version / 1000, version % 1000 / 10};
  }
  return std::nullopt;
}

// The toolkit that the file `compiler` lies in.
std::optional<Toolkit> toolkit_around(const std::string& compiler) {
  const auto found = llvm::sys::findProgramByName(compiler);
  if (!found || !llvm::sys::fs::exists(*found)) return std::nullopt;
  const std::string program = resolve_path(*found);
  return toolkit_in(llvm::sys::path::parent_path(llvm::sys::path::parent_path(program)).str());
}

// An nvcc may be a script or a compiler cache that starts the real one, so then it is asked.
std::optional<Toolkit> toolkit_of(const std::string& compiler) {
  if (const auto toolkit = toolkit_around(compiler)) return toolkit;
  const auto program = llvm::sys::findProgramByName(compiler);
  llvm::SmallString<128> log;
  if (!program || llvm::sys::fs::createTemporaryFile("nvcc", "log", log)) return std::nullopt;
  const llvm::FileRemover remover(log);
  constexpr unsigned most_seconds = 30;
  llvm::sys::ExecuteAndWait(*program, {*program, "--dryrun", "-E", "-x", "cu", "/dev/null"},
                            std::nullopt, {"", "", log.str()}, most_seconds);
  const std::string steps = read_file(log.str().str()).value_or("");
  const llvm::StringRef top = llvm::StringRef(steps).split("#$ TOP=").second.split('\n').first;
  return top.empty() ? std::nullopt : toolkit_in(resolve_path(top));
}

}  // namespace

Toolkit find_toolkit(const std::string& database_nvcc) {
  std::string named = llvm::sys::Process::GetEnv("CUDACXX").value_or("");
  if (!llvm::sys::fs::exists(named)) named = named.substr(0, named.find(' '));  // Flags may follow.
  if (!named.empty()) {
    if (const auto toolkit = toolkit_of(named)) return *toolkit;
    // Clang is a CUDA compiler too, and has no toolkit of its own.
    if (!llvm::sys::path::filename(named).contains("clang")) {
      throw Failure(missing_tool,
                    "CUDACXX is " + quote(named) + ", which is not in a CUDA Toolkit");
    }
    const auto root = llvm::sys::Process::GetEnv("CUDAToolkit_ROOT");
    if (const auto toolkit = toolkit_in(root.value_or("/usr/local/cuda"))) return *toolkit;
  }
  if (const auto toolkit = toolkit_of("nvcc")) return *toolkit;
  if (!database_nvcc.empty()) {
    if (const auto toolkit = toolkit_around(database_nvcc)) return *toolkit;
  }
  // The headers are enough.
  const auto variable = [](const char* name) {
    return llvm::sys::Process::GetEnv(name).value_or("");
  };
  const std::string home = variable("CUDA_HOME");
  for (const std::string& root : {home, own_prefix(), variable("CONDA_PREFIX"),
                                  std::string(home.empty() ? "/usr/local/cuda" : "")}) {
    if (const auto toolkit = root.empty() ? std::nullopt : toolkit_in(resolve_path(root)))
      return *toolkit;
  }
  throw Failure(missing_tool,
                "found no CUDA Toolkit" + (home.empty() ? "" : " in CUDA_HOME, " + quote(home)) +
                    "; put its nvcc on PATH, or name it in CUDACXX. Its headers are enough: run "
                    "'conda create -p ~/cuda-headers -c conda-forge " LINT_TOOLKIT_PACKAGES
                    "', and set CUDA_HOME to ~/cuda-headers");
}

}  // namespace lint
