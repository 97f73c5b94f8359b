//! `new`, `stackalloc` and initialisers (§12.8.17, §12.8.22, §17.7).

use whet_base::Span;

use super::Parser;
use super::types::TypeContext;
use crate::ast::{
    AnonymousMember, Argument, ExprId, ExprKind, Initializer, InitializerElement, InitializerValue, RefKind,
    TypeSyntaxId,
};
use crate::token::TokenKind::*;

impl Parser<'_> {
    pub(super) fn creation(&mut self) -> ExprKind {
        self.skip(1);
        match self.kind() {
            OpenBrace => ExprKind::NewAnonymous(self.braced_list(Self::starts_expression, |parser| AnonymousMember {
                name: parser.name_before(Equal),
                value: parser.expression(),
            })),
            OpenBracket => {
                let rank = self.rank().unwrap_or_else(|| {
                    self.error(178, self.here(), "an array with no element type takes its size from its initializer");
                    self.skip_tree();
                    1
                });
                ExprKind::NewImplicitArray { rank, initializer: self.array_initializer() }
            }
            OpenParen if !self.is_tuple_array_creation() => self.object_creation(None),
            _ => {
                let start = self.here();
                let ty = self.type_in(TypeContext::Creation);
                if self.is(OpenBracket) { self.array_creation(start, ty) } else { self.object_creation(Some(ty)) }
            }
        }
    }

    /// Tells `new (A, B)[n]` and `new (A, B)?()` from `new(a, b)`.
    fn is_tuple_array_creation(&self) -> bool {
        self.scan_type(self.at, TypeContext::Creation)
            .is_some_and(|ty| matches!(self.kind_at(ty.end), OpenBracket | OpenParen))
    }

    fn object_creation(&mut self, ty: Option<TypeSyntaxId>) -> ExprKind {
        if !matches!(self.kind(), OpenParen | OpenBrace) {
            self.expected(1526, "`()`, `[]` or `{}` after the type of a `new` expression");
        }
        let arguments = if self.is(OpenParen) { self.arguments() } else { Vec::new() };
        let initializer = self.is(OpenBrace).then(|| Box::new(self.initializer()));
        ExprKind::New { ty, arguments, initializer }
    }

    fn array_creation(&mut self, start: Span, element: TypeSyntaxId) -> ExprKind {
        let (rank, sizes) = match self.rank() {
            Some(rank) => (rank, Vec::new()),
            None => {
                let sizes = self.bracketed_list(OpenBracket, false, Self::starts_expression, Self::expression);
                (sizes.len().max(1) as u32, sizes)
            }
        };
        let ty = self.array_type(start, element, vec![rank]);
        if self.is(OpenBracket) {
            self.error(178, self.here(), "only the first brackets of an array creation hold sizes");
            self.at = self.skip_square_brackets(self.at);
        }
        let initializer = self.is(OpenBrace).then(|| self.array_initializer());
        if sizes.is_empty() && initializer.is_none() {
            self.error(1586, self.since(start), "an array creation needs a size or an initializer");
        }
        ExprKind::NewArray { ty, sizes: sizes.into(), initializer }
    }

    /// `stackalloc T[size] { … }`
    pub(super) fn stack_allocation(&mut self) -> ExprKind {
        let start = self.bump();
        let element = (!self.is(OpenBracket)).then(|| self.type_in(TypeContext::Creation));
        if !self.is(OpenBracket) {
            self.expected(1575, "`[]` after the type of a `stackalloc` expression");
        }
        let size = self.enclosed(OpenBracket, |parser| (!parser.is(CloseBracket)).then(|| parser.expression()));
        let initializer = (self.is(OpenBrace) || element.is_none()).then(|| self.array_initializer());
        if size.is_none() && initializer.is_none() {
            self.error(1586, self.since(start), "`stackalloc` needs a size or an initializer");
        }
        ExprKind::StackAlloc { element, size, initializer }
    }

    /// An expression, or the braces that initialise an array.
    pub(super) fn variable_initializer(&mut self) -> ExprId {
        if self.is(OpenBrace) { self.array_initializer() } else { self.expression() }
    }

    fn array_initializer(&mut self) -> ExprId {
        let start = self.here();
        let elements = self.braced_list(Self::starts_initializer_element, Self::variable_initializer);
        self.expr(start, ExprKind::ArrayInitializer(elements))
    }

    fn starts_initializer_element(&self, at: usize) -> bool {
        self.kind_at(at) == OpenBrace || self.starts_expression(at)
    }

    /// The braces of an object or collection initialiser.
    pub(super) fn initializer(&mut self) -> Initializer {
        let start = self.here();
        let elements = self.braced_list(Self::starts_initializer_element, Self::initializer_element);
        Initializer { span: self.since(start), elements }
    }

    fn initializer_element(&mut self) -> InitializerElement {
        let start = self.here();
        if let Some(name) = self.name_before(Equal) {
            return InitializerElement::Member { name, value: self.initializer_value() };
        }
        if self.is(OpenBracket) && self.kind_after_brackets(self.at) == Some(Equal) {
            let arguments = self.index_arguments();
            let span = self.since(start);
            self.expect(Equal);
            return InitializerElement::Index { span, arguments, value: self.initializer_value() };
        }
        let argument = |parser: &mut Self| {
            let value = parser.expression();
            Argument { span: parser.nodes[value].span, name: None, ref_kind: RefKind::None, value }
        };
        let arguments =
            if self.is(OpenBrace) { self.braced_list(Self::starts_expression, argument) } else { vec![argument(self)] };
        if arguments.is_empty() {
            self.error(1920, self.since(start), "an element initializer cannot be empty");
        }
        InitializerElement::Add { span: self.since(start), arguments }
    }

    fn initializer_value(&mut self) -> InitializerValue {
        if self.is(OpenBrace) {
            InitializerValue::Nested(self.initializer())
        } else {
            InitializerValue::Expr(self.expression())
        }
    }
}
