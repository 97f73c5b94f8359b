//! The places in the user's code that stack traces list.

use std::path::{Path, PathBuf};

use whet_base::Span;
use whet_ir::{DataId, Fault, FuncId, Location, SiteId, SourceMap};
use whet_lowered::Body;
use whet_symbols::MethodId;

use crate::Instantiator;
use crate::data::Datum;
use crate::functions::Code;

/// How a program speaks of its source.
#[derive(Clone, Debug, Default)]
pub struct Debugging {
    /// What relative paths are joined to. Without it they stay as they are, wherever the program is built.
    pub folder: Option<PathBuf>,
}

/// It is the same for every instance of the method. Nothing is worked out until a trace is shown.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Site {
    pub method: MethodId,
    pub statement: Span,
    caller: SiteId,
}

impl Instantiator<'_> {
    pub(crate) fn site_in(&self, body: &Body, statement: Span) -> SiteId {
        if body.origin.is_none() || statement == Span::NONE {
            return SiteId::NONE;
        }
        self.site_id(Site { method: body.method, statement, caller: SiteId::NONE })
    }

    fn site_id(&self, site: Site) -> SiteId {
        SiteId(self.sites.intern(site) + 1)
    }

    pub(crate) fn site(&self, id: SiteId) -> Site {
        *self.sites.key(id.0 - 1)
    }

    /// The file and line at which a span starts, as `#line` would have them.
    pub(crate) fn file_and_line(&self, span: Span) -> (String, u32) {
        let source = &self.symbols.sources[span.file];
        let (line, renamed) = self.symbols.tree(span.file).directives.mapped_line(source.position(span.start).line);
        let path = Path::new(&source.path);
        let path = renamed.map_or_else(|| path.to_owned(), |renamed| path.with_file_name(renamed));
        let path = self.debugging.folder.as_deref().unwrap_or(Path::new("")).join(path);
        (path.to_string_lossy().into_owned(), line)
    }
}

impl SourceMap for Instantiator<'_> {
    fn inlined(&self, statement: SiteId, call: SiteId) -> SiteId {
        if statement.is_none() || call.is_none() {
            return statement.max(call);
        }
        let site = self.site(statement);
        self.site_id(Site { caller: self.inlined(site.caller, call), ..site })
    }

    fn locate(&self, site: SiteId) -> Location {
        let Site { method, statement, caller } = self.site(site);
        let body = self.lowering.body(method).expect("a site is in a body that has been lowered");
        let origin = body.origin.as_ref().expect("a site is in the user's code");
        let (file, line) = self.file_and_line(statement);
        let (method, is_async) = self.frame_name(origin);
        Location { method, is_async, file, line, caller }
    }

    fn table(&self) -> DataId {
        self.datum(Datum::Sites)
    }

    fn thrower_with_site(&self, fault: Fault) -> FuncId {
        self.function(Code::Thrower(fault))
    }
}
