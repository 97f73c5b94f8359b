//! Binds C# syntax to the bound tree.
//!
//! Invariant: binding one body reads declarations but no other body, so bodies bind in any order and in parallel. A
//! mistake is reported once and gives the error type, which silences what follows from it.

mod addresses;
mod assignment;
mod attribute_usage;
mod attributes;
mod awaits;
mod bodies;
mod captures;
mod collections;
mod conditional;
mod constants;
mod context;
mod conversions;
mod coverage;
mod creation;
mod elements;
mod escape;
mod expressions;
mod folding;
mod foreach;
mod functions;
mod inference;
mod interpolation;
mod invocation;
mod lambdas;
mod locals;
mod lookup;
mod members;
mod names;
mod operand;
mod operators;
mod overloads;
mod patterns;
mod pointers;
mod queries;
mod receivers;
mod resources;
mod scopes;
mod spelling;
mod statements;
mod subpatterns;
mod survey;
mod suspension;
mod switches;
mod tuples;
mod variables;

pub use attributes::attribute_value;
pub use bodies::{bind_body, has_body};
pub use captures::resolve_captures;
pub use constants::{check_file, check_type, constant_value, default_argument};
pub use spelling::closest;
pub use survey::{Code, Entity, Survey, Variable};
pub use whet_bound::LocalKind;
