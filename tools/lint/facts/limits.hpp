// Where the checker stops. docs/lint-limits.md states each of these.
#pragma once

#include <cstddef>

namespace lint::limits {

// Past these, the file is named as not read in full.
constexpr std::size_t file_bytes = std::size_t{64} << 20;
constexpr std::size_t macro_tokens = 20'000'000;
constexpr unsigned template_depth = 1024;
constexpr unsigned nesting = 2000;
constexpr std::size_t call_depth = 200;
constexpr std::size_t steps = 20'000'000;  // From one entry point.

// A file with errors is parsed again at most this often. What is still refused then is spoiled.
constexpr unsigned repair_rounds = 5;

// Past these, the call is refused.
constexpr unsigned options_file_depth = 8;
constexpr std::size_t folder_entries = 500'000;

// The search for a header leaves a folder in which this many entries hold no code.
constexpr std::size_t data_entries = 10'000;

// Past these, a function is not followed again with the same kinds of memory, and the call is named
// as not checked.
constexpr unsigned visits = 4;                   // It is followed this often, and then until...
constexpr std::size_t function_steps = 100'000;  // ...it has used this many steps.
constexpr std::size_t linkings = 4;              // Files tried, where several define one function.

// Past these, lint knows less of a value.
constexpr std::size_t targets = 16;
constexpr std::size_t term_size = 96;
constexpr std::size_t path_facts = 48;
constexpr unsigned exact_rounds = 16;      // Of a loop with a known test, and while they take...
constexpr std::size_t exact_steps = 3000;  // ...no more steps than this.
constexpr unsigned loop_passes = 4;

// Past these, a kernel is named as not checked. The solver counts its own steps, and not time.
constexpr unsigned solver_steps = 400'000;   // For one question;
constexpr unsigned undecided_questions = 2;  // this many may use them up, for one kernel and rule.
constexpr std::size_t kernel_steps = 2'000'000;  // For one kernel and rule, in all launches.
constexpr std::size_t operations = 50'000;       // In the formula of one question.
constexpr std::size_t racing_uses = 400;         // Of one array, in one launch.

// The solver looks no further than this.
constexpr int largest_input = 1 << 16;
constexpr int table_rounds = 12;   // Of a loop whose variable does not grow by a fixed step.
constexpr int racing_rounds = 64;  // Of any other loop, for a race.

// Past these, an edit is not made. A trial reads the edited files, in rounds.
constexpr unsigned trials = 40;
constexpr unsigned edit_rounds = 6;

// Past these, the cache drops what was used least lately.
constexpr unsigned cache_days = 30;
constexpr std::size_t cache_bytes = std::size_t{2} << 30;

// For one open file, the server keeps no more than this.
constexpr std::size_t preambles = 8;  // Of the files that read it.
constexpr std::size_t old_answers = 100'000;

// Clang and the walk both recurse over the user's code.
constexpr unsigned stack_bytes = 512U << 20;

}  // namespace lint::limits
