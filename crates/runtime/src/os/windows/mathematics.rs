//! Leads mathematics to the Universal C Runtime, which .NET uses too. MinGW hides these functions of it, in favour of
//! its own, which are slower and round differently.

macro_rules! from_the_system {
    ($($name:ident)*) => {$(
        // SAFETY: it leaves every register as it was, for the function that the caller means.
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        extern "C" fn $name() {
            core::arch::naked_asm!(concat!("jmp qword ptr [rip + __imp_", stringify!($name), "]"))
        }
    )*};
}

from_the_system! {
    acosf asinf atan2 atan2f atanf cos cosf coshf exp expf fmod fmodf log log10f logf pow powf sin sinf sinhf tanf
}
