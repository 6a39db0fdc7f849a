#include "parse/disk.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/xxhash.h>

#include "facts/limits.hpp"

namespace lint {
namespace {

namespace vfs = llvm::vfs;

std::uint64_t checksum_of_listing(const llvm::Twine& folder) {
  std::uint64_t sum = 0;
  std::error_code error;
  for (auto each = vfs::getRealFileSystem()->dir_begin(folder, error);
       !error && each != vfs::directory_iterator(); each.increment(error))
    sum += llvm::xxh3_64bits(each->path());
  return sum;
}

}  // namespace

class Disk::File : public vfs::File {
 public:
  explicit File(const Entry& entry) : entry_(entry) {}

  llvm::ErrorOr<vfs::Status> status() override { return entry_.status; }
  llvm::ErrorOr<std::string> getName() override { return entry_.real_path; }
  std::error_code close() override { return {}; }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine&, std::int64_t,
                                                               bool, bool) override {
    return llvm::MemoryBuffer::getMemBuffer(entry_.text->getMemBufferRef());
  }

 private:
  const Entry& entry_;
};

class Disk::View : public vfs::ProxyFileSystem {
 public:
  View(Disk& disk, Probes& asked)
      : ProxyFileSystem(vfs::getRealFileSystem()), disk_(disk), asked_(asked) {}

  llvm::ErrorOr<vfs::Status> status(const llvm::Twine& path) override { return ask(path).status; }
  bool exists(const llvm::Twine& path) override { return static_cast<bool>(status(path)); }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine& path) override {
    const Entry& found = ask(path);
    if (found.text != nullptr) return std::make_unique<File>(found);
    if (!found.status) return found.status.getError();
    return found.status->isDirectory() ? std::errc::is_a_directory : std::errc::invalid_argument;
  }

  vfs::directory_iterator dir_begin(const llvm::Twine& folder, std::error_code& error) override {
    asked_.listings.emplace(folder.str(), checksum_of_listing(folder));
    return ProxyFileSystem::dir_begin(folder, error);
  }

 private:
  const Entry& ask(const llvm::Twine& path) {
    const Entry& found = disk_.entry(path.str());
    asked_.paths.emplace(path.str(), found.checksum);
    return found;
  }

  Disk& disk_;
  Probes& asked_;
};

FileSystem Disk::watched(Probes& asked) { return llvm::makeIntrusiveRefCnt<View>(*this, asked); }

const Disk::Entry& Disk::entry(llvm::StringRef path) {
  const std::lock_guard lock(mutex_);
  if (const auto known = entries_.find(path); known != entries_.end()) return known->second;
  Entry& made = entries_.try_emplace(path, look_at(path)).first->second;
  made.checksum = made.text != nullptr ? llvm::xxh3_64bits(made.text->getBuffer()) ^
                                             llvm::xxh3_64bits(made.real_path)
                  : made.status        ? 1000 + static_cast<unsigned>(made.status->getType())
                                       : made.status.getError().value();
  return made;
}

Disk::Entry Disk::look_at(llvm::StringRef path) const {
  const FileSystem real = vfs::getRealFileSystem();
  Entry made{real->status(path), path.str()};
  if (made.status) {
    if (!made.status->isRegularFile()) return made;  // A pipe or /dev/zero would never end.
    if (made.status->getSize() > limits::file_bytes) return {std::errc::file_too_large};
    auto file = real->openFileForRead(path);
    if (!file) return {file.getError()};
    auto text = (*file)->getBuffer(path, -1, true, true);
    if (!text) return {text.getError()};
    made.real_path = *(*file)->getName();
    made.text = std::move(*text);
  }
  if (const auto own = texts.find(made.real_path); own != texts.end()) {
    made.text = llvm::MemoryBuffer::getMemBuffer(own->second, path);
    if (!made.status) {
      made.status = vfs::Status(path, vfs::getNextVirtualUniqueID(), {}, 0, 0, 0,
                                llvm::sys::fs::file_type::regular_file, llvm::sys::fs::all_read);
    }
  } else if (made.text != nullptr) {
    is_as_first_read(made.real_path, made.text->getBuffer());
  }
  if (made.text != nullptr)
    made.status = vfs::Status::copyWithNewSize(*made.status, made.text->getBufferSize());
  return made;
}

bool Disk::answers_alike(const Probes& asked) {
  return llvm::all_of(asked.paths,
                      [&](const auto& each) { return checksum(each.first) == each.second; }) &&
         llvm::all_of(asked.listings, [](const auto& each) {
           return checksum_of_listing(each.first) == each.second;
         });
}

bool Disk::gave_own_text(const Probes& asked) {
  return llvm::any_of(
      asked.paths, [&](const auto& each) { return texts.count(entry(each.first).real_path) != 0; });
}

}  // namespace lint
