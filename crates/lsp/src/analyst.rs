//! The process that analyses.
//!
//! Invariant: messages come first, then the diagnostics of edited files. Whole programs are checked only after a
//! pause, and only until the next message.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lsp_server::{Message, Notification, RequestId};
use lsp_types::notification::{Cancel, DidCloseTextDocument, PublishDiagnostics};

use crate::internal::{Checked, Refresh, Start, Update, Worn, message, params};
use crate::server::send;
use crate::transport::messages;
use crate::workspace::Workspace;
use crate::{convert, requests};

const PAUSE: Duration = Duration::from_millis(300);

/// Names and lists of types are interned for good, so a process is replaced after checking this much source.
const LIFETIME_BYTES: usize = 100 << 20;

/// What is known of messages as soon as they arrive.
#[derive(Default)]
struct Arrivals {
    count: AtomicUsize,
    cancelled: Mutex<BTreeSet<RequestId>>,
}

impl Arrivals {
    fn cancelled(&self) -> MutexGuard<'_, BTreeSet<RequestId>> {
        self.cancelled.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Analyst {
    workspace: Workspace,
    arrivals: Arc<Arrivals>,
    messages_read: usize,
    edited: BTreeSet<PathBuf>,
    needs_check: bool,
}

/// Answers a server over standard input and output. Files of the class library are put in `library` to be read.
pub fn analyse(library: Option<PathBuf>) -> i32 {
    let ((sender, inbox), arrivals) = (mpsc::channel(), Arc::<Arrivals>::default());
    let seen = arrivals.clone();
    std::thread::spawn(move || {
        for mut message in messages(io::stdin().lock()).flatten() {
            if let Message::Notification(it) = &mut message {
                seen.cancelled().extend(params::<Cancel>(it).map(|it| convert::request_id(it.id)));
            }
            seen.count.fetch_add(1, Ordering::Relaxed);
            let _ = sender.send(message);
        }
        // The server has gone, and the work in hand is for nobody.
        std::process::exit(0)
    });
    let workspace = Workspace::new(library);
    let mut analyst = Analyst { workspace, arrivals, messages_read: 0, edited: BTreeSet::new(), needs_check: false };
    loop {
        let wait = match (analyst.edited.is_empty(), analyst.needs_check) {
            (false, _) => Duration::ZERO,
            (true, true) => PAUSE,
            (true, false) => Duration::MAX,
        };
        match inbox.recv_timeout(wait) {
            Ok(message) => analyst.handle(message),
            Err(RecvTimeoutError::Timeout) => analyst.check(),
            Err(RecvTimeoutError::Disconnected) => return 0,
        }
    }
}

impl Analyst {
    fn handle(&mut self, message: Message) {
        self.messages_read += 1;
        match message {
            Message::Request(request) => {
                let (id, arrivals) = (request.id.clone(), &self.arrivals);
                send(requests::answer(&mut self.workspace, request, &|| arrivals.cancelled().contains(&id)));
                arrivals.cancelled().remove(&id);
            }
            Message::Notification(notification) => self.notification(notification),
            Message::Response(_) => {}
        }
    }

    fn notification(&mut self, mut it: Notification) {
        if let Some((folders, documents)) = params::<Start>(&mut it) {
            self.workspace.folders = folders;
            self.workspace.open(documents);
        } else if let Some(document) = params::<Update>(&mut it) {
            self.edited.insert(convert::path(&document.uri));
            self.workspace.open(vec![document]);
            self.needs_check = true;
        } else if let Some(closed) = params::<DidCloseTextDocument>(&mut it) {
            self.workspace.close(&convert::path(&closed.text_document.uri));
            self.needs_check = true;
        } else {
            self.needs_check |= params::<Refresh>(&mut it).is_some();
        }
    }

    fn check(&mut self) {
        if let Some(path) = self.edited.pop_first() {
            return self.workspace.diagnostics_in(&path).map(message::<PublishDiagnostics>).into_iter().for_each(send);
        }
        let (arrivals, read) = (&self.arrivals, self.messages_read);
        self.workspace.refresh();
        let Some(files) = self.workspace.diagnostics(&|| arrivals.count.load(Ordering::Relaxed) > read) else { return };
        send(message::<Checked>(files));
        self.needs_check = false;
        if self.workspace.bytes_checked > LIFETIME_BYTES {
            send(message::<Worn>(read));
        }
    }
}
