const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @param {import("vscode").ExtensionContext} context */
exports.activate = async (context) => {
  /** @type {string[]} */
  const [command = "", ...args] = workspace.getConfiguration("cudaLint").get("command", []);
  const documentSelector = ["cuda-cpp", "cpp"].map((language) => ({ scheme: "file", language }));
  const server = { command, args };
  const client = new LanguageClient("cudaLint", "cuda-lint", server, { documentSelector });
  context.subscriptions.push(client);
  await client.start();
};
