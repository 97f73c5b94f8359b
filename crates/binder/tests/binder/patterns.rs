use insta::assert_snapshot;

use crate::check;

#[test]
fn earlier_cases_subsume_later_ones() {
    let source = "object o = 1; _ = o switch { IComparable => 1, string => 2,
        int[] { Length: > 1 } => 3, int[] and [_, _] => 4, _ => 5 };";
    assert_snapshot!(check(source), @"
    CS8510 at `string`: this arm is never taken, because earlier ones match all that it does
    CS8510 at `int[] and [_, _]`: this arm is never taken, because earlier ones match all that it does
    ");
}

#[test]
fn a_guard_subsumes_nothing() {
    let source = "int n = 1; _ = n switch { 1 when n > 0 => 1, 1 => 2, _ => 3 };";
    assert_eq!(check(source), "");
}

#[test]
fn ranges_can_cover_a_type() {
    let source = "byte b = 1; _ = b switch { < 128 => 1, >= 128 => 2 }; _ = (b > 0, b > 1) switch { (true, _) => 1,
        (_, true) => 2, (false, false) => 3 };";
    assert_eq!(check(source), "");
}

#[test]
fn a_missing_value_is_named() {
    let source = "var e = E.A; _ = e switch { E.A => 1 }; _ = e switch { E.A => 1, E.B => 2 }; _ = 1.0 switch { < 0
        => 1, >= 0 => 2 }; enum E { A, B }";
    assert_snapshot!(check(source), @"
    CS8509 at `switch`: this `switch` does not handle every value (add an arm for `E.B`, or a `_` arm)
    CS8524 at `switch`: this `switch` does not handle every value (add an arm for `(E)2`, or a `_` arm)
    CS8509 at `switch`: this `switch` does not handle every value (add a `_` arm)
    ");
}

#[test]
fn both_ends_of_a_short_list_are_one_element() {
    let source = "bool[] a = []; _ = a switch { [.., true] => 1, [true] => 2, [] or [false] or [_, .., false] => 3
        };";
    assert_snapshot!(check(source), @"CS8510 at `[true]`: this arm is never taken, because earlier ones match all that it does");
}

#[test]
fn impossible_patterns_are_errors() {
    let source = "int n = 1; _ = n is > 5 and < 3; _ = n is string s; _ = n is null;";
    assert_snapshot!(check(source), @"
    CS8518 at `n is > 5 and < 3`: no `int` can match this pattern
    CS8121 at `string s`: a value of type `int` can never match a pattern of type `string`
    CS0037 at `null`: a value of type `int` cannot be null
    ");
}

#[test]
fn variables_need_a_certain_match() {
    let source = "object o = 1; _ = o is not int a; _ = o is int b or string; _ = o is not (not int c and not null);";
    assert_snapshot!(check(source), @"
    CS8780 at `b`: a variable cannot be declared within this `or` pattern
    CS8780 at `c`: a variable cannot be declared within this `not` pattern
    ");
}
