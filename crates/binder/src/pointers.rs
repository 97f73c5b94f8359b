//! Unsafe code (§23): `*`, `&`, `sizeof` and `fixed`.

use whet_base::{Diagnostic, Span, name};
use whet_bound::{BinaryOp, Capture, Conversion, Expr, ExprKind, LocalKind, Mapping, Stmt, StmtKind};
use whet_symbols::{Constant, RefKind, Special, Type, TypeId};
use whet_syntax::ast::{self, ExprId, StmtId, TypeSyntaxId};

use crate::context::{Binder, error_expr, int_literal};
use crate::elements::arithmetic;
use crate::operand::{Operand, Term};
use crate::variables::Use;

impl Binder<'_> {
    pub(crate) fn require_unsafe(&mut self, span: Span) {
        if !self.cx.is_unsafe {
            let error = Diagnostic::error(214, span, "pointers can only be used in an unsafe context");
            self.report(error.help("add `unsafe` to the member, or use an `unsafe` block"));
        }
    }

    pub(crate) fn check_pointer_use(&mut self, ty: TypeId, span: Span) {
        if self.cx.is_unsafe || ty.special().is_some() {
            return;
        }
        match self.symbols[ty] {
            Type::Pointer(_) | Type::FunctionPointer(_) => self.require_unsafe(span),
            Type::Array { element, .. } => self.check_pointer_use(element, span),
            _ => {}
        }
    }

    pub(crate) fn dereference(&mut self, pointer: Expr, span: Span) -> Expr {
        match self.symbols[pointer.ty] {
            Type::Pointer(TypeId::VOID) => self.error(242, span, "a `void*` points to nothing that can be used"),
            Type::Pointer(target) => return Expr::new(ExprKind::Dereference(Box::new(pointer)), target, span),
            Type::Error => {}
            _ => self.error(193, span, format!("`*` and `->` need a pointer, but this is `{}`", self.show(pointer.ty))),
        }
        error_expr(span, vec![pointer])
    }

    pub(crate) fn bind_address_of(&mut self, operand: ExprId, span: Span) -> Operand {
        self.require_unsafe(span);
        let variable = match self.bind_term(operand) {
            Term::Operand(Operand::MethodGroup(group)) => return Operand::AddressOfMethod(group),
            term => self.term_to_assignable(term, Use::Address),
        };
        if !self.is_fixed(&variable) {
            self.error(
                212,
                span,
                "this variable is not fixed, so its address can only be taken in a `fixed` statement",
            );
        }
        self.warn_if_managed(variable.ty, span);
        self.address_of(variable, span).into()
    }

    fn warn_if_managed(&mut self, ty: TypeId, span: Span) {
        if self.is_user_code() && ty != TypeId::ERROR && !self.symbols.is_unmanaged(ty) {
            let message = format!("`{}` holds references, which a pointer does not protect", self.show(ty));
            self.report(Diagnostic::warning(8500, span, message));
        }
    }

    fn address_of(&self, variable: Expr, span: Span) -> Expr {
        let ty = if variable.ty == TypeId::ERROR { TypeId::ERROR } else { self.symbols.pointer(variable.ty) };
        Expr::new(ExprKind::AddressOf(Box::new(variable)), ty, span)
    }

    /// §23.4
    pub(crate) fn is_fixed(&self, variable: &Expr) -> bool {
        match &variable.kind {
            ExprKind::Local(local) => self.body[*local].ref_kind == RefKind::None,
            ExprKind::Field(Some(receiver), field) => {
                self.symbols[field.def].ref_kind == RefKind::None
                    && self.symbols.is_value_type(receiver.ty)
                    && self.is_fixed(receiver)
            }
            // An element of a fixed-size buffer is as fixed as its struct.
            ExprKind::Dereference(pointer) => match &pointer.kind {
                ExprKind::Binary { left, .. } if let ExprKind::AddressOf(buffer) = &left.kind => self.is_fixed(buffer),
                _ => true,
            },
            ExprKind::Error(_) => true,
            _ => false,
        }
    }

    pub(crate) fn bind_sizeof(&mut self, syntax: TypeSyntaxId, span: Span) -> Expr {
        let ty = self.bind_type(syntax);
        let special = self.representation(ty);
        if let Some(size) = special.filter(|it| !matches!(it, Special::NInt | Special::NUInt)).and_then(Special::size) {
            return Expr::literal(Constant::Int(size.into()), TypeId::INT, span);
        }
        if !self.cx.is_unsafe && ty != TypeId::ERROR {
            self.error(233, span, format!("the size of `{}` can only be asked in an unsafe context", self.show(ty)));
        }
        self.warn_if_managed(ty, span);
        Expr::new(ExprKind::SizeOf(ty), TypeId::INT, span)
    }

    /// §23.7
    pub(crate) fn bind_fixed(&mut self, declaration: &ast::LocalDecl, body: StmtId, span: Span) -> Stmt {
        self.scoped(span, |binder| {
            binder.predeclare_locals(declaration);
            let ty = binder
                .bind_type_or_var(declaration.ty)
                .filter(|&ty| binder.symbols.is_pointer(ty) || ty == TypeId::ERROR);
            if ty.is_none() {
                binder.error(209, binder.tree[declaration.ty].span, "a `fixed` variable must have a pointer type");
            }
            let ty = ty.unwrap_or(TypeId::ERROR);
            let (mut pointers, mut statements) = (Vec::new(), Vec::new());
            for declarator in &declaration.declarators {
                let pointer = match declarator.initializer {
                    Some(initializer) => binder.bind_pinned(initializer),
                    None => {
                        binder.fail(Diagnostic::error(210, declarator.span, "a `fixed` variable needs an initialiser"))
                    }
                };
                let local = binder.add_local(declarator.name, ty, LocalKind::Fixed, RefKind::None);
                binder.define_local(local);
                pointers.push(local);
                let pointer = Box::new(binder.convert(pointer.into(), ty));
                statements.push(Stmt::new(StmtKind::Declare(local, Some(pointer)), declarator.span));
            }
            statements.push(binder.bind_embedded(body));
            vec![Stmt::new(StmtKind::Fixed { pointers, body: Box::new(Stmt::list(statements, span)) }, span)]
        })
    }

    /// The pointer that the initialiser of a `fixed` variable gives.
    fn bind_pinned(&mut self, initializer: ExprId) -> Expr {
        let span = self.tree[initializer].span;
        if let ast::ExprKind::AddressOf(operand) = self.tree[self.tree.unparenthesized(initializer)].kind {
            let variable = self.bind_assignable(operand, Use::Address);
            if variable.ty != TypeId::ERROR && self.is_fixed(&variable) {
                self.error(213, span, "this variable is already fixed, so `&` alone gives its address");
            }
            return self.address_of(variable, span);
        }
        let value = self.bind_value(initializer);
        if value.ty == TypeId::ERROR || matches!(value.kind, ExprKind::AddressOf(_)) {
            return value;
        }
        let (ty, input) = (value.ty, self.placeholder(value.ty));
        let is_value_type = self.symbols.is_value_type(ty);
        let pinned = self.placeholder_expr(input, span);
        let output = match self.symbols.as_array(ty) {
            Some((element, rank)) => self.first_element_address(pinned, element, rank),
            None => {
                let found = self.attempt(|binder| {
                    let first = binder.call_method(pinned, name!("GetPinnableReference"), Vec::new(), span);
                    binder.is_variable(&first).then_some(first)
                });
                let Some(first) = found else {
                    let message = format!("a value of type `{}` cannot be used in a `fixed` statement", self.show(ty));
                    self.error(8385, span, message);
                    return error_expr(span, vec![value]);
                };
                self.address_of(first, span)
            }
        };
        if is_value_type {
            return output.after(vec![whet_bound::Step::Let(input, Capture::Receiver, value)]);
        }
        let ty = output.ty;
        Expr::new(
            ExprKind::ConditionalAccess { receiver: Box::new(value), access: Box::new(Mapping { input, output }) },
            ty,
            span,
        )
    }

    /// `array.Length != 0 ? &array[0] : null`
    fn first_element_address(&mut self, array: Expr, element: TypeId, rank: u8) -> Expr {
        let span = array.span;
        let length = self.read_member(
            array.clone().converted(Conversion::ImplicitReference, TypeId::ARRAY),
            name!("Length"),
            span,
        );
        let condition = Box::new(arithmetic(BinaryOp::NotEqual, length, int_literal(0, span), TypeId::BOOL));
        let indices = vec![int_literal(0, span); rank.into()];
        let then = Box::new(
            self.address_of(Expr::new(ExprKind::ArrayElement { array: Box::new(array), indices }, element, span), span),
        );
        let (ty, otherwise) = (then.ty, Box::new(Expr::new(ExprKind::Default, then.ty, span)));
        Expr::new(ExprKind::Conditional { condition, then, otherwise, by_ref: false }, ty, span)
    }
}
