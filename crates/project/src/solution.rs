//! The C# projects that a `.sln` or `.slnx` file lists.

use std::path::{Path, PathBuf};

use whet_base::{Diagnostic, Span};

use crate::reader::{Reader, folder_of};
use crate::xml::{Element, Text};
use crate::{has_extension, mistake};

/// Each comes with the place that names it.
pub(crate) fn projects(reader: &Reader, path: &Path) -> Result<Vec<(PathBuf, Span)>, Diagnostic> {
    let listed = if has_extension(path, &["slnx"]) { in_xml(reader, path)? } else { in_lines(reader, path)? };
    let listed = listed.into_iter().filter(|written| has_extension(Path::new(&written.value), &["csproj"]));
    Ok(listed.map(|written| (reader.resolve(folder_of(path), &written.value), written.span)).collect())
}

fn in_xml(reader: &Reader, path: &Path) -> Result<Vec<Text>, Diagnostic> {
    let root = Element::read(reader, path, "Solution", Span::NONE)?;
    root.descendants().into_iter().filter(|it| it.is("Project")).map(|it| it.required("Path").cloned()).collect()
}

/// `Project("{kind}") = "Name", "Name\Name.csproj", "{id}"`
fn in_lines(reader: &Reader, path: &Path) -> Result<Vec<Text>, Diagnostic> {
    let file = reader.open(path, Span::NONE)?;
    let text = &reader.sources[file].text;
    if !text.contains("Microsoft Visual Studio Solution File") {
        return Err(mistake(Span { file, start: 0, end: 0 }, "this is not a solution file: it lacks the header"));
    }
    let lines = text.split_inclusive(['\n', '\r']).scan(0, |offset, line| {
        let start = std::mem::replace(offset, *offset + line.len() as u32);
        Some((line, Span { file, start, end: start + line.trim_end().len() as u32 }))
    });
    let project = |(line, span): (&str, Span)| match line.split('"').nth(5) {
        Some(path) => Ok(Text { value: path.to_owned(), span }),
        None => Err(mistake(span, "expected `Project(\"{kind}\") = \"name\", \"path\", \"{id}\"`")),
    };
    lines.filter(|(line, _)| line.trim_start().starts_with("Project(")).map(project).collect()
}
