//! Turns generic lowered trees into IR, one instance at a time.
//!
//! This is where the object model lives: layout, calling convention, dispatch, casts and static constructors.
//!
//! Invariant: naming a function, datum, descriptor or query costs one table entry. Its contents are made only when a
//! back end asks, so types that grow without bound never make this crate loop. Every type here is closed and erased,
//! except in the descriptors of generic definitions.
//!
//! - `functions`, `data`, `descriptors` and `dispatch` say what the four kinds of name stand for; `table` numbers them.
//! - `layout` places fields, and `emit` writes the IR of one function.
//! - `preinitialise` runs simple static constructors at compile time.
//! - `expansion`, `foresight` and `kinship` bound what a build must compile.
//! - `reflection`, `interop` and `debugging` describe the program to itself, to C and to a debugger.

mod attributes;
mod data;
mod debugging;
mod descriptors;
mod dispatch;
mod emit;
mod expansion;
mod foresight;
mod functions;
mod inspect;
mod interop;
mod kinship;
mod layout;
mod library;
mod preinitialise;
mod reflection;
mod table;

pub use debugging::Debugging;
pub use expansion::Expansion;
pub use inspect::Frame;
pub use interop::exports::{Export, find_exports};
pub use interop::header::HEADER_MARK;

use whet_abi::Platform;
use whet_base::{Diagnostic, Name};
use whet_ir::{
    Answer, Data, DataId, DebugInfo, Declaration, DescId, Descriptor, Fault, FuncId, Function, Program, Query, QueryId,
    SourceMap, Symbol,
};
use whet_lower::Lowering;
use whet_symbols::{Member, MethodId, MethodRef, Symbols, TypeId};

use crate::data::Datum;
use crate::dispatch::Question;
use crate::functions::Code;
use crate::layout::Layout;
use crate::table::Table;

/// A checked program, as back ends see it.
pub struct Instantiator<'a> {
    symbols: &'a Symbols,
    lowering: &'a Lowering<'a>,
    main: MethodId,
    exports: Vec<Export>,
    platform: Platform,
    budget: expansion::Budget,
    functions: Table<Code, Declaration>,
    data: Table<Datum>,
    descriptors: Table<TypeId>,
    queries: Table<Question>,
    sites: Table<debugging::Site>,
    debug_types: Table<debugging::Viewed>,
    debugging: Debugging,
    value_layouts: Table<TypeId, Layout>,
    object_layouts: Table<TypeId, Layout>,
    presets: Table<TypeId, Option<preinitialise::Presets>>,
    foresight: foresight::Foresight,
    oversized: std::sync::OnceLock<whet_symbols::TypeDefId>,
}

impl<'a> Instantiator<'a> {
    pub fn new(lowering: &'a Lowering<'a>, main: MethodId, expansion: Expansion) -> Instantiator<'a> {
        Instantiator {
            symbols: lowering.symbols,
            lowering,
            main,
            exports: Vec::new(),
            platform: Platform::HOST,
            budget: expansion::Budget::new(expansion),
            functions: Table::default(),
            data: Table::default(),
            descriptors: Table::default(),
            queries: Table::default(),
            sites: Table::default(),
            debug_types: Table::default(),
            debugging: Debugging::default(),
            value_layouts: Table::default(),
            object_layouts: Table::default(),
            presets: Table::default(),
            foresight: Default::default(),
            oversized: Default::default(),
        }
    }

    /// Makes it a program for another platform than the one that whet runs on.
    pub fn for_platform(self, platform: Platform) -> Self {
        Self { platform, ..self }
    }

    pub fn with_debugging(self, debugging: Debugging) -> Instantiator<'a> {
        Instantiator { debugging, ..self }
    }

    /// The function of a method whose type arguments are all closed.
    pub fn function_of(&self, method: MethodRef) -> FuncId {
        self.function(Code::Method(self.symbols.erase_method(method)))
    }

    /// The method that a function was instantiated from, unless it is a thunk.
    pub fn method_of(&self, func: FuncId) -> Option<MethodRef> {
        if let Code::Method(method) = *self.functions.key(func.0) { Some(method) } else { None }
    }

    fn function(&self, code: Code) -> FuncId {
        FuncId(self.functions.intern(code))
    }

    fn datum(&self, datum: Datum) -> DataId {
        DataId(self.data.intern(datum))
    }

    fn descriptor_of(&self, ty: TypeId) -> DescId {
        DescId(self.descriptors.intern(ty))
    }

    fn query_of(&self, question: Question) -> QueryId {
        QueryId(self.queries.intern(question))
    }

    /// Does `work` on a type, whose definition the report of a panic then names.
    fn working_on<T>(&self, verb: &str, ty: TypeId, work: impl FnOnce() -> T) -> T {
        match self.symbols.def_of(ty) {
            Some(def) => self.symbols.doing(verb, Member::Type(def), work),
            None => work(),
        }
    }

    /// The function that calls `Main`.
    pub fn main_caller(&self) -> FuncId {
        self.function(Code::Program)
    }
}

