#pragma once

#include <string>
#include <vector>

#include "rules/remedy.hpp"

namespace lint {

struct Description {
  std::string_view name;
  std::string_view topic;  // The lesson's folder.
  std::string_view summary;
};

enum class Severity { error, warning };

// A hidden finding is not reported or mended. But an edit must not bring a new one.
enum class Hidden { no, by_settings, by_baseline, in_the_rest };

struct Note {
  Place place;
  std::string message;
};

struct Finding {
  Description rule;
  Severity severity;
  Place place;
  std::string message;
  std::string fix;
  std::vector<Note> notes;
  Place inner = {};  // The line in a wrapper, if `place` is the call of that wrapper.

  Place echoes = {};  // If set, another rule's finding there, or on this one's line, is its cause.

  Remedy remedy = {};
  BuildStep build = {};
  bool is_about_build = false;  // The source is right, and `build` is all that it needs.
  Edits edits = {};
  std::string left = {};  // Why it has a remedy, and yet no edits.
  Hidden hidden = Hidden::no;
};

}  // namespace lint
