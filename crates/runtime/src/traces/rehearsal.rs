//! Finds the sites of the frames that still stand, by unwinding them in rehearsal.
//!
//! The stack is copied, and then unwound as for an exception that no handler takes and no `finally` block sees. At
//! the bottom the copy is put back, and the call that began it all returns again. So a trace can be had before an
//! exception has left its first frame, or without one, though no code keeps a frame pointer or has unwind tables.
//!
//! Invariant: unwinding reaches no safepoint, so no collection can miss what only the copy holds.

use alloc::boxed::Box;
use alloc::vec::Vec;

use whet_abi::ThreadState;

use super::snapshot;
use crate::threads::Mutator;

pub struct Rehearsal {
    stack: Vec<u8>,
    /// Where the copy goes.
    stack_top: usize,
    handler_chain: usize,
    frames: Vec<Frame>,
}

/// As the class library's `Whet.Traces.Standing` has it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Frame {
    /// The innermost handler around the site.
    handler: usize,
    site: u32,
}

/// Returns twice. It first gives null, with an exception pending, and the caller must unwind. It then gives what was
/// found, for [`whet_rehearsed_frame`] to read.
///
/// # Safety
/// Only managed code may call this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_rehearse() -> *mut Rehearsal {
    // SAFETY: the caller is managed code, and nothing in this frame has a destructor.
    unsafe { snapshot::take(begin).cast() }
}

unsafe extern "C" fn begin(stack_top: usize) {
    let Some(mutator) = Mutator::of_this_thread() else { return };
    // SAFETY: the state is this thread's, and so is the stack between those addresses.
    unsafe {
        let (thread, size) = (mutator.state(), mutator.stack_base() - stack_top);
        let stack = core::slice::from_raw_parts(stack_top as *const u8, size).to_vec();
        let rehearsal = Rehearsal { stack, stack_top, handler_chain: (*thread).handler_chain, frames: Vec::new() };
        (*thread).rehearsal = Box::into_raw(Box::new(rehearsal)) as usize;
        // Any word but zero passes for an exception, since no handler is its target.
        (*thread).pending_exception = (*thread).rehearsal;
        (*thread).target_handler = 0;
    }
}

/// # Safety
/// `thread` must be this thread's state, during a rehearsal.
pub(super) unsafe fn note(thread: *mut ThreadState, site: u32) {
    // SAFETY: `begin` made the box.
    unsafe { (*((*thread).rehearsal as *mut Rehearsal)).frames.push(Frame { handler: (*thread).handler_chain, site }) }
}

/// Called where unwinding can go no further: at the bottom of a thread, or of a callback. It returns only if this is
/// no rehearsal. What lies above the caller's `frame` is left alone, for the top of a stack may hold thread-local data.
///
/// # Safety
/// `frame` must be a word in the frame of the caller, which has changed nothing that it will need.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_end_rehearsal(frame: usize) {
    let Some(thread) = Mutator::of_this_thread().map(Mutator::state) else { return };
    // SAFETY: the state is this thread's. The frames in the copy have been left with nothing done but to pass the
    // exception on, so they are as valid as when it was taken.
    unsafe {
        let rehearsal = core::mem::take(&mut (*thread).rehearsal) as *mut Rehearsal;
        if let Some(Rehearsal { stack, stack_top, handler_chain, .. }) = rehearsal.as_ref() {
            ((*thread).handler_chain, (*thread).pending_exception) = (*handler_chain, 0);
            let size = stack.len().min(frame.max((*thread).interpreter_base) - stack_top);
            snapshot::restore(*stack_top, stack.as_ptr(), size, rehearsal.cast());
        }
    }
}

/// Gives the frame at `index`, counted from the innermost. Past the last, it frees the rehearsal and gives false.
///
/// # Safety
/// `rehearsal` must have come from [`whet_rehearse`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_rehearsed_frame(rehearsal: *mut Rehearsal, index: u32, frame: &mut Frame) -> bool {
    // SAFETY: `begin` made the box, and the caller stops at the end.
    unsafe {
        let found = (&*rehearsal).frames.get(index as usize).copied();
        match found {
            Some(found) => *frame = found,
            None => drop(Box::from_raw(rehearsal)),
        }
        found.is_some()
    }
}
