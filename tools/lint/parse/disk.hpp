#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <mutex>

#include "flags/files.hpp"

namespace lint {

// All that Clang has asked about the disk, with a checksum of each answer. That a header was not in
// some folder counts as much as what the one that was found holds.
struct Probes {
  std::map<std::string, std::uint64_t> paths, listings;
};

using FileSystem = llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

// The files as they were when they were first asked for, with `texts` in place of some. So a
// checksum is always that of the bytes that Clang got. Thread-safe.
class Disk {
 public:
  explicit Disk(Texts own_texts) : texts(std::move(own_texts)) {}

  FileSystem watched(Probes& asked);  // For one thread.
  std::uint64_t checksum(llvm::StringRef path) { return entry(path).checksum; }
  bool answers_alike(const Probes& asked);
  bool gave_own_text(const Probes& asked);

  const Texts texts;

 private:
  struct Entry {
    llvm::ErrorOr<llvm::vfs::Status> status;
    std::string real_path = {};
    std::unique_ptr<llvm::MemoryBuffer> text = {};
    std::uint64_t checksum = 0;
  };
  class View;
  class File;

  const Entry& entry(llvm::StringRef path);
  Entry look_at(llvm::StringRef path) const;

  std::mutex mutex_;
  llvm::StringMap<Entry> entries_;
};

}  // namespace lint
