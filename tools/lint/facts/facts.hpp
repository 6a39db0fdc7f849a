// What is kept of a source file: its functions, in a small language of addresses, loads and stores.
// Nothing here needs Clang, so a file's syntax tree is freed as soon as the file has been read.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "facts/build.hpp"
#include "facts/outline.hpp"

namespace lint {

struct Function;
struct Global;
struct Unit;

enum class Side { host, device };

struct Type {
  std::string_view name;               // Of a class.
  std::int64_t size = 0;               // 0 if the type is void or incomplete.
  std::int64_t element_size = 0;       // Of an array; otherwise the same as `size`.
  std::vector<std::int64_t> pointers;  // Their offsets. An array counts as its first element.
  bool has_array = false;
  bool has_destructor = false;
  Place lambda;  // For the type of one.
};

// The virtual functions of a class, by signature.
struct VirtualTable {
  struct Entry {
    const Function* function;
    std::int64_t offset;  // Of the base class that defines the function.
  };
  std::string_view name;
  std::map<std::string_view, Entry> entries;
};

// An object or a reference is always handled by its address. a, b, c and d are the operands.
enum class Op : std::uint8_t {
  unknown,   // Evaluates its operands. `number` is 1 if it makes an integer of a float, not 0.
  number,    // `number`. If it comes from a sizeof, a is that size.
  literal,   // The address of a string literal.
  thread,    // The ThreadValue in `number`, along the axis a.
  local,     // The value in slot `number`.
  bind,      // Puts a in slot `number`.
  declare,   // Makes a variable of `type`, and puts its address in slot `number`.
  shared,    // The address of the dynamic shared memory.
  global,    // The address of `global`.
  function,  // The address of `function`.
  table,     // The address of `table`, for the base class at offset `number`.
  field,     // a, plus `number` bytes.
  index,     // a, plus b elements of `number` bytes, or 0 if unknown. The code calls a `name`.
  load,      // The `scalar` at a, which has `number` bytes.
  store,     // Writes b to a, likewise, and gives a.
  copy,      // Copies a `type` from b to a, and gives a.
  zero,      // Fills the `type` at a with zeros.
  blur,      // Makes the `type` at a unknown.
  copied,    // Says that the object at a was copied from b; member by member if `number` is 1.
  compute,   // a and b, under the Operator in `number`. `bits` describes a.
  narrow,    // a, as an integer of `bits` bits.
  sequence,  // Evaluates its operands, and gives the last. `number` is 1 if they initialise a
             // static variable.
  scope,     // The same, and then evaluates what was deferred in it.
  defer,     // Evaluates a at the end of the scope; of the enclosing one if `number` is 1.
  branch,    // a ? b : c
  loop,      // while (a) { b; c; }. If `number` is 1, b comes before the first test.
  select,    // switch (a) b. The other operands are the cases: a label, with its value as operand.
  label,     // Label `number`.
  go_to,     // Jumps to label `number`.
  leave,     // break
  repeat,    // continue
  finish,    // return a
  stop,      // The path ends, as at a call of exit.
  raise,     // throw
  attempt,   // try a. The other operands are the handlers.
  forget,    // Code that could not be read: anything may have changed. If `number` is 1, it is
             // an unknown call that gets the operands.
  argument,  // a, which points to a `type`. `number` holds the Passing flags, and `function`
             // is its operator(), if it has one.
  call,      // `function`. The operands are the result's address, `this`, and the arguments.
             // `number` is 1 if the caller ignores the result.
  call_pointer,  // The same, with the function's address as one more operand.
  call_virtual,  // The same, for the signature in `name`.
  launch,        // a<<<b, c, d, the stream>>>(the other operands)
  offload,       // A library runs `function` on the device, with a copy of the `type` at a.
};

enum class Operator {
  add,
  subtract,
  multiply,
  divide,
  remainder,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  less,
  greater,
  less_equal,
  greater_equal,
  equal,
  not_equal,
};

enum class ThreadValue { thread_index, block_index, block_size, grid_size };

// A flag is a bool, or an enumeration that may say which side has some memory.
enum class Scalar : std::uint8_t { other, integer, flag, pointer };

enum Passing {
  may_write = 1,
  by_reference = 2,
  followed = 4,             // The callee reads or writes through it.
  followed_on_device = 8,   // A kernel of the callee's does.
  measured_as_pointer = 16  // Another argument is its sizeof.
};

// The slots of a call, and the operands of Op::call.
constexpr std::size_t result_slot = 0;
constexpr std::size_t this_slot = 1;
constexpr std::size_t first_argument = 2;

// A global variable, or a member of all the objects of a class. One object in all the files.
struct Home {
  std::string key;
  std::string_view name;
};
const Home* home_for(const std::string& key, std::string_view name);  // Thread-safe.

struct Node {
  Op op = Op::unknown;
  Scalar scalar = Scalar::other;  // Of what a load or a call gives, or a store writes.
  std::int8_t bits = 0;           // Of an integer. Negative if it is signed, and 0 if not known.
  bool is_copy = false;           // For `declare`: the variable is a copy, as a value parameter is.
  std::int64_t number = 0;
  Place place;
  std::string_view name;
  const Type* type = nullptr;
  const Function* function = nullptr;
  const Global* global = nullptr;
  const VirtualTable* table = nullptr;
  const Home* home = nullptr;  // For a `field` that holds pointers.
  std::vector<Node> operands;
};

struct Parameter {
  std::string_view name;
  const Type* object = nullptr;  // If it is a class, passed by value.
  bool is_address = false;
};

// Which sides nvcc compiles a function for.
enum class Runs { host, host_constexpr, device, both, kernel };

struct Function {
  std::string_view name;
  std::string key;  // The same in every compilation. Empty if no other one needs it.
  bool is_external = false;
  Place place;
  const Unit* unit = nullptr;
  Runs runs = Runs::both;
  std::vector<Parameter> parameters;
  std::int64_t max_threads = 0;  // From __launch_bounds__.
  bool is_destructor = false;
  bool returns_address = false;
  bool is_generic = false;   // It comes from a template.
  bool is_unusable = false;  // An inline function that nothing names, and no other file can.
  bool is_made_up = false;   // An instance of a template, with arguments that lint chose.
  bool is_inline = false;
  bool is_virtual = false;

