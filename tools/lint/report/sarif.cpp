#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/xxhash.h>

#include "report/json.hpp"
#include "report/report.hpp"

namespace lint {
namespace {

using llvm::json::Array;
using llvm::json::Object;

// In a SARIF message, brackets make a link and braces a placeholder.
Object message(std::string_view text) {
  std::string plain;
  for (const char each : utf8(text)) {
    if (each == '[' || each == ']' || each == '\\') plain += '\\';
    if (each == '{' || each == '}') plain += each;
    plain += each;
  }
  return Object{{"text", plain}};
}

Object artifact(std::string_view file, const Sources& sources) {
  return Object{{"artifactLocation", Object{{"uri", uri_of(sources.name(file))}}}};
}

std::ptrdiff_t characters_in(llvm::StringRef bytes) {
  return llvm::count_if(utf8(bytes), [](char byte) { return (byte & 0xC0) != 0x80; });
}

Object location(const Place& place, Sources& sources) {
  const std::ptrdiff_t column =
      1 + characters_in(sources.line(place.file, place.line).take_front(place.column - 1));
  Object physical = artifact(place.file, sources);
  physical["region"] = Object{{"startLine", place.line},
                              {"startColumn", column},
                              {"endLine", place.line},
                              {"endColumn", column + characters_in(sources.word_at(place))}};
  return Object{{"physicalLocation", std::move(physical)}};
}

Object describe(const Description& rule, const Sources& sources) {
  const std::string lesson = lesson_page(rule.topic);
  Object help = message("Read " + sources.name(lesson) + ".");
  help["markdown"] = "Read [the rule](" + uri_of(rule_page(rule.name)) + ") and [its lesson](" +
                     uri_of(lesson) + ").";
  return Object{{"id", utf8(rule.name)},
                {"name", utf8(rule.name)},
                {"shortDescription", message(rule.summary)},
                {"fullDescription", message(std::string(rule.summary) + " Read " +
                                            std::string(rule.topic) + "/README.md.")},
                {"help", std::move(help)},
                {"helpUri", uri_of(rule_page(rule.name))},
                {"properties", Object{{"tags", Array{"correctness", "cuda"}}}}};
}

// It stays when the line moves or is formatted anew. A number tells equal lines of a file apart.
std::string fingerprint(const Finding& finding, Sources& sources, llvm::StringMap<unsigned>& seen) {
  std::string code = sources.line(finding.place.file, finding.place.line).str();
  llvm::erase_if(code, llvm::isSpace);
  const std::string hash =
      llvm::utohexstr(llvm::xxh3_64bits(sources.name(finding.place.file) + '\n' +
                                        std::string(finding.rule.name) + '\n' + code),
                      true);
  return hash + ':' + std::to_string(++seen[hash]);
}

Array fixes(const Finding& finding, const Sources& sources) {
  std::map<std::string_view, Array> by_file;
  for (const Edit& each : edits_as_text(finding)) {
    by_file[each.file].push_back(
        Object{{"deletedRegion", Object{{"byteOffset", each.offset}, {"byteLength", each.length}}},
               {"insertedContent", Object{{"text", each.text}}}});
  }
  Array changes;
  for (auto& [file, replacements] : by_file) {
    Object change = artifact(file, sources);
    change["replacements"] = std::move(replacements);
    changes.push_back(std::move(change));
  }
  if (changes.empty()) return {};
  return Array{
      Object{{"description", message(finding.fix)}, {"artifactChanges", std::move(changes)}}};
}

}  // namespace

void print_sarif(const Report& report, Sources& sources, llvm::raw_ostream& out) {
  Array rules;
  for (const Description& rule : report.rules) rules.push_back(describe(rule, sources));
  llvm::StringMap<unsigned> seen;
  Array results;
  for (const Finding& finding : report.findings) {
    Array related;
    for (const Note& note : finding.notes) {
      Object entry = location(note.place, sources);
      entry["id"] = related.size();
      entry["message"] = message(note.message);
      related.push_back(std::move(entry));
    }
    results.push_back(Object{{"ruleId", utf8(finding.rule.name)},
                             {"level", name_of(finding.severity)},
                             {"message", message(finding.message + ". " + finding.fix)},
                             {"locations", Array{location(finding.place, sources)}},
                             {"partialFingerprints", Object{{"primaryLocationLineHash",
                                                             fingerprint(finding, sources, seen)}}},
                             {"fixes", fixes(finding, sources)},
                             {"relatedLocations", std::move(related)}});
  }
  Array notifications;
  for (const Unread& file : report.unread) {
    notifications.push_back(
        Object{{"level", "error"},
               {"message", message("not read in full: " + file.cause)},
               {"locations", Array{Object{{"physicalLocation", artifact(file.file, sources)}}}}});
  }
  for (const Unchecked& each : report.coverage.unchecked) {
    notifications.push_back(
        Object{{"level", "note"},
               {"message", message(std::string(each.kind) + " not checked: " + each.cause)},
               {"locations", Array{location(each.place, sources)}}});
  }
  for (const Note& each : report.faulty_marks) {
    notifications.push_back(Object{{"level", "warning"},
                                   {"message", message(each.message)},
                                   {"locations", Array{location(each.place, sources)}}});
  }
  for (const std::string& each : report.advice)
    notifications.push_back(Object{{"level", "note"}, {"message", message(each)}});
  Object invocation{{"executionSuccessful", report.unread.empty()},
                    {"toolExecutionNotifications", std::move(notifications)}};
  Object run{{"tool", Object{{"driver", Object{{"name", "cuda-lint"},
                                               {"version", LINT_VERSION},
                                               {"rules", std::move(rules)}}}}},
             {"columnKind", "unicodeCodePoints"},
             {"invocations", Array{std::move(invocation)}},
             {"results", std::move(results)}};
  print_document(Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                        {"version", "2.1.0"},
                        {"runs", Array{std::move(run)}}},
                 out);
}

}  // namespace lint
