//! What the attributes that the compiler obeys ask of the declarations that carry them (§22.5).

use whet_base::{Diagnostic, Span};
use whet_symbols::{
    Accessibility, Attribute, Member, MethodId, MethodKind, Modifier, Param, RefKind, TypeId, TypeKind, UseSite,
    WellKnown,
};

use crate::attribute_arguments::integer;
use crate::{Checker, is_accessor};

/// Of `MethodImplOptions`.
const SYNCHRONIZED: i128 = 32;

impl<'a> Checker<'a> {
    pub fn obsolete_types(&mut self, user: Member, ty: TypeId, span: Span) {
        let site = UseSite { ty: Some(self.def), members: &[user], span };
        self.symbols.obsolete_types(ty, site, &mut self.diagnostics);
    }

    /// The attribute, unless the program has a class of its own by that name.
    pub fn standard(&self, attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
        let symbols = self.symbols;
        let is_standard = |def: whet_symbols::TypeDefId| symbols.is_library(def);
        Attribute::find(attributes, name)
            .filter(|it| symbols.def_of(symbols.attribute_type(it)).is_some_and(is_standard))
    }

    pub fn standard_on(&self, member: Member, name: &str) -> Option<&'a Attribute> {
        self.standard(self.symbols.attributes(member), name)
    }

    pub fn type_attributes(&mut self) {
        let (symbols, member) = (self.symbols, Member::Type(self.def));
        if symbols.attributes(member).is_empty() {
            return;
        }
        let is_attribute = symbols.is_subtype(self.ty.ty, symbols.well_known_type(WellKnown::Attribute, &[]));
        let is_other = self.ty.kind == TypeKind::Class && !is_attribute && !self.has_unknown_base();
        if let Some(usage) = self.standard_on(member, "AttributeUsage") {
            self.first_broken(member, usage.span, &[(is_other, 641, "is not an attribute class, so it has no usage")]);
        }
        if let Some(conditional) = self.standard_on(member, "Conditional") {
            self.first_broken(
                member,
                conditional.span,
                &[(is_other, 1689, "is not an attribute class, so it cannot be conditional")],
            );
        }
        self.attribute_arguments(member);
    }

    /// The attributes that only some members of a kind may have.
    pub fn member_attributes(&mut self, member: Member) {
        let symbols = self.symbols;
        if matches!(member, Member::Type(_)) || symbols.attributes(member).is_empty() {
            return;
        }
        let header = symbols.header(member);
        let kind = member.as_method().map(|method| symbols[method].kind);
        let is_indexer = member.as_property().is_some_and(|property| symbols[property].is_indexer);
        let is_overloaded = is_indexer
            || symbols.is_extension_member(member)
            || matches!(kind, Some(MethodKind::Ordinary | MethodKind::Constructor | MethodKind::Operator));
        let is_explicit = self.explicit_interface(member).is_some();
        let has_this = !header.is_static() && self.ty.kind != TypeKind::Class;
        let is_of_event = matches!(kind, Some(MethodKind::Adder(_) | MethodKind::Remover(_)));
        let is_synchronized = self
            .standard_on(member, "MethodImpl")
            .and_then(|it| integer(it, 0))
            .is_some_and(|options| options & SYNCHRONIZED != 0);
        let is_async = header.modifiers.has(Modifier::Async);
        for (name, rule) in [
            ("Conditional", (is_accessor(symbols, member), 1667, "is an accessor, so it cannot be conditional")),
            ("Extension", (true, 1112, "becomes an extension through `this`, not through an attribute")),
            ("IndexerName", (!is_indexer || is_explicit, 415, "is not an indexer that has a name")),
            ("MethodImpl", (is_synchronized && is_async, 4015, "is `async`, so it cannot be synchronised")),
            ("Obsolete", (is_of_event, 8423, "cannot be obsolete by itself: mark its event")),
            ("OverloadResolutionPriority", (header.is_override(), 9261, "has the priority of what it overrides")),
            ("OverloadResolutionPriority", (!is_overloaded || is_explicit, 9262, "is never one of several overloads")),
            ("UnscopedRef", (!has_this, 9101, "has no `this` reference to unscope")),
        ] {
            if let Some(attribute) = self.standard_on(member, name) {
                self.first_broken(member, attribute.span, &[rule]);
            }
        }
        self.attribute_arguments(member);
    }

    pub fn method_attributes(&mut self, id: MethodId) {
        let (symbols, member) = (self.symbols, Member::Method(id));
        let (method, signature) = (&symbols[id], symbols.signature(id));
        let is_ordinary = method.kind == MethodKind::Ordinary;
        let returns_value = signature.return_type != TypeId::VOID;
        if let Some(conditional) = self.standard_on(member, "Conditional") {
            let has_out = signature.params.iter().any(|param| param.ref_kind == RefKind::Out);
            let is_local = method.kind == MethodKind::LocalFunction;
            let rules = [
                (self.ty.is_interface() && !is_local, 582, "is in an interface, so it cannot be conditional"),
                (method.is_override(), 243, "is an override, so it cannot be conditional"),
                (is_local && !method.is_static(), 8783, "is a local function, so it must be static to be conditional"),
                (
                    !is_ordinary && !is_local || method.explicit_interface.is_some(),
                    577,
                    "is not a method that can be conditional",
                ),
                (returns_value, 578, "returns a value, so it cannot be conditional"),
                (has_out, 685, "has an `out` parameter, so it cannot be conditional"),
            ];
            self.first_broken(member, conditional.span, &rules);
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
        self.native_callback(id);
        let mut tokens =
            signature.params.iter().filter_map(|it| self.standard(&it.attributes, "EnumeratorCancellation"));
        if let Some(second) = tokens.nth(1) {
            self.first_broken(
                member,
                second.span,
                &[(true, 8426, "can pass its enumerator's token to only one parameter")],
            );
        }
    }

    pub fn parameter_attributes(&mut self, member: Member, param: &'a Param, all: &[Param]) {
        if param.attributes.is_empty() {
            return;
        }
        let is_reference = param.ref_kind != RefKind::None || param.is_params;
        let is_only_out = self.standard(&param.attributes, "In").is_none();
        for (name, is_broken, number, problem) in [
            ("In", param.ref_kind == RefKind::Out, 36, "is `out`, so it cannot be `[In]`"),
            ("Out", param.ref_kind == RefKind::Ref && is_only_out, 662, "is `ref`, so `[Out]` needs `[In]` too"),
            ("Out", param.ref_kind == RefKind::In, 8355, "is `in`, so it cannot be `[Out]`"),
            ("Out", param.ref_kind == RefKind::RefReadonly, 9199, "is `ref readonly`, so it cannot be `[Out]`"),
            ("Optional", param.default.is_some(), 1745, "cannot have both a default and `[Optional]`"),
            ("ParamArray", true, 674, "needs the keyword `params`, not an attribute"),
            ("UnscopedRef", param.is_scoped, 9066, "cannot be both `scoped` and `[UnscopedRef]`"),
            ("UnscopedRef", !is_reference, 9063, "is not a reference, so there is nothing to unscope"),
        ] {
            if let Some(attribute) = self.standard(&param.attributes, name).filter(|_| is_broken) {
                self.error(number, attribute.span, format!("the parameter `{}` {problem}", param.name));
            }
        }
        self.caller_information(param);
        self.default_parameter_value(param);
        self.handler_arguments(member, param, all);
    }

    /// §22.5.6
    fn caller_information(&mut self, param: &Param) {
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
