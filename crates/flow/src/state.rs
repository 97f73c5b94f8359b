//! What is known at one point of a function.

use smallvec::SmallVec;
use whet_base::BitSet;

use crate::variables::{Slot, Variables};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub is_reachable: bool,
    /// By slot. Nothing means every variable, as after a `throw`.
    assigned: Option<BitSet>,
}

impl State {
    pub fn start() -> State {
        State { is_reachable: true, assigned: Some(BitSet::default()) }
    }

    pub fn unreachable() -> State {
        State { is_reachable: false, assigned: None }
    }

    /// Whether the variable, or a struct that it is part of, has been assigned.
    pub fn has(&self, slot: Slot, variables: &Variables) -> bool {
        self.assigned.as_ref().is_none_or(|set| variables.and_containers(slot).any(|slot| set.contains(slot.index())))
    }

    pub fn assign(&mut self, slot: Slot) {
        if let Some(set) = &mut self.assigned {
            set.insert(slot.index());
        }
    }

    /// Keeps what holds on both paths.
    pub fn join(&mut self, other: &State, variables: &Variables) {
        self.is_reachable |= other.is_reachable;
        let Some(theirs) = &other.assigned else { return };
        // One path may have assigned a field, and the other its whole struct.
        let common = |&field: &Slot| self.has(field, variables) && other.has(field, variables);
        let fields: SmallVec<[Slot; 8]> = variables.fields().filter(common).collect();
        let ours = self.assigned.get_or_insert_with(|| theirs.clone());
        ours.intersect(theirs);
        fields.into_iter().for_each(|field| ours.insert(field.index()));
    }

    /// Adds the assignments of code that also runs on this path.
    pub fn include(&mut self, other: &State) {
        match (&mut self.assigned, &other.assigned) {
            (Some(ours), Some(theirs)) => theirs.iter().for_each(|slot| ours.insert(slot)),
            _ => self.assigned = None,
        }
    }

    /// Whether everything that holds in `other` holds here, and this is reachable only if `other` is.
    pub fn implies(&self, other: &State, variables: &Variables) -> bool {
        let assigns_all = match &other.assigned {
            Some(theirs) => theirs.iter().all(|slot| self.has(Slot::new(slot), variables)),
            None => self.assigned.is_none(),
        };
        assigns_all && (other.is_reachable || !self.is_reachable)
    }

    pub fn retain(&mut self, keep: impl Fn(Slot) -> bool) {
        if let Some(set) = &mut self.assigned {
            let all = std::mem::take(set);
            all.iter().filter(|&slot| keep(Slot::new(slot))).for_each(|slot| set.insert(slot));
        }
    }
}
