//! Turns the declarations of one type into its members, the implicit ones included.
//!
//! Invariant: no name is resolved here, except to pair the parts of an overloaded partial member.

mod events;
mod generated;
mod partial;
mod properties;
mod records;

use whet_base::{FileId, FxHashMap, Name, Span, name};
use whet_syntax::ast::{
    self, FieldDecl, FunctionId, FunctionKind, Ident, MemberId, MemberKind, TypeDeclId, TypeDeclKind, TypeSyntaxId,
};

use crate::deferred::DeferredMembers;
use crate::members::MemberTable;
use crate::{
    Accessibility, Extension, ExtensionId, Field, FieldId, FieldKind, Initializer, Lazy, Member, MemberHeader, Method,
    MethodBody, MethodId, MethodKind, Modifier, ModifierSet, Property, PropertyId, Scope, Signature, Special, Symbols,
    Syntax, Synthesized, TypeDefId, TypeKind, TypeParamOwner, names,
};

pub(crate) struct Collector<'a> {
    pub symbols: &'a Symbols,
    pub def: TypeDefId,
    pub table: MemberTable,
    /// The implementing part of each defining part, and nothing for each implementing part that is so paired.
    partners: FxHashMap<(FileId, MemberId), Option<Syntax<MemberId>>>,
}

