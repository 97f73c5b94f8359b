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
mod tidy;
mod walk;

use std::sync::Arc;

use parking_lot::Mutex;
use whet_base::{Diagnostic, FxHashMap};
use whet_lowered::Body;
use whet_symbols::{MethodBody, MethodId, Symbols};

use crate::code::{Code, Routine};

/// Lowered bodies, each made on first use.
pub struct Lowering<'a> {
    pub symbols: &'a Symbols,
    provided: Mutex<FxHashMap<MethodId, whet_bound::Body>>,
    /// For each method, its own body and then those of the methods that were made from it.
    lowered: Mutex<FxHashMap<MethodId, Vec<Arc<Body>>>>,
}

impl<'a> Lowering<'a> {
    pub fn new(symbols: &'a Symbols) -> Lowering<'a> {
        Lowering { symbols, provided: Mutex::default(), lowered: Mutex::default() }
    }

    /// Hands over a body that is already bound, so that it is not bound again.
    pub fn provide(&self, method: MethodId, body: whet_bound::Body) {
        self.provided.lock().insert(method, body);
    }

    /// The code of any method that is not abstract, `extern` or a delegate's `Invoke`.
    pub fn body(&self, method: MethodId) -> Result<Arc<Body>, Diagnostic> {
        if let Some(bodies) = self.lowered.lock().get(&method) {
            return Ok(bodies[0].clone());
        }
        let bodies = self.lower(method)?;
        let mut lowered = self.lowered.lock();
        lowered.extend(bodies[1..].iter().map(|body| (body.method, vec![body.clone()])));
        Ok(lowered.entry(method).or_insert(bodies)[0].clone())
    }

    /// The method as C#-like source, followed by the methods that were made from it.
    pub fn print(&self, method: MethodId) -> Result<String, Diagnostic> {
        self.body(method)?;
        let bodies = self.lowered.lock()[&method].clone();
        Ok(bodies.iter().map(|body| print::print(self.symbols, body)).collect::<Vec<_>>().join("\n"))
    }

    fn lower(&self, method: MethodId) -> Result<Vec<Arc<Body>>, Diagnostic> {
        if whet_binder::has_body(self.symbols, method) {
            return self.lower_source(method);
        }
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
        finish(&code, vec![routine])
    }

    fn lower_source(&self, method: MethodId) -> Result<Vec<Arc<Body>>, Diagnostic> {
        let provided = self.provided.lock().remove(&method);
        let bound = provided.map_or_else(|| bind(self.symbols, method), Ok)?;
        let mut member = functions::lower(self.symbols, method, &bound);
        member.code.check()?;
        let functions = closures::convert(&mut member);
        let routines = functions.into_iter().flat_map(|it| state_machines::convert(&mut member.code, it)).collect();
        finish(&member.code, routines)
    }
}

fn bind(symbols: &Symbols, method: MethodId) -> Result<whet_bound::Body, Diagnostic> {
    let (body, diagnostics) = whet_binder::bind_body(symbols, method);
    diagnostics.into_iter().find(Diagnostic::is_error).map_or(Ok(body), Err)
}

fn finish(code: &Code, routines: Vec<Routine>) -> Result<Vec<Arc<Body>>, Diagnostic> {
    code.check()?;
    Ok(routines.into_iter().map(|routine| Arc::new(tidy::finish(code, routine))).collect())
}
