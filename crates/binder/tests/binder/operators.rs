//! Operators and constant arithmetic.

use insta::assert_snapshot;

use crate::check;

#[test]
fn operands_must_suit_an_operator() {
    let source = r#"ulong big = 1; int n = 1; byte small = 1;
        _ = big * n; _ = -big; _ = 1m + 1.0; _ = (1, 2) == (1, 2, 3); small += n; _ = n ?? 0;"#;
    assert_snapshot!(check(source), @"
    CS0034 at `big * n`: `*` is ambiguous on `ulong` and `int` (cast an operand to the type that you mean)
    CS0023 at `-big`: `-` cannot be applied to `ulong`
    CS0019 at `1m + 1.0`: `+` cannot be applied to `decimal` and `double`
    CS8384 at `(1, 2) == (1, 2, 3)`: a tuple of 2 elements cannot be compared with one of 3
    CS0266 at `small += n`: cannot implicitly convert `int` to `byte` (if the conversion is intended, cast with `(byte)`)
    CS0019 at `n ?? 0`: `??` cannot be applied to `int` and `int`
    ");
}

#[test]
fn constants_overflow_at_compile_time() {
    let source =
        r#"_ = int.MaxValue + 1; _ = unchecked(int.MaxValue + 1); _ = 1 % 0; _ = 1.0 / 0; _ = decimal.MaxValue * 2;"#;
    assert_snapshot!(check(source), @"
    CS0220 at `int.MaxValue + 1`: this constant does not fit in `int` (give an operand a wider type, or write `unchecked(…)` to let it wrap)
    CS0020 at `1 % 0`: this divides by zero
    CS0463 at `decimal.MaxValue * 2`: this constant does not fit in `decimal`
    ");
}

#[test]
fn pointless_comparisons_are_warned_of() {
    let source = r#"int n = args.Length; byte b = 1; object o = "";
        _ = n == null; _ = n == n; _ = b == 256; _ = o == "s"; _ = n + null;"#;
    assert_snapshot!(check(source), @r#"
    CS0472 at `n == null`: this is always false, because `int` is never null
    CS1718 at `n == n`: this compares a variable with itself
    CS0652 at `b == 256`: this comparison has one outcome, because `byte` cannot hold 256
    CS0252 at `o == "s"`: this compares references; to compare values, cast the `object` to `string`
    CS0458 at `n + null`: this is always null
    "#);
}
