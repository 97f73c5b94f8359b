//! Member access (§12.8.7): what `a.b` means.

use std::sync::LazyLock;

use whet_base::{Diagnostic, Name, Span};
use whet_bound::{Expr, ExprKind};
use whet_symbols::{EventRef, FieldKind, FieldRef, Member, MethodKind, NamespaceOrType, PropertyRef, TypeId, TypeList};
use whet_syntax::ast::{self, ExprId, Ident, SimpleName};

use crate::context::{Binder, error_expr};
use crate::lookup::Lookup;
use crate::names::Found;
use crate::operand::{CallArgument, MethodGroup, Operand, Qualifier, Term};
use crate::spelling::closest;
use crate::survey::Entity;

impl Binder<'_> {
    /// An expression that may name a type or a namespace, or a property that is not read.
    pub(crate) fn bind_term(&mut self, id: ExprId) -> Term {
        self.bind_term_as(id, false)
    }

    /// What precedes the arguments of a call.
    pub(crate) fn bind_callee(&mut self, id: ExprId) -> Operand {
        let term = self.bind_term_as(id, true);
        self.term_to_operand(term)
    }

    fn bind_term_as(&mut self, id: ExprId, is_invoked: bool) -> Term {
        let ast::Expr { span, kind } = &self.tree[id];
        let span = *span;
        match kind {
            ast::ExprKind::Name(name) => self.bind_name(name, is_invoked, span),
            ast::ExprKind::PredefinedType(keyword) => Term::Type(self.symbols.predefined(*keyword), span),
            ast::ExprKind::AliasQualified { alias, name } => {
                let left = self.symbols.lookup_alias(self.cx.scope, *alias, &mut self.diagnostics);
                self.bind_qualified_name(left, name, span)
            }
            ast::ExprKind::Member { receiver, name } => self.bind_member_access(*receiver, name, is_invoked, span),
            ast::ExprKind::PointerMember { receiver, name } => {
                let pointer = self.bind_value(*receiver);
                let (variable, arguments) = (self.dereference(pointer, span), self.bind_type_arguments(name));
                self.member_of(Qualifier::Value(variable), name.ident, arguments, is_invoked, span)
            }
            ast::ExprKind::Index { receiver, arguments } => self.bind_element_access(*receiver, arguments, span).into(),
            ast::ExprKind::Field => self.bind_backing_field(span).into(),
            ast::ExprKind::NullForgiving(inner) => self.bind_term_as(*inner, is_invoked),
            ast::ExprKind::Parenthesized(inner) => match self.bind_term(*inner) {
                term @ (Term::Type(..) | Term::Namespace(..)) => Term::Operand(self.term_to_operand(term)),
                term => term,
            },
            _ => Term::Operand(self.bind_operand(id)),
        }
    }

    /// Reads the term, or reports that it is no value.
    pub(crate) fn term_to_operand(&mut self, term: Term) -> Operand {
        match term {
            Term::Operand(Operand::Value(value)) => self.check_readable(value).into(),
            Term::Operand(operand) => operand,
            Term::Event(qualifier, event, span) => self.event_field(qualifier, event, span).into(),
            Term::Type(ty, span) => self
                .fail(Diagnostic::error(
                    119,
                    span,
                    format!("`{}` is a type, but a value is needed here", self.show(ty)),
                ))
                .into(),
            Term::Namespace(namespace, span) => {
                let name = self.symbols.display_namespace(namespace);
                self.fail(Diagnostic::error(118, span, format!("`{name}` is a namespace, but a value is needed here")))
                    .into()
            }
        }
    }

    fn bind_qualified_name(&mut self, left: NamespaceOrType, name: &SimpleName, span: Span) -> Term {
        let (symbols, scope, arguments) = (self.symbols, self.cx.scope, self.bind_type_arguments(name));
        if self.is_focus(name.ident.span) {
            self.offer_qualified(left);
        }
        let found = symbols.lookup_qualified(scope, left, name.ident, &arguments, &mut self.diagnostics);
        self.note(name.ident, |_| found.map(Entity::from));
        match found {
            Some(found) => self.name_term(found, span),
            None => self.fail(symbols.name_not_found(scope, Some(left), name.ident, arguments.len())).into(),
        }
    }

    fn bind_member_access(&mut self, receiver: ExprId, name: &SimpleName, is_invoked: bool, span: Span) -> Term {
        let syntax = &self.tree[receiver];
        let left = match &syntax.kind {
            ast::ExprKind::Base => Err(self.bind_base(syntax.span)),
            ast::ExprKind::Name(left) if left.type_arguments.is_empty() => {
                if self.is_focus(left.ident.span) {
                    self.offer_scope();
                }
                let found = self.find_name(left.ident, TypeList::EMPTY, false);
                match self.namesake_type(&found, left.ident) {
                    Some(ty) => Err(self.type_or_value(found, ty, left.ident, name, is_invoked)),
                    None => Ok(self.found_term(found, left.ident, TypeList::EMPTY, false, syntax.span)),
                }
            }
            _ => Ok(self.bind_term(receiver)),
        };
        self.member_of_term(left, name, is_invoked, span)
    }

    /// `left` is a term, or else what can only be a qualifier.
    pub(crate) fn member_of_term(
        &mut self,
        left: Result<Term, Qualifier>,
        name: &SimpleName,
        is_invoked: bool,
        span: Span,
    ) -> Term {
        let qualifier = match left {
            Ok(Term::Namespace(namespace, _)) => {
                return self.bind_qualified_name(NamespaceOrType::Namespace(namespace), name, span);
            }
            Ok(Term::Type(ty, _)) => Qualifier::Type(ty),
            Ok(term) => Qualifier::Value(self.receiver_value(term)),
            Err(qualifier) => qualifier,
        };
        let arguments = self.bind_type_arguments(name);
        self.member_of(qualifier, name.ident, arguments, is_invoked, span)
    }

    fn receiver_value(&mut self, term: Term) -> Expr {
        let error = match self.term_to_operand(term) {
            Operand::MethodGroup(group) => {
                Diagnostic::error(119, group.span, format!("`{}` is a method, and has no members", group.name.name))
                    .help("to call it, add `()`")
            }
            operand @ (Operand::Null(_) | Operand::Lambda(_)) => {
                Diagnostic::error(23, operand.span(), "this has no type, and so no members")
            }
            operand => {
                let value = self.natural_value(operand);
                if value.ty != TypeId::VOID {
                    return value;
                }
                Diagnostic::error(23, value.span, "this gives no value, so it has no members")
            }
        };
        self.fail(error)
    }

    /// The type of a value, if the value's name means that type too (§12.8.7.2).
    fn namesake_type(&self, found: &Found, name: Ident) -> Option<TypeId> {
        let symbols = self.symbols;
        let ty = self.found_type(found)?;
        let is_named_so = symbols.def_of(ty).is_some_and(|def| symbols[def].name == name.name)
            || symbols.has_alias(self.cx.scope, name.name);
        (is_named_so
            && symbols.lookup_name(self.cx.scope, name, &[], &mut Vec::new()) == Some(NamespaceOrType::Type(ty)))
        .then_some(ty)
    }

    fn type_or_value(
        &mut self,
        found: Found,
        ty: TypeId,
        left: Ident,
        name: &SimpleName,
        is_invoked: bool,
    ) -> Qualifier {
        let value = |binder: &mut Self| {
            let term = binder.found_term(found, left, TypeList::EMPTY, false, left.span);
            binder.receiver_value(term)
        };
        self.note(left, |_| Some(Entity::Type(ty)));
        if self.is_focus(name.ident.span) {
            return Qualifier::TypeOrValue(value(self));
        }
        match self.lookup_members(ty, name.ident.name, name.type_arguments.len(), is_invoked, None) {
            Lookup::Single(_, member)
                if matches!(member, Member::Type(_)) || self.symbols.header(member).is_static() =>
            {
                Qualifier::Type(ty)
            }
            Lookup::Methods(methods) if methods.iter().any(|method| self.symbols[method.def].is_static()) => {
                let is_mixed = methods.iter().any(|method| !self.symbols[method.def].is_static());
                let value = self.attempt(|binder| is_mixed.then(|| value(binder)));
                value.map_or(Qualifier::Type(ty), Qualifier::TypeOrValue)
            }
            _ => Qualifier::Value(value(self)),
        }
    }

    /// The type whose members a qualifier reaches, and the receiver's type for the rule on protected access.
    pub(crate) fn qualifier_types(&self, qualifier: &Qualifier) -> (TypeId, Option<TypeId>) {
        match qualifier {
            Qualifier::Implicit => (self.containing_type(), None),
            Qualifier::Type(ty) => (*ty, None),
            Qualifier::Base(this) => (this.ty, None),
            Qualifier::Value(value) | Qualifier::TypeOrValue(value) => (value.ty, Some(value.ty)),
        }
    }

    pub(crate) fn member_of(
        &mut self,
        qualifier: Qualifier,
        name: Ident,
        type_arguments: TypeList,
        is_invoked: bool,
        span: Span,
    ) -> Term {
        if self.is_focus(name.span) && self.is_written(name) {
            self.offer_members(&qualifier);
        }
        let term = self.find_member(qualifier, name, type_arguments, is_invoked, span);
        self.note(name, |binder| binder.entity_of(name.name, &term));
        term
    }

    fn find_member(
        &mut self,
        qualifier: Qualifier,
        name: Ident,
        type_arguments: TypeList,
        is_invoked: bool,
        span: Span,
    ) -> Term {
        let (ty, through) = self.qualifier_types(&qualifier);
        if ty == TypeId::ERROR || name.is_missing() {
            return error_expr(span, qualifier.into_value().into_iter().collect()).into();
        }
        if let Some(index) = self.tuple_element_index(ty, name.name, is_invoked)
            && let Qualifier::Value(tuple) = qualifier
        {
            return self.tuple_element(tuple, index, span).into();
        }
        let (methods, rejected) = match self.lookup_members(ty, name.name, type_arguments.len(), is_invoked, through) {
            Lookup::Single(owner, member) => return self.member_term(qualifier, owner, member, type_arguments, span),
            Lookup::Ambiguous(first, second) => {
                return self.fail(self.ambiguous_members(first, second, name.span)).into();
            }
            Lookup::Methods(methods) => (methods, None),
            Lookup::Rejected(member) => (Vec::new(), Some(member)),
            Lookup::Nothing => (self.extension_accessors(&qualifier, name.name), None),
        };
        let group = MethodGroup { qualifier, name, type_arguments, methods, rejected, span };
        if group.methods.is_empty() {
            return self.extension_member(group, is_invoked);
        }
        Term::Operand(Operand::MethodGroup(Box::new(group)))
    }

    /// The accessors of an extension property can be called by name, as `Extensions.get_Name(receiver)`.
    fn extension_accessors(&self, qualifier: &Qualifier, name: Name) -> Vec<whet_symbols::MethodRef> {
        let symbols = self.symbols;
        let &Qualifier::Type(ty) = qualifier else { return Vec::new() };
        let members = symbols.def_of(ty).map_or(&[][..], |def| symbols.structural_members(def));
        let accessible = members.iter().filter(|&&member| {
            member.as_method().is_some_and(|def| symbols[def].extension.is_some() && symbols[def].name == name)
                && symbols.is_accessible(member, self.cx.scope, None)
        });
        accessible.filter_map(|member| Some(symbols.method_in(member.as_method()?, ty))).collect()
    }

    /// An extension property, or else the group for overload resolution to find extension methods for.
    fn extension_member(&mut self, group: MethodGroup, is_invoked: bool) -> Term {
        let symbols = self.symbols;
        let (ty, through) = self.qualifier_types(&group.qualifier);
        let is_base = matches!(group.qualifier, Qualifier::Base(_));
        let mut has_methods = false;
        for candidates in symbols.extension_candidates(self.cx.scope, group.name.name).iter().filter(|_| !is_base) {
            has_methods |= candidates.iter().any(|member| matches!(member, Member::Method(_)));
            let properties = candidates.iter().filter_map(|&member| match member {
                Member::Property(property) if symbols[property].is_extension == through.is_some() => Some(property),
                _ => None,
            });
            let properties: Vec<_> = properties.collect();
            if !properties.is_empty()
                && let Some(property) = self.resolve_extension_property(&properties, ty, group.span)
                && (!is_invoked || symbols.is_delegate(symbols.property_type(property)))
            {
                return self.extension_property(group.qualifier, property, group.span).into();
            }
        }
        if has_methods && (is_invoked || !self.cx.in_nameof && !self.is_missing(&group)) {
            return Term::Operand(Operand::MethodGroup(Box::new(group)));
        }
        self.report(self.missing_member(&group));
        error_expr(group.span, group.qualifier.into_value().into_iter().collect()).into()
    }

    fn extension_property(&mut self, qualifier: Qualifier, property: PropertyRef, span: Span) -> Expr {
        let symbols = self.symbols;
        let receiver = qualifier.into_value().zip(symbols[property.def].extension).map(|(value, block)| {
            let receiver = symbols.extension_receiver(block);
            let ty = symbols.substitute(receiver.ty, &symbols.property_substitution(property));
            self.extension_receiver_argument(value, ty, receiver.ref_kind)
        });
        self.property_access(Qualifier::Type(property.owner), property, receiver.into_iter().collect(), span)
    }

    /// A member that is not a method.
    pub(crate) fn member_term(
        &mut self,
        qualifier: Qualifier,
        owner: TypeId,
        member: Member,
        arguments: TypeList,
        span: Span,
    ) -> Term {
        match member {
            Member::Field(def) => self.field_access(qualifier, FieldRef { def, owner }, span).into(),
            Member::Property(def) => self
                .property_access(qualifier, PropertyRef { def, owner, args: TypeList::EMPTY }, Vec::new(), span)
                .into(),
            Member::Event(def) => Term::Event(qualifier, EventRef { def, owner }, span),
            Member::Type(def) => {
                if matches!(qualifier, Qualifier::Value(_) | Qualifier::Base(_)) {
                    self.error(
                        572,
                        span,
                        format!("the type `{}` must be named through its enclosing type", self.symbols[def].name),
                    );
                }
                let all: TypeList = self.symbols.type_args(owner).iter().chain(&*arguments).copied().collect();
                self.name_term(NamespaceOrType::Type(self.symbols.named(def, &all)), span)
            }
            Member::Method(_) => self.fail(Diagnostic::internal(span, "a method outside its group")).into(),
        }
    }

    fn field_access(&mut self, qualifier: Qualifier, field: FieldRef, span: Span) -> Expr {
        let (symbols, definition) = (self.symbols, &self.symbols[field.def]);
        let receiver = self.qualify(qualifier, Member::Field(field.def), span).into_expr().map(Box::new);
        let mut access = Expr::new(ExprKind::Field(receiver, field), symbols.field_type(field), span);
        match definition.kind {
            _ if self.cx.in_nameof => {}
            FieldKind::Const | FieldKind::EnumMember { .. } => {
                let Some(value) = crate::constant_value(symbols, field.def) else {
                    return error_expr(span, Vec::new());
                };
                access.constant = Some(value.clone());
                // Within their own enum, members have the underlying type (§19.4).
                if self.cx.scope.ty == Some(definition.owner) && symbols.is_enum(field.owner) {
                    access.ty = symbols.enum_underlying(access.ty).unwrap_or(access.ty);
                }
            }
            FieldKind::FixedBuffer { .. } => {
                self.require_unsafe(span);
                let pointer = symbols.pointer(access.ty);
                return Expr::new(ExprKind::AddressOf(Box::new(access)), pointer, span);
            }
            _ => self.check_pointer_use(access.ty, span),
        }
        access
    }

    fn bind_backing_field(&mut self, span: Span) -> Expr {
        let field = self.method.and_then(|method| match self.symbols[method].kind {
            MethodKind::Getter(property) | MethodKind::Setter(property) => self.symbols[property].backing_field(),
            _ => None,
        });
        match field {
            Some(field) => self.field_access(Qualifier::Implicit, self.symbols.field_ref(field), span),
            None => self.fail(Diagnostic::error(103, span, "there is no backing `field` here")),
        }
    }

    /// A field-like event is a field within its own type (§15.8.2).
    pub(crate) fn event_field(&mut self, qualifier: Qualifier, event: EventRef, span: Span) -> Expr {
        let event = self.overriding_event(&qualifier, event).unwrap_or(event);
        let definition = &self.symbols[event.def];
        let mut enclosing = std::iter::successors(self.cx.scope.ty, |&def| self.symbols[def].outer);
        let message = format!("the event `{}` can only stand before `+=` or `-=`", definition.name);
        match definition.backing_field() {
            Some(def) if enclosing.any(|it| it == definition.owner) => {
                self.field_access(qualifier, FieldRef { def, owner: event.owner }, span)
            }
            Some(_) => {
                self.fail(Diagnostic::error(70, span, format!("{message} outside `{}`", self.show(event.owner))))
            }
            None => self.fail(Diagnostic::error(79, span, message)),
        }
    }

    /// Lookup passes over overrides, but each has a field of its own.
    fn overriding_event(&self, qualifier: &Qualifier, event: EventRef) -> Option<EventRef> {
        let symbols = self.symbols;
        let receiver =
            self.instance_type(qualifier).filter(|&ty| ty != event.owner && !symbols.is_interface(event.owner))?;
        let adder = symbols.find_override(receiver, symbols.method_in(symbols[event.def].adder()?, event.owner));
        let MethodKind::Adder(def) = symbols[adder.def].kind else { return None };
        Some(EventRef { def, owner: adder.owner })
    }

    /// The type of the object that the qualifier gives to an instance member.
    pub(crate) fn instance_type(&self, qualifier: &Qualifier) -> Option<TypeId> {
        match qualifier {
            Qualifier::Implicit => Some(self.containing_type()),
            Qualifier::Type(_) => None,
            Qualifier::Value(value) | Qualifier::Base(value) | Qualifier::TypeOrValue(value) => Some(value.ty),
        }
    }

    pub(crate) fn tuple_element_index(&self, ty: TypeId, name: Name, is_invoked: bool) -> Option<usize> {
        let elements = self.symbols.tuple_elements(ty)?;
        let numbered = || {
            name.as_str().strip_prefix("Item").filter(|it| !it.starts_with('0'))?.parse::<usize>().ok()?.checked_sub(1)
        };
        let index = self.symbols.tuple_names(ty).iter().position(|&it| it == Some(name)).or_else(numbered)?;
        let element = *elements.get(index)?;
        (!is_invoked || self.symbols.is_delegate(element) || self.symbols.is_pointer(element)).then_some(index)
    }

    pub(crate) fn tuple_element(&self, tuple: Expr, index: usize, span: Span) -> Expr {
        static FIELDS: LazyLock<[Name; 8]> =
            LazyLock::new(|| ["Item1", "Item2", "Item3", "Item4", "Item5", "Item6", "Item7", "Rest"].map(Name::new));
        let Some(field) = self.symbols.find_field(tuple.ty, FIELDS[index.min(7)]) else {
            return error_expr(span, vec![tuple]);
        };
        let element = Expr::new(ExprKind::Field(Some(Box::new(tuple)), field), self.symbols.field_type(field), span);
        if index < 7 { element } else { self.tuple_element(element, index - 7, span) }
    }

    /// The methods of this name, for a construct that calls one by pattern.
    pub(crate) fn method_group(&self, qualifier: Qualifier, name: Name, span: Span) -> MethodGroup {
        let (ty, through) = self.qualifier_types(&qualifier);
        let (methods, rejected) = match self.lookup_members(ty, name, 0, true, through) {
            Lookup::Methods(methods) => (methods, None),
            Lookup::Rejected(member) => (Vec::new(), Some(member)),
            Lookup::Nothing | Lookup::Single(..) | Lookup::Ambiguous(..) => (Vec::new(), None),
        };
        MethodGroup { qualifier, name: Ident { name, span }, type_arguments: TypeList::EMPTY, methods, rejected, span }
    }

    pub(crate) fn call_method(&mut self, receiver: Expr, name: Name, arguments: Vec<CallArgument>, span: Span) -> Expr {
        if receiver.ty == TypeId::ERROR {
            return self.abandon_call(Some(receiver.into()), arguments, span);
        }
        self.invoke(self.method_group(Qualifier::Value(receiver), name, span), arguments, span)
    }

    pub(crate) fn call_static(&mut self, ty: TypeId, name: Name, arguments: Vec<CallArgument>, span: Span) -> Expr {
        self.invoke(self.method_group(Qualifier::Type(ty), name, span), arguments, span)
    }

    /// Reads a field or a property.
    pub(crate) fn read_member(&mut self, receiver: Expr, name: Name, span: Span) -> Expr {
        let term = self.member_of(Qualifier::Value(receiver), Ident { name, span }, TypeList::EMPTY, false, span);
        match self.term_to_operand(term) {
            Operand::Value(value) => value,
            _ => self.fail(Diagnostic::error(
                154,
                span,
                format!("`{name}` must be a field or a property that can be read"),
            )),
        }
    }

    /// Why a group has no methods.
    pub(crate) fn missing_member(&self, group: &MethodGroup) -> Diagnostic {
        let ((ty, through), Ident { name, span }) = (self.qualifier_types(&group.qualifier), group.name);
        if let Some(member) = group.rejected {
            return self.rejected_member(member, through, group.type_arguments.len(), span);
        }
        if let Some(error) = self.symbols.unsupported_member(self.cx.scope, ty, name, through.is_some(), span) {
            return error;
        }
        let number = match through {
            Some(_) => 1061,
            None if self.symbols.as_type_param(ty).is_some() => 704,
            None => 117,
        };
        let error = Diagnostic::error(number, span, format!("`{}` has no member named `{name}`", self.show(ty)));
        let members: Vec<_> = self.member_names(ty).collect();
        let synonym = match name.as_str() {
            "Length" | "Size" => Some(whet_base::name!("Count")),
            "Count" => Some(whet_base::name!("Length")),
            _ => None,
        };
        match closest(name, members.iter().copied()).or(synonym.filter(|it| members.contains(it))) {
            Some(similar) => error.help(format!("did you mean `{similar}`?")),
            None => error,
        }
    }

    /// The accessible members of a type, to suggest in place of a misspelt one.
    pub(crate) fn member_names(&self, ty: TypeId) -> impl Iterator<Item = Name> {
        let symbols = self.symbols;
        let members =
            symbols.self_and_bases(ty).filter_map(|ty| symbols.def_of(ty)).flat_map(|def| symbols.members(def));
        let accessible = members.filter(|&&member| symbols.is_accessible(member, self.cx.scope, None));
        accessible.map(|&member| symbols.header(member).name).chain(symbols.tuple_names(ty).iter().flatten().copied())
    }

    pub(crate) fn rejected_member(
        &self,
        member: Member,
        through: Option<TypeId>,
        arity: usize,
        span: Span,
    ) -> Diagnostic {
        let (symbols, name) = (self.symbols, self.symbols.display_member(member));
        if !symbols.is_accessible(member, self.cx.scope, None) {
            return symbols.inaccessible(member, span);
        }
        if let Some(through) = through.filter(|_| !symbols.is_accessible(member, self.cx.scope, through)) {
            let (found, own) = (self.show(through), self.show(self.containing_type()));
            let message = format!("the protected member `{name}` cannot be used through `{found}`");
            return Diagnostic::error(1540, span, message)
                .help(format!("the receiver must be `{own}` or derive from it"));
        }
        if self.has_arity(member, arity) {
            let help =
                if matches!(member, Member::Type(_)) { "to create one, add `new`" } else { "remove the parentheses" };
            return Diagnostic::error(1955, span, format!("`{name}` is not a method, so it cannot be called"))
                .help(help);
        }
        let (number, expected) = match member {
            Member::Method(method) => (308, symbols[method].type_params.len()),
            Member::Type(def) => (308, symbols[def].arity()),
            Member::Field(_) | Member::Property(_) | Member::Event(_) => (307, 0),
        };
        match expected {
            0 => Diagnostic::error(number, span, format!("`{name}` takes no type arguments")),
            1 => Diagnostic::error(305, span, format!("`{name}` takes 1 type argument")),
            _ => Diagnostic::error(305, span, format!("`{name}` takes {expected} type arguments")),
        }
    }

    pub(crate) fn ambiguous_members(&self, first: Member, second: Member, span: Span) -> Diagnostic {
        let [first, second] = [first, second].map(|member| self.symbols.display_member(member));
        Diagnostic::error(229, span, format!("this could mean `{first}` or `{second}`"))
    }
}
