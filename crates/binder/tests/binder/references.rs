use insta::assert_snapshot;

use crate::check;

#[test]
fn locals_stay_in_their_function() {
    let source = "class C { ref int A(int p) => ref p; Span<int> B() { Span<int> s = stackalloc int[1]; return
        s[..1]; } Span<int> D(scoped Span<int> s) => s; }";
    assert_snapshot!(check(source), @"
    CS8166 at `p`: a reference to the value parameter `p` would outlive it
    CS8352 at `s`: `s` may refer to memory on the stack, which would be gone where it is used
    CS8352 at `s`: `s` may refer to memory on the stack, which would be gone where it is used
    ");
}

#[test]
fn the_heap_and_the_caller_outlive_a_function() {
    let source = "class C { int f; ref int A() => ref f; ref int B(Span<int> s) => ref s[0]; ReadOnlySpan<int> D()
        => [1, 2]; Span<int> E(ref int r) => new(ref r); }";
    assert_eq!(check(source), "");
}

#[test]
fn a_callee_could_keep_an_argument() {
    let source = "ref struct R { public void Keep(Span<int> s) { } public void Use(scoped Span<int> s) { } static
        void M(ref R r) { Span<int> s = stackalloc int[1]; r.Use(s); r.Keep(s); } }";
    assert_snapshot!(check(source), @"
    CS8350 at `r`: `Keep` could store one of its arguments in another that lives longer (if it does not, mark the parameter `scoped`)
    CS8352 at `s`: `s` may refer to memory on the stack, which would be gone where it is used
    ");
}

#[test]
fn a_span_does_not_survive_a_suspension() {
    let source = "Span<int> s = default; if (args.Length > 0) { await Task.Yield(); return; } s.Clear(); await
        Task.Yield(); s.Fill(1);";
    assert_snapshot!(check(source), @"CS4007 at `s`: `s` is a `ref struct`, so it cannot be kept across `await` or `yield`");
}

#[test]
fn copies_and_read_only_variables_cannot_change() {
    let source = "struct S { public int X; static readonly S R; static S Get() => R; static void M(in S p) { Get().X
        = 1; R.X = 2; p.X = 3; } }";
    assert_snapshot!(check(source), @"
    CS1612 at `Get()`: this gives a copy of the `S`, so changing it would have no effect (copy it to a variable, change that, and store it back)
    CS1650 at `R.X`: cannot assign to a member of the readonly field `R` outside a constructor
    CS8332 at `p.X`: cannot assign to a member of a read-only reference
    ");
}

#[test]
fn a_declared_variable_takes_the_reach_of_its_source() {
    let source = "class C { static void Copy(Span<int> a, out Span<int> b) => b = a;
        Span<int> Out() { Span<int> s = stackalloc int[1]; Copy(s, out var copy); copy = s; return copy; }
        Span<int> Slice() { Span<int> s = stackalloc int[1]; return s is [_, .. var rest] ? rest : default; }
        Span<int> Given(Span<int> s) { Copy(s, out var copy); return copy is [_, .. var rest] ? rest : copy; } }";
    assert_snapshot!(check(source), @"
    CS8352 at `copy`: `copy` may refer to memory on the stack, which would be gone where it is used
    CS8352 at `rest`: `rest` may refer to memory on the stack, which would be gone where it is used
    ");
}
