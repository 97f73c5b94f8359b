//! Hand-made object graphs, collected from explicit roots.

extern crate std;

use std::vec;
use std::vec::Vec;

use whet_abi::object::{ARRAY_ELEMENTS, LENGTH};
use whet_abi::{Layout, barrier};

use super::*;

const LEFT: usize = 8;
const RIGHT: usize = 16;
const VALUE: usize = 24;
const NODE_SIZE: usize = 32;

/// A heap that poisons what it frees, and collects only when told to.
struct World {
    heap: Heap,
    thread: Cursors,
    cards: Vec<u8>,
    node: usize,
}

impl World {
    fn new() -> Self {
        Self::with_stress(Some(usize::MAX))
    }

    fn with_stress(stress: Option<usize>) -> Self {
        let mut cards = vec![0; barrier::CARD_COUNT];
        // SAFETY: the world keeps the cards.
        let heap = unsafe { Heap::new(cards.as_mut_ptr(), stress) }.unwrap();
        let node = descriptor(Layout { base_size: NODE_SIZE as u32, references: &[8, 16], ..Layout::default() });
        Self { heap, thread: ThreadState::new().cursors, cards, node }
    }

    fn object(&mut self, descriptor: usize, size: usize) -> usize {
        let cell =
            self.heap.bump(&mut self.thread, size).or_else(|| self.heap.refill(&mut self.thread, size, false)).unwrap();
        assert!((cell..cell + size).step_by(8).all(|word| read(word) == 0), "new memory is zero");
        write(cell, descriptor);
        cell
    }

    fn node(&mut self, value: usize) -> usize {
        let node = self.object(self.node, NODE_SIZE);
        write(node + VALUE, value);
        node
    }

    fn array(&mut self, element_size: u32, element_references: &[u32], length: usize) -> usize {
        let layout = Layout { base_size: ARRAY_ELEMENTS, elements_offset: ARRAY_ELEMENTS, ..Layout::default() };
        let layout = Layout { element_size, element_references, ..layout };
        let array = self.object(descriptor(layout), ARRAY_ELEMENTS as usize + length * element_size as usize);
        write(array + LENGTH as usize, length);
        array
    }

    fn store(&mut self, slot: usize, reference: usize) {
        write(slot, reference);
        self.cards[barrier::card(slot)] = barrier::DIRTY;
    }

    /// Collects, and gives the bytes that survive.
    fn collect(&mut self, kind: Collection, roots: &[usize]) -> usize {
        let roots = roots.as_ptr_range();
        self.heap.retire(&mut self.thread);
        // SAFETY: the roots are a slice, and the objects were made from their descriptors.
        unsafe { self.heap.collect(kind, core::iter::once(roots.start as usize..roots.end as usize)) };
        self.heap.used_bytes(&self.thread) as usize
    }
}

fn descriptor(layout: Layout) -> usize {
    layout.encode(0, 0).collect::<Vec<_>>().leak().as_ptr() as usize
}

fn read(address: usize) -> usize {
    // SAFETY: tests pass addresses inside the heap.
    unsafe { *(address as *const usize) }
}

fn write(address: usize, value: usize) {
    // SAFETY: tests pass addresses inside their own objects.
    unsafe { *(address as *mut usize) = value }
}

fn is_dead(object: usize) -> bool {
    read(object) == usize::from_ne_bytes([POISON; 8])
}

#[test]
fn cycles_live_and_die_together() {
    let mut world = World::new();
    let [a, b, garbage] = [1, 2, 3].map(|value| world.node(value));
    world.store(a + LEFT, b);
    world.store(b + RIGHT, a);
    assert_eq!(world.collect(Collection::Minor, &[a]), 2 * NODE_SIZE);
    assert!(is_dead(garbage));
    assert_eq!(world.collect(Collection::Minor, &[]), 2 * NODE_SIZE, "old objects wait for a full collection");
    assert_eq!(world.collect(Collection::Full, &[]), 0);
}

#[test]
fn interior_roots_hold_their_objects() {
    let mut world = World::new();
    let (node, array) = (world.node(1), world.array(8, &[], 10_000));
    world.collect(Collection::Full, &[node + VALUE + 3, array + 70_000]);
    assert!(!is_dead(node) && !is_dead(array));
}

#[test]
fn stray_roots_revive_nothing() {
    let mut world = World::with_stress(None);
    let [kept, dead] = [1, 2].map(|value| world.node(value));
    let never_allocated = dead + NODE_SIZE;
    assert_eq!(world.collect(Collection::Minor, &[kept, never_allocated, 0, 1, usize::MAX]), NODE_SIZE);
    assert_eq!(world.collect(Collection::Full, &[kept, dead]), NODE_SIZE);
}

#[test]
fn numbers_and_static_objects_are_not_followed() {
    let mut world = World::new();
    let garbage = world.node(0);
    let node = world.node(garbage);
    world.store(node + LEFT, world.node);
    assert_eq!(world.collect(Collection::Full, &[node]), NODE_SIZE);
}

#[test]
fn cards_find_young_objects_from_old_arrays() {
    for length in [3, 300, 30_000] {
        let mut world = World::new();
        let array = world.array(24, &[16], length);
        let before = world.collect(Collection::Minor, &[array]);
        for index in [0, length / 2, length - 1] {
            let node = world.node(index);
            world.store(array + ARRAY_ELEMENTS as usize + index * 24 + 16, node);
        }
        assert_eq!(world.collect(Collection::Minor, &[]), before + 3 * NODE_SIZE);
        assert_eq!(world.collect(Collection::Full, &[array]), before + 3 * NODE_SIZE);
    }
}

