//! Types (§8) and the names of types and namespaces (§7.8).

use whet_base::Span;

use super::Parser;
use crate::ast::{
    FunctionPointerType, PredefinedType, RefKind, RefType, SimpleName, TupleElement, TypeSyntax, TypeSyntaxId,
    TypeSyntaxKind,
};
use crate::token::TokenKind::{self, *};
use crate::token::Word;

/// Where a type stands, which decides whether a `?`, `*` or `[` after it is a part of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TypeContext {
    Plain,
    /// After `is` or `as`, or in a pattern, where an operator may follow.
    Operand,
    /// After `new` or `stackalloc`, where the sizes of an array may follow.
    Creation,
}

pub(super) fn predefined_type(kind: TokenKind) -> Option<PredefinedType> {
    Some(match kind {
        Bool => PredefinedType::Bool,
        Byte => PredefinedType::Byte,
        SByte => PredefinedType::SByte,
        Short => PredefinedType::Short,
        UShort => PredefinedType::UShort,
        Int => PredefinedType::Int,
        UInt => PredefinedType::UInt,
        Long => PredefinedType::Long,
        ULong => PredefinedType::ULong,
        Char => PredefinedType::Char,
        Float => PredefinedType::Float,
        Double => PredefinedType::Double,
        Decimal => PredefinedType::Decimal,
        String => PredefinedType::String,
        Object => PredefinedType::Object,
        Void => PredefinedType::Void,
        _ => return None,
    })
}

