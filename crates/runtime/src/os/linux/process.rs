//! What surrounds the process: its environment, its user and its machine.

use core::ffi::c_char;

use super::files::whet_link_target;
use super::handed_over;

/// The arguments of the process, given those that C passed to `main` or to an initialiser.
pub fn arguments(given: impl FnOnce() -> &'static [*const c_char]) -> &'static [*const c_char] {
    given()
}

/// Fills the bytes from the system's secure generator, and says whether it could.
pub fn fill_randomly(bytes: &mut [u8]) -> bool {
    // SAFETY: each part is writable. A request of up to 256 bytes is met in full or not at all.
    bytes.chunks_mut(256).all(|part| unsafe { libc::getentropy(part.as_mut_ptr().cast(), part.len()) } == 0)
}

/// The `NAME=value` strings of the environment, ended by null.
#[unsafe(no_mangle)]
pub extern "C" fn whet_environment() -> *const *const c_char {
    unsafe extern "C" {
        static environ: *const *const c_char;
    }
    // SAFETY: libc sets it before `main`, and neither the runtime nor the class library changes it.
    unsafe { environ }
}

/// How many processors this process may keep busy.
#[unsafe(no_mangle)]
pub extern "C" fn whet_processor_count() -> i32 {
    // SAFETY: all zeros are the empty set, and its true size is passed.
    let allowed = unsafe {
        let mut allowed: libc::cpu_set_t = core::mem::zeroed();
        libc::sched_getaffinity(0, size_of_val(&allowed), &mut allowed);
        libc::CPU_COUNT(&allowed).max(1)
    };
    super::containers::processor_quota().min(allowed as usize) as i32
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_process_id() -> i32 {
    // SAFETY: no memory is involved.
    unsafe { libc::getpid() }
}

/// The full path of the executable.
#[unsafe(no_mangle)]
pub extern "C" fn whet_process_path() -> *mut c_char {
    // SAFETY: the path is NUL-terminated.
    unsafe { whet_link_target(c"/proc/self/exe".as_ptr()) }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_is_privileged() -> i32 {
    // SAFETY: no memory is involved.
    (unsafe { libc::geteuid() } == 0).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_user_name() -> *mut c_char {
    let (mut texts, mut found) = ([0; 4096], core::ptr::null_mut());
    // SAFETY: all zeros are a valid `passwd`, whose name stays null or else points into `texts`.
    unsafe {
        let mut account: libc::passwd = core::mem::zeroed();
        libc::getpwuid_r(libc::geteuid(), &mut account, texts.as_mut_ptr(), texts.len(), &mut found);
        handed_over(found.as_ref().map_or(core::ptr::null(), |account| account.pw_name))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_machine_name() -> *mut c_char {
    let mut name = [0; 256];
    // SAFETY: the last byte is left zero.
    unsafe {
        libc::gethostname(name.as_mut_ptr(), name.len() - 1);
        handed_over(name.as_ptr())
    }
}

/// The version of the system, as numbers with dots between them. Anything may follow those.
#[unsafe(no_mangle)]
pub extern "C" fn whet_system_release() -> *mut c_char {
    // SAFETY: all zeros are a valid `utsname`, whose texts stay NUL-terminated.
    unsafe {
        let mut system: libc::utsname = core::mem::zeroed();
        libc::uname(&mut system);
        handed_over(system.release.as_ptr())
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_page_size() -> i32 {
    // SAFETY: no memory is involved.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as i32 }
}
