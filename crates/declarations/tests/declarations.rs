use insta::assert_snapshot;
use whet_base::Sources;
use whet_symbols::{Input, Symbols, Unit, UnitId};

/// Each diagnostic as `line: code message`.
fn check(source: &'static str) -> String {
    let sources = Sources::default();
    let file = sources.add("test.cs", source);
    let (tree, mut diagnostics) = whet_syntax::parse(file, source, &Default::default());
    let library = whet_library::embedded();
    let symbols =
        Symbols::new(Input { sources, trees: vec![tree], library, units: vec![Unit::of_file(file, &["System"])] });
    diagnostics.extend(whet_declarations::check_files(&symbols, &[file]));
    for def in symbols.types_of(UnitId::PROGRAM) {
        diagnostics.extend(whet_declarations::check_type(&symbols, def));
    }
    diagnostics.extend(symbols.take_diagnostics());
    diagnostics.sort_by_key(|diagnostic| diagnostic.span);
    let line = |offset| symbols.sources[file].position(offset).line;
    diagnostics.iter().map(|it| format!("{}: {} {}\n", line(it.span.start), it.code, it.message)).collect()
}

#[test]
fn cycles_are_reported_and_broken() {
    assert_snapshot!(check(
        "class A : A.B { public class B; }
        interface I<T> : I<I<T>>;
        class C<T, U> where T : U where U : T;
        class Fine { class Inner : Fine; }"
    ), @"
    1: CS0146 `A` cannot derive from `A.B`, which depends on it in turn
    2: CS0529 `I<T>` cannot derive from `I<I<T>>`, which depends on it in turn
    3: CS0454 `T` depends on itself through its constraints
    ");
}

#[test]
fn a_struct_cannot_contain_itself() {
    assert_snapshot!(check(
        "struct Grows<T> { Grows<Grows<T>> next; }
        struct Optional { (int, Optional?) next; }
        struct Box<T> { T[] items; }
        struct Fine { Box<Fine> next; static Fine zero; }"
    ), @"
    1: CS0523 `Grows<T>` would contain itself through this member, so it has no size
    2: CS0523 `Optional` would contain itself through this member, so it has no size
    ");
}

#[test]
fn overrides_must_match() {
    assert_snapshot!(check(
        "abstract class A { public abstract int P { get; } public virtual object M() => 1; public abstract void N(); }
        class B : A {
            public override int P { get => 1; set { } }
            public override string M() => null;
            public override void O() { }
        }"
    ), @"
    2: CS0534 `B` must override the abstract `A.N()`
    3: CS0546 `B.P` has an accessor that the inherited property lacks
    5: CS0115 `B.O()` has nothing to override: no base class has a member of that name and signature
    ");
}

#[test]
fn interfaces_must_be_implemented() {
    assert_snapshot!(check(
        "interface I { void M() { } void G<T>() where T : class; }
        interface J : I { void I.M() { } }
        interface K : I { void I.M() { } }
        class C : J, K { public void G<T>() { } }
        class D : I { void G<T>() where T : class { } }"
    ), @"
    4: CS8705 `C` does not implement `I.M()`: several interfaces do, and none is the most specific
    4: CS0425 `C.G<T>()` cannot implement `I.G<T>()`: their constraints differ
    5: CS0737 `D` does not implement `I.G<T>()`: its own is not public
    ");
}

#[test]
fn variance_follows_the_direction_of_values() {
    assert_snapshot!(check(
        "interface I<out T> {
            void Each(Action<T> visit);
            Action<T> Sink();
        }"
    ), @"3: CS1961 `T` is declared `out`, but here it lets values in");
}

#[test]
fn signatures_are_as_accessible_as_their_members() {
    assert_snapshot!(check(
        "public class A {
            protected class N;
            internal N wrong;
            public class B : A { protected N right; }
        }"
    ), @"3: CS0052 the type `A.N` of `A.wrong` is less accessible than it is");
}

#[test]
fn an_unknown_base_causes_no_other_error() {
    assert_snapshot!(check("class A : Missing { public override void M() { } }"), @"1: CS0246 cannot find a type or namespace named `Missing`");
}

#[test]
fn what_only_dotnet_has_is_not_the_programmers_mistake() {
    assert_snapshot!(check(
        "using System.Reflection.Emit;
        class A { ILGenerator lacking; OpCode<int> unknown; SqlDecimal elsewhere; }"
    ), @"
    2: WH0001 whet does not support `System.Reflection.Emit.ILGenerator` yet
    2: CS0246 cannot find a type or namespace named `OpCode`
    2: CS0246 cannot find a type or namespace named `SqlDecimal`
    ");
}

#[test]
fn a_line_number_fits_any_type_that_holds_every_line() {
    assert_snapshot!(check(
        "using System.Runtime.CompilerServices;
        class A {
            void Wide([CallerLineNumber] uint a = 0, [CallerLineNumber] double? b = 0) { }
            void Narrow([CallerLineNumber] short a = 0) { }
        }"
    ), @"4: CS4017 `[CallerLineNumber]` needs a parameter that takes `int`");
}
