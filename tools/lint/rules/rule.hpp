#pragma once

#include <map>
#include <memory>
#include <set>

#include "facts/coverage.hpp"
#include "prove/old_answers.hpp"
#include "rules/finding.hpp"
#include "walk/events.hpp"

namespace lint {

class Prover;

class Rule : public Observer {
 public:
  explicit Rule(Description description) : description_(description) {}
  const Description& description() const { return description_; }
  const std::vector<Finding>& findings() const { return findings_; }
  std::vector<Gap> gaps() const;  // Where it could not tell whether there is a finding.

  void begin(const Beginning& beginning) final {
    assumption_ = beginning.assumption;
    is_in_main_ = beginning.is_main;
  }

 protected:
  struct Claim {
    Severity severity;
    Place place;
    std::string message;
    std::string fix;
    std::vector<Note> notes = {};
    Place inner = {};             // As in Finding.
    std::string assumption = {};  // One makes it a warning. It continues "if".
    Remedy remedy = {};
    BuildStep build = {};
    bool is_about_build = false;
    Place echoes = {};  // As in Finding.

    Claim mended_by(Remedy how) && {
      remedy = std::move(how);
      return std::move(*this);
    }
    Claim mended_in_build(BuildStep step) && {
      build = std::move(step);
      is_about_build = true;
      return std::move(*this);
    }
  };

  // A line may run many times. Of the claims with one place and message, the surest is kept.
  void report(Claim claim);
  // The claim rests on which memory the pointer points to, and is as sure as that is.
  void report(const Pointer& about, Claim claim);
  // The kernel that is defined at this place, or the code there, counts as not checked.
  void give_up(const Place& place, std::string cause) {
    given_up_.emplace(place, std::move(cause));
  }
  // For what a rule concludes after the walks: whether this one rests on an assumption.
  bool is_assuming() const { return !assumption_.empty(); }
  bool is_in_main() const { return is_in_main_; }

 private:
  Description description_;
  std::string assumption_;
  bool is_in_main_ = false;
  std::vector<Finding> findings_;
  std::map<std::pair<Place, std::string>, std::size_t> reported_;
  std::map<Place, Place> undecided_;  // With the test.
  std::map<Place, std::string> given_up_;
};

using Rules = std::vector<std::unique_ptr<Rule>>;
Rules make_rules(OldAnswers* old_answers = nullptr);

// One mistake gets one finding: that of its cause.
void drop_echoes(std::vector<Finding>& findings);

std::unique_ptr<Rule> member_kernel();
std::unique_ptr<Rule> missing_instantiation();
std::unique_ptr<Rule> needs_separate_compilation();
std::unique_ptr<Rule> compiled_as_cpp();
std::unique_ptr<Rule> device_call_on_host();
std::unique_ptr<Rule> definition_in_header();
std::unique_ptr<Rule> host_variable_on_device();
std::unique_ptr<Rule> host_lambda_on_device();
std::unique_ptr<Rule> host_pointer_on_device();
std::unique_ptr<Rule> device_pointer_on_host();
std::unique_ptr<Rule> copy_direction();
std::unique_ptr<Rule> size_in_elements();
std::unique_ptr<Rule> lost_allocation();
std::unique_ptr<Rule> wrong_free();
std::unique_ptr<Rule> owner_copied();
std::unique_ptr<Rule> free_after_shutdown();
std::unique_ptr<Rule> wrong_side_object();
std::unique_ptr<Rule> host_call_on_device();
std::unique_ptr<Rule> device_variable();
std::unique_ptr<Rule> launch_limits();
std::unique_ptr<Rule> unchecked_launch();
std::unique_ptr<Rule> architecture_in_host_code();
std::unique_ptr<Rule> two_copies();
std::unique_ptr<Rule> wrong_accumulator();
std::unique_ptr<Rule> leak();
std::unique_ptr<Rule> unordered_work();
std::unique_ptr<Rule> null_pointer(std::shared_ptr<Prover> prover);
std::unique_ptr<Rule> use_after_free(std::shared_ptr<Prover> prover);
std::unique_ptr<Rule> out_of_bounds(std::shared_ptr<Prover> prover);
std::unique_ptr<Rule> uncovered_elements(std::shared_ptr<Prover> prover);
std::unique_ptr<Rule> index_overflow(std::shared_ptr<Prover> prover);
std::unique_ptr<Rule> race(std::shared_ptr<Prover> prover);
std::unique_ptr<Rule> divergent_barrier(std::shared_ptr<Prover> prover);
std::unique_ptr<Rule> uninitialised_memory(std::shared_ptr<Prover> prover);

}  // namespace lint
