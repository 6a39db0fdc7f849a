#include "flags/policy.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include "flags/command_line.hpp"
#include "flags/files.hpp"

namespace lint {

Policy::Policy(const Options& options, RuleNames names)
    : rules(std::move(names)), options_(options) {
  for (const std::string& path : options.paths) named_.insert(resolve_path(path));
  if (options.paths.empty()) named_.insert(resolve_path("."));
}

const Settings& Policy::of_folder(const std::string& folder) const {
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return known->second;
  if (folder.empty() || options_.is_isolated) return by_folder_[folder];
  const std::string file = folder + "/.cuda-lint.yml";
  // A link to nothing is a file that cannot be read.
  const bool is_there = llvm::sys::fs::exists(file) || llvm::sys::fs::is_symlink_file(file);
  Settings found =
      is_there ? read_settings(file, rules) : of_folder(llvm::sys::path::parent_path(folder).str());
  return by_folder_[folder] = std::move(found);
}

const Settings& Policy::of_file(std::string_view file) const {
  return of_folder(llvm::sys::path::parent_path(file).str());
}

bool Policy::is_disabled(std::string_view rule, std::string_view file) const {
  return options_.settings.disabled.count(rule) + of_file(file).disabled.count(rule) != 0;
}

bool Policy::is_excluded(const std::string& path) const {
  if (path.empty() || named_.count(path) != 0) return false;
  const auto matches = [&](const Exclusion& each) { return each.matches(path); };
  return is_excluded(llvm::sys::path::parent_path(path).str()) ||
         llvm::any_of(options_.settings.exclusions, matches) ||
         llvm::any_of(of_file(path).exclusions, matches);
}

void Policy::add_flags(std::string_view file, Flags& flags) const {
  const Settings& settings = of_file(file);
  const std::string lost_before = flags.lost_options_file;
  read_flags(settings.flags, settings.folder, true, flags);
  if (flags.lost_options_file != lost_before) {
    throw Failure(wrong_call, "cannot read the options file " + quote(flags.lost_options_file) +
                                  ", which .cuda-lint.yml names");
  }
  read_flags(options_.flags, {}, true, flags);
}

std::string Policy::project_folder(const std::string& file) const {
  const std::string& folder = of_file(file).folder;
  if (folder.empty()) return {};
  if (std::string top = folders_around(file).back(); is_repository(top) && lies_under(top, folder))
    return top;
  // Those are a user's settings for many projects.
  llvm::SmallString<128> home;
  return llvm::sys::path::home_directory(home) && resolve_path(home) == folder ? "" : folder;
}

FailOn Policy::fail_on(std::string_view file) const {
  return options_.settings.fail_on.value_or(of_file(file).fail_on.value_or(FailOn::warning));
}

std::string Policy::baseline(std::string_view file) const {
  if (options_.task == Options::Task::write_baseline) return {};
  return (options_.settings.baseline.empty() ? of_file(file) : options_.settings).baseline;
}

}  // namespace lint
