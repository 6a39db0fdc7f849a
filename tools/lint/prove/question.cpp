// From terms and guards to Z3's formulas.
#include "prove/question.hpp"

#include <llvm/ADT/STLExtras.h>

#include "facts/limits.hpp"

namespace lint {

Question::Question(const Subject& subject, Reader& of_run, Scenario sizes)
    : scenario(std::move(sizes)),
      reader(of_run),
      context(subject.prover.solver().context),
      subject_(subject),
      solver_(subject.prover.solver()) {}

// They are numbered as they come, so a question that is put again is the same formula.
z3::expr Question::variable() {
  return context.constant(context.int_symbol(static_cast<int>(variables_++)), context.int_sort());
}

z3::expr Question::all(const std::vector<z3::expr>& parts) {
  z3::expr_vector list(context);
  for (const z3::expr& each : parts) list.push_back(each);
  return z3::mk_and(list);
}

z3::expr Question::any(const std::vector<z3::expr>& parts) {
  z3::expr_vector list(context);
  for (const z3::expr& each : parts) list.push_back(each);
  return z3::mk_or(list);
}

z3::expr Question::limited(const z3::expr& value, Interval range) {
  if (range.low != Interval::no_low) require(value >= number(range.low));
  if (range.high != Interval::no_high) require(value <= number(range.high));
  return value;
}

Question::Thread& Question::thread(Axes axes, Axes beyond) {
  constexpr std::int64_t most_threads = 1024;
  Thread& made = threads_.emplace_back();
  real_threads_.push_back(&made);
  made.index.resize(axis_count, number(0));
  for (std::size_t axis = 0; axis < axis_count; ++axis) {
    const Term count = reader.extent(axis);
    const bool is_free = (beyond & axis_bit(axis)) != 0;
    if (axis < 3 && !count->constant()) limited(value(made, count), {1, most_threads});
    if (!is_free && ((axes & axis_bit(axis)) == 0 || count == Terms::one())) continue;
    made.index[axis] = limited(variable(), {0, Interval::no_high});
    if (is_free) continue;
    const auto is_open = [&](Term each) {
      return is_assumed(each) && scenario.pins.count(each) == 0;
    };
    if (llvm::any_of(reader.of(count).sizes, is_open)) {
      require(made.index[axis] <= number(scenario.spare_index));
      if (count->kind != TermNode::Kind::symbol) continue;
    }
    require(made.index[axis] < value(made, count));
  }
  return made;
}

Question::Thread& Question::digest_view(Thread& of) {
  return threads_.emplace_back(Thread{of.index, &of, true});
}

z3::expr Question::same_block(const Thread& a, const Thread& b) {
  return a.index[3] == b.index[3] && a.index[4] == b.index[4] && a.index[5] == b.index[5];
}

z3::expr Question::number_in_grid(Thread& thread, std::size_t axis) {
  return thread.index[axis + 3] * value(thread, reader.extent(axis)) + thread.index[axis];
}

z3::expr Question::size(Term symbol) {
  for (const auto& [known, value] : sizes_) {
    if (known == symbol) return value;
  }
  const auto pin = scenario.pins.find(symbol);
  Interval range = symbol->range;
  if (pin == scenario.pins.end() && !is_assumed(symbol) && !is_adding_host_tests_) {
    range = common(range,
                   {range.low < 1 ? scenario.least_input : 1,
                    scenario.largest_input > 0 ? scenario.largest_input : limits::largest_input});
  }
  const z3::expr value = pin != scenario.pins.end() ? number(pin->second) : variable();
  sizes_.emplace_back(symbol, value);
  return limited(value, range);
}

z3::expr Question::unknown(Thread& thread, Term symbol) {
  if (thread.is_digest) {
    const Term source = reader.run.terms->provenance(symbol).read_at;
    return source != nullptr ? value(thread, source) : number(0);
  }
  if (thread.twin != nullptr) return unknown(*thread.twin, symbol);
  has_unknowns_ = true;
  if (thread.unknowns.count(symbol) == 0)
    thread.unknowns.try_emplace(symbol, limited(variable(), symbol->range));
  return thread.unknowns.find(symbol)->second;
}

z3::expr Question::round(Thread& thread, const Loop& loop) {
  if (const auto known = thread.rounds.find(&loop); known != thread.rounds.end())
    return known->second;
  if (thread.twin != nullptr) return round(*thread.twin, loop);
  rounds_.push_back(limited(
      variable(), {0, scenario.most_rounds > 0 ? scenario.most_rounds : Interval::no_high}));
  return thread.rounds.try_emplace(&loop, rounds_.back()).first->second;
}

// One that halves or doubles is written out, round by round.
z3::expr Question::loop_variable(Thread& thread, Term variable) {
  const Provenance from = reader.run.terms->provenance(variable);
  const z3::expr now = round(thread, *from.loop);
  std::vector<z3::expr> table{value(thread, from.first)};
  if (const Term step = reader.step_of(variable))
    return table[0] + operate(Operator::multiply, now, value(thread, step), false);
  while (table.size() < limits::table_rounds) {
    Thread earlier{thread.index, &thread, thread.is_digest};
    earlier.values.try_emplace(variable, table.back());
    table.push_back(value(earlier, from.next));
  }
  is_partial = true;
  require(now < number(limits::table_rounds));
  z3::expr chosen = table.back();
  for (std::size_t i = table.size() - 1; i-- > 0;)
    chosen = z3::ite(now <= number(static_cast<std::int64_t>(i)), table[i], chosen);
  return chosen;
}

z3::expr Question::symbol(Thread& thread, Term term) {
  const Provenance from = reader.run.terms->provenance(term);
  if (from.formula != nullptr) return value(thread, from.formula);
  if (from.when != nullptr)
    return z3::ite(holds(thread, from.when, from.since), number(1), number(0));
  constexpr std::int64_t any_size = 10007;
  if (reader.is_size(term))
    return thread.is_digest && scenario.pins.count(term) == 0 ? number(any_size) : size(term);
  if (const auto axis = reader.axis_of(term)) return thread.index[*axis];
  return reader.is_regular(term) ? loop_variable(thread, term) : unknown(thread, term);
}

z3::expr Question::truth(Thread& thread, Term condition) {
  using Kind = TermNode::Kind;
  if (condition->kind == Kind::is_zero) return value(thread, condition->operand(0)) == 0;
  if (condition->kind == Kind::is_negative) return value(thread, condition->operand(0)) < 0;
  const bool is_negation =
      condition->scale == -1 && condition->shift == 1 && condition->base->range == Interval{0, 1};
  return is_negation ? !truth(thread, condition->base) : value(thread, condition) != 0;
}

z3::expr Question::translate(Thread& thread, Term term) {
  using Kind = TermNode::Kind;
  switch (term->kind) {
    case Kind::constant:
      return number(term->value);
    case Kind::symbol:
      return symbol(thread, term);
    case Kind::is_zero:
    case Kind::is_negative:
      return z3::ite(truth(thread, term), number(1), number(0));
    case Kind::choice: {
      const z3::expr condition = truth(thread, term->operand(0)).simplify();
      if (condition.is_true() || condition.is_false())
        return value(thread, term->operand(condition.is_true() ? 1 : 2));
      const z3::expr yes = value(thread, term->operand(1));
      return z3::ite(condition, yes, value(thread, term->operand(2)));
    }
    case Kind::operation: {
      const z3::expr first = value(thread, term->operand(0));
      return operate(static_cast<Operator>(term->value), first, value(thread, term->operand(1)),
                     term->operand(0)->range.low >= 0);
    }
    default:
      break;
  }
  const Operator how = term->kind == Kind::sum ? Operator::add : Operator::multiply;
  z3::expr total = number(term->kind == Kind::sum ? term->value : 1);
  for (const auto& part : term->parts) {
    total = operate(
        how, total,
        operate(Operator::multiply, number(part.factor), value(thread, part.term), false), false);
  }
  return total;
}

z3::expr Question::value(Thread& thread, Term term) {
  if (const auto known = thread.values.find(term); known != thread.values.end())
    return known->second;
  const z3::expr result = translate(thread, term);
  thread.values.try_emplace(term, result);
  return result;
}

// A test of size that holds in the first round and in the last holds in those between. For any
// other test, only the first two rounds are sure.
z3::expr Question::is_in_round(Thread& thread, const Loop& loop) {
  const z3::expr now = round(thread, loop);
  const auto went_on_after = [&](const z3::expr& earlier) {
    Thread then{thread.index, &thread, thread.is_digest};
    then.rounds.try_emplace(&loop, earlier);
    return holds(then, loop.goes_on, loop.start);
  };
  const Mentions& test = reader.of_test(loop.start);
  const z3::expr first = went_on_after(number(0));
  if (!test.is_opaque() && !test.tests_equality)
    return now == 0 || (first && went_on_after(now - 1));
  is_partial = true;
  return now == 0 || (first && now == 1);
}

z3::expr Question::passes(Thread& thread, Guard test) {
  if (test->test != nullptr) return truth(thread, test->test);
  if (test->loop != nullptr) return is_in_round(thread, *test->loop);
  const z3::expr one = holds(thread, test->one, test->before);
  return test->one == test->other ? one : one || holds(thread, test->other, test->before);
}

z3::expr Question::holds(Thread& thread, Guard guard, Guard since) {
  std::vector<z3::expr> tests;
  for (const Guard test : tests_of(guard, since)) tests.push_back(passes(thread, test));
  return all(tests);
}

// Those that speak of the question's sizes, or of sizes that are tied to them.
void Question::add_tests_of_host() {
  own_sizes_ = sizes_.size();
  is_adding_host_tests_ = true;
  if (sizes_.empty()) return;
  Thread host;
  auto open = tests_of(reader.run.start, nullptr);
  const auto take = [&](Guard test) {
    const auto is_its = [&](const auto& size) {
      return reader.of_test(test).sizes.contains(size.first);
    };
    if (test->loop != nullptr || llvm::none_of(sizes_, is_its)) return false;
    require(passes(host, test));
    return true;
  };
  for (std::size_t before = 0; before != sizes_.size();) {
    before = sizes_.size();
    llvm::erase_if(open, take);
  }
}

}  // namespace lint
