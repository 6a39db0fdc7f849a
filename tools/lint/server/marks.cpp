#include "server/marks.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/LSP/Protocol.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

#include "report/json.hpp"

namespace lint {
namespace {

namespace lsp = llvm::lsp;
using Level = lsp::DiagnosticSeverity;
using llvm::json::Array;
using llvm::json::Object;

// LSP counts a line in the units of UTF-16. An editor does not show a byte order mark.
int units_in(llvm::StringRef bytes) {
  bytes.consume_front("\xEF\xBB\xBF");
  llvm::SmallVector<llvm::UTF16> units;
  return static_cast<int>(llvm::convertUTF8ToUTF16String(bytes, units) ? units.size()
                                                                       : bytes.size());
}

lsp::Position position_at(llvm::StringRef text, unsigned offset) {
  const llvm::StringRef before = text.take_front(offset);
  const std::size_t line = before.count('\n') + before.count('\r') - before.count("\r\n");
  return {static_cast<int>(line), units_in(before.substr(before.find_last_of("\r\n") + 1))};
}

std::string as_markdown(std::string_view text) {
  std::string escaped;
  for (const char each : printable(text)) {
    if (llvm::StringRef("\\`*_[]<>&#~").contains(each)) escaped += '\\';
    escaped += each;
  }
  return escaped;
}

Object diagnostic(const lsp::Range& range, Level level, const std::string& message) {
  return Object{{"range", range},
                {"severity", static_cast<int>(level)},
                {"source", "cuda-lint"},
                {"message", message}};
}

class Marker {
 public:
  explicit Marker(const Request& request) : request_(request), sources_(request.texts) {}

  Object result_for(const Report& report) {
    for (const Finding& each : report.findings) add(each);
    for (const Note& each : report.faulty_marks) remark(each.place, Level::Warning, each.message);
    for (const Unread& each : report.unread) {
      remark({request_.file, 1, 1}, Level::Information,
             sources_.name(each.file) + " was not read in full: " + each.cause);
    }
    for (const Unchecked& each : report.coverage.unchecked)
      remark(each.place, Level::Hint, std::string(each.kind) + " not checked: " + each.cause);
    return Object{{"marks", std::move(marks_)}, {"basis", std::move(basis_)}};
  }

 private:
  std::string uri(std::string_view file) const {
    const auto open = request_.uris.find(std::string(file));
    return open != request_.uris.end() ? open->second : uri_of(file);
  }

  lsp::Range range_at(const Place& place) {
    const int line = static_cast<int>(place.line) - 1;
    const int start = units_in(sources_.line(place.file, place.line).take_front(place.column - 1));
    return {{line, start}, {line, start + units_in(sources_.word_at(place))}};
  }

  void remark(const Place& place, Level level, const std::string& message) {
    if (place.file != request_.file) return;
    marks_.push_back(
        Object{{"diagnostic", diagnostic(range_at(place), level, printable(message))}});
  }

  // A finding in another file is shown where its trace passes through this one.
  void add(const Finding& finding) {
    std::vector<Note> trace = finding.notes;
    Place place = finding.place;
    std::string message = finding.message;
    if (place.file != request_.file) {
      const auto here =
          llvm::find_if(trace, [&](const Note& note) { return note.place.file == request_.file; });
      if (here == trace.end()) return;
      message = "in " + llvm::sys::path::filename(place.file).str() + ':' +
                std::to_string(place.line) + ", " + message;
      place = std::exchange(*here, {place, "the mistake shows here"}).place;
    }

    Object shown = diagnostic(range_at(place),
                              finding.severity == Severity::error ? Level::Error : Level::Warning,
                              printable(message) + '\n' + printable(finding.fix));
    shown["code"] = utf8(finding.rule.name);
    shown["codeDescription"] = Object{{"href", uri_of(rule_page(finding.rule.name))}};
    Array related;
    for (const Note& note : trace) {
      related.push_back(Object{
          {"location", Object{{"uri", uri(note.place.file)}, {"range", range_at(note.place)}}},
          {"message", printable(note.message)}});
    }
    shown["relatedInformation"] = std::move(related);

    Object mark{{"hover", hover_for(finding)}};
    if (const Edits edits = edits_as_text(finding); !edits.empty()) {
      mark["action"] = Object{
          {"title", "Mend " + std::string(finding.rule.name) + ": " + printable(finding.fix)},
          {"kind", "quickfix"},
          {"isPreferred", true},
          {"diagnostics", Array{Object(shown)}},
          {"edit", Object{{"changes", changes_for(edits)}}}};
    }
    mark["diagnostic"] = std::move(shown);
    marks_.push_back(std::move(mark));
  }

  std::string hover_for(const Finding& finding) const {
    const Description& rule = finding.rule;
    std::string text = "**[" + std::string(rule.name) + "](" + uri_of(rule_page(rule.name)) +
                       ")**: " + as_markdown(rule.summary) + "\n\n";
    if (const BuildStep& step = finding.build) {
      text += "In " + (step.file.empty() ? "your build" : as_markdown(sources_.name(step.file))) +
              ", " + as_markdown(step.where) + ":\n\n";
      for (const llvm::StringRef line : llvm::split(step.line, '\n'))
        text += "    " + printable(line) + '\n';
      text += '\n';
    }
    if (!finding.left.empty())
      text += "There is no quick fix: " + as_markdown(finding.left) + ".\n\n";
    return text + "Read [" + as_markdown(rule.topic) + "](" + uri_of(lesson_page(rule.topic)) +
           ").";
  }

  Object changes_for(const Edits& edits) {
    Object changes;
    for (const Edit& each : edits) {
      const std::string file(each.file);
      const std::string text = read_file(file, request_.texts).value_or("");
      if (request_.texts.count(file) == 0) basis_[uri(file)] = checksum_on_disk(file);
      const lsp::Range range(position_at(text, each.offset),
                             position_at(text, each.offset + each.length));
      changes.try_emplace(uri(file), Array())
          .first->second.getAsArray()
          ->push_back(lsp::TextEdit{range, each.text});
    }
    return changes;
  }

  const Request& request_;
  Sources sources_;
  Array marks_;
  Object basis_;
};

}  // namespace

Object result_for(const Report& report, const Request& request) {
  return Marker(request).result_for(report);
}

Object result_for_failure(const std::string& cause) {
  const std::string message = "lint did not check this file: " + printable(cause);
  return Object{{"marks", Array{Object{{"diagnostic", diagnostic({}, Level::Warning, message)}}}},
                {"basis", Object()}};
}

std::string checksum_on_disk(const std::string& file) {
  return llvm::utohexstr(llvm::xxh3_64bits(read_file(file).value_or("")));
}

}  // namespace lint
