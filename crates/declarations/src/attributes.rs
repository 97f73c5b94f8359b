//! What the attributes that the compiler obeys ask of the declarations that carry them (§22.5).

use whet_base::{Diagnostic, Span};
use whet_symbols::{
    Accessibility, Attribute, FieldId, FieldKind, Member, MethodId, MethodKind, Param, RefKind, TypeId, TypeKind,
    UseSite, WellKnown,
};

use crate::Checker;

impl<'a> Checker<'a> {
    pub fn obsolete_types(&mut self, user: Member, ty: TypeId, span: Span) {
        let site = UseSite { ty: Some(self.def), members: &[user], span };
        self.symbols.obsolete_types(ty, site, &mut self.diagnostics);
    }

    /// The attribute, unless the program has a class of its own by that name.
    fn standard(&self, attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
        let symbols = self.symbols;
        let is_standard = |def: whet_symbols::TypeDefId| symbols.is_library(def);
        Attribute::find(attributes, name)
            .filter(|it| symbols.def_of(symbols.attribute_type(it)).is_some_and(is_standard))
    }

    fn standard_on(&self, member: Member, name: &str) -> Option<&'a Attribute> {
        self.standard(self.symbols.attributes(member), name)
    }

    pub fn type_attributes(&mut self) {
        let (symbols, member) = (self.symbols, Member::Type(self.def));
        if let Some(usage) = self.standard_on(member, "AttributeUsage").filter(|_| self.ty.kind == TypeKind::Class) {
            let is_attribute = symbols.is_subtype(self.ty.ty, symbols.well_known_type(WellKnown::Attribute, &[]));
            let is_other = !is_attribute && !self.has_unknown_base();
            self.first_broken(member, usage.span, &[(is_other, 641, "is not an attribute class, so it has no usage")]);
        }
        if let Some(inline) = self.standard_on(member, "InlineArray") {
            let length = symbols.literal_argument(inline, 0).and_then(|length| length.as_integer());
            let rules = [(length.is_some_and(|length| length <= 0), 9167, "must have a length of at least 1")];
            self.first_broken(member, inline.span, &rules);
        }
    }

    pub fn field_offset(&mut self, id: FieldId) {
        let (symbols, member) = (self.symbols, Member::Field(id));
        let layout = self.standard_on(Member::Type(self.def), "StructLayout");
        let kind = layout.map(|layout| symbols.argument_words(layout, 0)).unwrap_or_default();
        let is_kind = |name| kind.iter().any(|word| word.as_str() == name);
        let is_automatic = layout.is_none() || is_kind("Sequential") || is_kind("Auto");
        let is_static = symbols[id].is_static();
        match self.standard_on(member, "FieldOffset") {
            Some(offset) => {
                let rules = [
                    (is_static, 637, "is static, so it has no offset"),
                    (is_automatic, 636, "can have an offset only in a type with `LayoutKind.Explicit`"),
                ];
                self.first_broken(member, offset.span, &rules);
            }
            None => {
                let is_missing = is_kind("Explicit") && !is_static && matches!(symbols[id].kind, FieldKind::Ordinary);
                let rules = [(is_missing, 625, "needs a `[FieldOffset]`, because the layout is explicit")];
                self.first_broken(member, symbols[id].span, &rules);
            }
        }
    }

    pub fn method_attributes(&mut self, id: MethodId) {
        let (symbols, member) = (self.symbols, Member::Method(id));
        let (method, signature) = (&symbols[id], symbols.signature(id));
        let is_ordinary = method.kind == MethodKind::Ordinary;
        let returns_value = signature.return_type != TypeId::VOID;
        if let Some(conditional) = self.standard_on(member, "Conditional") {
            let has_out = signature.params.iter().any(|param| param.ref_kind == RefKind::Out);
            let rules = [
                (self.ty.is_interface(), 582, "is in an interface, so it cannot be conditional"),
                (method.is_override(), 243, "is an override, so it cannot be conditional"),
                (!is_ordinary || method.explicit_interface.is_some(), 577, "is not a method that can be conditional"),
                (returns_value, 578, "returns a value, so it cannot be conditional"),
                (has_out, 685, "has an `out` parameter, so it cannot be conditional"),
            ];
            self.first_broken(member, conditional.span, &rules);
        }
        if let Some(unscoped) = self.standard_on(member, "UnscopedRef") {
            let has_this = !method.is_static() && self.ty.kind != TypeKind::Class;
            self.first_broken(
                member,
                unscoped.span,
                &[(!has_this && is_ordinary, 9101, "has no `this` reference to unscope")],
            );
        }
        if let Some(initializer) = self.standard_on(member, "ModuleInitializer") {
            use Accessibility::{Internal, ProtectedInternal, Public};
            let is_plain = method.is_static() && !method.is_virtual() && signature.params.is_empty() && !returns_value;
            let rules = [
                (!is_ordinary, 8813, "must be an ordinary method to initialise the module"),
                (
                    !matches!(method.accessibility, Public | Internal | ProtectedInternal),
                    8814,
                    "must be internal or public",
                ),
                (!is_plain, 8815, "must be static, take nothing and return `void` to initialise the module"),
                (method.is_generic() || self.ty.is_generic(), 8816, "cannot be generic and initialise the module"),
            ];
            self.first_broken(member, initializer.span, &rules);
        }
    }

    /// §22.5.6
    pub fn caller_information(&mut self, param: &Param) {
        const ATTRIBUTES: [(&str, TypeId, u16, u16); 4] = [
            ("CallerLineNumber", TypeId::INT, 4017, 4020),
            ("CallerFilePath", TypeId::STRING, 4018, 4021),
            ("CallerMemberName", TypeId::STRING, 4019, 4022),
            ("CallerArgumentExpression", TypeId::STRING, 8959, 8964),
        ];
        const NUMBERS: [TypeId; 8] = [
            TypeId::UINT,
            TypeId::LONG,
            TypeId::ULONG,
            TypeId::NINT,
            TypeId::NUINT,
            TypeId::FLOAT,
            TypeId::DOUBLE,
            TypeId::DECIMAL,
        ];
        let symbols = self.symbols;
        let ty = symbols.nullable_underlying(param.ty).unwrap_or(param.ty);
        for (name, given, unfit, required) in ATTRIBUTES {
            let Some(attribute) = Attribute::find(&param.attributes, name) else { continue };
            let fits = ty == given
                || ty == TypeId::OBJECT
                || symbols.is_subtype(given, ty)
                || given == TypeId::INT && NUMBERS.contains(&ty);
            if !fits && ty != TypeId::ERROR {
                let message = format!("`[{name}]` needs a parameter that takes `{}`", symbols.display(given));
                self.error(unfit, attribute.span, message);
            } else if param.default.is_none() && Attribute::find(&param.attributes, "Optional").is_none() {
                self.error(required, attribute.span, format!("`[{name}]` needs a parameter that has a default"));
            }
        }
    }

    /// Calls name the overridden member, so only its `[Obsolete]` counts.
    pub fn obsolete_override(&mut self, member: Member, method: MethodId) {
        let symbols = self.symbols;
        let original = symbols.associated_member(symbols.root_method(symbols.method_ref(method)).def);
        let (number, problem) = match [member, original].map(|it| symbols.find_attribute(it, "Obsolete").is_some()) {
            [true, false] => (809, "is obsolete, but what it overrides is not"),
            [false, true] => (672, "is not obsolete, but what it overrides is"),
            _ => return,
        };
        let message = format!("`{}` {problem}", symbols.display_member(member));
        self.diagnostics.push(Diagnostic::warning(number, symbols.header(member).span, message));
    }
}
