#include "flags/options.hpp"

#include <getopt.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Path.h>

#include <algorithm>
#include <array>

#include "flags/job.hpp"

namespace lint {

const char* const usage =
#include "usage.inc"
    ;

Options read_options(int count, char** words, const RuleNames& rule_names) {
  Options options;
  options.settings.folder = resolve_path(".");
  if (llvm::SmallString<128> caches;
      llvm::sys::path::cache_directory(caches) && llvm::sys::path::is_absolute(caches))
    options.cache = caches.str().str() + "/cuda-lint";
  char** const end = words + count;
  char** const dashes = std::find(words + 1, end, std::string_view("--"));
  if (dashes != end) options.flags.assign(dashes + 1, end);
  count = static_cast<int>(dashes - words);

  enum LongOnly {
    json = 256,
    sarif,
    github,
    rules,
    facts,
    fix,
    diff,
    write_baseline,
    server,
    for_server,
    no_cache,
    version,
    setting,
    isolated
  };
  const option known[] = {{"jobs", required_argument, nullptr, 'j'},
                          {"json", no_argument, nullptr, json},
                          {"sarif", no_argument, nullptr, sarif},
                          {"github", no_argument, nullptr, github},
                          {"write-baseline", required_argument, nullptr, write_baseline},
                          {"disable", required_argument, nullptr, setting},
                          {"exclude", required_argument, nullptr, setting},
                          {"fail-on", required_argument, nullptr, setting},
                          {"baseline", required_argument, nullptr, setting},
                          {"isolated", no_argument, nullptr, isolated},
                          {"no-cache", no_argument, nullptr, no_cache},
                          {"server", no_argument, nullptr, server},
                          {"check-for-server", no_argument, nullptr, for_server},
                          {"rules", no_argument, nullptr, rules},
                          {"facts", no_argument, nullptr, facts},
                          {"fix", no_argument, nullptr, fix},
                          {"diff", no_argument, nullptr, diff},
                          {"version", no_argument, nullptr, version},
                          {"help", no_argument, nullptr, 'h'},
                          {}};
  constexpr unsigned most_jobs = 256;
  opterr = 0;
  for (int each = 0, which = 0;
       (each = getopt_long(count, words, ":p:j:h", known, &which)) != -1;) {
    switch (each) {
      case 'p':
        options.database = optarg;
        if (options.database.empty()) throw Failure(wrong_call, "'-p' needs a value");
        break;
      case 'j':
        if (llvm::StringRef(optarg).getAsInteger(10, options.jobs) || options.jobs < 1 ||
            options.jobs > most_jobs) {
          throw Failure(wrong_call, "--jobs needs a number from 1 to " + std::to_string(most_jobs) +
                                        ", not " + quote(optarg));
        }
        break;
      case json:
      case sarif:
      case github: {
        using Format = Options::Format;
        const Format format = std::array{Format::json, Format::sarif, Format::github}[each - json];
        if (options.format != Options::Format::text && options.format != format) {
          throw Failure(wrong_call, "choose one of --json, --sarif and --github");
        }
        options.format = format;
        break;
      }
      case setting:
        options.settings.add(known[which].name, optarg, rule_names);
        break;
      case isolated:
        options.is_isolated = true;
        break;
      case no_cache:
        options.cache.clear();
        break;
      case for_server:  // The server adds it to its own words.
        options.task = Options::Task::check_for_server;
        break;
      case write_baseline:
        if (*optarg == 0) throw Failure(wrong_call, "'--write-baseline' needs a value");
        options.new_baseline = resolve_path(optarg);
        [[fallthrough]];
      case server:
      case rules:
      case facts:
      case fix:
      case diff: {
        using Task = Options::Task;
        const Task task =
            std::array{Task::list_rules, Task::show_facts,     Task::fix,
                       Task::diff,       Task::write_baseline, Task::serve}[each - rules];
        if (options.task != Options::Task::check && options.task != task)
          throw Failure(
              wrong_call,
              "choose one of --fix, --diff, --write-baseline, --server, --rules and --facts");
        options.task = task;
        break;
      }
      case version:
      case 'h':
        options.task = each == version ? Options::Task::version : Options::Task::help;
        return options;
      case ':':
        throw Failure(wrong_call, quote(words[optind - 1]) + " needs a value");
      default: {
        const bool is_short = optopt > 0 && optopt < json;
        const std::string word =
            is_short ? std::string{'-', static_cast<char>(optopt)} : words[optind - 1];
        throw Failure(wrong_call, "there is no option " + quote(word) +
                                      "; compiler flags go after --, and --help lists the options");
      }
    }
  }
  if (options.task == Options::Task::show_facts && options.format != Options::Format::text)
    throw Failure(wrong_call, "--facts prints only text");
  if (options.task == Options::Task::write_baseline && options.format != Options::Format::text)
    throw Failure(wrong_call, "--write-baseline prints only text");
  if (options.task == Options::Task::diff && options.format != Options::Format::text)
    throw Failure(wrong_call, "--diff prints only a patch; --json and --sarif hold the edits too");
  options.paths.assign(words + optind, dashes);
  if (options.task == Options::Task::serve &&
      (options.format != Options::Format::text || !options.paths.empty()))
    throw Failure(wrong_call, "--server takes no path and no format; the editor names the files");
  return options;
}

}  // namespace lint
