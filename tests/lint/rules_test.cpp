// A line that ends in `// error` or `// warning` must get that finding, and no other line any.
#include <llvm/Support/FormatVariadic.h>

#include "support.hpp"

namespace {

const fs::path tests = fs::path(ROOT) / "tests/lint";

Texts marks_in(const fs::path& file, const std::string& rule) {
  Texts marks;
  const Words lines = lines_of(read(file));
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const std::string severity : {"error", "warning"}) {
      if (!llvm::StringRef(lines[i]).ends_with("// " + severity)) continue;
      marks.insert(llvm::formatv("{0}:{1}: {2} [{3}]", file.string(), i + 1, severity, rule));
    }
  }
  return marks;
}

// Without indents, empty lines and marks.
std::string bare(const std::string& code) {
  std::string text = "\n";
  for (const std::string& line : lines_of(code)) {
    const llvm::StringRef kept = llvm::StringRef(line).split("//").first.trim();
    if (!kept.empty()) text += kept.str() + "\n";
  }
  return text;
}

Words tested_rules() { return folders_in(tests / "rules"); }

class Rule : public InFolder, public testing::WithParamInterface<std::string> {
 protected:
  static fs::path file(const std::string& stem) {
    for (const auto& each : fs::directory_iterator(tests / "rules" / GetParam())) {
      if (each.path().stem() == stem) return each;
    }
    throw std::runtime_error("there is no file named " + stem);
  }
};

TEST_P(Rule, FindsEachWrongShapeAndNoRightOne) {
  // Away from this project's own build files.
  fs::copy(tests / "rules", ".", fs::copy_options::recursive);
  const Outcome outcome = lint({"--json", GetParam()});
  // A case shows one point, so it may leave its memory unset, and never free it.
  Texts findings;
  for (const std::string& each : outcome.findings()) {
    const bool is_aside = holds(each, "[leak]") || holds(each, "[uninitialised-memory]");
    if (!is_aside || holds(each, "[" + GetParam() + "]")) findings.insert(each);
  }
  EXPECT_EQ(findings, marks_in(GetParam() / file("wrong").filename(), GetParam()));
  EXPECT_EQ(text_at(parse_json(outcome.out), "unread"), "[]");
  EXPECT_EQ(text_at(parse_json(outcome.out), "files"), "2");
  EXPECT_EQ(outcome.status, 1);
}

TEST_P(Rule, PageShowsTestedCode) {
  const std::string name_of_page = "lint/" + GetParam() + ".md";
  EXPECT_TRUE(holds(read(fs::path(ROOT) / "docs/lint.md"), "(" + name_of_page + ")"));
  const std::string page = read(fs::path(ROOT) / "docs" / name_of_page);
  llvm::StringRef rest = page;
  for (const char* name : {"wrong", "right"}) {
    const auto [code, after] = rest.split("```cuda\n").second.split("```");
    ASSERT_FALSE(code.empty()) << name;
    EXPECT_TRUE(holds(bare(read(file(name))), bare(code.str())));
    rest = after;
  }
  EXPECT_TRUE(holds(rest.str(), "Blind spots:"));
}

