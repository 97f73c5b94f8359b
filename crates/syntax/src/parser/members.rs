//! The members of classes, structs and interfaces (§15.3).

use whet_base::{Name, name};

use super::Parser;
use super::functions::{Optional, new_function};
use super::modifiers::Head;
use super::operators::{Infix, unary_op};
use crate::ast::{
    AccessorKind, BinaryOp, Body, FieldDecl, FunctionId, FunctionKind, Ident, Member, MemberId, MemberKind, Modifier,
    OverloadedOperator, PropertyDecl, RefKind, RefType, TypeSyntaxId, UnaryOp,
};
use crate::token::TokenKind::*;
use crate::token::Word;

impl Parser<'_> {
    /// One of a list of members. Always advances.
    pub(super) fn member_or_skip(&mut self) -> Option<MemberId> {
        self.mend_modifier();
        let head = self.declaration_head();
        let start = head.start;
        let kind = match self.kind() {
            _ if self.is_type_declaration(self.at) || self.is_extension_block() => {
                MemberKind::Type(self.type_declaration(head))
            }
            Tilde if self.eat(Tilde) => self.named_after_type(head, FunctionKind::Finalizer),
            Identifier if self.peek(1) == OpenParen => self.named_after_type(head, FunctionKind::Constructor(None)),
            Implicit | Explicit => MemberKind::Function(self.conversion_operator(head)),
            Event => self.event(head),
            _ if self.is(Ref) || (self.starts_type(self.at) && !self.is(Delegate)) || self.peek(1) == Star => {
                self.typed_member(head)
            }
            CloseBrace | End => {
                self.expected(1519, "a member");
                return None;
            }
            Semicolon => {
                self.skip_unexpected(1597, "a member");
                return None;
            }
            _ => {
                self.skip_unexpected(1519, "a member");
                self.skip_stray_block();
                return None;
            }
        };
        Some(Member { span: self.since(start), kind }.add_to(&mut self.nodes))
    }

    fn skip_stray_block(&mut self) {
        if self.is(OpenBrace) {
            self.skip_tree();
        }
    }

    /// A constructor or finaliser.
    fn named_after_type(&mut self, head: Head, kind: FunctionKind) -> MemberKind {
        let name = self.ident();
        MemberKind::Function(self.function_after_name(head, kind, None, None, name))
    }

    /// A field, method, property, indexer or operator.
    fn typed_member(&mut self, head: Head) -> MemberKind {
        let start = self.at;
        let returns = self.ref_type();
        if self.at == start {
            self.skip_tree();
        }
        let explicit_interface = self.explicit_interface();
        if self.is(Operator) {
            return MemberKind::Function(self.operator(head, returns, explicit_interface));
        }
        if self.is(This) && self.peek(1) == OpenBracket {
            let name = self.token_as_ident();
            let parameters = self.parameters(OpenBracket, Optional::Nothing);
            return MemberKind::Indexer(PropertyDecl {
                parameters,
                ..self.property(head, returns, explicit_interface, name, false)
            });
        }
        if matches!(self.kind(), OpenParen | Equal | PlusPlus | MinusMinus | PlusEqual | MinusEqual)
            && head.modifiers.set.is_empty()
        {
            self.error(
                1519,
                self.here(),
                format!("expected the name of a member, found {}: statements belong in a method", self.found()),
            );
        }
        let name = self.ident();
        // No property is `void`, so this is a method without its parentheses.
        let lacks_parameters = self.kind_at(start) == Void && self.at == start + 2 && self.is_block_of_statements();
        match self.kind() {
            kind if matches!(kind, OpenParen | Less) || lacks_parameters => MemberKind::Function(
                self.function_after_name(head, FunctionKind::Method, Some(returns), explicit_interface, name),
            ),
            OpenBrace | FatArrow => MemberKind::Property(self.property(head, returns, explicit_interface, name, true)),
            _ if explicit_interface.is_some() || self.is_accessor_without_brace() => {
                MemberKind::Property(self.property(head, returns, explicit_interface, name, true))
            }
            _ => MemberKind::Field(self.field(head, returns, name)),
        }
    }

    fn is_block_of_statements(&self) -> bool {
        let first = self.token(self.skip_declaration_head(self.at + 1));
        self.is(OpenBrace) && !matches!(first.word, Word::Get | Word::Set | Word::Init)
    }

    fn is_accessor_without_brace(&self) -> bool {
        matches!(self.word(), Word::Get | Word::Set) && matches!(self.peek(1), Semicolon | OpenBrace | FatArrow)
    }

    /// The `I<T>.` before the name of an explicit implementation.
    fn explicit_interface(&mut self) -> Option<TypeSyntaxId> {
        let (mut at, mut last_dot) = (self.at, None);
        while self.kind_at(at) == Identifier {
            at = self.scan_type_arguments(at + 1, 0).unwrap_or(at + 1);
            match self.kind_at(at) {
                Dot => last_dot = Some(at),
                ColonColon => {}
                _ => break,
            }
            at += 1;
        }
        let interface = self.type_name_until(last_dot?);
        self.expect(Dot);
        Some(interface)
    }

    fn field(&mut self, head: Head, RefType { ref_kind, ty }: RefType, name: Ident) -> FieldDecl {
        let declarators = self.declarators(name, head.modifiers.has(Modifier::Fixed));
        let is_field = self.is(Semicolon);
        self.semicolon();
        // What a broken header leaves behind is its body.
        if !is_field && self.braces_balance() {
            self.skip_stray_block();
        }
        FieldDecl { attributes: head.attributes, modifiers: head.modifiers, ref_kind, ty, declarators }
    }

    /// `event T a, b;` or `event T Name { add … remove … }`
    fn event(&mut self, head: Head) -> MemberKind {
        self.skip(1);
        let ty = RefType { ref_kind: RefKind::None, ty: self.ty() };
        let explicit_interface = self.explicit_interface();
        let name = self.ident();
        if !self.is(OpenBrace) {
            if explicit_interface.is_some() {
                self.error(71, name.span, "an explicit implementation of an event needs `add` and `remove` accessors");
            }
            return MemberKind::EventField(self.field(head, ty, name));
        }
        let accessors = self.accessors(true);
        MemberKind::Event(PropertyDecl { accessors, ..property_without_accessors(head, ty, explicit_interface, name) })
    }

    /// `{ accessors } = initializer;` or `=> value;`
    fn property(
        &mut self,
        head: Head,
        ty: RefType,
        explicit_interface: Option<TypeSyntaxId>,
        name: Ident,
        has_field_keyword: bool,
    ) -> PropertyDecl {
        let mut property = property_without_accessors(head, ty, explicit_interface, name);
        self.context.in_property = has_field_keyword;
        property.accessors = if self.is(FatArrow) { vec![self.arrow_getter()] } else { self.accessors(false) };
        self.context.in_property = false;
        property.uses_field = std::mem::take(&mut self.context.uses_field);
        if self.eat(Equal) {
            property.initializer = Some(self.variable_initializer());
            self.semicolon();
        }
        property
    }

    fn arrow_getter(&mut self) -> FunctionId {
        let name = Ident { name: name!("get"), span: self.here() };
        let getter = new_function(self.attributes_alone(), FunctionKind::Accessor(AccessorKind::Get), name);
        let getter = self.finish_function(getter, Self::declared_body);
        if let Some(Body::Expr(value)) = self.nodes[getter].body {
            self.nodes[getter].name.span = self.nodes[value].span;
        }
        getter
    }

    fn accessors(&mut self, is_event: bool) -> Vec<FunctionId> {
        let mut accessors = Vec::new();
        let Some(open) = self.open_brace() else { return accessors };
        while self.continues_in(open) {
            let head = self.declaration_head();
            let kind = match (self.word(), is_event) {
                (Word::Get, false) => AccessorKind::Get,
                (Word::Set, false) => AccessorKind::Set,
                (Word::Init, false) => AccessorKind::Init,
                (Word::Add, true) => AccessorKind::Add,
                (Word::Remove, true) => AccessorKind::Remove,
                _ => {
                    let (number, what) =
                        if is_event { (1055, "`add` or `remove`") } else { (1014, "`get`, `set` or `init`") };
                    self.error(number, self.here(), format!("expected {what}, found {}", self.found()));
                    while self.braces_balance() && self.continues_in(open) {
                        self.skip_tree();
                    }
                    break;
                }
            };
            let accessor = new_function(head, FunctionKind::Accessor(kind), self.ident());
            accessors.push(self.finish_function(accessor, |parser| {
                if !matches!(parser.kind(), OpenBrace | FatArrow | Semicolon) {
                    parser.expected(8180, "`;`, `{` or `=>`");
                    return None;
                }
                parser.declared_body()
            }));
        }
        self.close_brace(open);
        accessors
    }

    /// `explicit operator checked T(S value) { … }`
    fn conversion_operator(&mut self, head: Head) -> FunctionId {
        let is_explicit = self.is(Explicit);
        self.skip(1);
        let explicit_interface = self.explicit_interface();
        self.expect(Operator);
        if self.is(Checked) && !is_explicit {
            self.error(9024, self.here(), "an implicit conversion has no `checked` form");
        }
        let kind = FunctionKind::Conversion { is_explicit, is_checked: self.eat(Checked) };
        let returns = self.ref_type();
        let name = Ident { name: name!("operator"), span: self.nodes[returns.ty].span };
        let function = self.function_after_name(head, kind, Some(returns), explicit_interface, name);
        if self.nodes[function].parameters.len() != 1 {
            self.error(1019, name.span, "a conversion operator takes one parameter");
        }
        function
    }

    /// `operator checked +(A a, B b) { … }`, after the return type.
    fn operator(&mut self, head: Head, returns: RefType, explicit_interface: Option<TypeSyntaxId>) -> FunctionId {
        self.skip(1);
        let is_checked = self.eat(Checked);
        let start = self.here();
        let op = self.overloaded_operator();
        let span = self.since(start);
        let name = Ident { name: Name::new(&self.text[span.range()]), span };
        let id = self.function_after_name(
            head,
            FunctionKind::Operator { op, is_checked },
            Some(returns),
            explicit_interface,
            name,
        );
        let function = &mut self.nodes[id];
        let op = match (op, function.parameters.len()) {
            (OverloadedOperator::Binary(BinaryOp::Add), 1) => OverloadedOperator::Unary(UnaryOp::Plus),
            (OverloadedOperator::Binary(BinaryOp::Subtract), 1) => OverloadedOperator::Unary(UnaryOp::Minus),
            _ => op,
        };
        function.kind = FunctionKind::Operator { op, is_checked };
        let (number, wanted) = match (op, function.parameters.len()) {
            (OverloadedOperator::Binary(_), 2) | (OverloadedOperator::Increment | OverloadedOperator::Decrement, 0) => {
                return id;
            }
            (OverloadedOperator::Binary(_), 1) => (1019, "two parameters"),
            (OverloadedOperator::Binary(_), _) => (1534, "two parameters"),
            (_, 1) => return id,
            (OverloadedOperator::Compound(_), _) => (9313, "one parameter"),
            (_, 2) => (1020, "one parameter"),
            (_, _) => (1535, "one parameter"),
        };
        self.error(number, span, format!("operator `{}` takes {wanted}", name.name));
        id
    }

    fn overloaded_operator(&mut self) -> OverloadedOperator {
        let (op, length) = match (self.kind(), self.infix(self.at), unary_op(self.kind())) {
            (PlusPlus, ..) => (OverloadedOperator::Increment, 1),
            (MinusMinus, ..) => (OverloadedOperator::Decrement, 1),
            (True, ..) => (OverloadedOperator::True, 1),
            (False, ..) => (OverloadedOperator::False, 1),
            (kind, Some((Infix::Binary(op), length)), _) if !matches!(kind, AmpAmp | BarBar) => {
                (OverloadedOperator::Binary(op), length)
            }
            (_, Some((Infix::CompoundAssign(op), length)), _) => (OverloadedOperator::Compound(op), length),
            (_, _, Some(op)) => (OverloadedOperator::Unary(op), 1),
            _ => {
                self.expected(1037, "an operator that can be overloaded");
                (OverloadedOperator::Binary(BinaryOp::Add), usize::from(!self.is(OpenParen)))
            }
        };
        self.skip(length);
        op
    }
}

fn property_without_accessors(
    head: Head,
    ty: RefType,
    explicit_interface: Option<TypeSyntaxId>,
    name: Ident,
) -> PropertyDecl {
    PropertyDecl {
        attributes: head.attributes,
        modifiers: head.modifiers,
        ref_kind: ty.ref_kind,
        ty: ty.ty,
        explicit_interface,
        name,
        parameters: Vec::new(),
        accessors: Vec::new(),
        initializer: None,
        uses_field: false,
    }
}
