// Things that stand for names which nothing declares. They take part in any expression, so that
// Clang accepts the code around them, and nothing is known of them.
#pragma once

#include <clang/AST/Expr.h>

#include "parse/repairs.hpp"

namespace lint {

constexpr const char* opaque_namespace = "__lint_opaque";
std::string opaque_header(const Repairs& repairs);

// The declaration of that name in the header, if any.
clang::NamedDecl* find_opaque(const clang::ASTContext& context, llvm::StringRef name);

// nvcc needs no `template` in `object.name<1>()`, if the object's type depends on a template's
// parameter. Clang needs none either, once it finds a class template of that name.
clang::NamedDecl* find_member_template(const clang::ASTContext& context, llvm::StringRef name);

bool is_opaque(const clang::Decl* declaration);
bool holds_opaque(clang::QualType type);  // So its size and its layout are not the real ones.
bool has_opaque_base(const clang::CXXRecordDecl* record);
bool may_have_own_allocator(clang::QualType type);  // An operator new that lint cannot see.

// A macro that nothing defines stood before it, and may have marked it for the device.
bool has_unknown_mark(const clang::Decl* declaration);
constexpr const char* unknown_mark = " __attribute__((annotate(\"unknown macro\")))";

// The value of this constant expression rests on an opaque size or an opaque constant. With
// `numbers_are_made_up`, so may any argument of a template, and the size of any class or array.
bool rests_on_opaque(const clang::Stmt* code, bool numbers_are_made_up);

// The last part of a name that the repairs have joined.
llvm::StringRef unqualified(llvm::StringRef name);

}  // namespace lint
