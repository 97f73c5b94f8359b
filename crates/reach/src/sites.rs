//! Numbers the sites that expanded code passes to the runtime, and writes the [table](whet_abi::site) of them.
//!
//! A number is a hash of a function's name and a count within it. An edit therefore changes the code of no other
//! function, whose module stays in the cache.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use whet_abi::site::Record;
use whet_base::{FxBuildHasher, FxHashMap};
use whet_ir::*;

pub fn number(program: &dyn Program, functions: &mut [(FuncId, Function)], data: &mut [(DataId, Data)]) {
    let Some(map) = program.source_map() else { return };
    let takers = site_takers(program);
    let mut table = Table { map, numbers: FxHashMap::default(), sites: BTreeMap::new(), seed: (0, 0) };
    let mut namesakes = FxHashMap::<u64, u32>::default();
    for (func, body) in functions.iter_mut().filter(|(_, body)| body.insts().any(|inst| !inst.site.is_none())) {
        let name = FxBuildHasher.hash_one(program.name((*func).into()));
        // Given one seed, each namesake would have to pass over all the numbers that the others took.
        let ordinal = namesakes.entry(name).and_modify(|ordinal| *ordinal += 1).or_default();
        table.seed = (FxBuildHasher.hash_one((name, ordinal)), 0);
        for block in body.block_ids() {
            let mut insts = std::mem::take(&mut body[block].insts);
            for Inst { op, site, .. } in insts.iter_mut().filter(|inst| !inst.site.is_none()) {
                if let Op::Call { callee, arguments, .. } = op
                    && body.as_symbol(*callee).is_some_and(|callee| takers.contains(&callee))
                {
                    arguments[0] = body.bits(Type::I32, table.number(*site).into());
                }
            }
            body[block].insts = insts;
        }
    }
    let id = map.table();
    if let Some((_, data)) = data.iter_mut().find(|(each, _)| *each == id) {
        data.bytes = table.encode();
        data.size = data.bytes.len() as u32;
    }
}

struct Table<'a> {
    map: &'a dyn SourceMap,
    numbers: FxHashMap<SiteId, u32>,
    /// By number, each with the number of its caller.
    sites: BTreeMap<u32, (Location, u32)>,
    /// What the next number is a hash of.
    seed: (u64, u32),
}

impl Table<'_> {
    fn number(&mut self, site: SiteId) -> u32 {
        if site.is_none() {
            return 0;
        }
        if let Some(&number) = self.numbers.get(&site) {
            return number;
        }
        let location = self.map.locate(site);
        let caller = self.number(location.caller);
        let number = loop {
            self.seed.1 += 1;
            // The class library gives negative numbers a meaning of its own.
            let number = FxBuildHasher.hash_one(self.seed) as u32 >> 1;
            if number != 0 && !self.sites.contains_key(&number) {
                break number;
            }
        };
        self.numbers.insert(site, number);
        self.sites.insert(number, (location, caller));
        number
    }

    fn encode(&self) -> Vec<u8> {
        let mut records = Vec::from((self.sites.len() as u32).to_le_bytes());
        let start = records.len() + self.sites.len() * size_of::<Record>();
        let (mut text, mut offsets) = (Vec::new(), FxHashMap::default());
        let mut intern = |parts: &[&[u8]]| {
            *offsets.entry(parts.concat()).or_insert_with_key(|bytes: &Vec<u8>| {
                let offset = start + text.len();
                text.extend(bytes.iter().chain(&[0]));
                offset as u32
            })
        };
        for (&number, (location, caller)) in &self.sites {
            let file = intern(&[location.file.as_bytes()]);
            let method = intern(&[&file.to_le_bytes(), &[location.is_async.into()], location.method.as_bytes()]);
            records.extend([number, *caller, location.line, method].into_iter().flat_map(u32::to_le_bytes));
        }
        [records, text].concat()
    }
}