  std::vector<Head> heads;  // None for a function that the compiler writes.
  Place lambda;             // For the operator of one.
  Place pattern;            // For an instance: the first declaration of its template,
  Place first_use;          // and the line that needs it, if one does.

  bool has_body = false;
  Node body;
  std::size_t slots = first_argument;

  // A library function with no body is known by its `model`, or else by these properties.
  bool is_library = false;
  std::string_view model;
  std::string_view counterpart;   // The standard class that it takes, gives or is of, if the device
  std::string_view library_type;  // has one like it; and that class with its arguments.
  bool is_cuda_api = false;
  bool returns_status = false;
  bool follows_pointers = false;
  bool calls_back = false;
  const Function* host_callee = nullptr;  // A host function of the user's that it reaches.
};

enum class Storage { host, device, managed, shared };

struct Global {
  std::string_view name;
  std::string key;
  Place place;
  const Unit* unit = nullptr;
  const Type* type = nullptr;
  const Home* home = nullptr;
  Storage storage = Storage::host;
  bool is_defined = false;
  bool is_inline = false;  // All its definitions are one variable.
  bool is_external = false;
  bool is_const = false;
  bool is_local = false;   // A static variable of a function.
  bool is_shared = false;  // It is declared __shared__.
  const Function* initialise = nullptr;
  const Function* destroy = nullptr;
};

// A constant or a layout, as one side's compilation sees it and uses it.
struct Meaning {
  std::string value;
  Place definition;  // Its last line.
  Place use;
};

struct ArchitectureTest {
  Place place;
  bool compares = false;  // It looks at the number, and not only at whether there is one.
  bool in_host_function = false;
};

enum class Answer { no, yes, unknown };

// One reading of a file of the user's by the preprocessor.
struct Inclusion {
  std::string_view file;
  std::vector<std::pair<unsigned, unsigned>> switched_off;  // The first and last lines, by an #if.
};

// One compilation of one file. Deques, because the facts point at each other.
struct Unit {
  std::string file;
  std::vector<Inclusion> inclusions;
  std::deque<Function> functions;
  std::deque<Global> globals;
  std::deque<Type> types;
  std::deque<VirtualTable> tables;
  const Function* main = nullptr;
  Build build;
  Outline outline;
  bool is_read_in_full = false;
  Place cuda_in_plain_code;  // Where a host compiler would refuse the file, if one may get it.
  bool asks_for_pageable_access = false;
  std::vector<Place> device_functions_named_on_host;

  std::vector<ArchitectureTest> architecture_tests;
  std::map<std::string, Meaning> meanings;
  std::shared_ptr<Unit> device;  // The device's compilation, if the file tests __CUDA_ARCH__.
  const Unit* host = this;
};

}  // namespace lint
