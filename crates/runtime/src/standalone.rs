//! What `std` would provide, for the static library that built programs link.

use core::alloc::{GlobalAlloc, Layout};

use crate::os;

struct CHeap;

// SAFETY: the system gives null or a block of the size and alignment asked for, and takes it back.
unsafe impl GlobalAlloc for CHeap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        os::whet_aligned_allocate(layout.size(), layout.align())
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller passes a block from `alloc`.
        unsafe { os::whet_aligned_free(block) }
    }
}

#[global_allocator]
static ALLOCATOR: CHeap = CHeap;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    os::fail("Internal error in the whet runtime.\n")
}

/// The prebuilt `core` and `alloc` name this in their unwind tables, but panics abort, so it is never called.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
