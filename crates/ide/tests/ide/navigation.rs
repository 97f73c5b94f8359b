use whet_ide::Symbol;

use crate::{Fixture, open, text};

fn hover(marked: &str) -> String {
    let Fixture { mut session, file, offset } = open(marked);
    let hover = session.snapshot().hover(file, offset).unwrap();
    format!("{}\n{}", hover.declaration, hover.documentation).trim().to_owned()
}

#[test]
fn hover_shows_what_a_name_is_here() {
    assert_eq!(hover("var $n = 1L;"), "long n");
    assert_eq!(hover("Console.$WriteLine(1.5);"), "void Console.WriteLine(double value)");
    assert_eq!(hover("var n = new List<int>().$Count;"), "int List<T>.Count { get; }");
    assert_eq!(hover("\"ab\".Select($c => c + 1);"), "char c");
    assert_eq!(hover("enum E { A = 4, $B }"), "E E.B = 5");
    assert_eq!(hover("class C : $IDisposable;"), "interface System.IDisposable");
    assert_eq!(
        hover("class A { public virtual void M() { } } class B : A { public override void M() => $M(); }"),
        "void B.M()"
    );
    assert_eq!(
        hover("/// <summary>Like <see cref=\"D\"/>.</summary>\n[Serializable]\nclass C;\nclass D : $C;"),
        "class C\nLike `D`."
    );
}

#[test]
fn definitions_reach_other_files_and_the_library() {
    let Fixture { mut session, file, offset } = open("new $P();----partial class P;----partial class P;");
    let files: Vec<_> = session.snapshot().definitions(file, offset).iter().map(|it| it.file.index()).collect();
    assert_eq!(files, [1, 2]);
    let Fixture { mut session, file, offset } = open("\"a\".$Trim();");
    let snapshot = session.snapshot();
    let [found] = snapshot.definitions(file, offset)[..] else { panic!("one definition") };
    assert!(snapshot.is_library(found.file) && text(snapshot, found) == "Trim");
    assert_eq!(snapshot.hover(found.file, found.start).unwrap().declaration, "string string.Trim()");
}

fn signature(marked: &str) -> String {
    let Fixture { mut session, file, offset } = open(marked);
    let help = session.snapshot().signature_help(file, offset).unwrap();
    let active = &help.signatures[help.active];
    format!(
        "{} of {} at {}",
        active.label,
        help.signatures.len(),
        active.active.map_or("", |it| &active.parameters[it])
    )
}

#[test]
fn signature_help_follows_the_cursor() {
    let class = "----class C { public C(int size) { } public static void F(int a) { } \
        public static void F(int a, string b = \"x\") { } }";
    assert_eq!(signature(&format!("C.F(${class}")), "void C.F(int a) of 2 at int a");
    assert_eq!(
        signature(&format!("C.F(int.Max(1, 2), $);{class}")),
        "void C.F(int a, string b = \"x\") of 2 at string b = \"x\""
    );
    assert_eq!(signature(&format!("C.F(b: \"\", a: ($1));{class}")), "void C.F(int a, string b = \"x\") of 2 at int a");
    assert_eq!(signature(&format!("new C($);{class}")), "C(int size) of 1 at int size");
    assert_eq!(
        signature("new int[0].ElementAt($1);").split(" of").next(),
        Some("int Enumerable.ElementAt<int>(int index)")
    );
}

#[test]
fn symbols_nest_and_can_be_searched() {
    fn show(symbol: &Symbol) -> String {
        format!("{:?} {}[{}]", symbol.kind, symbol.name, symbol.children.iter().map(show).collect::<String>())
    }
    let Fixture { mut session, file, .. } =
        open("namespace A.B; record Shelf(int Size) { const int Self = 1; void Fill() { } }");
    let snapshot = session.snapshot();
    assert_eq!(
        show(&snapshot.outline(file)[0]),
        "Namespace A.B[Class Shelf[Property Size[]Constant Self[]Method Fill[]]]"
    );
    let found: Vec<_> =
        snapshot.search("self").into_iter().map(|(it, within)| format!("{within}.{}", it.name)).collect();
    assert_eq!(found, ["Shelf.Self", "A.B.Shelf"]);
}

#[test]
fn highlights_tell_names_apart() {
    let Fixture { mut session, file, .. } =
        open("struct S<T> { T f; int M(int p) { var l = f; return System.Math.Abs(p); } }");
    let snapshot = session.snapshot();
    let all: Vec<_> =
        snapshot.highlights(file).iter().map(|it| format!("{}:{:?}", text(snapshot, it.span), it.kind)).collect();
    let expected = "S:Struct T:TypeParameter T:TypeParameter f:Field M:Method p:Parameter l:Local f:Field \
        System:Namespace Math:Class Abs:Method p:Parameter";
    assert_eq!(all.join(" "), expected);
}
