//! One web page that holds the sources and their views, and needs no network.

use serde_json::{Value, json};
use whet_base::{FileId, Sources, Span};

use crate::View;
use crate::render::json::Writer;

/// The page for `files`. Its views include their tokens, by which the source is coloured.
pub fn page(sources: &Sources, files: &[FileId], views: &[View]) -> String {
    let span = |span: Span| {
        files.iter().position(|&file| file == span.file).map_or(Value::Null, |file| json!([file, span.start, span.end]))
    };
    let file = |&file: &FileId| json!({ "path": sources[file].path, "text": sources[file].text });
    let data = json!({
        "files": files.iter().map(file).collect::<Value>(),
        "views": views.iter().map(|view| Writer { span: &span }.view(view)).collect::<Value>(),
    });
    // Only `<` can end a script element, and in JSON it occurs only inside strings.
    let data = data.to_string().replace('<', "\\u003c");
    let script = concat!(include_str!("drawing.js"), include_str!("explorer.js"));
    format!(include_str!("page.html"), style = include_str!("style.css"), data = data, script = script)
}
