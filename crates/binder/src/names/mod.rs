//! Simple names (§12.8.4): what each one means where it stands.

mod errors;
mod nameof;
mod variables;

use whet_base::{Name, Span};
use whet_bound::FunctionId;
use whet_symbols::{FieldRef, Imported, Member, MethodRef, NamespaceOrType, PropertyRef, TypeDefId, TypeId, TypeList};
use whet_syntax::ast::{self, ExprId, Ident, SimpleName, TypeSyntaxKind};

use crate::context::{Binder, Place, error_expr};
use crate::lookup::Lookup;
use crate::operand::{MethodGroup, Operand, Qualifier, Term};
use crate::scopes::Meaning;

/// The declaration that a simple name refers to.
pub(crate) enum Found {
    /// Something that this body declares, in this function.
    Body(Meaning, FunctionId),
    /// The primary constructor's parameter at this index.
    PrimaryParameter(TypeDefId, usize),
    Member(TypeId, Member),
    Methods(Vec<MethodRef>),
    Name(NamespaceOrType),
    Ambiguous(Member, Member),
    /// With the member that came closest.
    Nothing(Option<Member>),
}

impl Binder<'_> {
    pub(crate) fn bind_name(&mut self, name: &SimpleName, is_invoked: bool, span: Span) -> Term {
        if self.is_focus(name.ident.span) {
            self.offer_scope();
        }
        let type_arguments = self.bind_type_arguments(name);
        let found = self.find_name(name.ident, type_arguments, is_invoked);
        if matches!(found, Found::Member(_, Member::Field(_) | Member::Property(_))) {
            self.names.member_uses.push((self.cx.names, name.ident));
        }
        self.found_term(found, name.ident, type_arguments, is_invoked, span)
    }

    pub(crate) fn bind_type_arguments(&mut self, name: &SimpleName) -> TypeList {
        let bind = |&argument: &ast::TypeSyntaxId| match self.tree[argument].kind {
            TypeSyntaxKind::Omitted if self.cx.in_nameof => TypeId::OBJECT,
            _ => self.bind_type(argument),
        };
        name.type_arguments.iter().map(bind).collect()
    }

    pub(crate) fn find_name(&mut self, name: Ident, arguments: TypeList, is_invoked: bool) -> Found {
        let (symbols, scope, arity) = (self.symbols, self.cx.scope, arguments.len());
        match self.names.find(self.cx.names, name.name) {
            Some((meaning @ Meaning::Function(_), function)) => return Found::Body(meaning, function),
            Some((meaning, function)) if arity == 0 => return Found::Body(meaning, function),
            _ => {}
        }
        if let Some(param) = symbols.method_type_param(scope, name.name).filter(|_| arity == 0) {
            return Found::Name(NamespaceOrType::Type(symbols[param].ty));
        }
        // A primary constructor's parameters hide members in initialisers, and are hidden by them elsewhere.
        let parameter = |def| self.primary_parameter(def, name.name).filter(|_| arity == 0);
        if matches!(self.cx.place, Place::FieldInitializer | Place::ConstructorInitializer)
            && self.method.is_some_and(|method| self.is_primary_constructor(method))
            && let Some(found) = scope.ty.and_then(parameter)
        {
            return found;
        }
        let mut rejected = None;
        for def in symbols.self_and_outers(scope.ty) {
            if let Some(&param) =
                symbols[def].type_params.iter().find(|&&it| symbols[it].name == name.name && arity == 0)
            {
                return Found::Name(NamespaceOrType::Type(symbols[param].ty));
            }
            match self.lookup_members(symbols[def].ty, name.name, arity, is_invoked, None) {
                Lookup::Methods(methods) => return Found::Methods(methods),
                Lookup::Single(owner, member) => return Found::Member(owner, member),
                Lookup::Ambiguous(first, second) => return Found::Ambiguous(first, second),
                Lookup::Rejected(member) => rejected = rejected.or(Some(member)),
                Lookup::Nothing => match self.extension_accessors(symbols[def].ty, name.name) {
                    accessors if accessors.is_empty() => {}
                    accessors => return Found::Methods(accessors),
                },
            }
            if let Some(found) = parameter(def).filter(|_| Some(def) == scope.ty) {
                return found;
            }
        }
        self.find_imported(name, arguments, is_invoked, rejected)
    }

    fn primary_parameter(&self, def: TypeDefId, name: Name) -> Option<Found> {
        let parameters = &self.symbols.signature(self.symbols.primary_constructor(def)?).params;
        Some(Found::PrimaryParameter(def, parameters.iter().position(|param| param.name == name)?))
    }

    fn find_imported(&mut self, name: Ident, arguments: TypeList, is_invoked: bool, rejected: Option<Member>) -> Found {
        let (symbols, scope, mut diagnostics) = (self.symbols, self.cx.scope, Vec::new());
        let suits = |owner, member| {
            self.has_arity(member, arguments.len()) && (!is_invoked || self.is_invocable(owner, member))
        };
        let found = match symbols.lookup_in_namespaces(scope, name, &arguments, is_invoked, &suits, &mut diagnostics) {
            Some(Imported::Name(found)) => Found::Name(found),
            Some(Imported::Members(members)) => match (self.methods_among(&members), &members[..]) {
                (methods, &[(_, first), (_, second), ..]) if methods.is_empty() => Found::Ambiguous(first, second),
                (methods, &[(owner, member)]) if methods.is_empty() => Found::Member(owner, member),
                (methods, _) => Found::Methods(methods),
            },
            None if name.name.as_str() == "nint" => Found::Name(NamespaceOrType::Type(TypeId::NINT)),
            None if name.name.as_str() == "nuint" => Found::Name(NamespaceOrType::Type(TypeId::NUINT)),
            None => Found::Nothing(rejected.or_else(|| self.unsuitable_import(name, arguments))),
        };
        self.diagnostics.extend(diagnostics);
        found
    }

    /// What the name would mean if any type or member would do.
    fn unsuitable_import(&self, name: Ident, arguments: TypeList) -> Option<Member> {
        let symbols = self.symbols;
        match symbols.lookup_in_namespaces(self.cx.scope, name, &arguments, false, &|_, _| true, &mut Vec::new())? {
            Imported::Name(NamespaceOrType::Type(ty)) => symbols.def_of(ty).map(Member::Type),
            Imported::Name(NamespaceOrType::Namespace(_)) => None,
            Imported::Members(members) => members.first().map(|&(_, member)| member),
        }
    }

    /// The type of the variable, constant or property that was found.
    pub(crate) fn found_type(&self, found: &Found) -> Option<TypeId> {
        let symbols = self.symbols;
        match *found {
            Found::Body(Meaning::Local(local), _) => Some(self.body[local].ty),
            Found::PrimaryParameter(def, index) => {
                Some(symbols.signature(symbols.primary_constructor(def)?).params[index].ty)
            }
            Found::Member(owner, Member::Field(def)) => Some(symbols.field_type(FieldRef { def, owner })),
            Found::Member(owner, Member::Property(def)) => {
                Some(symbols.property_type(PropertyRef { def, owner, args: TypeList::EMPTY }))
            }
            _ => None,
        }
    }

    pub(crate) fn found_term(
        &mut self,
        found: Found,
        name: Ident,
        type_arguments: TypeList,
        is_invoked: bool,
        span: Span,
    ) -> Term {
        let group = |methods| {
            let group =
                MethodGroup { qualifier: Qualifier::Implicit, name, type_arguments, methods, rejected: None, span };
            Term::Operand(Operand::MethodGroup(Box::new(group)))
        };
        let term = match found {
            Found::Body(Meaning::Local(local), _) => self.use_local(local, span).into(),
            Found::Body(Meaning::RangeVariable(local), _) => {
                let identifier = self.use_local(local, span);
                let value = self.range_variable(identifier, name);
                self.note_range_use(name, value.ty);
                return value.into();
            }
            Found::Body(Meaning::Function(method), owner) => {
                if !self.symbols[method].is_static() && !self.cx.in_nameof {
                    self.check_static_capture(owner, name.name, span);
                }
                group(vec![self.symbols.method_ref(method)])
            }
            Found::Body(Meaning::Pending(declared), _) => self.fail(self.used_too_early(name, declared)).into(),
            Found::PrimaryParameter(def, index) => self.use_primary_parameter(def, index, name).into(),
            Found::Member(owner, member) => self.member_term(Qualifier::Implicit, owner, member, type_arguments, span),
            Found::Methods(methods) => group(methods),
            Found::Name(found) => self.name_term(found, span),
            Found::Ambiguous(first, second) => self.fail(self.ambiguous_members(first, second, span)).into(),
            Found::Nothing(Some(member)) => {
                self.fail(self.rejected_member(member, None, type_arguments.len(), name.span)).into()
            }
            Found::Nothing(None) | Found::Body(Meaning::Label(_), _) => match name.is_missing() {
                true => error_expr(span, Vec::new()).into(),
                false => self.fail(self.unknown_name(name, type_arguments.len(), is_invoked)).into(),
            },
        };
        self.note(name, |binder| binder.entity_of(name.name, &term));
        term
    }

    pub(crate) fn name_term(&mut self, found: NamespaceOrType, span: Span) -> Term {
        match found {
            NamespaceOrType::Namespace(namespace) => Term::Namespace(namespace, span),
            NamespaceOrType::Type(TypeId::ERROR) => error_expr(span, Vec::new()).into(),
            NamespaceOrType::Type(ty) => {
                if !self.cx.in_nameof && !self.symbols.type_args(ty).is_empty() {
                    self.diagnostics.extend(self.symbols.type_constraint_errors(ty, span));
                }
                self.check_obsolete_type(ty, span);
                Term::Type(ty, span)
            }
        }
    }

    /// `_`, where nothing of that name is declared.
    pub(crate) fn is_discard(&mut self, id: ExprId) -> bool {
        matches!(&self.tree[id].kind, ast::ExprKind::Name(name)
            if name.is_keyword("_") && matches!(self.find_name(name.ident, TypeList::EMPTY, false), Found::Nothing(_)))
    }
}
