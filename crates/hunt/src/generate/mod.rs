//! Writes random programs that are well typed, and that C# gives one meaning.
//!
//! Invariant: every program ends soon. A function calls only those written before it, no loop's counter is assigned in
//! its body, and the work of each call and loop is estimated and held within a budget.

mod declarations;
mod expressions;
mod loops;
mod numbers;
mod patterns;
mod places;
mod statements;
mod types;

use fastrand::Rng;

use self::types::Number;
pub use self::types::Type;
use crate::code::Code;

/// What all programs share.
pub const PRELUDE: &str = include_str!("prelude.cs");

/// The most statements that one call may run, roughly.
const BUDGET: u32 = 3000;

/// The class `P{seed}`, whose `Run` adds to the log.
pub fn program(seed: u64) -> Code {
    let mut generator = Generator {
        rng: Rng::with_seed(seed),
        structs: Vec::new(),
        class_fields: None,
        variables: Vec::new(),
        routines: Vec::new(),
        context: Context::default(),
        work: 0,
        names: 0,
    };
    generator.program(seed)
}

struct Generator {
    rng: Rng,
    /// The types of the fields `F0`, `F1` and so on.
    structs: Vec<Vec<Type>>,
    class_fields: Option<Vec<Type>>,
    variables: Vec<Variable>,
    routines: Vec<Routine>,
    context: Context,
    /// That of the function so far.
    work: u32,
    names: u32,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Type,
    is_writable: bool,
    /// A `ref`, or a field of `this` in a struct, which no lambda may capture.
    is_borrowed: bool,
}

/// Something to call: a method, a local function or a delegate.
#[derive(Clone)]
struct Routine {
    name: String,
    receiver: Option<Type>,
    params: Vec<(Passing, Type)>,
    /// Of a task or an iterator, the type within.
    result: Type,
    form: Form,
    work: u32,
}

/// The ways in which a function is suspended.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Form {
    awaits: bool,
    yields: bool,
}

impl Form {
    const PLAIN: Form = Form { awaits: false, yields: false };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    Value,
    Ref,
    In,
}

#[derive(Clone, Default)]
struct Context {
    /// What `return` gives, where it is allowed.
    result: Option<Type>,
    /// That of the function.
    form: Form,
    /// What is left of it here: a filter cannot await, and a `try` that catches cannot yield.
    may: Form,
    in_loop: bool,
    /// Where `throw;` is allowed.
    in_catch: bool,
    in_handler: bool,
    is_generic: bool,
    /// How often the enclosing loops run this place, less one.
    repeats: u32,
}

impl Generator {
    fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        self.rng.choice(items).cloned()
    }

    fn word(&mut self, words: &[&'static str]) -> &'static str {
        words[self.rng.usize(..words.len())]
    }

    fn fresh(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn number(&mut self) -> Number {
        Number::random(&mut self.rng)
    }

    fn random_type(&mut self) -> Type {
        match self.rng.u8(..26) {
            0 => Type::Bool,
            1 => Type::Nullable(self.number()),
            2..6 if !self.structs.is_empty() => Type::Struct(self.rng.usize(..self.structs.len())),
            6 | 7 if self.class_fields.is_some() => Type::Class,
            8 => Type::Object,
            9..12 => Type::Array(Box::new(self.plain_type())),
            12 => Type::Pair(Box::new([self.plain_type(), self.plain_type()])),
            13..17 if self.context.is_generic => Type::Parameter,
            24 => Type::Text,
            25 => Type::Grid(Box::new(self.plain_type())),
            _ => Type::Number(self.number()),
        }
    }

    /// A number or a struct.
    fn plain_type(&mut self) -> Type {
        let is_struct = !self.structs.is_empty() && self.one_in(4);
        if is_struct { Type::Struct(self.rng.usize(..self.structs.len())) } else { Type::Number(self.number()) }
    }

    fn declare(&mut self, name: &str, ty: &Type, is_writable: bool, is_borrowed: bool) {
        self.variables.push(Variable { name: name.into(), ty: ty.clone(), is_writable, is_borrowed });
    }

    /// Takes the work of doing something here from the budget, if enough is left.
    fn spend(&mut self, work: u32) -> bool {
        let total = self.work + work * (self.context.repeats + 1);
        self.work = if total <= BUDGET { total } else { self.work };
        total <= BUDGET
    }

    /// What `write` declares goes out of scope afterwards.
    fn within<T>(&mut self, context: Context, write: impl FnOnce(&mut Self) -> T) -> T {
        let (variables, routines) = (self.variables.clone(), self.routines.len());
        let outer = std::mem::replace(&mut self.context, context);
        let written = write(self);
        (self.context, self.variables) = (outer, variables);
        self.routines.truncate(routines);
        written
    }

    fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        self.within(self.context.clone(), write)
    }

    /// Writes a function, and gives the work of one call too.
    fn function(&mut self, context: Context, write: impl FnOnce(&mut Self) -> Code) -> (Code, u32) {
        let outer_work = std::mem::replace(&mut self.work, 1);
        let code = self.within(context, |it| {
            it.variables.retain(|variable| !variable.is_borrowed);
            write(it)
        });
        (code, std::mem::replace(&mut self.work, outer_work))
    }
}
