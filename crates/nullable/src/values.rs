//! What is known of an expression's value, and the checks on using and storing it.

use whet_base::{Diagnostic, Name, Span};
use whet_bound::{Expr, ExprKind, PlaceholderId};
use whet_symbols::{Constant, TypeId};

use crate::Walker;
use crate::shape::{Mark, Shape};
use crate::state::{Flow, Nullness, Path, Slot};

#[derive(Clone, Default)]
pub(crate) struct Value {
    pub nullness: Nullness,
    /// Its mark does not count.
    pub shape: Shape,
    /// Where the value was read from, so that testing it teaches something.
    pub slot: Option<Slot>,
    /// What holds if it is true, and if it is false.
    pub outcomes: Option<Box<[Flow; 2]>>,
    /// Of `a?.b`: what holds if it is not null.
    pub if_present: Option<Flow>,
}

impl Value {
    pub fn new(nullness: Nullness, shape: Shape) -> Value {
        Value { nullness, shape, ..Value::default() }
    }

    pub fn either(&self, other: &Value) -> Value {
        Value::new(self.nullness.max(other.nullness), self.shape.join(&other.shape))
    }
}

/// Where a value is going.
#[derive(Clone, Copy)]
pub(crate) enum Destination {
    /// A local or a cast.
    Local,
    Storage,
    Parameter(Name),
    Result,
}

