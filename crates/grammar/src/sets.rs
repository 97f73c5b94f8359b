//! Which nonterminals are nullable, and their FIRST and FOLLOW sets.

use std::collections::BTreeSet;

use crate::grammar::{Grammar, SymbolId};

pub(crate) type Tokens = BTreeSet<SymbolId>;

pub(crate) struct Sets<'g> {
    grammar: &'g Grammar,
    nullable: Vec<bool>,
    first: Vec<Tokens>,
    follow: Vec<Tokens>,
}

/// Adds to a set, and says whether it grew.
pub(crate) fn grow(set: &mut Tokens, more: impl IntoIterator<Item = SymbolId>) -> bool {
    let before = set.len();
    set.extend(more);
    set.len() > before
}

impl<'g> Sets<'g> {
    pub fn of(grammar: &'g Grammar) -> Sets<'g> {
        let count = grammar.symbols.len();
        let first = grammar.symbol_ids().map(|id| Tokens::from_iter(grammar[id].is_terminal.then_some(id))).collect();
        let mut sets = Sets { grammar, nullable: vec![false; count], first, follow: vec![Tokens::new(); count] };
        while sets.improve() {}
        sets
    }

    fn improve(&mut self) -> bool {
        let mut changed = false;
        for rule in &self.grammar.rules {
            let (left, first) = (rule.left.index(), self.starting(&rule.right, None));
            changed |= grow(&mut self.first[left], first);
            changed |= self.is_nullable(&rule.right) && !std::mem::replace(&mut self.nullable[left], true);
            for (next, symbol) in (1..).zip(&rule.right) {
                let following = self.starting(&rule.right[next..], Some(rule.left));
                changed |= grow(&mut self.follow[symbol.index()], following);
            }
        }
        changed
    }

    fn is_nullable(&self, symbols: &[SymbolId]) -> bool {
        symbols.iter().all(|symbol| self.nullable[symbol.index()])
    }

    /// The tokens that can come first in these symbols or, if they can be empty, in what follows `parent`.
    pub fn starting(&self, symbols: &[SymbolId], parent: Option<SymbolId>) -> Tokens {
        let mut tokens = Tokens::new();
        for symbol in symbols {
            tokens.extend(&self.first[symbol.index()]);
            if !self.nullable[symbol.index()] {
                return tokens;
            }
        }
        tokens.extend(parent.into_iter().flat_map(|parent| &self.follow[parent.index()]));
        tokens
    }

    pub fn first_text(&self) -> String {
        self.text("FIRST", &self.first, true)
    }

    pub fn follow_text(&self) -> String {
        self.text("FOLLOW", &self.follow, false)
    }

    fn text(&self, title: &str, sets: &[Tokens], shows_empty: bool) -> String {
        let terminals = self.grammar.terminals();
        let line = |symbol: SymbolId| {
            let tokens =
                self.grammar.names(terminals.iter().copied().filter(|token| sets[symbol.index()].contains(token)));
            let empty = if shows_empty && self.nullable[symbol.index()] { " ε" } else { "" };
            format!("{title}({}) = {{ {} }}\n", self.grammar[symbol].name, (tokens + empty).trim())
        };
        self.grammar.nonterminals().into_iter().map(line).collect()
    }
}
