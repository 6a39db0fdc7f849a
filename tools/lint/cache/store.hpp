#pragma once

#include <llvm/Support/MemoryBuffer.h>

#include <string>

namespace lint {

// The cache's folder. Each file in it is written whole and has a checksum, so that a damaged one,
// or another run at the same time, only costs time. With no folder, nothing is kept.
class Store {
 public:
  explicit Store(std::string folder) : folder_(std::move(folder)) {}

  // Null if there is none. The bytes are aligned for any type, and more bytes follow them.
  std::unique_ptr<llvm::MemoryBuffer> load(const std::string& key) const;
  void save(const std::string& key, std::string bytes) const;
  void prune() const;
  explicit operator bool() const { return !folder_.empty(); }

 private:
  std::string path_for(const std::string& key) const;

  std::string folder_;
};

}  // namespace lint
