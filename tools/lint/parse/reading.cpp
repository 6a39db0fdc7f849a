#include "parse/reading.hpp"

#include <clang/AST/DynamicRecursiveASTVisitor.h>

#include "parse/opaque.hpp"

namespace lint {
namespace {

class Collector : public clang::DynamicRecursiveASTVisitor {
 public:
  explicit Collector(Definitions& found) : found_(found) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(clang::Decl* declaration) override {
    return declaration == nullptr || in_library(declaration) ||
           DynamicRecursiveASTVisitor::TraverseDecl(declaration);
  }

  // What a body defines is found when the body is lowered.
  bool TraverseStmt(clang::Stmt*) override { return true; }

  bool VisitFunctionDecl(clang::FunctionDecl* function) override {
    if (!function->doesThisDeclarationHaveABody()) return true;
    if (function->isTemplated()) {
      found_.templates.push_back(function);
    } else {
      found_.functions.push_back(function);
    }
    return true;
  }

  bool VisitVarDecl(clang::VarDecl* variable) override {
    if (variable->isFileVarDecl() && !variable->isTemplated() && !variable->isInvalidDecl() &&
        variable->isThisDeclarationADefinition() == clang::VarDecl::Definition) {
      found_.variables.push_back(variable);
    }
    return true;
  }

 private:
  Definitions& found_;
};

}  // namespace

bool Reading::is_made_up(const clang::Expr* constant) const {
  return (repairs.declares_unknowns || numbers_are_made_up) &&
         rests_on_opaque(constant, numbers_are_made_up);
}

bool in_library(const clang::SourceManager& sources, clang::SourceLocation location) {
  return location.isInvalid() || sources.isInSystemHeader(sources.getExpansionLoc(location));
}

bool in_library(const clang::Decl* declaration) {
  // Clang declares a built-in function, such as __syncthreads, where it is first used.
  if (declaration->isImplicit() && declaration->hasAttr<clang::BuiltinAttr>()) return true;
  return in_library(declaration->getASTContext().getSourceManager(), declaration->getLocation());
}

Place place_of(const clang::SourceManager& sources, clang::SourceLocation location) {
  if (in_library(sources, location)) return {};
  const auto [id, offset] = sources.getDecomposedLoc(sources.getFileLoc(location));
  const auto file = sources.getFileEntryRefForID(id);
  if (!file) return {};
  return {intern(file->getFileEntry().tryGetRealPathName()), sources.getLineNumber(id, offset),
          sources.getColumnNumber(id, offset)};
}

Definitions find_definitions(clang::ASTContext& context) {
  Definitions found;
  Collector collector(found);
  for (clang::Decl* each : context.getTranslationUnitDecl()->noload_decls())
    collector.TraverseDecl(each);
  return found;
}

}  // namespace lint