impl Walker<'_> {
    /// What a value of this type and shape is, if nothing more is known.
    pub(crate) fn read(&self, shape: Shape, ty: TypeId) -> Value {
        let nullness = match shape.mark {
            _ if self.symbols.nullable_underlying(ty).is_some() => {
                if shape.mark == Mark::NotNull {
                    Nullness::NotNull
                } else {
                    Nullness::MaybeNull
                }
            }
            Mark::Nullable => self.default_of(ty),
            Mark::NotNull => self.tolerated(ty),
            Mark::Oblivious => Nullness::NotNull,
        };
        Value::new(nullness, shape)
    }

    /// The shape of a place that can hold the value. A type parameter holds any of its own but the default.
    pub(crate) fn annotated(&self, value: &Value, ty: TypeId) -> Shape {
        value.shape.marked(if value.nullness <= self.tolerated(ty) { Mark::NotNull } else { Mark::Nullable })
    }

    /// The most that may be suspected of a value whose type has no `?`.
    fn tolerated(&self, ty: TypeId) -> Nullness {
        if self.is_unconstrained(ty) { Nullness::MaybeNull } else { Nullness::NotNull }
    }

    /// The state of `default`.
    pub(crate) fn default_of(&self, ty: TypeId) -> Nullness {
        match self.symbols.as_type_param(ty) {
            _ if self.symbols.nullable_underlying(ty).is_some() => Nullness::MaybeNull,
            _ if self.symbols.is_value_type(ty) || self.symbols.is_pointer(ty) || ty == TypeId::VOID => {
                Nullness::NotNull
            }
            Some(_) => Nullness::MaybeDefault,
            None => Nullness::MaybeNull,
        }
    }

    /// Whether it is a type parameter whose argument may be nullable.
    pub(crate) fn is_unconstrained(&self, ty: TypeId) -> bool {
        self.symbols.as_type_param(ty).map(|param| self.symbols.constraints(param)).is_some_and(|constraints| {
            !(constraints.class || constraints.value_type || constraints.not_null)
                && constraints.types.iter().all(|&bound| self.is_unconstrained(bound))
        })
    }

    /// The value at a path, which is `declared` until something is learnt.
    pub(crate) fn track(&mut self, path: Option<Path>, declared: Value) -> Value {
        let Some(slot) = path.and_then(|path| self.slots.get(path, declared.nullness)) else { return declared };
        Value { nullness: self.flow.get(slot, &self.slots), slot: Some(slot), ..declared }
    }

    pub(crate) fn set(&mut self, slot: Slot, nullness: Nullness) {
        self.flow.set(slot, nullness, &self.slots);
        for flow in &mut self.interrupted {
            flow.set(slot, nullness.max(flow.get(slot, &self.slots)), &self.slots);
        }
    }

    /// Records an assignment: the members of the old value are forgotten, and those of the new one carried over.
    pub(crate) fn store(&mut self, slot: Option<Slot>, value: &Value) {
        let Some(slot) = slot else { return };
        let mut carried = vec![(slot, value.nullness)];
        self.carry(value.slot, slot, &mut carried);
        self.forget_members(slot);
        carried.into_iter().for_each(|(slot, nullness)| self.set(slot, nullness));
    }

    fn carry(&mut self, from: Option<Slot>, to: Slot, carried: &mut Vec<(Slot, Nullness)>) {
        for (member, source) in from.map(|from| self.slots.members(from).to_vec()).unwrap_or_default() {
            let (nullness, initial) = (self.flow.get(source, &self.slots), self.slots.initial(source));
            if let Some(target) =
                (nullness != initial).then(|| self.slots.get(Path::Member(to, member), initial)).flatten()
            {
                carried.push((target, nullness));
                self.carry(Some(source), target, carried);
            }
        }
    }

    pub(crate) fn forget_members(&mut self, slot: Slot) {
        for (_, member) in self.slots.members(slot).to_vec() {
            self.set(member, self.slots.initial(member));
            self.forget_members(member);
        }
    }

    /// Makes a placeholder hold a copy of the value.
    pub(crate) fn hold(&mut self, placeholder: PlaceholderId, value: Value) {
        let slot = self.slots.get(Path::Placeholder(placeholder), Nullness::NotNull);
        self.store(slot, &value);
        self.placeholders.insert(placeholder, Value { slot, outcomes: None, ..value });
    }

    /// Makes a placeholder stand for the value's own slot, so that testing one tests the other.
    pub(crate) fn alias(&mut self, placeholder: PlaceholderId, value: Value) {
        match value.slot {
            Some(_) => drop(self.placeholders.insert(placeholder, Value { outcomes: None, ..value })),
            None => self.hold(placeholder, value),
        }
    }

    pub(crate) fn learn_not_null(&mut self, value: &Value) {
        if let Some(present) = &value.if_present {
            self.flow.meet(present, &self.slots);
        }
        if let Some(slot) = value.slot {
            self.flow.set(slot, Nullness::NotNull, &self.slots);
        }
    }

    /// A test for null makes even a variable that should not be null suspect.
    pub(crate) fn learn_null(&mut self, value: &Value, ty: TypeId) {
        if let Some(slot) = value.slot.filter(|_| self.default_of(ty) != Nullness::NotNull) {
            self.flow.set(slot, value.nullness.max(Nullness::MaybeNull), &self.slots);
            // Its members cannot be read here, so they must not spoil what other paths know of them.
            for &(_, member) in self.slots.members(slot) {
                self.flow.set(member, Nullness::NotNull, &self.slots);
            }
        }
    }

    /// Evaluates something whose null would throw. If it did not throw, it was not null.
    pub(crate) fn dereference(&mut self, expr: &Expr) -> Value {
        let value = self.eval(expr);
        if self.symbols.nullable_underlying(expr.ty).is_none() {
            self.require(&value, 8602, expr.span, "this may be null, and would then throw");
        }
        value
    }

    /// What a nullable value holds.
    pub(crate) fn unwrap(&mut self, value: &Value, span: Span) -> Value {
        self.require(value, 8629, span, "this may have no value, and would then throw");
        Value { slot: value.slot, ..Value::new(Nullness::NotNull, value.shape.part(0)) }
    }

    pub(crate) fn require(&mut self, value: &Value, number: u16, span: Span, message: &str) {
        if value.nullness != Nullness::NotNull {
            self.warn(
                Diagnostic::warning(number, span, message)
                    .help("test it first, or assert that it is not null with `!`"),
            );
        }
        self.learn_not_null(value);
    }

    /// Warns if the type arguments or elements of the value are annotated in a way that does not suit the place.
    fn check_parts(&mut self, value: &Value, expr: &Expr, place: &Shape, destination: Destination) {
        let mut source = expr;
        while let ExprKind::Convert(_, operand) = &source.kind {
            source = operand;
        }
        // Where annotations are inferred, "not null" may only mean that nothing was said.
        let is_exact = match source.kind {
            ExprKind::Local(local) => self.notes.declared.contains_key(&self.body[local].span),
            ExprKind::Field(..) | ExprKind::Property(_) => true,
            ExprKind::Call(_) | ExprKind::Tuple(_) => false,
            _ if self.notes.created.contains_key(&source.span) => true,
            _ => return,
        };
        if !self.notes.forgiven.contains(&expr.span)
            && self.checker.parts_disagree(expr.ty, &value.shape, place, is_exact)
        {
            let number = if matches!(destination, Destination::Parameter(_)) { 8620 } else { 8619 };
            let message =
                format!("this `{}` and its destination differ in where they allow null", self.symbols.display(expr.ty));
            self.warn(Diagnostic::warning(number, expr.span, message));
        }
    }

    /// Warns if the value of `expr` may be null and the place does not allow that.
    pub(crate) fn check_store(&mut self, value: &Value, expr: &Expr, place: &Shape, destination: Destination) {
        self.check_parts(value, expr, place, destination);
        if place.mark != Mark::NotNull
            || value.nullness <= self.tolerated(expr.ty)
            || self.notes.forgiven.contains(&expr.span)
        {
            return;
        }
        let is_literal = expr.constant == Some(Constant::Null);
        let (number, what) = match destination {
            _ if self.symbols.nullable_underlying(expr.ty).is_some() => return,
            Destination::Local => (8600, "here".to_owned()),
            Destination::Result => (8603, "as the result".to_owned()),
            Destination::Storage => (if is_literal { 8625 } else { 8601 }, "here".to_owned()),
            Destination::Parameter(name) => (if is_literal { 8625 } else { 8604 }, format!("for `{name}`")),
        };
        let (ty, subject) = (self.symbols.display(expr.ty), if is_literal { "this is" } else { "this may be" });
        let warning =
            Diagnostic::warning(number, expr.span, format!("{subject} null, which `{ty}` does not allow {what}"));
        self.warn(warning.help(format!("to allow null, declare the type as `{ty}?`")));
    }
}
