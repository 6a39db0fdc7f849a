// Times lint's cache and its server, and exits with 1 if they miss a budget:
// daily_speed FOLDER CHECKER SOURCES
//
// It works on a copy of the folder SOURCES, in FOLDER, and empties that again.
#include "editor.hpp"
#include "runner/project.hpp"
#include "timing.hpp"

namespace lessons::runner {
namespace {

class Trial {
 public:
  Trial(const std::string& folder, std::string checker, const std::string& sources)
      : cache_(folder + "/cuda-lint"), copy_(folder + "/copy"), checker_(std::move(checker)) {
    setenv("XDG_CACHE_HOME", folder.c_str(), 1);
    copy_files(project_files(sources), sources, copy_);
    for (const std::string& file : project_files(copy_)) {
      if (ends_with(file, ".cu")) files_.push_back(copy_ + '/' + file);
    }
    if (files_.empty()) throw SetupError(sources + " has no .cu file.");
  }

  // The edit is to the file in the middle. Each time is the least of three.
  void time_cache(Budgets& budgets) {
    Texts reports;
    const auto lint = [&] { reports.push_back(run({{checker_, copy_}, Streams::apart}).output); };
    const double first = seconds(lint, [&] { std::filesystem::remove_all(cache_); }, 3);
    const std::string& file = files_[files_.size() / 2];
    const double later = seconds(lint, [&] { write_file(file, edited(read_file(file))); }, 3);
    if (!contains(reports[0], "Checked ") || reports != Texts(reports.size(), reports[0]))
      throw SetupError("lint failed, or the cache changed its report.");
    budgets.compare("one edit, of " + std::to_string(files_.size()) + " files", later, first, 0.15);
  }

  // For each file that nvcc compiles. Each time is the least of three.
  void time_server(Budgets& budgets) {
    std::multimap<double, std::pair<double, double>> by_ratio;
    for (const std::string& file : files_) {
      const Command nvcc{
          {"nvcc", "-std=c++17", "--extended-lambda", "-c", "-o", "/dev/null", file}};
      if (run(nvcc).status != 0) continue;
      const double compile = seconds([&] { expect(nvcc, true); }, [] {}, 3);
      const double edit = time_edits(file);
      by_ratio.emplace(edit / compile, std::pair(edit, compile));
    }
    if (by_ratio.empty()) throw SetupError("nvcc compiles none of the files.");
    const auto median = std::next(by_ratio.begin(), std::ptrdiff_t(by_ratio.size() / 2))->second;
    const auto worst = by_ratio.rbegin()->second;
    budgets.compare("server / nvcc -c, median of " + std::to_string(by_ratio.size()), median.first,
                    median.second, 0.25);
    budgets.compare("server / nvcc -c, worst", worst.first, worst.second, 0.25);
  }

  // A check's own memory ends with its process.
  void measure_memory(Budgets& budgets) {
    Editor editor({checker_, "--server"});
    const std::string text = open(editor, files_[0]);
    const auto megabytes_after = [&](int edits) {
      for (int i = 0; i < edits; ++i) {
        editor.type(files_[0], edited(text));
        editor.first_diagnostics(files_[0]);
      }
      const std::string pages = read_file("/proc/" + std::to_string(editor.server) + "/statm");
      return std::stod(split(pages, ' ').at(1)) * getpagesize() / 1e6;
    };
    const double early = megabytes_after(10);
    budgets.compare("server's memory, 1,000 edits later", megabytes_after(1000), early, 1.05, "MB");
  }

 private:
  std::string edited(const std::string& text) {
    return text + "\nint added_" + std::to_string(++edits_) + "() { return 1; }\n";
  }

  std::string open(Editor& editor, const std::string& file) const {
    std::filesystem::remove_all(cache_);
    std::string text = read_file(file);
    editor.type(file, text);
    editor.diagnostics(file);
    if (!Editor::wait_for_preamble(cache_)) throw SetupError(file + " got no preamble.");
    return text;
  }

  double time_edits(const std::string& file) {
    Editor editor({checker_, "--server"});
    const std::string text = open(editor, file);
    return seconds(
        [&] {
          editor.type(file, edited(text));
          editor.first_diagnostics(file);
        },
        [&] { editor.diagnostics(file); }, 3);
  }

  const std::string cache_, copy_, checker_;
  Texts files_;
  int edits_ = 0;
};

}  // namespace
}  // namespace lessons::runner

int main(int argc, char** argv) try {
  using namespace lessons::runner;
  if (argc != 4) throw SetupError("usage: daily_speed FOLDER CHECKER SOURCES");
  stop_children_on_signals();
  const OwnFolder folder(argv[1]);
  folder.clear();
  Budgets budgets;
  Trial trial(real_path(folder.path()), argv[2], argv[3]);
  trial.time_cache(budgets);
  trial.time_server(budgets);
  trial.measure_memory(budgets);
  folder.clear();
  return budgets.has_missed() ? 1 : 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
