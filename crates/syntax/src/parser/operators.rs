//! Which tokens are which operators, and how tightly each binds (§12.4.2).

use super::Parser;
use crate::ast::{BinaryOp, UnaryOp};
use crate::token::TokenKind::{self, *};

/// From the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Assignment,
    Conditional,
    Coalescing,
    LogicalOr,
    LogicalAnd,
    Or,
    Xor,
    And,
    Equality,
    Relational,
    Shift,
    Additive,
    Multiplicative,
    Switch,
    Range,
    Unary,
}

#[derive(Clone, Copy)]
pub(super) enum Infix {
    Assign,
    CompoundAssign(BinaryOp),
    CoalesceAssign,
    Conditional,
    Coalesce,
    Binary(BinaryOp),
    Is,
    As,
    Switch,
    With,
    Range,
}

impl Infix {
    pub(super) fn precedence(self) -> Precedence {
        match self {
            Infix::Assign | Infix::CompoundAssign(_) | Infix::CoalesceAssign => Precedence::Assignment,
            Infix::Conditional => Precedence::Conditional,
            Infix::Coalesce => Precedence::Coalescing,
            Infix::Binary(op) => binary_precedence(op).0,
            Infix::Is | Infix::As => Precedence::Relational,
            Infix::Switch | Infix::With => Precedence::Switch,
            Infix::Range => Precedence::Range,
        }
    }
}

/// The precedence of the operator, and that of its right operand.
pub(super) fn binary_precedence(op: BinaryOp) -> (Precedence, Precedence) {
    use {BinaryOp as Op, Precedence as P};
    match op {
        Op::LogicalOr => (P::LogicalOr, P::LogicalAnd),
        Op::LogicalAnd => (P::LogicalAnd, P::Or),
        Op::Or => (P::Or, P::Xor),
        Op::Xor => (P::Xor, P::And),
        Op::And => (P::And, P::Equality),
        Op::Equal | Op::NotEqual => (P::Equality, P::Relational),
        Op::Less | Op::LessOrEqual | Op::Greater | Op::GreaterOrEqual => (P::Relational, P::Shift),
        Op::ShiftLeft | Op::ShiftRight | Op::UnsignedShiftRight => (P::Shift, P::Additive),
        Op::Add | Op::Subtract => (P::Additive, P::Multiplicative),
        Op::Multiply | Op::Divide | Op::Remainder => (P::Multiplicative, P::Switch),
    }
}

pub(super) fn unary_op(kind: TokenKind) -> Option<UnaryOp> {
    match kind {
        Plus => Some(UnaryOp::Plus),
        Minus => Some(UnaryOp::Minus),
        Bang => Some(UnaryOp::Not),
        Tilde => Some(UnaryOp::Complement),
        _ => None,
    }
}

impl Parser<'_> {
    /// The infix operator that starts at this token, and how many tokens it has.
    #[inline]
    pub(super) fn infix(&self, at: usize) -> Option<(Infix, usize)> {
        use BinaryOp as Op;
        use Infix::{Binary, CompoundAssign};
        let joins = |ahead, kind| self.kind_at(at + ahead) == kind && self.is_adjacent(at + ahead);
        let infix = match self.kind_at(at) {
            Greater if joins(1, GreaterEqual) => return Some((CompoundAssign(Op::ShiftRight), 2)),
            Greater if joins(1, Greater) => {
                return Some(match () {
                    () if joins(2, GreaterEqual) => (CompoundAssign(Op::UnsignedShiftRight), 3),
                    () if joins(2, Greater) => (Binary(Op::UnsignedShiftRight), 3),
                    () => (Binary(Op::ShiftRight), 2),
                });
            }
            Plus => Binary(Op::Add),
            Minus => Binary(Op::Subtract),
            Star => Binary(Op::Multiply),
            Slash => Binary(Op::Divide),
            Percent => Binary(Op::Remainder),
            Amp => Binary(Op::And),
            Bar => Binary(Op::Or),
            Caret => Binary(Op::Xor),
            LessLess => Binary(Op::ShiftLeft),
            EqualEqual => Binary(Op::Equal),
            BangEqual => Binary(Op::NotEqual),
            Less => Binary(Op::Less),
            LessEqual => Binary(Op::LessOrEqual),
            Greater => Binary(Op::Greater),
            GreaterEqual => Binary(Op::GreaterOrEqual),
            AmpAmp => Binary(Op::LogicalAnd),
            BarBar => Binary(Op::LogicalOr),
            PlusEqual => CompoundAssign(Op::Add),
            MinusEqual => CompoundAssign(Op::Subtract),
            StarEqual => CompoundAssign(Op::Multiply),
            SlashEqual => CompoundAssign(Op::Divide),
            PercentEqual => CompoundAssign(Op::Remainder),
            AmpEqual => CompoundAssign(Op::And),
            BarEqual => CompoundAssign(Op::Or),
            CaretEqual => CompoundAssign(Op::Xor),
            LessLessEqual => CompoundAssign(Op::ShiftLeft),
            Equal => Infix::Assign,
            QuestionQuestionEqual => Infix::CoalesceAssign,
            QuestionQuestion => Infix::Coalesce,
            Question => Infix::Conditional,
            Is => Infix::Is,
            As => Infix::As,
            // After a forgotten `;`, `switch (` starts a statement.
            Switch if self.kind_at(at + 1) != OpenParen => Infix::Switch,
            DotDot => Infix::Range,
            Identifier if self.is_with(at) => Infix::With,
            _ => return None,
        };
        Some((infix, 1))
    }
}
