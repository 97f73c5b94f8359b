use whet_base::{Diagnostic, Sources};
use whet_symbols::{Input, Symbols, Unit};

/// Each error in the top-level statements, as its code and the text that it points at.
fn check(statements: &str) -> String {
    let helpers = "struct P { public int X, Y; } struct Empty;
        class C { public static bool B; public static C O; public static void Use(object o) { }
            public bool Get(out int n) { n = 0; return true; } }";
    let sources = Sources::default();
    let file = sources.add("test.cs", format!("using static C; {statements} {helpers}"));
    let (tree, errors) = whet_syntax::parse(file, &sources[file].text, &Default::default());
    assert_eq!(errors, []);
    let library = whet_library::embedded();
    let symbols =
        Symbols::new(Input { sources, trees: vec![tree], library, units: vec![Unit::of_file(file, &["System"])] });
    let (body, mut diagnostics) = whet_binder::bind_body(&symbols, symbols.top_level_method().unwrap());
    whet_flow::analyze(&symbols, &body, &mut diagnostics);
    diagnostics.retain(Diagnostic::is_error);
    let shown: Vec<_> = diagnostics.iter().map(|it| format!("{} {}", it.code, symbols.sources.text(it.span))).collect();
    shown.join(", ")
}

#[test]
fn conditions_assign_on_one_outcome() {
    assert_eq!(check("int n; if (B && O.Get(out n)) Use(n);"), "");
    assert_eq!(check("int n; if (B || O.Get(out n)) Use(n);"), "CS0165 n");
    assert_eq!(check("int n; if (!(B ? O.Get(out n) : false)) return; Use(n);"), "");
    assert_eq!(check("if (O is not C c) return; Use(c);"), "");
    assert_eq!(check("if (O is C c) return; Use(c);"), "CS0165 c");
}

#[test]
fn a_conditional_access_assigns_when_it_is_not_null() {
    assert_eq!(check("if (O?.Get(out var n) == true) Use(n);"), "");
    assert_eq!(check("if (O?.Get(out var n) ?? false) Use(n);"), "");
    assert_eq!(check("if (O?.Get(out var n) is true) Use(n);"), "");
    assert_eq!(check("if (O?.Get(out var n) != null) Use(n);"), "");
    assert_eq!(check("if (O?.Get(out var n) != true) Use(n);"), "CS0165 n");
}

#[test]
fn a_struct_is_assigned_with_its_fields() {
    assert_eq!(check("P p; p.X = 1; p.Y = 2; Use(p); Empty e; Use(e);"), "");
    assert_eq!(check("P p; if (B) p = default; else p.X = 1; Use(p.X); Use(p.Y);"), "CS0170 p.Y");
}

#[test]
fn jumps_carry_what_finally_assigns() {
    assert_eq!(check("int n; try { goto end; } finally { n = 1; } end: Use(n);"), "");
    assert_eq!(check("int n; try { n = 1; } catch { } Use(n);"), "CS0165 n");
    assert_eq!(check("int n; goto below; above: Use(n); return; below: goto above;"), "CS0165 n");
}

#[test]
fn local_functions_read_and_assign_where_they_are_called() {
    assert_eq!(check("int n; Set(); Use(n); void Set() => Inner(); void Inner() => n = 1;"), "");
    assert_eq!(check("int n; Outer(); void Inner() => Use(n); void Outer() => Inner();"), "CS0165 Outer()");
    assert_eq!(check("int n; Action set = () => n = 1; set(); Use(n);"), "CS0165 n");
}

#[test]
fn ends_must_be_unreachable() {
    assert_eq!(check("int F() { while (true) { } } int G() { while (B) return 1; }"), "CS0161 G");
    assert_eq!(check("int F() { switch (B) { case true: return 1; case false: return 0; } }"), "");
    assert_eq!(check("switch (1) { case 0: Use(0); case 1: break; }"), "");
    assert_eq!(check("void F(out int n) { if (B) return; n = 1; }"), "CS0177 return;");
}

#[test]
fn only_a_constant_condition_makes_a_statement_unreachable() {
    assert_eq!(check("int F() { while (true || B) { } }"), "CS0161 F");
    assert_eq!(check("int n; if (false && B) Use(n);"), "");
}
