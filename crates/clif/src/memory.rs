//! Memory for code. None of it is ever freed.

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

use whet_loader::Bump;

/// A 32-bit displacement spans it.
const REGION_SIZE: usize = 256 << 20;

/// Code is mapped twice, so that no page is both writable and executable, and none ever stops being executable.
pub struct CodeArena {
    code: Bump,
    /// What to add to the address of code to reach its writable view.
    to_writable: usize,
}

impl CodeArena {
    pub fn new() -> io::Result<CodeArena> {
        use libc::{MAP_ANONYMOUS, MAP_NORESERVE, MAP_SHARED, PROT_EXEC, PROT_READ, PROT_WRITE};
        let checked = |result: i32| if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) };
        // SAFETY: the descriptor and the mappings are all new.
        unsafe {
            let mapped = |address: *mut libc::c_void| checked(-i32::from(address == libc::MAP_FAILED)).map(|_| address);
            let map = |protection, flags, file| {
                mapped(libc::mmap(std::ptr::null_mut(), REGION_SIZE, protection, MAP_SHARED | flags, file, 0))
            };
            let (writable, executable) = if crate::perf_map::is_wanted() {
                // perf reads its map only for memory that belongs to no file. Emulators lack this way to share it.
                let writable = map(PROT_READ | PROT_WRITE, MAP_ANONYMOUS | MAP_NORESERVE, -1)?;
                let executable = mapped(libc::mremap(writable, 0, REGION_SIZE, libc::MREMAP_MAYMOVE))?;
                checked(libc::mprotect(executable, REGION_SIZE, PROT_READ | PROT_EXEC))?;
                (writable, executable)
            } else {
                let file = OwnedFd::from_raw_fd(checked(libc::memfd_create(c"whet-code".as_ptr(), libc::MFD_CLOEXEC))?);
                checked(libc::ftruncate(file.as_raw_fd(), REGION_SIZE as libc::off_t))?;
                (map(PROT_READ | PROT_WRITE, 0, file.as_raw_fd())?, map(PROT_READ | PROT_EXEC, 0, file.as_raw_fd())?)
            };
            let to_writable = writable.addr().wrapping_sub(executable.addr());
            Ok(CodeArena { code: Bump::new(executable as usize, REGION_SIZE), to_writable })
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
}
