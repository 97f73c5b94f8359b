//! Looks for one phrase that two parsers accept, though they take different steps at a conflict.
//!
//! Both start in the conflict's state, knowing nothing of what came before. They shift the same symbols, and reduce as
//! they please. When a reduction reaches below the stack, a predecessor is guessed for both. They succeed when each has
//! reduced everything to the same nonterminal. Ambiguity is undecidable, so the search has a budget.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use whet_base::FxHashSet;

use super::{Automaton, StateId, Step};
use crate::grammar::{RuleId, SymbolId};
use crate::tree::Tree;

const MOST_CONFIGURATIONS: usize = 60_000;
/// In all configurations together. Empty rules can deepen a stack without end.
const MOST_STACK_ENTRIES: usize = 1_000_000;

pub(super) struct Search<'a> {
    automaton: &'a Automaton<'a>,
    /// For each state, those that lead to it, and on which symbol.
    predecessors: Vec<Vec<(StateId, SymbolId)>>,
}

#[derive(Clone)]
struct Pair {
    bottom: StateId,
    stacks: [Vec<(Tree, StateId)>; 2],
    /// The conflict's token, until it is shifted.
    token: Option<SymbolId>,
    /// A parser that chose to shift may not reduce first.
    must_shift: [bool; 2],
    moves: usize,
}

impl Pair {
    fn top(&self, side: usize) -> StateId {
        self.stacks[side].last().map_or(self.bottom, |&(_, state)| state)
    }

    fn states(&self, side: usize) -> Vec<StateId> {
        self.stacks[side].iter().map(|&(_, state)| state).collect()
    }

    fn entries(&self) -> usize {
        self.stacks[0].len() + self.stacks[1].len()
    }

    fn cost(&self) -> usize {
        self.moves + 2 * self.entries()
    }
}

impl<'a> Search<'a> {
    pub fn new(automaton: &'a Automaton) -> Search<'a> {
        let mut predecessors = vec![Vec::new(); automaton.states.len()];
        for (index, state) in automaton.states.iter().enumerate() {
            state
                .edges
                .iter()
                .for_each(|(&symbol, target)| predecessors[target.index()].push((StateId::new(index), symbol)));
        }
        Search { automaton, predecessors }
    }

    /// A tree for each step, over the same leaves.
    pub fn derive(&self, state: StateId, token: SymbolId, steps: [Step; 2]) -> Option<[Tree; 2]> {
        let must_shift = steps.map(|step| matches!(step, Step::Shift(_)));
        let mut pairs =
            vec![Pair { bottom: state, stacks: Default::default(), token: Some(token), must_shift, moves: 0 }];
        for (side, step) in steps.into_iter().enumerate() {
            if let Step::Reduce(rule) = step {
                pairs = pairs.into_iter().flat_map(|pair| self.reduce(pair, &[side], rule)).collect();
            }
        }
        let mut queue: BinaryHeap<_> = pairs.iter().map(Pair::cost).zip(0..).map(Reverse).collect();
        let (mut seen, mut entries) = (FxHashSet::default(), 0);
        while pairs.len() < MOST_CONFIGURATIONS && entries < MOST_STACK_ENTRIES {
            let Reverse((_, index)) = queue.pop()?;
            let pair: &Pair = &pairs[index];
            if let ([(left @ Tree::Node(..), ours)], [(right, theirs)], None) =
                (&pair.stacks[0][..], &pair.stacks[1][..], pair.token)
                && ours == theirs
            {
                return Some([left.clone(), right.clone()]);
            }
            for next in self.successors(pair) {
                if seen.insert((next.bottom, next.states(0), next.states(1), next.token)) {
                    queue.push(Reverse((next.cost(), pairs.len())));
                    entries += next.entries();
                    pairs.push(next);
                }
            }
        }
        None
    }

    fn successors(&self, pair: &Pair) -> Vec<Pair> {
        let (automaton, mut next) = (self.automaton, Vec::new());
        // Once the stacks agree, nothing is gained by letting them part.
        let choices: &[&[usize]] = if pair.states(0) == pair.states(1) { &[&[0, 1]] } else { &[&[0], &[1]] };
        for &sides in choices.iter().filter(|sides| pair.token.is_none() || !pair.must_shift[sides[0]]) {
            for item in &automaton[pair.top(sides[0])].items {
                let is_complete = item.dot == automaton.grammar[item.rule].right.len();
                if is_complete && pair.token.is_none_or(|token| item.lookahead.contains(&token)) {
                    next.extend(self.reduce(pair.clone(), sides, item.rule));
                }
            }
        }
        for (&symbol, &ours) in
            automaton[pair.top(0)].edges.iter().filter(|(symbol, _)| pair.token.is_none_or(|token| token == **symbol))
        {
            let Some(&theirs) = automaton[pair.top(1)].edges.get(&symbol) else { continue };
            let leaf = if pair.token.is_some() { Tree::Marked(symbol) } else { Tree::Leaf(symbol) };
            let mut shifted = Pair { token: None, moves: pair.moves + 1, ..pair.clone() };
            shifted.stacks.iter_mut().zip([ours, theirs]).for_each(|(stack, state)| stack.push((leaf.clone(), state)));
            next.push(shifted);
        }
        next
    }

    /// The reduction on these sides, once for each way to deepen the stacks enough.
    fn reduce(&self, mut pair: Pair, sides: &[usize], rule: RuleId) -> Vec<Pair> {
        let rule_data = &self.automaton.grammar[rule];
        let Some(rest) = pair.stacks[sides[0]].len().checked_sub(rule_data.right.len()) else {
            let deepened = self.predecessors[pair.bottom.index()].iter().flat_map(|&(bottom, symbol)| {
                let mut deeper = Pair { bottom, moves: pair.moves + 1, ..pair.clone() };
                deeper.stacks.iter_mut().for_each(|stack| stack.insert(0, (Tree::Leaf(symbol), pair.bottom)));
                self.reduce(deeper, sides, rule)
            });
            return deepened.take(MOST_CONFIGURATIONS).collect();
        };
        for &side in sides {
            let tree = Tree::Node(rule_data.left, pair.stacks[side].drain(rest..).map(|(tree, _)| tree).collect());
            // Only `$accept` has no edge.
            let state = self.automaton[pair.top(side)].edges.get(&rule_data.left).copied().unwrap_or(StateId(0));
            pair.stacks[side].push((tree, state));
        }
        vec![pair]
    }
}
