//! Classes, structs, interfaces, records, enums, delegates and extension blocks.

use super::Parser;
use super::functions::Optional;
use super::modifiers::Head;
use crate::ast::{Member, MemberId, MemberKind, TypeDecl, TypeDeclId, TypeDeclKind};
use crate::token::TokenKind::*;
use crate::token::Word;

impl Parser<'_> {
    /// Whether the keyword of a type declaration is here.
    pub(super) fn is_type_declaration(&self, at: usize) -> bool {
        match self.kind_at(at) {
            Class | Struct | Interface | Enum => true,
            // `delegate (A, B) Name` returns a tuple, but `delegate (A a) {` is an anonymous method.
            Delegate if self.kind_at(at + 1) == OpenParen => self.scan_typed_name(at + 1).is_some(),
            Delegate => !matches!(self.kind_at(at + 1), Star | OpenBrace),
            _ => self.token(at).word == Word::Record && matches!(self.kind_at(at + 1), Identifier | Class | Struct),
        }
    }

    pub(super) fn is_extension_block(&self) -> bool {
        self.word() == Word::Extension && matches!(self.peek(1), OpenParen | Less)
    }

    pub(super) fn type_declaration(&mut self, head: Head) -> TypeDeclId {
        let is_record = self.eat_word(Word::Record);
        let kind = self.type_keyword(is_record);
        let name = self.ident();
        let is_enum = matches!(kind, TypeDeclKind::Enum);
        if is_enum && self.is(Less) {
            self.error(7002, self.here(), "an enum cannot be generic");
        }
        let type_parameters = self.type_parameters();
        let parameters = match kind {
            TypeDeclKind::Extension => Some(self.parameters(OpenParen, Optional::Name)),
            TypeDeclKind::Delegate { .. } => Some(self.parameters(OpenParen, Optional::Nothing)),
            TypeDeclKind::Enum => None,
            _ => self.is(OpenParen).then(|| self.parameters(OpenParen, Optional::Nothing)),
        };
        let (mut bases, mut base_arguments) = (Vec::new(), None);
        if self.eat(Colon) {
            bases.push(self.ty());
            if self.is(OpenParen) {
                let (start, arguments) = (self.here(), self.arguments());
                base_arguments = Some((self.since(start), arguments));
            }
            if is_enum && self.is(Comma) {
                self.error(1514, self.here(), "an enum has only one underlying type");
            }
            while self.eat(Comma) {
                bases.push(self.ty());
            }
        }
        let constraints = self.constraint_clauses();
        if matches!(kind, TypeDeclKind::Class | TypeDeclKind::Struct) && !matches!(self.kind(), OpenBrace | Semicolon) {
            if !self.token(self.at).starts_line && self.is(Identifier) {
                self.expected(1514, if bases.is_empty() { "`:` or `{`" } else { "`,` or `{`" });
            } else if parameters.is_some() {
                self.expected(1514, "`{` or `;`");
            }
        }
        let members = self.type_body(kind);
        let Head { start, attributes, modifiers } = head;
        let span = self.since(start);
        TypeDecl {
            span,
            attributes,
            modifiers,
            kind,
            is_record,
            name,
            type_parameters,
            parameters,
            bases,
            base_arguments,
            constraints,
            members,
        }
        .add_to(&mut self.nodes)
    }

    /// Takes what comes before the name. The keyword of an extension block is left to serve as its name.
    fn type_keyword(&mut self, is_record: bool) -> TypeDeclKind {
        match self.kind() {
            Class if self.eat(Class) => TypeDeclKind::Class,
            Struct if self.eat(Struct) => TypeDeclKind::Struct,
            Interface if self.eat(Interface) => TypeDeclKind::Interface,
            Enum if self.eat(Enum) => TypeDeclKind::Enum,
            Delegate if self.eat(Delegate) => TypeDeclKind::Delegate { returns: self.ref_type() },
            _ if is_record => TypeDeclKind::Class,
            _ => TypeDeclKind::Extension,
        }
    }

    fn type_body(&mut self, kind: TypeDeclKind) -> Vec<MemberId> {
        let mut members = Vec::new();
        let is_delegate = matches!(kind, TypeDeclKind::Delegate { .. });
        if self.is(Semicolon) && self.peek(1) == OpenBrace && !is_delegate {
            self.semicolon_before_body(1514);
        }
        if self.is(Semicolon) || is_delegate {
            self.semicolon();
            return members;
        }
        if matches!(kind, TypeDeclKind::Enum) {
            members = self
                .braced_list(|parser, at| matches!(parser.kind_at(at), Identifier | OpenBracket), Self::enum_member);
        } else if let Some(open) = self.open_brace() {
            while self.continues_in(open) {
                members.extend(self.nested(Self::member_or_skip));
            }
            self.close_brace(open);
        }
        self.eat(Semicolon);
        members
    }

    fn enum_member(&mut self) -> MemberId {
        let start = self.here();
        let attributes = self.attributes();
        let name = self.ident();
        let value = self.eat(Equal).then(|| self.expression());
        Member { span: self.since(start), kind: MemberKind::EnumMember { attributes, name, value } }
            .add_to(&mut self.nodes)
    }
}
