//! Dynamic-link libraries.

use core::ffi::{CStr, c_char, c_void};
use core::ptr;

use windows_sys::Win32::Foundation::FreeLibrary;
use windows_sys::Win32::System::LibraryLoader::{
    GetModuleHandleW, GetProcAddress, LOAD_WITH_ALTERED_SEARCH_PATH, LoadLibraryExW,
};

use super::text;

pub fn c_symbol(name: &CStr) -> Option<*const u8> {
    // SAFETY: the names end in zeros, and the library stays loaded.
    let address = unsafe { GetProcAddress(GetModuleHandleW(windows_sys::w!("ucrtbase")), name.as_ptr().cast()) };
    address.map(|address| address as *const u8)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_library_open(path: *const c_char) -> *mut c_void {
    // SAFETY: the caller's promise.
    crate::blocking(|| unsafe {
        // What a library needs is looked for beside it.
        let is_full = matches!(CStr::from_ptr(path).to_bytes(), [_, b':', b'\\', ..] | [b'\\', b'\\', ..]);
        let flags = if is_full { LOAD_WITH_ALTERED_SEARCH_PATH } else { 0 };
        LoadLibraryExW(text::wide(path).as_ptr(), ptr::null_mut(), flags)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_library_find(library: *mut c_void, name: *const c_char) -> *mut c_void {
    // SAFETY: the caller's promise.
    crate::blocking(|| unsafe { GetProcAddress(library, name.cast()) }).map_or(ptr::null_mut(), |found| found as _)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_library_close(library: *mut c_void) {
    // SAFETY: the caller's promise.
    crate::blocking(|| unsafe { FreeLibrary(library) });
}
