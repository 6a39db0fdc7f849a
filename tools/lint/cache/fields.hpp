// The members of all that the cache keeps. A list that lacks one does not compile.
#pragma once

#include "parse/parse.hpp"

namespace lint {

#define LINT_FIELDS(Record, ...)                       \
  template <typename Archive>                          \
  void with_fields(Archive& archive, Record& record) { \
    auto& [__VA_ARGS__] = record;                      \
    archive(__VA_ARGS__);                              \
  }

// NOLINTBEGIN(bugprone-macro-parentheses)
LINT_FIELDS(Place, file, line, column)
LINT_FIELDS(Span, file, begin, end)
LINT_FIELDS(Head, place, specifiers)
LINT_FIELDS(Borrowing, kind, name, declarator, scope, uses, is_private, is_type, needs_this)
LINT_FIELDS(Borrowings, all, obstacle)
LINT_FIELDS(Named, name, declaration)
LINT_FIELDS(MemberKernel, place, first_declaration, name, family, is_friend, is_static, is_marked,
            is_pure, is_in_class, is_definition, head, body, classes, namespaces, class_parameters,
            template_parameters, parameters, outermost_class, borrowings, obstacle)
LINT_FIELDS(MemberLaunch, family, name, is_of_plain_method)
LINT_FIELDS(Lambda, captures, statement, function, parameters, is_extended, has_macro,
            captures_by_reference, captures_this, refused_in, borrowings, obstacle)
LINT_FIELDS(ArgumentText, text, bare, element, element_size, is_address, is_pointer,
            is_pointer_variable, points_to_const, is_integer, is_global_constant, is_plain,
            is_operand)
LINT_FIELDS(CallText, name, whole, callee, scope, statement, arguments, result, library_type,
            has_template_arguments, is_in_template, is_in_macro, parameter)
LINT_FIELDS(TypeName, type, scope)
LINT_FIELDS(Division, dividend, divisor, is_only_a_grid)
LINT_FIELDS(Outline, member_kernels, member_launches, lambdas, calls, type_names, divisions,
            templates)

LINT_FIELDS(Type, name, size, element_size, pointers, has_array, has_destructor, lambda)
LINT_FIELDS(VirtualTable::Entry, function, offset)
LINT_FIELDS(VirtualTable, name, entries)
LINT_FIELDS(Node, op, scalar, bits, is_copy, number, place, name, type, function, global, table,
            home, operands)
LINT_FIELDS(Parameter, name, object, is_address)
LINT_FIELDS(Function, name, key, is_external, place, unit, runs, parameters, max_threads,
            is_destructor, returns_address, is_generic, is_unusable, is_made_up, is_inline,
            is_virtual, heads, lambda, pattern, first_use, has_body, body, slots, is_library, model,
            counterpart, library_type, is_cuda_api, returns_status, follows_pointers, calls_back,
            host_callee)
LINT_FIELDS(Global, name, key, place, unit, type, home, storage, is_defined, is_inline, is_external,
            is_const, is_local, is_shared, initialise, destroy)
LINT_FIELDS(Meaning, value, definition, use)
LINT_FIELDS(ArchitectureTest, place, compares, in_host_function)
LINT_FIELDS(Inclusion, file, switched_off)
LINT_FIELDS(Build, cuda, relocatable, extended_lambda, relaxed_constexpr, by_clang, has_command,
            per_thread_stream, is_surely_cuda, system, file)
LINT_FIELDS(Unit, file, inclusions, functions, globals, types, tables, main, build, outline,
            is_read_in_full, cuda_in_plain_code, asks_for_pageable_access,
            device_functions_named_on_host, architecture_tests, meanings, device, host)
LINT_FIELDS(Parsed, unit, problem, refusals, directives, has_crashed)
LINT_FIELDS(Preamble, directives, compiled)
LINT_FIELDS(Probes, paths, listings)

LINT_FIELDS(Flags, arguments, is_cuda, is_nvcc, relaxed_constexpr, architectures, relocatable,
            extensible_whole_program, extended_lambda, device_debug, device_optimisation,
            per_thread_stream, lost_options_file)
LINT_FIELDS(GuessedHeader, file, has_system_name)
LINT_FIELDS(Job, file, flags, guessed_headers, build)
LINT_FIELDS(Toolkit, include, major, minor)
// NOLINTEND(bugprone-macro-parentheses)

#undef LINT_FIELDS

}  // namespace lint
