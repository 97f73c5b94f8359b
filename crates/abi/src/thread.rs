//! The state that compiled code and the runtime keep for each thread.

use core::mem::offset_of;
use core::sync::atomic::AtomicUsize;

use crate::WORD;
use crate::object::MAX_INLINE_SIZE;

/// All zeros is the state of a new thread. The first five words belong to the class library.
#[repr(C)]
pub struct ThreadState {
    /// The exception that is propagating, or null. A root.
    pub pending_exception: usize,
    pub handler_chain: usize,
    pub target_handler: usize,
    pub chosen_clause: usize,
    /// The `System.Threading.Thread` of this thread, or null. A root.
    pub managed_thread: usize,
    /// Not zero while another thread waits to collect. Compiled code polls it, and then calls
    /// [`SAFEPOINT`](crate::symbol::SAFEPOINT).
    pub stop_requested: AtomicUsize,
    /// Indexed by cell size in words.
    pub cursors: [Cursor; ThreadState::CURSOR_COUNT],
    /// Not zero while the stack unwinds only to learn its frames, which no `finally` block may notice.
    pub rehearsal: usize,
    /// While the VM runs a callback, an address on the stack above all that it uses for that.
    pub interpreter_base: usize,
    /// Whether the thread has found the heap full, and so may use what is kept back for dealing with that.
    pub uses_reserve: bool,
}

/// A run of zeroed cells of one size, from which compiled code allocates:
///
/// ```text
/// object = cursor.next
/// if object + size > cursor.limit { object = whet_allocate(thread, size) } else { cursor.next = object + size }
/// object.header = descriptor
/// ```
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Cursor {
    pub next: usize,
    pub limit: usize,
}

impl ThreadState {
    pub const CURSOR_COUNT: usize = (MAX_INLINE_SIZE / WORD) as usize + 1;
    pub const SIZE: u32 = size_of::<Self>() as u32;
    pub const PENDING_EXCEPTION: u32 = offset_of!(Self, pending_exception) as u32;
    pub const HANDLER_CHAIN: u32 = offset_of!(Self, handler_chain) as u32;
    pub const TARGET_HANDLER: u32 = offset_of!(Self, target_handler) as u32;
    pub const CHOSEN_CLAUSE: u32 = offset_of!(Self, chosen_clause) as u32;
    pub const MANAGED_THREAD: u32 = offset_of!(Self, managed_thread) as u32;
    pub const STOP_REQUESTED: u32 = offset_of!(Self, stop_requested) as u32;
    pub const REHEARSAL: u32 = offset_of!(Self, rehearsal) as u32;
    pub const CURSORS: u32 = offset_of!(Self, cursors) as u32;

    pub const fn new() -> Self {
        Self {
            pending_exception: 0,
            handler_chain: 0,
            target_handler: 0,
            chosen_clause: 0,
            managed_thread: 0,
            stop_requested: AtomicUsize::new(0),
            rehearsal: 0,
            interpreter_base: 0,
            uses_reserve: false,
            cursors: [Cursor::EMPTY; Self::CURSOR_COUNT],
        }
    }

    /// The offset of the cursor for a [`cell_size`](crate::object::cell_size), unless only the runtime allocates it.
    pub const fn cursor(cell_size: u32) -> Option<u32> {
        if cell_size <= MAX_INLINE_SIZE { Some(Self::CURSORS + cell_size / WORD * Cursor::SIZE) } else { None }
    }
}

impl Default for ThreadState {
    fn default() -> Self {
        Self::new()
    }
}

impl Cursor {
    pub const EMPTY: Self = Self { next: 0, limit: 0 };
    pub const SIZE: u32 = size_of::<Self>() as u32;
    pub const NEXT: u32 = offset_of!(Self, next) as u32;
    pub const LIMIT: u32 = offset_of!(Self, limit) as u32;

    /// The next cell, unless the run is spent.
    #[inline]
    pub fn bump(&mut self, size: usize) -> Option<usize> {
        let cell = self.next;
        (cell + size <= self.limit).then(|| {
            self.next += size;
            cell
        })
    }
}
