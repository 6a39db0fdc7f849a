#include "parse/hidden_marks.hpp"

#include <clang/Sema/Sema.h>

#include "parse/raw_text.hpp"

namespace lint {

using namespace clang;

HiddenMarks::HiddenMarks(Reading& reading) : reading_(reading) {
  if (reading.unit.build.has_command) return;
  constexpr std::array marks{"__global__", "__device__", "__constant__", "__managed__"};
  std::set<std::string_view> files;
  for (const Inclusion& each : reading.unit.inclusions) {
    if (!each.switched_off.empty()) files.insert(each.file);
  }
  if (files.empty()) return;
  for (const WrittenText* file : reading.texts->all()) {
    if (files.count(file->path) == 0) continue;
    const StringRef text = file->characters;
    if (llvm::none_of(marks, [&](StringRef mark) { return text.contains(mark); })) continue;
    words_.insert(marks.begin(), marks.end());
    const RawText tokens(text.str());
    for (const RawMacro& macro : tokens.macros) {
      if (llvm::any_of(macro.body, [&](const RawToken& word) { return words_.count(word.text); }))
        words_.insert(macro.name.str());
    }
  }
}

bool HiddenMarks::may_mark(StringRef word, unsigned depth) const {
  constexpr unsigned deepest = 4;
  if (words_.count(word) != 0) return true;
  Preprocessor& preprocessor = reading_.sema->getPreprocessor();
  const MacroInfo* macro = preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(word));
  return macro != nullptr && depth < deepest &&
         llvm::any_of(
             macro->tokens(),
             [&](const Token& each) {
               return each.is(tok::identifier) &&
                      may_mark(each.getIdentifierInfo()->getName(), depth + 1);
             });
}

bool HiddenMarks::stands_before(const NamedDecl* declaration) const {
  const auto name = reading_.errors.empty() ? std::nullopt
                                            : reading_.tokens->position(declaration->getLocation());
  const auto first = name ? reading_.tokens->position(declaration->getBeginLoc()) : std::nullopt;
  if (first && reading_.has_error(*first - std::min<std::size_t>(*first, 1), *name)) return true;
  if (words_.empty()) return false;
  const SourceManager& sources = declaration->getASTContext().getSourceManager();
  for (const Decl* each : declaration->redecls()) {
    const auto written = reading_.texts->find(sources.getSpellingLoc(each->getLocation()));
    for (std::size_t i = written ? written->token : 0;
         written && !written->text.starts_statement(i); --i) {
      const WrittenToken& before = written->text[i - 1];
      if (before.is(tok::identifier) && may_mark(before.text, 0)) return true;
    }
  }
  return false;
}

}  // namespace lint
