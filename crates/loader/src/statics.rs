//! Gives addresses to imports, data and descriptors as they are first named.

use whet_abi::WORD;
use whet_base::FxHashMap;
use whet_ir::*;

use crate::answers::{self, Answers};
use crate::memory::Bump;
use crate::sites;

/// Gives the address of a function that is not an import of the system's.
pub type CodeAddress<'a> = &'a mut dyn FnMut(FuncId) -> usize;

pub struct Statics<'a> {
    program: &'a dyn Program,
    pub answers: Answers,
    roots: Bump,
    statics: Bump,
    addresses: FxHashMap<Symbol, usize>,
    /// Words of statics that await an address.
    unlinked: Vec<(usize, Symbol)>,
}

impl<'a> Statics<'a> {
    pub fn new(program: &'a dyn Program) -> Self {
        let (roots, statics) = (Bump::default(), Bump::default());
        Statics {
            program,
            answers: Answers::default(),
            roots,
            statics,
            addresses: FxHashMap::default(),
            unlinked: Vec::new(),
        }
    }

    /// The address of a symbol. All that its contents refer to gets one too.
    pub fn address(&mut self, symbol: Symbol, code: CodeAddress) -> usize {
        let address = self.reserve(symbol, code);
        while let Some((word, target)) = self.unlinked.pop() {
            // SAFETY: the word lies in a static that no code has been told of yet.
            unsafe { (word as *mut usize).write_unaligned(self.reserve(target, code)) };
        }
        address
    }

    /// The symbols that have an address so far, in no order.
    pub fn addresses(&self) -> impl Iterator<Item = (Symbol, usize)> {
        self.addresses.iter().map(|(&symbol, &address)| (symbol, address))
    }

    fn reserve(&mut self, symbol: Symbol, code: CodeAddress) -> usize {
        if let Some(&address) = self.addresses.get(&symbol) {
            return address;
        }
        let address = match symbol {
            Symbol::Func(func) => self.import(func).unwrap_or_else(|| code(func)),
            Symbol::Data(data) if let Some(map) = self.program.source_map().filter(|map| map.table() == data) => {
                sites::Table::leak(map)
            }
            Symbol::Data(data) => self.data(self.program.data(data)),
            Symbol::Descriptor(descriptor) => self.descriptor(descriptor),
            Symbol::Runtime(symbol) => {
                crate::runtime::resolve(symbol.name()).expect("the runtime has its symbols") as usize
            }
        };
        self.addresses.insert(symbol, address);
        address
    }

    /// An import that is missing is left to the back end, so that only calling it is an error.
    fn import(&self, func: FuncId) -> Option<usize> {
        match self.program.declaration(func).linkage {
            Linkage::Managed | Linkage::Callback => None,
            Linkage::Import(name) if name.as_str() == whet_abi::symbol::LOCATE_SITE => {
                Some(sites::Table::locate as *const () as usize)
            }
            Linkage::Import(name) => {
                let address = whet_tls::resolve(name.as_str()).or_else(|| crate::runtime::resolve(name.as_str()));
                address.map(|address| address as usize)
            }
        }
    }

    fn data(&mut self, data: Data) -> usize {
        let memory = if data.is_root { &mut self.roots } else { &mut self.statics };
        let bytes = memory.zeroed(data.size as usize, data.align as usize);
        bytes[..data.bytes.len()].copy_from_slice(&data.bytes);
        for Relocation { offset, target, .. } in data.relocations {
            self.unlinked.push((bytes[offset as usize..][..WORD as usize].as_mut_ptr() as usize, target));
        }
        if data.is_root {
            // SAFETY: the memory is whole words, and is never freed.
            unsafe { crate::runtime::whet_add_roots(bytes.as_ptr(), bytes.len()) };
        }
        bytes.as_mut_ptr() as usize
    }

    fn descriptor(&mut self, id: DescId) -> usize {
        let descriptor = self.program.descriptor(id);
        let mut words: Vec<u64> = descriptor.layout().encode(id.0, 1).collect();
        words[(answers::TABLE / WORD) as usize] = answers::empty_table() as u64;
        let bytes: Vec<u8> = words.into_iter().flat_map(u64::to_ne_bytes).collect();
        let header = Relocation { offset: whet_abi::object::HEADER, target: descriptor.header.into(), is_header: true };
        self.data(Data { size: bytes.len() as u32, align: WORD, bytes, relocations: vec![header], ..Data::default() })
    }

    /// Asks the program, and keeps the answer where compiled code finds it.
    pub fn answer(&mut self, descriptor: DescId, query: QueryId, code: CodeAddress) -> i64 {
        let answer = match self.program.answer(descriptor, query).into() {
            Constant::Address(symbol) => self.address(symbol, code) as i64,
            Constant::Bits(bits) => bits,
            Constant::Slot(_) | Constant::ThreadState => unreachable!("an answer is the same in every call"),
        };
        let address = self.address(descriptor.into(), code);
        // SAFETY: `descriptor` made this one.
        unsafe { self.answers.record(address, query, answer) };
        answer
    }
}
