#include "cache/store.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/xxhash.h>

#include "facts/limits.hpp"
#include "flags/files.hpp"
#include "flags/home.hpp"

namespace lint {
namespace {

constexpr std::size_t checksum_digits = 32;

std::string checksum_of(llvm::StringRef bytes) {
  const llvm::XXH128_hash_t sum = llvm::xxh3_128bits(llvm::arrayRefFromStringRef(bytes));
  return llvm::utohexstr(sum.high64, true, checksum_digits / 2) +
         llvm::utohexstr(sum.low64, true, checksum_digits / 2);
}

// It covers the file's name too, so a file under another's name is a damaged one.
std::string seal_for(llvm::StringRef bytes, llvm::StringRef path) {
  return checksum_of(checksum_of(bytes) + path.take_back(checksum_digits).str());
}

const std::string& this_build() {
  static const std::string checksum = [] {
    const auto program = llvm::MemoryBuffer::getFile("/proc/self/exe", false, false);
    return program ? checksum_of((*program)->getBuffer()) + own_headers() : "";
  }();
  return checksum;
}

}  // namespace

// LLVM's pruning removes only files with such a name.
std::string Store::path_for(const std::string& key) const {
  return folder_ + "/llvmcache-" + checksum_of(this_build() + key);
}

std::unique_ptr<llvm::MemoryBuffer> Store::load(const std::string& key) const {
  if (folder_.empty()) return nullptr;
  const std::string path = path_for(key);
  if (!llvm::sys::fs::is_regular_file(path)) return nullptr;
  auto file = llvm::MemoryBuffer::getFile(path, false, false);
  if (!file || (*file)->getBufferSize() < checksum_digits) return nullptr;
  const llvm::StringRef all = (*file)->getBuffer();
  return all.ends_with(seal_for(all.drop_back(checksum_digits), path)) ? std::move(*file) : nullptr;
}

void Store::save(const std::string& key, std::string bytes) const {
  // The facts quote the user's source, so only the user may read them.
  if (folder_.empty() || this_build().empty() ||
      llvm::sys::fs::create_directories(folder_, true, llvm::sys::fs::owner_all))
    return;
  const std::string path = path_for(key);
  bytes += seal_for(bytes, path);
  std::ignore = replace_file(path, bytes);
}

void Store::prune() const {
  llvm::CachePruningPolicy policy;
  policy.Expiration = std::chrono::hours(24 * limits::cache_days);
  policy.MaxSizeBytes = limits::cache_bytes;
  policy.MaxSizePercentageOfAvailableSpace = 0;
  llvm::pruneCache(folder_, policy);
}

}  // namespace lint
