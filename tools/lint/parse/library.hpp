// What is known of functions and classes from their declarations, above all those of libraries.
#pragma once

#include "parse/reading.hpp"

namespace lint {

bool has_layout(clang::QualType type);
std::string full_name(const clang::NamedDecl* named);  // With scopes and template arguments.
Runs where_it_runs(const clang::FunctionDecl* function);

// Its body is lowered: the user's functions, and small library ones such as those of std::array.
bool is_followed(const clang::FunctionDecl* function);
// For the parser to ask at each body. Most of a small file's time would go to those of libraries.
bool skips_body(clang::FunctionDecl* function);

// Classes that the solver models. Each keeps its pointer in its first bytes.
enum class Holder {
  none,
  host_vector,
  device_vector,
  other_vector,
  shared,
  device_pointer,
  string,
  map,
  function
};
Holder holder_of(const clang::CXXRecordDecl* record);
clang::QualType element_of(const clang::CXXRecordDecl* holder);

bool is_in(const clang::Decl* declaration, llvm::StringRef outermost_namespace);

// It is a standard algorithm, which reads or writes through its pointer arguments.
bool follows_pointers(const clang::FunctionDecl* function);

// It is of printf's or scanf's family, and its format makes it follow the argument at `position`.
bool reads_by_format(const clang::FunctionDecl* function,
                     llvm::ArrayRef<const clang::Expr*> arguments, unsigned position);

// It belongs to CUB or cuBLAS, and its kernels follow the parameter at `position`.
bool takes_device_pointer(const clang::FunctionDecl* function, unsigned position);

// For a call of a Thrust algorithm, the side that does the work.
std::optional<Side> side_of_algorithm(const clang::CallExpr* call);

// The one operator() of a lambda or of a user's class, if the type is such.
const clang::FunctionDecl* call_operator_of(clang::QualType type);

// The function in which `function`, such as emplace_back, constructs a `type` from `count` values.
const clang::FunctionDecl* find_construction(const clang::FunctionDecl* function,
                                             clang::QualType type, unsigned count);

// A host function of the user's that the library function calls, directly or not.
const clang::FunctionDecl* find_host_callee(const clang::FunctionDecl* function);

}  // namespace lint
