// Runs Clang on one file, and watches its preprocessor and its errors.
#include "parse/parse.hpp"

#include <clang/Basic/DiagnosticAST.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/MacroArgs.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/Support/CrashRecoveryContext.h>
#include <llvm/Support/Path.h>

#include "facts/limits.hpp"
#include "facts/uses.hpp"
#include "parse/compiler.hpp"
#include "parse/crossings.hpp"
#include "parse/cuda_in_plain_code.hpp"
#include "parse/inclusions.hpp"
#include "parse/library.hpp"
#include "parse/member_kernels.hpp"
#include "parse/merged_targets.hpp"
#include "parse/opaque.hpp"
#include "parse/plan_repairs.hpp"
#include "parse/preamble.hpp"
#include "parse/reading.hpp"
#include "parse/spaced_launch.hpp"
#include "parse/toolkit_view.hpp"
#include "parse/torch_header.hpp"
#include "parse/unknown_names.hpp"

namespace lint {
namespace {

using namespace clang;

constexpr llvm::StringLiteral architecture_macro = "__CUDA_ARCH__";

// Clang keeps all of the code that it refuses with these.
constexpr unsigned accepted_by_nvcc[] = {diag::err_shared_var_init,
                                         diag::err_asm_invalid_escape,  // As in %laneid.
                                         diag::err_asm_invalid_input_constraint,
                                         diag::err_asm_invalid_output_constraint,
                                         diag::err_missing_dependent_template_keyword,
                                         diag::err_deduction_guide_target_attr};

class ErrorWatcher : public DiagnosticConsumer {
 public:
  explicit ErrorWatcher(Reading& reading) : reading_(reading) {}

  void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic& error) override {
    if (error.getID() == diag::note_ovl_candidate_bad_target && !reading_.trial_failed)
      note_crossing(reading_);
    if (level < DiagnosticsEngine::Error) return;
    if (error.getID() == diag::err_kern_is_nonstatic_method)
      return accept_member_kernel(cast<FunctionDecl>(declaration_in(error, 0)), reading_);
    if (error.getID() == diag::err_cuda_host_shared && !reading_.trial_failed &&
        !note_crossing(reading_))
      return;
    const bool located = error.hasSourceManager() && error.getLocation().isValid();
    if (error.getID() == diag::err_ref_bad_target && located && is_expected_crossing(error)) return;

    if (llvm::is_contained(accepted_by_nvcc, error.getID())) return;
    if (reading_.trial_failed) {
      // An assertion may well refuse made-up arguments. The code after it is the same.
      if (error.getID() != diag::err_static_assert_failed &&
          error.getID() != diag::err_static_assert_requirement_failed)
        reading_.trial_failed = true;
      return;
    }

    llvm::SmallString<128> text;
    error.FormatDiagnostic(text);
    std::string where;
    if (located) {
      const SourceManager& sources = error.getSourceManager();
      const SourceLocation location = sources.getExpansionLoc(error.getLocation());
      const bool in_body = reading_.sema != nullptr && reading_.sema->CurContext != nullptr &&
                           reading_.sema->CurContext->isFunctionOrMethod();
      reading_.refusals.push_back({error.getID(), error.getLocation(), in_body});
      where = llvm::sys::path::filename(sources.getFilename(location)).str() + ":" +
              std::to_string(sources.getExpansionLineNumber(location)) + ": ";
    }
    reading_.complain(where + text.str().str());
  }

 private:
  static NamedDecl* declaration_in(const Diagnostic& error, unsigned argument) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how Clang keeps it.
    return reinterpret_cast<NamedDecl*>(error.getRawArg(argument));
  }

