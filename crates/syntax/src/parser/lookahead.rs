//! Settles the grammar's ambiguities (§6.2.5, §12.9.8) by reading ahead.
//!
//! Invariant: nothing here takes a token, builds a node or reports an error. Each function takes the index of a token.

use super::types::{TypeContext, predefined_type};
use super::{MAX_NESTING, Parser};
use crate::token::TokenKind::{self, *};
use crate::token::Word;

#[derive(Clone, Copy)]
pub(super) struct ScannedType {
    /// The index of the token after the type.
    pub end: usize,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// `A.B`, which is an expression too.
    Name,
    /// `A<B>` or `(A, B)`, which are expressions too, but seldom.
    Composite,
    Nullable,
    Pointer,
    /// A predefined, array or function pointer type.
    Other,
}

impl Parser<'_> {
    #[inline]
    pub(super) fn scan_type(&self, at: usize, context: TypeContext) -> Option<ScannedType> {
        self.scan_nested_type(at, context, 0)
    }

    fn scan_nested_type(&self, at: usize, context: TypeContext, depth: u32) -> Option<ScannedType> {
        if depth > MAX_NESTING {
            return None;
        }
        let mut ty = match self.kind_at(at) {
            Identifier if self.is_identifier(at) => self.scan_name(at, depth),
            OpenParen => ScannedType { end: self.scan_tuple_type(at, depth)?, shape: Shape::Composite },
            Delegate if self.kind_at(at + 1) == Star => {
                ScannedType { end: self.scan_function_pointer(at, depth)?, shape: Shape::Other }
            }
            kind => predefined_type(kind).map(|_| ScannedType { end: at + 1, shape: Shape::Other })?,
        };
        while let Some(end) = self.type_suffix_end(ty.end, context) {
            let shape = match self.kind_at(ty.end) {
                Question => Shape::Nullable,
                Star => Shape::Pointer,
                _ => Shape::Other,
            };
            ty = ScannedType { end, shape };
        }
        Some(ty)
    }

    fn scan_name(&self, mut at: usize, depth: u32) -> ScannedType {
        let mut shape = Shape::Name;
        loop {
            at += 1;
            if let Some(end) = self.scan_type_arguments(at, depth) {
                (at, shape) = (end, Shape::Composite);
            }
            if !(matches!(self.kind_at(at), Dot | ColonColon) && self.kind_at(at + 1) == Identifier) {
                return ScannedType { end: at, shape };
            }
            at += 1;
        }
    }

    #[inline]
    pub(super) fn scan_type_arguments(&self, mut at: usize, depth: u32) -> Option<usize> {
        if self.kind_at(at) != Less {
            return None;
        }
        let are_omitted = matches!(self.kind_at(at + 1), Comma | Greater);
        loop {
            at = if are_omitted { at + 1 } else { self.scan_nested_type(at + 1, TypeContext::Plain, depth + 1)?.end };
            if self.kind_at(at) != Comma {
                return (self.kind_at(at) == Greater).then_some(at + 1);
            }
        }
    }

    fn scan_tuple_type(&self, open: usize, depth: u32) -> Option<usize> {
        let mut at = open;
        loop {
            let separator = at;
            at = self.scan_nested_type(at + 1, TypeContext::Plain, depth + 1)?.end;
            at += usize::from(self.is_identifier(at));
            if self.kind_at(at) != Comma {
                return (self.kind_at(at) == CloseParen && separator != open).then_some(at + 1);
            }
        }
    }

    fn scan_function_pointer(&self, keyword: usize, depth: u32) -> Option<usize> {
        let mut at = keyword + 2;
        at += usize::from(self.kind_at(at) == Identifier);
        at = self.skip_square_brackets(at);
        let mut separator = Less;
        while self.kind_at(at) == separator {
            at = self.skip_while(at + 1, |kind| matches!(kind, Ref | Readonly | In | Out));
            at = self.scan_nested_type(at, TypeContext::Plain, depth + 1)?.end;
            separator = Comma;
        }
        (self.kind_at(at) == Greater).then_some(at + 1)
    }

    pub(super) fn skip_while(&self, mut at: usize, test: impl Fn(TokenKind) -> bool) -> usize {
        while self.kind_at(at) != End && test(self.kind_at(at)) {
            at += 1;
        }
        at
    }

    /// Skips any number of `[…]`, such as attributes.
    pub(super) fn skip_square_brackets(&self, mut at: usize) -> usize {
        while let (OpenBracket, Some(close)) = (self.kind_at(at), self.closer_of(at)) {
            at = close + 1;
        }
        at
    }

    /// The kind of the token after the brackets that open here.
    pub(super) fn kind_after_brackets(&self, open: usize) -> Option<TokenKind> {
        self.closer_of(open).map(|close| self.kind_at(close + 1))
    }

    /// The index of the token that ends the interpolated string that starts here.
    pub(super) fn end_of_interpolated(&self, mut at: usize) -> usize {
        let mut depth = 0;
        loop {
            match self.kind_at(at) {
                InterpolatedStart => depth += 1,
                InterpolatedEnd if depth > 1 => depth -= 1,
                InterpolatedEnd | End => return at,
                _ => {}
            }
            at += 1;
        }
    }

    /// The index of the name, if a type and a name start here.
    #[inline]
    pub(super) fn scan_typed_name(&self, at: usize) -> Option<usize> {
        let ty = self.scan_type(at, TypeContext::Plain)?;
        (self.is_identifier(ty.end) && !self.is_await(at)).then_some(ty.end)
    }

    pub(super) fn starts_type(&self, at: usize) -> bool {
        matches!(self.kind_at(at), Identifier | OpenParen | Delegate) || predefined_type(self.kind_at(at)).is_some()
    }

    pub(super) fn starts_expression(&self, at: usize) -> bool {
        match self.kind_at(at) {
            Identifier => self.is_identifier(at) || self.is_query(at),
            OpenBracket | Plus | Minus | Star | Amp | Caret | Bang | PlusPlus | MinusMinus | DotDot => true,
            Throw | Ref | Static => true,
            _ => self.starts_only_operand(at),
        }
    }

    /// Whether the token starts an operand and could not continue an expression as an operator.
    fn starts_only_operand(&self, at: usize) -> bool {
        match self.kind_at(at) {
            Identifier => self.is_identifier(at) && !self.is_with(at),
            Literal | InterpolatedStart | OpenParen | Tilde | True | False | Null | This | Base | New | Default => true,
            TypeOf | SizeOf | Checked | Unchecked | Delegate | StackAlloc => true,
            kind => predefined_type(kind).is_some(),
        }
    }

    pub(super) fn is_with(&self, at: usize) -> bool {
        self.token(at).word == Word::With && self.kind_at(at + 1) == OpenBrace
    }

    /// Outside an async function `await` is a name, except where only the operator makes sense.
    #[inline]
    pub(super) fn is_await(&self, at: usize) -> bool {
        self.token(at).word == Word::Await
            && (self.context.function.is_async
                || (self.starts_only_operand(at + 1) && self.kind_at(at + 1) != OpenParen))
    }

    /// §6.2.5: whether the `<` after a name in an expression opens type arguments.
    #[inline]
    pub(super) fn is_generic_name(&self, less: usize) -> bool {
        self.scan_type_arguments(less, 0).is_some_and(|end| match self.kind_at(end) {
            OpenParen | OpenBracket | Caret | Amp => true,
            Greater => false,
            // In `F<int>!`, what stands between the brackets can be no expression.
            Bang => (less..end).map(|at| self.kind_at(at)).any(|it| it == Question || predefined_type(it).is_some()),
            _ => !self.starts_expression(end),
        })
    }

    /// §12.9.8: whether the `(` opens a cast.
    pub(super) fn is_cast(&self, open: usize) -> bool {
        let Some(ty) = self.scan_type(open + 1, TypeContext::Plain) else { return false };
        let next = ty.end + 1;
        self.kind_at(ty.end) == CloseParen
            && match (ty.shape, self.kind_at(next)) {
                (Shape::Nullable | Shape::Pointer | Shape::Other, _) | (Shape::Composite, OpenBracket) => true,
                (Shape::Name, OpenBracket) => self.kind_at(next + 1) == CloseBracket,
                (_, Bang) => self.starts_only_operand(self.skip_while(next, |kind| kind == Bang)),
                _ => self.starts_only_operand(next),
            }
    }

    /// Whether a lambda starts here, with its attributes, modifiers and return type.
    #[inline]
    pub(super) fn is_lambda(&self, at: usize) -> bool {
        let mut at = self.skip_square_brackets(at);
        while self.is_lambda_modifier(at) {
            at += 1;
        }
        if self.kind_at(at) == Identifier && self.kind_at(at + 1) == FatArrow {
            return true;
        }
        let has_parameters = |at| self.kind_at(at) == OpenParen && self.kind_after_brackets(at) == Some(FatArrow);
        if has_parameters(at) {
            return true;
        }
        let returns = self.scan_type(self.skip_while(at, |kind| matches!(kind, Ref | Readonly)), TypeContext::Plain);
        // `a ? (b) => c : d` is a conditional expression.
        returns
            .is_some_and(|ty| has_parameters(ty.end) && !(ty.shape == Shape::Nullable && self.has_spare_colon(ty.end)))
    }

    pub(super) fn is_lambda_modifier(&self, at: usize) -> bool {
        self.kind_at(at) == Static || (self.token(at).word == Word::Async && self.kind_at(at + 1) != FatArrow)
    }

    /// Whether the `?` starts `?.` or `?[`, rather than the branches of a conditional expression.
    pub(super) fn is_conditional_access(&self, question: usize) -> bool {
        match self.kind_at(question + 1) {
            Dot => true,
            // A collection expression has no type of its own, so no operator can follow it.
            OpenBracket => {
                !(self.kind_after_brackets(question + 1) == Some(Colon) && self.has_spare_colon(question + 1))
            }
            _ => false,
        }
    }

    /// Whether the rest of the expression has more `:` than it and the enclosing expressions have a use for.
    fn has_spare_colon(&self, mut at: usize) -> bool {
        let mut wanted = self.context.pending_colons;
        loop {
            match self.kind_at(at) {
                Colon if wanted == 0 => return true,
                Colon => wanted -= 1,
                Question => wanted += u32::from(self.seems_to_open_branches(at)),
                Less if self.is_generic_name(at) => at = self.scan_type_arguments(at, 0).map_or(at, |end| end - 1),
                InterpolatedStart => at = self.end_of_interpolated(at),
                OpenParen | OpenBracket | OpenBrace => at = self.closer_of(at).unwrap_or(at),
                CloseParen | CloseBracket | CloseBrace | Comma | Semicolon | HoleEnd | Case | End => return false,
                _ => {}
            }
            at += 1;
        }
    }

    fn seems_to_open_branches(&self, question: usize) -> bool {
        let is_access = self.kind_at(question + 1) == OpenBracket && self.is_adjacent(question + 1);
        self.starts_expression(question + 1) && !is_access
    }

    /// Whether the token touches the one before it.
    pub(super) fn is_adjacent(&self, at: usize) -> bool {
        self.token(at - 1).end == self.token(at).start
    }

    /// §12.20.2: `from`, an optional type, a name and `in`.
    pub(super) fn is_query(&self, at: usize) -> bool {
        self.token(at).word == Word::From
            && ((self.kind_at(at + 1) == Identifier && self.kind_at(at + 2) == In)
                || self.scan_typed_name(at + 1).is_some_and(|name| self.kind_at(name + 1) == In))
    }

    /// The kind of the token after `var (a, (b, c))`, if that is what starts here.
    pub(super) fn kind_after_var_tuple(&self, at: usize) -> Option<TokenKind> {
        if self.token(at).word != Word::Var || self.kind_at(at + 1) != OpenParen {
            return None;
        }
        let inside = &self.tokens[at + 2..self.closer_of(at + 1)?];
        let is_designation =
            inside.iter().all(|token| matches!(token.kind, Identifier | Comma | OpenParen | CloseParen));
        self.kind_after_brackets(at + 1).filter(|_| is_designation && inside.iter().any(|token| token.kind == Comma))
    }

    /// Whether `scoped` is a modifier here, rather than the name of a type or variable.
    pub(super) fn is_scoped(&self, at: usize) -> bool {
        self.token(at).word == Word::Scoped
            && (matches!(self.kind_at(at + 1), Ref | In | Out | Params | This)
                || self.scan_typed_name(at + 1).is_some())
    }
}
