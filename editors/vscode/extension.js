// Starts `whet lsp` for C# documents.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
function activate() {
  const command = vscode.workspace.getConfiguration("whet").get("path", "whet");
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "csharp" }));
  client = new LanguageClient("whet", "whet", { command, args: ["lsp"] }, { documentSelector });
  return client.start();
}

/** @returns {Promise<void> | undefined} */
function deactivate() {
  return client?.stop();
}

module.exports = { activate, deactivate };
