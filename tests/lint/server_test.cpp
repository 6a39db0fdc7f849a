#include "editor.hpp"
#include "support.hpp"

namespace {

class Server : public InFolder {
 protected:
  static llvm::json::Array all_in(const std::string& message) {
    return list_at(parse_json(message), "params/diagnostics");
  }

  // Each as "line:character rule", counted from 0. A remark has its message for a rule.
  static Words shown(const std::string& message) {
    Words all;
    for (const auto& each : all_in(message)) {
      all.push_back(text_at(each, "range/start/line") + ':' +
                    text_at(each, "range/start/character") + ' ' +
                    text_at(each, each.getAsObject()->get("code") != nullptr ? "code" : "message"));
    }
    return all;
  }

  static Words after_typing(Editor& editor, const std::string& file, const std::string& text) {
    editor.type(file, text);
    return shown(editor.diagnostics(file));
  }

  const Words for_cpp{PROGRAM, "--server", "--", "-x", "c++"};
  const Words one_finding{"2:16 wrong-free"};
  const std::string two_ways = R"(#include <cuda_runtime_api.h>
void f(float* host) {
  float* device;
  cudaMalloc((void**)&device, 4);
  cudaMemcpy(device, host, 4, cudaMemcpyDeviceToHost);
  cudaFree(device);
}
int main() { float x = 0; f(&x); }
)";
};

TEST_F(Server, ChecksUnsavedTextAndFilesThatAreNotYetThere) {
  write("a b.cpp", "");
  Editor editor(for_cpp);
  EXPECT_EQ(after_typing(editor, "a b.cpp", ""), Words{});
  EXPECT_EQ(after_typing(editor, "a b.cpp", wrong_file), one_finding);
  EXPECT_EQ(after_typing(editor, "new.cpp", wrong_file), one_finding);
  EXPECT_EQ(read("a b.cpp"), "");
  editor.tell("didClose", "a b.cpp");
  EXPECT_EQ(shown(editor.diagnostics("a b.cpp")), Words{});
  editor.request("shutdown", "null");
  EXPECT_EQ(editor.leave(), 0);
}

TEST_F(Server, EndsWithTheLastOfManyQuickEdits) {
  Editor editor(for_cpp);
  for (int i = 0; i < 100; ++i) editor.type("a.cpp", std::string(i, '\n') + wrong_file);
  EXPECT_EQ(shown(editor.diagnostics("a.cpp")), Words{"101:16 wrong-free"});
}

TEST_F(Server, CountsUnitsOfUtf16AndAnyLineEnd) {
  Editor editor(for_cpp);
  EXPECT_EQ(
      after_typing(editor, "a.cpp", "#include <cuda_runtime_api.h>\r\n\r/*é😀*/" + wrong_line),
      Words{"2:23 wrong-free"});
}

TEST_F(Server, GivesTheTraceTheRuleAndItsLesson) {
  Editor editor(for_cpp);
  editor.type("a.cpp", wrong_file);
  const llvm::json::Value finding = all_in(editor.diagnostics("a.cpp"))[0];
  EXPECT_EQ(text_at(finding, "range/end/character"), "24");
  EXPECT_EQ(text_at(finding, "relatedInformation/0/location/uri"), Editor::uri_of("a.cpp"));
  EXPECT_TRUE(holds(text_at(finding, "codeDescription/href"), "/docs/lint/wrong-free.md"));
  const std::string text =
      text_at(parse_json(editor.hover("a.cpp", 2, 18)), "result/contents/value");
  EXPECT_TRUE(holds(text, "[wrong-free](file:///"));
  EXPECT_TRUE(holds(text, "/15_owner_and_view/README.md)"));
  EXPECT_EQ(text_at(parse_json(editor.hover("a.cpp", 2, 2)), "result"), "null");
}

TEST_F(Server, OffersTheEditForUnsavedText) {
  write("a.cpp", "");
  Editor editor(for_cpp);
  editor.type("a.cpp", two_ways);
  const llvm::json::Value action = at(parse_json(editor.actions("a.cpp", 4)), "result/0");
  const llvm::json::Value edits =
      *at(action, "edit/changes").getAsObject()->get(Editor::uri_of("a.cpp"));
  EXPECT_EQ(text_at(action, "kind"), "quickfix");
  EXPECT_EQ(text_at(edits, "0/newText"), "cudaMemcpyHostToDevice");
  EXPECT_EQ(text_at(edits, "0/range"),
            R"({"end":{"character":52,"line":4},"start":{"character":30,"line":4}})");
  EXPECT_EQ(text_at(parse_json(editor.actions("a.cpp", 1)), "result"), "[]");
}

TEST_F(Server, WorksOutAnEditAgainIfAClosedFileHasChanged) {
  fs::copy(ROOT "/tests/lint/edits/member_out_of_line/before", ".");
  write(".cuda-lint.yml", "");
  Editor editor({PROGRAM, "--server"});
  editor.type("fader.cuh", read("fader.cuh"));
  const int line = std::stoi(shown(editor.diagnostics("fader.cuh")).at(0));
  const auto first_line_edited = [&] {
    const llvm::json::Value changes =
        at(parse_json(editor.actions("fader.cuh", line)), "result/0/edit/changes");
    return std::stoi(
        text_at(*changes.getAsObject()->get(Editor::uri_of("fader.cu")), "0/range/start/line"));
  };
  const int before = first_line_edited();
  write("fader.cu", "\n\n" + read("fader.cu"));
  EXPECT_EQ(first_line_edited(), before + 2);
}

