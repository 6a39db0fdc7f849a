#include "mend/scene.hpp"

#include <llvm/ADT/StringExtras.h>

namespace lint {

const Code& Scene::code(const Span& span) {
  if (!span) throw Declined{"the place is inside a macro. Decide whether all its uses may change"};
  return code(span.file);
}

const Code& Scene::code(std::string_view file) {
  if (const auto known = files_.find(file); known != files_.end()) return known->second;
  const std::string path(file);
  const std::optional<std::string> text = read_file(path, texts_);
  if (!text || (texts_.count(path) == 0 && !is_as_first_read(path, *text)))
    throw Declined{"the file changed while lint was reading it. Run lint again"};
  return files_.try_emplace(file, file, *text).first->second;
}

bool Scene::mentions(std::string_view file, llvm::StringRef word) const {
  return llvm::StringRef(read_file(std::string(file), texts_).value_or("")).contains(word);
}

unsigned Scene::offset_of(const Place& place) {
  const Code& text = code(place.file);
  unsigned start = 0;
  for (unsigned line = 1; line < place.line; ++line) {
    start = text.line_end(start);
    start += text.text().substr(start).starts_with("\r\n") ? 2 : 1;
  }
  return start + place.column - 1;
}

std::vector<const Unit*> Scene::units_that_include(std::string_view file) const {
  std::vector<const Unit*> found;
  for (const Unit* unit : program.units()) {
    if (llvm::any_of(unit->inclusions, [&](const Inclusion& each) { return each.file == file; }))
      found.push_back(unit);
  }
  return found;
}

bool Scene::reaches_host_compiler(std::string_view file) const {
  return llvm::any_of(units_that_include(file), [](const Unit* unit) {
    return unit->build.cuda != Setting::on && !unit->cuda_in_plain_code && !is_header(unit->file);
  });
}

std::string Scene::new_name(const std::vector<std::string>& wishes, const Span& scope,
                            llvm::function_ref<bool(const std::string&)> is_free) {
  for (std::size_t i = 0;; ++i) {
    std::string name =
        i < wishes.size() ? wishes[i] : wishes.back() + std::to_string(i - wishes.size() + 2);
    if (is_free(name) && taken_.emplace(scope.file, scope.begin, name).second) return name;
  }
}

std::string without_member_mark(llvm::StringRef name) {
  llvm::StringRef bare = name.trim('_');
  bare.consume_front("m_");
  // Those of C++'s words, and of CUDA's and the C library's names, that make good names for
  // members.
  const bool is_reserved = llvm::is_contained(
      {"bool",      "case",    "char",     "class",  "const",    "default",  "delete", "double",
       "float",     "int",     "long",     "new",    "operator", "register", "short",  "signed",
       "static",    "switch",  "template", "this",   "union",    "auto",     "break",  "continue",
       "do",        "else",    "enum",     "export", "for",      "friend",   "if",     "inline",
       "namespace", "private", "public",   "return", "struct",   "throw",    "try",    "true",
       "false",     "void",    "and",      "or",     "not",      "xor",      "errno",  "stdin",
       "stdout",    "stderr",  "linux",    "unix"},
      bare);
  return (bare.empty() || llvm::isDigit(bare[0]) || is_reserved ? name : bare).str();
}

std::string declare(const std::string& declarator, const std::string& name) {
  const auto [before, after] = llvm::StringRef(declarator).split('@');
  return before.str() + name + after.str();
}

}  // namespace lint
