#include "server/documents.hpp"

#include <llvm/ADT/StringExtras.h>

#include "server/marks.hpp"

namespace lint {
namespace {

namespace json = llvm::json;

// Calls `use` with the field `key` of each mark that has it, and whose range `is_wanted`.
void for_marks(const json::Object& result, const char* key,
               llvm::function_ref<bool(const llvm::lsp::Range&)> is_wanted,
               llvm::function_ref<void(const json::Value&)> use) {
  const json::Array* marks = result.getArray("marks");
  if (marks == nullptr) return;
  for (const json::Value& each : *marks) {
    const json::Object& mark = *each.getAsObject();
    llvm::lsp::Range range;
    json::Path::Root root;
    fromJSON(*mark.getObject("diagnostic")->get("range"), range, root);
    if (mark.get(key) != nullptr && is_wanted(range)) use(*mark.get(key));
  }
}

// Another program has changed a file that is not open, and that an action would edit.
bool is_outdated(const json::Object& result) {
  const json::Object* basis = result.getObject("basis");
  return basis != nullptr && llvm::any_of(*basis, [](const auto& each) {
           const auto uri = llvm::expectedToOptional(Documents::Uri::fromURI(each.first));
           return !uri || each.second != checksum_on_disk(uri->file().str());
         });
}

}  // namespace

Documents::Documents(llvm::ArrayRef<char*> words, std::string cache,
                     llvm::lsp::OutgoingNotification<json::Value> publish)
    : words_(words),
      cache_(std::move(cache)),
      publish_(std::move(publish)),
      checker_([this] { check_until_closed(); }) {}

Documents::~Documents() {
  {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    check_first({});
  }
  checker_.join();
}

void Documents::open(const Uri& uri, std::string text, std::int64_t version) {
  const std::string file = resolve_path(uri.file());
  if (!is_source(file) && !is_header(file)) return;
  const std::lock_guard lock(mutex_);
  const bool is_saved = read_file(file) == text;
  open_[uri.uri().str()] = {file, std::move(text), version};
  is_saved ? check_first(uri.uri().str()) : check_all(uri.uri().str());
}

void Documents::change(const Uri& uri, std::string text, std::int64_t version) {
  const std::lock_guard lock(mutex_);
  const auto found = open_.find(uri.uri().str());
  if (found == open_.end()) return;
  Document& document = found->second;
  document.text = std::move(text);
  document.version = version;
  document.result.clear();
  document.shown.reset();
  answer_waiting(document);
  check_all(found->first);
}

void Documents::save(const Uri& uri) {
  const std::lock_guard lock(mutex_);
  check_all(uri.uri().str());
}

void Documents::close(const Uri& uri) {
  const std::lock_guard lock(mutex_);
  auto closed = open_.extract(uri.uri().str());
  if (!closed) return;
  closed.mapped().result.clear();
  answer_waiting(closed.mapped());
  publish_(json::Object{{"uri", closed.key()}, {"diagnostics", json::Array()}});
  llvm::erase(unchecked_, closed.key());
  read_file(closed.mapped().file) == closed.mapped().text ? check_first({}) : check_all({});
}

json::Value Documents::hover(const Uri& uri, const llvm::lsp::Position& position) {
  const std::lock_guard lock(mutex_);
  const auto found = open_.find(uri.uri().str());
  if (found == open_.end()) return nullptr;
  std::vector<llvm::StringRef> texts;
  for_marks(
      found->second.result, "hover",
      [&](const llvm::lsp::Range& range) {
        return range.start <= position && position <= range.end;
      },
      [&](const json::Value& text) { texts.push_back(text.getAsString().value_or("")); });
  if (texts.empty()) return nullptr;
  return json::Object{{"contents", json::Object{{"kind", "markdown"},
                                                {"value", llvm::join(texts, "\n\n---\n\n")}}}};
}

void Documents::find_actions(const Uri& uri, const llvm::lsp::Range& range, Reply reply) {
  const std::lock_guard lock(mutex_);
  const auto found = open_.find(uri.uri().str());
  if (found == open_.end()) return reply(json::Array());
  found->second.waiting.emplace_back(range, std::move(reply));
  if (is_outdated(found->second.result)) check_first(found->first);
  if (!llvm::is_contained(unchecked_, found->first)) answer_waiting(found->second);
}

// An editor asks with the cursor's place, so all of a finding's line will do.
void Documents::answer_waiting(Document& document) {
  for (auto& each : std::exchange(document.waiting, {})) {
    json::Array actions;
    for_marks(
        document.result, "action",
        [&](const llvm::lsp::Range& range) {
          return each.first.start.line <= range.end.line && range.start.line <= each.first.end.line;
        },
        [&](const json::Value& action) { actions.push_back(action); });
    each.second(std::move(actions));
  }
}

void Documents::check_first(const std::string& uri) {
  if (running_ != nullptr) std::exchange(running_, nullptr)->stop();
  llvm::erase(unchecked_, uri);
  if (open_.count(uri) != 0) unchecked_.push_front(uri);
  has_work_.notify_one();
}

// A change to one file can make another wrong.
void Documents::check_all(const std::string& first) {
  for (const auto& [uri, document] : open_) {
    if (!llvm::is_contained(unchecked_, uri)) unchecked_.push_back(uri);
  }
  check_first(first);
}

void Documents::check_until_closed() {
  for (std::unique_lock lock(mutex_);;) {
    has_work_.wait(lock, [&] { return is_closed_ || !unchecked_.empty(); });
    if (is_closed_) return;
    const std::string uri = unchecked_.front();
    try {
      check(uri, lock);
    } catch (const Failure& failure) {
      json::Object result = result_for_failure(failure.what());
      result["last"] = true;
      accept(uri, std::move(result));
    }
  }
}

void Documents::check(const std::string& uri, std::unique_lock<std::mutex>& lock) {
  Document& document = open_.at(uri);
  const bool may_prepare = !document.preparing || document.preparing->has_ended();
  Request request{document.file, {}, {}, cache_, document.is_new, may_prepare};
  for (const auto& [name, each] : open_) {
    // Two URIs may lead to one file.
    if (each.file == document.file && name != uri) continue;
    request.texts[each.file] = each.text;
    request.uris[each.file] = name;
  }
  auto child = std::make_unique<Child>(words_);
  running_ = child.get();
  lock.unlock();
  child->tell(packed(request));
  for (;; lock.unlock()) {
    std::optional<json::Value> result =
        llvm::expectedToOptional(json::parse(child->read_line().value_or("")));
    lock.lock();
    if (running_ == nullptr) return;
    if (!result) {
      running_ = nullptr;
      throw Failure(incomplete, "it crashed, or ran out of memory");
    }
    accept(uri, std::move(*result->getAsObject()));
    if (running_ != nullptr) continue;
    if (may_prepare) document.preparing = std::move(child);
    return;
  }
}

void Documents::accept(const std::string& uri, json::Object result) {
  Document& document = open_.at(uri);
  document.result = std::move(result);
  json::Array diagnostics;
  for_marks(
      document.result, "diagnostic", [](const llvm::lsp::Range&) { return true; },
      [&](const json::Value& each) { diagnostics.push_back(each); });
  if (document.shown != diagnostics) {
    document.shown = diagnostics;
    publish_(json::Object{
        {"uri", uri}, {"version", document.version}, {"diagnostics", std::move(diagnostics)}});
  }
  if (document.result.getBoolean("last") != true) return;
  running_ = nullptr;
  document.is_new = false;
  llvm::erase(unchecked_, uri);
  answer_waiting(document);
}

}  // namespace lint
