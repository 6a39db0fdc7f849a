#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lint {

// Absolute, with links resolved if it exists. A relative `path` starts at `folder`, or else here.
std::string resolve_path(llvm::StringRef path, llvm::StringRef folder = {});

// What files are taken to hold in place of what is on the disk, by real path.
using Texts = std::map<std::string, std::string>;

// Nothing, unless it is among the `texts`, or a readable, regular file within the size limit.
std::optional<std::string> read_file(const std::string& path, const Texts& texts = {});

// Writes the file whole, or not at all.
std::error_code replace_file(const std::string& path, llvm::StringRef text);

// Whether the file had this text when it was first read in this run. Thread-safe.
bool is_as_first_read(llvm::StringRef path, llvm::StringRef text);
void forget_first_reads();

// These go by the file's name.
bool is_source(const std::string& file);  // CUDA or C++.
bool is_header(const std::string& file);
bool is_c(const std::string& file);
bool is_named_as_cuda(const std::string& file);

bool mentions_cuda(const std::string& file);

// `path` if it is a folder, and each folder above it, up to the top of its Git repository. Outside
// a repository, only the nearest two.
std::vector<std::string> folders_around(const std::string& path);

bool lies_under(llvm::StringRef file, const std::string& path);  // Or is that path.
bool is_repository(const std::string& folder);

}  // namespace lint
