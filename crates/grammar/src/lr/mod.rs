//! The LR(1) automaton, its actions once precedence has spoken, and the parser that they drive.
//!
//! The states come from `lrtable`, which merges them by Pager's method: as small as LALR(1), without its false
//! conflicts.

mod conflicts;
mod counterexample;
mod states;

pub(crate) use conflicts::explain_conflicts;

use std::collections::BTreeMap;
use std::fmt;

use whet_base::index_type;

use crate::grammar::{Grammar, RuleId, SymbolId, Winner};
use crate::sets::Tokens;
use crate::text::columns;
use crate::trace::{Trace, Tracer};
use crate::tree::Tree;

index_type! {
    pub(crate) struct StateId;
}

pub(crate) struct Automaton<'g> {
    pub grammar: &'g Grammar,
    /// The first is the start.
    pub states: Vec<State>,
}

#[derive(Default)]
pub(crate) struct State {
    pub items: Vec<Item>,
    pub edges: BTreeMap<SymbolId, StateId>,
    /// What each token allows, with yacc's choice first. None is an error by `%nonassoc`; more than one, a conflict.
    pub actions: BTreeMap<SymbolId, Vec<Step>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Item {
    pub rule: RuleId,
    pub dot: usize,
    pub lookahead: Tokens,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    /// Shifting `$end` accepts.
    Shift(StateId),
    Reduce(RuleId),
}

impl<'g> Automaton<'g> {
    pub fn of(grammar: &'g Grammar) -> Automaton<'g> {
        let mut states = states::build(grammar);
        for state in &mut states {
            for (&token, &target) in state.edges.iter().filter(|&(&symbol, _)| grammar[symbol].is_terminal) {
                state.actions.insert(token, vec![Step::Shift(target)]);
            }
            for item in state.items.iter().filter(|item| item.dot == grammar[item.rule].right.len()) {
                for &token in &item.lookahead {
                    let steps = state.actions.entry(token);
                    steps
                        .and_modify(|steps| add_reduction(grammar, steps, token, item.rule))
                        .or_insert(vec![Step::Reduce(item.rule)]);
                }
            }
        }
        Automaton { grammar, states }
    }

    /// The states that the parser can still enter, now that precedence has removed some shifts.
    pub fn reachable_states(&self) -> Vec<StateId> {
        let (mut reached, mut pending) = (vec![false; self.states.len()], vec![StateId(0)]);
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut reached[id.index()], true) {
                let State { edges, actions, .. } = &self[id];
                let is_open = |symbol, target| {
                    actions.get(symbol).is_none_or(|steps: &Vec<Step>| steps.contains(&Step::Shift(target)))
                };
                pending.extend(
                    edges.iter().filter(|&(symbol, &target)| is_open(symbol, target)).map(|(_, &target)| target),
                );
            }
        }
        (0..reached.len()).filter(|&index| reached[index]).map(StateId::new).collect()
    }

    fn step_text(&self, token: SymbolId, step: Step) -> String {
        match step {
            Step::Shift(_) if token == SymbolId::END => "accept".into(),
            Step::Shift(target) => format!("shift, go to {}", target.0),
            Step::Reduce(rule) => format!("reduce {}", self.grammar.rule_text(rule)),
        }
    }

    pub fn trace(&self, input: &[SymbolId]) -> Trace {
        Tracer::run(self.grammar, input, |tracer| self.parse(tracer))
    }

    fn parse(&self, tracer: &mut Tracer) -> Result<Tree, String> {
        let grammar = self.grammar;
        let mut stack: Vec<(Tree, StateId)> = Vec::new();
        let top = |stack: &[(Tree, StateId)]| stack.last().map_or(StateId(0), |&(_, state)| state);
        loop {
            let entries = stack.iter().map(|(tree, state)| format!(" {} {}", grammar[tree.symbol()].name, state.0));
            let (shown, next) = (format!("0{}", entries.collect::<String>()), tracer.next());
            let actions = &self[top(&stack)].actions;
            let Some(steps @ &[step, ..]) = actions.get(&next).map(Vec::as_slice) else {
                let expected = grammar.names(
                    grammar
                        .terminals()
                        .into_iter()
                        .filter(|token| actions.get(token).is_some_and(|steps| !steps.is_empty())),
                );
                let (state, found) = (top(&stack).0, &grammar[next].name);
                return tracer.refuse(
                    shown,
                    format!("the table entry for state {state} and `{found}` is blank; it expects: {expected}"),
                );
            };
            tracer.step(shown, self.step_text(next, step) + if steps.len() > 1 { " (a conflict)" } else { "" })?;
            match step {
                Step::Shift(_) if next == SymbolId::END => return Ok(stack.swap_remove(0).0),
                Step::Shift(target) => stack.push((tracer.consume(), target)),
                Step::Reduce(rule) => {
                    let (left, rest) = (grammar[rule].left, stack.len() - grammar[rule].right.len());
                    let tree = Tree::Node(left, stack.drain(rest..).map(|(tree, _)| tree).collect());
                    stack.push((tree, self[top(&stack)].edges[&left]));
                }
            }
        }
    }
}

/// Adds a reduction to what a token already allows. Precedence settles only a contest with a shift.
fn add_reduction(grammar: &Grammar, steps: &mut Vec<Step>, token: SymbolId, rule: RuleId) {
    let contest =
        grammar.precedence(rule).zip(grammar[token].precedence).filter(|_| matches!(steps[..], [Step::Shift(_), ..]));
    let winner = contest.and_then(|(rule, token)| rule.against(token));
    if matches!(winner, Some(Winner::Earlier | Winner::Neither)) {
        steps.remove(0);
    }
    if matches!(winner, Some(Winner::Earlier) | None) {
        steps.push(Step::Reduce(rule));
    }
}

impl std::ops::Index<StateId> for Automaton<'_> {
    type Output = State;

    fn index(&self, id: StateId) -> &State {
        &self.states[id.index()]
    }
}

impl fmt::Display for Automaton<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let grammar = self.grammar;
        for (number, state) in self.states.iter().enumerate() {
            let row = |left: &str, right: String| vec![format!("  {left}"), right];
            let items = state.items.iter().map(|item| {
                let lookahead = grammar.names(item.lookahead.iter().copied());
                row(
                    &grammar.item_text(item.rule, item.dot),
                    if lookahead.is_empty() { lookahead } else { format!("[ {lookahead} ]") },
                )
            });
            let actions = state.actions.iter().map(|(&token, steps)| {
                let texts: Vec<String> = steps.iter().map(|&step| self.step_text(token, step)).collect();
                row(
                    &grammar[token].name,
                    if steps.is_empty() { "error".into() } else { texts.join("; in conflict with ") },
                )
            });
            let gotos = state.edges.iter().filter(|&(&symbol, _)| !grammar[symbol].is_terminal);
            let moves: Vec<_> = actions
                .chain(gotos.map(|(&symbol, target)| row(&grammar[symbol].name, format!("go to {}", target.0))))
                .collect();
            writeln!(f, "state {number}\n{}", columns(&items.collect::<Vec<_>>()))?;
            if !moves.is_empty() {
                writeln!(f, "{}", columns(&moves))?;
            }
        }
        Ok(())
    }
}
