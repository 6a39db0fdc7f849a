#include "support.hpp"

namespace {

class Report : public InFolder {
 protected:
  Outcome lint_as(const char* format) const { return lint({format, "--", "-x", "c++"}); }
};

TEST_F(Report, TextTracesThePointer) {
  write("a.cpp", R"(#include <cuda_runtime_api.h>
int first(int* p) { return *p; }
int main() {
  int* p;
  cudaMalloc((void**)&p, 4);
  return first(p);
}
)");
  EXPECT_EQ(
      lint_as("-j1").out,
      R"(a.cpp:2:28: error: host code follows a pointer to device memory from 'cudaMalloc' [device-pointer-on-host]
    2 | int first(int* p) { return *p; }
      |                            ^
a.cpp:5:3: note: this is device memory from 'cudaMalloc'
    5 |   cudaMalloc((void**)&p, 4);
      |   ^
a.cpp:6:10: note: the address is passed to 'first'
    6 |   return first(p);
      |          ^
  Fix   Work on a host copy and move it with cudaMemcpy, or allocate with cudaMallocManaged.
  Read  )" ROOT R"(/14_host_pointers_in_objects/README.md

Checked 0 of 0 kernels and 0 of 0 launches. Read 1 of 1 file in full: 1 error, 0 warnings.
)");
}

TEST_F(Report, DoesNotAskToMarkASingleton) {
  write("a.cu", R"(int& offset() { static int value = 1; return value; }
__host__ __device__ int shifted(int x) { return x + offset(); }
__global__ void shift(int* x) { *x = shifted(*x); }
)");
  EXPECT_EQ(text_at(parse_json(lint({"--json"}).out), "findings/0/fix"),
            "If 'offset' is your own and uses no static or global variable, mark it __host__ "
            "__device__. Otherwise, get the values on the host and pass them as arguments.");
}

TEST_F(Report, TextSaysUncheckedLaunchOnceAFile) {
  write("a.cu", R"(__global__ void k() {}
int main() {
  k<<<1, 1>>>();  // NOLINT(unchecked-launch)
  k<<<1, 1>>>();
  k<<<1, 1>>>();
  k<<<1, 1>>>();  // NOLINT(unchecked-launch)
  k<<<1, 1>>>();
}
)");
  const std::string text = lint({}).out;
  EXPECT_EQ(text.find("a.cu:4:3: warning: "), 0U);
  EXPECT_EQ(text.find("[unchecked-launch]"), text.rfind("[unchecked-launch]"));
  EXPECT_TRUE(holds(text, "^\n  Also  lines 5 and 7\n  Fix "));
  EXPECT_TRUE(holds(text, "0 errors, 3 warnings."));
  EXPECT_EQ(lint({"--json"}).findings().size(), 3U);
  EXPECT_EQ(list_at(parse_json(lint({"--sarif"}).out), "runs/0/results").size(), 3U);
}

TEST_F(Report, UsersTextStaysText) {
  write("a \"\x1b#.cpp", "#include <cuda_runtime_api.h>\r\n#include \"[x](y){0}\"\r\n/*\xc3\xa9*/" +
                             wrong_line + " // \x1b[2J \xff \xe2\x80\xae\r\n");
  const std::string text = lint_as("-j1").out;
  EXPECT_EQ(text.find_first_of("\x1b\xff\r"), std::string::npos);
  EXPECT_TRUE(holds(text, "// <U+001B>[2J <FF> <U+202E>\n"));

  const llvm::json::Value json = parse_json(lint_as("--json").out);
  EXPECT_EQ(text_at(json, "findings/0/file"), "a \"\x1b#.cpp");
  EXPECT_EQ(text_at(json, "findings/0/column"), "23");
  EXPECT_EQ(text_at(json, "findings/0/topic"), "15_owner_and_view");
  EXPECT_EQ(text_at(json, "findings/0/notes/0/line"), "3");
  EXPECT_EQ(text_at(json, "unread/0/cause"), "'[x](y){0}' was not found");

  const llvm::json::Value sarif = parse_json(lint_as("--sarif").out);
  const llvm::json::Value result = at(sarif, "runs/0/results/0");
  EXPECT_EQ(text_at(sarif, "version"), "2.1.0");
  EXPECT_EQ(text_at(result, "ruleId"), "wrong-free");
  EXPECT_EQ(text_at(result, "locations/0/physicalLocation/artifactLocation/uri"),
            "a%20%22%1B%23.cpp");
  EXPECT_EQ(text_at(result, "locations/0/physicalLocation/region/startColumn"), "22");
  EXPECT_EQ(text_at(sarif, "runs/0/invocations/0/toolExecutionNotifications/0/message/text"),
            R"(not read in full: '\[x\](y){{0}}' was not found)");
}

TEST_F(Report, SarifHasWhatGitHubNeeds) {
  const auto results = [&](const std::string& text) {
    write("a.cpp", text);
    return at(parse_json(lint_as("--sarif").out), "runs/0");
  };
  const auto fingerprint = [](const llvm::json::Value& found, const std::string& result) {
    return text_at(found, "results/" + result + "/partialFingerprints/primaryLocationLineHash");
  };
  const llvm::json::Value first = results(wrong_file);
  const llvm::json::Value moved = results("\n#include <cuda_runtime_api.h>\n  " + wrong_line +
                                          "\nnamespace b {\n" + wrong_line + "\n}\n");
  EXPECT_EQ(fingerprint(moved, "0"), fingerprint(first, "0"));
  EXPECT_NE(fingerprint(moved, "1"), fingerprint(first, "0"));
  EXPECT_EQ(text_at(first, "results/0/locations/0/physicalLocation/region"),
            R"({"endColumn":25,"endLine":3,"startColumn":17,"startLine":3})");
  for (const auto& rule : list_at(first, "tool/driver/rules")) {
    for (const char* text : {"shortDescription/text", "fullDescription/text", "help/text"})
      EXPECT_NE(text_at(rule, text), "");
    const std::string page = "/docs/lint/" + text_at(rule, "id") + ".md";
    EXPECT_TRUE(holds(text_at(rule, "helpUri"), page));
    EXPECT_TRUE(fs::exists(ROOT + page));
  }
  const Outcome on_the_web =
      lint({"--sarif", "--", "-x", "c++"}, {"LESSONS_ROOT=https://example.com/x"});
  EXPECT_EQ(text_at(parse_json(on_the_web.out), "runs/0/tool/driver/rules/0/helpUri"),
            "https://example.com/x/docs/lint/member-kernel.md");
}

TEST_F(Report, NolintExcusesItsRuleOnItsLine) {
  write("a.cpp", R"x(#include <cuda_runtime_api.h>
void a(int x) { cudaFree(&x); }  // NOLINT(wrong-free)
void b(int x) { cudaFree(&x); }  // NOLINT
void c(int x) { cudaFree(&x); }  /* NOLINT(launch-limits, wrong-free) */
// NOLINTNEXTLINE(wrong-free)
void d(int x) { cudaFree(&x); }
void e(int x) { cudaFree(&x); }  // NOLINT(launch-limits)
void f(int x) { cudaFree(&x); }  // NOLINTNEXTLINE(wrong)
void g(int x) { cudaFree(&x); (void)"// NOLINT"; }
)x");
  EXPECT_EQ(lint_as("--json").findings(),
            (Texts{"a.cpp:7: error [wrong-free]", "a.cpp:8: error [wrong-free]",
                   "a.cpp:9: error [wrong-free]"}));
}

TEST_F(Report, NolintBeginNeedsItsEnd) {
  write("a.cpp", R"(#include <cuda_runtime_api.h>
// NOLINTBEGIN(wrong-free, leak)
// NOLINTBEGIN(readability-braces)
void a(int x) { cudaFree(&x); }
// NOLINTEND(leak, wrong-free)
void b(int x) { cudaFree(&x); }
// NOLINTBEGIN
void c(int x) { cudaFree(&x); }
// NOLINTEND
// NOLINTBEGIN(wrong-free)
void d(int x) { cudaFree(&x); }
)");
  const Outcome outcome = lint_as("--json");
  EXPECT_EQ(outcome.findings(),
            (Texts{"a.cpp:6: error [wrong-free]", "a.cpp:11: error [wrong-free]"}));
  const llvm::json::Value report = parse_json(outcome.out);
  ASSERT_EQ(list_at(report, "faulty_comments").size(), 1U);
  EXPECT_EQ(text_at(report, "faulty_comments/0/line"), "10");
}

TEST_F(Report, WarnsOfAMisspeltRuleAndOfNoOtherToolsName) {
  write("a.cpp", R"(int a;  // NOLINT(wrong_free)
int b;  // NOLINTNEXTLINE(out-of-bound, race)
int c;  // NOLINT(bugprone-use-after-move, runtime/int, misc-*, cert-err58-cpp)
)");
  const Outcome outcome = lint_as("-j1");
  EXPECT_EQ(
      outcome.out.substr(0, outcome.out.find("Checked")),
      "a.cpp:1:1: warning: there is no rule 'wrong_free'; the nearest is 'wrong-free'\n"
      "a.cpp:2:1: warning: there is no rule 'out-of-bound'; the nearest is 'out-of-bounds'\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Report, AnnotationsKeepAFilesNameAsText) {
  write("::a,100%.cpp", wrong_file);
  write("::b\n::error::.cpp", "#include <absent.h>\n");
  const Outcome outcome = lint_as("--github");
  const Words lines = lines_of(outcome.out);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(
      lines.at(0).find(
          "::error title=wrong-free,file=%3A%3Aa%2C100%25.cpp,line=3,col=17::'cudaFree' cannot"),
      0U)
      << lines[0];
  EXPECT_EQ(lines.at(1),
            "::error title=not read in full,file=%3A%3Ab<U+000A>%3A%3Aerror%3A%3A.cpp::'absent.h' "
            "was not found");
  EXPECT_EQ(lines.at(2).find("Checked "), 0U);
}

}  // namespace
