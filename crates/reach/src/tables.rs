//! Packs the answers to queries behind each descriptor, so that a lookup is one load at a fixed offset.
//!
//! A flag takes one bit, and a word one word, of every descriptor in its domain. Queries for functions are coloured:
//! two share a word unless some type answers both.

use whet_abi::WORD;
use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;

use crate::world::{Answers, World};

#[derive(Default)]
pub struct Tables {
    places: FxHashMap<QueryId, Place>,
    /// The words that follow each descriptor's fixed part, up to its last answer.
    rows: FxHashMap<DescId, Vec<Answer>>,
    /// The words that all descriptors set aside for flags and words.
    shared_by_all: usize,
    /// The words that instantiated descriptors set aside for them.
    shared_by_instantiated: usize,
}

#[derive(Clone, Copy)]
enum Place {
    Word(usize),
    Bit(usize),
}

impl Tables {
    pub fn pack(world: &World, functions: &[(FuncId, Function)]) -> Tables {
        let mut seen = FxHashSet::default();
        let asked = functions.iter().flat_map(|(_, body)| body.insts()).filter_map(|inst| match inst.op {
            Op::Lookup { query, .. } if seen.insert(query) => Some(world.answers(query)),
            _ => None,
        });
        let (mut calls, total): (Vec<_>, Vec<_>) = asked.partition(|answers| answers.query.yields == Yields::Function);

        let mut tables = Tables::default();
        let within = |domain| total.iter().copied().filter(move |answers| answers.query.domain == domain);
        tables.shared_by_all = tables.place_total(within(Domain::All), 0);
        tables.shared_by_instantiated = tables.place_total(within(Domain::Instantiated), tables.shared_by_all);

        // The most widely answered go first, which leaves the fewest holes.
        calls.sort_by_key(|answers| std::cmp::Reverse(answers.given.len()));
        for answers in calls {
            let rows: Vec<&Vec<Answer>> = answers.given.iter().filter_map(|(it, _)| tables.rows.get(it)).collect();
            let is_free = |&word: &usize| rows.iter().all(|row| row.get(word).is_none_or(|&it| it == Answer::None));
            let word = (tables.shared_by_instantiated..).find(is_free).expect("rows are finite");
            tables.place(answers, Place::Word(word));
        }
        tables
    }

    /// Gives each query a place of its own from word `first` on, and returns the word after them.
    fn place_total<'a>(&mut self, queries: impl Iterator<Item = &'a Answers>, first: usize) -> usize {
        let (flags, words): (Vec<_>, Vec<_>) = queries.partition(|answers| answers.query.yields == Yields::Flag);
        for (index, answers) in flags.iter().enumerate() {
            self.place(answers, Place::Bit(first * 64 + index));
        }
        let first = first + flags.len().div_ceil(64);
        for (index, answers) in words.iter().enumerate() {
            self.place(answers, Place::Word(first + index));
        }
        first + words.len()
    }

    fn place(&mut self, answers: &Answers, place: Place) {
        self.places.insert(answers.id, place);
        let word = match place {
            Place::Word(word) => word,
            Place::Bit(bit) => bit / 64,
        };
        for &(descriptor, answer) in &answers.given {
            let row = self.rows.entry(descriptor).or_default();
            row.resize(row.len().max(word + 1), Answer::None);
            row[word] = match (place, row[word]) {
                (Place::Word(_), _) => answer,
                (Place::Bit(bit), Answer::Int(others)) => Answer::Int(others | 1 << (bit % 64)),
                (Place::Bit(bit), _) => Answer::Int(1 << (bit % 64)),
            };
        }
    }

    pub fn lower_lookups(&self, body: &mut Function) {
        for block in body.block_ids() {
            if body[block].insts.iter().any(|inst| matches!(inst.op, Op::Lookup { .. })) {
                for inst in std::mem::take(&mut body[block].insts) {
                    self.lower(body, block, inst);
                }
            }
        }
    }

    fn lower(&self, body: &mut Function, block: Block, inst: Inst) {
        let (&Op::Lookup { descriptor, query }, Some(result)) = (&inst.op, inst.results.first()) else {
            return body[block].insts.push(inst);
        };
        let load = |byte: usize| Op::Load {
            address: descriptor,
            offset: whet_abi::Descriptor::SIZE as i32 + byte as i32,
            access: Alias::Immutable.into(),
        };
        let define = |op, value| Inst { op, results: Results::one(value), span: inst.span, site: inst.site };
        match self.places[&query] {
            Place::Word(word) => body[block].insts.push(define(load(word * WORD as usize), result)),
            Place::Bit(bit) => {
                // Loading at the result's own width keeps one type throughout.
                let ty = body.ty(result);
                let width = ty.bits() as usize;
                let (bits, shifted) = (body.add_value(ty), body.add_value(ty));
                let (count, one) = (body.bits(Type::I32, (bit % width) as i64), body.bits(ty, 1));
                body[block].insts.extend([
                    define(load(bit / width * ty.bytes() as usize), bits),
                    define(Op::Binary { op: BinaryOp::UShr, left: bits, right: count }, shifted),
                    define(Op::Binary { op: BinaryOp::And, left: shifted, right: one }, result),
                ]);
            }
        }
    }

    /// The words of each descriptor, with its answers in place.
    pub fn descriptors(&self, world: &World) -> Vec<(DescId, Vec<Answer>)> {
        let instantiated: FxHashSet<DescId> = world.instantiated.iter().copied().collect();
        let encode = |(number, (id, descriptor)): (usize, &(DescId, Descriptor))| {
            let row = self.rows.get(id).map_or(&[][..], Vec::as_slice);
            let shared = if instantiated.contains(id) { self.shared_by_instantiated } else { self.shared_by_all };
            let layout = descriptor.layout();
            let words = layout.encode(number as u32, row.len().max(shared) as u32);
            let mut words: Vec<Answer> = words.map(|word| Answer::Int(word as i64)).collect();
            words[0] = Answer::Descriptor(descriptor.header);
            words[(whet_abi::Descriptor::SIZE / WORD) as usize..][..row.len()].copy_from_slice(row);
            (*id, words)
        };
        world.descriptors.iter().enumerate().map(encode).collect()
    }
}
