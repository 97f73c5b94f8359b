//! What the system tells of any process.

use alloc::vec::Vec;
use core::ffi::{CStr, c_char};

use super::{handed_over, streams};
use crate::os::ProcessStatus;

/// Fills the status, and returns the process's name: null if there is no such process, or it has ended.
#[unsafe(no_mangle)]
pub extern "C" fn whet_process_status(process: i32, status: &mut ProcessStatus) -> *mut c_char {
    describe(process, status).map_or(core::ptr::null_mut(), |mut name| {
        name.push(0);
        // SAFETY: it ends in a zero.
        unsafe { handed_over(name.as_ptr().cast()) }
    })
}

/// Stores the ids of as many processes as fit, and returns how many there are.
///
/// # Safety
/// `ids` and `length` are a writable span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_process_list(ids: *mut i32, length: i32) -> i32 {
    let mut count = 0;
    // SAFETY: the caller's promise. An entry's name is NUL-terminated, and lasts until the next is read.
    unsafe {
        let folder = libc::opendir(c"/proc".as_ptr());
        if folder.is_null() {
            return 0;
        }
        while let Some(entry) = libc::readdir(folder).as_ref() {
            let Some(id) = number(CStr::from_ptr(entry.d_name.as_ptr()).to_bytes()) else { continue };
            if count < length {
                ids.add(count as usize).write(id as i32);
            }
            count += 1;
        }
        libc::closedir(folder);
    }
    count
}

fn describe(process: i32, status: &mut ProcessStatus) -> Option<Vec<u8>> {
    // The name is in brackets, and may hold any character. The fields after it are numbered from 3 in proc_pid_stat(5).
    let line = contents(process, c"stat")?;
    let (open, close) = (line.iter().position(|&byte| byte == b'(')?, line.iter().rposition(|&byte| byte == b')')?);
    let field = |index: usize| line[close..].split(|&byte| byte == b' ').nth(index - 2);
    if field(3)? == b"Z" {
        return None;
    }
    let mut now = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the time is writable.
    let tick = unsafe {
        libc::clock_gettime(libc::CLOCK_BOOTTIME, &mut now);
        1_000_000_000 / libc::sysconf(libc::_SC_CLK_TCK)
    };
    let sizes = contents(process, c"status")?;
    let size = |name: &[u8]| {
        let line = sizes.split(|&byte| byte == b'\n').find_map(|line| line.strip_prefix(name)?.strip_suffix(b"kB"));
        line.and_then(number).unwrap_or(0) * 1024
    };
    *status = ProcessStatus {
        user_time: number(field(14)?)? * tick,
        system_time: number(field(15)?)? * tick,
        age: now.tv_sec * 1_000_000_000 + now.tv_nsec - number(field(22)?)? * tick,
        parent: number(field(4)?)?,
        resident: size(b"VmRSS:"),
        peak_resident: size(b"VmHWM:"),
        mapped: size(b"VmSize:"),
        peak_mapped: size(b"VmPeak:"),
        private: size(b"VmData:") + size(b"VmStk:"),
    };

    // The kernel keeps only the start of a long name, and the command line may have the rest.
    let (short, command) = (&line[open + 1..close], contents(process, c"cmdline")?);
    let mut names =
        command.split(|&byte| byte == 0).take(2).filter_map(|word| word.rsplit(|&byte| byte == b'/').next());
    Some(names.find(|name| name.starts_with(short)).unwrap_or(short).to_vec())
}

fn contents(process: i32, name: &CStr) -> Option<Vec<u8>> {
    let mut path = [0; 64];
    // SAFETY: the arguments suit the format, and the path ends in a zero.
    let path = unsafe {
        libc::snprintf(path.as_mut_ptr(), path.len(), c"/proc/%d/%s".as_ptr(), process, name.as_ptr());
        CStr::from_ptr(path.as_ptr())
    };
    streams::start_of_file(path, &mut [0; 4096]).map(<[u8]>::to_vec)
}

fn number(digits: &[u8]) -> Option<i64> {
    core::str::from_utf8(digits.trim_ascii()).ok()?.parse().ok()
}
