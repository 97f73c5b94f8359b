//! The whole program, as back ends see it. Each part is made when it is first asked for.

use whet_base::{Diagnostic, Name};

use crate::{Convention, DebugInfo, Fault, Function, Signature, SourceMap};

whet_base::index_type! {
    pub struct FuncId;
    /// A block of static memory.
    pub struct DataId;
    /// The descriptor of a type.
    pub struct DescId;
    /// A question that can be put to any descriptor.
    pub struct QueryId;
}

/// Indices are dense, but their order may depend on threads, so it must not reach any output.
pub trait Program: Send + Sync {
    /// The managed function `(argc: i32, argv: ptr) -> i32` that runs the program.
    fn entry(&self) -> FuncId;

    /// The [callbacks](Linkage::Callback) that a library offers, by their names in C. If there are any, the entry is
    /// never run.
    fn exports(&self) -> Vec<(Name, FuncId)> {
        Vec::new()
    }

    /// A name to show to people. It need not be unique. Never asked of [`Symbol::Runtime`].
    fn name(&self, symbol: Symbol) -> String;

    fn query_name(&self, query: QueryId) -> String;

    fn declaration(&self, func: FuncId) -> &Declaration;

    /// The body of any function but an import. Callers keep it if they need it twice.
    fn body(&self, func: FuncId) -> Result<Function, Diagnostic>;

    fn data(&self, data: DataId) -> Data;

    fn descriptor(&self, descriptor: DescId) -> Descriptor;

    fn query(&self, query: QueryId) -> Query;

    fn answer(&self, descriptor: DescId, query: QueryId) -> Answer;

    /// A family outside which every descriptor answers the query with zero.
    fn family(&self, _query: QueryId) -> Option<Family> {
        None
    }

    /// Those that the descriptor belongs to, perhaps with repeats.
    fn families(&self, _descriptor: DescId) -> Vec<Family> {
        Vec::new()
    }

    /// The managed function, without parameters or results, that throws the fault's exception.
    fn thrower(&self, fault: Fault) -> FuncId;

    /// A function such that the handlers around it do nothing but report an exception and end the process.
    fn unwatched(&self) -> Option<FuncId> {
        None
    }

    /// Absent, if no instruction has a site.
    fn source_map(&self) -> Option<&dyn SourceMap> {
        None
    }

    /// Present, if the program is built for a debugger.
    fn debug_info(&self) -> Option<&dyn DebugInfo> {
        None
    }
}

/// Something with an address that is fixed, unique and never null.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Func(FuncId),
    Data(DataId),
    Descriptor(DescId),
    /// What abstract instructions expand to, and the runtime's part in tracing an exception.
    Runtime(RuntimeSymbol),
}

impl From<FuncId> for Symbol {
    fn from(func: FuncId) -> Symbol {
        Symbol::Func(func)
    }
}

impl From<DataId> for Symbol {
    fn from(data: DataId) -> Symbol {
        Symbol::Data(data)
    }
}

impl From<DescId> for Symbol {
    fn from(descriptor: DescId) -> Symbol {
        Symbol::Descriptor(descriptor)
    }
}

impl From<RuntimeSymbol> for Symbol {
    fn from(symbol: RuntimeSymbol) -> Symbol {
        Symbol::Runtime(symbol)
    }
}

/// The parts of the runtime that allocation, the write barrier, safepoints and sites expand to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuntimeSymbol {
    Allocate,
    AllocateArray,
    AllocateOrAbort,
    AllocateArrayOrAbort,
    WriteBarrierRange,
    Cards,
    Safepoint,
    Trace,
}

impl RuntimeSymbol {
    pub const ALL: [RuntimeSymbol; 8] = [
        Self::Allocate,
        Self::AllocateArray,
        Self::AllocateOrAbort,
        Self::AllocateArrayOrAbort,
        Self::WriteBarrierRange,
        Self::Cards,
        Self::Safepoint,
        Self::Trace,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Allocate => whet_abi::symbol::ALLOCATE,
            Self::AllocateArray => whet_abi::symbol::ALLOCATE_ARRAY,
            Self::AllocateOrAbort => whet_abi::symbol::ALLOCATE_OR_ABORT,
            Self::AllocateArrayOrAbort => whet_abi::symbol::ALLOCATE_ARRAY_OR_ABORT,
            Self::WriteBarrierRange => whet_abi::symbol::WRITE_BARRIER_RANGE,
            Self::Cards => whet_abi::symbol::CARDS,
            Self::Safepoint => whet_abi::symbol::SAFEPOINT,
            Self::Trace => whet_abi::symbol::TRACE,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub signature: Signature,
    pub linkage: Linkage,
    pub inline: Inline,
    pub growth: Growth,
    /// It can only throw, loop or end the process. Paths that call it are cold.
    pub never_returns: bool,
    /// Even a program that reaches it spends little time there.
    pub runs_seldom: bool,
    /// The length of the body's source in bytes, or zero if it has none. It spares an inliner from making big bodies.
    pub source_size: u32,
}

impl Declaration {
    pub fn convention(&self) -> Convention {
        match self.linkage {
            Linkage::Managed => Convention::Managed,
            Linkage::Import(_) | Linkage::Callback => Convention::C,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    Managed,
    /// A C function of the runtime or the system.
    Import(Name),
    /// It has a body, but C code calls it: it follows the C convention, finds its thread's state, and never throws.
    Callback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inline {
    Never,
    Default,
    Always,
}

/// How much a function may grow by inlining. What it grows by, a build must compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Free,
    /// Library code, which keeps its hot loops small, and of which a program reaches much that it seldom runs.
    Modest,
    /// Its size matters more than its speed, so it is inlined itself only if it is tiny.
    Compact,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Data {
    pub size: u32,
    pub align: u32,
    /// The first bytes. The rest are zero.
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
    pub mutable: bool,
    /// It may come to hold references to the heap, so the collector scans it.
    pub is_root: bool,
}

/// A word of data that starts as an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    pub offset: u32,
    pub target: Symbol,
    /// The word is the header of a static object, so the descriptor that it names counts as instantiated.
    pub is_header: bool,
}

/// The owned form of [`whet_abi::Layout`], and the descriptor's own header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Descriptor {
    /// Counts as instantiated.
    pub header: DescId,
    pub base_size: u32,
    pub element_size: u32,
    pub elements_offset: u32,
    pub references: Vec<u32>,
    pub element_references: Vec<u32>,
    pub interior_references: bool,
}

impl Descriptor {
    pub fn layout(&self) -> whet_abi::Layout<'_> {
        whet_abi::Layout {
            base_size: self.base_size,
            element_size: self.element_size,
            elements_offset: self.elements_offset,
            references: &self.references,
            element_references: &self.element_references,
            interior_references: self.interior_references,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    pub yields: Yields,
    pub domain: Domain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yields {
    Function,
    /// Zero or one.
    Flag,
    Word,
}

/// Some related descriptors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Family(pub u64);

/// The descriptors that a query can be put to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    /// The headers of objects: those allocated with a constant descriptor, and static ones.
    Instantiated,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Reads as zero.
    None,
    Int(i64),
    Func(FuncId),
    Data(DataId),
    Descriptor(DescId),
}

impl From<Answer> for crate::Constant {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::None => Self::Bits(0),
            Answer::Int(bits) => Self::Bits(bits),
            Answer::Func(func) => Self::Address(func.into()),
            Answer::Data(data) => Self::Address(data.into()),
            Answer::Descriptor(descriptor) => Self::Address(descriptor.into()),
        }
    }
}
