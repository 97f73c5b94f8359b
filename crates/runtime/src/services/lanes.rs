//! Finds the first or last place that passes a test, a vector at a time. The tests are written for one lane.
//!
//! Most searches end soon, so each starts with narrow vectors, which every processor has. One that goes on skips whole
//! blocks with the widest that this processor has.

const VECTOR: usize = 16;
const BLOCK: usize = 128;
/// How many vectors are tried before blocks are skipped.
const NEAR: usize = 3;

pub trait Unit: Copy + Ord {
    const PER_VECTOR: usize = VECTOR / size_of::<Self>();
    const PER_BLOCK: usize = BLOCK / size_of::<Self>();

    fn from_bits(bits: u64) -> Self;
    fn minus(self, other: Self) -> Self;
}

macro_rules! units {
    ($($unit:ty),*) => {$(
        impl Unit for $unit {
            #[inline(always)]
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    )*};
}
units!(u8, u16, u32, u64);

#[inline(always)]
pub fn first<T: Unit>(units: &[T], test: impl Fn(T) -> bool + Copy) -> Option<usize> {
    first_pair(units, units, move |unit, _| test(unit))
}

/// The first index at which the units of two slices pass together. `right` is at least as long as `left`.
#[inline(always)]
pub fn first_pair<T: Unit>(left: &[T], right: &[T], test: impl Fn(T, T) -> bool + Copy) -> Option<usize> {
    let right = &right[..left.len()];
    let Some(last) = left.len().checked_sub(T::PER_VECTOR) else {
        return left.iter().zip(right).position(|(&a, &b)| test(a, b));
    };
    let mut next = 0;
    loop {
        // The last vector overlaps the one before it.
        let at = next.min(last);
        match passing_bytes(&left[at..], &right[at..], test) {
            0 if at == last => return None,
            0 => next += T::PER_VECTOR,
            bytes => return Some(at + bytes.trailing_zeros() as usize / size_of::<T>()),
        }
        if next == NEAR * T::PER_VECTOR && next + T::PER_BLOCK <= left.len() {
            let blocks = left[next..].chunks_exact(T::PER_BLOCK).zip(right[next..].chunks_exact(T::PER_BLOCK));
            next += failing_blocks(blocks, test) * T::PER_BLOCK;
        }
    }
}

#[inline(always)]
pub fn last<T: Unit>(units: &[T], test: impl Fn(T) -> bool + Copy) -> Option<usize> {
    if units.len() < T::PER_VECTOR {
        return units.iter().rposition(|&unit| test(unit));
    }
    let (test, mut end) = (move |unit, _| test(unit), units.len());
    loop {
        let at = end.saturating_sub(T::PER_VECTOR);
        match passing_bytes(&units[at..], &units[at..], test) {
            0 if at == 0 => return None,
            0 => end = at,
            bytes => return Some(at + bytes.ilog2() as usize / size_of::<T>()),
        }
        if end + NEAR * T::PER_VECTOR == units.len() && end >= T::PER_BLOCK {
            let blocks = units[..end].rchunks_exact(T::PER_BLOCK).map(|block| (block, block));
            end -= failing_blocks(blocks, test) * T::PER_BLOCK;
        }
    }
}

/// One bit for each byte of the lanes that pass, in the first vector of each slice.
#[inline(always)]
fn passing_bytes<T: Unit>(left: &[T], right: &[T], test: impl Fn(T, T) -> bool) -> u32 {
    let (left, right, mut lanes) = (&left[..T::PER_VECTOR], &right[..T::PER_VECTOR], [T::from_bits(0); VECTOR]);
    for lane in 0..T::PER_VECTOR {
        lanes[lane] = T::from_bits(u64::from(test(left[lane], right[lane])).wrapping_neg());
    }
    // SAFETY: there are at least this many bytes in the lanes, which are integers.
    let bytes = unsafe { lanes.as_ptr().cast::<[u8; VECTOR]>().read() };
    cfg_select! {
        target_arch = "x86_64" => {
            use core::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8};
            // SAFETY: every x86-64 has SSE2, and these are the 16 bytes that an unaligned load reads.
            unsafe { _mm_movemask_epi8(_mm_loadu_si128(bytes.as_ptr().cast())) as u32 }
        }
        _ => { (0..VECTOR).map(|index| u32::from(bytes[index] & 1) << index).sum() }
    }
}

/// How many blocks come before the first in which a lane passes.
#[inline(always)]
fn failing_blocks<'a, T: Unit + 'a>(
    blocks: impl Iterator<Item = (&'a [T], &'a [T])>,
    test: impl Fn(T, T) -> bool,
) -> usize {
    widest(
        #[inline(always)]
        move || {
            let mut count = 0;
            for (left, right) in blocks {
                let (left, right, mut passes) = (&left[..T::PER_BLOCK], &right[..T::PER_BLOCK], false);
                for lane in 0..T::PER_BLOCK {
                    passes |= test(left[lane], right[lane]);
                }
                if passes {
                    break;
                }
                count += 1;
            }
            count
        },
    )
}

/// Runs `work`, which must be inlined, as compiled for the widest vectors of this processor.
#[inline(always)]
pub fn widest<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if crate::processor::has_avx2() {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has it.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check<T: Unit>() {
        let (miss, hit) = (T::from_bits(1), T::from_bits(0x80));
        for length in (0..70).chain([175, 176, 177, 400]) {
            let mut units = alloc::vec![miss; length];
            assert_eq!((first(&units, |unit| unit == hit), last(&units, |unit| unit == hit)), (None, None));
            for place in 0..length {
                let other = place * 7 % length;
                (units[place], units[other]) = (hit, hit);
                assert_eq!(first(&units, |unit| unit == hit), Some(place.min(other)));
                assert_eq!(last(&units, |unit| unit == hit), Some(place.max(other)));
                units.fill(miss);
            }
        }
    }

    #[test]
    fn every_place_is_found_at_every_width() {
        check::<u8>();
        check::<u16>();
        check::<u32>();
        check::<u64>();
    }
}
