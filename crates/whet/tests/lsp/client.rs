//! An editor in miniature, for the tests and for `benches/editor.rs`.

use std::io::BufReader;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use lsp_server::{Message, Notification, Request, ResponseError};
use serde_json::{Value, json};

pub struct Client {
    pub process: Child,
    pub input: ChildStdin,
    pub output: BufReader<ChildStdout>,
    requests: i32,
}

pub fn uri(path: &Path) -> String {
    format!("file://{}", path.display()).replace(' ', "%20")
}

pub fn place(path: &Path, line: usize, character: usize) -> Value {
    json!({ "textDocument": { "uri": uri(path) }, "position": { "line": line, "character": character } })
}

impl Client {
    pub fn start(folder: &Path, cache: &Path) -> Client {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whet"));
        command.arg("lsp").env("WHET_CACHE", cache).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let (input, output) = (process.stdin.take().unwrap(), BufReader::new(process.stdout.take().unwrap()));
        let mut client = Client { process, input, output, requests: 0 };
        client.ask("initialize", json!({ "rootUri": uri(folder), "capabilities": {} })).unwrap();
        client.notify("initialized", json!({}));
        client
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.to_owned(), params)).write(&mut self.input).unwrap();
    }

    pub fn ask(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        let id = self.send(method, params);
        self.answer(id)
    }

    pub fn send(&mut self, method: &str, params: Value) -> i32 {
        self.requests += 1;
        Message::from(Request::new(self.requests.into(), method.to_owned(), params)).write(&mut self.input).unwrap();
        self.requests
    }

    pub fn answer(&mut self, id: i32) -> Result<Value, ResponseError> {
        self.wait_for(|message| match message {
            Message::Response(response) if response.id == id.into() => Some(response.response_result),
            _ => None,
        })
    }

    /// Passes over all other messages.
    pub fn wait_for<T>(&mut self, wanted: impl Fn(Message) -> Option<T>) -> T {
        let mut messages = std::iter::from_fn(|| Message::read(&mut self.output).unwrap());
        messages.find_map(wanted).expect("the server goes on")
    }

    pub fn open(&mut self, path: &Path, text: &str) {
        let document = json!({ "uri": uri(path), "languageId": "csharp", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn replace(&mut self, path: &Path, line: usize, columns: std::ops::Range<usize>, text: &str) {
        let [start, end] =
            [columns.start, columns.end].map(|character| json!({ "line": line, "character": character }));
        let changes = [json!({ "range": { "start": start, "end": end }, "text": text })];
        let document = json!({ "uri": uri(path), "version": 1 });
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": changes }));
    }

    /// The next that are published for the file.
    pub fn diagnostics(&mut self, path: &Path) -> Vec<Value> {
        self.wait_for(|message| match message {
            Message::Notification(it) if it.params["uri"] == uri(path) => it.params["diagnostics"].as_array().cloned(),
            _ => None,
        })
    }

    /// The id of the process that analyses.
    pub fn analyst(&self) -> String {
        let tasks = std::fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let children = tasks.flat_map(|task| std::fs::read_to_string(task.unwrap().path().join("children")));
        children.collect::<String>().trim().to_owned()
    }

    pub fn stop(mut self) {
        self.ask("shutdown", Value::Null).unwrap();
        self.notify("exit", Value::Null);
        assert!(self.process.wait().unwrap().success());
    }
}
