// A named file is checked with the rest of its program.
#include "support.hpp"

namespace {

class NamedFile : public InFolder {
 protected:
  void SetUp() override {
    InFolder::SetUp();
    write("src/deep/drop.hpp", "inline void drop_twice(void* p) { cudaFree(p); cudaFree(p); }\n");
    write("src/deep/make.cpp", "#include <cstdlib>\nvoid* make() { return std::malloc(4); }\n");
    write("main.cpp", R"(#include <cuda_runtime_api.h>
void* make();
int main() { cudaFree(make()); }
)");
    write("other.cpp", wrong_file);
  }

  static void list_all() {
    fs::create_directory(".git");
    write_database({{"main.cpp", "g++ -c main.cpp"},
                    {"other.cpp", "g++ -c other.cpp"},
                    {"src/deep/make.cpp", "g++ -c src/deep/make.cpp"}});
  }

  const Texts across{"main.cpp:3: error [wrong-free]"};
};

TEST_F(NamedFile, IsAloneWithNoDatabaseAndNoSettings) {
  EXPECT_EQ(lint({"--json", "main.cpp"}).findings(), Texts{});
}

TEST_F(NamedFile, IsReadWithWhatTheDatabaseLists) {
  list_all();
  const Outcome outcome = lint({"--json", "main.cpp"});
  EXPECT_EQ(outcome.findings(), across);
  EXPECT_EQ(text_at(parse_json(outcome.out), "files"), "1");
  EXPECT_EQ(lint({"--json", "src/deep/make.cpp"}).findings(), across);
  EXPECT_EQ(lint({"--json", "other.cpp"}).findings(), Texts{"other.cpp:3: error [wrong-free]"});
}

TEST_F(NamedFile, IsReadWithWhatLiesUnderTheSettings) {
  write(".cuda-lint.yml", "flags: -x c++\n");
  EXPECT_EQ(lint({"--json", "src/deep/make.cpp"}).findings(), across);
  EXPECT_EQ(lint({"--json", "--exclude", "deep", "main.cpp"}).findings(), Texts{});
  EXPECT_EQ(lint({"--json", "main.cpp"}, {"HOME=" + folder.string()}).findings(), Texts{});
}

TEST_F(NamedFile, FindsItsHeadersAnywhereUnderTheSettings) {
  write(".cuda-lint.yml", "flags: -x c++\n");
  write("far/away.hpp", "");
  write("src/deep/make.cpp", "#include \"away.hpp\"\n");
  EXPECT_EQ(lint({"src/deep/make.cpp"}).status, 0);
}

TEST_F(NamedFile, DoesNotFailByTheFaultsOfAnother) {
  list_all();
  write("main.cpp",
        "#include <absent.h>\n" + wrong_file + "void* make();\nint main() { make(); }\n");
  const Outcome outcome = lint({"src/deep/make.cpp"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(holds(outcome.out, "main.cpp' in full.\n"));
  EXPECT_TRUE(holds(outcome.out, "Read 1 of 1 file in full: no findings."));
}

TEST_F(NamedFile, MayBeAHeaderThatDoesNotCompileAlone) {
  list_all();
  write("main.cpp", R"(#include <cuda_runtime_api.h>
#include "src/deep/drop.hpp"
int main() { void* p; cudaMalloc(&p, 4); drop_twice(p); }
)");
  const Outcome outcome = lint({"src/deep/drop.hpp"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(holds(outcome.out, "Read 1 of 1 file in full: 1 error"));
}

TEST_F(NamedFile, CountsOnlyItsOwnKernels) {
  fs::copy(ROOT "/tests/lint/across_files", "whole");
  write("whole/.cuda-lint.yml", "");
  EXPECT_TRUE(holds(lint({"whole/raise.cu"}).out, "Checked 1 of 1 kernel and 1 of 1 launch."));
  EXPECT_TRUE(holds(lint({"whole/mesh.cpp"}).out, "Checked 0 of 0 kernels and 0 of 0 launches."));
}

}  // namespace
