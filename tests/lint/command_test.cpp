#include <cstdlib>

#include "support.hpp"

namespace {

using Command = InFolder;

TEST_F(Command, RefusesAWrongCallAndNamesTheCause) {
  write("notes.txt", "");
  write("broken.json", "[{");
  write("object.json", "{}");
  write("partial.json", R"([{"file": "a.cu"}])");
  write("deep.json", std::string(100000, '['));
  write("loop.rsp", "--options-file loop.rsp");
  write("src/a.cu", "");
  fs::create_directory("empty");
  const std::vector<std::pair<Words, std::string>> calls{
      {{"--mend"}, "there is no option '--mend'"},
      {{"-Iinclude"}, "compiler flags go after --"},
      {{"-p"}, "'-p' needs a value"},
      {{"-j", "0"}, "--jobs needs a number from 1 to 256, not '0'"},
      {{"--json", "--sarif"}, "one of --json, --sarif and --github"},
      {{"--facts", "--json"}, "--facts prints only text"},
      {{"--facts", "--rules"},
       "one of --fix, --diff, --write-baseline, --server, --rules and --facts"},
      {{"--disable", "leak,rase"}, "there is no rule 'rase'; the nearest is 'race'"},
      {{"--disable", "bounds"}, "the nearest is 'out-of-bounds'"},
      {{"--fail-on", "warnings"}, "there is no level 'warnings'; the nearest is 'warning'"},
      {{"--exclude", "[a"}, "'[a' is no pattern"},
      {{"--exclude", "../a"}, "'../a' names nothing inside"},
      {{"--exclude", "src"}, "the settings exclude all the code here"},
      {{"--write-baseline", "a", "--json"}, "--write-baseline prints only text"},
      {{"missing.cu"}, "cannot read 'missing.cu': No such file"},
      {{"notes.txt"}, "'notes.txt' is not named as a CUDA or C++ file"},
      {{"empty"}, "found no .cu or .cpp file"},
      {{"-p", "empty"}, "compile_commands.json' is missing"},
      {{"-p", "broken.json"}, "is not JSON"},
      {{"-p", "object.json"}, "is not a list of commands"},
      {{"-p", "partial.json"}, "in entry 1"},
      {{"-p", "deep.json"}, "is nested more than 2000 levels deep"},
      {{"--", "@gone.rsp"}, "cannot read the options file"},
      {{"--", "-optf", "loop.rsp"}, "more than 8 deep"}};
  for (const auto& [arguments, cause] : calls) {
    const Outcome outcome = lint(arguments);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_TRUE(holds(outcome.err, cause));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(Command, SaysWhenThereIsNoToolkit) {
  write("a.cu", "");
  const Words only_headers{"PATH=" + folder.string(),
                           "CUDACXX=", "CONDA_PREFIX=", "CUDA_HOME=headers"};
  const Outcome none = lint({}, only_headers);
  EXPECT_EQ(none.status, 3);
  EXPECT_TRUE(holds(none.err, "found no CUDA Toolkit in CUDA_HOME, 'headers'"));
  EXPECT_TRUE(holds(none.err, "-c conda-forge cuda-"));
  write("headers/include/cuda_runtime_api.h", "#define CUDART_VERSION 12040\n");
  EXPECT_EQ(lint({"a.cu", "--", "-x", "c++"}, only_headers).status, 0);

  write("old/bin/nvcc", "");
  const Words named{"CUDACXX=old/bin/nvcc"};
  EXPECT_TRUE(holds(lint({}, named).err, "is not in a CUDA Toolkit"));
  write("old/include/cuda_runtime_api.h", "#define CUDART_VERSION  11080\n");
  EXPECT_TRUE(holds(lint({}, named).err, "is older than 12.0"));
}

TEST_F(Command, TakesACompilerWithFlagsAndNamesTheLessonsFolder) {
  write("a.cpp", "void f() {}\n");
  write("cuda/bin/nvcc", "");
  write("cuda/include/cuda_runtime_api.h", "#define CUDART_VERSION  12040\n");
  const Words plain{"--", "-x", "c++"};
  EXPECT_EQ(lint(plain, {"PATH=", "CUDACXX=cuda/bin/nvcc -allow-unsupported-compiler"}).status, 0);
  EXPECT_EQ(lint(plain, {"PATH=", "CUDACXX=clang++", "CUDAToolkit_ROOT=cuda"}).status, 0);

  write("a.cpp", wrong_file);
  EXPECT_TRUE(holds(lint(plain, {"LESSONS_ROOT=/opt/x"}).out, "  /opt/x/15_owner_and_view/README"));
}

TEST_F(Command, FindsTheToolkitBehindAScript) {
  write("a.cpp", wrong_file);
  write("bin/nvcc", "#!/bin/sh\nexec '" NVCC "' \"$@\"\n");
  fs::permissions("bin/nvcc", fs::perms::owner_all);
  const std::string path = "PATH=" + (folder / "bin").string() + ':' + std::getenv("PATH");
  for (const Words& environment : {Words{"CUDACXX=bin/nvcc"}, Words{"CUDACXX=", path}}) {
    EXPECT_EQ(lint({"--json"}, environment).findings(), Texts{"a.cpp:3: error [wrong-free]"});
  }
}

TEST_F(Command, HelpNeedsNothing) {
  const Outcome outcome = lint({"--help"}, {"PATH=", "CUDACXX="});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(holds(outcome.out, "--sarif"));
}

TEST_F(Command, PrintsTheFactsAndChecksNothing) {
  write("a.cu", R"(__global__ void fill(int* p) { *p = 1; }
void start(int* p) { fill<<<1, 2048>>>(p); }
#ifdef __CUDA_ARCH__
__device__ void only_there() {}
#endif
)");
  const Outcome outcome = lint({"--facts"});
  EXPECT_EQ(outcome.status, 0);
  const auto [host, device] =
      llvm::StringRef(outcome.out).split("== a.cu, as compiled for the device\n");
  EXPECT_TRUE(host.starts_with("== a.cu\n"));
  EXPECT_TRUE(holds(host.str(), "kernel function 'fill' at 1\n"));
  EXPECT_TRUE(holds(host.str(), " launch at 2:22\n"));
  EXPECT_FALSE(host.contains("only_there"));
  EXPECT_TRUE(holds(device.str(), "device function 'only_there' at 4\n"));

  write("b\x1b.cpp", "#include <absent.h>\n");
  const Outcome spoilt = lint({"--facts", "b\x1b.cpp", "--", "-x", "c++"});
  EXPECT_EQ(spoilt.status, 2);
  EXPECT_EQ(spoilt.out,
            "== b<U+001B>.cpp\nb<U+001B>.cpp: not read in full: 'absent.h' was not found\n");
}

TEST_F(Command, CallsACleanFileClean) {
  write("empty.cu", "");
  write(".hidden/a.cu", wrong_file);
  write("build/CMakeCache.txt", "");
  write("build/a.cu", wrong_file);
  const Outcome outcome = lint({});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out,
            "Checked 0 of 0 kernels and 0 of 0 launches. Read 1 of 1 file in full: no findings.\n");
}

}  // namespace
