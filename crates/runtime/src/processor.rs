//! Tells people when a program was built for a newer x86-64 processor than theirs.

use core::arch::x86_64::{__cpuid, _xgetbv};

/// FMA, MOVBE, POPCNT, OSXSAVE, AVX and F16C, in `ecx` of leaf 1.
const BASIC: u32 = 1 << 12 | 1 << 22 | 1 << 23 | 1 << 27 | 1 << 28 | 1 << 29;
/// BMI1, AVX2 and BMI2, in `ebx` of leaf 7. Every processor that has them has LZCNT too.
const EXTENDED: u32 = 1 << 3 | 1 << 5 | 1 << 8;
/// The system saves the XMM and YMM registers.
const VECTOR_STATE: u64 = 0b110;

#[unsafe(no_mangle)]
pub extern "C" fn whet_require_x86_64_v3() {
    // SAFETY: OSXSAVE, tested first, says that `xgetbv` exists.
    let supported = __cpuid(1).ecx & BASIC == BASIC
        && __cpuid(7).ebx & EXTENDED == EXTENDED
        && unsafe { _xgetbv(0) } & VECTOR_STATE == VECTOR_STATE;
    if !supported {
        crate::os::fail(
            "This program needs an x86-64-v3 processor (AVX2, BMI2 and FMA), and this one is older.\n\
             Build it again with `whet build` on this machine.\n",
        )
    }
}
