//! What a record may declare in place of the members that it would be given.

use whet_base::{Diagnostic, name};
use whet_symbols::{Accessibility, Member, MethodId, RefKind, Synthesized, TypeId};

use crate::Checker;

impl Checker<'_> {
    pub fn record(&mut self) {
        let symbols = self.symbols;
        if !self.ty.is_record {
            return;
        }
        for &member in symbols.members_named(self.def, name!("Clone")) {
            self.first_broken(member, symbols.header(member).span, &[(true, 8859, "has a name that records reserve")]);
        }
        for kind in [
            Synthesized::RecordEqualsObject,
            Synthesized::RecordEqualsBase,
            Synthesized::RecordEqualityOperator,
            Synthesized::RecordInequalityOperator,
        ] {
            if let Some(method) = self.replacement(kind) {
                let rules = [(true, 111, "is always provided for a record, so it cannot be declared")];
                self.first_broken(Member::Method(method), symbols[method].span, &rules);
            }
        }
        for (kind, returns) in [
            (Synthesized::RecordEquals, TypeId::BOOL),
            (Synthesized::RecordPrintMembers, TypeId::BOOL),
            (Synthesized::RecordGetHashCode, TypeId::INT),
            (Synthesized::RecordToString, TypeId::STRING),
            (Synthesized::RecordDeconstruct, TypeId::VOID),
        ] {
            if let Some(method) = self.replacement(kind) {
                self.replacing_method(method, kind, returns);
            }
        }
        if let Some(copy) = self.replacement(Synthesized::RecordCopyConstructor) {
            let is_inherited = matches!(symbols[copy].accessibility, Accessibility::Public | Accessibility::Protected);
            let rules = [(
                !is_inherited && !self.ty.is_sealed(),
                8878,
                "must be public or protected, because its record is not sealed",
            )];
            self.first_broken(Member::Method(copy), symbols[copy].span, &rules);
        }
        if let Some(equals) = self.replacement(Synthesized::RecordEquals)
            && self.replacement(Synthesized::RecordGetHashCode).is_none()
        {
            let message = format!("`{}` defines `Equals` but not `GetHashCode`", self.name());
            self.diagnostics.push(Diagnostic::warning(8851, symbols[equals].span, message));
        }
        self.equality_contract();
        self.positional_members();
    }

    fn replacement(&self, kind: Synthesized) -> Option<MethodId> {
        self.symbols.record_member(self.def, kind).filter(|&method| !self.symbols[method].is_implicit)
    }

    fn replacing_method(&mut self, id: MethodId, kind: Synthesized, returns: TypeId) {
        let symbols = self.symbols;
        let method = &symbols[id];
        let is_printer = kind == Synthesized::RecordPrintMembers;
        let overrides_object = matches!(kind, Synthesized::RecordGetHashCode | Synthesized::RecordToString);
        let is_chained = is_printer || kind == Synthesized::RecordEquals;
        let has_base_record = self.base_record().is_some();
        let is_private_printer = is_printer && self.ty.is_sealed() && !has_base_record;
        let rules = [
            (symbols.signature(id).return_type != returns, 8874, "has the wrong return type for a record's member"),
            (method.is_static(), 8877, "cannot be static"),
            (overrides_object && !method.is_override(), 8869, "must override the method of `object`"),
            (!is_printer && method.accessibility != Accessibility::Public, 8873, "must be public"),
            (is_private_printer && method.accessibility != Accessibility::Private, 8879, "must be private"),
            (
                is_printer && !is_private_printer && method.accessibility != Accessibility::Protected,
                8875,
                "must be protected",
            ),
            (is_printer && has_base_record && !method.is_override(), 8871, "must override that of the base record"),
            (
                kind == Synthesized::RecordGetHashCode && method.is_sealed() && !self.ty.is_sealed(),
                8870,
                "cannot be sealed, because its record is not",
            ),
            (
                is_chained && !self.ty.is_sealed() && (!method.is_virtual() || method.is_sealed()),
                8872,
                "must allow overriding, because its record is not sealed",
            ),
        ];
        self.first_broken(Member::Method(id), method.span, &rules);
    }

    fn equality_contract(&mut self) {
        let symbols = self.symbols;
        let Some(&member) = symbols.members_named(self.def, name!("EqualityContract")).first() else { return };
        let header = symbols.header(member);
        let is_open = !header.is_implicit && !self.ty.is_sealed();
        let lacks_getter = member.as_property().is_some_and(|it| symbols[it].getter().is_none());
        let rules = [
            (!header.is_implicit && lacks_getter, 8906, "needs a `get` accessor"),
            (
                !header.is_implicit && !header.is_override() && self.base_record().is_some(),
                8876,
                "must override that of the base record",
            ),
            (is_open && header.accessibility != Accessibility::Protected, 8875, "must be protected"),
            (is_open && !header.is_virtual(), 8872, "must allow overriding, because its record is not sealed"),
        ];
        self.first_broken(member, header.span, &rules);
    }

    fn base_record(&self) -> Option<TypeId> {
        self.symbols.base_type(self.ty.ty).filter(|base| base.special().is_none())
    }

    /// The member that stands for each parameter is a readable one of the same type.
    fn positional_members(&mut self) {
        let symbols = self.symbols;
        let Some(constructor) = symbols.primary_constructor(self.def) else { return };
        let params = &symbols.signature(constructor).params;
        let is_copy = matches!(&params[..], [only] if only.ty == self.ty.ty && only.ref_kind == RefKind::None);
        let rules = [(is_copy && !self.ty.is_value_type(), 8910, "has the parameter list of its own copy constructor")];
        self.first_broken(Member::Type(self.def), symbols.type_span(self.def), &rules);
        for param in params {
            let mut namesakes = symbols.members_named(self.def, param.name).iter();
            let hiding = namesakes.find(|it| !matches!(it, Member::Field(_) | Member::Property(_)));
            let property = symbols.find_property(self.ty.ty, param.name).filter(|&it| symbols.getter(it).is_some());
            let property = property.filter(|it| !symbols[it.def].is_static()).map(|it| symbols.property_type(it));
            let field = symbols.find_field(self.ty.ty, param.name).filter(|it| !symbols[it.def].is_static());
            let stored = property.or(field.map(|it| symbols.field_type(it)));
            if matches!(param.ref_kind, RefKind::Ref | RefKind::Out) {
                self.error(631, param.span, "a record's parameter cannot be `ref` or `out`");
            } else if !stored.is_some_and(|ty| symbols.is_identical(ty, param.ty) || ty == TypeId::ERROR) {
                let ty = symbols.display(param.ty);
                let message =
                    format!("the member `{}` must be a readable instance property or field of type `{ty}`", param.name);
                self.error(8866, param.span, message);
            } else if let Some(&hiding) = hiding {
                let rules = [(true, 8913, "hides the member that stands for a parameter of its record")];
                self.first_broken(hiding, symbols.header(hiding).span, &rules);
            }
        }
    }
}
