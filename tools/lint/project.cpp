#include "project.hpp"

#include <llvm/ADT/SetOperations.h>

#include "facts/links.hpp"
#include "parse/sites.hpp"

namespace lint {
namespace {

std::set<std::string> files_read_for(const Job& job, const Parsed& parsed) {
  std::set<std::string> files{job.file};
  for (const Unit* unit = parsed.unit.get(); unit != nullptr; unit = unit->device.get()) {
    for (const Inclusion& each : unit->inclusions) files.emplace(each.file);
  }
  return files;
}

class ProjectReader {
 public:
  ProjectReader(Plan& plan, const ShowProgress& progress)
      : plan_(plan), parser_(plan, plan.options.unsaved), progress_(progress) {}

  Project read() {
    project_.unread = plan_.unread;
    project_.left_out = plan_.left_out;
    add(plan_.jobs);
    if (needs_rest()) add_rest();

    std::set<std::string> texts = read_;
    for (const auto& [file, loose] : plan_.loose_files) texts.insert(file);
    project_.sites = find_sites(texts, plan_.options.unsaved);
    add_loose_files();

    for (const auto& [file, loose] : plan_.loose_files) {
      if (is_c(file) && read_.count(file) == 0)
        project_.left_out.push_back({file, "it is C; name it, and lint reads it as C++"});
    }
    project_.files = read_;
    return std::move(project_);
  }

 private:
  using Results = std::vector<std::pair<Job, Parsed>>;

  void add_loose_files() {
    std::set<std::string> wanted;
    for (const Site& site : project_.sites) wanted.emplace(site.place.file);
    for (const auto& [file, loose] : plan_.loose_files) {
      if (loose.is_wanted) wanted.insert(file);
    }
    // A header may include a wanted one only under an #if that is false, which takes a new round.
    for (;;) {
      llvm::set_subtract(wanted, read_);
      const std::vector<Job> jobs = plan_.jobs_that_read(wanted, read_);
      if (jobs.empty()) return;
      add(jobs);
    }
  }

  Results parse_together(const std::vector<Job>& jobs, std::set<std::string>& read) {
    std::vector<Parsed> results = parser_.parse_all(jobs, progress_);
    std::map<std::string, std::set<std::string>> includers;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      for (const std::string& file : files_read_for(jobs[i], results[i])) {
        read.insert(file);
        if (file != jobs[i].file) includers[file].insert(jobs[i].file);
      }
    }
    Results kept;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      // A source file that another includes, such as one with templates, may not compile alone.
      const bool is_a_part = llvm::any_of(includers[jobs[i].file], [&](const std::string& whole) {
        return includers[whole].empty();
      });
      if (is_a_part && results[i].unit) results[i].unit->cuda_in_plain_code = {};
      if (results[i].problem.empty() || !is_a_part)
        kept.emplace_back(jobs[i], std::move(results[i]));
    }
    return kept;
  }

  void add(const std::vector<Job>& jobs) {
    for (const auto& [job, parsed] : parse_together(jobs, read_)) {
      if (!parsed.problem.empty() && plan_.is_switched_off(job.file)) {
        project_.left_out.push_back(
            {job.file,
             "an #if keeps it out of the build, and it cannot be read alone: " + parsed.problem});
        continue;
      }
      count(job.file, parsed);
      keep(job, parsed);
    }
  }

  void count(const std::string& file, const Parsed& parsed) {
    project_.tried.insert(file);
    if (parsed.problem.empty()) return;
    project_.unread.push_back(
        {file, parsed.problem, parsed.unit ? Unread::Extent::part : Unread::Extent::none});
  }

  void keep(const Job& job, const Parsed& parsed) {
    project_.jobs.push_back(job);
    project_.parsed.push_back(parsed);
  }

  bool needs_rest() const {
    const auto is_open = [](const Parsed& each) {
      return each.unit && !is_whole_program(*each.unit);
    };
    return !plan_.rest.empty() &&
           (llvm::any_of(plan_.members, is_header) || llvm::any_of(project_.parsed, is_open));
  }

  void add_rest() {
    std::set<std::string> ignored;
    const Results others = parse_together(plan_.rest, ignored);
    std::vector<const Unit*> units;
    std::set<const Unit*> seeds;
    for (const Parsed& each : project_.parsed) {
      if (each.unit) seeds.insert(units.emplace_back(each.unit.get()));
    }
    for (const auto& [job, parsed] : others) {
      if (parsed.unit) units.push_back(parsed.unit.get());
    }
    for (const std::string& file : plan_.members) {
      const Parsed* best = nullptr;
      for (const auto& [job, parsed] : others) {
        if (!parsed.unit || !reads(job, parsed, file)) continue;
        seeds.insert(parsed.unit.get());
        if (best == nullptr || parsed.problem.empty()) best = &parsed;
      }
      if (best != nullptr && read_.insert(file).second) count(file, *best);
    }

    const std::set<const Unit*> linked = programs_with(seeds, units);
    std::set<std::string> unread;
    for (const auto& [job, parsed] : others) {
      if (parsed.unit && linked.count(parsed.unit.get()) == 0) continue;
      project_.has_rest = true;
      keep(job, parsed);
      if (!parsed.problem.empty()) unread.insert(job.file);
    }
    if (unread.empty()) return;
    project_.advice.push_back(
        "Of the rest of the program, lint could not read " + quote(*unread.begin()) +
        (unread.size() > 1 ? " and " + std::to_string(unread.size() - 1) + " more" : "") +
        " in full.");
  }

  Plan& plan_;
  CachedParser parser_;
  const ShowProgress& progress_;
  Project project_;
  std::set<std::string> read_;  // Or tried.
};

}  // namespace

bool reads(const Job& job, const Parsed& parsed, const std::string& file) {
  return files_read_for(job, parsed).count(file) != 0;
}

Project read_project(Plan& plan, const ShowProgress& progress) {
  return ProjectReader(plan, progress).read();
}

Project read_again(Project project, const Plan& plan, const Texts& texts) {
  std::vector<Job> jobs;
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < project.jobs.size(); ++i) {
    if (llvm::none_of(files_read_for(project.jobs[i], project.parsed[i]),
                      [&](const std::string& file) { return texts.count(file) != 0; }))
      continue;
    jobs.push_back(project.jobs[i]);
    positions.push_back(i);
  }
  std::vector<Parsed> results = CachedParser(plan, texts).parse_all(jobs);
  for (std::size_t i = 0; i < jobs.size(); ++i)
    project.parsed[positions[i]] = std::move(results[i]);
  return project;
}

}  // namespace lint
