//! What the server tells the editor that it can do.

use lsp_types::notification::{DidChangeWatchedFiles, Notification};
use lsp_types::request::{RegisterCapability, Request};
use lsp_types::{CodeActionKind, TextDocumentSyncKind};
use serde_json::{Value, json};

use crate::convert::{TOKEN_MODIFIERS, TOKEN_TYPES};

pub fn initialize_result() -> Value {
    json!({
        "serverInfo": { "name": "whet", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": { "openClose": true, "change": TextDocumentSyncKind::INCREMENTAL, "save": true },
            "completionProvider": { "triggerCharacters": ["."] },
            "signatureHelpProvider": { "triggerCharacters": ["(", ","] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
            "documentSymbolProvider": true,
            "workspaceSymbolProvider": true,
            "codeActionProvider": { "codeActionKinds": [CodeActionKind::QUICKFIX] },
            "semanticTokensProvider": {
                "legend": { "tokenTypes": TOKEN_TYPES, "tokenModifiers": TOKEN_MODIFIERS },
                "full": true,
            },
        },
    })
}

/// Asks to hear of the files that projects are made from.
pub fn watch_files() -> lsp_server::Request {
    let watchers = [json!({ "globPattern": "**/*.{cs,csproj,sln,slnx,props,targets}" })];
    let registration =
        json!({ "id": "files", "method": DidChangeWatchedFiles::METHOD, "registerOptions": { "watchers": watchers } });
    lsp_server::Request::new(
        0.into(),
        RegisterCapability::METHOD.to_owned(),
        json!({ "registrations": [registration] }),
    )
}
