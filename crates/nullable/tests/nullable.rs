use whet_base::Sources;
use whet_symbols::{Input, Symbols, Unit};

const PRELUDE: &str = "#nullable enable\nusing static C;";

const HELPERS: &str = r#"
    class C {
        public static bool B;
        public static C Sure = new();
        public C? Next;
        public int Size;
        public static C? Maybe() => null;
        public static void Need(C c) { }
        public static T Same<T>(T value) => value;
        public static bool Find([NotNullWhen(true)] out C? found) => (found = Maybe()) != null;
        [return: NotNullIfNotNull("c")] public static C? Copy(C? c) => c;
        [DoesNotReturn] public static void Fail() => throw new();
        [MemberNotNull(nameof(Next))] public void Link() => Next = this;
    }"#;

/// Each warning in the top-level statements, as its code and the text that it points at.
fn check(statements: &str) -> String {
    let sources = Sources::default();
    let file = sources.add("test.cs", format!("{PRELUDE} {statements} {HELPERS}"));
    let (tree, errors) = whet_syntax::parse(file, &sources[file].text, &Default::default());
    assert_eq!(errors, []);
    let unit = Unit::of_file(file, &["System.Collections.Generic", "System.Diagnostics.CodeAnalysis"]);
    let library = whet_library::embedded();
    let symbols = Symbols::new(Input { sources, trees: vec![tree], library, units: vec![unit] });
    let (body, errors) = whet_binder::bind_body(&symbols, symbols.top_level_method().unwrap());
    assert_eq!(errors, []);
    let warnings = whet_nullable::Checker::new(&symbols).check_body(&body);
    let shown: Vec<_> = warnings.iter().map(|it| format!("{} {}", it.code, symbols.sources.text(it.span))).collect();
    shown.join(", ")
}

#[test]
fn each_destination_has_its_own_warning() {
    assert_eq!(check("C c = Maybe();"), "CS8600 Maybe()");
    assert_eq!(check("Sure = Maybe();"), "CS8601 Maybe()");
    assert_eq!(check("Need(Maybe());"), "CS8604 Maybe()");
    assert_eq!(check("Need(null);"), "CS8625 null");
    assert_eq!(check("C F() => Maybe(); F();"), "CS8603 Maybe()");
    assert_eq!(check("Need(Maybe()!);"), "");
}

#[test]
fn tests_and_uses_teach_about_null() {
    assert_eq!(check("var c = Maybe(); if (c != null) Need(c);"), "");
    assert_eq!(check("var c = Maybe(); if (c?.Size > 0) Need(c);"), "");
    assert_eq!(check("var c = Maybe(); if (c is { Next: not null }) Need(c.Next);"), "");
    assert_eq!(check("var c = Maybe(); c ??= Sure; Need(c);"), "");
    assert_eq!(check("var c = Maybe(); c.Size++; c.Size++;"), "CS8602 c");
    assert_eq!(check("var c = Sure; if (c == null) B = true; Need(c);"), "CS8604 c");
    assert_eq!(check("int? n = B ? 1 : null; _ = n.Value; _ = (int)n;"), "CS8629 n");
}

#[test]
fn assigning_a_variable_forgets_its_members() {
    assert_eq!(check("var c = new C(); c.Next = Sure; Need(c.Next);"), "");
    assert_eq!(check("var c = new C(); c.Next = Sure; c = new C(); Need(c.Next);"), "CS8604 c.Next");
}

#[test]
fn null_comes_round_a_loop_and_into_a_handler() {
    assert_eq!(check("var c = Sure; while (B) c = c.Next;"), "CS8602 c");
    assert_eq!(check("var c = Sure; try { c = null; c = Sure; } catch { Need(c); }"), "CS8604 c");
}

#[test]
fn attributes_make_promises() {
    assert_eq!(check("if (Find(out var c)) Need(c);"), "");
    assert_eq!(check("if (!Find(out var c)) Need(c);"), "CS8604 c");
    assert_eq!(check("Need(Copy(Sure)); Need(Copy(Maybe()));"), "CS8604 Copy(Maybe())");
    assert_eq!(check("var c = Maybe(); if (c == null) Fail(); Need(c);"), "");
    assert_eq!(check("var c = new C(); c.Link(); Need(c.Next);"), "");
}

#[test]
fn type_arguments_carry_annotations() {
    assert_eq!(check("Need(Same(Sure)); Need(Same(Maybe()));"), "CS8604 Same(Maybe())");
    assert_eq!(check("var all = new List<C?>(); Need(all[0]);"), "CS8604 all[0]");
    assert_eq!(check("var all = new List<C?>(); List<C> strict = all;"), "CS8619 all");
}
