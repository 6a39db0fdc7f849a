// Times lint against its budgets, and exits with 1 if it misses one:
// lint_speed FOLDER CHECKER CLANG FILE...
//
// It works in FOLDER, and empties that again. Each time is the least elapsed time of three runs.
#include <sys/resource.h>

#include <thread>

#include "timing.hpp"

namespace lessons::runner {
namespace {

double best_of_three(const Command& command, bool succeeds, const char* text = "") {
  return seconds([&] { expect(command, succeeds, text); }, [] {}, 3);
}

// One program of `parts` classes and kernels. Its only mistake comes last, so all must be followed.
std::string made_up_program(int parts) {
  const std::string part = R"(
__global__ void scale_@(float* values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) values[i] *= @;
}
struct Stage_@ {
  explicit Stage_@(int size) : count(size) { cudaMalloc(&values, count * sizeof(float)); }
  ~Stage_@() { cudaFree(values); }
  cudaError_t run(float* host) {
    cudaMemcpy(values, host, count * sizeof(float), cudaMemcpyHostToDevice);
    for (int step = 0; step < count; ++step) scale_@<<<count / 256 + 1, 256>>>(values, count);
    return cudaGetLastError();
  }
  float* values;
  int count;
};
)";
  std::string classes;
  std::string calls;
  for (int i = 0; i < parts; ++i) {
    classes += replaced(part, "@", std::to_string(i));
    calls += "  if (Stage_" + std::to_string(i) + "(count).run(host)) return 1;\n";
  }
  return classes + "int main(int count, char**) {\n  float* host = new float[count];\n" + calls +
         "  cudaFree(host);\n}\n";
}

// Of the largest child so far.
double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1000;
}

void time_growth(const std::string& folder, const std::string& checker, Budgets& budgets) {
  const auto measure = [&](int parts) {
    write_file(folder + "/made_up.cu", made_up_program(parts));
    const double time = best_of_three({{checker, "--no-cache", folder + "/made_up.cu"}}, false,
                                      "1 of 1 file in full: 1 error");
    return std::pair(time, peak_megabytes());
  };
  const auto small = measure(1000);
  const auto large = measure(10000);
  budgets.compare("ten times the code: time", large.first, small.first, 12);
  budgets.compare("ten times the code: memory", large.second, small.second, 12, "MB");
}

void time_files(const std::string& folder, const std::string& checker, const std::string& clang,
                const Texts& files, Budgets& budgets) {
  const std::string jobs = std::to_string(std::thread::hardware_concurrency());
  const std::string list = folder + "/files";
  write_file(list, joined(files) + '\n');
  const auto on_each = [&](const Texts& compiler) {
    Texts words = {"xargs", "--arg-file", list, "--delimiter=\n", "-n1", "-P" + jobs};
    append(words, compiler);
    return best_of_three({words}, true);
  };

  Texts lint = {checker, "--no-cache", "-j", jobs};
  append(lint, files);
  const std::string count = std::to_string(files.size());
  const std::string all_read = "Read " + count + " of " + count;
  const double time = best_of_three({lint}, run({lint}).status == 0, all_read.c_str());
  budgets.compare("lint / nvcc -c", time,
                  on_each({"nvcc", "-std=c++17", "--extended-lambda", "-c", "-o", "/dev/null"}),
                  0.6);
  const std::string toolkit = environment("CUDA_HOME");
  budgets.compare("lint / Clang's bare parse", time,
                  on_each({clang, "-fsyntax-only", "--cuda-host-only", "-nocudalib",
                           "--cuda-path=" + toolkit, "-isystem", toolkit + "/include/cccl"}),
                  1.25);
}

}  // namespace
}  // namespace lessons::runner

int main(int argc, char** argv) try {
  using namespace lessons::runner;
  if (argc < 5) throw SetupError("usage: lint_speed FOLDER CHECKER CLANG FILE...");
  if (environment("CUDA_HOME").empty()) throw SetupError("Set CUDA_HOME to the toolkit's folder.");
  stop_children_on_signals();
  const OwnFolder folder(argv[1]);
  Budgets budgets;
  time_growth(folder.path(), argv[2], budgets);  // First, while the checker is the only child.
  time_files(folder.path(), argv[2], argv[3], {argv + 4, argv + argc}, budgets);
  folder.clear();
  return budgets.has_missed() ? 1 : 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
