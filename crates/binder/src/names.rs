//! Simple names (§12.8.4), `this`, and `nameof`.

use whet_base::{Code, Diagnostic, Name, Span};
use whet_bound::{Expr, ExprKind, FunctionId, FunctionKind, LocalId, LocalKind};
use whet_symbols::{
    Constant, FieldRef, Imported, Member, MethodKind, MethodRef, NamespaceOrType, PropertyRef, RefKind, TypeDefId,
    TypeId, TypeList,
};
use whet_syntax::ast::{self, ExprId, Ident, SimpleName, TypeSyntaxKind};

use crate::captures::captured_field;
use crate::context::{Binder, Context, Place, error_expr};
use crate::lookup::Lookup;
use crate::operand::{MethodGroup, Operand, Qualifier, Term};
use crate::scopes::{Meaning, UNINFERRED};
use crate::spelling::closest;
use crate::survey::Entity;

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
        for def in std::iter::successors(scope.ty, |&def| symbols[def].outer) {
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
                Lookup::Nothing => {}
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
        match self.symbols.lookup_in_namespaces(self.cx.scope, name, &arguments, &mut self.diagnostics) {
            Some(Imported::Name(NamespaceOrType::Type(ty))) if is_invoked && ty != TypeId::ERROR => {
                Found::Nothing(rejected.or(self.symbols.def_of(ty).map(Member::Type)))
            }
            Some(Imported::Name(found)) => Found::Name(found),
            Some(Imported::Members(mut members)) => {
                let first = members.first().map(|&(_, member)| member);
                members.retain(|&(owner, member)| {
                    self.has_arity(member, arguments.len()) && (!is_invoked || self.is_invocable(owner, member))
                });
                let methods = self.methods_among(&members);
                match members[..] {
                    [] => Found::Nothing(rejected.or(first)),
                    _ if !methods.is_empty() => Found::Methods(methods),
                    [(owner, member)] => Found::Member(owner, member),
                    [(_, first), (_, second), ..] => Found::Ambiguous(first, second),
                }
            }
            None if name.name.as_str() == "nint" => Found::Name(NamespaceOrType::Type(TypeId::NINT)),
            None if name.name.as_str() == "nuint" => Found::Name(NamespaceOrType::Type(TypeId::NUINT)),
            None => Found::Nothing(rejected),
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

    fn unknown_name(&self, name: Ident, arity: usize, is_invoked: bool) -> Diagnostic {
        let symbols = self.symbols;
        let as_type = symbols.name_not_found(self.cx.scope, None, name, arity);
        if !is_invoked && !matches!(as_type.code, Code::Cs(246)) {
            return as_type;
        }
        let error = Diagnostic::error(103, name.span, format!("the name `{}` does not exist here", name.name));
        let types = std::iter::successors(self.cx.scope.ty, |&def| symbols[def].outer);
        let members = types.flat_map(|def| self.member_names(symbols[def].ty));
        match closest(name.name, self.names.visible(self.cx.names).chain(members)) {
            Some(similar) => error.help(format!("did you mean `{similar}`?")),
            None => Diagnostic { help: as_type.help, ..error },
        }
    }

    /// Types are resolved without regard to locals, so such a name has been reported as unknown.
    pub(crate) fn explain_locals_used_as_types(&mut self, reported: usize) {
        for error in self.diagnostics[reported..].iter_mut().filter(|it| it.code == Code::Cs(246)) {
            let name = Name::new(self.symbols.sources.text(error.span));
            if let Some((Meaning::Local(_) | Meaning::Pending(_), _)) = self.names.find(self.cx.names, name) {
                *error =
                    Diagnostic::error(118, error.span, format!("`{name}` is a variable, but a type is needed here"));
            }
        }
    }

    /// An expression variable is declared only when it is met, so an earlier use has been reported as unknown.
    pub(crate) fn explain_early_uses(&mut self, declared: Ident) {
        for index in 0..self.diagnostics.len() {
            let Diagnostic { code, span, .. } = self.diagnostics[index];
            if code == Code::Cs(103) && self.cx.block.contains(span) && self.text(span) == declared.name.as_str() {
                self.diagnostics[index] = self.used_too_early(Ident { span, ..declared }, declared.span);
            }
        }
    }

    pub(crate) fn used_too_early(&self, name: Ident, declared: Span) -> Diagnostic {
        let error = |number| {
            Diagnostic::error(number, name.span, format!("the local `{}` is used before it is declared", name.name))
                .secondary(declared, "declared here")
        };
        match self.lookup_members(self.containing_type(), name.name, 0, false, None) {
            Lookup::Single(_, field @ Member::Field(_)) => error(844)
                .help(format!("it hides the field `{}` in its whole block", self.symbols.display_member(field))),
            _ => error(841),
        }
    }

    fn use_local(&mut self, local: LocalId, span: Span) -> Expr {
        let whet_bound::Local { name, ty, kind, ref_kind, .. } = self.body[local];
        if ty == UNINFERRED {
            return self.fail(Diagnostic::error(8196, span, format!("`{name}` is used before its type is known")));
        }
        if kind == LocalKind::Constant {
            let Some(value) = self.names.constants.get(&local) else { return error_expr(span, Vec::new()) };
            return Expr { kind: ExprKind::Local(local), ty, span, constant: Some(value.clone()) };
        }
        let owner = self.body.owner(local);
        if owner != self.cx.function && !self.cx.in_nameof && self.check_static_capture(owner, name, span) {
            let is_parameter = kind == LocalKind::Parameter;
            let reason = if ref_kind != RefKind::None {
                Some((if is_parameter { 1628 } else { 8175 }, "it is a reference".to_owned()))
            } else {
                let number = if is_parameter { 9108 } else { 8175 };
                self.symbols.is_ref_like(ty).then(|| (number, format!("`{}` is a `ref struct`", self.show(ty))))
            };
            if let Some((number, reason)) = reason {
                self.error(
                    number,
                    span,
                    format!("a lambda or local function cannot capture `{name}`, because {reason}"),
                );
            }
        }
        Expr::new(ExprKind::Local(local), ty, span)
    }

    /// Whether no `static` function lies between here and the function that owns `name`.
    fn check_static_capture(&mut self, owner: FunctionId, name: Name, span: Span) -> bool {
        let Some(function) = self.static_function_within(owner) else { return true };
        let is_this = matches!(name.as_str(), "this" | "base");
        let (number, what) = match function.kind {
            FunctionKind::Lambda => (if is_this { 8821 } else { 8820 }, "lambda"),
            _ => (if is_this { 8422 } else { 8421 }, "local function"),
        };
        let error = Diagnostic::error(number, span, format!("a static {what} cannot use `{name}`"));
        self.report(error.secondary(function.span, "declared `static` here"));
        false
    }

    fn use_primary_parameter(&mut self, def: TypeDefId, index: usize, name: Ident) -> Expr {
        let (symbols, span) = (self.symbols, name.span);
        let Some(constructor) = symbols.primary_constructor(def) else { return error_expr(span, Vec::new()) };
        let param = &symbols.signature(constructor).params[index];
        self.note(name, |_| Some(Entity::of_parameter(param)));
        if self.cx.in_nameof {
            return Expr::new(ExprKind::Default, param.ty, span);
        }
        let field = if self.method == Some(constructor) {
            match captured_field(symbols, def, index) {
                Some(field) => field,
                None => return self.use_local(self.body.root().parameters[index], span),
            }
        } else {
            let in_constructor = self.method.is_some_and(|method| symbols[method].kind == MethodKind::Constructor);
            let Some(field) =
                symbols.primary_parameter_field(def, index).filter(|_| self.has_this() && !in_constructor)
            else {
                let message = format!("the primary constructor's parameter `{}` cannot be used here", name.name);
                return self.fail(Diagnostic::error(9105, span, message));
            };
            if param.ref_kind != RefKind::None || symbols.is_ref_like(param.ty) {
                let number = if param.ref_kind == RefKind::None { 9110 } else { 9109 };
                let message = format!("a member cannot use `{}`, which cannot be kept in a field", name.name);
                return self.fail(Diagnostic::error(number, span, message));
            }
            self.check_this_capture(span);
            field
        };
        Expr::new(ExprKind::Field(Some(Box::new(self.raw_this(span))), symbols.field_ref(field)), param.ty, span)
    }

    pub(crate) fn has_this(&self) -> bool {
        self.cx.place == Place::InstanceMember
    }

    /// `this`, with no check that it exists.
    pub(crate) fn raw_this(&self, span: Span) -> Expr {
        Expr::new(ExprKind::This, self.containing_type(), span)
    }

    pub(crate) fn bind_this(&mut self, span: Span) -> Expr {
        match self.cx.place {
            Place::InstanceMember => self.check_this_capture(span),
            Place::StaticMember => return self.fail(Diagnostic::error(26, span, "a static member has no `this`")),
            _ => return self.fail(Diagnostic::error(27, span, "`this` is not available here")),
        }
        self.raw_this(span)
    }

    pub(crate) fn bind_base(&mut self, span: Span) -> Qualifier {
        let error = match (self.cx.place, self.symbols.base_type(self.containing_type())) {
            (Place::InstanceMember, Some(ty)) => {
                self.check_this_capture(span);
                return Qualifier::Base(Expr::new(ExprKind::This, ty, span));
            }
            (Place::InstanceMember, None) => Diagnostic::error(174, span, "this type has no base class"),
            (Place::StaticMember, _) => Diagnostic::error(1511, span, "a static member has no `base`"),
            _ => Diagnostic::error(1512, span, "`base` is not available here"),
        };
        Qualifier::Value(self.fail(error))
    }

    fn check_this_capture(&mut self, span: Span) {
        if self.cx.function != FunctionId::ROOT
            && !self.cx.in_nameof
            && self.check_static_capture(FunctionId::ROOT, whet_base::name!("this"), span)
            && self.symbols.is_value_type(self.containing_type())
        {
            let error = Diagnostic::error(
                1673,
                span,
                "a lambda or local function in a struct cannot use `this` or its members",
            );
            self.report(error.help("copy `this` to a local, and use that"));
        }
    }

    /// `_`, where nothing of that name is declared.
    pub(crate) fn is_discard(&mut self, id: ExprId) -> bool {
        matches!(&self.tree[id].kind, ast::ExprKind::Name(name)
            if name.is_keyword("_") && matches!(self.find_name(name.ident, TypeList::EMPTY, false), Found::Nothing(_)))
    }

    /// §12.8.23, if the call is the operator and not a call of something named `nameof`.
    pub(crate) fn bind_nameof(&mut self, callee: ExprId, arguments: &[ast::Argument], span: Span) -> Option<Expr> {
        let tree = self.tree;
        let (ast::ExprKind::Name(keyword), [argument]) = (&tree[callee].kind, arguments) else { return None };
        if !keyword.is_keyword("nameof")
            || !matches!(self.find_name(keyword.ident, TypeList::EMPTY, true), Found::Nothing(_))
        {
            return None;
        }
        let name = match &tree[argument.value].kind {
            ast::ExprKind::Name(name) | ast::ExprKind::Member { name, .. } => name.ident,
            ast::ExprKind::AliasQualified { name, .. } => name.ident,
            _ => return Some(self.fail(Diagnostic::error(8081, argument.span, "this expression has no name"))),
        };
        // An attribute or a default value may name a parameter of the member that it is on.
        let may_be_parameter = self.cx.place == Place::Constant && self.is_parameter_nearby(name);
        if !may_be_parameter {
            let cx = Context { in_nameof: true, ..self.cx };
            if let Term::Operand(Operand::Value(named)) = self.with_context(cx, |it| it.bind_term(argument.value)) {
                if matches!(&named.kind, ExprKind::Property(it) if self.symbols[it.property.def].extension.is_some()) {
                    self.error(9316, named.span, "`nameof` cannot name an extension member");
                }
                self.body.named.push(named);
            }
        }
        Some(Expr::literal(Constant::string(name.name.as_str()), TypeId::STRING, span))
    }

    fn is_parameter_nearby(&self, name: Ident) -> bool {
        let declares = |parameters: &[ast::Parameter]| parameters.iter().any(|it| it.name.name == name.name);
        self.tree.functions().any(|(_, function)| {
            function.span.contains(name.span)
                && (declares(&function.parameters)
                    || function.type_parameters.iter().any(|it| it.name.name == name.name))
        }) || self
            .tree
            .type_decls()
            .any(|(_, it)| it.span.contains(name.span) && it.parameters.as_deref().is_some_and(declares))
    }
}
