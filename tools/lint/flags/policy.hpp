// What the command line and the nearest .cuda-lint.yml say of each file.
#pragma once

#include <map>

#include "flags/job.hpp"
#include "flags/options.hpp"

namespace lint {

class Policy {
 public:
  Policy(const Options& options, RuleNames names);

  bool is_disabled(std::string_view rule, std::string_view file) const;
  // It, or a folder above it. What the call names is never excluded by a pattern above it.
  bool is_excluded(const std::string& path) const;
  void add_flags(std::string_view file, Flags& flags) const;
  // The folder of the file's settings, or its repository if that lies lower. Empty with no
  // settings.
  std::string project_folder(const std::string& file) const;
  FailOn fail_on(std::string_view file) const;
  std::string baseline(std::string_view file) const;  // Empty if there is none.

  const RuleNames rules;

 private:
  const Settings& of_folder(const std::string& folder) const;
  const Settings& of_file(std::string_view file) const;

  const Options& options_;
  std::set<std::string> named_;
  mutable std::map<std::string, Settings> by_folder_;
};

}  // namespace lint
