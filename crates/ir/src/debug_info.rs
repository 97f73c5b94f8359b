//! What a debugger is told of functions, variables and types.

use whet_base::Span;

use crate::{DataId, FuncId, SiteId, Slot};

whet_base::index_type! {
    pub struct DebugTypeId;
}

pub trait DebugInfo: Sync {
    /// Whether no pass may change the function, so that its statements stay in order and its variables in their slots.
    fn stays_as_written(&self, func: FuncId) -> bool;

    /// Absent for what a debugger is to step over.
    fn function(&self, func: FuncId) -> Option<DebugFunction>;

    /// Absent for what the compiler adds around a function's statements.
    fn statement(&self, site: SiteId) -> Option<SourceLine>;

    /// The name and type of a static variable.
    fn variable(&self, data: DataId) -> Option<(String, DebugTypeId)>;

    fn ty(&self, ty: DebugTypeId) -> DebugType;
}

#[derive(Clone, Debug)]
pub struct SourceLine {
    pub file: String,
    pub line: u32,
    /// The point where it starts, which says what variables are in scope.
    pub start: Span,
}

#[derive(Clone, Debug)]
pub struct DebugFunction {
    pub name: String,
    pub declaration: SourceLine,
    /// The parameters in order, and then the others by the start of their scopes.
    pub variables: Vec<DebugVariable>,
}

#[derive(Clone, Debug)]
pub struct DebugVariable {
    pub name: String,
    pub ty: DebugTypeId,
    pub is_parameter: bool,
    /// Absent, if it can be seen throughout the function.
    pub scope: Option<Span>,
    pub slot: Slot,
    /// The way from the slot to the variable: at each step, load an address and add this to it.
    pub path: Vec<u32>,
}

#[derive(Clone, Debug)]
pub enum DebugType {
    Scalar {
        name: String,
        size: u32,
        kind: ScalarKind,
    },
    Enum {
        name: String,
        size: u32,
        underlying: DebugTypeId,
        members: Vec<(String, i128)>,
    },
    /// A struct, or the object that a reference points to. Each field has its offset.
    Record {
        name: String,
        size: u32,
        fields: Vec<(String, DebugTypeId, u32)>,
    },
    Pointer(Option<DebugTypeId>),
    /// A reference to an array or string, with the offsets in that of each `i32` length and of the first element.
    Sequence {
        name: String,
        element: DebugTypeId,
        lengths: Vec<u32>,
        elements: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarKind {
    Signed,
    Unsigned,
    Float,
    Boolean,
    Utf16,
}
