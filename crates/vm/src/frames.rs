//! Frames, and the slow paths of calls.
//!
//! Frames lie in chunks of the thread's own stack, so the collector finds their references and a stack overflow is one
//! like any other. A call within a chunk only moves a pointer; one that does not fit starts another chunk.
//!
//! A frame is named by the address of its first register. Every `unsafe` function here needs live frames of the code
//! that is passed with them.

use std::io::Write;
use std::mem::MaybeUninit;

use smallvec::SmallVec;
use whet_abi::{ThreadState, WORD};
use whet_ir::Fault;
use whet_loader::side_stack;

use crate::bytecode::{Call, Code, Instruction, LINK_WORDS, Register};
use crate::interpret::execute;
use crate::machine::{Machine, Procedure};
use crate::native;

/// The results of a call, or nothing if it threw.
pub type Outcome = Option<SmallVec<[i64; 4]>>;

/// They are not gathered first: a rehearsal leaves frames twice, so none that it passes may own memory.
pub type Arguments<'a> = &'a mut dyn Iterator<Item = i64>;

#[repr(C, align(16))]
struct Chunk<const WORDS: usize>([MaybeUninit<i64>; WORDS]);

/// The words below a frame's registers.
#[repr(C)]
pub struct Link {
    /// The call that made this frame, or null for the first in a chunk.
    pub call: *const Instruction,
    pub registers: *mut i64,
    pub code: *const Code,
    side_stack_mark: usize,
}

const _: () =
    assert!(size_of::<Link>() == LINK_WORDS * size_of::<i64>() && align_of::<Chunk<1>>() == crate::emit::FRAME_ALIGN);

/// Runs a procedure in a new chunk. Arguments beyond its parameters are ignored.
///
/// # Safety
/// `thread` must be the running thread's state, and the arguments must suit the procedure.
pub unsafe fn call(thread: *mut ThreadState, procedure: &Procedure, arguments: Arguments) -> Outcome {
    #[inline(never)]
    unsafe fn in_chunk<const WORDS: usize>(
        thread: *mut ThreadState,
        procedure: &Procedure,
        arguments: Arguments,
    ) -> Outcome {
        let mut chunk = MaybeUninit::<Chunk<WORDS>>::uninit();
        let (machine, code, start) = (procedure.machine, procedure.code(), chunk.as_mut_ptr().cast::<i64>());
        // SAFETY: the chunk has room for the frame, and outlives the run.
        unsafe {
            let registers = start.add(LINK_WORDS);
            (0..code.registers).zip(arguments).for_each(|(index, bits)| *registers.add(index) = bits);
            let run = if machine.trace { execute::<true> } else { execute::<false> };
            run(&Context { machine, thread, limit: start.add(WORDS) }, code, registers)
        }
    }

    // SAFETY: the caller vouches for the rest.
    unsafe {
        match procedure.code().frame_words {
            ..=0x400 => in_chunk::<0x800>(thread, procedure, arguments),
            0x401..=0x8000 => in_chunk::<0x8000>(thread, procedure, arguments),
            0x8001..=0x10_0000 => in_chunk::<0x10_0000>(thread, procedure, arguments),
            _ => procedure.machine.fail_at_limit("a method passes the VM's limit of 8 MB for a frame"),
        }
    }
}

pub struct Context<'a> {
    pub machine: &'a Machine<'a>,
    pub thread: *mut ThreadState,
    /// The end of the chunk.
    pub limit: *mut i64,
}

