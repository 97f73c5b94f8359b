//! Memory for code. None of it is ever freed.

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

use whet_loader::Bump;

/// The size of the code, and of the writable cells that follow it. A 32-bit displacement spans both.
const REGION_SIZE: usize = 256 << 20;

/// Code is mapped twice, so that no page is both writable and executable, and none ever stops being executable.
pub struct CodeArena {
    code: Bump,
    cells: Bump,
    /// What to add to the address of code to reach its writable view.
    to_writable: usize,
}

impl CodeArena {
    pub fn new() -> io::Result<CodeArena> {
        use libc::{
            MAP_ANONYMOUS, MAP_FIXED, MAP_NORESERVE, MAP_PRIVATE, MAP_SHARED, PROT_EXEC, PROT_READ, PROT_WRITE,
        };
        let checked = |result: i32| if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) };
        // SAFETY: the descriptor is new, and the only fixed mapping replaces half of one that has just been made.
        unsafe {
            let map = |address: usize, size, protection, flags, file| {
                let mapped = libc::mmap(address as *mut _, size, protection, flags, file, 0);
                if mapped == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(mapped as usize) }
            };
            let start =
                map(0, 2 * REGION_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1)?;
            let writable = if crate::perf_map::is_wanted() {
                // perf reads its map only for memory that belongs to no file. Emulators lack this way to share it.
                let writable =
                    map(0, REGION_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1)?;
                let flags = libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED;
                checked(-i32::from(
                    libc::mremap(writable as *mut _, 0, REGION_SIZE, flags, start) == libc::MAP_FAILED,
                ))?;
                checked(libc::mprotect(start as *mut _, REGION_SIZE, PROT_READ | PROT_EXEC))?;
                writable
            } else {
                let file = OwnedFd::from_raw_fd(checked(libc::memfd_create(c"whet-code".as_ptr(), libc::MFD_CLOEXEC))?);
                checked(libc::ftruncate(file.as_raw_fd(), REGION_SIZE as libc::off_t))?;
                map(start, REGION_SIZE, PROT_READ | PROT_EXEC, MAP_SHARED | MAP_FIXED, file.as_raw_fd())?;
                map(0, REGION_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, file.as_raw_fd())?
            };
            let [code, cells] = [start, start + REGION_SIZE].map(|next| Bump::new(next, REGION_SIZE));
            Ok(CodeArena { code, cells, to_writable: writable.wrapping_sub(start) })
        }
    }

    /// The address of new code, and the bytes to write it through.
    pub fn code(&mut self, size: usize, align: usize) -> Option<(usize, &'static mut [u8])> {
        let address = self.code.take(size, align)?;
        // SAFETY: the writable view is mapped for good, and this part of it is handed out once.
        Some((address, unsafe {
            std::slice::from_raw_parts_mut(address.wrapping_add(self.to_writable) as *mut u8, size)
        }))
    }

    /// The other half is kept for stubs, which are made where failing would be awkward.
    pub fn is_at_most_half_full(&self) -> bool {
        self.code.remaining() >= REGION_SIZE / 2
    }

    /// Room for a value that code can reach by displacement.
    pub fn cell<T>(&mut self) -> Option<&'static mut std::mem::MaybeUninit<T>> {
        // SAFETY: the memory is writable, aligned, mapped for good and handed out once.
        self.cells.take(size_of::<T>(), align_of::<T>()).map(|address| unsafe { &mut *(address as *mut _) })
    }
}
