//! Reads messages from a stream that may hold anything. `lsp_server` gives up at the first mistake, and allocates
//! whatever length a header claims.

use std::io::{BufRead, Read, Write};

use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

const LENGTH: &str = "content-length:";

/// Why a message cannot be understood.
pub struct Malformed(ErrorCode, String);

/// Up to the end of the stream.
pub fn messages(mut input: impl BufRead) -> impl Iterator<Item = Result<Message, Malformed>> {
    std::iter::from_fn(move || body(&mut input)).map(|body| {
        let value: Value =
            serde_json::from_slice(&body).map_err(|it| Malformed(ErrorCode::ParseError, it.to_string()))?;
        serde_json::from_value(value).map_err(|_| Malformed(ErrorCode::InvalidRequest, "not a JSON-RPC message".into()))
    })
}

/// Passes over all that comes before a length, such as the rest of a message that was longer than it said.
fn body(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let (mut length, mut bytes) = (None, Vec::new());
    loop {
        bytes.clear();
        input.read_until(b'\n', &mut bytes).ok().filter(|&count| count > 0)?;
        let line = String::from_utf8_lossy(&bytes).to_ascii_lowercase();
        match (line.rsplit_once(LENGTH), length) {
            (Some((_, number)), _) => length = number.trim().parse().ok(),
            (None, Some(length)) if line.trim().is_empty() => {
                bytes.clear();
                return input.take(length).read_to_end(&mut bytes).ok().map(|_| bytes);
            }
            _ => {}
        }
    }
}

impl Malformed {
    /// The answer has a null id, which a [`Message`] cannot.
    pub fn answer(self, output: &mut impl Write) -> std::io::Result<()> {
        let text =
            json!({ "jsonrpc": "2.0", "id": null, "error": { "code": self.0 as i32, "message": self.1 } }).to_string();
        write!(output, "Content-Length: {}\r\n\r\n{text}", text.len())?;
        output.flush()
    }
}
