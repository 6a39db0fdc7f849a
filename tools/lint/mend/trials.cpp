#include "mend/trials.hpp"

#include <llvm/ADT/SetOperations.h>
#include <llvm/Support/Path.h>

#include "facts/limits.hpp"
#include "mend/edits.hpp"

namespace lint {
namespace {

struct OwnedEdit {
  Edit edit;
  Owners owners;
};

// The edits of one pass over the files. None overlaps another.
class Round {
 public:
  // Edits that overlap earlier ones wait for the next round, and their owners share those.
  void add(const Edits& edits, const Owners& owners) {
    bool must_wait = false;
    for (OwnedEdit& known : edits_) {
      if (llvm::any_of(edits, [&](const Edit& each) {
            return !(each == known.edit) && overlap(each, known.edit);
          })) {
        llvm::set_union(known.owners, owners);
        must_wait = true;
      }
    }
    for (const Edit& each : must_wait ? Edits() : edits) {
      auto known =
          llvm::find_if(edits_, [&](const OwnedEdit& other) { return other.edit == each; });
      if (known == edits_.end()) known = edits_.insert(known, {each, {}});
      llvm::set_union(known->owners, owners);
    }
  }

  bool empty() const { return edits_.empty(); }

  // From the end of each file, so that the offsets stay true.
  void apply(Revision& revision, Scene& scene) {
    llvm::stable_sort(edits_, [](const OwnedEdit& a, const OwnedEdit& b) {
      return std::pair(a.edit.offset, a.edit.length) < std::pair(b.edit.offset, b.edit.length);
    });
    for (const auto& [edit, owners] : llvm::reverse(edits_)) {
      revision.files.try_emplace(edit.file, scene.code(edit.file).text().str())
          .first->second.apply(edit, owners);
    }
  }

 private:
  std::vector<OwnedEdit> edits_;
};

class Trials {
 public:
  Trials(const Plan& plan, const Project& project, const Texts& texts, Checked& checked)
      : plan_(plan),
        project_(project),
        findings_(checked.findings),
        texts_(texts),
        scene_(checked.units, plan.toolkit, texts) {}

  // With the edits that were accepted, another finding may be mendable that was not.
  bool may_allow_more() const { return may_allow_more_; }

  Revision run() {
    propose(findings_, scene_);
    std::vector<Owners> groups;
    for (std::size_t i = 0; i < findings_.size(); ++i) {
      if (findings_[i].edits.empty()) continue;
      auto group = llvm::find_if(groups, [&](const Owners& each) {
        return findings_[*each.begin()].edits == findings_[i].edits;
      });
      if (group == groups.end()) group = groups.emplace(group);
      group->insert(i);
    }
    accept_those_that_pass(groups);
    for (std::size_t i = 0; i < findings_.size(); ++i) {
      findings_[i].edits = accepted_.count(i) != 0 ? revision_.edits_of(i) : Edits();
      findings_[i].remedy = {};  // It points into the facts.
    }
    return std::move(revision_);
  }

 private:
  void propose(std::vector<Finding>& findings, Scene& scene) const {
    propose_edits(findings, scene, [&](std::string_view file) { return plan_.may_edit(file); });
  }

  // Nearly always all pass together. If not, each half is tried with what has passed so far.
  void accept_those_that_pass(llvm::ArrayRef<Owners> groups) {
    if (groups.empty()) return;
    Owners tried = accepted_;
    for (const Owners& each : groups) llvm::set_union(tried, each);
    try {
      if (++trials_ > limits::trials)
        throw Declined{"lint has tried too many edits that failed. Mend those, and run it again"};
      revision_ = try_out(tried);
      accepted_ = std::move(tried);
    } catch (const Declined& refusal) {
      if (groups.size() > 1) {
        accept_those_that_pass(groups.take_front(groups.size() / 2));
        return accept_those_that_pass(groups.drop_front(groups.size() / 2));
      }
      for (const std::size_t each : groups[0]) findings_[each].left = refusal.why;
    }
  }

