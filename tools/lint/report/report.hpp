#pragma once

#include <llvm/Support/raw_ostream.h>

#include "flags/settings.hpp"
#include "mend/revision.hpp"
#include "report/coverage.hpp"
#include "report/sources.hpp"
#include "rules/finding.hpp"

namespace lint {

struct Report {
  std::vector<Description> rules;
  std::vector<Finding> findings;
  bool fails = false;               // By a finding that is severe enough.
  Revision revision;                // The files with the findings' edits.
  std::vector<Finding> mended;      // By --fix, with the places that they had before.
  std::set<std::string> files;      // Those that lint tried to read.
  std::set<std::string> all_files;  // With their headers.
  std::vector<Unread> unread;
  Coverage coverage;
  std::vector<std::string> advice;  // On the flags. Each is a sentence.
  std::vector<Note> faulty_marks;
  std::size_t old_findings = 0;  // Those that a baseline hid.
  std::set<std::string> excluded;
};

// Drops what a NOLINT comment excuses.
void drop_excused(std::vector<Finding>& findings, Sources& sources);
// The NOLINT comments in the file that do not do what they seem to.
std::vector<Note> faulty_marks(std::string_view file, const RuleNames& rules, Sources& sources);

// These sort by place. They keep one of the findings that several builds share, and one cause for
// each file.
void put_in_order(std::vector<Finding>& findings);
void put_in_order(std::vector<Unread>& unread);

inline const char* name_of(Severity severity) {
  return severity == Severity::error ? "error" : "warning";
}

void print_text(const Report& report, Sources& sources, llvm::raw_ostream& out);
void print_json(const Report& report, Sources& sources, llvm::raw_ostream& out);
void print_sarif(const Report& report, Sources& sources, llvm::raw_ostream& out);
void print_annotations(const Report& report, Sources& sources, llvm::raw_ostream& out);
void print_summary(const Report& report, llvm::raw_ostream& out);
void print_patch(const Revision& revision, llvm::raw_ostream& out, llvm::raw_ostream& remarks);
void print_what_is_left(const Report& report, Sources& sources, llvm::raw_ostream& out);
void print_unread(const std::vector<Unread>& unread, const Sources& sources,
                  llvm::raw_ostream& out);
void print_facts(const Unit& unit, const Sources& sources, llvm::raw_ostream& out);
void print_rules_as_text(const std::vector<Description>& rules, llvm::raw_ostream& out);
void print_rules_as_json(const std::vector<Description>& rules, llvm::raw_ostream& out);

// Replaces what could drive a terminal or hide text, and bytes that are not UTF-8, with escapes.
std::string printable(std::string_view text);

}  // namespace lint
