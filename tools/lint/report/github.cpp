// The workflow commands of GitHub Actions, which it shows beside the lines of a pull request.
#include <llvm/ADT/StringExtras.h>

#include "report/report.hpp"

namespace lint {
namespace {

std::string escaped(std::string_view text, llvm::StringRef special) {
  std::string plain;
  for (const char each : text)
    plain += special.contains(each) ? '%' + llvm::utohexstr(each, false, 2) : std::string(1, each);
  return plain;
}

// A place with no line stands for its whole file, and none for the run.
void annotate(const char* level, const Place& place, std::string_view title,
              const std::vector<std::string>& lines, const Sources& sources,
              llvm::raw_ostream& out) {
  out << "::" << level << " title=" << title;
  if (!place.file.empty()) out << ",file=" << escaped(printable(sources.name(place.file)), "%:,");
  if (place.line > 0) out << ",line=" << place.line << ",col=" << place.column;
  out << "::";
  llvm::ListSeparator line_end("%0A");
  for (const std::string& each : lines) out << line_end << escaped(printable(each), "%");
  out << '\n';
}

}  // namespace

void print_annotations(const Report& report, Sources& sources, llvm::raw_ostream& out) {
  for (const Finding& finding : report.findings) {
    std::vector<std::string> lines{finding.message};
    for (const Note& note : finding.notes) {
      lines.push_back(sources.name(note.place.file) + ':' + std::to_string(note.place.line) + ": " +
                      note.message);
    }
    lines.push_back(finding.fix);
    lines.push_back("Read " + sources.name(lesson_page(finding.rule.topic)));
    annotate(name_of(finding.severity), finding.place, finding.rule.name, lines, sources, out);
  }
  for (const Unread& each : report.unread)
    annotate("error", {each.file}, "not read in full", {each.cause}, sources, out);
  for (const Note& each : report.faulty_marks)
    annotate("warning", each.place, "NOLINT", {each.message}, sources, out);
  for (const Unchecked& each : report.coverage.unchecked)
    annotate("notice", each.place, "not checked", {each.cause}, sources, out);
  for (const std::string& each : report.advice)
    annotate("notice", {}, "lint", {each}, sources, out);
  print_summary(report, out);
}

}  // namespace lint
