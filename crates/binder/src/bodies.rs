//! The whole code of one member. A constructor's is assembled from its initialisers, its call to another
//! constructor and its own body (§15.11).

use whet_base::{Diagnostic, Span};
use whet_bound::{Body, Call, Delegation, Expr, ExprKind, FunctionKind, Receiver, Stmt, StmtKind, Try};
use whet_symbols::{
    FieldId, Initializer, MethodBody, MethodId, MethodKind, Modifier, RefKind, Scope, Symbols, Syntax, Synthesized,
    TypeDefId, TypeId, UnitId, WellKnown,
};
use whet_syntax::ast;

use crate::captures::captured_field;
use crate::context::{Binder, Context, Place};
use crate::directing::{ImplOption, has_impl_option};
use crate::functions::FunctionBody;
use crate::scopes::NameScopeId;
use crate::variables::Use;

/// Whether [`bind_body`] gives the method's code. Other synthesised members have no rules of C# to apply.
pub fn has_body(symbols: &Symbols, method: MethodId) -> bool {
    !matches!(symbols[method].kind, MethodKind::LocalFunction | MethodKind::Lambda)
        && matches!(
            symbols[method].body,
            MethodBody::Syntax(_)
                | MethodBody::Synthesized(
                    Synthesized::DefaultConstructor
                        | Synthesized::StaticConstructor
                        | Synthesized::PrimaryConstructor(_)
                )
        )
}

/// Binds a method for which [`has_body`] holds. Each constructor repeats the diagnostics of the field initialisers.
pub fn bind_body(symbols: &Symbols, method: MethodId) -> (Body, Vec<Diagnostic>) {
    let mut binder = Binder::for_body(symbols, method);
    binder.bind_root(method);
    if binder.is_user_code() && !binder.unsafe_regions.is_empty() {
        binder.diagnostics.extend(crate::addresses::check(&binder));
    }
    if binder.is_user_code() {
        let escapes = crate::escape::check(symbols, &binder.body, &binder.unsafe_regions, &binder.diagnostics);
        binder.diagnostics.extend(escapes);
    }
    if binder.is_user_code() && !binder.has_errors_since(0) {
        binder.diagnostics.extend(crate::suspension::check(symbols, &binder.body));
    }
    (binder.body, binder.diagnostics)
}

/// The `unsafe` parts of the types around a scope.
pub(crate) fn unsafe_declarations(symbols: &Symbols, scope: Scope) -> impl Iterator<Item = Span> {
    let types = symbols.self_and_outers(scope.ty).filter(|&def| symbols[def].modifiers.has(Modifier::Unsafe));
    let parts = types.flat_map(|def| symbols.declarations(def)).map(|&part| symbols.node(part));
    parts.filter(|part| part.modifiers.has(Modifier::Unsafe)).map(|part| part.span)
}

fn is_in_unsafe_type(symbols: &Symbols, scope: Scope, place: Span) -> bool {
    unsafe_declarations(symbols, scope).any(|part| part.file == place.file && part.contains(place))
}

