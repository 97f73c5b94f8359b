//! What is known about null at one point of a body.

use whet_base::FxHashMap;
use whet_bound::{LocalId, PlaceholderId};
use whet_symbols::Member;

/// In order of suspicion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Nullness {
    #[default]
    NotNull,
    MaybeNull,
    /// Of a type parameter: null even where the argument excludes null.
    MaybeDefault,
}

whet_base::index_type! {
    /// A variable, or a chain of fields and properties from one.
    pub(crate) struct Slot;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Path {
    This,
    Local(LocalId),
    Placeholder(PlaceholderId),
    Static(Member),
    Member(Slot, Member),
}

/// What a member is reached through.
#[derive(Clone, Copy)]
pub(crate) enum Owner {
    Type,
    /// It has no slot if it is not tracked.
    Value(Option<Slot>),
}

impl Owner {
    pub fn path_to(self, member: Member) -> Option<Path> {
        match self {
            Owner::Type => Some(Path::Static(member)),
            Owner::Value(slot) => Some(Path::Member(slot?, member)),
        }
    }
}

/// Chains are followed this deep, which bounds them in loops.
const MAX_DEPTH: u8 = 5;

#[derive(Default)]
pub(crate) struct Slots {
    ids: FxHashMap<Path, Slot>,
    entries: Vec<Entry>,
}

struct Entry {
    /// What holds until something is learnt.
    initial: Nullness,
    depth: u8,
    members: Vec<(Member, Slot)>,
}

impl Slots {
    pub fn get(&mut self, path: Path, initial: Nullness) -> Option<Slot> {
        if let Some(&slot) = self.ids.get(&path) {
            return Some(slot);
        }
        let slot = Slot::new(self.entries.len());
        let mut depth = 0;
        if let Path::Member(owner, member) = path {
            let owner = &mut self.entries[owner.index()];
            depth = Some(owner.depth + 1).filter(|&depth| depth <= MAX_DEPTH)?;
            owner.members.push((member, slot));
        }
        self.entries.push(Entry { initial, depth, members: Vec::new() });
        self.ids.insert(path, slot);
        Some(slot)
    }

    pub fn members(&self, slot: Slot) -> &[(Member, Slot)] {
        &self.entries[slot.index()].members
    }

    pub fn initial(&self, slot: Slot) -> Nullness {
        self.entries[slot.index()].initial
    }
}

/// The slots that differ from their initial state; or nothing, where control cannot be.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Flow(Option<FxHashMap<Slot, Nullness>>);

impl Flow {
    pub const UNREACHABLE: Flow = Flow(None);

    pub fn start() -> Flow {
        Flow(Some(FxHashMap::default()))
    }

    pub fn is_reachable(&self) -> bool {
        self.0.is_some()
    }

    pub fn get(&self, slot: Slot, slots: &Slots) -> Nullness {
        self.0.as_ref().map_or(Nullness::NotNull, |known| known.get(&slot).copied().unwrap_or(slots.initial(slot)))
    }

    pub fn set(&mut self, slot: Slot, nullness: Nullness, slots: &Slots) {
        if let Some(known) = &mut self.0 {
            if nullness == slots.initial(slot) {
                known.remove(&slot)
            } else {
                known.insert(slot, nullness)
            };
        }
    }

    /// Merges another path into this one.
    pub fn join(&mut self, other: &Flow, slots: &Slots) {
        match (self.is_reachable(), other.is_reachable()) {
            (true, true) => self.combine(other, slots, Ord::max),
            (false, _) => self.clone_from(other),
            (true, false) => {}
        }
    }

    /// Adds what is known to be not null in `other`, which also holds here.
    pub fn meet(&mut self, other: &Flow, slots: &Slots) {
        if other.is_reachable() {
            self.combine(other, slots, Ord::min);
        }
    }

    /// Repeats here whatever changed between `before` and `after`.
    pub fn replay(&mut self, before: &Flow, after: &Flow, slots: &Slots) {
        if !after.is_reachable() {
            *self = Flow::UNREACHABLE;
        }
        for slot in before.slots().chain(after.slots()).filter(|&it| before.get(it, slots) != after.get(it, slots)) {
            self.set(slot, after.get(slot, slots), slots);
        }
    }

    fn combine(&mut self, other: &Flow, slots: &Slots, choose: fn(Nullness, Nullness) -> Nullness) {
        for slot in self.slots().chain(other.slots()).collect::<Vec<_>>() {
            self.set(slot, choose(self.get(slot, slots), other.get(slot, slots)), slots);
        }
    }

    fn slots(&self) -> impl Iterator<Item = Slot> {
        self.0.iter().flat_map(|known| known.keys().copied())
    }
}
