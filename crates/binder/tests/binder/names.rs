use insta::assert_snapshot;

use crate::check;

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    let source = "int total = 0; Console.Writeline(totla); _ = new List<int>().Length;";
    assert_snapshot!(check(source), @"
    CS0117 at `Writeline`: `Console` has no member named `Writeline` (did you mean `WriteLine`?)
    CS0103 at `totla`: the name `totla` does not exist here (did you mean `total`?)
    CS1061 at `Length`: `List<int>` has no member named `Length` (did you mean `Count`?)
    ");
}

#[test]
fn a_local_is_in_scope_in_its_whole_block() {
    let source = "Console.WriteLine(late); int late = 1; { int late = 2; } Func<int, int> f = late => late;";
    assert_snapshot!(check(source), @"
    CS0841 at `late`: the local `late` is used before it is declared
    CS0136 at `late`: `late` is already declared in an enclosing scope (rename one of them)
    ");
}

#[test]
fn a_name_can_mean_a_value_and_its_type() {
    let source = "enum Color { Red } class C { Color Color; string M() => Color.ToString() + Color.Red; static Color
        S() => Color.Red; }";
    assert_eq!(check(source), "");
}

#[test]
fn members_need_the_right_qualifier() {
    let source = "class C { int i; static int s; int j = i; static int M(C c) => i + c.s; }";
    assert_snapshot!(check(source), @"
    CS0236 at `i`: a field initialiser cannot use the instance member `C.i` (initialise the field in a constructor)
    CS0120 at `i`: `C.i` is not static, so it needs an object
    CS0176 at `c.s`: `C.s` is static, so it cannot be used through a value (write `C.s`)
    ");
}

#[test]
fn protected_access_goes_through_the_derived_class() {
    let source = "class B { protected int p; } class D : B { int M(B b, D d) => b.p + d.p; }";
    assert_snapshot!(check(source), @"CS1540 at `p`: the protected member `B.p` cannot be used through `B` (the receiver must be `D` or derive from it)");
}

#[test]
fn primary_parameters_belong_to_instances() {
    let source = "class C(int a, ref int b) { int f = a + b; static int S() => a; int I() => a + b; }";
    assert_snapshot!(check(source), @"
    CS9105 at `a`: the primary constructor's parameter `a` cannot be used here
    CS9109 at `b`: a member cannot use `b`, which cannot be kept in a field
    ");
}

#[test]
fn constants_are_known_at_compile_time() {
    let source = "class C { const int A = B, B = A; static int v; const int D = v; enum E : byte { X = 255, Y } void
        M(int p = v) { } }";
    assert_snapshot!(check(source), @"
    CS0110 at `A`: the value of `A` depends on itself
    CS0133 at `v`: the value of the constant `D` must be known at compile time (use a variable or a `static readonly` field)
    CS0543 at `Y`: `Y` would be 256, which does not fit `byte`
    CS1736 at `v`: the default value of `p` must be a constant
    ");
}

#[test]
fn attributes_keep_to_their_usage() {
    let source = "[AttributeUsage(AttributeTargets.Class)] class A : Attribute; [A, A] class C { [A] int f; }";
    assert_snapshot!(check(source), @"
    CS0579 at `A`: `A` can appear here only once
    CS0592 at `A`: `A` cannot be placed on a field (it belongs on a class)
    ");
}
