//! What surrounds the process: its environment, its user and its machine.

use alloc::vec::Vec;
use core::ffi::{c_char, c_int};
use core::{iter, ptr};

use windows_sys::Win32::Security::{GetTokenInformation, TokenElevation};
use windows_sys::Win32::System::Environment::{FreeEnvironmentStringsW, GetEnvironmentStringsW};
use windows_sys::Win32::System::LibraryLoader::GetModuleFileNameW;
use windows_sys::Win32::System::SystemInformation::OSVERSIONINFOW;
use windows_sys::Win32::System::Threading::{
    ALL_PROCESSOR_GROUPS, GetActiveProcessorCount, GetCurrentProcess, GetCurrentProcessId, GetProcessAffinityMask,
};
use windows_sys::Win32::System::WindowsProgramming::{GetComputerNameW, GetUserNameW};
use windows_sys::core::BOOL;

use super::text;
use super::threads::Exclusive;

unsafe extern "C" {
    fn _configure_wide_argv(mode: c_int) -> c_int;
    fn __p___argc() -> *const c_int;
    fn __p___wargv() -> *const *const *const u16;
    safe fn rand_s(bits: &mut u32) -> c_int;
}

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// Unlike `GetVersionEx`, it tells the truth to a program without a manifest.
    safe fn RtlGetVersion(version: &mut OSVERSIONINFOW) -> i32;
}

/// Those that C passes have lost whatever the system's code page lacks.
pub fn arguments(_: impl FnOnce() -> &'static [*const c_char]) -> &'static [*const c_char] {
    const WITHOUT_WILDCARDS: c_int = 1;
    // SAFETY: once it has them, the C runtime keeps that many arguments, each of which ends in a zero.
    unsafe {
        if (*__p___wargv()).is_null() && _configure_wide_argv(WITHOUT_WILDCARDS) != 0 {
            return &[];
        }
        let all = core::slice::from_raw_parts(*__p___wargv(), *__p___argc() as usize).iter();
        all.map(|&argument| text::handed_over(text::until_zero(argument)).cast_const()).collect::<Vec<_>>().leak()
    }
}

pub fn fill_randomly(bytes: &mut [u8]) -> bool {
    bytes.chunks_mut(size_of::<u32>()).all(|part| {
        let mut bits = 0;
        let is_random = rand_s(&mut bits) == 0;
        part.copy_from_slice(&bits.to_ne_bytes()[..part.len()]);
        is_random
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_environment() -> *const *const c_char {
    /// Addresses, which stay as they are once they have been made.
    static VARIABLES: Exclusive<Vec<usize>> = Exclusive::new(Vec::new());
    VARIABLES.with(|variables| {
        if variables.is_empty() {
            // SAFETY: the block holds texts one after another, up to an empty one, and is read before it is freed.
            unsafe {
                let block = GetEnvironmentStringsW();
                let next = |earlier: &&[u16]| Some(text::until_zero(earlier.as_ptr_range().end.add(1)));
                let all = iter::successors(Some(text::until_zero(block)), |it| (!it.is_empty()).then(|| next(it))?);
                // A name that starts with `=` is the shell's note of a drive's current directory.
                let named = all.filter(|entry| entry.first().is_some_and(|&unit| unit != b'='.into()));
                variables.extend(named.map(|entry| text::handed_over(entry) as usize).chain([0]));
                FreeEnvironmentStringsW(block);
            }
        }
        variables.as_ptr().cast()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_processor_count() -> i32 {
    let (mut allowed, mut all) = (0, 0);
    // SAFETY: the calls only fill in the two. A mask covers one group of processors, and is zero for several.
    unsafe {
        GetProcessAffinityMask(GetCurrentProcess(), &mut allowed, &mut all);
        if allowed == 0 { GetActiveProcessorCount(ALL_PROCESSOR_GROUPS) as i32 } else { allowed.count_ones() as i32 }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_process_id() -> i32 {
    // SAFETY: no memory is involved.
    unsafe { GetCurrentProcessId() as i32 }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_process_path() -> *mut c_char {
    // SAFETY: the buffer has that capacity.
    text::asked_for(|buffer, capacity| unsafe { GetModuleFileNameW(ptr::null_mut(), buffer, capacity) })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_is_privileged() -> i32 {
    const PROCESS_TOKEN: isize = -4;
    let mut is_elevated = 0i32;
    // SAFETY: the answer is four bytes.
    unsafe { GetTokenInformation(PROCESS_TOKEN as _, TokenElevation, (&raw mut is_elevated).cast(), 4, &mut 0) };
    is_elevated
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_user_name() -> *mut c_char {
    name_from(GetUserNameW)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_machine_name() -> *mut c_char {
    name_from(GetComputerNameW)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_system_release() -> *mut c_char {
    let mut version = OSVERSIONINFOW { dwOSVersionInfoSize: size_of::<OSVERSIONINFOW>() as u32, ..Default::default() };
    RtlGetVersion(&mut version);
    let release = alloc::format!("{}.{}.{}", version.dwMajorVersion, version.dwMinorVersion, version.dwBuildNumber);
    text::handed_over(&text::to_utf16(release.as_bytes()))
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_page_size() -> i32 {
    4096
}

fn name_from(ask: unsafe extern "system" fn(*mut u16, *mut u32) -> BOOL) -> *mut c_char {
    let mut name = [0; 512];
    // SAFETY: the last unit is left zero.
    text::handed_over(unsafe {
        ask(name.as_mut_ptr(), &mut (name.len() as u32 - 1));
        text::until_zero(name.as_ptr())
    })
}