TEST_F(Server, FollowsUnsavedTextFromFileToFile) {
  const std::string header = "inline void drop(void* p) { cudaFree(p); }\n";
  const std::string source =
      "#include <cuda_runtime_api.h>\n#include \"a.hpp\"\nint main() { int x; drop(&x); }\n";
  write("a.hpp", "inline void drop(void*) {}\n");
  write("a.cpp", source);
  write(".cuda-lint.yml", "flags: -x c++\n");
  Editor editor({PROGRAM, "--server"});
  EXPECT_EQ(after_typing(editor, "a.cpp", source), Words{});
  EXPECT_EQ(after_typing(editor, "a.hpp", header), Words{"0:28 wrong-free"});
  EXPECT_EQ(shown(editor.diagnostics("a.cpp")), Words{"2:17 wrong-free"});
  editor.tell("didClose", "a.hpp");
  EXPECT_EQ(shown(editor.diagnostics("a.cpp")), Words{});
}

TEST_F(Server, HeedsTheSettingsAndNamesTheirFaults) {
  write(".cuda-lint.yml", "exclude: [old]\n");
  write("old/a.cpp", wrong_file);
  Editor editor(for_cpp);
  EXPECT_EQ(after_typing(editor, "old/a.cpp", wrong_file), Words{});
  EXPECT_EQ(after_typing(editor, "a.cpp", wrong_file), one_finding);
  write(".cuda-lint.yml", "disable: [wrong-fre]\n");
  editor.tell("didSave", ".cuda-lint.yml");
  EXPECT_TRUE(holds(shown(editor.diagnostics("a.cpp")).at(0), "the nearest is 'wrong-free'"));
}

TEST_F(Server, OutlivesAFileThatCrashesClang) {
  Editor editor(for_cpp);
  EXPECT_TRUE(
      holds(after_typing(editor, "a.cpp", "#pragma clang __debug crash\n").at(0), "crashed"));
  EXPECT_TRUE(
      holds(after_typing(editor, "a.cpp", "int a = " + std::string(3'000'000, '~') + "0;").at(0),
            "crashed"));
  EXPECT_EQ(after_typing(editor, "a.cpp", wrong_file), one_finding);
}

TEST_F(Server, FindsTheSameWithAPreamble) {
  const std::string text =
      "#define NDEBUG\n#include <vector>\n" + read(ROOT "/tests/lint/rules/race/wrong.cu");
  fs::copy(ROOT "/tests/lint/rules", "rules", fs::copy_options::recursive);
  const std::string file = "rules/race/a.cu";
  write(file, text);
  Editor editor({PROGRAM, "--server"});
  const Words exact = after_typing(editor, file, text);
  EXPECT_GT(exact.size(), 3U);
  ASSERT_TRUE(Editor::wait_for_preamble(cache));
  EXPECT_EQ(after_typing(editor, file, text + "// More.\n"), exact);
  EXPECT_EQ(after_typing(editor, file, text + "#include <map>\nstd::map<int, int> more;\n"), exact);
  // The preamble must not stand in for an #include that is gone.
  EXPECT_TRUE(
      holds(after_typing(editor, file, "std::vector<int> all;\n").at(0), "not read in full"));
}

TEST_F(Server, KeepsNothingWithoutTheCache) {
  fs::create_directory("temporary");
  Editor editor({"/usr/bin/env", "TMPDIR=" + (folder / "temporary").string(), PROGRAM, "--server",
                 "--no-cache", "--", "-x", "c++"});
  EXPECT_EQ(after_typing(editor, "a.cpp", wrong_file), one_finding);
  EXPECT_EQ(editor.leave(), 1);
  EXPECT_FALSE(fs::exists(cache));
  EXPECT_TRUE(fs::is_empty("temporary"));
}

TEST_F(Server, TakesNoPathAndNoFormat) {
  EXPECT_TRUE(holds(lint({"--server", "."}).err, "takes no path"));
  EXPECT_EQ(lint({"--server", "--json"}).status, 2);
}

TEST_F(Server, WorksInNeovimBesideClangd) {
  const char* neovim = std::getenv("LESSONS_NEOVIM");
  if (neovim == nullptr) GTEST_SKIP() << "this needs Neovim, which ./lessons test --all installs";
  const std::string start =
      "#include <cuda_runtime.h>\nint main() {\n  float x = 0, *device;\n  cudaMalloc(&device, "
      "4);\n";
  const std::string call = "/* größe 😀 */ cudaMemcpy(device, &x, 4, cudaMemcpy";
  const std::string end = "  cudaFree(device);\n}\n";
  const std::string script = ROOT "/tests/lint/neovim.lua";
  const std::string set_up = ROOT "/editors/neovim.lua";
  write("a.cu", start + end);
  write("typed", call + "DeviceToHost);");
  const std::string path =
      "PATH=" + fs::path(PROGRAM).parent_path().string() + ':' + std::getenv("PATH");
  const Outcome outcome = run({"/usr/bin/env", path, "XDG_STATE_HOME=" + folder.string(), neovim,
                               "--clean", "--headless", "-l", script, set_up, CLANGD});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "copy-direction at 'cudaMemcpy', with a lesson on hover\nmended\n");
  EXPECT_EQ(read("a.cu"), start + call + "HostToDevice);\n" + end);
  EXPECT_TRUE(holds(read(ROOT "/docs/lint-editor.md"), read(set_up)));
}

}  // namespace
