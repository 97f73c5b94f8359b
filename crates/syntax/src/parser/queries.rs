//! Query expressions (§12.20).

use super::Parser;
use super::operators::Precedence;
use crate::ast::{ExprId, ExprKind, Ident, Ordering, Query, QueryClause, QueryClauseKind, TypeSyntaxId};
use crate::token::TokenKind::*;
use crate::token::Word;

impl Parser<'_> {
    pub(super) fn query(&mut self) -> ExprKind {
        let outer = std::mem::replace(&mut self.context.in_query, true);
        let mut clauses = Vec::new();
        let mut is_complete = false;
        loop {
            let start = self.here();
            let kind = match is_complete {
                true if self.eat_word(Word::Into) => QueryClauseKind::Into(self.ident()),
                true => break,
                false => self.query_clause(),
            };
            is_complete = matches!(kind, QueryClauseKind::Select(_) | QueryClauseKind::Group { .. });
            clauses.push(QueryClause { span: self.since(start), kind });
            self.link();
        }
        self.context.in_query = outer;
        ExprKind::Query(Box::new(Query { clauses }))
    }

    fn query_clause(&mut self) -> QueryClauseKind {
        match self.word() {
            Word::From => {
                let (ty, name, source) = self.range_variable();
                QueryClauseKind::From { ty, name, source }
            }
            Word::Join => {
                let (ty, name, source) = self.range_variable();
                let left = self.query_operand(Word::On, 743);
                let right = self.query_operand(Word::Equals, 744);
                let into = self.eat_word(Word::Into).then(|| self.ident());
                QueryClauseKind::Join { ty, name, source, left, right, into }
            }
            Word::Let if self.eat_word(Word::Let) => {
                let name = self.ident();
                self.expect(Equal);
                QueryClauseKind::Let { name, value: self.query_expression() }
            }
            Word::Where if self.eat_word(Word::Where) => QueryClauseKind::Where(self.query_expression()),
            Word::OrderBy if self.eat_word(Word::OrderBy) => QueryClauseKind::OrderBy(self.comma_separated(|parser| {
                let key = parser.query_expression();
                Ordering { key, is_descending: !parser.eat_word(Word::Ascending) && parser.eat_word(Word::Descending) }
            })),
            Word::Group if self.eat_word(Word::Group) => {
                QueryClauseKind::Group { element: self.query_expression(), key: self.query_operand(Word::By, 745) }
            }
            Word::Select if self.eat_word(Word::Select) => QueryClauseKind::Select(self.query_expression()),
            _ => {
                self.expected(742, "`select` or `group` to end the query");
                QueryClauseKind::Select(self.expr(self.gap(), ExprKind::Missing))
            }
        }
    }

    /// `from T name in source`, or the same after `join`.
    fn range_variable(&mut self) -> (Option<TypeSyntaxId>, Ident, ExprId) {
        self.skip(1);
        let ty = (self.peek(1) != In).then(|| self.ty());
        let name = self.ident();
        self.expect(In);
        (ty, name, self.query_expression())
    }

    fn query_operand(&mut self, keyword: Word, number: u16) -> ExprId {
        self.expect_word(keyword, number);
        self.query_expression()
    }

    fn query_expression(&mut self) -> ExprId {
        self.operand(Precedence::Assignment)
    }
}
