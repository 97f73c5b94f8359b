//! Says what each conflict is, with an input that meets it.

use whet_base::Diagnostic;

use super::counterexample::Search;
use super::{Automaton, StateId, Step};
use crate::error;
use crate::grammar::{RuleId, SymbolId};
use crate::tree::Completer;

/// Looking for an ambiguity is slow when there is none, so later conflicts get only the quick examples.
const MOST_FRUITLESS_SEARCHES: usize = 20;

pub(crate) fn explain_conflicts(automaton: &Automaton) -> Vec<Diagnostic> {
    let mut explainer = Explainer {
        automaton,
        search: Search::new(automaton),
        completer: Completer::new(automaton.grammar),
        fruitless: 0,
    };
    let (mut diagnostics, mut seen) = (Vec::new(), Vec::new());
    for state in automaton.reachable_states() {
        for (&token, steps) in &automaton[state].actions {
            for &other in steps.iter().skip(1) {
                // Splitting a state repeats its conflicts.
                let sameness = (token, [steps[0], other].map(|step| explainer.item(state, token, step)));
                if !seen.contains(&sameness) {
                    seen.push(sameness);
                    diagnostics.push(explainer.explain(state, token, [steps[0], other]));
                }
            }
        }
    }
    diagnostics
}

struct Explainer<'a> {
    automaton: &'a Automaton<'a>,
    search: Search<'a>,
    completer: Completer<'a>,
    fruitless: usize,
}

impl Explainer<'_> {
    /// The item that asks for a step.
    fn item(&self, state: StateId, token: SymbolId, step: Step) -> (RuleId, usize) {
        let grammar = self.automaton.grammar;
        if let Step::Reduce(rule) = step {
            return (rule, grammar[rule].right.len());
        }
        let shifting =
            self.automaton[state].items.iter().find(|item| grammar[item.rule].right.get(item.dot) == Some(&token));
        shifting.map(|item| (item.rule, item.dot)).expect("a shift comes from an item")
    }

    fn explain(&mut self, state: StateId, token: SymbolId, steps: [Step; 2]) -> Diagnostic {
        let grammar = self.automaton.grammar;
        let verbs = steps.map(|step| if let Step::Shift(_) = step { "shift" } else { "reduce" });
        let [first, second] = steps.map(|step| self.item(state, token, step));
        let label = |verb, (rule, dot)| format!("{verb}: {}", grammar.item_text(rule, dot));
        let message = format!("{}/{} conflict on `{}` in state {}", verbs[0], verbs[1], grammar[token].name, state.0);
        let mut diagnostic = error(grammar[second.0].span, message)
            .primary(label(verbs[1], second))
            .secondary(grammar[first.0].span, label(verbs[0], first));

        let ambiguity =
            (self.fruitless < MOST_FRUITLESS_SEARCHES).then(|| self.search.derive(state, token, steps)).flatten();
        if let Some(trees) = ambiguity {
            diagnostic = diagnostic.help(format!(
                "the grammar is ambiguous; this input has two parse trees: {}",
                self.completer.sentence(&trees[0])
            ));
            for ((order, verb), tree) in ["one", "the other"].into_iter().zip(verbs).zip(trees) {
                diagnostic = diagnostic.help(format!("{order}, by the {verb}:\n{}", tree.draw(grammar).trim_end()));
            }
            return diagnostic;
        }
        self.fruitless += 1;
        for (step, (verb, item)) in steps.into_iter().zip(verbs.into_iter().zip([first, second])) {
            if let Some([tree, _]) = self.search.derive(state, token, [step, step]) {
                diagnostic = diagnostic.help(format!(
                    "this input needs to {}\n{}",
                    label(verb, item),
                    self.completer.sentence(&tree)
                ));
            }
        }
        diagnostic.help("no ambiguity was found; the parser may only need to see more than one token")
    }
}
