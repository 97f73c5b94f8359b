//! Compiles a function as the JIT does at its best, to be read and not run.

use cranelift_codegen::FinalizedRelocTarget;
use cranelift_codegen::ir::ExternalName;
use parking_lot::Mutex;
use whet_base::Diagnostic;
use whet_ir::{FuncId, Function, Program, Symbol};

use crate::MachineCode;
use crate::codegen::Codegen;
use crate::link::Linker;
use crate::translate::Notes;

pub fn listing(program: &dyn Program, func: FuncId, function: Function) -> Result<MachineCode, Diagnostic> {
    let (mut codegen, linker, mut notes) = (Codegen::new()?, Mutex::new(Linker::new(program)?), Notes::default());
    let slot_count = function.slots.len();
    codegen.translate(program, function, program.declaration(func).convention(), &linker, Some(&mut notes));
    codegen.compile()?;
    let (context, linker) = (codegen.context, linker.into_inner());
    let compiled = context.compiled_code().expect("the context has been compiled");
    let frame = compiled.buffer.frame_layout().expect("Cranelift lays out every frame");

    let name = |symbol| match symbol {
        Symbol::Runtime(symbol) => symbol.name().into(),
        _ => program.name(symbol),
    };
    let symbols = linker.statics.addresses().map(|(symbol, address)| (address as u64, name(symbol)));
    let mut names: Vec<_> =
        symbols.chain(notes.hosts.iter().map(|&(address, name)| (address as u64, name.into()))).collect();
    names.sort();
    let calls = compiled.buffer.relocs().iter().map(|relocation| match &relocation.target {
        FinalizedRelocTarget::ExternalName(ExternalName::User(callee)) => {
            (relocation.offset, name(FuncId(context.func.params.user_named_funcs()[*callee].index).into()))
        }
        other => (relocation.offset, other.display(None)),
    });
    let located = compiled.buffer.get_srclocs_sorted().iter();
    let slots = frame.stackslots.values().take(slot_count);
    Ok(MachineCode {
        bytes: compiled.code_buffer().into(),
        spans: located.filter_map(|at| Some((at.start..at.end, *notes.spans.get(at.loc.bits() as usize)?))).collect(),
        names,
        calls: calls.collect(),
        slots: slots.map(|slot| slot.offset as i32 - frame.frame_to_fp_offset as i32).collect(),
        frame_size: frame.frame_to_fp_offset,
    })
}
