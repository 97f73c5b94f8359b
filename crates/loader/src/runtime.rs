//! The runtime that is linked into whet. A system that has no port of it has no JIT or VM either, so nothing calls
//! these.

#[cfg(any(target_os = "linux", windows))]
pub use whet_runtime::*;

#[cfg(not(any(target_os = "linux", windows)))]
pub use self::absent::*;

#[cfg(not(any(target_os = "linux", windows)))]
mod absent {
    macro_rules! absent {
        ($($name:ident($($param:ty),*) -> $result:ty;)*) => {$(
            pub unsafe fn $name($(_: $param),*) -> $result {
                unreachable!("programs do not start on this system")
            }
        )*};
    }

    type Thread = *mut whet_abi::ThreadState;

    absent! {
        whet_main(Thread, i32, *const *const std::ffi::c_char, unsafe extern "C" fn() -> i32) -> i32;
        enlarge_stacks(usize) -> ();
        whet_enable_threads(extern "C" fn() -> Thread, unsafe extern "C" fn(Thread, *const u8, *mut u8)) -> ();
        whet_add_roots(*const u8, usize) -> ();
        whet_trace(u32) -> ();
    }

    pub fn resolve(_: &str) -> Option<*const u8> {
        None
    }

    pub fn whet_stack_remaining() -> usize {
        0
    }

    pub fn blocking<T>(action: impl FnOnce() -> T) -> T {
        action()
    }
}
