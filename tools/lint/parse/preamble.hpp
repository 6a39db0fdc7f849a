#pragma once

#include <clang/Lex/Preprocessor.h>

namespace lint {

// Has the preprocessor write down what precompile() needs.
void record_directives(clang::Preprocessor& preprocessor, std::string& directives);

}  // namespace lint
