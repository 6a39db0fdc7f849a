#pragma once

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <map>

#include "facts/place.hpp"
#include "flags/files.hpp"

namespace lint {

// These are paths, or URLs if LESSONS_ROOT is one.
std::string lesson_page(std::string_view topic);
std::string rule_page(std::string_view rule);
std::string uri_of(llvm::StringRef path);

// The user's files, as reports show them.
class Sources {
 public:
  explicit Sources(Texts texts = {});

  llvm::StringRef line(std::string_view file, unsigned number);  // Empty if there is none.
  // The word that starts at the place, or else its one character.
  llvm::StringRef word_at(const Place& place);
  std::size_t line_count(std::string_view file) { return lines_of(file).size(); }
  std::string name(std::string_view file) const;  // Relative, if it is under the current folder.

 private:
  struct File {
    std::string text;
    std::vector<llvm::StringRef> lines;
  };
  const std::vector<llvm::StringRef>& lines_of(std::string_view file);

  std::map<std::string_view, File> files_;
  Texts texts_;
  std::string folder_;
};

}  // namespace lint
