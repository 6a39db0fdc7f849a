#include "parse/inclusions.hpp"

#include "parse/arguments.hpp"
#include "parse/reading.hpp"

namespace lint {
namespace {

class InclusionWatcher : public clang::PPCallbacks {
 public:
  InclusionWatcher(const clang::SourceManager& sources, std::vector<Inclusion>& inclusions)
      : sources_(sources), inclusions_(inclusions) {}

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        clang::SourceLocation) override {
    if (reason != LexedFileChangeReason::EnterFile) return;
    const Place start = place_of(sources_, sources_.getLocForStartOfFile(file));
    if (!start || llvm::StringRef(start.file).starts_with(built_in)) return;
    positions_[file] = inclusions_.size();
    inclusions_.push_back({start.file, {}});
  }

  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation end) override {
    const auto position = positions_.find(sources_.getFileID(range.getBegin()));
    if (position == positions_.end()) return;
    inclusions_[position->second].switched_off.emplace_back(
        sources_.getSpellingLineNumber(range.getBegin()), sources_.getSpellingLineNumber(end));
  }

 private:
  const clang::SourceManager& sources_;
  std::vector<Inclusion>& inclusions_;
  llvm::DenseMap<clang::FileID, std::size_t> positions_;
};

}  // namespace

void record_inclusions(clang::Preprocessor& preprocessor, Unit& unit) {
  preprocessor.addPPCallbacks(
      std::make_unique<InclusionWatcher>(preprocessor.getSourceManager(), unit.inclusions));
}

}  // namespace lint
