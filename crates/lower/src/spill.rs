//! Keeps the order of evaluation (§12.4.1) while expressions are flattened.
//!
//! Lowering an expression emits statements and leaves a residue that is still to be evaluated. If a later operand emits
//! statements, the residues of earlier ones must run before them:
//!
//! ```text
//! F(x, G(), x++)      →      t0 = x; t1 = G(); t2 = x; x = t2 + 1; F(t0, t1, t2)
//! ```

use whet_base::name;
use whet_lowered::{Expr, ExprKind};

use crate::code::Code;
use crate::library::Class;

/// A position among the statements emitted so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark(usize);

impl Code<'_> {
    pub fn mark(&self) -> Mark {
        Mark(self.statements.len())
    }

    /// Gives `residue` back as it is if nothing was emitted since `mark`, and otherwise lets `fix` emit at `mark`.
    pub fn if_overtaken<T>(&mut self, mark: Mark, residue: T, fix: impl FnOnce(&mut Self, T) -> T) -> T {
        if mark == self.mark() {
            return residue;
        }
        let later = self.statements.split_off(mark.0);
        let fixed = fix(self, residue);
        self.statements.extend(later);
        fixed
    }

    /// Saves each operand that a later one has overtaken. Each comes with the mark that followed its lowering.
    pub fn in_order(&mut self, operands: Vec<(Expr, Mark)>) -> Vec<Expr> {
        let end = self.mark();
        let Some(&(_, Mark(mut position))) = operands.first() else { return Vec::new() };
        let mut later = self.statements.split_off(position).into_iter();
        let restore = |(operand, mark): (Expr, Mark)| {
            self.statements.extend(later.by_ref().take(mark.0 - position));
            position = mark.0;
            if mark == end { operand } else { self.save(operand) }
        };
        let operands = operands.into_iter().map(restore).collect();
        self.statements.extend(later);
        operands
    }

    /// Evaluates now, and gives an expression that has the same value whenever it is evaluated.
    pub fn save(&mut self, value: Expr) -> Expr {
        if self.is_stable(&value) {
            return value;
        }
        match value.kind {
            // The copy must outlive the statement that makes it.
            ExprKind::AddressOf { place, writable } if !self.is_place(&place) => {
                let place = Box::new(self.copy(*place));
                Expr { kind: ExprKind::AddressOf { place, writable }, ..value }
            }
            _ => self.copy(value),
        }
    }

    /// Evaluates now, into a new temporary.
    pub fn copy(&mut self, value: Expr) -> Expr {
        let temporary = self.temporary(value.ty);
        self.assign(temporary.clone(), value);
        temporary
    }

    /// Evaluates the operands of a place now, so that it names one variable from here on. The place's own checks are
    /// left to its uses, but those of a struct that contains it are made now. Any other value is copied.
    pub fn pin(&mut self, place: Expr) -> Expr {
        let kind = match place.kind {
            ExprKind::Local(_) | ExprKind::StaticField(_) => return place,
            ExprKind::Field { object, field } if self.symbols.is_value_type(object.ty) => {
                ExprKind::Field { object: Box::new(self.pin_checked(*object)), field }
            }
            ExprKind::Field { object, field } => ExprKind::Field { object: Box::new(self.save(*object)), field },
            ExprKind::Element { array, indices } => ExprKind::Element {
                array: Box::new(self.save(*array)),
                indices: indices.into_iter().map(|index| self.save(index)).collect(),
            },
            ExprKind::Deref(pointer) => ExprKind::Deref(Box::new(self.save(*pointer))),
            _ => return self.copy(place),
        };
        Expr { kind, ..place }
    }

    /// Like [`Code::pin`], but makes the place's null and bounds checks now too.
    pub fn pin_checked(&mut self, place: Expr) -> Expr {
        let place = self.pin(place);
        let has_checks = match &place.kind {
            ExprKind::Field { object, .. } => !self.symbols.is_value_type(object.ty),
            kind => matches!(kind, ExprKind::Element { .. } | ExprKind::StaticField(_)),
        };
        if has_checks {
            self.evaluate(self.address(place.clone(), false));
        }
        place
    }

    /// What later calls are made on: the variable itself if it holds a struct, and otherwise a copy of the reference.
    pub fn pin_receiver(&mut self, receiver: Expr) -> Expr {
        let ty = receiver.ty;
        if !self.is_place(&receiver) {
            self.copy(receiver)
        } else if self.symbols.is_value_type(ty) {
            self.pin_checked(receiver)
        } else if self.symbols.is_reference_type(ty) || self.symbols.is_pointer(ty) {
            self.save(receiver)
        } else if self.is_stable(&receiver) {
            receiver
        } else {
            let pointer = self.copy(self.address(receiver, false));
            let is_struct = self.call_library(Class::Intrinsics, name!("IsValueType"), &[ty], Vec::new());
            self.only_if(is_struct, false, |code| {
                let reference = code.copy(code.deref(pointer.clone()));
                code.assign(pointer.clone(), code.address(reference, false));
            });
            self.deref(pointer)
        }
    }

    pub fn is_place(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Field { object, .. } => !self.symbols.is_value_type(object.ty) || self.is_place(object),
            kind => {
                matches!(
                    kind,
                    ExprKind::Local(_) | ExprKind::StaticField(_) | ExprKind::Element { .. } | ExprKind::Deref(_)
                )
            }
        }
    }

    /// Whether evaluating it twice in a row is harmless, and gives the same value.
    pub fn is_repeatable(&self, value: &Expr) -> bool {
        matches!(value.kind, ExprKind::Local(_)) || self.is_stable(value)
    }

    /// Whether finding the place twice in a row is harmless, and gives the same variable.
    pub fn is_repeatable_place(&self, place: &Expr) -> bool {
        match &place.kind {
            ExprKind::Field { object, .. } if self.symbols.is_value_type(object.ty) => self.is_repeatable_place(object),
            ExprKind::Field { object: operand, .. } | ExprKind::Deref(operand) => self.is_repeatable(operand),
            ExprKind::Element { array, indices } => {
                self.is_repeatable(array) && indices.iter().all(|index| self.is_repeatable(index))
            }
            kind => matches!(kind, ExprKind::Local(_) | ExprKind::StaticField(_)),
        }
    }

    /// Whether nothing that the program does can change the value. Only the lowering that made a temporary assigns it.
    fn is_stable(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Constant(_) | ExprKind::Default | ExprKind::TypeOf { .. } | ExprKind::SizeOf(_) => true,
            ExprKind::Local(local) => self.locals[local.index()].name.is_none() || self.this == Some(*local),
            ExprKind::Field { object, .. } => {
                self.symbols.is_value_type(object.ty) && self.is_place(object) && self.is_stable(object)
            }
            ExprKind::AddressOf { place, .. } => self.enclosing_local(place).is_some(),
            _ => false,
        }
    }

    /// The local that a place is, or is a field of.
    pub fn enclosing_local(&self, place: &Expr) -> Option<whet_lowered::LocalId> {
        match &place.kind {
            ExprKind::Local(local) => Some(*local),
            ExprKind::Field { object, .. } if self.symbols.is_value_type(object.ty) => self.enclosing_local(object),
            _ => None,
        }
    }
}
