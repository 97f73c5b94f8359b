//! Warns of fields and events that the whole program never reads, or never assigns.

use whet_base::{Diagnostic, FxHashMap, FxHashSet, Name};
use whet_bound::{
    Argument, Body, Capture, Expr, ExprKind, FunctionKind, LocalId, Step, Stmt, StmtKind, Visitor, walk_expr, walk_stmt,
};
use whet_symbols::{Accessibility, FieldId, FieldKind, Member, RefKind, Symbols, TypeDefId};

use crate::usage::is_trivial;

#[derive(Clone, Copy, Default)]
struct Use {
    is_read: bool,
    is_written: bool,
}

const READ: Use = Use { is_read: true, is_written: false };
const BOTH: Use = Use { is_read: true, is_written: true };

/// What some bodies do with the program's fields.
#[derive(Default)]
pub struct FieldUses {
    known: FxHashMap<FieldId, Use>,
    /// The names that occur in bodies with errors.
    doubtful: FxHashSet<Name>,
}

impl FieldUses {
    pub fn of(symbols: &Symbols, body: &Body, has_errors: bool) -> FieldUses {
        let mut finder = Finder { symbols, body, returns_ref: false, uses: FieldUses::default() };
        for function in &body.functions {
            finder.returns_ref = function.return_ref != RefKind::None;
            finder.visit_stmt(&function.body);
        }
        body.named.iter().for_each(|operand| finder.visit_expr(operand));
        if has_errors {
            finder.uses.doubtful.extend(crate::words::of(symbols, body).map(Name::new));
        }
        finder.uses
    }

    pub fn merge(mut self, other: FieldUses) -> FieldUses {
        other.known.into_iter().for_each(|(field, how)| self.add(field, how));
        self.doubtful.extend(other.doubtful);
        self
    }

    fn add(&mut self, field: FieldId, how: Use) {
        let known = self.known.entry(field).or_default();
        *known = Use { is_read: known.is_read || how.is_read, is_written: known.is_written || how.is_written };
    }

    /// The warnings for one type, given the uses of every body.
    pub fn warnings(&self, symbols: &Symbols, def: TypeDefId) -> Vec<Diagnostic> {
        // Native code may use such a type's fields.
        if symbols.find_attribute(Member::Type(def), "StructLayout").is_some()
            || symbols.find_attribute(Member::Type(def), "InlineArray").is_some()
        {
            return Vec::new();
        }
        let enclosing = || symbols.self_and_outers(def).map(|def| symbols[def].accessibility);
        let has_friends = !symbols.friend_names(symbols[def].unit).is_empty();
        let is_hidden = |it| match it {
            Accessibility::PrivateProtected | Accessibility::Internal => !has_friends,
            _ => it == Accessibility::Private,
        };
        let warning = |id: FieldId| {
            let (field, how) = (&symbols[id], self.known.get(&id).copied().unwrap_or_default());
            let is_private = field.accessibility == Accessibility::Private;
            let name = || symbols.sources.text(field.span);
            let (number, problem) = match (field.kind, how.is_read, how.is_written) {
                _ if field.span != whet_base::Span::NONE && self.doubtful.contains(&Name::new(name())) => return None,
                (FieldKind::PrimaryParameter(_), false, false) => {
                    let message = format!("the parameter `{}` is never read", name());
                    return Some(Diagnostic::warning(9113, field.span, message));
                }
                (FieldKind::EventBacking(event), false, false) if !symbols[event].is_virtual() => {
                    (67, "is never raised")
                }
                (FieldKind::Ordinary, false, false) if is_private => (169, "is never used"),
                (FieldKind::Ordinary, false, true) if is_private => (414, "is assigned but never read"),
                (FieldKind::Ordinary, _, false) if is_hidden(field.accessibility) || enclosing().any(is_hidden) => {
                    (649, "is never assigned, so it always has its default value")
                }
                _ => return None,
            };
            let message = format!("`{}` {problem}", symbols.display_member(Member::Field(id)));
            Some(Diagnostic::warning(number, field.span, message))
        };
        symbols.members(def).iter().filter_map(|member| member.as_field()).filter_map(warning).collect()
    }
}

struct Finder<'a> {
    symbols: &'a Symbols,
    body: &'a Body,
    returns_ref: bool,
    uses: FieldUses,
}

