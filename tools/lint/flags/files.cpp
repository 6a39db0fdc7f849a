#include "flags/files.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>
#include <llvm/Support/xxhash.h>

#include <csignal>
#include <mutex>

#include "facts/limits.hpp"

namespace lint {

namespace fs = llvm::sys::fs;

namespace {

std::mutex first_reads_mutex;
llvm::StringMap<std::uint64_t> first_reads;  // Checksums, by path.

bool has_extension(llvm::StringRef file, std::initializer_list<llvm::StringRef> extensions) {
  return llvm::any_of(extensions,
                      [&](llvm::StringRef each) { return file.ends_with_insensitive(each); });
}

}  // namespace

std::string resolve_path(llvm::StringRef path, llvm::StringRef folder) {
  llvm::SmallString<256> full(llvm::sys::path::is_absolute(path) ? "" : folder);
  llvm::sys::path::append(full, path);
  llvm::SmallString<256> real;
  if (!fs::real_path(full, real)) return real.str().str();
  if (!fs::make_absolute(full)) llvm::sys::path::remove_dots(full, true);
  return full.str().str();
}

std::optional<std::string> read_file(const std::string& path, const Texts& texts) {
  if (const auto own = texts.find(path); own != texts.end()) return own->second;
  fs::file_status status;
  if (fs::status(path, status) || !fs::is_regular_file(status) ||
      status.getSize() > limits::file_bytes) {
    return std::nullopt;
  }
  const auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer) return std::nullopt;
  return (*buffer)->getBuffer().str();
}

std::error_code replace_file(const std::string& path, llvm::StringRef text) {
  std::signal(SIGXFSZ, SIG_IGN);
  return llvm::errorToErrorCode(llvm::writeToOutput(path, [&](llvm::raw_ostream& out) {
    (out << text).flush();
    auto& stream = static_cast<llvm::raw_fd_ostream&>(out);
    const std::error_code fault = stream.error();
    stream.clear_error();
    return llvm::errorCodeToError(fault);
  }));
}

bool is_as_first_read(llvm::StringRef path, llvm::StringRef text) {
  const std::uint64_t checksum = llvm::xxh3_64bits(text);
  const std::lock_guard lock(first_reads_mutex);
  return first_reads.try_emplace(path, checksum).first->second == checksum;
}

void forget_first_reads() { first_reads.clear(); }

bool is_source(const std::string& file) {
  return has_extension(file, {".cu", ".cpp", ".cc", ".cxx", ".c++", ".cp"}) ||
         llvm::sys::path::extension(file) == ".C";
}

bool is_header(const std::string& file) {
  return has_extension(
      file, {".cuh", ".h", ".hpp", ".hh", ".hxx", ".h++", ".inl", ".inc", ".ipp", ".tpp", ".tcc"});
}

bool is_c(const std::string& file) { return llvm::sys::path::extension(file) == ".c"; }

bool is_named_as_cuda(const std::string& file) { return has_extension(file, {".cu", ".cuh"}); }

bool mentions_cuda(const std::string& file) {
  const std::string text = read_file(file).value_or("");
  return llvm::any_of(std::array{"cuda", "__global__", "<<<"}, [&](const char* word) {
    return llvm::StringRef(text).contains_insensitive(word);
  });
}

bool lies_under(llvm::StringRef file, const std::string& path) {
  return file == path || file.starts_with(path == "/" ? path : path + "/");
}

bool is_repository(const std::string& folder) { return fs::exists(folder + "/.git"); }

std::vector<std::string> folders_around(const std::string& path) {
  std::vector<std::string> folders;
  for (llvm::StringRef folder = fs::is_directory(path) ? path : llvm::sys::path::parent_path(path);
       !folder.empty(); folder = llvm::sys::path::parent_path(folder)) {
    folders.push_back(folder.str());
    if (is_repository(folders.back())) return folders;
  }
  if (folders.size() > 2) folders.resize(2);
  return folders;
}

}  // namespace lint
