#include "report/coverage.hpp"

#include <llvm/ADT/STLExtras.h>

namespace lint {
namespace {

// What Clang made of the source, on both sides.
struct Compiled {
  explicit Compiled(const std::vector<const Unit*>& units) {
    for (const Unit* unit : units) {
      add(*unit);
      if (unit->device) add(*unit->device);
    }
  }

  void add(const Unit& unit) {
    for (const Inclusion& each : unit.inclusions) inclusions[each.file].push_back(&each);
    for (const Function& function : unit.functions) {
      if (!function.has_body || !function.place) continue;
      if (function.runs == Runs::kernel) kernels.insert(function.place);
      for (std::vector<const Node*> waiting{&function.body}; !waiting.empty();) {
        const Node& node = *waiting.back();
        waiting.pop_back();
        if (node.op == Op::launch && node.place) launches.insert(node.place);
        for (const Node& operand : node.operands) waiting.push_back(&operand);
      }
    }
  }

  const char* why_it_lacks(const Site& site) const {
    const auto found = inclusions.find(site.place.file);
    if (found == inclusions.end()) return "the file was not read";
    const auto leaves_it_out = [&](const Inclusion* inclusion) {
      return llvm::any_of(inclusion->switched_off, [&](const auto& lines) {
        return lines.first <= site.place.line && site.place.line <= lines.second;
      });
    };
    if (llvm::all_of(found->second, leaves_it_out))
      return "switched off by an #if, with these flags";
    return site.is_in_template ? "template code, of which lint saw no use"
                               : "not compiled as CUDA, or refused by Clang";
  }

  std::set<Place> kernels, launches;
  std::map<std::string_view, std::vector<const Inclusion*>> inclusions;
};

void count_sites(Site::Kind kind, const std::vector<Site>& sites, const Compiled& compiled,
                 const Walked& walked, FileTest counts, Coverage& coverage) {
  const bool is_kernel = kind == Site::Kind::kernel;
  const char* noun = is_kernel ? "kernel" : "launch";
  const std::set<Place>& checked = is_kernel ? walked.kernels : walked.launches;
  Coverage::Count& count = is_kernel ? coverage.kernels : coverage.launches;
  const auto add_compiled = [&](auto first, auto end) {
    if (!counts(first->file)) return;
    ++count.all;
    const auto missed =
        std::find_if(first, end, [&](const Place& each) { return checked.count(each) == 0; });
    if (missed == end) {
      ++count.checked;
    } else if (const auto gap = llvm::find_if(
                   walked.gaps, [&](const Gap& each) { return each.place == *missed; });
               is_kernel && gap != walked.gaps.end()) {
      coverage.unchecked.push_back({*missed, noun, gap->cause});
    } else {
      coverage.unchecked.push_back(
          {*missed, noun,
           is_kernel ? "lint could not follow all of the body" : "on no path that lint followed"});
    }
  };

  std::set<Place> unmatched = is_kernel ? compiled.kernels : compiled.launches;
  for (const Site& site : sites) {
    if (site.kind != kind) continue;
    const auto first = unmatched.lower_bound(site.first);
    const auto end = unmatched.upper_bound(site.last);
    if (first != end) {
      add_compiled(first, end);
      unmatched.erase(first, end);
    } else if (counts(site.place.file)) {
      ++count.all;
      coverage.unchecked.push_back({site.place, noun, compiled.why_it_lacks(site)});
    }
  }
  // The text does not show what comes from a library's macro, or from one on the command line.
  for (auto each = unmatched.begin(); each != unmatched.end(); ++each)
    add_compiled(each, std::next(each));
}

}  // namespace

Coverage measure_coverage(const std::vector<Site>& sites, const std::vector<const Unit*>& units,
                          const Walked& walked, const std::vector<Unread>& left_out,
                          FileTest counts) {
  const Compiled compiled(units);
  Coverage coverage;
  for (const Site::Kind kind : {Site::Kind::kernel, Site::Kind::launch})
    count_sites(kind, sites, compiled, walked, counts, coverage);

  std::set<std::pair<Place, std::string_view>> named;
  for (const Unchecked& each : coverage.unchecked) named.emplace(each.place, intern(each.cause));
  for (const Gap& gap : walked.gaps) {
    if (counts(gap.place.file) && named.emplace(gap.place, gap.cause).second)
      coverage.unchecked.push_back({gap.place, "code", gap.cause});
  }
  for (const Unread& each : left_out)
    coverage.unchecked.push_back({{intern(each.file), 1, 1}, "file", each.cause});
  llvm::stable_sort(coverage.unchecked,
                    [](const Unchecked& a, const Unchecked& b) { return a.place < b.place; });
  return coverage;
}

}  // namespace lint