  // Clang refuses these uses of the other side's names. nvcc accepts them, and the rules judge
  // them.
  bool is_expected_crossing(const Diagnostic& error) {
    const auto target = [&](unsigned index) {
      return static_cast<CUDAFunctionTarget>(error.getRawArg(index));
    };
    if (target(3) == CUDAFunctionTarget::HostDevice) return true;
    const bool is_function = error.getRawArg(1) == 0;
    if (!is_function) return false;
    const SourceManager& sources = error.getSourceManager();
    const NamedDecl* named = declaration_in(error, 2);
    const auto next = Lexer::findNextToken(sources.getSpellingLoc(error.getLocation()), sources,
                                           named->getLangOpts());
    const bool is_called = isa<CXXMethodDecl>(named) || (next && next->is(tok::l_paren));
    if (is_called) return !reading_.trial_failed && !note_crossing(reading_);
    if (target(0) != CUDAFunctionTarget::Device || target(3) != CUDAFunctionTarget::Host)
      return false;
    const Place place = place_of(sources, error.getLocation());
    if (!place || reading_.trial_failed) return false;
    reading_.refusals.push_back({error.getID(), error.getLocation(), false});
    reading_.unit.device_functions_named_on_host.push_back(place);
    return true;
  }

  Reading& reading_;
};

class PreprocessorWatcher : public PPCallbacks {
 public:
  PreprocessorWatcher(Preprocessor& preprocessor, Reading& reading)
      : preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()), reading_(reading) {}

  // Clang would stop at a missing header. Much of the file may not need it.
  bool FileNotFound(StringRef name) override {
    reading_.complain(quote(name) + " was not found");
    reading_.missing_headers.push_back(name.str());
    return true;
  }

  void If(SourceLocation at, SourceRange condition, ConditionValueKind) override {
    test(at, condition);
  }
  void Elif(SourceLocation at, SourceRange condition, ConditionValueKind, SourceLocation) override {
    test(at, condition);
  }
  void Ifdef(SourceLocation at, const Token& name, const MacroDefinition&) override {
    test(at, name.getLocation());
  }
  void Ifndef(SourceLocation at, const Token& name, const MacroDefinition&) override {
    test(at, name.getLocation());
  }

  void MacroExpands(const Token& name, const MacroDefinition& macro, SourceRange range,
                    const MacroArgs* arguments) override {
    const MacroInfo& definition = *macro.getMacroInfo();
    tokens_ += 1 + definition.getNumTokens();
    for (unsigned i = 0; arguments != nullptr && i < arguments->getNumMacroArguments(); ++i) {
      tokens_ += MacroArgs::getArgLength(arguments->getUnexpArgument(i));
    }
    if (tokens_ > limits::macro_tokens) {
      reading_.problem =
          "its macros expand to more than " + std::to_string(limits::macro_tokens) + " tokens";
      llvm::CrashRecoveryContext::GetCurrent()->HandleExit(1);  // Clang has no other way to stop.
    }

    const StringRef spelling = name.getIdentifierInfo()->getName();
    const bool chooses_side = spelling.starts_with("NV_IF_") || spelling == "NV_DISPATCH_TARGET";
    const bool hides_test = preprocessor_.isParsingIfOrElifDirective() &&
                            llvm::any_of(definition.tokens(), [](const Token& token) {
                              return token.is(tok::identifier) &&
                                     token.getIdentifierInfo()->getName() == architecture_macro;
                            });
    if (chooses_side || hides_test) record(range.getBegin(), false);
  }

 private:
  void test(SourceLocation at, SourceRange condition) {
    if (in_library(sources_, at)) return;
    const StringRef text = Lexer::getSourceText(
        CharSourceRange::getTokenRange(at, sources_.getExpansionLoc(condition.getEnd())), sources_,
        preprocessor_.getLangOpts());
    if (text.contains(architecture_macro)) record(at, text.find_first_of("<>") != StringRef::npos);
  }

  void record(SourceLocation at, bool compares) {
    const Place place = place_of(sources_, at);
    if (!place) return;
    reading_.unit.architecture_tests.push_back({place, compares, false});
    reading_.architecture_tests.push_back(sources_.getExpansionLoc(at));
  }

  Preprocessor& preprocessor_;
  const SourceManager& sources_;
  Reading& reading_;
  std::size_t tokens_ = 0;
};

class Consumer : public SemaConsumer {
 public:
  explicit Consumer(Reading& reading) : reading_(reading) {}

  void InitializeSema(Sema& sema) override {
    reading_.sema = &sema;
    watch_unknown_names(sema, reading_);
    sema.getPreprocessor().setTokenWatcher(
        [this,
         targets = MergedTargets(sema, reading_.merged_functions)](const Token& token) mutable {
          reading_.tokens->add(token);
          targets.pass(token);
        });
  }
  void ForgetSema() override { reading_.sema = nullptr; }

