#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/Unicode.h>

#include "report/report.hpp"

namespace lint {
namespace {

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : noun == "launch" ? "es" : "s");
}

// As in "lines 4, 9 and 12". A line that is named twice in a row counts once.
std::string listed(std::vector<unsigned> lines, std::size_t most) {
  lines.erase(llvm::unique(lines), lines.end());
  std::vector<std::string> words;
  for (const unsigned line : llvm::ArrayRef(lines).take_front(most))
    words.push_back(std::to_string(line));
  if (lines.size() > most) words.push_back(std::to_string(lines.size() - most) + " more");
  if (words.size() == 1) return "line " + words[0];
  return "lines " + llvm::join(llvm::drop_end(words), ", ") + " and " + words.back();
}

void print_heading(const Place& place, const std::string& label, const std::string& message,
                   const Sources& sources, llvm::raw_ostream& out) {
  out << printable(sources.name(place.file)) << ':' << place.line << ':' << place.column << ": "
      << label << ": " << printable(message) << '\n';
}

std::string with_rule(const Finding& finding) {
  return finding.message + " [" + std::string(finding.rule.name) + "]";
}

// What the user must still do, or decide.
void print_own_part(const Finding& finding, const Sources& sources, llvm::raw_ostream& out) {
  if (const BuildStep& step = finding.build) {
    out << "  Build In " << (step.file.empty() ? "your build" : printable(sources.name(step.file)))
        << ", " << printable(step.where) << ":\n";
    for (const llvm::StringRef line : llvm::split(step.line, '\n'))
      out << "          " << printable(line) << '\n';
  }
  if (!finding.left.empty())
    out << "  Left  --fix leaves this alone: " << printable(finding.left) << ".\n";
}

std::size_t count_with_edits(const Report& report) {
  return llvm::count_if(report.findings, [](const Finding& each) { return !each.edits.empty(); });
}

void print_place(const Place& place, const std::string& label, const std::string& message,
                 Sources& sources, llvm::raw_ostream& out) {
  print_heading(place, label, message, sources, out);

  // Generated code can have very long lines.
  constexpr std::size_t reach = 120;
  const llvm::StringRef line = sources.line(place.file, place.line);
  const llvm::StringRef left = line.take_front(place.column - 1);
  const llvm::StringRef right = line.drop_front(left.size());
  const std::string before = (left.size() > reach ? "..." : "") + printable(left.take_back(reach));
  out << llvm::format_decimal(place.line, 5) << " | " << before
      << printable(right.take_front(reach)) << (right.size() > reach ? "...\n" : "\n")
      << "      | ";
  out.indent(std::max(0, llvm::sys::unicode::columnWidthUTF8(before))) << "^\n";
}

// Code that checks no launch has many, and one change mends them all.
bool is_said_once(const Finding& finding) { return finding.rule.name == "unchecked-launch"; }

void print_finding(const Finding& finding, llvm::ArrayRef<unsigned> more_lines, Sources& sources,
                   llvm::raw_ostream& out) {
  print_place(finding.place, name_of(finding.severity), with_rule(finding), sources, out);
  for (const Note& note : finding.notes)
    print_place(note.place, "note", note.message, sources, out);
  if (!more_lines.empty()) out << "  Also  " << listed(more_lines.vec(), more_lines.size()) << '\n';
  out << "  Fix   " << printable(finding.fix) << '\n';
  if (!finding.edits.empty()) out << "  Edit  --fix can make this change.\n";
  print_own_part(finding, sources, out);
  out << "  Read  " << printable(sources.name(lesson_page(finding.rule.topic))) << "\n\n";
}

// A row for each file, kind and cause.
void print_unchecked(const std::vector<Unchecked>& all, Sources& sources, llvm::raw_ostream& out) {
  constexpr std::size_t most_rows = 30;
  constexpr std::size_t most_lines = 6;
  // Kernels and launches come before other code, which the bound may cut off.
  std::map<std::tuple<bool, std::string_view, std::string_view, std::string>, std::vector<unsigned>>
      rows;
  for (const Unchecked& each : all)
    rows[{each.kind == "code", each.place.file, each.cause, std::string(each.kind)}].push_back(
        each.place.line);

  std::size_t printed = 0;
  std::size_t left = all.size();
  for (const auto& [key, lines] : rows) {
    if (printed++ == most_rows) break;
    const auto& [is_code, file, cause, kind] = key;
    out << printable(sources.name(file)) << ": not checked: ";
    if (kind != "file") {
      out << (is_code ? kind : counted(lines.size(), kind)) << " at " << listed(lines, most_lines)
          << ": ";
    }
    out << printable(cause) << '\n';
    left -= lines.size();
  }
  if (left > 0) out << "Not checked: " << counted(left, "more place") << ", which --json lists.\n";
}

}  // namespace

