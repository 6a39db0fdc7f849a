#include "support.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Program.h>

#include <fstream>
#include <sstream>

std::string read(const fs::path& file) {
  std::ifstream in(file);
  if (!in) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream text;
  text << in.rdbuf();
  return text.str();
}

Words folders_in(const fs::path& folder) {
  Words names;
  for (const auto& each : fs::directory_iterator(folder)) {
    if (each.is_directory()) names.push_back(each.path().filename());
  }
  std::sort(names.begin(), names.end());
  return names;
}

Words lines_of(const std::string& text) {
  Words lines;
  for (const llvm::StringRef line : llvm::split(text, '\n')) lines.push_back(line.str());
  return lines;
}

llvm::json::Value parse_json(const std::string& text) {
  auto parsed = llvm::json::parse(text);
  if (!parsed) throw std::runtime_error(llvm::toString(parsed.takeError()) + " in: " + text);
  return std::move(*parsed);
}

const llvm::json::Value& at(const llvm::json::Value& value, const std::string& path) {
  const llvm::json::Value* found = &value;
  for (const llvm::StringRef key : llvm::split(path, '/')) {
    std::size_t index = 0;
    if (const auto* list = found->getAsArray(); list != nullptr && !key.getAsInteger(10, index)) {
      found = index < list->size() ? &(*list)[index] : nullptr;
    } else {
      found = found->getAsObject() != nullptr ? found->getAsObject()->get(key) : nullptr;
    }
    if (found == nullptr) throw std::runtime_error("the JSON has no " + path);
  }
  return *found;
}

std::string text_at(const llvm::json::Value& value, const std::string& path) {
  const llvm::json::Value& found = at(value, path);
  const auto text = found.getAsString();
  return text ? text->str() : llvm::formatv("{0}", found).str();
}

const llvm::json::Array& list_at(const llvm::json::Value& value, const std::string& path) {
  const llvm::json::Array* list = at(value, path).getAsArray();
  if (list == nullptr) throw std::runtime_error(path + " is not a list");
  return *list;
}

testing::AssertionResult holds(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << part << "\" is not in:\n" << text;
}

Texts Outcome::findings() const {
  const llvm::json::Value report = parse_json(out + (out.empty() ? err : ""));
  Texts all;
  for (const auto& each : list_at(report, "findings")) {
    all.insert(text_at(each, "file") + ":" + text_at(each, "line") + ": " +
               text_at(each, "severity") + " [" + text_at(each, "rule") + "]");
  }
  return all;
}

void InFolder::SetUp() {
  llvm::SmallString<128> made;
  ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("lint-test", made));
  folder = fs::canonical(made.str().str()) / "work";
  fs::create_directory(folder);
  fs::current_path(folder);
  cache = folder.parent_path() / "cuda-lint";
  setenv("XDG_CACHE_HOME", folder.parent_path().c_str(), 1);
}

void InFolder::TearDown() {
  fs::current_path(ROOT);
  fs::remove_all(folder.parent_path());
}

void InFolder::write(const fs::path& file, const std::string& text) {
  fs::create_directories(fs::absolute(file).parent_path());
  std::ofstream(file) << text;
}

void InFolder::write_database(const std::vector<std::pair<std::string, std::string>>& commands) {
  llvm::json::Array entries;
  for (const auto& [file, command] : commands)
    entries.push_back(llvm::json::Object{{"directory", "."}, {"file", file}, {"command", command}});
  write("compile_commands.json", llvm::formatv("{0}", llvm::json::Value(std::move(entries))));
}

Outcome InFolder::run(const Words& command) const {
  const std::string out = folder.parent_path() / "out";
  const std::string err = folder.parent_path() / "err";
  fs::remove(out);
  fs::remove(err);
  const std::vector<llvm::StringRef> words(command.begin(), command.end());
  constexpr unsigned most_seconds = 600;
  const int status = llvm::sys::ExecuteAndWait(
      words[0], words, std::nullopt,
      {llvm::StringRef(""), llvm::StringRef(out), llvm::StringRef(err)}, most_seconds);
  return {status, read(out), read(err)};
}

Outcome InFolder::lint(Words arguments, const Words& environment) const {
  arguments.insert(arguments.begin(), PROGRAM);
  arguments.insert(arguments.begin(), environment.begin(), environment.end());
  arguments.insert(arguments.begin(), "/usr/bin/env");
  return run(arguments);
}