  bool shouldSkipFunctionBody(Decl* declaration) override {
    FunctionDecl* function = declaration->getAsFunction();
    if (function == nullptr) return false;
    allow_device_calls(function, reading_.repairs);
    return skips_body(function);
  }

  void HandleTranslationUnit(ASTContext& context) override {
    for (const Refusal& each : reading_.refusals) {
      if (const auto at = reading_.tokens->position(each.location)) reading_.errors.insert(*at);
    }
    if (!reading_.problem.empty() || reading_.repairs.declares_unknowns)
      reading_.next_repairs = plan_repairs(reading_);
    const Definitions definitions = find_definitions(context);
    if (reading_.side == Side::host) record_outline(context, definitions, reading_);
    lower(context, definitions, reading_);
    if (!reading_.architecture_tests.empty()) record_meanings(context, definitions, reading_);
  }

 private:
  Reading& reading_;
};

class Action : public ASTFrontendAction {
 public:
  Action(Reading& reading, const Toolkit& toolkit) : reading_(reading), toolkit_(toolkit) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance& compiler, StringRef) override {
    compiler.getFrontendOpts().SkipFunctionBodies = true;
    allow_host_calls(compiler, reading_.repairs);
    Preprocessor& preprocessor = compiler.getPreprocessor();
    preprocessor.addPPCallbacks(std::make_unique<PreprocessorWatcher>(preprocessor, reading_));
    reading_.tokens = std::make_unique<TokenLog>(preprocessor, reading_.repairs);
    reading_.texts = std::make_unique<WrittenTexts>(preprocessor);
    record_inclusions(preprocessor, reading_.unit);
    record_directives(preprocessor, reading_.directives);
    hide_nvcc_from_toolkit(preprocessor, toolkit_);
    return std::make_unique<Consumer>(reading_);
  }

 private:
  Reading& reading_;
  const Toolkit& toolkit_;
};

struct Attempt : Parsed {
  std::optional<Repairs> next_repairs;
};

class Parser {
 public:
  Parser(const Job& job, const Toolkit& toolkit, const FileSystem& disk, const Preambles& preambles)
      : job_(job), toolkit_(toolkit), disk_(disk), preambles_(preambles) {}

  Parsed parse() {
    Parsed parsed = parse_in_its_language();
    parsed.directives = std::move(directives_);
    parsed.has_crashed = has_crashed_;
    return parsed;
  }

 private:
  using Ending = Compilation::Ending;

  Parsed parse_in_its_language() {
    const bool is_plain = job_.flags.is_cuda == Answer::no;
    Attempt first = compile(is_plain ? Pass::plain : Pass::cuda_host, unrepaired_);
    if (!first.unit) return {{}, first.problem};
    const bool may_fail = is_plain ? !first.problem.empty()
                                   : job_.build.cuda != Setting::on && has_device_code(*first.unit);
    const Place cuda = may_fail && is_source(job_.file) ? find_cuda() : Place();

    Parsed parsed = !is_plain ? parse_as_cuda(std::move(first))
                    : cuda    ? parse_as_cuda(compile(Pass::cuda_host, unrepaired_))
                              : repair(Pass::plain, std::move(first));
    if (parsed.unit) {
      parsed.unit->cuda_in_plain_code = cuda;
      parsed.unit->is_read_in_full = parsed.problem.empty();
    }
    return parsed;
  }

  static bool has_device_code(const Unit& unit) {
    return llvm::any_of(unit.functions, [](const Function& each) {
      return !each.heads.empty() && !each.lambda && !is_host_only(each);
    });
  }

  Ending run(std::unique_ptr<FrontendAction> action, Compilation compilation,
             const Repairs& repairs, DiagnosticConsumer& errors) {
    // `#pragma once` does nothing in the main file.
    if (is_header(job_.file)) {
      compilation.add({"-include", job_.file, compilation.add_file("empty", "")});
    } else {
      compilation.add({job_.file});
    }
    compilation.add({"-include", compilation.add_file("opaque.h", opaque_header(repairs))});
    const Ending ending =
        compilation.run(std::move(action), with_closed_launches(disk_, repairs.texts), errors);
    has_crashed_ |= ending == Ending::crashed;
    return ending;
  }

