//! The LL(1) table, and the predictive parser that it drives.

use std::collections::BTreeMap;
use std::fmt;

use crate::grammar::{Grammar, RuleId, SymbolId};
use crate::sets::Sets;
use crate::text::columns;
use crate::trace::{Trace, Tracer};
use crate::tree::Tree;

pub(crate) struct Table<'g> {
    grammar: &'g Grammar,
    /// The rules to choose, by nonterminal and next token. More than one is a conflict.
    entries: BTreeMap<(SymbolId, SymbolId), Vec<RuleId>>,
}

impl<'g> Table<'g> {
    pub fn of(grammar: &'g Grammar) -> Table<'g> {
        let (sets, mut entries) = (Sets::of(grammar), BTreeMap::<_, Vec<_>>::new());
        for rule in grammar.rule_ids().skip(1) {
            let left = grammar[rule].left;
            for token in sets.starting(&grammar[rule].right, Some(left)) {
                entries.entry((left, token)).or_default().push(rule);
            }
        }
        Table { grammar, entries }
    }

    fn entry(&self, left: SymbolId, token: SymbolId) -> &[RuleId] {
        self.entries.get(&(left, token)).map_or(&[], Vec::as_slice)
    }

    pub fn trace(&self, input: &[SymbolId]) -> Trace {
        Tracer::run(self.grammar, input, |tracer| {
            let derivation = self.derive(tracer)?;
            Ok(self.tree(self.grammar.start(), &mut derivation.into_iter()))
        })
    }

    /// The rules of the leftmost derivation.
    fn derive(&self, tracer: &mut Tracer) -> Result<Vec<RuleId>, String> {
        let grammar = self.grammar;
        let (mut stack, mut derivation) = (vec![SymbolId::END, grammar.start()], Vec::new());
        loop {
            let shown = grammar.names(stack.iter().copied());
            let (top, next) = (stack.pop().expect("`$end` ends the parse"), tracer.next());
            let (wanted, found) = (&grammar[top].name, &grammar[next].name);
            match self.entry(top, next) {
                _ if top == next && top == SymbolId::END => {
                    return tracer.step(shown, "accept".into()).map(|()| derivation);
                }
                _ if top == next => {
                    tracer.step(shown, format!("match {found}"))?;
                    tracer.consume();
                }
                _ if grammar[top].is_terminal => {
                    return tracer.refuse(shown, format!("expected `{wanted}`, found `{found}`"));
                }
                [] => return tracer.refuse(shown, format!("the table entry for `{wanted}` and `{found}` is blank")),
                &[rule] => {
                    tracer.step(shown, format!("expand {}", grammar.rule_text(rule)))?;
                    stack.extend(grammar[rule].right.iter().rev());
                    derivation.push(rule);
                }
                rules => {
                    let reason = format!(
                        "the grammar is not LL(1): the entry for `{wanted}` and `{found}` holds {} rules",
                        rules.len()
                    );
                    return tracer.refuse(shown, reason);
                }
            }
        }
    }

    fn tree(&self, symbol: SymbolId, derivation: &mut impl Iterator<Item = RuleId>) -> Tree {
        if self.grammar[symbol].is_terminal {
            return Tree::Leaf(symbol);
        }
        let right = derivation.next().map_or(&[][..], |rule| &self.grammar[rule].right);
        Tree::Node(symbol, right.iter().map(|&part| self.tree(part, derivation)).collect())
    }
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let grammar = self.grammar;
        let rules = grammar.rule_ids().skip(1).map(|rule| vec![rule.0.to_string(), grammar.rule_text(rule)]);
        let terminals = grammar.terminals();
        let name = |symbol: SymbolId| grammar[symbol].name.clone();
        let mut rows = vec![[String::new()].into_iter().chain(terminals.iter().copied().map(name)).collect()];
        for left in grammar.nonterminals() {
            let cell =
                |&token| self.entry(left, token).iter().map(|rule| rule.0.to_string()).collect::<Vec<_>>().join("/");
            rows.push([name(left)].into_iter().chain(terminals.iter().map(cell)).collect());
        }
        write!(f, "{}\n{}", columns(&rules.collect::<Vec<_>>()), columns(&rows))?;
        match self.entries.values().filter(|rules| rules.len() > 1).count() {
            0 => Ok(()),
            count => writeln!(f, "\nThe grammar is not LL(1). Entries with more than one rule: {count}."),
        }
    }
}
