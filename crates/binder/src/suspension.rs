//! Finds references and `ref struct` values that are used across an `await` or a `yield return`.
//!
//! A use is wrong if some path to it from the local's last assignment suspends. Each function is walked until what
//! reaches its labels and the heads of its loops stops growing.

use std::collections::BTreeSet;

use whet_base::{Diagnostic, FxHashMap};
use whet_bound::{
    Argument, Body, Conversion, Expr, ExprKind, ForEach, Iteration, LabelId, LocalId, Loop, PlaceholderId, Step, Stmt,
    StmtKind, Switch, Try, Visitor, walk_expr, walk_match, walk_steps, walk_stmt,
};
use whet_symbols::{RefKind, Symbols};

pub(crate) fn check(symbols: &Symbols, body: &Body) -> Vec<Diagnostic> {
    let mut all = Vec::new();
    for function in body.functions.iter().filter(|function| function.is_async || function.yields.is_some()) {
        let (tracked, stale, labels, diagnostics) = Default::default();
        let mut checker =
            Checker { symbols, body, tracked, stale, labels, has_grown: true, suspensions: 0, diagnostics };
        while std::mem::take(&mut checker.has_grown) {
            (checker.stale, checker.diagnostics) = (Some(Holders::new()), Vec::new());
            checker.visit_stmt(&function.body);
        }
        all.append(&mut checker.diagnostics);
    }
    all
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    Local(LocalId),
    /// A `foreach` or `using` statement, known by its element or resource.
    Statement(PlaceholderId),
}

type Holders = BTreeSet<Holder>;

struct Checker<'a> {
    symbols: &'a Symbols,
    body: &'a Body,
    /// The holders met so far whose values cannot outlive a suspension.
    tracked: Holders,
    /// Those that may not have been assigned since the last suspension. Absent in unreachable code.
    stale: Option<Holders>,
    labels: FxHashMap<LabelId, Holders>,
    has_grown: bool,
    suspensions: usize,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Visitor<'a> for Checker<'_> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match &stmt.kind {
            StmtKind::Label(label) => self.arrive(*label),
            StmtKind::Goto(label) => {
                self.branch(*label);
                self.stale = None;
            }
            StmtKind::Return(_) | StmtKind::Throw(_) => {
                walk_stmt(self, stmt);
                self.stale = None;
            }
            StmtKind::If { condition, then, otherwise } => {
                self.visit_expr(condition);
                self.either([Some(then), otherwise.as_ref()], |me, it| it.into_iter().for_each(|it| me.visit_stmt(it)));
            }
            StmtKind::Switch(it) => self.visit_switch(it),
            StmtKind::Try(it) => self.visit_try(it),
            StmtKind::Loop(it) => self.visit_loop(it),
            StmtKind::ForEach(it) => self.visit_foreach(it),
            StmtKind::Using(it) => {
                self.hold(it.resource, &it.value);
                self.visit_stmt(&it.body);
                self.use_held(it.resource, &it.value);
                self.visit_expr(&it.dispose);
            }
            StmtKind::Declare(local, _) => {
                walk_stmt(self, stmt);
                if self.body[*local].ref_kind != RefKind::None || self.symbols.is_ref_like(self.body[*local].ty) {
                    self.tracked.insert(Holder::Local(*local));
                }
                self.refresh(Holder::Local(*local));
            }
            StmtKind::YieldReturn(value) => {
                self.visit_expr(value);
                self.suspend();
            }
            _ => walk_stmt(self, stmt),
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Assign { target, value, by_ref } if let Some(local) = self.overwritten(target, *by_ref) => {
                self.visit_expr(value);
                self.refresh(Holder::Local(local));
            }
            ExprKind::Deconstruct(it) => {
                it.targets.iter().for_each(|(target, _)| self.visit_target(target));
                walk_steps(self, &it.steps);
            }
            ExprKind::Local(local) if self.refresh(Holder::Local(*local)) => {
                let local = &self.body[*local];
                let (number, what) =
                    if local.ref_kind == RefKind::None { (4007, "a `ref struct`") } else { (9217, "a reference") };
                let message = format!("`{}` is {what}, so it cannot be kept across `await` or `yield`", local.name);
                let error = Diagnostic::error(number, expr.span, message);
                self.diagnostics.push(error.secondary(local.span, "declared here"));
            }
            ExprKind::Await(it) => {
                self.visit_expr(&it.get_awaiter);
                self.suspend();
            }
            ExprKind::Call(it) => {
                let method = &self.symbols[it.method.def];
                let may_change = self.symbols[method.owner].is_value_type()
                    && !self.symbols[method.owner].is_readonly()
                    && !method.is_readonly();
                self.visit_call(it.receiver.expr().map(|it| (it, may_change)), &it.arguments);
            }
            ExprKind::Property(it) => self.visit_call(it.receiver.expr().map(|it| (it, false)), &it.arguments),
            ExprKind::New { arguments, .. } => self.visit_call(None, arguments),
            ExprKind::Assign { target, value, by_ref: false } => self.visit_assignment(target, value),
            ExprKind::CompoundAssign { target, update, .. } => self.visit_assignment(target, &update.output),
            ExprKind::Sequence(steps, last) => self.visit_sequence(steps, last),
            ExprKind::Throw(exception) => {
                self.visit_expr(exception);
                self.stale = None;
            }
            ExprKind::Conditional { condition, then, otherwise, .. } => {
                self.visit_expr(condition);
                self.either([then, otherwise], |me, it| me.visit_expr(it));
            }
            ExprKind::Coalesce { left, right, .. } => {
                self.visit_expr(left);
                self.either([None, Some(right)], |me, it| it.into_iter().for_each(|it| me.visit_expr(it)));
            }
            ExprKind::Switch(it) => {
                walk_match(self, &it.input);
                self.either(&it.arms, |me, (case, value)| {
                    case.guard.iter().chain([value]).for_each(|it| me.visit_expr(it))
                });
            }
            _ => walk_expr(self, expr),
        }
    }

    fn visit_argument(&mut self, argument: &'a Argument) {
        match argument.ref_kind {
            RefKind::Out => self.visit_target(&argument.value),
            _ => self.visit_expr(&argument.value),
        }
    }
}

