//! The intermediate representation: typed three-address code in SSA form, with block parameters.
//!
//! Invariant: nothing here knows C#. A back end needs only these types and a [`Program`].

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
