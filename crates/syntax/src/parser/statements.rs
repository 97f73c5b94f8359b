//! Statements (§13).

use whet_base::{Diagnostic, Span};

use super::Parser;
use super::operators::Precedence;
use super::types::predefined_type;
use crate::ast::{
    CatchClause, Declarator, ExprId, ExprKind, ForeachVariable, FunctionKind, Ident, LocalDecl, LocalDeclKind,
    Modifier, Stmt, StmtId, StmtKind, SwitchLabel, SwitchSection, UsingResource,
};
use crate::token::TokenKind::*;
use crate::token::Word;

impl Parser<'_> {
    /// `{ statements }`
    pub(super) fn block(&mut self) -> StmtId {
        let start = self.here();
        let kind = self.block_kind();
        self.stmt(start, kind)
    }

    fn block_kind(&mut self) -> StmtKind {
        let mut statements = Vec::new();
        if let Some(open) = self.open_brace() {
            while self.continues_in(open) {
                statements.extend(self.statement_or_skip());
            }
            self.close_brace(open);
        }
        StmtKind::Block(statements)
    }

    /// One of a list of statements. Always advances.
    pub(super) fn statement_or_skip(&mut self) -> Option<StmtId> {
        self.mend_keyword_before_block(&[If, While, For, Foreach, Switch, Lock, Using, Try, Do]);
        if self.is(Else) {
            self.error(8641, self.here(), "this `else` follows no `if` statement");
            self.skip(1);
        }
        let start = self.at;
        let statement = self.starts_statement().then(|| self.statement());
        if self.at == start {
            self.skip_unexpected(1525, "a statement");
        }
        statement
    }

    fn starts_statement(&self) -> bool {
        matches!(
            self.kind(),
            OpenBrace
                | Semicolon
                | If
                | Switch
                | While
                | Do
                | For
                | Foreach
                | Break
                | Continue
                | Goto
                | Return
                | Try
                | Lock
                | Using
                | Fixed
                | Const
        ) || self.starts_expression(self.at)
            || self.modifier_at(self.at).is_some()
    }

    fn statement(&mut self) -> StmtId {
        let start = self.here();
        let kind = self.nested(Self::statement_kind);
        self.stmt(start, kind)
    }

    fn statement_kind(&mut self) -> StmtKind {
        match self.kind() {
            OpenBrace => self.block_kind(),
            Semicolon if self.eat(Semicolon) => StmtKind::Empty,
            If => self.if_statement(),
            Switch => self.switch_statement(),
            While if self.eat(While) => {
                StmtKind::While { condition: self.parenthesized_expression(), body: self.embedded_statement() }
            }
            Do => self.do_statement(),
            For => self.for_statement(),
            Foreach => self.foreach_statement(false),
            Break | Continue | Goto | Return | Throw => self.terminated(Self::jump_statement),
            Try => self.try_statement(),
            kind @ (Checked | Unchecked) if self.peek(1) == OpenBrace && self.eat(kind) => {
                StmtKind::Checked { is_checked: kind == Checked, body: self.block() }
            }
            Unsafe if self.peek(1) == OpenBrace && self.eat(Unsafe) => StmtKind::Unsafe(self.block()),
            Lock if self.eat(Lock) => {
                StmtKind::Lock { value: self.parenthesized_expression(), body: self.embedded_statement() }
            }
            Using => self.using_statement(false),
            Fixed if self.eat(Fixed) => {
                let declaration = self.enclosed(OpenParen, |parser| parser.local_declaration(LocalDeclKind::Plain));
                StmtKind::Fixed { declaration, body: self.embedded_statement() }
            }
            Const if self.eat(Const) => {
                self.terminated(|parser| StmtKind::Local(parser.local_declaration(LocalDeclKind::Const)))
            }
            Identifier => match (self.word(), self.peek(1)) {
                (_, Colon) => {
                    let label = self.ident();
                    self.skip(1);
                    StmtKind::Labeled { label, body: self.statement() }
                }
                (Word::Yield, Return | Break) => self.terminated(Self::yield_statement),
                (Word::Await, next @ (Foreach | Using)) => {
                    self.skip(1);
                    self.context.function.has_await = true;
                    if next == Foreach { self.foreach_statement(true) } else { self.using_statement(true) }
                }
                _ => self.declaration_or_expression_statement(),
            },
            _ => self.declaration_or_expression_statement(),
        }
    }

    #[inline]
    fn terminated(&mut self, parse: impl FnOnce(&mut Self) -> StmtKind) -> StmtKind {
        let kind = parse(self);
        self.semicolon();
        kind
    }

    /// The body of an `if`, a loop or the like, which cannot be a declaration (§13.1).
    fn embedded_statement(&mut self) -> StmtId {
        if self.is(CloseParen) {
            self.error(1525, self.here(), "expected a statement, found `)`");
            self.skip(1);
        }
        let statement = self.statement();
        let Stmt { span, kind } = &self.nodes[statement];
        if matches!(kind, StmtKind::Local(_) | StmtKind::LocalFunction(_) | StmtKind::Labeled { .. }) {
            let error =
                Diagnostic::error(1023, *span, "a declaration or labeled statement cannot be the whole body here");
            self.object(error.help("put it in braces"));
        } else if matches!(kind, StmtKind::Empty) && self.is(OpenBrace) {
            self.warn(642, *span, "this `;` is the whole body, so the block after it is not");
        }
        statement
    }

    fn declaration_or_expression_statement(&mut self) -> StmtKind {
        let after_attributes = self.skip_square_brackets(self.at);
        let has_modifier = self.modifier_at(after_attributes).is_some_and(|modifier| modifier != Modifier::New);
        let name = self.scan_local_name(after_attributes);
        if (has_modifier && !self.is_lambda(self.at))
            || name.is_some_and(|name| matches!(self.kind_at(name + 1), OpenParen | Less))
        {
            return self.local_function();
        }
        self.terminated(|parser| match name {
            Some(_) => {
                if parser.is(OpenBracket) {
                    parser.error(7014, parser.here(), "a local variable cannot have attributes");
                    parser.attributes();
                }
                StmtKind::Local(parser.local_declaration(LocalDeclKind::Plain))
            }
            None => StmtKind::Expr(parser.expression()),
        })
    }

    /// The index of the name, if the declaration of a local variable or function starts here.
    fn scan_local_name(&self, at: usize) -> Option<usize> {
        let type_start = self.skip_while(at + usize::from(self.is_scoped(at)), |kind| matches!(kind, Ref | Readonly));
        // In `a ? b.c : d`, and where a `;` is missing before `b.c`, `b` is not being declared.
        let name = self.scan_typed_name(type_start).filter(|&name| !matches!(self.kind_at(name + 1), Dot | Colon));
        // A predefined type can start nothing else, even if its name is missing.
        name.or_else(|| {
            let is_type = predefined_type(self.kind_at(type_start)).is_some() && self.kind_at(type_start + 1) != Dot;
            is_type.then_some(type_start)
        })
        .or_else(|| self.is_broken_generic_type(type_start).then_some(type_start + 1))
    }

    /// `List<int name` can be no comparison.
    fn is_broken_generic_type(&self, at: usize) -> bool {
        self.kind_at(at) == Identifier
            && self.kind_at(at + 1) == Less
            && predefined_type(self.kind_at(at + 2)).is_some()
            && self.kind_at(at + 3) != Dot
            && self.scan_type_arguments(at + 1, 0).is_none()
    }

    /// A local function, or else a local variable with modifiers that it cannot have.
    fn local_function(&mut self) -> StmtKind {
        let head = self.declaration_head();
        let is_variable = |name: usize| !matches!(self.kind_at(name + 1), OpenParen | Less);
        if let (Some(&(modifier, span)), true) =
            (head.modifiers.written.first(), self.scan_local_name(self.at).is_some_and(is_variable))
        {
            self.error(106, span, format!("a local variable cannot be `{}`", modifier.text()));
            return self.terminated(|parser| StmtKind::Local(parser.local_declaration(LocalDeclKind::Plain)));
        }
        if self.is_type_declaration(self.at) {
            self.error(1513, self.here(), "a type cannot be declared inside a function");
            self.type_declaration(head);
            return StmtKind::Empty;
        }
        let returns = self.ref_type();
        let name = self.ident();
        StmtKind::LocalFunction(self.function_after_name(head, FunctionKind::Local, Some(returns), None, name))
    }

    fn local_declaration(&mut self, kind: LocalDeclKind) -> LocalDecl {
        let is_scoped = self.is_scoped(self.at) && self.eat_word(Word::Scoped);
        let ref_kind = self.ref_prefix();
        let ty = self.ty();
        let name = self.ident();
        LocalDecl { kind, is_scoped, ref_kind, ty, declarators: self.declarators(name, false) }
    }

    /// `a = 1, b`, after the first name.
    pub(super) fn declarators(&mut self, first: Ident, are_buffers: bool) -> Vec<Declarator> {
        let mut first = Some(first);
        self.comma_separated(|parser| {
            let name = first.take().unwrap_or_else(|| parser.ident());
            let mut buffer_size = None;
            if are_buffers {
                buffer_size = Some(parser.enclosed(OpenBracket, Self::expression));
            } else if parser.is(OpenBracket) {
                parser.error(650, parser.here(), "the brackets of an array go after the type, as in `int[] numbers`");
                parser.skip_tree();
            }
            let initializer = parser.eat(Equal).then(|| parser.variable_initializer());
            Declarator { span: parser.since(name.span), name, buffer_size, initializer }
        })
    }

    /// `if (a) x else if (b) y else z`, by a loop, since such chains are long.
    fn if_statement(&mut self) -> StmtKind {
        let branch = |parser: &mut Self| {
            let (start, condition) = (parser.bump(), parser.parenthesized_expression());
            if parser.is(Semicolon)
                && parser.peek(1) == OpenBrace
                && parser.kind_after_brackets(parser.at + 1) == Some(Else)
            {
                parser.semicolon_before_body(8641);
            }
            (start, condition, parser.embedded_statement())
        };
        let (_, condition, then) = branch(self);
        let mut later = Vec::new();
        while self.is(Else) && self.peek(1) == If {
            self.skip(1);
            later.push(branch(self));
            self.link();
        }
        self.mend_keyword_before_block(&[Else]);
        let last = self.eat(Else).then(|| self.embedded_statement());
        let otherwise = later.into_iter().rfold(last, |otherwise, (start, condition, then)| {
            Some(self.stmt(start, StmtKind::If { condition, then, otherwise }))
        });
        StmtKind::If { condition, then, otherwise }
    }

    /// `switch (value) { sections }`, where the parentheses may be those of a tuple.
    fn switch_statement(&mut self) -> StmtKind {
        self.skip(1);
        if !self.is(OpenParen) {
            self.expected(8515, "parentheses around the value of a `switch` statement");
        }
        let mut value = self.expression();
        if let ExprKind::Parenthesized(inner) = self.nodes[value].kind {
            value = inner;
        }
        let mut sections = Vec::new();
        if let Some(open) = self.open_brace() {
            while self.continues_in(open) {
                let start = self.here();
                let (mut labels, mut statements) = (Vec::new(), Vec::new());
                while self.is_switch_label() {
                    labels.push(self.switch_label());
                }
                if labels.is_empty() {
                    self.error(1513, start, format!("expected `case`, `default` or `}}`, found {}", self.found()));
                }
                while self.continues_in(open) && !self.is_switch_label() {
                    statements.extend(self.statement_or_skip());
                }
                sections.push(SwitchSection { span: self.since(start), labels, statements });
            }
            self.close_brace(open);
        }
        StmtKind::Switch { value, sections }
    }

    fn is_switch_label(&self) -> bool {
        self.is(Case) || (self.is(Default) && self.peek(1) != OpenParen)
    }

    /// `case pattern when guard:` or `default:`
    fn switch_label(&mut self) -> SwitchLabel {
        let is_case = self.is(Case);
        let start = self.bump();
        let (pattern, guard) = self.awaiting_colons(1, |parser| {
            let pattern = is_case.then(|| parser.outermost_pattern(Precedence::Conditional));
            (pattern, (is_case && parser.eat_word(Word::When)).then(|| parser.operand(Precedence::Assignment)))
        });
        self.expect(Colon);
        SwitchLabel { span: self.since(start), pattern, guard }
    }

    /// `do body while (condition);`
    fn do_statement(&mut self) -> StmtKind {
        self.skip(1);
        let body = self.embedded_statement();
        self.expect(While);
        self.terminated(|parser| StmtKind::Do { body, condition: parser.parenthesized_expression() })
    }

    /// `for (initializers; condition; iterators) body`
    fn for_statement(&mut self) -> StmtKind {
        self.skip(1);
        let (initializers, condition, iterators) = self.enclosed(OpenParen, |parser| {
            let initializers = if parser.scan_local_name(parser.at).is_some() {
                let start = parser.here();
                let declaration = parser.local_declaration(LocalDeclKind::Plain);
                Box::from([parser.stmt(start, StmtKind::Local(declaration))])
            } else {
                parser.expression_statements()
            };
            parser.expect(Semicolon);
            let condition = (!parser.is(Semicolon)).then(|| parser.expression());
            parser.expect(Semicolon);
            (initializers, condition, parser.expression_statements())
        });
        StmtKind::For { initializers, condition, iterators, body: self.embedded_statement() }
    }

    fn expression_statements(&mut self) -> Box<[StmtId]> {
        if !self.starts_expression(self.at) {
            return Box::default();
        }
        let statement = |parser: &mut Self| {
            let start = parser.here();
            let expression = parser.expression();
            parser.stmt(start, StmtKind::Expr(expression))
        };
        self.comma_separated(statement).into()
    }

    /// `foreach (T name in collection) body`
    fn foreach_statement(&mut self, is_await: bool) -> StmtKind {
        self.skip(1);
        let (variable, collection) = self.enclosed(OpenParen, |parser| {
            let variable = parser.foreach_variable();
            parser.expect(In);
            (variable, parser.expression())
        });
        StmtKind::Foreach { is_await, variable, collection, body: self.embedded_statement() }
    }

    fn foreach_variable(&mut self) -> ForeachVariable {
        if self.scan_local_name(self.at).or_else(|| self.scan_typed_name(self.at)).is_some() {
            let is_scoped = self.is_scoped(self.at) && self.eat_word(Word::Scoped);
            return ForeachVariable::Single {
                is_scoped,
                ref_kind: self.ref_prefix(),
                ty: self.ty(),
                name: self.ident(),
            };
        }
        if !self.is(OpenParen) && self.kind_after_var_tuple(self.at).is_none() {
            self.error(230, self.here(), "`foreach` needs both a type and a name, as in `var item`");
        }
        ForeachVariable::Deconstruction(self.expression())
    }

    fn jump_statement(&mut self) -> StmtKind {
        let keyword = self.kind();
        self.skip(1);
        match keyword {
            Break => StmtKind::Break,
            Continue => StmtKind::Continue,
            Goto if self.eat(Case) => StmtKind::GotoCase(self.expression()),
            Goto if self.eat(Default) => StmtKind::GotoDefault,
            Goto => StmtKind::Goto(self.ident()),
            Throw => StmtKind::Throw(self.optional_expression()),
            _ => {
                let value = self.optional_expression();
                self.context.function.returns_value |= value.is_some();
                StmtKind::Return(value)
            }
        }
    }

    fn optional_expression(&mut self) -> Option<ExprId> {
        self.starts_expression(self.at).then(|| self.expression())
    }

    fn yield_statement(&mut self) -> StmtKind {
        self.context.function.has_yield = true;
        let is_break = self.peek(1) == Break;
        self.skip(2);
        if !is_break && self.is(Semicolon) {
            self.expected(1627, "a value after `yield return`");
        }
        if is_break { StmtKind::YieldBreak } else { StmtKind::YieldReturn(self.expression()) }
    }

    /// `try { … } catch (T name) when (filter) { … } finally { … }`
    fn try_statement(&mut self) -> StmtKind {
        self.skip(1);
        let body = self.block();
        let mut catches = Vec::new();
        self.mend_keyword_before_block(&[Catch, Finally]);
        while self.is(Catch) {
            let start = self.bump();
            let declaration =
                self.is(OpenParen).then(|| self.enclosed(OpenParen, |parser| (parser.ty(), parser.optional_ident())));
            let (ty, name) = declaration.map_or((None, None), |(ty, name)| (Some(ty), name));
            let filter = self.eat_word(Word::When).then(|| self.parenthesized_expression());
            let body = self.block();
            catches.push(CatchClause { span: self.since(start), ty, name, filter, body });
            self.mend_keyword_before_block(&[Catch, Finally]);
        }
        let finally = self.eat(Finally).then(|| self.block());
        if catches.is_empty() && finally.is_none() {
            self.expected(1524, "`catch` or `finally`");
        }
        StmtKind::Try { body, catches, finally }
    }

    /// `using (resource) body` or `using T name = value;`
    fn using_statement(&mut self, is_await: bool) -> StmtKind {
        self.skip(1);
        if !self.is(OpenParen) {
            let kind = if is_await { LocalDeclKind::AwaitUsing } else { LocalDeclKind::Using };
            return self.terminated(|parser| StmtKind::Local(parser.local_declaration(kind)));
        }
        let resource = self.enclosed(OpenParen, |parser| {
            match parser
                .scan_local_name(parser.at)
                .filter(|&name| matches!(parser.kind_at(name + 1), Equal | Comma | CloseParen))
            {
                Some(_) => UsingResource::Declaration(parser.local_declaration(LocalDeclKind::Plain)),
                None => UsingResource::Expr(parser.expression()),
            }
        });
        StmtKind::Using { is_await, resource, body: self.embedded_statement() }
    }

    pub(super) fn stmt(&mut self, start: Span, kind: StmtKind) -> StmtId {
        Stmt { span: self.since(start), kind }.add_to(&mut self.nodes)
    }
}
