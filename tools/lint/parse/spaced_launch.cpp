#include "parse/spaced_launch.hpp"

#include <llvm/Support/MemoryBuffer.h>

namespace lint {
namespace {

std::string close_launches(std::string text) {
  for (std::size_t open = 0; (open = text.find("<< <", open)) != std::string::npos; ++open) {
    if (llvm::StringRef(text).take_front(open).rtrim().ends_with("operator")) continue;
    text.replace(open, 4, "<<< ");
    // The brackets that close the launch come before its arguments, and template brackets may too.
    for (std::size_t close = open; close < text.size() && text[close] != ';'; ++close) {
      const llvm::StringRef rest = llvm::StringRef(text).drop_front(close);
      if (rest.starts_with(">> >") && rest.drop_front(4).ltrim().starts_with("("))
        text.replace(close, 4, " >>>");
    }
  }
  return text;
}

class ClosedFile : public llvm::vfs::File {
 public:
  ClosedFile(std::unique_ptr<llvm::vfs::File> file, const std::string* text)
      : file_(std::move(file)), text_(text) {}

  llvm::ErrorOr<llvm::vfs::Status> status() override {
    const auto real = file_->status();
    return real && text_ != nullptr ? llvm::vfs::Status::copyWithNewSize(*real, text_->size())
                                    : real;
  }
  llvm::ErrorOr<std::string> getName() override { return file_->getName(); }
  std::error_code close() override { return file_->close(); }

  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& name,
                                                               std::int64_t size,
                                                               bool ends_with_zero,
                                                               bool is_volatile) override {
    if (text_ != nullptr) return llvm::MemoryBuffer::getMemBufferCopy(close_launches(*text_), name);
    auto buffer = file_->getBuffer(name, size, ends_with_zero, is_volatile);
    if (!buffer || !(*buffer)->getBuffer().contains("<< <")) return buffer;
    return llvm::MemoryBuffer::getMemBufferCopy(close_launches((*buffer)->getBuffer().str()), name);
  }

 private:
  std::unique_ptr<llvm::vfs::File> file_;
  const std::string* text_;
};

class ClosingDisk : public llvm::vfs::ProxyFileSystem {
 public:
  ClosingDisk(lint::FileSystem disk, const Texts& texts)
      : ProxyFileSystem(std::move(disk)), texts_(texts) {}

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(
      const llvm::Twine& path) override {
    auto file = ProxyFileSystem::openFileForRead(path);
    if (!file) return file;
    const auto real_path = (*file)->getName();
    const auto text = real_path ? texts_.find(*real_path) : texts_.end();
    return std::make_unique<ClosedFile>(std::move(*file),
                                        text != texts_.end() ? &text->second : nullptr);
  }

 private:
  const Texts& texts_;
};

}  // namespace

FileSystem with_closed_launches(FileSystem disk, const Texts& texts) {
  return llvm::makeIntrusiveRefCnt<ClosingDisk>(std::move(disk), texts);
}

}  // namespace lint
