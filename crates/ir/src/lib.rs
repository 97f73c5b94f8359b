//! The intermediate representation: typed three-address code in SSA form, with block parameters.
//!
//! Invariant: nothing here knows C#. A back end needs only these types and a [`Program`].
//!
//! - `program` is the whole; `function`, `instruction`, `value` and `vector` are its parts.
//! - `builder` writes functions, `verify` checks them, and `text` prints them and reads them back.
//! - `graph` finds dominators and liveness, and `evaluate` gives each operator its meaning on constants.
//! - `source_map` and `debug_info` lead back to the source, for stack traces and for debuggers.

mod builder;
mod debug_info;
pub mod evaluate;
mod function;
mod graph;
mod instruction;
mod program;
mod source_map;
mod text;
mod value;
mod vector;
mod verify;

pub use builder::FunctionBuilder;
pub use debug_info::*;
pub use function::{Block, BlockData, Edge, Function, Signature, Slot, SlotData, Terminator};
pub use graph::{Dominators, Graph, reverse_postorder};
pub use instruction::*;
pub use program::*;
pub use source_map::*;
pub use text::{Printer, TextProgram, print};
pub use value::{Constant, Results, Type, Value, Values};
pub use vector::VectorOp;
pub use verify::{verify, verify_calls};
