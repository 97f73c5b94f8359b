//! What stack traces and debuggers are told of the user's code.

mod frame_names;
mod functions;
mod sites;
mod types;

use std::path::{Path, PathBuf};

use whet_base::Span;
use whet_ir::SourceLine;

pub(crate) use self::sites::Site;
pub(crate) use self::types::Viewed;
use crate::Instantiator;

/// How a program speaks of its source.
#[derive(Clone, Debug, Default)]
pub struct Debugging {
    /// What relative paths are joined to. Without it they stay as they are, wherever the program is built.
    pub folder: Option<PathBuf>,
    /// Whether the user's code stays as it is written, and is described for a debugger.
    pub for_debugger: bool,
}

impl Instantiator<'_> {
    /// Where a span starts, as `#line` would have it.
    fn source_line(&self, span: Span) -> SourceLine {
        let source = &self.symbols.sources[span.file];
        let (line, renamed) = self.symbols.tree(span.file).directives.mapped_line(source.position(span.start).line);
        let path = Path::new(&source.path);
        let path = renamed.map_or_else(|| path.to_owned(), |renamed| path.with_file_name(renamed));
        let path = self.debugging.folder.as_deref().unwrap_or(Path::new("")).join(path);
        SourceLine { file: path.to_string_lossy().into_owned(), line, start: Span { end: span.start, ..span } }
    }
}
