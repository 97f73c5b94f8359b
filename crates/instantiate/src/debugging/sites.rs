//! The places in the user's code that stack traces list.

use whet_base::Span;
use whet_ir::{DataId, Fault, FuncId, Location, SiteId, SourceLine, SourceMap};
use whet_lowered::Body;
use whet_symbols::MethodId;

use crate::Instantiator;
use crate::data::Datum;
use crate::functions::Code;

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

    pub(super) fn site(&self, id: SiteId) -> Site {
        *self.sites.key(id.0 - 1)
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
        let SourceLine { file, line, .. } = self.source_line(statement);
        let (method, is_async) = self.frame_name(origin);
        Location { method, is_async, file, line, caller }
    }

    fn place(&self, func: FuncId) -> String {
        self.symbols.sources.place(self.method_of(func).map_or(Span::NONE, |method| self.symbols[method.def].span))
    }

    fn table(&self) -> DataId {
        self.datum(Datum::Sites)
    }

    fn thrower_with_site(&self, fault: Fault) -> FuncId {
        self.function(Code::Thrower(fault))
    }
}