impl Parser<'_> {
    pub(super) fn ty(&mut self) -> TypeSyntaxId {
        self.type_in(TypeContext::Plain)
    }

    pub(super) fn type_in(&mut self, context: TypeContext) -> TypeSyntaxId {
        self.nested(|parser| {
            let start = parser.here();
            let mut ty = parser.type_without_suffixes();
            while parser.type_suffix_end(parser.at, context).is_some() {
                ty = if parser.is(OpenBracket) {
                    parser.array_type(start, ty, Vec::new())
                } else {
                    let kind = if parser.is(Star) { TypeSyntaxKind::Pointer(ty) } else { TypeSyntaxKind::Nullable(ty) };
                    parser.skip(1);
                    parser.type_node(start, kind)
                };
                parser.link();
            }
            ty
        })
    }

    /// `ref readonly T`
    pub(super) fn ref_type(&mut self) -> RefType {
        RefType { ref_kind: self.ref_prefix(), ty: self.ty() }
    }

    /// `ref`, `ref readonly` or nothing.
    pub(super) fn ref_prefix(&mut self) -> RefKind {
        match self.eat(Ref) {
            true if self.eat(Readonly) => RefKind::RefReadonly,
            true => RefKind::Ref,
            false => RefKind::None,
        }
    }

    /// Any of the ways to pass a parameter or argument.
    pub(super) fn ref_kind(&mut self) -> RefKind {
        match self.kind() {
            In if self.eat(In) => RefKind::In,
            Out if self.eat(Out) => RefKind::Out,
            _ => self.ref_prefix(),
        }
    }

    /// Where the `?`, `*` or `[,]` ends, if one starts here and belongs to the type before it.
    #[inline]
    pub(super) fn type_suffix_end(&self, at: usize, context: TypeContext) -> Option<usize> {
        let belongs = match (self.kind_at(at), context) {
            (OpenBracket, TypeContext::Creation) => {
                let after = self.skip_square_brackets(at);
                return self
                    .rank_end(at)
                    .filter(|_| self.kind_at(after) == Question && self.kind_at(after + 1) == OpenBracket);
            }
            (OpenBracket, _) => return self.rank_end(at),
            (Question, _) if matches!(self.kind_at(at - 1), Question | Star) => false,
            (Question | Star, TypeContext::Operand) => {
                let is_array = self.rank_end(at + 1).is_some_and(|end| self.kind_at(end) != Colon);
                is_array || !self.starts_expression(at + 1)
            }
            (Question | Star, _) => true,
            _ => false,
        };
        belongs.then_some(at + 1)
    }

    /// Where the `[,,]` ends, if one starts here.
    pub(super) fn rank_end(&self, at: usize) -> Option<usize> {
        if self.kind_at(at) != OpenBracket {
            return None;
        }
        let close = self.skip_while(at + 1, |kind| kind == Comma);
        (self.kind_at(close) == CloseBracket).then_some(close + 1)
    }

    /// Takes a `[,,]`, if one is here.
    pub(super) fn rank(&mut self) -> Option<u32> {
        let length = self.rank_end(self.at)? - self.at;
        self.skip(length);
        Some(length as u32 - 1)
    }

    /// Takes any further ranks, and applies them all from the last to the first (§17.2.1).
    pub(super) fn array_type(&mut self, start: Span, element: TypeSyntaxId, mut ranks: Vec<u32>) -> TypeSyntaxId {
        while let Some(rank) = self.rank() {
            ranks.push(rank);
            self.link();
        }
        ranks.into_iter().rfold(element, |element, rank| self.type_node(start, TypeSyntaxKind::Array { element, rank }))
    }

    fn type_without_suffixes(&mut self) -> TypeSyntaxId {
        let start = self.here();
        let kind = match self.kind() {
            Identifier => return self.type_name(),
            OpenParen => self.tuple_type(),
            Delegate if self.peek(1) == Star => self.function_pointer_type(),
            kind => match predefined_type(kind) {
                Some(predefined) => {
                    self.skip(1);
                    TypeSyntaxKind::Predefined(predefined)
                }
                None => {
                    self.expected(1031, "a type");
                    TypeSyntaxKind::Missing
                }
            },
        };
        self.type_node(start, kind)
    }

    /// `alias::A<T>.B`
    pub(super) fn type_name(&mut self) -> TypeSyntaxId {
        self.type_name_until(usize::MAX)
    }

    /// A name that stops at the `.` with this index, if not before.
    pub(super) fn type_name_until(&mut self, last_dot: usize) -> TypeSyntaxId {
        let start = self.here();
        let kind = if self.peek(1) == ColonColon {
            let alias = self.ident();
            self.skip(1);
            TypeSyntaxKind::AliasQualified { alias, name: self.simple_type_name() }
        } else {
            TypeSyntaxKind::Name(self.simple_type_name())
        };
        let mut left = self.type_node(start, kind);
        while self.at < last_dot && self.eat(Dot) {
            let right = self.simple_type_name();
            left = self.type_node(start, TypeSyntaxKind::Qualified { left, right });
            self.link();
        }
        left
    }

    fn simple_type_name(&mut self) -> SimpleName {
        let ident = self.ident();
        SimpleName { ident, type_arguments: if self.is(Less) { self.type_arguments() } else { Box::default() } }
    }

    /// `<A, B>` or `<,>`
    pub(super) fn type_arguments(&mut self) -> Box<[TypeSyntaxId]> {
        self.skip(1);
        let are_omitted = matches!(self.kind(), Comma | Greater);
        let arguments = self.comma_separated(|parser| match are_omitted {
            true => parser.type_node(parser.gap(), TypeSyntaxKind::Omitted),
            false => parser.ty(),
        });
        self.expect(Greater);
        arguments.into()
    }

    /// `(A a, B)`
    fn tuple_type(&mut self) -> TypeSyntaxKind {
        let start = self.here();
        let element = |parser: &mut Self| TupleElement { ty: parser.ty(), name: parser.optional_ident() };
        let elements = self.bracketed_list(OpenParen, false, Self::starts_type, element);
        if elements.len() < 2 {
            self.error(8124, self.since(start), "a tuple type needs at least two elements");
            return TypeSyntaxKind::Missing;
        }
        TypeSyntaxKind::Tuple(self.limit_arity(elements, "elements in a tuple"))
    }

    /// `delegate* unmanaged[Cdecl]<ref A, B>`
    fn function_pointer_type(&mut self) -> TypeSyntaxKind {
        self.skip(2);
        let is_unmanaged = !self.eat_word(Word::Managed) && self.eat_word(Word::Unmanaged);
        let conventions = match is_unmanaged && self.is(OpenBracket) {
            true => self.bracketed_list(OpenBracket, false, Self::is_identifier, Self::ident),
            false => Vec::new(),
        };
        self.expect(Less);
        let mut parameters = self.comma_separated(|parser| RefType { ref_kind: parser.ref_kind(), ty: parser.ty() });
        self.expect(Greater);
        let Some(returns) = parameters.pop() else { return TypeSyntaxKind::Missing };
        if matches!(returns.ref_kind, RefKind::In | RefKind::Out) {
            self.error(8808, self.nodes[returns.ty].span, format!("a result cannot be `{}`", returns.ref_kind.text()));
        }
        TypeSyntaxKind::FunctionPointer(Box::new(FunctionPointerType {
            is_unmanaged,
            conventions,
            parameters,
            returns,
        }))
    }

    pub(super) fn type_node(&mut self, start: Span, kind: TypeSyntaxKind) -> TypeSyntaxId {
        TypeSyntax { span: self.since(start), kind }.add_to(&mut self.nodes)
    }
}
