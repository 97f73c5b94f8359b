//! Errors, fatal and not.

use core::ffi::c_char;
use core::ptr;

use windows_sys::Win32::Foundation::{EXCEPTION_ACCESS_VIOLATION, EXCEPTION_STACK_OVERFLOW};
use windows_sys::Win32::Storage::FileSystem::WriteFile;
use windows_sys::Win32::System::Diagnostics::Debug::{
    AddVectoredExceptionHandler, EXCEPTION_CONTINUE_SEARCH, EXCEPTION_POINTERS, FORMAT_MESSAGE_FROM_SYSTEM,
    FORMAT_MESSAGE_IGNORE_INSERTS, FormatMessageW, SetUnhandledExceptionFilter,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, SetThreadStackGuarantee, TerminateProcess};

use super::{handle, text};
use crate::os::{BAD_ACCESS, STACK_OVERFLOW, fail};

/// What a Unix shell reports after `SIGABRT`.
const ABORTED: u32 = 134;

/// The code is the one that `GetLastError` gives.
#[unsafe(no_mangle)]
pub extern "C" fn whet_error_address() -> *mut i32 {
    let address;
    // SAFETY: the thread's environment block has its own address at 0x30, and the code at 0x68.
    unsafe { core::arch::asm!("mov {0}, gs:[0x30]", "add {0}, 0x68", out(reg) address, options(nostack, readonly)) };
    address
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_error_text(code: i32) -> *mut c_char {
    const CAPACITY: usize = 1024;
    let (mut buffer, flags) = ([0; CAPACITY], FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS);
    // SAFETY: the buffer has that capacity.
    let length = unsafe {
        FormatMessageW(flags, ptr::null(), code as u32, 0, buffer.as_mut_ptr(), CAPACITY as u32, ptr::null())
    };
    let last = buffer[..length as usize].iter().rposition(|&unit| unit > b' '.into());
    last.map_or(ptr::null_mut(), |last| text::handed_over(&buffer[..=last]))
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_abort() -> ! {
    loop {
        // SAFETY: no memory is involved.
        unsafe { TerminateProcess(GetCurrentProcess(), ABORTED) };
    }
}

pub fn complain(message: &str) {
    // SAFETY: the buffer is valid for its length.
    unsafe { WriteFile(handle(2), message.as_ptr(), message.len() as u32, &mut 0, ptr::null_mut()) };
}

pub fn report_faults() {
    // SAFETY: the handlers only write and abort.
    unsafe {
        AddVectoredExceptionHandler(0, Some(report_overflow));
        // Native code may handle its own bad accesses, so these are reported last.
        SetUnhandledExceptionFilter(Some(report_bad_access));
    }
}

/// The end of this thread's own stack, kept for reporting that the rest is full.
pub struct FaultStack;

impl FaultStack {
    pub fn install() -> Option<Self> {
        // SAFETY: the call only reads and writes the size.
        (unsafe { SetThreadStackGuarantee(&mut (32 << 10)) } != 0).then_some(Self)
    }
}

unsafe extern "system" fn report_overflow(fault: *mut EXCEPTION_POINTERS) -> i32 {
    // SAFETY: the system passes a record.
    if unsafe { (*(*fault).ExceptionRecord).ExceptionCode } == EXCEPTION_STACK_OVERFLOW {
        fail(STACK_OVERFLOW)
    }
    EXCEPTION_CONTINUE_SEARCH
}

unsafe extern "system" fn report_bad_access(fault: *const EXCEPTION_POINTERS) -> i32 {
    // SAFETY: the system passes a record.
    if unsafe { (*(*fault).ExceptionRecord).ExceptionCode } == EXCEPTION_ACCESS_VIOLATION {
        fail(BAD_ACCESS)
    }
    EXCEPTION_CONTINUE_SEARCH
}
