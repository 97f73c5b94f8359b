//! The memory behind `stack_alloc`, since the frames of Cranelift and of the VM have a fixed size.

use std::cell::RefCell;

thread_local! {
    static PIECES: RefCell<Vec<Box<[u128]>>> = const { RefCell::new(Vec::new()) };
}

/// As much as a thread's stack holds on .NET.
const PIECE_LIMIT: usize = 8 << 20;

/// Called on entry, for passing to [`release`] on the way out.
pub extern "C" fn mark() -> usize {
    PIECES.with_borrow(Vec::len)
}

pub extern "C" fn allocate(size: usize) -> *mut u128 {
    if size > PIECE_LIMIT {
        eprintln!("Stack overflow.");
        std::process::abort();
    }
    PIECES.with_borrow_mut(|pieces| pieces.push_mut(vec![0; size.div_ceil(size_of::<u128>())].into()).as_mut_ptr())
}

/// After a rehearsal the frame is back, and needs its memory.
pub extern "C" fn release(mark: usize) {
    // SAFETY: managed code is the caller, so the thread has its state.
    if unsafe { (*crate::current_thread()).rehearsal } == 0 {
        PIECES.with_borrow_mut(|pieces| pieces.truncate(mark));
    }
}
