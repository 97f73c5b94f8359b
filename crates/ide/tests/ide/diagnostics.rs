use whet_base::Span;

use crate::{Fixture, apply, open, text};

fn found(session: &mut whet_ide::Session) -> Vec<String> {
    let snapshot = session.snapshot();
    let all = snapshot.diagnostics(&|| false).unwrap();
    all.iter().map(|it| format!("{} {}", it.code, text(snapshot, it.span))).collect()
}

#[test]
fn an_edit_reaches_other_files() {
    let Fixture { mut session, file, .. } = open("$class A { public int X => 1; }----class B { int M(A a) => a.X; }");
    assert_eq!(found(&mut session), [""; 0]);
    session.edit(file, "class A { public Nope Y => 1; }");
    assert_eq!(session.snapshot().diagnostics_in(file).len(), 1);
    assert_eq!(found(&mut session), ["CS0246 Nope", "CS1061 X"]);
    assert!(session.snapshot().diagnostics(&|| true).is_none());
}

#[test]
fn a_syntax_error_hides_only_what_it_may_have_caused() {
    let check = |text| found(&mut open(text).session);
    assert_eq!(check("class C { int f; int A() { int y = nope +; } int B() => true; }"), ["CS1525 ;", "CS0029 true"]);
    assert_eq!(check("class A { void M( }----class B { int N(A a) => a.M(1) + other; }").len(), 2);
}

#[test]
fn warnings_can_be_silenced() {
    assert_eq!(found(&mut open("int a;\n#pragma warning disable CS0168\nint b;").session), ["CS0168 a"]);
}

fn fixed(marked: &str) -> Vec<String> {
    let Fixture { mut session, file, offset } = open(marked);
    let snapshot = session.snapshot();
    let fixes = snapshot.fixes(Span { file, start: offset, end: offset });
    fixes.into_iter().map(|fix| apply(snapshot, &[fix.edit])).collect()
}

#[test]
fn a_missing_using_is_added() {
    assert_eq!(fixed("// Note\nnew $StringBuilder();")[0], "// Note\nusing System.Text;\n\nnew StringBuilder();");
    assert_eq!(
        fixed("using System;\r\n$Regex.Escape(\"\");")[0],
        "using System;\r\nusing System.Text.RegularExpressions;\r\nRegex.Escape(\"\");"
    );
    let extension = "----namespace X; static class E { public static void Frob(this int n) { } }";
    assert_eq!(fixed(&format!("1.$Frob();{extension}")), [format!("using X;\n\n1.Frob();{extension}")]);
}

#[test]
fn a_misspelt_name_is_mended() {
    assert_eq!(fixed("Console.$WriteLin();"), ["Console.WriteLine();"]);
    assert_eq!(fixed("int total = 1; $totl++;"), ["int total = 1; total++;"]);
    assert_eq!(fixed("class C { $Dictonary<int, int> d; }"), ["class C { Dictionary<int, int> d; }"]);
}
