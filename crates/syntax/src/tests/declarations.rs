use insta::assert_snapshot;

use super::{annotated, errors, valid, variant};
use crate::ast::{ExprKind, MemberKind};

#[test]
fn members_of_every_kind() {
    let text = "extern alias X; global using static A.B<int>; using unsafe P = int*; [assembly: A(1, B = 2)]
namespace N.M;
file readonly ref partial struct S<[A] in T>(int a) : B(a), I where T : class?, new(), allows ref struct {
const int A = 1, B = 2; fixed byte C[4]; ref readonly int D; delegate* unmanaged[Cdecl]<ref int, void> E;
required async F { get; private init => field = value; } = 1; ref int I<T>.this[int i] => ref a;
event A G, H; event A global::I.J { add { } remove { } }
partial S(); S(params int[] a) : this() { } ~S() { } async partial void K<U>() where U : default;
static S operator checked -(S a) => a; void operator >>>=(int a) { } static explicit I.operator int(S a) => 1;
extension<U>(U) { } record struct R(int A); enum L : byte { [A] M = 1, } delegate (int, int) O();
}";
    let tree = valid(text);
    let members = tree.members().map(|(_, member)| match &member.kind {
        MemberKind::Function(function) => (member.span, variant(&tree[*function].kind)),
        MemberKind::Type(ty) => (member.span, variant(&tree[*ty].kind)),
        kind => (member.span, variant(kind)),
    });
    assert_snapshot!(annotated(text, members), @"
    extern alias X; global using static A.B<int>; using unsafe P = int*; [assembly: A(1, B = 2)]
    namespace N.M;
    file readonly ref partial struct S<[A] in T>(int a) : B(a), I where T : class?, new(), allows ref struct {
    Field‹const int A = 1, B = 2;› Field‹fixed byte C[4];› Field‹ref readonly int D;› Field‹delegate* unmanaged[Cdecl]<ref int, void> E;›
    Property‹required async F { get; private init => field = value; } = 1;› Indexer‹ref int I<T>.this[int i] => ref a;›
    EventField‹event A G, H;› Event‹event A global::I.J { add { } remove { } }›
    Constructor‹partial S();› Constructor‹S(params int[] a) : this() { }› Finalizer‹~S() { }› Method‹async partial void K<U>() where U : default;›
    Operator‹static S operator checked -(S a) => a;› Operator‹void operator >>>=(int a) { }› Conversion‹static explicit I.operator int(S a) => 1;›
    Extension‹extension<U>(U) { }› Struct‹record struct R(int A);› Enum‹enum L : byte { EnumMember‹[A] M = 1›, }› Delegate‹delegate (int, int) O();›
    }
    ");
}

#[test]
fn field_is_a_keyword_only_in_the_accessors_of_a_property() {
    let text = "class C { int A => field + @field + a.field; int this[int i] => field; int B { get; } = field; }";
    let tree = valid(text);
    let uses = tree.exprs().filter(|(_, expr)| matches!(expr.kind, ExprKind::Field));
    assert_snapshot!(annotated(text, uses.map(|(_, expr)| (expr.span, variant(&expr.kind)))), @"class C { int A => Field‹field› + @field + a.field; int this[int i] => field; int B { get; } = field; }");
}

#[test]
fn a_function_notes_only_its_own_yields_awaits_and_returns() {
    let tree = valid("F(async () => { await a; return 1; }); IEnumerable G() { yield break; }");
    let facts: Vec<_> = tree.functions().map(|(_, f)| (f.has_await, f.returns_value, f.has_yield)).collect();
    assert_eq!(facts, [(true, true, false), (false, false, true), (false, false, false)]);
}

#[test]
fn misplaced_declarations() {
    assert_snapshot!(errors("class C { public public int a;
    static C operator !(C a, C b) => a;
    void F() { if (a) int b = 1;
        static int c = 2;
        int d[] = null; } }
using System;
F();
namespace N { int e; }"), @"
    1:18 CS1004 `public` is written twice
    2:23 CS1020 operator `!` takes one parameter
    3:23 CS1023 a declaration or labeled statement cannot be the whole body here
    4:9 CS0106 a local variable cannot be `static`
    5:14 CS0650 the brackets of an array go after the type, as in `int[] numbers`
    6:1 CS1529 a `using` directive must come before statements and declarations
    7:1 CS8803 top-level statements must come before namespaces and types
    8:15 CS0116 a namespace holds only types and namespaces: put this inside a type
    ");
}
