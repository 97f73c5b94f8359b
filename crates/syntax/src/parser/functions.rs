//! What all functions share: parameters, type parameters, constraints and bodies. Also lambdas (§12.19).

use whet_base::name;

use super::modifiers::Head;
use super::operators::Precedence;
use super::{FunctionFacts, Parser};
use crate::ast::{
    Body, Constraint, ConstraintClause, ConstraintKind, ConstructorInitializer, ExprId, ExprKind, Function, FunctionId,
    FunctionKind, Ident, Modifier, Parameter, RefKind, RefType, TypeParameter, TypeSyntaxId, Variance,
};
use crate::token::TokenKind::{self, *};
use crate::token::Word;

/// Which of its two parts a parameter may leave out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Optional {
    Nothing,
    Type,
    Name,
}

/// A function with nothing after its name yet.
pub(super) fn new_function(head: Head, kind: FunctionKind, name: Ident) -> Function {
    Function {
        span: head.start,
        kind,
        attributes: head.attributes,
        modifiers: head.modifiers,
        returns: None,
        explicit_interface: None,
        name,
        type_parameters: Vec::new(),
        parameters: Vec::new(),
        constraints: Vec::new(),
        body: None,
        has_yield: false,
        has_await: false,
        returns_value: false,
    }
}

impl Parser<'_> {
    /// `<T>(parameters) where T : C { body }`
    pub(super) fn function_after_name(
        &mut self,
        head: Head,
        kind: FunctionKind,
        returns: Option<RefType>,
        explicit_interface: Option<TypeSyntaxId>,
        name: Ident,
    ) -> FunctionId {
        let mut function = Function { returns, explicit_interface, ..new_function(head, kind, name) };
        function.type_parameters = self.type_parameters();
        function.parameters = self.parameters(OpenParen, Optional::Nothing);
        function.constraints = self.constraint_clauses();
        if let (FunctionKind::Finalizer, Some(first)) = (&function.kind, function.parameters.first()) {
            self.error(1026, first.span, "a finaliser takes no parameters");
        }
        if let FunctionKind::Constructor(initializer) = &mut function.kind {
            *initializer = self.eat(Colon).then(|| Box::new(self.constructor_initializer()));
        }
        if self.is(Semicolon) && self.peek(1) == OpenBrace && !function.modifiers.has(Modifier::Extern) {
            self.semicolon_before_body(1519);
        }
        self.finish_function(function, Self::declared_body)
    }

    /// Parses the body, noting what it contains, and adds the function to the tree.
    pub(super) fn finish_function(
        &mut self,
        mut function: Function,
        body: impl FnOnce(&mut Self) -> Option<Body>,
    ) -> FunctionId {
        let facts = FunctionFacts { is_async: function.modifiers.has(Modifier::Async), ..FunctionFacts::default() };
        let outer = std::mem::replace(&mut self.context.function, facts);
        function.body = body(self);
        let facts = std::mem::replace(&mut self.context.function, outer);
        self.add_function(function, facts)
    }

    pub(super) fn add_function(&mut self, function: Function, facts: FunctionFacts) -> FunctionId {
        let FunctionFacts { has_yield, has_await, returns_value, is_async: _ } = facts;
        Function { span: self.since(function.span), has_yield, has_await, returns_value, ..function }
            .add_to(&mut self.nodes)
    }

    /// `{ … }`, `=> value;` or `;`
    pub(super) fn declared_body(&mut self) -> Option<Body> {
        match self.kind() {
            Semicolon if self.eat(Semicolon) => None,
            FatArrow if self.eat(FatArrow) => {
                let value = self.expression();
                self.semicolon();
                Some(Body::Expr(value))
            }
            kind => {
                if kind != OpenBrace && self.braces_balance() {
                    self.expected(1002, "`{`, `=>` or `;`");
                }
                Some(Body::Block(self.block()))
            }
        }
    }

    /// `base(arguments)` or `this(arguments)`
    fn constructor_initializer(&mut self) -> ConstructorInitializer {
        let start = self.here();
        let is_base = self.eat(Base);
        if !is_base && !self.eat(This) {
            self.expected(1018, "`base` or `this`");
            self.eat(Identifier);
        }
        let arguments = self.arguments();
        ConstructorInitializer { span: self.since(start), is_base, arguments }
    }

    pub(super) fn lambda(&mut self) -> ExprId {
        let head = self.anonymous_function_head();
        let start = head.start;
        let has_parameter_list = |parser: &Self| parser.kind_after_brackets(parser.at) == Some(FatArrow);
        let is_simple = self.peek(1) == FatArrow;
        let returns = (!is_simple && !has_parameter_list(self)).then(|| self.ref_type());
        if let Some(first) = head.attributes.first().filter(|_| is_simple) {
            self.error(8916, first.span, "a lambda with attributes needs parentheses around its parameters");
        }
        let outer = self.context.function;
        self.context.function.is_async |= head.modifiers.has(Modifier::Async);
        let parameters =
            if is_simple { vec![self.parameter(Optional::Type)] } else { self.parameters(OpenParen, Optional::Type) };
        self.context.function = outer;
        let name = Ident { name: name!("=>"), span: self.here() };
        self.expect(FatArrow);
        let function = Function { returns, parameters, ..new_function(head, FunctionKind::Lambda, name) };
        let function = self.finish_function(function, |parser| {
            Some(if parser.is(OpenBrace) {
                Body::Block(parser.block())
            } else {
                Body::Expr(parser.operand(Precedence::Assignment))
            })
        });
        self.expr(start, ExprKind::Lambda(function))
    }

    #[inline]
    pub(super) fn is_anonymous_method(&self) -> bool {
        let modifiers = (self.at..self.at + 2).take_while(|&at| self.is_lambda_modifier(at)).count();
        self.peek(modifiers) == Delegate
    }

    /// `async delegate (parameters) { … }`
    pub(super) fn anonymous_method(&mut self) -> ExprId {
        let head = self.anonymous_function_head();
        let start = head.start;
        let name = self.token_as_ident();
        let has_parameter_list = self.is(OpenParen);
        let mut function = new_function(head, FunctionKind::AnonymousMethod { has_parameter_list }, name);
        if has_parameter_list {
            function.parameters = self.parameters(OpenParen, Optional::Nothing);
        }
        let function = self.finish_function(function, |parser| Some(Body::Block(parser.block())));
        self.expr(start, ExprKind::Lambda(function))
    }

    fn anonymous_function_head(&mut self) -> Head {
        let mut head = self.attributes_alone();
        while self.is_lambda_modifier(self.at) {
            let modifier = if self.is(Static) { Modifier::Static } else { Modifier::Async };
            self.take_modifier(&mut head.modifiers, modifier);
        }
        head
    }

    pub(super) fn parameters(&mut self, opener: TokenKind, optional: Optional) -> Vec<Parameter> {
        let parameters = self.bracketed_list(opener, false, Self::starts_parameter, |it| it.parameter(optional));
        self.limit_arity(parameters, "parameters")
    }

    fn starts_parameter(&self, at: usize) -> bool {
        self.starts_type(at) || matches!(self.kind_at(at), OpenBracket | Ref | In | Out | This | Params)
    }

    /// `[attributes] this scoped ref T name = default`
    fn parameter(&mut self, optional: Optional) -> Parameter {
        let Head { start, attributes, mut modifiers } = self.attributes_alone();
        let is_untyped_name = |parser: &Self, at| {
            optional == Optional::Type
                && parser.kind_at(at) == Identifier
                && matches!(parser.kind_at(at + 1), Comma | CloseParen | FatArrow | Equal)
        };
        let mut ref_kind = RefKind::None;
        loop {
            match self.kind() {
                This => self.take_modifier(&mut modifiers, Modifier::This),
                Params => self.take_modifier(&mut modifiers, Modifier::Params),
                Ref | In | Out => {
                    if ref_kind != RefKind::None {
                        self.error(8328, self.here(), "a parameter has at most one of `ref`, `in` and `out`");
                    }
                    ref_kind = self.ref_kind();
                }
                Identifier
                    if self.is_scoped(self.at)
                        || (self.word() == Word::Scoped && is_untyped_name(self, self.at + 1)) =>
                {
                    if ref_kind != RefKind::None {
                        self.error(9349, self.here(), format!("`scoped` goes before `{}`", ref_kind.text()));
                    }
                    self.take_modifier(&mut modifiers, Modifier::Scoped);
                }
                _ => break,
            }
        }
        let ty = (!is_untyped_name(self, self.at)).then(|| self.ty());
        let name = if optional == Optional::Name && !self.is(Identifier) { self.empty_ident() } else { self.ident() };
        if self.is(OpenBracket) {
            self.error(1552, self.here(), "the brackets of an array go after the type, as in `int[] numbers`");
            self.skip_tree();
        }
        let default = self.eat(Equal).then(|| self.expression());
        Parameter { span: self.since(start), attributes, modifiers, ref_kind, ty, name, default }
    }

    /// `<in A, [Attribute] B>`, or nothing.
    pub(super) fn type_parameters(&mut self) -> Vec<TypeParameter> {
        if !self.eat(Less) {
            return Vec::new();
        }
        let parameters = self.comma_separated(|parser| {
            let attributes = parser.attributes();
            let variance = match parser.kind() {
                In if parser.eat(In) => Variance::In,
                Out if parser.eat(Out) => Variance::Out,
                _ => Variance::None,
            };
            if !parser.is(Identifier) && parser.starts_type(parser.at) {
                parser.error(81, parser.here(), "a type parameter is a new name, not a type");
                parser.ty();
            }
            TypeParameter { attributes, variance, name: parser.ident() }
        });
        self.expect(Greater);
        parameters
    }

    pub(super) fn is_constraint_clause(&self) -> bool {
        self.word() == Word::Where && self.peek(1) == Identifier
    }

    /// `where T : class, I, new()`, any number of times.
    pub(super) fn constraint_clauses(&mut self) -> Vec<ConstraintClause> {
        let mut clauses = Vec::new();
        while self.is_constraint_clause() {
            let start = self.bump();
            let name = self.ident();
            self.expect(Colon);
            let constraints = self.comma_separated(Self::constraint);
            clauses.push(ConstraintClause { span: self.since(start), name, constraints });
        }
        clauses
    }

    fn constraint(&mut self) -> Constraint {
        let start = self.here();
        let kind = match self.kind() {
            Class if self.eat(Class) => ConstraintKind::Class { is_nullable: self.eat(Question) },
            Struct if self.eat(Struct) => ConstraintKind::Struct,
            Default if self.eat(Default) => ConstraintKind::Default,
            New if self.eat(New) => self.enclosed(OpenParen, |_| ConstraintKind::New),
            Identifier if self.word() == Word::Allows && self.peek(1) == Ref => {
                self.skip(2);
                self.expect(Struct);
                ConstraintKind::AllowsRefStruct
            }
            _ => ConstraintKind::Type(self.ty()),
        };
        Constraint { span: self.since(start), kind }
    }
}