impl<'a> Collector<'a> {
    pub fn new(symbols: &'a Symbols, def: TypeDefId) -> Collector<'a> {
        Collector { symbols, def, table: MemberTable::default(), partners: FxHashMap::default() }
    }

    pub fn collect(mut self) -> MemberTable {
        let (symbols, def) = (self.symbols, self.def);
        let parts = symbols.declarations(def);
        self.table.deferred = DeferredMembers::of(symbols, def);
        self.pair_partial_members();
        for &nested in symbols.nested_types(def) {
            self.add(Member::Type(nested), Some(symbols[nested].name));
        }
        if let Some(&part) = parts.iter().find(|&&part| symbols.node(part).parameters.is_some()) {
            self.parameter_list(part);
        }
        // A record's positional properties come first, but only its other members can tell which there are.
        let declared = self.table.all.len();
        parts.iter().for_each(|&part| self.members(part));
        if symbols[def].is_record {
            let positional = self.table.all.len();
            self.positional_properties();
            let count = self.table.all.len() - positional;
            self.table.all[declared..].rotate_right(count);
            self.record_members();
        }
        self.top_level_statements();
        self.implicit_constructors();
        self.table
    }

    fn members(&mut self, part: Syntax<TypeDeclId>) {
        let symbols = self.symbols;
        for &member in &symbols.node(part).members {
            let syntax = part.scope.at(member);
            let implementation = match self.partners.get(&(part.scope.file, member)) {
                Some(None) => continue,
                partner => partner.copied().flatten(),
            };
            self.declare(syntax, implementation);
        }
    }

    pub fn declare(&mut self, syntax: Syntax<MemberId>, implementation: Option<Syntax<MemberId>>) {
        match &self.symbols.node(syntax).kind {
            MemberKind::Type(node) => self.extension_block(syntax.scope.at(*node)),
            MemberKind::Field(field) => self.fields(syntax, field),
            MemberKind::EventField(field) => self.field_like_events(syntax, field, implementation),
            MemberKind::Function(function) => self.function(syntax.scope.at(*function), implementation),
            MemberKind::Property(property) => self.property(syntax, property, false, implementation),
            MemberKind::Indexer(property) => self.property(syntax, property, true, implementation),
            MemberKind::Event(event) => self.event(syntax, event),
            MemberKind::EnumMember { name, value, .. } => self.enum_member(syntax, *name, *value),
        }
    }

    /// Lists a member; with a name, lookup finds it.
    fn add(&mut self, member: Member, name: Option<Name>) {
        self.table.all.push(member);
        if let Some(name) = name {
            self.table.by_name.entry(name).or_default().push(member);
        }
    }

    fn add_method(&mut self, method: Method) -> MethodId {
        let is_hidden = match method.kind {
            MethodKind::Getter(_) | MethodKind::Setter(_) => method.extension.is_none(),
            MethodKind::Adder(_) | MethodKind::Remover(_) | MethodKind::Finalizer => true,
            _ => method.explicit_interface.is_some(),
        };
        let name = method.name;
        let method = self.symbols.push_method(method);
        self.add(Member::Method(method), (!is_hidden).then_some(name));
        if is_hidden {
            self.table.hidden.entry(name).or_default().push(method);
        }
        method
    }

    pub fn add_field(&mut self, field: Field) -> FieldId {
        let name = (!field.is_implicit).then_some(field.name);
        let field = FieldId::new(self.symbols.fields.push(field));
        self.add(Member::Field(field), name);
        field
    }

    pub fn add_property(&mut self, property: Property) -> PropertyId {
        let name = property.explicit_interface.is_none().then_some(property.name);
        let property = PropertyId::new(self.symbols.properties.push(property));
        self.add(Member::Property(property), name);
        property
    }

    pub fn synthesize(
        &mut self,
        header: MemberHeader,
        kind: MethodKind,
        body: Synthesized,
        signature: Option<Signature>,
    ) -> MethodId {
        let signature = signature.map_or_else(Lazy::new, Lazy::filled);
        self.add_method(Method { signature, ..Method::new(header, kind, MethodBody::Synthesized(body)) })
    }

    pub fn implicit_header(&self, name: Name) -> MemberHeader {
        MemberHeader { span: self.symbols.type_span(self.def), ..MemberHeader::implicit(name, self.def) }
    }

    /// Adds what the place implies to what is written. `has_body` matters in an interface (§19.4).
    fn header(&self, name: Ident, written: ModifierSet, is_explicit: bool, has_body: bool) -> MemberHeader {
        let is_contract = self.symbols[self.def].is_interface() && !is_explicit;
        let default = if is_contract { Accessibility::Public } else { Accessibility::Private };
        let accessibility = Accessibility::written(written).unwrap_or(default);
        let decided = ModifierSet::of(&[Modifier::Static, Modifier::Sealed, Modifier::Abstract, Modifier::Virtual]);
        let is_implied = is_contract
            && accessibility != Accessibility::Private
            && written.intersection(decided.with(Modifier::Partial)).is_empty();
        let modifiers = match is_implied {
            true if has_body || written.has(Modifier::Extern) => written.with(Modifier::Virtual),
            true => written.with(Modifier::Abstract),
            false => written,
        };
        MemberHeader { name: name.name, span: name.span, owner: self.def, accessibility, modifiers, is_implicit: false }
    }

    fn fields(&mut self, syntax: Syntax<MemberId>, declaration: &FieldDecl) {
        let (scope, written) = (syntax.scope, declaration.modifiers.set);
        for declarator in &declaration.declarators {
            let mut header = MemberHeader { modifiers: written, ..self.header(declarator.name, written, false, true) };
            let kind = if written.has(Modifier::Const) {
                header = header.with(Modifier::Static);
                FieldKind::Const
            } else if written.has(Modifier::Fixed) {
                FieldKind::FixedBuffer { length: declarator.buffer_size.map(|length| scope.at(length)) }
            } else {
                FieldKind::Ordinary
            };
            self.add_field(Field {
                ref_kind: declaration.ref_kind,
                initializer: initializer(scope, declarator.initializer),
                syntax: Some(syntax),
                ..Field::new(header, kind)
            });
        }
    }

    fn enum_member(&mut self, syntax: Syntax<MemberId>, name: Ident, value: Option<ast::ExprId>) {
        let previous = if let Some(&Member::Field(field)) = self.table.all.last() { Some(field) } else { None };
        let modifiers = ModifierSet::of(&[Modifier::Public, Modifier::Static, Modifier::Const]);
        self.add_field(Field {
            initializer: initializer(syntax.scope, value),
            syntax: Some(syntax),
            ty: Lazy::filled(self.symbols[self.def].ty),
            ..Field::new(self.header(name, modifiers, false, true), FieldKind::EnumMember { previous })
        });
    }

    fn function(&mut self, syntax: Syntax<FunctionId>, implementation: Option<Syntax<MemberId>>) {
        let symbols = self.symbols;
        let node = symbols.node(syntax);
        let code = match implementation.map(|part| (part.scope, &symbols.node(part).kind)) {
            Some((scope, MemberKind::Function(function))) => scope.at(*function),
            _ => syntax,
        };
        let written = node.modifiers.set.union(symbols.node(code).modifiers.set);
        let mut header = self.header(node.name, written, node.explicit_interface.is_some(), node.body.is_some());
        header.name = names::of_function(node);
        let kind = match node.kind {
            FunctionKind::Constructor(_) if header.is_static() => MethodKind::StaticConstructor,
            FunctionKind::Constructor(_) => MethodKind::Constructor,
            FunctionKind::Finalizer => {
                header.accessibility = Accessibility::Protected;
                header =
                    header.with(if self.def == Special::Object.def() { Modifier::Virtual } else { Modifier::Override });
                MethodKind::Finalizer
            }
            FunctionKind::Operator { .. } => MethodKind::Operator,
            FunctionKind::Conversion { .. } => MethodKind::Conversion,
            _ => MethodKind::Ordinary,
        };
        let mut method = self.declared_method(header, kind, code, node.explicit_interface);
        if code != syntax {
            method.definition = Some(syntax);
            method.names_in_body = parameter_names(&symbols.node(code).parameters);
        }
        if method.body == MethodBody::Omitted && written.has(Modifier::Partial) {
            method.body = self.generated_method(header, syntax).unwrap_or(method.body);
        }
        method.is_extension |= node.parameters.first().is_some_and(|first| first.modifiers.has(Modifier::This));
        if !node.type_parameters.is_empty() {
            method.type_params =
                [method.type_params, symbols.declare_type_params(&symbols.node(code).type_parameters)].concat().into();
        }
        self.add_method(method);
    }

    fn declared_method(
        &self,
        header: MemberHeader,
        kind: MethodKind,
        syntax: Syntax<FunctionId>,
        explicit_interface: Option<TypeSyntaxId>,
    ) -> Method {
        let body = match self.symbols.node(syntax).body {
            Some(_) => MethodBody::Syntax(syntax),
            None => absent_body(header),
        };
        let extension = syntax.scope.extension;
        Method {
            syntax: Some(syntax),
            extension,
            is_extension: extension.is_some() && !header.is_static(),
            type_params: extension.map(|block| self.symbols[block].type_params.clone()).unwrap_or_default(),
            explicit_interface: explicit_interface.map(|interface| syntax.scope.at(interface)),
            ..Method::new(if extension.is_some() { header.with(Modifier::Static) } else { header }, kind, body)
        }
    }

    fn extension_block(&mut self, syntax: Syntax<TypeDeclId>) {
        let symbols = self.symbols;
        if !matches!(symbols.node(syntax).kind, TypeDeclKind::Extension) {
            return;
        }
        let type_params = symbols.declare_type_params(&symbols.node(syntax).type_parameters);
        let block = ExtensionId::new(symbols.extensions.push_with(|index| Extension {
            owner: self.def,
            type_args: symbols.as_types(&type_params),
            type_params,
            syntax: Scope { extension: Some(ExtensionId::new(index)), ..syntax.scope }.at(syntax.node),
            receiver: Lazy::new(),
        }));
        symbols.adopt(&symbols[block].type_params, TypeParamOwner::Extension(block));
        self.table.extensions.push(block);
        self.members(symbols[block].syntax);
    }

    /// The `Invoke` of a delegate, or a primary constructor with a field for each parameter that may be captured.
    fn parameter_list(&mut self, part: Syntax<TypeDeclId>) {
        let ty = &self.symbols[self.def];
        if ty.kind == TypeKind::Delegate {
            let header = self.implicit_header(names::invoke());
            self.synthesize(header, MethodKind::DelegateInvoke, Synthesized::DelegateInvoke, None);
            return;
        }
        let node = self.symbols.node(part);
        let header = MemberHeader { span: node.name.span, is_implicit: false, ..self.constructor_header() };
        let body = Synthesized::PrimaryConstructor(part);
        self.table.primary_constructor = Some(self.synthesize(header, MethodKind::Constructor, body, None));
        for (index, parameter) in node.parameters.iter().flatten().enumerate().filter(|_| !ty.is_record) {
            let header = MemberHeader { span: parameter.name.span, ..header };
            let header = storage_header(header, Name::new(&format!("<{}>P", parameter.name.name)));
            let header = if ty.is_readonly() { header.with(Modifier::Readonly) } else { header };
            let field = self.add_field(Field::new(header, FieldKind::PrimaryParameter(index)));
            self.table.primary_fields.push(field);
        }
    }

    fn constructor_header(&self) -> MemberHeader {
        let is_abstract = self.symbols[self.def].is_abstract();
        let accessibility = if is_abstract { Accessibility::Protected } else { Accessibility::Public };
        MemberHeader { accessibility, ..self.implicit_header(names::constructor()) }
    }

    fn implicit_constructors(&mut self) {
        let (symbols, ty) = (self.symbols, &self.symbols[self.def]);
        let copy = self.table.record_member(Synthesized::RecordCopyConstructor);
        let has_constructor = self.table.methods(names::constructor()).any(|method| Some(method) != copy)
            || self.table.deferred.has(names::constructor());
        if ty.kind == TypeKind::Class && !ty.is_static() && !has_constructor {
            self.synthesize(self.constructor_header(), MethodKind::Constructor, Synthesized::DefaultConstructor, None);
        }
        let initializes_static = |member: &Member| match *member {
            Member::Field(field) => {
                symbols[field].is_static() && !symbols[field].is_const() && symbols[field].initializer.is_some()
            }
            _ => false,
        };
        if self.table.named(names::static_constructor()).is_empty() && self.table.all.iter().any(initializes_static) {
            let header = self.implicit_header(names::static_constructor()).with(Modifier::Static);
            self.synthesize(header, MethodKind::StaticConstructor, Synthesized::StaticConstructor, None);
        }
    }

    fn top_level_statements(&mut self) {
        let symbols = self.symbols;
        let top_level = symbols.units.get(symbols[self.def].unit.index()).and_then(|unit| unit.top_level);
        let Some((_, file)) = top_level.filter(|&(def, _)| def == self.def) else { return };
        let Some(function) = symbols.tree(file).top_level else { return };
        let syntax = Scope { ty: Some(self.def), ..symbols.file_scope(file) }.at(function);
        let node = symbols.node(syntax);
        let name = Ident { name: name!("<Main>$"), span: Span { end: node.span.start, ..node.span } };
        let header = self.header(name, ModifierSet::of(&[Modifier::Static]), false, true);
        let header = if node.has_await { header.with(Modifier::Async) } else { header };
        self.add_method(self.declared_method(header, MethodKind::TopLevel, syntax, None));
    }
}

fn initializer(scope: Scope, value: Option<ast::ExprId>) -> Option<Initializer> {
    value.map(|value| Initializer::Expr(scope.at(value)))
}

fn parameter_names(parameters: &[ast::Parameter]) -> Box<[Ident]> {
    parameters.iter().map(|parameter| parameter.name).collect()
}

fn absent_body(header: MemberHeader) -> MethodBody {
    if header.is_abstract() {
        MethodBody::Abstract
    } else if header.modifiers.has(Modifier::Extern) {
        MethodBody::Extern
    } else {
        MethodBody::Omitted
    }
}

/// The header of the hidden field behind a member.
fn storage_header(of: MemberHeader, name: Name) -> MemberHeader {
    let modifiers = of.modifiers.intersection(ModifierSet::of(&[Modifier::Static, Modifier::Unsafe]));
    MemberHeader { name, accessibility: Accessibility::Private, modifiers, is_implicit: true, ..of }
}