#[test]
fn flagged_objects_may_hold_interior_references() {
    let mut world = World::new();
    let layout = Layout { base_size: 1024, references: &[8, 1016], interior_references: true, ..Layout::default() };
    let (frame, node) = (world.object(descriptor(layout), 1024), world.node(1));
    world.store(frame + 8, &raw const layout as usize);
    world.store(frame + 1016, node + VALUE);
    assert_eq!(world.collect(Collection::Full, &[frame]), SizeClass::of(1024).unwrap().size() + NODE_SIZE);
}

#[test]
fn freed_memory_is_reused_and_then_released() {
    let mut world = World::with_stress(None);
    let first = world.array(8, &[], 8 << 20);
    let last_word = first + (64 << 20);
    write(last_word, 1);
    world.collect(Collection::Minor, &[]);
    assert_eq!(read(last_word), 1);
    world.collect(Collection::Full, &[]);
    assert_eq!(read(last_word), 0);
    assert_eq!(world.node(1) / space::BLOCK_SIZE, first / space::BLOCK_SIZE);
}

#[test]
fn a_churning_table_keeps_every_list() {
    const SLOTS: usize = 3000;
    let mut world = World::with_stress(None);
    let table = world.array(8, &[0], SLOTS);
    let slot = |index: usize| table + ARRAY_ELEMENTS as usize + index * 8;
    let mut model = vec![Vec::new(); SLOTS];
    let mut random = 1usize;
    for value in 0..1_000_000 {
        if let Some(kind) = world.heap.collection_due(NODE_SIZE) {
            world.collect(kind, &[table]);
        }
        random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let (index, node) = ((random >> 33) % SLOTS, world.node(value));
        if random >> 59 == 0 {
            model[index].clear();
        } else {
            world.store(node + LEFT, read(slot(index)));
        }
        world.store(slot(index), node);
        model[index].push(value);
    }
    assert!(world.heap.collections() > 2);
    assert!(world.heap.allocated_bytes(&world.thread) >= 1_000_000 * NODE_SIZE as u64);
    for (index, expected) in model.iter().enumerate() {
        let next = |slot: usize| Some(read(slot)).filter(|&node| node != 0);
        let list = core::iter::successors(next(slot(index)), |node| next(node + LEFT));
        assert!(list.map(|node| read(node + VALUE)).eq(expected.iter().rev().copied()));
    }
}

#[test]
fn dependents_live_as_long_as_their_targets() {
    let mut world = World::new();
    let [root, middle, last, lost, orphan] = [1, 2, 3, 4, 5].map(|value| world.node(value));
    let handles = [(middle, last), (root, middle), (lost, orphan), (orphan, lost)].map(|(target, dependent)| {
        let handle = world.heap.weak_handles.insert(target);
        *world.heap.weak_handles.dependent(handle) = dependent;
        handle
    });
    world.collect(Collection::Full, &[root]);
    assert_eq!(handles.map(|handle| *world.heap.weak_handles.dependent(handle)), [last, middle, 0, 0]);
}

#[test]
fn weak_handles_forget_dead_objects() {
    let mut world = World::new();
    let targets = [world.node(1), world.node(2), world.node];
    let handles = targets.map(|target| world.heap.weak_handles.insert(target));
    world.collect(Collection::Minor, &targets[..1]);
    assert_eq!(handles.map(|handle| *world.heap.weak_handles.target(handle)), [targets[0], 0, targets[2]]);
    world.heap.weak_handles.remove(handles[1]);
    assert_eq!(world.heap.weak_handles.insert(0), handles[1]);
}

#[test]
fn dead_objects_wait_for_their_finalizers_once() {
    let mut world = World::new();
    let [due, child, suppressed] = [1, 2, 3].map(|value| world.node(value));
    world.store(due + LEFT, child);
    for (object, finalizable) in [(due, true), (due, false), (due, true), (suppressed, true), (suppressed, false)] {
        world.heap.set_finalizable(object, finalizable);
    }
    assert_eq!(world.collect(Collection::Minor, &[]), 2 * NODE_SIZE);
    assert_eq!(world.collect(Collection::Full, &[]), 2 * NODE_SIZE);
    assert_eq!([(); 2].map(|()| world.heap.finalizers.next_due()), [Some(due), None]);
    assert_eq!(world.collect(Collection::Full, &[]), 0);
}

#[test]
fn rows_of_a_matrix_spread_over_the_cache() {
    for length in [256, 1000, 1024, 4096, 8192] {
        let mut world = World::with_stress(None);
        let mut sets: Vec<usize> = (0..256).map(|_| world.array(8, &[], length) / space::CACHE_LINE % 1024).collect();
        sets.sort_unstable();
        assert!(sets.chunk_by(PartialEq::eq).all(|same| same.len() <= 8), "rows of {length}");
    }
}

#[test]
fn threads_share_a_long_marking() {
    const CHAINS: usize = 3000;
    const LINKS: usize = 100;
    let mut world = World::with_stress(None);
    let array = world.array(8, &[0], CHAINS);
    let slot = |chain: usize| array + ARRAY_ELEMENTS as usize + chain % CHAINS * 8;
    for link in 0..CHAINS * LINKS {
        let [node, _garbage] = [link, 0].map(|value| world.node(value));
        world.store(node + LEFT, read(slot(link)));
        world.store(node + RIGHT, read(slot(link * 7 + 1)));
        world.store(slot(link), node);
    }
    let alone = SizeClass::of(ARRAY_ELEMENTS as usize + CHAINS * 8).unwrap().size();
    for kind in [Collection::Minor, Collection::Full, Collection::Full] {
        assert_eq!(world.collect(kind, &[array]), alone + CHAINS * LINKS * NODE_SIZE);
    }
}
