//! Floyd's operator-precedence matrix, and the parser that it drives.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use whet_base::Diagnostic;

use crate::error;
use crate::grammar::{Grammar, RuleId, SymbolId, Winner};
use crate::sets::{Tokens, grow};
use crate::text::columns;
use crate::trace::{Trace, Tracer};
use crate::tree::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    Yields,
    Equal,
    Takes,
}

impl Relation {
    fn sign(self) -> &'static str {
        match self {
            Relation::Yields => "<",
            Relation::Equal => "=",
            Relation::Takes => ">",
        }
    }
}

pub(crate) struct Matrix<'g> {
    grammar: &'g Grammar,
    /// More than one relation is a conflict.
    entries: BTreeMap<(SymbolId, SymbolId), BTreeSet<Relation>>,
}

/// A token, or a reduced phrase. The matrix ignores nonterminals, so a phrase keeps a tree for each that it could be.
type Entry = Vec<Tree>;

impl<'g> Matrix<'g> {
    pub fn of(grammar: &'g Grammar) -> Result<Matrix<'g>, Diagnostic> {
        check_operator_grammar(grammar)?;
        let (leading, trailing) = (outer_tokens(grammar, false), outer_tokens(grammar, true));
        let mut entries = BTreeMap::<_, BTreeSet<_>>::new();
        let mut relate = |left, relation, right| entries.entry((left, right)).or_default().extend([relation]);
        let whole = [SymbolId::END, grammar.start(), SymbolId::END];
        for right in grammar.rules[1..].iter().map(|rule| &rule.right[..]).chain([&whole[..]]) {
            let tokens: Vec<SymbolId> = right
                .iter()
                .copied()
                .filter(|&symbol| grammar[symbol].is_terminal && symbol != SymbolId::END)
                .collect();
            tokens.windows(2).for_each(|pair| relate(pair[0], Relation::Equal, pair[1]));
            for pair in right.windows(2) {
                leading[pair[1].index()].iter().for_each(|&token| relate(pair[0], Relation::Yields, token));
                trailing[pair[0].index()].iter().for_each(|&token| relate(token, Relation::Takes, pair[1]));
            }
        }
        for (&(left, right), relations) in
            entries.iter_mut().filter(|(_, relations)| relations.contains(&Relation::Takes) && relations.len() > 1)
        {
            match grammar[left].precedence.zip(grammar[right].precedence).and_then(|(left, right)| left.against(right))
            {
                Some(Winner::Earlier) => *relations = [Relation::Takes].into(),
                Some(Winner::Later) => relations.retain(|&relation| relation != Relation::Takes),
                Some(Winner::Neither) => relations.clear(),
                None => {}
            }
        }
        Ok(Matrix { grammar, entries })
    }

    fn relations(&self, left: SymbolId, right: SymbolId) -> Vec<Relation> {
        self.entries.get(&(left, right)).into_iter().flatten().copied().collect()
    }

    pub fn trace(&self, input: &[SymbolId]) -> Trace {
        Tracer::run(self.grammar, input, |tracer| self.parse(tracer))
    }

    fn parse(&self, tracer: &mut Tracer) -> Result<Tree, String> {
        let grammar = self.grammar;
        let mut stack: Vec<Entry> = vec![vec![Tree::Leaf(SymbolId::END)]];
        // Where each handle that is still open starts.
        let mut starts = Vec::new();
        loop {
            let shown = self.text_of(&stack);
            let last_token = stack.iter().rposition(|entry| grammar[entry[0].symbol()].is_terminal).unwrap_or(0);
            let (top, next) = (stack[last_token][0].symbol(), tracer.next());
            let (left, right) = (&grammar[top].name, &grammar[next].name);
            match self.relations(top, next)[..] {
                _ if top == SymbolId::END && next == SymbolId::END => {
                    return match stack[1..].iter().flatten().find(|tree| tree.symbol() == grammar.start()) {
                        Some(tree) => tracer.step(shown, "accept".into()).map(|()| tree.clone()),
                        None => tracer
                            .refuse(shown, format!("the input is not a whole `{}`", grammar[grammar.start()].name)),
                    };
                }
                [] => return tracer.refuse(shown, format!("the matrix entry for `{left}` and `{right}` is blank")),
                [Relation::Takes] => {
                    let handle = stack.split_off(starts.pop().unwrap_or(1));
                    let Some((rule, phrase)) = self.reduce(&handle) else {
                        return tracer.refuse(shown, format!("no rule matches the handle `{}`", self.text_of(&handle)));
                    };
                    tracer.step(shown, format!("{left} > {right}: reduce {}", grammar.rule_text(rule)))?;
                    stack.push(phrase);
                }
                [relation] => {
                    tracer.step(shown, format!("{left} {} {right}: shift", relation.sign()))?;
                    starts.extend((relation == Relation::Yields).then_some(last_token + 1));
                    stack.push(vec![tracer.consume()]);
                }
                _ => {
                    return tracer.refuse(
                        shown,
                        format!("the matrix entry for `{left}` and `{right}` holds more than one relation"),
                    );
                }
            }
        }
    }

    fn text_of(&self, entries: &[Entry]) -> String {
        self.grammar.names(entries.iter().map(|entry| entry[0].symbol()))
    }

    /// The first rule that matches the handle, and all that the phrase could be.
    fn reduce(&self, handle: &[Entry]) -> Option<(RuleId, Entry)> {
        let matches = |parts: &[Entry]| -> Vec<(RuleId, Tree)> {
            let rules = self.grammar.rule_ids().skip(1).filter(|&rule| self.grammar[rule].right.len() == parts.len());
            let build = |rule: RuleId| {
                let pairs = self.grammar[rule].right.iter().zip(parts);
                let children = pairs.map(|(&symbol, part)| part.iter().find(|tree| tree.symbol() == symbol).cloned());
                Some((rule, Tree::Node(self.grammar[rule].left, children.collect::<Option<_>>()?)))
            };
            rules.filter_map(build).collect()
        };
        let (rules, mut phrase): (Vec<RuleId>, Entry) = matches(handle).into_iter().unzip();
        let is_new = |phrase: &Entry, tree: &Tree| phrase.iter().all(|known| known.symbol() != tree.symbol());
        while let Some((_, renamed)) =
            matches(std::slice::from_ref(&phrase)).into_iter().find(|(_, tree)| is_new(&phrase, tree))
        {
            phrase.push(renamed);
        }
        Some((*rules.first()?, phrase))
    }
}

fn check_operator_grammar(grammar: &Grammar) -> Result<(), Diagnostic> {
    for rule in &grammar.rules {
        let adjacent = rule.right.windows(2).any(|pair| pair.iter().all(|&symbol| !grammar[symbol].is_terminal));
        if adjacent || rule.right.is_empty() {
            let fault = if adjacent { "has two nonterminals side by side" } else { "is empty" };
            let refusal = error(rule.span, format!("this is not an operator grammar: this rule {fault}"));
            return Err(refusal.help("operator precedence needs a token in every gap; the LR method does not"));
        }
    }
    Ok(())
}

/// For each nonterminal, the tokens that can be the first in it, or the last.
fn outer_tokens(grammar: &Grammar, from_end: bool) -> Vec<Tokens> {
    let mut sets = vec![Tokens::new(); grammar.symbols.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for rule in &grammar.rules {
            let mut inward = rule.right.clone();
            if from_end {
                inward.reverse();
            }
            let own = inward.iter().copied().find(|&symbol| grammar[symbol].is_terminal);
            let inherited = sets[inward[0].index()].clone();
            changed |= grow(&mut sets[rule.left.index()], inherited.into_iter().chain(own));
        }
    }
    sets
}

impl fmt::Display for Matrix<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let terminals = self.grammar.terminals();
        let name = |&symbol: &SymbolId| self.grammar[symbol].name.clone();
        let mut rows = vec![[String::new()].into_iter().chain(terminals.iter().map(name)).collect()];
        for left in &terminals {
            let cell = |&right| self.relations(*left, right).into_iter().map(Relation::sign).collect();
            rows.push([name(left)].into_iter().chain(terminals.iter().map(cell)).collect());
        }
        f.write_str(&columns(&rows))?;
        match self.entries.values().filter(|relations| relations.len() > 1).count() {
            0 => Ok(()),
            count => writeln!(
                f,
                "\nThis is not an operator-precedence grammar. Entries with more than one relation: {count}."
            ),
        }
    }
}
