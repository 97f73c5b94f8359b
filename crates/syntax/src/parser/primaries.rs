//! Primary expressions (§12.8) and arguments.

use whet_base::Span;

use super::Parser;
use super::lookahead::Shape;
use super::operators::Precedence;
use super::types::{TypeContext, predefined_type};
use crate::ast::{
    self, Argument, CollectionElement, Expr, ExprId, ExprKind, Ident, InterpolatedPart, RefKind, SimpleName,
};
use crate::token::TokenKind::{self, *};
use crate::token::Word;

impl Parser<'_> {
    pub(super) fn primary(&mut self) -> ExprId {
        let start = self.here();
        let keyword = |parser: &mut Self, kind| {
            parser.skip(1);
            kind
        };
        let kind = match self.kind() {
            Identifier | Static if self.is_anonymous_method() => return self.anonymous_method(),
            Identifier if self.is_identifier(self.at) => self.name_expression(),
            Literal => ExprKind::Literal(self.take_literal()),
            True => keyword(self, ExprKind::Literal(ast::Literal::Bool(true))),
            False => keyword(self, ExprKind::Literal(ast::Literal::Bool(false))),
            Null => keyword(self, ExprKind::Literal(ast::Literal::Null)),
            This => keyword(self, ExprKind::This),
            Base => keyword(self, ExprKind::Base),
            InterpolatedStart => self.interpolated_string(),
            OpenParen => self.parenthesized_or_tuple(),
            OpenBracket => self.collection(),
            New => self.creation(),
            StackAlloc => self.stack_allocation(),
            Delegate => return self.anonymous_method(),
            TypeOf if self.eat(TypeOf) => ExprKind::TypeOf(self.enclosed(OpenParen, Self::ty)),
            SizeOf if self.eat(SizeOf) => ExprKind::SizeOf(self.enclosed(OpenParen, Self::ty)),
            Default if self.eat(Default) => {
                ExprKind::Default(self.is(OpenParen).then(|| self.enclosed(OpenParen, Self::ty)))
            }
            kind @ (Checked | Unchecked) => {
                self.skip(1);
                ExprKind::Checked { is_checked: kind == Checked, operand: self.parenthesized_expression() }
            }
            kind => match predefined_type(kind) {
                Some(ty) if self.peek(1) == Dot => keyword(self, ExprKind::PredefinedType(ty)),
                Some(_) if !self.token(self.at).starts_line => {
                    self.error(1525, start, format!("expected an expression, found the type {}", self.found()));
                    keyword(self, ExprKind::Missing)
                }
                _ => {
                    self.expected(if kind == End { 1733 } else { 1525 }, "an expression");
                    ExprKind::Missing
                }
            },
        };
        self.expr(start, kind)
    }

    fn name_expression(&mut self) -> ExprKind {
        match self.word() {
            Word::Field if self.context.in_property && !self.field_is_a_name && !self.is_generic_name(self.at + 1) => {
                self.skip(1);
                self.context.uses_field = true;
                ExprKind::Field
            }
            Word::Var if matches!(self.kind_after_var_tuple(self.at), Some(Equal | In)) => {
                self.declaration_expression()
            }
            _ if self.peek(1) == ColonColon => {
                let alias = self.ident();
                self.skip(1);
                ExprKind::AliasQualified { alias, name: Box::new(self.simple_name()) }
            }
            _ => ExprKind::Name(self.simple_name()),
        }
    }

    fn simple_name(&mut self) -> SimpleName {
        let ident = self.ident();
        let type_arguments = if self.is_generic_name(self.at) { self.type_arguments() } else { Box::default() };
        SimpleName { ident, type_arguments }
    }

    /// The member accesses, calls and the like that follow an expression.
    pub(super) fn postfix(&mut self, start: Span, mut operand: ExprId) -> ExprId {
        loop {
            let kind = match self.kind() {
                Dot if self.eat(Dot) => ExprKind::Member { receiver: operand, name: self.simple_name() },
                Arrow if self.eat(Arrow) => ExprKind::PointerMember { receiver: operand, name: self.simple_name() },
                OpenParen => ExprKind::Call { callee: operand, arguments: self.arguments() },
                OpenBracket => ExprKind::Index { receiver: operand, arguments: self.index_arguments() },
                Bang if self.eat(Bang) => ExprKind::NullForgiving(operand),
                kind @ (PlusPlus | MinusMinus) => {
                    self.skip(1);
                    ExprKind::Increment { is_decrement: kind == MinusMinus, is_postfix: true, operand }
                }
                Question if self.is_conditional_access(self.at) => {
                    ExprKind::ConditionalAccess { receiver: operand, access: self.conditional_access(start) }
                }
                _ => return operand,
            };
            operand = self.expr(start, kind);
            self.link();
        }
    }

    /// All that is evaluated only if the receiver before the `?` is not null, an assignment included.
    fn conditional_access(&mut self, start: Span) -> ExprId {
        let receiver = Expr { span: self.since(start), kind: ExprKind::ConditionalReceiver }.add_to(&mut self.nodes);
        self.skip(1);
        let access = self.nested(|parser| parser.postfix(start, receiver));
        match self.infix(self.at) {
            Some((infix, length)) if infix.precedence() == Precedence::Assignment => {
                self.infix_expression(start, access, infix, length)
            }
            _ => access,
        }
    }

    /// `(a, name: ref b, out var c)`
    pub(super) fn arguments(&mut self) -> Vec<Argument> {
        self.bracketed_list(OpenParen, false, Self::starts_argument, Self::argument)
    }

    /// `[a, b]`
    pub(super) fn index_arguments(&mut self) -> Vec<Argument> {
        let arguments = self.bracketed_list(OpenBracket, false, Self::starts_argument, Self::argument);
        if arguments.is_empty() {
            self.error(443, self.token(self.at - 1).span(self.file), "expected an index between the brackets");
        }
        arguments
    }

    pub(super) fn starts_argument(&self, at: usize) -> bool {
        self.starts_expression(at) || matches!(self.kind_at(at), In | Out)
    }

    pub(super) fn argument(&mut self) -> Argument {
        let start = self.here();
        if self.is(Comma) {
            self.error(839, start, "expected an argument before this `,`");
        }
        let name = self.name_before(Colon);
        let ref_kind = self.ref_kind();
        if ref_kind == RefKind::RefReadonly {
            self.error(1525, self.since(start), "an argument is passed with `ref` or `in`, not `ref readonly`");
        }
        let is_declaration =
            ref_kind == RefKind::Out && (self.is_scoped(self.at) || self.scan_typed_name(self.at).is_some());
        let value = self.expression_or_declaration(is_declaration);
        Argument { span: self.since(start), name, ref_kind, value }
    }

    /// Takes `name:` or `name =`, if that is here.
    pub(super) fn name_before(&mut self, separator: TokenKind) -> Option<Ident> {
        (self.is(Identifier) && self.peek(1) == separator).then(|| {
            let name = self.ident();
            self.skip(1);
            name
        })
    }

    fn expression_or_declaration(&mut self, is_declaration: bool) -> ExprId {
        if !is_declaration {
            return self.expression();
        }
        let start = self.here();
        let kind = self.declaration_expression();
        self.expr(start, kind)
    }

    /// `T x` or `var (x, y)`
    fn declaration_expression(&mut self) -> ExprKind {
        let is_scoped = self.is_scoped(self.at) && self.eat_word(Word::Scoped);
        ExprKind::Declaration { is_scoped, ty: self.ty(), designation: self.designation() }
    }

    fn parenthesized_or_tuple(&mut self) -> ExprKind {
        self.enclosed(OpenParen, |parser| {
            let first = parser.tuple_element(true);
            if !parser.is(Comma) {
                if first.name.is_some() {
                    parser.error(8124, first.span, "a tuple needs at least two elements");
                }
                return ExprKind::Parenthesized(first.value);
            }
            let mut elements = vec![first];
            while parser.eat(Comma) {
                elements.push(parser.tuple_element(false));
            }
            ExprKind::Tuple(parser.limit_arity(elements, "elements in a tuple"))
        })
    }

    /// §6.2.5: `(A < B, C > D, E)` declares `D`, but `(A < B, C > D)` compares twice.
    fn tuple_element(&mut self, is_first: bool) -> Argument {
        let start = self.here();
        let name = self.name_before(Colon);
        let type_start = self.at + usize::from(self.is_scoped(self.at));
        let after_declaration = self.kind_after_var_tuple(type_start).or_else(|| {
            let ty = self.scan_type(type_start, TypeContext::Plain)?;
            let is_declaration = ty.shape != Shape::Pointer && self.is_identifier(ty.end) && !self.is_await(type_start);
            is_declaration.then(|| self.kind_at(ty.end + 1))
        });
        let is_declaration = after_declaration.is_some_and(|next| next == Comma || (next == CloseParen && !is_first));
        let value = self.expression_or_declaration(is_declaration);
        Argument { span: self.since(start), name, ref_kind: RefKind::None, value }
    }

    /// `[a, ..b]`
    fn collection(&mut self) -> ExprKind {
        let element =
            |parser: &mut Self| CollectionElement { is_spread: parser.eat(DotDot), value: parser.expression() };
        ExprKind::Collection(self.bracketed_list(OpenBracket, true, Self::starts_expression, element))
    }

    fn interpolated_string(&mut self) -> ExprKind {
        let end = self.end_of_interpolated(self.at);
        self.skip(1);
        let mut parts = Vec::new();
        while self.at < end {
            match self.kind() {
                InterpolatedText => {
                    parts.extend(self.take_text().filter(|text| !text.is_empty()).map(InterpolatedPart::Text))
                }
                HoleStart => parts.push(self.hole()),
                _ => self.skip_tree(),
            }
        }
        self.eat(InterpolatedEnd);
        ExprKind::Interpolated(parts)
    }

    /// `{value,alignment:format}`
    fn hole(&mut self) -> InterpolatedPart {
        self.skip(1);
        let value = self.expression();
        let alignment = self.eat(Comma).then(|| self.expression());
        let format = if self.is(HoleFormat) { self.take_text() } else { None };
        self.expect(HoleEnd);
        InterpolatedPart::Hole { value, alignment, format }
    }

    fn take_text(&mut self) -> Option<Box<[u16]>> {
        match self.take_literal() {
            ast::Literal::String(text) => Some(text),
            _ => None,
        }
    }
}
