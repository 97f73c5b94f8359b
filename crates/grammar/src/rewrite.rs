//! Makes a grammar fit for a top-down parser, without changing its language.
//!
//! ```text
//! A → A x | y      becomes    A → y A'     A' → x A' | ε
//! A → x y | x z    becomes    A → x A'     A' → y | z
//! ```

use crate::grammar::{Grammar, Rule, Symbol, SymbolId};

type Alternative = Vec<SymbolId>;

/// Substitution can multiply alternatives. Past this many, the recursion stays, and the table shows it as a conflict.
const MOST_ALTERNATIVES: usize = 2_000;

pub(crate) fn for_top_down(grammar: &Grammar) -> Grammar {
    let alternatives_of = |left| (left, grammar.rules_of(left).map(|rule| grammar[rule].right.clone()).collect());
    let mut rewriter = Rewriter {
        symbols: grammar.symbols.clone(),
        groups: grammar.nonterminals().into_iter().map(alternatives_of).collect(),
    };
    let mut index = 0;
    while index < rewriter.groups.len() {
        rewriter.expose_left_recursion(index);
        index += 1 + usize::from(rewriter.remove_left_recursion(index));
    }
    let mut index = 0;
    while index < rewriter.groups.len() {
        while rewriter.factor(index) {}
        index += 1;
    }

    let reached = rewriter.reached(grammar.start(), usize::MAX);
    let mut rules = vec![grammar.rules[0].clone()];
    for (left, alternatives) in rewriter.groups.into_iter().filter(|(left, _)| reached.contains(left)) {
        rules.extend(alternatives.into_iter().map(|right| Rule::new(left, right, rewriter.symbols[left.index()].span)));
    }
    Grammar { symbols: rewriter.symbols, rules, code: grammar.code.clone() }
}

struct Rewriter {
    symbols: Vec<Symbol>,
    groups: Vec<(SymbolId, Vec<Alternative>)>,
}

impl Rewriter {
    /// The symbol, and those that it leads to through the first `width` symbols of each rule.
    fn reached(&self, from: SymbolId, width: usize) -> Vec<SymbolId> {
        let (mut reached, mut pending) = (Vec::new(), vec![from]);
        while let Some(symbol) = pending.pop() {
            if !reached.contains(&symbol) {
                reached.push(symbol);
                let alternatives = self.groups.iter().filter(|(left, _)| *left == symbol).flat_map(|(_, all)| all);
                pending.extend(alternatives.flat_map(|alternative| alternative.iter().take(width)));
            }
        }
        reached
    }

    /// Paull's algorithm, applied only where an earlier nonterminal does lead back to this one.
    fn expose_left_recursion(&mut self, index: usize) {
        for earlier in 0..index {
            let ((first, replacements), (left, alternatives)) = (&self.groups[earlier], &self.groups[index]);
            let starts_so = |alternative: &Alternative| alternative.first() == Some(first);
            if !alternatives.iter().any(starts_so)
                || alternatives.len() > MOST_ALTERNATIVES
                || !self.reached(*first, 1).contains(left)
            {
                continue;
            }
            let substituted = alternatives.iter().flat_map(|alternative| match starts_so(alternative) {
                true => replacements.iter().map(|start| [start, &alternative[1..]].concat()).collect(),
                false => vec![alternative.clone()],
            });
            self.groups[index].1 = substituted.collect();
        }
    }

    fn remove_left_recursion(&mut self, index: usize) -> bool {
        let (left, alternatives) = &mut self.groups[index];
        alternatives.retain(|alternative| *alternative != [*left]);
        let recursive: Vec<Alternative> =
            alternatives.extract_if(.., |alternative| alternative.first() == Some(left)).collect();
        if recursive.is_empty() {
            return false;
        }
        let tail = self.primed(self.groups[index].0);
        self.groups[index].1.iter_mut().for_each(|alternative| alternative.push(tail));
        let repeats = recursive.iter().map(|alternative| [&alternative[1..], &[tail]].concat());
        self.groups.insert(index + 1, (tail, repeats.chain([Vec::new()]).collect()));
        true
    }

    /// Factors out the longest prefix of the first alternatives that start alike.
    fn factor(&mut self, index: usize) -> bool {
        let alternatives = &mut self.groups[index].1;
        let shares_start = |position: &usize| {
            let first = alternatives[*position].first();
            first.is_some() && alternatives[position + 1..].iter().any(|other| other.first() == first)
        };
        let Some(position) = (0..alternatives.len()).find(shares_start) else { return false };
        let model = alternatives[position].clone();
        let alike: Vec<Alternative> = alternatives.extract_if(.., |other| other.first() == model.first()).collect();
        let length = (1..=model.len())
            .take_while(|&length| alike.iter().all(|other| other.starts_with(&model[..length])))
            .count();
        let tail = self.primed(self.groups[index].0);
        self.groups[index].1.insert(position, [&model[..length], &[tail]].concat());
        self.groups.insert(index + 1, (tail, alike.iter().map(|alternative| alternative[length..].to_vec()).collect()));
        true
    }

    fn primed(&mut self, original: SymbolId) -> SymbolId {
        let mut symbol = self.symbols[original.index()].clone();
        while self.symbols.iter().any(|other| other.name == symbol.name) {
            symbol.name.insert(symbol.name.strip_suffix('>').unwrap_or(&symbol.name).len(), '\'');
        }
        self.symbols.push(symbol);
        SymbolId::new(self.symbols.len() - 1)
    }
}
