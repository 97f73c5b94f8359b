//! Reduces the bound tree to the lowered tree.
//!
//! A member goes through four steps, each with the modules that it names:
//! 1. [`functions`] flattens its statements and expressions, or [`members`] supplies a body that has no source.
//! 2. [`closures`] makes methods of its lambdas, local functions and selectors.
//! 3. [`state_machines`] makes classes of its iterators and async functions.
//! 4. [`tidy`] finishes each of the resulting methods.
//!
//! Invariant: a class that is made here has all its members before any body that mentions it is handed out.

mod assignments;
mod calls;
mod closures;
mod code;
mod conditionals;
mod exceptions;
mod expressions;
mod functions;
mod library;
mod loops;
mod members;
mod mentions;
mod nodes;
mod operators;
mod patterns;
mod print;
mod spans;
mod spill;
mod state_machines;
mod statements;
mod strings;
mod synthesis;
#[cfg(test)]
mod tests;
mod tidy;
mod walk;

use std::sync::Arc;

use parking_lot::Mutex;
use whet_base::{Diagnostic, FxHashMap, Span};
use whet_lowered::{Body, LocalId, Origin};
use whet_symbols::{FieldRef, Member, MethodBody, MethodId, Symbols};

use crate::code::{Code, Routine};
pub use crate::mentions::Mentions;
pub use crate::print::{local_names, print_lines};

/// Lowered bodies, each made on first use.
pub struct Lowering<'a> {
    pub symbols: &'a Symbols,
    /// Of the bodies that were provided.
    pub mentions: Mentions,
    for_debugger: bool,
    provided: Mutex<FxHashMap<MethodId, whet_bound::Body>>,
    lowered: Mutex<FxHashMap<MethodId, Arc<Lowered>>>,
}

/// The field that a local or a parameter has become.
#[derive(Clone, Copy, Debug)]
pub struct Home {
    /// Its declaration.
    pub variable: Span,
    /// As in [`whet_lowered::Local`].
    pub scope: Option<Span>,
    pub field: FieldRef,
    /// Whether the object lies in the frame, and not on the heap.
    pub in_frame: bool,
}

struct Lowered {
    /// The method's own, and then those of the methods that were made from it.
    bodies: Vec<Arc<Body>>,
    homes: Vec<Home>,
}

impl<'a> Lowering<'a> {
    pub fn new(symbols: &'a Symbols) -> Lowering<'a> {
        Lowering {
            symbols,
            mentions: Mentions::default(),
            for_debugger: false,
            provided: Mutex::default(),
            lowered: Mutex::default(),
        }
    }

    /// Whether the user's code keeps the jumps and variables that only a debugger would miss.
    pub fn for_debugger(self, for_debugger: bool) -> Lowering<'a> {
        Lowering { for_debugger, ..self }
    }

    /// Hands over a body that is already bound, so that it is not bound again.
    pub fn provide(&mut self, method: MethodId, body: whet_bound::Body) {
        self.mentions.add(self.symbols, &body);
        self.provided.lock().insert(method, body);
    }

    /// The code of any method that is not abstract, `extern` or a delegate's `Invoke`.
    pub fn body(&self, method: MethodId) -> Result<Arc<Body>, Diagnostic> {
        Ok(self.lowered(method)?.bodies[0].clone())
    }

    /// The method's own body, and then those of the methods that were made from it.
    pub fn bodies(&self, method: MethodId) -> Result<Vec<Arc<Body>>, Diagnostic> {
        Ok(self.lowered(method)?.bodies.clone())
    }

    /// The method's variables that moved to closures and state machines.
    pub fn homes(&self, method: MethodId) -> Result<Vec<Home>, Diagnostic> {
        Ok(self.lowered(method)?.homes.clone())
    }

    /// [`Lowering::bodies`], as C#-like source.
    pub fn print(&self, method: MethodId) -> Result<String, Diagnostic> {
        let text =
            |body: &Arc<Body>| print_lines(self.symbols, body).into_iter().map(|(line, _)| line + "\n").collect();
        Ok(self.lowered(method)?.bodies.iter().map(text).collect::<Vec<String>>().join("\n"))
    }

    fn lowered(&self, method: MethodId) -> Result<Arc<Lowered>, Diagnostic> {
        if let Some(known) = self.lowered.lock().get(&method) {
            return Ok(known.clone());
        }
        let has_source = whet_binder::has_body(self.symbols, method);
        let lower = || if has_source { self.lower_source(method) } else { self.supply(method) };
        let new = self.symbols.doing("lowering", Member::Method(method), lower)?;
        let alone = |body: &Arc<Body>| Arc::new(Lowered { bodies: vec![body.clone()], homes: Vec::new() });
        let mut lowered = self.lowered.lock();
        lowered.extend(new.bodies[1..].iter().map(|body| (body.method, alone(body))));
        Ok(lowered.entry(method).or_insert(Arc::new(new)).clone())
    }

    fn lower_source(&self, method: MethodId) -> Result<Lowered, Diagnostic> {
        let provided = self.provided.lock().remove(&method);
        let bound = provided.map_or_else(|| bind(self.symbols, method), Ok)?;
        let mut member = functions::lower(self.symbols, method, &bound);
        member.code.check()?;
        member.code.for_debugger = self.for_debugger && !self.symbols.is_library(self.symbols[method].owner);
        let functions = closures::convert(&mut member);
        let routines = functions.into_iter().flat_map(|it| state_machines::convert(&mut member.code, it)).collect();
        let home = |(local, &(field, in_frame)): (&LocalId, _)| {
            Some(Home {
                variable: bound.locals.get(local.index())?.span,
                scope: member.code.locals[local.index()].scope,
                field,
                in_frame,
            })
        };
        Ok(Lowered {
            bodies: finish(&member.code, routines)?,
            homes: member.code.homes.iter().filter_map(home).collect(),
        })
    }

    fn supply(&self, method: MethodId) -> Result<Lowered, Diagnostic> {
        let declared = &self.symbols[method];
        let kind = match declared.body {
            MethodBody::Synthesized(kind) => Some(kind),
            MethodBody::Omitted => None,
            MethodBody::Syntax(_) | MethodBody::Extern | MethodBody::Abstract | MethodBody::Added => {
                return Err(Diagnostic::internal(declared.span, format!("`{}` has no body", declared.name)));
            }
        };
        let mut code = Code::new(self.symbols, declared.span, 0);
        let routine = members::supply(&mut code, method, kind);
        Ok(Lowered { bodies: finish(&code, vec![(routine, None)])?, homes: Vec::new() })
    }
}

fn bind(symbols: &Symbols, method: MethodId) -> Result<whet_bound::Body, Diagnostic> {
    let (body, diagnostics) = whet_binder::bind_body(symbols, method);
    diagnostics.into_iter().find(Diagnostic::is_error).map_or(Ok(body), Err)
}

fn finish(code: &Code, routines: Vec<(Routine, Option<Origin>)>) -> Result<Vec<Arc<Body>>, Diagnostic> {
    code.check()?;
    Ok(routines.into_iter().map(|(routine, origin)| Arc::new(Body { origin, ..tidy::finish(code, routine) })).collect())
}
