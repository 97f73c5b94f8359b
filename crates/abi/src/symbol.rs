//! The names of the runtime's symbols that the compiler itself refers to. Functions follow the C calling convention.

/// `(thread: ptr, argc: i32, argv: ptr, entry: fn() -> i32) -> i32`: starts the runtime on this thread, with a zeroed
/// [`ThreadState`](crate::ThreadState), and runs `entry`. As in C, `argv[0]` names the program.
pub const MAIN: &str = "whet_main";
/// `(argc: i32, argv: ptr)`: starts the runtime of a library, in place of [`MAIN`].
pub const START: &str = "whet_start";
/// `(start: ptr, bytes: i64)`: adds word-aligned static memory that may hold references. May precede [`MAIN`].
pub const ADD_ROOTS: &str = "whet_add_roots";
/// `(thread: ptr, bytes: i64) -> ptr`: a zeroed cell, of any [`cell_size`](crate::object::cell_size). The caller
/// writes the header. May collect, and gives null if the heap is full.
pub const ALLOCATE: &str = "whet_allocate";
/// `(thread: ptr, descriptor: ptr, length: i32) -> ptr`: a zeroed array or string with its header and length written.
/// The length is not negative. May collect, and gives null if the heap is full.
pub const ALLOCATE_ARRAY: &str = "whet_allocate_array";
/// Like [`ALLOCATE`], but a full heap ends the process with a message.
pub const ALLOCATE_OR_ABORT: &str = "whet_allocate_or_abort";
/// Likewise for [`ALLOCATE_ARRAY`].
pub const ALLOCATE_ARRAY_OR_ABORT: &str = "whet_allocate_array_or_abort";
/// `(address: ptr, bytes: i64)`: the write barrier for a block of memory.
pub const WRITE_BARRIER_RANGE: &str = "whet_write_barrier_range";
/// The card table of the [`barrier`](crate::barrier): data, not a function.
pub const CARDS: &str = "whet_cards";
/// `(level: i32)`: ends the process with a message if the processor is below that level of x86-64.
pub const REQUIRE_X86_64: &str = "whet_require_x86_64";
/// `(state: fn() -> ptr, invoke: fn(thread: ptr, code: ptr, argument: ptr))`: must precede [`START_THREAD`], and may
/// precede [`MAIN`]. On each new thread the runtime calls `state` for a zeroed [`ThreadState`](crate::ThreadState);
/// `invoke` must then call the managed function `code(argument)`.
pub const ENABLE_THREADS: &str = "whet_enable_threads";
/// `(code: ptr, argument: ptr, stack_bytes: i64) -> i32`: starts a thread, and gives zero unless that fails. A program
/// that never imports this, and that native code cannot call, needs no safepoints.
pub const START_THREAD: &str = "whet_start_thread";
/// `()`: waits while another thread collects.
pub const SAFEPOINT: &str = "whet_safepoint";
/// `(site: i32)`: adds a site to the trace of the pending exception. May collect.
pub const TRACE: &str = "whet_trace";
/// `(table: ptr, site: i32, location: ptr)`: fills in a [`Location`](crate::site::Location).
pub const LOCATE_SITE: &str = "whet_locate_site";
/// `(path: ptr) -> ptr`: loads a shared library, which a static executable cannot do.
pub const OPEN_LIBRARY: &str = "whet_library_open";
