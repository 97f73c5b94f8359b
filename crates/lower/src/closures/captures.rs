//! Finds which variables each function shares with those around it (§12.19.6).

use std::collections::{BTreeMap, BTreeSet};

use whet_base::FxHashSet;
use whet_bound::{self as bound, ScopeId};
use whet_lowered::{Expr, ExprKind, LocalId, StmtKind};
use whet_symbols::MethodRef;

use crate::functions::{Function, Member};
use crate::walk;

/// An object that holds captured variables. Of two that one function sees, the inner is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Environment {
    /// The object that the member is called on, which needs no closure to hold it.
    This,
    Scope(ScopeId),
}

#[derive(Clone, Default)]
pub struct Usage {
    /// The environments that it, or anything that it mentions, takes from outside.
    pub needs: BTreeSet<Environment>,
    pub is_delegate: bool,
    mentioned_by: BTreeSet<usize>,
}

#[derive(Default)]
pub struct Captures {
    /// One for each of the member's functions.
    pub usages: Vec<Usage>,
    /// The captured variables of each scope.
    pub variables: BTreeMap<ScopeId, BTreeSet<LocalId>>,
    /// The variables that may change other than by an assignment in the function that declares them.
    pub changed_from_afar: FxHashSet<LocalId>,
}

pub fn analyze(member: &mut Member) -> Captures {
    let mut captures = Captures { usages: vec![Usage::default(); member.functions.len()], ..Captures::default() };
    if member.functions.len() > 1 {
        (0..member.functions.len()).for_each(|index| captures.scan(member, index));
        captures.propagate(member);
    }
    captures
}

/// Whether the function makes the environment itself. A selector makes none.
fn owns(body: &bound::Body, function: &Function, environment: Environment) -> bool {
    let owner = match environment {
        Environment::This => bound::FunctionId::ROOT,
        Environment::Scope(scope) => body[scope].function,
    };
    owner == function.source && !function.is_selector
}

impl Captures {
    fn scan(&mut self, member: &mut Member, index: usize) {
        let mut statements = std::mem::take(&mut member.functions[index].statements);
        walk::all_expressions(&mut statements, &mut |expr| match &expr.kind {
            ExprKind::Local(local) => self.use_local(member, index, *local),
            ExprKind::Call { callee, .. } | ExprKind::FunctionPointer(callee) => {
                self.mention(index, callee.method, false)
            }
            ExprKind::AddressOf { place, writable: true } => {
                self.changed_from_afar.extend(member.code.enclosing_local(place));
            }
            ExprKind::StaticDelegate(callee) => self.mention(index, callee.method, true),
            _ => {}
        });
        walk::all_statements(&mut statements, &mut |statement| match &statement.kind {
            StmtKind::TryCatch(it) => self.mention(index, it.selector, false),
            StmtKind::Assign { place: Expr { kind: ExprKind::Local(local), .. }, .. } => {
                let is_foreign =
                    |it: &bound::Local| !owns(member.bound, &member.functions[index], Environment::Scope(it.scope));
                if member.bound.locals.get(local.index()).is_some_and(is_foreign) {
                    self.changed_from_afar.insert(*local);
                }
            }
            _ => {}
        });
        member.functions[index].statements = statements;
    }

    fn use_local(&mut self, member: &Member, user: usize, local: LocalId) {
        let (body, code) = (member.bound, &member.code);
        let environment = match body.locals.get(local.index()) {
            Some(declared) => Environment::Scope(declared.scope),
            None if code.this != Some(local) => return,
            // In a struct, `this` is a reference like any other, which only a filter can capture.
            None if code.symbols.is_pointer(code.local(local).ty) => Environment::Scope(body.root().scope),
            None => Environment::This,
        };
        if !owns(body, &member.functions[user], environment) {
            self.usages[user].needs.insert(environment);
            if let Environment::Scope(scope) = environment {
                self.variables.entry(scope).or_default().insert(local);
            }
        }
    }

    fn mention(&mut self, user: usize, method: MethodRef, as_delegate: bool) {
        if let Some(index) = Function::named_by(method) {
            self.usages[index].mentioned_by.insert(user);
            self.usages[index].is_delegate |= as_delegate;
        }
    }

    /// Whoever mentions a function must supply what it needs.
    fn propagate(&mut self, member: &Member) {
        let mut changed: Vec<usize> = (0..self.usages.len()).collect();
        while let Some(index) = changed.pop() {
            let Usage { needs, mentioned_by, .. } = self.usages[index].clone();
            for user in mentioned_by {
                let count = self.usages[user].needs.len();
                let foreign = needs.iter().filter(|&&it| !owns(member.bound, &member.functions[user], it));
                self.usages[user].needs.extend(foreign);
                if self.usages[user].needs.len() > count {
                    changed.push(user);
                }
            }
        }
    }
}
