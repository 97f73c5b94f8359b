//! Ref safety (§9.7.2, §16.4.15): no reference, alone or inside a `ref struct`, outlives its variable.
//!
//! Each reference and each `ref struct` value has a [`Reach`]. It can be returned or stored only where nothing of a
//! wider reach would then hold it.

mod blame;
mod reach;

use whet_base::{Diagnostic, FxHashMap, Severity, Span};
use whet_bound::{
    Block, Body, Call, Expr, ExprKind, Function, Iteration, LocalId, Match, Pattern, PlaceholderId, ScopeId, Stmt,
    StmtKind, Visitor, walk_expr, walk_pattern, walk_stmt,
};
use whet_symbols::{Param, RefKind, Symbols};

use self::reach::is_unscoped;

/// How far something may travel. A greater value is narrower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Anywhere,
    /// To the caller, but only as the result.
    Return,
    /// Within a block of this depth, where the function's own is 0.
    Block(usize),
}

const FUNCTION: Reach = Reach::Block(0);

/// The reach of a value, and that of a reference to where it is kept.
#[derive(Clone, Copy)]
struct Reaches {
    value: Reach,
    reference: Reach,
}

/// The receiver or an argument of a call, or a reference to one.
#[derive(Clone, Copy)]
struct Input<'a> {
    expr: &'a Expr,
    is_argument: bool,
    by_reference: bool,
}

/// Within `unsafe_regions`, mistakes are only warnings. A simple statement with an `earlier` error is passed over.
pub(crate) fn check(
    symbols: &Symbols,
    body: &Body,
    unsafe_regions: &[Span],
    earlier: &[Diagnostic],
) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    for function in &body.functions {
        let (locals, placeholders, sources, values) = Default::default();
        let block = function.scope;
        Checker {
            symbols,
            body,
            function,
            earlier,
            block,
            locals,
            placeholders,
            sources,
            values,
            diagnostics: &mut diagnostics,
        }
        .visit_stmt(&function.body);
    }
    for diagnostic in diagnostics.iter_mut().filter(|it| unsafe_regions.iter().any(|region| region.contains(it.span))) {
        diagnostic.severity = Severity::Warning;
    }
    diagnostics
}

