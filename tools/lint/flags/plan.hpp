#pragma once

#include <map>
#include <set>

#include "flags/build_files.hpp"
#include "flags/database.hpp"
#include "flags/header_finder.hpp"
#include "flags/policy.hpp"

namespace lint {

// Which files to read, and how; and what is left out, and why.
class Plan {
 public:
  Plan(const Options& call, RuleNames rules);
  Plan(const Plan&) = delete;  // Its parts point at each other.
  Plan& operator=(const Plan&) = delete;

  // As few jobs as will read the `wanted` ones among the loose files. A header that includes
  // another comes first, because it may declare what the other needs.
  std::vector<Job> jobs_that_read(std::set<std::string> wanted, const std::set<std::string>& read);

  // For a file that the first jobs did not read: one of them includes it, under a false #if.
  bool is_switched_off(const std::string& file);

  // A header in a named folder, or C that uses CUDA. It is read alone only for a reason.
  struct LooseFile {
    HeaderFinder* finder;
    bool is_wanted;  // It is a header, and the folder has no source file.
  };

  // It lies under a path that was named; or under the current folder, if none was.
  bool may_edit(std::string_view file) const;

  const Options& options;
  const Policy policy;
  Toolkit toolkit;
  std::vector<Job> jobs;
  // The named files for which a database or the settings tell what else may be in their program,
  std::set<std::string> members;
  std::vector<Job> rest;  // and those other files.
  std::map<std::string, LooseFile> loose_files;
  std::vector<Unread> unread;
  std::vector<Unread> left_out;    // Files that are not lint's to read.
  std::set<std::string> excluded;  // The files and folders that the settings have left out.
  std::vector<std::string> advice;

 private:
  const Database* database_for(const std::string& path);
  HeaderFinder& finder_for(const std::string& path);
  void add_listed_files(const Database& database);
  void add_listed_file(const std::string& file, const Database& database, HeaderFinder& finder);
  void add_path(const std::string& named);
  void add_named_file(const std::string& file, const Database* database);
  void add_rest();
  void add_folder(const std::string& folder, const Database* database);
  void add_file(const std::string& file, const Database* database, HeaderFinder& finder);
  bool leaves_out(const std::string& path);
  void add_own_flags(Job& job) const;
  bool holds_own_headers(const std::string& folder) const;
  Job guessed_job(const std::string& file, HeaderFinder& finder) const;
  void name_linked_folders();
  void advise_on_databases();

  std::vector<std::string> checked_paths_;
  BuildFiles build_files_;
  std::map<std::string, Database> databases_;
  std::map<std::string, HeaderFinder> finders_;
  std::map<std::string, HeaderFinder*> planned_;
  std::set<std::pair<const Database*, std::string>> programs_;  // With no folder, the database's.
  std::vector<std::string> linked_folders_;
  std::map<const Database*, std::vector<std::string>> unlisted_;
  std::optional<std::set<std::string>> included_by_sources_;
  bool has_only_a_makefile_ = false;
};

}  // namespace lint
