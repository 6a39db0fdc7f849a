#include "server/server.hpp"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/FileSystem.h>

#include "server/documents.hpp"

namespace lint {
namespace {

namespace lsp = llvm::lsp;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

class Server {
 public:
  Server(lsp::MessageHandler& messages, llvm::ArrayRef<char*> words, std::string cache)
      : documents_(words, std::move(cache),
                   messages.outgoingNotification<Value>("textDocument/publishDiagnostics")) {
    messages.method("initialize", this, &Server::initialize);
    messages.method("shutdown", this, &Server::shut_down);
    messages.method("textDocument/hover", this, &Server::hover);
    messages.method("textDocument/codeAction", this, &Server::find_actions);
    messages.notification("textDocument/didOpen", this, &Server::open);
    messages.notification("textDocument/didChange", this, &Server::change);
    messages.notification("textDocument/didSave", this, &Server::save);
    messages.notification("textDocument/didClose", this, &Server::close);
  }

  bool was_shut_down = false;

 private:
  // It offers nothing that clangd does better, so an editor can run both.
  void initialize(const lsp::NoParams&, lsp::Callback<Value> reply) {
    Object capabilities{
        {"textDocumentSync", Object{{"openClose", true},
                                    {"change", static_cast<int>(lsp::TextDocumentSyncKind::Full)},
                                    {"save", true}}},
        {"hoverProvider", true},
        {"codeActionProvider", Object{{"codeActionKinds", Array{"quickfix"}}}}};
    reply(Object{{"capabilities", std::move(capabilities)},
                 {"serverInfo", Object{{"name", "cuda-lint"}, {"version", LINT_VERSION}}}});
  }

  void shut_down(const lsp::NoParams&, lsp::Callback<Value> reply) {
    was_shut_down = true;
    reply(nullptr);
  }

  void hover(const lsp::TextDocumentPositionParams& where, lsp::Callback<Value> reply) {
    reply(documents_.hover(where.textDocument.uri, where.position));
  }

  void find_actions(const lsp::CodeActionParams& where, lsp::Callback<Value> reply) {
    const std::vector<std::string>& kinds = where.context.only;
    if (!kinds.empty() && !llvm::is_contained(kinds, "quickfix")) return reply(Array());
    documents_.find_actions(where.textDocument.uri, where.range, std::move(reply));
  }

  void open(const lsp::DidOpenTextDocumentParams& opened) {
    const lsp::TextDocumentItem& document = opened.textDocument;
    documents_.open(document.uri, document.text, document.version);
  }

  void change(const lsp::DidChangeTextDocumentParams& edit) {
    if (edit.contentChanges.empty()) return;
    documents_.change(edit.textDocument.uri, edit.contentChanges.back().text,
                      edit.textDocument.version);
  }

  // LLVM has no type for a save, and this one has the same fields.
  void save(const lsp::DidCloseTextDocumentParams& saved) {
    documents_.save(saved.textDocument.uri);
  }

  void close(const lsp::DidCloseTextDocumentParams& closed) {
    documents_.close(closed.textDocument.uri);
  }

  Documents documents_;
};

}  // namespace

Status serve(const Options& options, llvm::ArrayRef<char*> words, llvm::raw_ostream& out) {
  // The checks share their work through files, so with --no-cache they get a folder for this run.
  llvm::SmallString<128> scratch;
  if (options.cache.empty() && llvm::sys::fs::createUniqueDirectory("cuda-lint", scratch))
    scratch.clear();
  const llvm::scope_exit remover([&] {
    if (!scratch.empty()) std::ignore = llvm::sys::fs::remove_directories(scratch);
  });

  lsp::JSONTransport transport(stdin, out);
  lsp::MessageHandler messages(transport);
  Server server(messages, words, scratch.empty() ? options.cache : scratch.str().str() + "/cache");
  llvm::consumeError(transport.run(messages));  // The editor has gone.
  return server.was_shut_down ? clean : found;  // LSP asks for 0 and 1.
}

}  // namespace lint