impl Finder<'_> {
    /// Writing a field of a struct writes the variable that holds the struct.
    fn variable(&mut self, expr: &Expr, how: Use) {
        match &expr.kind {
            ExprKind::Field(receiver, field) => {
                if !self.symbols.is_library(self.symbols[field.def].owner) {
                    self.uses.add(field.def, how);
                }
                let Some(receiver) = receiver else { return };
                let is_changed = how.is_written && self.symbols.is_value_type(receiver.ty);
                self.variable(receiver, if is_changed { BOTH } else { READ });
            }
            ExprKind::Conditional { condition, then, otherwise, by_ref: true } => {
                self.visit_expr(condition);
                [then, otherwise].into_iter().for_each(|branch| self.variable(branch, BOTH));
            }
            &ExprKind::Local(local) => {
                if let Some(field) = self.primary_parameter(local) {
                    self.uses.add(field, how);
                }
            }
            _ => self.operands(expr),
        }
    }

    /// The field that stands for a parameter of the primary constructor, whether or not it is captured.
    fn primary_parameter(&self, local: LocalId) -> Option<FieldId> {
        let (symbols, root) = (self.symbols, self.body.functions.first()?);
        let index = root.parameters.iter().position(|&parameter| parameter == local)?;
        let FunctionKind::Method(method) = root.kind else { return None };
        let def = Some(symbols[method].owner).filter(|&def| symbols.primary_constructor(def) == Some(method))?;
        let mut fields = symbols.members(def).iter().filter_map(|member| member.as_field());
        fields.find(|&field| matches!(symbols[field].kind, FieldKind::PrimaryParameter(it) if it == index))
    }

    /// A member of a struct may change it.
    fn receiver(&mut self, receiver: &Expr) {
        let may_change = receiver.ty.special().is_none() && !self.symbols.is_reference_type(receiver.ty);
        self.variable(receiver, if may_change { BOTH } else { READ });
    }

    fn operands(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Assign { target, value, by_ref } => {
                self.variable(target, Use { is_read: !is_trivial(self.symbols, value), is_written: true });
                self.variable(value, if *by_ref { BOTH } else { READ });
            }
            ExprKind::CompoundAssign { target, update, .. } => {
                self.variable(target, BOTH);
                self.visit_expr(&update.output);
            }
            ExprKind::CoalesceAssign { target, value } => {
                self.variable(target, BOTH);
                self.visit_expr(value);
            }
            ExprKind::AddressOf(target) | ExprKind::Convert(whet_bound::Conversion::InlineArrayToSpan, target) => {
                self.variable(target, BOTH);
            }
            ExprKind::Call(call) => self.call(call.receiver.expr(), &call.arguments),
            ExprKind::Property(access) => self.call(access.receiver.expr(), &access.arguments),
            ExprKind::Deconstruct(it) => {
                it.targets.iter().for_each(|(target, _)| self.variable(target, BOTH));
                whet_bound::walk_steps(self, &it.steps);
            }
            ExprKind::Sequence(steps, value) => {
                for step in steps {
                    match step {
                        Step::Let(_, Capture::Reference, variable) => self.variable(variable, BOTH),
                        Step::Let(_, Capture::Receiver, receiver) => self.receiver(receiver),
                        _ => whet_bound::walk_steps(self, std::slice::from_ref(step)),
                    }
                }
                self.visit_expr(value);
            }
            _ => walk_expr(self, expr),
        }
    }

    fn call(&mut self, receiver: Option<&Expr>, arguments: &[Argument]) {
        receiver.into_iter().for_each(|receiver| self.receiver(receiver));
        arguments.iter().for_each(|argument| self.visit_argument(argument));
    }
}

impl Visitor<'_> for Finder<'_> {
    fn visit_stmt(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Declare(local, Some(variable)) if self.body[*local].ref_kind != RefKind::None => {
                self.variable(variable, BOTH);
            }
            StmtKind::Return(Some(variable)) if self.returns_ref => {
                self.variable(variable, BOTH);
            }
            _ => walk_stmt(self, stmt),
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        self.variable(expr, READ);
    }

    fn visit_argument(&mut self, argument: &Argument) {
        self.variable(
            &argument.value,
            if matches!(argument.ref_kind, RefKind::Ref | RefKind::Out) { BOTH } else { READ },
        );
    }
}
