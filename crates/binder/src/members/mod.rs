//! Member access (§12.8.7): what `a.b` means.

mod by_name;
mod errors;
mod extensions;
mod fields;

use whet_base::{Diagnostic, Span};
use whet_bound::Expr;
use whet_symbols::{EventRef, FieldRef, Member, MethodKind, MethodRef, NamespaceOrType, PropertyRef, TypeId, TypeList};
use whet_syntax::ast::{self, ExprId, Ident, SimpleName};

use crate::context::{Binder, error_expr};
use crate::lookup::Lookup;
use crate::names::Found;
use crate::operand::{MethodGroup, Operand, Qualifier, Term};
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
            ast::ExprKind::NullForgiving(inner) => self.bind_forgiven(*inner, is_invoked, span),
            ast::ExprKind::Parenthesized(inner) => match self.bind_term(*inner) {
                term @ (Term::Type(..) | Term::Namespace(..)) => Term::Operand(self.term_to_operand(term)),
                term => term,
            },
            _ => Term::Operand(self.bind_operand(id)),
        }
    }

    /// `operand!`
    fn bind_forgiven(&mut self, operand: ExprId, is_invoked: bool, span: Span) -> Term {
        let term = self.bind_term_as(operand, is_invoked);
        let is_called = is_invoked && matches!(term, Term::Operand(Operand::MethodGroup(_)));
        if matches!(self.tree[self.tree.unparenthesized(operand)].kind, ast::ExprKind::NullForgiving(_)) {
            self.error(8715, span, "one `!` is enough");
        } else if is_called || matches!(term, Term::Type(..) | Term::Namespace(..)) {
            self.error(8598, span, "`!` can only follow a value");
        }
        term
    }

    /// Reads the term, or reports that it is no value.
    pub(crate) fn term_to_operand(&mut self, term: Term) -> Operand {
        match term {
            Term::Operand(Operand::Value(value)) => self.check_readable(value).into(),
            Term::Operand(Operand::MethodGroup(group)) if self.is_operator_group(&group) => {
                self.fail(Diagnostic::error(571, group.span, "an operator cannot be used by its name")).into()
            }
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

    /// Those of extension blocks are also ordinary static methods.
    fn is_operator_group(&self, group: &MethodGroup) -> bool {
        let is_operator = |it: &MethodRef| {
            let method = &self.symbols[it.def];
            matches!(method.kind, MethodKind::Operator | MethodKind::Conversion) && method.extension.is_none()
        };
        !group.methods.is_empty() && group.methods.iter().all(is_operator)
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
            Lookup::Nothing if matches!(qualifier, Qualifier::Type(_)) => {
                (self.extension_accessors(ty, name.name), None)
            }
            Lookup::Nothing => (Vec::new(), None),
        };
        let group = MethodGroup { qualifier, name, type_arguments, methods, rejected, span };
        if group.methods.is_empty() {
            return self.extension_member(group, is_invoked);
        }
        Term::Operand(Operand::MethodGroup(Box::new(group)))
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
                    let message =
                        format!("the type `{}` must be named through its enclosing type", self.symbols[def].name);
                    self.error(572, span, message);
                }
                let all: TypeList = self.symbols.type_args(owner).iter().chain(&*arguments).copied().collect();
                self.name_term(NamespaceOrType::Type(self.symbols.named(def, &all)), span)
            }
            Member::Method(_) => self.fail(Diagnostic::internal(span, "a method outside its group")).into(),
        }
    }

    /// The type of the object that the qualifier gives to an instance member.
    pub(crate) fn instance_type(&self, qualifier: &Qualifier) -> Option<TypeId> {
        match qualifier {
            Qualifier::Implicit => Some(self.containing_type()),
            Qualifier::Type(_) => None,
            Qualifier::Value(value) | Qualifier::Base(value) | Qualifier::TypeOrValue(value) => Some(value.ty),
        }
    }
}
