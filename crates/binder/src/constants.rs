//! The values of constants, enum members and default arguments.
//!
//! Invariant: each is bound once, when first needed, and its diagnostics go to [`Symbols::report`].

use std::cell::Cell;

use whet_base::{Diagnostic, Span};
use whet_bound::{Conversion, Expr, ExprKind, FunctionKind, Stmt, StmtKind};
use whet_symbols::{
    Constant, DefaultValue, FieldId, FieldKind, Initializer, Member, MethodKind, Param, RefKind, Scope, Special,
    Symbols, Syntax, TypeDefId, TypeId,
};
use whet_syntax::ast::ExprId;

use crate::attribute_usage::check_member_attributes;
use crate::bodies::unsafe_declarations;
use crate::context::{Binder, Context, Place};
use crate::functions::FunctionHead;

/// How many constants may each wait for the value of the next.
const MAX_CHAIN: u32 = 2_000;
/// In characters. A few constants that each double the last would otherwise fill any memory.
const MAX_STRING: usize = 1 << 24;

thread_local! {
    static WAITING: Cell<u32> = const { Cell::new(0) };
}

/// Binds every expression of a type that is in no body, so that its mistakes are reported.
pub fn check_type(symbols: &Symbols, def: TypeDefId) {
    crate::resolve_captures(symbols, def);
    check_member_attributes(symbols, Member::Type(def));
    for &member in symbols.members(def) {
        match member {
            Member::Field(field) => drop(constant_value(symbols, field)),
            Member::Method(method) => {
                let params = &symbols.signature(method).params;
                params.iter().for_each(|param| drop(default_argument(symbols, param)));
                if let Some((last, syntax)) = params.last().filter(|last| last.is_params).zip(symbols[method].syntax) {
                    detached(symbols, syntax.scope, |binder| binder.check_params_collection(last));
                }
            }
            Member::Property(_) | Member::Event(_) => {}
            Member::Type(_) => continue,
        }
        check_member_attributes(symbols, member);
    }
}

/// The value of a constant or an enum member, or the length of a fixed-size buffer. It is absent after an error.
pub fn constant_value(symbols: &Symbols, field: FieldId) -> Option<&Constant> {
    let definition = &symbols[field];
    if !definition.is_const() && !matches!(definition.kind, FieldKind::FixedBuffer { .. }) {
        return None;
    }
    let value = definition.constant.force(symbols, || evaluate_field(symbols, field));
    if value.is_none() {
        let message = format!("the value of `{}` depends on itself", definition.name);
        symbols.report(Diagnostic::error(110, definition.span, message));
    }
    value?.as_ref()
}

/// What an omitted argument is, if the parameter is optional.
pub fn default_argument(symbols: &Symbols, param: &Param) -> Option<DefaultValue> {
    force_default(symbols, param, |syntax| detached(symbols, syntax.scope, |it| it.bind_default(syntax.node, param)))
}

fn force_default(
    symbols: &Symbols,
    param: &Param,
    bind: impl FnOnce(Syntax<ExprId>) -> DefaultValue,
) -> Option<DefaultValue> {
    let default = param.default.as_ref()?;
    let value = default.value.force(symbols, || default.syntax.map_or(DefaultValue::Zero, bind));
    Some(value.cloned().unwrap_or(DefaultValue::Error))
}

/// Binds an expression that belongs to no body.
pub(crate) fn detached<R>(symbols: &Symbols, scope: Scope, bind: impl FnOnce(&mut Binder) -> R) -> R {
    let mut binder = Binder::detached(symbols, scope);
    let result = bind(&mut binder);
    binder.diagnostics.into_iter().for_each(|diagnostic| symbols.report(diagnostic));
    result
}

fn evaluate_field(symbols: &Symbols, field: FieldId) -> Option<Constant> {
    let definition = &symbols[field];
    let declared = symbols.declared_field_type(field);
    let (syntax, ty) = match (definition.kind, definition.initializer) {
        (FieldKind::FixedBuffer { length }, _) => (length?, TypeId::INT),
        (FieldKind::EnumMember { .. }, Some(Initializer::Expr(syntax))) => (syntax, symbols.enum_underlying(declared)?),
        (FieldKind::EnumMember { previous }, _) => return next_enum_value(symbols, field, previous),
        (_, Some(Initializer::Expr(syntax))) => (syntax, declared),
        _ => return None,
    };
    let waiting = WAITING.get();
    if waiting >= MAX_CHAIN {
        let message = format!("this constant passes the limit of {MAX_CHAIN} that each depend on a later one");
        symbols
            .report(Diagnostic::limit(definition.span, message).help("declare constants before those that use them"));
        return None;
    }
    WAITING.set(waiting + 1);
    let value = detached(symbols, syntax.scope, |binder| {
        binder.cx.initialized = Some(field);
        binder.bind_constant(syntax.node, ty, definition.name.as_str())
    });
    WAITING.set(waiting);
    let value = value?;
    if matches!(definition.kind, FieldKind::FixedBuffer { .. }) && value.as_integer().is_some_and(|length| length <= 0)
    {
        symbols.report(Diagnostic::error(1665, definition.span, "a fixed-size buffer needs at least one element"));
        return None;
    }
    Some(value)
}

fn next_enum_value(symbols: &Symbols, field: FieldId, previous: Option<FieldId>) -> Option<Constant> {
    let Some(previous) = previous else { return Some(Constant::Int(0)) };
    let value = constant_value(symbols, previous)?.as_integer()? + 1;
    let underlying = symbols.enum_underlying(symbols.declared_field_type(field))?;
    if !underlying.special()?.range()?.contains(&value) {
        let message =
            format!("`{}` would be {value}, which does not fit `{}`", symbols[field].name, symbols.display(underlying));
        symbols.report(Diagnostic::error(543, symbols[field].span, message));
        return None;
    }
    Some(Constant::Int(value))
}

