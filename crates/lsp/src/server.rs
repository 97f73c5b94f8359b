//! The process that talks to the editor.
//!
//! Invariant: every request gets exactly one answer, whatever becomes of the analyst.

use std::collections::BTreeMap;
use std::io::{self, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use lsp_types::notification::{
    Cancel, DidChangeTextDocument, DidChangeWatchedFiles, DidCloseTextDocument, DidOpenTextDocument,
    DidSaveTextDocument, Exit, Initialized, LogMessage, Notification as _, PublishDiagnostics,
};
use lsp_types::request::{Initialize, Request as _, Shutdown};
use lsp_types::{Diagnostic, LogMessageParams, MessageType, PublishDiagnosticsParams, TextDocumentItem, Uri};
use serde_json::Value;

use crate::internal::{Checked, Refresh, Start, Update, Worn, message, params};
use crate::lines::Lines;
use crate::transport::{Malformed, messages};
use crate::{capabilities, convert};

/// An analyst that takes longer over one request is taken to be stuck.
const PATIENCE: Duration = Duration::from_secs(60);

/// Serves over standard input and output, and gives the exit status. `analyst` starts [`crate::analyse`].
pub fn serve(analyst: &mut Command) -> i32 {
    let (events, inbox) = mpsc::channel();
    let editor = events.clone();
    thread::spawn(move || {
        let all = messages(io::stdin().lock()).map(Event::Editor);
        all.chain([Event::EditorLeft]).try_for_each(|event| editor.send(event).ok())
    });
    let mut server =
        Server { command: analyst.stdin(Stdio::piped()).stdout(Stdio::piped()), events, state: State::default() };
    loop {
        match inbox.recv_timeout(PATIENCE / 4) {
            Ok(Event::Editor(Ok(Message::Notification(it)))) if it.method == Exit::METHOD => break,
            Ok(Event::EditorLeft) | Err(RecvTimeoutError::Disconnected) => break,
            Ok(event) => server.handle(event),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if server.state.requests.values().any(|request| request.since.elapsed() > PATIENCE) {
            server.lose_analyst("took too long");
        }
    }
    i32::from(server.state.phase != Phase::ShutDown)
}

enum Event {
    Editor(Result<Message, Malformed>),
    EditorLeft,
    /// With the id of its process. Nothing means that it has ended.
    Analyst(u32, Option<Message>),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    New,
    Running,
    ShutDown,
}

struct Server<'a> {
    command: &'a mut Command,
    events: Sender<Event>,
    state: State,
}

#[derive(Default)]
struct State {
    phase: Phase,
    folders: Vec<PathBuf>,
    can_watch_files: bool,
    /// By the text of the URI, like `shown`.
    documents: BTreeMap<String, TextDocumentItem>,
    /// The diagnostics of each file that has some.
    shown: BTreeMap<String, (Uri, Vec<Diagnostic>)>,
    /// Those that the analyst has yet to answer.
    requests: BTreeMap<RequestId, Pending>,
    analyst: Option<Analyst>,
}

struct Pending {
    since: Instant,
    is_cancelled: bool,
}

struct Analyst {
    process: Child,
    messages_sent: usize,
}

impl Drop for Analyst {
    fn drop(&mut self) {
        // It fails only if the process has already ended.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Server<'_> {
    fn handle(&mut self, event: Event) {
        match event {
            Event::Editor(Ok(Message::Request(request))) => self.request(request),
            Event::Editor(Ok(Message::Notification(it))) if self.state.phase == Phase::Running => self.notification(it),
            Event::Editor(Err(malformed)) => drop(malformed.answer(&mut io::stdout())),
            Event::Analyst(id, news) if self.state.analyst.as_ref().is_some_and(|it| it.process.id() == id) => {
                match news {
                    Some(Message::Response(response)) => {
                        if self.state.requests.remove(&response.id).is_some_and(|request| !request.is_cancelled) {
                            send(response);
                        }
                    }
                    Some(Message::Notification(notification)) => self.analysed(notification),
                    Some(Message::Request(_)) | None => self.lose_analyst("failed"),
                }
            }
            Event::Editor(Ok(_)) | Event::EditorLeft | Event::Analyst(..) => {}
        }
    }

    fn request(&mut self, request: Request) {
        match (self.state.phase, request.method.as_str()) {
            (Phase::New, Initialize::METHOD) => {
                self.initialize(&request.params);
                send(Response::new_ok(request.id, capabilities::initialize_result()));
            }
            (Phase::New, _) => refuse(request.id, ErrorCode::ServerNotInitialized, "`initialize` must come first"),
            (Phase::ShutDown, _) => refuse(request.id, ErrorCode::InvalidRequest, "the server has been shut down"),
            (Phase::Running, Initialize::METHOD) => refuse(request.id, ErrorCode::InvalidRequest, "it is initialised"),
            (Phase::Running, Shutdown::METHOD) => {
                self.state.phase = Phase::ShutDown;
                self.dismiss_analyst(ErrorCode::RequestCanceled, "the server has been shut down");
                send(Response::new_ok(request.id, ()));
            }
            (Phase::Running, _) => {
                self.state.requests.insert(request.id.clone(), Pending { since: Instant::now(), is_cancelled: false });
                self.tell(request.into());
            }
        }
    }

    /// Only what is needed is read, so that no oddity in the rest of an editor's capabilities keeps it out.
    fn initialize(&mut self, params: &Value) {
        let folders = params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        let uris = folders.chain([&params["rootUri"]]).filter_map(|uri| uri.as_str()?.parse().ok());
        self.state.folders = uris.map(|uri| convert::path(&uri)).collect();
        self.state.can_watch_files =
            params["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true;
        self.state.phase = Phase::Running;
        self.start_analyst();
    }

    fn notification(&mut self, mut it: Notification) {
        if let Some(opened) = params::<DidOpenTextDocument>(&mut it) {
            self.update(opened.text_document);
        } else if let Some(changed) = params::<DidChangeTextDocument>(&mut it) {
            let Some(mut document) = self.state.documents.get(changed.text_document.uri.as_str()).cloned() else {
                return;
            };
            for change in changed.content_changes {
                let bytes = change.range.map_or(0..document.text.len(), |range| Lines::of(&document.text).bytes(range));
                document.text.replace_range(bytes, &change.text);
            }
            self.update(TextDocumentItem { version: changed.text_document.version, ..document });
        } else if let Some(closed) = params::<DidCloseTextDocument>(&mut it) {
            self.state.documents.remove(closed.text_document.uri.as_str());
            self.tell(message::<DidCloseTextDocument>(closed));
        } else if let Some(cancelled) = params::<Cancel>(&mut it) {
            let id = convert::request_id(cancelled.id.clone());
            if self.state.requests.get_mut(&id).is_some_and(|it| !std::mem::replace(&mut it.is_cancelled, true)) {
                refuse(id, ErrorCode::RequestCanceled, "the request was cancelled");
                self.tell(message::<Cancel>(cancelled));
            }
        } else if [DidSaveTextDocument::METHOD, DidChangeWatchedFiles::METHOD].contains(&it.method.as_str()) {
            self.tell(message::<Refresh>(()));
        } else if it.method == Initialized::METHOD && self.state.can_watch_files {
            send(capabilities::watch_files());
        }
    }

    fn update(&mut self, document: TextDocumentItem) {
        self.state.documents.insert(document.uri.as_str().to_owned(), document.clone());
        self.tell(message::<Update>(document));
    }

    fn analysed(&mut self, mut it: Notification) {
        if let Some(file) = params::<PublishDiagnostics>(&mut it) {
            self.publish(file);
        } else if let Some(files) = params::<Checked>(&mut it) {
            let mut before = self.state.shown.clone();
            for file in files {
                if before.remove(file.uri.as_str()).is_none_or(|(_, shown)| shown != file.diagnostics) {
                    self.publish(file);
                }
            }
            before
                .into_values()
                .for_each(|(uri, _)| self.publish(PublishDiagnosticsParams::new(uri, Vec::new(), None)));
        } else if let Some(read) = params::<Worn>(&mut it)
            && self.state.analyst.as_ref().is_some_and(|analyst| analyst.messages_sent == read)
        {
            self.start_analyst();
        }
    }

    fn publish(&mut self, file: PublishDiagnosticsParams) {
        match file.diagnostics.is_empty() {
            true => self.state.shown.remove(file.uri.as_str()),
            false => {
                self.state.shown.insert(file.uri.as_str().to_owned(), (file.uri.clone(), file.diagnostics.clone()))
            }
        };
        send(message::<PublishDiagnostics>(file));
    }

    /// An analyst that has failed is replaced only here, so one that always fails does so once for each message.
    fn tell(&mut self, message: Message) {
        if self.state.analyst.is_none() {
            self.start_analyst();
        }
        if let Some(Analyst { process: Child { stdin: Some(input), .. }, messages_sent }) = &mut self.state.analyst {
            *messages_sent += 1;
            // If it has ended, an event is on its way to say so.
            let _ = message.write(input);
        }
    }

    fn start_analyst(&mut self) {
        self.state.analyst = None;
        let mut process = match self.command.spawn() {
            Ok(process) => process,
            Err(error) => return self.lose_analyst(&format!("could not be started: {error}")),
        };
        let (id, output, events) = (process.id(), process.stdout.take(), self.events.clone());
        thread::spawn(move || {
            let all = messages(BufReader::new(output?)).flatten().map(Some);
            all.chain([None]).try_for_each(|message| events.send(Event::Analyst(id, message)).ok())
        });
        self.state.analyst = Some(Analyst { process, messages_sent: 0 });
        self.tell(message::<Start>((self.state.folders.clone(), self.state.documents.values().cloned().collect())));
    }

    fn lose_analyst(&mut self, how: &str) {
        let text = format!("whet's analysis {how}; it starts again with the next edit or request");
        self.dismiss_analyst(ErrorCode::InternalError, &text);
        send(message::<LogMessage>(LogMessageParams { typ: MessageType::ERROR, message: text }));
    }

    fn dismiss_analyst(&mut self, code: ErrorCode, reason: &str) {
        self.state.analyst = None;
        let unanswered = std::mem::take(&mut self.state.requests).into_iter().filter(|(_, it)| !it.is_cancelled);
        unanswered.for_each(|(id, _)| refuse(id, code, reason));
    }
}

fn refuse(id: RequestId, code: ErrorCode, reason: &str) {
    send(Response::new_err(id, code as i32, reason.to_owned()));
}

pub(crate) fn send(message: impl Into<Message>) {
    // If the other side has gone, the end of standard input says so.
    let _ = message.into().write(&mut io::stdout().lock());
}
