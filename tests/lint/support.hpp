#pragma once

#include <gtest/gtest.h>
#include <llvm/Support/JSON.h>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace fs = std::filesystem;
using Words = std::vector<std::string>;
using Texts = std::set<std::string>;

std::string read(const fs::path& file);
Words folders_in(const fs::path& folder);  // Their names, sorted.
Words lines_of(const std::string& text);
llvm::json::Value parse_json(const std::string& text);

// The value at a path such as "runs/0/tool", and the same as text or as a list. Each throws if
// there is none.
const llvm::json::Value& at(const llvm::json::Value& value, const std::string& path);
std::string text_at(const llvm::json::Value& value, const std::string& path);
const llvm::json::Array& list_at(const llvm::json::Value& value, const std::string& path);

testing::AssertionResult holds(const std::string& text, const std::string& part);

struct Outcome {
  int status;
  std::string out, err;

  Texts findings() const;  // From --json, each as "file:line: severity [rule]".
};

// Each test runs in an empty folder of its own.
class InFolder : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  static void write(const fs::path& file, const std::string& text);
  // A compile_commands.json here, from pairs of a file and its command.
  static void write_database(const std::vector<std::pair<std::string, std::string>>& commands);
  Outcome run(const Words& command) const;
  Outcome lint(Words arguments, const Words& environment = {}) const;

  fs::path folder;
  fs::path cache;  // lint's, beside that folder.
};

// Plain C++ with one finding, on its third line. It is read much faster than CUDA is.
inline const std::string wrong_line = "void f(int x) { cudaFree(&x); }";
inline const std::string wrong_file = "#include <cuda_runtime_api.h>\n\n" + wrong_line + "\n";
