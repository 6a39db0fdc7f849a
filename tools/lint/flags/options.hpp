#pragma once

#include <string>
#include <vector>

#include "flags/files.hpp"
#include "flags/settings.hpp"

namespace lint {

struct Options {
  enum class Task {
    check,
    fix,
    diff,
    write_baseline,
    show_facts,
    list_rules,
    serve,
    check_for_server,
    version,
    help
  };
  enum class Format { text, json, sarif, github };
  Task task = Task::check;
  Format format = Format::text;
  std::vector<std::string> paths;
  std::string database;
  std::vector<std::string> flags;  // Those after --.
  unsigned jobs = 0;               // 0 means one for each processor.
  Settings settings;               // They go before those of a file.
  bool is_isolated = false;        // No file of settings counts.
  std::string new_baseline;
  std::string cache;  // Its folder, or nothing.

  // Only the server sets these.
  Texts unsaved;
  bool is_alone = false;  // A named file is checked without the rest of its program.
};

extern const char* const usage;

Options read_options(int count, char** words, const RuleNames& rule_names);

}  // namespace lint
