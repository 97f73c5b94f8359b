//! Source text, and places in it.

use std::borrow::Cow;
use std::sync::OnceLock;

crate::index_type! {
    pub struct FileId;
}

/// A range of UTF-8 bytes in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The place of what no file contains, such as a synthesised thunk.
    pub const NONE: Span = Span { file: FileId(u32::MAX), start: 0, end: 0 };

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { end: last.end, ..self }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn contains(self, inner: Span) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }
}

/// A line and column, both from 1. Columns count UTF-16 units, as in .NET's tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

pub struct SourceFile {
    pub path: String,
    pub text: Cow<'static, str>,
    line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    pub fn position(&self, offset: u32) -> Position {
        let starts = self.line_starts.get_or_init(|| line_starts(&self.text));
        let line = starts.partition_point(|&start| start <= offset);
        let before = &self.text[starts[line - 1] as usize..offset as usize];
        Position { line: line as u32, column: before.encode_utf16().count() as u32 + 1 }
    }
}

fn line_starts(text: &str) -> Vec<u32> {
    let breaks = text.match_indices(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    let ends = breaks.filter(|&(at, _)| !text[at..].starts_with("\r\n")).map(|(at, end)| (at + end.len()) as u32);
    std::iter::once(0).chain(ends).collect()
}

/// Every file of one compilation. It grows through a shared reference, since library files load on demand.
#[derive(Default)]
pub struct Sources {
    files: boxcar::Vec<SourceFile>,
}

impl Sources {
    pub fn add(&self, path: impl Into<String>, text: impl Into<Cow<'static, str>>) -> FileId {
        FileId::new(self.files.push(SourceFile { path: path.into(), text: text.into(), line_starts: OnceLock::new() }))
    }

    /// The file, or nothing for that of [`Span::NONE`].
    pub fn get(&self, file: FileId) -> Option<&SourceFile> {
        self.files.get(file.index())
    }

    /// ` at app.cs:3`, or nothing for [`Span::NONE`].
    pub fn place(&self, span: Span) -> String {
        self.get(span.file)
            .map(|file| format!(" at {}:{}", file.path, file.position(span.start).line))
            .unwrap_or_default()
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.file].text[span.range()]
    }
}

impl std::ops::Index<FileId> for Sources {
    type Output = SourceFile;

    fn index(&self, file: FileId) -> &SourceFile {
        &self.files[file.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_every_line_end_once_and_columns_in_utf16() {
        let sources = Sources::default();
        let text = "a\r\nb\rc\n😀x";
        let file = sources.add("test.cs", text);
        assert_eq!(sources[file].position(text.find('x').unwrap() as u32), Position { line: 4, column: 3 });
    }
}
