//! Assignment in all its forms (§12.21).
//!
//! ```text
//! F().P += v                 →   t = F(); t.set_P(t.get_P() + v)
//! y = a[G()]++               →   t0 = a; t1 = G(); t2 = t0[t1]; t0[t1] = t2 + 1; y = t2
//! x ??= v                    →   if (x is null) x = v
//! ```

use whet_bound::{self as bound, BinaryOp, ExprKind as Bound, Mapping, PlaceholderId, PropertyAccess};
use whet_lowered::{Expr, ExprKind};
use whet_symbols::RefKind;

use crate::calls::Operands;
use crate::code::Code;
use crate::expressions::Use;
use crate::functions::Lowerer;
use crate::nodes::{is_null, nothing};

/// The left of an assignment, lowered but not yet evaluated.
#[derive(Clone)]
enum Target<'a> {
    Place(Expr),
    Property(&'a PropertyAccess, Operands),
    Discard,
}

impl Target<'_> {
    /// Evaluates the operands now.
    fn pinned(self, code: &mut Code) -> Self {
        match self {
            Target::Place(place) => Target::Place(code.pin(place)),
            Target::Property(access, operands) => Target::Property(access, operands.pinned(code)),
            Target::Discard => Target::Discard,
        }
    }

    fn is_repeatable(&self, code: &Code) -> bool {
        match self {
            Target::Place(place) => code.is_repeatable_place(place),
            Target::Property(_, operands) => operands.are_repeatable(code),
            Target::Discard => true,
        }
    }
}

impl<'a> Lowerer<'a> {
    pub fn assignment(&mut self, target: &'a bound::Expr, value: &'a bound::Expr, usage: Use) -> Expr {
        let target = self.target(target);
        self.store_result(target, usage, |this| this.expr(value))
    }

    pub fn ref_assignment(&mut self, target: &'a bound::Expr, value: &'a bound::Expr, usage: Use) -> Expr {
        // The address of what a `ref` local or field refers to is the local or field itself.
        let pointer = self.address(target, false);
        let ref_kind = match target.kind {
            Bound::Local(local) => self.bound[local].ref_kind,
            Bound::Field(_, field) => self.symbols[field.def].ref_kind,
            _ => RefKind::Ref,
        };
        let address = self.store_result(Target::Place(pointer), usage, |this| this.pass(value, ref_kind));
        if usage == Use::Value { self.code.deref(address) } else { address }
    }

    pub fn compound(&mut self, target: &'a bound::Expr, update: &'a Mapping, postfix: bool, usage: Use) -> Expr {
        let mut target = self.target(target);
        if !target.is_repeatable(&self.code) {
            target = target.pinned(&mut self.code);
        }
        let wants_old = postfix && usage == Use::Value;
        let mut old = self.load(target.clone());
        let stored = self.store_result(target, if wants_old { Use::Effect } else { usage }, |this| {
            if wants_old || !begins_with(&update.output, update.input) {
                old = this.code.copy(old.clone());
            }
            this.map(update, old.clone())
        });
        if wants_old { old } else { stored }
    }

    pub fn coalesce_assignment(&mut self, target: &'a bound::Expr, value: &'a bound::Expr) -> Expr {
        let target = self.target(target).pinned(&mut self.code);
        let current = self.load(target.clone());
        let (ty, end) = (current.ty, self.code.label());
        let unwraps = self.code.is_nullable(ty) && !self.code.is_nullable(value.ty);
        let result = self.code.copy(current);
        self.code.goto_if(is_null(result.clone()), false, end);
        let value = self.expr(value);
        self.code.assign(result.clone(), if unwraps { self.code.construct(ty, vec![value]) } else { value });
        self.store(target, result.clone());
        self.code.place(end);
        if unwraps { self.code.unwrapped(result) } else { result }
    }

    pub fn deconstruction(&mut self, it: &'a bound::Deconstruction) -> Expr {
        let pin = |(target, value): &'a (bound::Expr, PlaceholderId)| {
            let target = match self.target(target) {
                Target::Place(place) if matches!(place.kind, ExprKind::Element { .. }) => {
                    Target::Place(self.code.pin_checked(place))
                }
                target => target.pinned(&mut self.code),
            };
            (target, *value)
        };
        let targets: Vec<_> = it.targets.iter().map(pin).collect();
        self.steps(&it.steps);
        for (target, value) in targets {
            let value = self.placeholder(value);
            self.store(target, value);
        }
        it.result.as_ref().map_or_else(nothing, |result| self.expr(result))
    }

    fn target(&mut self, target: &'a bound::Expr) -> Target<'a> {
        match &target.kind {
            Bound::Discard => Target::Discard,
            Bound::Property(access)
                if self.symbols.property_signature(access.property.def).return_ref == RefKind::None =>
            {
                Target::Property(access, self.operands(&access.receiver, &access.arguments))
            }
            Bound::Sequence(steps, last) => {
                self.steps(steps);
                self.target(last)
            }
            _ => Target::Place(self.assignable(target)),
        }
    }

    /// Stores what `value` lowers, which is evaluated after the target's operands. Gives it back if it is used.
    fn store_result(&mut self, target: Target<'a>, usage: Use, value: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let mark = self.code.mark();
        let mut value = value(self);
        let mut result = nothing();
        if usage == Use::Value {
            value = self.code.save(value);
            result = value.clone();
        }
        let target = self.code.if_overtaken(mark, target, |code, target| target.pinned(code));
        self.store(target, value);
        result
    }

    fn load(&mut self, target: Target<'a>) -> Expr {
        match target {
            Target::Place(place) => place,
            Target::Property(access, operands) => self.invoke(&access.receiver, access.getter, operands),
            Target::Discard => self.code.internal("a read of a discard"),
        }
    }

    fn store(&mut self, target: Target<'a>, value: Expr) {
        match target {
            Target::Place(place) => self.code.assign(place, value),
            Target::Property(access, mut operands) => {
                operands.arguments.push(value);
                let call = self.invoke(&access.receiver, access.setter, operands);
                self.code.evaluate(call);
            }
            Target::Discard => self.code.evaluate(value),
        }
    }
}

/// Whether the placeholder is read before anything else happens, and only then. It needs no temporary if so.
fn begins_with(expr: &bound::Expr, input: PlaceholderId) -> bool {
    match &expr.kind {
        Bound::Placeholder(placeholder) => *placeholder == input,
        Bound::Convert(_, first) => begins_with(first, input),
        Bound::Binary { op, left, .. } => {
            !matches!(op, BinaryOp::NullableAnd | BinaryOp::NullableOr) && begins_with(left, input)
        }
        _ => false,
    }
}
