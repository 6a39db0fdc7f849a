#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Basic/SourceManager.h>

#include "facts/facts.hpp"
#include "parse/repairs.hpp"
#include "parse/token_log.hpp"
#include "parse/written_text.hpp"

namespace lint {

// An error of Clang's.
struct Refusal {
  unsigned id;
  clang::SourceLocation location;
  bool in_body;
};

struct UnknownName {
  clang::SourceLocation location;  // Where it is spelled.
  bool in_body;
};

// One compilation in progress.
struct Reading {
  Reading(Unit& filled, Side compiled, const Repairs& applied)
      : unit(filled),
        side(compiled),
        repairs(applied),
        merged_functions(applied.merged_functions) {}

  Unit& unit;
  Side side;
  const Repairs& repairs;
  std::set<std::string> merged_functions;  // Those of the repairs, and the member kernels so far.
  std::string directives;                  // As in Parsed.
  std::string problem;                     // The first one.
  std::vector<clang::SourceLocation> architecture_tests;  // One for each of the unit's.

  // These live as long as Clang's own state.
  clang::Sema* sema = nullptr;
  std::unique_ptr<TokenLog> tokens;
  std::unique_ptr<WrittenTexts> texts;

  std::vector<Refusal> refusals;
  std::set<std::size_t> errors;  // The positions of those among the tokens.
  std::vector<std::string> missing_headers;
  std::vector<UnknownName> unknown_names;
  Crossings crossings;  // Those that Clang has refused.
  std::optional<Repairs> next_repairs;

  // An opaque constant or a made-up argument may be behind any size and any template's number.
  bool numbers_are_made_up = false;
  std::optional<bool> trial_failed;  // Set while a template is tried with made-up arguments.

  bool is_made_up(const clang::Expr* constant) const;

  bool has_error(std::size_t first, std::size_t end) const {
    const auto next = errors.lower_bound(first);
    return next != errors.end() && *next < end;
  }

  void complain(const std::string& cause) {
    if (problem.empty()) problem = cause;
  }
};

bool in_library(const clang::SourceManager& sources, clang::SourceLocation location);
bool in_library(const clang::Decl* declaration);
Place place_of(const clang::SourceManager& sources, clang::SourceLocation location);

// The user wrote the attribute. Clang adds its own to constexpr functions and variables.
template <typename Attribute>
bool is_marked(const clang::Decl* declaration) {
  for (const clang::Decl* each : declaration->redecls()) {
    for (const auto* attribute : each->specific_attrs<Attribute>()) {
      if (!attribute->isImplicit()) return true;
    }
  }
  return false;
}

// The functions and static variables that the user's files define, with templates instantiated.
struct Definitions {
  std::vector<const clang::FunctionDecl*> functions;
  std::vector<const clang::VarDecl*> variables;
  std::vector<clang::FunctionDecl*> templates;  // As they are written.
};
Definitions find_definitions(clang::ASTContext& context);

void lower(clang::ASTContext& context, const Definitions& definitions, Reading& reading);
void record_outline(clang::ASTContext& context, const Definitions& definitions, Reading& reading);
void record_meanings(clang::ASTContext& context, const Definitions& definitions, Reading& reading);

}  // namespace lint