struct Checker<'a> {
    symbols: &'a Symbols,
    body: &'a Body,
    function: &'a Function,
    earlier: &'a [Diagnostic],
    block: ScopeId,
    /// What initialisers have decided. Only references and `ref struct`s are here.
    locals: FxHashMap<LocalId, Reaches>,
    placeholders: FxHashMap<PlaceholderId, Reaches>,
    /// What each placeholder stands for, to point at in its place.
    sources: FxHashMap<PlaceholderId, &'a Expr>,
    /// Each call in a chain asks about all that precedes it.
    values: FxHashMap<*const Expr, Reach>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl<'a> Visitor<'a> for Checker<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        let outer = self.block;
        match &stmt.kind {
            StmtKind::Expr(_) | StmtKind::Return(_)
                if self.earlier.iter().any(|it| it.is_error() && stmt.span.contains(it.span)) =>
            {
                return;
            }
            StmtKind::Block(Block { scope: Some(scope), .. }) => self.block = *scope,
            StmtKind::Loop(it) => self.block = it.scope,
            StmtKind::Switch(it) => self.enter_match(&it.input),
            StmtKind::ForEach(it) => {
                if let Iteration::Indexed { value, .. } | Iteration::Enumerator { get_enumerator: value, .. } =
                    &it.source
                {
                    let reach = self.value(value);
                    self.placeholders.insert(it.element, Reaches { value: reach, reference: reach });
                }
            }
            _ => {}
        }
        walk_stmt(self, stmt);
        match &stmt.kind {
            StmtKind::Declare(local, Some(value)) => self.declare(*local, value),
            StmtKind::Return(Some(value)) => self.check_return(value),
            _ => {}
        }
        self.block = outer;
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Is(input, _) => self.enter_match(input),
            ExprKind::Switch(it) => self.enter_match(&it.input),
            _ => {}
        }
        walk_expr(self, expr);
        match &expr.kind {
            ExprKind::Assign { target, value, by_ref: true }
                if initialized_object(target).is_none() && self.reference(value) > self.reference(target) =>
            {
                let number = if self.reference(value) == Reach::Return { 9079 } else { 8374 };
                let message = "this variable may not live as long as the reference to it";
                self.diagnostics.push(Diagnostic::error(number, value.span, message));
            }
            ExprKind::Assign { target, value, by_ref: true }
                if is_named(target) && self.value(value) != self.value(target) =>
            {
                let message = "a reference to a `ref struct` must keep to values that live equally long";
                let number = if self.value(value) < self.value(target) { 9096 } else { 8352 };
                self.diagnostics.push(Diagnostic::error(number, value.span, message));
            }
            ExprKind::Conditional { then, otherwise, by_ref: true, .. }
                if self.value(then) != self.value(otherwise) =>
            {
                let message = "these variables hold values that do not live equally long";
                self.diagnostics.push(Diagnostic::error(8351, expr.span, message));
            }
            ExprKind::Assign { target, value, by_ref: false } if self.symbols.is_ref_like(value.ty) => {
                self.check_store(target, value)
            }
            ExprKind::CompoundAssign { target, update, .. } if self.symbols.is_ref_like(target.ty) => {
                let reaches = Reaches { value: self.value(target), reference: self.reference(target) };
                self.placeholders.insert(update.input, reaches);
                self.check_store(target, &update.output);
            }
            ExprKind::Call(call) => {
                self.fill_out_arguments(expr);
                self.check_arguments(call);
            }
            ExprKind::Deconstruct(it) if it.targets.iter().any(|(target, _)| self.symbols.is_ref_like(target.ty)) => {
                self.run(&it.steps);
                for (target, value) in &it.targets {
                    match (self.declared_by(target), self.sources.get(value)) {
                        (Some(local), Some(source)) => self.declare(local, source),
                        (None, Some(&source)) if is_named(target) => {
                            let limit = self.value(target);
                            self.check_value(source, limit);
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        if let Pattern::Assign(local, value) = pattern
            && let Some(&Reaches { value, .. }) = self.placeholders.get(value)
        {
            self.infer(*local, value);
        }
        walk_pattern(self, pattern);
    }
}

impl<'a> Checker<'a> {
    fn enter_match(&mut self, input: &'a Match) {
        if self.symbols.is_ref_like(input.value.ty) {
            let reaches = Reaches { value: self.value(&input.value), reference: self.reach_of(self.block) };
            self.placeholders.insert(input.subject, reaches);
            input.evaluations.iter().for_each(|steps| self.run(steps));
        }
    }

    /// The local that an `out` argument or the target of a deconstruction declares.
    fn declared_by(&self, variable: &Expr) -> Option<LocalId> {
        match variable.kind {
            ExprKind::Local(local) if self.body[local].span == variable.span => Some(local),
            _ => None,
        }
    }

    /// Gives a local with no initialiser the reach of the value that it starts with.
    fn infer(&mut self, local: LocalId, value: Reach) {
        let own = self.reach_of(self.body[local].scope);
        self.locals
            .insert(local, Reaches { value: if self.body[local].is_scoped { own } else { value }, reference: own });
    }

    /// A new `out` variable may hold whatever the callee could return.
    fn fill_out_arguments(&mut self, expr: &'a Expr) {
        let ExprKind::Call(call) = &expr.kind else { return };
        for argument in
            call.arguments.iter().filter(|it| it.ref_kind == RefKind::Out && self.symbols.is_ref_like(it.value.ty))
        {
            let value = self.result(expr, false);
            if let Some(local) = self.declared_by(&argument.value) {
                self.infer(local, value);
            } else if let ExprKind::Placeholder(part) = argument.value.kind {
                self.placeholders.insert(part, Reaches { value, reference: self.reach_of(self.block) });
            }
        }
    }

    fn declare(&mut self, local: LocalId, initializer: &'a Expr) {
        let declared = &self.body[local];
        if declared.ref_kind == RefKind::None && !self.symbols.is_ref_like(declared.ty) {
            return;
        }
        let own = self.reach_of(declared.scope);
        let reaches = match (declared.ref_kind, declared.is_scoped) {
            (RefKind::None, true) => Reaches { value: own, reference: own },
            (RefKind::None, false) => Reaches { value: self.value(initializer), reference: own },
            (_, true) => Reaches { value: self.value(initializer), reference: own },
            (_, false) => Reaches { value: self.value(initializer), reference: self.reference(initializer) },
        };
        self.locals.insert(local, reaches);
    }

    /// A callee could store one argument in a `ref struct` that it gets by reference, so none may be narrower than
    /// that.
    fn check_arguments(&mut self, call: &'a Call) {
        let (symbols, method) = (self.symbols, &self.symbols[call.method.def]);
        let params = &symbols.signature(call.method.def).params;
        let is_mutable =
            |it: &&Expr| !method.is_readonly() && symbols.def_of(it.ty).is_some_and(|def| !symbols[def].is_readonly());
        let by_reference =
            call.arguments.iter().filter(|it| matches!(it.ref_kind, RefKind::Ref | RefKind::Out)).map(|it| &it.value);

        let holders: Vec<_> = call
            .receiver
            .expr()
            .filter(is_mutable)
            .into_iter()
            .chain(by_reference)
            .filter(|it| symbols.is_ref_like(it.ty) && is_named(it) && self.declared_by(it).is_none())
            .collect();
        for holder in holders {
            let limit = self.value(holder);
            let kept = call.arguments.iter().filter(|it| match it.ref_kind {
                RefKind::None => !is_scoped(&params[it.parameter as usize]),
                ref_kind => ref_kind != RefKind::Out,
            });
            if let Some(argument) =
                kept.map(|it| &it.value).chain(call.receiver.expr()).find(|it| self.value(it) > limit)
            {
                self.check_value(argument, limit);
                let message =
                    format!("`{}` could store one of its arguments in another that lives longer", method.name);
                self.diagnostics.push(
                    Diagnostic::error(8350, holder.span, message).help("if it does not, mark the parameter `scoped`"),
                );
            }
        }
    }

    fn check_store(&mut self, target: &'a Expr, value: &'a Expr) {
        let symbols = self.symbols;
        let holder = match &target.kind {
            // A setter could keep the value in its receiver.
            ExprKind::Property(access) if let Some(setter) = access.setter => access.receiver.expr().filter(|it| {
                let is_mutable =
                    |def: whet_symbols::TypeDefId| !symbols[def].is_readonly() && !symbols[setter.def].is_readonly();
                is_named(it) && symbols.is_ref_like(it.ty) && symbols.def_of(it.ty).is_some_and(is_mutable)
            }),
            ExprKind::Property(_) | ExprKind::Call(_) | ExprKind::Conditional { .. } => Some(target),
            _ => is_named(target).then_some(target),
        };
        if let Some(holder) = holder {
            let limit = self.value(holder);
            self.check_value(value, limit);
        }
    }

    fn check_return(&mut self, value: &'a Expr) {
        match self.function.return_ref {
            RefKind::None => self.check_value(value, Reach::Return),
            _ => self.check_reference(value, Reach::Return),
        }
    }
}

/// The object whose initialiser sets this field. It takes the reach of what is put in it.
fn initialized_object(target: &Expr) -> Option<PlaceholderId> {
    let ExprKind::Field(Some(receiver), _) = &target.kind else { return None };
    if let ExprKind::Placeholder(built) = receiver.kind { Some(built) } else { None }
}

/// Whether the program named this variable. One that the binder made takes the reach of what is put in it.
fn is_named(variable: &Expr) -> bool {
    match &variable.kind {
        ExprKind::Field(Some(receiver), _) => is_named(receiver),
        kind => matches!(kind, ExprKind::Local(_) | ExprKind::This),
    }
}

/// `out` and `params` parameters are scoped unless marked otherwise.
fn is_scoped(param: &Param) -> bool {
    param.is_scoped || ((param.ref_kind == RefKind::Out || param.is_params) && !is_unscoped(&param.attributes))
}
