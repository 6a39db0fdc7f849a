// One formula for Z3, over whole numbers: terms and guards, as one thread or two see them.
#pragma once

#include <llvm/ADT/MapVector.h>
#include <z3++.h>

#include <map>

#include "prove/mentions.hpp"
#include "prove/prove.hpp"

namespace lint {

struct Prover::Solver {
  struct Effort {
    std::uint64_t steps = 0;
    unsigned undecided = 0;
  };
  z3::context context;
  z3::solver z3{context, z3::solver::simple()};
  std::map<unsigned, std::pair<z3::expr, Answer>> answers;  // By the id of the formula.
  std::map<std::pair<Place, std::string_view>, Effort> efforts;

  Effort& effort(const Subject& subject) { return efforts[{subject.place, subject.rule}]; }
};

// The values that the sizes have in a question.
struct Scenario {
  std::map<Term, std::int64_t> pins = {};
  // An input that has no pin lies between these. Tiny ones break too many programs to be of use.
  std::int64_t least_input = 8;
  std::int64_t largest_input = 0;  // 0 stands for the limit.
  // The highest index along an axis whose size is assumed, and has no pin.
  std::int64_t spare_index = 0;
  std::int64_t most_rounds = 0;  // Of a loop. 0 stands for any number.
};

class Question {
 public:
  // What a thread's own symbols stand for.
  struct Thread {
    std::vector<z3::expr> index;
    Thread* twin = nullptr;  // This one is in the same round of each loop, and reads the same data.
    bool is_digest = false;  // Data stands for where it was read, and what is lost for 0.
    // Z3 numbers new formulas by the order in which old ones were freed, and its search follows
    // those numbers. So that order must not depend on addresses.
    llvm::MapVector<const Loop*, z3::expr> rounds = {};
    llvm::MapVector<Term, z3::expr> values = {};
    llvm::MapVector<Term, z3::expr> unknowns = {};
  };

  Question(const Subject& subject, Reader& reader, Scenario scenario);

  // A thread of the launch, whose index is 0 along the other axes. Along `beyond`, it has no limit.
  Thread& thread(Axes axes, Axes beyond = 0);
  Thread& digest_view(Thread& of);

  z3::expr number(std::int64_t value) { return context.int_val(value); }
  z3::expr variable();
  z3::expr value(Thread& thread, Term term);
  z3::expr holds(Thread& thread, Guard guard) { return holds(thread, guard, reader.run.start); }
  z3::expr passes(Thread& thread, Guard test);  // That one node.
  z3::expr all(const std::vector<z3::expr>& parts);
  z3::expr any(const std::vector<z3::expr>& parts);
  z3::expr same_block(const Thread& a, const Thread& b);
  z3::expr number_in_grid(Thread& thread, std::size_t axis);

  void require(const z3::expr& condition) { conditions_.push_back(condition); }
  void show(const z3::expr& value) { shown_.push_back(value); }

  Answer decide();
  Witness smallest_witness();     // After a yes.
  Scenario as_witnessed() const;  // After that: with a pin for each size.

  const Scenario scenario;
  Reader& reader;
  z3::context& context;
  bool is_partial = false;  // It leaves out some rounds of a loop.

 private:
  z3::expr holds(Thread& thread, Guard guard, Guard since);
  z3::expr truth(Thread& thread, Term condition);
  z3::expr translate(Thread& thread, Term term);
  z3::expr symbol(Thread& thread, Term term);
  z3::expr size(Term symbol);
  z3::expr unknown(Thread& thread, Term symbol);
  z3::expr round(Thread& thread, const Loop& loop);
  z3::expr loop_variable(Thread& thread, Term variable);
  z3::expr is_in_round(Thread& thread, const Loop& loop);
  z3::expr limited(const z3::expr& value, Interval range);
  void add_tests_of_host();
  Answer solve();
  Answer recall_or_solve(const z3::expr& formula);
  z3::check_result check();
  z3::check_result check_again();  // With what has been added since.

  // operations.cpp
  z3::expr operate(Operator how, const z3::expr& a, const z3::expr& b, bool is_natural);
  z3::expr operate_on_bits(Operator how, const z3::expr& a, const z3::expr& b);

  const Subject& subject_;
  Prover::Solver& solver_;
  std::deque<Thread> threads_;
  std::vector<const Thread*> real_threads_;
  std::vector<z3::expr> conditions_, shown_, rounds_;
  std::vector<std::pair<Term, z3::expr>> sizes_;
  std::size_t own_sizes_ = 0;  // The rest are only in tests of the host.
  std::map<Term, std::int64_t> witnessed_;
  unsigned variables_ = 0;
  std::size_t operations_ = 0;
  bool is_adding_host_tests_ = false;
  bool has_unknowns_ = false;
  bool is_inexact_ = false;  // An operation had to be left open, so a model proves nothing.
};

}  // namespace lint
