//! What the two processes tell each other, besides the editor's requests and their answers.

use std::path::PathBuf;

use lsp_types::notification::Notification;
use lsp_types::{PublishDiagnosticsParams, TextDocumentItem};

macro_rules! notifications {
    ($($(#[$doc:meta])* $name:ident($params:ty);)+) => {$(
        $(#[$doc])*
        pub enum $name {}

        impl Notification for $name {
            type Params = $params;
            const METHOD: &'static str = concat!("whet/", stringify!($name));
        }
    )+};
}

notifications! {
    /// The editor's folders, and the documents that are open. They are not checked until they change.
    Start((Vec<PathBuf>, Vec<TextDocumentItem>));
    /// The whole text of a document that was opened or changed.
    Update(TextDocumentItem);
    /// Files may have changed on disk.
    Refresh(());
    /// The diagnostics of every file that has some.
    Checked(Vec<PublishDiagnosticsParams>);
    /// The analyst asks to be replaced. It is idle, unless it was sent more messages than this.
    Worn(usize);
}

pub fn message<N: Notification>(params: N::Params) -> lsp_server::Message {
    lsp_server::Notification::new(N::METHOD.to_owned(), params).into()
}

/// Nothing, if it is another notification or is malformed.
pub fn params<N: Notification>(notification: &mut lsp_server::Notification) -> Option<N::Params> {
    (notification.method == N::METHOD).then(|| serde_json::from_value(notification.params.take()).ok())?
}
