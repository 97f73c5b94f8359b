//! Has `lrtable` build the item sets, and numbers them in breadth-first order.

use std::fmt::Write;

use cfgrammar::Symbol;
use cfgrammar::yacc::{YaccGrammar, YaccKind, YaccOriginalActionKind};
use lrtable::{Minimiser, StIdx};
use whet_base::FxHashMap;

use super::{Item, State, StateId};
use crate::grammar::{Grammar, RuleId, SymbolId};

pub(super) fn build(grammar: &Grammar) -> Vec<State> {
    let theirs = YaccGrammar::new(YaccKind::Original(YaccOriginalActionKind::NoAction), &plain_text(grammar));
    let theirs = theirs.expect("a checked grammar is valid yacc");
    let (graph, _) = lrtable::from_yacc(&theirs, Minimiser::Pager).expect("only `$end` is followed by acceptance");
    let parse = |name: &str| name.strip_prefix('s')?.parse().ok().map(SymbolId);
    let our_symbol = |symbol: Symbol<u32>| match symbol {
        Symbol::Rule(rule) => parse(theirs.rule_name_str(rule)),
        Symbol::Token(token) => parse(theirs.token_name(token)?),
    };
    let mut our_rules = FxHashMap::default();
    for rule in theirs.iter_rules() {
        let ours = our_symbol(Symbol::Rule(rule)).into_iter().flat_map(|left| grammar.rules_of(left));
        our_rules.extend(theirs.rule_to_prods(rule).iter().copied().zip(ours));
    }

    let mut order: Vec<StIdx<u32>> = vec![graph.start_state()];
    let mut numbers = FxHashMap::from_iter([(graph.start_state(), StateId(0))]);
    let mut states = Vec::new();
    while let Some(&next) = order.get(states.len()) {
        let mut state = State::default();
        for (&(production, dot), lookahead) in &graph.closed_state(next).items {
            let Some(&rule): Option<&RuleId> = our_rules.get(&production) else { continue };
            let tokens = theirs.iter_tidxs().filter(|&token| lookahead[usize::from(token)]);
            let lookahead = tokens.filter_map(|token| our_symbol(Symbol::Token(token))).collect();
            state.items.push(Item { rule, dot: dot.into(), lookahead });
        }
        state.items.sort();
        let mut edges: Vec<_> =
            graph.edges(next).iter().filter_map(|(&symbol, &target)| Some((our_symbol(symbol)?, target))).collect();
        edges.sort_by_key(|&(symbol, _)| symbol);
        for (symbol, target) in edges.into_iter().filter(|&(symbol, _)| symbol != SymbolId::ACCEPT) {
            let number = *numbers.entry(target).or_insert_with(|| {
                order.push(target);
                StateId::new(order.len() - 1)
            });
            state.edges.insert(symbol, number);
        }
        states.push(state);
    }
    states
}

/// The bare rules, with each symbol named by its number.
fn plain_text(grammar: &Grammar) -> String {
    let mut text = format!("%start s{}\n%%\n", SymbolId::ACCEPT.0);
    for rule in &grammar.rules {
        let name = |&symbol: &SymbolId| {
            if grammar[symbol].is_terminal { format!(" 's{}'", symbol.0) } else { format!(" s{}", symbol.0) }
        };
        let _ = writeln!(text, "s{} :{} ;", rule.left.0, rule.right.iter().map(name).collect::<String>());
    }
    text
}