impl Context<'_> {
    /// Says whether the callee returned.
    #[cold]
    pub unsafe fn call_in_new_chunk(&self, procedure: &Procedure, site: &Call, registers: *mut i64) -> bool {
        // SAFETY: the site's registers are in the frame, and suit the callee.
        unsafe {
            let mut arguments = site.arguments.iter().map(|&from| *registers.add(from.into()));
            let Some(results) = call(self.thread, procedure, &mut arguments) else { return false };
            site.results.iter().zip(results).for_each(|(&to, bits)| *registers.add(to.into()) = bits);
        }
        true
    }

    /// Makes the fault's exception pending.
    #[cold]
    pub unsafe fn throw(&self, fault: Fault) {
        // SAFETY: a thrower is a procedure without parameters.
        unsafe { call(self.thread, &*(self.machine.thrower(fault) as *const Procedure), &mut std::iter::empty()) };
    }

    /// Null, if the heap is full.
    #[inline]
    pub unsafe fn new_object(&self, descriptor: i64, cell_size: u32) -> usize {
        // SAFETY: the state is this thread's, and a cell has room for a header.
        unsafe {
            let (size, cursor) = (cell_size as usize, (*self.thread).cursors.get_mut((cell_size / WORD) as usize));
            let object = cursor.and_then(|cursor| cursor.bump(size));
            let object = object.unwrap_or_else(|| (self.machine.runtime.allocate)(self.thread, size));
            if let Some(header) = (object as *mut i64).as_mut() {
                *header = descriptor;
            }
            object
        }
    }
}

#[inline]
pub unsafe fn push_frame<const TRACE: bool>(
    code: &Code,
    frame: *mut i64,
    call: *const Instruction,
    registers: *mut i64,
    caller: &Code,
) {
    if TRACE {
        trace(format_args!("push {} ({} bytes)", code.name, code.frame_words * size_of::<i64>()));
    }
    let side_stack_mark = if code.uses_side_stack { side_stack::mark() } else { 0 };
    // SAFETY: a frame begins with its link.
    unsafe { frame.cast::<Link>().sub(1).write(Link { call, registers, code: caller, side_stack_mark }) };
}

#[inline]
pub unsafe fn pop_frame<'a, const TRACE: bool>(code: &Code, frame: *mut i64) -> &'a Link {
    if TRACE {
        trace(format_args!("pop {}", code.name));
    }
    // SAFETY: a frame begins with its link.
    let link = unsafe { &*frame.cast::<Link>().sub(1) };
    if code.uses_side_stack {
        side_stack::release(link.side_stack_mark);
    }
    link
}

/// Pops frames until one guards its instruction. Gives nothing once the chunk is empty.
#[cold]
pub unsafe fn find_handler<const TRACE: bool>(
    mut code: &Code,
    mut frame: *mut i64,
    mut pc: *const Instruction,
) -> Option<(&Code, *mut i64, *const Instruction)> {
    while !pc.is_null() {
        // SAFETY: each `pc` lies in its code, and each link names a live frame.
        unsafe {
            let position = pc.offset_from_unsigned(code.instructions.as_ptr());
            if let Ok(at) = code.sites.binary_search_by_key(&position, |site| site.0) {
                whet_loader::runtime::whet_trace(code.sites[at].1.0);
            }
            if let Ok(at) = code.handlers.binary_search_by_key(&position, |handler| handler.0) {
                return Some((code, frame, code.instructions.as_ptr().add(code.handlers[at].1)));
            }
            let link = pop_frame::<TRACE>(code, frame);
            (code, frame, pc) = (&*link.code, link.registers, link.call);
        }
    }
    None
}

#[inline(never)]
pub unsafe fn call_native(function: usize, site: &Call, frame: *mut i64) {
    // SAFETY: the site's registers are in the frame, and the program vouches for the function.
    unsafe {
        let results =
            native::call(function, &site.signature, site.arguments.iter().map(|&from| *frame.add(from.into())));
        site.results.iter().zip(results).for_each(|(&to, bits)| *frame.add(to.into()) = bits);
    }
}

#[cold]
pub unsafe fn collect(frame: *mut i64, registers: &[Register]) -> SmallVec<[i64; 4]> {
    // SAFETY: the registers are in the frame.
    registers.iter().map(|&register| unsafe { *frame.add(register.into()) }).collect()
}

/// A reader that has stopped reading does not stop the program.
pub fn trace(line: std::fmt::Arguments) {
    _ = std::io::stderr().write_all(format!("{line}\n").as_bytes());
}