impl<'a> Binder<'a> {
    pub(crate) fn detached(symbols: &'a Symbols, scope: Scope) -> Binder<'a> {
        let mut binder = Binder::new(symbols, scope, None, Place::Constant);
        binder.cx.is_unsafe = unsafe_declarations(symbols, scope).next().is_some();
        let head = FunctionHead {
            kind: FunctionKind::Lambda,
            span: Span::NONE,
            parameters: Vec::new(),
            return_type: TypeId::VOID,
            return_ref: RefKind::None,
            is_async: false,
            is_static: true,
            has_yield: false,
        };
        binder.function(binder.cx, &head, |_| Stmt::new(StmtKind::Empty, Span::NONE));
        binder
    }

    /// Whether a constant can have this type (§15.4).
    pub(crate) fn is_constant_type(&self, ty: TypeId) -> bool {
        ty.special().is_some_and(|it| it.is_numeric() || it == Special::Bool)
            || self.symbols.is_enum(ty)
            || (self.symbols.is_reference_type(ty) && self.symbols.as_type_param(ty).is_none())
    }

    /// The value of the constant `name`.
    pub(crate) fn bind_constant(&mut self, initializer: ExprId, ty: TypeId, name: &str) -> Option<Constant> {
        let reported = self.diagnostics.len();
        let value = self.bind_initializer(initializer, ty);
        if matches!(&value.constant, Some(Constant::String(text)) if text.len() > MAX_STRING) {
            let message = format!("this constant passes the limit of {MAX_STRING} characters");
            self.report(Diagnostic::limit(value.span, message));
            return None;
        }
        if value.constant.is_some() || self.has_errors_since(reported) || is_erroneous(&value) {
            return value.constant;
        }
        let error = if !self.is_constant_type(ty) {
            Diagnostic::error(283, value.span, format!("a constant cannot have type `{}`", self.show(ty)))
        } else if ty != TypeId::STRING && self.symbols.is_reference_type(ty) {
            Diagnostic::error(134, value.span, format!("a constant of type `{}` can only be `null`", self.show(ty)))
        } else {
            let message = format!("the value of the constant `{name}` must be known at compile time");
            Diagnostic::error(133, value.span, message)
        };
        self.report(error.help("use a variable or a `static readonly` field"));
        None
    }

    /// Like [`default_argument`]; but the defaults of this body's own functions may use its local constants.
    pub(crate) fn default_value(&mut self, param: &Param) -> Option<DefaultValue> {
        let owner = param.default.as_ref()?.syntax.and_then(|syntax| syntax.scope.method);
        if owner.is_none_or(|owner| self.symbols[owner].kind != MethodKind::LocalFunction) {
            return default_argument(self.symbols, param);
        }
        self.local_default_value(param)
    }

    /// The default of a parameter of a lambda or local function that is in scope.
    pub(crate) fn local_default_value(&mut self, param: &Param) -> Option<DefaultValue> {
        force_default(self.symbols, param, |syntax| self.aside(syntax.scope, |it| it.bind_default(syntax.node, param)))
    }

    /// Like [`detached`], but with this body's local constants in scope.
    pub(crate) fn aside<R>(&mut self, scope: Scope, bind: impl FnOnce(&mut Self) -> R) -> R {
        let cx = Context { scope, place: Place::Constant, ..self.cx };
        let (result, diagnostics) = self.speculate(|binder| binder.with_context(cx, bind));
        diagnostics.into_iter().for_each(|diagnostic| self.symbols.report(diagnostic));
        result
    }

    /// §15.6.2.1
    pub(crate) fn bind_default(&mut self, syntax: ExprId, param: &Param) -> DefaultValue {
        let operand = self.bind_operand(syntax);
        let (span, written) = (operand.span(), operand.ty());
        if operand.is_error() || param.ty == TypeId::ERROR {
            return DefaultValue::Error;
        }
        if !self.converts(&operand, param.ty) {
            let found = written.map_or("this value".to_owned(), |ty| format!("a value of type `{}`", self.show(ty)));
            self.error(1750, span, format!("{found} cannot be the default for type `{}`", self.show(param.ty)));
            return DefaultValue::Error;
        }
        let converted = self.convert(operand, param.ty);
        let value = match &converted.kind {
            ExprKind::Convert(Conversion::Wrap | Conversion::Identity, inner) if converted.constant.is_none() => inner,
            _ => &converted,
        };
        match (&value.constant, &value.kind) {
            (Some(Constant::Null), _) => DefaultValue::Zero,
            (Some(constant), _) => DefaultValue::Constant(constant.clone(), value.ty),
            (None, ExprKind::Default) if self.symbols.is_identical(value.ty, param.ty) => DefaultValue::Zero,
            (None, ExprKind::Convert(_, inner))
                if inner.constant.is_some() && self.symbols.is_reference_type(value.ty) =>
            {
                self.error(1763, span, format!("a default of type `{}` can only be `null`", self.show(param.ty)));
                DefaultValue::Error
            }
            _ => {
                if !is_erroneous(value) {
                    self.error(1736, span, format!("the default value of `{}` must be a constant", param.name));
                }
                DefaultValue::Error
            }
        }
    }
}

/// Whether the expression stands for a mistake that has been reported.
pub(crate) fn is_erroneous(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Error(_) => true,
        ExprKind::Convert(_, operand) => is_erroneous(operand),
        _ => value.ty == TypeId::ERROR,
    }
}