impl Checker<'_> {
    fn visit_target(&mut self, target: &Expr) {
        match self.overwritten(target, false) {
            Some(local) => drop(self.refresh(Holder::Local(local))),
            None => self.visit_expr(target),
        }
    }

    /// The local that an assignment replaces without reading it.
    fn overwritten(&self, target: &Expr, by_ref: bool) -> Option<LocalId> {
        let ExprKind::Local(local) = target.kind else { return None };
        (by_ref == (self.body[local].ref_kind != RefKind::None)).then_some(local)
    }

    fn visit_switch(&mut self, switch: &Switch) {
        walk_match(self, &switch.input);
        for (case, label) in &switch.cases {
            case.guard.iter().for_each(|guard| self.visit_expr(guard));
            self.branch(*label);
        }
        if !switch.is_exhaustive {
            self.branch(switch.default);
        }
        self.stale = None;
        for section in &switch.sections {
            self.arrive(section.label);
            section.statements.iter().for_each(|it| self.visit_stmt(it));
        }
        self.arrive(switch.break_label);
    }

    fn visit_try(&mut self, statement: &Try) {
        let (entry, suspensions) = (self.stale.clone(), self.suspensions);
        // A handler may be entered from anywhere in what it protects.
        let interrupted =
            |me: &Self| if me.suspensions == suspensions { entry.clone() } else { Some(me.tracked.clone()) };
        self.visit_stmt(&statement.body);
        let thrown = interrupted(self);
        for catch in &statement.catches {
            let others = std::mem::replace(&mut self.stale, thrown.clone());
            catch.filter.iter().for_each(|filter| self.visit_expr(filter));
            self.visit_stmt(&catch.body);
            self.join(others);
        }
        let Some(finally) = &statement.finally else { return };
        let (thrown, before) = (interrupted(self), self.suspensions);
        let completed = std::mem::replace(&mut self.stale, thrown);
        self.visit_stmt(finally);
        self.stale = match (completed, self.stale.take()) {
            (Some(completed), Some(stale)) if self.suspensions == before => Some(&completed & &stale),
            (completed, stale) => completed.and(stale),
        };
    }

    /// Starts from the `continue` label, which holds what the last walk brought round.
    fn visit_loop(&mut self, it: &Loop) {
        let entry = self.stale.take();
        self.arrive(it.continue_label);
        it.step.iter().for_each(|step| self.visit_expr(step));
        if it.tests_first {
            self.join(entry.clone());
        }
        if let Some(condition) = &it.condition {
            self.visit_expr(condition);
            if condition.constant.as_ref().and_then(|it| it.as_bool()) != Some(true) {
                self.branch(it.break_label);
            }
        }
        if !it.tests_first {
            self.join(entry);
        }
        self.visit_stmt(&it.body);
        self.close_loop(it.continue_label, it.break_label);
    }

    fn visit_foreach(&mut self, it: &ForEach) {
        let (source, move_next) = match &it.source {
            Iteration::Array(value) | Iteration::Indexed { value, .. } => (value, None),
            Iteration::Enumerator { get_enumerator, move_next, .. } => (get_enumerator, Some(move_next)),
        };
        self.hold(it.element, source);
        self.arrive(it.continue_label);
        self.use_held(it.element, source);
        move_next.into_iter().for_each(|call| self.visit_expr(call));
        self.branch(it.break_label);
        self.visit_stmt(&it.body);
        self.close_loop(it.continue_label, it.break_label);
    }

    fn close_loop(&mut self, continue_label: LabelId, break_label: LabelId) {
        self.branch(continue_label);
        self.stale = None;
        self.arrive(break_label);
    }

    /// Evaluates the value that a statement keeps while its body runs.
    fn hold(&mut self, statement: PlaceholderId, value: &Expr) {
        self.visit_expr(value);
        if self.symbols.is_ref_like(value.ty) && !views_inline_array(value) {
            self.tracked.insert(Holder::Statement(statement));
            self.refresh(Holder::Statement(statement));
        }
    }

    fn use_held(&mut self, statement: PlaceholderId, value: &Expr) {
        if self.refresh(Holder::Statement(statement)) {
            self.report_value(value);
        }
    }

    /// Each operand is kept while the later ones are evaluated. The receiver says whether by reference.
    fn visit_call(&mut self, receiver: Option<(&Expr, bool)>, arguments: &[Argument]) {
        let mut evaluated = Vec::with_capacity(arguments.len() + 1);
        if let Some((receiver, by_reference)) = receiver {
            self.visit_expr(receiver);
            evaluated.push((receiver, by_reference, self.suspensions));
        }
        for argument in arguments {
            self.visit_argument(argument);
            evaluated.push((
                &argument.value,
                matches!(argument.ref_kind, RefKind::Ref | RefKind::Out),
                self.suspensions,
            ));
        }
        for (value, by_reference, suspensions) in evaluated {
            if suspensions != self.suspensions {
                self.check_kept(value, by_reference);
            }
        }
    }

    /// The target is found before the value is computed.
    fn visit_assignment(&mut self, target: &Expr, value: &Expr) {
        self.visit_expr(target);
        let before = self.suspensions;
        self.visit_expr(value);
        if self.suspensions != before {
            let receiver = if let ExprKind::Property(it) = &target.kind { it.receiver.expr() } else { None };
            self.check_kept(receiver.filter(|it| self.symbols.is_ref_like(it.ty)).unwrap_or(target), true);
        }
    }

    /// What a step evaluates, such as the object of an initialiser, is kept to the end.
    fn visit_sequence(&mut self, steps: &[Step], last: &Expr) {
        let mut evaluated = Vec::new();
        for step in steps {
            walk_steps(self, std::slice::from_ref(step));
            if let Step::Let(_, _, value) = step
                && self.symbols.is_ref_like(value.ty)
                && !self.symbols.is_interpolation_handler(value.ty)
                && !views_inline_array(value)
            {
                evaluated.push((value, self.suspensions));
            }
        }
        self.visit_expr(last);
        evaluated.retain(|&(_, suspensions)| suspensions != self.suspensions);
        evaluated.into_iter().for_each(|(value, _)| self.report_value(value));
    }

    /// Reports an operand that cannot wait for an `await` in a later one.
    fn check_kept(&mut self, operand: &Expr, by_reference: bool) {
        let symbols = self.symbols;
        let (number, what) = match &operand.kind {
            ExprKind::Local(_) | ExprKind::Call(_) | ExprKind::Property(_) if symbols.is_ref_like(operand.ty) => {
                return self.report_value(operand);
            }
            _ if !by_reference || views_inline_array(operand) => return,
            ExprKind::Call(it) if symbols.signature(it.method.def).return_ref != RefKind::None => {
                (8178, "the reference that this call returns")
            }
            ExprKind::Property(it) if symbols.property_signature(it.property.def).return_ref != RefKind::None => {
                (8178, "the reference that this property returns")
            }
            ExprKind::Local(local) if self.body[*local].ref_kind != RefKind::None => (9217, "this reference"),
            ExprKind::Conditional { by_ref: true, .. } => (8325, "the reference that `?:` chooses"),
            _ => return,
        };
        self.diagnostics.push(Diagnostic::error(number, operand.span, format!("{what} cannot be kept across `await`")));
    }

    fn report_value(&mut self, value: &Expr) {
        let ty = self.symbols.display(value.ty);
        let message = format!("`{ty}` is a `ref struct`, so it cannot be kept across `await` or `yield`");
        self.diagnostics.push(Diagnostic::error(4007, value.span, message));
    }

    /// Visits alternatives, of which one runs.
    fn either<T>(&mut self, alternatives: impl IntoIterator<Item = T>, visit: impl Fn(&mut Self, T)) {
        let entry = self.stale.take();
        for alternative in alternatives {
            let others = std::mem::replace(&mut self.stale, entry.clone());
            visit(self, alternative);
            self.join(others);
        }
    }

    /// Whether the holder was stale.
    fn refresh(&mut self, holder: Holder) -> bool {
        self.stale.as_mut().is_some_and(|stale| stale.remove(&holder))
    }

    fn suspend(&mut self) {
        self.suspensions += 1;
        self.stale.iter_mut().for_each(|stale| stale.clone_from(&self.tracked));
    }

    fn join(&mut self, other: Option<Holders>) {
        if let Some(other) = other {
            self.stale.get_or_insert_default().extend(other);
        }
    }

    fn branch(&mut self, label: LabelId) {
        let Some(stale) = &self.stale else { return };
        let known = self.labels.get(&label);
        if known.is_none_or(|known| !stale.is_subset(known)) {
            self.labels.entry(label).or_default().extend(stale);
            self.has_grown = true;
        }
    }

    fn arrive(&mut self, label: LabelId) {
        self.join(self.labels.get(&label).cloned());
    }
}

/// `foreach` reads an inline array through a span that the program never asked for.
fn views_inline_array(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Sequence(_, last) => views_inline_array(last),
        kind => matches!(kind, ExprKind::Convert(Conversion::InlineArrayToSpan, _)),
    }
}
