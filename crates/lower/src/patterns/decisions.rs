//! Orders the tests of a `switch` into an acyclic graph.
//!
//! A state is what remains to be shown of each arm that can still match. The next step is always the first atom of the
//! first such arm, and its outcome simplifies all of them. So no path evaluates anything twice, and paths that leave
//! the same state join.

use std::collections::BTreeSet;
use std::rc::Rc;

use whet_base::FxHashMap;
use whet_bound::PlaceholderId;
use whet_symbols::Constant;

use super::formulas::{AtomId, Atoms, Formula};

/// Some patterns have exponentially many states. A graph may have this many, and this many more for each atom.
const BASE_DECISIONS: usize = 4096;
const DECISIONS_PER_ATOM: usize = 16;

/// Fewer constants than this are compared one by one.
const MIN_TABLE_CASES: usize = 3;

/// Decisions refer to each other by index.
pub enum Decision {
    /// `next` is indexed by the outcome. Both are the same for an action.
    Step {
        atom: AtomId,
        next: [usize; 2],
    },
    Table {
        subject: PlaceholderId,
        cases: Vec<(Constant, usize)>,
        otherwise: usize,
    },
    /// The arm's pattern has matched, and its guard decides.
    Guard {
        arm: usize,
        otherwise: usize,
    },
    Matched(usize),
    Unmatched,
}

impl Decision {
    fn each_successor(&self, mut visit: impl FnMut(usize)) {
        match self {
            Decision::Step { next, .. } => next.iter().copied().for_each(visit),
            Decision::Table { cases, otherwise, .. } => {
                visit(*otherwise);
                cases.iter().rev().for_each(|&(_, next)| visit(next));
            }
            Decision::Guard { otherwise, .. } => visit(*otherwise),
            Decision::Matched(_) | Decision::Unmatched => {}
        }
    }
}

pub struct Graph {
    /// The first is where matching starts.
    pub decisions: Vec<Decision>,
    guard_paths: Vec<usize>,
}

impl Graph {
    /// Takes each arm's formula, and whether it has a guard. Gives nothing if the graph would be too large.
    pub fn new(atoms: &Atoms, arms: Vec<(Formula, bool)>) -> Option<Graph> {
        let (formulas, guarded): (Vec<_>, Vec<_>) = arms.into_iter().unzip();
        let mut graph = Graph { decisions: Vec::new(), guard_paths: vec![0; guarded.len()] };
        let mut builder = Builder { atoms, guarded, states: Vec::new(), indices: FxHashMap::default() };
        builder.state(formulas.into_iter().enumerate());
        while let Some(state) = builder.states.get(graph.decisions.len()).cloned() {
            if builder.states.len() > BASE_DECISIONS + DECISIONS_PER_ATOM * atoms.count() {
                return None;
            }
            let decision = builder.decide(&state);
            if let Decision::Guard { arm, .. } = decision {
                graph.guard_paths[arm] += 1;
            }
            graph.decisions.push(decision);
        }
        Some(graph)
    }

    pub fn paths_to_guard(&self, arm: usize) -> usize {
        self.guard_paths[arm]
    }

    /// Each decision after all that lead to it, and where possible straight after the test whose success does.
    pub fn in_order(&self) -> Vec<usize> {
        let mut waiting_for = vec![0usize; self.decisions.len()];
        self.decisions.iter().for_each(|decision| decision.each_successor(|next| waiting_for[next] += 1));
        let (mut order, mut ready) = (Vec::new(), vec![0]);
        while let Some(index) = ready.pop() {
            order.push(index);
            self.decisions[index].each_successor(|next| {
                waiting_for[next] -= 1;
                if waiting_for[next] == 0 {
                    ready.push(next);
                }
            });
        }
        order
    }
}

type State = Rc<[(usize, Formula)]>;

struct Builder<'a> {
    atoms: &'a Atoms<'a>,
    guarded: Vec<bool>,
    states: Vec<State>,
    indices: FxHashMap<State, usize>,
}

impl Builder<'_> {
    fn decide(&mut self, state: &State) -> Decision {
        let Some(((arm, formula), rest)) = state.split_first() else { return Decision::Unmatched };
        let Some(atom) = formula.first_atom() else {
            return if self.guarded[*arm] {
                Decision::Guard { arm: *arm, otherwise: self.state(rest.iter().cloned()) }
            } else {
                Decision::Matched(*arm)
            };
        };
        self.table(state, atom).unwrap_or_else(|| {
            let yes = self.after(state, atom, true);
            let no = if self.atoms[atom].subject().is_some() { self.after(state, atom, false) } else { yes };
            Decision::Step { atom, next: [no, yes] }
        })
    }

    /// Compares the subject of `first` with all its constants at once.
    fn table(&mut self, state: &State, first: AtomId) -> Option<Decision> {
        let atoms = self.atoms;
        let (subject, _) = atoms.as_table_case(first)?;
        let (mut found, mut mentions) = (Vec::new(), FxHashMap::<AtomId, Vec<usize>>::default());
        for (position, (_, formula)) in state.iter().enumerate() {
            formula.each_atom(&mut |atom| {
                if let Some((_, value)) = atoms.as_table_case(atom).filter(|&(tested, _)| tested == subject) {
                    let positions = mentions.entry(atom).or_default();
                    found.extend(positions.is_empty().then_some((atom, value)));
                    positions.push(position);
                }
            });
        }
        if found.len() < MIN_TABLE_CASES {
            return None;
        }
        // An arm that needs one of the constants is looked at only for those that it mentions.
        let none_of_them = |atom| mentions.contains_key(&atom).then_some(false);
        let needs_none = |&position: &usize| state[position].1.given(&none_of_them) != Formula::Known(false);
        let general: Vec<usize> = (0..state.len()).filter(needs_none).collect();
        let case = |(atom, value): (AtomId, &Constant)| {
            let positions: BTreeSet<usize> = general.iter().chain(&mentions[&atom]).copied().collect();
            let candidates = positions.into_iter().map(|position| state[position].clone()).collect();
            (value.clone(), self.after(&candidates, atom, true))
        };
        let cases = found.into_iter().map(case).collect();
        Some(Decision::Table { subject, cases, otherwise: self.given(state, none_of_them) })
    }

    fn after(&mut self, state: &State, tested: AtomId, outcome: bool) -> usize {
        let atoms = self.atoms;
        self.given(state, |other| atoms.implication(tested, outcome, other))
    }

    fn given(&mut self, state: &State, known: impl Fn(AtomId) -> Option<bool>) -> usize {
        self.state(state.iter().map(|(arm, formula)| (*arm, formula.given(&known))))
    }

    /// The index of the state with these arms, less those that cannot be chosen.
    fn state(&mut self, arms: impl Iterator<Item = (usize, Formula)>) -> usize {
        let mut open = Vec::new();
        for (arm, formula) in arms.filter(|(_, formula)| *formula != Formula::Known(false)) {
            let hides_the_rest = formula == Formula::Known(true) && !self.guarded[arm];
            open.push((arm, formula));
            if hides_the_rest {
                break;
            }
        }
        *self.indices.entry(open.into()).or_insert_with_key(|state| {
            self.states.push(state.clone());
            self.states.len() - 1
        })
    }
}
