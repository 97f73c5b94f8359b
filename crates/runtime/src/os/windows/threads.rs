//! Threads, their stacks, and sleeping on a word.

use core::cell::UnsafeCell;
use core::ffi::c_void;
use core::ops::Range;
use core::sync::atomic::AtomicU32;
use core::time::Duration;
use core::{mem, ptr};

use windows_sys::Win32::Foundation::CloseHandle;
use windows_sys::Win32::System::LibraryLoader::{
    GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_PIN, GetModuleHandleExW,
};
use windows_sys::Win32::System::Threading::{
    AcquireSRWLockExclusive, CreateThread, FLS_OUT_OF_INDEXES, FlsAlloc, FlsGetValue, FlsSetValue,
    GetCurrentThreadStackLimits, INFINITE, ReleaseSRWLockExclusive, SRWLOCK, SRWLOCK_INIT,
    STACK_SIZE_PARAM_IS_A_RESERVATION, SwitchToThread, WaitOnAddress, WakeByAddressAll, WakeByAddressSingle,
};

use crate::os::AtExit;

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    safe fn RtlDllShutdownInProgress() -> bool;
}

pub fn wait(word: &AtomicU32, expected: u32, timeout: Option<Duration>) -> bool {
    let milliseconds = timeout.map_or(INFINITE, |timeout| timeout.as_millis() as u32);
    // SAFETY: both words are valid for the call.
    unsafe { WaitOnAddress(word.as_ptr().cast(), (&raw const expected).cast(), size_of::<u32>(), milliseconds) != 0 }
}

pub fn wake(word: &AtomicU32, count: i32) {
    let address = word.as_ptr().cast();
    // SAFETY: the calls only use the address as a key.
    unsafe { if count == 1 { WakeByAddressSingle(address) } else { WakeByAddressAll(address) } }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_yield() {
    // SAFETY: no memory is involved.
    unsafe { SwitchToThread() };
}

pub fn spawn(stack_bytes: usize, run: extern "C" fn(*mut c_void) -> *mut c_void, context: *mut c_void) -> bool {
    // SAFETY: on x86-64 the two conventions are one, and the low half of the result is as good a status as any.
    unsafe {
        let run: unsafe extern "system" fn(*mut c_void) -> u32 = mem::transmute(run);
        let flags = STACK_SIZE_PARAM_IS_A_RESERVATION;
        let thread = CreateThread(ptr::null(), stack_bytes, Some(run), context, flags, ptr::null_mut());
        !thread.is_null() && CloseHandle(thread) != 0
    }
}

pub fn stack_bounds() -> Range<usize> {
    let (mut start, mut end) = (0, 0);
    // SAFETY: the call only fills in the two.
    unsafe { GetCurrentThreadStackLimits(&mut start, &mut end) };
    start..end
}

#[derive(Clone, Copy)]
pub struct ThreadLocal(u32);

impl ThreadLocal {
    pub fn new<Value: AtExit>() -> Option<Self> {
        unsafe extern "system" fn at_exit<Value: AtExit>(value: *const c_void) {
            // As the process ends, the other threads have been killed, whatever locks they held.
            if !value.is_null() && !RtlDllShutdownInProgress() {
                // SAFETY: the thread set it, and is ending.
                unsafe { Value::at_exit(value.cast_mut().cast()) }
            }
        }

        // SAFETY: the address is in this module, which the first call keeps loaded for the sake of the second.
        let index = unsafe {
            let flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN;
            GetModuleHandleExW(flags, at_exit::<Value> as *const u16, &mut ptr::null_mut());
            FlsAlloc(Some(at_exit::<Value>))
        };
        (index != FLS_OUT_OF_INDEXES).then_some(Self(index))
    }

    pub fn get(self) -> *mut c_void {
        // SAFETY: the index was allocated and is never freed.
        unsafe { FlsGetValue(self.0) }
    }

    pub fn set(self, value: *const c_void) {
        // SAFETY: as for `get`.
        unsafe { FlsSetValue(self.0, value) };
    }
}

/// A value under one of the system's locks. A thread that may wait long for it must be [blocking](crate::blocking).
pub struct Exclusive<T>(UnsafeCell<SRWLOCK>, UnsafeCell<T>);

// SAFETY: only the holder of the lock reaches the value.
unsafe impl<T: Send> Sync for Exclusive<T> {}

impl<T> Exclusive<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(SRWLOCK_INIT), UnsafeCell::new(value))
    }

    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        // SAFETY: the lock stays in place while it is borrowed, and is held while the value is.
        unsafe {
            AcquireSRWLockExclusive(self.0.get());
            let result = action(&mut *self.1.get());
            ReleaseSRWLockExclusive(self.0.get());
            result
        }
    }
}
