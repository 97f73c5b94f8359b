//! Variables and members: what each holds, what it may be given, and assignment to it.

use whet_bound::{Deconstruction, Expr, ExprKind, LocalId, LocalKind};
use whet_symbols::{FieldKind, FieldRef, Member, MethodRef, RefKind, TypeId};

use crate::Walker;
use crate::shape::{Bindings, Contract, Mark, Shape};
use crate::state::{Nullness, Owner, Path};
use crate::values::{Destination, Value};

/// Something that can be assigned.
pub(crate) struct Place {
    /// What it holds now.
    pub value: Value,
    /// What it may be given.
    pub input: Shape,
    pub destination: Destination,
    /// The local, if it is one that takes its shape from its first value.
    pub inferred: Option<LocalId>,
    /// Of a property, with what it is reached through.
    pub setter: Option<(MethodRef, Owner)>,
}

impl Place {
    pub fn new(value: Value, input: Shape) -> Place {
        Place { value, input, destination: Destination::Storage, inferred: None, setter: None }
    }
}

impl Walker<'_> {
    pub(crate) fn place(&mut self, expr: &Expr) -> Place {
        match &expr.kind {
            ExprKind::This => {
                let this = Value::new(Nullness::NotNull, Shape::implied(self.symbols, expr.ty));
                Place::new(self.track(Some(Path::This), this), Shape::default())
            }
            ExprKind::Local(local) => self.local(*local),
            ExprKind::Placeholder(placeholder) => {
                let mut value = self.placeholders.get(placeholder).cloned().unwrap_or_default();
                value.nullness = value.slot.map_or(value.nullness, |slot| self.flow.get(slot, &self.slots));
                Place::new(value, Shape::default())
            }
            ExprKind::Discard => Place::new(Value::default(), Shape::default()),
            ExprKind::Field(receiver, field) => self.field(receiver.as_deref(), *field, expr),
            ExprKind::Property(access) => self.property(access, expr).0,
            ExprKind::ArrayElement { array, indices } => {
                let element = self.dereference(array).shape.part(0);
                self.eval_all(indices);
                Place::new(self.read(element.clone(), expr.ty), element)
            }
            ExprKind::Sequence(steps, last) => {
                self.steps(steps, false);
                self.place(last)
            }
            _ => Place::new(self.eval(expr), Shape::default()),
        }
    }

    pub(crate) fn local(&mut self, id: LocalId) -> Place {
        let local = &self.body[id];
        let written = self.checker.declared(local.span, local.ty).filter(|_| local.kind != LocalKind::Parameter);
        let shape = written.clone().or_else(|| self.locals.get(&id).cloned());
        let is_inferred = written.is_none() && local.kind != LocalKind::Parameter;
        let input = shape.clone().filter(|_| !is_inferred).unwrap_or_default();
        let value = self.track(Some(Path::Local(id)), Value::new(Nullness::NotNull, shape.unwrap_or_default()));
        let destination = if local.ref_kind == RefKind::None { Destination::Local } else { Destination::Storage };
        Place { value, input, destination, inferred: is_inferred.then_some(id), setter: None }
    }

    fn field(&mut self, receiver: Option<&Expr>, field: FieldRef, expr: &Expr) -> Place {
        let symbols = self.symbols;
        if let Some(element) = receiver.and_then(|tuple| self.matched_element(tuple, field)) {
            return Place::new(element, Shape::default());
        }
        let owner = receiver.map(|receiver| (self.dereference(receiver), receiver.ty));
        let bindings = self.owner_bindings(owner.as_ref(), field.owner);
        let definition = &symbols[field.def];
        let mut shape = self.checker.declared_or_implied(definition.span, symbols.declared_field_type(field.def));
        // The `field` of a property that has code may be null until its getter fills it.
        if matches!(definition.kind, FieldKind::PropertyBacking(it) if !self.checker.is_automatic(it)) {
            shape = shape.marked(Mark::Oblivious);
        }
        let contract = Contract::of(shape.substitute(&bindings)).with(symbols.attributes(Member::Field(field.def)));
        self.member(
            owner.map_or(Owner::Type, |(value, _)| Owner::Value(value.slot)),
            Member::Field(field.def),
            contract,
            expr,
        )
    }

    /// The variable behind an element of a tuple literal that is being matched.
    fn matched_element(&self, tuple: &Expr, field: FieldRef) -> Option<Value> {
        let ExprKind::Placeholder(subject) = tuple.kind else { return None };
        let number: usize = self.symbols[field.def].name.as_str().strip_prefix("Item")?.parse().ok()?;
        let element = self.tuples.get(&subject)?.get(number - 1)?;
        Some(Value { nullness: self.flow.get(element.slot?, &self.slots), ..element.clone() })
    }

    pub(crate) fn member(&mut self, owner: Owner, member: Member, contract: Contract, expr: &Expr) -> Place {
        let declared = self.read(contract.output, expr.ty);
        Place::new(self.track(owner.path_to(member), declared), contract.input)
    }

    /// The type arguments of a member's owner, as its receiver has them.
    pub(crate) fn owner_bindings(&self, receiver: Option<&(Value, TypeId)>, owner: TypeId) -> Bindings {
        let shape = receiver.map(|(value, ty)| value.shape.viewed_as(self.symbols, *ty, owner)).unwrap_or_default();
        Bindings::of(self.symbols, owner, &shape)
    }

    pub(crate) fn assign(&mut self, place: &Place, expr: &Expr) -> Value {
        let value = self.eval_as(expr, &place.input);
        self.assign_value(place, value, expr)
    }

    pub(crate) fn assign_value(&mut self, place: &Place, value: Value, expr: &Expr) -> Value {
        self.check_store(&value, expr, &place.input, place.destination);
        if let Some(local) = place.inferred {
            self.locals.entry(local).or_insert_with(|| value.shape.clone());
        }
        // A setter that accepts null is taken to replace it, unless its getter may give null too.
        let is_replaced = place.input.mark == Mark::Nullable && place.value.shape.mark == Mark::NotNull;
        let stored = if is_replaced { Value::default() } else { value.clone() };
        self.store(place.value.slot, &stored);
        if let Some((setter, owner)) = place.setter {
            for member in [Member::Method(setter.def), self.symbols.associated_member(setter.def)] {
                self.ensure_members(self.symbols.attributes(member), None, owner, setter.owner);
            }
        }
        Value { slot: place.value.slot, ..Value::new(value.nullness, value.shape) }
    }

    pub(crate) fn assign_if_null(&mut self, target: &Expr, value: &Expr) -> Value {
        let place = self.place(target);
        let present = self.supposing(|it| it.learn_not_null(&place.value));
        let assigned = self.assign(&place, value);
        self.join(&present);
        assigned
    }

    pub(crate) fn deconstruct(&mut self, deconstruction: &Deconstruction) -> Value {
        let places: Vec<_> = deconstruction.targets.iter().map(|(target, _)| self.place(target)).collect();
        self.steps(&deconstruction.steps, false);
        for (place, (target, source)) in places.iter().zip(&deconstruction.targets) {
            let value = self.place(&Expr::new(ExprKind::Placeholder(*source), target.ty, target.span)).value;
            self.assign_value(place, value, target);
        }
        Value::default()
    }
}
