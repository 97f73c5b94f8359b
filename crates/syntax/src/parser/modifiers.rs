//! The attributes (§22.3) and modifiers with which a declaration starts.

use whet_base::{Name, Span};

use super::Parser;
use super::types::TypeContext;
use crate::ast::{Attribute, Ident, Modifier, Modifiers};
use crate::token::TokenKind::*;
use crate::token::Word;

/// What comes before the part that says which kind of declaration this is.
pub(super) struct Head {
    pub start: Span,
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
}

impl Parser<'_> {
    pub(super) fn declaration_head(&mut self) -> Head {
        let mut head = self.attributes_alone();
        while let Some(modifier) = self.modifier_at(self.at) {
            self.take_modifier(&mut head.modifiers, modifier);
        }
        head
    }

    pub(super) fn attributes_alone(&mut self) -> Head {
        Head { start: self.here(), attributes: self.attributes(), modifiers: Modifiers::default() }
    }

    pub(super) fn take_modifier(&mut self, modifiers: &mut Modifiers, modifier: Modifier) {
        let span = self.bump();
        if modifiers.has(modifier) {
            return self.error(1004, span, format!("`{}` is written twice", modifier.text()));
        }
        modifiers.set = modifiers.set.with(modifier);
        modifiers.written.push((modifier, span));
    }

    /// The index of the first token after any attributes and modifiers.
    pub(super) fn skip_declaration_head(&self, at: usize) -> usize {
        let mut at = self.skip_square_brackets(at);
        while self.modifier_at(at).is_some() {
            at += 1;
        }
        at
    }

    #[inline]
    pub(super) fn modifier_at(&self, at: usize) -> Option<Modifier> {
        match self.kind_at(at) {
            Identifier => self.contextual_modifier(at).filter(|&modifier| self.is_used_as_modifier(modifier, at + 1)),
            _ => self.reserved_modifier(at),
        }
    }

    fn reserved_modifier(&self, at: usize) -> Option<Modifier> {
        Some(match self.kind_at(at) {
            Public => Modifier::Public,
            Private => Modifier::Private,
            Protected => Modifier::Protected,
            Internal => Modifier::Internal,
            Static => Modifier::Static,
            Abstract => Modifier::Abstract,
            Virtual => Modifier::Virtual,
            Override => Modifier::Override,
            Sealed => Modifier::Sealed,
            New => Modifier::New,
            Readonly => Modifier::Readonly,
            Const => Modifier::Const,
            Volatile => Modifier::Volatile,
            Extern => Modifier::Extern,
            Unsafe => Modifier::Unsafe,
            Fixed => Modifier::Fixed,
            Ref if self.kind_at(at + 1 + usize::from(self.token(at + 1).word == Word::Partial)) == Struct => {
                Modifier::Ref
            }
            _ => return None,
        })
    }

    fn contextual_modifier(&self, at: usize) -> Option<Modifier> {
        match self.token(at).word {
            Word::Async => Some(Modifier::Async),
            Word::Partial => Some(Modifier::Partial),
            Word::Required => Some(Modifier::Required),
            Word::File => Some(Modifier::File),
            _ => None,
        }
    }

    /// Whether what follows a contextual modifier is the rest of a declaration. If not, the word is a name.
    fn is_used_as_modifier(&self, modifier: Modifier, next: usize) -> bool {
        let is_word = |at| self.kind_at(at) == Identifier || self.kind_at(at).is_keyword();
        if self.reserved_modifier(next).is_some() || (self.contextual_modifier(next).is_some() && is_word(next + 1)) {
            return true;
        }
        if self.is_type_declaration(next) || matches!(self.kind_at(next), Event | Ref | Implicit | Explicit) {
            return true;
        }
        self.scan_type(next, TypeContext::Plain).is_some_and(|ty| match self.kind_at(ty.end) {
            Identifier | This | Operator => true,
            OpenParen => modifier == Modifier::Partial,
            _ => false,
        })
    }

    #[inline]
    pub(super) fn attributes(&mut self) -> Vec<Attribute> {
        let mut attributes = Vec::new();
        while self.is(OpenBracket) {
            self.attribute_section(&mut attributes);
        }
        attributes
    }

    /// `[target: A, B(1)]`
    pub(super) fn attribute_section(&mut self, attributes: &mut Vec<Attribute>) {
        self.enclosed(OpenBracket, |parser| {
            let target = (parser.peek(1) == Colon).then(|| {
                let span = parser.here();
                parser.skip(2);
                Ident { name: Name::new(parser.text[span.range()].trim_start_matches('@')), span }
            });
            attributes.push(parser.attribute(target));
            while parser.eat(Comma) && !parser.is(CloseBracket) {
                attributes.push(parser.attribute(target));
            }
        });
    }

    fn attribute(&mut self, target: Option<Ident>) -> Attribute {
        let start = self.here();
        let name = self.type_name();
        let (mut arguments, mut assignments) = (Vec::new(), Vec::new());
        if self.is(OpenParen) {
            self.bracketed_list(OpenParen, false, Self::starts_argument, |parser| match parser.name_before(Equal) {
                Some(property) => assignments.push((property, parser.expression())),
                None => {
                    if !assignments.is_empty() {
                        parser.expected(1016, "`Name = value`, since such an argument came before");
                    }
                    arguments.push(parser.argument());
                }
            });
        }
        Attribute { span: self.since(start), target, name, arguments, assignments }
    }
}
