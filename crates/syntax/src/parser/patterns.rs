//! Patterns (§11). Each function takes the loosest operator that a constant may use where the pattern stands.

use whet_base::Span;

use super::Parser;
use super::operators::{Infix, Precedence};
use super::types::TypeContext;
use crate::ast::{
    BinaryOp, Designation, Expr, ExprId, ExprKind, Pattern, PatternId, PatternKind, RecursivePattern, Subpattern,
    TypeSyntaxId, TypeSyntaxKind,
};
use crate::token::TokenKind::*;
use crate::token::Word;

impl Parser<'_> {
    /// The pattern after `is` or `case`, where a lone `_` is a name.
    pub(super) fn outermost_pattern(&mut self, loosest: Precedence) -> PatternId {
        if self.is_discard(loosest) && !self.is_combinator(self.at + 1) {
            let start = self.here();
            let ty = self.type_name();
            let kind = self.name_or_type_pattern(ty);
            return self.pattern_node(start, kind);
        }
        self.pattern(loosest)
    }

    pub(super) fn pattern(&mut self, loosest: Precedence) -> PatternId {
        self.nested(|parser| {
            parser.combined(Word::Or, PatternKind::Or, |parser| {
                parser.combined(Word::And, PatternKind::And, |parser| parser.negated_pattern(loosest))
            })
        })
    }

    fn combined(
        &mut self,
        combinator: Word,
        combine: fn(PatternId, PatternId) -> PatternKind,
        operand: impl Fn(&mut Self) -> PatternId,
    ) -> PatternId {
        let start = self.here();
        let mut left = operand(self);
        while self.eat_word(combinator) {
            let right = operand(self);
            left = self.pattern_node(start, combine(left, right));
            self.link();
        }
        left
    }

    fn negated_pattern(&mut self, loosest: Precedence) -> PatternId {
        let start = self.here();
        let kind = if self.word() == Word::Not && self.starts_pattern(self.at + 1) {
            self.skip(1);
            PatternKind::Not(self.nested(|parser| parser.negated_pattern(loosest)))
        } else {
            self.primary_pattern(loosest)
        };
        self.pattern_node(start, kind)
    }

    pub(super) fn starts_pattern(&self, at: usize) -> bool {
        matches!(self.kind_at(at), OpenBrace | Less | LessEqual | Greater | GreaterEqual) || self.starts_expression(at)
    }

    fn primary_pattern(&mut self, loosest: Precedence) -> PatternKind {
        let relational = |parser: &mut Self, op| {
            parser.skip(1);
            PatternKind::Relational { op, value: parser.operand(Precedence::Shift) }
        };
        match self.kind() {
            Less => relational(self, BinaryOp::Less),
            LessEqual => relational(self, BinaryOp::LessOrEqual),
            Greater => relational(self, BinaryOp::Greater),
            GreaterEqual => relational(self, BinaryOp::GreaterOrEqual),
            DotDot if self.eat(DotDot) => {
                PatternKind::Slice(self.starts_pattern(self.at).then(|| self.pattern(loosest)))
            }
            OpenBracket => {
                let element = |parser: &mut Self| parser.pattern(Precedence::Conditional);
                let elements = self.bracketed_list(OpenBracket, true, Self::starts_pattern, element);
                PatternKind::List { elements, designation: self.optional_designation().map(Box::new) }
            }
            OpenBrace => self.recursive_pattern(None),
            OpenParen if !self.is_tuple_type_pattern() => match self.is_parenthesized_constant(loosest) {
                true => PatternKind::Constant(self.operand(loosest)),
                false => self.recursive_pattern(None),
            },
            Identifier if self.is_discard(loosest) && self.eat(Identifier) => PatternKind::Discard,
            Identifier
                if self.word() == Word::Var && (self.peek(1) == OpenParen || self.is_designation(self.at + 1)) =>
            {
                self.skip(1);
                PatternKind::Var(self.designation())
            }
            _ if self.is_type_pattern(loosest) => {
                let ty = self.type_in(TypeContext::Operand);
                if matches!(self.kind(), OpenParen | OpenBrace) {
                    return self.recursive_pattern(Some(ty));
                }
                match self.optional_designation() {
                    Some(designation) => PatternKind::Declaration { ty, designation },
                    None => self.name_or_type_pattern(ty),
                }
            }
            _ => {
                if !self.starts_expression(self.at) {
                    self.expected(8504, "a pattern");
                }
                PatternKind::Constant(self.operand(loosest))
            }
        }
    }

    fn is_discard(&self, loosest: Precedence) -> bool {
        self.word() == Word::Underscore
            && !self.continues_constant(self.at + 1, loosest)
            && !self.is_designation(self.at + 1)
    }

    fn is_type_pattern(&self, loosest: Precedence) -> bool {
        let is_nameof = self.word() == Word::NameOf && self.peek(1) == OpenParen;
        !is_nameof
            && self.scan_type(self.at, TypeContext::Operand).is_some_and(|ty| !self.continues_constant(ty.end, loosest))
    }

    /// `(A, B)[]`, as against the positional pattern `(A, B)`.
    fn is_tuple_type_pattern(&self) -> bool {
        self.scan_type(self.at, TypeContext::Operand).is_some_and(|ty| self.kind_at(ty.end - 1) != CloseParen)
    }

    /// `(int)A` or `(A + B) * C`
    fn is_parenthesized_constant(&self, loosest: Precedence) -> bool {
        let Some(next) = self.closer_of(self.at).map(|close| close + 1) else { return false };
        let ends_pattern = self.kind_at(next) == Identifier && !self.is_designation(next);
        self.continues_constant(next, loosest)
            || (self.is_cast(self.at) && self.starts_expression(next) && !ends_pattern)
    }

    fn continues_constant(&self, at: usize, loosest: Precedence) -> bool {
        let is_operator = |(infix, _): (Infix, usize)| infix.precedence() >= loosest;
        self.kind_at(at) == Dot || self.infix(at).is_some_and(is_operator)
    }

    fn is_combinator(&self, at: usize) -> bool {
        matches!(self.token(at).word, Word::And | Word::Or) && self.starts_pattern(at + 1)
    }

    fn is_designation(&self, at: usize) -> bool {
        let is_guard = self.token(at).word == Word::When && self.starts_expression(at + 1);
        self.is_identifier(at) && !self.is_combinator(at) && !is_guard
    }

    fn optional_designation(&mut self) -> Option<Designation> {
        self.is_designation(self.at).then(|| self.designation())
    }

    /// `x`, `_` or `(x, y)`
    pub(super) fn designation(&mut self) -> Designation {
        let start = self.here();
        if self.is(OpenParen) {
            let element = |parser: &mut Self| parser.nested(Self::designation);
            let elements = self.bracketed_list(OpenParen, false, Self::is_identifier, element);
            Designation::Tuple(self.since(start), elements.into())
        } else if self.eat_word(Word::Underscore) {
            Designation::Discard(start)
        } else {
            Designation::Variable(self.ident())
        }
    }

    /// `(a, b) { P: c } x`, after its type; or else a pattern in parentheses.
    fn recursive_pattern(&mut self, ty: Option<TypeSyntaxId>) -> PatternKind {
        let positional =
            self.is(OpenParen).then(|| self.bracketed_list(OpenParen, false, Self::starts_pattern, Self::subpattern));
        let properties = self.is(OpenBrace).then(|| self.braced_list(Self::starts_pattern, Self::subpattern));
        let designation = self.optional_designation();
        match (ty, positional.as_deref(), &properties, &designation) {
            (None, Some([only]), None, None) if only.path.is_empty() => PatternKind::Parenthesized(only.pattern),
            _ => PatternKind::Recursive(Box::new(RecursivePattern { ty, positional, properties, designation })),
        }
    }

    /// `A.B: pattern`
    fn subpattern(&mut self) -> Subpattern {
        let mut path = Vec::new();
        if self.is(Identifier)
            && self.kind_at(self.skip_while(self.at, |kind| matches!(kind, Identifier | Dot))) == Colon
        {
            path.push(self.ident());
            while self.eat(Dot) {
                path.push(self.ident());
            }
            self.expect(Colon);
        }
        Subpattern { path, pattern: self.pattern(Precedence::Conditional) }
    }

    fn name_or_type_pattern(&mut self, ty: TypeSyntaxId) -> PatternKind {
        match self.type_as_expression(ty) {
            Some(expr) => PatternKind::Name { ty, expr },
            None => PatternKind::Type(ty),
        }
    }

    /// The expression that is spelt as this type is, if there is one.
    fn type_as_expression(&mut self, ty: TypeSyntaxId) -> Option<ExprId> {
        let mut members = Vec::new();
        let mut leftmost = &self.nodes[ty];
        while let TypeSyntaxKind::Qualified { left, right } = &leftmost.kind {
            members.push((leftmost.span, right.clone()));
            leftmost = &self.nodes[*left];
        }
        let kind = match &leftmost.kind {
            TypeSyntaxKind::Name(name) => ExprKind::Name(name.clone()),
            TypeSyntaxKind::AliasQualified { alias, name } => {
                ExprKind::AliasQualified { alias: *alias, name: Box::new(name.clone()) }
            }
            _ => return None,
        };
        let first = Expr { span: leftmost.span, kind }.add_to(&mut self.nodes);
        Some(members.into_iter().rfold(first, |receiver, (span, name)| {
            Expr { span, kind: ExprKind::Member { receiver, name } }.add_to(&mut self.nodes)
        }))
    }

    fn pattern_node(&mut self, start: Span, kind: PatternKind) -> PatternId {
        Pattern { span: self.since(start), kind }.add_to(&mut self.nodes)
    }
}
