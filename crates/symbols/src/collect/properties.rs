//! Properties and indexers, with their accessors and the fields behind them (§15.7, §15.9).

use whet_base::Name;
use whet_syntax::ast::{
    self, AccessorKind, FunctionId, FunctionKind, MemberId, MemberKind, PropertyDecl, TypeSyntaxId,
};

use super::{Collector, absent_body, initializer, parameter_names, storage_header};
use crate::member::Accessors;
use crate::{
    Accessibility, Field, FieldId, FieldKind, Initializer, MemberHeader, Method, MethodBody, MethodKind, Modifier,
    ModifierSet, Property, PropertyId, Scope, Syntax, Synthesized, names,
};

impl<'a> Collector<'a> {
    pub(super) fn property(
        &mut self,
        syntax: Syntax<MemberId>,
        declaration: &'a PropertyDecl,
        is_indexer: bool,
        implementation: Option<Syntax<MemberId>>,
    ) {
        let symbols = self.symbols;
        let (scope, code) = self.accessor_list(implementation).unwrap_or((syntax.scope, declaration));
        let has_body = |&accessor: &FunctionId| symbols.node(scope.at(accessor)).body.is_some();
        let written = declaration.modifiers.set.union(code.modifiers.set);
        let is_explicit = declaration.explicit_interface.is_some();
        let mut header = self.header(declaration.name, written, is_explicit, code.accessors.iter().any(has_body));
        if is_indexer {
            header.name = names::indexer();
        }
        let extension = syntax.scope.extension;
        let property = self.add_property(Property {
            is_indexer,
            implementation,
            syntax: Some(syntax),
            extension,
            is_extension: extension.is_some() && !header.is_static(),
            explicit_interface: declaration.explicit_interface.map(|interface| syntax.scope.at(interface)),
            ..Property::new(if extension.is_some() { header.with(Modifier::Static) } else { header })
        });

        let is_definition_only = written.has(Modifier::Partial) && !code.accessors.iter().any(has_body);
        let may_store = absent_body(header) == MethodBody::Omitted && !is_indexer && !is_definition_only;
        let stores = may_store && extension.is_none() && (code.uses_field || !code.accessors.iter().all(has_body));
        let field = stores.then(|| {
            let is_setter =
                |&accessor: &FunctionId| accessor_kind(symbols.node(scope.at(accessor))) == AccessorKind::Set;
            let is_mutable = code.uses_field || code.accessors.iter().any(is_setter);
            let value = initializer(scope, code.initializer).or(initializer(syntax.scope, declaration.initializer));
            self.backing_field(property, is_mutable && !header.is_readonly(), value)
        });
        let mut accessors = Accessors { field, ..Accessors::default() };
        for &accessor in &code.accessors {
            let kind = accessor_kind(symbols.node(scope.at(accessor)));
            let (slot, prefix, method_kind, automatic) = match kind {
                AccessorKind::Get => {
                    (&mut accessors.first, "get", MethodKind::Getter(property), field.map(Synthesized::Getter))
                }
                AccessorKind::Set | AccessorKind::Init => {
                    (&mut accessors.second, "set", MethodKind::Setter(property), field.map(Synthesized::Setter))
                }
                AccessorKind::Add | AccessorKind::Remove => continue,
            };
            let mut method = self.accessor(header, prefix, method_kind, scope.at(accessor), code.explicit_interface);
            method.is_init = kind == AccessorKind::Init;
            if implementation.is_some() {
                method.names_in_body = parameter_names(&code.parameters);
            }
            if is_definition_only && kind == AccessorKind::Get && !is_indexer {
                let ty = syntax.scope.at(declaration.ty);
                method.body = self.generated_regex(header, &declaration.attributes, ty).unwrap_or(method.body);
            }
            if let (MethodBody::Omitted, Some(automatic)) = (method.body, automatic) {
                method.body = MethodBody::Synthesized(automatic);
                if kind == AccessorKind::Get {
                    method.header = self.readonly_in_struct(method.header);
                }
            }
            slot.get_or_insert_with(|| self.add_method(method));
        }
        symbols[property].accessors.set(accessors);
    }

    pub(super) fn accessor_list(&self, part: Option<Syntax<MemberId>>) -> Option<(Scope, &'a PropertyDecl)> {
        match &self.symbols.node(part?).kind {
            MemberKind::Property(code) | MemberKind::Indexer(code) | MemberKind::Event(code) => {
                Some((part?.scope, code))
            }
            _ => None,
        }
    }

    pub(super) fn accessor(
        &self,
        of: MemberHeader,
        prefix: &str,
        kind: MethodKind,
        syntax: Syntax<FunctionId>,
        explicit_interface: Option<TypeSyntaxId>,
    ) -> Method {
        let node = self.symbols.node(syntax);
        let mut header = accessor_header(of, prefix);
        header.span = node.name.span;
        header.accessibility = Accessibility::written(node.modifiers.set).unwrap_or(of.accessibility);
        if node.modifiers.has(Modifier::Readonly) {
            header = header.with(Modifier::Readonly);
        }
        self.declared_method(header, kind, syntax, explicit_interface)
    }

    fn readonly_in_struct(&self, header: MemberHeader) -> MemberHeader {
        let applies = self.symbols[self.def].is_value_type() && !header.is_static();
        if applies { header.with(Modifier::Readonly) } else { header }
    }

    fn backing_field(&mut self, property: PropertyId, is_mutable: bool, initializer: Option<Initializer>) -> FieldId {
        let of = self.symbols[property].header;
        let header = storage_header(of, Name::new(&format!("<{}>k__BackingField", of.name)));
        let header = if is_mutable { header } else { header.with(Modifier::Readonly) };
        let syntax = self.symbols[property].syntax;
        self.add_field(Field { initializer, syntax, ..Field::new(header, FieldKind::PropertyBacking(property)) })
    }

    /// An automatic property that no source declares. `setter` is `Set` or `Init`.
    pub fn implicit_property(&mut self, property: Property, setter: Option<AccessorKind>, value: Option<Initializer>) {
        let header = property.header;
        let property = self.add_property(property);
        let field = self.backing_field(property, setter == Some(AccessorKind::Set), value);
        let getter = self.readonly_in_struct(accessor_header(header, "get"));
        let first = Some(self.synthesize(getter, MethodKind::Getter(property), Synthesized::Getter(field), None));
        let second = setter.map(|kind| {
            let body = MethodBody::Synthesized(Synthesized::Setter(field));
            let setter = Method::new(accessor_header(header, "set"), MethodKind::Setter(property), body);
            self.add_method(Method { is_init: kind == AccessorKind::Init, ..setter })
        });
        self.symbols[property].accessors.set(Accessors { first, second, field: Some(field) });
    }
}

pub(super) fn accessor_kind(accessor: &ast::Function) -> AccessorKind {
    if let FunctionKind::Accessor(kind) = accessor.kind { kind } else { AccessorKind::Get }
}

pub(super) fn accessor_header(of: MemberHeader, prefix: &str) -> MemberHeader {
    let stem = if of.name == names::indexer() { "Item" } else { of.name.as_str() };
    let modifiers = of.modifiers.difference(ModifierSet::of(&[Modifier::Required]));
    MemberHeader { name: Name::new(&[prefix, "_", stem].concat()), modifiers, ..of }
}
