// Questions about what the threads of a launch can do. "Yes" comes with a witness. "No" also stands
// for a question that rests on data, or on a relation between sizes that the program may keep.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <memory>

#include "domain/kernel_run.hpp"
#include "prove/old_answers.hpp"

namespace lint {

struct ThreadId {
  std::array<std::int64_t, 3> thread = {}, block = {};
};

struct Witness {
  std::vector<std::pair<std::string_view, std::int64_t>> sizes;  // A name may be empty.
  std::vector<ThreadId> threads;
  std::vector<std::int64_t> numbers;  // Each question says which.
  bool is_sure = false;               // No input, unknown size or unknown test has a part in it.
  Place wide_test = {};               // A test with <= that would be right with <.
};

struct Verdict {
  Answer answer = Answer::no;
  Witness witness = {};
};

// Holds Z3, what it has answered, and how much it has been asked about each kernel.
class Prover {
 public:
  explicit Prover(OldAnswers* old);
  ~Prover();
  struct Solver;
  Solver& solver();

  OldAnswers* const old_answers;  // May be null.

 private:
  std::unique_ptr<Solver> solver_;
};

// What a question is about. `place` is that of the kernel, or of the host's line.
struct Subject {
  Prover& prover;
  const KernelRun& run;
  Place place;
  std::string_view rule;
};

using Spots = llvm::ArrayRef<const Spot*>;

// bounds.cpp

// Does one of these lie outside the first `room` bytes? Gives which one, its position, its size and
// the room. With no room, only the start counts.
Verdict leaves_room(const Subject& subject, Spots spots, Term room);

// Would one do so in a larger grid, only because a test has <= for <? Gives the same.
Verdict larger_grid_leaves_room(const Subject& subject, Spots spots, Term room);

// Does a test let through the thread whose number along the axis is `count`, and none after it?
// Gives the count.
Verdict admits_one_more(const Subject& subject, const Spot& spot, std::size_t axis, Term count);

// Does a thread get here? Gives 1 if that hangs on data, or on a flag that is not known.
Verdict is_reached(const Subject& subject, Guard guard);

// Does the product pass the end of its type, at the smallest inputs? Gives its value.
Verdict overflows(const Subject& subject, const Widened& use);

// coverage.cpp

// Would one more block along the axis use an element that no thread uses? `all` are the uses of one
// array. Gives the position, and 1 if a test of the kernel's limits the index.
Verdict leaves_elements(const Subject& subject, const Spot& spot, Spots all, std::size_t axis,
                        const Derivation* grid);

// Does the last of `uses` read shared memory that a test keeps the earlier ones from writing? Gives
// the position.
Verdict reads_gap(const Subject& subject, Spots uses);

// races.cpp

// Do two threads use one place of an array, unordered, and the second changes it? Gives the two
// spots' numbers, the position or -1, and 1 if the threads are in one warp.
Verdict has_race(const Subject& subject, Spots all);

// The two spots read and then write an element that data chooses. Can two threads choose alike?
Verdict may_collide(const Subject& subject, const Spot& write);

// Does one thread of a block reach the barrier, and another not? Gives 1 if the other goes on to a
// later barrier.
Verdict diverges(const Subject& subject, std::size_t barrier);

}  // namespace lint
