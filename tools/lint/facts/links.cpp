#include "facts/links.hpp"

#include <llvm/ADT/STLExtras.h>

namespace lint {
namespace {

using Symbol = std::pair<std::string_view, Place>;  // A key, or a template's first declaration.
using Links = std::map<const Unit*, std::set<const Unit*>>;

std::vector<Symbol> symbols_of(const Unit& unit, bool defined) {
  std::vector<Symbol> symbols;
  for (const Unit* side = &unit; side != nullptr; side = side->device.get()) {
    for (const Function& each : side->functions) {
      if (!each.is_external || each.is_library || each.has_body != defined) continue;
      symbols.emplace_back(each.key, Place());
      if (!defined && each.pattern) symbols.emplace_back("", each.pattern);
    }
    for (const Global& each : side->globals) {
      if (each.is_external && each.place && each.is_defined == defined)
        symbols.emplace_back(each.key, Place());
    }
  }
  for (const auto& [declaration, definition] : unit.outline.templates) {
    if (defined) symbols.emplace_back("", declaration);
  }
  return symbols;
}

void follow(Links& links, std::set<const Unit*>& reached) {
  for (std::vector<const Unit*> waiting(reached.begin(), reached.end()); !waiting.empty();) {
    const Unit* unit = waiting.back();
    waiting.pop_back();
    for (const Unit* next : links[unit]) {
      if (reached.insert(next).second) waiting.push_back(next);
    }
  }
}

}  // namespace

bool is_whole_program(const Unit& unit) {
  return unit.main != nullptr && symbols_of(unit, false).empty();
}

std::set<const Unit*> programs_with(std::set<const Unit*> seeds,
                                    const std::vector<const Unit*>& all) {
  std::map<Symbol, std::vector<const Unit*>> definers;
  for (const Unit* unit : all) {
    for (const Symbol& each : symbols_of(*unit, true)) definers[each].push_back(unit);
  }
  Links uses;
  Links users;
  for (const Unit* unit : all) {
    for (const Symbol& each : symbols_of(*unit, false)) {
      for (const Unit* definer : definers[each]) {
        uses[unit].insert(definer);
        users[definer].insert(unit);
      }
    }
  }
  follow(users, seeds);
  follow(uses, seeds);
  return seeds;
}

}  // namespace lint
