#include "report/baseline.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <filesystem>

#include "flags/job.hpp"
#include "flags/json_file.hpp"
#include "report/json.hpp"

namespace lint {
namespace {

constexpr int baseline_version = 1;

struct Entry {
  std::string file, rule;
  std::string code, after;  // Its line, and the one before, which tells equal lines apart.

  auto key() const { return std::tie(file, rule, code, after); }
  bool operator<(const Entry& other) const { return key() < other.key(); }
};

// NOLINTNEXTLINE(readability-identifier-naming): LLVM looks for this name.
bool fromJSON(const llvm::json::Value& value, Entry& entry, llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  return fields && fields.map("file", entry.file) && fields.map("rule", entry.rule) &&
         fields.map("code", entry.code) && fields.map("after", entry.after);
}

std::vector<Entry> read_baseline(const std::string& file) {
  const auto refuse = [&](const std::string& why) {
    return Failure(wrong_call, quote(file) + " is no baseline that this lint can read: " + why);
  };
  const llvm::json::Value whole = read_json(file);
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper fields(whole, root);
  int version = 0;
  std::vector<Entry> entries;
  if (!fields || !fields.map("version", version)) throw refuse(toString(root.getError()));
  if (version != baseline_version) throw refuse("it has version " + std::to_string(version));
  if (!fields.map("findings", entries)) throw refuse(toString(root.getError()));
  return entries;
}

// One space stands for any white space. Generated code can have very long lines.
std::string tidy_line(Sources& sources, std::string_view file, unsigned number) {
  constexpr std::size_t longest = 200;
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(sources.line(file, number), words);
  return utf8(llvm::join(words, " ").substr(0, longest));
}

std::string name_in(const std::string& baseline, std::string_view file) {
  const std::filesystem::path folder = llvm::sys::path::parent_path(baseline).str();
  return utf8(std::filesystem::path(file).lexically_relative(folder).string());
}

Entry entry_for(const Finding& finding, const std::string& baseline, Sources& sources) {
  const auto& [file, line, column] = finding.place;
  return {name_in(baseline, file), std::string(finding.rule.name), tidy_line(sources, file, line),
          tidy_line(sources, file, line - 1)};
}

// So that a line may be formatted anew.
Entry without_spaces(Entry entry, bool keeps_line_before) {
  if (!keeps_line_before) entry.after.clear();
  llvm::erase(entry.code, ' ');
  llvm::erase(entry.after, ' ');
  return entry;
}

// Takes one entry out of `old` for each of `found` that it lists, and returns which those are.
std::vector<bool> take_listed(std::vector<Entry>& old, const std::vector<Entry>& found) {
  std::vector<bool> is_listed(found.size());
  for (const bool is_strict : {true, false}) {
    std::multimap<Entry, Entry> open;
    for (const Entry& each : old) open.emplace(without_spaces(each, is_strict), each);
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (!is_listed[i]) is_listed[i] = !open.extract(without_spaces(found[i], is_strict)).empty();
    }
    old.clear();
    llvm::append_range(old, llvm::make_second_range(open));
  }
  return is_listed;
}

}  // namespace

void hide_old(const std::string& baseline, const std::vector<Finding*>& findings,
              Sources& sources) {
  std::vector<Entry> old = read_baseline(baseline);
  std::vector<Entry> found;
  found.reserve(findings.size());
  for (const Finding* each : findings) found.push_back(entry_for(*each, baseline, sources));
  const std::vector<bool> is_listed = take_listed(old, found);
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (is_listed[i]) findings[i]->hidden = Hidden::by_baseline;
  }
}

void write_baseline(const std::string& baseline, const std::vector<Finding>& findings,
                    const std::set<std::string>& files_read, Sources& sources) {
  std::vector<Entry> entries;
  entries.reserve(findings.size());
  for (const Finding& each : findings) entries.push_back(entry_for(each, baseline, sources));

  // This refuses a file that is no baseline.
  const bool is_new = !llvm::sys::fs::exists(baseline) || read_file(baseline) == "";
  std::vector<Entry> old = is_new ? std::vector<Entry>() : read_baseline(baseline);
  take_listed(old, entries);
  for (Entry& each : old) {
    const std::string file = resolve_path(each.file, llvm::sys::path::parent_path(baseline));
    if (files_read.count(file) == 0 && llvm::sys::fs::exists(file))
      entries.push_back(std::move(each));
  }
  llvm::sort(entries);

  std::string text;
  llvm::raw_string_ostream out(text);
  using Text = llvm::json::Value;
  out << "{\n  \"version\": " << baseline_version << ",\n  \"findings\": [";
  llvm::ListSeparator comma(",");
  for (const Entry& each : entries) {
    out << comma << "\n    {\"file\": " << Text(each.file) << ", \"rule\": " << Text(each.rule)
        << ", \"code\": " << Text(each.code) << ", \"after\": " << Text(each.after) << '}';
  }
  out << "\n  ]\n}\n";
  if (const std::error_code error = replace_file(baseline, text))
    throw Failure(wrong_call, "cannot write " + quote(baseline) + ": " + error.message());
}

}  // namespace lint
