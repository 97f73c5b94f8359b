//! Sends each kind of expression to its rules, and binds those that need only a few lines.

use whet_base::{Diagnostic, Span};
use whet_bound::{Conversion, Expr, ExprKind, Mapping};
use whet_symbols::{Constant, Decimal, TypeId, WellKnown};
use whet_syntax::ast::{self, ExprId, IntegerType, Literal, TypeSyntaxId, TypeSyntaxKind};

use crate::context::{Binder, Context, error_expr};
use crate::operand::Operand;

impl Binder<'_> {
    /// An expression whose value is used.
    pub(crate) fn bind_operand(&mut self, id: ExprId) -> Operand {
        self.bind_expression(id, true)
    }

    /// An operand in one of the places where `throw` is an expression (§12.16).
    pub(crate) fn bind_branch(&mut self, id: ExprId) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::Throw(exception) } = self.tree[id] else {
            return self.bind_operand(id);
        };
        Operand::Throw(Expr::new(ExprKind::Throw(Box::new(self.bind_exception(exception))), TypeId::VOID, span))
    }

    /// An expression with its natural type.
    pub(crate) fn bind_value(&mut self, id: ExprId) -> Expr {
        let operand = self.bind_operand(id);
        self.natural_value(operand)
    }

    /// An expression, implicitly converted.
    pub(crate) fn bind_to(&mut self, id: ExprId, ty: TypeId) -> Expr {
        let operand = self.bind_operand(id);
        self.convert(operand, ty)
    }

    pub(crate) fn bind_condition(&mut self, id: ExprId) -> Expr {
        let operand = self.bind_operand(id);
        self.convert_condition(operand)
    }

    /// What follows the `=` of a variable or field.
    pub(crate) fn bind_initializer(&mut self, id: ExprId, ty: TypeId) -> Expr {
        match self.tree[id].kind {
            ast::ExprKind::ArrayInitializer(_) => self.bind_array_initializer(id, ty),
            ast::ExprKind::Ref(_) => self.fail(Diagnostic::error(
                8171,
                self.tree[id].span,
                "only a `ref` variable can be initialised with `ref`",
            )),
            _ => self.bind_to(id, ty),
        }
    }

    /// An expression that stands as a statement (§13.7).
    pub(crate) fn bind_effect(&mut self, id: ExprId) -> Expr {
        let (reported, span) = (self.diagnostics.len(), self.tree[id].span);
        let operand = self.bind_expression(id, false);
        // `nameof(x)` is no call, and a new delegate has no effect.
        let is_idle = |value: &Expr| match self.tree[id].kind {
            ast::ExprKind::Call { .. } => value.constant.is_some(),
            ast::ExprKind::New { .. } => self.symbols.is_delegate(value.ty),
            _ => false,
        };
        if self.is_statement_expression(id) && !matches!(&operand, Operand::Value(value) if is_idle(value)) {
            let value = self.natural_value(operand);
            self.check_dropped_task(&value);
            return value;
        }
        if !self.has_errors_since(reported) && !operand.is_error() {
            let error = Diagnostic::error(201, span, "this expression does nothing as a statement");
            self.report(error.help("a statement is an assignment, a call, `++`, `--`, `await` or `new`"));
        }
        self.abandon(span, [operand])
    }

    pub(crate) fn is_statement_expression(&self, id: ExprId) -> bool {
        use ast::ExprKind::*;
        match self.tree[id].kind {
            ConditionalAccess { access, .. } => self.is_statement_expression(access),
            Call { .. } | Assign { .. } | CompoundAssign { .. } | CoalesceAssign { .. } | Increment { .. } => true,
            Await(_) | New { .. } | Missing => true,
            _ => false,
        }
    }

    fn bind_expression(&mut self, id: ExprId, is_used: bool) -> Operand {
        use ast::ExprKind as Kind;
        let tree = self.tree;
        let span = tree[id].span;
        match tree[id].kind {
            Kind::Missing => error_expr(span, Vec::new()).into(),
            Kind::Literal(ref literal) => self.bind_literal(literal, span),
            Kind::Name(_)
            | Kind::AliasQualified { .. }
            | Kind::PredefinedType(_)
            | Kind::Member { .. }
            | Kind::PointerMember { .. }
            | Kind::Index { .. }
            | Kind::NullForgiving(_)
            | Kind::Field => {
                let term = self.bind_term(id);
                self.term_to_operand(term)
            }
            Kind::This => self.bind_this(span).into(),
            Kind::Base => self.misplaced(175, span, "`base` must be followed by a member or an index"),
            Kind::Parenthesized(inner) => self.bind_operand(inner),
            Kind::Checked { is_checked, operand } => {
                self.with_context(Context { checked: Some(is_checked), ..self.cx }, |it| it.bind_operand(operand))
            }
            Kind::Call { callee, ref arguments } => match self.bind_nameof(callee, arguments, span) {
                Some(name) => name.into(),
                None => self.bind_call(id),
            },
            Kind::ConditionalAccess { receiver, access } => {
                self.bind_conditional_access(receiver, access, is_used, span).into()
            }
            Kind::ConditionalReceiver => match self.cx.conditional_receiver {
                Some(receiver) => self.placeholder_expr(receiver, span).into(),
                None => error_expr(span, Vec::new()).into(),
            },
            Kind::Assign { target, value } => self.bind_assignment(target, value, is_used, span).into(),
            Kind::AddressOf(operand) => self.bind_address_of(operand, span),
            Kind::Dereference(operand) => {
                let pointer = self.bind_value(operand);
                self.dereference(pointer, span).into()
            }
            Kind::FromEnd(operand) => self.bind_from_end(operand, span).into(),
            Kind::Range { start, end } => self.bind_range(start, end, span).into(),
            Kind::Await(operand) => self.bind_await(operand, span).into(),
            Kind::Is { operand, pattern } => self.bind_is(operand, pattern, span).into(),
            Kind::Switch { value, keyword, ref arms } => self.bind_switch_expression(value, keyword, arms, span),
            Kind::Query(ref query) => self.bind_query(query),
            Kind::TypeOf(ty) => self.bind_typeof(ty, span).into(),
            Kind::SizeOf(ty) => self.bind_sizeof(ty, span).into(),
            Kind::Default(None) => Operand::Default(span),
            Kind::Default(Some(ty)) => {
                let ty = self.bind_type(ty);
                self.default_of(ty, span).into()
            }
            Kind::Throw(_) => self.misplaced(
                8115,
                span,
                "`throw` can only be a statement, a body, or a branch of `?:`, `??` or `switch`",
            ),
            Kind::Ref(_) => self.misplaced(1073, span, "`ref` cannot be used here"),
            Kind::Declaration { .. } => self.misplaced(8185, span, "a variable cannot be declared here"),
            Kind::ArrayInitializer(_) => self.misplaced(623, span, "an array initialiser here needs `new`"),
            Kind::Interpolated(_) => self.bind_interpolation(id),
            Kind::Tuple(_) => self.bind_tuple(id),
            Kind::Unary { .. } => self.bind_unary(id),
            Kind::Increment { .. } => self.bind_increment(id, is_used),
            Kind::Cast { .. } => self.bind_cast(id),
            Kind::Binary { .. } => self.bind_binary(id),
            Kind::Coalesce { .. } => self.bind_coalesce(id),
            Kind::As { .. } => self.bind_as(id),
            Kind::Conditional { .. } => self.bind_conditional(id),
            Kind::CompoundAssign { .. } => self.bind_compound_assignment(id, is_used),
            Kind::CoalesceAssign { .. } => self.bind_coalesce_assignment(id),
            Kind::Lambda(_) => self.bind_lambda(id),
            Kind::New { .. } => self.bind_new(id),
            Kind::NewArray { .. } | Kind::NewImplicitArray { .. } => self.bind_new_array(id),
            Kind::NewAnonymous(_) => self.bind_new_anonymous(id),
            Kind::StackAlloc { .. } => self.bind_stackalloc(id),
            Kind::Collection(_) => self.bind_collection(id),
            Kind::With { .. } => self.bind_with(id),
        }
    }

    fn misplaced(&mut self, number: u16, span: Span, message: &str) -> Operand {
        self.fail(Diagnostic::error(number, span, message)).into()
    }

    fn bind_literal(&mut self, literal: &Literal, span: Span) -> Operand {
        let (value, ty) = match *literal {
            Literal::Null => return Operand::Null(span),
            Literal::Utf8(ref bytes) => {
                let ty = self.symbols.well_known_type(WellKnown::ReadOnlySpan, &[TypeId::BYTE]);
                return Expr::new(ExprKind::Utf8(bytes.clone()), ty, span).into();
            }
            Literal::Bool(value) => (Constant::Bool(value), TypeId::BOOL),
            Literal::Integer { value, ty, .. } => {
                let ty = match ty {
                    IntegerType::Int => TypeId::INT,
                    IntegerType::UInt => TypeId::UINT,
                    IntegerType::Long => TypeId::LONG,
                    IntegerType::ULong => TypeId::ULONG,
                };
                (Constant::Int(value.into()), ty)
            }
            Literal::Float(value) => (Constant::Float(value), TypeId::FLOAT),
            Literal::Double(value) => (Constant::Double(value), TypeId::DOUBLE),
            Literal::Decimal(value) => {
                let value = Decimal { negative: false, mantissa: value.mantissa(), scale: value.scale };
                (Constant::Decimal(value), TypeId::DECIMAL)
            }
            Literal::Char(unit) => (Constant::Char(unit), TypeId::CHAR),
            Literal::String(ref units) => (Constant::String(units[..].into()), TypeId::STRING),
        };
        Expr::literal(value, ty, span).into()
    }

    /// `default(T)`, with its constant value if it has one (§12.8.21).
    pub(crate) fn default_of(&self, ty: TypeId, span: Span) -> Expr {
        let constant = match self.representation(ty).and_then(Constant::zero) {
            None if self.is_constant_type(ty) => Some(Constant::Null),
            constant => constant,
        };
        Expr { kind: ExprKind::Default, ty, span, constant }
    }

    /// The operand of `throw`.
    pub(crate) fn bind_exception(&mut self, id: ExprId) -> Expr {
        self.bind_to(id, self.symbols.well_known_type(WellKnown::Exception, &[]))
    }

    fn bind_typeof(&mut self, syntax: TypeSyntaxId, span: Span) -> Expr {
        let (is_unbound, reported) = (self.is_unbound(syntax), self.diagnostics.len());
        let ty = self.symbols.resolve_type(self.cx.scope, syntax, &mut self.diagnostics);
        self.explain_locals_used_as_types(reported);
        self.forbid_annotation(syntax, ty, 8639);
        let kind = match self.symbols.def_of(ty) {
            Some(def) if is_unbound => ExprKind::TypeOfDefinition(def),
            _ => {
                self.diagnostics.extend(self.symbols.type_constraint_errors(ty, self.tree[syntax].span));
                ExprKind::TypeOf(ty)
            }
        };
        Expr::new(kind, self.symbols.well_known_type(WellKnown::Type, &[]), span)
    }

    fn is_unbound(&self, syntax: TypeSyntaxId) -> bool {
        let omits = |name: &ast::SimpleName| {
            name.type_arguments.iter().any(|&it| matches!(self.tree[it].kind, TypeSyntaxKind::Omitted))
        };
        match &self.tree[syntax].kind {
            TypeSyntaxKind::Name(name) | TypeSyntaxKind::AliasQualified { name, .. } => omits(name),
            TypeSyntaxKind::Qualified { left, right } => omits(right) || self.is_unbound(*left),
            _ => false,
        }
    }

    /// §12.8.8
    fn bind_conditional_access(&mut self, receiver: ExprId, access: ExprId, is_used: bool, span: Span) -> Expr {
        let symbols = self.symbols;
        let mut receiver = self.bind_value(receiver);
        let mut present = symbols.strip_nullable(receiver.ty);
        if present == receiver.ty && (symbols.is_value_type(present) || present == TypeId::VOID) {
            let message = format!("`?.` needs a value that can be null, but this is `{}`", self.show(present));
            self.report(Diagnostic::error(23, receiver.span, message).help("use `.` instead"));
            present = TypeId::ERROR;
        } else if symbols.as_type_param(present).is_some() && self.needs_defensive_copy(&receiver) {
            receiver = receiver.converted(Conversion::Identity, present);
        }
        if matches!(self.tree[access].kind, ast::ExprKind::Increment { .. }) {
            self.error(1059, span, "`++` and `--` cannot follow `?.`");
        }
        let input = self.placeholder(present);
        let cx = Context { conditional_receiver: Some(input), ..self.cx };
        let operand = self.with_context(cx, |binder| binder.bind_expression(access, is_used));
        if let Operand::MethodGroup(group) = &operand {
            return self.fail(Diagnostic::error(8978, group.span, "a method group cannot follow `?.` without a call"));
        }
        let mut output = self.natural_value(operand);
        let can_be_null = symbols.is_reference_type(output.ty)
            || symbols.is_pointer(output.ty)
            || symbols.nullable_underlying(output.ty).is_some();
        let ty = if output.ty == TypeId::ERROR {
            return error_expr(span, vec![receiver, output]);
        } else if !is_used || output.ty == TypeId::VOID {
            TypeId::VOID
        } else if can_be_null {
            output.ty
        } else if symbols.is_value_type(output.ty) && !symbols.is_ref_like(output.ty) {
            let nullable = symbols.nullable(output.ty);
            output = output.converted(Conversion::Wrap, nullable);
            nullable
        } else {
            let message = format!("`?.` cannot give `{}`, which has no nullable form", self.show(output.ty));
            self.error(8978, output.span, message);
            return error_expr(span, vec![receiver, output]);
        };
        let access = Box::new(Mapping { input, output });
        Expr::new(ExprKind::ConditionalAccess { receiver: Box::new(receiver), access }, ty, span)
    }
}
