//! Gives addresses to functions, data and descriptors as they are first named, and places compiled code.

use cranelift_codegen::FinalizedRelocTarget;
use cranelift_codegen::binemit::Reloc;
use cranelift_codegen::ir::{ExternalName, LibCall};
use whet_abi::WORD;
use whet_base::{Diagnostic, FxHashMap, Span};
use whet_ir::*;

use crate::answers::{self, Answers};
use crate::memory::{Bump, CodeArena};
use crate::stub::{Code, Entrance};

const CODE_ALIGN: usize = 16;

pub struct Linker<'a> {
    program: &'a dyn Program,
    /// The address of the `Jit`, which stubs and slow paths call back.
    pub owner: usize,
    pub answers: Answers,
    arena: CodeArena,
    roots: Bump,
    statics: Bump,
    entrances: FxHashMap<FuncId, &'static Entrance>,
    addresses: FxHashMap<Symbol, usize>,
    /// Words of statics that await an address.
    unlinked: Vec<(usize, Symbol)>,
}

impl<'a> Linker<'a> {
    pub fn new(program: &'a dyn Program) -> Result<Self, Diagnostic> {
        let arena = CodeArena::new().map_err(|error| {
            Diagnostic::limit(Span::NONE, format!("cannot map memory for compiled code: {error}"))
                .help("`whet build` needs none")
        })?;
        Ok(Linker {
            program,
            owner: 0,
            answers: Answers::default(),
            arena,
            roots: Bump::default(),
            statics: Bump::default(),
            entrances: FxHashMap::default(),
            addresses: FxHashMap::default(),
            unlinked: Vec::new(),
        })
    }

    /// The address of a symbol. All that its contents refer to gets one too.
    pub fn address(&mut self, symbol: Symbol) -> usize {
        let address = self.reserve(symbol);
        while let Some((word, target)) = self.unlinked.pop() {
            // SAFETY: the word lies in a static that no code has been told of yet.
            unsafe { (word as *mut usize).write_unaligned(self.reserve(target)) };
        }
        address
    }

    fn reserve(&mut self, symbol: Symbol) -> usize {
        if let Some(&address) = self.addresses.get(&symbol) {
            return address;
        }
        let address = match symbol {
            Symbol::Func(func) => self.import(func).unwrap_or_else(|| self.entrance(func).stub),
            Symbol::Data(data) => self.data(self.program.data(data)),
            Symbol::Descriptor(descriptor) => self.descriptor(descriptor),
            Symbol::Runtime(symbol) => {
                whet_runtime::resolve(symbol.name()).expect("the runtime has its symbols") as usize
            }
        };
        self.addresses.insert(symbol, address);
        address
    }

    /// An import that is missing gets a stub instead, so that only calling it is an error.
    fn import(&self, func: FuncId) -> Option<usize> {
        match self.program.declaration(func).linkage {
            Linkage::Managed => None,
            Linkage::Import(name) => whet_runtime::resolve(name.as_str()).map(|address| address as usize),
        }
    }

    fn entrance(&mut self, func: FuncId) -> &'static Entrance {
        if let Some(entrance) = self.entrances.get(&func) {
            return entrance;
        }
        let entrance = self.new_entrance(Code::Function(func));
        self.entrances.insert(func, entrance);
        entrance
    }

    pub fn new_entrance(&mut self, code: Code) -> &'static Entrance {
        Entrance::new(&mut self.arena, self.owner, code).expect("`place` leaves room for stubs")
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
            unsafe { whet_runtime::whet_add_roots(bytes.as_ptr(), bytes.len()) };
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
    pub fn answer(&mut self, descriptor: DescId, query: QueryId) -> i64 {
        let answer = match self.program.answer(descriptor, query) {
            Answer::None => 0,
            Answer::Int(bits) => bits,
            Answer::Func(func) => self.address(func.into()) as i64,
            Answer::Data(data) => self.address(data.into()) as i64,
            Answer::Descriptor(descriptor) => self.address(descriptor.into()) as i64,
        };
        let address = self.address(descriptor.into());
        // SAFETY: `descriptor` made this one.
        unsafe { self.answers.record(address, query, answer) };
        answer
    }

    /// Copies compiled code into the arena. If it is the last code for a function, its recursive calls skip the stub.
    pub fn place(
        &mut self,
        context: &cranelift_codegen::Context,
        finished: Option<FuncId>,
    ) -> Result<usize, Diagnostic> {
        let compiled = context.compiled_code().expect("the context has been compiled");
        let (code, align) = (compiled.code_buffer(), CODE_ALIGN.max(compiled.buffer.alignment as usize));
        let full =
            || Diagnostic::limit(Span::NONE, "the program has too much code for `whet run`").help("use `whet build`");
        let has_room = self.arena.is_at_most_half_full();
        let (start, bytes) = self.arena.code(code.len(), align).filter(|_| has_room).ok_or_else(full)?;
        bytes.copy_from_slice(code);

        for relocation in compiled.buffer.relocs() {
            let unknown = || Diagnostic::internal(Span::NONE, format_args!("cannot link {relocation:?}"));
            let target = match relocation.target {
                FinalizedRelocTarget::Func(offset) => start + offset as usize,
                FinalizedRelocTarget::ExternalName(ExternalName::User(name)) => {
                    let func = FuncId(context.func.params.user_named_funcs()[name].index);
                    let entrance = self.entrance(func);
                    if finished == Some(func) { start } else { entrance.finished().unwrap_or(entrance.stub) }
                }
                FinalizedRelocTarget::ExternalName(ExternalName::LibCall(call)) => {
                    library_name(call).and_then(whet_runtime::resolve).ok_or_else(unknown)? as usize
                }
                FinalizedRelocTarget::ExternalName(_) => return Err(unknown()),
            };
            let (target, offset) = (target as i64 + relocation.addend, relocation.offset as usize);
            let (value, size) = match relocation.kind {
                Reloc::Abs8 => (target, 8),
                Reloc::X86CallPCRel4 | Reloc::X86PCRel4 => (target - (start + offset) as i64, 4),
                _ => return Err(unknown()),
            };
            bytes[offset..][..size].copy_from_slice(&value.to_le_bytes()[..size]);
        }
        Ok(start)
    }
}

/// The C function that Cranelift calls where an older processor lacks the instruction.
fn library_name(call: LibCall) -> Option<&'static str> {
    Some(match call {
        LibCall::CeilF32 => "ceilf",
        LibCall::CeilF64 => "ceil",
        LibCall::FloorF32 => "floorf",
        LibCall::FloorF64 => "floor",
        LibCall::TruncF32 => "truncf",
        LibCall::TruncF64 => "trunc",
        LibCall::NearestF32 => "nearbyintf",
        LibCall::NearestF64 => "nearbyint",
        LibCall::FmaF32 => "fmaf",
        LibCall::FmaF64 => "fma",
        _ => return None,
    })
}