void print_summary(const Report& report, llvm::raw_ostream& out) {
  const Coverage& coverage = report.coverage;
  std::size_t in_full = report.files.size();
  for (const Unread& each : report.unread) in_full -= report.files.count(each.file);
  if (!report.excluded.empty())
    out << "The settings exclude " << counted(report.excluded.size(), "path")
        << ", which --json lists.\n";
  out << "Checked " << coverage.kernels.checked << " of " << counted(coverage.kernels.all, "kernel")
      << " and " << coverage.launches.checked << " of " << counted(coverage.launches.all, "launch")
      << ". Read " << in_full << " of " << counted(report.files.size(), "file") << " in full: ";
  if (report.findings.empty()) {
    const bool is_whole = report.unread.empty() && coverage.unchecked.empty();
    out << (report.old_findings > 0 ? "no new findings" : "no findings")
        << (is_whole ? "." : " in what was checked.");
  } else {
    const std::size_t errors = llvm::count_if(
        report.findings, [](const Finding& each) { return each.severity == Severity::error; });
    out << counted(errors, "error") << ", " << counted(report.findings.size() - errors, "warning")
        << '.';
  }
  if (report.old_findings > 0)
    out << " The baseline hid " << counted(report.old_findings, "finding") << '.';
  out << '\n';
}

std::string printable(std::string_view text) {
  std::string shown;
  const auto* next = reinterpret_cast<const llvm::UTF8*>(text.data());
  for (const llvm::UTF8* end = next + text.size(); next != end;) {
    const llvm::UTF8* start = next;
    llvm::UTF32 code = 0;
    const bool is_valid =
        llvm::convertUTF8Sequence(&next, end, &code, llvm::strictConversion) == llvm::conversionOK;
    if (!is_valid) {
      shown += "<" + llvm::utohexstr(*start, false, 2) + ">";
      next = start + 1;
    } else if (code == '\t') {
      shown += "  ";
    } else if (llvm::sys::unicode::isPrintable(static_cast<int>(code)) &&
               !llvm::sys::unicode::isFormatting(static_cast<int>(code))) {
      shown.append(start, next);
    } else {
      shown += "<U+" + llvm::utohexstr(code, false, code > 0xFFFF ? 0 : 4) + ">";
    }
  }
  return shown;
}

void print_unread(const std::vector<Unread>& unread, const Sources& sources,
                  llvm::raw_ostream& out) {
  for (const Unread& file : unread) {
    out << printable(sources.name(file.file)) << ": not read in full: " << printable(file.cause)
        << '\n';
  }
}

void print_text(const Report& report, Sources& sources, llvm::raw_ostream& out) {
  std::set<std::string> told;
  for (const Finding& each : report.findings) told.insert(each.build.line);
  for (const Finding& each : report.mended) {
    print_heading(each.place, "mended", with_rule(each), sources, out);
    if (told.insert(each.build.line).second) print_own_part(each, sources, out);
  }
  if (!report.mended.empty())
    out << "Mended " << counted(report.mended.size(), "finding") << ".\n\n";

  std::map<std::string_view, std::vector<unsigned>> unchecked_launches;
  for (const Finding& finding : report.findings) {
    if (is_said_once(finding)) unchecked_launches[finding.place.file].push_back(finding.place.line);
  }
  for (const Finding& finding : report.findings) {
    if (!is_said_once(finding)) {
      print_finding(finding, {}, sources, out);
    } else if (const auto first = unchecked_launches.extract(finding.place.file)) {
      print_finding(finding, llvm::ArrayRef(first.mapped()).drop_front(), sources, out);
    }
  }

  for (const Note& each : report.faulty_marks)
    print_heading(each.place, "warning", each.message, sources, out);
  print_unread(report.unread, sources, out);
  print_unchecked(report.coverage.unchecked, sources, out);
  for (const std::string& each : report.advice) out << printable(each) << '\n';
  if (const std::size_t count = count_with_edits(report))
    out << "--fix can mend " << counted(count, "finding") << ", and --diff shows how.\n";
  print_summary(report, out);
}

void print_what_is_left(const Report& report, Sources& sources, llvm::raw_ostream& out) {
  for (const Finding& each : report.findings) {
    if (!each.build && each.left.empty()) continue;
    print_heading(each.place, name_of(each.severity), with_rule(each), sources, out);
    print_own_part(each, sources, out);
  }
  print_unread(report.unread, sources, out);
  out << "This patch mends " << count_with_edits(report) << " of "
      << counted(report.findings.size(), "finding") << ".\n";
}

void print_rules_as_text(const std::vector<Description>& rules, llvm::raw_ostream& out) {
  for (const Description& rule : rules) {
    out << rule.name << "\n  " << rule.summary << "\n  Read "
        << printable(Sources().name(lesson_page(rule.topic))) << '\n';
  }
}

}  // namespace lint
