//! `nameof` (§12.8.23).

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind};
use whet_symbols::{Constant, TypeId, TypeList};
use whet_syntax::ast::{self, ExprId, Ident};

use super::Found;
use crate::context::{Binder, Context, Place};
use crate::operand::{Operand, Term};

impl Binder<'_> {
    /// Nothing, if this is a call of something named `nameof`.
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
            ast::ExprKind::AliasQualified { .. } => {
                return Some(self.fail(Diagnostic::error(
                    8083,
                    argument.span,
                    "a name with `::` is not an expression",
                )));
            }
            _ => return Some(self.fail(Diagnostic::error(8081, argument.span, "this expression has no name"))),
        };
        if let Some(span) = self.first_computation(argument.value) {
            return Some(self.fail(Diagnostic::error(8082, span, "only names and dots can be in `nameof`")));
        }
        // An attribute or a default value may name a parameter of the member that it is on.
        let may_be_parameter = self.cx.place == Place::Constant && self.is_parameter_nearby(name);
        if !may_be_parameter {
            let cx = Context { in_nameof: true, ..self.cx };
            match self.with_context(cx, |it| it.bind_term(argument.value)) {
                Term::Operand(Operand::Value(named)) => {
                    if let ExprKind::Property(it) = &named.kind
                        && self.symbols[it.property.def].extension.is_some()
                    {
                        self.error(9316, named.span, "`nameof` cannot name an extension member");
                    }
                    self.body.named.push(named);
                }
                Term::Operand(Operand::MethodGroup(group)) if !group.type_arguments.is_empty() => {
                    self.error(8084, group.span, "a method in `nameof` takes no type arguments");
                }
                _ => {}
            }
        }
        Some(Expr::literal(Constant::string(name.name.as_str()), TypeId::STRING, span))
    }

    /// What a chain of member accesses starts with, unless that is a name.
    fn first_computation(&self, id: ExprId) -> Option<Span> {
        use ast::ExprKind::*;
        match self.tree[id].kind {
            Member { receiver, .. } => self.first_computation(receiver),
            Name(_) | AliasQualified { .. } | PredefinedType(_) | This | Base | Missing => None,
            _ => Some(self.tree[id].span),
        }
    }

    fn is_parameter_nearby(&self, name: Ident) -> bool {
        let declares = |parameters: &[ast::Parameter]| parameters.iter().any(|it| it.name.name == name.name);
        let is_of_function = |function: &ast::Function| {
            declares(&function.parameters) || function.type_parameters.iter().any(|it| it.name.name == name.name)
        };
        let is_of_type = |ty: &ast::TypeDecl| ty.parameters.as_deref().is_some_and(declares);
        self.tree.functions().any(|(_, it)| it.span.contains(name.span) && is_of_function(it))
            || self.tree.type_decls().any(|(_, it)| it.span.contains(name.span) && is_of_type(it))
    }
}
