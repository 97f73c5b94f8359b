//! Compilation units and namespaces (§14), and top-level statements.

use whet_base::name;

use super::Parser;
use super::functions::new_function;
use super::modifiers::Head;
use super::types::TypeContext;
use crate::ast::{
    Attribute, Body, FunctionId, FunctionKind, Ident, Modifiers, NamespaceBody, NamespaceDecl, NamespaceDeclId,
    NamespaceMember, Stmt, StmtId, StmtKind, UsingDirective,
};
use crate::token::TokenKind::*;
use crate::token::Word;

impl Parser<'_> {
    pub(super) fn compilation_unit(&mut self) -> (NamespaceBody, Vec<Attribute>, Option<FunctionId>) {
        let (mut root, mut attributes, mut statements) = (NamespaceBody::default(), Vec::new(), Vec::new());
        let mut has_misplaced_statement = false;
        while !self.is(End) {
            let has_code = !root.members.is_empty() || !statements.is_empty();
            if self.is_global_attribute() {
                if has_code {
                    self.error(1730, self.here(), "assembly attributes must come before statements and declarations");
                }
                self.attribute_section(&mut attributes);
            } else if self.is(CloseBrace) {
                self.skip_unexpected(1022, "a declaration or the end of the file");
            } else if !self.namespace_item(&mut root, has_code) {
                if !root.members.is_empty() && !std::mem::replace(&mut has_misplaced_statement, true) {
                    self.error(8803, self.here(), "top-level statements must come before namespaces and types");
                }
                self.context.function.is_async = true;
                statements.extend(self.statement_or_skip());
                self.context.function.is_async = false;
            }
        }
        (root, attributes, self.top_level_function(statements))
    }

    fn is_global_attribute(&self) -> bool {
        let target = || &self.text[self.token(self.at + 1).span(self.file).range()];
        self.is(OpenBracket) && self.peek(2) == Colon && matches!(target(), "assembly" | "module")
    }

    fn top_level_function(&mut self, statements: Vec<StmtId>) -> Option<FunctionId> {
        let start = self.nodes[*statements.first()?].span;
        let span = start.to(self.nodes[*statements.last()?].span);
        if statements.iter().all(|&statement| matches!(self.nodes[statement].kind, StmtKind::Empty)) {
            self.error(8937, start, "a `;` alone is no program: remove it");
        }
        let head = Head { start, attributes: Vec::new(), modifiers: Modifiers::default() };
        let mut function = new_function(head, FunctionKind::TopLevel, Ident { name: name!("<Main>$"), span: start });
        function.body = Some(Body::Block(Stmt { span, kind: StmtKind::Block(statements) }.add_to(&mut self.nodes)));
        let function = self.add_function(function, self.context.function);
        self.nodes[function].span = span;
        Some(function)
    }

    /// Takes a directive, namespace or type, and says whether one was here.
    fn namespace_item(&mut self, body: &mut NamespaceBody, has_code: bool) -> bool {
        self.mend_namespace_item();
        let keyword = self.skip_declaration_head(self.at);
        if self.is(Extern) && self.token(self.at + 1).word == Word::Alias {
            if has_code || !body.usings.is_empty() {
                self.error(439, self.here(), "an `extern alias` must come before everything else in its namespace");
            }
            self.skip(2);
            body.extern_aliases.push(self.ident());
            self.semicolon();
        } else if self.is_using_directive() {
            if has_code {
                self.error(1529, self.here(), "a `using` directive must come before statements and declarations");
            }
            if self.word() == Word::Global && body.usings.last().is_some_and(|last| !last.is_global) {
                self.error(8915, self.here(), "a `global using` must come before the other `using` directives");
            }
            body.usings.push(self.using_directive());
        } else if self.kind_at(keyword) == Namespace {
            body.members.push(NamespaceMember::Namespace(self.nested(|parser| parser.namespace(has_code))));
        } else if self.is_type_declaration(keyword) {
            let head = self.declaration_head();
            body.members.push(NamespaceMember::Type(self.type_declaration(head)));
        } else {
            return false;
        }
        true
    }

    /// Tells a directive from the statements `using (…)` and `using T name`.
    fn is_using_directive(&self) -> bool {
        let declares = || {
            self.scan_type(self.at + 1, TypeContext::Plain)
                .is_some_and(|ty| self.kind_at(ty.end) == Identifier && self.kind_at(ty.end + 1) == Equal)
        };
        match self.kind() {
            Using => self.peek(1) != OpenParen && !self.is_scoped(self.at + 1) && !declares(),
            _ => self.word() == Word::Global && self.peek(1) == Using,
        }
    }

    /// `global using static unsafe alias = target;`
    fn using_directive(&mut self) -> UsingDirective {
        let start = self.here();
        let is_global = self.eat_word(Word::Global);
        self.skip(1);
        let (is_static, is_unsafe) = (self.eat(Static), self.eat(Unsafe));
        let alias = self.name_before(Equal);
        match alias {
            Some(alias) if is_static => self.error(8085, alias.span, "`using static` cannot declare an alias"),
            None if is_unsafe && !is_static => {
                self.error(9131, start, "only an alias or `using static` can be `unsafe`")
            }
            _ => {}
        }
        let target = if alias.is_some() || is_static { self.ty() } else { self.type_name() };
        self.semicolon();
        UsingDirective { span: self.since(start), is_global, is_static, is_unsafe, alias, target }
    }

    fn namespace(&mut self, follows_code: bool) -> NamespaceDeclId {
        let start = self.declaration_head().start;
        if start != self.here() {
            self.error(1671, start, "a namespace cannot have attributes or modifiers");
        }
        self.skip(1);
        let mut name = vec![self.ident()];
        while self.eat(Dot) {
            name.push(self.ident());
            self.link();
        }
        let mut body = NamespaceBody::default();
        let is_file_scoped = self.eat(Semicolon);
        if is_file_scoped {
            if follows_code {
                self.error(8956, self.since(start), "a file-scoped namespace must come before all other code");
            }
            while !self.is(End) {
                self.namespace_item_or_skip(&mut body, true);
            }
        } else if let Some(open) = self.open_brace() {
            while self.continues_in(open) {
                self.namespace_item_or_skip(&mut body, false);
            }
            self.close_brace(open);
            self.eat(Semicolon);
        }
        NamespaceDecl { span: self.since(start), name, is_file_scoped, body }.add_to(&mut self.nodes)
    }

    fn namespace_item_or_skip(&mut self, body: &mut NamespaceBody, is_file_scoped: bool) {
        if self.is(Namespace) {
            let is_inner_file_scoped =
                self.kind_at(self.skip_while(self.at + 1, |kind| matches!(kind, Identifier | Dot))) == Semicolon;
            if is_file_scoped && is_inner_file_scoped {
                self.error(8954, self.here(), "a file has at most one file-scoped namespace");
            } else if is_file_scoped || is_inner_file_scoped {
                self.error(8955, self.here(), "a file cannot have both a file-scoped namespace and one with braces");
            }
        }
        if self.namespace_item(body, !body.members.is_empty()) {
            return;
        }
        if self.is(CloseBrace) {
            return self.skip_unexpected(1022, "a declaration or the end of the file");
        }
        self.error(116, self.here(), "a namespace holds only types and namespaces: put this inside a type");
        self.member_or_skip();
    }
}
