//! Where in the user's source an instruction stands, for stack traces.

use crate::{DataId, Fault, FuncId, Program, RuntimeSymbol, Symbol};

whet_base::index_type! {
    /// A statement, together with the calls through which it was inlined. An exception that comes from an instruction
    /// gains its site, whether a guard takes it or it leaves the function.
    pub struct SiteId;
}

impl SiteId {
    /// The site of what adds nothing to a trace, such as the class library's code.
    pub const NONE: SiteId = SiteId(0);

    pub fn is_none(self) -> bool {
        self == SiteId::NONE
    }
}

/// The innermost frame of a site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// As a trace shows it. Empty, if traces leave the method out.
    pub method: String,
    pub is_async: bool,
    pub file: String,
    pub line: u32,
    /// The call that the method was inlined at.
    pub caller: SiteId,
}

pub trait SourceMap: Sync {
    /// The site of a statement once its method is inlined at `call`. Either may be [`SiteId::NONE`].
    fn inlined(&self, statement: SiteId, call: SiteId) -> SiteId;

    fn locate(&self, site: SiteId) -> Location;

    /// Where a function is declared, as [`whet_base::Sources::place`] puts it.
    fn place(&self, func: FuncId) -> String;

    /// The data by which the running program locates sites. The back end supplies its contents.
    fn table(&self) -> DataId;

    /// Like [`Program::thrower`], but the function takes a site's `i32` number, and adds that to the trace.
    fn thrower_with_site(&self, fault: Fault) -> FuncId;
}

/// The function that a failed check at `site` calls. It takes the site's number, if there is a site.
pub fn thrower_at(program: &dyn Program, fault: Fault, site: SiteId) -> FuncId {
    let map = program.source_map().filter(|_| !site.is_none());
    map.map_or_else(|| program.thrower(fault), |map| map.thrower_with_site(fault))
}

/// The functions whose one argument is the number of a site.
pub fn site_takers(program: &dyn Program) -> Vec<Symbol> {
    let throwers = Fault::ALL.iter().filter_map(|&fault| Some(program.source_map()?.thrower_with_site(fault).into()));
    throwers.chain([RuntimeSymbol::Trace.into()]).collect()
}

/// Does `work` on a function, which the report of a panic then names. See [`whet_base::activity`].
pub fn working_on<T>(verb: &str, program: &dyn Program, func: FuncId, work: impl FnOnce() -> T) -> T {
    let place = || program.source_map().map(|map| map.place(func)).unwrap_or_default();
    whet_base::activity::doing(&|| format!("{verb} `{}`{}", program.name(func.into()), place()), work)
}
