#include "flags/header_finder.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include "flags/listing.hpp"

namespace lint {
namespace {

// The folder lies above the file, or beside the way to it under a name that says it is shared.
bool is_meant_for(llvm::StringRef folder, llvm::StringRef file) {
  const std::string name = llvm::sys::path::filename(folder).lower();
  if (llvm::is_contained({"include", "includes", "inc", "headers", "common"},
                         llvm::StringRef(name)))
    folder = llvm::sys::path::parent_path(folder);
  return file.starts_with(folder.str() + "/");
}

// How the header's path must end. Windows takes backslashes, and `..` starts at an unknown folder.
std::string ending_of(const std::string& name) {
  llvm::SmallString<128> path(
      llvm::sys::path::convert_to_slash("/" + name, llvm::sys::path::Style::windows));
  llvm::sys::path::remove_dots(path, true);
  return path.str().str();
}

std::vector<std::string> include_folders(const Flags& flags) {
  std::vector<std::string> folders;
  for (std::size_t i = 1; i < flags.arguments.size(); ++i) {
    if (llvm::is_contained({"-I", "-isystem", "-iquote"}, llvm::StringRef(flags.arguments[i - 1])))
      folders.push_back(flags.arguments[i]);
  }
  return folders;
}

}  // namespace

const std::vector<HeaderFinder::Include>& HeaderFinder::includes_of(const std::string& file) {
  const auto [known, is_new] = includes_.try_emplace(file);
  if (!is_new) return known->second;
  std::string text = read_file(file, texts_).value_or("");
  std::replace(text.begin(), text.end(), '\r', '\n');
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.ltrim(" \t\xEF\xBB\xBF");
    if (!line.consume_front("#")) continue;
    line = line.ltrim();
    if (!line.consume_front("include")) continue;
    line = line.ltrim();
    if (!line.starts_with("\"") && !line.starts_with("<")) continue;
    known->second.push_back({line.slice(1, line.find_first_of("\">", 1)).str(), line[0] == '"'});
  }
  return known->second;
}

const std::string& HeaderFinder::file_at(const std::string& folder, const std::string& name) {
  const auto [known, is_new] = real_paths_.try_emplace(folder + "/" + name);
  if (is_new) {
    const std::string path = llvm::sys::path::is_absolute(name) ? name : known->first().str();
    if (llvm::sys::fs::is_regular_file(path)) known->second = resolve_path(path);
  }
  return known->second;
}

bool HeaderFinder::is_in_toolkit(const std::string& name) {
  return !file_at(toolkit_.include, name).empty() ||
         !file_at(toolkit_.include + "/cccl", name).empty();
}

// It need not know them all, because the compiler takes a guess only where it finds nothing else.
bool HeaderFinder::is_in_system(const std::string& name) {
  const bool is_standard = name.find_first_of("./") == std::string::npos;
  return is_standard ||
         llvm::any_of(std::array{"/usr/include", "/usr/include/x86_64-linux-gnu",
                                 "/usr/include/aarch64-linux-gnu"},
                      [&](const char* folder) { return !file_at(folder, name).empty(); });
}

const std::multimap<std::string, std::string>& HeaderFinder::files_around() {
  if (files_) return *files_;
  // Outside a repository, the folder above may hold anything, so only the usual names count.
  const std::vector<std::string> around = folders_around(path_);
  std::vector<std::string> roots{around.back()};
  if (!is_repository(around.back())) {
    roots = {around.front()};
    for (const char* name : {"/include", "/inc", "/common", "/Common", "/src"})
      roots.push_back(around.back() + name);
  }
  for (const std::string& each : named_) {
    if (llvm::none_of(roots, [&](const std::string& root) { return lies_under(each, root); }))
      roots.push_back(each);
  }
  std::multimap<std::string, std::string>& files = files_.emplace();
  for (const std::string& root : roots) {
    for (const std::string& each : list_where_code_is(root))
      files.emplace(llvm::sys::path::filename(each).lower(), each);
  }
  return files;
}

std::optional<HeaderFinder::Match> HeaderFinder::nearest_match(const std::string& name,
                                                               const std::string& file) {
  const std::string ending = ending_of(name);
  std::optional<Match> best;
  std::tuple<bool, bool, bool, std::ptrdiff_t, std::ptrdiff_t> best_score;
  for (const auto& [last_name, path] :
       llvm::make_range(files_around().equal_range(llvm::sys::path::filename(ending).lower()))) {
    llvm::StringRef folder = path;
    const bool has_same_case = folder.ends_with(ending);
    if (!folder.consume_back_insensitive(ending)) continue;
    const bool is_named = llvm::any_of(
        named_, [&, found = path](const std::string& each) { return lies_under(found, each); });
    const std::tuple score{has_same_case, is_named, is_meant_for(folder, file),
                           shared_folders(path, file), -std::count(path.begin(), path.end(), '/')};
    if ((best && score <= best_score) || file_at("", path).empty()) continue;
    best = Match{folder.str(), file_at("", path)};
    best_score = score;
  }
  return best;
}

HeaderFinder::Found HeaderFinder::follow_includes(const Job& job) {
  const std::vector<std::string> given_folders = include_folders(job.flags);
  std::vector<std::string> guessed_folders;
  Found found{{}, {job.file}};

  const auto first_in = [&](const std::vector<std::string>& folders, const std::string& name) {
    for (const std::string& folder : folders) {
      if (const std::string& path = file_at(folder, name); !path.empty()) return path;
    }
    return std::string();
  };
  const auto guess = [&](const Include& include) -> std::string {
    const std::string& name = include.name;
    const bool is_installed = is_in_system(name);
    if (is_in_toolkit(name) || (is_installed && !include.is_quoted)) return {};
    if (const auto known = found.guesses.find(name); known != found.guesses.end())
      return known->second.file;
    std::string path = is_installed ? "" : first_in(guessed_folders, name);
    if (path.empty()) {
      const std::optional<Match> match = nearest_match(name, job.file);
      if (!match) return {};
      // "error.h" is likely to be the project's own, and "math.h" in compat/ is not.
      if (is_installed &&
          (!is_meant_for(match->folder, job.file) || !llvm::StringRef(match->file).ends_with(name)))
        return {};
      guessed_folders.push_back(match->folder);
      path = match->file;
    }
    found.guesses[name] = {path, is_installed};
    return path;
  };

  std::vector<std::string> files{job.file};
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string own_folder = llvm::sys::path::parent_path(files[i]).str();
    for (const Include& include : includes_of(files[i])) {
      std::string path = include.is_quoted ? file_at(own_folder, include.name) : "";
      if (path.empty()) path = first_in(given_folders, include.name);
      if (path.empty()) path = guess(include);
      if (!path.empty() && found.files.insert(path).second) files.push_back(path);
    }
  }
  return found;
}

}  // namespace lint