  Place find_cuda() {
    Place found;
    IgnoringDiagConsumer errors;
    run(look_for_cuda(found), {job_, toolkit_, Pass::plain}, unrepaired_, errors);
    return found;
  }

  Compilation with_preamble(Pass pass) const {
    Compilation compilation(job_, toolkit_, pass);
    if (const auto preamble = preambles_.find(pass); preamble != preambles_.end()) {
      const std::string path = compilation.add_file(
          "preamble", llvm::MemoryBuffer::getMemBuffer(preamble->second.compiled, "", false));
      compilation.add({"-Xclang", "-include-pch", "-Xclang", path, "-Xclang", "-fno-validate-pch",
                       "-Xclang", "-fallow-pch-with-compiler-errors"});
    }
    return compilation;
  }

  Attempt compile(Pass pass, const Repairs& repairs) {
    auto unit = std::make_shared<Unit>();
    unit->file = job_.file;
    unit->build = job_.build;
    Reading reading(*unit, pass == Pass::cuda_device ? Side::device : Side::host, repairs);
    ErrorWatcher errors(reading);
    const Ending ending =
        run(std::make_unique<Action>(reading, toolkit_), with_preamble(pass), repairs, errors);
    if (ending != Ending::succeeded)
      reading.complain(ending == Ending::crashed ? "Clang crashed" : "Clang did not start");
    directives_.emplace(pass, std::move(reading.directives));
    // After another error, Clang may take a call for the taking of an address.
    if (!reading.problem.empty() || repairs.declares_unknowns)
      unit->device_functions_named_on_host.clear();
    // PyTorch builds every extension with this flag.
    if (llvm::any_of(reading.missing_headers, is_torch_header) && !job_.build.has_command)
      unit->build.relaxed_constexpr = Setting::on;
    if (ending == Ending::crashed) unit.reset();
    return {{std::move(unit), reading.problem, reading.errors.size() + repairs.unreadable.size()},
            std::move(reading.next_repairs)};
  }

  // Parses again while that helps, and leaves in `repairs_` those of the parse that it returns.
  Parsed repair(Pass pass, Attempt last) {
    for (unsigned round = 0; round < limits::repair_rounds && last.next_repairs; ++round) {
      Attempt next = compile(pass, *last.next_repairs);
      if (!next.unit) break;
      repairs_ = std::move(*last.next_repairs);
      // An opaque name hides the error, and does not mend it.
      if (repairs_.declares_unknowns) next.problem = last.problem;
      last = std::move(next);
    }
    return {std::move(last.unit), last.problem, last.refusals};
  }

  Parsed parse_as_cuda(Attempt first) {
    if (!first.unit) return {{}, first.problem};
    // Plain C++ may define names that CUDA has too. No other language brings a missing header back.
    if (job_.flags.is_cuda == Answer::unknown && !first.problem.empty() &&
        !StringRef(first.problem).ends_with(" was not found")) {
      if (Attempt plain = compile(Pass::plain, unrepaired_); plain.problem.empty())
        return {std::move(plain.unit), {}};
    }
    Parsed host = repair(Pass::cuda_host, std::move(first));
    if (host.unit->architecture_tests.empty()) return host;

    Parsed device = repair(Pass::cuda_device, compile(Pass::cuda_device, repairs_));
    if (host.problem.empty()) host.problem = device.problem;
    if (!device.unit) return {{}, host.problem};
    device.unit->host = host.unit.get();
    host.unit->device = std::move(device.unit);
    host.refusals += device.refusals;
    return host;
  }

  const Job& job_;
  const Toolkit& toolkit_;
  const FileSystem& disk_;
  const Preambles& preambles_;
  Repairs unrepaired_, repairs_;
  Directives directives_;
  bool has_crashed_ = false;
};

}  // namespace

Parsed parse(const Job& job, const Toolkit& toolkit, const FileSystem& disk,
             const Preambles& preambles) {
  const auto status = disk->status(job.file);
  if (status.getError() == std::errc::file_too_large ||
      (status && status->getSize() > limits::file_bytes))
    return {{}, "it is larger than " + std::to_string(limits::file_bytes >> 20) + " MiB"};
  if (!status) return {{}, status.getError().message()};
  return Parser(job, toolkit, disk, preambles).parse();
}

}  // namespace lint