impl Program for Instantiator<'_> {
    fn entry(&self) -> FuncId {
        self.function(Code::Entry)
    }

    fn exports(&self) -> Vec<(Name, FuncId)> {
        let callback = |method| self.function(Code::Callback(self.symbols.method_ref(method), None));
        self.exports.iter().map(|export| (export.name, callback(export.method))).collect()
    }

    fn name(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Func(func) => self.code_name(*self.functions.key(func.0)),
            Symbol::Data(data) => self.datum_name(self.data.key(data.0)),
            Symbol::Descriptor(descriptor) => self.type_text(*self.descriptors.key(descriptor.0)),
            Symbol::Runtime(symbol) => symbol.name().into(),
        }
    }

    fn query_name(&self, query: QueryId) -> String {
        self.question_name(*self.queries.key(query.0))
    }

    fn declaration(&self, func: FuncId) -> &Declaration {
        self.functions.value(func.0, |&code| self.declare(code))
    }

    fn body(&self, func: FuncId) -> Result<Function, Diagnostic> {
        Ok(whet_ir::working_on("instantiating", self, func, || emit::function(self, func, emit::Places::Needed))?.0)
    }

    fn data(&self, data: DataId) -> Data {
        self.contents(self.data.key(data.0))
    }

    fn descriptor(&self, descriptor: DescId) -> Descriptor {
        let ty = *self.descriptors.key(descriptor.0);
        self.working_on("describing", ty, || self.describe(ty))
    }

    fn query(&self, query: QueryId) -> Query {
        self.queries.key(query.0).shape()
    }

    fn answer(&self, descriptor: DescId, query: QueryId) -> Answer {
        let ty = *self.descriptors.key(descriptor.0);
        self.working_on("looking into", ty, || self.reply(ty, *self.queries.key(query.0)))
    }

    fn family(&self, query: QueryId) -> Option<whet_ir::Family> {
        match *self.queries.key(query.0) {
            Question::Implementation(method) => self.family_of(method.owner),
            Question::IsInstanceOf(ty) => self.family_of(ty),
            _ => None,
        }
    }

    fn families(&self, descriptor: DescId) -> Vec<whet_ir::Family> {
        self.families_with(*self.descriptors.key(descriptor.0))
    }

    fn thrower(&self, fault: Fault) -> FuncId {
        let name = match fault {
            Fault::NullReference => "NullReference",
            Fault::IndexOutOfRange => "IndexOutOfRange",
            Fault::DivideByZero => "DivideByZero",
            Fault::Overflow => "Overflow",
            Fault::OutOfMemory => "OutOfMemory",
        };
        self.function(Code::Method(self.helper("Throw", name)))
    }

    fn unwatched(&self) -> Option<FuncId> {
        (!self.may_watch_unhandled_exceptions()).then(|| self.main_caller())
    }

    fn source_map(&self) -> Option<&dyn SourceMap> {
        Some(self)
    }

    fn debug_info(&self) -> Option<&dyn DebugInfo> {
        self.debugging.for_debugger.then_some(self)
    }
}
