#include <llvm/ADT/StringExtras.h>
#include <sys/stat.h>

#include <fstream>
#include <map>

#include "support.hpp"

namespace {

class Cache : public InFolder {
 protected:
  // A file that is written again has a new number.
  std::map<std::string, ino_t> entries() const {
    std::map<std::string, ino_t> all;
    for (const auto& each : fs::directory_iterator(cache)) {
      struct stat status{};
      if (!each.path().has_extension() && stat(each.path().c_str(), &status) == 0)
        all[each.path()] = status.st_ino;
    }
    return all;
  }

  std::size_t count_findings(const Words& flags = {}, const Words& environment = {}) const {
    Words words{"--json", "a.cpp", "--", "-x", "c++"};
    words.insert(words.end(), flags.begin(), flags.end());
    return lint(words, environment).findings().size();
  }

  static void write_file_that_asks_a_header() {
    write("a.cpp", "#include <cuda_runtime_api.h>\n#include <mode.h>\n#if WRONG\n" + wrong_line +
                       "\n#endif\n");
  }

  const Words plain{"--json", "--", "-x", "c++"};
};

TEST_F(Cache, GivesTheSameFactsFindingsAndEdits) {
  for (const char* sample :
       {"across_files", "edits/member_out_of_line/before", "edits/lambdas/before",
        "rules/wrong-side-object", "rules/architecture-in-host-code", "reading/torch.cu"}) {
    const std::string path = ROOT "/tests/lint/" + std::string(sample);
    const std::string report = lint({"--json", path}).out;
    const auto kept = entries();
    EXPECT_EQ(lint({"--json", path}).out, report);
    EXPECT_EQ(lint({"--facts", path}).out, lint({"--facts", "--no-cache", path}).out);
    EXPECT_EQ(entries(), kept) << sample;
    EXPECT_TRUE(holds(report, "\"rule\""));
  }
}

TEST_F(Cache, DoesNotChangeWhichOfManyRacesIsShown) {
  std::string kernel = R"(__global__ void sum_@(float* all, int count) {
  extern __shared__ float part[];
  int i = threadIdx.x, at = blockIdx.x * blockDim.x + i;
  part[i] = at < count ? all[at] : 0;
  __syncthreads();
  for (int step = blockDim.x / 2; step > 32; step /= 2) {
    if (i < step) part[i] = @ * part[i] + part[i + step];
    __syncthreads();
  }
  if (i >= 32) return;
)";
  for (int step = 32; step > 0; step /= 2)
    kernel += "  part[i] = @ * part[i] + part[i + " + std::to_string(step) + "];\n";
  kernel += "}\nvoid start_@(float* p, int n) { sum_@<<<(n + 255) / 256, 256, 1024>>>(p, n); }\n";
  std::string text;
  for (int i = 1; i <= 12; ++i) text += llvm::join(llvm::split(kernel, '@'), std::to_string(i));
  write("a.cu", text);
  const std::string first = lint({}).out;
  EXPECT_TRUE(holds(first, "[race]"));
  for (int round = 0; round < 5; ++round) EXPECT_EQ(lint({}).out, first);
}

TEST_F(Cache, ReadsOnlyTheEditedFileAgain) {
  write("a.cpp", wrong_file);
  write("b.cpp", "");
  EXPECT_EQ(lint(plain).findings().size(), 1U);
  const auto before = entries();
  write("b.cpp", wrong_file);
  EXPECT_EQ(lint(plain).findings().size(), 2U);
  auto after = entries();
  for (const auto& [name, number] : before) EXPECT_EQ(after.extract(name).mapped(), number);
  EXPECT_EQ(after.size(), 1U);
}

TEST_F(Cache, SeesAHeaderChangeThatKeepsItsSizeAndTime) {
  write_file_that_asks_a_header();
  write("one/mode.h", "#define WRONG 0\n");
  const auto time = fs::last_write_time("one/mode.h");
  EXPECT_EQ(count_findings({"-isystem", "one"}), 0U);
  write("one/mode.h", "#define WRONG 1\n");
  fs::last_write_time("one/mode.h", time);
  EXPECT_EQ(count_findings({"-isystem", "one"}), 1U);
}

TEST_F(Cache, SeesANewHeaderThatHidesTheOldOne) {
  write_file_that_asks_a_header();
  write("two/mode.h", "");
  fs::create_directory("one");
  EXPECT_EQ(count_findings({"-Ione", "-Itwo"}), 0U);
  write("one/mode.h", "#define WRONG 1\n");
  EXPECT_EQ(count_findings({"-Ione", "-Itwo"}), 1U);
  fs::remove("one/mode.h");
  EXPECT_EQ(count_findings({"-Ione", "-Itwo"}), 0U);
}

TEST_F(Cache, SeesOtherFlagsAndVariables) {
  write_file_that_asks_a_header();
  write("mode.h", "");
  write(".other/mode.h", "#define WRONG 1\n");
  EXPECT_EQ(count_findings(), 0U);
  EXPECT_EQ(count_findings({"-DWRONG"}), 1U);
  EXPECT_EQ(count_findings({}, {"CPATH=.other"}), 1U);
}

TEST_F(Cache, IsNotSharedWithAnotherBuild) {
  write("a.cpp", wrong_file);
  lint(plain);
  fs::copy_file(PROGRAM, "../other");
  std::ofstream("../other", std::ios::app) << ' ';
  EXPECT_EQ(run({"../other", "--", "-x", "c++"}).status, 1);
  EXPECT_EQ(entries().size(), 2U);
}

TEST_F(Cache, MayBeDamaged) {
  write("a.cpp", wrong_file);
  write("b.cpp", "");
  const std::string report = lint(plain).out;
  const std::string one = entries().begin()->first;
  const std::string whole = read(one);
  std::string flipped = whole;
  flipped[whole.size() - 40] ^= 1;
  for (const std::string& bytes : {std::string(), whole.substr(0, whole.size() / 2), flipped,
                                   read(entries().rbegin()->first)}) {
    write(one, bytes);
    EXPECT_EQ(lint(plain).out, report);
    EXPECT_EQ(read(one), whole);
  }
  fs::remove_all(cache);
  write(cache, "a file in the folder's place");
  EXPECT_EQ(lint(plain).out, report);
}

TEST_F(Cache, ServesSeveralRunsAtOnce) {
  for (const char* file : {"a.cpp", "b.cpp", "c.cpp"}) write(file, wrong_file);
  run({"/bin/sh", "-c", R"(for i in 1 2 3 4; do "$0" --json -- -x c++ >$i & done; wait)", PROGRAM});
  const std::string report = lint({"--no-cache", "--json", "--", "-x", "c++"}).out;
  for (const char* each : {"1", "2", "3", "4"}) EXPECT_EQ(read(each), report);
  EXPECT_EQ(lint(plain).out, report);
}

TEST_F(Cache, IsLeftAloneOnRequest) {
  write("a.cpp", wrong_file);
  EXPECT_EQ(lint({"--no-cache", "--", "-x", "c++"}).status, 1);
  EXPECT_FALSE(fs::exists(cache));
}

}  // namespace
