//! Shared libraries.

use core::ffi::{CStr, c_char, c_void};
use core::ptr;

/// The address of a symbol in the C library or its mathematical part.
pub fn c_symbol(name: &CStr) -> Option<*const u8> {
    // SAFETY: the names are C strings, and a null handle from `dlopen` is `RTLD_DEFAULT`.
    let find = |library| ptr::NonNull::new(unsafe { libc::dlsym(library, name.as_ptr()) });
    // SAFETY: loading the system's own library runs no foreign code.
    let mathematics = || unsafe { libc::dlopen(c"libm.so.6".as_ptr(), libc::RTLD_LAZY) };
    find(libc::RTLD_DEFAULT).or_else(|| find(mathematics())).map(|address| address.as_ptr().cast_const().cast())
}

/// Null if the library cannot be loaded.
///
/// # Safety
/// `path` is NUL-terminated, and names a library that is sound to load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_library_open(path: *const c_char) -> *mut c_void {
    // SAFETY: the caller's promise. The library's initialisers may wait, or call back.
    crate::blocking(|| unsafe { libc::dlopen(path, libc::RTLD_LAZY) })
}

/// # Safety
/// `library` is open, and `name` is NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_library_find(library: *mut c_void, name: *const c_char) -> *mut c_void {
    // SAFETY: the caller's promise. It waits for any thread that is loading a library.
    crate::blocking(|| unsafe { libc::dlsym(library, name) })
}

/// # Safety
/// `library` is open, and none of its code is running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_library_close(library: *mut c_void) {
    // SAFETY: the caller's promise.
    crate::blocking(|| unsafe { libc::dlclose(library) });
}
