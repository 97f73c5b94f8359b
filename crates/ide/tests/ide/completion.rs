use crate::{Fixture, open};

/// Each word is a label that must be offered or, after `!`, must not.
#[track_caller]
fn check(marked: &str, expected: &str) {
    let Fixture { mut session, file, offset } = open(marked);
    let labels: Vec<String> = session.completions(file, offset).into_iter().map(|it| it.label).collect();
    let is_wrong = |word: &&str| labels.iter().any(|it| it == word.trim_start_matches('!')) == word.starts_with('!');
    assert_eq!(expected.split(' ').filter(is_wrong).collect::<Vec<_>>(), [""; 0], "{marked}");
    assert_eq!(session.snapshot().text(file), marked.split("----").nth(file.index()).unwrap().replace('$', ""));
}

#[test]
fn members_suit_their_receiver() {
    let types = "----class B { protected int P; public int Open; } \
        class C : B { int hidden; public static int S; public class N; }";
    check(&format!("new C().${types}"), "Open ToString !P !hidden !S !N !if");
    check(&format!("C.${types}"), "S N !Open");
    check("class B { protected int P; } class C : B { int own; void M() { this.$ } }", "P own M");
    check("var t = (a: 1, b: 2); t.$", "a b Item1");
    check("void F<T>(T t) where T : IDisposable { t.D$ }", "Dispose Equals");
    check("string? s = null; s?.$", "Length");
    check("enum Color { Red } class C { Color Color; void M() { Color.$ } }", "Red HasFlag");
    check("class P { public int X { get; set; } } class C { P p = new() { $ }; }", "X !ToString");
}

#[test]
fn extensions_suit_their_receiver() {
    check("var list = new List<int>(); list.$", "Add Count Where Select !AsMemory !Console");
    check("int n = 1; n.$", "CompareTo !Where");
    check(
        "\"\".$----static class E { extension(string s) { public int Twice => 2; } \
        extension(int n) { public int Odd => 1; } }",
        "Twice !Odd",
    );
}

#[test]
fn code_may_be_half_written() {
    check("class C { void M(string s) {\n s.$\n var next = 1;\n } }", "Length");
    check("class C { void M(string s) {\n s.Trim().$\n M(s);\n } }", "Length");
    check("class C { void M(string s) {\n Console.$\n M(s);\n", "WriteLine");
    check("class C { void M(string s) {\n s.$\n M(s);\n } }", "Length");
    check("class C { void M(string s) { if (s.$ } }", "Length");
    check("new[] { \"a\" }.Where(s => s.$", "Length");
    check("new[] { \"a\" }.Select(s => s.Le$).ToList();", "Length");
    check("var q = from s in new[] { \"a\" } let n = 1 where s.$", "Length");
    check("class C { void M(int index) { var x = in$ } }", "index int");
}

#[test]
fn names_are_those_in_scope() {
    check(
        "class C<T> { int f; void M(int p) { { int gone; } int early = 1; $\n int late; } }",
        "early p f M T C List System for !gone !late",
    );
    check("class C { int f; static int s; static void M() { $ } }", "s !f");
    check("class C { void M(int p) { var x = new $ } }", "C List !p");
    check("class C { static int s; Li$ }", "List public !s");
    check("using System.$", "Text Collections !using");
    check("using static System.Math; using J = System.Text; var x = $", "Sqrt J !StringBuilder");
}

#[test]
fn nothing_is_offered_in_text_or_for_a_new_name() {
    check("// Con$", "!Console !if");
    check("var s = \"a.$\";", "!Length !if");
    check("int cou$ = 1;", "!Console !if");
}
