//! The variables whose assignment is tracked: locals, and the fields of struct locals (§9.4.1).

use whet_base::{Diagnostic, FxHashMap, Span, index_type};
use whet_bound::{Body, Expr, ExprKind, LocalId, LocalKind};
use whet_symbols::{FieldId, FieldKind, FieldRef, RefKind, Symbols, TypeId, TypeKind};

use crate::Walker;

index_type! {
    /// The locals come first, in their own order, and then each field when it is first met.
    pub struct Slot;
}

impl From<LocalId> for Slot {
    fn from(local: LocalId) -> Slot {
        Slot(local.0)
    }
}

pub struct Variables<'a> {
    symbols: &'a Symbols,
    body: &'a Body,
    fields: Vec<(Slot, FieldRef)>,
    field_slots: FxHashMap<(Slot, FieldId), Slot>,
}

impl<'a> Variables<'a> {
    pub fn new(symbols: &'a Symbols, body: &'a Body) -> Variables<'a> {
        Variables { symbols, body, fields: Vec::new(), field_slots: FxHashMap::default() }
    }

    /// The tracked variable that an expression denotes. What a `ref` refers to is not tracked.
    pub fn denoted(&mut self, expr: &Expr) -> Option<Slot> {
        match &expr.kind {
            &ExprKind::Local(local) => {
                matches!(self.body[local].ref_kind, RefKind::None | RefKind::Out).then_some(local.into())
            }
            ExprKind::Field(Some(receiver), field) if self.symbols[field.def].ref_kind == RefKind::None => {
                let container = self.symbols.is_value_type(receiver.ty).then(|| self.denoted(receiver))??;
                Some(self.field(container, *field))
            }
            _ => None,
        }
    }

    fn field(&mut self, container: Slot, field: FieldRef) -> Slot {
        *self.field_slots.entry((container, field.def)).or_insert_with(|| {
            self.fields.push((container, field));
            Slot::new(self.body.locals.len() + self.fields.len() - 1)
        })
    }

    pub fn fields(&self) -> impl Iterator<Item = Slot> + use<> {
        (self.body.locals.len()..self.body.locals.len() + self.fields.len()).map(Slot::new)
    }

    fn as_field(&self, slot: Slot) -> Option<(Slot, FieldRef)> {
        self.fields.get(slot.index().checked_sub(self.body.locals.len())?).copied()
    }

    pub fn and_containers(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        std::iter::successors(Some(slot), |&slot| Some(self.as_field(slot)?.0))
    }

    pub fn local(&self, slot: Slot) -> LocalId {
        LocalId(self.and_containers(slot).last().unwrap_or(slot).0)
    }

    fn ty(&self, slot: Slot) -> TypeId {
        self.as_field(slot).map_or_else(|| self.body[LocalId(slot.0)].ty, |(_, field)| self.symbols.field_type(field))
    }

    /// The fields that make up a struct variable; nothing for a variable that is assigned only as a whole.
    fn parts(&mut self, slot: Slot) -> Option<Vec<Slot>> {
        /// Only a struct that wrongly contains itself nests this deeply.
        const DEEPEST: usize = 8;
        let (symbols, owner) = (self.symbols, self.ty(slot));
        let def =
            symbols.def_of(owner).filter(|&def| symbols[def].kind == TypeKind::Struct && owner.special().is_none())?;
        let fields = symbols.instance_fields(def).into_iter();
        let fields = fields.filter(|&field| match symbols[field].kind {
            FieldKind::FixedBuffer { .. } => false,
            FieldKind::PrimaryParameter(_) => !symbols.is_library(def),
            _ => true,
        });
        (self.and_containers(slot).count() < DEEPEST)
            .then(|| fields.map(|def| self.field(slot, FieldRef { def, owner })).collect())
    }
}

impl Walker<'_> {
    /// A struct is assigned when all of its fields are, so an empty one always is.
    pub fn is_assigned(&mut self, slot: Slot) -> bool {
        self.state.has(slot, &self.variables)
            || self.variables.ty(slot) == TypeId::ERROR
            || self.variables.parts(slot).is_some_and(|parts| parts.into_iter().all(|part| self.is_assigned(part)))
    }

    pub fn assign(&mut self, slot: Slot) {
        self.state.assign(slot);
        if let Some((container, _)) = self.variables.as_field(slot)
            && self.is_assigned(container)
        {
            self.assign(container);
        }
    }

    pub fn read(&mut self, slot: Slot, span: Span) {
        let local = self.variables.local(slot);
        self.usage.read(local);
        if self.is_assigned(slot) || self.body[local].kind == LocalKind::Constant {
            return;
        }
        if self.is_captured(local) {
            self.require_of_callers(slot);
        } else if self.reported.insert(slot) {
            self.diagnostics.push(self.unassigned(slot, span));
        }
    }

    fn unassigned(&self, slot: Slot, span: Span) -> Diagnostic {
        let local = &self.body[self.variables.local(slot)];
        let (number, what) = match self.variables.as_field(slot) {
            Some((_, field)) => (170, format!("the field `{}` of `{}`", self.symbols[field.def].name, local.name)),
            None if local.ref_kind == RefKind::Out => (269, format!("the `out` parameter `{}`", local.name)),
            None => (165, format!("`{}`", local.name)),
        };
        Diagnostic::error(number, span, format!("{what} may be read before it is assigned"))
            .secondary(local.span, "declared here")
            .help("assign it on every path that leads here")
    }
}
