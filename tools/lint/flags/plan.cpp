#include "flags/plan.hpp"

#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include "flags/files.hpp"
#include "flags/listing.hpp"
#include "flags/toolkit.hpp"

namespace lint {
namespace {

bool has_makefile(const std::string& folder) {
  return llvm::any_of(std::array{"/Makefile", "/makefile", "/GNUmakefile"},
                      [&](const char* name) { return llvm::sys::fs::exists(folder + name); });
}

}  // namespace

Plan::Plan(const Options& call, RuleNames rules) : options(call), policy(call, std::move(rules)) {
  std::vector<std::string> paths = options.paths;
  if (paths.empty() && options.database.empty()) paths.emplace_back(".");
  for (const std::string& path : paths) {
    llvm::sys::fs::file_status status;
    if (const auto error = llvm::sys::fs::status(path, status);
        error && options.unsaved.count(path) == 0)
      throw Failure(wrong_call, "cannot read " + quote(path) + ": " + error.message());
    database_for(checked_paths_.emplace_back(resolve_path(path)));
  }
  const Database* listing = paths.empty() ? database_for({}) : nullptr;
  toolkit = find_toolkit(databases_.empty() ? "" : databases_.begin()->second.nvcc());

  if (listing != nullptr) add_listed_files(*listing);
  for (const std::string& path : paths) add_path(path);
  if (!excluded.empty() && jobs.empty() && loose_files.empty() && unread.empty())
    throw Failure(wrong_call,
                  "the settings exclude all the code here, such as " + quote(*excluded.begin()));
  name_linked_folders();
  advise_on_databases();
  add_rest();

  for (const std::string& path : checked_paths_) build_files_.read_around(path, true);
  for (const Job& job : llvm::concat<Job>(jobs, rest)) build_files_.read_around(job.file, false);
  for (Job& job : llvm::concat<Job>(jobs, rest)) job.build = build_files_.build_of(job);
}

bool Plan::may_edit(std::string_view file) const {
  const auto holds = [&](const std::string& path) { return lies_under(file, path); };
  if (policy.is_excluded(std::string(file))) return false;
  // The editor shows each change to its user, and can undo it.
  if (options.task == Options::Task::check_for_server)
    return holds(folders_around(checked_paths_[0]).back());
  return checked_paths_.empty() ? holds(resolve_path(".")) : llvm::any_of(checked_paths_, holds);
}

const Database* Plan::database_for(const std::string& path) {
  std::optional<std::string> file = options.database;
  if (options.database.empty()) file = options.flags.empty() ? Database::find(path) : std::nullopt;
  return file ? &databases_.try_emplace(*file, *file).first->second : nullptr;
}

HeaderFinder& Plan::finder_for(const std::string& path) {
  const std::vector<std::string> around = folders_around(path);
  const std::string& top = is_repository(around.back()) ? around.back() : around.front();
  return finders_.try_emplace(top, path, checked_paths_, toolkit, options.unsaved).first->second;
}

void Plan::add_listed_files(const Database& database) {
  const std::vector<std::string> files = database.files();
  const auto exists = [](const std::string& file) { return llvm::sys::fs::exists(file); };
  if (!files.empty() && llvm::none_of(files, exists)) {
    throw Failure(wrong_call, quote(database.path()) +
                                  " lists only files that are not here, such as " +
                                  quote(files[0]) + "; make it again on this machine");
  }
  for (const std::string& file : files) {
    if (!leaves_out(file)) add_listed_file(file, database, finder_for(resolve_path(".")));
  }
  if (jobs.empty() && excluded.empty())
    throw Failure(wrong_call, "found no .cu or .cpp file in " + quote(database.path()));
}

// A build compiles other languages too. C that uses CUDA is read as C++, which it nearly is.
void Plan::add_listed_file(const std::string& file, const Database& database,
                           HeaderFinder& finder) {
  const auto is_cuda = [](const Flags& flags) { return flags.is_cuda == Answer::yes; };
  if (is_source(file) || (is_c(file) && mentions_cuda(file)) ||
      llvm::any_of(database.flags_for(file), is_cuda)) {
    add_file(file, &database, finder);
  } else {
    left_out.push_back({file, "the database lists it, but it is neither CUDA nor C++"});
  }
}

void Plan::add_path(const std::string& named) {
  const std::string path = resolve_path(named);
  const Database* database = database_for(path);
  if (database == nullptr && options.flags.empty())
    has_only_a_makefile_ |= llvm::any_of(folders_around(path), has_makefile);
  if (llvm::sys::fs::is_directory(path)) {
    add_folder(path, database);
  } else if (is_source(named) || is_header(named) || is_c(named) ||
             (database != nullptr && database->lists(path))) {
    add_named_file(path, database);
  } else {
    throw Failure(
        wrong_call,
        quote(named) + " is not named as a CUDA or C++ file is, such as .cu, .cuh or .cpp");
  }
}

void Plan::add_named_file(const std::string& file, const Database* database) {
  const bool is_listed = database != nullptr && database->lists(file);
  const bool by_database = is_listed || (database != nullptr && is_header(file));
  const std::string folder = by_database ? "" : policy.project_folder(file);
  if (!options.is_alone && (by_database || !folder.empty())) {
    members.insert(file);
    programs_.emplace(database, folder);
  }
  HeaderFinder& finder = finder_for(folder.empty() ? file : folder);
  // A header may compile only where it is included.
  if (members.count(file) != 0 && is_header(file) && !is_listed) {
    loose_files[file] = {&finder, true};
  } else {
    add_file(file, database, finder);
  }
}

void Plan::add_rest() {
  const auto is_excluded = [&](const std::string& path) { return policy.is_excluded(path); };
  jobs.swap(rest);
  for (const auto& [database, folder] : programs_) {
    for (const std::string& file :
         folder.empty() ? database->files() : list_everything(folder, is_excluded).files) {
      if (is_source(file) && !is_excluded(file) && llvm::sys::fs::exists(file))
        add_file(resolve_path(file), database, finder_for(folder.empty() ? file : folder));
    }
  }
  jobs.swap(rest);
}

void Plan::add_folder(const std::string& folder, const Database* database) {
  const Listing listing =
      list_everything(folder, [&](const std::string& path) { return leaves_out(path); });
  llvm::append_range(unread, listing.closed_folders);
  llvm::append_range(linked_folders_, listing.linked_folders);
  HeaderFinder& finder = finder_for(folder);
  const bool has_source = llvm::any_of(listing.files, is_source);
  bool has_code = false;
  for (const std::string& file : listing.files) {
    if (is_source(file)) {
      add_file(resolve_path(file), database, finder);
    } else if (database != nullptr && database->lists(file)) {
      add_listed_file(file, *database, finder);
    } else if (is_header(file) || (is_c(file) && mentions_cuda(file))) {
      loose_files.insert({resolve_path(file), {&finder, !has_source && is_header(file)}});
    } else {
      continue;
    }
    has_code = true;
  }
  if (!has_code && listing.closed_folders.empty() && excluded.empty()) {
    throw Failure(wrong_call, "found no .cu or .cpp file, and no header, in " + quote(folder) +
                                  (listing.linked_folders.empty()
                                       ? ""
                                       : "; a link to a folder is followed only if you name it"));
  }
}

void Plan::add_file(const std::string& file, const Database* database, HeaderFinder& finder) {
  if (!planned_.emplace(file, &finder).second) return;
  if (database == nullptr || !database->lists(file)) {
    if (database != nullptr) unlisted_[database].push_back(file);
    jobs.push_back(guessed_job(file, finder));
    return;
  }
  for (Flags& flags : database->flags_for(file)) {
    Job& job = jobs.emplace_back(Job{file, std::move(flags), {}});
    add_own_flags(job);
    if (database->moved_tree() || !job.flags.lost_options_file.empty())
      job.guessed_headers = finder.follow_includes(job).guesses;
  }
}

bool Plan::leaves_out(const std::string& path) {
  if (!policy.is_excluded(path)) return false;
  excluded.insert(path);
  return true;
}

// A build may name its own headers with -isystem, to silence warnings. They are still the user's.
void Plan::add_own_flags(Job& job) const {
  Flags& flags = job.flags;
  policy.add_flags(job.file, flags);
  std::vector<std::string> kept;
  std::vector<std::string> own;  // They stay behind the folders of -I.
  for (std::size_t i = 0; i < flags.arguments.size(); ++i) {
    if (flags.arguments[i] == "-isystem" && i + 1 < flags.arguments.size() &&
        holds_own_headers(resolve_path(flags.arguments[i + 1]))) {
      own.insert(own.end(), {"-I", flags.arguments[++i]});
    } else {
      kept.push_back(flags.arguments[i]);
    }
  }
  llvm::append_range(kept, own);
  flags.arguments = std::move(kept);
}

bool Plan::holds_own_headers(const std::string& folder) const {
  const auto is_installed = [](llvm::StringRef part) {
    return part.starts_with(".") || part == "site-packages" || part == "_deps";
  };
  const std::string path = folder + "/";
  if (llvm::StringRef(path).starts_with(resolve_path(toolkit.include) + "/")) return false;
  return llvm::any_of(checked_paths_, [&](const std::string& checked) {
    llvm::StringRef below = path;
    return below.consume_front(checked + "/") &&
           llvm::none_of(llvm::split(below, '/'), is_installed);
  });
}

Job Plan::guessed_job(const std::string& file, HeaderFinder& finder) const {
  Job job{file, {}, {}};
  if (is_named_as_cuda(file)) job.flags.is_cuda = Answer::yes;
  add_own_flags(job);
  job.guessed_headers = finder.follow_includes(job).guesses;
  return job;
}

void Plan::name_linked_folders() {
  for (const std::string& link : linked_folders_) {
    std::vector<std::string> files = list_where_code_is(resolve_path(link));
    llvm::erase_if(files, [&](const std::string& file) {
      const std::string path = is_source(file) || is_header(file) ? resolve_path(file) : "";
      return path.empty() || planned_.count(path) != 0 || loose_files.count(path) != 0;
    });
    if (files.empty()) continue;
    (llvm::any_of(files, is_source) ? unread : left_out)
        .push_back({link, "a link to a folder is followed only if you name it"});
  }
}

void Plan::advise_on_databases() {
  if (has_only_a_makefile_) {
    advice.emplace_back(
        "There is a Makefile and no compile_commands.json, so lint guessed the flags. To give it "
        "the real ones, run 'bear -- make -B' once.");
  }
  for (const auto& [name, database] : databases_) {
    if (const auto& moved = database.moved_tree()) {
      advice.push_back(quote(database.path()) + " was made elsewhere, so lint took " +
                       quote(moved->from) + " to mean " + quote(moved->to) + ".");
    }
    if (const auto& files = unlisted_[&database]; !files.empty()) {
      advice.push_back(
          quote(database.path()) + " has no command for " + quote(files[0]) +
          (files.size() > 1 ? " and " + std::to_string(files.size() - 1) + " more" : "") +
          ", so lint guessed the flags.");
    }
  }
  const auto lacking =
      llvm::find_if(jobs, [](const Job& job) { return !job.flags.lost_options_file.empty(); });
  if (lacking != jobs.end()) {
    advice.push_back("The database names the options file " +
                     quote(lacking->flags.lost_options_file) +
                     ", which cannot be read, so lint guessed where the headers are.");
  }
}

std::vector<Job> Plan::jobs_that_read(std::set<std::string> wanted,
                                      const std::set<std::string>& read) {
  std::vector<std::pair<Job, std::set<std::string>>> candidates;
  for (const auto& [file, loose] : loose_files) {
    if (wanted.empty() || read.count(file) != 0 || (is_c(file) && wanted.count(file) == 0))
      continue;
    Job job = guessed_job(file, *loose.finder);
    std::set<std::string> files = loose.finder->follow_includes(job).files;
    candidates.emplace_back(std::move(job), std::move(files));
  }
  llvm::stable_sort(candidates,
                    [](const auto& a, const auto& b) { return a.second.size() > b.second.size(); });

  std::vector<Job> chosen;
  for (auto& [job, files] : candidates) {
    const std::size_t wanted_before = wanted.size();
    llvm::set_subtract(wanted, files);
    if (wanted.size() == wanted_before) continue;
    job.build = build_files_.build_of(job);
    chosen.push_back(std::move(job));
  }
  return chosen;
}

bool Plan::is_switched_off(const std::string& file) {
  if (planned_.count(file) != 0) return false;
  if (!included_by_sources_) {
    included_by_sources_.emplace();
    for (const Job& job : jobs)
      included_by_sources_->merge(planned_.at(job.file)->follow_includes(job).files);
  }
  return included_by_sources_->count(file) != 0;
}

}  // namespace lint
