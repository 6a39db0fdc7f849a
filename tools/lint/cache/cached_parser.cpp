#include "cache/cached_parser.hpp"

#include <llvm/Support/Process.h>
#include <llvm/Support/Threading.h>
#include <llvm/Support/thread.h>

#include <atomic>

#include "cache/packing.hpp"
#include "facts/limits.hpp"

namespace lint {
namespace {

// The file still starts with the libraries that were compiled ahead.
bool suits(const Preambles& preambles, const Directives& directives) {
  return llvm::all_of(directives, [&](const auto& each) {
    const auto preamble = preambles.find(each.first);
    return preamble == preambles.end() ||
           llvm::StringRef(each.second).starts_with(preamble->second.directives);
  });
}

}  // namespace

struct CachedParser::Prepared {
  std::unique_ptr<llvm::MemoryBuffer> bytes;
  Directives wanted = {};
  Preambles preambles = {};  // They may hold fewer libraries than were wanted.
};

CachedParser::CachedParser(const Plan& plan, Texts texts)
    : plan_(plan),
      is_for_editor_(plan.options.task == Options::Task::check_for_server),
      store_(plan.options.cache),
      disk_(std::move(texts)) {
  store_.prune();
}

std::string CachedParser::key_for(const char* kind, const Job& job) const {
  std::string key = kind + packed(job, plan_.toolkit);
  for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    key += packed(llvm::sys::Process::GetEnv(variable).value_or(""));
  return key;
}

std::optional<CachedParser::Prepared> CachedParser::find_prepared(const Job& job) {
  Prepared found{store_.load(key_for("preamble", job))};
  if (found.bytes == nullptr) return std::nullopt;
  Probes asked;
  Unpacker(found.bytes->getBuffer())(asked, found.wanted, found.preambles);
  return disk_.answers_alike(asked) ? std::optional(std::move(found)) : std::nullopt;
}

Parsed CachedParser::parse_one(const Job& job) {
  // The probes decide whether an entry holds. The rest of its key only keeps it from replacing
  // that of another branch, or of the files without the edits that --fix tries out.
  std::string key = key_for("facts", job) + packed(disk_.checksum(job.file));
  for (const auto& [file, text] : disk_.texts) {
    if (!is_for_editor_ && !is_source(file)) key += packed(disk_.checksum(file));
  }
  if (const auto bytes = store_.load(key)) {
    Unpacker unpack(bytes->getBuffer());
    Probes asked;
    unpack(asked);
    if (Parsed known; disk_.answers_alike(asked)) {
      unpack(known);
      return known;
    }
  }
  if (const auto ahead =
          is_for_editor_ && !disk_.texts.empty() ? find_prepared(job) : std::nullopt) {
    Probes asked;
    Parsed parsed = parse(job, plan_.toolkit, disk_.watched(asked), ahead->preambles);
    if (!parsed.has_crashed && suits(ahead->preambles, parsed.directives)) return parsed;
  }
  Probes asked;
  Parsed parsed = parse(job, plan_.toolkit, disk_.watched(asked));
  // A crash may come from a lack of memory. What is being typed will not be seen again.
  if (store_ && !parsed.has_crashed && !(is_for_editor_ && disk_.gave_own_text(asked)))
    store_.save(key, packed(asked, parsed));
  return parsed;
}

std::vector<Parsed> CachedParser::parse_all(const std::vector<Job>& jobs,
                                            const ShowProgress& progress) {
  std::vector<Parsed> results(jobs.size());
  std::atomic<std::size_t> next = 0;
  std::size_t done = 0;
  std::mutex mutex;
  const auto work = [&] {
    for (std::size_t i = next++; i < results.size(); i = next++) {
      results[i] = parse_one(jobs[i]);
      const std::lock_guard lock(mutex);
      if (progress) progress(++done, jobs.size());
    }
  };

  std::vector<llvm::thread> threads;
  const std::size_t count = std::min<std::size_t>(
      llvm::hardware_concurrency(plan_.options.jobs).compute_thread_count(), results.size());
  threads.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    threads.emplace_back(std::optional(limits::stack_bytes), work);
  for (llvm::thread& thread : threads) thread.join();
  return results;
}

// A library may mean something else when it comes before the user's code. So a preamble is kept
// only if the facts are the same with it. Failing that, it gets only what nvcc gives every file.
void CachedParser::prepare(const Job& job, const Parsed& parsed) {
  const std::optional<Prepared> known = find_prepared(job);
  if (!parsed.unit || (known && known->wanted == parsed.directives)) return;
  const std::string facts = packed(parsed.unit, parsed.problem);
  for (const bool has_libraries : {true, false}) {
    Probes asked;
    std::deque<std::string> compiled;
    Preambles preambles;
    for (const auto& [pass, all] : parsed.directives) {
      const std::string some = has_libraries ? all : "";
      compiled.push_back(precompile(job, plan_.toolkit, disk_.watched(asked), pass, some));
      if (!compiled.back().empty()) preambles[pass] = {some, compiled.back()};
    }
    Probes ignored;
    const Parsed again = parse(job, plan_.toolkit, disk_.watched(ignored), preambles);
    if (packed(again.unit, again.problem) == facts)
      return store_.save(key_for("preamble", job), packed(asked, parsed.directives, preambles));
  }
  store_.save(key_for("preamble", job), packed(Probes(), parsed.directives, Preambles()));
}

}  // namespace lint
