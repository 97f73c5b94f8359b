//! The memory behind `stack_alloc`, since the frames of Cranelift and of the VM have a fixed size.

use std::cell::RefCell;

use crate::runtime::whet_stack_remaining;

thread_local! {
    static PIECES: RefCell<Vec<Piece>> = const { RefCell::new(Vec::new()) };
}

/// Finding the end of the stack is slow the first time, and every stack has room for this much.
const ALWAYS_FITS: usize = 16 << 10;

struct Piece {
    words: Box<[u128]>,
    /// Its bytes and those of all before it.
    total: usize,
}

/// Called on entry, for passing to [`release`] on the way out.
pub extern "C" fn mark() -> usize {
    PIECES.with_borrow(Vec::len)
}

/// The pieces count against the thread's own stack, where a built program has them.
pub extern "C" fn allocate(size: usize) -> *mut u128 {
    PIECES.with_borrow_mut(|pieces| {
        let total = pieces.last().map_or(0, |last| last.total).saturating_add(size);
        if total > ALWAYS_FITS && total > whet_stack_remaining() {
            eprintln!("Stack overflow.");
            std::process::abort();
        }
        pieces.push_mut(Piece { words: vec![0; size.div_ceil(size_of::<u128>())].into(), total }).words.as_mut_ptr()
    })
}

/// After a rehearsal the frame is back, and needs its memory.
pub extern "C" fn release(mark: usize) {
    // SAFETY: managed code is the caller, so the thread has its state.
    if unsafe { (*crate::current_thread()).rehearsal } == 0 {
        PIECES.with_borrow_mut(|pieces| pieces.truncate(mark));
    }
}
