//! Lowers a member's own code and each function nested in it, one after the other.
//!
//! What comes out is not yet what [`whet_lowered`] describes. Three things wait for later passes:
//! - A function uses the locals of those around it as its own, and names nested ones by [provisional](Function::name)
//!   references. [`crate::closures`] resolves both.
//! - A label in [`Member::scope_entries`] marks where each scope is entered.
//! - `Suspend` holds the value of a `yield return`, or the address of an `await`'s awaiter, and falls through.
//!   [`crate::state_machines`] expands it.

use std::mem;

use whet_base::{FxHashMap, Span};
use whet_bound as bound;
use whet_lowered::{Expr, LabelId, LocalId, Stmt};
use whet_symbols::{MethodId, MethodRef, RefKind, Symbols, TypeId, TypeList};

use crate::code::Code;

/// A member whose functions are lowered, but still share their variables.
pub struct Member<'a> {
    pub method: MethodId,
    pub bound: &'a bound::Body,
    pub code: Code<'a>,
    /// The member's own code first. A function that nothing mentions is not here.
    pub functions: Vec<Function>,
    pub scope_entries: FxHashMap<LabelId, bound::ScopeId>,
}

pub struct Function {
    /// The function itself or, for a selector, the one that contains the `try`.
    pub source: bound::FunctionId,
    pub is_selector: bool,
    /// Without `this`.
    pub parameters: Vec<LocalId>,
    pub return_type: TypeId,
    pub statements: Vec<Stmt>,
    pub span: Span,
}

impl Function {
    /// Names the function at `index`, until it has a method. No table of methods grows this far.
    pub fn name(index: usize, args: TypeList) -> MethodRef {
        MethodRef { def: MethodId(!MethodId::new(index).0), owner: TypeId::VOID, args }
    }

    /// The index that a provisional reference stands for.
    pub fn named_by(method: MethodRef) -> Option<usize> {
        (method.owner == TypeId::VOID).then_some(!method.def.0 as usize)
    }
}

pub struct Lowerer<'a> {
    pub symbols: &'a Symbols,
    pub bound: &'a bound::Body,
    pub code: Code<'a>,
    pub method: MethodId,
    /// The function being lowered.
    pub function: bound::FunctionId,
    /// The exception of the nearest `catch`.
    pub caught: Option<LocalId>,
    /// Whether what is being lowered may run twice in one call.
    pub may_repeat: bool,
    functions: Vec<Function>,
    indices: FxHashMap<bound::FunctionId, usize>,
    local_functions: FxHashMap<MethodId, bound::FunctionId>,
    placeholders: Vec<Option<Expr>>,
    scope_entries: FxHashMap<LabelId, bound::ScopeId>,
    /// Where each scope ends in the source. That of a function is not known.
    scope_ends: Vec<u32>,
}

/// Bound locals and labels keep their numbers.
pub fn lower<'a>(symbols: &'a Symbols, method: MethodId, bound: &'a bound::Body) -> Member<'a> {
    let mut code = Code::new(symbols, bound.root().span, bound.labels.len());
    for local in &bound.locals {
        code.declare(Some(local.name), code.stored_type(local.ty, local.ref_kind));
    }
    code.declare_this(method);
    let local_function = |(index, function): (usize, &bound::Function)| match function.kind {
        bound::FunctionKind::LocalFunction(method) => Some((method, bound::FunctionId::new(index))),
        bound::FunctionKind::Method(_) | bound::FunctionKind::Lambda => None,
    };
    let mut lowerer = Lowerer {
        symbols,
        bound,
        code,
        method,
        function: bound::FunctionId::ROOT,
        caught: None,
        may_repeat: false,
        functions: Vec::new(),
        indices: FxHashMap::default(),
        local_functions: bound.functions.iter().enumerate().filter_map(local_function).collect(),
        placeholders: vec![None; bound.placeholders.len()],
        scope_entries: FxHashMap::default(),
        scope_ends: vec![u32::MAX; bound.scopes.len()],
    };
    lowerer.mention(bound::FunctionId::ROOT, TypeList::EMPTY);
    lowerer.mentioned_functions();
    let Lowerer { mut code, functions, scope_entries, scope_ends, .. } = lowerer;
    for (local, declared) in code.locals.iter_mut().zip(&bound.locals) {
        let scope = Span { end: scope_ends[declared.scope.index()], ..declared.span };
        local.scope = (declared.kind != bound::LocalKind::Parameter).then_some(scope);
    }
    Member { method, bound, code, functions, scope_entries }
}

