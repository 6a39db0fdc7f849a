// Goes through the user's code as it is written, and fills the unit's Outline.
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/Lex/Lexer.h>
#include <llvm/Support/SaveAndRestore.h>

#include "parse/call_texts.hpp"
#include "parse/divisions.hpp"
#include "parse/lambdas.hpp"
#include "parse/library.hpp"
#include "parse/member_kernels.hpp"
#include "parse/shapes.hpp"
#include "parse/spans.hpp"

namespace lint {
namespace {

using namespace clang;

class Outliner : public DynamicRecursiveASTVisitor {
 public:
  Outliner(ASTContext& context, const Definitions& definitions, Reading& reading)
      : context_(context), definitions_(definitions), outline_(reading.unit.outline) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl* declaration) override {
    if (declaration == nullptr || in_library(declaration)) return true;
    const auto* function = dyn_cast<FunctionDecl>(declaration);
    if (function == nullptr) return DynamicRecursiveASTVisitor::TraverseDecl(declaration);
    if (function->isInvalidDecl()) return true;
    if (auto kernel = describe_member_kernel(function, definitions_))
      outline_.member_kernels.push_back(std::move(*kernel));

    std::optional<ParentMap> parents;
    const llvm::SaveAndRestore inside(
        function_, function->doesThisDeclarationHaveABody() ? function : nullptr);
    const llvm::SaveAndRestore launches(has_launch_,
                                        function_ != nullptr && has_launch(function_->getBody()));
    const llvm::SaveAndRestore map(parents_, &parents);
    return DynamicRecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool VisitExpr(Expr* code) override {
    if (!is_in_real_code() || code->containsErrors() || code->isInstantiationDependent())
      return true;
    if (isa<CallExpr, CXXDeleteExpr>(code)) {
      const auto lazily = [&]() -> const ParentMap& { return parents(); };
      if (auto text = describe_call(code, function_, lazily))
        outline_.calls.emplace(place(code->getExprLoc()), std::move(*text));
    }
    if (const auto* lambda = dyn_cast<LambdaExpr>(code)) add_lambda(lambda);
    if (const auto* quotient = dyn_cast<BinaryOperator>(code);
        quotient != nullptr && quotient->getOpcode() == BO_Div && has_launch_) {
      outline_.divisions.try_emplace(place(quotient->getOperatorLoc()),
                                     describe_division(quotient, function_, parents()));
    }
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    return add_launch(use->getDecl(), use->getLocation());
  }
  // The __global__ may stand only on a definition, in another file.
  bool VisitMemberExpr(MemberExpr* use) override {
    const bool is_launched =
        isa<CXXMethodDecl>(use->getMemberDecl()) && is_before_launch(use->getEndLoc());
    return add_launch(use->getMemberDecl(), use->getMemberLoc(), is_launched);
  }
  bool VisitOverloadExpr(OverloadExpr* use) override {
    for (const NamedDecl* each : use->decls()) add_launch(each, use->getNameLoc());
    return true;
  }
  // In a template that has no instance, only the name is known.
  bool VisitCUDAKernelCallExpr(CUDAKernelCallExpr* launch) override {
    if (const auto* use = dyn_cast<CXXDependentScopeMemberExpr>(launch->getCallee())) {
      outline_.member_launches.insert(
          {place(use->getMemberLoc()),
           {use->getMember().getAsString(), span_of_name(context_, use->getMemberLoc())}});
    }
    return true;
  }

  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc use) override {
    return !use.getTypePtr()->isTypeAlias() ? add_type_name(use) : true;
  }
  bool VisitDeducedTemplateSpecializationTypeLoc(
      DeducedTemplateSpecializationTypeLoc use) override {
    return add_type_name(use);
  }

 private:
  Place place(SourceLocation at) const { return place_of(context_.getSourceManager(), at); }
  bool is_in_real_code() const {
    return function_ != nullptr && function_->getBody() != nullptr &&
           !function_->isDependentContext();
  }
  const ParentMap& parents() {
    if (!*parents_) parents_->emplace(function_->getBody());
    return **parents_;
  }

  bool is_before_launch(SourceLocation token) const {
    const SourceManager& sources = context_.getSourceManager();
    const auto next =
        Lexer::findNextToken(sources.getSpellingLoc(token), sources, context_.getLangOpts());
    return next && next->is(tok::lesslessless);
  }

  bool add_launch(const NamedDecl* named, SourceLocation name, bool is_launched = false) {
    const FunctionDecl* function = named->getUnderlyingDecl()->getAsFunction();
    if (function != nullptr && !in_library(function) &&
        (is_launched || is_member_kernel(function))) {
      outline_.member_launches.insert(
          {place(name),
           {family_of(function), span_of_name(context_, name), !is_member_kernel(function)}});
    }
    return true;
  }

  void add_lambda(const LambdaExpr* code) {
    if (where_it_runs(function_) != Runs::host) return;
    // A lambda inside device code needs no mark of its own.
    for (const DeclContext* scope = code->getLambdaClass()->getParent(); scope != function_;
         scope = scope->getParent()) {
      if (scope == nullptr ||
          (isa<FunctionDecl>(scope) && is_marked<CUDADeviceAttr>(cast<FunctionDecl>(scope))))
        return;
    }
    Lambda lambda = describe_lambda(code, function_, parents());
    const auto [known, is_new] =
        outline_.lambdas.try_emplace(place(code->getLambdaClass()->getLocation()), lambda);
    if (known->second.obstacle.empty()) known->second.obstacle = lambda.obstacle;
  }

  template <typename Use>
  bool add_type_name(Use use) {
    if (const CXXRecordDecl* record = with_counterpart(use.getType())) {
      const NestedNameSpecifierLoc scope = use.getQualifierLoc();
      const SourceLocation name = use.getTemplateNameLoc();
      outline_.type_names.push_back(
          {full_name(record), span_before(context_, scope ? scope.getBeginLoc() : name, name)});
    }
    return true;
  }

  const ASTContext& context_;
  const Definitions& definitions_;
  Outline& outline_;
  const FunctionDecl* function_ = nullptr;  // The definition that is being traversed.
  std::optional<ParentMap>* parents_ = nullptr;
  bool has_launch_ = false;
};

}  // namespace

void record_outline(ASTContext& context, const Definitions& definitions, Reading& reading) {
  Outliner outliner(context, definitions, reading);
  for (Decl* each : context.getTranslationUnitDecl()->noload_decls()) outliner.TraverseDecl(each);

  const SourceManager& sources = context.getSourceManager();
  for (const FunctionDecl* pattern : definitions.templates) {
    reading.unit.outline.templates[place_of(sources, pattern->getFirstDecl()->getLocation())] =
        place_of(sources, pattern->getLocation());
  }
}

}  // namespace lint
