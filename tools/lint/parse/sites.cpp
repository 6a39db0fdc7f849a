#include "parse/sites.hpp"

#include <llvm/ADT/StringMap.h>

#include <deque>
#include <utility>

#include "parse/raw_text.hpp"

namespace lint {
namespace {

using RawTokens = llvm::ArrayRef<RawToken>;

// What a name stands for, as far as the count goes.
struct Expansion {
  bool marks_kernel = false;  // As `__global__` does. The body follows the name.
  bool holds_kernel = false;
  bool holds_launch = false;

  // Returns whether that added anything.
  bool add(const Expansion& more) {
    const auto before = std::tuple(marks_kernel, holds_kernel, holds_launch);
    marks_kernel |= more.marks_kernel;
    holds_kernel |= more.holds_kernel;
    holds_launch |= more.holds_launch;
    return before != std::tie(marks_kernel, holds_kernel, holds_launch);
  }
};
using Expansions = llvm::StringMap<Expansion>;

llvm::StringRef text_at(RawTokens tokens, std::size_t i) {
  return i < tokens.size() ? tokens[i].text : "";
}

// `operator<< <T>` is a template's name, and a longer row of brackets marks a merge conflict.
bool opens_launch(RawTokens tokens, std::size_t i) {
  return tokens[i].text == "<<" && text_at(tokens, i + 1) == "<" &&
         text_at(tokens, i - 1) != "operator" && text_at(tokens, i - 1) != "<<";
}

// The last token of the macro's use that starts at `name`.
std::size_t end_of_use(RawTokens tokens, std::size_t name) {
  if (text_at(tokens, name + 1) != "(") return name;
  int depth = 0;
  for (std::size_t i = name + 1; i < tokens.size(); ++i) {
    if (tokens[i].text == "(") ++depth;
    if (tokens[i].text == ")" && --depth == 0) return i;
  }
  return tokens.size() - 1;
}

struct Declarator {
  std::size_t name;
  std::size_t end;  // The `{` of the body, or the `;` of a declaration, or the end of the tokens.
};

Declarator declarator_at(RawTokens tokens, std::size_t start) {
  Declarator found{start, start};
  for (std::size_t& i = found.end; i < tokens.size(); ++i) {
    if (tokens[i].text == "{" || tokens[i].text == ";") break;
    if (text_at(tokens, i + 1) != "(") continue;
    found.name = i;
    i = end_of_use(tokens, i);
  }
  return found;
}

Expansion expansion_of(RawTokens body, const Expansions& known) {
  Expansion all;
  for (std::size_t i = 0; i < body.size(); ++i) {
    Expansion one = known.lookup(body[i].text);
    one.holds_launch |= opens_launch(body, i);
    if (one.marks_kernel) {
      const llvm::StringRef end = text_at(body, declarator_at(body, i).end);
      one.holds_kernel |= end == "{";
      one.marks_kernel = end.empty();
    }
    all.add(one);
  }
  return all;
}

// A macro may use one that is defined after it.
void learn_macros(const std::vector<const RawText*>& texts, Expansions& known) {
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (const RawText* text : texts) {
      for (const RawMacro& macro : text->macros) {
        if (Expansion found; found.add(expansion_of(macro.body, known)))
          has_grown |= known[macro.name].add(found);
      }
    }
  }
}

// Follows the braces, to tell whether a token lies in a template.
class TemplateScopes {
 public:
  void pass(llvm::StringRef token) {
    if (token == "template") has_head_ = true;
    if (token == "{") scopes_.push_back(is_inside());
    if (token == "}" && !scopes_.empty()) scopes_.pop_back();
    if (token == "{" || token == "}" || token == ";") has_head_ = false;
  }
  bool is_inside() const { return has_head_ || (!scopes_.empty() && scopes_.back()); }

 private:
  std::vector<bool> scopes_;
  bool has_head_ = false;
};

void add_sites(std::string_view file, RawTokens tokens, const Expansions& known,
               std::vector<Site>& sites) {
  TemplateScopes templates;
  const auto add = [&](Site::Kind kind, std::size_t shown, std::size_t first, std::size_t last) {
    const auto place = [&](std::size_t i) { return Place{file, tokens[i].line, tokens[i].column}; };
    sites.push_back({kind, place(shown), place(first), place(last), templates.is_inside()});
  };
  std::size_t statement = 0;    // Where the name of a launch's kernel can start.
  std::size_t next_kernel = 0;  // Two branches of an #if may give one body two heads.
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    templates.pass(tokens[i].text);
    const Expansion meaning = known.lookup(tokens[i].text);
    if (meaning.holds_kernel) {
      add(Site::Kind::kernel, i, i, end_of_use(tokens, i));
    } else if (meaning.marks_kernel && i >= next_kernel) {
      const Declarator head = declarator_at(tokens, i);
      if (text_at(tokens, head.end) == "{") add(Site::Kind::kernel, head.name, i, head.end);
      next_kernel = head.end;
    }
    if (meaning.holds_launch) {
      // A macro with only the brackets follows the kernel's name.
      add(Site::Kind::launch, i, statement, end_of_use(tokens, i));
    } else if (opens_launch(tokens, i)) {
      add(Site::Kind::launch, i, statement, i);
    } else if (tokens[i].text != ";") {
      continue;
    }
    statement = i;
  }
}

}  // namespace

std::vector<Site> find_sites(const std::set<std::string>& files, const Texts& texts) {
  // A header's macros may reach any file. A source file's are its own.
  std::deque<RawText> headers;
  std::vector<const RawText*> with_macros;
  for (const std::string& file : files) {
    if (is_source(file)) continue;
    with_macros.push_back(&headers.emplace_back(read_file(file, texts).value_or("")));
    headers.back().code = std::vector<RawToken>();  // All files' tokens at once would be too many.
  }
  Expansions everywhere;
  everywhere["__global__"].marks_kernel = true;
  learn_macros(with_macros, everywhere);

  std::vector<Site> sites;
  for (const std::string& file : files) {
    const RawText text(read_file(file, texts).value_or(""));
    Expansions here = everywhere;
    learn_macros({&text}, here);
    add_sites(intern(file), text.code, here, sites);
  }
  return sites;
}

}  // namespace lint
