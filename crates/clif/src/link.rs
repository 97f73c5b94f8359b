//! Gives stubs to functions as they are first named, and places compiled code.

use cranelift_codegen::FinalizedRelocTarget;
use cranelift_codegen::binemit::Reloc;
use cranelift_codegen::ir::{ExternalName, LibCall};
use whet_base::{Diagnostic, FxHashMap, Span};
use whet_ir::{DescId, FuncId, Program, QueryId, Symbol};
use whet_loader::Statics;
use whet_opt::CallSite;

use crate::memory::CodeArena;
use crate::profile::Tally;
use crate::stub::Entrance;

const CODE_ALIGN: usize = 16;

pub struct Linker<'a> {
    pub statics: Statics<'a>,
    pub stubs: Stubs,
    pub tallies: FxHashMap<CallSite, &'static Tally>,
}

pub struct Stubs {
    /// The address of the `Jit`, which stubs and slow paths call back.
    pub owner: usize,
    arena: CodeArena,
    entrances: FxHashMap<FuncId, &'static Entrance>,
    /// By the addresses of their stubs.
    functions: FxHashMap<usize, FuncId>,
}

impl Stubs {
    pub fn entrance(&mut self, func: FuncId) -> &'static Entrance {
        self.entrances.entry(func).or_insert_with(|| {
            let entrance = Entrance::new(&mut self.arena, self.owner, func).expect("`copy` leaves room for stubs");
            self.functions.insert(entrance.stub, func);
            entrance
        })
    }

    pub fn has_run(&self, func: FuncId) -> bool {
        self.entrances.get(&func).is_some_and(|entrance| entrance.has_run())
    }

    pub fn function_at(&self, address: usize) -> Option<FuncId> {
        self.functions.get(&address).copied()
    }
}

impl<'a> Linker<'a> {
    pub fn new(program: &'a dyn Program) -> Result<Self, Diagnostic> {
        let arena = CodeArena::new().map_err(|error| {
            Diagnostic::limit(Span::NONE, format!("cannot map memory for compiled code: {error}"))
                .help("`whet run --vm` and `whet build` need none")
        })?;
        let stubs = Stubs { owner: 0, arena, entrances: FxHashMap::default(), functions: FxHashMap::default() };
        Ok(Linker { statics: Statics::new(program), stubs, tallies: FxHashMap::default() })
    }

    pub fn tally(&mut self, site: CallSite) -> &'static Tally {
        self.tallies.entry(site).or_insert_with(|| Box::leak(Box::default()))
    }

    pub fn address(&mut self, symbol: Symbol) -> usize {
        self.statics.address(symbol, &mut |func| self.stubs.entrance(func).stub)
    }

    pub fn answer(&mut self, descriptor: DescId, query: QueryId) -> i64 {
        self.statics.answer(descriptor, query, &mut |func| self.stubs.entrance(func).stub)
    }

    /// Gives the address of the copy, and its writable view.
    pub fn copy(&mut self, code: &[u8], align: usize) -> Result<(usize, &'static mut [u8]), Diagnostic> {
        let full =
            || Diagnostic::limit(Span::NONE, "the program has too much code for `whet run`").help("use `whet build`");
        let has_room = self.stubs.arena.is_at_most_half_full();
        let (start, bytes) =
            self.stubs.arena.code(code.len(), align.max(CODE_ALIGN)).filter(|_| has_room).ok_or_else(full)?;
        bytes.copy_from_slice(code);
        Ok((start, bytes))
    }

    /// Copies and links Cranelift's code, and gives its address and size. If it is the last code for a function, its
    /// recursive calls skip the stub.
    pub fn place(
        &mut self,
        context: &cranelift_codegen::Context,
        finished: Option<FuncId>,
    ) -> Result<(usize, usize), Diagnostic> {
        let compiled = context.compiled_code().expect("the context has been compiled");
        let (start, bytes) = self.copy(compiled.code_buffer(), compiled.buffer.alignment as usize)?;
        for relocation in compiled.buffer.relocs() {
            let unknown = || Diagnostic::internal(Span::NONE, format_args!("cannot link {relocation:?}"));
            let target = match relocation.target {
                FinalizedRelocTarget::Func(offset) => start + offset as usize,
                FinalizedRelocTarget::ExternalName(ExternalName::User(name)) => {
                    let func = FuncId(context.func.params.user_named_funcs()[name].index);
                    let entrance = self.stubs.entrance(func);
                    if finished == Some(func) { start } else { entrance.final_code().unwrap_or(entrance.stub) }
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
        Ok((start, bytes.len()))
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
