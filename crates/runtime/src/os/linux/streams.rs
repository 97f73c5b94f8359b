//! Reading and writing open files. The standard streams are 0, 1 and 2. An error is an `errno`.

use core::ffi::CStr;

use super::errno;

pub const LINE_END: &[u8] = b"\n";

/// Waits for some bytes, and gives their count: 0 at the end.
pub fn read(file: i32, bytes: &mut [u8]) -> Result<usize, i32> {
    if file == libc::STDIN_FILENO {
        super::terminal::restore();
    }
    receive(file, bytes)
}

/// Like [`read`], but leaves the terminal as it is.
pub(super) fn receive(file: i32, bytes: &mut [u8]) -> Result<usize, i32> {
    let (start, length) = (bytes.as_mut_ptr(), bytes.len());
    // SAFETY: the bytes are writable.
    persist(file, libc::POLLIN, || unsafe { libc::read(file, start.cast(), length) })
}

/// Writes some of the bytes, and gives their count.
pub fn write(file: i32, bytes: &[u8]) -> Result<usize, i32> {
    // SAFETY: the bytes are readable.
    persist(file, libc::POLLOUT, || unsafe { libc::write(file, bytes.as_ptr().cast(), bytes.len()) })
}

/// Repeats a transfer that a signal interrupted, or that a non-blocking stream was not ready for.
fn persist(stream: i32, ready: i16, transfer: impl Fn() -> isize) -> Result<usize, i32> {
    crate::blocking(|| {
        loop {
            if let Ok(count) = usize::try_from(transfer()) {
                return Ok(count);
            }
            if !matches!(errno(), libc::EINTR | libc::EAGAIN) {
                return Err(errno());
            }
            // SAFETY: one valid entry is passed.
            unsafe { libc::poll(&mut libc::pollfd { fd: stream, events: ready, revents: 0 }, 1, -1) };
        }
    })
}

/// Whether this error of a write only means that nobody reads any more.
pub fn is_closed_pipe(error: i32) -> bool {
    error == libc::EPIPE
}

/// As much of a file as one read gives, which is all of a short one that the kernel makes up.
pub fn start_of_file<'a>(path: &CStr, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
    // SAFETY: the path ends in a zero, and the file is closed once.
    let count = unsafe {
        let file = Some(libc::open(path.as_ptr(), libc::O_RDONLY | libc::O_CLOEXEC)).filter(|&file| file >= 0)?;
        let count = receive(file, buffer);
        libc::close(file);
        count.ok()?
    };
    buffer.get(..count)
}