  // An edit may uncover a mistake that can be mended too, and that takes another round.
  Revision try_out(const Owners& tried) {
    Revision revision;
    Round first;
    for (const std::size_t each : tried) first.add(findings_[each].edits, {each});
    first.apply(revision, scene_);
    for (unsigned count = 0; count < limits::edit_rounds; ++count) {
      Texts texts = revision.texts();
      texts.insert(texts_.begin(), texts_.end());
      const Project project = read_again(project_, plan_, texts);
      require_no_worse(project);
      Checked checked = check(project, plan_.policy, texts);
      Scene scene(checked.units, plan_.toolkit, texts);
      propose(checked.findings, scene);

      Round next;
      for (const Finding& each : checked.findings) {
        const Owners owners = owners_of(each, revision, scene, tried);
        if (owners.empty()) continue;
        if (each.edits.empty()) {
          throw Declined{
              "the edit was withdrawn, because afterwards " + each.message + ". " +
              llvm::StringRef(each.left.empty() ? each.fix : "To be decided: " + each.left)
                  .rtrim('.')
                  .str()};
        }
        next.add(each.edits, owners);
      }
      if (next.empty()) {
        may_allow_more_ =
            llvm::any_of(checked.findings, [](const Finding& each) { return !each.edits.empty(); });
        return revision;
      }
      next.apply(revision, scene);
    }
    throw Declined{"the edit was withdrawn, because it led to ever more edits"};
  }

  void require_no_worse(const Project& project) const {
    for (std::size_t i = 0; i < project.parsed.size(); ++i) {
      const Parsed& before = project_.parsed[i];
      const Parsed& after = project.parsed[i];
      if (!after.problem.empty() && (before.problem.empty() || after.refusals > before.refusals ||
                                     !after.unit != !before.unit))
        throw Declined{"the edit was withdrawn, because the result does not compile: " +
                       after.problem};
    }
  }

  // The findings among those `tried` whose edits must yet deal with this one. There are none if it
  // was there before and is not theirs, or if it does no harm.
  Owners owners_of(const Finding& finding, const Revision& revision, Scene& scene,
                   const Owners& tried) {
    if (finding.is_about_build || finding.rule.name == "unchecked-launch") return {};
    const auto file = revision.files.find(finding.place.file);
    const unsigned offset = scene.offset_of(finding.place);
    const RevisedFile::Change origin = file != revision.files.end()
                                           ? file->second.origin_of(offset)
                                           : RevisedFile::Change{offset, 1, {}, {}};
    for (std::size_t i = 0; i < findings_.size(); ++i) {
      const Finding& old = findings_[i];
      if (old.rule.name != finding.rule.name || old.place.file != finding.place.file ||
          old.is_about_build ||
          (old.message != finding.message && finding.edits.empty() && tried.count(i) == 0))
        continue;
      const unsigned at = scene_.offset_of(old.place);
      if (origin.offset <= at && at < origin.offset + origin.length)
        return tried.count(i) != 0 ? Owners{i} : Owners();
    }
    return origin.owners.empty() ? tried : origin.owners;
  }

  const Plan& plan_;
  const Project& project_;
  std::vector<Finding>& findings_;
  const Texts& texts_;  // Those that the project was read from.
  Scene scene_;
  unsigned trials_ = 0;
  bool may_allow_more_ = false;
  Owners accepted_;
  Revision revision_;
};

}  // namespace

Revision work_out_edits(const Plan& plan, const Project& project, Checked& checked) {
  const bool has_remedy = llvm::any_of(checked.findings, [](const Finding& each) {
    return !std::holds_alternative<std::monostate>(each.remedy);
  });
  if (!has_remedy) return {};
  Trials first(plan, project, plan.options.unsaved, checked);
  Revision all = first.run();

  // What later passes mend rests on the first one's edits, and so is one with them.
  Owners owners;
  for (std::size_t i = 0; i < checked.findings.size(); ++i) {
    if (!checked.findings[i].edits.empty()) owners.insert(i);
  }
  for (unsigned pass = 1; pass < limits::edit_rounds && first.may_allow_more(); ++pass) {
    Texts texts = all.texts();
    texts.insert(plan.options.unsaved.begin(), plan.options.unsaved.end());
    const Project revised = read_again(project, plan, texts);
    Checked later = check(revised, plan.policy, texts);
    const Revision more = Trials(plan, revised, texts, later).run();
    if (more.files.empty()) break;
    for (const Finding& mended : later.findings) {
      for (std::size_t i = 0; i < checked.findings.size() && !mended.edits.empty(); ++i) {
        const Finding& old = checked.findings[i];
        if (old.place.file == mended.place.file && old.message == mended.message) owners.insert(i);
      }
    }
    all.add(more, owners);
  }
  for (const std::size_t each : owners) {
    checked.findings[each].edits = all.edits_of(each);
    checked.findings[each].left.clear();
  }
  return all;
}

}  // namespace lint
