//! Declarations of local variables and constants (§13.6).

use whet_base::{Code, Diagnostic, Label, Span};
use whet_bound::{Expr, ExprKind, LocalId, LocalKind, Stmt, StmtKind};
use whet_symbols::{RefKind, TypeId};
use whet_syntax::ast::{self, Declarator, ExprId, LocalDecl, LocalDeclKind, StmtId};

use crate::context::Binder;
use crate::operand::Operand;
use crate::variables::Use;

pub(crate) fn is_using(declaration: &LocalDecl) -> bool {
    matches!(declaration.kind, LocalDeclKind::Using | LocalDeclKind::AwaitUsing)
}

impl Binder<'_> {
    /// `rest` is the remainder of the block, which a `using` declaration guards.
    pub(crate) fn bind_local_declaration(&mut self, declaration: &LocalDecl, rest: &[StmtId], span: Span) -> Stmt {
        let kind = match declaration.kind {
            LocalDeclKind::Plain => LocalKind::Variable,
            LocalDeclKind::Const => LocalKind::Constant,
            LocalDeclKind::Using | LocalDeclKind::AwaitUsing => {
                let is_await = declaration.kind == LocalDeclKind::AwaitUsing;
                return self
                    .bind_resources(declaration, is_await, span, |it| Stmt::list(it.bind_statements(rest), span));
            }
        };
        let mut statements = self.bind_declarators(declaration, kind);
        match statements.len() {
            1 => Stmt { span, ..statements.remove(0) },
            _ => Stmt::list(statements, span),
        }
    }

    /// One `Declare` for each variable. Their names have been announced.
    pub(crate) fn bind_declarators(&mut self, declaration: &LocalDecl, kind: LocalKind) -> Vec<Stmt> {
        let (ty, type_span) = (self.bind_type_or_var(declaration.ty), self.tree[declaration.ty].span);
        let ty = ty.map(|ty| self.check_local_type(ty, type_span));
        if ty.is_none() && kind == LocalKind::Constant {
            self.error(822, type_span, "a constant must have its type written");
        } else if ty.is_none() && declaration.declarators.len() > 1 {
            self.error(819, type_span, "`var` can declare only one variable at a time");
        }
        let declare = |declarator: &Declarator| {
            let local = self.add_local(declarator.name, ty.unwrap_or(TypeId::ERROR), kind, declaration.ref_kind);
            self.body[local].is_scoped = declaration.is_scoped;
            let reported = self.diagnostics.len();
            let value = self.bind_declarator(local, ty, declarator);
            if let Some(value) = declarator.initializer.filter(|_| ty.is_some()) {
                self.explain_expectation(reported, self.tree[value].span, type_span);
            }
            let ty = self.body[local].ty;
            if declaration.is_scoped
                && declaration.ref_kind == RefKind::None
                && ty != TypeId::ERROR
                && !self.symbols.is_ref_like(ty)
            {
                self.error(9048, type_span, "only a `ref` or a `ref struct` can be `scoped`");
            }
            self.define_local(local);
            Stmt::new(StmtKind::Declare(local, value.map(Box::new)), declarator.span)
        };
        declaration.declarators.iter().map(declare).collect()
    }

    /// Points from a failed conversion of `value` to the type that asked for it.
    fn explain_expectation(&mut self, reported: usize, value: Span, ty: Span) {
        let text = self.text(ty);
        for error in self.diagnostics[reported..]
            .iter_mut()
            .filter(|it| it.span == value && matches!(it.code, Code::Cs(29 | 31 | 37 | 266 | 664)))
        {
            error.labels.push(Label { span: ty, text: format!("expected `{text}` because of this") });
        }
    }

    pub(crate) fn check_local_type(&mut self, ty: TypeId, span: Span) -> TypeId {
        if ty == TypeId::VOID {
            self.error(1547, span, "a variable cannot have type `void`");
            return TypeId::ERROR;
        }
        if self.is_static_class(ty) {
            self.error(723, span, format!("a variable cannot have the static class `{}` as its type", self.show(ty)));
        }
        ty
    }

    fn bind_declarator(&mut self, local: LocalId, ty: Option<TypeId>, declarator: &Declarator) -> Option<Expr> {
        let (name, kind, ref_kind) = (declarator.name, self.body[local].kind, self.body[local].ref_kind);
        let Some(initializer) = declarator.initializer else {
            let number = match kind {
                LocalKind::Constant => {
                    self.names.constants.insert(local, None);
                    145
                }
                LocalKind::Using => 210,
                _ if ty.is_none() => 818,
                _ if ref_kind != RefKind::None => 8174,
                _ => return None,
            };
            let message = format!("`{}` needs an initialiser", name.name);
            return Some(self.fail(Diagnostic::error(number, name.span, message)));
        };
        // A variable whose type is written is in scope in its own initialiser, as in a recursive lambda.
        if ty.is_some() {
            self.define_local(local);
        }
        if kind == LocalKind::Constant {
            self.names.constants.remove(&local);
            let value = self.bind_constant(initializer, ty.unwrap_or(TypeId::ERROR), name.name.as_str());
            self.names.constants.insert(local, value);
            return None;
        }
        let value = match ty {
            _ if ref_kind != RefKind::None => self.bind_referent(initializer, ty, ref_kind),
            Some(ty) => self.bind_initializer(initializer, ty),
            None => self.bind_inferred(initializer),
        };
        self.body[local].ty = ty.unwrap_or(value.ty);
        Some(value)
    }

    fn bind_referent(&mut self, initializer: ExprId, ty: Option<TypeId>, ref_kind: RefKind) -> Expr {
        let syntax = &self.tree[initializer];
        if !matches!(syntax.kind, ast::ExprKind::Ref(_)) {
            let error = Diagnostic::error(8172, syntax.span, "a `ref` variable must be initialised with a reference");
            self.report(error.help("add `ref` after the `=`"));
            return self.bind_value(initializer);
        }
        let variable = self.bind_ref(initializer, Use::of_reference(ref_kind));
        self.require_same_referent(&variable, ty.unwrap_or(variable.ty), 8173);
        variable
    }

    /// The initialiser of a `var`.
    fn bind_inferred(&mut self, initializer: ExprId) -> Expr {
        let ast::Expr { span, kind } = &self.tree[initializer];
        let operand = match kind {
            ast::ExprKind::ArrayInitializer(_) => {
                let error = Diagnostic::error(820, *span, "`var` cannot take its type from an array initialiser");
                return self.fail(error.help("add `new[]` before the brace"));
            }
            ast::ExprKind::Ref(_) => return self.bind_initializer(initializer, TypeId::ERROR),
            _ => self.bind_operand(initializer),
        };
        match &operand {
            Operand::StackAlloc(it) if matches!(kind, ast::ExprKind::StackAlloc { .. }) => {
                self.require_unsafe(*span);
                let element = self.symbols.span_element(it.ty).map_or(TypeId::ERROR, |(element, _)| element);
                self.convert(operand, self.symbols.pointer(element))
            }
            Operand::Tuple(tuple) if tuple.ty.is_some() => self.natural_value(operand),
            Operand::Tuple(_)
            | Operand::Null(_)
            | Operand::AddressOfMethod(_)
            | Operand::Value(Expr { ty: TypeId::VOID, .. }) => {
                let error = Diagnostic::error(815, *span, "this has no type for `var` to take");
                self.report(error.help("write the variable's type"));
                self.abandon(*span, [operand])
            }
            _ => self.natural_value(operand),
        }
    }

    pub(crate) fn local_expr(&self, local: LocalId) -> Expr {
        Expr::new(ExprKind::Local(local), self.body[local].ty, self.body[local].span)
    }
}
