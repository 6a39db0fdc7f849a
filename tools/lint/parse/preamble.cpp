#include "parse/preamble.hpp"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Sema/Sema.h>
#include <clang/Serialization/ASTWriter.h>
#include <llvm/ADT/StringExtras.h>

#include "parse/arguments.hpp"
#include "parse/compiler.hpp"
#include "parse/library.hpp"
#include "parse/parse.hpp"
#include "parse/reading.hpp"
#include "parse/spaced_launch.hpp"
#include "parse/toolkit_view.hpp"

namespace lint {
namespace {

using namespace clang;

class DirectiveWatcher : public PPCallbacks {
 public:
  DirectiveWatcher(const Preprocessor& preprocessor, std::string& directives)
      : preprocessor_(preprocessor), directives_(directives) {}

  void MacroDefined(const Token& name, const MacroDirective* macro) override {
    if (!is_users(name.getLocation())) return;
    const auto range = CharSourceRange::getTokenRange(name.getLocation(),
                                                      macro->getMacroInfo()->getDefinitionEndLoc());
    const StringRef text =
        Lexer::getSourceText(range, preprocessor_.getSourceManager(), preprocessor_.getLangOpts());
    macros_ += "#define " + text.str() + '\n';
  }

  void MacroUndefined(const Token& name, const MacroDefinition&, const MacroDirective*) override {
    if (is_users(name.getLocation()))
      macros_ += "#undef " + name.getIdentifierInfo()->getName().str() + '\n';
  }

  void InclusionDirective(SourceLocation at, const Token&, StringRef name, bool, CharSourceRange,
                          OptionalFileEntryRef file, StringRef, StringRef, const Module*, bool,
                          SrcMgr::CharacteristicKind kind) override {
    if (!file || !SrcMgr::isSystem(kind) || file->getName().starts_with(built_in) || !is_users(at))
      return;
    directives_ += std::exchange(macros_, {}) + "#include <" + name.str() + ">\n";
  }

 private:
  bool is_users(SourceLocation at) const {
    return static_cast<bool>(place_of(preprocessor_.getSourceManager(), at));
  }

  const Preprocessor& preprocessor_;
  std::string& directives_;
  std::string macros_;  // Since the last library.
};

class PreambleWriter : public PCHGenerator {
 public:
  PreambleWriter(CompilerInstance& compiler, std::shared_ptr<PCHBuffer> buffer)
      : PCHGenerator(compiler.getPreprocessor(), compiler.getModuleCache(), "", "",
                     std::move(buffer), compiler.getCodeGenOpts(), {}, true, false),
        compiler_(compiler) {}

  bool shouldSkipFunctionBody(Decl* declaration) override {
    FunctionDecl* function = declaration->getAsFunction();
    return function != nullptr && skips_body(function);
  }

  void HandleTranslationUnit(ASTContext& context) override {
    // Each later parse would load all of these, for errors that are the library's.
    compiler_.getSema().DeclsToCheckForDeferredDiags.clear();
    PCHGenerator::HandleTranslationUnit(context);
  }

 private:
  CompilerInstance& compiler_;
};

class Precompilation : public ASTFrontendAction {
 public:
  Precompilation(const Toolkit& toolkit, std::shared_ptr<PCHBuffer> buffer)
      : toolkit_(toolkit), buffer_(std::move(buffer)) {}

  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance& compiler, StringRef) override {
    compiler.getFrontendOpts().SkipFunctionBodies = true;
    compiler.getLangOpts().CompilingPCH = true;
    compiler.getLangOpts().PCHInstantiateTemplates = true;
    SourceManager& sources = compiler.getSourceManager();
    sources.setFileIsTransient(*sources.getFileEntryRefForID(sources.getMainFileID()));
    hide_nvcc_from_toolkit(compiler.getPreprocessor(), toolkit_);
    return std::make_unique<PreambleWriter>(compiler, buffer_);
  }

 private:
  const Toolkit& toolkit_;
  std::shared_ptr<PCHBuffer> buffer_;
};

}  // namespace

void record_directives(Preprocessor& preprocessor, std::string& directives) {
  preprocessor.addPPCallbacks(std::make_unique<DirectiveWatcher>(preprocessor, directives));
}

std::string precompile(const Job& job, const Toolkit& toolkit, const FileSystem& disk, Pass pass,
                       const std::string& directives) {
  // The user's files define their macros again, and some of those are include guards.
  std::string text = directives;
  for (StringRef line : llvm::split(directives, '\n')) {
    if (line.consume_front("#define "))
      text += "#undef " + line.take_front(line.find_first_of("( \t\\/")).str() + '\n';
  }
  Compilation compilation(job, toolkit, pass);
  compilation.add({compilation.add_file("libraries", text)});
  const auto buffer = std::make_shared<PCHBuffer>();
  IgnoringDiagConsumer errors;
  const Texts none;
  compilation.run(std::make_unique<Precompilation>(toolkit, buffer),
                  with_closed_launches(disk, none), errors);
  return buffer->IsComplete ? std::string(buffer->Data.begin(), buffer->Data.end()) : "";
}

}  // namespace lint
