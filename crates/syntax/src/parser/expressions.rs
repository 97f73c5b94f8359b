//! Prefix and infix operators, by precedence climbing.

use whet_base::Span;

use super::Parser;
use super::operators::{Infix, Precedence, binary_precedence, unary_op};
use super::types::TypeContext;
use crate::ast::{ExprId, ExprKind, SwitchArm};
use crate::token::TokenKind::*;
use crate::token::Word;

impl Parser<'_> {
    /// A whole expression, inside brackets or a statement of its own.
    pub(super) fn expression(&mut self) -> ExprId {
        self.awaiting_colons(0, |parser| parser.operand(Precedence::Assignment))
    }

    pub(super) fn parenthesized_expression(&mut self) -> ExprId {
        self.enclosed(OpenParen, Self::expression)
    }

    #[inline]
    pub(super) fn awaiting_colons<T>(&mut self, count: u32, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.context.pending_colons, count);
        let result = parse(self);
        self.context.pending_colons = outer;
        result
    }

    /// An expression whose operators bind at least as tightly as `loosest`.
    pub(super) fn operand(&mut self, loosest: Precedence) -> ExprId {
        self.nested(|parser| {
            if loosest == Precedence::Assignment && parser.is_lambda(parser.at) {
                return parser.lambda();
            }
            let start = parser.here();
            let mut left = parser.unary();
            while let Some((infix, length)) = parser.infix(parser.at).filter(|(infix, _)| infix.precedence() >= loosest)
            {
                left = parser.infix_expression(start, left, infix, length);
                parser.link();
            }
            left
        })
    }

    /// Takes the operator, of `length` tokens, and what follows it.
    pub(super) fn infix_expression(&mut self, start: Span, left: ExprId, infix: Infix, length: usize) -> ExprId {
        let first = self.here();
        self.skip(length);
        let op_span = self.since(first);
        let kind = match infix {
            Infix::Assign => ExprKind::Assign { target: left, value: self.operand(Precedence::Assignment) },
            Infix::CompoundAssign(op) => {
                ExprKind::CompoundAssign { op, op_span, target: left, value: self.operand(Precedence::Assignment) }
            }
            Infix::CoalesceAssign => {
                ExprKind::CoalesceAssign { target: left, value: self.operand(Precedence::Assignment) }
            }
            Infix::Conditional => {
                let colons = self.context.pending_colons + 1;
                let then = self.awaiting_colons(colons, |parser| parser.operand(Precedence::Assignment));
                if self.is(HoleFormat) {
                    self.error(
                        8361,
                        self.since(start),
                        "a `:` here starts a format: put the conditional in parentheses",
                    );
                }
                self.expect(Colon);
                ExprKind::Conditional { condition: left, then, otherwise: self.operand(Precedence::Assignment) }
            }
            Infix::Coalesce => ExprKind::Coalesce { left, right: self.operand(Precedence::Coalescing) },
            Infix::Binary(op) => ExprKind::Binary { op, op_span, left, right: self.operand(binary_precedence(op).1) },
            Infix::Is => ExprKind::Is { operand: left, pattern: self.outermost_pattern(Precedence::Shift) },
            Infix::As => ExprKind::As { operand: left, ty: self.type_in(TypeContext::Operand) },
            Infix::Switch => {
                let arms = self.braced_list(Self::starts_pattern, Self::switch_arm).into();
                ExprKind::Switch { value: left, keyword: op_span, arms }
            }
            Infix::With => ExprKind::With { receiver: left, initializer: Box::new(self.initializer()) },
            Infix::Range => ExprKind::Range { start: Some(left), end: self.range_end() },
        };
        self.expr(start, kind)
    }

    fn range_end(&mut self) -> Option<ExprId> {
        self.starts_expression(self.at).then(|| self.operand(Precedence::Unary))
    }

    /// `pattern when guard => value`
    fn switch_arm(&mut self) -> SwitchArm {
        let start = self.here();
        if self.is(Case) {
            self.error(9134, start, "an arm of a switch expression does not start with `case`");
            self.skip(1);
        }
        let pattern = self.pattern(Precedence::Coalescing);
        let guard = self.eat_word(Word::When).then(|| self.operand(Precedence::Conditional));
        if !self.expect(FatArrow) {
            self.eat(Colon);
        }
        let value = self.expression();
        SwitchArm { span: self.since(start), pattern, guard, value }
    }

    fn unary(&mut self) -> ExprId {
        let start = self.here();
        let operand = |parser: &mut Self, precedence| {
            parser.skip(1);
            parser.operand(precedence)
        };
        let kind = match self.kind() {
            kind @ (PlusPlus | MinusMinus) => ExprKind::Increment {
                is_decrement: kind == MinusMinus,
                is_postfix: false,
                operand: operand(self, Precedence::Unary),
            },
            Amp => ExprKind::AddressOf(operand(self, Precedence::Unary)),
            Star => ExprKind::Dereference(operand(self, Precedence::Unary)),
            Caret => ExprKind::FromEnd(operand(self, Precedence::Unary)),
            Ref => ExprKind::Ref(operand(self, Precedence::Assignment)),
            Throw => ExprKind::Throw(operand(self, Precedence::Coalescing)),
            DotDot => {
                self.skip(1);
                ExprKind::Range { start: None, end: self.range_end() }
            }
            OpenParen if self.is_cast(self.at) => {
                let ty = self.enclosed(OpenParen, Self::ty);
                ExprKind::Cast { ty, operand: self.operand(Precedence::Unary) }
            }
            Identifier if self.is_await(self.at) => {
                self.context.function.has_await = true;
                ExprKind::Await(operand(self, Precedence::Unary))
            }
            Identifier if self.is_query(self.at) => self.query(),
            kind => match unary_op(kind) {
                Some(op) => ExprKind::Unary { op, operand: operand(self, Precedence::Unary) },
                None => {
                    let primary = self.primary();
                    return self.postfix(start, primary);
                }
            },
        };
        self.expr(start, kind)
    }
}
