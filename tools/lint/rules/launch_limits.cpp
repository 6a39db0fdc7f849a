#include <llvm/ADT/STLExtras.h>

#include "rules/notes.hpp"
#include "rules/rule.hpp"
#include "walk/callers.hpp"

namespace lint {
namespace {

class LaunchLimits : public Rule {
 public:
  LaunchLimits()
      : Rule({"launch-limits", "13_unchecked_launch",
              "No GPU accepts the launch, or its dynamic shared memory has no size."}) {}

  void on(const Launch& launch) override {
    constexpr std::array<std::int64_t, 3> largest_grid{2'147'483'647, 65'535, 65'535};
    Interval threads = Interval::of(1);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const Interval blocks = range_of(launch, launch.grid[axis]);
      const Interval side = range_of(launch, launch.block[axis]);
      if (blocks.high == 0 || side.high == 0) {
        return refuse(launch, blocks.high == 0 ? launch.grid[axis] : launch.block[axis], 0,
                      blocks.high == 0 ? "the grid has no blocks" : "a block has no threads",
                      "Round the number of blocks up, and skip the launch when there is no work.");
      }
      if (blocks.low > largest_grid[axis]) {
        return refuse(
            launch, launch.grid[axis], blocks.low,
            "the grid has " + text_of(blocks) + " blocks along " + "xyz"[axis] +
                ", and the limit is " + std::to_string(largest_grid[axis]),
            "Put the long side of the grid along x, or let each thread loop over several items.");
      }
      threads = threads * common(side, {1, Interval::no_high});
    }

    const std::int64_t declared = launch.kernel != nullptr ? launch.kernel->max_threads : 0;
    const std::int64_t most = declared > 0 ? std::min(declared, most_threads) : most_threads;
    const Interval depth = range_of(launch, launch.block[2]);
    const Interval bytes = range_of(launch, launch.shared_bytes);
    if (threads.low > most) {
      refuse(launch, launch.block[0], threads.low,
             "a block has " + text_of(threads) + " threads, and the limit" +
                 (most < most_threads ? " in __launch_bounds__" : "") + " is " +
                 std::to_string(most),
             "Use smaller blocks and more of them; the grid comes first in <<<grid, block>>>.");
    } else if (depth.low > 64) {
      refuse(launch, launch.block[2], depth.low,
             "a block has " + text_of(depth) + " threads along z, and the limit is 64",
             "Put the long side of the block along x.");
    } else if (bytes.low > usual_shared_bytes) {
      note_large_shared_memory(launch, bytes);
    } else if (threads.high > most) {
      look_for_a_swap(launch, most);
    }
  }

  void on(const Access& access) override {
    if (access.launch == nullptr || access.pointer.maker != Maker::launch ||
        access.constant(access.pointer.region->bytes.term) != 0)
      return;
    Claim claim =
        claim_about(*access.launch, access.launch->shared_bytes,
                    "the kernel uses dynamic shared memory, and the launch gives it no size",
                    "Give the size in bytes as the third value, as in <<<grid, block, bytes>>>.");
    claim.notes = {{access.place, "the kernel uses it here"}};
    // A wrapper may have one launch with a size and one without.
    if (access.launch->open_test && !(claim.place == claim.inner))
      claim.assumption = passing_of(access.launch->open_test);
    if (access.inside) claim.assumption = passing_of(access.inside.place);
    report(access.pointer, std::move(claim));
  }

  void on(const AttributeSet& setting) override {
    constexpr std::int64_t most_dynamic_shared_bytes = 8;  // In the runtime and the driver API.
    if (setting.attribute.value_or(most_dynamic_shared_bytes) == most_dynamic_shared_bytes)
      opted_in_.insert(setting.kernel);
  }

  void on(const UnseenCall&) override { has_met_unseen_code_ = true; }
  void on(const Ending&) override { has_met_unseen_code_ = false; }

  void on(const Conclusion&) override {
    for (auto& [launch, claim] : large_shared_memory_) {
      const auto is_its_kernel = [&, kernel = launch.second](const Function* raised) {
        return may_be_one(kernel, raised);
      };
      if (llvm::none_of(opted_in_, is_its_kernel)) report(std::move(claim));
    }
  }

 private:
  static constexpr std::int64_t most_threads = 1024;
  static constexpr std::int64_t usual_shared_bytes = 48 << 10;

