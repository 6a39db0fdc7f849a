#include "parse/library.hpp"

#include <llvm/Support/Path.h>

#include "parse/member_kernels.hpp"
#include "parse/opaque.hpp"

namespace lint {
namespace {

using namespace clang;

bool is_one_of(StringRef name, std::initializer_list<StringRef> names) {
  return llvm::is_contained(names, name);
}

StringRef identifier_of(const NamedDecl* named) {
  return named->getIdentifier() != nullptr ? named->getName() : "";
}

StringRef path_of(const Decl* declaration) {
  const SourceManager& sources = declaration->getASTContext().getSourceManager();
  return sources.getFilename(sources.getExpansionLoc(declaration->getLocation()));
}

StringRef header_of(const Decl* declaration) {
  return llvm::sys::path::filename(path_of(declaration));
}

bool is_algorithm(const FunctionDecl* function) {
  return is_in(function, "std") &&
         is_one_of(header_of(function), {"stl_algo.h", "stl_algobase.h", "stl_numeric.h",
                                         "algorithmfwd.h", "numeric", "algorithm"});
}

bool has_device_overload(const FunctionDecl* function) {
  const DeclContext* scope = function->getDeclContext()->getRedeclContext();
  for (const NamedDecl* each : scope->lookup(function->getDeclName())) {
    const FunctionDecl* overload = each->getUnderlyingDecl()->getAsFunction();
    if (overload != nullptr && is_marked<CUDADeviceAttr>(overload)) return true;
  }
  return false;
}

// nvcc has device versions of some library functions that carry no mark.
bool is_host_only_in_library(const FunctionDecl* function) {
  const StringRef name = identifier_of(function);
  // Clang takes every constexpr function for a device function too.
  const bool is_unmarked = is_in(function, "std") || !function->hasAttr<CUDADeviceAttr>();
  if (const auto* method = dyn_cast<CXXMethodDecl>(function))
    return is_unmarked && identifier_of(method->getParent()) != "initializer_list";
  if (is_algorithm(function) || (is_in(function, "std") && name == "swap")) return true;
  return (is_unmarked || function->isExternC()) && !name.starts_with("__") &&
         !name.starts_with("cuda") && !is_one_of(name, {"move", "forward", "addressof"}) &&
         !is_one_of(header_of(function), {"cmath", "std_abs.h", "math.h"}) &&
         !has_device_overload(function);
}

// Calls `visit` with each function that the body of `function` calls, until it returns true.
bool any_callee(const Stmt* code, llvm::function_ref<bool(const FunctionDecl*)> visit) {
  if (code == nullptr || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, ConstantExpr>(code)) {
    return false;
  }
  const FunctionDecl* callee = nullptr;
  if (const auto* call = dyn_cast<CallExpr>(code)) callee = call->getDirectCallee();
  if (const auto* construction = dyn_cast<CXXConstructExpr>(code)) {
    callee = construction->getConstructor();
  }
  if (callee != nullptr && visit(callee)) return true;
  return llvm::any_of(code->children(),
                      [&](const Stmt* child) { return any_callee(child, visit); });
}

// The nearest function that `matches`, among those that library code reaches from `start`.
const FunctionDecl* search(const FunctionDecl* start,
                           llvm::function_ref<bool(const FunctionDecl*)> matches,
                           llvm::function_ref<bool(const FunctionDecl*)> enters) {
  llvm::SetVector<const FunctionDecl*> queue;
  queue.insert(start);
  const FunctionDecl* found = nullptr;
  const auto visit = [&](const FunctionDecl* callee) {
    if (matches(callee)) found = callee;
    if (in_library(callee) && enters(callee)) queue.insert(callee);
    return found != nullptr;
  };
  for (std::size_t i = 0; i < queue.size() && found == nullptr; ++i) {
    if (const auto* constructor = dyn_cast_or_null<CXXConstructorDecl>(queue[i]->getDefinition())) {
      for (const CXXCtorInitializer* each : constructor->inits()) {
        if (found == nullptr) any_callee(each->getInit(), visit);
      }
    }
    if (found == nullptr) any_callee(queue[i]->getBody(), visit);
  }
  return found;
}

QualType type_argument(const CXXRecordDecl* record, unsigned index) {
  const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(record);
  if (instance == nullptr || index >= instance->getTemplateArgs().size()) return {};
  const TemplateArgument& argument = instance->getTemplateArgs()[index];
  return argument.getKind() == TemplateArgument::Type ? argument.getAsType() : QualType();
}

Holder vector_with(QualType allocator) {
  const CXXRecordDecl* record = allocator.isNull() ? nullptr : allocator->getAsCXXRecordDecl();
  if (record == nullptr) return Holder::other_vector;
  const StringRef name = identifier_of(record);
  if (is_in(record, "std") && name == "allocator") return Holder::host_vector;
  if (is_in(record, "thrust") && name == "device_allocator") return Holder::device_vector;
  return Holder::other_vector;
}

}  // namespace

bool has_layout(QualType type) {
  if (type.isNull() || type->isDependentType() || type->containsErrors() ||
      type->isUndeducedType() || type->isIncompleteType() || type->isFunctionType() ||
      type->isPlaceholderType() || !type->isConstantSizeType()) {
    return false;
  }
  const RecordDecl* record = type->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return record == nullptr || !record->isInvalidDecl();
}

std::string full_name(const NamedDecl* named) {
  std::string name;
  llvm::raw_string_ostream stream(name);
  named->getNameForDiagnostic(stream, named->getASTContext().getPrintingPolicy(), true);
  return name;
}

bool is_in(const Decl* declaration, StringRef outermost_namespace) {
  StringRef outermost;
  for (const DeclContext* scope = declaration->getDeclContext(); scope != nullptr;
       scope = scope->getParent()) {
    if (const auto* space = dyn_cast<NamespaceDecl>(scope)) outermost = space->getName();
  }
  return outermost == outermost_namespace;
}

Runs where_it_runs(const FunctionDecl* function) {
  if (function->hasAttr<CUDAGlobalAttr>() || is_member_kernel(function)) return Runs::kernel;
  if (has_unknown_mark(function)) return Runs::both;
  const Runs on_host = function->isConstexpr() ? Runs::host_constexpr : Runs::host;
  // Clang's own <algorithm> marks std::min and std::max for the device, and nvcc's does not.
  if (is_algorithm(function)) return on_host;
  if (is_marked<CUDADeviceAttr>(function)) {
    return is_marked<CUDAHostAttr>(function) ? Runs::both : Runs::device;
  }
  const auto* method = dyn_cast<CXXMethodDecl>(function);
  if (function->isImplicit() || function->isDefaulted() ||
      (method != nullptr && method->getParent()->isLambda())) {
    return Runs::both;
  }
  if (in_library(function)) return is_host_only_in_library(function) ? on_host : Runs::both;
  return on_host;
}

bool is_followed(const FunctionDecl* function) {
  if (!in_library(function)) return true;
  const StringRef header = header_of(function);
  if (header == "vector_types.h") return true;
  if (is_in(function, "cuda")) return is_one_of(header, {"span", "array"});
  if (is_in(function, "std") &&
      is_one_of(identifier_of(function), {"construct", "_Construct", "construct_at"})) {
    return true;
  }
  if (is_algorithm(function) && function->getNumParams() == 2 &&
      function->getParamDecl(0)->getType()->isReferenceType()) {
    return is_one_of(identifier_of(function), {"min", "max"});
  }
  if (is_in(function, "__gnu_cxx")) return is_one_of(header, {"stl_iterator.h", "new_allocator.h"});
  return is_in(function, "std") &&
         is_one_of(header, {"move.h", "stl_pair.h", "array", "tuple", "unique_ptr.h", "span",
                            "initializer_list", "utility", "utility.h", "invoke.h", "refwrap.h",
                            "optional", "range_access.h"});
}

bool skips_body(FunctionDecl* function) {
  // In a function for both sides, Clang drops a call that suits one side only, such as that of
  // min, unless the function is inline.
  if (function->hasAttr<CUDAHostAttr>() && function->hasAttr<CUDADeviceAttr>())
    function->setImplicitlyInline();
  return !is_followed(function) && !function->isTemplated() && !function->isTemplateInstantiation();
}

Holder holder_of(const CXXRecordDecl* record) {
  if (record == nullptr || !in_library(record)) return Holder::none;
  const StringRef name = identifier_of(record);
  if (is_in(record, "std")) {
    if (name == "vector" && !type_argument(record, 0)->isBooleanType()) {
      return vector_with(type_argument(record, 1));
    }
    if (is_one_of(name, {"shared_ptr", "__shared_ptr", "__shared_ptr_access"}))
      return Holder::shared;
    if (is_one_of(name, {"map", "unordered_map"})) return Holder::map;
    if (name == "basic_string") return Holder::string;
    if (name == "function") return Holder::function;
  } else if (is_in(record, "thrust")) {
    if (is_one_of(name, {"vector_base", "host_vector", "device_vector"})) {
      return vector_with(type_argument(record, 1));
    }
    if (is_one_of(name, {"device_ptr", "pointer"})) return Holder::device_pointer;
  }
  return Holder::none;
}

QualType element_of(const CXXRecordDecl* holder) {
  const QualType element = type_argument(holder, holder_of(holder) == Holder::map ? 1 : 0);
  if (element.isNull() || !element->isIncompleteArrayType()) return element;
  return holder->getASTContext().getBaseElementType(element);
}

bool follows_pointers(const FunctionDecl* function) {
  return is_algorithm(function) &&
         !is_one_of(identifier_of(function), {"min", "max", "minmax", "clamp"});
}

bool reads_by_format(const FunctionDecl* function, ArrayRef<const Expr*> arguments,
                     unsigned position) {
  const unsigned named = function->getNumParams();
  if (named == 0 || position < named) return false;
  const StringRef name = identifier_of(function);
  if (name.ends_with("scanf")) return true;
  const auto* format = dyn_cast<StringLiteral>(arguments[named - 1]->IgnoreParenCasts());
  return name.ends_with("printf") && format != nullptr && format->isOrdinary() &&
         format->getString().contains("%s") && !format->getString().contains("%p") &&
         arguments[position]->getType()->getPointeeType()->isCharType();
}

bool takes_device_pointer(const FunctionDecl* function, unsigned position) {
  if (position >= function->getNumParams()) return false;
  const ParmVarDecl* parameter = function->getParamDecl(position);
  if (parameter->getType()->getPointeeType()->isPointerType()) return false;  // May be on the host.
  if (const auto* method = dyn_cast<CXXMethodDecl>(function)) {
    return is_in(method, "cub") && identifier_of(method->getParent()).starts_with("Device") &&
           parameter->getName().starts_with("d_");
  }
  const StringRef name = identifier_of(function);
  return name.starts_with("cublas") && is_one_of(parameter->getName(), {"A", "B", "C", "x", "y"}) &&
         !name.contains("Set") && !name.contains("Get") && !name.contains("Xt");
}

std::optional<Side> side_of_algorithm(const CallExpr* call) {
  const FunctionDecl* callee = call->getDirectCallee();
  if (callee == nullptr || isa<CXXMethodDecl>(callee) || !is_in(callee, "thrust") ||
      call->getNumArgs() < 2) {
    return std::nullopt;
  }
  const StringRef name = identifier_of(callee);
  if (name.empty() || name.starts_with("make_") ||
      is_one_of(name,
                {"distance", "advance", "next", "prev", "swap", "min", "max", "tie", "free"})) {
    return std::nullopt;
  }
  const auto type_of = [&](unsigned i) {
    return call->getArg(i)->IgnoreImpCasts()->getType().getCanonicalType();
  };
  const auto mentions = [&](unsigned i, StringRef text) {
    return StringRef(type_of(i).getAsString()).contains(text);
  };
  if (mentions(0, "cuda_cub::") || mentions(0, "system::cuda::")) return Side::device;
  bool has_iterator_class = false;
  for (unsigned i = 0; i < call->getNumArgs(); ++i) {
    if (const FunctionDecl* functor = call_operator_of(type_of(i))) {
      if (where_it_runs(functor) == Runs::device) return Side::device;
    } else if (mentions(i, "device_ptr<")) {
      // A copy may have one end on each side.
      return name.contains("copy") ? std::nullopt : std::optional(Side::device);
    } else if (type_of(i)->isRecordType() && (mentions(i, "iterator") || mentions(i, "pointer"))) {
      has_iterator_class = true;
    }
  }
  const bool starts_with_pointer = type_of(0)->isPointerType() || type_of(0)->isArrayType();
  return starts_with_pointer && !has_iterator_class ? std::optional(Side::host) : std::nullopt;
}

const FunctionDecl* call_operator_of(QualType type) {
  const CXXRecordDecl* record = type.getNonReferenceType()->getAsCXXRecordDecl();
  if (record == nullptr || !record->hasDefinition() || in_library(record)) return nullptr;
  const auto found =
      record->lookup(record->getASTContext().DeclarationNames.getCXXOperatorName(OO_Call));
  if (!found.isSingleResult()) return nullptr;
  if (const auto* generic = dyn_cast<FunctionTemplateDecl>(found.front())) {
    for (const FunctionDecl* each : generic->specializations()) {
      if (each->hasBody()) return each;
    }
    return nullptr;
  }
  return dyn_cast<FunctionDecl>(found.front());
}

const FunctionDecl* find_construction(const FunctionDecl* function, QualType type, unsigned count) {
  const auto constructs = [&](const FunctionDecl* callee) {
    if (!is_one_of(identifier_of(callee), {"construct", "_Construct", "construct_at"}) ||
        callee->getNumParams() != count + 1) {
      return false;
    }
    const QualType made = callee->getParamDecl(0)->getType()->getPointeeType();
    return !made.isNull() && ASTContext::hasSameUnqualifiedType(made, type);
  };
  return search(function, constructs, [](const FunctionDecl*) { return true; });
}

const FunctionDecl* find_host_callee(const FunctionDecl* function) {
  return search(
      function,
      [](const FunctionDecl* callee) {
        return !in_library(callee) && where_it_runs(callee) == Runs::host;
      },
      [](const FunctionDecl* callee) { return callee->hasAttr<CUDADeviceAttr>(); });
}

}  // namespace lint
