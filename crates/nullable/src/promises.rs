//! What a call or a property proves of other values, by attributes such as `NotNullWhen` and `MemberNotNull`.

use whet_base::Name;
use whet_symbols::{Attribute, Member, MethodRef, RefKind, TypeId};

use crate::Walker;
use crate::calls::Passed;
use crate::shape::{Mark, Shape};
use crate::state::{Nullness, Owner};
use crate::values::Value;

impl Walker<'_> {
    /// What a method that returns `bool` proves.
    pub(crate) fn test_outcomes(&mut self, method: MethodRef, passed: &[Passed], owner: Owner) -> Value {
        let definition = &self.symbols[method.def];
        let name = definition.name.as_str();
        if let ([a, b], "op_Equality" | "op_Inequality" | "ReferenceEquals" | "Equals") = (passed, name) {
            return self.equality([a, b].map(|it| (it.expr, it.place.value.clone())), name != "op_Inequality");
        }
        let is_equals = name == "Equals";
        let outcomes = [true, false].map(|holds| {
            self.supposing(|walker| {
                for Passed { param, place, .. } in passed {
                    let when = |name| Attribute::find(&param.attributes, name).and_then(|it| walker.flag_of(it));
                    // Any `Equals`, and each of the class library's tests, such as `TryParse`, is false for null.
                    let rejects_null =
                        (is_equals || walker.symbols.is_library(definition.owner)) && param.ref_kind == RefKind::None;
                    if when("NotNullWhen").map_or(holds && rejects_null, |when| when == holds)
                        || when("MaybeNullWhen") == Some(!holds) && place.value.shape.mark != Mark::Nullable
                    {
                        walker.learn_not_null(&place.value);
                    }
                }
                let attributes = walker.symbols.attributes(Member::Method(method.def));
                walker.ensure_members(attributes, Some(holds), owner, method.owner);
            })
        });
        self.decided(outcomes)
    }

    /// Whether `NotNullIfNotNull` is among the attributes, and names an argument that is not null.
    pub(crate) fn is_vouched_for<'t>(
        &self,
        attributes: impl Iterator<Item = &'t Attribute>,
        passed: &[Passed],
    ) -> bool {
        let conditions = attributes.filter(|it| it.name.as_str() == "NotNullIfNotNull");
        let is_given =
            |name| passed.iter().any(|it| it.param.name == name && it.place.value.nullness == Nullness::NotNull);
        conditions.flat_map(|it| self.names_in(it)).any(is_given)
    }

    /// Applies `MemberNotNull`, or with an outcome `MemberNotNullWhen`.
    pub(crate) fn ensure_members(
        &mut self,
        attributes: &[Attribute],
        outcome: Option<bool>,
        receiver: Owner,
        owner: TypeId,
    ) {
        let symbols = self.symbols;
        let wanted = if outcome.is_some() { "MemberNotNullWhen" } else { "MemberNotNull" };
        let applying = attributes.iter().filter(|it| it.name.as_str() == wanted && self.flag_of(it) == outcome);
        for name in applying.flat_map(|it| self.names_in(it)).collect::<Vec<_>>() {
            let Some(&member) = symbols.def_of(owner).and_then(|def| symbols.members_named(def, name).first()) else {
                continue;
            };
            let header = symbols.header(member);
            let path = if header.is_static() { Owner::Type } else { receiver }.path_to(self.checker.storage(member));
            let declared = self.checker.declared(header.span, TypeId::OBJECT);
            let is_nullable = declared.is_some_and(|it| it.mark == Mark::Nullable);
            let initial = if is_nullable { Nullness::MaybeNull } else { Nullness::NotNull };
            let value = self.track(path, Value::new(initial, Shape::default()));
            self.learn_not_null(&value);
        }
    }

    pub(crate) fn flag_of(&self, attribute: &Attribute) -> Option<bool> {
        self.symbols.literal_argument(attribute, 0)?.as_bool()
    }

    pub(crate) fn names_in(&self, attribute: &Attribute) -> Vec<Name> {
        let arguments = (0..).map_while(|index| self.symbols.literal_argument(attribute, index));
        arguments.filter_map(|argument| Some(Name::new(&argument.as_text()?))).collect()
    }
}
