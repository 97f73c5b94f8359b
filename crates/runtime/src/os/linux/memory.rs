//! Address space and pages.

use core::ffi::c_void;
use core::ops::Range;
use core::ptr;

pub use super::containers::container_limit;

/// Maps zeroed address space, which costs memory only where it is touched.
pub fn reserve(bytes: usize) -> Option<usize> {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: a new anonymous mapping disturbs nothing.
    let address = unsafe { libc::mmap(ptr::null_mut(), bytes, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0) };
    (address != libc::MAP_FAILED).then_some(address as usize)
}

/// Readies reserved memory that the program may pass to the system, and says whether there is enough. Ranges come in
/// order of address, without gaps, from a multiple of a megabyte.
pub fn commit(_: Range<usize>) -> bool {
    true
}

/// The most address space that the process may map, or has any use for.
pub fn address_space_limit() -> usize {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the call only fills in `limit`.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    // An emulator pays for each page that is reserved, and some kernels for arm64 have little address space.
    let useful = if cfg!(target_arch = "aarch64") { 4 * memory_and_swap() } else { usize::MAX };
    useful.min(limit.rlim_cur as usize)
}

fn memory_and_swap() -> usize {
    // SAFETY: all zeros are a valid `sysinfo`, which the call only fills in.
    let system = unsafe {
        let mut system = core::mem::zeroed();
        libc::sysinfo(&mut system);
        system
    };
    ((system.totalram + system.totalswap) as usize * system.mem_unit as usize).max(1 << 30)
}

/// Gives pages back to the system, and says whether it took them. They stay mapped, and then read as zeros.
///
/// # Safety
/// The range must be from [`reserve`], and have contents that are no longer needed.
pub unsafe fn release(start: usize, bytes: usize) -> bool {
    // SAFETY: as the caller promises. The system would round the range up, and on arm64 a page may be 64 KB.
    unsafe {
        bytes.is_multiple_of(libc::sysconf(libc::_SC_PAGESIZE) as usize)
            && libc::madvise(start as *mut c_void, bytes, libc::MADV_DONTNEED) == 0
    }
}

/// Asks that a reserved range be backed by huge pages, where the system has them.
pub fn prefer_huge_pages(start: usize, bytes: usize) {
    // SAFETY: this advice changes no contents.
    unsafe { libc::madvise(start as *mut c_void, bytes, libc::MADV_HUGEPAGE) };
}

/// Null, or memory for [`whet_aligned_free`]. The alignment is a power of two.
#[unsafe(no_mangle)]
pub extern "C" fn whet_aligned_allocate(bytes: usize, alignment: usize) -> *mut u8 {
    // SAFETY: no memory is involved yet.
    unsafe { libc::memalign(alignment, bytes).cast() }
}

/// # Safety
/// `block` is null, or came from [`whet_aligned_allocate`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_aligned_free(block: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe { libc::free(block.cast()) }
}