  // Each file has facts of its own for a kernel. Null is an unknown one.
  static bool may_be_one(const Function* a, const Function* b) {
    return a == nullptr || b == nullptr ||
           (a->name == b->name && (!a->has_body || !b->has_body || a->place == b->place));
  }

  static Interval range_of(const Launch& launch, const Amount& amount) {
    const Term size = amount.term;
    constexpr Interval any_size{0, Interval::no_high};
    const Interval range =
        size != nullptr ? common(launch.state->path.range(size), any_size) : any_size;
    return range.is_empty() ? any_size : range;
  }

  static std::string text_of(Interval size) {
    return (size.is_point() ? "" : "at least ") + std::to_string(size.low);
  }

  // As in `if (bytes <= properties.sharedMemPerBlock)`: the program asks before it launches.
  static bool was_compared(const Launch& launch, std::int64_t size) {
    return size > 0 && llvm::any_of(launch.state->path.facts(), [&](const Path::Fact& fact) {
             return fact.base->kind == TermNode::Kind::symbol && fact.base->has(from_loss) &&
                    (fact.range.low == size || fact.range.low - 1 == size);
           });
  }

  // A size is the caller's choice if it passes that size, or the kernel.
  static Claim claim_about(const Launch& launch, const Amount& size, std::string message,
                           std::string fix) {
    const Place caller = outermost_call(launch, [&](const Activation& call) {
      return is_given_kernel(call, launch) ||
             (only_forwards(call, launch) && is_given(call, launch, size));
    });
    Claim claim{Severity::error, caller, std::move(message), std::move(fix), {}, launch.place};
    if (caller == launch.place) claim.notes = with_calls({}, launch);
    if (launch.inside) claim.assumption = passing_of(launch.inside.place);
    return claim;
  }

  void refuse(const Launch& launch, const Amount& size, std::int64_t total, std::string message,
              std::string fix) {
    if (!was_compared(launch, total))
      report(claim_about(launch, size, std::move(message), std::move(fix)));
  }

  // Any function may raise the limit for a kernel, so this waits until all have been seen.
  void note_large_shared_memory(const Launch& launch, Interval bytes) {
    if (was_compared(launch, bytes.low) || is_assuming()) return;
    Claim claim = claim_about(
        launch, launch.shared_bytes,
        "a block asks for " + text_of(bytes) + " bytes of shared memory, and the limit is " +
            std::to_string(usual_shared_bytes),
        "Ask for less, or raise this kernel's cudaFuncAttributeMaxDynamicSharedMemorySize with "
        "cudaFuncSetAttribute.");
    if (has_met_unseen_code_ || !is_in_main())
      claim.assumption = "no code that lint did not see raises the limit";
    large_shared_memory_.try_emplace({claim.place, launch.kernel}, std::move(claim));
  }

  // The block is a count divided by the grid, as the grid should be one divided by the block.
  void look_for_a_swap(const Launch& launch, std::int64_t most) {
    std::int64_t blocks = 1;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto fixed = launch.constant(launch.grid[axis].term);
      if (!fixed || *fixed > most_threads) return;
      blocks *= *fixed;
    }
    const Term block = launch.block[0].term != nullptr ? launch.block[0].term->base : nullptr;
    if (block == nullptr || block->kind != TermNode::Kind::operation ||
        static_cast<Operator>(block->value) != Operator::divide || blocks < 32 ||
        launch.constant(block->operand(1)) != launch.constant(launch.grid[0].term))
      return;
    Claim claim = claim_about(
        launch, launch.block[0],
        "the block grows with the data and the grid does not, so the launch fails once a block has "
        "more than " +
            std::to_string(most) + " threads, as for a count of " +
            std::to_string((most + 1) * launch.constant(launch.grid[0].term).value_or(1)),
        "Put the number of blocks first and the threads in a block second: <<<grid, block>>>.");
    claim.severity = Severity::warning;
    report(std::move(claim));
  }

  std::set<const Function*> opted_in_;
  std::map<std::pair<Place, const Function*>, Claim> large_shared_memory_;
  bool has_met_unseen_code_ = false;
};

}  // namespace

std::unique_ptr<Rule> launch_limits() { return std::make_unique<LaunchLimits>(); }

}  // namespace lint
