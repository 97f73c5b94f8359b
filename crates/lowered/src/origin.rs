//! What the programmer wrote that a body is the code of. Traces and debuggers name a frame by it.

use whet_symbols::{MethodId, Param, TypeParamId};

#[derive(Clone, Debug)]
pub struct Origin {
    pub member: MethodId,
    /// The lambda or local function within the member.
    pub nested: Option<Nested>,
    pub is_async: bool,
    pub is_iterator: bool,
}

/// A lambda or local function, with the place and the numbers that Roslyn would give it.
#[derive(Clone, Debug)]
pub struct Nested {
    pub local_function: Option<MethodId>,
    pub parameters: Vec<Param>,
    /// Those of the member and of the local functions around it, then its own.
    pub type_params: Vec<TypeParamId>,
    /// Its number among the member's lambdas and local functions.
    pub number: usize,
    pub host: Host,
    /// The numbers of the closures in the frame that it takes after its parameters.
    pub frame_closures: Vec<usize>,
}

/// The class that a nested function is a method of.
#[derive(Clone, Copy, Debug)]
pub enum Host {
    /// The member's own.
    Owner,
    /// The one for the lambdas that capture nothing.
    Shared,
    /// The closure with this number in the member, and how many of the type parameters are its own.
    Closure { number: usize, arity: usize },
}