impl<'a> Lowerer<'a> {
    fn mentioned_functions(&mut self) {
        let has_gotos = self.bound.labels.iter().any(|label| label.name.is_some());
        let mut index = 0;
        while let Some(&Function { source, is_selector, span, .. }) = self.functions.get(index) {
            if !is_selector {
                (self.function, self.may_repeat, self.code.span) = (source, has_gotos, span);
                let function = &self.bound[source];
                self.functions[index].statements = self.block(|this| {
                    this.enter(function.scope);
                    this.statement(&function.body);
                });
            }
            index += 1;
        }
    }

    /// A provisional reference to a lambda or local function, which will be lowered in its turn.
    pub fn mention(&mut self, source: bound::FunctionId, args: TypeList) -> MethodRef {
        let function = &self.bound[source];
        let index = *self.indices.entry(source).or_insert_with(|| {
            self.functions.push(Function {
                source,
                is_selector: false,
                parameters: function.parameters.iter().map(|local| LocalId(local.0)).collect(),
                return_type: self.code.stored_type(function.return_type, function.return_ref),
                statements: Vec::new(),
                span: function.span,
            });
            self.functions.len() - 1
        });
        Function::name(index, args)
    }

    /// The provisional reference for a local function that has a body; any other method stays as it is.
    pub fn resolve(&mut self, method: MethodRef) -> MethodRef {
        match self.local_functions.get(&method.def) {
            Some(&source) if self.symbols[method.def].body != whet_symbols::MethodBody::Extern => {
                self.mention(source, method.args)
            }
            _ => method,
        }
    }

    pub fn add_selector(&mut self, exception: LocalId, statements: Vec<Stmt>) -> MethodRef {
        self.functions.push(Function {
            source: self.function,
            is_selector: true,
            parameters: vec![exception],
            return_type: TypeId::INT,
            statements,
            span: self.code.span,
        });
        Function::name(self.functions.len() - 1, TypeList::EMPTY)
    }

    pub fn enter(&mut self, scope: bound::ScopeId) {
        let entry = self.code.label();
        self.scope_entries.insert(entry, scope);
        if scope != self.bound[self.function].scope {
            self.scope_ends[scope.index()] = self.code.span.end;
        }
        self.code.place(entry);
    }

    /// What `fill` emits, apart from the statements so far.
    pub fn block(&mut self, fill: impl FnOnce(&mut Self)) -> Vec<Stmt> {
        let (outer, span) = (mem::take(&mut self.code.statements), self.code.span);
        fill(self);
        self.code.span = span;
        mem::replace(&mut self.code.statements, outer)
    }

    /// The variable, or what a `ref` local refers to.
    pub fn variable(&self, local: bound::LocalId) -> Expr {
        let stored = self.code.local(LocalId(local.0));
        if self.bound[local].ref_kind == RefKind::None { stored } else { self.code.deref(stored) }
    }

    /// What the placeholder stands for: a temporary of its own, unless it was given another meaning.
    pub fn placeholder(&mut self, placeholder: bound::PlaceholderId) -> Expr {
        let ty = self.bound[placeholder];
        self.placeholders[placeholder.index()].get_or_insert_with(|| self.code.temporary(ty)).clone()
    }

    pub fn define(&mut self, placeholder: bound::PlaceholderId, meaning: Expr) {
        self.placeholders[placeholder.index()] = Some(meaning);
    }

    /// Copies a value to the placeholder's own temporary.
    pub fn fill(&mut self, placeholder: bound::PlaceholderId, value: Expr) -> Expr {
        let temporary = self.placeholder(placeholder);
        self.code.assign(temporary.clone(), value);
        temporary
    }

    pub fn map(&mut self, mapping: &'a bound::Mapping, input: Expr) -> Expr {
        self.define(mapping.input, input);
        self.expr(&mapping.output)
    }
}
