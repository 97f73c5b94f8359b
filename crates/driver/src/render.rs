//! Shows diagnostics on standard error, in order of place.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::{AutoStream, ColorChoice};
use whet_base::{Diagnostic, Position, Sources, Span};
use whet_front::Files;

use crate::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Human,
    /// `file(line,col): error CS0029: text`
    MsBuild,
    /// One object on each line.
    Json,
}

#[derive(Clone, Copy)]
pub struct Reporter {
    pub format: Format,
    pub shows_warnings: bool,
}

impl Reporter {
    /// Shows the diagnostics, and fails if any is an error.
    pub fn report(self, diagnostics: Vec<Diagnostic>, files: Files) -> Result<(), Failure> {
        let mut diagnostics = files.judge(diagnostics);
        diagnostics.retain(|it| it.is_error() || self.shows_warnings);
        for diagnostic in &diagnostics {
            print(&match self.format {
                Format::Human => human(diagnostic, files.sources()) + "\n",
                Format::MsBuild => msbuild(diagnostic, files),
                Format::Json => json(diagnostic, files.sources()),
            });
        }
        if diagnostics.iter().any(Diagnostic::is_error) { Err(Failure::Reported) } else { Ok(()) }
    }
}

pub fn print_failure(message: &str, help: &str) {
    print(&renderer().render(&[Level::ERROR.primary_title(message).element(Level::HELP.message(help))]));
}

pub fn print_note(message: &str) {
    print(&renderer().render(&[Group::with_title(Level::NOTE.primary_title(message))]));
}

pub fn print_internal_error(message: &str, notes: &[String]) {
    let Diagnostic { code, message, help, .. } = Diagnostic::internal(Span::NONE, message);
    let notes = notes.iter().map(|note| Level::NOTE.message(note));
    let help = help.iter().map(|help| Level::HELP.message(help));
    print(&renderer().render(&[Level::ERROR.primary_title(message).id(code.to_string()).elements(notes.chain(help))]));
}

fn print(line: &str) {
    // If standard error is closed, there is nowhere to say so.
    let _ = writeln!(std::io::stderr(), "{line}");
}

fn renderer() -> Renderer {
    if AutoStream::choice(&std::io::stderr()) == ColorChoice::Never { Renderer::plain() } else { Renderer::styled() }
}

fn severity(diagnostic: &Diagnostic) -> &'static str {
    if diagnostic.is_error() { "error" } else { "warning" }
}

fn human(diagnostic: &Diagnostic, sources: &Sources) -> String {
    let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
    let mut group = Group::with_title(level.primary_title(&diagnostic.message).id(diagnostic.code.to_string()));
    let mut marks: Vec<(Span, Option<&str>)> = diagnostic.labels.iter().map(|it| (it.span, Some(&*it.text))).collect();
    if marks.iter().all(|&(span, _)| span != diagnostic.span) {
        marks.push((diagnostic.span, None));
    }
    marks.sort_by_key(|&(span, _)| (span.file != diagnostic.span.file, span.file));
    for marks in marks.chunk_by(|a, b| a.0.file == b.0.file) {
        let Some(file) = sources.get(marks[0].0.file) else { continue };
        // Only the lines that are marked are handed over, or each diagnostic would cost a scan of its whole file.
        let (first, last) = marks.iter().fold((usize::MAX, 0), |(first, last), (span, _)| {
            (first.min(span.range().start), last.max(span.range().end))
        });
        let before = if first == file.text.len() { file.text.trim_end() } else { &file.text[..first] };
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let end = file.text[last..].find('\n').map_or(file.text.len(), |at| last + at + 1);
        let annotations = marks.iter().map(|&(span, text)| {
            let kind = if span == diagnostic.span { AnnotationKind::Primary } else { AnnotationKind::Context };
            kind.span(span.range().start - start..span.range().end - start).label(text)
        });
        let snippet = Snippet::source(&file.text[start..end]).line_start(file.position(start as u32).line as usize);
        group = group.element(snippet.path(&file.path).annotations(annotations));
    }
    renderer().render(&[group.elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)))])
}

fn msbuild(diagnostic: &Diagnostic, files: Files) -> String {
    let span = diagnostic.span;
    let place = files.sources().get(span.file).map_or("whet".to_owned(), |file| {
        let Position { line, column } = file.position(span.start);
        let (line, path) = files.directives(span.file).map_or((line, None), |it| it.mapped_line(line));
        format!("{}({line},{column})", path.unwrap_or(&file.path))
    });
    format!("{place}: {} {}: {}", severity(diagnostic), diagnostic.code, diagnostic.message)
}

fn json(diagnostic: &Diagnostic, sources: &Sources) -> String {
    use serde_json::json;
    let place = |span: Span| {
        let file = sources.get(span.file)?;
        let [start, end] = [span.start, span.end].map(|offset| file.position(offset));
        let [start, end] = [start, end].map(|at| json!({ "line": at.line, "column": at.column }));
        Some(json!({ "file": file.path, "start": start, "end": end }))
    };
    let labels: Vec<_> =
        diagnostic.labels.iter().map(|it| json!({ "place": place(it.span), "text": it.text })).collect();
    let object = json!({
        "severity": severity(diagnostic),
        "code": diagnostic.code.to_string(),
        "message": diagnostic.message,
        "place": place(diagnostic.span),
        "labels": labels,
        "help": diagnostic.help,
    });
    object.to_string()
}
