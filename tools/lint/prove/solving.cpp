// Hands a question to Z3, and makes its witness as small as it can be.
#include <llvm/Support/xxhash.h>

#include "facts/limits.hpp"
#include "prove/question.hpp"

namespace lint {
namespace {

// Since the solver was made. It may wrap around.
unsigned steps_of(const z3::solver& solver) {
  const z3::stats counts = solver.statistics();
  for (unsigned i = 0; i < counts.size(); ++i) {
    if (counts.key(i) != "rlimit count") continue;
    return counts.is_uint(i) ? counts.uint_value(i)
                             : static_cast<std::uint64_t>(counts.double_value(i));
  }
  return 0;
}

}  // namespace

Prover::Prover(OldAnswers* old) : old_answers(old) {}
Prover::~Prover() = default;

Prover::Solver& Prover::solver() {
  if (solver_ == nullptr) {
    solver_ = std::make_unique<Solver>();
    solver_->z3.set("rlimit", limits::solver_steps);
  }
  return *solver_;
}

z3::check_result Question::check() {
  solver_.z3.pop(Z3_solver_get_num_scopes(context, solver_.z3));
  solver_.z3.push();
  for (const z3::expr& each : conditions_) solver_.z3.add(each);
  return check_again();
}

z3::check_result Question::check_again() {
  const unsigned before = steps_of(solver_.z3);
  const z3::check_result result = solver_.z3.check();
  solver_.effort(subject_).steps += steps_of(solver_.z3) - before;
  return result;
}

Answer Question::solve() {
  const z3::check_result result = check();
  return result == z3::sat ? Answer::yes : result == z3::unsat ? Answer::no : Answer::unknown;
}

Answer Question::recall_or_solve(const z3::expr& formula) {
  OldAnswers* old = subject_.prover.old_answers;
  if (old == nullptr) return solve();
  const auto [known, is_new] = old->try_emplace(llvm::xxh3_64bits(formula.to_string()));
  auto& [answer, cost] = known->second;
  std::uint64_t& steps = solver_.effort(subject_).steps;
  if (is_new) {
    const std::uint64_t before = steps;
    answer = solve();
    cost = steps - before;
  } else {
    steps += cost;
  }
  return answer;
}

Answer Question::decide() {
  add_tests_of_host();
  if (is_inexact_) return Answer::unknown;
  const z3::expr formula = all(conditions_);
  if (const auto known = solver_.answers.find(formula.id()); known != solver_.answers.end())
    return known->second.second;
  if (solver_.effort(subject_).steps > limits::kernel_steps) return Answer::unknown;
  const Answer answer = recall_or_solve(formula);
  solver_.answers.emplace(formula.id(), std::pair(formula, answer));
  return answer;
}

Witness Question::smallest_witness() {
  if (check() != z3::sat) return {};
  z3::solver& z3 = solver_.z3;
  z3::model model = z3.get_model();
  const auto now = [&](const z3::expr& value) {
    std::int64_t fixed = 0;
    return model.eval(value, true).is_numeral_i64(fixed) ? fixed : Interval::no_high;
  };
  // It tries small values first, since one of them will do as a rule.
  const auto lower = [&](const z3::expr& value) {
    if (value.is_numeral()) return;
    for (std::int64_t low = 0; low < now(value);) {
      const std::int64_t tried = std::min(2 * low, low + (now(value) - low) / 2);
      z3.push();
      z3.add(value >= 0 && value <= number(tried));
      if (check_again() == z3::sat) {
        model = z3.get_model();
      } else {
        low = tried + 1;
      }
      z3.pop();
    }
    z3.add(value == number(now(value)));
  };

  const auto own_sizes = llvm::ArrayRef(sizes_).take_front(own_sizes_);
  for (const auto& [symbol, value] : own_sizes) {
    if (!is_assumed(symbol)) lower(value);
  }
  for (const Thread* each : real_threads_) {
    for (const z3::expr& index : llvm::reverse(each->index)) lower(index);
  }
  for (const z3::expr& each : rounds_) lower(each);

  Witness witness;
  witness.is_sure = own_sizes.empty() && !has_unknowns_;
  for (const auto& [symbol, value] : own_sizes) {
    witnessed_[symbol] = now(value);
    if (!is_assumed(symbol) || (value.is_numeral() && scenario.spare_index == 0))
      witness.sizes.emplace_back(reader.run.terms->provenance(symbol).name, now(value));
  }
  for (const Thread* each : real_threads_) {
    ThreadId& id = witness.threads.emplace_back();
    for (std::size_t axis = 0; axis < axis_count; ++axis)
      (axis < 3 ? id.thread : id.block)[axis % 3] = now(each->index[axis]);
  }
  for (const z3::expr& each : shown_) witness.numbers.push_back(now(each));
  return witness;
}

Scenario Question::as_witnessed() const { return {witnessed_}; }

}  // namespace lint
