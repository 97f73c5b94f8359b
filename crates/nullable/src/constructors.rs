//! Checks that construction leaves no null in a member that excludes it.

use whet_base::{Diagnostic, Span};
use whet_bound::{FunctionId, FunctionKind};
use whet_symbols::{
    Attribute, FieldId, FieldKind, Member, MethodBody, MethodId, MethodRef, PropertyId, Synthesized, TypeDefId,
};

use crate::shape::{Contract, Mark};
use crate::state::{Nullness, Path, Slot};
use crate::{Checker, Walker};

impl Checker<'_> {
    /// The warnings for static members that nothing initialises, in a type that has no static constructor to check.
    pub(crate) fn check_statics(&self, def: TypeDefId) -> Vec<Diagnostic> {
        if self.symbols.static_constructor(def).is_some() {
            return Vec::new();
        }
        self.members_to_initialize(def, true).into_iter().map(|(_, member)| self.uninitialized(member, None)).collect()
    }

    /// Each field that must not be left null, with the member that the programmer wrote for it.
    fn members_to_initialize(&self, def: TypeDefId, are_static: bool) -> Vec<(FieldId, Member)> {
        let symbols = self.symbols;
        let needs_value = |field: FieldId| {
            let member = match symbols[field].kind {
                FieldKind::Ordinary => Member::Field(field),
                FieldKind::PropertyBacking(property) if self.is_automatic(property) => Member::Property(property),
                FieldKind::EventBacking(event) => Member::Event(event),
                _ => return None,
            };
            let (header, ty) = (symbols.header(member), symbols.declared_field_type(field));
            let contract = Contract::of(self.declared(header.span, ty)?).with(symbols.attributes(member));
            let excludes_null = contract.input.mark == Mark::NotNull && contract.output.mark == Mark::NotNull;
            let is_reference = !symbols.is_value_type(ty) && !symbols.is_pointer(ty);
            (header.is_static() == are_static && excludes_null && is_reference).then_some((field, member))
        };
        symbols.fields(def).into_iter().filter_map(needs_value).collect()
    }

    fn uninitialized(&self, member: Member, constructor: Option<Span>) -> Diagnostic {
        let header = self.symbols.header(member);
        let message = format!("`{}` does not allow null, but construction may leave it null", header.name);
        let warning = Diagnostic::warning(8618, constructor.unwrap_or(header.span), message);
        let warning = if constructor.is_some() { warning.secondary(header.span, "declared here") } else { warning };
        warning.help("give it a value, mark it `required`, or add `?` to its type")
    }

    /// Whether the compiler wrote its getter.
    pub(crate) fn is_automatic(&self, property: PropertyId) -> bool {
        let getter = self.symbols[property].getter();
        getter
            .is_some_and(|getter| matches!(self.symbols[getter].body, MethodBody::Synthesized(Synthesized::Getter(_))))
    }

    /// The member under which a state is kept: an automatic property and its field are one.
    pub(crate) fn storage(&self, member: Member) -> Member {
        match member {
            Member::Property(it) if self.is_automatic(it) => {
                self.symbols[it].backing_field().map_or(member, Member::Field)
            }
            _ => member,
        }
    }
}

impl Walker<'_> {
    pub(crate) fn begin_construction(&mut self, method: MethodId) {
        for (slot, _) in self.under_construction(method) {
            self.set(slot, Nullness::MaybeDefault);
        }
    }

    /// After `: this(…)`, the other constructor has answered for every member.
    pub(crate) fn chain_constructor(&mut self, called: MethodRef) {
        let FunctionKind::Method(method) = self.body[FunctionId::ROOT].kind else { return };
        if self.symbols[called.def].owner == self.symbols[method].owner {
            for (slot, _) in self.under_construction(method) {
                self.set(slot, self.slots.initial(slot));
            }
        }
    }

    pub(crate) fn finish_construction(&mut self, method: MethodId) {
        let (symbols, definition) = (self.symbols, &self.symbols[method]);
        let sets_required =
            Attribute::find(symbols.attributes(Member::Method(method)), "SetsRequiredMembers").is_some();
        let written = matches!(definition.body, MethodBody::Syntax(_)).then_some(definition.span);
        for (slot, member) in self.under_construction(method) {
            let is_unset = self.flow.get(slot, &self.slots) > self.slots.initial(slot);
            if is_unset && (sets_required || !symbols.header(member).is_required()) {
                self.warnings.push(self.checker.uninitialized(member, written));
            }
        }
    }

    /// The members that the method must initialise, if it is a constructor.
    fn under_construction(&mut self, method: MethodId) -> Vec<(Slot, Member)> {
        let definition = &self.symbols[method];
        if !definition.is_any_constructor() {
            return Vec::new();
        }
        let this = self.slots.get(Path::This, Nullness::NotNull).filter(|_| !definition.is_static());
        let members = self.checker.members_to_initialize(definition.owner, definition.is_static());
        let slot = |(field, member)| {
            let path = this.map_or(Path::Static(Member::Field(field)), |this| Path::Member(this, Member::Field(field)));
            let is_open = self.is_unconstrained(self.symbols.declared_field_type(field));
            Some((self.slots.get(path, if is_open { Nullness::MaybeNull } else { Nullness::NotNull })?, member))
        };
        members.into_iter().filter_map(slot).collect()
    }
}
