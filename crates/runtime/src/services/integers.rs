//! Integer arithmetic that is wider than a machine word.

/// The low half of an unsigned 128-bit quotient, whose high half goes to `high`. The divisor is not zero.
#[unsafe(no_mangle)]
pub extern "C" fn whet_divide_128(
    left_high: u64,
    left_low: u64,
    right_high: u64,
    right_low: u64,
    high: &mut u64,
) -> u64 {
    let join = |high: u64, low: u64| u128::from(high) << 64 | u128::from(low);
    let quotient = join(left_high, left_low).checked_div(join(right_high, right_low)).unwrap_or(0);
    *high = (quotient >> 64) as u64;
    quotient as u64
}
