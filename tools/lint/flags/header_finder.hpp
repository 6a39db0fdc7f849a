#pragma once

#include <llvm/ADT/StringMap.h>

#include <map>
#include <set>

#include "flags/files.hpp"
#include "flags/job.hpp"

namespace lint {

// Finds the headers that a file's flags do not lead to, among the files around a named path.
class HeaderFinder {
 public:
  HeaderFinder(std::string named_path, const std::vector<std::string>& all_named,
               const Toolkit& toolkit, const Texts& texts)
      : path_(std::move(named_path)), named_(all_named), toolkit_(toolkit), texts_(texts) {}

  struct Found {
    std::map<std::string, GuessedHeader> guesses;
    std::set<std::string> files;  // The job's, and all that it includes under any #if.
  };
  Found follow_includes(const Job& job);

 private:
  struct Include {
    std::string name;
    bool is_quoted;
  };
  struct Match {
    std::string folder;  // Which would be the include folder.
    std::string file;
  };

  const std::vector<Include>& includes_of(const std::string& file);
  const std::string& file_at(const std::string& folder, const std::string& name);  // Or nothing.
  bool is_in_toolkit(const std::string& name);
  bool is_in_system(const std::string& name);
  const std::multimap<std::string, std::string>& files_around();
  std::optional<Match> nearest_match(const std::string& name, const std::string& file);

  std::string path_;
  const std::vector<std::string>& named_;  // The paths that are checked. Their headers come first.
  const Toolkit& toolkit_;
  const Texts& texts_;
  std::map<std::string, std::vector<Include>> includes_;
  llvm::StringMap<std::string> real_paths_;
  std::optional<std::multimap<std::string, std::string>> files_;  // By last name, in lower case.
};

}  // namespace lint
