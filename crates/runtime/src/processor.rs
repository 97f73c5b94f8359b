//! What this x86-64 processor can do. A program that was built for a newer one says so.

use core::arch::x86_64::{__cpuid, _xgetbv};
use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::Relaxed;

use crate::os;

struct Level {
    /// Bits of `ecx` in leaf 1.
    basic: u32,
    /// Bits of `ebx` in leaf 7.
    extended: u32,
    /// The registers that the system must save.
    state: u64,
    complaint: &'static str,
}

/// Levels 2, 3 and 4, by the features that mark each. No processor has these without the rest of their level.
const LEVELS: [Level; 3] = [
    // SSE4.2 and POPCNT.
    Level { basic: 1 << 20 | 1 << 23, extended: 0, state: 0, complaint: "This program needs x86-64-v2 (SSE4.2).\n" },
    // FMA, MOVBE, OSXSAVE, AVX and F16C; BMI1, AVX2 and BMI2.
    Level {
        basic: 1 << 12 | 1 << 22 | 1 << 27 | 1 << 28 | 1 << 29,
        extended: 1 << 3 | 1 << 5 | 1 << 8,
        state: 0b110,
        complaint: "This program needs x86-64-v3 (AVX2).\n",
    },
    // OSXSAVE; AVX-512 F, DQ, CD, BW and VL.
    Level {
        basic: 1 << 27,
        extended: 1 << 16 | 1 << 17 | 1 << 28 | 1 << 30 | 1 << 31,
        state: 0b1110_0110,
        complaint: "This program needs x86-64-v4 (AVX-512).\n",
    },
];

#[unsafe(no_mangle)]
pub extern "C" fn whet_require_x86_64(level: u32) {
    if let Some(level) = LEVELS.get(level.wrapping_sub(2) as usize).filter(|level| !level.is_supported()) {
        os::complain(level.complaint);
        os::fail("This processor is older. Build the program again with `whet build --cpu x86-64`.\n")
    }
}

/// The answer is kept, since a virtual machine takes many microseconds to give it.
#[inline]
pub fn has_avx2() -> bool {
    const UNKNOWN: u8 = 2;
    static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);
    if ANSWER.load(Relaxed) == UNKNOWN {
        ANSWER.store(LEVELS[1].is_supported().into(), Relaxed);
    }
    ANSWER.load(Relaxed) != 0
}

impl Level {
    #[cold]
    fn is_supported(&self) -> bool {
        let &Self { basic, extended, state, .. } = self;
        // SAFETY: OSXSAVE, tested first by each level that needs state, says that `xgetbv` exists.
        __cpuid(1).ecx & basic == basic
            && (state == 0 || __cpuid(7).ebx & extended == extended && unsafe { _xgetbv(0) } & state == state)
    }
}
