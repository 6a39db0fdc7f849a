#include "parse/compiler.hpp"

#include <clang/Tooling/Tooling.h>
#include <llvm/Support/CrashRecoveryContext.h>

#include "parse/arguments.hpp"

namespace lint {

Compilation::Compilation(const Job& job, const Toolkit& toolkit, Pass pass)
    : arguments_(clang_arguments(job, toolkit, pass)),
      memory_(llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>()) {
  for (const auto& [path, text] : built_in_headers(job))
    memory_->addFile(path, 0, llvm::MemoryBuffer::getMemBufferCopy(text));
}

std::string Compilation::add_file(const std::string& name, llvm::StringRef text) {
  return add_file(name, llvm::MemoryBuffer::getMemBufferCopy(text));
}

std::string Compilation::add_file(const std::string& name,
                                  std::unique_ptr<llvm::MemoryBuffer> bytes) {
  std::string path = built_in + '/' + name;
  memory_->addFile(path, 0, std::move(bytes));
  return path;
}

Compilation::Ending Compilation::run(std::unique_ptr<clang::FrontendAction> action, FileSystem disk,
                                     clang::DiagnosticConsumer& errors) const {
  static const bool recovers = (llvm::CrashRecoveryContext::Enable(), true);
  static_cast<void>(recovers);

  Ending ending = Ending::crashed;
  llvm::CrashRecoveryContext().RunSafely([&] {
    auto both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(disk));
    both->pushOverlay(memory_);
    const auto files =
        llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions(), both);
    clang::tooling::ToolInvocation invocation(arguments_, std::move(action), files.get());
    invocation.setDiagnosticConsumer(&errors);
    ending = invocation.run() ? Ending::succeeded : Ending::failed;
  });
  return ending;
}

}  // namespace lint
