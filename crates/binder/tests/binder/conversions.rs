//! Implicit and explicit conversions.

use insta::assert_snapshot;

use crate::check;

#[test]
fn a_refused_conversion_suggests_the_remedy() {
    let source = r#"int a = 1L; float b = 1.5; byte c = 256; int d = "1"; int e = null; int f = Console.Read;"#;
    assert_snapshot!(check(source), @r#"
    CS0266 at `1L`: cannot implicitly convert `long` to `int` (if the conversion is intended, cast with `(int)`)
    CS0664 at `1.5`: this literal has type `double`, not `float` (add the suffix `F`)
    CS0031 at `256`: the constant `256` does not fit in `byte` (`byte` holds 0 to 255)
    CS0029 at `"1"`: cannot implicitly convert `string` to `int` (to read a number from text, call `int.Parse`)
    CS0037 at `null`: `null` cannot be converted to `int`, which is a value type (to allow null, use `int?`)
    CS0428 at `Console.Read`: the method `Read` cannot be converted to `int` (to call it, add `()`)
    "#);
}

#[test]
fn casts_need_some_conversion() {
    let source = r#"_ = (int)"1"; _ = (IDisposable)"s"; _ = (byte)256; _ = "s" as Exception; _ = new object() as int;"#;
    assert_snapshot!(check(source), @r#"
    CS0030 at `(int)"1"`: cannot convert `string` to `int`
    CS0030 at `(IDisposable)"s"`: cannot convert `string` to `IDisposable`
    CS0221 at `(byte)256`: the constant `256` does not fit in `byte` (to let it wrap, write `unchecked(…)`)
    CS0039 at `"s" as Exception`: no `string` is ever of type `Exception`
    CS0077 at `new object() as int`: `as` needs a type that can be null, and `int` is a value type (write `as int?`, or test with `is int value`)
    "#);
}

#[test]
fn user_defined_conversions_can_tie() {
    let source = r#"long n = new C();
        class C { public static implicit operator int(C c) => 0; public static implicit operator uint(C c) => 0; }"#;
    assert_snapshot!(check(source), @"CS0457 at `new C()`: several user-defined conversions from `C` to `long` apply equally");
}

#[test]
fn a_target_type_reaches_each_part() {
    let source = r#"(int, string) pair = (1, 2); int n = pair.Item1 > 0 ? "a" : null; List<int> list = [1, 2.5];"#;
    assert_snapshot!(check(source), @r#"
    CS0029 at `2`: cannot implicitly convert `int` to `string` (to get its text, call `ToString()`)
    CS0029 at `pair.Item1 > 0 ? "a" : null`: cannot implicitly convert `string` to `int` (to read a number from text, call `int.Parse`)
    CS0266 at `2.5`: cannot implicitly convert `double` to `int` (if the conversion is intended, cast with `(int)`)
    "#);
}

#[test]
fn some_expressions_need_a_target() {
    let source = r#"var a = []; var b = x => x; var c = Console.WriteLine; var d = args.Length > 0 ? 1 : "s";"#;
    assert_snapshot!(check(source), @r#"
    CS9176 at `[]`: nothing here says what type this collection should have
    CS8917 at `x => x`: the delegate type of this lambda cannot be inferred (give its parameters and result their types, or name the delegate type)
    CS8917 at `Console.WriteLine`: `WriteLine` has no single delegate type (name the delegate type, or add `()` to call the method)
    CS0173 at `args.Length > 0 ? 1 : "s"`: the branches have no common type: `int` and `string` (cast one of them to the type that you want)
    "#);
}
