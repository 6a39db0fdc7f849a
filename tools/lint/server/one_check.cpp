// The process that the server starts for each check.
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

#include "examination.hpp"
#include "facts/limits.hpp"
#include "server/marks.hpp"
#include "server/server.hpp"

namespace lint {
namespace {

void send(llvm::json::Object result, bool is_last, llvm::raw_ostream& out) {
  result["last"] = is_last;
  (out << llvm::json::Value(std::move(result)) << '\n').flush();
}

void prepare_for_edits(const Examination& examination, const std::string& file) {
  setpriority(PRIO_PROCESS, 0, 10);
  CachedParser parser(examination.plan, examination.plan.options.unsaved);
  const Project& project = examination.project;
  for (std::size_t i = 0, count = 0; i < project.jobs.size() && count < limits::preambles; ++i) {
    if (!reads(project.jobs[i], project.parsed[i], file)) continue;
    parser.prepare(project.jobs[i], project.parsed[i]);
    ++count;
  }
}

}  // namespace

Status check_for_server(Options options, llvm::raw_ostream& out) try {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const auto input = llvm::MemoryBuffer::getSTDIN();
  if (!input || (*input)->getBufferSize() == 0) return wrong_call;
  Request request;
  Unpacker((*input)->getBuffer())(request);

  // Unlike a path on the command line, an open file is left out if the settings exclude it.
  if (Policy(options, rule_names()).is_excluded(request.file)) {
    send(result_for(Report(), request), true, out);
    return clean;
  }
  options.paths = {request.file};
  options.cache = request.cache;
  for (const auto& [file, text] : request.texts) {
    if (read_file(file) != text) options.unsaved.emplace(file, text);
  }

  if (request.is_first && !is_header(request.file) && !Plan(options, rule_names()).rest.empty()) {
    Options alone = options;
    alone.is_alone = true;
    send(result_for(Examination(alone, {}).report(), request), false, out);
  }
  const Store store(options.cache);
  const std::string key = "answers" + request.file;
  OldAnswers answers;
  if (const auto bytes = options.unsaved.empty() ? nullptr : store.load(key))
    Unpacker(bytes->getBuffer())(answers);
  Examination examination(options, {}, &answers);
  store.save(key, packed(answers.size() <= limits::old_answers ? answers : OldAnswers()));
  send(result_for(examination.report(), request), false, out);
  examination.find_edits();
  send(result_for(examination.report(), request), true, out);
  if (request.may_prepare) prepare_for_edits(examination, request.file);
  return clean;
} catch (const Failure& failure) {
  send(result_for_failure(failure.what()), true, out);
  return failure.status;
}

}  // namespace lint