impl<'a> Binder<'a> {
    pub(crate) fn for_body(symbols: &'a Symbols, method: MethodId) -> Binder<'a> {
        let definition = &symbols[method];
        let scope = match definition.body {
            MethodBody::Syntax(syntax) => syntax.scope,
            MethodBody::Synthesized(Synthesized::PrimaryConstructor(declaration)) => declaration.scope,
            _ => symbols.type_scope(definition.owner),
        };
        let place = if definition.is_static() { Place::StaticMember } else { Place::InstanceMember };
        let mut binder = Binder::new(symbols, scope.in_method(method), Some(method), place);
        let span = if let MethodBody::Syntax(it) = definition.body { symbols.node(it).span } else { definition.span };
        binder.cx.is_unsafe = definition.modifiers.has(Modifier::Unsafe) || is_in_unsafe_type(symbols, scope, span);
        binder
    }

    pub(crate) fn bind_root(&mut self, method: MethodId) {
        let symbols = self.symbols;
        let syntax =
            if let MethodBody::Syntax(syntax) = symbols[method].body { Some(symbols.node(syntax)) } else { None };
        self.unsafe_regions.extend(syntax.filter(|_| self.cx.is_unsafe).map(|it| it.span));
        let head = self.head_of(FunctionKind::Method(method), method, syntax.is_some_and(|it| it.has_yield));
        self.function(self.cx, &head, |binder| binder.bind_member(method, syntax));
    }

    /// Whether the code is outside the class library, and so is worth analyses that only find mistakes.
    pub(crate) fn is_user_code(&self) -> bool {
        self.symbols.unit_of(self.cx.scope.file) != UnitId::LIBRARY
    }

    pub(crate) fn is_primary_constructor(&self, method: MethodId) -> bool {
        matches!(self.symbols[method].body, MethodBody::Synthesized(Synthesized::PrimaryConstructor(_)))
    }

    fn bind_member(&mut self, method: MethodId, syntax: Option<&ast::Function>) -> Stmt {
        let definition = &self.symbols[method];
        let mut statements = match definition.kind {
            MethodKind::Constructor => self.bind_constructor_prologue(method, syntax),
            MethodKind::StaticConstructor => self.bind_field_initializers(definition.owner, true),
            _ => Vec::new(),
        };
        if let Some(body) = syntax.and_then(|it| it.body) {
            let body = self.bind_function_body(&FunctionBody::Syntax(body));
            let body = self.synchronize(method, body);
            match definition.kind {
                MethodKind::Finalizer => return self.then_finalize_base(body),
                _ if statements.is_empty() => return body,
                _ => statements.push(body),
            }
        }
        Stmt::list(statements, syntax.map_or(definition.span, |it| it.span))
    }

    /// A `Synchronized` method locks its object, or else its type. An iterator's code runs after the method is done.
    fn synchronize(&mut self, method: MethodId, body: Stmt) -> Stmt {
        let (symbols, ty, span) = (self.symbols, self.containing_type(), body.span);
        if !has_impl_option(symbols, method, ImplOption::Synchronized) || self.body.root().is_resumable() {
            return body;
        }
        let gate = match symbols[method].is_static() {
            true => Expr::new(ExprKind::TypeOf(ty), symbols.well_known_type(WellKnown::Type, &[]), span),
            false => self.raw_this(span),
        };
        self.within_monitor(gate, body, span)
    }

    fn bind_constructor_prologue(&mut self, method: MethodId, syntax: Option<&ast::Function>) -> Vec<Stmt> {
        let (symbols, tree) = (self.symbols, self.tree);
        let (def, name_span) = (symbols[method].owner, symbols[method].span);
        let (is_base, arguments, span) = match (syntax.map(|it| &it.kind), symbols[method].body) {
            (Some(ast::FunctionKind::Constructor(Some(it))), _) => (it.is_base, &it.arguments[..], it.span),
            (_, MethodBody::Synthesized(Synthesized::PrimaryConstructor(declaration))) => {
                let written = tree[declaration.node].base_arguments.as_ref();
                written.map_or((true, &[][..], name_span), |(span, arguments)| (true, &arguments[..], *span))
            }
            _ => (true, &[][..], name_span),
        };
        let is_copy =
            symbols[def].is_record && symbols.record_member(def, Synthesized::RecordCopyConstructor) == Some(method);
        let is_value_type = symbols[def].is_value_type();
        // In a struct with no parameterless constructor, `: this()` is the all-zero value that `this` already has.
        let is_zeroing = is_value_type
            && arguments.is_empty()
            && !symbols.constructors(def).any(|it| symbols.signature(it).params.is_empty());
        if is_zeroing && !is_base && symbols.primary_constructor(def).is_some() {
            self.error(
                8982,
                span,
                "`this()` would pass over the struct's parameter list: call that, or another constructor",
            );
        }
        let mut statements = self.store_captured_parameters(method);
        if (is_base && !is_copy) || is_zeroing {
            statements.extend(self.bind_field_initializers(def, false));
        }
        let target = if is_base { symbols.base_type(symbols[def].ty) } else { Some(symbols[def].ty) };
        if let Some(target) = target.filter(|_| !(is_value_type && (is_base || is_zeroing))) {
            let cx = Context { place: Place::ConstructorInitializer, ..self.cx };
            statements.extend(self.with_context(cx, |binder| binder.call_constructor(target, arguments, span)));
        }
        statements
    }

    fn call_constructor(&mut self, target: TypeId, arguments: &[ast::Argument], span: Span) -> Option<Stmt> {
        if target == TypeId::ERROR || (target == TypeId::OBJECT && arguments.is_empty()) {
            return None;
        }
        let arguments = self.bind_arguments(arguments);
        let (method, arguments, steps) = self.resolve_constructor(target, arguments, true, span)?;
        if let Some(from) = self.method.filter(|&from| self.symbols[from].owner == self.symbols[method.def].owner) {
            self.body.delegation = Some(Delegation { from, to: method.def, span });
        }
        if let Some(caller) = self.method {
            self.check_chaining(caller, method.def, span);
        }
        let call = Call { receiver: Receiver::Base(self.raw_this(span)), method, arguments };
        Some(Stmt::expr(Expr::new(ExprKind::Call(Box::new(call)), TypeId::VOID, span).after(steps)))
    }

    fn check_chaining(&mut self, caller: MethodId, callee: MethodId, span: Span) {
        let symbols = self.symbols;
        let is_copy = |it: MethodId| {
            let def = symbols[it].owner;
            symbols[def].is_record
                && !symbols[def].is_value_type()
                && symbols.record_member(def, Synthesized::RecordCopyConstructor) == Some(it)
        };
        if is_copy(caller) && !is_copy(callee) {
            self.error(8868, span, "a record's copy constructor must call that of its base");
        } else if symbols.sets_required_members(callee) && !symbols.sets_required_members(caller) {
            self.error(
                9039,
                span,
                "this calls a constructor that sets the required members, so it needs `[SetsRequiredMembers]`",
            );
        }
    }

    fn store_captured_parameters(&mut self, method: MethodId) -> Vec<Stmt> {
        if !self.is_primary_constructor(method) {
            return Vec::new();
        }
        let def = self.symbols[method].owner;
        crate::resolve_captures(self.symbols, def);
        let indices = 0..self.body.root().parameters.len();
        let captured = indices.filter_map(|index| Some((captured_field(self.symbols, def, index)?, index)));
        captured.map(|(field, index)| self.store(field, self.root_parameter(index, self.symbols[field].span))).collect()
    }

    pub(crate) fn root_parameter(&self, index: usize, span: Span) -> Expr {
        let local = self.body.root().parameters[index];
        Expr::new(ExprKind::Local(local), self.body[local].ty, span)
    }

    fn bind_field_initializers(&mut self, def: TypeDefId, is_static: bool) -> Vec<Stmt> {
        let symbols = self.symbols;
        let mut fields = symbols.fields(def);
        fields.retain(|&field| symbols[field].is_static() == is_static && !symbols[field].is_const());
        fields.into_iter().filter_map(|field| self.bind_field_initializer(field)).collect()
    }

    fn bind_field_initializer(&mut self, field: FieldId) -> Option<Stmt> {
        let definition = &self.symbols[field];
        let Syntax { scope, node } = match definition.initializer? {
            Initializer::Expr(syntax) => syntax,
            Initializer::Parameter(index) => {
                let is_primary = self.method.is_some_and(|method| self.is_primary_constructor(method));
                return is_primary.then(|| self.store(field, self.root_parameter(index, definition.span)));
            }
        };
        let cx = Context {
            scope: Scope { method: self.method, ..scope },
            names: NameScopeId::OUTERMOST,
            initialized: Some(field),
            place: if definition.is_static() { Place::StaticMember } else { Place::FieldInitializer },
            is_unsafe: definition.modifiers.has(Modifier::Unsafe)
                || is_in_unsafe_type(self.symbols, scope, definition.span),
            ..self.cx
        };
        let ty = self.symbols.declared_field_type(field);
        Some(self.with_context(cx, |binder| {
            binder.scoped(definition.span, |binder| {
                let value = match definition.ref_kind {
                    RefKind::None => binder.bind_initializer(node, ty),
                    ref_kind => binder.bind_ref(node, Use::of_reference(ref_kind)),
                };
                vec![binder.store(field, value)]
            })
        }))
    }

    /// Initialises a field of the containing type.
    fn store(&self, field: FieldId, value: Expr) -> Stmt {
        let (definition, ty, span) = (&self.symbols[field], value.ty, value.span);
        let receiver = (!definition.is_static()).then(|| Box::new(self.raw_this(span)));
        let target = Box::new(Expr::new(ExprKind::Field(receiver, self.symbols.field_ref(field)), ty, span));
        let by_ref = definition.ref_kind != RefKind::None;
        Stmt::expr(Expr::new(ExprKind::Assign { target, value: Box::new(value), by_ref }, ty, span))
    }

    /// A finaliser always runs that of its base class afterwards (§15.13).
    fn then_finalize_base(&mut self, body: Stmt) -> Stmt {
        let symbols = self.symbols;
        let mut bases = symbols.self_and_bases(self.containing_type()).skip(1).filter(|&base| base != TypeId::OBJECT);
        let Some(method) = bases.find_map(|base| symbols.own_finalizer(base)) else { return body };
        let span = body.span;
        let call = Call { receiver: Receiver::Base(self.raw_this(span)), method, arguments: Vec::new() };
        let finally = Some(Stmt::expr(Expr::new(ExprKind::Call(Box::new(call)), TypeId::VOID, span)));
        Stmt::new(StmtKind::Try(Box::new(Try { body, catches: Vec::new(), finally })), span)
    }
}