INSTANTIATE_TEST_SUITE_P(Each, Rule, testing::ValuesIn(tested_rules()), [](const auto& each) {
  std::string name = each.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

using Rules = InFolder;

TEST_F(Rules, EachHasTestsAndALesson) {
  const llvm::json::Value listed = parse_json(lint({"--rules", "--json"}).out);
  Words names;
  for (const auto& rule : list_at(listed, "rules")) {
    names.push_back(text_at(rule, "rule"));
    EXPECT_TRUE(fs::exists(fs::path(ROOT) / text_at(rule, "topic") / "README.md")) << names.back();
    EXPECT_TRUE(holds(lint({"--rules"}).out, text_at(rule, "summary")));
  }
  std::sort(names.begin(), names.end());
  EXPECT_EQ(names, tested_rules());
}

TEST_F(Rules, FollowPointersAcrossFiles) {
  const fs::path program = tests / "across_files";
  Texts expected = marks_in(program / "lift.cuh", "device-variable");
  expected.merge(marks_in(program / "mesh.cpp", "device-pointer-on-host"));
  expected.merge(marks_in(program / "main.cu", "host-pointer-on-device"));
  EXPECT_EQ(lint({"--json", program}).findings(), expected);
}

TEST_F(Rules, KeepProgramsApart) {
  const std::string caller = "int* make();\nint main() { return *make(); }\n";
  const std::string maker =
      "#include <cuda_runtime_api.h>\nint* make() { void* p; cudaMalloc(&p, 4); return (int*)p; "
      "}\n";
  write("a/main.cpp", caller);
  write("a/make.cpp", maker);
  write("b/main.cpp", caller);
  write("b/make.cpp", "int* make() { return new int(0); }\n");
  write("c/main.cpp", caller);
  write("c/other_program.cpp", maker + "int main() {}\n");
  EXPECT_EQ(lint({"--json", "--", "-x", "c++"}).findings(),
            (Texts{"a/main.cpp:2: error [device-pointer-on-host]",
                   "c/main.cpp:2: warning [device-pointer-on-host]"}));
}

TEST_F(Rules, TryEachBackEndAndNameIt) {
  write("app.cpp",
        "int* make();\nvoid drop(int*);\nint main() { int* p = make(); *p = 1; drop(p); }\n");
  write("cpu.cpp", "int* make() { return new int; }\nvoid drop(int* p) { delete p; }\n");
  write("gpu.cpp",
        "#include <cuda_runtime_api.h>\n"
        "int* make() { void* p; cudaMalloc(&p, 4); return (int*)p; }\n"
        "void drop(int* p) { cudaFree(p); }\n");
  const Outcome outcome = lint({"--json", "--", "-x", "c++"});
  EXPECT_EQ(outcome.findings(), Texts{"app.cpp:3: warning [device-pointer-on-host]"});
  EXPECT_TRUE(holds(outcome.out, "if the program is linked with gpu.cpp"));
}

TEST_F(Rules, AllowForMarksThatOnlyTheRealFlagsBring) {
  write("a.cu", R"(#ifdef WITH_GPU
#define TABLE __constant__
#define SHARED_CODE __host__ __device__
#else
#define TABLE
#define SHARED_CODE
#endif
TABLE float weights[2];
SHARED_CODE float weight(int i) { return weights[i]; }
__global__ void weigh(float* out) { *out = weight(threadIdx.x) + weights[0]; }
)");
  EXPECT_EQ(lint({}).status, 0);
  write_database({{"a.cu", "nvcc -c a.cu"}});
  EXPECT_EQ(lint({"--json"}).findings(), (Texts{"a.cu:10: error [host-call-on-device]",
                                                "a.cu:10: error [host-variable-on-device]"}));
}

TEST_F(Rules, KnowThatAHostCompilerSeesNoMarks) {
  write("view.hpp", R"(#include <cuda_runtime.h>
struct View {
  __device__ float4 at(int i) const { return make_float4(data[i], 0, 0, 0); }
  float* data;
};
inline __device__ int twice(int x) { return 2 * x; }
)");
  write("test.cpp", "#include \"view.hpp\"\nint four() { return twice(2); }\n");
  write("other.cpp", "#include \"view.hpp\"\nint blockIdx;\n");
  write("make.cu", "#include \"view.hpp\"\nvoid make(View& view) { cudaMalloc(&view.data, 4); }\n");
  EXPECT_EQ(lint({"--json"}).findings(), Texts{});
}

TEST_F(Rules, KnowTheNamesForThePerThreadStream) {
  write("a.cpp", "#include <cuda_runtime_api.h>\nvoid f() { int x; cudaMemset(&x, 0, 4); }\n");
  EXPECT_EQ(lint({"--json", "--", "-x", "c++", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM"}).findings(),
            Texts{"a.cpp:2: error [copy-direction]"});
}

TEST_F(Rules, NameTheCallerOfOurLauncherAndHeedItsNolint) {
  write("a.cu", R"(#include "launch.cuh"
__global__ void clear(float* values) { values[threadIdx.x] = 0; }
struct Row { float* values; };
__global__ void clear_rows(DeviceView<Row> rows) { *rows[0].values = 0; }
int main() {
  std::vector<float> host(2048);
  launch("clear", clear, LaunchConfig{1, 8}, host.data());
  launch("clear", clear, LaunchConfig{1, 8}, host.data());  // NOLINT(host-pointer-on-device)
  DeviceBuffer<float> device(host);
  launch("clear", clear, LaunchConfig{1, 2048}, device.view().data());
  const std::vector<Row> rows{{host.data()}};
  DeviceBuffer<Row> copy(rows);
  launch("clear_rows", clear_rows, one_thread_each<32>(1), copy.view());
}
)");
  EXPECT_EQ(lint({"--json", "a.cu", "--", "-I" ROOT "/starter"}).findings(),
            (Texts{"a.cu:7: error [host-pointer-on-device]", "a.cu:10: error [launch-limits]",
                   "a.cu:12: error [host-pointer-on-device]"}));
}

TEST_F(Rules, NameWhatATestThatIsUnknownHides) {
  write("a.cpp", R"(#include <cuda_runtime_api.h>
bool is_on_device();
void drop(void* p) { if (is_on_device()) cudaFree(p); }
int main() { drop(new int); }
)");
  const Outcome outcome = lint({"--json", "--", "-x", "c++"});
  EXPECT_EQ(outcome.findings(), Texts{});
  EXPECT_TRUE(holds(text_at(parse_json(outcome.out), "unchecked/0/cause"), "the test at a.cpp:3"));
}

}  // namespace
